/* Making trees, and asking about them. */
#include "engine/lang/expr.h"

#include "base/table.h"

#include <inttypes.h>

static uint32_t saturated(uint64_t amount)
{
    return amount > UINT32_MAX ? UINT32_MAX : (uint32_t)amount;
}

Expr *expr_new(Arena *arena, Span span, ExprKind kind, const Expr *const *parts, size_t count)
{
    Expr *expr = arena_bytes(arena, sizeof *expr + count * sizeof(Expr *));
    *expr = (Expr){kind, .has_free = kind == EXPR_FREE, .height = 1, .span = span, .count = count};
    expr->size = kind == EXPR_TOO_LARGE ? UINT32_MAX : 1;
    for (size_t i = 0; i < count; i++) {
        const Expr *part = expr->parts[i] = parts[i];
        expr->has_free |= part->has_free;
        expr->size = saturated((uint64_t)expr->size + part->size);
        if (expr->height <= part->height)
            expr->height = saturated(part->height + 1ULL);
    }
    return expr;
}

Expr *expr_with_parts(Arena *arena, const Expr *expr, const Expr *const *parts)
{
    Expr *copy = expr_new(arena, expr->span, expr->kind, parts, expr->count);
    Expr measured = *copy;
    *copy = *expr;
    copy->has_free = measured.has_free;
    copy->height = measured.height;
    copy->size = measured.size;
    return copy;
}

Expr *expr_leaf(Arena *arena, Span span, ExprKind kind, Text text)
{
    Expr *expr = expr_new(arena, span, kind, NULL, 0);
    expr->text = text;
    return expr;
}

Expr *expr_integer(Arena *arena, Span span, int64_t integer)
{
    uint64_t size = integer < 0 ? -(uint64_t)integer : (uint64_t)integer;
    Expr *numeral =
        expr_leaf(arena, span, EXPR_NUMBER, text_of(arena_printf(arena, "%" PRIu64, size)));
    return integer < 0 ? expr_unary(arena, span, EXPR_NEGATE, numeral) : numeral;
}

Expr *expr_arrows(Arena *arena, Span span, int64_t ups, const Expr *star)
{
    Expr *expr = expr_new(arena, span, EXPR_ARROWS, &star, star != NULL);
    expr->ups = ups;
    return expr;
}

Expr *expr_unary(Arena *arena, Span span, ExprKind kind, const Expr *a)
{
    return expr_new(arena, span, kind, &a, 1);
}

Expr *expr_binary(Arena *arena, Span span, ExprKind kind, const Expr *a, const Expr *b)
{
    return expr_new(arena, span, kind, (const Expr *[]){a, b}, 2);
}

Expr *expr_chain(Arena *arena, Span span, const Expr *const *sides, const ExprRelation *relations,
                 size_t side_count)
{
    Expr *expr = expr_new(arena, span, EXPR_CHAIN, sides, side_count);
    expr->relations = arena_copy(arena, relations, (side_count - 1) * sizeof *relations);
    return expr;
}

Expr *expr_relation(Arena *arena, Span span, const Expr *a, ExprRelation relation, const Expr *b)
{
    return expr_chain(arena, span, (const Expr *[]){a, b}, &relation, 2);
}

Expr *expr_call(Arena *arena, Span span, Text name, const Expr *const *arguments, size_t count)
{
    Expr *expr = expr_new(arena, span, EXPR_CALL, arguments, count);
    expr->text = name;
    return expr;
}

Expr *expr_builtin(Arena *arena, Span span, const char *name, const Expr *const *arguments,
                   size_t count)
{
    Expr *expr = expr_call(arena, span, text_of(name), arguments, count);
    expr->is_builtin = true;
    return expr;
}

Expr *expr_constant(Arena *arena, Span span, const char *name)
{
    Expr *expr = expr_leaf(arena, span, EXPR_NAME, text_of(name));
    expr->is_builtin = true;
    return expr;
}

Expr *expr_defined_call(Arena *arena, Span span, const ExprDefinition *definition,
                        const Expr *const *arguments, size_t count)
{
    Expr *expr = expr_call(arena, span, definition->name, arguments, count);
    expr->definition = definition;
    return expr;
}

static void gather_free_names(Arena *arena, const Expr *expr, Table *seen, ExprNames *names)
{
    bool is_new = false;
    if (expr->kind == EXPR_FREE)
        table_add(seen, expr->text, &is_new);
    if (is_new)
        VECTOR_PUSH_IN(arena, names, expr->text);
    for (size_t i = 0; expr->has_free && i < expr->count; i++)
        gather_free_names(arena, expr->parts[i], seen, names);
}

ExprNames expr_free_names(Arena *arena, const Expr *expr)
{
    ExprNames names = {0};
    Table seen = {0};
    if (!expr_is_too_large(expr))
        gather_free_names(arena, expr, &seen, &names);
    table_free(&seen);
    return names;
}

/* The binders of two trees that stand at the same place, innermost last. */
typedef VECTOR(const ExprBinder *) BinderPairs;

static bool are_counterparts(const BinderPairs *pairs, const ExprVariable *a, const ExprVariable *b)
{
    for (size_t i = pairs->count; i; i -= 2) {
        const ExprBinder *first = pairs->items[i - 2], *second = pairs->items[i - 1];
        for (size_t k = 0; k < first->count; k++)
            if (a == &first->variables[k] || b == &second->variables[k])
                return a == &first->variables[k] && b == &second->variables[k];
    }
    return a == b;
}

static bool have_same_head(const BinderPairs *pairs, const Expr *a, const Expr *b)
{
    switch (a->kind) {
    case EXPR_ARROWS:
        return a->ups == b->ups;
    case EXPR_VALUE:
        return a->value == b->value;
    case EXPR_BOUND:
        return are_counterparts(pairs, a->variable, b->variable);
    case EXPR_CHAIN:
        return !memcmp(a->relations, b->relations, (a->count - 1) * sizeof *a->relations);
    case EXPR_CALL:
        return a->definition == b->definition && text_equals(a->text, b->text);
    case EXPR_GAME:
        return a->left_count == b->left_count;
    case EXPR_LAMBDA:
    case EXPR_CLAUSE:
        return a->binder->count == b->binder->count && a->binder->unpacks == b->binder->unpacks;
    default:
        return text_equals(a->text, b->text);
    }
}

static bool are_alike(BinderPairs *pairs, const Expr *a, const Expr *b)
{
    if (a->kind != b->kind || a->count != b->count || a->size != b->size ||
        !have_same_head(pairs, a, b))
        return false;
    size_t outer = pairs->count;
    if (a->kind == EXPR_LAMBDA || a->kind == EXPR_CLAUSE) {
        VECTOR_PUSH(pairs, a->binder);
        VECTOR_PUSH(pairs, b->binder);
    }
    for (size_t i = 0; i < a->count; i++)
        if (!are_alike(pairs, a->parts[i], b->parts[i]))
            return false;
    if (a->kind != EXPR_CLAUSE)
        pairs->count = outer;
    return true;
}

bool expr_equals(const Expr *a, const Expr *b)
{
    BinderPairs pairs = {0};
    bool are_equal = a == b || (!expr_is_too_large(a) && are_alike(&pairs, a, b));
    VECTOR_FREE(&pairs);
    return are_equal;
}
