/* What the parts of TeX share: limits, macros, formulas and their labels. The folders below this
 * one turn TeX into a tree, and the same tree into expressions to check and into MathML.
 *
 *     TexFormula *formula = tex_parse(arena, source, TEX_DISPLAY, &macros, &error);   parse/
 *     TexReading reading = tex_read(formula, &context);                               meaning/
 *     ... evaluate the relations, set each one's `mark`, and call tex_mark ...
 *     tex_write_mathml(formula, &buffer);                                             mathml/
 *
 * Because both come from one tree, what the reader sees is what was checked. Everything lives in
 * the arena given to tex_parse. Offsets are bytes of the TeX given to it; whatever a macro
 * produced has the range of the macro's use. */
#ifndef GEN_TEX_TEX_H
#define GEN_TEX_TEX_H

#include "base/buffer.h"
#include "base/error.h"
#include "base/span.h"
#include "base/table.h"

/* Past one of these, parsing fails with STATUS_LIMIT. */
enum {
    TEX_LENGTH_LIMIT = 1 << 20,    /* bytes in one formula */
    TEX_NESTING_LIMIT = 200,       /* groups, arguments and environments inside one another */
    TEX_EXPANSION_LIMIT = 1 << 16, /* tokens that macros may produce in one formula */
    /* And in all the formulas that use one table: this many, and more for each byte of them. */
    TEX_PAGE_EXPANSION_LIMIT = 1 << 20,
    TEX_EXPANSION_PER_BYTE = 32,
};

/* Macros */

/* A zeroed table is empty. A page's table has the site's as its parent, and hides its names. Many
 * threads may share a parent. */
typedef struct TexMacros TexMacros;
struct TexMacros {
    const TexMacros *parent;
    Table names;
    Arena bodies;
    size_t bytes_parsed, tokens_produced;
};

/* The name may lack its backslash. The body's highest #1 to #9 gives the number of arguments. */
bool tex_define(TexMacros *macros, Text name, Text body, Error *error);
/* If the source starts with \newcommand, \renewcommand, \providecommand, \def, \gdef, \let,
 * \DeclareMathOperator or \DeclarePairedDelimiter, makes that definition and returns its length in
 * bytes. Otherwise returns 0, with the error set if the definition is malformed. */
size_t tex_define_from_source(TexMacros *macros, Text source, Error *error);
/* Appends the definition of each macro that the texts may use, directly or through another. */
void tex_add_definitions_used(const TexMacros *macros, const Text *texts, size_t count,
                              Buffer *definitions);
void tex_macros_free(TexMacros *macros);

typedef struct TexFormula TexFormula;

typedef enum TexMark { TEX_MARK_NONE, TEX_MARK_CHECKED, TEX_MARK_REFUTED } TexMark;

/* Labels and references */

typedef struct TexLabel {
    const char *id;
    const char *tag; /* the plain text of the row's \tag, or NULL to number it */
    Span range;
} TexLabel;

typedef struct TexLabels {
    const TexLabel *items;
    size_t count;
} TexLabels;

/* Each \label, in order; and each \ref and \eqref, which have no tag. */
TexLabels tex_labels(const TexFormula *formula);
TexLabels tex_references(const TexFormula *formula);
/* Numbers the whole formula, as for $$...$$ {#id}. It joins tex_labels, with an empty range. */
void tex_add_label(TexFormula *formula, const char *id);

/* Equation numbers are not known when a formula is written, so its markup has a hole for each: byte
 * 0x01, the kind, the id (not escaped), byte 0x02. A hole stands inside <mtext>, with any
 * parentheses already around it. Fill it with HTML: a number's with <span id="...">1.2</span>, a
 * reference's with <a>. */
typedef enum TexHoleKind { TEX_HOLE_NUMBER = 'n', TEX_HOLE_REFERENCE = 'r' } TexHoleKind;
typedef void TexHoleFiller(void *data, TexHoleKind kind, Text id, Buffer *buffer);

/* Appends the markup, calling `fill` in place of each hole. */
void tex_fill_holes(Text markup, TexHoleFiller *fill, void *data, Buffer *buffer);

#endif
