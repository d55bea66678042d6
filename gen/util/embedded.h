/* The theme, the starter site and other files that tools/embed.c compiles into the binary. */
#ifndef GEN_UTIL_EMBEDDED_H
#define GEN_UTIL_EMBEDDED_H

#include "base/text.h"

typedef struct EmbeddedFile {
    const char *path; /* such as "templates/page.lua" */
    Text contents;
} EmbeddedFile;

/* Sorted by path. The last has a NULL path. */
extern const EmbeddedFile embedded_files[];

/* The git address that this program was built from, or "", and what to fetch there. The build
 * defines them. */
extern const char source_origin[], source_revision[];

#endif
