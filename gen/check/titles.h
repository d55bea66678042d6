/* Titles, headings and summaries also stand away from their page: in menus, lists, a browser's tab
 * and evidence.json. So the outline keeps each as plain text and, if it holds mathematics, typeset.
 */
#ifndef GEN_CHECK_TITLES_H
#define GEN_CHECK_TITLES_H

#include "gen/check/findings.h"

/* Reads the node's title again, now that its values are known. A heading's anchor is the outline's
 * `anchor`th. */
void titles_reread(Arena *arena, const Body *body, const Node *node, size_t anchor,
                   Outline *outline);

/* Appends what the children of a checked node say, with their mathematics as plain text. */
void titles_add_plain(Buffer *out, const Body *body, const Node *parent);

#endif
