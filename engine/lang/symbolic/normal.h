/* A normal form for polynomial, rational, exponential and trigonometric expressions.
 *
 * An expression becomes a quotient of polynomials over the integers. Their symbols are the
 * variables, and whatever else is met: i, pi, a root, an exponential, a call of anything unknown.
 * Only true relations between symbols are used. So a form of zero proves that the expression is
 * zero wherever it is defined, and any other form proves nothing. */
#ifndef ENGINE_LANG_SYMBOLIC_NORMAL_H
#define ENGINE_LANG_SYMBOLIC_NORMAL_H

#include "engine/algebra/flint.h"
#include "engine/lang/symbolic/tree.h"

typedef VECTOR(Unknown) Unknowns;

/* `whole` are the variables that take only natural numbers. The others are real. */
bool tree_is_proved_zero(Engine *engine, const Expr *tree, Unknowns whole);
/* Whether it is a quotient of polynomials in x with rational coefficients, and if so, which, in
 * lowest terms. */
bool tree_as_quotient(Engine *engine, const Expr *tree, Unknown x, fmpz_poly_t above,
                      fmpz_poly_t below);

#endif
