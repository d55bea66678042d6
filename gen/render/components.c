/* Hands claims, formulas, values, figures and references to their templates. */
#include "gen/render/prose.h"

#include "gen/render/describe.h"
#include "gen/render/highlight.h"
#include "gen/tex/tex.h"

/* An inline formula with more TeX than this may be wider than a phone. */
enum { SHORT_FORMULA_BYTES = 30 };

static Data data_id(const Renderer *renderer, const Node *node)
{
    return data_text(renderer->dress == DRESS_COPY ? NULL : node->id);
}

static Data data_new_id(Renderer *renderer)
{
    return data_number(++renderer->id_count);
}

static Data data_content(const Node *node)
{
    return data_markup(write_children, node);
}

static Data data_title(const Node *node)
{
    return data_content(node_title(node));
}

static Data describe_reference(Renderer *renderer, const void *subject)
{
    static const char *const kinds[] = {[ANCHOR_PLAIN] = "section",
                                        [ANCHOR_CLAIM] = "claim",
                                        [ANCHOR_FIGURE] = "figure",
                                        [ANCHOR_EQUATION] = "equation"};
    const Target *target = subject;
    const Anchor *anchor = target->anchor;
    const char *href = href_to(renderer, target->page->url, anchor->id);
    return RECORD(renderer, {"kind", data_text(kinds[anchor->kind])},
                  {"href", data_text(renderer->dress == DRESS_FULL ? href : NULL)},
                  {"number", data_text(target->number)},
                  {"title", data_text(anchor->title ? anchor->title : anchor->id)},
                  {"typeset_title",
                   data_typeset(anchor->typeset_title, anchor->title ? anchor->title : anchor->id)},
                  {"claim", data_lazy(describe_claim, target->claim)});
}

static Data describe_mention(Renderer *renderer, const void *subject)
{
    const Node *node = subject;
    const Target *target = site_target(renderer->site, renderer->page, node->text);
    const BibEntry *entry =
        target ? NULL : bibliography_find(&renderer->site->bibliography, text_of(node->text));
    return RECORD(renderer, {"target", data_lazy(describe_reference, target)},
                  {"entry", data_lazy(describe_bib_entry, entry)}, {"id", data_text(node->text)},
                  {"text", data_text(node->detail)},
                  {"is_number", data_flag(node->flags & NODE_NUMBER_ALONE)},
                  {"content", node->first_child ? data_content(node) : data_nil()},
                  {"is_link", data_flag(renderer->dress == DRESS_FULL)});
}

static void write_reference(Renderer *renderer, const Node *node)
{
    template_write(renderer, "reference", data_lazy(describe_mention, node));
}

static Data data_children(Renderer *renderer, Describer *describe, const Node *first)
{
    Nodes nodes = {0};
    for (const Node *node = first; node; node = node->next)
        VECTOR_PUSH_IN(&renderer->arena, &nodes, node);
    return data_list_of_pointers(renderer, describe, nodes.items, nodes.count);
}

static void write_citations(Renderer *renderer, const Node *node)
{
    template_write(renderer, "citations",
                   data_children(renderer, describe_mention, node->first_child));
}

static void fill_hole(void *context, TexHoleKind kind, Text id, Buffer *out)
{
    Renderer *renderer = context;
    const char *name = arena_text(&renderer->arena, id);
    const Target *target = renderer->page ? site_target(renderer->site, renderer->page, name)
                                          : table_pointer(&renderer->site->targets, id);
    bool is_anchor = kind == TEX_HOLE_NUMBER && renderer->dress != DRESS_COPY;
    bool is_link = kind == TEX_HOLE_REFERENCE && renderer->dress == DRESS_FULL && target;
    buffer_add(out, is_anchor ? "<span id=\"" : is_link ? "<a class=\"ref\" href=\"" : "");
    if (is_anchor || is_link) {
        write_text(renderer, is_anchor ? name : href_to(renderer, target->page->url, name));
        buffer_add(out, "\">");
    }
    write_text(renderer, target && target->number ? target->number : name);
    buffer_add(out, is_anchor ? "</span>" : is_link ? "</a>" : "");
}

static void write_math(Renderer *renderer, const void *markup)
{
    tex_fill_holes(text_of(markup), fill_hole, renderer, &renderer->out);
}

static void write_copy_of_math(Renderer *renderer, const void *markup)
{
    Dress dress = renderer->dress;
    renderer->dress = DRESS_COPY;
    write_math(renderer, markup);
    renderer->dress = dress;
}

Data data_typeset(const char *typeset, const char *plain)
{
    return typeset ? data_markup(write_copy_of_math, typeset) : data_text(plain);
}

static Data data_math(const Renderer *renderer, const Node *node)
{
    return data_markup(write_math, node_result(renderer, node)->markup);
}

static Data describe_evidence(Renderer *renderer, const void *node)
{
    Data method = data_weakest_method(renderer, node);
    return RECORD(renderer, {"id", data_new_id(renderer)}, {"method", method},
                  {"is_exact", data_flag(strcmp(method.text, "exact") == 0)},
                  {"checks", data_checks_of(renderer, node)});
}

static Data data_evidence(const Renderer *renderer, const Node *node)
{
    bool is_shown = renderer->dress == DRESS_FULL && node_result(renderer, node)->check_count;
    return data_lazy(describe_evidence, is_shown ? node : NULL);
}

void write_evidence_after_link(Renderer *renderer, const Node *link)
{
    for (const Node *node = link->first_child; node; node = node->next) {
        if (node_result(renderer, node)->check_count)
            template_write(renderer, "why_after_link", data_evidence(renderer, node));
        else
            write_evidence_after_link(renderer, node);
    }
}

static Data describe_reason(Renderer *renderer, const void *subject)
{
    const Doubt *doubt = subject;
    return RECORD(renderer, {"reason", data_text(doubt->reason)});
}

/* Nil unless some of the page's doubts are about this formula. */
static Data data_doubt(Renderer *renderer, const Node *node)
{
    const Outline *outline = renderer->page->outline;
    VECTOR(const Doubt *) doubts = {0};
    for (size_t i = 0; renderer->dress == DRESS_FULL && i < outline->doubts.count; i++) {
        uint32_t offset = outline->doubts.items[i].span.offset;
        if (offset >= node->span.offset && offset < node->span.offset + node->span.length)
            VECTOR_PUSH_IN(&renderer->arena, &doubts, &outline->doubts.items[i]);
    }
    if (!doubts.count)
        return data_nil();
    return RECORD(
        renderer, {"id", data_new_id(renderer)},
        {"reasons", data_list_of_pointers(renderer, describe_reason, doubts.items, doubts.count)});
}

void write_doubts_about_text(Renderer *renderer, const Node *node)
{
    Data doubt = node->kind == NODE_TEXT ? data_doubt(renderer, node) : data_nil();
    if (doubt.kind) {
        write_markup(renderer, "<span class=\"evidence\">");
        template_write(renderer, "formula_marks",
                       RECORD(renderer, {"doubt", doubt}, {"evidence", data_nil()},
                              {"is_false", data_flag(false)}, {"is_unchecked", data_flag(false)}));
        write_markup(renderer, "</span>");
    }
    for (const Node *child = node->first_child; child; child = child->next)
        if (child->kind == NODE_TEXT || node_is_transparent(child))
            write_doubts_about_text(renderer, child);
}

/* A display formula's id is on its number, which the formula itself holds. */
static void write_formula(Renderer *renderer, const Node *node)
{
    const char *markup = node_result(renderer, node)->markup;
    bool is_display = node->flags & NODE_DISPLAY;
    bool has_number = node->id && markup && strstr(markup, "\001n");
    bool is_false = node_has_class(node, "false"), is_unchecked = node_has_class(node, "unchecked");
    Data evidence = data_evidence(renderer, node);
    Data doubt = data_doubt(renderer, node);
    Data id = has_number ? data_nil() : data_id(renderer, node);
    template_write(
        renderer, "formula",
        RECORD(renderer, {"math", data_math(renderer, node)}, {"evidence", evidence}, {"id", id},
               {"is_display", data_flag(is_display)},
               {"is_long", data_flag(!is_display && strlen(node->text) > SHORT_FORMULA_BYTES)},
               {"is_marked",
                data_flag(evidence.kind || doubt.kind || id.kind || is_false || is_unchecked)},
               {"is_false", data_flag(is_false)}, {"is_unchecked", data_flag(is_unchecked)},
               {"doubt", doubt}, {"tex", data_text(node->text)}));
}

static void write_value(Renderer *renderer, const Node *node)
{
    Data content = node->first_child ? data_content(node) : data_math(renderer, node);
    bool is_display = node->first_child && (node->first_child->flags & NODE_DISPLAY);
    template_write(renderer, "value",
                   RECORD(renderer, {"content", content},
                          {"evidence", data_evidence(renderer, node)},
                          {"is_display", data_flag(is_display)}));
}

static void write_heading(Renderer *renderer, const Node *node)
{
    template_write(renderer, "heading",
                   RECORD(renderer, {"level", data_number(node->number)},
                          {"number", data_text(node->label)}, {"id", data_text(node->id)},
                          {"content", data_content(node)},
                          {"href", data_text(href_to(renderer, renderer->url, node->id))}));
}

static void write_claim(Renderer *renderer, const Node *node)
{
    const Claim *claim = renderer->page->claims.items[node->result - 1];
    template_write(renderer, node->claim->explains ? "companion" : "claim",
                   RECORD(renderer, {"claim", data_lazy(describe_claim, claim)},
                          {"title", data_title(node)}, {"content", data_content(node)}));
}

static bool is_exhibit(const Node *node)
{
    const Node *first = node->first_child;
    if (node->kind == NODE_PARAGRAPH)
        return first && !first->next && first->kind == NODE_IMAGE;
    return node->kind == NODE_FIGURE_BLOCK || node->kind == NODE_TABLE_BLOCK ||
           node->kind == NODE_TABLE || node->kind == NODE_CODE_BLOCK ||
           node->kind == NODE_CHECK_BLOCK || node->kind == NODE_PLACEHOLDER;
}

/* The caption is whatever in the div is not a picture or a table, unless the figure's reader gave
 * it a name and marked its caption. */
static void write_captioned_figure(Renderer *renderer, const Node *node)
{
    Nodes exhibits = {0}, caption = {0};
    const char *name = node_attribute(node, "name");
    for (const Node *child = node->first_child; child; child = child->next) {
        bool is_caption = name ? node_has_class(child, "caption") : !is_exhibit(child);
        Nodes *part = is_caption ? &caption : &exhibits;
        if (child->kind != NODE_TITLE)
            VECTOR_PUSH_IN(&renderer->arena, part, child);
    }
    const Target *target = node->id ? page_target(renderer->page, node->id) : NULL;
    template_write(renderer, "figure",
                   RECORD(renderer, {"id", data_text(node->id)},
                          {"name", data_text(name ? name : "Figure")},
                          {"number", data_text(target ? target->number : NULL)},
                          {"title", data_title(node)}, {"content", data_nodes(renderer, exhibits)},
                          {"caption", data_nodes(renderer, caption)}));
}

static void write_div(Renderer *renderer, const Node *node)
{
    if (node_has_class(node, "figure")) {
        write_captioned_figure(renderer, node);
        return;
    }
    Strings classes = node->attributes ? node->attributes->classes : (Strings){0};
    template_write(renderer, node_has_class(node, "proof") ? "proof" : "div",
                   RECORD(renderer, {"attributes", data_markup(write_attributes, node)},
                          {"classes", data_texts(renderer, classes.items, classes.count)},
                          {"is_folded", data_flag(node->flags & NODE_FOLDED)},
                          {"title", data_title(node)}, {"content", data_content(node)}));
}

static void write_code_block(Renderer *renderer, const Node *node)
{
    template_write(renderer, "code_block",
                   RECORD(renderer, {"id", data_text(node->id)},
                          {"language", data_text(node->detail)},
                          {"code", data_highlighted(renderer, node->text, node->detail)}));
}

static void write_check_block(Renderer *renderer, const Node *node)
{
    template_write(renderer, "check_block", data_lazy(describe_check_block, node));
}

/* The expression of a figure or table block. */
static Data describe_recipe(Renderer *renderer, const void *subject)
{
    const Node *node = subject;
    const char *source = arena_text(&renderer->arena, text_trim(text_of(node->text)));
    return RECORD(renderer, {"id", data_new_id(renderer)},
                  {"code", data_highlighted(renderer, source, "check")});
}

static void write_figure_block(Renderer *renderer, const Node *node)
{
    const NodeResult *result = node_result(renderer, node);
    renderer->has_play |= result->play != NULL;
    template_write(renderer, "drawing",
                   RECORD(renderer, {"id", data_text(node->id)}, {"svg", data_raw(result->markup)},
                          {"narrow_svg", data_raw(result->narrow_markup)},
                          {"alternative", data_text(result->alternative)},
                          {"play", data_href(renderer, result->play)},
                          {"recipe", data_lazy(describe_recipe, node)}));
}

static Data data_cells(Renderer *renderer, const NodeResult *table, size_t row)
{
    Data cells = data_list(renderer, table->columns);
    for (size_t i = 0; i < table->columns; i++) {
        const char *cell = table->cells.items[row * table->columns + i];
        cells.items[i] = data_raw(cell && *cell ? cell : NULL);
    }
    return cells;
}

static void write_table_block(Renderer *renderer, const Node *node)
{
    const NodeResult *table = node_result(renderer, node);
    size_t count = table->columns ? table->cells.count / table->columns : 0;
    bool has_header = count && table->has_header;
    Data rows = data_list(renderer, count - has_header);
    for (size_t i = 0; i < rows.count; i++)
        rows.items[i] = data_cells(renderer, table, i + has_header);
    template_write(renderer, "table",
                   RECORD(renderer, {"id", data_text(node->id)},
                          {"header", has_header ? data_cells(renderer, table, 0) : data_nil()},
                          {"rows", rows}, {"recipe", data_lazy(describe_recipe, node)}));
}

static Data describe_footnote(Renderer *renderer, const void *subject)
{
    const Node *node = subject;
    return RECORD(renderer, {"number", data_number(node->number)}, {"content", data_content(node)});
}

static void write_footnotes(Renderer *renderer, const Node *first)
{
    template_write(renderer, "footnotes", data_children(renderer, describe_footnote, first));
}

static void write_footnote_mark(Renderer *renderer, const Node *node)
{
    const char *id = arena_printf(&renderer->arena, "~note-%u", node->number);
    const char *href = href_to(renderer, renderer->page->url, id);
    if (renderer->dress != DRESS_COPY)
        template_write(renderer, "footnote_mark",
                       RECORD(renderer, {"number", data_number(node->number)},
                              {"href", data_text(renderer->dress == DRESS_FULL ? href : NULL)}));
}

void write_component(Renderer *renderer, const Node *node)
{
    static void (*const writers[NODE_KIND_COUNT])(Renderer *, const Node *) = {
        [NODE_HEADING] = write_heading,
        [NODE_CLAIM] = write_claim,
        [NODE_DIV] = write_div,
        [NODE_FORMULA] = write_formula,
        [NODE_VALUE] = write_value,
        [NODE_REFERENCE] = write_reference,
        [NODE_CITATIONS] = write_citations,
        [NODE_FOOTNOTE] = write_footnotes,
        [NODE_FOOTNOTE_MARK] = write_footnote_mark,
        [NODE_CODE_BLOCK] = write_code_block,
        [NODE_CHECK_BLOCK] = write_check_block,
        [NODE_FIGURE_BLOCK] = write_figure_block,
        [NODE_TABLE_BLOCK] = write_table_block,
    };
    if (writers[node->kind])
        writers[node->kind](renderer, node);
}
