/* Writes the tree of the page at hand. prose.c writes plain Markdown itself; components.c hands
 * everything else to a template. */
#ifndef GEN_RENDER_PROSE_H
#define GEN_RENDER_PROSE_H

#include "gen/render/renderer.h"

typedef VECTOR(const Node *) Nodes;

/* The subject of each is a Node. Children leave out a title. A copy has no links and no ids. */
MarkupWriter write_node, write_children, write_copy_of_children;
/* Nil if there are none. */
Data data_nodes(Renderer *renderer, Nodes nodes);

/* A document's, claim's or div's NODE_TITLE, or NULL. */
static inline const Node *node_title(const Node *node)
{
    return node->first_child && node->first_child->kind == NODE_TITLE ? node->first_child : NULL;
}

/* What the check stage added to a node that is not a claim; all zero if nothing. */
NEVER_NULL const NodeResult *node_result(const Renderer *renderer, const Node *node);

/* Writes the node's id, classes and language, each after a space. */
MarkupWriter write_attributes;

void write_component(Renderer *renderer, const Node *node);
/* Writes the evidence that the checks inside a link had to leave out. */
void write_evidence_after_link(Renderer *renderer, const Node *link);
/* Marks each doubt about a plain number in a cell. A formula marks its own. */
void write_doubts_about_text(Renderer *renderer, const Node *node);

#endif
