/* The checks whose evidence lies outside the pages: passages of manuscripts, and Lean. They run for
 * the whole site at once, and are no part of a page's record. */
#ifndef GEN_CHECK_BACKING_H
#define GEN_CHECK_BACKING_H

#include "base/table.h"
#include "gen/check/record.h"
#include "gen/lean/report.h"
#include "gen/load/load.h"

typedef struct BackingOptions {
    bool lean, strict;
    const char *cache_folder; /* may be NULL */
    Strings earlier_evidence; /* files that may recall what a manuscript used to say */
} BackingOptions;

typedef struct Backing {
    const char *passage;         /* the pinned lines of the manuscript, or NULL */
    const char *typeset_passage; /* safe markup, or NULL */
    LeanReport lean;
} Backing;

typedef struct Backings {
    bool lean_ran;
    const char *lean_version; /* NULL unless Lean ran */
    Table by_claim;           /* by the address of an OutlineClaim */
} Backings;

/* `records` is parallel to inputs->pages. The arena owns every string. */
Backings check_backings(Arena *arena, const Inputs *inputs, PageRecord *const *records,
                        const BackingOptions *options, Problems *problems);
/* All zero for a claim with neither kind of evidence. */
Backing backing_of(const Backings *backings, const OutlineClaim *claim);
void backings_free(Backings *backings);

#endif
