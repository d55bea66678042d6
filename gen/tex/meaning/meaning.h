/* What a formula says: its tree, read as expressions to check. */
#ifndef GEN_TEX_MEANING_MEANING_H
#define GEN_TEX_MEANING_MEANING_H

#include "gen/tex/tex.h"

typedef enum TexArithmetic {
    TEX_ORDINARY,
    TEX_NIMBER,
    TEX_ORDINAL,
    TEX_SURREAL,
} TexArithmetic;

/* From "ordinary", "nimber", "ordinal" or "surreal". False for any other word. */
bool tex_arithmetic_named(Text name, TexArithmetic *arithmetic);

/* An author's notation: \mathcal{G} stands for `grundy`. A zeroed one is empty. Many threads may
 * read one. */
typedef struct TexNotation {
    Table bindings;
    Arena arena;
} TexNotation;

/* `symbol` is TeX for one symbol or operator name, perhaps with a subscript. `meaning` is a name,
 * or an expression in which #1 to #9 stand for the arguments: grundy(octal("0.77"), #1). */
bool tex_bind(TexNotation *notation, Text symbol, Text meaning, TexMacros *macros, Error *error);
void tex_notation_free(TexNotation *notation);

typedef enum TexNameKind { TEX_NAME_UNKNOWN, TEX_NAME_VALUE, TEX_NAME_FUNCTION } TexNameKind;

/* A zeroed context is ordinary arithmetic with no names. */
typedef struct TexContext {
    TexArithmetic arithmetic;
    const TexNotation *notation;
    /* Set only under .check and `for`: says what the `for` variables and the page's `let` names
     * are. \alpha is "alpha", x_1 is "x_1" or "x1", \mathrm{target} is "target". */
    TexNameKind (*name_kind)(void *data, Text name);
    /* Optional: whether a built-in or author's function has this name, for \operatorname{name}. */
    bool (*is_function)(void *data, Text name);
    void *data;
} TexContext;

/* Why something cannot be checked. */
typedef enum TexObstacle {
    TEX_CLOSED, /* nothing: it can be */
    TEX_FREE_VARIABLE,
    TEX_UNKNOWN_NOTATION,
    TEX_AMBIGUOUS,
    TEX_HIDDEN_CONTENT,
    TEX_NOT_ASSERTED, /* a condition, a supposition or a case */
} TexObstacle;

/* One relation of a chain, or one whole statement made with \implies, \lor and their kin.
 *
 * The reader knows notation and not values, so a closed link may still fail to evaluate with
 * STATUS_BAD_INPUT, as 1/0 = 1 does. */
typedef struct TexLink {
    TexObstacle obstacle;
    const char *reason; /* "n is a free variable"; NULL if closed */
    bool has_variable;  /* if not, a link that is left unchecked is a gap in coverage */
    /* In the expression language; NULL unless closed. `expression` gives a truth. The sides give
     * values to show in messages, and are NULL for a statement that has no two sides. */
    const char *expression, *left, *right;
    Span range, left_range, right_range;
    TexMark mark; /* for the caller to set; ignored unless the link is closed */
    struct TexExtent *extent;
} TexLink;

typedef struct TexReading {
    TexLink *links; /* in reading order */
    size_t count;
    /* If there are links, all are closed and the formula says nothing else: their conjunction.
     * Otherwise NULL, and `reason` says why. For .check, .false and `for`. */
    const char *statement;
    const char *reason;
} TexReading;

TexReading tex_read(TexFormula *formula, const TexContext *context);
/* Puts the marks of the reading on the atoms that they cover, for the MathML to show. */
void tex_mark(TexFormula *formula, const TexReading *reading);

typedef enum TexShape {
    TEX_SHAPE_SINGLE,
    TEX_SHAPE_LIST, /* 1, 2, 4 or (1, 2) or [1, 2]: the expression is a list, in order */
    TEX_SHAPE_SET,  /* \{1, 2\}: the expression is a list, whose order and repeats mean nothing */
} TexShape;

/* A formula with no relation, read as one value. */
typedef struct TexValue {
    TexObstacle obstacle;
    const char *reason;     /* NULL if closed */
    const char *expression; /* NULL unless closed */
    TexShape shape;
    bool has_variable;
    bool has_numeral; /* if closed as well, it is a number in the prose, for coverage */
} TexValue;

TexValue tex_read_value(TexFormula *formula, const TexContext *context);

#endif
