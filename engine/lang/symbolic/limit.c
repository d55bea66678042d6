/* Limits. A series gives most. The rest go by growth: an exponential beats any power, and a power
 * beats any logarithm and anything bounded. */
#include "engine/lang/numbers.h"
#include "engine/lang/symbolic/calculus.h"

enum { FEW_TERMS = 6, MOST_TERMS = 24, MOST_DEPTH = 8 };

typedef struct Seeker {
    Engine *engine;
    Approach approach;
    unsigned depth;
} Seeker;

static bool seek(Seeker *s, const Expr *tree, Value *limit);

/* 0 for a number that is not real. */
static int sign_of(Engine *engine, Value x)
{
    return value_is_complex(engine, x) ? 0 : value_total_order(engine, x, value_integer(0));
}

/* With enough terms to show the first, or that it tends to 0. */
static bool leading(Seeker *s, const Expr *tree, Expansion *series)
{
    for (s->approach.terms = FEW_TERMS; s->approach.terms <= MOST_TERMS; s->approach.terms *= 2)
        if (tree_expansion(s->engine, tree, &s->approach, series) &&
            (series->count || series->order > 0))
            return true;
    return false;
}

static bool limit_of_series(Engine *engine, Expansion series, Value *limit)
{
    int sign = series.order < 0 ? sign_of(engine, series.coefficients[0]) : 1;
    *limit = series.order > 0   ? value_integer(0)
             : series.order < 0 ? value_infinity(sign)
                                : series.coefficients[0];
    return sign != 0;
}

/* How a product behaves: as scale · t^order · exp(exponent), times logarithms and bounded things.
 */
typedef struct Growth {
    Value scale;
    int64_t order, logarithms;
    const Expr *exponent;
    bool oscillates;
} Growth;

static bool add_exponential(Seeker *s, Growth *growth, Factor factor)
{
    Engine *engine = s->engine;
    const Expr *base = factor.base, *exponent = base->parts[base->count - 1];
    Value constant;
    if (base->kind == EXPR_POWER) {
        bool is_negative =
            tree_try(engine, base->parts[0], &constant) && sign_of(engine, constant) < 0;
        growth->oscillates |= is_negative;
        exponent = tree_multiply(
            engine, exponent,
            tree_call(engine, "ln",
                      is_negative ? tree_negate(engine, base->parts[0]) : base->parts[0]));
    }
    growth->exponent =
        tree_add(engine, growth->exponent,
                 tree_multiply(engine, tree_integer(engine, factor.power), exponent));
    return !tree_mentions(engine, exponent, "i");
}

static bool add_factor(Seeker *s, Growth *growth, Factor factor)
{
    Engine *engine = s->engine;
    const Expr *base = factor.base;
    Expansion series;
    Value scale;
    if (leading(s, base, &series) && series.count) {
        growth->order += series.order * factor.power;
        scale = series.coefficients[0];
    } else if (tree_is(base, "exp") ||
               (base->kind == EXPR_POWER && tree_has(engine, base->parts[1], s->approach.x))) {
        return add_exponential(s, growth, factor);
    } else if (tree_is(base, "sin") || tree_is(base, "cos")) {
        growth->oscillates = true;
        return factor.power > 0 && !tree_mentions(engine, base, "i");
    } else if (tree_is(base, "ln") && leading(s, base->parts[0], &series) && series.count &&
               series.order && sign_of(engine, series.coefficients[0]) > 0) {
        growth->logarithms += factor.power;
        scale = value_integer(-series.order);
    } else if (!seek(s, base, &scale) || scale.kind == VALUE_INFINITY ||
               value_equals(engine, scale, value_integer(0))) {
        return false;
    }
    growth->scale = value_multiply(engine, growth->scale,
                                   value_power(engine, scale, value_integer(factor.power)));
    return true;
}

static bool limit_of_product(Seeker *s, const Expr *tree, Value *limit)
{
    Engine *engine = s->engine;
    Factors factors = tree_factors(engine, tree);
    Growth growth = {value_integer(1), .exponent = tree_integer(engine, 0)};
    for (size_t i = 0; i < factors.count; i++)
        if (!add_factor(s, &growth, factors.items[i]))
            return false;
    Expansion series;
    Value exponent;
    bool is_fast = leading(s, growth.exponent, &series);
    if (is_fast ? !limit_of_series(engine, series, &exponent)
                : !seek(s, growth.exponent, &exponent))
        return false;
    int64_t rise = growth.order ? -growth.order : growth.logarithms;
    if (exponent.kind == VALUE_INFINITY && !is_fast && rise * exponent.integer < 0)
        return false;
    rise = exponent.kind == VALUE_INFINITY ? exponent.integer : rise;
    int sign = sign_of(engine, growth.scale);
    *limit = rise < 0   ? value_integer(0)
             : rise > 0 ? value_infinity(sign)
                        : value_multiply(engine, growth.scale,
                                         value_apply_real(engine, REAL_EXP, exponent));
    return rise < 0 || (!growth.oscillates && (sign || !rise));
}

static bool limit_of_sum(Seeker *s, Exprs terms, Value *limit)
{
    *limit = value_integer(0);
    for (size_t i = 0; i < terms.count; i++) {
        Value term;
        if (!seek(s, terms.items[i], &term))
            return false;
        if (term.kind == VALUE_INFINITY && limit->kind == VALUE_INFINITY &&
            term.integer != limit->integer)
            return false;
        if (limit->kind != VALUE_INFINITY)
            *limit = term.kind == VALUE_INFINITY ? term : value_add(s->engine, *limit, term);
    }
    return terms.count > 1;
}

/* A function that is continuous at its argument's limit, or that rises for ever with it. */
static bool limit_of_call(Seeker *s, const Expr *call, Value *limit)
{
    Engine *engine = s->engine;
    Value inner;
    if (!call->is_builtin || !text_is_listed(call->text, "sqrt ln abs arctan sin cos") ||
        !seek(s, call->parts[0], &inner))
        return false;
    if (inner.kind != VALUE_INFINITY)
        return (sign_of(engine, inner) > 0 || !(tree_is(call, "ln") || tree_is(call, "sqrt"))) &&
               tree_try(engine,
                        expr_with_parts(&engine->scratch, call,
                                        (const Expr *[]){tree_of_value(engine, inner)}),
                        limit);
    if (tree_is(call, "arctan"))
        *limit = value_divide(engine, value_pi(engine), value_integer(2 * inner.integer));
    else
        *limit = value_infinity(1);
    return tree_is(call, "arctan") || tree_is(call, "abs") ||
           (inner.integer > 0 && !tree_is(call, "sin") && !tree_is(call, "cos"));
}

static bool seek(Seeker *s, const Expr *tree, Value *limit)
{
    Expansion series;
    if (leading(s, tree, &series))
        return limit_of_series(s->engine, series, limit);
    if (s->depth == MOST_DEPTH || engine_failed(s->engine))
        return false;
    s->depth++;
    bool is_sum = tree->kind == EXPR_ADD || tree->kind == EXPR_SUBTRACT;
    bool is_found = tree->kind == EXPR_CALL && limit_of_call(s, tree, limit);
    is_found = is_found || (!is_sum && limit_of_product(s, tree, limit));
    Exprs terms = is_found ? (Exprs){0} : tree_terms(s->engine, tree);
    is_found = is_found || (terms.count > 1 && limit_of_sum(s, terms, limit));
    s->depth--;
    return is_found;
}

Value tree_limit(Engine *engine, const Expr *tree, Unknown x, Value point, int side)
{
    side = point.kind == VALUE_INFINITY ? (int)-point.integer : side;
    Value limits[2];
    size_t count = 0;
    for (int from = -1; from <= 1; from += 2) {
        Seeker seeker = {engine, {x, point, from}};
        if (side == -from)
            continue;
        if (seek(&seeker, tree, &limits[count]))
            count++;
        else if (!seeker.approach.leaves_reals)
            engine_fail_unproved(engine, "no rule gives this limit");
    }
    if (!count)
        engine_fail_unproved(engine, "no rule gives this limit");
    if (count == 2 && !value_equals(engine, limits[0], limits[1]))
        engine_fail(engine, STATUS_BAD_INPUT,
                    "there is no limit: it is %s from below and %s from above",
                    value_brief(engine, limits[0], 60), value_brief(engine, limits[1], 60));
    return engine_failed(engine) ? value_integer(0) : limits[0];
}
