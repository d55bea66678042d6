/* The page's names. A value is computed once, where it is defined. A function's results are
 * remembered with their coverage, so that a claim never looks stronger for having been recalled. */
#include "engine/lang/evaluator.h"
#include "engine/lang/list.h"

enum {
    CALL_STEPS = 4,
    LOOKUP_STEPS = 25,
    /* Every call of a recursive function is remembered. Of another function, only so many costly
     * calls are, so that a helper used in millions of cases takes no memory. */
    COSTLY_STEPS = 2000,
    MOST_COSTLY_CALLS = 1 << 16,
    /* A longer list is keyed by its rule or its address, if it has one that lasts. */
    LONGEST_SPELT_KEY = 64,
};

typedef struct LetMemo {
    Value value;
    Grounds grounds;
} LetMemo;

Value evaluate_let(Evaluator *evaluator, const Syntax *node)
{
    const Let *let = node->let;
    evaluator_cover(evaluator, let->grounds, true);
    for (size_t i = 0; i < let->decided.count; i++)
        function_note_outcome(evaluator->engine, let->decided.items[i]);
    if (let->blame.node) {
        evaluator->blame = let->blame;
        evaluator->blame.node = node;
        evaluator->blame.span = node->span;
    }
    return located(evaluator, node, let->value);
}

static void add_argument(Engine *engine, Buffer *key, Value argument)
{
    const ListValue *list = argument.kind == VALUE_LIST ? argument.list : NULL;
    if (!list || list->count <= LONGEST_SPELT_KEY || !(list->lazy || list->is_lasting)) {
        value_identity(engine, key, argument);
    } else if (list->lazy) {
        const LazyList *lazy = list->lazy;
        Value rule[] = {value_integer(lazy->kind),
                        value_word(engine, lazy->width),
                        lazy->size,
                        lazy->first,
                        lazy->step,
                        lazy->pool};
        buffer_add_char(key, 'R');
        for (size_t i = 0; i < COUNT_OF(rule); i++)
            value_identity(engine, key, rule[i]);
    } else {
        buffer_add_char(key, '@');
        buffer_add_bytes(key, &list, sizeof list);
    }
}

/* It lasts until the next key is made. */
static Text key_of_call(Engine *engine, const Let *let, const Value *arguments)
{
    Buffer *key = &language_of(engine)->key;
    key->length = 0;
    engine_spend(engine, LOOKUP_STEPS);
    value_identity(engine, key, value_word(engine, let->index));
    for (size_t i = 0; i < let->parameters; i++)
        add_argument(engine, key, arguments[i]);
    return buffer_text(key);
}

static const LetMemo *recall(Engine *engine, const Let *let, const Value *arguments)
{
    if (!let->remembered_calls)
        return NULL;
    Text key = key_of_call(engine, let, arguments);
    return engine_failed(engine) ? NULL : table_pointer(&language_of(engine)->calls, key);
}

static void remember(Engine *engine, Let *let, const Value *arguments, LetMemo *memo)
{
    memo->value = value_keep(engine, &engine->lasting, memo->value);
    Text key = key_of_call(engine, let, arguments);
    TableEntry *entry = engine_table_add(engine, &language_of(engine)->calls, key, NULL);
    if (entry) {
        entry->pointer = arena_copy(&engine->lasting, memo, sizeof *memo);
        let->remembered_calls++;
    }
}

static LetMemo run_body(Evaluator *evaluator, const Let *let, Value *frame)
{
    Engine *engine = evaluator->engine;
    if (!engine_spend(engine, CALL_STEPS + let->body->size) || !engine_has_room(engine, 0) ||
        !engine_enter(engine))
        return (LetMemo){0};
    Value *outer_frame = evaluator->frame;
    Grounds outer_grounds = evaluator->grounds;
    bool was_inside_range = evaluator->is_inside_range;
    evaluator->frame = frame;
    evaluator->grounds = (Grounds){0};
    evaluator->is_inside_range = false;
    evaluator->calls++;

    LetMemo memo;
    memo.value = evaluate(evaluator, let->body);
    memo.grounds = evaluator->grounds;

    evaluator->calls--;
    evaluator->is_inside_range = was_inside_range;
    evaluator->grounds = outer_grounds;
    evaluator->frame = outer_frame;
    engine_leave(engine);
    return memo;
}

/* The body's text may be anywhere on the page, so the error moves to the call. */
static Value fail_call(Evaluator *evaluator, const Syntax *node, const Value *arguments)
{
    Engine *engine = evaluator->engine;
    if (!evaluator->names_call && engine->budget.error.status == STATUS_BAD_INPUT) {
        FigureValue call = {node->let->name, {arguments, node->count}};
        const char *text = value_brief(engine, (Value){VALUE_FIGURE, .figure = &call}, 100);
        evaluator_annotate(evaluator, arena_printf(&engine->scratch, "in %s", text));
    }
    evaluator->names_call = true;
    evaluator->is_located = false;
    return located(evaluator, node, value_integer(0));
}

/* Whether the blame explains this call's result, and so still needs engine->scratch. */
static bool take_blame(Evaluator *evaluator, const Syntax *node, Value result)
{
    Blame *blame = &evaluator->blame;
    bool explains = result.kind == VALUE_TRUTH && !result.truth && blame->node == node->let->body;
    blame->node = explains ? node : NULL;
    blame->span = node->span;
    return explains;
}

Value evaluate_let_call(Evaluator *evaluator, const Syntax *node)
{
    Engine *engine = evaluator->engine;
    Let *let = node->let;
    ArenaMark mark = arena_mark(&engine->scratch);
    Value *frame = arena_bytes(&engine->scratch, let->slots * sizeof(Value));
    for (size_t i = 0; i < node->count; i++)
        frame[i] = evaluate(evaluator, node->parts[i]);
    if (engine_failed(engine))
        return value_integer(0);

    const LetMemo *recalled = recall(engine, let, frame);
    evaluator->blame.node = NULL;
    int64_t steps_before = engine->budget.steps_left;
    LetMemo memo = recalled ? *recalled : run_body(evaluator, let, frame);
    bool is_costly = steps_before - engine->budget.steps_left >= COSTLY_STEPS;
    bool is_kept =
        recalled || let->is_recursive || (is_costly && let->remembered_calls < MOST_COSTLY_CALLS);
    if (is_kept && !recalled)
        remember(engine, let, frame, &memo);
    if (engine_failed(engine))
        return fail_call(evaluator, node, frame);

    evaluator_cover(evaluator, memo.grounds, recalled != NULL);
    if (!take_blame(evaluator, node, memo.value) && (is_kept || value_is_immediate(memo.value)))
        scratch_rewind(engine, mark);
    return memo.value;
}

static Blame keep_blame(Engine *engine, Blame blame)
{
    blame.left = value_keep(engine, &engine->lasting, blame.left);
    blame.right = value_keep(engine, &engine->lasting, blame.right);
    for (const CaseBinding **link = &blame.bindings; *link;) {
        CaseBinding *copy = arena_copy(&engine->lasting, *link, sizeof *copy);
        copy->value = value_keep(engine, &engine->lasting, copy->value);
        *link = copy;
        link = &copy->next;
    }
    return blame;
}

void let_define(Evaluator *evaluator, Engine *engine, const Statement *statement)
{
    Let *let = statement->let;
    let->body = statement->root;
    let->uses = statement->uses;
    if (!let->is_function) {
        Value value = evaluator_run(evaluator, engine, statement);
        let->value = value_keep(engine, &engine->lasting, value);
        let->parameters = value.kind == VALUE_FUNCTION ? (uint32_t)value.lambda->binder->count : 0;
        let->grounds = evaluator->grounds;
        let->decided.count = evaluator->decided_count;
        let->decided.items =
            arena_copy(&engine->lasting, evaluator->decided, let->decided.count * sizeof(Value));
        if (value.kind == VALUE_TRUTH && !value.truth && evaluator->blame.node == let->body)
            let->blame = keep_blame(engine, evaluator->blame);
    }
    if (engine_failed(engine))
        let->failure =
            arena_copy(&engine->lasting, &engine->budget.error, sizeof engine->budget.error);
    Language *language = language_of(engine);
    let->index = language->lets.count;
    VECTOR_PUSH_IN(&engine->lasting, &language->lets, let);
    table_add(&language->let_names, text_of(let->name), NULL)->pointer = let;
}

Let *let_find(Engine *engine, Text name, unsigned flags)
{
    Let *let = flags & LANG_HIDE_LETS ? NULL : table_pointer(&language_of(engine)->let_names, name);
    bool gives_way =
        let && let->is_function && (flags & LANG_BUILTINS_FIRST) && function_builtin(name);
    return gives_way ? NULL : let;
}
