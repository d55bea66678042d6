#include "gen/render/theme.h"

#include "gen/render/address.h"
#include "gen/util/embedded.h"
#include "gen/util/files.h"

/* A bundle is published under its first part's name, so that a page makes few requests. */
static const char *const bundles[][12] = {
    {"theme.css", "icons.css", "layout.css", "dialogs.css", "prose.css", "evidence.css",
     "overview.css", "math.css", "play.css", "print.css", "custom.css"},
    {"theme.js", "page.js", "dialogs.js", "previews.js", "exports.js", "rerun.js", "graph.js",
     "landing.js", "custom.js"},
};

static bool is_lua(const char *name)
{
    return text_ends_with(text_of(name), ".lua");
}

static void add_file(Theme *theme, const char *name, ThemeFile file)
{
    table_add(&theme->files, text_of(name), NULL)->pointer =
        arena_copy(&theme->arena, &file, sizeof file);
}

static bool add_own_file(Theme *theme, const InputFile *input, Problems *problems)
{
    Text name = text_of(input->name);
    Source source = {0};
    Error error = {0};
    if (is_lua(input->name) || text_ends_with(name, ".css") || text_ends_with(name, ".js")) {
        if (!source_load(&theme->arena, input->path, &source, problems))
            return false;
    } else if (!file_read(&theme->arena, input->path, THEME_FILE_BYTES_LIMIT, &source.text,
                          &error)) {
        problem_in_file(problems, input->path, 0, error.status, "%s", error.message);
        return false;
    }
    add_file(theme, input->name, (ThemeFile){input->path, source.text});
    theme->has_own_lua |= is_lua(input->name);
    return true;
}

static bool folder_is_free(Theme *theme, const Site *site)
{
    for (size_t i = 0; i < theme->files.entries.count; i++) {
        const char *name = theme->files.entries.items[i].key.data;
        if (!is_lua(name) && url_is_taken(site, path_join(&theme->arena, theme->folder, name)))
            return false;
    }
    return !url_is_taken(site, theme->folder);
}

bool theme_load(Theme *theme, const Site *site, Problems *problems)
{
    *theme = (Theme){.folder = "assets"};
    for (const EmbeddedFile *file = embedded_files; file->path; file++)
        if (text_starts_with(text_of(file->path), "templates/"))
            add_file(theme, file->path + strlen("templates/"),
                     (ThemeFile){file->path, file->contents, true});
    bool loaded = true;
    for (size_t i = 0; i < site->inputs->templates.count; i++)
        loaded &= add_own_file(theme, &site->inputs->templates.items[i], problems);
    while (!folder_is_free(theme, site))
        theme->folder = arena_printf(&theme->arena, "surely-%s", theme->folder);
    return loaded;
}

void theme_free(Theme *theme)
{
    table_free(&theme->files);
    arena_free(&theme->arena);
}

const ThemeFile *theme_file(const Theme *theme, const char *name)
{
    return table_pointer(&theme->files, text_of(name));
}

const ThemeFile *theme_file_at(const Theme *theme, const char *path)
{
    for (size_t i = 0; i < theme->files.entries.count; i++) {
        const ThemeFile *file = theme->files.entries.items[i].pointer;
        if (text_ends_with(text_of(file->path), path))
            return file;
    }
    return NULL;
}

static bool locate_in(const ThemeFile *file, Text text, const char **path, uint32_t *line)
{
    const char *found = memmem(file->contents.data, file->contents.length, text.data, text.length);
    if (!found)
        return false;
    *path = file->path;
    *line = 1;
    for (const char *c = file->contents.data; c < found; c++)
        *line += *c == '\n';
    return true;
}

void theme_locate(const Theme *theme, Text text, const char **path, uint32_t *line)
{
    const ThemeFile *likely = theme_file_at(theme, *path);
    if (likely && locate_in(likely, text, path, line))
        return;
    /* The site's own files come first, since a fault is more likely theirs. */
    for (int built_in = 0; built_in <= 1; built_in++) {
        for (size_t i = 0; i < theme->files.entries.count; i++) {
            const ThemeFile *file = theme->files.entries.items[i].pointer;
            if (file->is_built_in == built_in && is_lua(file->path) &&
                locate_in(file, text, path, line))
                return;
        }
    }
}

static bool is_bundled(const char *name)
{
    for (size_t i = 0; i < COUNT_OF(bundles); i++)
        for (const char *const *part = bundles[i]; *part; part++)
            if (strcmp(*part, name) == 0)
                return true;
    return false;
}

static Text bundle(const Theme *theme, const char *const *parts, Arena *arena)
{
    Buffer whole = {0};
    for (; *parts; parts++) {
        const ThemeFile *file = theme_file(theme, *parts);
        if (file)
            buffer_printf(&whole, "%.*s\n", TEXT_ARGS(file->contents));
    }
    return text_of(buffer_finish(&whole, arena));
}

bool theme_publish(const Theme *theme, Output *output)
{
    Arena arena = {0};
    bool written = true;
    for (size_t i = 0; written && i < COUNT_OF(bundles); i++)
        written = output->write(output, path_join(&arena, theme->folder, bundles[i][0]),
                                bundle(theme, bundles[i], &arena));
    for (size_t i = 0; written && i < theme->files.entries.count; i++) {
        const char *name = theme->files.entries.items[i].key.data;
        const ThemeFile *file = theme->files.entries.items[i].pointer;
        if (!is_lua(name) && !is_bundled(name))
            written = output->write(output, path_join(&arena, theme->folder, name), file->contents);
    }
    arena_free(&arena);
    return written;
}
