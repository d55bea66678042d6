/* The main loop, and the steps of reading a paper. */
#include "gen/latex/reader.h"

#include "gen/util/embedded.h"
#include "gen/util/files.h"

static Problem *add_problem(Latex *latex, Span span, Status status, const char *message)
{
    const LatexFile *file = latex_file_at(latex, span.offset);
    size_t end = file->source.text.length, from = span.offset - file->base;
    from = from < end ? from : end;
    Span inside = span_between(from, from + span.length < end ? from + span.length : end);
    return problem_at(latex->volume->problems, &file->source, inside, status, "%s", message);
}

Problem *latex_problem(Latex *latex, Span span, Status status, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    const char *message = arena_vprintf(&latex->scratch, format, arguments);
    va_end(arguments);
    return add_problem(latex, span, status, message);
}

void latex_warn(Latex *latex, Span span, const char *cause, const char *format, ...)
{
    Problems *problems = latex->volume->problems;
    bool is_new;
    TableEntry *first = table_add(&latex->warned, text_of(cause), &is_new);
    if (!is_new) {
        problems->list.items[first->number].repeats++;
        return;
    }
    first->number = problems->list.count;
    va_list arguments;
    va_start(arguments, format);
    add_problem(latex, span, STATUS_OK, arena_vprintf(&latex->scratch, format, arguments));
    va_end(arguments);
}

void latex_run(Latex *latex, const Meaning *meaning, Span span)
{
    if (latex->recursion >= LATEX_RECURSION_LIMIT) {
        if (!latex->has_stopped)
            latex_problem(latex, span, STATUS_LIMIT,
                          "commands are nested past the limit of %d; does a macro use itself?",
                          LATEX_RECURSION_LIMIT);
        latex->has_stopped = true;
        return;
    }
    LatexCall outer = latex->call;
    latex->call = (LatexCall){meaning, span};
    latex->recursion++;
    meaning->run(latex);
    latex->recursion--;
    latex->call = outer;
}

/* In the preamble, what the reader does not know is taken to set up the printed page. */
static void skip_arguments(Latex *latex)
{
    latex_take_character(latex, '*');
    for (Token next;;) {
        if (latex_option(latex).items)
            continue;
        next = latex_peek(latex);
        if (!token_is_syntax(&next, '{'))
            return;
        latex_argument(latex);
    }
}

static void read_command(Latex *latex, const Token *token)
{
    const Meaning *meaning = latex_meaning_of(latex, token);
    bool is_known = meaning && meaning->run;
    if (is_known && (!latex->is_preamble || meaning->flags & ASSIGNS))
        latex_run(latex, meaning, token->range);
    else if (!is_known && looks_like_test(latex, token))
        latex_open_unknown_test(latex);
    else if (latex->is_preamble)
        skip_arguments(latex);
    else
        latex_set_unknown(latex, token, meaning ? text_of(meaning->name) : token_name(token));
}

static void read_syntax(Latex *latex, Token token)
{
    if (token.code == '{')
        latex_open_group(latex, NULL, token.range);
    else if (token.code == '}')
        latex_end_group(latex);
    else if (token.code == '$' && !latex->is_preamble)
        latex_read_dollar(latex, token.range);
    else if (token.code == '$' && !latex_in_package(latex))
        latex_warn(latex, token.range, "formula in preamble",
                   "a formula before \\begin{document} is neither shown nor checked");
    else if (token.code != '&' || !latex_next_cell(latex))
        latex_add_character(latex, token.code, token.range);
}

static char gap_of(const Latex *latex, Span span)
{
    return memchr(latex->joint.text.data + span.offset, '\n', span.length) ? '\n' : ' ';
}

void latex_read(Latex *latex, size_t depth)
{
    while (latex->groups.count >= depth && latex->open.count) {
        Token token = latex_next_expanded(latex);
        latex->call.span = token.range;
        switch ((TokenKind)token.kind) {
        case TOKEN_END:
            if (depth) {
                latex_unread(latex, token);
                return;
            }
            if (!token.code && !latex_close_file(latex))
                return;
            break;
        case TOKEN_COMMAND:
            read_command(latex, &token);
            break;
        case TOKEN_SYNTAX:
            read_syntax(latex, token);
            break;
        case TOKEN_CHARACTER:
            latex_set_character(latex, token);
            break;
        case TOKEN_PARAMETER:
            latex_add_character(latex, '#', token.range);
            latex_add_character(latex, '0' + token.code, token.range);
            break;
        case TOKEN_SPACE:
            latex_add_gap(latex, gap_of(latex, token.range));
            break;
        case TOKEN_PARAGRAPH:
            latex_end_paragraph(latex);
            break;
        case TOKEN_COMMENT:
            latex_read_directive(latex, &token, NULL);
            break;
        case TOKEN_MARK:
            latex_end_environment(latex, &token);
            break;
        }
    }
}

static void read_kernel(Latex *latex)
{
    static const Meaning *const lists[] = {
        latex_file_primitives,       latex_group_primitives,     latex_macro_primitives,
        latex_definition_primitives, latex_condition_primitives, latex_number_primitives,
        latex_text_primitives,       latex_formula_primitives,   latex_section_primitives,
        latex_list_primitives,       latex_table_primitives,     latex_claim_primitives,
        latex_reference_primitives,  latex_float_primitives,     latex_verbatim_primitives,
    };
    latex->kernel_flags = IS_KERNEL | IS_LOCKED;
    for (size_t i = 0; i < COUNT_OF(lists); i++)
        for (const Meaning *row = lists[i]; row->name; row++)
            latex_define(latex, *row);
    const EmbeddedFile *file = embedded_files;
    while (strcmp(file->path, "gen/latex/kernel.sty") != 0)
        file++;
    Source kernel = source_make(latex->arena, "kernel.sty", file->contents);
    latex->is_preamble = true;
    latex_open(latex, &kernel, true);
    latex_read(latex, 0);
    latex->is_preamble = false;
    latex->kernel_flags = 0;
}

static void finish_reading(Latex *latex, Span start)
{
    if (latex->lacks_body)
        latex_problem(latex, start, STATUS_OK,
                      "this paper has no \\begin{document}, so all of it is read as text");
    if (latex->next_directive.mark || latex->next_directive.range)
        latex_problem(latex, latex->next_directive.span, STATUS_BAD_INPUT,
                      "no formula follows this comment");
    while (latex->groups.count) {
        const Group *group = &latex->groups.items[latex->groups.count - 1];
        if (group->environment && !latex->has_stopped)
            latex_warn(latex, group->span, "unclosed", "this \\begin{%s} has no \\end",
                       group->environment);
        latex_close_group(latex);
    }
    while (latex->flows.count)
        latex_pop_flow(latex);
}

static void free_reader(Latex *latex)
{
    Table *tables[] = {&latex->files_by_name, &latex->warned, &latex->meanings,  &latex->counters,
                       &latex->labels,        &latex->ids,    &latex->cited_keys};
    for (size_t i = 0; i < COUNT_OF(tables); i++)
        table_free(tables[i]);
    VECTOR_FREE(&latex->pending);
    VECTOR_FREE(&latex->collected);
    buffer_free(&latex->text);
    arena_free(&latex->scratch);
}

/* False, with no pages made, if the paper ends in its preamble. */
static bool read_paper(Volume *volume, const Source *source, bool lacks_body)
{
    Latex latex = {volume, volume->arena};
    Node *root = node_new(latex.arena, NODE_DOCUMENT, (Span){0});
    latex_push_flow(&latex, FLOW_BLOCKS, root);
    read_kernel(&latex);
    latex.lacks_body = lacks_body;
    const char *name = path_name(source->path), *dot = strrchr(name, '.');
    latex_define_text(&latex, "jobname",
                      arena_text(latex.arena, (Text){name, dot ? (size_t)(dot - name) : 0}));
    root->span.offset = (uint32_t)latex.joint.text.length;
    latex_open(&latex, source, false);
    latex_read(&latex, 0);
    bool has_body = !latex.is_preamble || latex.has_stopped;
    finish_reading(&latex, root->span);
    latex_resolve_references(&latex, root);
    Source whole = source_join(latex.arena, source->path, &latex.joint);
    if (has_body)
        latex_make_pages(&latex, root, &whole);
    free_reader(&latex);
    return has_body;
}

void latex_read_volume(Volume *volume, const Source *source)
{
    volume->folder = path_folder(volume->arena, volume->file->path);
    size_t earlier_problems = volume->problems->list.count;
    if (read_paper(volume, source, false))
        return;
    volume->problems->list.count = earlier_problems;
    read_paper(volume, source, true);
}
