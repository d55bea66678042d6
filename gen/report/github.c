#include "gen/report/ci.h"

#include "gen/report/terminal.h"

/* GitHub refuses a summary of more than 1 MiB. */
enum { SUMMARY_BYTES_LIMIT = 900 << 10 };

/* A line break would let an author's text start a command of its own. */
static void add_escaped(Buffer *out, const char *text, const char *special)
{
    for (; *text; text++) {
        if (strchr(special, *text) || (unsigned char)*text < ' ')
            buffer_printf(out, "%%%02X", (unsigned char)*text);
        else
            buffer_add_char(out, *text);
    }
}

static void open_command(Buffer *out, const char *command, const char *file, Place place)
{
    buffer_printf(out, "::%s file=", command);
    add_escaped(out, file, "%:,");
    if (place.line)
        buffer_printf(out, ",line=%u,col=%u", place.line, place.column);
    buffer_add(out, "::");
}

void github_write(const Conclusion *conclusion, Sink sink)
{
    Buffer out = {0};
    for (size_t i = 0; i < conclusion->problems->list.count; i++) {
        const Problem *problem = &conclusion->problems->list.items[i];
        open_command(&out, problem_severity(problem), problem->path, problem->place);
        add_escaped(&out, problem->message, "%");
        if (problem->repeats)
            buffer_printf(&out, " (%u times in all)", problem->repeats + 1);
        buffer_add(&out, problem->hint ? "%0A" : "");
        add_escaped(&out, problem->hint ? problem->hint : "", "%");
        buffer_add_char(&out, '\n');
    }
    for (size_t i = 0; conclusion->changes && i < conclusion->changes->count; i++) {
        const Change *change = &conclusion->changes->items[i];
        open_command(&out, "notice", change->file, (Place){change->line, 1});
        buffer_printf(&out, "%s: ", change->verb);
        add_escaped(&out, change->message, "%");
        buffer_add_char(&out, '\n');
    }
    sink_drain(sink, &out);
    buffer_free(&out);
}

/* With no line break, a row stays inside the table's HTML, where Markdown means nothing. */
static void add_cell(Buffer *out, const char *text)
{
    for (; *text; text += *text == '\n') {
        size_t length = strcspn(text, "\n");
        buffer_add_markup_escaped(out, (Text){text, length});
        text += length;
        buffer_add(out, *text ? "<br>" : "");
    }
}

static bool open_row(Buffer *out, size_t *left_out, const char *kind, const char *path,
                     uint32_t line)
{
    if (out->length > SUMMARY_BYTES_LIMIT) {
        ++*left_out;
        return false;
    }
    buffer_printf(out, "<tr><td>%s</td><td><code>", kind);
    add_cell(out, path);
    if (line)
        buffer_printf(out, ":%u", line);
    buffer_add(out, "</code></td><td><code>");
    return true;
}

static void add_problem_rows(Buffer *out, size_t *left_out, const Problems *problems,
                             bool are_errors)
{
    for (size_t i = 0; i < problems->list.count; i++) {
        const Problem *problem = &problems->list.items[i];
        if ((problem->status != STATUS_OK) != are_errors ||
            !open_row(out, left_out, problem_severity(problem), problem->path, problem->place.line))
            continue;
        add_cell(out, problem->message);
        buffer_add(out, "</code>");
        if (problem->repeats)
            buffer_printf(out, " (%u times in all)", problem->repeats + 1);
        buffer_add(out, "</td></tr>\n");
    }
}

void github_add_summary(Buffer *out, const Survey *survey, const Conclusion *conclusion)
{
    Buffer totals = {0};
    terminal_add_summary(&totals, survey, conclusion->problems, 0);
    buffer_add(out, "## Surely\n\n<p>");
    add_cell(out, buffer_string(&totals));
    buffer_add(out, "</p>\n\n");
    buffer_free(&totals);
    size_t changes = conclusion->changes ? conclusion->changes->count : 0, left_out = 0;
    if (!conclusion->problems->list.count && !changes)
        return;
    buffer_add(out, "<table>\n");
    add_problem_rows(out, &left_out, conclusion->problems, true);
    add_problem_rows(out, &left_out, conclusion->problems, false);
    for (size_t i = 0; i < changes; i++) {
        const Change *change = &conclusion->changes->items[i];
        if (!open_row(out, &left_out, change->verb, change->file, change->line))
            continue;
        add_cell(out, change->message);
        buffer_add(out, "</code></td></tr>\n");
    }
    buffer_add(out, "</table>\n\n");
    if (left_out)
        buffer_printf(out, "%zu more are in the log.\n\n", left_out);
}
