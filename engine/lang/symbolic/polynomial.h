/* Polynomials and rational functions of one variable, with rational coefficients. A list of
 * coefficients runs from the constant up, ends with one that is not 0, and is empty for zero. */
#ifndef ENGINE_LANG_SYMBOLIC_POLYNOMIAL_H
#define ENGINE_LANG_SYMBOLIC_POLYNOMIAL_H

#include "engine/lang/symbolic/tree.h"

bool tree_as_polynomial(Engine *engine, const Expr *tree, Unknown x, Values *coefficients);
NEVER_NULL const Expr *polynomial_tree(Engine *engine, Values coefficients, const Expr *x);
/* x -> the polynomial */
Value polynomial_function(Engine *engine, Values coefficients);
Value polynomial_at(Engine *engine, Values coefficients, Value x);

/* With leading coefficient 1. */
Values polynomial_gcd(Engine *engine, Values a, Values b);
/* The irreducible factors with leading coefficient 1, each as often as it divides, as a list of
 * lists of coefficients. */
Value polynomial_factors(Engine *engine, Values coefficients);
/* Whether it may have a real root strictly between the bounds, which may be infinite. */
bool polynomial_may_vanish(Engine *engine, Values coefficients, Value low, Value high);

/* above / below^power, where `below` is irreducible, with leading coefficient 1, and of a higher
 * degree than `above`. */
typedef struct PartialFraction {
    Values above, below;
    int64_t power;
} PartialFraction;

typedef struct PartialFractions {
    Values polynomial;
    VECTOR(PartialFraction) fractions;
} PartialFractions;

bool tree_as_partial_fractions(Engine *engine, const Expr *tree, Unknown x,
                               PartialFractions *parts);

#endif
