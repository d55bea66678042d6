/* The steps of the link stage, and the state that they share. */
#ifndef GEN_LINK_LINKER_H
#define GEN_LINK_LINKER_H

#include "gen/link/link.h"

/* Suggestions scan every id, so a site with very many broken references stops getting them. */
enum { MOST_SUGGESTIONS = 200 };

typedef struct Linker {
    Arena *arena;
    Site *site;
    const LinkOptions *options;
    Problems *problems;
    bool *is_cited; /* parallel to the bibliography's entries */
    /* The source last needed for a message. */
    const Page *quoted_page;
    Source quoted;
    Arena quoted_arena;
    Table far_ranks; /* how firmly each id of Site.far_targets is held */
    bool has_unread_page;
} Linker;

void link_pages(Linker *linker, PageRecord *const *records);
void link_targets(Linker *linker);
void link_companions(Linker *linker);
void link_redirects(Linker *linker);
void link_mentions(Linker *linker);
void link_claims(Linker *linker);
void link_statuses(Linker *linker);
void link_strictly(Linker *linker);

/* "a/b.md" is "a/b.html", and "a/README.md" is "a/index.html". */
NEVER_NULL const char *url_of_markdown(Arena *arena, const char *name);
NEVER_NULL const char *case_folded(Arena *arena, const char *id);
/* What a wikilink finds a file by: its own name, in any case, without Markdown's extension. */
NEVER_NULL const char *name_key(Arena *arena, const char *path);
/* The entry, now counted as cited, or NULL. */
const BibEntry *linker_cite(Linker *linker, Text key);
/* "did you mean" among claims' ids and citation keys, or NULL. */
const char *linker_hint_for_id(const Linker *linker, const char *id);

const Source *linker_source(Linker *linker, const Page *page);
#define page_problem(linker, page, span, ...)                                                      \
    problem_at((linker)->problems, linker_source(linker, page), span, STATUS_BAD_INPUT, __VA_ARGS__)
/* For a fault that is not mathematics, which a lenient page makes a warning. */
#define page_fault(linker, page, span, ...)                                                        \
    problem_at((linker)->problems, linker_source(linker, page), span,                              \
               settings_fault_status(&(page)->outline->settings), __VA_ARGS__)
#define claim_problem(linker, claim, ...)                                                          \
    page_problem(linker, (claim)->page, (claim)->outline->keys.span, __VA_ARGS__)

#endif
