/* Turns the linked site into the records that docs/templates.md lists. Each Describer's subject is
 * named beside it. */
#ifndef GEN_RENDER_DESCRIBE_H
#define GEN_RENDER_DESCRIBE_H

#include "gen/render/renderer.h"

Describer describe_site;  /* Site */
Describer describe_sheet; /* Sheet */
Describer describe_page;  /* Page */

Describer describe_claim;       /* Claim */
Describer describe_claims;      /* Claims */
Describer describe_bib_entry;   /* BibEntry */
Describer describe_citation;    /* Citation */
Describer describe_check;       /* Check, of the page at hand */
Describer describe_check_block; /* Node: a check block of the page at hand */
Describer describe_finding;     /* the same, if it has checks */

/* With their prose: the page at hand, and one of its claims for that claim's permanent page. */
Describer describe_article;       /* Page */
Describer describe_claim_article; /* Node */

/* "Theorem 1.2" */
const char *claim_name(const Claim *claim, Arena *arena);
/* Its status; or "refuted" or "disputed" if another claim refutes it. */
const char *claim_standing(const Claim *claim);
/* Where the Markdown is published; NULL if the site has a source_url or the page has no file. */
const char *page_source_url(const Site *site, const Page *page, Arena *arena);

/* A title or summary away from its page: typeset if it holds mathematics, and otherwise plain. */
Data data_typeset(const char *typeset, const char *plain);

/* The name that a statement defines; empty unless it is a `let`. */
Text name_of_let(Text statement);
/* The checks that a formula, value or block made. */
Data data_checks_of(Renderer *renderer, const Node *node);
/* Of those checks, the method that most needs saying: the last in CheckMethod; nil if there are
 * none. */
Data data_weakest_method(const Renderer *renderer, const Node *node);

/* "1 case", "18,564 cases" */
Data data_counted(Renderer *renderer, uint64_t count, const char *noun);

#endif
