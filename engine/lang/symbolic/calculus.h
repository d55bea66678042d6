/* Limits, power series, integrals and infinite sums, as far as a first course goes. The trees are
 * plain, and hold no variable but `x`. Where no rule applies, each fails as undecided. */
#ifndef ENGINE_LANG_SYMBOLIC_CALCULUS_H
#define ENGINE_LANG_SYMBOLIC_CALCULUS_H

#include "engine/lang/symbolic/tree.h"

/* expansion.c */

/* The sum of coefficients[k] t^(order + k), with an error of the next power of t. The first
 * coefficient is not 0. With none, all that is known is that it vanishes to that order. */
typedef struct Expansion {
    int64_t order;
    size_t count;
    Value *coefficients;
} Expansion;

/* A way for x to tend somewhere as t falls to 0. */
typedef struct Approach {
    Unknown x;
    Value point; /* perhaps infinite */
    int side;    /* 1 from above, -1 from below, 0 for a power series in x - point */
    size_t terms;
    bool leaves_reals; /* set if the tree has no real values on the way */
} Approach;

/* False, with no failure, if the tree has no such expansion. */
bool tree_expansion(Engine *engine, const Expr *tree, Approach *approach, Expansion *expansion);
/* The first `count` coefficients of the Taylor series at 0, as a list. */
Value tree_taylor(Engine *engine, const Expr *tree, Unknown x, size_t count);

/* limit.c. The side is 1 or -1, or 0 for both. */
Value tree_limit(Engine *engine, const Expr *tree, Unknown x, Value point, int side);

/* antiderivative.c. It is checked by differentiating it. NULL, with no failure, if none is found.
 */
const Expr *tree_antiderivative(Engine *engine, const Expr *tree, Unknown x);

/* integral.c. Exact if an antiderivative is found, and otherwise a ball that holds the value.
 * `origin` is how that ball is to be printed, and must last. */
Value tree_integral(Engine *engine, const Expr *tree, Unknown x, Value from, Value to,
                    const Expr *origin);

/* series.c. The sum over the integers from `first` up. */
Value tree_series(Engine *engine, const Expr *tree, Unknown k, int64_t first);

#endif
