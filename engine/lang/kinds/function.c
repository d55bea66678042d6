/* Functions as values, such as x -> x^2 + 1. Polynomials and rational functions are among them.
 * Arithmetic is pointwise, and two are equal if they are proved to agree wherever both are defined.
 */
#include "engine/lang/closure.h"
#include "engine/lang/kind.h"
#include "engine/lang/symbolic/identity.h"
#include "engine/lang/symbolic/tree.h"

static Value keep(Engine *engine, Arena *arena, Value f)
{
    if (kind_may_keep(engine, arena, (uint64_t)f.lambda->size * 2 * sizeof(Expr)))
        f.lambda = expr_keep(arena, f.lambda);
    return f;
}

static void print(Engine *engine, Buffer *out, Value f, size_t limit)
{
    (void)limit;
    if (engine_spend(engine, f.lambda->size))
        expr_print(out, f.lambda);
}

/* Two definitions may share a name, so the text alone does not tell functions apart. */
static void add_definitions(Buffer *key, const Expr *expr)
{
    if (expr->kind == EXPR_CALL && expr->definition)
        key_add_word(key, (uintptr_t)expr->definition);
    for (size_t i = 0; i < expr->count; i++)
        add_definitions(key, expr->parts[i]);
}

static void identify(Engine *engine, Buffer *key, Value f)
{
    const char *text = expr_text(&engine->scratch, f.lambda);
    key_add_bytes(engine, key, text, strlen(text));
    add_definitions(key, f.lambda);
}

static void print_tex(Engine *engine, Buffer *out, Value f)
{
    if (engine_spend(engine, f.lambda->size))
        expr_print_tex(out, f.lambda);
}

static bool admits(Value other)
{
    return value_is_rational(other) || other.kind == VALUE_REAL;
}

/* The bodies of both, in the variables of the lambda that is returned. NULL on failure. */
static const Expr *common_bodies(Engine *engine, Value a, Value b, const Expr *bodies[2])
{
    const Expr *lambda = (a.kind == VALUE_FUNCTION ? a : b).lambda;
    size_t count = lambda->binder->count;
    const Expr **variables = ARENA_ARRAY(&engine->scratch, const Expr *, count);
    for (size_t i = 0; i < count; i++)
        variables[i] = tree_variable(engine, &lambda->binder->variables[i]);
    for (size_t i = 0; i < 2; i++) {
        Value operand = i ? b : a;
        const Expr *own =
            operand.kind == VALUE_FUNCTION ? value_to_lambda(engine, operand, count) : NULL;
        bodies[i] = own && engine_spend(engine, 10ULL * own->size)
                        ? expr_apply(&engine->scratch, (Span){0}, own, variables)
                        : tree_of_value(engine, operand);
    }
    return engine_failed(engine) ? NULL : lambda;
}

static Decision equals(Engine *engine, Value f, Value g)
{
    const Expr *bodies[2], *lambda = common_bodies(engine, f, g, bodies);
    if (!lambda)
        return UNDECIDED;
    const Expr *claim =
        expr_relation(&engine->scratch, (Span){0}, bodies[0], EXPR_EQUAL, bodies[1]);
    return identity_decide(engine, expr_with_parts(&engine->scratch, lambda, &claim),
                           IDENTITY_QUIETLY);
}

static Value operate(Engine *engine, Operation operation, Value f, Value g)
{
    static const ExprKind kinds[] = {
        [OPERATION_ADD] = EXPR_ADD,           [OPERATION_SUBTRACT] = EXPR_SUBTRACT,
        [OPERATION_MULTIPLY] = EXPR_MULTIPLY, [OPERATION_DIVIDE] = EXPR_DIVIDE,
        [OPERATION_POWER] = EXPR_POWER,       [OPERATION_MODULO] = EXPR_MODULO};
    const Expr *bodies[2], *lambda = common_bodies(engine, f, g, bodies);
    if (!lambda)
        return value_integer(0);
    const Expr *body =
        expr_binary(&engine->scratch, (Span){0}, kinds[operation], bodies[0], bodies[1]);
    return value_function(engine, expr_with_parts(&engine->scratch, lambda, &body));
}

const Kind function_kind = {
    .noun = "function",
    .traits = KIND_QUANTITY,
    .keep = keep,
    .identify = identify,
    .print = print,
    .print_tex = print_tex,
    .admits = admits,
    .equals = equals,
    .operate = operate,
};
