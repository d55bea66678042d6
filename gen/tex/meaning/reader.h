/* What the parts of the reader share. It turns items into trees.
 *
 * Notation with two readings is an obstacle, or else the reader says how sure it is. Failure is
 * sticky, and moves the reader to the end of its items, so every loop stops and every function
 * still returns a term. */
#ifndef GEN_TEX_MEANING_READER_H
#define GEN_TEX_MEANING_READER_H

#include "gen/tex/meaning/items.h"

/* What the notation alone says of a value. A sum has the later sort of its two terms. */
typedef enum Sort {
    SORT_NUMBER,
    SORT_UNKNOWN,
    SORT_GAME,
    SORT_TRANSFINITE,
    SORT_MATRIX,
    SORT_SET,
    SORT_TUPLE,
    /* These stand only as a whole side. */
    SORT_DIGITS,         /* 1.414… */
    SORT_POWER_SERIES,   /* 1 + x + 2x² + ⋯: the tree is the terms that are shown */
    SORT_ANTIDERIVATIVE, /* ∫ x dx: the tree is the integrand, as a lambda */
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
    TRAIT_SUFFIXED = 1 << 11,   /* written as a number and then arrows or a star */
};

typedef struct Term {
    const Expr *tree;
    uint8_t sort; /* Sort */
    uint16_t traits;
    uint16_t rows, columns; /* of a matrix, or 0 if they are not known */
    int32_t place;   /* for TRAIT_ROUNDED, TRAIT_POWER_OF_TEN and SORT_DIGITS; the n of O(xⁿ) */
    int32_t modulus; /* for TRAIT_REMAINDER, if it is a small numeral; otherwise -1 */
} Term;

typedef VECTOR(Term) Terms;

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
    USES_DEGREES = 1 << 9,
    USES_RADIANS = 1 << 10,     /* π, or an inverse circular function */
    USES_CONSTANT = 1 << 11,    /* e, i or π */
    USES_BARE_E = 1 << 12,      /* an e that is not raised to a power */
    USES_SEQUENCE = 1 << 13,    /* such as F_n, on no word from the text */
    USES_DEFINITION = 1 << 14,  /* one of the text's own */
    USES_RULE = 1 << 18,        /* such a one for a function or a sequence */
    USES_CAPITAL = 1 << 15,     /* a free letter that could be a matrix, a set or a game */
    USES_ANALYSIS = 1 << 17,    /* a matrix, ∞, an integral, or a function such as sin */
    USES_VECTOR = 1 << 20,      /* a tuple that was taken for one */
    USES_BASE = 1 << 19,        /* a numeral such as 101_2 */
    USES_NIM_PRODUCT = 1 << 21, /* ⊗ with a variable */
    USES_MIXED_NUMBER = 1 << 22,
    USES_LETTER = 1 << 16, /* one that has a likely meaning */
};

/* How something that is not sure was read. */
typedef struct Note {
    const char *words;
    const struct Note *earlier;
} Note;

/* What reading some items has met. */
typedef struct Gleanings {
    unsigned uses;
    TexCertainty certainty;
    const Note *notes;
    uint32_t places; /* the most after a decimal point */
} Gleanings;

/* The index of a sum, or any other letter that notation binds. */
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
    const Atom *last; /* where the latest value began */
    TexArithmetic arithmetic;
    Index *indices;
    Text defining;         /* the name of the rule whose body this is, or empty */
    uint32_t differential; /* the x of a dx that is still to come, in a numerator; or 0 */
    int chosen_sign;       /* 1 or -1 to read ± as that sign; 0 for a switch */
    bool in_bars;          /* the next bar closes an absolute value */
    bool reads_legendre;
    bool reads_value;     /* a stated one, so the engine's answer will show what kind is meant */
    bool frees_constants; /* e and i are letters like any other */
    unsigned depth;
    size_t most_nodes;
    Gleanings found;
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

static inline ItemSpan reader_rest(const Reader *reader)
{
    return (ItemSpan){reader->at, reader->end};
}

static inline bool term_has(Term term, unsigned traits)
{
    return (term.traits & traits) == traits;
}

static inline Term term_with(Term term, unsigned traits)
{
    term.traits = (uint16_t)traits;
    return term;
}

/* terms.c */

Reader reader_for(const TexFormula *formula, const TexContext *context);
Term reader_fail(Reader *reader, TexObstacle obstacle, const char *reason);
Term reader_refuse(Reader *reader, const char *reason); /* as unknown notation */
Term reader_doubt(Reader *reader, const char *reason);  /* as ambiguous */
/* Fails on the next item, which no rule expects. */
Term reader_fail_here(Reader *reader);
/* Brackets one level of nesting. Leave it with reader->depth-- whatever it returns. */
bool reader_enter(Reader *reader);

/* Notes a reading that is not sure. `words` must last as long as the formula. */
void reader_guess(Reader *reader, TexCertainty certainty, const char *words);
bool reader_hears_of(const Reader *reader, const char *words);
void gleanings_add(Reader *reader, Gleanings *total, Gleanings more);
/* The notes in order, each once; NULL if there are none. */
const char *gleanings_words(Reader *reader, Gleanings found);

/* Evaluates a tree on a small budget, with a few whole numbers for its free variables. */
bool reader_tries(Reader *reader, const Expr *tree, Value *value);
bool reader_finds_true(Reader *reader, const Expr *claim);

/* Trees that span where the latest value began, or else their parts. */
NEVER_NULL Expr *reader_leaf(Reader *reader, ExprKind kind, Text text);
NEVER_NULL const Expr *reader_integer(Reader *reader, int64_t integer);
NEVER_NULL const Expr *reader_unary(Reader *reader, ExprKind kind, const Expr *a);
NEVER_NULL const Expr *reader_binary(Reader *reader, ExprKind kind, const Expr *a, const Expr *b);
NEVER_NULL const Expr *reader_relation(Reader *reader, const Expr *a, ExprRelation relation,
                                       const Expr *b);
NEVER_NULL const Expr *reader_list(Reader *reader, Terms items);
Span reader_span(const Reader *reader);
#define READER_CALL(reader, name, ...)                                                             \
    EXPR_BUILTIN((reader)->arena, reader_span(reader), name, __VA_ARGS__)

/* Fails if the tree has grown too large. */
Term term_of(Reader *reader, const Expr *tree, Sort sort);
Term term_integer(Reader *reader, int64_t integer);
/* The value of a numeral below a billion; otherwise -1. */
long term_small_integer(Term term);
/* The same of a tree, which may be negated too. */
bool tree_small_integer(const Expr *tree, int64_t *integer);
bool term_is(Term term, int64_t integer);
bool term_is_sign(Term term);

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
/* The tree, with its high powers taken of residues, so that 3^(10^20) can be reduced. */
NEVER_NULL const Expr *tree_modulo(Arena *arena, const Expr *tree, const Expr *modulus);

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
/* The base, raised to the superscript of the scripts. */
Term read_raised(Reader *reader, Term base, Atom *scripts);
bool reader_sees_operand(const Reader *reader);

/* read_numbers.c */

Term read_numeral(Reader *reader);
Term read_fraction(Reader *reader);
Term read_root(Reader *reader);
/* A decimal, perhaps negated, with its place. Any other tree has no traits. */
Term term_of_entry(Reader *reader, const Expr *tree);
/* The least and greatest values that a numeral with its last digit in `place` could stand for. */
void rounding_bounds(Reader *reader, Term shown, bool may_be_cut, const Expr *bounds[2]);

/* read_brackets.c */

/* As a value, [1] and [1/2] can only be lists. */
bool span_is_list(ItemSpan span);
/* Expressions between commas. With dots among them, the tree is still a list; otherwise one item
 * stands alone. `sort` is the latest among them. */
Term read_list(Reader *reader, ItemSpan span, size_t *count);
/* The same as items, with no dots. */
Terms read_items(Reader *reader, ItemSpan span);
/* Takes a bracket, what it holds and its closer; or fails, and returns an empty span. */
ItemSpan read_brackets(Reader *reader, uint32_t closer);
Term read_bracketed(Reader *reader);

/* read_dots.c */

typedef enum Ellipsis { ELLIPSIS_SUM, ELLIPSIS_PRODUCT, ELLIPSIS_LIST } Ellipsis;

/* The items after dots that start the span; or NULL. */
const Item *span_after_dots(ItemSpan span);
/* The terms with the run between them filled in. A sum's terms have their signs. */
Term terms_with_dots(Reader *reader, Ellipsis kind, Terms before, Terms after);

/* Whether a last term O(…) comes next. */
bool reader_sees_remainder_term(const Reader *reader);
/* Takes it, and gives the terms before it as a power series. */
Term read_remainder_term(Reader *reader, Term shown);

/* read_games.c */

bool item_starts_infinitesimal(const Item *item);
/* Arrows, a star, or both. */
Term read_infinitesimal(Reader *reader, bool follows_number);
/* The number, plus any arrows or star written right after it. */
Term read_game_suffix(Reader *reader, Term number);
Term read_tiny(Reader *reader);
/* The "(a, b)" of ±(a, b), which is {a, b | -a, -b}. */
Term read_switch_options(Reader *reader);
/* The run of bars with the most strokes, outside all brackets. False if two runs tie. */
bool span_main_bar(ItemSpan span, ItemSpan *bar);
bool span_has_bar(ItemSpan span);
/* One player's side of a game. */
Terms read_options(Reader *reader, ItemSpan span);
Term read_game(Reader *reader, ItemSpan inside);
/* A name such as "on", which has been taken. */
Term read_loopy_name(Reader *reader, const Atom *atom);
Term read_board(Reader *reader);
/* Takes "&" and the offside. */
Term read_offside(Reader *reader, Term onside);

/* read_loopy.c */

/* Whether a game with a pass or a label comes next. There must be an item. */
bool reader_sees_loopy_graph(const Reader *reader);
Term read_loopy_graph(Reader *reader);

/* read_outcomes.c */

/* The string that `outcome` gives for a script letter; or NULL. */
const Expr *outcome_class(Reader *reader, const Atom *atom);
Term term_outcome(Reader *reader, Term game);
bool term_is_outcome(Term term);

/* read_tables.c */

/* The grid that is all that the span holds; or NULL. */
Atom *span_grid(ItemSpan span);
Term read_matrix(Reader *reader, Atom *grid);
/* A tuple in parentheses as a column. Any other term is left as it is. */
Term tuple_as_vector(Reader *reader, Term term);
/* What a superscript such as T does to a matrix. False if it is only an exponent. */
bool read_matrix_script(Reader *reader, Term *matrix, const Atom *above);
/* Takes the brace and the grid after it. */
Term read_cases(Reader *reader);

/* read_names.c */

Term read_name(Reader *reader);
/* "x", "alpha" or "target"; empty if the atom cannot be a name. */
Text atom_name(Reader *reader, const Atom *atom);
/* Whether the page, the notation or a `for` gives the letter a meaning. */
bool atom_is_bound(Reader *reader, const Atom *atom, const Atom *subscript);
/* Takes "(" list ")", or a set. */
Terms read_arguments(Reader *reader);
/* Takes the subscript that comes next, and raises the term to any superscript beside it. */
Term take_subscript(Reader *reader, Term term);

/* read_letters.c */

/* What the text would call a letter in any font or with an accent; or empty. */
Text letter_name(Reader *reader, const Atom *atom);
/* Whether (f ∘ g)( comes next. */
bool reader_sees_composition(const Reader *reader);
Term read_composition(Reader *reader);
/* The conjugate, if the term has an i in it or is known not to be real. */
bool term_conjugate(Reader *reader, Term *term);
/* A letter that nothing binds, which has been taken: by the text's definition, by custom, or free.
 */
Term read_letter(Reader *reader, const Atom *atom);
/* For what looks like a function that nothing has defined. */
Term fail_on_function(Reader *reader);
/* How many primes the scripts are; 0 if they are anything else. */
size_t primes_of(const Atom *scripts);
/* The first letter in the span that stands for nothing known, or NULL. */
const Atom *span_free_variable(Reader *reader, ItemSpan span);

/* read_functions.c */

/* Whether the item is a word such as "sin", which takes what follows as its argument. */
bool item_is_function(const Item *item);
/* A word that has been taken. */
Term read_function(Reader *reader, Text name);

/* read_series.c */

bool item_starts_series(const Item *item);
Term read_series(Reader *reader);
/* The inside of {2k : k \in S}, where `colon` is the colon. */
Term read_set_builder(Reader *reader, ItemSpan inside, const Item *colon);
/* Makes an index of a letter, inside those that are open. */
bool index_of(Reader *reader, const Item *letter, Index *index);
/* Gives the variables of a new lambda or clause, which were indices, their letters back. */
NEVER_NULL const Expr *with_plain_names(const Expr *binding);
NEVER_NULL const Expr *index_lambda(Reader *reader, const Index *index, const Expr *body);
NEVER_NULL const Expr *index_generator(Reader *reader, const Index *index, const Expr *source,
                                       const Expr *body);

/* read_calculus.c */

bool item_starts_derivative(const Item *item);
Term read_derivative(Reader *reader);
/* (x² + 1)′, of an expression in one free variable. */
Term term_derivative(Reader *reader, Term term, size_t order);
Term read_integral(Reader *reader);
/* After "lim". */
Term read_limit(Reader *reader);
/* [F]_a^b or F|_a^b: takes the scripts. */
Term read_evaluation(Reader *reader, Term function);

/* notation.c */

typedef struct NotationBinding {
    Text name;          /* if the meaning is just a name */
    const Expr *lambda; /* if it is not */
} NotationBinding;

/* The author's binding for the atom with that subscript, which may be NULL; or NULL. */
const NotationBinding *notation_find(const TexNotation *notation, const Atom *atom,
                                     const Atom *subscript);
Term notation_apply(Reader *reader, const NotationBinding *binding, Terms arguments);

/* read.c */

/* The span as one truth, such as the condition of a case. */
const Expr *read_condition(Reader *reader, ItemSpan span);

#endif
