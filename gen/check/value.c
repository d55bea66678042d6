/* Stated values: what the reader sees is read as a value, and compared with the expression. */
#include "gen/check/checker.h"

#include "engine/lang/function.h"
#include "engine/lang/list.h"
#include "figures/figure.h"
#include "gen/check/stated.h"
#include "gen/script/script.h"

#include <sys/param.h>

typedef struct StatedValue {
    Checker *checker;
    Node *node;
    Span span; /* of what is stated */
    Check check;
    Value computed;
    LangReport report;
} StatedValue;

/* The first word of each outcome describes it in messages. */
static const struct {
    const char *word, *outcomes;
} outcome_words[] = {
    {"losing", "P"},        {"winning", "N"},     {"drawn", "D"},
    {"fuzzy", "N D LD DR"}, {"positive", "L DL"}, {"negative", "R RD"},
};

const char *checker_typeset_value(Checker *checker, Value value, const char **plain)
{
    Engine *engine = checker->engine;
    Buffer *markup = &checker->markup;
    markup->length = 0;
    value_print_tex(engine, markup, value_resolve_position(engine, value));
    if (engine_failed(engine))
        return NULL;
    Error error = {0};
    ArenaMark mark = arena_mark(&checker->trees);
    Text tex = text_of(arena_text(&checker->trees, buffer_text(markup)));
    const TexFormula *formula = tex_parse(&checker->trees, tex, 0, NULL, &error);
    if (formula && plain)
        *plain = checker_plain_text(checker, formula);
    markup->length = 0;
    if (formula)
        tex_write_mathml(formula, markup);
    else
        engine_fail(engine, error.status, "cannot typeset the value: %s", error.message);
    arena_rewind(&checker->trees, mark);
    return formula && engine_hold(engine, markup->length)
               ? arena_text(checker->arena, buffer_text(markup))
               : NULL;
}

static void note_computed(StatedValue *statement, Value value)
{
    Checker *checker = statement->checker;
    statement->check.computed =
        arena_string(checker->arena, value_brief(checker->engine, value, SHOWN_IN_EVIDENCE));
}

static Status disagree(StatedValue *statement)
{
    Checker *checker = statement->checker;
    const char *point = strchr(statement->check.stated, '.'), *computed = statement->check.computed;
    size_t places = point ? strspn(point + 1, "0123456789") : 0;
    if (statement->computed.kind == VALUE_REAL ||
        (places && value_is_rational(statement->computed)))
        computed = checker_show(checker, statement->computed, (uint32_t)places);
    checker_problem(checker, statement->span, STATUS_FALSE,
                    "the page says %s, the engine computes %s",
                    checker_brief(checker, text_of(statement->check.stated), SHOWN_IN_MESSAGE),
                    checker_brief(checker, text_of(computed), SHOWN_IN_MESSAGE));
    return STATUS_FALSE;
}

static Status unreadable(StatedValue *statement, const char *reason)
{
    Checker *checker = statement->checker;
    checker_problem(checker, statement->span, STATUS_BAD_INPUT, "cannot read '%s' as a value: %s",
                    checker_brief(checker, text_of(statement->check.stated), SHOWN_IN_MESSAGE),
                    reason)
        ->hint = "state a number, a list, a game, or one of the words true, false, losing, "
                 "winning, drawn, positive, negative and fuzzy";
    return STATUS_BAD_INPUT;
}

/* A position is asked by search, so that no value is built that the page does not state. */
static Text outcome_of(StatedValue *statement)
{
    Engine *engine = statement->checker->engine;
    if (statement->computed.kind == VALUE_POSITION)
        statement->report.decided = (Values){&statement->computed, 1};
    const Function *outcome = function_builtin(text_of("outcome"));
    return value_to_text(engine, outcome->call(engine, &(Call){outcome, &statement->computed, 1}));
}

static Status compare_outcome(StatedValue *statement, size_t stated)
{
    if (!value_is_quantity(statement->computed))
        value_expected(statement->checker->engine, "a game or a position", statement->computed);
    Text outcome = outcome_of(statement);
    Status status = checker_take_failure(statement->checker, statement->node->span);
    if (status != STATUS_OK)
        return status;
    size_t found = text_is_listed(outcome, outcome_words[stated].outcomes) ? stated : 0;
    while (!text_is_listed(outcome, outcome_words[found].outcomes))
        found++;
    statement->check.computed = outcome_words[found].word;
    return found == stated ? STATUS_OK : disagree(statement);
}

/* Values of different kinds are simply not what the page says. */
static bool are_equal(Engine *engine, Value a, Value b)
{
    bool is_equal = value_equals(engine, a, b);
    if (engine->budget.error.status == STATUS_BAD_INPUT &&
        !(value_is_quantity(a) && value_is_quantity(b))) {
        engine_recover(engine);
        return false;
    }
    return is_equal;
}

static bool is_subset(Engine *engine, Values some, Values all)
{
    for (size_t i = 0; i < some.count; i++) {
        size_t j = 0;
        while (j < all.count && engine_spend(engine, 4) &&
               !are_equal(engine, some.items[i], all.items[j]))
            j++;
        if (j == all.count || engine_failed(engine))
            return false;
    }
    return true;
}

static bool agree(Engine *engine, Value stated, Value computed, TexShape shape)
{
    if (shape == TEX_SHAPE_DIGITS) {
        Values bounds = value_to_list(engine, stated);
        return value_is_number(computed) &&
               value_order(engine, bounds.items[0], computed) != VALUES_GREATER &&
               value_order(engine, computed, bounds.items[1]) != VALUES_GREATER;
    }
    if (computed.kind == VALUE_LIST && stated.kind != VALUE_LIST)
        stated = value_list(engine, &stated, 1);
    if (shape == TEX_SHAPE_PREFIX && computed.kind == VALUE_LIST &&
        computed.list->count >= stated.list->count)
        computed = function_apply(
            engine, "slice", (Value[]){computed, value_integer(1), list_size(engine, stated.list)},
            3);
    if (shape != TEX_SHAPE_SET || computed.kind != VALUE_LIST)
        return are_equal(engine, stated, computed);
    Values a = value_to_list(engine, stated), b = value_to_list(engine, computed);
    return is_subset(engine, a, b) && is_subset(engine, b, a);
}

/* What is stated sees no `let`, so it cannot be a second copy of the expression's own value. */
static Status compare_tree(StatedValue *statement, const Expr *tree, TexShape shape)
{
    Engine *engine = statement->checker->engine;
    LangReport stated;
    Status status = lang_evaluate_tree(engine, tree, LANG_HIDE_LETS | LANG_BUILTINS_FIRST, &stated);
    if (status == STATUS_BAD_INPUT)
        return unreadable(statement, stated.error.message);
    if (status != STATUS_OK)
        engine->budget.error = stated.error;
    Value computed = statement->computed;
    if (stated.value.kind != VALUE_POSITION)
        computed = value_resolve(engine, computed);
    bool is_equal = !engine_failed(engine) && agree(engine, stated.value, computed, shape);
    statement->report.methods |=
        stated.methods |
        (shape == TEX_SHAPE_DIGITS && computed.kind == VALUE_REAL ? LANG_BY_ENCLOSURE : 0);
    statement->computed = computed;
    status = checker_take_failure(statement->checker, statement->node->span);
    if (status != STATUS_OK)
        return status;
    note_computed(statement, computed);
    return is_equal ? STATUS_OK : disagree(statement);
}

static bool holds_strings(Engine *engine, Value value)
{
    if (value.kind != VALUE_LIST)
        return value.kind == VALUE_STRING;
    Values items = value_to_list(engine, value);
    return items.count && items.items[0].kind == VALUE_STRING;
}

static Status compare_text(StatedValue *statement, Text text)
{
    Checker *checker = statement->checker;
    Value computed = statement->computed;
    if (computed.kind == VALUE_STRING && text_is(text, computed.string)) {
        note_computed(statement, computed);
        return STATUS_OK;
    }
    for (size_t i = 0; computed.kind != VALUE_STRING && i < COUNT_OF(outcome_words); i++)
        if (text_is_any_case(text, outcome_words[i].word))
            return compare_outcome(statement, i);
    bool as_strings = holds_strings(checker->engine, computed);
    Status status = checker_take_failure(checker, statement->node->span);
    if (status != STATUS_OK)
        return status;
    Error error = {0};
    const Expr *tree = stated_read(&checker->trees, text, as_strings, &error);
    return tree ? compare_tree(statement, tree, TEX_SHAPE_SINGLE)
                : unreadable(statement, error.message);
}

static Status compare_formula(StatedValue *statement, const Node *node, TexFormula *formula)
{
    TexContext context = checker_tex_context(statement->checker, node);
    TexValue value = tex_read_value(formula, &context);
    if (value.obstacle != TEX_CLOSED)
        return unreadable(statement, value.reason);
    statement->check.reading = arena_string(statement->checker->arena, value.reading);
    return compare_tree(statement, value.expression, value.shape);
}

Text checker_draw_small(Checker *checker, Value diagram)
{
    Figure figure = {0};
    Text svg = {0};
    if (figure_draw(checker->engine, diagram, &scripts_figure_host, &figure) &&
        engine_hold(checker->engine, figure.svg.length))
        svg = (Text){arena_text(checker->arena, buffer_text(&figure.svg)), figure.svg.length};
    figure_free(&figure);
    return svg;
}

static Status draw_in_place(StatedValue *statement)
{
    Checker *checker = statement->checker;
    NodeResult *result = checker_result(checker, statement->node);
    result->markup = checker_draw_small(checker, statement->computed).data;
    if (result->markup) {
        note_computed(statement, statement->computed.figure->arguments.items[0]);
        result->plain = statement->check.computed;
    }
    return checker_take_failure(checker, statement->node->span);
}

static Status show_in_place(StatedValue *statement)
{
    Checker *checker = statement->checker;
    Value value = statement->computed;
    if (figure_fits_in_a_line(value))
        return draw_in_place(statement);
    if (value.kind == VALUE_FIGURE)
        engine_fail(checker->engine, STATUS_BAD_INPUT, "a figure belongs in a `figure` block");
    value = value_resolve_position(checker->engine, value);
    NodeResult *result = checker_result(checker, statement->node);
    result->markup = checker_typeset_value(checker, value, &result->plain);
    if (result->markup)
        note_computed(statement, value);
    return checker_take_failure(checker, statement->node->span);
}

/* By this, `--against` finds a word such as "losing" once it has no expression. */
static const char *in_context(Checker *checker, const Node *value, const char *stated)
{
    enum { CONTEXT_BYTES = 16 };
    if (!stated[strspn(stated, "0123456789.-/")])
        return NULL;
    const Narrative *narrative = &checker->narrative;
    const Node *last = narrative->passages.count
                           ? narrative->passages.items[narrative->passages.count - 1]
                           : value;
    Text before = text_of(last->kind == NODE_TEXT && last->next == value ? last->text : "");
    Text after = text_of(value->next && value->next->kind == NODE_TEXT ? value->next->text : "");
    size_t skipped = text_clip(before, before.length - MIN(before.length, CONTEXT_BYTES)).length;
    return before.length + after.length
               ? arena_printf(checker->arena, "%s%s%.*s", before.data + skipped, stated,
                              TEXT_ARGS(text_clip(after, CONTEXT_BYTES)))
               : NULL;
}

static void note_stated(StatedValue *statement)
{
    Checker *checker = statement->checker;
    const Node *first = statement->node->first_child, *last = first;
    checker->markup.length = 0;
    if (first->kind == NODE_FORMULA)
        buffer_add(&checker->markup, first->text);
    else
        node_add_plain_text(statement->node, &checker->markup);
    statement->check.stated = arena_text(checker->arena, text_trim(buffer_text(&checker->markup)));
    statement->check.context = in_context(checker, statement->node, statement->check.stated);
    statement->check.is_evidence = true;
    while (last->next)
        last = last->next;
    statement->span =
        (Span){first->span.offset, last->span.offset + last->span.length - first->span.offset};
}

void check_value(Checker *checker, Node *node)
{
    StatedValue statement = {checker, node, node->span, {CHECK_VALUE, .expression = node->text}};
    Node *stated = node->first_child;
    if (stated)
        note_stated(&statement);
    statement.check.line = checker_line(checker, statement.span);
    bool is_formula = stated && stated->kind == NODE_FORMULA;
    TexFormula *formula = is_formula ? checker_parse_formula(checker, stated) : NULL;

    Status status = lang_evaluate(checker->engine, text_of(node->text), 0, &statement.report);
    statement.computed = statement.report.value;
    if (status != STATUS_OK)
        checker_report(checker, node, 0, &statement.report.error);
    else if (!stated)
        status = show_in_place(&statement);
    else if (!is_formula)
        status = compare_text(&statement, text_of(statement.check.stated));
    else
        status = formula ? compare_formula(&statement, stated, formula) : STATUS_BAD_INPUT;

    if (formula)
        checker_typeset(checker, stated, formula, NULL);
    checker_add(checker, node, statement.check, status, &statement.report);
}
