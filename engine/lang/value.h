/* The values of the expression language.
 *
 * A Value is sixteen bytes, passed by value, and immutable. What it points to lives in
 * engine->scratch; value_keep copies it somewhere that lasts. Each value has one representation,
 * which the constructors choose: a number that fits is a VALUE_INTEGER, and a game or a surreal
 * that is a real number is that number.
 *
 * Failure is sticky, as in engine/engine.h. The placeholder is a zeroed Value, the integer 0. */
#ifndef ENGINE_LANG_VALUE_H
#define ENGINE_LANG_VALUE_H

#include "engine/decision.h"
#include "engine/game/form.h"
#include "engine/heap/heap.h"
#include "engine/loopy/loopy.h"
#include "engine/misere/misere.h"
#include "engine/misere/quotient.h"
#include "engine/number/surreal.h"
#include "engine/rules/ruleset.h"

/* One row for each kind of value: its constant, and the Kind that a file in kinds/ defines. The
 * integers come first, so that they are the placeholder. Nothing else depends on the order. */
#define VALUE_KINDS(ROW)                                                                           \
    ROW(VALUE_INTEGER, integer_kind)   /* fits in 64 signed bits */                                \
    ROW(VALUE_RATIONAL, rational_kind) /* any other fraction or integer */                         \
    ROW(VALUE_REAL, real_kind)         /* real or complex, and not known to be rational */         \
    ROW(VALUE_INFINITY, infinity_kind)                                                             \
    ROW(VALUE_RESIDUE, residue_kind)                                                               \
    ROW(VALUE_MATRIX, matrix_kind)                                                                 \
    ROW(VALUE_SURREAL, surreal_kind) /* with an infinite or infinitesimal term */                  \
    ROW(VALUE_GAME, game_kind)       /* a canonical short game that is not a number */             \
    ROW(VALUE_FORM, form_kind)       /* a game with its options as written */                      \
    ROW(VALUE_LOOPY, loopy_kind)     /* a loopy game that equals no short one */                   \
    ROW(VALUE_MISERE, misere_kind)   /* an impartial game in misère canonical form */             \
    ROW(VALUE_QUOTIENT, quotient_kind)                                                             \
    ROW(VALUE_POSITION, position_kind)                                                             \
    ROW(VALUE_TRUTH, truth_kind)                                                                   \
    ROW(VALUE_STRING, string_kind)                                                                 \
    ROW(VALUE_LIST, list_kind)                                                                     \
    ROW(VALUE_FUNCTION, function_kind) /* x -> x^2 */                                              \
    ROW(VALUE_HEAP_RULE, heap_rule_kind)                                                           \
    ROW(VALUE_FIGURE, figure_kind)

#define KIND_CONSTANT(constant, row) constant,
typedef enum ValueKind { VALUE_KINDS(KIND_CONSTANT) } ValueKind;
#undef KIND_CONSTANT

typedef struct Value {
    ValueKind kind;
    uint32_t length; /* of a string, in bytes */
    union {
        int64_t integer;
        mpq_srcptr rational; /* read-only, in lowest terms */
        struct Real *real;
        const Surreal *surreal;
        Game game;
        Form form;
        Loopy loopy;
        Misere misere;
        const Quotient *quotient; /* lasts as long as the engine */
        const Position *position;
        bool truth;
        const char *string; /* ends in NUL */
        const struct ListValue *list;
        const HeapRule *heap_rule; /* lasts as long as the engine */
        const struct FigureValue *figure;
        const struct Expr *lambda; /* closed: see closure.h */
        const void *data;          /* these two are for any other kind */
        uint64_t id;
    };
} Value;

typedef struct Values {
    const Value *items;
    size_t count;
} Values;

/* A call such as gametree(g), kept for figures/ to draw. */
typedef struct FigureValue {
    const char *name; /* lasts as long as the engine */
    Values arguments;
} FigureValue;

/* Only a Kind answers VALUES_UNKNOWN. value_order turns it into a failure. */
typedef enum ValueOrder {
    VALUES_LESS,
    VALUES_EQUAL,
    VALUES_GREATER,
    VALUES_CONFUSED,
    VALUES_UNKNOWN,
} ValueOrder;

typedef enum Operation {
    OPERATION_ADD,
    OPERATION_SUBTRACT,
    OPERATION_MULTIPLY,
    OPERATION_DIVIDE,
    OPERATION_POWER,
    OPERATION_MODULO,
} Operation;

enum {
    KIND_QUANTITY = 1,  /* takes part in arithmetic: a number, a game, a matrix */
    KIND_NUMBER = 2,    /* a number, which a game can be compared with */
    KIND_CANONICAL = 4, /* equal to a value of a canonical kind just when they are identical */
};

/* All that the language knows of a kind of value. kind.h has what the hooks share.
 *
 * No value is released singly. It is in an arena, or else it is an entry of a store that belongs to
 * a part of the engine, and goes with that part. */
typedef struct Kind {
    const char *noun; /* for messages: "the heap rule octal("0.77")" */
    unsigned traits;
    /* A deep copy in the arena. NULL if a value points at nothing in engine->scratch. */
    Value (*keep)(Engine *engine, Arena *arena, Value value);
    /* Appends bytes that no other value of the kind has, or starts with. */
    void (*identify)(Engine *engine, Buffer *key, Value value);
    /* Source that reads back. Unless `limit` is SIZE_MAX it is for a message, and may stop once
     * `out` is longer than that. */
    void (*print)(Engine *engine, Buffer *out, Value value, size_t limit);

    /* The rest may be NULL. */

    /* By default, the source in typewriter type. */
    void (*print_tex)(Engine *engine, Buffer *out, Value value);
    /* An expression that gives the value, for algebra to look into; or NULL. */
    const struct Expr *(*tree)(Engine *engine, Value value);
    /* For a kind that stands for another, as a position does for its game. */
    Value (*resolve)(Engine *engine, Value value);
    /* Whether a value of another kind may be an operand of the next three, on either side. Of two
     * kinds, only the wider admits the other. */
    bool (*admits)(Value other);
    /* A kind that does not resolve has one or both of these. By default, the order decides. */
    Decision (*equals)(Engine *engine, Value a, Value b);
    ValueOrder (*order)(Engine *engine, Value a, Value b);
    /* It calls kind_refuse on what has no meaning. */
    Value (*operate)(Engine *engine, Operation operation, Value a, Value b);
    /* By default, 0 - a. */
    Value (*negate)(Engine *engine, Value a);
    Value (*floor)(Engine *engine, Value a);
} Kind;

extern const Kind *const value_kinds[];

static inline const Kind *value_kind(Value value)
{
    return value_kinds[value.kind];
}

/* Making values. Each copies what it is given. */

static inline Value value_integer(int64_t integer)
{
    return (Value){.kind = VALUE_INTEGER, .integer = integer};
}

static inline Value value_truth(bool truth)
{
    Value value = {.kind = VALUE_TRUTH};
    value.truth = truth;
    return value;
}

static inline Value value_form(Form form)
{
    return (Value){.kind = VALUE_FORM, .form = form};
}

static inline Value value_misere(Misere g)
{
    return (Value){.kind = VALUE_MISERE, .misere = g};
}

static inline Value value_heap_rule(const HeapRule *rule)
{
    return (Value){.kind = VALUE_HEAP_RULE, .heap_rule = rule};
}

Value value_word(Engine *engine, uint64_t word);
Value value_mpz(Engine *engine, mpz_srcptr integer);
/* Requires lowest terms. */
Value value_mpq(Engine *engine, mpq_srcptr rational);
/* Keeps the pointer, which must be into one of the engine's arenas. */
Value value_surreal(Engine *engine, const Surreal *surreal);
Value value_game(Engine *engine, Game game);
Value value_loopy(Engine *engine, Loopy g);
Value value_position(Engine *engine, const Ruleset *ruleset, Text board);
Value value_string(Engine *engine, Text text);
Value value_figure(Engine *engine, const char *name, Values arguments);
Value value_list(Engine *engine, const Value *items, size_t count);
/* A list of `count` zeros for the caller to fill through *items, which is NULL on failure. */
Value value_new_list(Engine *engine, size_t count, Value **items);

/* A deep copy in another arena, such as engine->lasting. */
Value value_keep(Engine *engine, Arena *arena, Value value);

/* Whether it points at nothing that a rewind of engine->scratch could release. */
static inline bool value_is_immediate(Value value)
{
    return value.kind == VALUE_INTEGER || !value_kind(value)->keep;
}

/* As arena_rewind, but costs nothing in the many cases that allocate nothing. */
static inline void scratch_rewind(Engine *engine, ArenaMark mark)
{
    if (engine->scratch.used != mark.used)
        arena_rewind(&engine->scratch, mark);
}

/* Reading values. A game, form or position stands for its value wherever a number is wanted. On a
 * value of the wrong kind, each fails with "expected an integer, not the fraction 1/2". */

static inline bool value_is_rational(Value value)
{
    return value.kind == VALUE_INTEGER || value.kind == VALUE_RATIONAL;
}

static inline bool value_is_integer(Value value)
{
    return value.kind == VALUE_INTEGER ||
           (value.kind == VALUE_RATIONAL && rational_is_integer(value.rational));
}

/* Whether it is a canonical game, or a number that is one. */
static inline bool value_is_short_game(Value value)
{
    return value.kind == VALUE_INTEGER || value.kind == VALUE_GAME ||
           (value.kind == VALUE_RATIONAL && rational_is_dyadic(value.rational));
}

static inline bool value_is_zero(Value value)
{
    return value.kind == VALUE_INTEGER && value.integer == 0;
}

static inline bool value_is_number(Value value)
{
    return value_kind(value)->traits & KIND_NUMBER;
}

static inline bool value_is_quantity(Value value)
{
    return value_kind(value)->traits & KIND_QUANTITY;
}

/* Whether it is a natural number below 2^64. Never fails. */
bool value_is_word(Value value, uint64_t *word);
/* A form or position becomes its value. Anything else is returned as it is. */
static inline Value value_resolve(Engine *engine, Value value)
{
    const Kind *kind = value_kind(value);
    return kind->resolve ? kind->resolve(engine, value) : value;
}

/* What is shown as a result: a position becomes its value, and a form stays as written. */
static inline Value value_resolve_position(Engine *engine, Value value)
{
    return value.kind == VALUE_POSITION ? value_resolve(engine, value) : value;
}

bool value_to_truth(Engine *engine, Value value);
/* Returns `low` on failure. */
int64_t value_to_bounded(Engine *engine, Value value, int64_t low, int64_t high);
bool value_to_natural(Engine *engine, Value value, mpz_ptr natural);
bool value_to_mpz(Engine *engine, Value value, mpz_ptr integer);
bool value_to_mpq(Engine *engine, Value value, mpq_ptr rational);
/* Read-only views that need no copy. Each lasts as long as the value and the room, and is zero on
 * failure. */
mpq_srcptr value_view(Engine *engine, Value value, SmallRational *room);
mpz_srcptr value_view_integer(Engine *engine, Value value, SmallRational *room);
/* Takes rationals too. Gives zero on failure. */
const Surreal *value_to_surreal(Engine *engine, Value value);
/* Fails on 1/3 and omega, which are not short games. */
Game value_to_game(Engine *engine, Value value);
/* Whether it is a loopy game, once a position that may cycle has been replaced by its value. */
bool value_is_loopy(Engine *engine, Value *value);
/* Takes short games too. */
Loopy value_to_loopy(Engine *engine, Value value);
/* A game that is not a form already gives its canonical form. */
Form value_to_form(Engine *engine, Value value);
Text value_to_text(Engine *engine, Value value);
/* Spells out a lazy list, if there is room. Empty on failure. */
Values value_to_list(Engine *engine, Value value);
/* These two give NULL on failure. */
const Position *value_to_position(Engine *engine, Value value);
const HeapRule *value_to_heap_rule(Engine *engine, Value value);

/* For messages: "the list [1, 2]", in engine->scratch. */
NEVER_NULL const char *value_describe(Engine *engine, Value value);
/* Fails with "expected WANTED, not the list [1, 2]", and returns the placeholder. */
Value value_expected(Engine *engine, const char *wanted, Value value);

/* Arithmetic, as the operators do it. */

Value value_operate(Engine *engine, Operation operation, Value a, Value b);
Value value_negate(Engine *engine, Value a);
Value value_add(Engine *engine, Value a, Value b);
Value value_subtract(Engine *engine, Value a, Value b);
Value value_multiply(Engine *engine, Value a, Value b);
Value value_divide(Engine *engine, Value a, Value b);
Value value_power(Engine *engine, Value base, Value exponent);
Value value_modulo(Engine *engine, Value a, Value b);
Value value_floor(Engine *engine, Value a);
/* *n */
Value value_nimber(Engine *engine, Value n);
/* {left | right}. An option that is a list stands for its items. */
Value value_from_options(Engine *engine, Values left, Values right);
/* {g|-g}, or for a list, {a, b|-a, -b}. */
Value value_plus_minus(Engine *engine, Value options);

/* Comparing. What can be neither proved nor refuted fails as undecided. */

/* Fails unless both are numbers or games. */
ValueOrder value_order(Engine *engine, Value a, Value b);
/* -1, 0 or 1, for sorting. Confused games are bad input. */
int value_total_order(Engine *engine, Value a, Value b);
/* As `=` does: games by value, and lists item by item. Fails on kinds that cannot be compared. */
bool value_equals(Engine *engine, Value a, Value b);
/* Appends bytes that are equal just when two values of one engine are the same thing, telling
 * positions apart by board. For the keys of tables; it depends on ids, so never order by it. */
void value_identity(Engine *engine, Buffer *key, Value value);

/* Printing. Each appends, and pays for its work. */

/* As source that reads back as the same value. A position prints as its board. */
void value_print(Engine *engine, Buffer *out, Value value);
/* A lone position is typeset as its value, and one inside a list as its board's source. */
void value_print_tex(Engine *engine, Buffer *out, Value value);
/* For messages: printed in engine->scratch, and cut short with "…" after about `bytes` bytes. It
 * never fails the engine. */
NEVER_NULL const char *value_brief(Engine *engine, Value value, size_t bytes);
/* The same, but a position or form prints as its value, if that is quick to find. */
NEVER_NULL const char *value_brief_resolved(Engine *engine, Value value, size_t bytes);

#endif
