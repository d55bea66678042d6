#include "gen/report/ci.h"

#include "gen/report/terminal.h"
#include "gen/util/files.h"

static void add_attribute(Buffer *out, const char *name, const char *value)
{
    buffer_printf(out, " %s=\"", name);
    buffer_add_markup_escaped(out, text_of(value));
    buffer_add_char(out, '"');
}

/* A case is named by what it checks and never by its line, so that it has one history. */
typedef struct CaseWriter {
    Buffer out;
    Arena arena;
    const Problems *problems;
    Table unreported; /* for each "path:line", the index of its next problem plus one */
    bool *is_reported;
    Table names;
} CaseWriter;

/* Jenkins takes what follows the last dot for the class, and the rest for its package. */
static const char *class_name(Arena *arena, const char *file)
{
    const char *dot = strrchr(path_name(file), '.');
    file += strspn(file, "./");
    char *name =
        arena_text(arena, (Text){file, dot && dot > file ? (size_t)(dot - file) : strlen(file)});
    for (char *c = name; *c; c++)
        *c = *c == '/' ? '.' : *c == '.' ? '_' : *c;
    return *name ? name : "site";
}

static void open_case(CaseWriter *writer, const char *file, uint32_t line, const char *name)
{
    const char *class = class_name(&writer->arena, file);
    uint64_t count = ++table_add(&writer->names,
                                 text_of(arena_printf(&writer->arena, "%s\n%s", class, name)), NULL)
                           ->number;
    buffer_add(&writer->out, "<testcase");
    add_attribute(&writer->out, "classname", class);
    add_attribute(&writer->out, "name",
                  count == 1 ? name : arena_printf(&writer->arena, "%s #%zu", name, (size_t)count));
    add_attribute(&writer->out, "file", file);
    buffer_printf(&writer->out, " line=\"%u\"", line);
}

static void add_problem(CaseWriter *writer, size_t index, const char *name)
{
    Problem problem = writer->problems->list.items[index];
    const char *element = problem.status == STATUS_FALSE ? "failure" : "error";
    Buffer *out = &writer->out, detail = {0};
    writer->is_reported[index] = true;
    open_case(writer, problem.path, problem.place.line, name);
    buffer_printf(out, "><%s", element);
    add_attribute(out, "message", problem.message);
    buffer_add_char(out, '>');
    terminal_add_problems(&detail, &(Problems){&writer->arena, {&problem, 1, 1}}, false);
    buffer_add_markup_escaped(out, buffer_text(&detail));
    buffer_free(&detail);
    buffer_printf(out, "</%s></testcase>\n", element);
}

static Text place_key(CaseWriter *writer, const char *path, uint32_t line)
{
    return text_of(arena_printf(&writer->arena, "%s:%u", path, line));
}

/* Problems are sorted, so those of one line stand together. */
static void add_failure(CaseWriter *writer, const char *path, const Check *check)
{
    TableEntry *next = table_find(&writer->unreported, place_key(writer, path, check->line));
    while (next && next->number <= writer->problems->list.count) {
        size_t index = next->number++ - 1;
        const Problem *problem = &writer->problems->list.items[index];
        if (problem->place.line != check->line || strcmp(problem->path, path) != 0)
            return;
        if (problem->status != STATUS_OK) {
            add_problem(writer, index, check->expression);
            return;
        }
    }
}

static void add_checks(CaseWriter *writer, const Page *page)
{
    Body body = record_checks(page->record, &writer->arena);
    for (size_t i = 0; i < body.checks.count; i++) {
        const Check *check = &body.checks.items[i];
        const char *path = page_path_at(page, check->span);
        if (check->result == CHECK_HOLDS) {
            open_case(writer, path, check->line, check->expression);
            buffer_add(&writer->out, "/>\n");
        } else {
            add_failure(writer, path, check);
        }
    }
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

    CaseWriter writer = {.problems = problems,
                         .is_reported = memory_zeroed(problems->list.count + 1, sizeof(bool))};
    for (size_t i = problems->list.count; i--;)
        table_add(
            &writer.unreported,
            place_key(&writer, problems->list.items[i].path, problems->list.items[i].place.line),
            NULL)
            ->number = i + 1;
    const char *totals =
        arena_printf(&writer.arena, "name=\"surely\" tests=\"%zu\" failures=\"%zu\" errors=\"%zu\"",
                     passes + failures + errors, failures, errors);
    buffer_printf(&writer.out,
                  "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites %s>\n<testsuite %s>\n",
                  totals, totals);
    for (size_t i = 0; i < survey->count; i++) {
        add_checks(&writer, survey->items[i].page);
        sink_drain(sink, &writer.out);
        arena_reset(&writer.arena);
    }
    for (size_t i = 0; i < problems->list.count; i++)
        if (problems->list.items[i].status != STATUS_OK && !writer.is_reported[i])
            add_problem(&writer, i, problems->list.items[i].message);
    buffer_add(&writer.out, "</testsuite>\n</testsuites>\n");
    sink_drain(sink, &writer.out);
    buffer_free(&writer.out);
    arena_free(&writer.arena);
    table_free(&writer.unreported);
    table_free(&writer.names);
    free(writer.is_reported);
}
