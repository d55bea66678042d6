/* Binding and substitution. A bound variable is an address, so a binder can capture only what was
 * made for it; applying a lambda gives its inner binders new variables, which keeps that true even
 * when a function is unfolded inside itself. */
#include "engine/lang/expr.h"

typedef struct Rewriting {
    Arena *arena;
    ExprRewriter *rewriter;
    void *data;
} Rewriting;

static const Expr *rewritten(const Rewriting *rewriting, const Expr *expr)
{
    const Expr *replacement = rewriting->rewriter(rewriting->data, expr);
    if (replacement)
        return replacement;
    const Expr **parts = NULL;
    for (size_t i = 0; i < expr->count; i++) {
        const Expr *part = rewritten(rewriting, expr->parts[i]);
        if (!parts && part != expr->parts[i])
            parts = arena_copy(rewriting->arena, expr->parts, expr->count * sizeof(Expr *));
        if (parts)
            parts[i] = part;
    }
    if (!parts)
        return expr;
    Expr *copy = expr_with_parts(rewriting->arena, expr, parts);
    /* A clause that has changed is no longer as it was written. */
    if (copy->kind == EXPR_CLAUSE)
        copy->text = (Text){0};
    return copy;
}

const Expr *expr_rewrite(Arena *arena, const Expr *expr, ExprRewriter *rewriter, void *data)
{
    return expr_is_too_large(expr) ? expr_new(arena, expr->span, EXPR_TOO_LARGE, NULL, 0)
                                   : rewritten(&(Rewriting){arena, rewriter, data}, expr);
}

typedef struct Substitution {
    Text name;
    const Expr *replacement;
} Substitution;

static const Expr *substituted(void *data, const Expr *node)
{
    const Substitution *substitution = data;
    if (node->kind == EXPR_FREE && text_equals(node->text, substitution->name))
        return substitution->replacement;
    return node->has_free ? NULL : node;
}

const Expr *expr_substitute(Arena *arena, const Expr *expr, Text name, const Expr *replacement)
{
    return expr->has_free
               ? expr_rewrite(arena, expr, substituted, &(Substitution){name, replacement})
               : expr;
}

typedef struct Capture {
    Arena *arena;
    const ExprBinder *binder;
} Capture;

static const Expr *captured(void *data, const Expr *node)
{
    const Capture *capture = data;
    for (size_t i = 0; node->kind == EXPR_FREE && i < capture->binder->count; i++) {
        if (text_equals(node->text, capture->binder->variables[i].name)) {
            Expr *bound = expr_leaf(capture->arena, node->span, EXPR_BOUND, node->text);
            bound->variable = &capture->binder->variables[i];
            return bound;
        }
    }
    return node->has_free ? NULL : node;
}

static const Expr *bind(Arena *arena, const ExprBinder *binder, const Expr *expr)
{
    return expr->has_free ? expr_rewrite(arena, expr, captured, &(Capture){arena, binder}) : expr;
}

static const ExprBinder *binder_of(Arena *arena, const Text *names, size_t count)
{
    ExprVariable *variables = ARENA_ARRAY(arena, ExprVariable, count);
    for (size_t i = 0; i < count; i++)
        variables[i].name = names[i];
    return arena_copy(arena, &(ExprBinder){variables, count}, sizeof(ExprBinder));
}

Expr *expr_lambda(Arena *arena, Span span, const Text *names, size_t count, const Expr *body)
{
    const ExprBinder *binder = binder_of(arena, names, count);
    Expr *lambda = expr_unary(arena, span, EXPR_LAMBDA, bind(arena, binder, body));
    lambda->binder = binder;
    return lambda;
}

Expr *expr_clause(Arena *arena, Span span, Text name, const Expr *source, const Expr *filter)
{
    const ExprBinder *binder = binder_of(arena, &name, 1);
    const Expr *parts[] = {source, filter ? bind(arena, binder, filter) : NULL};
    Expr *clause = expr_new(arena, span, EXPR_CLAUSE, parts, filter ? 2 : 1);
    clause->binder = binder;
    return clause;
}

Expr *expr_generator(Arena *arena, Span span, const Expr *const *clauses, size_t count,
                     const Expr *body)
{
    const Expr **parts = ARENA_ARRAY(arena, const Expr *, count + 1);
    for (size_t i = 0; i <= count; i++) {
        parts[i] = i < count ? clauses[i] : body;
        for (size_t earlier = i; parts[i]->has_free && earlier--;)
            parts[i] = bind(arena, clauses[earlier]->binder, parts[i]);
        if (parts[i]->kind == EXPR_TOO_LARGE)
            return expr_new(arena, span, EXPR_TOO_LARGE, NULL, 0);
    }
    return expr_new(arena, span, EXPR_GENERATOR, parts, count + 1);
}

/* What stands for one variable in the copy. */
typedef struct StandIn {
    const ExprVariable *variable;
    const Expr *replacement;
} StandIn;

typedef struct Application {
    Arena *arena;
    Span span;
    bool owns_text;
    VECTOR(StandIn) scope;
} Application;

static const ExprBinder *renew(Application *application, const ExprBinder *old)
{
    Arena *arena = application->arena;
    ExprBinder *binder = arena_copy(arena, old, sizeof *old);
    ExprVariable *variables = ARENA_ARRAY(arena, ExprVariable, old->count);
    binder->variables = variables;
    for (size_t i = 0; i < old->count; i++) {
        variables[i].name = text_of(arena_text(arena, old->variables[i].name));
        Expr *bound = expr_leaf(arena, application->span, EXPR_BOUND, variables[i].name);
        bound->variable = &binder->variables[i];
        VECTOR_PUSH(&application->scope, (StandIn){&old->variables[i], bound});
    }
    return binder;
}

static const Expr *applied(Application *application, const Expr *expr)
{
    size_t outer = application->scope.count;
    for (size_t i = outer; expr->kind == EXPR_BOUND && i--;)
        if (application->scope.items[i].variable == expr->variable)
            return application->scope.items[i].replacement;
    const ExprBinder *binder = NULL;
    const Expr **parts = ARENA_ARRAY(application->arena, const Expr *, expr->count);
    for (size_t i = 0; i < expr->count; i++) {
        if (expr->kind == EXPR_LAMBDA)
            binder = renew(application, expr->binder);
        parts[i] = applied(application, expr->parts[i]);
        if (expr->kind == EXPR_CLAUSE && !i)
            binder = renew(application, expr->binder);
    }
    if (expr->kind != EXPR_CLAUSE)
        application->scope.count = outer;
    Expr *copy = expr_with_parts(application->arena, expr, parts);
    copy->span = application->span;
    if (application->owns_text && copy->text.data)
        copy->text.data = arena_text(application->arena, copy->text);
    if (application->owns_text && copy->kind == EXPR_CHAIN)
        copy->relations = arena_copy(application->arena, copy->relations,
                                     (copy->count - 1) * sizeof *copy->relations);
    if (binder) {
        copy->binder = binder;
        copy->text = (Text){0};
    }
    return copy;
}

const Expr *expr_apply(Arena *arena, Span span, const Expr *lambda, const Expr *const *arguments)
{
    if (expr_is_too_large(lambda))
        return expr_new(arena, span, EXPR_TOO_LARGE, NULL, 0);
    Application application = {arena, span};
    for (size_t i = 0; i < lambda->binder->count; i++)
        VECTOR_PUSH(&application.scope, (StandIn){&lambda->binder->variables[i], arguments[i]});
    const Expr *body = applied(&application, lambda->parts[0]);
    VECTOR_FREE(&application.scope);
    return body;
}

const Expr *expr_keep(Arena *arena, const Expr *expr)
{
    if (expr_is_too_large(expr))
        return expr_new(arena, expr->span, EXPR_TOO_LARGE, NULL, 0);
    Application application = {arena, expr->span, .owns_text = true};
    const Expr *copy = applied(&application, expr);
    VECTOR_FREE(&application.scope);
    return copy;
}
