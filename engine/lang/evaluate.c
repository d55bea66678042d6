/* One function for each kind of node. After a failure the walk goes on with placeholders, and ends
 * at the next loop or call, each of which must pay before it runs. */
#include "engine/lang/evaluator.h"
#include "engine/lang/list.h"

#include <stdio.h>

enum { FEW_ARGUMENTS = 4 };

void evaluator_locate(Evaluator *evaluator, const Syntax *node)
{
    if (evaluator->is_located)
        return;
    evaluator->is_located = true;
    evaluator->engine->budget.error.offset = node->span.offset;
    evaluator->engine->budget.error.length = node->span.length;
}

static void reword(Engine *engine, const char *message)
{
    Text clipped = text_clip(text_of(message), sizeof engine->budget.error.message - 1);
    snprintf(engine->budget.error.message, sizeof engine->budget.error.message, "%.*s",
             TEXT_ARGS(clipped));
}

void evaluator_annotate(Evaluator *evaluator, const char *note)
{
    Engine *engine = evaluator->engine;
    if (engine->budget.error.status == STATUS_BAD_INPUT)
        reword(engine,
               arena_printf(&engine->scratch, "%s (%s)", engine->budget.error.message, note));
}

static void blame_function(Evaluator *evaluator, const Syntax *node)
{
    Engine *engine = evaluator->engine;
    const char *name = node->function->name, *message = engine->budget.error.message;
    bool is_named =
        text_starts_with(text_of(message), name) && strchr(":( ", message[strlen(name)]);
    if (engine->budget.error.status == STATUS_BAD_INPUT && !is_named)
        reword(engine, arena_printf(&engine->scratch, "%s: %s", name, message));
    evaluator_locate(evaluator, node);
}

static Value evaluate_call(Evaluator *evaluator, const Syntax *node)
{
    Engine *engine = evaluator->engine;
    Value few[FEW_ARGUMENTS];
    Value *arguments =
        node->count <= FEW_ARGUMENTS ? few : ARENA_ARRAY(&engine->scratch, Value, node->count);
    for (size_t i = 0; i < node->count; i++)
        arguments[i] = evaluate(evaluator, node->parts[i]);
    if (engine_failed(engine))
        return value_integer(0);
    Value result = node->function->call(engine, &(Call){node->function, arguments, node->count});
    if (evaluator->witness.bindings) {
        evaluator->blame = evaluator->witness;
        evaluator->blame.node = node;
        evaluator->blame.span = node->span;
        evaluator->witness.bindings = NULL;
    }
    if (!engine_failed(engine))
        return result;
    blame_function(evaluator, node);
    return value_integer(0);
}

static Value evaluate_unary(Evaluator *evaluator, const Syntax *node)
{
    Value a = evaluate(evaluator, node->parts[0]);
    return located(evaluator, node, node->unary(evaluator->engine, a));
}

static Value evaluate_binary(Evaluator *evaluator, const Syntax *node)
{
    Value a = evaluate(evaluator, node->parts[0]);
    Value b = evaluate(evaluator, node->parts[1]);
    return located(evaluator, node, node->binary(evaluator->engine, a, b));
}

static bool relates(Engine *engine, Value a, ExprRelation relation, Value b)
{
    enum {
        LESS = 1 << VALUES_LESS,
        EQUAL = 1 << VALUES_EQUAL,
        GREATER = 1 << VALUES_GREATER,
        CONFUSED = 1 << VALUES_CONFUSED
    };
    static const uint8_t accepts[] = {
        [EXPR_EQUAL] = EQUAL,
        [EXPR_UNEQUAL] = LESS | GREATER | CONFUSED,
        [EXPR_LESS] = LESS,
        [EXPR_AT_MOST] = LESS | EQUAL,
        [EXPR_GREATER] = GREATER,
        [EXPR_AT_LEAST] = GREATER | EQUAL,
        [EXPR_CONFUSED] = CONFUSED,
        [EXPR_LESS_OR_CONFUSED] = LESS | CONFUSED,
        [EXPR_GREATER_OR_CONFUSED] = GREATER | CONFUSED,
    };
    if (relation == EXPR_IN || relation == EXPR_NOT_IN)
        return list_contains(engine, b, a) == (relation == EXPR_IN);
    if (a.kind == VALUE_INTEGER && b.kind == VALUE_INTEGER)
        return accepts[relation] >>
                   (VALUES_EQUAL + (a.integer > b.integer) - (a.integer < b.integer)) &
               1;
    if (relation == EXPR_EQUAL || relation == EXPR_UNEQUAL)
        return value_equals(engine, a, b) == (relation == EXPR_EQUAL);
    return accepts[relation] >> value_order(engine, a, b) & 1;
}

static Value evaluate_relation(Evaluator *evaluator, const Syntax *node)
{
    Value left = evaluate(evaluator, node->parts[0]);
    for (size_t i = 1; i < node->count; i++) {
        const Syntax *before = node->parts[i - 1], *after = node->parts[i];
        Value right = evaluate(evaluator, after);
        if (!relates(evaluator->engine, left, node->relations[i - 1], right)) {
            evaluator->blame = (Blame){node, span_through(before->span, after->span),
                                       true, node->relations[i - 1],
                                       left, right};
            return located(evaluator, node, value_truth(false));
        }
        left = right;
    }
    return located(evaluator, node, value_truth(true));
}

/* The truth of a part, which is the node's own. A bare falsehood is blamed as a whole. */
static Value truth_of_part(Evaluator *evaluator, const Syntax *node, const Syntax *part)
{
    bool truth = evaluate_truth(evaluator, part);
    if (!truth && evaluator->blame.node != part)
        evaluator->blame = (Blame){part, part->span};
    return passed_on(evaluator, node, part, value_truth(truth));
}

static Value evaluate_not(Evaluator *evaluator, const Syntax *node)
{
    return value_truth(!evaluate_truth(evaluator, node->parts[0]));
}

static Value evaluate_and(Evaluator *evaluator, const Syntax *node)
{
    Value first = truth_of_part(evaluator, node, node->parts[0]);
    return first.truth ? truth_of_part(evaluator, node, node->parts[1]) : first;
}

static Value evaluate_or(Evaluator *evaluator, const Syntax *node)
{
    return value_truth(evaluate_truth(evaluator, node->parts[0]) ||
                       evaluate_truth(evaluator, node->parts[1]));
}

static Value evaluate_implies(Evaluator *evaluator, const Syntax *node)
{
    return evaluate_truth(evaluator, node->parts[0])
               ? truth_of_part(evaluator, node, node->parts[1])
               : value_truth(true);
}

static Value evaluate_iff(Evaluator *evaluator, const Syntax *node)
{
    bool left = evaluate_truth(evaluator, node->parts[0]);
    bool right = evaluate_truth(evaluator, node->parts[1]);
    if (left != right)
        evaluator->blame =
            (Blame){node, node->span, true, EXPR_EQUAL, value_truth(left), value_truth(right)};
    return value_truth(left == right);
}

static Value evaluate_if(Evaluator *evaluator, const Syntax *node)
{
    const Syntax *branch = node->parts[evaluate_truth(evaluator, node->parts[0]) ? 1 : 2];
    return passed_on(evaluator, node, branch, evaluate(evaluator, branch));
}

static Value evaluate_list(Evaluator *evaluator, const Syntax *node)
{
    Value *items;
    Value list = value_new_list(evaluator->engine, node->count, &items);
    for (size_t i = 0; items && i < node->count; i++)
        items[i] = evaluate(evaluator, node->parts[i]);
    return located(evaluator, node, list);
}

static Value evaluate_game(Evaluator *evaluator, const Syntax *node)
{
    Engine *engine = evaluator->engine;
    Values options = value_to_list(engine, evaluate_list(evaluator, node));
    if (engine_failed(engine))
        return value_integer(0);
    Values left = {options.items, node->left_count};
    Values right = {options.items + left.count, options.count - left.count};
    return located(evaluator, node, value_from_options(engine, left, right));
}

static Value evaluate_guard(Evaluator *evaluator, const Syntax *node)
{
    if (!engine_enter(evaluator->engine))
        return located(evaluator, node, value_integer(0));
    Value value = evaluate(evaluator, node->parts[0]);
    engine_leave(evaluator->engine);
    return passed_on(evaluator, node, node->parts[0], value);
}

Evaluation *const syntax_evaluations[SYNTAX_KIND_COUNT] = {
    [SYNTAX_LET] = evaluate_let,
    [SYNTAX_CALL] = evaluate_call,
    [SYNTAX_LET_CALL] = evaluate_let_call,
    [SYNTAX_UNARY] = evaluate_unary,
    [SYNTAX_BINARY] = evaluate_binary,
    [SYNTAX_RELATION] = evaluate_relation,
    [SYNTAX_NOT] = evaluate_not,
    [SYNTAX_AND] = evaluate_and,
    [SYNTAX_OR] = evaluate_or,
    [SYNTAX_IMPLIES] = evaluate_implies,
    [SYNTAX_IFF] = evaluate_iff,
    [SYNTAX_IF] = evaluate_if,
    [SYNTAX_LIST] = evaluate_list,
    [SYNTAX_GAME] = evaluate_game,
    [SYNTAX_GENERATOR] = evaluate_generator,
    [SYNTAX_LAMBDA] = evaluate_lambda,
    [SYNTAX_APPLY] = evaluate_apply,
    [SYNTAX_GUARD] = evaluate_guard,
};

Value evaluator_run(Evaluator *evaluator, Engine *engine, const Statement *statement)
{
    memset(evaluator, 0, offsetof(Evaluator, decided));
    evaluator->engine = engine;
    if (engine_failed(engine))
        return value_integer(0);
    evaluator->frame = ARENA_ARRAY(&engine->scratch, Value, statement->slots);
    Language *language = language_of(engine);
    Evaluator *outer = language->running;
    language->running = evaluator;
    Value value = located(evaluator, statement->root, evaluate(evaluator, statement->root));
    language->running = outer;
    return engine_failed(engine) ? value_integer(0) : value;
}

void function_note_outcome(Engine *engine, Value position)
{
    Evaluator *evaluator = language_of(engine)->running;
    if (!evaluator || evaluator->generators || position.kind != VALUE_POSITION ||
        evaluator->decided_count == MOST_DECIDED)
        return;
    for (size_t i = 0; i < evaluator->decided_count; i++)
        if (position_equals(*evaluator->decided[i].position, *position.position))
            return;
    Value kept = value_keep(engine, &engine->lasting, position);
    if (!engine_failed(engine))
        evaluator->decided[evaluator->decided_count++] = kept;
}

unsigned function_methods(Engine *engine)
{
    const Evaluator *evaluator = language_of(engine)->running;
    return evaluator ? evaluator->grounds.methods : 0;
}

void function_set_methods(Engine *engine, unsigned methods)
{
    Evaluator *evaluator = language_of(engine)->running;
    if (evaluator)
        evaluator->grounds.methods = methods;
}

void function_note_method(Engine *engine, unsigned method)
{
    function_set_methods(engine, function_methods(engine) | method);
}

void function_note_samples(Engine *engine, uint64_t count)
{
    Evaluator *evaluator = language_of(engine)->running;
    if (evaluator)
        evaluator->samples += count;
}

void function_note_counterexample(Engine *engine, const Text *names, Values point, Value left,
                                  Value right)
{
    Evaluator *evaluator = language_of(engine)->running;
    if (!evaluator)
        return;
    const CaseBinding *bindings = NULL;
    for (size_t i = point.count; i--;)
        bindings = arena_copy(&engine->scratch, &(CaseBinding){names[i], point.items[i], bindings},
                              sizeof *bindings);
    evaluator->witness = (Blame){
        .has_sides = left.kind != VALUE_TRUTH, .left = left, .right = right, .bindings = bindings};
}
