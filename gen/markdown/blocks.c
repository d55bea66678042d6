/* cmark's blocks to ours. A div's fences reach cmark as headings, and are paired here among their
 * siblings. */
#include "gen/markdown/attributes.h"
#include "gen/markdown/markdown.h"
#include "gen/markdown/scan.h"
#include "gen/markdown/tags.h"

#include <cmark-gfm-core-extensions.h>

/* The container being filled, then each div that is open in it. */
typedef VECTOR(Branch) Branches;

static size_t block_start(const Parser *parser, cmark_node *block)
{
    size_t start = markdown_line_start(parser, cmark_node_get_start_line(block));
    int column = cmark_node_get_start_column(block);
    return start + (column > 1 ? strnlen(parser->text.data + start, (size_t)column - 1) : 0);
}

static Node *block_new(Parser *parser, NodeKind kind, cmark_node *block)
{
    size_t end = markdown_line_start(parser, cmark_node_get_end_line(block) + 1);
    return parser_node(parser, kind, range_of(block_start(parser, block), end));
}

static Node *convert_container(Parser *parser, NodeKind kind, cmark_node *block)
{
    Branch branch = {block_new(parser, kind, block)};
    convert_blocks(parser, block, &branch);
    return branch.node;
}

static Node *convert_list(Parser *parser, cmark_node *block)
{
    Node *list = convert_container(parser, NODE_LIST, block);
    list->flags = (cmark_node_get_list_type(block) == CMARK_ORDERED_LIST ? NODE_ORDERED : 0) |
                  (cmark_node_get_list_tight(block) ? NODE_TIGHT : 0);
    list->number = (uint32_t)cmark_node_get_list_start(block);
    return list;
}

static Node *convert_row(Parser *parser, cmark_node *row, const uint8_t *alignments, int line)
{
    size_t at = line_at(parser->text, markdown_line_start(parser, line)).content;
    Branch cells = {
        parser_node(parser, NODE_ROW, range_of(at, at + strcspn(parser->text.data + at, "\n")))};
    for (cmark_node *source = cmark_node_first_child(row); source;
         source = cmark_node_next(source)) {
        at += strspn(parser->text.data + at, " \t");
        at += parser->text.data[at] == '|';
        at += strspn(parser->text.data + at, " \t");
        Node *cell = parser_node(parser, NODE_CELL, range_of(at, at));
        cell->number = *alignments++;
        convert_inlines(parser, source, cell, &at);
        branch_add(&cells, cell);
    }
    return cells.node;
}

/* cmark gives a header the line of the paragraph that it ended, so count back from the last row. */
static Node *convert_table(Parser *parser, cmark_node *table)
{
    cmark_node *header = cmark_node_first_child(table), *first = cmark_node_next(header);
    int line = first ? cmark_node_get_start_line(first) - 2 : cmark_node_get_end_line(table) - 1;
    const uint8_t *alignments = cmark_gfm_extensions_get_table_alignments(table);
    Branch rows = {block_new(parser, NODE_TABLE, table)};
    for (cmark_node *row = header; row; row = cmark_node_next(row))
        branch_add(&rows, convert_row(parser, row, alignments,
                                      row == header ? line : cmark_node_get_start_line(row)));
    rows.node->first_child->flags = NODE_HEADER;
    return rows.node;
}

static bool is_blank(const Node *node)
{
    return node->kind == NODE_SOFT_BREAK ||
           (node->kind == NODE_TEXT && !text_trim(text_of(node->text)).length);
}

/* Adds a paragraph, split wherever a tag such as <details> stands in it. One that held only
 * comments is dropped. */
static void add_paragraph(Parser *parser, Branch *branch, Node *paragraph)
{
    Node whole = {NODE_PARAGRAPH, .span = paragraph->span};
    Branch part = {0};
    for (Node *child = paragraph->first_child, *next; child; child = next) {
        next = child->next;
        child->next = NULL;
        if (is_block_tag(child)) {
            branch_add(branch, child);
            part.node = NULL;
        } else if (part.node) {
            branch_add(&part, child);
        } else if (!is_blank(child)) {
            part = (Branch){paragraph ? paragraph : ARENA_NEW(parser->arena, Node), child};
            *part.node = whole;
            part.node->first_child = child;
            branch_add(branch, part.node);
            paragraph = NULL;
        }
    }
}

/* cmark leaves link definitions out of a paragraph, but counts its lines from them. */
static size_t after_definitions(const Parser *parser, cmark_node *block, size_t at)
{
    const char *text = parser->text.data,
               *first = cmark_node_get_literal(cmark_node_first_child(block));
    while (text[at] == '[') {
        size_t label = strcspn(text + at, "]\n"), end = at + strcspn(text + at, "\n");
        if (strncmp(text + at + label, "]:", 2) != 0 || !text[end] ||
            (first && strncmp(first, text + at, label) == 0))
            break;
        at = line_at(parser->text, end + 1).content;
    }
    return at;
}

static Node *convert_text_block(Parser *parser, NodeKind kind, cmark_node *block)
{
    /* A paragraph that was cut from the top of a table has no position of its own. */
    bool is_placed = cmark_node_get_start_line(block) || !cmark_node_next(block);
    size_t from = block_start(parser, is_placed ? block : cmark_node_next(block));
    size_t at = after_definitions(parser, block, from);
    Node *node = parser_node(parser, kind, range_of(at, at));
    at += kind == NODE_HEADING ? heading_mark_length(parser->text.data + at) : 0;
    convert_inlines(parser, block, node, &at);
    return node;
}

static void add_prose(Parser *parser, Branch *branch, cmark_node *block)
{
    Node *paragraph = convert_text_block(parser, NODE_PARAGRAPH, block);
    if (parser->mode != READ_PAGE) {
        branch_add(branch, paragraph);
    } else if (!caption_table(parser, branch->last, paragraph)) {
        if (paragraph->attributes)
            parser_fault(parser, paragraph->attributes->span, NULL,
                         "this caption does not follow a table");
        add_paragraph(parser, branch, paragraph);
        if (branch->last == paragraph)
            caption_image(parser, paragraph);
    }
}

/* The lift that a heading only stands in for, or NULL. */
static Lift *block_lift(Parser *parser, cmark_node *heading)
{
    cmark_node *first = cmark_node_first_child(heading);
    const char *text =
        cmark_node_get_type(first) == CMARK_NODE_TEXT ? cmark_node_get_literal(first) : "";
    Lift *lift = *text == PLACEHOLDER_OPEN ? take_placeholder(parser, &text) : NULL;
    return lift && lift->is_block ? lift : NULL;
}

static void add_fence(Parser *parser, Branches *open, Lift *fence)
{
    Branch *innermost = &open->items[open->count - 1];
    Span span = parser_span(parser, fence->whole);
    fence->is_placed = true;
    if (fence->build || text_trim(parser_slice(parser, fence->body)).length) {
        Node *div = fence->build ? fence->build(parser, fence)
                                 : parser_node(parser, NODE_DIV, fence->whole);
        if (!fence->build)
            attributes_set(parser, div, fence->body, fence->quotes);
        if (fence->holding == HOLDS_ITS_SIBLINGS)
            div->flags |= NODE_NEEDS_NO_CLOSER;
        branch_add(innermost, div);
        VECTOR_PUSH_IN(parser->scratch, open, branch_of(div));
    } else if (open->count > 1) {
        innermost->node->span.length = span.offset + span.length - innermost->node->span.offset;
        open->count--;
    } else {
        parser_fault(parser, span,
                     "A div opens and closes in the same list item or quote, and its opening "
                     "fence needs a name or attributes.",
                     "this ::: closes no div");
    }
}

static void add_heading(Parser *parser, Branches *open, cmark_node *block)
{
    Branch *branch = &open->items[open->count - 1];
    Lift *lift = block_lift(parser, block);
    if (lift && lift->kind == LIFT_DIV_FENCE) {
        add_fence(parser, open, lift);
    } else if (lift && lift->kind == LIFT_BUILT) {
        lift->is_placed = true;
        Node *built = lift->build(parser, lift);
        if (built)
            branch_add(branch, built);
    } else if (lift) {
        add_paragraph(parser, branch, convert_text_block(parser, NODE_PARAGRAPH, block));
    } else {
        Node *heading = convert_text_block(parser, NODE_HEADING, block);
        heading->number = (uint32_t)cmark_node_get_heading_level(block);
        branch_add(branch, heading);
    }
}

/* cmark's block runs to the end of the line on which the comment closes. What follows the comment
 * there is text, and may hold checks. */
static void add_comment(Parser *parser, Branch *branch, cmark_node *block)
{
    const char *text = parser->text.data, *literal = cmark_node_get_literal(block);
    size_t from = block_start(parser, block);
    restored_text(parser, text_of(literal), RESTORING_CODE);
    const char *closer = strstr(literal, "-->") ? strstr(text + from, "-->") : NULL;
    if (!closer || strncmp(text + from, "<!--", 4) != 0) {
        parser_fault(parser, parser_span(parser, range_of(from, from + 4)), "End it with -->.",
                     "unclosed comment");
        return;
    }
    from = (size_t)(closer - text) + strlen("-->");
    from += strspn(text + from, " \t");
    Range rest = range_of(from, from + strcspn(text + from, "\n"));
    if (rest_is_blank(text, from))
        return;
    Node *paragraph = parser_node(parser, NODE_PARAGRAPH, rest);
    parse_line(parser, READ_LINE, lifted_text(parser, rest, 0), paragraph->span, paragraph);
    if (paragraph->first_child)
        branch_add(branch, paragraph);
}

static Node *convert_other(Parser *parser, cmark_node *block, const Node *previous)
{
    switch (cmark_node_get_type(block)) {
    case CMARK_NODE_BLOCK_QUOTE:
        return convert_container(parser, NODE_QUOTE, block);
    case CMARK_NODE_LIST:
        return convert_list(parser, block);
    case CMARK_NODE_ITEM:
        return convert_container(parser, NODE_ITEM, block);
    case CMARK_NODE_CODE_BLOCK:
        return convert_code_block(parser, block);
    case CMARK_NODE_THEMATIC_BREAK:
        return block_new(parser, NODE_RULE, block);
    case CMARK_NODE_FOOTNOTE_DEFINITION: {
        Node *footnote = convert_container(parser, NODE_FOOTNOTE, block);
        footnote->number = previous && previous->kind == NODE_FOOTNOTE ? previous->number + 1 : 1;
        return footnote;
    }
    default:
        return convert_table(parser, block);
    }
}

static void close_open_divs(Parser *parser, Branches *open)
{
    for (; open->count > 1; open->count--) {
        const Node *div = open->items[open->count - 1].node;
        if (!(div->flags & NODE_NEEDS_NO_CLOSER))
            parser_fault(
                parser, div->span,
                "End it with a line of ::: or of its own marks, in the same list item or quote.",
                "unclosed div");
    }
}

void convert_blocks(Parser *parser, cmark_node *container, Branch *branch)
{
    Branches open = {branch, 1, 1};
    for (cmark_node *block = cmark_node_first_child(container); block;
         block = cmark_node_next(block)) {
        cmark_node_type type = cmark_node_get_type(block);
        if (type == CMARK_NODE_FOOTNOTE_DEFINITION)
            close_open_divs(parser, &open);
        Branch *innermost = &open.items[open.count - 1];
        if (type == CMARK_NODE_PARAGRAPH)
            add_prose(parser, innermost, block);
        else if (type == CMARK_NODE_HEADING)
            add_heading(parser, &open, block);
        else if (type == CMARK_NODE_HTML_BLOCK)
            add_comment(parser, innermost, block);
        else
            branch_add(innermost, convert_other(parser, block, innermost->last));
    }
    close_open_divs(parser, &open);
    *branch = open.items[0];
}
