/* Lines that stand for another file. They are replaced before the page is read, in a joined source,
 * so that every problem still names its own file and line. */
#include "gen/dialect/project.h"

#include "gen/dialect/syntax/blocks.h"
#include "gen/util/files.h"

enum { INCLUDE_DEPTH_LIMIT = 16, INCLUDE_COUNT_LIMIT = 2000 };

typedef struct Includer {
    Volume *volume;
    SourceJoint joint;
    unsigned count;
    bool is_refused;
} Includer;

typedef struct Include {
    Text name, part; /* the part is a marked section, or a range of lines */
    size_t end;      /* of its last line */
    bool may_be_template;
    bool is_flush; /* its tool does not indent the file's lines as the tag is indented */
} Include;

static const struct {
    const char *opener, *closer;
    bool is_flush, may_be_template;
} spellings[] = {
    {"{{#include ", "}}", true},
    {"{{#rustdoc_include ", "}}", true},
    {"{{< include ", ">}}"},
    {"--8<-- ", ""},
    {"{% include_relative ", "%}", true},
    {"{% include-markdown ", "%}"},
    {"{% include ", "%}", true, true},
};

/* How mdBook and MkDocs mark the start and end of a section. */
static const char *const section_marks[][2] = {{"ANCHOR:", "ANCHOR_END:"},
                                               {"8<-- [start:", "8<-- [end:"}};

/* Whether the line is one such mark, perhaps in a comment, and nothing else. */
static bool marks_section(Text line)
{
    static const char comment[] = " \t/*#%;!<>-(){}]";
    const char *text = line.data + strspn(line.data, comment);
    for (size_t i = 0; i < 2 * COUNT_OF(section_marks); i++) {
        const char *mark = section_marks[i / 2][i % 2];
        if (strncmp(text, mark, strlen(mark)) != 0)
            continue;
        size_t end = word_from(text, strlen(mark) + strspn(text + strlen(mark), " "), "-_").to;
        return text + end + strspn(text + end, comment) >= line.data + line.length;
    }
    return false;
}

static bool read_tag(const Source *source, const Line *line, Include *include)
{
    Text content = text_trim(text_slice(source->text, line->content, line->end));
    for (size_t i = 0; i < COUNT_OF(spellings); i++) {
        size_t opener = strlen(spellings[i].opener), closer = strlen(spellings[i].closer);
        if (content.length <= opener + closer || !text_starts_with(content, spellings[i].opener) ||
            !text_ends_with(content, spellings[i].closer))
            continue;
        Range range = range_unquoted(content.data, range_of(opener, content.length - closer));
        Text name = text_slice(content, range.from, range.to);
        const char *colon = memchr(name.data, ':', name.length);
        size_t length = colon ? (size_t)(colon - name.data) : name.length;
        *include =
            (Include){text_slice(name, 0, length), text_slice(name, length + !!colon, name.length),
                      line->end, spellings[i].may_be_template, spellings[i].is_flush};
        return !memchr(name.data, '=', name.length) && !marks_section(content) &&
               !(include->may_be_template && text_ends_with(name, ".html"));
    }
    return false;
}

/* knitr's child = "name", or child = c("name") */
static Text child_named(Text options)
{
    const char *key = memmem(options.data, options.length, "child", 5);
    const char *quote = key ? key + 5 + strspn(key + 5, " =c(") : "";
    if (*quote != '"' && *quote != '\'')
        return text_of("");
    Text name = {quote + 1, strcspn(quote + 1, "\"'\n")};
    bool has_more = memchr(key, '(', (size_t)(quote - key)) &&
                    name.data[name.length + !!name.data[name.length]] != ')';
    return has_more ? text_of("") : name;
}

/* An empty block: ```{include} name, or ```{r child = "name"} */
static bool read_directive(const Source *source, const Line *line, Include *include)
{
    const char *text = source->text.data;
    size_t brace = line->content < line->end ? after_fence(text, line->content, "`~:") : NOWHERE;
    if (!brace || !text[line->end])
        return false;
    Text info = text_slice(source->text, brace, line->end);
    Line closer = line_at(source->text, line->end + 1);
    *include = (Include){.end = closer.end};
    if (text_starts_with(info, "{include} "))
        include->name = text_trim(text_slice(info, strlen("{include} "), info.length));
    else if (text_starts_with(info, "{r"))
        include->name = child_named(info);
    return include->name.length && is_closing_fence(text + closer.content, text + line->content);
}

/* Tools look beside the page, among the pages, at the root, or in Jekyll's folder for them. */
static const char *find(Volume *volume, const Source *from, Text wanted, bool *is_found)
{
    Arena *arena = volume->arena;
    const char *name = arena_text(arena, wanted), *content = volume->inputs->content;
    const char *beside = path_below(arena, volume->inputs->root, path_folder(arena, from->path));
    const char *folders[] = {beside ? beside : "", content ? content : "", "", "_includes"};
    *is_found = true;
    for (size_t i = *name == '/'; i < COUNT_OF(folders); i++) {
        const char *candidate = path_join(arena, folders[i], name + (*name == '/'));
        if (volume_has(volume, candidate))
            return candidate;
    }
    *is_found = false;
    return path_join(arena, folders[0], name);
}

static size_t line_start(const Source *source, size_t number)
{
    return number <= source->line_count ? source->line_starts[number - (number > 0)]
                                        : source->text.length;
}

static const char *find_anchor(const char *text, const char *mark, Text name)
{
    while ((text = strstr(text, mark))) {
        text += strlen(mark) + strspn(text + strlen(mark), " ");
        if (text_equals((Text){text, word_from(text, 0, "-_").to}, name))
            break;
    }
    return text;
}

/* Empty if there is no such part. */
static Span part_of(const Source *file, Text part)
{
    const char *text = file->text.data;
    if (!part.length) {
        const char *end = is_markdown_name(file->path) && text_starts_with(file->text, "---\n")
                              ? strstr(text, "\n---\n")
                              : NULL;
        return span_between(end ? (size_t)(end - text) + 5 : 0, file->text.length);
    }
    if (ascii_is_digit(*part.data) || *part.data == ':') {
        char *colon;
        size_t first = strtoul(part.data, &colon, 10),
               last = *colon != ':' ? first : strtoul(colon + 1, NULL, 10);
        return span_between(line_start(file, first),
                            last ? line_start(file, last + 1) : file->text.length);
    }
    const char *from = NULL, *to = NULL;
    for (size_t i = 0; !from && i < COUNT_OF(section_marks); i++)
        if ((from = find_anchor(text, section_marks[i][0], part)))
            to = find_anchor(from, section_marks[i][1], part);
    return from ? span_between(span_end(source_line_around(file, (size_t)(from - text))) + 1,
                               to ? source_line_around(file, (size_t)(to - text)).offset
                                  : file->text.length)
                : (Span){0};
}

static void refuse(Includer *includer, const Source *from, Span where)
{
    if (!includer->is_refused)
        problem_at(includer->volume->problems, from, where, STATUS_LIMIT,
                   "includes are past the limit of %d inside one another, %d in a page, or 16 MB",
                   INCLUDE_DEPTH_LIMIT, INCLUDE_COUNT_LIMIT)
            ->hint = "A file may be including itself.";
    includer->is_refused = true;
}

static bool load(Includer *includer, const Source *from, Span where, const Include *include,
                 unsigned depth, Source *file)
{
    Volume *volume = includer->volume;
    if (depth >= INCLUDE_DEPTH_LIMIT || ++includer->count > INCLUDE_COUNT_LIMIT)
        refuse(includer, from, where);
    if (includer->is_refused)
        return false;
    bool is_found;
    Error error = {0};
    const char *name = find(volume, from, include->name, &is_found);
    if (!is_found && include->may_be_template)
        return false;
    if (volume_load(volume, name, NULL, file, &error))
        return true;
    if (error.status)
        problem_at(volume->problems, from, where, error.status, "cannot include it: %s",
                   error.message)
            ->cause = "include";
    return false;
}

/* mdBook and MkDocs include files into code. Anywhere else, that is an example of the syntax. */
static bool applies_in_code(const Volume *volume, const char *content)
{
    const char *dialect = volume->inputs->config.dialect;
    return dialect && (*content == '-' || (*content == '{' && content[2] == '#'));
}

typedef struct Fences {
    const char *code; /* that opened the code block in hand, or NULL */
    unsigned braced;  /* open directives and cells, which may hold includes */
} Fences;

static void follow_fences(Fences *fences, const char *content)
{
    if (fences->code) {
        fences->code = is_closing_fence(content, fences->code) ? NULL : fences->code;
    } else if (is_code_fence(content)) {
        const char *info = content + strspn(content, "`~ ");
        if (*info == '{' && ascii_is_letter(info[1]))
            fences->braced++;
        else if (fences->braced && rest_is_blank(info, 0))
            fences->braced--;
        else
            fences->code = content;
    }
}

/* Each line pays for its margin, so that a deep one cannot multiply a file past the limit. */
static void copy_lines(Includer *includer, const Source *source, Span span, Text margin)
{
    if (!span.length)
        return;
    size_t lines = source_line_of(source, span_end(span)) - source_line_of(source, span.offset);
    if (includer->joint.text.length + lines * margin.length <= SOURCE_BYTES_LIMIT)
        source_append_indented(&includer->joint, source, span, margin);
    else
        refuse(includer, source, source_line_around(source, span.offset));
}

/* What keeps the included lines in the box, quote or list item that holds the tag. */
static Text margin_inside(Includer *includer, const Source *source, const Line *line, Text outer)
{
    Span marks = span_between(line->start, line->content);
    if (line->marks > line->quotes)
        copy_lines(includer, source, marks, outer);
    char *margin = arena_printf(includer->volume->arena, "%.*s%.*s", TEXT_ARGS(outer),
                                TEXT_ARGS(text_in(source->text, marks)));
    for (char *c = margin; *c; c++)
        *c = strchr(">\t", *c) ? *c : ' ';
    return text_of(margin);
}

static void add_lines(Includer *includer, const Source *source, Span span, Text margin,
                      unsigned depth)
{
    const char *text = source->text.data;
    Fences fences = {0};
    size_t copied = span.offset;
    for (size_t at = span.offset; at < span_end(span);) {
        Line line = line_at(source->text, at);
        const char *content = text + line.content;
        Include include;
        Source file;
        at = line.end + 1;
        if (depth && marks_section(text_slice(source->text, line.start, line.end))) {
            copy_lines(includer, source, span_between(copied, line.start), margin);
            copied = at;
            continue;
        }
        if ((fences.code && !applies_in_code(includer->volume, content)) ||
            !(read_tag(source, &line, &include) || read_directive(source, &line, &include))) {
            follow_fences(&fences, content);
            continue;
        }
        Span where = span_between(line.content, line.end);
        if (!load(includer, source, where, &include, depth, &file))
            continue;
        copy_lines(includer, source, span_between(copied, line.start), margin);
        Span part = part_of(&file, include.part);
        if (!part.length && include.part.length)
            problem_at(includer->volume->problems, source, where, STATUS_BAD_INPUT,
                       "cannot include it: the file has no such part");
        bool is_flush = include.is_flush && !fences.code && !line.marks;
        add_lines(includer, &file, part,
                  is_flush ? margin : margin_inside(includer, source, &line, margin), depth + 1);
        copied = at = include.end + 1;
    }
    if (copied < span_end(span))
        copy_lines(includer, source, span_between(copied, span_end(span)), margin);
}

static bool may_include(Text text)
{
    static const char *const signs[] = {"include", "--8<--", "```{r"};
    for (size_t i = 0; i < COUNT_OF(signs); i++)
        if (strstr(text.data, signs[i]))
            return true;
    return false;
}

const Source *expand_includes(Volume *volume, const Source *source)
{
    if (!may_include(source->text))
        return source;
    Includer includer = {volume};
    add_lines(&includer, source, span_between(0, source->text.length), text_of(""), 0);
    Source joined = source_join(volume->arena, source->path, &includer.joint);
    return volume->sources.count ? arena_copy(volume->arena, &joined, sizeof joined) : source;
}
