/* The index behind templates/search.js: script files under search/, cut into shards so that one
 * query loads little. Its bytes do not depend on which worker added which page. */
#ifndef GEN_RENDER_SEARCH_INDEX_H
#define GEN_RENDER_SEARCH_INDEX_H

#include "base/arena.h"
#include "gen/util/output.h"

/* One possible result: a page, a section or a claim. All of it is plain UTF-8, and is copied. */
typedef struct SearchDocument {
    Text url;   /* from the top of the site, percent-encoded, with any #anchor */
    Text title; /* its words count most */
    Text kind;  /* shown beside the title and not searched: "Theorem 1.2", or the page's title */
    Text names; /* a claim's id and Lean name, say, separated by spaces; ranked like the title */
    Text text;  /* the prose, from which the snippet is cut */
} SearchDocument;

typedef struct SearchIndex SearchIndex;

NEVER_NULL SearchIndex *search_index_new(size_t page_count, unsigned workers, Output *output);
/* Adds all of a page's documents. Call it at most once for each page below `page_count`, from any
 * thread; no two threads may use the same `worker_number` at once. */
void search_index_add(SearchIndex *index, unsigned worker_number, size_t page,
                      const SearchDocument *documents, size_t count);
/* Writes the rest of the index, and frees it. False if any write failed. */
bool search_index_finish(SearchIndex *index);

#endif
