/* The attributes that an author may put on a node, and the keys that declare a claim. They mean
 * the same in every syntax, so a reader only turns its own into Fields. */
#ifndef GEN_DOCUMENT_ATTRIBUTES_H
#define GEN_DOCUMENT_ATTRIBUTES_H

#include "gen/document/document.h"
#include "gen/load/metadata.h"

/* attributes.c */

/* Takes a map in which each class has the key "class", and an id the key "id". Sets those that the
 * node's kind allows, and reports the rest. A div may become a claim. Gives the title, which the
 * reader must parse in its own syntax, or NULL. */
const Field *attributes_apply(const Metadata *metadata, Node *node, const Field *attributes);
/* Reports an id that could not be a file's name or be referred to, and then gives NULL. */
const char *id_checked(const Metadata *metadata, const Field *field);

/* claims.c */

bool claim_kind_named(const char *name, ClaimKind *kind);
/* False if the key is not one of a claim's. The title and id are the caller's to set. */
bool claim_set_key(const Metadata *metadata, ClaimKeys *keys, const Field *field);
/* Reports keys that are incomplete together. */
void claim_finish(const Metadata *metadata, ClaimKeys *keys);

#endif
