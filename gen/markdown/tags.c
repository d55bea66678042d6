/* The allow-list of HTML. Gumbo reads each tag's attributes, and the tag is then rebuilt from the
 * list, so none of the author's bytes reach the page as markup. Tags are paired in our own tree and
 * not by Gumbo, so that Markdown and checks go on working between them. */
#include "gen/markdown/tags.h"

#include "gen/markdown/syntax.h"

#include <gumbo.h>

/* More would let <small> or <sub> shrink text out of sight. */
enum { INLINE_TAG_DEPTH = 3 };
enum { TAG_BYTES_LIMIT = 4000, SPAN_LIMIT = 1000 };

enum { TAG_DETAILS, TAG_SUMMARY, TAG_HR, TAG_BR, TAG_WBR, TAG_SUB, TAG_SUP };
static const struct {
    const char *name;
    TagRole role;
} elements[] = {
    {"details", TAG_KEPT_BLOCK},
    {"summary", TAG_KEPT_BLOCK},
    {"hr", TAG_KEPT_BLOCK},
    {"br", TAG_KEPT_INLINE},
    {"wbr", TAG_KEPT_INLINE},
    {"sub", TAG_KEPT_INLINE},
    {"sup", TAG_KEPT_INLINE},
    {"b", TAG_KEPT_INLINE},
    {"i", TAG_KEPT_INLINE},
    {"em", TAG_KEPT_INLINE},
    {"u", TAG_KEPT_INLINE},
    {"s", TAG_KEPT_INLINE},
    {"strong", TAG_KEPT_INLINE},
    {"del", TAG_KEPT_INLINE},
    {"ins", TAG_KEPT_INLINE},
    {"mark", TAG_KEPT_INLINE},
    {"kbd", TAG_KEPT_INLINE},
    {"small", TAG_KEPT_INLINE},
    {"abbr", TAG_KEPT_INLINE},
    {"cite", TAG_KEPT_INLINE},
    {"q", TAG_KEPT_INLINE},
    {"var", TAG_KEPT_INLINE},
    {"code", TAG_KEPT_INLINE},
    {"samp", TAG_KEPT_INLINE},
    {"img", TAG_IMAGE},
    {"a", TAG_LINK},
    {"span", TAG_SPAN},
    {"font", TAG_SPAN},
    {"tt", TAG_SPAN},
    {"big", TAG_SPAN},
    {"div", TAG_DIV},
    {"p", TAG_DIV},
    {"center", TAG_DIV},
    {"figure", TAG_DIV},
    {"figcaption", TAG_DIV},
    {"section", TAG_DIV},
    {"aside", TAG_DIV},
    {"caption", TAG_DIV},
    {"dl", TAG_DIV},
    {"dt", TAG_DIV},
    {"dd", TAG_DIV},
    {"blockquote", TAG_QUOTE},
    {"h1", TAG_HEADING},
    {"h2", TAG_HEADING},
    {"h3", TAG_HEADING},
    {"h4", TAG_HEADING},
    {"h5", TAG_HEADING},
    {"h6", TAG_HEADING},
    {"ul", TAG_LIST},
    {"ol", TAG_LIST},
    {"li", TAG_ITEM},
    {"table", TAG_TABLE},
    {"tr", TAG_ROW},
    {"td", TAG_CELL},
    {"th", TAG_CELL},
    {"thead", TAG_GROUP},
    {"tbody", TAG_GROUP},
    {"tfoot", TAG_GROUP},
    {"colgroup", TAG_GROUP},
    {"col", TAG_GROUP},
    {"script", TAG_REFUSED},
    {"style", TAG_REFUSED},
    {"iframe", TAG_REFUSED},
    {"object", TAG_REFUSED},
    {"embed", TAG_REFUSED},
    {"svg", TAG_REFUSED},
    {"video", TAG_REFUSED},
    {"audio", TAG_REFUSED},
    {"canvas", TAG_REFUSED},
    {"form", TAG_REFUSED},
    {"input", TAG_REFUSED},
    {"button", TAG_REFUSED},
    {"link", TAG_REFUSED},
    {"meta", TAG_REFUSED},
    {"pre", TAG_REFUSED},
};

static bool is_void(unsigned row)
{
    return text_is_listed(text_of(elements[row].name), "hr br wbr img col");
}

static Tag tag_named(const char *text)
{
    Tag tag = {.is_closing = text[1] == '/'};
    Text name = {text + 1 + tag.is_closing, 0};
    while (ascii_is_letter(name.data[name.length]) || ascii_is_digit(name.data[name.length]))
        name.length++;
    if (!name.length || !name.data[name.length] || !strchr(" \t\n/>", name.data[name.length]))
        return tag;
    while (tag.row < COUNT_OF(elements) && !text_is_any_case(name, elements[tag.row].name))
        tag.row++;
    if (tag.row == COUNT_OF(elements))
        return tag;
    tag.is_block = elements[tag.row].role == TAG_KEPT_BLOCK || elements[tag.row].role >= TAG_DIV;
    tag.is_void = is_void(tag.row);
    tag.length = 1 + tag.is_closing + name.length;
    return tag;
}

/* In "a <b and c> d" the brackets are relations, so words that no = follows make no tag. */
static bool has_attributes(Text rest)
{
    rest.length -= text_ends_with(rest, "/");
    rest = text_trim(rest);
    return !rest.length || memchr(rest.data, '=', rest.length) ||
           text_is_listed(rest, "open hidden markdown controls async defer");
}

Tag scan_tag(Scanner *scanner, size_t at)
{
    const char *text = scanner->text;
    Tag tag = tag_named(text + at);
    size_t end = at + tag.length;
    char quote = 0, last = 0;
    for (; tag.length && end && (quote || text[end] != '>');
         end = scan_step(scanner, end, REACH_DISPLAY)) {
        if (end - at > TAG_BYTES_LIMIT || (!quote && strchr("<$`", text[end])))
            return (Tag){0};
        if (text[end] == quote)
            quote = 0;
        else if (!quote && last == '=' && (text[end] == '"' || text[end] == '\''))
            quote = text[end];
        last = text[end] == ' ' ? last : text[end];
    }
    if (!tag.length || !end || (tag.is_closing && tag.is_void) ||
        !has_attributes(text_slice(scanner->parser->text, at + tag.length, end)))
        return (Tag){0};
    /* What is refused is shown as text, so a formula in it must still be found. */
    tag.length = elements[tag.row].role == TAG_REFUSED ? 1 : end + 1 - at;
    return tag;
}

static bool is_count(const char *text)
{
    size_t digits = strspn(text, "0123456789");
    return digits && digits < 5 && !text[digits] && strtoul(text, NULL, 10) - 1 < SPAN_LIMIT;
}

static bool is_clean(const char *text)
{
    for (; *text; text++)
        if ((unsigned char)*text < 0x80 && is_forbidden_character((unsigned char)*text))
            return false;
    return true;
}

/* Centring is kept. Any other style is not, since one could hide text. */
static bool keep_style(Parser *parser, Node *tag, const char *style)
{
    const char *alignment = strstr(style, "text-align");
    if (!alignment)
        return false;
    Text value = {alignment, strcspn(alignment, ";")};
    node_set_attribute(parser->arena, tag, "align",
                       text_ends_with(text_trim(value), "center") ? "center" : "");
    return alignment == style && text_trim(text_of(style + value.length)).length <= 1;
}

static bool keep_attribute(Parser *parser, Node *tag, Text name, const char *written)
{
    const char *value = arena_text(parser->arena, text_trim(text_of(written)));
    bool is_id = text_is(name, "id") || (text_is(name, "name") && tag_role(tag) == TAG_LINK);
    if (!is_clean(value))
        return false;
    if (is_id)
        return *value && (tag->id = id_made_valid(parser->arena, text_of(value)));
    if (text_is(name, "style"))
        return keep_style(parser, tag, value);
    if ((text_is_listed(name, "href src") && has_safe_scheme(value)) ||
        (text_is_listed(name, "colspan rowspan start") && is_count(value)) ||
        text_is_listed(name, "alt title width height align open")) {
        node_set_attribute(parser->arena, tag, arena_text(parser->arena, name), value);
        return true;
    }
    return text_is_listed(name, "class markdown target rel loading border role lang");
}

static bool is_harmful(const GumboAttribute *attribute)
{
    Text name = text_of(attribute->name);
    return (text_starts_with(name, "on") && *attribute->value) || text_is(name, "hidden") ||
           (text_is_listed(name, "href src") && !has_safe_scheme(attribute->value));
}

/* False if the tag would run script or hide text. */
static bool read_attributes(Parser *parser, Node *tag, Text written)
{
    if (written.length <= 2)
        return true;
    if (memchr(written.data, '$', written.length))
        parser_warn(parser, tag->span, NULL,
                    "a formula in an HTML attribute is neither typeset nor checked");
    bool is_harmless = true;
    /* Under its own name, Gumbo would drop a cell that has no table around it. */
    const char *html = arena_printf(parser->scratch, "<span %.*s", TEXT_ARGS(written));
    GumboOptions options = kGumboDefaultOptions;
    options.max_errors = 0;
    GumboOutput *output = gumbo_parse_with_options(&options, html, strlen(html));
    const GumboNode *node = output->root;
    while (node->type == GUMBO_NODE_ELEMENT && node->v.element.tag != GUMBO_TAG_SPAN &&
           node->v.element.children.length)
        node = node->v.element.children.data[node->v.element.children.length - 1];
    for (unsigned i = 0; node->type == GUMBO_NODE_ELEMENT && i < node->v.element.attributes.length;
         i++) {
        const GumboAttribute *attribute = node->v.element.attributes.data[i];
        Text name = text_of(attribute->name);
        if (is_harmful(attribute))
            is_harmless = false;
        else if (!keep_attribute(parser, tag, name, attribute->value))
            parser_warn(parser, tag->span,
                        "A page may neither run script nor restyle checked text.", "%s",
                        text_is(name, "style")
                            ? "HTML styles are dropped"
                            : "HTML attributes that are not on the allow-list are dropped");
    }
    gumbo_destroy_output(&options, output);
    return is_harmless;
}

static Node *image_from(Parser *parser, Node *tag)
{
    const char *description = node_attribute(tag, "alt");
    Node *image = node_new(parser->arena, NODE_IMAGE, tag->span);
    image->text = node_attribute(tag, "src");
    image->detail = node_attribute(tag, "title");
    image->flags = NODE_MAY_BE_DEAD;
    image->id = tag->id;
    image->attributes = tag->attributes;
    if (description)
        image->first_child = node_new_text(parser->arena, text_of(description), tag->span);
    if (image->text)
        return image;
    parser_warn(parser, tag->span, NULL, "an <img> with no safe address is left out");
    return NULL;
}

Node *tag_node_new(Parser *parser, Range range)
{
    Text written = parser_slice(parser, range);
    Tag tag = tag_named(written.data);
    const char *name = elements[tag.row].name;
    if (elements[tag.row].role == TAG_REFUSED) {
        if (!tag.is_closing)
            parser_warn(parser, parser_span(parser, range), NULL,
                        "<%s> is not allowed, and is shown as text", name);
        return parser_text_node(parser, written, range);
    }
    Node *node = parser_node(parser, NODE_HTML, range);
    node->number = tag.row;
    node->flags = tag.is_closing ? NODE_IS_CLOSING : 0;
    node->detail = arena_text(parser->arena, written);
    if (!tag.is_closing &&
        !read_attributes(parser, node, text_slice(written, tag.length, written.length))) {
        parser_warn(parser, node->span, NULL,
                    "a tag that could run script or hide text is shown as text");
        return parser_text_node(parser, written, range);
    }
    node->text =
        arena_printf(parser->arena, "<%s%s%s>", tag.is_closing ? "/" : "", name,
                     tag.row == TAG_DETAILS && node_attribute(node, "open") ? " open" : "");
    parser->grammar->has_tags = true;
    return tag_role(node) == TAG_IMAGE ? image_from(parser, node) : node;
}

TagRole tag_role(const Node *tag)
{
    return elements[tag->number].role;
}

const char *tag_name(const Node *tag)
{
    return elements[tag->number].name;
}

bool is_block_tag(const Node *node)
{
    return node->kind == NODE_HTML &&
           (tag_role(node) == TAG_KEPT_BLOCK || tag_role(node) >= TAG_DIV);
}

bool is_separating_tag(const Node *node)
{
    return node->kind == NODE_HTML && node->number <= TAG_SUP && node->number != TAG_WBR &&
           !(node->flags & NODE_IS_CLOSING);
}

static bool is_tag(const Node *node, unsigned row, bool is_closing)
{
    return node && node->kind == NODE_HTML && node->number == row &&
           is_closing == !!(node->flags & NODE_IS_CLOSING);
}

static void admit(Node *tag)
{
    tag->detail = NULL;
    tag->attributes = NULL;
}

/* A summary is one paragraph, directly inside its details. HTML requires one. */
static void settle_summary(Parser *parser, Node *details)
{
    Node *opener = details->next;
    Node *paragraph = is_tag(opener, TAG_SUMMARY, false) ? opener->next : NULL;
    if (paragraph && paragraph->kind == NODE_PARAGRAPH &&
        is_tag(paragraph->next, TAG_SUMMARY, true)) {
        paragraph->kind = NODE_SPAN;
        admit(opener);
        admit(paragraph->next);
    } else {
        details->text = arena_printf(parser->arena, "%s<summary>Details</summary>", details->text);
    }
}

static void admit_pairs(Parser *parser, Node *parent, bool holds_blocks, size_t open_tags)
{
    Node *open[NESTING_LIMIT];
    size_t depth = 0, deepest = holds_blocks ? NESTING_LIMIT : INLINE_TAG_DEPTH - open_tags;
    for (Node *tag = parent->first_child; tag; tag = tag->next) {
        if (tag->kind != NODE_HTML || !tag->detail || is_block_tag(tag) != holds_blocks ||
            tag->number == TAG_SUMMARY)
            continue;
        if (is_void(tag->number)) {
            admit(tag);
        } else if (!(tag->flags & NODE_IS_CLOSING)) {
            if (depth < deepest)
                open[depth++] = tag;
        } else if (depth && open[depth - 1]->number == tag->number) {
            admit(open[--depth]);
            admit(tag);
            if (holds_blocks)
                settle_summary(parser, open[depth]);
        }
    }
}

static void show_as_text(Parser *parser, Node *tag, bool among_blocks)
{
    Node text = {NODE_TEXT, .span = tag->span, .text_from = tag->text_from, .text = tag->detail};
    Node *next = tag->next;
    if (among_blocks)
        *tag = (Node){NODE_PARAGRAPH, .span = text.span,
                      .first_child = arena_copy(parser->arena, &text, sizeof text)};
    else
        *tag = text;
    tag->next = next;
}

/* Tags that are open around an emphasis or a link count toward the depth inside it. */
static void balance_below(Parser *parser, Node *node, size_t open_tags)
{
    bool holds_blocks = node_holds_blocks(node) || node->flags & NODE_HOLDS_BLOCKS;
    admit_pairs(parser, node, holds_blocks, open_tags);
    for (Node *child = node->first_child; child; child = child->next) {
        if (child->kind == NODE_HTML && child->detail)
            show_as_text(parser, child, holds_blocks);
        else if (child->kind == NODE_HTML && !is_block_tag(child) && !is_void(child->number))
            open_tags += child->flags & NODE_IS_CLOSING ? (size_t)-1 : 1;
        else if (child->first_child)
            balance_below(parser, child, open_tags);
    }
}

static void build_below(Parser *parser, Node *node)
{
    for (Node *child = node->first_child; child; child = child->next)
        if (child->first_child)
            build_below(parser, child);
    build_elements(parser, node);
}

void balance_tags(Parser *parser, Node *node)
{
    build_below(parser, node);
    const Node *cut = node_limit_depth(node);
    if (cut)
        parser_refuse_nesting(parser, cut->span);
    balance_below(parser, node, 0);
}

bool has_safe_scheme(const char *address)
{
    static const char *const schemes[] = {"http", "https", "mailto", "ftp", "tel", "doi"};
    Text scheme = {address, strcspn(address, ":/?#")};
    if (address[scheme.length] != ':')
        return true;
    for (size_t i = 0; i < COUNT_OF(schemes); i++)
        if (text_is_any_case(scheme, schemes[i]))
            return true;
    return false;
}
