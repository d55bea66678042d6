/* One checked page, between stages: its outline in memory and its body packed.
 *
 * A fresh page is packed just as a cached one was, and later stages read both through this
 * module. That is why a cached build equals a clean one. */
#ifndef GEN_CHECK_RECORD_H
#define GEN_CHECK_RECORD_H

#include "gen/check/findings.h"

enum { PAGE_KEY_BYTES = 32 };

/* The hash of everything that a page's findings depend on. */
typedef struct PageKey {
    uint8_t bytes[PAGE_KEY_BYTES];
} PageKey;

/* Where packed bytes were left on disk, to keep a large site out of memory. */
typedef struct Shelf {
    int descriptor; /* negative if they were not */
    uint64_t offset;
} Shelf;

typedef struct PageRecord PageRecord;
struct PageRecord {
    Arena arena;
    Outline outline;
    Text packed; /* data is NULL if the bytes are on the shelf */
    Shelf shelf;
    uint32_t checks_from, tree_from;
    PageRecord *next; /* the volume's next page */
    PageKey
        key; /* of the pages checked together from this one on; zero if it may not be used again */
    unsigned holders; /* of a volume's first page, which stands for them all */
};

/* Appends one page. */
void record_pack(Outline *outline, Body *body, Buffer *packed);
/* Gives the first of the packed pages, with one holder. It copies the bytes unless they are on the
 * shelf. */
NEVER_NULL PageRecord *record_new(Text packed, Shelf shelf);
PageRecord *record_share(PageRecord *record);
void record_release(PageRecord *record);

Body record_body(const PageRecord *record, Arena *arena);
/* A body with its checks alone, which is quicker. */
Body record_checks(const PageRecord *record, Arena *arena);

#endif
