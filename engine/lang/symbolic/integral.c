/* Definite integrals. The fundamental theorem needs an antiderivative that is continuous between
 * the bounds, so that is proved first. */
#include "engine/lang/function.h"
#include "engine/lang/numbers.h"
#include "engine/lang/symbolic/calculus.h"
#include "engine/lang/symbolic/polynomial.h"

enum {
    BALL_BITS = 80,
    MOST_EVALUATIONS = 4000,
    NODE_STEPS = 200,
    HALVINGS = 7,
    EXACT_STEPS = 30000000
};

/* A tree that takes balls. With neither operands nor a constant, it is the variable. */
typedef struct BallTree {
    RealOperation operation;
    const struct BallTree *a, *b;
    const Real *constant;
} BallTree;

typedef struct Interval {
    Engine *engine;
    Unknown x;
    Value low, high;
} Interval;

static const BallTree *ball_tree(const Interval *on, const Expr *tree)
{
    static const char *const names[REAL_OPERATION_COUNT] = {
        [REAL_SQRT] = "sqrt",     [REAL_EXP] = "exp",       [REAL_LN] = "ln",
        [REAL_SIN] = "sin",       [REAL_COS] = "cos",       [REAL_ARCSIN] = "arcsin",
        [REAL_ARCCOS] = "arccos", [REAL_ARCTAN] = "arctan", [REAL_ABS] = "abs"};
    Engine *engine = on->engine;
    BallTree *node = ARENA_NEW(&engine->scratch, BallTree);
    Value value;
    if (!tree_has(engine, tree, on->x)) {
        if (!tree_try(engine, tree, &value) ||
            !(value_is_rational(value) || value.kind == VALUE_REAL))
            return NULL;
        node->constant = value_to_real(engine, value);
    }
    if (node->constant || tree->kind == EXPR_BOUND)
        return node;
    if (tree->kind == EXPR_NEGATE)
        tree = expr_binary(&engine->scratch, (Span){0}, EXPR_SUBTRACT, tree_integer(engine, 0),
                           tree->parts[0]);
    if (tree->kind >= EXPR_ADD && tree->kind <= EXPR_DIVIDE)
        node->operation = (RealOperation)(REAL_ADD + tree->kind - EXPR_ADD);
    else if (tree->kind == EXPR_POWER)
        node->operation = REAL_POWER;
    for (RealOperation known = REAL_SQRT; known < REAL_OPERATION_COUNT; known++)
        node->operation = names[known] && tree_is(tree, names[known]) ? known : node->operation;
    if (!node->operation)
        return NULL;
    node->a = ball_tree(on, tree->parts[0]);
    node->b = tree->count > 1 ? ball_tree(on, tree->parts[1]) : NULL;
    return node->a && (node->b || tree->count == 1) ? node : NULL;
}

/* As acb_calc_integrate calls it: an order above 0 asks that the function be analytic there. */
static int ball_at(acb_ptr result, const acb_t x, void *tree, slong order, slong precision)
{
    const BallTree *node = tree;
    if (!node->a) {
        acb_set(result, node->constant ? node->constant->ball : x);
        return 0;
    }
    acb_t a, b;
    acb_init(a);
    acb_init(b);
    ball_at(a, x, (void *)node->a, order, precision);
    if (node->b)
        ball_at(b, x, (void *)node->b, order, precision);
    ball_apply(result, node->operation, a, b, order > 0, precision);
    acb_clear(a);
    acb_clear(b);
    return 0;
}

static bool is_bounded(const Interval *on)
{
    return on->low.kind != VALUE_INFINITY && on->high.kind != VALUE_INFINITY;
}

static bool balls_avoid_zero(const Interval *on, const Expr *u)
{
    Engine *engine = on->engine;
    const BallTree *tree = is_bounded(on) ? ball_tree(on, u) : NULL;
    if (!tree || !engine_spend(engine, (uint64_t)NODE_STEPS * u->size << HALVINGS))
        return false;
    const Real *low = value_to_real(engine, on->low), *high = value_to_real(engine, on->high);
    acb_t step, start, end, value;
    acb_ptr all[] = {step, start, end, value};
    for (size_t i = 0; i < COUNT_OF(all); i++)
        acb_init(all[i]);
    acb_sub(step, high->ball, low->ball, BALL_BITS);
    acb_mul_2exp_si(step, step, -HALVINGS);
    acb_set(end, low->ball);
    bool avoids = true;
    for (size_t piece = 0; avoids && piece < 1U << HALVINGS; piece++) {
        acb_set(start, end);
        acb_add(end, end, step, BALL_BITS);
        acb_union(start, start, end, BALL_BITS);
        ball_at(value, start, (void *)tree, 0, BALL_BITS);
        avoids = acb_is_finite(value) && !acb_contains_zero(value);
    }
    for (size_t i = 0; i < COUNT_OF(all); i++)
        acb_clear(all[i]);
    return avoids;
}

/* Of a tree that is continuous there. The bounds themselves are left out. */
static bool avoids_zero(const Interval *on, const Expr *u)
{
    Engine *engine = on->engine;
    Factors factors = tree_factors(engine, u);
    bool avoids = !engine_failed(engine);
    for (size_t i = 0; avoids && i < factors.count; i++) {
        const Expr *base = factors.items[i].base;
        Values coefficients;
        Value value;
        if (tree_try(engine, base, &value))
            avoids = !value_equals(engine, value, value_integer(0));
        else if (tree_is(base, "abs") || tree_is(base, "sqrt") || base->kind == EXPR_POWER)
            avoids = avoids_zero(on, base->parts[0]);
        else if (tree_is(base, "ln"))
            avoids =
                avoids_zero(on, tree_subtract(engine, base->parts[0], tree_integer(engine, 1)));
        else if (tree_as_polynomial(engine, base, on->x, &coefficients))
            avoids = !polynomial_may_vanish(engine, coefficients, on->low, on->high);
        else
            avoids = tree_is(base, "exp") || balls_avoid_zero(on, base);
    }
    return avoids;
}

static Value inner_point(const Interval *on)
{
    Engine *engine = on->engine;
    if (is_bounded(on))
        return value_divide(engine, value_add(engine, on->low, on->high), value_integer(2));
    if (on->low.kind != VALUE_INFINITY)
        return value_add(engine, on->low, value_integer(1));
    return on->high.kind == VALUE_INFINITY ? value_integer(0)
                                           : value_subtract(engine, on->high, value_integer(1));
}

static bool is_positive(const Interval *on, const Expr *u)
{
    Engine *engine = on->engine;
    Value value;
    return !tree_mentions(engine, u, "i") && avoids_zero(on, u) &&
           tree_try(engine, tree_put(engine, u, on->x, tree_of_value(engine, inner_point(on))),
                    &value) &&
           !value_is_complex(engine, value) &&
           value_order(engine, value, value_integer(0)) == VALUES_GREATER;
}

static bool is_continuous(const Interval *on, const Expr *tree)
{
    Engine *engine = on->engine;
    int64_t power;
    if (!tree_has(engine, tree, on->x) || tree->kind == EXPR_BOUND)
        return true;
    for (size_t i = 0; i < tree->count; i++)
        if (!is_continuous(on, tree->parts[i]))
            return false;
    const Expr *u = tree->parts[0];
    if (tree->kind == EXPR_DIVIDE)
        return avoids_zero(on, tree->parts[1]);
    if (tree->kind == EXPR_POWER && tree_is_small(engine, tree->parts[1], INT32_MAX, &power))
        return power >= 0 || avoids_zero(on, u);
    if (tree->kind == EXPR_POWER || tree_is(tree, "sqrt") || tree_is(tree, "ln"))
        return is_positive(on, u);
    if (tree_is(tree, "arcsin") || tree_is(tree, "arccos"))
        return is_positive(
            on, tree_subtract(engine, tree_integer(engine, 1), tree_multiply(engine, u, u)));
    return tree->kind == EXPR_NEGATE || (tree->kind >= EXPR_ADD && tree->kind <= EXPR_MULTIPLY) ||
           (tree->is_builtin && text_is_listed(tree->text, "exp sin cos abs")) ||
           (tree_is(tree, "arctan") && !tree_mentions(engine, u, "i"));
}

static Value by_antiderivative(const Interval *on, const Expr *tree)
{
    Engine *engine = on->engine;
    const Expr *antiderivative = tree_antiderivative(engine, tree, on->x);
    if (!antiderivative || !is_continuous(on, antiderivative)) {
        engine_fail_unproved(engine, "no antiderivative was found");
        return value_integer(0);
    }
    Value end = tree_limit(engine, antiderivative, on->x, on->high, -1);
    Value start = value_negate(engine, tree_limit(engine, antiderivative, on->x, on->low, 1));
    if (end.kind != VALUE_INFINITY && start.kind != VALUE_INFINITY)
        return value_add(engine, end, start);
    if (end.kind == start.kind && end.integer != start.integer)
        engine_fail(engine, STATUS_BAD_INPUT, "the integral diverges");
    return end.kind == VALUE_INFINITY ? end : start;
}

static Value by_balls(const Interval *on, const Expr *tree, const Expr *origin)
{
    Engine *engine = on->engine;
    const BallTree *integrand = is_bounded(on) ? ball_tree(on, tree) : NULL;
    acb_t ball;
    mag_t tolerance;
    acb_init(ball);
    mag_init(tolerance);
    acb_indeterminate(ball);
    if (integrand && engine_spend(engine, (uint64_t)NODE_STEPS * MOST_EVALUATIONS * tree->size)) {
        acb_calc_integrate_opt_t options;
        acb_calc_integrate_opt_init(options);
        options->eval_limit = MOST_EVALUATIONS;
        mag_set_ui_2exp_si(tolerance, 1, -BALL_BITS);
        acb_calc_integrate(ball, ball_at, (void *)integrand, value_to_real(engine, on->low)->ball,
                           value_to_real(engine, on->high)->ball, BALL_BITS, tolerance, options,
                           REAL_PRECISION);
    }
    if (!tree_mentions(engine, tree, "i") && arb_contains_zero(acb_imagref(ball)))
        arb_zero(acb_imagref(ball));
    if (!acb_is_finite(ball))
        engine_fail_unproved(engine, "no rule gives this integral, and no bound was found for it");
    function_note_method(engine, LANG_BY_ENCLOSURE);
    Value value = engine_failed(engine) ? value_integer(0)
                                        : value_real(engine, real_of_ball(engine, ball, origin));
    acb_clear(ball);
    mag_clear(tolerance);
    return value;
}

Value tree_integral(Engine *engine, const Expr *tree, Unknown x, Value from, Value to,
                    const Expr *origin)
{
    ValueOrder order = value_order(engine, from, to);
    if (order == VALUES_EQUAL || engine_failed(engine))
        return value_integer(0);
    Interval on = {engine, x, order == VALUES_LESS ? from : to, order == VALUES_LESS ? to : from};
    if (!is_continuous(&on, tree) || engine_failed(engine)) {
        engine_fail_unproved(engine,
                             "the integrand was not shown to be continuous between the bounds");
        return value_integer(0);
    }
    BudgetShare trial = budget_begin_trial(&engine->budget, EXACT_STEPS);
    Value value = by_antiderivative(&on, tree);
    if (budget_end_trial(&engine->budget, trial) == STATUS_OK)
        return order == VALUES_LESS ? value : value_negate(engine, value);
    return by_balls(&on, order == VALUES_LESS ? tree : tree_negate(engine, tree), origin);
}
