/* The link stage's result: every page in reading order, with references resolved and statuses
 * derived. It does not change afterwards, so any thread may read it.
 *
 * A `url` is a file's path from the top of the site, not yet percent-encoded: "a/b c.html". */
#ifndef GEN_LINK_SITE_H
#define GEN_LINK_SITE_H

#include "base/table.h"
#include "gen/check/record.h"
#include "gen/lean/report.h"
#include "gen/load/bibliography.h"
#include "gen/load/load.h"
#include "gen/script/script.h"

typedef struct Page Page;
typedef struct Claim Claim;
typedef VECTOR(Page *) Pages;
typedef VECTOR(Claim *) Claims;

/* From weakest to strongest. */
typedef enum ClaimStatus {
    CLAIM_REFUTED,
    CLAIM_UNCHECKED,
    CLAIM_BOUNDED,
    CLAIM_CITED,
    CLAIM_COMPUTED,
    CLAIM_PROVED,
} ClaimStatus;

/* What the claims that name it in `refutes` amount to. */
typedef enum Refutation {
    REFUTATION_NONE,
    REFUTATION_DISPUTED, /* none of them is backed */
    REFUTATION_BACKED,
} Refutation;

/* One entry of a claim's `cites`. */
typedef struct Citation {
    const BibEntry *entry; /* NULL for plain text */
    const char *text;      /* the plain text, or what follows the key ("p. 56"), or NULL */
} Citation;

struct Claim {
    const OutlineClaim *outline;
    const char *id;
    size_t index;       /* in Site.claims */
    const char *number; /* "1.15" */
    const char *url;    /* its own page: "claims/ID.html" */
    Page *page;
    ClaimStatus status; /* from its own evidence */
    Claims uses, used_by, refutes, refuted_by;
    Refutation refutation;
    /* What weakens it: for each of refuted, unchecked and bounded, the nearest claim of that
     * status among all that it uses, directly or not. Indexed by status; NULL if there is none. A
     * claim with a backed refutation counts as refuted. Wherever the status shows, these and the
     * nearest disputed claim must show too. */
    Claim *rests_on[CLAIM_BOUNDED + 1];
    Claim *rests_on_disputed, *rests_on_cited;
    VECTOR(Citation) citations;
    const char *passage;         /* the pinned lines of the manuscript, or NULL */
    const char *typeset_passage; /* safe markup, or NULL */
    LeanReport lean;
    Page *
        companion; /* the page that `explains` it, or NULL. It is first in that page's claims too */
};

/* What an id names. */
typedef struct Target {
    const Anchor *anchor;
    Page *page;
    const char *number; /* "1.2", or NULL for a plain anchor */
    Claim *claim;       /* for ANCHOR_CLAIM */
} Target;

struct Page {
    const InputFile *file; /* NULL for a folder with no index page, which has no body either */
    const char *url;
    const char *title;      /* plain text; never NULL */
    const char *number;     /* "2", "2.3"; NULL for the front page */
    const Outline *outline; /* never NULL */
    const PageRecord *record;
    Page *parent, *previous, *next;
    Pages children;
    size_t index;         /* in Site.pages */
    size_t rank;          /* in the table of contents, from 1; 0 if it is not listed */
    size_t sibling_index; /* in parent->children */
    Claims claims;        /* parallel to outline->claims */
    Target *targets;      /* parallel to outline->anchors */
    Target **targets_by_id;
};

typedef struct Redirect {
    const char *from; /* a url */
    Page *to;
    const Claim *claim; /* if it leads to this claim's own page */
} Redirect;

typedef struct Site {
    const Inputs *inputs;
    const char *title, *lang; /* never NULL */
    const char *base_url;     /* ends in a slash, or is NULL */
    const Scripts *scripts;
    const char *flags; /* of the build, those that bear on what it found: " --strict", or "" */
    bool lean_ran;
    const char *lean_version; /* NULL unless Lean ran */
    Pages pages;              /* in reading order, without drafts. The first is index.html */
    Claims claims;            /* in reading order */
    Bibliography bibliography;
    VECTOR(const BibEntry *) cited; /* in the bibliography's order */
    VECTOR(Redirect) redirects;
    Tally tally;
    size_t gap_count, declared_gap_count;
    Table pages_by_url, assets_by_url;
    Table targets;       /* claims, figures and equations, by id */
    Table paper_targets; /* all ids of papers, by paper_target_key */
    Table other_urls;    /* claims' pages and redirects, each with the Page that it belongs to */
    Table far_targets;   /* other ids that one page alone has; NULL where several have one */
    Table urls_by_name;  /* pages and files, by name_key */
    Table linked_urls;   /* of a foreign site: what its pages link to */
    Pages drafts;
    bool is_loose; /* pages with no site around them, whose links may lead to any file on disk */
} Site;

/* The pages that every site has, so that authors may link to them. */
typedef enum StandardPage {
    STANDARD_CLAIMS,
    STANDARD_EVIDENCE,
    STANDARD_TRUST,
    STANDARD_GRAPH,
    STANDARD_BIBLIOGRAPHY,
    STANDARD_FUNCTIONS,
    STANDARD_CONTENTS,
    STANDARD_NOT_FOUND,
    STANDARD_PAGE_COUNT
} StandardPage;
extern const char *const standard_urls[STANDARD_PAGE_COUNT];

/* Unpacks a page's body into the arena. A page with no file gives a NULL root. */
Body page_body(const Page *page, Arena *arena);

/* The page's own anchor of this id, or NULL. */
const Target *page_target(const Page *page, const char *id);
/* What `id` means on this page: a claim, figure or equation of the site, else an anchor of its
 * own, else one that a single other page has. NULL if nothing. */
const Target *site_target(const Site *site, const Page *page, const char *id);
bool page_is_in_paper(const Page *page);
/* Each paper has labels of its own. The key is of one of them, and is left in the buffer. */
Text paper_target_key(Buffer *key, const Page *page, const char *id);

/* The url that a path from the top of content/ means, or NULL. */
const char *site_url_of(const Site *site, const char *path, Arena *arena);

/* Where a link written on a page leads. */
typedef struct Destination {
    bool is_external;     /* use the address as it is written */
    const char *url;      /* otherwise this file, NULL if the link is dead, */
    const char *fragment; /* and this anchor in it, or NULL */
} Destination;
Destination site_destination(const Site *site, const Page *page, const char *address, Arena *arena);
/* The same for a link that is NODE_BY_NAME. */
Destination site_destination_named(const Site *site, const Page *page, const char *address,
                                   Arena *arena);
/* Whether one of the inputs' assets is to be copied. */
bool site_publishes(const Site *site, const InputFile *asset);

/* The file that a span of the page stands in, as messages show it. */
const char *page_path_at(const Page *page, Span span);
/* The same from the site's root, as outputs name it. */
const char *page_name_at(const Site *site, const Page *page, Span span);
/* A page's own file from the site's root, as outputs name it: "content/nim.md". */
const char *page_source_name(const Site *site, const Page *page);

/* "computed" */
/* Where a page's own claims start. A companion's first is the claim that it explains. */
static inline size_t page_first_claim(const Page *page)
{
    return page->claims.count && page->outline->claims.items[0].keys.explains;
}

const char *claim_status_name(ClaimStatus status);
/* Definitions and remarks need no evidence, and weaken nothing. */
bool claim_needs_evidence(const Claim *claim);
/* Whether it has evidence, nothing refutes it, and it rests on nothing refuted, disputed or
 * unchecked. */
bool claim_is_backed(const Claim *claim);

#endif
