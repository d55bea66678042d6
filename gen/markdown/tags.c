/* A tag passes only if it is listed, has no attribute and is closed among its own siblings. It is
 * then rebuilt from the list, so none of the author's bytes reach the page as markup. */
#include "gen/markdown/tags.h"

/* More would let <small> or <sub> shrink text out of sight. */
enum { INLINE_TAG_DEPTH = 3 };

enum { TAG_DETAILS, TAG_SUMMARY, TAG_HR, TAG_BR, TAG_WBR, TAG_SUB, TAG_SUP };
static const char *const names[] = {"details", "summary", "hr",  "br",   "wbr",  "sub",
                                    "sup",     "b",       "i",   "em",   "u",    "s",
                                    "strong",  "del",     "ins", "mark", "kbd",  "small",
                                    "abbr",    "cite",    "q",   "var",  "code", "samp"};

static bool is_void(unsigned row)
{
    return row == TAG_HR || row == TAG_BR || row == TAG_WBR;
}

Tag tag_read(const char *text)
{
    Tag tag = {.is_closing = text[1] == '/'};
    Text name = {text + 1 + tag.is_closing, 0};
    while (ascii_is_letter(name.data[name.length]))
        name.length++;
    while (tag.row < COUNT_OF(names) && !text_is_any_case(name, names[tag.row]))
        tag.row++;
    const char *end = name.data + name.length;
    end += strspn(end, " ");
    if (tag.row == TAG_DETAILS && !tag.is_closing && strncmp(end, "open", 4) == 0) {
        tag.is_open = true;
        end += strncmp(end, "open=\"\"", 7) == 0 ? 7 : 4;
    }
    end += is_void(tag.row) && *end == '/';
    tag.is_block = tag.row <= TAG_HR;
    if (tag.row < COUNT_OF(names) && *end == '>' && !(tag.is_closing && is_void(tag.row)))
        tag.length = (size_t)(end + 1 - text);
    return tag;
}

/* Until the tags are balanced, `number` is the row and `detail` is what the author wrote. */
Node *tag_node_new(Parser *parser, Range range)
{
    Tag tag = tag_read(parser->text.data + range.from);
    Node *node = parser_node(parser, NODE_HTML, range);
    node->number = tag.row;
    node->flags = tag.is_closing ? NODE_IS_CLOSING : 0;
    node->detail = arena_text(parser->arena, parser_slice(parser, range));
    node->text = arena_printf(parser->arena, "<%s%s%s>", tag.is_closing ? "/" : "", names[tag.row],
                              tag.is_open ? " open" : "");
    return node;
}

bool is_block_tag(const Node *node)
{
    return node->kind == NODE_HTML && node->number <= TAG_HR;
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
    admit_pairs(parser, node, node_holds_blocks(node), open_tags);
    for (Node *child = node->first_child; child; child = child->next) {
        if (child->kind == NODE_HTML && child->detail)
            show_as_text(parser, child, node_holds_blocks(node));
        else if (child->kind == NODE_HTML && !is_block_tag(child) && !is_void(child->number))
            open_tags += child->flags & NODE_IS_CLOSING ? (size_t)-1 : 1;
        else if (child->first_child)
            balance_below(parser, child, open_tags);
    }
}

void balance_tags(Parser *parser, Node *node)
{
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
