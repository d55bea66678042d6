/* Algebra on trees: what the files of this folder share.
 *
 * A tree here is closed (see closure.h) but for some bound variables, which are known by address.
 * Trees live in engine->scratch. Every walk pays for its nodes, and after a failure gives a
 * harmless answer. */
#ifndef ENGINE_LANG_SYMBOLIC_TREE_H
#define ENGINE_LANG_SYMBOLIC_TREE_H

#include "engine/lang/closure.h"

typedef const ExprVariable *Unknown;

/* Building. Zeros and ones are left out where that is safe. */

NEVER_NULL const Expr *tree_integer(Engine *engine, int64_t integer);
NEVER_NULL const Expr *tree_variable(Engine *engine, Unknown x);
NEVER_NULL const Expr *tree_negate(Engine *engine, const Expr *a);
NEVER_NULL const Expr *tree_add(Engine *engine, const Expr *a, const Expr *b);
NEVER_NULL const Expr *tree_subtract(Engine *engine, const Expr *a, const Expr *b);
NEVER_NULL const Expr *tree_multiply(Engine *engine, const Expr *a, const Expr *b);
NEVER_NULL const Expr *tree_divide(Engine *engine, const Expr *a, const Expr *b);
NEVER_NULL const Expr *tree_power(Engine *engine, const Expr *a, const Expr *b);
NEVER_NULL const Expr *tree_call(Engine *engine, const char *builtin, const Expr *argument);
NEVER_NULL const Expr *tree_put(Engine *engine, const Expr *tree, Unknown x,
                                const Expr *replacement);

/* The same function with fewer kinds of node. Definitions that do not recurse are unfolded,
 * derivatives are taken, and the elementary functions become sqrt, exp, ln, sin, cos and the
 * inverse functions. The rest of this folder expects plain trees. */
NEVER_NULL const Expr *tree_plain(Engine *engine, const Expr *tree);

/* Asking. */

/* Whether it is that built-in function or constant. */
static inline bool tree_is(const Expr *tree, const char *builtin)
{
    return tree->is_builtin && text_is(tree->text, builtin);
}

static inline bool tree_is_numeral(const Expr *tree, const char *digits)
{
    return tree->kind == EXPR_NUMBER && text_is(tree->text, digits);
}

bool tree_has(Engine *engine, const Expr *tree, Unknown x);
bool tree_mentions(Engine *engine, const Expr *tree, const char *builtin);
bool tree_is_constant(Engine *engine, const Expr *tree);
/* The value of a constant. False, with no failure, if it has none or is too costly. */
bool tree_try(Engine *engine, const Expr *tree, Value *value);
/* Whether it is a constant integer of at most `most` in size. */
bool tree_is_small(Engine *engine, const Expr *tree, int64_t most, int64_t *integer);

/* Taking apart. */

typedef struct Factor {
    const Expr *base;
    int64_t power;
} Factor;

typedef VECTOR(Factor) Factors;

Factors tree_factors(Engine *engine, const Expr *tree);
/* The product of those whose power is not 0. */
NEVER_NULL const Expr *tree_of_factors(Engine *engine, Factors factors);
/* The terms, with products multiplied out as far as a few dozen terms. */
Exprs tree_terms(Engine *engine, const Expr *tree);

/* derivative.c. NULL if some part has no known derivative. */
const Expr *tree_derivative(Engine *engine, const Expr *tree, Unknown x);

#endif
