/* Generators: `body for x in xs if p(x) for y in ys`. The loops turn as an odometer does, with no
 * recursion, and each rewinds engine->scratch as it turns, so memory stays flat. */
#include "engine/lang/evaluator.h"
#include "engine/lang/list.h"

#include <inttypes.h>

/* A report names this many ranges at most. */
enum { MOST_RANGES = 8, BINDING_BYTES = 120 };

typedef struct Loop {
    ListCursor cursor;
    ArenaMark mark;
    uint64_t borrowed; /* the fold's count of borrowed items when the mark was made */
} Loop;

typedef struct Cases {
    Evaluator *evaluator;
    const Generator *generator;
    Loop *loops;
    size_t level;   /* the innermost open loop */
    size_t bound;   /* the clauses whose variables have values */
    uint64_t tried; /* cases, counted before the last filter */
    Fold fold;
} Cases;

static void open_loop(Cases *cases)
{
    Engine *engine = cases->evaluator->engine;
    const Syntax *source = cases->generator->clauses[cases->level].source;
    Value list = evaluate(cases->evaluator, source);
    Loop *loop = &cases->loops[cases->level];
    loop->cursor = list_cursor(engine, list_of(engine, list));
    loop->mark = arena_mark(&engine->scratch);
    loop->borrowed = cases->fold.borrowed;
    located(cases->evaluator, source, list);
}

static void release_case(Cases *cases, Loop *loop)
{
    Engine *engine = cases->evaluator->engine;
    if (loop->borrowed == cases->fold.borrowed) {
        scratch_rewind(engine, loop->mark);
    } else {
        loop->mark = arena_mark(&engine->scratch);
        loop->borrowed = cases->fold.borrowed;
    }
}

static bool unpack(Evaluator *evaluator, const Clause *clause, Value item)
{
    Engine *engine = evaluator->engine;
    if (item.kind != VALUE_LIST || item.list->count != clause->name_count)
        item = value_expected(
            engine, arena_printf(&engine->scratch, "a list of %" PRIu32, clause->name_count), item);
    Values parts = value_to_list(engine, item);
    for (size_t i = 0; i < parts.count; i++)
        evaluator->frame[clause->slot + i] = parts.items[i];
    located(evaluator, clause->source, item);
    return !engine_failed(engine);
}

static inline bool next_case(Cases *cases)
{
    Evaluator *evaluator = cases->evaluator;
    for (;;) {
        const Clause *clause = &cases->generator->clauses[cases->level];
        Loop *loop = &cases->loops[cases->level];
        if (engine_failed(evaluator->engine))
            return false;
        cases->bound = cases->level;
        release_case(cases, loop);
        Value *variable = &evaluator->frame[clause->slot];
        if (!list_next(evaluator->engine, &loop->cursor, variable)) {
            if (!cases->level)
                return false;
            cases->level--;
            continue;
        }
        if (!engine_spend(evaluator->engine, clause->steps) ||
            (clause->unpacks && !unpack(evaluator, clause, *variable)))
            return false;
        bool is_last = ++cases->bound == cases->generator->count;
        cases->tried += is_last;
        if (clause->filter && !evaluate_truth(evaluator, clause->filter))
            continue;
        if (is_last)
            return true;
        cases->level++;
        open_loop(cases);
    }
}

/* The present values of the variables, in front of `inner`. */
static const CaseBinding *bindings_of(const Cases *cases, const CaseBinding *inner)
{
    Engine *engine = cases->evaluator->engine;
    for (size_t level = cases->bound; level--;) {
        const Clause *clause = &cases->generator->clauses[level];
        for (size_t i = clause->name_count; i--;) {
            CaseBinding binding = {clause->names[i].name, cases->evaluator->frame[clause->slot + i],
                                   inner};
            if (cases->generator->is_plain_list)
                binding.value = value_integer((int64_t)cases->tried);
            inner = arena_copy(&engine->scratch, &binding, sizeof binding);
        }
    }
    return inner;
}

const char *bindings_text(Engine *engine, const CaseBinding *bindings)
{
    Buffer text = {0};
    for (const CaseBinding *binding = bindings; binding; binding = binding->next) {
        if (text.length > 8 * BINDING_BYTES) {
            buffer_add(&text, ", …");
            break;
        }
        buffer_add(&text, binding == bindings ? "" : ", ");
        buffer_add_text(&text, binding->name);
        buffer_add(&text, binding->name.length ? " = " : "item ");
        buffer_add(&text, value_brief(engine, binding->value, BINDING_BYTES));
    }
    return buffer_finish(&text, &engine->scratch);
}

static void name_failed_case(const Cases *cases)
{
    Evaluator *evaluator = cases->evaluator;
    Engine *engine = evaluator->engine;
    if (evaluator->names_case || !cases->bound || cases->generator->is_plain_list)
        return;
    evaluator->names_case = true;
    const char *bindings = bindings_text(engine, bindings_of(cases, NULL));
    evaluator_annotate(evaluator, arena_printf(&engine->scratch, "when %s", bindings));
}

/* Leaves the counterexample's values in engine->scratch, where the blame can reach them. */
static void blame_case(const Cases *cases, const Syntax *node)
{
    Blame *blame = &cases->evaluator->blame;
    const Syntax *body = cases->generator->body;
    if (blame->node != body)
        *blame = (Blame){body, body->span};
    blame->bindings = bindings_of(cases, blame->bindings);
    blame->node = node;
}

/* Whether the fold was cut short, by a counterexample or a witness. */
static bool run_cases(Cases *cases)
{
    const Syntax *body = cases->generator->body;
    open_loop(cases);
    while (next_case(cases)) {
        Value item = evaluate(cases->evaluator, body);
        if (fold_add_quickly(&cases->fold, item))
            continue;
        if (!fold_add(&cases->fold, item) || engine_failed(cases->fold.engine)) {
            located(cases->evaluator, body, item);
            return true;
        }
    }
    return false;
}

static bool add_range(Evaluator *evaluator, const Generator *generator)
{
    size_t count = 0;
    for (const Ranges *known = evaluator->grounds.ranges; known; known = known->earlier)
        if (known->generator == generator || ++count == MOST_RANGES)
            return false;
    Ranges ranges = {generator, evaluator->grounds.ranges};
    evaluator->grounds.ranges =
        ranges.earlier ? arena_copy(&evaluator->engine->lasting, &ranges, sizeof ranges)
                       : &generator->alone;
    return true;
}

static bool add_ranges(Evaluator *evaluator, const Ranges *ranges)
{
    return ranges &&
           (add_ranges(evaluator, ranges->earlier) + add_range(evaluator, ranges->generator));
}

void evaluator_cover(Evaluator *evaluator, Grounds grounds, bool is_recalled)
{
    grounds.methods = evaluator->grounds.methods |= grounds.methods;
    if (evaluator->is_inside_range || !grounds.ranges)
        return;
    if (!evaluator->grounds.ranges)
        evaluator->grounds = grounds;
    else if (add_ranges(evaluator, grounds.ranges) || !is_recalled)
        evaluator->grounds.cases += grounds.cases;
}

Value evaluate_generator(Evaluator *evaluator, const Syntax *node)
{
    Engine *engine = evaluator->engine;
    const Generator *generator = node->generator;
    FoldKind kind = generator->fold;
    Cases cases = {evaluator, generator, .fold = {engine, kind}};
    cases.loops = arena_bytes(&engine->scratch, generator->count * sizeof(Loop));

    /* A sum or a product is one exact computation, however many terms it has. */
    bool is_range = kind != FOLD_SUM && kind != FOLD_PRODUCT,
         was_inside = evaluator->is_inside_range;
    evaluator->is_inside_range |= is_range;
    evaluator->generators++;
    bool is_settled = run_cases(&cases);
    evaluator->generators--;
    evaluator->is_inside_range = was_inside;

    if (engine_failed(engine))
        name_failed_case(&cases);
    else if (kind == FOLD_ALL && is_settled)
        blame_case(&cases, node);
    else if (kind == FOLD_ALL && !cases.fold.count && !evaluator->generators && !evaluator->calls)
        engine_fail(engine, STATUS_BAD_INPUT, "this `all` has no cases, so it would check nothing");
    uint64_t count = kind == FOLD_ALL || kind == FOLD_ANY ? cases.fold.count : cases.tried;
    if (is_range)
        evaluator_cover(evaluator, (Grounds){&generator->alone, count}, false);
    return located(evaluator, node, fold_finish(&cases.fold));
}
