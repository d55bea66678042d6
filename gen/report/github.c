#include "gen/report/ci.h"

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
