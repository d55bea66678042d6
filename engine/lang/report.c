/* Putting what the evaluator found into words. */
#include "engine/lang/evaluator.h"
#include "engine/lang/list.h"

#include <inttypes.h>

enum { SIDE_BYTES = 160, CLAUSE_BYTES = 400, USE_STEPS = 4 };

/* The source on one line, with no comments. */
static void add_source(Engine *engine, Buffer *out, Text source)
{
    size_t start = out->length;
    const LangToken *token = memchr(source.data, '\n', source.length)
                                 ? lexer_scan(&engine->scratch, &engine->budget, source, false)
                                 : NULL;
    if (!token)
        buffer_add_text(out, source);
    for (; token && token->kind != TOKEN_END; token++) {
        buffer_add(out, token->follows_space ? " " : "");
        buffer_add_bytes(out, source.data + token->offset, token->length);
    }
    if (out->length - start > CLAUSE_BYTES) {
        out->length = text_clip(buffer_text(out), start + CLAUSE_BYTES).length;
        buffer_add(out, "…");
    }
}

static void add_tree(Engine *engine, Buffer *out, const Expr *tree)
{
    add_source(engine, out, text_of(expr_text(&engine->scratch, tree)));
}

/* As the author wrote it, where that is known. */
static void add_clause(Engine *engine, Buffer *out, const Expr *clause, bool shows_filter)
{
    shows_filter &= clause->count > 1;
    if (!clause->text.length) {
        Expr *shown = expr_with_parts(&engine->scratch, clause, clause->parts);
        shown->count = 1 + shows_filter;
        add_tree(engine, out, shown);
        return;
    }
    add_source(engine, out, clause->text);
    if (shows_filter) {
        buffer_add_char(out, ' ');
        add_source(engine, out, clause->binder->filter_text);
    }
}

/* A list's last filter is the test that each case is put to, so it is no part of the range. */
static void add_ranges(Engine *engine, Buffer *out, const Ranges *ranges)
{
    if (ranges->earlier) {
        add_ranges(engine, out, ranges->earlier);
        buffer_add(out, "; ");
    }
    const Generator *generator = ranges->generator;
    bool is_quantifier = generator->fold == FOLD_ALL || generator->fold == FOLD_ANY;
    for (size_t i = 0; i < generator->count; i++) {
        const Expr *written = generator->clauses[i].written;
        buffer_add(out, generator->is_plain_list ? "each item of " : i ? ", " : "");
        if (!generator->is_plain_list)
            add_clause(engine, out, written, is_quantifier || i + 1 < generator->count);
        else if (generator->source.length)
            add_source(engine, out, text_in(generator->source, written->span));
        else
            add_tree(engine, out, written);
    }
}

static void add_function(Arena *arena, Lineage *lineage, const Function *function)
{
    for (size_t i = 0; i < lineage->functions.count; i++)
        if (lineage->functions.items[i] == function)
            return;
    VECTOR_PUSH_IN(arena, &lineage->functions, function);
}

static void add_let(Engine *engine, Lineage *lineage, Let *let)
{
    uint64_t visit = language_of(engine)->visits;
    if (let->visit != visit)
        VECTOR_PUSH_IN(&engine->scratch, &lineage->latest, let);
    let->visit = visit;
}

static int by_place_on_page(const void *a, const void *b)
{
    size_t first = (*(Let *const *)a)->index, second = (*(Let *const *)b)->index;
    return (first > second) - (first < second);
}

static Lineage lineage_of(Engine *engine, Arena *arena, const Uses *uses)
{
    Lineage lineage = {0};
    language_of(engine)->visits++;
    for (size_t i = 0; i < uses->functions.count; i++)
        add_function(arena, &lineage, uses->functions.items[i]);
    for (size_t i = 0; i < uses->lets.count; i++) {
        const Lineage *parent = &uses->lets.items[i]->lineage;
        if (!engine_spend(engine, USE_STEPS * (1 + parent->latest.count + parent->functions.count)))
            break;
        add_let(engine, &lineage, uses->lets.items[i]);
        for (size_t k = 0; k < parent->latest.count; k++)
            add_let(engine, &lineage, parent->latest.items[k]);
        for (size_t k = 0; k < parent->functions.count; k++)
            add_function(arena, &lineage, parent->functions.items[k]);
        lineage.has_earlier |= parent->has_earlier;
    }
    Lets all = lineage.latest;
    VECTOR_SORT(&all, by_place_on_page);
    size_t kept = all.count < LANG_MOST_LETS ? all.count : LANG_MOST_LETS;
    lineage.has_earlier |= kept < all.count;
    lineage.latest = (Lets){
        kept ? arena_copy(arena, all.items + all.count - kept, kept * sizeof(Let *)) : NULL, kept};
    return lineage;
}

void report_uses(Engine *engine, const Statement *statement, LangReport *report)
{
    Lineage lineage =
        lineage_of(engine, statement->let ? &engine->lasting : &engine->scratch, &statement->uses);
    if (statement->let)
        statement->let->lineage = lineage;
    const char **sources = ARENA_ARRAY(&engine->scratch, const char *, lineage.latest.count);
    for (size_t i = 0; i < lineage.latest.count; i++)
        sources[i] = lineage.latest.items[i]->source.data;
    const char **names = ARENA_ARRAY(&engine->scratch, const char *, lineage.functions.count);
    for (size_t i = 0; i < lineage.functions.count; i++)
        names[i] = lineage.functions.items[i]->name;
    report->lets = (LangStrings){sources, lineage.latest.count};
    report->has_earlier_lets = lineage.has_earlier;
    report->functions = (LangStrings){names, lineage.functions.count};
}

static void report_blame(Engine *engine, const Blame *blame, LangReport *report)
{
    if (blame->bindings)
        report->counterexample = bindings_text(engine, blame->bindings);
    if (!blame->has_sides)
        return;
    report->sides[0] = blame->left;
    report->sides[1] = blame->right;
    bool is_by_board = blame->relation == EXPR_IN || blame->relation == EXPR_NOT_IN;
    report->left =
        (is_by_board ? value_brief : value_brief_resolved)(engine, blame->left, SIDE_BYTES);
    report->right = value_brief_resolved(engine, blame->right, SIDE_BYTES);
}

static bool is_explained(const Evaluator *evaluator, const Statement *statement,
                         const LangReport *report)
{
    return report->value.kind == VALUE_TRUTH && !report->value.truth &&
           evaluator->blame.node == statement->root;
}

void report_evidence(const Evaluator *evaluator, const Statement *statement, LangReport *report)
{
    Engine *engine = evaluator->engine;
    size_t decided = evaluator->decided_count;
    report->decided = (Values){
        arena_copy(&engine->scratch, evaluator->decided, decided * sizeof(Value)), decided};
    report->is_bounded = evaluator->grounds.ranges != NULL;
    report->cases = report->is_bounded ? evaluator->grounds.cases : 1;
    if (report->is_bounded) {
        Buffer range = {0};
        add_ranges(engine, &range, evaluator->grounds.ranges);
        report->range = buffer_finish(&range, &engine->scratch);
    }
    report->samples = evaluator->samples;
    report->methods = evaluator->grounds.methods;
    if (!report->is_bounded && report->methods & (LANG_BY_SAMPLING | LANG_BY_INNER_RANGE)) {
        report->is_bounded = true;
        report->cases = evaluator->samples ? evaluator->samples : 1;
        report->range = report->methods & LANG_BY_SAMPLING ? "a sample of values"
                                                           : "the cases inside a function";
    }
    if (is_explained(evaluator, statement, report))
        report_blame(engine, &evaluator->blame, report);
}

/* Long lists are cut short in a message, so it says where they part. */
static void add_first_difference(Engine *engine, Buffer *out, const Blame *blame)
{
    if (blame->relation != EXPR_EQUAL || blame->left.kind != VALUE_LIST)
        return;
    const ListValue *left = blame->left.list, *right = blame->right.list;
    if (left->count != right->count) {
        buffer_printf(out, "; their lengths are %s and %s",
                      value_brief(engine, list_size(engine, left), SIDE_BYTES),
                      value_brief(engine, list_size(engine, right), SIDE_BYTES));
        return;
    }
    ListCursor first = list_cursor(engine, left), second = list_cursor(engine, right);
    for (Value a, b; list_next(engine, &first, &a) && list_next(engine, &second, &b);) {
        bool are_equal = value_equals(engine, a, b);
        if (engine_failed(engine))
            return;
        if (!are_equal) {
            buffer_printf(out, "; they first differ at item %" PRIu64, first.taken);
            return;
        }
    }
}

void report_falsehood(const Evaluator *evaluator, const Statement *statement, LangReport *report)
{
    const Blame *blame = &evaluator->blame;
    bool has_blame = is_explained(evaluator, statement, report);
    Buffer message = {0};
    buffer_add(&message, "this is false");
    if (report->counterexample)
        buffer_printf(&message, " for %s", report->counterexample);
    if (report->left) {
        buffer_printf(&message, ": the left side is %s and the right side is %s", report->left,
                      report->right);
        add_first_difference(evaluator->engine, &message, blame);
    }
    Text text = text_clip(buffer_text(&message), sizeof report->error.message - 1);
    Span span = has_blame ? blame->span : statement->root->span;
    error_at(&report->error, STATUS_FALSE, span.offset, span.length, "%.*s", TEXT_ARGS(text));
    buffer_free(&message);
}
