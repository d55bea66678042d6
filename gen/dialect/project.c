#include "gen/dialect/project.h"

#include "gen/load/toml.h"
#include "gen/util/files.h"

#include <stdio.h>

bool project_read(Project *project, const char *name, Source *source)
{
    const char *path = path_within(project->arena, project->inputs->root, name, &(Error){0});
    if (!path || path_is_folder(path) ||
        !source_load(project->arena, path, source, project->problems))
        return false;
    buffer_add_text(&project->read, source->text);
    return true;
}

const Field *project_settings(Project *project, const char *name)
{
    Source *source = ARENA_NEW(project->arena, Source);
    if (!project_read(project, name, source))
        return NULL;
    Span span = span_between(0, source->text.length);
    if (is_markdown_name(name)) {
        const char *end =
            text_starts_with(source->text, "---") ? strstr(source->text.data, "\n---") : NULL;
        span.length = end ? (uint32_t)(end - source->text.data) : 0;
    }
    Metadata metadata = {project->arena, source, project->problems};
    Field top =
        (text_ends_with(text_of(name), ".toml") ? toml_read : metadata_read)(&metadata, span);
    return arena_copy(project->arena, &top, sizeof top);
}

const Field *setting_at(const Field *map, const char *keys)
{
    for (; map && *keys; keys += *keys == '.') {
        char key[64];
        size_t length = strcspn(keys, ".");
        snprintf(key, sizeof key, "%.*s", (int)length, keys);
        map = field_named(map, key);
        keys += length;
    }
    return map;
}

const char *setting_text(const Field *map, const char *keys)
{
    const Field *field = setting_at(map, keys);
    return field && field->kind == FIELD_TEXT && *field->text ? field->text : NULL;
}

void setting_add_texts(Arena *arena, const Field *field, Strings *texts)
{
    if (field && field->kind == FIELD_TEXT)
        VECTOR_PUSH_IN(arena, texts, field->text);
    for (size_t i = 0; field && i < field->children.count; i++)
        setting_add_texts(arena, &field->children.items[i], texts);
}

void project_set_names(Project *project, const char *title, const char *lang)
{
    Config *config = &project->inputs->config;
    config->title = config->title ? config->title : title;
    if (!config->lang && lang && is_language_tag(lang))
        config->lang = lang;
}

void project_set_bibliography(Project *project, const Field *files)
{
    Strings names = {0}, *bibliography = &project->inputs->config.bibliography;
    if (!bibliography->count)
        setting_add_texts(project->arena, files, &names);
    for (size_t i = 0; i < names.count; i++) {
        Error error = {0};
        if (!text_ends_with(text_of(names.items[i]), ".bib"))
            error_set(&error, STATUS_BAD_INPUT, "'%s' is not BibTeX", names.items[i]);
        else if (path_within(project->arena, project->inputs->root, names.items[i], &error))
            VECTOR_PUSH_IN(project->arena, bibliography, names.items[i]);
        if (error.status)
            problem_in_file(project->problems, project->inputs->root, 0, error.status,
                            "cannot read the bibliography: %s", error.message);
    }
}

/* The tool's own output and layouts would clash with ours, and may hold script. */
static void drop_web_pages(InputFiles *assets)
{
    size_t kept = 0;
    for (size_t i = 0; i < assets->count; i++) {
        const char *dot = strrchr(assets->items[i].name, '.');
        if (!dot || !text_is_listed_any_case(text_of(dot), ".html .htm .xhtml"))
            assets->items[kept++] = assets->items[i];
    }
    assets->count = kept;
}

static bool is_second_index(const void *context, const char *name)
{
    const Project *project = context;
    const char *stem = path_name(name), *folder = path_folder(project->arena, name);
    if (!text_is_any_case((Text){stem, strcspn(stem, ".")}, "readme"))
        return false;
    static const char *const indexes[] = {"index.md", "index.qmd", "index.Rmd", "_index.md"};
    for (size_t i = 0; i < COUNT_OF(indexes); i++)
        if (files_find(&project->inputs->pages, path_join(project->arena, folder, indexes[i])))
            return true;
    return false;
}

void project_find_pages(Project *project, const char *folder, const char *skipped)
{
    Inputs *inputs = project->inputs;
    Error error = {0};
    inputs->is_foreign = true;
    if (!path_within(project->arena, inputs->root, folder, &error)) {
        problem_in_file(project->problems, inputs->root, 0, error.status,
                        "cannot find the pages: %s", error.message)
            ->is_firm = true;
        return;
    }
    inputs->content = path_tidy(project->arena, folder);
    load_folder_except(project->arena, inputs->root, inputs->content,
                       arena_printf(project->arena, "node_modules venv %s", skipped),
                       &inputs->pages, &inputs->assets, project->problems);
    drop_web_pages(&inputs->assets);
    project_drop_pages(project, is_second_index, project);
}

void project_find_assets(Project *project, const char *folder)
{
    Inputs *inputs = project->inputs;
    load_folder_except(project->arena, inputs->root, folder, "", NULL, &inputs->assets,
                       project->problems);
    drop_web_pages(&inputs->assets);
}

void project_drop_pages(Project *project,
                        bool (*is_left_out)(const void *context, const char *name),
                        const void *context)
{
    InputFiles *pages = &project->inputs->pages, kept = {0};
    for (size_t i = 0; i < pages->count; i++)
        if (!is_left_out(context, pages->items[i].name))
            VECTOR_PUSH_IN(project->arena, &kept, pages->items[i]);
    *pages = kept;
}

bool is_underscored(const void *context, const char *name)
{
    (void)context;
    return *name == '_' || strstr(name, "/_");
}

bool is_named(const void *context, const char *name)
{
    return strcmp(context, name) == 0;
}
