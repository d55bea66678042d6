/* The document, its title and its sections. */
#include "gen/latex/reader.h"

static void set_preamble(Latex *latex)
{
    latex->is_preamble = latex->call.meaning->value && !latex->lacks_body;
}

static void begin_document(Latex *latex)
{
    const LatexFile *main = latex->open.items[0].file;
    if (!latex->preamble.length && latex_file_at(latex, latex->call.span.offset) == main) {
        latex->preamble = span_between(main->base, latex->call.span.offset);
        latex->preamble_read = latex->joint.text.length;
    }
    latex_push_command(latex, "@begindocument");
}

/* What follows is not read. In a subfile, it ends that file alone. */
static void end_document(Latex *latex)
{
    OpenFile *open = &latex->open.items[latex->open.count - 1];
    open->lexer.source.length = open->lexer.at;
    latex_push_command(latex, "@enddocument");
}

static void set_title(Latex *latex)
{
    TokenList title = latex_argument(latex);
    if (latex->title || !title.count)
        return;
    latex->title = latex_node(latex, NODE_TITLE);
    latex_enter_tokens(latex, title);
    latex->local.setting = 0;
    latex_push_flow(latex, FLOW_LINE, latex->title);
}

/* A section ends every list and box, so that a page can start at it. */
static void return_to_top(Latex *latex)
{
    for (size_t i = 0; i < latex->flows.count; i++)
        if (latex->flows.items[i].kind == FLOW_LINE || latex->flows.items[i].kind == FLOW_TABLE)
            return;
    while (latex->flows.count > 1)
        latex_pop_flow(latex);
    latex->local.claim = latex->local.figure = NULL;
}

/* A picture whose end we missed must not hide the rest of the paper. */
static void end_lost_picture(Latex *latex)
{
    latex_warn(latex, latex->groups.items[latex->groups.count - 1].span, "lost picture",
               "this picture does not end, so nothing more is shown until the next heading");
    latex_close_group(latex);
}

static bool is_numbered(Latex *latex, int64_t level)
{
    return level <= latex_counter(latex, "secnumdepth")->value &&
           (level != 0 || latex_counter(latex, "@mainmatter")->value);
}

/* \@section{counter}{level}*[short]{title}. A heading's `number` is its level plus one. */
static void begin_section(Latex *latex)
{
    const char *counter = latex_string_argument(latex);
    int64_t level = latex_number_of(latex, latex_argument(latex));
    bool is_starred = latex_take_character(latex, '*');
    latex_option(latex);
    const char *number =
        !is_starred && is_numbered(latex, level) ? latex_step(latex, counter) : NULL;
    if (level > 3) {
        if (number)
            latex->local.referent = (Referent){NULL, number, "Paragraph"};
        latex_push_command(latex, "@runin");
        return;
    }
    while (latex->local.is_picture && !latex->local.is_in_formula && latex->groups.count)
        end_lost_picture(latex);
    return_to_top(latex);
    Node *heading = latex_node(latex, NODE_HEADING);
    heading->number = level < 0 ? 0 : (uint32_t)level + 1;
    heading->label = number;
    bool is_appendix = level == latex_counter(latex, "@appendixlevel")->value;
    const char *division = is_appendix ? "Appendix" : level < 0 ? "Part" : NULL;
    heading->detail = number ? division : NULL;
    latex->local.referent = (Referent){heading, number ? number : latex->local.referent.number,
                                       division ? division
                                       : level  ? "Section"
                                                : "Chapter"};
    latex_add_block(latex, heading);
    latex_enter_argument(latex);
    latex->local.setting = 0;
    latex_push_flow(latex, FLOW_LINE, heading);
}

const Meaning latex_section_primitives[] = {
    {"@preamble", set_preamble, ASSIGNS, true},
    {"@body", set_preamble, ASSIGNS, false},
    {"document", begin_document, ASSIGNS | IS_FIRM},
    {"enddocument", end_document, ASSIGNS | IS_FIRM},
    {"@settitle", set_title},
    {"@section", begin_section},
    {0},
};
