#include "gen/document/tree.h"

Node *node_new(Arena *arena, NodeKind kind, Span span)
{
    Node *node = arena_bytes(arena, sizeof *node);
    *node = (Node){kind, .span = span, .text_from = span.offset};
    return node;
}

Node *node_new_text(Arena *arena, Text text, Span span)
{
    Node *node = node_new(arena, NODE_TEXT, span);
    node->text = arena_text(arena, text);
    return node;
}

Branch branch_of(Node *node)
{
    Branch branch = {node, node->first_child};
    while (branch.last && branch.last->next)
        branch.last = branch.last->next;
    return branch;
}

void branch_add(Branch *branch, Node *child)
{
    if (branch->last)
        branch->last->next = child;
    else
        branch->node->first_child = child;
    branch->last = child;
}

static Attributes *attributes_of(Arena *arena, Node *node)
{
    if (!node->attributes) {
        node->attributes = ARENA_NEW(arena, Attributes);
        node->attributes->span = node->span;
    }
    return node->attributes;
}

void node_add_class(Arena *arena, Node *node, const char *name)
{
    Strings *classes = &attributes_of(arena, node)->classes;
    VECTOR_PUSH_IN(arena, classes, name);
}

void node_set_attribute(Arena *arena, Node *node, const char *key, const char *value)
{
    Pairs *pairs = &attributes_of(arena, node)->pairs;
    for (size_t i = 0; i < pairs->count; i++) {
        if (strcmp(pairs->items[i].key, key) == 0) {
            pairs->items[i].value = value;
            return;
        }
    }
    VECTOR_PUSH_IN(arena, pairs, (Pair){key, value});
}

ClaimKeys *node_make_claim(Arena *arena, Node *div, ClaimKind kind)
{
    div->kind = NODE_CLAIM;
    div->claim = ARENA_NEW(arena, ClaimKeys);
    *div->claim = (ClaimKeys){kind, .id = div->id, .span = div->span};
    return div->claim;
}

void node_set_title(Arena *arena, Node *node, Node *title)
{
    Node *first = node->first_child;
    title->kind = NODE_TITLE;
    title->next = first && first->kind == NODE_TITLE ? first->next : first;
    node->first_child = title;
    if (node->claim)
        node->claim->title = node_plain_text(arena, title);
    else if (node->kind == NODE_DIV)
        node_set_attribute(arena, node, "title", node_plain_text(arena, title));
}

void node_make_figure(Arena *arena, Node *node, Node *caption, const char *id)
{
    Node *content = arena_copy(arena, node, sizeof *node);
    *node = (Node){NODE_DIV, .span = content->span, .id = id, .first_child = content,
                   .next = content->next};
    content->next = caption;
    node_add_class(arena, node, "figure");
}

const char *node_plain_text(Arena *arena, const Node *node)
{
    Buffer buffer = {0};
    node_add_plain_text(node, &buffer);
    const char *text = arena_text(arena, text_trim(buffer_text(&buffer)));
    buffer_free(&buffer);
    return text;
}

/* An item nests with its list, and a table's rows with the table. */
static bool counts_as_nesting(const Node *node)
{
    return node_is_transparent(node) || node->kind == NODE_IMAGE || node->kind == NODE_LIST ||
           node->kind == NODE_TABLE || (node_holds_blocks(node) && node->kind != NODE_ITEM);
}

static const Node *cut_below(Node *node, unsigned depth)
{
    if (depth > NESTING_LIMIT) {
        *node = (Node){node_is_block(node) ? NODE_RULE : NODE_SOFT_BREAK, .span = node->span,
                       .next = node->next};
        return node;
    }
    const Node *first = NULL;
    for (Node *child = node->first_child; child; child = child->next) {
        const Node *cut =
            child->first_child ? cut_below(child, depth + counts_as_nesting(child)) : NULL;
        first = first ? first : cut;
    }
    return first;
}

const Node *node_limit_depth(Node *root)
{
    return cut_below(root, 0);
}
