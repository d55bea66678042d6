/* Refuses text that touches a stated value, and so would be read as part of it. */
#ifndef GEN_DOCUMENT_NEIGHBOURS_H
#define GEN_DOCUMENT_NEIGHBOURS_H

#include "gen/document/document.h"
#include "gen/load/metadata.h"

/* What depends on how a reader's values are written. */
typedef struct ValueSyntax {
    const char *hint;   /* for text that touches one */
    uint32_t bare_flag; /* marks a value that nothing delimits; 0 if a slip cannot hide a value */
    bool (*separates)(const Node *html); /* may be NULL if the reader makes no NODE_HTML */
} ValueSyntax;

void check_neighbours(const Metadata *metadata, const ValueSyntax *syntax, Node *root);

#endif
