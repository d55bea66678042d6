/* The last good site, held in memory and rendered as it is asked for, so that the time from a save
 * to the new page hardly depends on the size of the site. Nothing is written to site/. */
#ifndef GEN_SERVE_PREVIEW_H
#define GEN_SERVE_PREVIEW_H

#include "gen/serve/rebuild.h"

/* Set the first four fields and zero the rest. */
typedef struct Preview {
    const char *root;
    BuildOptions options;
    int watch;        /* from watch_open */
    int bell;         /* a descriptor that is written to when a rebuild is done */
    Build *good;      /* NULL until a build has passed */
    Build *latest;    /* `good`, or a later build that failed; NULL until one has ended */
    uint64_t version; /* changes with the inputs */
    Rebuild *rebuild; /* the one under way, or NULL */
    /* Of the files that it loaded; and of those with the files that they were last seen to name. */
    uint64_t loaded_version, wanted_version;
    /* The files that belong to no one page: the theme's, the overviews, the search index. */
    Table shared;
    Arena shared_arena;
    bool is_shared_current;
    uint64_t shared_theme;
} Preview;

/* Starts a rebuild if any input has changed, and says whether it did. One that is under way for
 * older inputs is dropped instead: look again when it has ended. */
bool preview_look(Preview *preview);
/* Waits for the rebuild to end. Unless it was dropped, it becomes the latest and this gives true.
 */
bool preview_take(Preview *preview);
/* Appends the file at this url of the last good site, if there is one. */
bool preview_read(Preview *preview, const char *url, Buffer *contents);
void preview_free(Preview *preview);

#endif
