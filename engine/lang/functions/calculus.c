/* Functions of functions: identities, polynomials and calculus. */
#include "engine/lang/symbolic/calculus.h"
#include "engine/lang/function.h"
#include "engine/lang/numbers.h"
#include "engine/lang/symbolic/identity.h"
#include "engine/lang/symbolic/polynomial.h"

enum { MOST_TAYLOR_TERMS = 1000, FARTHEST_START = 1000 };

/* A function of one variable, as a plain tree. After a failure it is 0. */
typedef struct PlottedCurve {
    const Expr *lambda, *body;
    Unknown x;
} PlottedCurve;

static PlottedCurve curve_of(Engine *engine, Value function)
{
    const Expr *lambda = value_to_lambda(engine, function, 1);
    return lambda ? (PlottedCurve){lambda, tree_plain(engine, lambda->parts[0]),
                                   lambda->binder->variables}
                  : (PlottedCurve){.body = tree_integer(engine, 0)};
}

static Value function_like(Engine *engine, PlottedCurve curve, const Expr *body, const char *wanted)
{
    if (!body)
        engine_fail_unproved(engine, "no rule gives this %s", wanted);
    return engine_failed(engine)
               ? value_integer(0)
               : value_function(engine, expr_with_parts(&engine->scratch, curve.lambda, &body));
}

static Value call_apply(Engine *engine, const Call *call)
{
    return value_apply(engine, call->arguments[0], (Values){call->arguments + 1, call->count - 1});
}

static Value call_identity(Engine *engine, const Call *call)
{
    Value claim = call->arguments[0];
    if (claim.kind != VALUE_FUNCTION)
        return value_expected(engine, "a claim such as x -> x + x = 2 * x", claim);
    IdentityEffort effort = *(const IdentityEffort *)call->function->context;
    Decision answer = identity_decide(engine, claim.lambda, effort);
    if (answer == UNDECIDED)
        engine_fail_unproved(engine, effort == IDENTITY_BY_PROOF
                                         ? "neither a proof nor a counterexample was found"
                                         : "too few of the samples could be decided");
    return value_truth(answer == DECIDED_YES);
}

static Values coefficients_at(Engine *engine, const Call *call, size_t index)
{
    PlottedCurve curve = curve_of(engine, call->arguments[index]);
    Values coefficients = {0};
    if (!tree_as_polynomial(engine, curve.body, curve.x, &coefficients))
        value_expected(engine, "a polynomial with rational coefficients", call->arguments[index]);
    return coefficients;
}

static Value call_coefficients(Engine *engine, const Call *call)
{
    Values coefficients = coefficients_at(engine, call, 0);
    return value_list(engine, coefficients.items, coefficients.count);
}

static Value call_polynomial(Engine *engine, const Call *call)
{
    return polynomial_function(engine, value_to_list(engine, call->arguments[0]));
}

static Value call_polynomial_degree(Engine *engine, const Call *call)
{
    size_t count = coefficients_at(engine, call, 0).count;
    return count ? value_word(engine, count - 1) : value_infinity(-1);
}

static Value call_polynomial_gcd(Engine *engine, const Call *call)
{
    Values first = coefficients_at(engine, call, 0);
    return polynomial_function(engine,
                               polynomial_gcd(engine, first, coefficients_at(engine, call, 1)));
}

static Value call_polynomial_factors(Engine *engine, const Call *call)
{
    Values factors =
        value_to_list(engine, polynomial_factors(engine, coefficients_at(engine, call, 0)));
    Value *items;
    Value list = value_new_list(engine, factors.count, &items);
    for (size_t i = 0; items && i < factors.count; i++)
        items[i] = polynomial_function(engine, value_to_list(engine, factors.items[i]));
    return list;
}

static Value call_taylor(Engine *engine, const Call *call)
{
    PlottedCurve curve = curve_of(engine, call->arguments[0]);
    int64_t count = value_to_bounded(engine, call->arguments[1], 1, MOST_TAYLOR_TERMS);
    return tree_taylor(engine, curve.body, curve.x, (size_t)count);
}

static Value call_derivative(Engine *engine, const Call *call)
{
    PlottedCurve curve = curve_of(engine, call->arguments[0]);
    Value slope =
        function_like(engine, curve, tree_derivative(engine, curve.body, curve.x), "derivative");
    if (call->count == 1)
        return slope;
    Values point = {call->arguments + 1, 1};
    value_apply(engine, call->arguments[0], point);
    return value_apply(engine, slope, point);
}

static Value call_antiderivative(Engine *engine, const Call *call)
{
    PlottedCurve curve = curve_of(engine, call->arguments[0]);
    return function_like(engine, curve,
                         curve.x ? tree_antiderivative(engine, curve.body, curve.x) : NULL,
                         "antiderivative");
}

static Value point_at(Engine *engine, const Call *call, size_t index)
{
    Value point = call->arguments[index];
    bool is_real =
        value_is_rational(point) || (point.kind == VALUE_REAL && !value_is_complex(engine, point));
    return is_real || point.kind == VALUE_INFINITY
               ? point
               : value_expected(engine, "a real number or infinity", point);
}

static Value call_integral(Engine *engine, const Call *call)
{
    PlottedCurve curve = curve_of(engine, call->arguments[0]);
    Value from = point_at(engine, call, 1), to = point_at(engine, call, 2);
    if (!engine_spend(engine, curve.body->size))
        return value_integer(0);
    const Expr *origin = EXPR_BUILTIN(&engine->scratch, (Span){0}, "integral", curve.lambda,
                                      tree_of_value(engine, from), tree_of_value(engine, to));
    return tree_integral(engine, curve.body, curve.x, from, to,
                         expr_keep(&engine->lasting, origin));
}

static Value call_limit(Engine *engine, const Call *call)
{
    PlottedCurve curve = curve_of(engine, call->arguments[0]);
    int side = call->count > 2 ? (int)value_to_bounded(engine, call->arguments[2], -1, 1) : 0;
    return tree_limit(engine, curve.body, curve.x, point_at(engine, call, 1), side);
}

static Value call_series(Engine *engine, const Call *call)
{
    PlottedCurve curve = curve_of(engine, call->arguments[0]);
    int64_t first = value_to_bounded(engine, call->arguments[1], -FARTHEST_START, FARTHEST_START);
    value_apply(engine, call->arguments[0], (Values){call->arguments + 1, 1});
    return engine_failed(engine) ? value_integer(0)
                                 : tree_series(engine, curve.body, curve.x, first);
}

const Function calculus_functions[] = {
    {"apply", 1, ANY_NUMBER, "apply(f, x, ...)", "The value of a function such as `x -> x^2`.",
     "apply((x, y) -> x^2 + y, 3, 1) = 10", call_apply},
    {"identity", 1, 1, "identity(x -> claim)",
     "Whether an equation holds for all values at which both sides are defined. True is proved, "
     "false has a counterexample, and anything else is undecided.",
     "identity(x -> sin(2 * x) = 2 * sin(x) * cos(x))", call_identity,
     &(const IdentityEffort){IDENTITY_BY_PROOF}},
    {"sampled", 1, 1, "sampled(x -> claim)",
     "Whether a claim holds at some two dozen values. That is no proof, so the check is bounded.",
     "sampled(n -> sum(binomial(n, k) for k in 0..n) = 2^n)", call_identity,
     &(const IdentityEffort){IDENTITY_BY_SAMPLES}},
    {"polynomial", 1, 1, "polynomial(coefficients)",
     "The polynomial with these coefficients, from the constant up.",
     "polynomial([1, 2, 1]) = (x -> x + 1)^2", call_polynomial},
    {"coefficients", 1, 1, "coefficients(p)", "A polynomial's coefficients, from the constant up.",
     "coefficients(x -> (x + 1)^3) = [1, 3, 3, 1]", call_coefficients},
    {"polynomial_degree", 1, 1, "polynomial_degree(p)",
     "The degree, which is `-infinity` for zero.", "polynomial_degree(x -> (x + 1)^2 - x^2) = 1",
     call_polynomial_degree},
    {"polynomial_gcd", 2, 2, "polynomial_gcd(p, q)",
     "The greatest common divisor, with leading coefficient 1.",
     "polynomial_gcd(x -> x^2 - 1, x -> x^3 - 1) = (x -> x - 1)", call_polynomial_gcd},
    {"polynomial_factors", 1, 1, "polynomial_factors(p)",
     "The irreducible factors over the fractions, each with leading coefficient 1.",
     "count(polynomial_factors(x -> x^6 - 1)) = 4", call_polynomial_factors},
    {"taylor", 2, 2, "taylor(f, n)", "The first `n` coefficients of the power series at 0.",
     "taylor(x -> 1/(1 - x - x^2), 6) = [1, 1, 2, 3, 5, 8]", call_taylor},
    {"derivative", 1, 2, "derivative(f), derivative(f, a)", "The derivative, or its value at `a`.",
     "derivative(x -> x^3) = (x -> 3 * x^2)", call_derivative},
    {"antiderivative", 1, 1, "antiderivative(f)", "A function whose derivative is `f`.",
     "antiderivative(x -> cos(x)) = (x -> sin(x))", call_antiderivative},
    {"integral", 3, 3, "integral(f, a, b)",
     "The integral from `a` to `b`. With no antiderivative it is known to some twenty digits, so "
     "it "
     "can be compared but never proved equal.",
     "integral(x -> 1/x, 1, 2) = ln(2)", call_integral},
    {"limit", 2, 3, "limit(f, a), limit(f, a, side)",
     "The limit at `a`. The side is 1 for from above, and -1 for from below.",
     "limit(n -> (1 + 1/n)^n, infinity) = e", call_limit},
    {"series", 2, 2, "series(f, first)", "The sum of `f(k)` over the integers from `first` up.",
     "series(k -> 1/k^2, 1) = pi^2/6", call_series},
    {0},
};
