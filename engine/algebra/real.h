/* Real and complex numbers, exactly.
 *
 * A Real is the way in which it was built, with a ball that is sure to hold it. Balls prove that
 * two numbers differ. Only Calcium proves that they are equal, and it is asked only when balls of
 * 150 digits cannot tell them apart. What neither settles is undecided.
 *
 * A Real lasts as long as its engine. Failure is sticky, and the placeholder is a zero. */
#ifndef ENGINE_ALGEBRA_REAL_H
#define ENGINE_ALGEBRA_REAL_H

#include "engine/algebra/flint.h"
#include "engine/decision.h"
#include "engine/number/rational.h"

/* Roots, logarithms and powers take their principal values. */
typedef enum RealOperation {
    REAL_FRACTION,
    REAL_BALL, /* nothing more is known of it, as of most integrals */
    REAL_PI,
    REAL_I,
    REAL_ADD,
    REAL_SUBTRACT,
    REAL_MULTIPLY,
    REAL_DIVIDE,
    REAL_POWER,
    REAL_SQRT,
    REAL_EXP,
    REAL_LN,
    REAL_SIN,
    REAL_COS,
    REAL_TAN,
    REAL_ARCSIN,
    REAL_ARCCOS,
    REAL_ARCTAN,
    REAL_ABS,
    REAL_RE,
    REAL_IM,
    REAL_CONJUGATE,
    REAL_ARG,
    REAL_GAMMA,
    REAL_ZETA,
    REAL_OPERATION_COUNT
} RealOperation;

typedef struct Real Real;
struct Real {
    RealOperation operation;
    Real *a, *b;         /* its operands, or NULL */
    mpq_srcptr fraction; /* its value, once that is known to be rational; or NULL */
    const void *origin;  /* of a ball, for its maker to print */
    size_t id, size;     /* its place in the store; the nodes in it, as a tree, up to SIZE_MAX */
    bool is_real;        /* known to be */
    bool is_radical;     /* built from fractions and i by arithmetic and roots alone */
    bool is_beyond_calcium;
    slong precision;
    acb_t ball;
    ca_struct *exact; /* NULL until it is needed */
};

enum { REAL_PRECISION = 128 };

NEVER_NULL Real *real_of_fraction(Engine *engine, mpq_srcptr fraction);
NEVER_NULL Real *real_of_ball(Engine *engine, const acb_t ball, const void *origin);
/* A constant has no operands, and a function only `a`. Outside its domain, it is bad input. */
NEVER_NULL Real *real_apply(Engine *engine, RealOperation operation, Real *a, Real *b);
/* One operation on balls. With `is_analytic`, a ball that meets a branch cut gives no bound. */
void ball_apply(acb_t result, RealOperation operation, const acb_t a, const acb_t b,
                bool is_analytic, slong precision);

/* How often a root or a logarithm of a negative number has been taken in this engine. */
uint64_t real_departures(Engine *engine);

/* While it is set, no proof is sought that a new number is a fraction. That saves time where only
 * balls will be compared, and changes no answer. Gives the old setting. */
bool real_set_rough(Engine *engine, bool is_rough);

/* Whether balls of modest precision prove that they differ. */
bool real_are_apart(Engine *engine, Real *a, Real *b);
Decision real_equals(Engine *engine, Real *a, Real *b);
Decision real_is_real(Engine *engine, Real *x);
/* If so, x->fraction is set. */
Decision real_is_rational(Engine *engine, Real *x);
/* The first number ever given to this function that equals x. It fails if that is undecided. */
NEVER_NULL const Real *real_representative(Engine *engine, Real *x);
/* Of a - b, which must be real. False if it is undecided. */
bool real_compare(Engine *engine, Real *a, Real *b, int *sign);
/* Of a real number. False if it is undecided. */
bool real_floor(Engine *engine, Real *x, mpz_ptr floor);
/* Makes the ball good to that many bits, if it can be. */
void real_refine(Engine *engine, Real *x, slong precision);

/* (a + b√c)/d, in lowest terms and with no small square in c. False unless x is a radical of that
 * form. */
bool real_as_quadratic(Engine *engine, Real *x, mpz_t parts[4]);

#endif
