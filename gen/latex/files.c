/* The paper's files: inputs, and the packages and classes that lie beside it. */
#include "gen/latex/reader.h"

#include "gen/util/files.h"

enum { BYTES_PER_READING = 1024 };

bool is_latex_name(const char *name)
{
    const char *dot = strrchr(name, '.');
    return dot && text_is_any_case(text_of(dot), ".tex");
}

/* iconv's name for one of inputenc's; NULL for Unicode, which needs none. */
static const char *encoding_named(Text option)
{
    static const char *const names[][2] = {
        {"latin1", "CP1252"},      {"ansinew", "CP1252"},      {"cp1252", "CP1252"},
        {"latin2", "ISO-8859-2"},  {"latin3", "ISO-8859-3"},   {"latin4", "ISO-8859-4"},
        {"latin5", "ISO-8859-9"},  {"latin9", "ISO-8859-15"},  {"latin10", "ISO-8859-16"},
        {"cp1250", "CP1250"},      {"cp1251", "CP1251"},       {"cp1257", "CP1257"},
        {"cp437", "CP437"},        {"cp850", "CP850"},         {"cp852", "CP852"},
        {"cp866", "CP866"},        {"koi8-r", "KOI8-R"},       {"koi8-u", "KOI8-U"},
        {"applemac", "MACINTOSH"}, {"iso88595", "ISO-8859-5"},
    };
    for (size_t i = 0; i < COUNT_OF(names); i++)
        if (text_is(text_trim(option), names[i][0]))
            return names[i][1];
    return NULL;
}

/* Every encoding that inputenc knows keeps ASCII, so the bytes can be lexed before they are
 * decoded. */
static const char *declared_encoding(Text bytes)
{
    TexLexer lexer = {bytes};
    size_t option = 0;
    for (Token token; tex_lex(&lexer, &token), token.kind != TOKEN_END;) {
        if (token_is_named(&token, "begin"))
            break;
        if (token_is_character(&token, '['))
            option = lexer.at;
        if (token_is_character(&token, ']') && option &&
            text_starts_with(text_trim(text_slice(bytes, lexer.at, bytes.length)), "{inputenc}"))
            return encoding_named(text_slice(bytes, option, token.range.offset));
    }
    return NULL;
}

bool latex_load(Arena *arena, const char *path, Source *source, Problems *problems)
{
    ArenaMark mark = arena_mark(arena);
    Text bytes;
    const char *encoding = file_read(arena, path, SOURCE_BYTES_LIMIT, &bytes, &(Error){0})
                               ? declared_encoding(bytes)
                               : NULL;
    arena_rewind(arena, mark);
    return source_load_as(arena, path, encoding, source, problems);
}

const LatexFile *latex_file_at(const Latex *latex, uint32_t offset)
{
    size_t low = 0, high = latex->files.count;
    while (high - low > 1) {
        size_t middle = (low + high) / 2;
        *(latex->files.items[middle]->base <= offset ? &low : &high) = middle;
    }
    return latex->files.items[low];
}

static void open_file(Latex *latex, LatexFile *file, bool is_package)
{
    const char *folder = latex->open.count ? latex->open.items[latex->open.count - 1].folder : "";
    OpenFile open = {file,
                     {file->source.text, .at_line_start = true},
                     latex->pending.count,
                     latex->conditions.count,
                     folder,
                     is_package || latex_in_package(latex),
                     latex->at_is_letter};
    VECTOR_PUSH_IN(&latex->scratch, &latex->open, open);
    latex->bytes_read += BYTES_PER_READING + file->source.text.length;
    latex->at_is_letter |= is_package;
    file->is_open = true;
}

void latex_open(Latex *latex, const Source *source, bool is_package)
{
    LatexFile *file = ARENA_NEW(&latex->scratch, LatexFile);
    file->source = *source;
    file->base = source_append(&latex->joint, source, span_between(0, source->text.length));
    VECTOR_PUSH_IN(&latex->scratch, &latex->files, file);
    table_add(&latex->files_by_name, text_of(source->path), NULL)->pointer = file;
    open_file(latex, file, is_package);
}

bool latex_close_file(Latex *latex)
{
    const OpenFile *open = &latex->open.items[--latex->open.count];
    open->file->is_open = false;
    if (open->is_package) {
        latex->at_is_letter = open->had_at_letter;
        if (latex->conditions.count > open->conditions)
            latex->conditions.count = open->conditions;
    }
    return latex->open.count;
}

bool latex_in_package(const Latex *latex)
{
    return latex->open.count && latex->open.items[latex->open.count - 1].is_package;
}

static const char *find_in(Latex *latex, const char *folder, const char *name,
                           const char *extensions)
{
    Strings endings = latex_split(latex, extensions);
    const char *path = path_join(&latex->scratch, folder, name);
    latex_spend(latex, BYTES_PER_READING / 4);
    for (size_t i = 0; i <= endings.count; i++) {
        const char *ending = i < endings.count ? endings.items[i] : "";
        const char *tried = arena_printf(latex->arena, "%s%s", path, ending);
        if (volume_has(latex->volume, tried))
            return path_tidy(latex->arena, tried);
    }
    return NULL;
}

const char *latex_find(Latex *latex, const char *name, const char *extensions,
                       const Strings *folders)
{
    const char *imported = latex->open.items[latex->open.count - 1].folder;
    const char *found = *imported ? find_in(latex, imported, name, extensions) : NULL;
    found = found ? found : find_in(latex, "", name, extensions);
    for (size_t i = 0; !found && i < folders->count && !latex->has_stopped; i++)
        found = find_in(latex, folders->items[i], name, extensions);
    return found;
}

static LatexFile *file_named(const Latex *latex, const char *name)
{
    return table_pointer(&latex->files_by_name,
                         text_of(path_join(latex->arena, latex->volume->folder, name)));
}

static bool read_file(Latex *latex, const char *name, bool is_package)
{
    Span span = span_stretched(latex->call.span, latex->taken);
    LatexFile *file = file_named(latex, name);
    Source source;
    Error error = {0};
    size_t depth = latex->open.count;
    if (latex->bytes_read > LATEX_BYTES_LIMIT || depth >= LATEX_FILE_DEPTH_LIMIT) {
        latex_problem(latex, span, STATUS_LIMIT,
                      "the paper's files are past the limit of %d bytes in all, or of %d inside "
                      "one another",
                      LATEX_BYTES_LIMIT, LATEX_FILE_DEPTH_LIMIT)
            ->is_firm = true;
        latex->has_stopped = true;
    } else if (file && file->is_open) {
        latex_problem(latex, span, STATUS_BAD_INPUT, "'%s' includes itself, in a cycle", name);
    } else if (file) {
        open_file(latex, file, is_package);
    } else if (volume_load(latex->volume, name, latex->encoding, &source, &error)) {
        latex_open(latex, &source, is_package);
    } else if (error.status) {
        latex_problem(latex, span, error.status, "%s", error.message);
    }
    return latex->open.count > depth;
}

/* {file}, or a bare name up to a space. */
static const char *take_file_name(Latex *latex)
{
    latex_skip_spaces(latex);
    Token token = latex_peek(latex);
    const char *name;
    if (token_is_syntax(&token, '{')) {
        name = latex_string_argument(latex);
    } else {
        Buffer bare = {0};
        while ((token = latex_next_expanded(latex)).kind == TOKEN_CHARACTER ||
               token_is_syntax(&token, '_'))
            buffer_add_codepoint(&bare, token.code);
        latex_unread(latex, token);
        name = buffer_finish(&bare, latex->arena);
    }
    size_t length = strlen(name);
    return length > 1 && *name == '"' ? arena_text(latex->arena, (Text){name + 1, length - 2})
                                      : name;
}

/* Authors set TEXINPUTS outside the paper, so the usual places are tried as well. */
static const char *find_source(Latex *latex, const char *name, const char *extensions)
{
    const char *path = latex->open.items[latex->open.count - 1].file->source.path;
    const char *own = path_below(latex->arena, *latex->volume->folder ? latex->volume->folder : ".",
                                 path_join(latex->arena, path_folder(latex->arena, path), "."));
    const char *usual[] = {own ? own : "", "sty", "style",    "styles",
                           "tex",          "cls", "packages", "texmf"};
    const char *found = latex_find(latex, name, extensions, &latex->search_path);
    return found ? found : latex_find(latex, name, extensions, &(Strings){usual, COUNT_OF(usual)});
}

static bool input_named(Latex *latex, const char *name)
{
    static const char installed[] =
        "xy xypic epsf amssym amssym.def glyphtounicode pictex colordvi";
    const char *found = find_source(latex, name, ".tex");
    if (!found &&
        (latex->is_off || latex_in_package(latex) || text_is_listed(text_of(name), installed)))
        return false;
    if (!found)
        found = strchr(path_name(name), '.') ? name : arena_printf(latex->arena, "%s.tex", name);
    Text text = text_of(found);
    return read_file(latex, found, text_ends_with(text, ".sty") || text_ends_with(text, ".cls"));
}

static void input(Latex *latex)
{
    input_named(latex, take_file_name(latex));
}

/* \import{folder}{file}. With a value of 1 the folder is below the one imported before. */
static void import(Latex *latex)
{
    latex_take_character(latex, '*');
    const char *outer = latex->open.items[latex->open.count - 1].folder;
    const char *folder = path_join(latex->arena, latex->call.meaning->value ? outer : "",
                                   latex_string_argument(latex));
    if (input_named(latex, path_join(latex->arena, folder, take_file_name(latex))))
        latex->open.items[latex->open.count - 1].folder = folder;
}

/* A subfile's own inputs are looked for beside it. */
static void input_subfile(Latex *latex)
{
    const char *found = find_source(latex, latex_string_argument(latex), ".tex");
    if (!found)
        latex_problem(latex, latex->call.span, STATUS_BAD_INPUT,
                      "there is no such file in the paper's folder");
    else if (read_file(latex, found, false))
        latex->open.items[latex->open.count - 1].folder = path_folder(latex->arena, found);
}

static void if_file_exists(Latex *latex)
{
    bool exists = latex_find(latex, take_file_name(latex), ".tex", &latex->search_path);
    latex_push_command(latex, exists ? "@firstoftwo" : "@secondoftwo");
}

static void end_input(Latex *latex)
{
    TexLexer *lexer = &latex->open.items[latex->open.count - 1].lexer;
    const char *end =
        memchr(lexer->source.data + lexer->at, '\n', lexer->source.length - lexer->at);
    lexer->source.length = end ? (size_t)(end - lexer->source.data) : lexer->source.length;
}

/* \@loadpackage{.sty}{options}{name} reads one that lies beside the paper, once. */
static void load_package(Latex *latex)
{
    const char *extension = latex_string_argument(latex), *options = latex_string_argument(latex);
    const char *name = latex_string_argument(latex);
    if (strcmp(name, "inputenc") == 0)
        latex->encoding = encoding_named(text_of(options));
    const char *file = arena_printf(latex->arena, "%s%s", name, extension);
    const char *found = find_source(latex, file, "");
    latex_define_text(latex, arena_printf(latex->arena, "ver@%s", path_name(file)), "");
    const char *own = arena_printf(latex->arena, "@provide@%s", path_name(file));
    if (latex_is_defined(latex, text_of(own))) {
        latex_define_text(latex, "@providedoptions", options);
        latex_push_command(latex, own);
    } else if (found && !file_named(latex, found) && read_file(latex, found, true)) {
        latex_define_text(latex, "@currentoptions", options);
    }
}

/* \@searchpath{{a/}{b/}}, for inputs if the value is 0 and for pictures if it is 1. */
static void set_search_path(Latex *latex)
{
    Strings *path = latex->call.meaning->value ? &latex->picture_path : &latex->search_path;
    TokenList folders = latex_expanded(latex, latex_argument(latex));
    for (size_t from = 0, to = 0; to < folders.count; to++) {
        if (token_is_syntax(&folders.items[to], '{'))
            from = to;
        if (token_is_syntax(&folders.items[to], '}'))
            VECTOR_PUSH_IN(latex->arena, path,
                           latex_string(latex, (TokenList){folders.items + from, to - from}));
    }
}

static void set_at_letter(Latex *latex)
{
    latex->at_is_letter = latex->call.meaning->value;
}

/* LaTeX3's programming layer has a syntax of its own. What it defines stays unknown. */
static void skip_expl3(Latex *latex)
{
    Token token;
    do
        token = latex_next(latex);
    while (token.kind != TOKEN_END && !token_is_named(&token, "ExplSyntaxOff"));
    latex_unread(latex, token);
}

const Meaning latex_file_primitives[] = {
    {"input", input, ASSIGNS},
    {"import", import, ASSIGNS},
    {"subimport", import, ASSIGNS, 1},
    {"@subfile", input_subfile, ASSIGNS},
    {"IfFileExists", if_file_exists, ASSIGNS},
    {"endinput", end_input, ASSIGNS},
    {"@loadpackage", load_package, ASSIGNS},
    {"@searchpath", set_search_path, ASSIGNS},
    {"graphicspath", set_search_path, ASSIGNS, 1},
    {"makeatletter", set_at_letter, ASSIGNS, true},
    {"makeatother", set_at_letter, ASSIGNS, false},
    {"ExplSyntaxOn", skip_expl3, ASSIGNS},
    {"ProvidesExplPackage", skip_expl3, ASSIGNS},
    {0},
};
