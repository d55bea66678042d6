/* Comments such as `% surely: unchecked`, by which a paper's author steers the check. */
#ifndef GEN_MANUSCRIPT_DIRECTIVE_H
#define GEN_MANUSCRIPT_DIRECTIVE_H

#include "gen/document/document.h"

/* A zeroed one says nothing. */
typedef struct Directive {
    const char *mark;  /* "check", "false" or "unchecked" */
    const char *range; /* what follows `for` */
    const char *arithmetic;
    bool turns_off, turns_on;
    bool is_read;
    Span span;
} Directive;

/* Reads the comment on a line, and reports one that is meant for Surely but is not understood. */
Directive directive_read(Arena *arena, const Source *source, uint32_t line, Problems *problems);
/* The marks, range and arithmetic of `more` take the place of those that are set. */
void directive_merge(Directive *directive, const Directive *more);
/* NULL if the directive adds none. */
Attributes *directive_attributes(Arena *arena, const Directive *directive, const Source *source);

#endif
