/* The fenced blocks: check, figure and table. */
#include "gen/check/checker.h"

#include "figures/figure.h"

static void check_statement(Checker *checker, Node *node, Text statement)
{
    size_t offset = (size_t)(statement.data - node->text);
    LangReport report;
    Status status = lang_check(checker->engine, statement, &report);
    if (status != STATUS_OK)
        checker_report(checker, node, offset, &report.error);
    if (report.kind == STATEMENT_LET && status == STATUS_OK) {
        checker_note_functions(checker, &report);
        return;
    }
    Check check = {report.kind == STATEMENT_REFUTE ? CHECK_REFUTE : CHECK_STATEMENT,
                   .line = checker_line(checker, checker_span(checker, node, offset, 0)),
                   .is_evidence = true, .stated = "true",
                   .expression = arena_text(checker->arena, statement)};
    if (status == STATUS_OK || status == STATUS_FALSE)
        check.computed = status == STATUS_OK ? "true" : "false";
    checker_add(checker, node, check, status, &report);
}

void check_statements(Checker *checker, Node *node)
{
    checker_result(checker, node);
    Text block = text_of(node->text), statement;
    for (size_t cursor = 0; lang_next_statement(block, &cursor, &statement);) {
        ArenaMark mark = arena_mark(&checker->engine->scratch);
        check_statement(checker, node, statement);
        arena_rewind(&checker->engine->scratch, mark);
    }
}

static bool evaluate_block(Checker *checker, const Node *node, Value *value)
{
    LangReport report;
    if (lang_evaluate(checker->engine, text_of(node->text), 0, &report) != STATUS_OK) {
        checker_report(checker, node, 0, &report.error);
        return false;
    }
    checker_note_functions(checker, &report);
    *value = report.value;
    return true;
}

static Span contents_of(Checker *checker, const Node *node)
{
    return checker_span(checker, node, 0, strlen(node->text));
}

void check_figure(Checker *checker, Node *node)
{
    Value value;
    if (!evaluate_block(checker, node, &value))
        return;
    Figure figure = {0};
    if (figure_draw(checker->engine, value, &scripts_figure_host, &figure) &&
        engine_hold(checker->engine, figure.svg.length + figure.play.length)) {
        NodeResult *result = checker_result(checker, node);
        result->markup = arena_text(checker->arena, buffer_text(&figure.svg));
        result->alternative = arena_text(checker->arena, buffer_text(&figure.alternative));
        if (figure.narrow_svg.length)
            result->narrow_markup = buffer_finish(&figure.narrow_svg, checker->arena);
        result->play = checker_attach_play(checker, buffer_text(&figure.play));
    }
    checker_take_failure(checker, contents_of(checker, node));
    figure_free(&figure);
}

static const char *typeset_cell(Checker *checker, Value cell)
{
    if (cell.kind != VALUE_STRING)
        return checker_typeset_value(checker, cell, NULL);
    checker->markup.length = 0;
    buffer_add_markup_escaped(&checker->markup, (Text){cell.string, cell.length});
    engine_hold(checker->engine, checker->markup.length + sizeof(char *));
    return arena_text(checker->arena, buffer_text(&checker->markup));
}

static void add_row(Checker *checker, NodeResult *table, size_t index, Value row)
{
    Engine *engine = checker->engine;
    if (row.kind != VALUE_LIST)
        value_expected(engine, "a list of cells as each row of a table", row);
    Values cells = value_to_list(engine, row);
    if (index == 0) {
        table->columns = (uint32_t)cells.count;
        table->has_header = true;
    }
    if (!cells.count || cells.count != table->columns)
        engine_fail(engine, STATUS_BAD_INPUT, "row %zu of the table has %zu cells, and needs %u",
                    index + 1, cells.count, table->columns ? table->columns : 1);
    for (size_t i = 0; i < cells.count && engine_spend(engine, 100); i++) {
        table->has_header &= index > 0 || cells.items[i].kind == VALUE_STRING;
        const char *markup = typeset_cell(checker, cells.items[i]);
        VECTOR_PUSH_IN(checker->arena, &table->cells, markup);
    }
}

void check_table(Checker *checker, Node *node)
{
    Value value;
    if (!evaluate_block(checker, node, &value))
        return;
    Values rows = value_to_list(checker->engine, value);
    if (!rows.count)
        engine_fail(checker->engine, STATUS_BAD_INPUT, "a table needs at least one row");
    NodeResult table = {0};
    for (size_t i = 0; i < rows.count && !engine_failed(checker->engine); i++)
        add_row(checker, &table, i, rows.items[i]);
    if (checker_take_failure(checker, contents_of(checker, node)) == STATUS_OK)
        *checker_result(checker, node) = table;
}
