/* .surely-site: the list of the files that Surely wrote into a folder. */
#ifndef GEN_WRITE_MANIFEST_H
#define GEN_WRITE_MANIFEST_H

#include "base/error.h"
#include "base/table.h"

extern const char manifest_name[];

/* What file managers, file systems and killed builds leave in a folder, and is nobody's work. */
bool manifest_ignores(const char *name);

/* `urls` has one key for each file. */
bool manifest_write(const char *folder, const Table *urls, Error *error);

/* A file in the folder that Surely did not write, or NULL if there is none. */
const char *manifest_find_stranger(Arena *arena, const char *folder);

#endif
