#include "gen/dialect/notebook.h"

#include "gen/load/load.h"

#include <jansson.h>

typedef struct Transcript {
    const Source *notebook;
    const char *searched; /* up to here, for the keys of cells' sources */
    Buffer text;
    size_t lines;
} Transcript;

static void add_text(Transcript *transcript, const char *text)
{
    buffer_add(&transcript->text, text);
    for (; *text; text++)
        transcript->lines += *text == '\n';
}

static void end_line(Transcript *transcript)
{
    if (transcript->text.length && !text_ends_with(buffer_text(&transcript->text), "\n"))
        add_text(transcript, "\n");
}

/* Jansson keeps no positions. Inside a string, the key's quotes would be escaped. */
static size_t line_of_next_source(Transcript *transcript)
{
    const char *key = strstr(transcript->searched, "\"source\":");
    transcript->searched = key ? key + 1 : "";
    return key ? source_line_of(transcript->notebook,
                                (size_t)(key - transcript->notebook->text.data))
               : 0;
}

/* A source is one string, or a list of lines. */
static const char *source_of(Arena *arena, const json_t *cell)
{
    const json_t *source = json_object_get(cell, "source");
    if (json_is_string(source))
        return json_string_value(source);
    Buffer text = {0};
    for (size_t i = 0; i < json_array_size(source); i++) {
        const char *line = json_string_value(json_array_get(source, i));
        buffer_add(&text, line ? line : "");
    }
    return buffer_finish(&text, arena);
}

/* Longer than any run of backticks in the code. */
static const char *fence_for(Arena *arena, const char *code)
{
    size_t length = 3;
    for (size_t run; (code = strchr(code, '`')); code += run) {
        run = strspn(code, "`");
        length = run < length ? length : run + 1;
    }
    char *fence = memset(arena_bytes(arena, length + 1), '`', length);
    fence[length] = '\0';
    return fence;
}

/* Older books spell remove-cell with an underscore. */
static bool removes(const json_t *cell, const char *what)
{
    const json_t *tags = json_object_get(json_object_get(cell, "metadata"), "tags");
    for (size_t i = 0; i < json_array_size(tags); i++) {
        const char *tag = json_string_value(json_array_get(tags, i));
        if (tag &&
            (text_starts_with(text_of(tag), "remove-") ||
             text_starts_with(text_of(tag), "remove_")) &&
            strcmp(tag + strlen("remove-"), what) == 0)
            return true;
    }
    return false;
}

static bool has_type(const json_t *cell, const char *name)
{
    const char *type = json_string_value(json_object_get(cell, "cell_type"));
    return type && strcmp(type, name) == 0;
}

static const char *opener_of(Arena *arena, const json_t *cell, const char *fence,
                             const char *language)
{
    return has_type(cell, "code")
               ? arena_printf(arena, "%s{code-cell} %s\n%s", fence, language,
                              removes(cell, "input") ? ":tags: [remove-input]\n" : "")
               : arena_printf(arena, "%s{=raw}\n", fence);
}

static void add_cell(Arena *arena, Transcript *transcript, const json_t *cell, const char *language)
{
    const char *source = source_of(arena, cell);
    size_t line = line_of_next_source(transcript);
    if (!text_trim(text_of(source)).length || removes(cell, "cell"))
        return;
    bool is_front_matter = !transcript->lines && text_starts_with(text_of(source), "---\n");
    bool is_prose = is_front_matter || has_type(cell, "markdown");
    const char *fence = is_prose ? "" : fence_for(arena, source);
    if (!is_front_matter) {
        do
            add_text(transcript, "\n");
        while (transcript->lines + 1 < line);
        add_text(transcript, is_prose ? "\n" : opener_of(arena, cell, fence, language));
    }
    add_text(transcript, source);
    end_line(transcript);
    add_text(transcript, fence);
    end_line(transcript);
}

static const char *language_of(const json_t *notebook)
{
    const json_t *kernel = json_object_get(json_object_get(notebook, "metadata"), "kernelspec");
    const char *name = json_string_value(json_object_get(kernel, "language"));
    return name && !name[strcspn(name, "`\r\n")] ? name : "";
}

bool notebook_to_markdown(Arena *arena, const Source *notebook, Source *page, Problems *problems)
{
    json_error_t error;
    json_t *top =
        json_loadb(notebook->text.data, notebook->text.length, JSON_DECODE_INT_AS_REAL, &error);
    const json_t *cells = json_object_get(top, "cells");
    Transcript transcript = {notebook, notebook->text.data};
    if (!json_is_array(cells))
        problem_in_file(problems, notebook->path, top || error.line < 1 ? 1 : (uint32_t)error.line,
                        STATUS_BAD_INPUT, "this is not a Jupyter notebook: %s",
                        top ? "it has no list of cells" : "its JSON is broken here");
    for (size_t i = 0; i < json_array_size(cells); i++)
        add_cell(arena, &transcript, json_array_get(cells, i), language_of(top));
    bool is_read =
        source_decode(arena, notebook->path, buffer_text(&transcript.text), page, problems) &&
        json_is_array(cells);
    buffer_free(&transcript.text);
    json_decref(top);
    return is_read;
}

bool notebook_load(Arena *arena, const char *path, Source *page, Problems *problems)
{
    Source notebook;
    if (source_load(arena, path, &notebook, problems) || notebook.text.length)
        return notebook_to_markdown(arena, &notebook, page, problems) && !problems_status(problems);
    *page = notebook;
    return false;
}
