/* Laurent series with exact coefficients. From one side, x - a is taken as ±t², so that square
 * roots have series too. */
#include "engine/lang/function.h"
#include "engine/lang/numbers.h"
#include "engine/lang/symbolic/calculus.h"

enum { SPARE_TERMS = 8 };

typedef struct SeriesExpander {
    Engine *engine;
    Approach *approach;
    bool has_failed;
} SeriesExpander;

static Expansion expand(SeriesExpander *e, const Expr *tree);

static Expansion fail(SeriesExpander *e)
{
    e->has_failed = true;
    return (Expansion){0};
}

static bool has_failed(const SeriesExpander *e)
{
    return e->has_failed || engine_failed(e->engine);
}

static int64_t end_of(Expansion a)
{
    return a.order + (int64_t)a.count;
}

static Value coefficient(Expansion a, int64_t power)
{
    return power >= a.order && power < end_of(a) ? a.coefficients[power - a.order]
                                                 : value_integer(0);
}

/* Zeros from `order` up to `end`, or as far as the approach keeps terms. */
static Expansion blank(SeriesExpander *e, int64_t order, int64_t end)
{
    size_t count = end > order ? (size_t)(end - order) : 0;
    count = count < e->approach->terms ? count : e->approach->terms;
    engine_spend(e->engine, 4 * count * count);
    engine_has_room(e->engine, 0);
    return (Expansion){end > order ? order : end, count,
                       ARENA_ARRAY(&e->engine->scratch, Value, count)};
}

static Expansion trimmed(SeriesExpander *e, Expansion a)
{
    for (; a.count && value_equals(e->engine, a.coefficients[0], value_integer(0)); a.order++) {
        a.coefficients++;
        a.count--;
    }
    return a;
}

static Expansion monomial(SeriesExpander *e, Value c, int64_t power)
{
    Expansion a = blank(e, power, INT32_MAX);
    a.coefficients[0] = c;
    return trimmed(e, a);
}

static Expansion add(SeriesExpander *e, Expansion a, Expansion b)
{
    Expansion sum = blank(e, a.order < b.order ? a.order : b.order,
                          end_of(a) < end_of(b) ? end_of(a) : end_of(b));
    for (int64_t k = sum.order; k < end_of(sum); k++)
        sum.coefficients[k - sum.order] =
            value_add(e->engine, coefficient(a, k), coefficient(b, k));
    return trimmed(e, sum);
}

static Expansion multiply(SeriesExpander *e, Expansion a, Expansion b)
{
    int64_t order = a.order + b.order;
    Expansion product = blank(e, order, order + (int64_t)(a.count < b.count ? a.count : b.count));
    for (size_t k = 0; k < product.count && k < a.count && k < b.count && !has_failed(e); k++)
        for (size_t i = 0; i <= k; i++)
            product.coefficients[k] =
                value_add(e->engine, product.coefficients[k],
                          value_multiply(e->engine, a.coefficients[i], b.coefficients[k - i]));
    return llabs(order) > INT16_MAX ? fail(e) : product;
}

static Expansion scaled(SeriesExpander *e, Value c, Expansion a)
{
    return multiply(e, monomial(e, c, 0), a);
}

static bool is_positive(SeriesExpander *e, Value x)
{
    return !value_is_complex(e->engine, x) &&
           value_order(e->engine, x, value_integer(0)) == VALUES_GREATER;
}

/* J. C. P. Miller's recurrence: k a₀ p_k = Σ (ci − (k − i)) a_i p_(k−i). */
static Expansion power(SeriesExpander *e, Expansion a, Value c)
{
    Engine *engine = e->engine;
    Value order = value_multiply(engine, c, value_integer(a.order));
    if (!a.count && c.kind == VALUE_INTEGER && c.integer > 0 && order.kind == VALUE_INTEGER)
        return (Expansion){order.integer};
    e->approach->leaves_reals |=
        a.count && !value_is_integer(c) && !is_positive(e, a.coefficients[0]);
    if (!a.count || order.kind != VALUE_INTEGER || llabs(order.integer) > INT16_MAX ||
        (!value_is_integer(c) && (e->approach->leaves_reals || (a.order && !e->approach->side))))
        return fail(e);
    Expansion p = blank(e, order.integer, order.integer + (int64_t)a.count);
    p.coefficients[0] = value_power(engine, a.coefficients[0], c);
    for (int64_t k = 1; k < (int64_t)p.count && !has_failed(e); k++) {
        Value sum = value_integer(0);
        for (int64_t i = 1; i <= k; i++) {
            Value weight = value_subtract(engine, value_multiply(engine, c, value_integer(i)),
                                          value_integer(k - i));
            Value term = value_multiply(engine, a.coefficients[i], p.coefficients[k - i]);
            sum = value_add(engine, sum, value_multiply(engine, weight, term));
        }
        p.coefficients[k] =
            value_divide(engine, sum, value_multiply(engine, value_integer(k), a.coefficients[0]));
    }
    return p;
}

static Expansion slope(SeriesExpander *e, Expansion a)
{
    Expansion d = blank(e, a.order - 1, end_of(a) - 1);
    for (size_t k = 0; k < d.count; k++)
        d.coefficients[k] =
            value_multiply(e->engine, value_integer(a.order + (int64_t)k), a.coefficients[k]);
    return trimmed(e, d);
}

/* The series with that constant term and that derivative, which has no pole. */
static Expansion accumulated(SeriesExpander *e, Value start, Expansion rate)
{
    if (rate.order < 0)
        return fail(e);
    Expansion sum = blank(e, 0, end_of(rate) + 1);
    sum.coefficients[0] = start;
    for (int64_t k = 1; k < (int64_t)sum.count; k++)
        sum.coefficients[k] = value_divide(e->engine, coefficient(rate, k - 1), value_integer(k));
    return trimmed(e, sum);
}

static bool has_constant_term(Expansion u)
{
    return u.order >= 0 && end_of(u) > 0;
}

/* exp, sin or cos of u = c + h, by Taylor's formula at c. Their derivatives go round in fours. */
static Expansion entire(SeriesExpander *e, RealOperation function, Expansion u)
{
    Engine *engine = e->engine;
    if (!has_constant_term(u))
        return fail(e);
    Value c = coefficient(u, 0), at = value_apply_real(engine, function, c);
    Value turned = function == REAL_EXP ? at
                   : function == REAL_SIN
                       ? value_apply_real(engine, REAL_COS, c)
                       : value_negate(engine, value_apply_real(engine, REAL_SIN, c));
    Expansion h = add(e, u, monomial(e, value_negate(engine, c), 0));
    Expansion sum = monomial(e, at, 0), term = monomial(e, value_integer(1), 0);
    for (int64_t k = 1; term.order < end_of(sum) && !has_failed(e); k++) {
        term = scaled(e, value_divide(engine, value_integer(1), value_integer(k)),
                      multiply(e, term, h));
        Value derivative = k % 2 ? turned : at;
        bool is_negated = function != REAL_EXP && k % 4 >= 2;
        sum = add(e, sum,
                  scaled(e, is_negated ? value_negate(engine, derivative) : derivative, term));
    }
    return sum;
}

static Expansion logarithm(SeriesExpander *e, Expansion u)
{
    e->approach->leaves_reals |= u.count && !is_positive(e, u.coefficients[0]);
    if (u.order || !u.count || e->approach->leaves_reals)
        return fail(e);
    return accumulated(e, value_apply_real(e->engine, REAL_LN, u.coefficients[0]),
                       multiply(e, slope(e, u), power(e, u, value_integer(-1))));
}

static Expansion inverse_circular(SeriesExpander *e, const Expr *call, Expansion u)
{
    Engine *engine = e->engine;
    bool is_tangent = tree_is(call, "arctan");
    Value one = value_integer(1), half = value_divide(engine, one, value_integer(2)), start;
    Expansion square = scaled(e, value_integer(is_tangent ? 1 : -1), multiply(e, u, u));
    Expansion rate = power(e, add(e, monomial(e, one, 0), square),
                           value_negate(engine, is_tangent ? one : half));
    if (has_failed(e) || (!has_constant_term(u) && !(is_tangent && u.count && e->approach->side)))
        return fail(e);
    if (u.order < 0)
        start =
            value_multiply(engine, value_pi(engine),
                           is_positive(e, u.coefficients[0]) ? half : value_negate(engine, half));
    else
        start = value_apply_real(engine,
                                 is_tangent                ? REAL_ARCTAN
                                 : tree_is(call, "arcsin") ? REAL_ARCSIN
                                                           : REAL_ARCCOS,
                                 coefficient(u, 0));
    rate =
        scaled(e, value_integer(tree_is(call, "arccos") ? -1 : 1), multiply(e, rate, slope(e, u)));
    return accumulated(e, start, rate);
}

static Expansion expand_call(SeriesExpander *e, const Expr *call)
{
    Engine *engine = e->engine;
    Expansion u = call->count == 1 ? expand(e, call->parts[0]) : fail(e);
    if (has_failed(e))
        return u;
    if (tree_is(call, "exp") || tree_is(call, "sin") || tree_is(call, "cos"))
        return entire(e,
                      tree_is(call, "exp")   ? REAL_EXP
                      : tree_is(call, "sin") ? REAL_SIN
                                             : REAL_COS,
                      u);
    if (tree_is(call, "ln"))
        return logarithm(e, u);
    if (tree_is(call, "sqrt"))
        return power(e, u, value_divide(engine, value_integer(1), value_integer(2)));
    if (tree_is(call, "arctan") || tree_is(call, "arcsin") || tree_is(call, "arccos"))
        return inverse_circular(e, call, u);
    if (tree_is(call, "abs") && u.count && (e->approach->side || !u.order) &&
        !tree_mentions(engine, call, "i"))
        return scaled(e, value_integer(is_positive(e, u.coefficients[0]) ? 1 : -1), u);
    return fail(e);
}

static Expansion expand_variable(SeriesExpander *e)
{
    Value point = e->approach->point;
    int side = e->approach->side;
    if (point.kind == VALUE_INFINITY)
        return monomial(e, value_integer(point.integer), -2);
    Expansion step = monomial(e, value_integer(side ? side : 1), side ? 2 : 1);
    return value_is_zero(point) ? step : add(e, monomial(e, point, 0), step);
}

static Expansion expand(SeriesExpander *e, const Expr *tree)
{
    Value c;
    if (has_failed(e))
        return fail(e);
    if (!tree_has(e->engine, tree, e->approach->x))
        return tree_try(e->engine, tree, &c) && (value_is_rational(c) || c.kind == VALUE_REAL)
                   ? monomial(e, c, 0)
                   : fail(e);
    if (tree->kind == EXPR_BOUND)
        return expand_variable(e);
    if (tree->kind == EXPR_CALL)
        return expand_call(e, tree);
    Expansion a = expand(e, tree->parts[0]);
    switch (tree->kind) {
    case EXPR_NEGATE:
        return scaled(e, value_integer(-1), a);
    case EXPR_ADD:
        return add(e, a, expand(e, tree->parts[1]));
    case EXPR_SUBTRACT:
        return add(e, a, scaled(e, value_integer(-1), expand(e, tree->parts[1])));
    case EXPR_MULTIPLY:
        return multiply(e, a, expand(e, tree->parts[1]));
    case EXPR_DIVIDE:
        return multiply(e, a, power(e, expand(e, tree->parts[1]), value_integer(-1)));
    case EXPR_POWER:
        if (tree_try(e->engine, tree->parts[1], &c))
            return power(e, a, c);
        a = logarithm(e, a);
        return entire(e, REAL_EXP, multiply(e, a, expand(e, tree->parts[1])));
    default:
        return fail(e);
    }
}

bool tree_expansion(Engine *engine, const Expr *tree, Approach *approach, Expansion *expansion)
{
    SeriesExpander e = {engine, approach};
    *expansion = expand(&e, tree);
    return !has_failed(&e);
}

Value tree_taylor(Engine *engine, const Expr *tree, Unknown x, size_t count)
{
    Approach approach = {x, .terms = count + SPARE_TERMS};
    Expansion series;
    if (!tree_expansion(engine, tree, &approach, &series) || end_of(series) < (int64_t)count)
        engine_fail_unproved(engine, "no power series was found at 0");
    else if (series.order < 0)
        engine_fail(engine, STATUS_BAD_INPUT, "the function has a pole at 0");
    Value *items;
    Value list = value_new_list(engine, count, &items);
    for (size_t k = 0; items && k < count; k++)
        items[k] = coefficient(series, (int64_t)k);
    return list;
}
