/* The rules of differentiation. The result is the derivative wherever it and the function are both
 * defined. */
#include "engine/lang/symbolic/tree.h"

/* f'(u), for the call f(u); or NULL. */
static const Expr *outer_derivative(Engine *engine, const Expr *call)
{
    const Expr *u = call->parts[0], *one = tree_integer(engine, 1), *two = tree_integer(engine, 2);
    if (tree_is(call, "exp"))
        return call;
    if (tree_is(call, "ln"))
        return tree_divide(engine, one, u);
    if (tree_is(call, "sin"))
        return tree_call(engine, "cos", u);
    if (tree_is(call, "cos"))
        return tree_negate(engine, tree_call(engine, "sin", u));
    if (tree_is(call, "sqrt"))
        return tree_divide(engine, one, tree_multiply(engine, two, call));
    if (tree_is(call, "root"))
        return tree_divide(engine, call, tree_multiply(engine, call->parts[1], u));
    if (tree_is(call, "abs") && !tree_mentions(engine, u, "i"))
        return tree_divide(engine, u, call);
    const Expr *square = tree_power(engine, u, two);
    if (tree_is(call, "arctan"))
        return tree_divide(engine, one, tree_add(engine, one, square));
    const Expr *slope =
        tree_divide(engine, one, tree_call(engine, "sqrt", tree_subtract(engine, one, square)));
    return tree_is(call, "arcsin")   ? slope
           : tree_is(call, "arccos") ? tree_negate(engine, slope)
                                     : NULL;
}

static const Expr *power_rule(Engine *engine, const Expr *power, const Expr *da, const Expr *db)
{
    const Expr *a = power->parts[0], *b = power->parts[1];
    int64_t n;
    const Expr *lower = tree_is_small(engine, b, INT32_MAX, &n)
                            ? tree_integer(engine, n - 1)
                            : tree_subtract(engine, b, tree_integer(engine, 1));
    const Expr *by_base =
        tree_multiply(engine, tree_multiply(engine, b, tree_power(engine, a, lower)), da);
    const Expr *by_exponent =
        tree_multiply(engine, tree_multiply(engine, power, tree_call(engine, "ln", a)), db);
    return tree_add(engine, by_base, by_exponent);
}

const Expr *tree_derivative(Engine *engine, const Expr *tree, Unknown x)
{
    if (!tree_has(engine, tree, x))
        return tree_integer(engine, 0);
    if (tree->kind == EXPR_BOUND)
        return tree_integer(engine, 1);
    const Expr *a = tree->parts[0], *b = tree->parts[tree->count - 1];
    const Expr *da = tree_derivative(engine, a, x);
    const Expr *db = tree->count == 2 ? tree_derivative(engine, b, x) : da;
    if (!da || !db)
        return NULL;
    switch (tree->kind) {
    case EXPR_NEGATE:
        return tree_negate(engine, da);
    case EXPR_ADD:
        return tree_add(engine, da, db);
    case EXPR_SUBTRACT:
        return tree_subtract(engine, da, db);
    case EXPR_MULTIPLY:
        return tree_add(engine, tree_multiply(engine, da, b), tree_multiply(engine, a, db));
    case EXPR_DIVIDE:
        if (tree_is_numeral(db, "0"))
            return tree_divide(engine, da, b);
        return tree_divide(
            engine,
            tree_subtract(engine, tree_multiply(engine, da, b), tree_multiply(engine, a, db)),
            tree_power(engine, b, tree_integer(engine, 2)));
    case EXPR_POWER:
        return power_rule(engine, tree, da, db);
    case EXPR_CALL: {
        bool is_of_one = tree->count == 1 || tree_is_numeral(db, "0");
        const Expr *outer = is_of_one ? outer_derivative(engine, tree) : NULL;
        return outer ? tree_multiply(engine, outer, da) : NULL;
    }
    default:
        return NULL;
    }
}
