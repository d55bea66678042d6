/* The overview pages: which there are, what each lists, and where. A long one is cut into parts,
 * so that no file grows with the site. It does not change once made, so any thread may read it. */
#ifndef GEN_RENDER_CATALOGUE_H
#define GEN_RENDER_CATALOGUE_H

#include "gen/link/site.h"

/* Claims are grouped by status, but for definitions and remarks, which need none. */
enum { GROUP_DEFINITIONS = CLAIM_PROVED + 1, GROUP_COUNT };

typedef enum OverviewKind {
    OVERVIEW_GROUP, /* the first of one for each group */
    OVERVIEW_CLAIMS = GROUP_COUNT + STANDARD_CLAIMS,
    OVERVIEW_EVIDENCE = GROUP_COUNT + STANDARD_EVIDENCE,
    OVERVIEW_TRUST = GROUP_COUNT + STANDARD_TRUST,
    OVERVIEW_GRAPH = GROUP_COUNT + STANDARD_GRAPH,
    OVERVIEW_BIBLIOGRAPHY = GROUP_COUNT + STANDARD_BIBLIOGRAPHY,
    OVERVIEW_FUNCTIONS = GROUP_COUNT + STANDARD_FUNCTIONS,
    OVERVIEW_CONTENTS = GROUP_COUNT + STANDARD_CONTENTS,
    OVERVIEW_NOT_FOUND = GROUP_COUNT + STANDARD_NOT_FOUND,
    OVERVIEW_COUNT = GROUP_COUNT + STANDARD_PAGE_COUNT
} OverviewKind;

typedef struct Overview {
    const char *url; /* of its first part */
    const char *template;
    size_t part_length; /* how many items of each of its lists one part shows */
    size_t part_count;  /* zero if it is not published */
} Overview;

typedef struct PageGap {
    const Page *page;
    const Gap *gap;
} PageGap;

typedef struct PageDoubt {
    const Page *page;
    const Doubt *doubt;
} PageDoubt;

typedef struct Certificate {
    const Page *page; /* the first that has it */
    const OutlineCertificate *outline;
} Certificate;

typedef struct Catalogue {
    const Site *site;
    Overview overviews[OVERVIEW_COUNT];
    Claims groups[GROUP_COUNT];
    Claims trusted; /* those that the build did not settle, or that rest on such a claim */
    Pages checked_pages;
    VECTOR(PageGap) gaps; /* relations first, since numbers alone are many and matter less */
    size_t number_gap_count;
    VECTOR(PageDoubt) doubts;
    Coverage coverage;
    VECTOR(Certificate) certificates;
    Table macros;        /* the site's, by their names with no backslash */
    size_t *cited_index; /* for each entry of the bibliography, its place in Site.cited */
    Arena arena;
} Catalogue;

void catalogue_make(Catalogue *catalogue, const Site *site);
void catalogue_free(Catalogue *catalogue);

/* Parts count from zero. */
NEVER_NULL const char *catalogue_part_url(const Catalogue *catalogue, OverviewKind kind,
                                          size_t part, Arena *arena);
/* The url of the part that shows this item. */
NEVER_NULL const char *catalogue_item_url(const Catalogue *catalogue, OverviewKind kind,
                                          size_t item, Arena *arena);

size_t claim_group(const Claim *claim);
/* "computed", or "definitions" */
const char *group_name(size_t group);

#endif
