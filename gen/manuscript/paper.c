/* Reads a paper as LaTeX would, but only far enough to find its formulas and definitions. Each
 * read_ function returns where reading goes on. */
#include "gen/manuscript/paper.h"

#include "gen/load/load.h"
#include "gen/load/metadata.h"
#include "gen/manuscript/directive.h"
#include "gen/manuscript/latex.h"
#include "gen/tex/macros.h"
#include "gen/util/files.h"

#include <limits.h>

/* A file may be read more than once, so a few could stand for exponentially much text. Each
 * reading counts as at least a kilobyte. */
enum { INPUT_DEPTH_LIMIT = 64, PAPER_BYTES_LIMIT = 64 << 20, BYTES_PER_READING = 1024 };
enum { NAME_MACROS_LIMIT = 32 };

typedef struct PaperFile {
    Source source;
    Directive *directives; /* by line, each read when first needed */
    bool is_open;
} PaperFile;

typedef struct Paper {
    Arena *arena;
    const char *folder;
    TexMacros *macros;
    PaperVisitor *visit;
    void *data;
    Problems *problems;
    Table files;
    Table shorthands; /* macros such as \be and \ee, each with OPENS_DISPLAY or CLOSES_DISPLAY */
    const char *arithmetic;
    bool is_off, has_ended;
    size_t bytes;
    unsigned depth;
} Paper;

typedef struct Reading {
    Paper *paper;
    PaperFile *file;
    Directive next;        /* for the next formula */
    uint32_t formula_line; /* where the last formula ended */
} Reading;

enum { OPENS_DISPLAY = 1, CLOSES_DISPLAY = 2 };

static Span span_of(const Reading *reading, const char *from, const char *to)
{
    return (Span){(uint32_t)(from - reading->file->source.text.data), (uint32_t)(to - from)};
}

static uint32_t line_of(const Reading *reading, const char *at)
{
    return source_line_of(&reading->file->source, span_of(reading, at, at).offset);
}

static void refuse(Reading *reading, Span span, const char *cause)
{
    Metadata metadata = {reading->paper->arena, &reading->file->source, reading->paper->problems};
    field_problem(&metadata, &(Field){.span = span}, "%s", cause);
}

static const Directive *directive_on(Reading *reading, uint32_t line)
{
    Directive *directive = &reading->file->directives[line - 1];
    if (!directive->is_read)
        *directive = directive_read(reading->paper->arena, &reading->file->source, line,
                                    reading->paper->problems);
    return directive;
}

/* A comment beside formulas has marked them already. One by itself speaks of what follows. */
static const char *read_comment(Reading *reading, const char *at)
{
    Paper *paper = reading->paper;
    uint32_t line = line_of(reading, at);
    const Directive *directive = directive_on(reading, line);
    paper->is_off = directive->turns_off || (paper->is_off && !directive->turns_on);
    if (line != reading->formula_line) {
        if (directive->mark || directive->range)
            directive_merge(&reading->next, directive);
        else if (directive->arithmetic)
            paper->arithmetic = directive->arithmetic;
    }
    return latex_step(at);
}

static const char *add_formula(Reading *reading, const char *from, Text tex, const char *to,
                               bool is_display)
{
    Paper *paper = reading->paper;
    const Source *source = &reading->file->source;
    Directive directive = {.arithmetic = paper->arithmetic, .span = span_of(reading, from, to)};
    directive_merge(&directive, &reading->next);
    reading->next = (Directive){0};
    reading->formula_line = line_of(reading, to);
    bool is_off = paper->is_off;
    for (uint32_t line = line_of(reading, from); line <= reading->formula_line; line++) {
        directive_merge(&directive, directive_on(reading, line));
        is_off |= directive_on(reading, line)->turns_off;
    }
    if (is_off)
        return to;
    Node *formula = ARENA_NEW(paper->arena, Node);
    *formula = (Node){NODE_FORMULA,
                      is_display ? NODE_DISPLAY : 0,
                      .span = span_of(reading, from, to),
                      .text_from = span_of(reading, tex.data, to).offset,
                      .text = arena_text(paper->arena, tex),
                      .attributes = directive_attributes(paper->arena, &directive, source)};
    paper->visit(paper->data, source, formula);
    return to;
}

static unsigned shorthand_at(const Paper *paper, const char *at)
{
    const TableEntry *entry =
        *at == '\\' ? table_find(&paper->shorthands, latex_command(at)) : NULL;
    return entry ? (unsigned)entry->number : 0;
}

/* Past \begin{name} or \end{name}, as `command` says, if it is a formula's; otherwise NULL. */
static const char *math_environment_at(const char *at, const char *command, Text *name)
{
    if (*at != '\\' || !text_is(latex_command(at), command))
        return NULL;
    at += strlen(command) + strspn(at + strlen(command), " ");
    *name = (Text){at + 1, *at == '{' ? strcspn(at + 1, "{}\\\n") : 0};
    return is_math_environment(*name) && name->data[name->length] == '}' ? at + name->length + 2
                                                                         : NULL;
}

/* The length of the closer that stands here, or 0. With none given, any display's end will do. */
static size_t closer_length(const Paper *paper, const char *at, const char *closer)
{
    if (closer)
        return strncmp(at, closer, strlen(closer)) == 0 ? strlen(closer) : 0;
    const char *end = math_environment_at(at, "\\end", &(Text){0});
    if (end)
        return (size_t)(end - at);
    return shorthand_at(paper, at) == CLOSES_DISPLAY ? latex_command(at).length : 0;
}

static bool ends_paragraph(const char *at)
{
    return !*at || (*at == '\n' && at[1 + strspn(at + 1, " \t")] == '\n');
}

/* A formula ends outside any braces, so that \text{…} may hold dollars of its own. */
static const char *read_formula(Reading *reading, const char *from, const char *body,
                                const char *closer, bool is_display)
{
    bool keeps_marks = !closer && is_display && strncmp(from, "\\begin{displaymath}", 19) != 0;
    const char *at = body;
    for (size_t depth = 0; closer ? !ends_paragraph(at) : *at; at = latex_step(at)) {
        size_t length = depth ? 0 : closer_length(reading->paper, at, closer);
        if (length) {
            Text tex = keeps_marks ? (Text){from, (size_t)(at + length - from)}
                                   : (Text){body, (size_t)(at - body)};
            return add_formula(reading, from, tex, at + length, is_display);
        }
        if (*at == '}' && !depth && *from == '$')
            return at; /* as in a table's column, >{$}c<{$} */
        depth += (*at == '{') - (*at == '}' && depth);
    }
    if (!reading->paper->is_off)
        refuse(reading, span_of(reading, from, body), "unclosed formula");
    return at;
}

static void note_shorthand(Paper *paper, Text name, Text body)
{
    Text environment;
    body = text_trim(body);
    const char *end = body.data + body.length;
    if (math_environment_at(body.data, "\\begin", &environment) == end)
        table_add(&paper->shorthands, name, NULL)->number = OPENS_DISPLAY;
    else if (math_environment_at(body.data, "\\end", &environment) == end)
        table_add(&paper->shorthands, name, NULL)->number = CLOSES_DISPLAY;
}

/* A definition that is beyond Surely leaves its macro unknown, and its uses unchecked. */
static const char *read_definition(Reading *reading, const char *at, Text command)
{
    Text all = reading->file->source.text, body;
    Text rest = text_slice(all, (size_t)(at - all.data), all.length);
    size_t length = tex_define_from_source(reading->paper->macros, rest, &(Error){0});
    const char *start = at + command.length + strspn(at + command.length, "* \t\n{");
    if (*start != '\\' || text_is(command, "\\let"))
        return at + (length ? length : command.length);
    Text name = latex_command(start);
    const char *after = start + name.length;
    after += text_ends_with(command, "def") ? strcspn(after, "{") : strspn(after, " }");
    after = latex_argument(after, &body);
    note_shorthand(reading->paper, name, body);
    return length ? at + length : after;
}

static void read_file(Paper *paper, PaperFile *file);

static PaperFile *file_of(Paper *paper, const Source *source)
{
    PaperFile file = {*source, ARENA_ARRAY(paper->arena, Directive, source->line_count)};
    return table_add(&paper->files, text_of(source->path), NULL)->pointer =
               arena_copy(paper->arena, &file, sizeof file);
}

static void read_named(Reading *reading, Span span, const char *name)
{
    Paper *paper = reading->paper;
    const char *tidy = name[0] == '/' ? NULL : path_tidy(paper->arena, name);
    PaperFile *file =
        tidy ? table_pointer(&paper->files, text_of(path_join(paper->arena, paper->folder, tidy)))
             : NULL;
    Source source;
    Error error = {0};
    if (!file &&
        source_load_within(paper->arena, paper->folder, name, &source, paper->problems, &error))
        file = file_of(paper, &source);
    paper->bytes += BYTES_PER_READING + (file ? file->source.text.length : 0);
    if (paper->bytes > PAPER_BYTES_LIMIT || paper->depth >= INPUT_DEPTH_LIMIT) {
        problem_at(paper->problems, &reading->file->source, span, STATUS_LIMIT,
                   "the paper's files are past the limit of %d bytes in all, or of %d inside one "
                   "another",
                   PAPER_BYTES_LIMIT, INPUT_DEPTH_LIMIT);
        paper->has_ended = true;
    } else if (error.status) {
        refuse(reading, span, error.message);
    } else if (file && file->is_open) {
        refuse(reading, span, arena_printf(paper->arena, "'%s' includes itself, in a cycle", name));
    } else if (file) {
        read_file(paper, file);
    }
}

static bool paper_has(const Paper *paper, const char *name)
{
    const char *path = path_join(paper->arena, paper->folder, name);
    return path_exists(path) && !path_is_folder(path);
}

/* A file's name may use macros that take no argument. Others stay, and show in the error. */
static const char *expanded_name(const Paper *paper, const char *name)
{
    const char *at;
    for (unsigned count = 0; count < NAME_MACROS_LIMIT && (at = strchr(name, '\\')); count++) {
        Text command = latex_command(at);
        const Macro *macro = tex_macro(paper->macros, text_slice(command, 1, command.length));
        if (!macro || macro->parameters || strlen(name) + macro->body.length > PATH_MAX)
            break;
        const char *rest = at + command.length + strspn(at + command.length, " ");
        rest += text_starts_with(text_of(rest), "{}") ? 2 : 0;
        name = arena_printf(paper->arena, "%.*s%.*s%s", (int)(at - name), name,
                            TEXT_ARGS(macro->body), rest);
    }
    return name;
}

/* \input{file}, \input file, or \import{folder}{file} */
static const char *read_input(Reading *reading, const char *from, Text command)
{
    static const char installed[] =
        " xy xypic epsf amssym amssym.def glyphtounicode pictex colordvi ";
    Arena *arena = reading->paper->arena;
    Text folder = {"", 0}, written;
    const char *at = from + command.length;
    if (text_ends_with(command, "import"))
        at = latex_argument(at, &folder);
    at = latex_argument(at, &written);
    if (!written.length) {
        written = (Text){at, strcspn(at, " \t\n%\\}")};
        at += written.length;
    }
    written = text_trim(written);
    if (written.length > 1 && written.data[0] == '"')
        written = text_slice(written, 1, written.length - 1);
    const char *name = path_join(arena, expanded_name(reading->paper, arena_text(arena, folder)),
                                 expanded_name(reading->paper, arena_text(arena, written)));
    const char *extended = arena_printf(arena, "%s.tex", name);
    if (paper_has(reading->paper, extended) ||
        (!paper_has(reading->paper, name) && !strchr(path_name(name), '.')))
        name = extended;
    bool is_optional = reading->paper->is_off || text_is(command, "\\InputIfFileExists") ||
                       text_is_listed(written, installed);
    if (!is_optional || paper_has(reading->paper, name))
        read_named(reading, span_of(reading, from, at), name);
    return at;
}

/* A package that lies beside the paper may define its macros. */
static const char *read_packages(Reading *reading, const char *from, Text command)
{
    Paper *paper = reading->paper;
    Text list;
    const char *end = latex_argument(from + command.length, &list);
    for (const char *at = arena_text(paper->arena, list); *at; at += !!*at) {
        Text package = {at, strcspn(at, ",")};
        at += package.length;
        const char *name = arena_printf(paper->arena, "%.*s.sty", TEXT_ARGS(text_trim(package)));
        bool was_off = paper->is_off;
        paper->is_off = true;
        if (paper_has(paper, name) &&
            !table_find(&paper->files, text_of(path_join(paper->arena, paper->folder, name))))
            read_named(reading, span_of(reading, from, end), name);
        paper->is_off = was_off;
    }
    return end;
}

static const char *read_command(Reading *reading, const char *at)
{
    static const char definers[] =
        " \\newcommand \\renewcommand \\providecommand \\def \\gdef \\edef "
        "\\let \\DeclareMathOperator \\DeclarePairedDelimiter ";
    static const char readers[] = " \\input \\include \\subfile \\import \\InputIfFileExists ";
    Text command = latex_command(at), name;
    const char *next = latex_skip_untypeset(at), *after = at + command.length;
    if (next)
        return next;
    if (text_is(command, "\\(") || text_is(command, "\\["))
        return read_formula(reading, at, after, at[1] == '(' ? "\\)" : "\\]", at[1] == '[');
    if ((next = math_environment_at(at, "\\begin", &name)))
        return read_formula(reading, at, next, NULL, !text_is(name, "math"));
    if (shorthand_at(reading->paper, at) == OPENS_DISPLAY)
        return read_formula(reading, at, after, NULL, true);
    if (text_is(command, "\\ensuremath") && *after == '{')
        return read_formula(reading, at, after + 1, "}", false);
    if (text_is_listed(command, definers))
        return read_definition(reading, at, command);
    if (text_is_listed(command, readers))
        return read_input(reading, at, command);
    if (text_is(command, "\\usepackage"))
        return read_packages(reading, at, command);
    bool is_last = text_is(command, "\\endinput") || strncmp(at, "\\end{document}", 14) == 0;
    return is_last ? at + strlen(at) : after;
}

static void read_file(Paper *paper, PaperFile *file)
{
    Reading reading = {paper, file};
    file->is_open = true;
    paper->depth++;
    for (const char *at = file->source.text.data;
         !paper->has_ended && *(at += strcspn(at, "%$\\"));) {
        if (*at == '%')
            at = read_comment(&reading, at);
        else if (*at == '\\')
            at = read_command(&reading, at);
        else if (at[1] == '$')
            at = read_formula(&reading, at, at + 2, "$$", true);
        else
            at = read_formula(&reading, at, at + 1, "$", false);
    }
    if (reading.next.mark || reading.next.range)
        refuse(&reading, reading.next.span, "no formula follows this comment");
    paper->depth--;
    file->is_open = false;
}

void paper_read(Arena *arena, const char *path, TexMacros *macros, PaperVisitor *visit, void *data,
                Problems *problems)
{
    Paper paper = {arena, path_folder(arena, path), macros, visit, data, problems};
    Source source;
    if (source_load(arena, path, &source, problems))
        read_file(&paper, file_of(&paper, &source));
    table_free(&paper.files);
    table_free(&paper.shorthands);
}
