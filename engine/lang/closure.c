#include "engine/lang/closure.h"

#include "engine/lang/evaluator.h"

enum { COPY_STEPS = 10 };

Value value_function(Engine *engine, const Expr *lambda)
{
    if (expr_is_too_large(lambda))
        engine_fail(engine, STATUS_LIMIT, "undecided: the expression grows too large");
    return engine_failed(engine) ? value_integer(0) : (Value){VALUE_FUNCTION, .lambda = lambda};
}

const Expr *value_to_lambda(Engine *engine, Value value, size_t parameters)
{
    if (value.kind != VALUE_FUNCTION || value.lambda->binder->count != parameters)
        value_expected(engine,
                       parameters == 1 ? "a function of one variable, such as x -> x^2"
                                       : arena_printf(&engine->scratch,
                                                      "a function of %zu variables", parameters),
                       value);
    return engine_failed(engine) ? NULL : value.lambda;
}

static const Expr *numeral_of(Engine *engine, mpz_srcptr integer)
{
    Buffer digits = {0};
    integer_print(engine, &digits, integer);
    const char *text = buffer_finish(&digits, &engine->scratch);
    const Expr *size =
        expr_leaf(&engine->scratch, (Span){0}, EXPR_NUMBER, text_of(text + (*text == '-')));
    return *text == '-' ? expr_unary(&engine->scratch, (Span){0}, EXPR_NEGATE, size) : size;
}

const Expr *tree_of_value(Engine *engine, Value value)
{
    Arena *arena = &engine->scratch;
    if (value.kind == VALUE_INTEGER)
        return expr_integer(arena, (Span){0}, value.integer);
    if (value.kind == VALUE_FUNCTION)
        return value.lambda;
    if (value.kind == VALUE_RATIONAL) {
        const Expr *above = numeral_of(engine, mpq_numref(value.rational));
        return value_is_integer(value)
                   ? above
                   : expr_binary(arena, (Span){0}, EXPR_DIVIDE, above,
                                 numeral_of(engine, mpq_denref(value.rational)));
    }
    const Expr *tree = value_kind(value)->tree ? value_kind(value)->tree(engine, value) : NULL;
    if (tree)
        return tree;
    Buffer text = {0};
    value_print(engine, &text, value);
    Expr *node = expr_leaf(arena, (Span){0}, EXPR_VALUE, text_of(buffer_finish(&text, arena)));
    value = value_keep(engine, &engine->lasting, value);
    node->value = arena_copy(&engine->lasting, &value, sizeof value);
    return node;
}

Value value_of_tree(Engine *engine, const Expr *closed)
{
    Statement statement = syntax_of_tree(engine, closed, LANG_HIDE_LETS);
    Evaluator inner;
    Value value = evaluator_run(&inner, engine, &statement);
    function_note_method(engine,
                         inner.grounds.methods | (inner.grounds.ranges ? LANG_BY_INNER_RANGE : 0));
    return value;
}

Value value_apply(Engine *engine, Value function, Values arguments)
{
    const Expr *lambda = value_to_lambda(engine, function, arguments.count);
    if (!lambda || !engine_spend(engine, (uint64_t)COPY_STEPS * lambda->size))
        return value_integer(0);
    const Expr **trees = ARENA_ARRAY(&engine->scratch, const Expr *, arguments.count);
    for (size_t i = 0; i < arguments.count; i++)
        trees[i] = tree_of_value(engine, arguments.items[i]);
    return value_of_tree(engine, expr_apply(&engine->scratch, (Span){0}, lambda, trees));
}

typedef struct Closing {
    Engine *engine;
    const Closure *closure;
    const Value *frame;
} Closing;

static Let *let_named(const Closing *closing, const Expr *node)
{
    const Lets *lets = &closing->closure->lets;
    for (size_t i = 0; !node->is_builtin && i < lets->count; i++)
        if (text_is(node->text, lets->items[i]->name) &&
            (node->kind == EXPR_CALL
                 ? lets->items[i]->is_function || lets->items[i]->value.kind == VALUE_FUNCTION
                 : !lets->items[i]->is_function))
            return lets->items[i];
    return NULL;
}

static const Expr *closed_node(void *data, const Expr *node)
{
    Closing *closing = data;
    Engine *engine = closing->engine;
    for (size_t i = 0; node->kind == EXPR_BOUND && i < closing->closure->variables.count; i++) {
        Captured captured = closing->closure->variables.items[i];
        if (captured.variable == node->variable)
            return tree_of_value(engine, closing->frame[captured.slot]);
    }
    bool is_named = node->kind == EXPR_NAME || (node->kind == EXPR_CALL && !node->definition);
    Let *let = is_named ? let_named(closing, node) : NULL;
    if (!let || node->kind == EXPR_NAME)
        return let ? tree_of_value(engine, let->value) : NULL;
    const Expr **arguments = ARENA_ARRAY(&engine->scratch, const Expr *, node->count);
    for (size_t i = 0; i < node->count; i++)
        arguments[i] = expr_rewrite(&engine->scratch, node->parts[i], closed_node, closing);
    let->definition.name = text_of(let->name);
    let->definition.let = let;
    return expr_defined_call(&engine->scratch, node->span, &let->definition, arguments,
                             node->count);
}

const Expr *definition_lambda(Engine *engine, const ExprDefinition *definition)
{
    Let *let = definition->let;
    if (definition->lambda || !let->is_function)
        return definition->lambda ? definition->lambda : let->value.lambda;
    Closure closure = {let->lambda};
    VECTOR_PUSH_IN(&engine->scratch, &closure.lets, let);
    for (size_t i = 0; i < let->uses.lets.count; i++)
        VECTOR_PUSH_IN(&engine->scratch, &closure.lets, let->uses.lets.items[i]);
    const Expr *lambda =
        expr_rewrite(&engine->scratch, let->lambda, closed_node, &(Closing){engine, &closure});
    if (!engine_failed(engine))
        let->definition.lambda = expr_keep(&engine->lasting, lambda);
    return lambda;
}

Value evaluate_lambda(Evaluator *evaluator, const Syntax *node)
{
    Engine *engine = evaluator->engine;
    const Closure *closure = node->closure;
    for (size_t i = 0; i < closure->lets.count; i++)
        evaluator_cover(evaluator, closure->lets.items[i]->grounds, true);
    const Expr *lambda = expr_rewrite(&engine->scratch, closure->lambda, closed_node,
                                      &(Closing){engine, closure, evaluator->frame});
    return located(evaluator, node, value_function(engine, lambda));
}

Value evaluate_apply(Evaluator *evaluator, const Syntax *node)
{
    Engine *engine = evaluator->engine;
    Value *arguments = ARENA_ARRAY(&engine->scratch, Value, node->count);
    for (size_t i = 0; i < node->count; i++)
        arguments[i] = evaluate(evaluator, node->parts[i]);
    evaluator_cover(evaluator, node->let->grounds, true);
    return located(evaluator, node,
                   value_apply(engine, node->let->value, (Values){arguments, node->count}));
}
