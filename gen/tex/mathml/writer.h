/* What the parts of the MathML writer share. */
#ifndef GEN_TEX_MATHML_WRITER_H
#define GEN_TEX_MATHML_WRITER_H

#include "gen/tex/mathml/mathml.h"
#include "gen/tex/tree.h"

/* Passed by value, so that a change lasts for one subtree. */
typedef struct MathWriter {
    Buffer *out;
    Style style;
    bool is_marked; /* an element around this one already carries the mark */
} MathWriter;

void write_list(MathWriter writer, const Atom *list);
/* Exactly one element. */
void write_element(MathWriter writer, const Atom *atom);
/* Adds to an open tag the attributes for a change of style, and returns the writer for inside. */
MathWriter write_style(MathWriter writer, Style style);
void write_hole(MathWriter writer, TexHoleKind kind, const Atom *atom);

void write_table(MathWriter writer, const Atom *table);
/* The list, with an equation's numbers at the margin. */
void write_numbered(MathWriter writer, const Atom *list, const Atom *tags);
void write_tags(MathWriter writer, const Atom *tags);

/* A symbol, number, word or text. `spaced` is the atom whose class and spaces it takes: itself, or
 * the scripts around it. */
void write_token(MathWriter writer, const Atom *atom, const Atom *spaced);
/* Whether the token is an <mo>, which carries its own spaces. */
bool token_is_operator(const Atom *atom, const Atom *spaced);
void write_space(MathWriter writer, int32_t size);
/* In thousandths of an em; 0 where a script drops it. */
int32_t space_in_style(MathWriter writer, const Atom *atom, unsigned eighteenths);

#endif
