#include "gen/pipeline/unknown_commands.h"

#include "base/table.h"

static const char opening[] = "unknown command \\";

static Text command_name(const char *after_backslash)
{
    Text name = {after_backslash, 0};
    while (ascii_is_letter(name.data[name.length]))
        name.length++;
    return name;
}

/* Gives each name in the table the path of the first page that defines it. */
static void find_definitions(const Inputs *inputs, Table *names)
{
    Arena arena = {0};
    for (size_t i = 0; i < inputs->pages.count; i++) {
        Source source;
        source_load(&arena, inputs->pages.items[i].path, &source, &(Problems){&arena});
        for (const char *at = source.text.data; (at = strchr(at, '\\'));) {
            Text command = command_name(++at);
            if (!text_is_listed(command,
                                "newcommand renewcommand providecommand def DeclareMathOperator"))
                continue;
            at += command.length + strspn(at + command.length, "*{ ");
            TableEntry *entry = *at == '\\' ? table_find(names, command_name(at + 1)) : NULL;
            if (entry && !entry->pointer)
                entry->pointer = (void *)inputs->pages.items[i].path;
        }
        arena_reset(&arena);
    }
    arena_free(&arena);
}

static Text unknown_name(const Problem *problem)
{
    bool is_unknown = text_starts_with(text_of(problem->message), opening);
    return command_name(is_unknown ? problem->message + strlen(opening) : "");
}

void explain_unknown_commands(const Inputs *inputs, Problems *problems)
{
    Table names = {0};
    for (size_t i = 0; i < problems->list.count; i++)
        if (unknown_name(&problems->list.items[i]).length)
            table_add(&names, unknown_name(&problems->list.items[i]), NULL);
    if (names.entries.count)
        find_definitions(inputs, &names);
    for (size_t i = 0; i < problems->list.count; i++) {
        Problem *problem = &problems->list.items[i];
        if (!unknown_name(problem).length || !is_markdown_name(problem->path))
            continue;
        const char *definer = table_pointer(&names, unknown_name(problem));
        problem->is_repetitive = true;
        problem->hint = definer
                            ? arena_printf(problems->arena,
                                           "%s defines it, but only for the rest of that page. For "
                                           "the whole site, put it under `macros` in surely.yaml.",
                                           definer)
                            : "If it is in a list of macros for MathJax or KaTeX, copy that list "
                              "under `macros` in surely.yaml.";
    }
    table_free(&names);
}
