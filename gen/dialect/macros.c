/* Macros that a site gives to MathJax, KaTeX or LaTeX. Its scripts are searched, and never run. */
#include "gen/dialect/project.h"

#include "gen/tex/tex.h"
#include "gen/util/files.h"

enum { DEFINITION_BYTES_LIMIT = 4000 };

static void borrow(Project *project, const Source *source, const char *at, const char *name,
                   const char *tex)
{
    uint32_t line = source_line_of(source, (size_t)(at - source->text.data));
    VECTOR_PUSH_IN(project->arena, &project->inputs->config.borrowed,
                   (BorrowedMacro){source->path, {name, tex, line}});
}

static const char *after_gap(const char *at)
{
    for (at += strspn(at, " \t\n"); at[0] == '/' && (at[1] == '/' || at[1] == '*');
         at += strspn(at, " \t\n")) {
        const char *end = strstr(at, at[1] == '/' ? "\n" : "*/");
        at = end ? end + 1 + (*end == '*') : at + strlen(at);
    }
    return at;
}

/* A JavaScript string or name, or NULL. */
static const char *take_string(Arena *arena, const char **at)
{
    const char *from = after_gap(*at);
    if (!*from || !strchr("\"'", *from)) {
        Text name = {from, strcspn(from, ": \t\n")};
        *at = from + name.length;
        return name.length && (ascii_is_letter(*from) || *from == '_') ? arena_text(arena, name)
                                                                       : NULL;
    }
    Buffer text = {0};
    for (*at = from + 1; **at && **at != *from; ++*at) {
        *at += **at == '\\' && (*at)[1] && strchr("\\\"'", (*at)[1]);
        buffer_add_char(&text, **at);
    }
    *at += !!**at;
    return buffer_finish(&text, arena);
}

static bool take_mark(const char **at, char mark)
{
    *at = after_gap(*at);
    bool is_there = **at == mark;
    *at += is_there;
    return is_there;
}

/* macros := "{" (name ":" (string | "[" string … "]") ","?)* "}" */
static const char *borrow_object(Project *project, const Source *source, const char *at)
{
    for (const char *name; (name = take_string(project->arena, &at)) && take_mark(&at, ':');
         take_mark(&at, ',')) {
        bool is_list = take_mark(&at, '[');
        const char *tex = strchr("\"'", *after_gap(at)) ? take_string(project->arena, &at) : NULL;
        if (!tex)
            break;
        borrow(project, source, at, name, tex);
        at += is_list ? strcspn(at, "]") : 0;
        take_mark(&at, ']');
    }
    return at;
}

static void borrow_from_script(Project *project, const Source *source)
{
    for (const char *at = source->text.data; (at = strstr(at, "acros"));) {
        at += strlen("acros");
        at += *at == '"' || *at == '\'';
        if ((take_mark(&at, ':') || take_mark(&at, '=')) && take_mark(&at, '{'))
            at = borrow_object(project, source, at);
    }
}

/* A definition that starts a line or a formula; and mdbook-katex's \name:{TeX}. */
static void borrow_from_tex(Project *project, const Source *source)
{
    TexMacros trial = {0};
    const char *text = source->text.data;
    for (const char *at = text; (at = strchr(at, '\\')); at++) {
        const char *before = at;
        while (before > text && before[-1] == ' ')
            before--;
        if (before > text && before[-1] != '\n' && before[-1] != '$')
            continue;
        size_t name = 1 + strspn(at + 1, "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ");
        if (text_ends_with(text_of(source->path), ".txt") && at[name] == ':') {
            Text line = {at, strcspn(at, "\n")};
            borrow(project, source, at, arena_text(project->arena, text_slice(line, 0, name)),
                   arena_text(project->arena, text_slice(line, name + 1, line.length)));
        } else if (text_is_listed(
                       (Text){at + 1, name - 1},
                       "newcommand renewcommand providecommand def DeclareMathOperator")) {
            Text rest = text_slice(source->text, (size_t)(at - text), source->text.length);
            size_t length = tex_define_from_source(&trial, text_clip(rest, DEFINITION_BYTES_LIMIT),
                                                   &(Error){0});
            if (length)
                borrow(project, source, at, NULL, arena_text(project->arena, (Text){at, length}));
            at += length ? length - 1 : 0;
        }
    }
    tex_macros_free(&trial);
}

static void borrow_from_file(Project *project, const char *path)
{
    Source source;
    if (!source_load(project->arena, path, &source, &(Problems){project->arena}))
        return;
    if (!is_markdown_name(path))
        borrow_from_script(project, &source);
    borrow_from_tex(project, &source);
}

void project_borrow_macros(Project *project, const char *name)
{
    const char *root = project->inputs->root;
    const char *path = name ? path_within(project->arena, root, name, &(Error){0}) : NULL;
    InputFiles files = {0};
    if (path && !path_is_folder(path))
        borrow_from_file(project, path);
    else if (path)
        load_folder_except(project->arena, root, name, "node_modules", NULL, &files,
                           &(Problems){project->arena});
    for (size_t i = 0; i < files.count; i++) {
        const char *dot = strrchr(files.items[i].name, '.');
        if (dot && text_is_listed(text_of(dot), ".html .hbs .js") &&
            !strstr(files.items[i].name, ".min."))
            borrow_from_file(project, files.items[i].path);
    }
}

void project_borrow_macro_map(Project *project, const char *path, const Field *map)
{
    for (size_t i = 0; map && map->kind == FIELD_MAP && i < map->children.count; i++) {
        const Field *macro = &map->children.items[i];
        Strings texts = {0};
        setting_add_texts(project->arena, macro, &texts);
        if (texts.count)
            VECTOR_PUSH_IN(project->arena, &project->inputs->config.borrowed,
                           (BorrowedMacro){path_join(project->arena, project->inputs->root, path),
                                           {macro->key, texts.items[0]}});
    }
}
