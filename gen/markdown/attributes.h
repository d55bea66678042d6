/* Pandoc's {#id .class key="value"}, and the keys that declare a claim. */
#ifndef GEN_MARKDOWN_ATTRIBUTES_H
#define GEN_MARKDOWN_ATTRIBUTES_H

#include "gen/markdown/parser.h"

/* attribute_syntax.c */

/* Reads `word? {…}?` as a map. A class has the key "class", and an id the key "id". */
Field attributes_read(Parser *parser, Range range, unsigned quotes);

/* attributes.c */

/* Sets those that the node's kind allows, and reports the rest. A div may become a claim. */
void attributes_apply(Parser *parser, Node *node, const Field *attributes);
/* Reads and applies them. */
void attributes_set(Parser *parser, Node *node, Range range, unsigned quotes);
/* Reports an id that could not be a file's name or be referred to, and then gives NULL. */
const char *id_checked(Parser *parser, const Field *field);

/* claims.c */

bool claim_kind_named(const char *name, ClaimKind *kind);
/* False if the key is not one of a claim's. The title and id are the caller's to set. */
bool claim_set_key(Parser *parser, ClaimKeys *keys, const Field *field);
/* Reports keys that are incomplete together. */
void claim_finish(Parser *parser, ClaimKeys *keys);

#endif
