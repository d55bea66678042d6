#include "gen/report/ci.h"

#include "gen/report/terminal.h"

static void add_attribute(Buffer *out, const char *name, const char *value)
{
    buffer_printf(out, " %s=\"", name);
    buffer_add_markup_escaped(out, text_of(value));
    buffer_add_char(out, '"');
}

static void open_case(Buffer *out, Arena *arena, const char *file, uint32_t line, const char *name)
{
    buffer_add(out, "<testcase");
    add_attribute(out, "classname", file);
    add_attribute(out, "name", arena_printf(arena, "line %u: %s", line, name));
    add_attribute(out, "file", file);
    buffer_printf(out, " line=\"%u\"", line);
}

static void add_passes(Buffer *out, Arena *arena, const Page *page)
{
    Body body = record_checks(page->record, arena);
    for (size_t i = 0; i < body.checks.count; i++) {
        const Check *check = &body.checks.items[i];
        if (check->result != CHECK_HOLDS)
            continue;
        open_case(out, arena, page_path_at(page, check->span), check->line, check->expression);
        buffer_add(out, "/>\n");
    }
}

static void add_problem(Buffer *out, Arena *arena, Problem problem)
{
    const char *element = problem.status == STATUS_FALSE ? "failure" : "error";
    open_case(out, arena, problem.path, problem.place.line, problem.message);
    buffer_printf(out, "><%s", element);
    add_attribute(out, "message", problem.message);
    buffer_add_char(out, '>');
    Buffer detail = {0};
    terminal_add_problems(&detail, &(Problems){arena, {&problem, 1, 1}}, false);
    buffer_add_markup_escaped(out, buffer_text(&detail));
    buffer_free(&detail);
    buffer_printf(out, "</%s></testcase>\n", element);
}

void junit_write(const Survey *survey, const Conclusion *conclusion, Sink sink)
{
    const Problems *problems = conclusion->problems;
    size_t passes = 0, counts[STATUS_LIMIT + 1] = {0};
    for (size_t i = 0; i < survey->count; i++)
        passes += survey->items[i].page->outline->tally.checks -
                  survey->items[i].page->outline->tally.failed;
    for (size_t i = 0; i < problems->list.count; i++)
        counts[problems->list.items[i].status]++;
    size_t failures = counts[STATUS_FALSE],
           errors = counts[STATUS_BAD_INPUT] + counts[STATUS_LIMIT];

    Buffer out = {0};
    Arena arena = {0};
    const char *totals =
        arena_printf(&arena, "name=\"surely\" tests=\"%zu\" failures=\"%zu\" errors=\"%zu\"",
                     passes + failures + errors, failures, errors);
    buffer_printf(&out,
                  "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites %s>\n<testsuite %s>\n",
                  totals, totals);
    for (size_t i = 0; i < problems->list.count; i++)
        if (problems->list.items[i].status != STATUS_OK)
            add_problem(&out, &arena, problems->list.items[i]);
    for (size_t i = 0; i < survey->count; i++) {
        add_passes(&out, &arena, survey->items[i].page);
        sink_drain(sink, &out);
        arena_reset(&arena);
    }
    buffer_add(&out, "</testsuite>\n</testsuites>\n");
    sink_drain(sink, &out);
    buffer_free(&out);
    arena_free(&arena);
}
