/* Headings that are titles. */
#include "gen/dialect/syntax/blocks.h"

static bool is_quartos(const Parser *parser, const Node *div)
{
    if (div->claim && div->id && strlen(div->id) > 4 && div->id[3] == '-')
        return text_is_listed((Text){div->id, 3}, "def thm lem prp cor cnj exm rem exr sol");
    Text written =
        div->attributes ? text_in(parser->source->text, div->attributes->span) : text_of("");
    return div->kind == NODE_DIV && memmem(written.data, written.length, "callout-", 8);
}

/* The heading's id stays as an anchor, so that links to it go on working. */
static void take_headings(Parser *parser, Node *parent)
{
    Node *heading = parent->first_child;
    if (heading && heading->kind == NODE_HEADING && heading->first_child &&
        is_quartos(parser, parent)) {
        Node *title = node_new(parser->arena, NODE_TITLE, heading->span);
        title->first_child = heading->first_child;
        *heading = (Node){NODE_ANCHOR, heading->flags, .span = heading->span, .id = heading->id,
                          .next = heading->next};
        node_set_title(parser->arena, parent, title);
    }
    for (Node *child = parent->first_child; child; child = child->next)
        if (node_holds_blocks(child) || child->kind == NODE_LIST)
            take_headings(parser, child);
}

static void take_div_headings(Parser *parser, Document *document)
{
    take_headings(parser, document->root);
}

const SyntaxRule rule_div_heading = {.finish = take_div_headings};

static void take_first_heading(Parser *parser, Document *document)
{
    Node **link = &document->root->first_child;
    while (*link && (*link)->kind != NODE_HEADING)
        link = &(*link)->next;
    Node *heading = *link;
    if (document->front.title || !heading || heading->number != 1 || !heading->first_child)
        return;
    *link = heading->next;
    heading->kind = NODE_TITLE;
    heading->number = 0;
    heading->next = document->root->first_child;
    document->root->first_child = heading;
    document->front.title = node_plain_text(parser->arena, heading);
}

static void finish_title(Parser *parser, Document *document)
{
    take_first_heading(parser, document);
    const Node *title = document->root->first_child;
    if (title && title->kind == NODE_TITLE && node_has_class(title, "unnumbered"))
        document->front.label = "";
}

const SyntaxRule rule_first_heading = {.finish = finish_title};
