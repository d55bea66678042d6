/* Passages of a manuscript that claims quote, pinned by their SHA-256. */
#ifndef GEN_MANUSCRIPT_PIN_H
#define GEN_MANUSCRIPT_PIN_H

#include "base/table.h"
#include "gen/document/document.h"

/* The manuscripts of one build, each read once. Set the first three fields and zero the rest. It
 * belongs to one thread. */
typedef struct Manuscripts {
    Arena *arena; /* owns every string that is returned */
    const char *root;
    const char *cache_folder; /* verified passages are kept in its passages/; may be NULL */
    Table files;
    Table papers;  /* each as the LaTeX reader gives it */
    Table earlier; /* passages by their hash */
} Manuscripts;

typedef struct Passage {
    const char *text;    /* the quoted lines as they stand now; NULL if they cannot be read */
    const char *problem; /* NULL if the pin holds. Otherwise bad input, to report at the claim */
    const char *hint;    /* NULL, or lines to show below the problem, such as a diff */
} Passage;

/* A hash cannot give back its text, so offer each passage that an earlier build recorded, before
 * pinning. One is used for a diff only if it has the pinned hash. */
void manuscripts_remember(Manuscripts *manuscripts, Text passage);
/* Requires keys->source.file, which is relative to the root and may not leave it. */
Passage manuscript_pin(Manuscripts *manuscripts, const ClaimKeys *keys);
void manuscripts_free(Manuscripts *manuscripts);

/* In hexadecimal, of the text trimmed and with each run of white space made one space. */
NEVER_NULL const char *passage_hash(Arena *arena, Text passage);

#endif
