/* Plain Markdown to HTML. */
#include "gen/render/prose.h"

#include "gen/check/titles.h"
#include "gen/render/describe.h"

const NodeResult *node_result(const Renderer *renderer, const Node *node)
{
    static const NodeResult none;
    return node->result ? &renderer->body.results.items[node->result - 1] : &none;
}

static void write_attribute(Renderer *renderer, const char *name, const char *value)
{
    if (!value)
        return;
    write_markup(renderer, " ");
    write_markup(renderer, name);
    write_markup(renderer, "=\"");
    write_text(renderer, value);
    write_markup(renderer, "\"");
}

void write_attributes(Renderer *renderer, const void *subject)
{
    const Node *node = subject;
    write_attribute(renderer, "id", renderer->dress == DRESS_COPY ? NULL : node->id);
    if (!node->attributes)
        return;
    const Strings *classes = &node->attributes->classes;
    for (size_t i = 0; i < classes->count; i++) {
        write_markup(renderer, i ? " " : " class=\"");
        write_text(renderer, classes->items[i]);
    }
    write_markup(renderer, classes->count ? "\"" : "");
    write_attribute(renderer, "lang", node_attribute(node, "lang"));
}

static void write_between(Renderer *renderer, const char *open, const Node *node, const char *close)
{
    write_markup(renderer, open);
    write_children(renderer, node);
    write_markup(renderer, close);
}

static void write_item(Renderer *renderer, const Node *item, bool is_tight)
{
    const Node *title = node_title(item);
    write_markup(renderer, title || item->flags & (NODE_TO_DO | NODE_DONE)
                               ? "<li class=\"labelled\">"
                               : "<li>");
    if (item->flags & (NODE_TO_DO | NODE_DONE))
        write_markup(renderer,
                     item->flags & NODE_DONE
                         ? "<input type=\"checkbox\" disabled checked aria-label=\"Done\"> "
                         : "<input type=\"checkbox\" disabled aria-label=\"To do\"> ");
    for (const Node *child = item->first_child; child; child = child->next) {
        if (child == title)
            write_between(renderer, "<b class=\"label\">", title, "</b> ");
        else if (is_tight && child->kind == NODE_PARAGRAPH)
            write_children(renderer, child);
        else
            write_node(renderer, child);
    }
    write_markup(renderer, "</li>\n");
}

static void write_list(Renderer *renderer, const Node *list)
{
    bool is_ordered = list->flags & NODE_ORDERED;
    write_markup(renderer, is_ordered                 ? "<ol"
                           : list->flags & NODE_TERMS ? "<ul class=\"terms\""
                                                      : "<ul");
    if (is_ordered && list->number != 1)
        buffer_printf(&renderer->out, " start=\"%u\"", list->number);
    write_attribute(renderer, "type", is_ordered ? list->detail : NULL);
    write_markup(renderer, ">");
    for (const Node *item = list->first_child; item; item = item->next)
        write_item(renderer, item, list->flags & NODE_TIGHT);
    write_markup(renderer, is_ordered ? "</ol>\n" : "</ul>\n");
}

/* Tools that name a column by its header's text find none in MathML. */
static void write_formula_header(Renderer *renderer, const Node *cell)
{
    Buffer name = {0};
    titles_add_plain(&name, &renderer->body, cell);
    write_markup(renderer, "><span role=\"group\"");
    write_attribute(renderer, "aria-label", buffer_string(&name));
    write_between(renderer, ">", cell, "</span>");
    buffer_free(&name);
}

static void write_row(Renderer *renderer, const Node *row)
{
    write_markup(renderer, "<tr>");
    for (const Node *cell = row->first_child; cell; cell = cell->next) {
        /* An empty header names nothing, and would only puzzle a screen reader. */
        bool is_header = ((row->flags | cell->flags) & NODE_HEADER) && cell->first_child;
        write_markup(renderer, is_header ? "<th" : "<td");
        write_markup(renderer, cell->number == 'r'   ? " class=\"right\""
                               : cell->number == 'c' ? " class=\"center\""
                                                     : "");
        write_attribute(renderer, "colspan", node_attribute(cell, "colspan"));
        write_attribute(renderer, "rowspan", node_attribute(cell, "rowspan"));
        if (is_header && cell->first_child->kind == NODE_FORMULA && !cell->first_child->next)
            write_formula_header(renderer, cell);
        else
            write_between(renderer, ">", cell, "");
        write_doubts_about_text(renderer, cell);
        write_markup(renderer, is_header ? "</th>" : "</td>");
    }
    write_markup(renderer, "</tr>\n");
}

static void write_table(Renderer *renderer, const Node *table)
{
    const Node *row = table->first_child;
    write_markup(renderer, "<div class=\"scroll\"><table>");
    if (row && (row->flags & NODE_HEADER)) {
        write_markup(renderer, "<thead>");
        write_row(renderer, row);
        write_markup(renderer, "</thead>");
        row = row->next;
    }
    for (; row; row = row->next)
        write_row(renderer, row);
    write_markup(renderer, "</table></div>\n");
}

static Destination destination_of(Renderer *renderer, const Node *link)
{
    return (link->flags & NODE_BY_NAME ? site_destination_named : site_destination)(
        renderer->site, renderer->page, link->text, &renderer->arena);
}

static const char *address_of(Renderer *renderer, const Node *link, Destination destination)
{
    if (!destination.url)
        return address_tidied(link->text, &renderer->arena);
    return href_to(renderer, destination.url, destination.fragment);
}

/* A link with no words shows the name of what it leads to. */
static void write_link_words(Renderer *renderer, const Node *link, Destination destination)
{
    const Page *page = destination.url && !link->first_child
                           ? table_pointer(&renderer->site->pages_by_url, text_of(destination.url))
                           : NULL;
    const Target *target =
        page && destination.fragment ? page_target(page, destination.fragment) : NULL;
    if (target && target->claim)
        write_text(renderer, claim_name(target->claim, &renderer->arena));
    else if (target && target->number)
        write_text(renderer, target->number);
    else if (page)
        write_text(renderer, target && target->anchor->title ? target->anchor->title : page->title);
    else if (!link->first_child && !destination.is_external)
        write_text(renderer, link->text);
    write_children(renderer, link);
}

/* Double brackets that name nothing may never have been meant as a link. */
static void write_dead_link(Renderer *renderer, const Node *link)
{
    bool has_brackets = link->flags & NODE_BY_NAME;
    write_markup(renderer, has_brackets ? "[[" : "");
    write_link_words(renderer, link, (Destination){0});
    write_markup(renderer, has_brackets ? "]]" : "");
}

static const char *title_of(const Node *link)
{
    return link->detail && *link->detail ? link->detail : NULL;
}

static void write_link(Renderer *renderer, const Node *link)
{
    Destination destination = destination_of(renderer, link);
    if (!destination.url && !destination.is_external) {
        write_dead_link(renderer, link);
        return;
    }
    if (renderer->dress != DRESS_FULL) {
        write_link_words(renderer, link, destination);
        return;
    }
    write_markup(renderer, "<a");
    write_attribute(renderer, "href", address_of(renderer, link, destination));
    write_attribute(renderer, "title", title_of(link));
    write_attributes(renderer, link);
    renderer->dress = DRESS_IN_LINK;
    write_markup(renderer, ">");
    write_link_words(renderer, link, destination);
    write_markup(renderer, "</a>");
    renderer->dress = DRESS_FULL;
    write_evidence_after_link(renderer, link);
}

/* HTML's own attributes take only pixels. */
static void write_image_size(Renderer *renderer, const Node *image)
{
    static const char *const sides[] = {"width", "height"};
    bool has_style = false;
    for (size_t i = 0; i < COUNT_OF(sides); i++) {
        const char *size = node_attribute(image, sides[i]);
        int digits = size ? (int)strspn(size, "0123456789") : 0;
        if (!digits)
            continue;
        buffer_printf(&renderer->out, "%s%s:%.*s%s", has_style ? ";" : " style=\"", sides[i],
                      digits, size, strchr(size, '%') ? "%" : "px");
        has_style = true;
    }
    write_markup(renderer, has_style ? "\"" : "");
}

static void write_image(Renderer *renderer, const Node *image)
{
    Destination destination = destination_of(renderer, image);
    if (!destination.url && !destination.is_external) {
        write_markup(renderer, "<span class=\"placeholder\">Missing picture: ");
        write_text(renderer, image->text);
        write_markup(renderer, "</span>");
        return;
    }
    Buffer alternative = {0};
    titles_add_plain(&alternative, &renderer->body, image);
    write_markup(renderer, "<img");
    write_attribute(renderer, "src", address_of(renderer, image, destination));
    write_attribute(renderer, "alt", buffer_string(&alternative));
    write_attribute(renderer, "title", title_of(image));
    write_attributes(renderer, image);
    write_image_size(renderer, image);
    write_markup(renderer, ">");
    buffer_free(&alternative);
}

static void write_code(Renderer *renderer, const Node *code)
{
    write_markup(renderer, "<code>");
    write_text(renderer, code->text);
    write_markup(renderer, "</code>");
}

static void write_span(Renderer *renderer, const Node *span)
{
    write_markup(renderer, "<span");
    write_attributes(renderer, span);
    write_between(renderer, ">", span, "</span>");
}

static void write_placeholder(Renderer *renderer, const Node *placeholder)
{
    write_markup(renderer, placeholder->flags & NODE_DISPLAY
                               ? "<span class=\"placeholder display\">"
                               : "<span class=\"placeholder\">");
    write_markup(renderer, "Not shown: ");
    write_text(renderer, placeholder->detail);
    if (placeholder->text) {
        write_markup(renderer, " ");
        write_code(renderer, placeholder);
    }
    write_between(renderer, " ", placeholder, "</span>");
}

static void write_plain_text(Renderer *renderer, const Node *text)
{
    write_text(renderer, text->text);
}

static void write_harmless_tag(Renderer *renderer, const Node *tag)
{
    write_markup(renderer, tag->text);
}

/* A node has a writer, or its children go between two tags, or else it is a component. */
static const struct {
    void (*write)(Renderer *renderer, const Node *node);
    const char *open, *close;
} plain_nodes[NODE_KIND_COUNT] = {
    [NODE_TEXT] = {write_plain_text},
    [NODE_HTML] = {write_harmless_tag},
    [NODE_CODE] = {write_code},
    [NODE_SPAN] = {write_span},
    [NODE_ANCHOR] = {write_span},
    [NODE_PLACEHOLDER] = {write_placeholder},
    [NODE_LINK] = {write_link},
    [NODE_IMAGE] = {write_image},
    [NODE_LIST] = {write_list},
    [NODE_TABLE] = {write_table},
    [NODE_PARAGRAPH] = {NULL, "<p>", "</p>\n"},
    [NODE_QUOTE] = {NULL, "<blockquote>", "</blockquote>\n"},
    [NODE_EMPHASIS] = {NULL, "<em>", "</em>"},
    [NODE_STRONG] = {NULL, "<strong>", "</strong>"},
    [NODE_STRIKE] = {NULL, "<del>", "</del>"},
    [NODE_SUBSCRIPT] = {NULL, "<sub>", "</sub>"},
    [NODE_SUPERSCRIPT] = {NULL, "<sup>", "</sup>"},
    [NODE_RULE] = {NULL, "<hr>\n", ""},
    [NODE_SOFT_BREAK] = {NULL, "\n", ""},
    [NODE_LINE_BREAK] = {NULL, "<br>", ""},
};

void write_node(Renderer *renderer, const void *subject)
{
    const Node *node = subject;
    if (plain_nodes[node->kind].write)
        plain_nodes[node->kind].write(renderer, node);
    else if (plain_nodes[node->kind].open)
        write_between(renderer, plain_nodes[node->kind].open, node, plain_nodes[node->kind].close);
    else
        write_component(renderer, node);
}

/* How many bytes of punctuation follow a node that ends in inline mathematics. */
static size_t punctuation_after_math(const Node *node)
{
    const Node *last = node->kind == NODE_VALUE && node->first_child ? node->first_child : node;
    bool is_math = last->kind == NODE_VALUE || last->kind == NODE_FORMULA;
    if (!is_math || (last->flags & NODE_DISPLAY) || !node->next || node->next->kind != NODE_TEXT)
        return 0;
    return strspn(node->next->text, ",.;:!?)]-");
}

/* Browsers will break a line after a formula, even before a comma. */
static void write_with_punctuation(Renderer *renderer, const Node *node, size_t length)
{
    write_markup(renderer, "<span class=\"glued\">");
    write_node(renderer, node);
    buffer_add_bytes(&renderer->out, node->next->text, length);
    write_markup(renderer, "</span>");
    write_text(renderer, node->next->text + length);
}

void write_children(Renderer *renderer, const void *subject)
{
    const Node *parent = subject;
    for (const Node *node = parent->first_child; node; node = node->next) {
        size_t punctuation = punctuation_after_math(node);
        if (punctuation) {
            write_with_punctuation(renderer, node, punctuation);
            node = node->next;
        } else if (node->kind != NODE_TITLE) {
            write_node(renderer, node);
        }
        /* The first footnote has written them all. */
        if (node->kind == NODE_FOOTNOTE)
            break;
    }
}

void write_copy_of_children(Renderer *renderer, const void *parent)
{
    Dress dress = renderer->dress;
    renderer->dress = DRESS_COPY;
    write_children(renderer, parent);
    renderer->dress = dress;
}

Data data_nodes(Renderer *renderer, Nodes nodes)
{
    Data list = nodes.count ? data_list(renderer, nodes.count) : data_nil();
    for (size_t i = 0; i < nodes.count; i++)
        list.items[i] = data_markup(write_node, nodes.items[i]);
    return list;
}
