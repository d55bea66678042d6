/* Functions as values, such as x -> x^2 + 1. */
#include "engine/lang/closure.h"
#include "engine/lang/kind.h"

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

static Decision equals(Engine *engine, Value f, Value g)
{
    return engine_spend(engine, f.lambda->size) && expr_equals(f.lambda, g.lambda) ? DECIDED_YES
                                                                                   : UNDECIDED;
}

const Kind function_kind = {
    .noun = "function",
    .keep = keep,
    .identify = identify,
    .print = print,
    .equals = equals,
};
