/* The link stage: checked pages in, one Site out. */
#ifndef GEN_LINK_LINK_H
#define GEN_LINK_LINK_H

#include "gen/check/backing.h"
#include "gen/link/site.h"

typedef struct LinkOptions {
    const char *base_url; /* overrides surely.yaml; may be NULL */
    bool strict, drafts;
    bool is_loose;
    const Backings *backings;
    const Scripts *scripts;
    const char *flags; /* as Site.flags */
} LinkOptions;

/* `records` is parallel to inputs->pages. The pages' own problems are added to `problems` too.
 * The site borrows the inputs and the records, and lives in the arena. */
NEVER_NULL Site *link_site(Arena *arena, const Inputs *inputs, PageRecord *const *records,
                           const LinkOptions *options, Problems *problems);
void site_free(Site *site);

#endif
