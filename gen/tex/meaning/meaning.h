/* What a formula says: its tree, read as expressions to check.
 *
 * The reader knows notation and not values, so what it reads may still fail to evaluate, as
 * 1/0 = 1 does. What it returns lives in the formula's arena. */
#ifndef GEN_TEX_MEANING_MEANING_H
#define GEN_TEX_MEANING_MEANING_H

#include "engine/lang/lang.h"
#include "gen/tex/tex.h"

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

typedef enum TexCertainty {
    TEX_SURE,
    TEX_LIKELY,   /* if it fails, that is a doubt */
    TEX_POSSIBLE, /* if it holds, that confirms the reading; if it fails, it was not understood */
} TexCertainty;

/* One of the text's own definitions. The reader finds what could be one, and the caller decides
 * from the prose whether it is, and for how long it holds. */
typedef struct TexDefinition {
    /* "a" for a = 4, "a_0" for a_0 = 1, "f(0" for f(0) = 1; "a_" and "f(" for their rules. */
    Text name;
    /* A closed value, or a rule's lambda. NULL if all that is known is that the name is taken. */
    const Expr *tree;
    const Expr *either[2];  /* for x = 1 ± 2, which gives no one value: with + and with − */
    Span span;              /* of the whole definition */
    Span link;              /* the range of the link that makes it, or empty */
    bool is_mention;        /* the formula is just the letter, which the prose may introduce */
    bool is_no_number;      /* for the caller to set: the prose calls it a matrix or the like */
    const char *words;      /* for the caller to set: "a = 4" */
    TexCertainty certainty; /* the caller may lower it */
    uint8_t sort;
    uint16_t rows, columns;
} TexDefinition;

typedef enum TexArithmetic {
    TEX_ORDINARY,
    TEX_NIMBER,
    TEX_ORDINAL,
    TEX_SURREAL,
} TexArithmetic;

/* Set the engine, and zero the rest for ordinary arithmetic with no names. */
typedef struct TexContext {
    Engine *engine; /* for its names, and to test what dots stand for */
    TexArithmetic arithmetic;
    Text modulus; /* its digits, if numerals are residues */
    const TexNotation *notation;
    /* Under .check and `for`, the page's `let`s are seen: \alpha is "alpha", x_1 is "x_1" or "x1",
     * and \mathrm{target} is "target". */
    bool is_demanded;
    bool multiplies_fractions; /* 2½ is 2 · ½, and no mixed number */
    ExprNames ranged;          /* the `for` variables, which are left free for the caller to bind */

    /* These may be NULL. */
    const TexDefinition *(*definition_of)(void *data, Text name);
    /* Whether the text so far has one of these words, such as "fibonacci". */
    bool (*speaks_of)(void *data, const char *words);
    void *data;
    Arena *lasting; /* for what a definition may come to hold; needed with definition_of */
} TexContext;

/* From "ordinary", "nimber", "ordinal", "surreal", or "mod" and a modulus, which is borrowed. False
 * for any other word. */
bool tex_set_arithmetic(TexContext *context, Text name);
/* The flags with which to evaluate what was read. */
unsigned tex_language_flags(const TexContext *context);

/* Why something cannot simply be computed. */
typedef enum TexObstacle {
    TEX_CLOSED,        /* nothing: it can be */
    TEX_FREE_VARIABLE, /* it has a tree with free variables, or it is not read */
    /* With the rest it is not read. */
    TEX_UNKNOWN_NOTATION,
    TEX_AMBIGUOUS,
    TEX_HIDDEN_CONTENT,
    TEX_NOT_ASSERTED, /* a condition, a supposition or a case */
} TexObstacle;

/* One relation of a chain, or one whole statement made with \implies, \lor and their kin. */
typedef struct TexLink {
    TexObstacle obstacle;
    const char *reason; /* "n is a free variable"; NULL if closed */
    bool has_variable;  /* a letter stands in it. If none does, unchecked means a gap */
    uint32_t relations; /* how many it holds */

    const Expr *claim;        /* a truth; NULL if it is not read */
    const Expr *left, *right; /* values for messages; NULL if the claim has no two sides */
    bool is_equation;         /* the claim is left = right, of numbers or matrices */
    TexCertainty certainty;
    const char *reading;             /* "φ is Euler's totient; a = 4"; NULL if sure */
    bool uses_definition, uses_rule; /* one of the text's own; such a one for a function */
    bool shows_base;                 /* some numeral does, so the others are decimal */
    bool has_mixed_number;
    bool may_not_commute; /* some of its free letters could be matrices or the like */

    /* The most decimal places that it shows. */
    uint32_t places;
    /* For = before a numeral, or a tuple or matrix of them, in a relation with a decimal in it: the
     * claims that the numeral is correctly rounded, and that it is rounded or else cut short.
     * Otherwise NULL. */
    const Expr *if_rounded, *if_shortened;

    size_t step, steps; /* its place in its chain, from 0, and the chain's length in links */
    Span range, left_range, right_range;
    TexMark mark;   /* these two are for the caller to set */
    bool is_judged; /* it was found true or false */
    struct TexExtent *extent;
} TexLink;

typedef struct TexReading {
    TexLink *links; /* every relation, in reading order */
    size_t count;
    /* If there are links, all are read and the formula says nothing else: their conjunction, which
     * may have free variables. Otherwise NULL, and `reason` says why. For .check, .false and `for`.
     */
    const Expr *statement;
    const char *reason;
    VECTOR(TexDefinition) definitions;
} TexReading;

TexReading tex_read(TexFormula *formula, const TexContext *context);
/* Puts the marks of the reading on the atoms that they cover, for the MathML to show. */
void tex_mark(TexFormula *formula, const TexReading *reading);

typedef enum TexShape {
    TEX_SHAPE_SINGLE,
    TEX_SHAPE_LIST,   /* 1, 2, 4 or (1, 2) or [1, 2]: the expression is a list, in order */
    TEX_SHAPE_SET,    /* \{1, 2\}: the expression is a list, whose order and repeats mean nothing */
    TEX_SHAPE_PREFIX, /* 1, 4, 9, …: the expression is a list of the first items */
    TEX_SHAPE_DIGITS, /* 1.414…: the expression is a list of the least and greatest values meant */
} TexShape;

/* A formula with no relation, read as one value. The fields are as in a link. */
typedef struct TexValue {
    TexObstacle obstacle;
    const char *reason;
    const Expr *expression;
    TexShape shape;
    TexCertainty certainty;
    const char *reading;
    bool has_variable;
    bool has_numeral;       /* if closed as well, it is a number in the prose, for coverage */
    bool is_beyond_numbers; /* unless it is a matrix, a row with dots, or an expression of calculus
                             */
} TexValue;

TexValue tex_read_value(TexFormula *formula, const TexContext *context);
/* A formula that is one operator, such as ⊗ at the corner of a table, as a lambda of two variables.
 * NULL if it is anything else. */
const Expr *tex_read_operator(TexFormula *formula, const TexContext *context);
/* The claim that two trees are equal, in the context's arithmetic. */
NEVER_NULL const Expr *tex_equation(Arena *arena, const TexContext *context, const Expr *a,
                                    const Expr *b);

#endif
