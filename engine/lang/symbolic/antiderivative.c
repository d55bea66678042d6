/* The methods of a first course: partial fractions, substitution and parts. They only propose; a
 * proposal stands if its derivative is proved to be the integrand. */
#include "engine/lang/symbolic/calculus.h"
#include "engine/lang/symbolic/normal.h"
#include "engine/lang/symbolic/polynomial.h"

enum { MOST_DEPTH = 10 };

typedef struct Integrator {
    Engine *engine;
    Unknown x;
    unsigned depth;
} Integrator;

static const Expr *integrate(Integrator *in, const Expr *tree);

static const Expr *log_of_size(Engine *engine, const Expr *u)
{
    return tree_call(engine, "ln", tree_call(engine, "abs", u));
}

/* Of u^c, with respect to u. */
static const Expr *of_power(Engine *engine, const Expr *u, Value c)
{
    const Expr *higher = tree_of_value(engine, value_add(engine, c, value_integer(1)));
    return tree_is_numeral(higher, "0")
               ? log_of_size(engine, u)
               : tree_divide(engine, tree_power(engine, u, higher), higher);
}

static const Expr *of_partial_fraction(Engine *engine, PartialFraction part, const Expr *x)
{
    const Expr *below = polynomial_tree(engine, part.below, x);
    if (part.below.count == 2)
        return tree_multiply(engine, tree_of_value(engine, part.above.items[0]),
                             of_power(engine, below, value_integer(-part.power)));
    if (part.below.count != 3 || part.power != 1)
        return NULL;
    /* (ax + b)/((x + h)² + d) */
    Value two = value_integer(2), a = part.above.count > 1 ? part.above.items[1] : value_integer(0);
    Value h = value_divide(engine, part.below.items[1], two);
    Value d = value_subtract(engine, part.below.items[0], value_multiply(engine, h, h));
    bool is_circular = value_order(engine, d, value_integer(0)) == VALUES_GREATER;
    const Expr *u = tree_add(engine, x, tree_of_value(engine, h));
    const Expr *root =
        tree_call(engine, "sqrt", tree_of_value(engine, is_circular ? d : value_negate(engine, d)));
    const Expr *angle =
        is_circular
            ? tree_call(engine, "arctan", tree_divide(engine, u, root))
            : tree_divide(engine,
                          tree_subtract(engine, log_of_size(engine, tree_subtract(engine, u, root)),
                                        log_of_size(engine, tree_add(engine, u, root))),
                          tree_integer(engine, 2));
    Value rest = value_subtract(engine, part.above.items[0], value_multiply(engine, a, h));
    return tree_add(
        engine,
        tree_multiply(engine, tree_of_value(engine, value_divide(engine, a, two)),
                      log_of_size(engine, below)),
        tree_multiply(engine, tree_of_value(engine, rest), tree_divide(engine, angle, root)));
}

static const Expr *by_partial_fractions(Integrator *in, const Expr *tree)
{
    Engine *engine = in->engine;
    PartialFractions parts;
    if (!tree_as_partial_fractions(engine, tree, in->x, &parts))
        return NULL;
    size_t count = parts.polynomial.count + 1;
    Value *raised = ARENA_ARRAY(&engine->scratch, Value, count);
    for (size_t k = 1; k < count; k++)
        raised[k] = value_divide(engine, parts.polynomial.items[k - 1], value_integer((int64_t)k));
    const Expr *x = tree_variable(engine, in->x);
    const Expr *sum = polynomial_tree(engine, (Values){raised, count}, x);
    for (size_t i = 0; sum && i < parts.fractions.count; i++) {
        const Expr *term = of_partial_fraction(engine, parts.fractions.items[i], x);
        sum = term ? tree_add(engine, sum, term) : NULL;
    }
    return sum;
}

/* Of sin u or cos u to a power, with respect to u. */
static const Expr *of_circular(Engine *engine, const Expr *call, int64_t power)
{
    bool is_sine = tree_is(call, "sin");
    const Expr *other = tree_call(engine, is_sine ? "cos" : "sin", call->parts[0]);
    other = is_sine ? tree_negate(engine, other) : other;
    if (power == -2)
        return tree_divide(engine, other, call);
    if (power < 2)
        return power == 1 ? other : power == 0 ? call->parts[0] : NULL;
    /* The reduction formula. */
    const Expr *lower = tree_integer(engine, power - 1);
    return tree_divide(engine,
                       tree_add(engine,
                                tree_multiply(engine, tree_power(engine, call, lower), other),
                                tree_multiply(engine, lower, of_circular(engine, call, power - 2))),
                       tree_integer(engine, power));
}

/* The factor as g(u), for some u inside it: sets *u, and gives the antiderivative of g at u. */
static const Expr *of_outer_function(Integrator *in, Factor factor, const Expr **u)
{
    Engine *engine = in->engine;
    const Expr *base = factor.base, *times = tree_integer(engine, factor.power);
    Value c, power = value_integer(factor.power);
    *u = base->count ? base->parts[0] : base;
    if (tree_is(base, "exp"))
        return tree_divide(engine, tree_power(engine, base, times), times);
    if (tree_is(base, "sin") || tree_is(base, "cos"))
        return factor.power <= 2L * MOST_DEPTH ? of_circular(engine, base, factor.power) : NULL;
    if (tree_is(base, "sqrt"))
        return of_power(engine, *u, value_divide(engine, power, value_integer(2)));
    if (tree_is(base, "abs") && factor.power == 1)
        return tree_divide(engine, tree_multiply(engine, *u, base), tree_integer(engine, 2));
    if (base->kind != EXPR_POWER)
        return NULL;
    if (tree_try(engine, base->parts[1], &c))
        return of_power(engine, *u, value_multiply(engine, c, power));
    *u = base->parts[1];
    return tree_divide(engine, tree_power(engine, base, times),
                       tree_multiply(engine, times, tree_call(engine, "ln", base->parts[0])));
}

/* The constant rest/u', if it is one; or NULL. */
static const Expr *constant_ratio(Integrator *in, const Expr *rest, const Expr *u)
{
    static const int64_t tenths[] = {10, 3, 27, -7};
    Engine *engine = in->engine;
    const Expr *slope = tree_derivative(engine, u, in->x);
    for (size_t i = 0; slope && i < COUNT_OF(tenths); i++) {
        const Expr *point =
            tree_divide(engine, tree_integer(engine, tenths[i]), tree_integer(engine, 10));
        Value value;
        if (!tree_try(engine, tree_put(engine, tree_divide(engine, rest, slope), in->x, point),
                      &value))
            continue;
        const Expr *ratio = tree_of_value(engine, value);
        const Expr *error = tree_subtract(engine, rest, tree_multiply(engine, ratio, slope));
        return tree_is_proved_zero(engine, tree_plain(engine, error), (Unknowns){0})
                   ? tree_plain(engine, ratio)
                   : NULL;
    }
    return NULL;
}

static const Expr *without(Engine *engine, Factors factors, size_t index)
{
    int64_t power = factors.items[index].power;
    factors.items[index].power = 0;
    const Expr *rest = tree_of_factors(engine, factors);
    factors.items[index].power = power;
    return rest;
}

static const Expr *by_substitution(Integrator *in, Factors factors)
{
    Engine *engine = in->engine;
    for (size_t i = 0; i < factors.count; i++) {
        Factor factor = factors.items[i];
        const Expr *rest = without(engine, factors, i), *u;
        const Expr *outer = of_outer_function(in, factor, &u);
        const Expr *ratio = outer ? constant_ratio(in, rest, u) : NULL;
        if (ratio)
            return tree_multiply(engine, ratio, outer);
        ratio = constant_ratio(in, rest, factor.base);
        if (ratio)
            return tree_multiply(engine, ratio,
                                 of_power(engine, factor.base, value_integer(factor.power)));
    }
    return NULL;
}

/* Of √(a − bx²) or its reciprocal. */
static const Expr *by_circle(Integrator *in, Factor factor)
{
    Engine *engine = in->engine;
    Values c;
    if (!tree_is(factor.base, "sqrt") || llabs(factor.power) != 1 ||
        !tree_as_polynomial(engine, factor.base->parts[0], in->x, &c) || c.count != 3)
        return NULL;
    const Expr *x = tree_variable(engine, in->x), *a = tree_of_value(engine, c.items[0]);
    const Expr *root =
        tree_call(engine, "sqrt", tree_of_value(engine, value_negate(engine, c.items[2])));
    const Expr *sine =
        tree_divide(engine, tree_multiply(engine, root, x), tree_call(engine, "sqrt", a));
    const Expr *arc = tree_divide(engine, tree_call(engine, "arcsin", sine), root);
    if (factor.power < 0)
        return arc;
    return tree_divide(
        engine,
        tree_add(engine, tree_multiply(engine, x, factor.base), tree_multiply(engine, a, arc)),
        tree_integer(engine, 2));
}

/* A logarithm or an inverse function is differentiated; failing that, a polynomial is. */
static const Expr *by_parts(Integrator *in, Factors factors)
{
    Engine *engine = in->engine;
    size_t chosen = factors.count;
    for (size_t i = 0; i < factors.count; i++) {
        const Expr *base = factors.items[i].base;
        bool is_inverse = base->is_builtin && text_is_listed(base->text, "ln arctan arcsin arccos");
        if (factors.items[i].power > 0 &&
            (is_inverse || (chosen == factors.count && factors.count > 1 &&
                            tree_as_polynomial(engine, base, in->x, &(Values){0}))))
            chosen = i;
    }
    if (chosen == factors.count)
        return NULL;
    const Expr *u = tree_of_factors(engine, (Factors){factors.items + chosen, 1});
    const Expr *du = tree_derivative(engine, u, in->x),
               *v = integrate(in, without(engine, factors, chosen));
    const Expr *rest = du && v ? integrate(in, tree_multiply(engine, du, v)) : NULL;
    return rest ? tree_subtract(engine, tree_multiply(engine, u, v), rest) : NULL;
}

static const Expr *by_terms(Integrator *in, const Expr *tree)
{
    Exprs terms = tree_terms(in->engine, tree);
    const Expr *sum = terms.count > 1 ? tree_integer(in->engine, 0) : NULL;
    for (size_t i = 0; sum && i < terms.count; i++) {
        const Expr *term = integrate(in, terms.items[i]);
        sum = term ? tree_add(in->engine, sum, term) : NULL;
    }
    return sum;
}

static const Expr *integrate(Integrator *in, const Expr *tree)
{
    Engine *engine = in->engine;
    if (in->depth == MOST_DEPTH || engine_failed(engine))
        return NULL;
    Factors all = tree_factors(engine, tree), constants = {0}, factors = {0};
    for (size_t i = 0; i < all.count; i++) {
        Factors *side = tree_has(engine, all.items[i].base, in->x) ? &factors : &constants;
        VECTOR_PUSH_IN(&engine->scratch, side, all.items[i]);
    }
    in->depth++;
    const Expr *varying = tree_of_factors(engine, factors),
               *found = by_partial_fractions(in, varying);
    found = found ? found : by_substitution(in, factors);
    found = found || factors.count != 1 ? found : by_circle(in, factors.items[0]);
    found = found ? found : by_terms(in, varying);
    found = found ? found : by_parts(in, factors);
    in->depth--;
    return found ? tree_multiply(engine, tree_of_factors(engine, constants), found) : NULL;
}

const Expr *tree_antiderivative(Engine *engine, const Expr *tree, Unknown x)
{
    const Expr *proposal = integrate(&(Integrator){engine, x}, tree);
    const Expr *slope = proposal ? tree_derivative(engine, proposal, x) : NULL;
    return slope && tree_is_proved_zero(engine, tree_subtract(engine, slope, tree), (Unknowns){0})
               ? proposal
               : NULL;
}
