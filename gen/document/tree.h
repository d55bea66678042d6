/* How a reader builds a tree. Everything lives in the arena that is passed. */
#ifndef GEN_DOCUMENT_TREE_H
#define GEN_DOCUMENT_TREE_H

#include "gen/document/document.h"

/* A node whose children are being appended. */
typedef struct Branch {
    Node *node, *last;
} Branch;

NEVER_NULL Node *node_new(Arena *arena, NodeKind kind, Span span);
/* Copies the text. */
NEVER_NULL Node *node_new_text(Arena *arena, Text text, Span span);
/* Goes on after the node's last child. */
Branch branch_of(Node *node);
void branch_add(Branch *branch, Node *child);

/* These trust their caller, and borrow the strings. What an author wrote goes through
 * gen/document/attributes.h. */
void node_add_class(Arena *arena, Node *node, const char *name);
void node_set_attribute(Arena *arena, Node *node, const char *key, const char *value);
/* Turns a div into a claim with the div's id, and gives its keys. */
NEVER_NULL ClaimKeys *node_make_claim(Arena *arena, Node *div, ClaimKind kind);
/* Puts a NODE_TITLE first in a claim, div or item. */
void node_set_title(Arena *arena, Node *node, Node *title);
/* The node becomes a .figure div that holds a copy of it, then the caption if there is one. */
void node_make_figure(Arena *arena, Node *node, Node *caption, const char *id);

/* What the node's descendants say, trimmed. */
NEVER_NULL const char *node_plain_text(Arena *arena, const Node *node);

/* Cuts off what is nested past NESTING_LIMIT, so that every later walk may recurse. Gives the
 * first node that was cut, for the reader to report, or NULL. */
const Node *node_limit_depth(Node *root);

/* ids.c */

enum { ID_BYTES_LIMIT = 120 };

/* The length of the id that starts here, which never ends in punctuation. */
size_t id_length(const char *text);
/* The text if it is an id, and otherwise its slug. */
NEVER_NULL const char *id_made_valid(Arena *arena, Text text);
/* The same for a LaTeX label, in which a prime or star often tells two results apart. */
NEVER_NULL const char *id_of_label(Arena *arena, const char *label);
/* Gives each heading that has no id one as GitHub does, avoiding the ids in the tree. */
void assign_heading_ids(Arena *arena, Node *root);
/* "Odd squares" is "odd-squares". */
NEVER_NULL const char *heading_slug(Arena *arena, Text title);

#endif
