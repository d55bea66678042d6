/* What the parts of the reader share. It turns items into source in the expression language.
 *
 * It never guesses: notation with two readings is an obstacle. Failure is sticky, and moves the
 * reader to the end of its items, so every loop stops and every function still returns a term. */
#ifndef GEN_TEX_MEANING_READER_H
#define GEN_TEX_MEANING_READER_H

#include "gen/tex/meaning/items.h"

/* How tightly a term's source holds together. */
typedef enum Precedence {
    PRECEDENCE_SUM,
    PRECEDENCE_PRODUCT,
    PRECEDENCE_SIGN,
    PRECEDENCE_POWER,
    PRECEDENCE_ATOM,
} Precedence;

/* What the notation alone says of a value. A sum has the later sort of its two terms. */
typedef enum Sort {
    SORT_NUMBER,
    SORT_UNKNOWN,
    SORT_GAME,
    SORT_TRANSFINITE,
    SORT_SET,
    SORT_TUPLE
} Sort;

enum {
    TRAIT_INTEGER = 1 << 0,
    TRAIT_NONNEGATIVE = 1 << 1,
    TRAIT_NUMERAL = 1 << 2,      /* digits and nothing else */
    TRAIT_ROUNDED = 1 << 3,      /* it could be a rounding to 10^place */
    TRAIT_POWER_OF_TEN = 1 << 4, /* written 10^place */
    TRAIT_PERCENT = 1 << 5,
    TRAIT_REMAINDER = 1 << 6,   /* written a mod m */
    TRAIT_LEGENDRE = 1 << 7,    /* it could be a Legendre symbol, or a product of them */
    TRAIT_BRACKETED = 1 << 8,   /* a numeral in parentheses, or a list in square brackets */
    TRAIT_BARE_SWITCH = 1 << 9, /* written ±x, for a number x */
    TRAIT_SIGN = 1 << 10,       /* a power of -1, or a product of such powers and ±1 */
};

typedef struct Inexact Inexact;

typedef struct Term {
    Text text;          /* it ends in NUL only after term_string */
    uint32_t spare;     /* bytes after the text that this term alone may grow into */
    uint8_t precedence; /* Precedence */
    uint8_t sort;       /* Sort */
    uint16_t traits;
    int32_t place;          /* for TRAIT_ROUNDED and TRAIT_POWER_OF_TEN */
    int32_t modulus;        /* for TRAIT_REMAINDER, if it is a small numeral; otherwise -1 */
    const Inexact *inexact; /* if it may be irrational, what is known of it; or NULL */
} Term;

/* What a side was seen to use. */
enum {
    USES_GAME = 1 << 0,
    USES_PLUS_MINUS = 1 << 1, /* a ± that could mean "plus or minus" */
    USES_NAME = 1 << 2,
    USES_NIM_ARITHMETIC = 1 << 3, /* by `arithmetic: nimber` */
    USES_BRACES = 1 << 4,
    USES_NIM_SUM = 1 << 5,
    USES_BITS = 1 << 6,   /* a long numeral of zeros and ones */
    USES_DIGITS = 1 << 7, /* a numeral that cannot be binary */
    USES_OMEGA = 1 << 8,
};

/* The index of a sum. */
typedef struct Index Index;
struct Index {
    uint32_t letter;
    Text name;
    size_t mentions;
    Index *outer;
};

typedef struct Reader {
    Arena *arena;
    const TexContext *context;
    const Item *at, *end;
    TexArithmetic arithmetic;
    Index *indices;
    bool in_bars; /* the next bar closes an absolute value */
    unsigned depth, uses;
    size_t room; /* bytes of source that it may still make */
    TexObstacle obstacle;
    const char *reason;
} Reader;

static inline bool reader_sees(const Reader *reader, uint32_t code)
{
    return reader->at < reader->end && reader->at->code == code && !item_is_negated(reader->at);
}

static inline bool reader_takes(Reader *reader, uint32_t code)
{
    return reader_sees(reader, code) && reader->at++;
}

static inline bool reader_sees_atom(const Reader *reader, AtomKind kind)
{
    return reader->at < reader->end && item_has_kind(reader->at, kind);
}

/* The scripts that come next, or NULL. */
static inline Atom *reader_scripts(const Reader *reader)
{
    return reader->at < reader->end && reader->at->kind == ITEM_SCRIPTS ? reader->at->atom : NULL;
}

static inline Term term_of(Text text, Precedence precedence, Sort sort)
{
    return (Term){text, 0, (uint8_t)precedence, (uint8_t)sort};
}

static inline bool term_has(Term term, unsigned traits)
{
    return (term.traits & traits) == traits;
}

static inline bool term_is_sign(Term term)
{
    return term_has(term, TRAIT_SIGN) || text_is(term.text, "1") || text_is(term.text, "-1");
}

/* terms.c */

Reader reader_for(const TexFormula *formula, const TexContext *context);
Term reader_fail(Reader *reader, TexObstacle obstacle, const char *reason);
/* Fails on the next item, which no rule expects. */
Term reader_fail_here(Reader *reader);
/* The pattern, with each % replaced by the next Text. */
Text reader_format(Reader *reader, const char *pattern, ...);

/* Its source, in parentheses if it binds more loosely than `least`. */
Text term_operand(Reader *reader, Term term, Precedence least);
/* Appends to the term's source, in place if it can. */
Term term_append(Reader *reader, Term term, const char *joint, Text more);
const char *term_string(Reader *reader, Text text);
/* The value of a numeral below a billion; otherwise -1. */
long term_small_integer(Term term);

/* arithmetic.c: each by the reader's arithmetic. */

/* Fails unless the term is a number, or may be. */
Term term_as_number(Reader *reader, Term term);
Term term_add(Reader *reader, Term a, Term b);
Term term_subtract(Reader *reader, Term a, Term b);
Term term_negate(Reader *reader, Term a);
Term term_multiply(Reader *reader, Term a, Term b);
Term term_divide(Reader *reader, Term a, Term b);
Term term_power(Reader *reader, Term base, Term exponent);
/* nimadd or nimmul. */
Term term_nim(Reader *reader, const char *function, Term a, Term b);
/* A function of numbers that has no meaning for nimbers. `b` may be NULL. */
Term term_call(Reader *reader, const char *function, Term a, const Term *b, unsigned traits);

/* inexact.c */

Term term_square_root(Reader *reader, Term radicand);
Term term_logarithm(Reader *reader, Term argument, Term base);
Term term_round(Reader *reader, Term term, bool is_up);
/* What is known of `a` and `b` joined by one of + - * /; or NULL. */
const Inexact *inexact_combine(Reader *reader, char operation, Term a, Term b);
/* If they hold square roots, replaces them by rationals that compare in the same way. */
bool inexact_rationalise(Reader *reader, Term *a, Term *b);

/* read_expression.c */

/* The whole span, as one expression. */
Term read_span(Reader *reader, ItemSpan span);
Term read_atom(Reader *reader, Atom *atom);
/* As read_atom, for exponents, indices and bounds, which are never nimbers. */
Term read_integer_atom(Reader *reader, Atom *atom);
Term read_sum(Reader *reader);
/* With an index, every factor after the first must mention it. */
Term read_product(Reader *reader, const Index *index);
Term read_power(Reader *reader);
bool reader_sees_operand(const Reader *reader);

/* read_numbers.c */

Term read_numeral(Reader *reader);
Term read_fraction(Reader *reader);
Term read_root(Reader *reader);

/* read_brackets.c */

/* Expressions between commas, as source with no brackets. `sort` is the latest among them. */
Term read_list(Reader *reader, ItemSpan span, size_t *count);
/* Takes a bracket, what it holds and its closer; or fails, and returns an empty span. */
ItemSpan read_brackets(Reader *reader, uint32_t closer);
Term read_bracketed(Reader *reader);

/* read_games.c */

bool item_starts_infinitesimal(const Item *item);
/* Arrows, a star, or both. */
Term read_infinitesimal(Reader *reader, bool follows_number);
/* The number, plus any arrows or star written right after it. */
Term read_game_suffix(Reader *reader, Term number);
Term read_tiny(Reader *reader);
/* The "(a, b)" of ±(a, b), which is {a, b | -a, -b}. */
Term read_switch_options(Reader *reader);
bool span_has_bar(ItemSpan span);
Term read_game(Reader *reader, ItemSpan inside);

/* read_names.c */

Term read_name(Reader *reader);
/* The first letter in the span that stands for nothing known, or NULL. */
const Atom *span_free_variable(Reader *reader, ItemSpan span);
/* "x", "alpha" or "target"; empty if the atom cannot be a name. */
Text atom_name(Reader *reader, const Atom *atom);

/* read_series.c */

bool item_starts_series(const Item *item);
Term read_series(Reader *reader);
/* The inside of {2k : k \in S}, where `colon` is the colon. */
Term read_set_builder(Reader *reader, ItemSpan inside, const Item *colon);

/* notation.c */

typedef struct Binding {
    Text meaning;
    unsigned parameters; /* of a meaning that is more than a name */
    bool is_name;
} Binding;

/* The author's binding for the atom with that subscript, which may be NULL; or NULL. */
const Binding *notation_find(const TexNotation *notation, const Atom *atom, const Atom *subscript);
Term notation_apply(Reader *reader, const Binding *binding, const Term *arguments, size_t count);

#endif
