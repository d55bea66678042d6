/* Pairs the tags among one node's children, and makes links, divs, lists and tables of them. */
#include "gen/markdown/syntax.h"
#include "gen/markdown/tags.h"

typedef struct Nest {
    Parser *parser;
    Branch open[NESTING_LIMIT]; /* the parent, then each open tag with what it holds so far */
    size_t depth;
} Nest;

static Node *innermost(const Nest *nest)
{
    return nest->open[nest->depth].node;
}

static bool is_within(const Nest *nest, TagRole role)
{
    return nest->depth && tag_role(innermost(nest)) == role;
}

/* Puts each child that is not of the kind into one that is. */
static void wrap_strays(Arena *arena, Node *parent, NodeKind kind)
{
    for (Node *child = parent->first_child; child; child = child->next) {
        if (child->kind == kind)
            continue;
        Node *stray = arena_copy(arena, child, sizeof *child);
        *child = (Node){kind, NODE_HOLDS_BLOCKS, .span = stray->span, .first_child = stray,
                        .next = stray->next};
        stray->next = NULL;
        if (kind == NODE_ROW)
            wrap_strays(arena, child, NODE_CELL);
    }
}

static bool unwrap_paragraph(Node *node)
{
    Node *only = node->first_child;
    if (only && (only->kind != NODE_PARAGRAPH || only->next))
        return false;
    node->first_child = only ? only->first_child : NULL;
    return true;
}

static bool is_centred(const Node *tag)
{
    const char *alignment = node_attribute(tag, "align");
    return text_is_listed(text_of(tag_name(tag)), "center figure") ||
           (alignment && text_is_any_case(text_of(alignment), "center"));
}

static void make_inline(const Node *tag, Node *node)
{
    node->text = tag_role(tag) == TAG_LINK ? node_attribute(tag, "href") : NULL;
    node->detail = node->text ? node_attribute(tag, "title") : NULL;
    node->flags = NODE_MAY_BE_DEAD;
    node->kind = node->text ? NODE_LINK : node->id && !node->first_child ? NODE_ANCHOR : NODE_SPAN;
}

static void make_cell(const Node *tag, Node *cell)
{
    cell->kind = NODE_CELL;
    cell->attributes = tag->attributes;
    cell->number = is_centred(tag) ? 'c' : 0;
    cell->flags = (strcmp(tag_name(tag), "th") == 0 ? NODE_HEADER : 0) |
                  (unwrap_paragraph(cell) ? 0 : NODE_HOLDS_BLOCKS);
}

static void make_list(Arena *arena, const Node *tag, Node *list)
{
    const char *start = node_attribute(tag, "start");
    list->kind = NODE_LIST;
    list->flags = NODE_TIGHT | (strcmp(tag_name(tag), "ol") == 0 ? NODE_ORDERED : 0);
    if (list->flags & NODE_ORDERED)
        list->number = start ? (uint32_t)strtoul(start, NULL, 10) : 1;
    wrap_strays(arena, list, NODE_ITEM);
}

/* Turns the innermost open tag into its node. One that stands out of its place is a plain div. */
static void close_innermost(Nest *nest)
{
    Arena *arena = nest->parser->arena;
    Node *node = innermost(nest), tag = *node;
    TagRole role = tag_role(&tag);
    nest->depth--;
    *node = (Node){NODE_DIV, .span = tag.span, .id = tag.id, .first_child = tag.first_child};
    if (role == TAG_LINK || role == TAG_SPAN) {
        make_inline(&tag, node);
    } else if (role == TAG_HEADING && unwrap_paragraph(node)) {
        node->kind = NODE_HEADING;
        node->number = (uint32_t)(tag_name(&tag)[1] - '0');
    } else if (role == TAG_LIST) {
        make_list(arena, &tag, node);
    } else if (role == TAG_CELL && is_within(nest, TAG_ROW)) {
        make_cell(&tag, node);
    } else if (role == TAG_TABLE || (role == TAG_ROW && is_within(nest, TAG_TABLE))) {
        node->kind = role == TAG_TABLE ? NODE_TABLE : NODE_ROW;
        wrap_strays(arena, node, role == TAG_TABLE ? NODE_ROW : NODE_CELL);
    } else if (role == TAG_QUOTE || (role == TAG_ITEM && is_within(nest, TAG_LIST))) {
        node->kind = role == TAG_QUOTE ? NODE_QUOTE : NODE_ITEM;
    } else if (is_centred(&tag)) {
        node_add_class(arena, node, "center");
    }
}

/* As in HTML, an item, cell, row or paragraph need not be closed before the next. */
static void close_implied(Nest *nest, const Node *tag)
{
    TagRole role = tag_role(tag);
    if (nest->depth && text_is_listed(text_of(tag_name(innermost(nest))), "p dt dd"))
        close_innermost(nest);
    if (role == TAG_ROW && is_within(nest, TAG_CELL))
        close_innermost(nest);
    if ((role == TAG_ITEM || role == TAG_CELL || role == TAG_ROW) && is_within(nest, role))
        close_innermost(nest);
}

static void warn_of_stray(Parser *parser, const Node *tag)
{
    parser_warn(parser, tag->span,
                "Its contents are kept. A tag is closed in the paragraph, item, quote or div that "
                "it opened in.",
                "an HTML tag with no partner, or out of its place, is dropped");
}

static void take_tag(Nest *nest, Node *tag)
{
    if (!(tag->flags & NODE_IS_CLOSING)) {
        close_implied(nest, tag);
        if (nest->depth + 1 == NESTING_LIMIT) {
            parser_refuse_nesting(nest->parser, tag->span);
            return;
        }
        branch_add(&nest->open[nest->depth], tag);
        nest->open[++nest->depth] = (Branch){tag};
        if (text_ends_with(text_of(tag->detail), "/>"))
            close_innermost(nest);
        return;
    }
    size_t partner = nest->depth;
    while (partner && nest->open[partner].node->number != tag->number)
        partner--;
    if (!partner)
        warn_of_stray(nest->parser, tag);
    while (partner && nest->depth >= partner)
        close_innermost(nest);
}

void build_elements(Parser *parser, Node *parent)
{
    Nest nest;
    nest.parser = parser;
    nest.open[nest.depth = 0] = (Branch){parent};
    Node *child = parent->first_child;
    parent->first_child = NULL;
    for (Node *next; child; child = next) {
        next = child->next;
        child->next = NULL;
        if (child->kind != NODE_HTML || tag_role(child) <= TAG_KEPT_INLINE)
            branch_add(&nest.open[nest.depth], child);
        else if (is_block_tag(child) != node_holds_blocks(parent))
            warn_of_stray(parser, child);
        else if (tag_role(child) != TAG_GROUP)
            take_tag(&nest, child);
    }
    while (nest.depth)
        close_innermost(&nest);
}
