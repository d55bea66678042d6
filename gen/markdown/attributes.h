/* Pandoc's {#id .class key="value"}. */
#ifndef GEN_MARKDOWN_ATTRIBUTES_H
#define GEN_MARKDOWN_ATTRIBUTES_H

#include "gen/document/attributes.h"
#include "gen/markdown/parser.h"

/* Reads `word? {…}?` as a map. A class has the key "class", and an id the key "id". */
Field attributes_read(Parser *parser, Range range, unsigned quotes);
/* Applies them to the node, with its title read as Markdown. */
void attributes_give(Parser *parser, Node *node, const Field *attributes);
/* Reads and gives them. */
void attributes_set(Parser *parser, Node *node, Range range, unsigned quotes);

#endif
