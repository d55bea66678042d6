/* A copy of the site's Lean sources, with nothing of its own that was compiled earlier. */
#ifndef GEN_LEAN_WORKSPACE_H
#define GEN_LEAN_WORKSPACE_H

#include "base/arena.h"
#include "base/error.h"

#include <nettle/sha2.h>

typedef struct Workspace {
    const char *root, *from, *to;
    bool reuses_packages;        /* .lake/packages is linked to as it stands, and not copied */
    struct sha256_ctx *contents; /* takes the name and bytes of each file that is copied */
} Workspace;

/* No link may lead out of the root. Loose files get a lakefile that builds them all. */
bool workspace_make(Arena *arena, const Workspace *workspace, Error *error);
/* Adds the text with its length, so that no two lists of texts hash alike. */
void workspace_hash(struct sha256_ctx *hash, Text text);

#endif
