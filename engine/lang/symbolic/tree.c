#include "engine/lang/symbolic/tree.h"

#include "engine/lang/function.h"

enum { TRY_STEPS = 20000000, MOST_TERMS = 64, LARGEST_FACTOR_POWER = 1000, MOST_UNFOLDINGS = 16 };

static const Span nowhere = {0};

const Expr *tree_integer(Engine *engine, int64_t integer)
{
    return expr_integer(&engine->scratch, nowhere, integer);
}

const Expr *tree_variable(Engine *engine, Unknown x)
{
    Expr *node = expr_leaf(&engine->scratch, nowhere, EXPR_BOUND, x->name);
    node->variable = x;
    return node;
}

static const Expr *joined(Engine *engine, ExprKind kind, const Expr *a, const Expr *b)
{
    const Expr *node = expr_binary(&engine->scratch, nowhere, kind, a, b);
    if (expr_is_too_large(node))
        engine_fail_unproved(engine, "the expression grows too large");
    return engine_spend(engine, 4) && engine_has_room(engine, 0) ? node : tree_integer(engine, 0);
}

const Expr *tree_negate(Engine *engine, const Expr *a)
{
    if (a->kind == EXPR_NEGATE)
        return a->parts[0];
    return tree_is_numeral(a, "0") ? a : expr_unary(&engine->scratch, nowhere, EXPR_NEGATE, a);
}

const Expr *tree_add(Engine *engine, const Expr *a, const Expr *b)
{
    if (tree_is_numeral(a, "0") || tree_is_numeral(b, "0"))
        return tree_is_numeral(a, "0") ? b : a;
    return b->kind == EXPR_NEGATE ? joined(engine, EXPR_SUBTRACT, a, b->parts[0])
                                  : joined(engine, EXPR_ADD, a, b);
}

const Expr *tree_subtract(Engine *engine, const Expr *a, const Expr *b)
{
    return tree_add(engine, a, tree_negate(engine, b));
}

const Expr *tree_multiply(Engine *engine, const Expr *a, const Expr *b)
{
    if (tree_is_numeral(a, "0") || tree_is_numeral(b, "1"))
        return a;
    if (tree_is_numeral(b, "0") || tree_is_numeral(a, "1"))
        return b;
    if (a->kind == EXPR_NEGATE)
        return tree_negate(engine, tree_multiply(engine, a->parts[0], b));
    return joined(engine, EXPR_MULTIPLY, a, b);
}

const Expr *tree_divide(Engine *engine, const Expr *a, const Expr *b)
{
    return tree_is_numeral(b, "1") ? a : joined(engine, EXPR_DIVIDE, a, b);
}

const Expr *tree_power(Engine *engine, const Expr *a, const Expr *b)
{
    if (tree_is_numeral(b, "0"))
        return tree_integer(engine, 1);
    return tree_is_numeral(b, "1") ? a : joined(engine, EXPR_POWER, a, b);
}

const Expr *tree_call(Engine *engine, const char *builtin, const Expr *argument)
{
    return EXPR_BUILTIN(&engine->scratch, nowhere, builtin, argument);
}

static bool pay_for(Engine *engine, const Expr *tree)
{
    if (expr_is_too_large(tree))
        engine_fail_unproved(engine, "the expression grows too large");
    return engine_spend(engine, tree->size);
}

typedef struct Placement {
    Unknown x;
    const Expr *replacement;
} Placement;

static const Expr *placed(void *data, const Expr *node)
{
    const Placement *placement = data;
    return node->kind == EXPR_BOUND && node->variable == placement->x ? placement->replacement
                                                                      : NULL;
}

const Expr *tree_put(Engine *engine, const Expr *tree, Unknown x, const Expr *replacement)
{
    return pay_for(engine, tree) && engine_has_room(engine, 0)
               ? expr_rewrite(&engine->scratch, tree, placed, &(Placement){x, replacement})
               : tree_integer(engine, 0);
}

/* Asking */

typedef bool NodeTest(const Expr *node, const void *sought);

static bool finds(const Expr *tree, NodeTest *test, const void *sought)
{
    bool is_found = test(tree, sought);
    for (size_t i = 0; !is_found && i < tree->count; i++)
        is_found = finds(tree->parts[i], test, sought);
    return is_found;
}

static bool is_variable(const Expr *node, const void *x)
{
    return node->kind == EXPR_BOUND && node->variable == x;
}

static bool is_builtin(const Expr *node, const void *name)
{
    return tree_is(node, name);
}

static bool calls(const Expr *node, const void *definition)
{
    return node->kind == EXPR_CALL && node->definition == definition;
}

bool tree_has(Engine *engine, const Expr *tree, Unknown x)
{
    return pay_for(engine, tree) && finds(tree, is_variable, x);
}

bool tree_mentions(Engine *engine, const Expr *tree, const char *builtin)
{
    return pay_for(engine, tree) && finds(tree, is_builtin, builtin);
}

/* The binders around a node, innermost first. */
typedef struct Enclosing {
    const Expr *node;
    const struct Enclosing *outer;
} Enclosing;

static bool binds(const Expr *node, Unknown x)
{
    if (node->kind == EXPR_LAMBDA || node->kind == EXPR_CLAUSE)
        return x >= node->binder->variables && x < node->binder->variables + node->binder->count;
    for (size_t i = 0; i + 1 < node->count; i++)
        if (binds(node->parts[i], x))
            return true;
    return false;
}

static bool is_closed(const Expr *tree, const Enclosing *around)
{
    if (tree->kind == EXPR_BOUND) {
        while (around && !binds(around->node, tree->variable))
            around = around->outer;
        return around != NULL;
    }
    Enclosing inner = {tree, around};
    bool is_binder = tree->kind == EXPR_LAMBDA || tree->kind == EXPR_GENERATOR;
    for (size_t i = 0; i < tree->count; i++)
        if (!is_closed(tree->parts[i], is_binder ? &inner : around))
            return false;
    return true;
}

bool tree_is_constant(Engine *engine, const Expr *tree)
{
    return pay_for(engine, tree) && is_closed(tree, NULL);
}

bool tree_try(Engine *engine, const Expr *tree, Value *value)
{
    if (!tree_is_constant(engine, tree))
        return false;
    BudgetShare trial = budget_begin_trial(&engine->budget, TRY_STEPS);
    *value = value_of_tree(engine, tree);
    return budget_end_trial(&engine->budget, trial) == STATUS_OK;
}

bool tree_is_small(Engine *engine, const Expr *tree, int64_t most, int64_t *integer)
{
    Value value;
    if (!tree_try(engine, tree, &value) || value.kind != VALUE_INTEGER)
        return false;
    *integer = value.integer;
    return value.integer >= -most && value.integer <= most;
}

/* Plain trees */

static const Expr *hyperbolic(Engine *engine, const Expr *u, bool is_even)
{
    const Expr *falling = tree_call(engine, "exp", tree_negate(engine, u));
    return (is_even ? tree_add : tree_subtract)(engine, tree_call(engine, "exp", u), falling);
}

/* NULL if the call is plain already. */
static const Expr *plain_call(Engine *engine, const Expr *call)
{
    static const char *const quotients[][3] = {
        {"tan", "sin", "cos"}, {"cot", "cos", "sin"}, {"sec", NULL, "cos"}, {"csc", NULL, "sin"}};
    const Expr *u = call->parts[0];
    for (size_t i = 0; i < COUNT_OF(quotients); i++)
        if (tree_is(call, quotients[i][0]))
            return tree_divide(engine,
                               quotients[i][1] ? tree_call(engine, quotients[i][1], u)
                                               : tree_integer(engine, 1),
                               tree_call(engine, quotients[i][2], u));
    if (tree_is(call, "sinh") || tree_is(call, "cosh"))
        return tree_divide(engine, hyperbolic(engine, u, tree_is(call, "cosh")),
                           tree_integer(engine, 2));
    if (tree_is(call, "tanh"))
        return tree_divide(engine, hyperbolic(engine, u, false), hyperbolic(engine, u, true));
    if (tree_is(call, "log"))
        return tree_divide(engine, tree_call(engine, "ln", u),
                           tree_call(engine, "ln", call->parts[1]));
    if (tree_is(call, "derivative") && u->kind == EXPR_LAMBDA && u->binder->count == 1) {
        const Expr *slope = tree_derivative(engine, u->parts[0], u->binder->variables);
        if (slope)
            return call->count == 1 ? expr_with_parts(&engine->scratch, u, &slope)
                                    : tree_put(engine, slope, u->binder->variables, call->parts[1]);
    }
    return NULL;
}

static const Expr *plain(Engine *engine, const Expr *tree, unsigned unfoldings)
{
    if (!engine_spend(engine, 6) || !engine_has_room(engine, 0) || !engine_enter(engine))
        return tree_integer(engine, 0);
    const Expr **parts = ARENA_ARRAY(&engine->scratch, const Expr *, tree->count);
    for (size_t i = 0; i < tree->count; i++)
        parts[i] = plain(engine, tree->parts[i], unfoldings);
    Expr *copy = expr_with_parts(&engine->scratch, tree, parts);
    const Expr *simpler = NULL;
    if (tree->kind == EXPR_CALL && tree->definition) {
        const Expr *lambda = definition_lambda(engine, tree->definition);
        if (unfoldings < MOST_UNFOLDINGS && pay_for(engine, lambda) &&
            !finds(lambda, calls, tree->definition))
            simpler =
                plain(engine, expr_apply(&engine->scratch, nowhere, lambda, parts), unfoldings + 1);
    } else if (tree->kind == EXPR_CALL || tree->kind == EXPR_NAME) {
        copy->is_builtin |= tree->kind == EXPR_NAME ||
                            function_find(engine, tree->text) == function_builtin(tree->text);
        simpler = tree_is(copy, "e") ? tree_call(engine, "exp", tree_integer(engine, 1))
                  : tree->count      ? plain_call(engine, copy)
                                     : NULL;
    } else if (tree->kind == EXPR_POWER && tree_is(parts[0], "exp") &&
               tree_is_numeral(parts[0]->parts[0], "1")) {
        simpler = tree_call(engine, "exp", parts[1]);
    } else if (tree->kind == EXPR_PLUS) {
        simpler = parts[0];
    }
    engine_leave(engine);
    return simpler ? simpler : copy;
}

const Expr *tree_plain(Engine *engine, const Expr *tree)
{
    const Expr *result = plain(engine, tree, 0);
    return pay_for(engine, result) ? result : tree_integer(engine, 0);
}

/* Taking apart */

static void add_factors(Engine *engine, Factors *factors, const Expr *tree, int64_t power)
{
    int64_t exponent;
    if (tree->kind == EXPR_NEGATE) {
        VECTOR_PUSH_IN(&engine->scratch, factors, (Factor){tree_integer(engine, -1), power});
        add_factors(engine, factors, tree->parts[0], power);
    } else if (tree->kind == EXPR_MULTIPLY || tree->kind == EXPR_DIVIDE) {
        add_factors(engine, factors, tree->parts[0], power);
        add_factors(engine, factors, tree->parts[1], tree->kind == EXPR_DIVIDE ? -power : power);
    } else if (tree->kind == EXPR_POWER &&
               tree_is_small(engine, tree->parts[1], LARGEST_FACTOR_POWER / llabs(power),
                             &exponent) &&
               exponent) {
        add_factors(engine, factors, tree->parts[0], power * exponent);
    } else {
        VECTOR_PUSH_IN(&engine->scratch, factors, (Factor){tree, power});
    }
}

Factors tree_factors(Engine *engine, const Expr *tree)
{
    Factors factors = {0};
    if (pay_for(engine, tree))
        add_factors(engine, &factors, tree, 1);
    return factors;
}

const Expr *tree_of_factors(Engine *engine, Factors factors)
{
    const Expr *product = tree_integer(engine, 1);
    for (size_t i = 0; i < factors.count; i++) {
        Factor factor = factors.items[i];
        product = (factor.power < 0 ? tree_divide : tree_multiply)(
            engine, product,
            tree_power(engine, factor.base, tree_integer(engine, llabs(factor.power))));
    }
    return product;
}

static Exprs multiplied_out(Engine *engine, Exprs a, Exprs b)
{
    Exprs terms = {0};
    for (size_t i = 0; a.count * b.count <= MOST_TERMS && i < a.count * b.count; i++) {
        const Expr *term = tree_multiply(engine, a.items[i / b.count], b.items[i % b.count]);
        VECTOR_PUSH_IN(&engine->scratch, &terms, term);
    }
    return terms;
}

Exprs tree_terms(Engine *engine, const Expr *tree)
{
    Exprs terms = {0};
    int64_t power;
    ExprKind kind = engine_spend(engine, 10) ? tree->kind : EXPR_NUMBER;
    if (kind == EXPR_ADD || kind == EXPR_SUBTRACT || kind == EXPR_NEGATE) {
        terms = kind == EXPR_NEGATE ? terms : tree_terms(engine, tree->parts[0]);
        Exprs more = tree_terms(engine, tree->parts[tree->count - 1]);
        for (size_t i = 0; i < more.count; i++) {
            const Expr *term =
                kind == EXPR_ADD ? more.items[i] : tree_negate(engine, more.items[i]);
            VECTOR_PUSH_IN(&engine->scratch, &terms, term);
        }
    } else if (kind == EXPR_MULTIPLY) {
        Exprs first = tree_terms(engine, tree->parts[0]);
        terms = multiplied_out(engine, first, tree_terms(engine, tree->parts[1]));
    } else if (kind == EXPR_DIVIDE) {
        terms = tree_terms(engine, tree->parts[0]);
        for (size_t i = 0; i < terms.count; i++)
            terms.items[i] = tree_divide(engine, terms.items[i], tree->parts[1]);
    } else if (kind == EXPR_POWER && tree_is_small(engine, tree->parts[1], 4, &power) &&
               power > 0) {
        Exprs base = tree_terms(engine, tree->parts[0]);
        for (terms = base; --power && terms.count > 1;)
            terms = multiplied_out(engine, terms, base);
    }
    if (terms.count < 2) {
        terms = (Exprs){0};
        VECTOR_PUSH_IN(&engine->scratch, &terms, tree);
    }
    return terms;
}
