/* What the parts of the MathML writer share. */
#ifndef GEN_TEX_MATHML_WRITER_H
#define GEN_TEX_MATHML_WRITER_H

#include "gen/tex/mathml/mathml.h"
#include "gen/tex/tree.h"

/* Passed by value, so that a change lasts for one subtree. */
typedef struct Writer {
    Buffer *out;
    Style style;
    bool is_marked; /* an element around this one already carries the mark */
} Writer;

void write_list(Writer writer, const Atom *list);
/* Exactly one element. */
void write_element(Writer writer, const Atom *atom);
/* Adds to an open tag the attributes for a change of style, and returns the writer for inside. */
Writer write_style(Writer writer, Style style);
void write_hole(Writer writer, TexHoleKind kind, const Atom *atom);

void write_table(Writer writer, const Atom *table);
/* The list, with an equation's numbers at the margin. */
void write_numbered(Writer writer, const Atom *list, const Atom *tags);
void write_tags(Writer writer, const Atom *tags);

/* A symbol, number, word or text. `spaced` is the atom whose class and spaces it takes: itself, or
 * the scripts around it. */
void write_token(Writer writer, const Atom *atom, const Atom *spaced);
/* Whether the token is an <mo>, which carries its own spaces. */
bool token_is_operator(const Atom *atom, const Atom *spaced);
void write_space(Writer writer, int32_t size);
/* In thousandths of an em; 0 where a script drops it. */
int32_t space_in_style(Writer writer, const Atom *atom, unsigned eighteenths);

#endif
