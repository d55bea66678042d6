/* The parts of reading BibTeX: its syntax, its names and its TeX. */
#ifndef GEN_LOAD_BIBTEX_H
#define GEN_LOAD_BIBTEX_H

#include "gen/load/bibliography.h"

/* An entry as written. Its type and its fields' names are in lower case, and values are TeX. */
typedef struct BibRecord {
    const char *type, *key;
    Pairs fields;
    const char *path;
    uint32_t line;
} BibRecord;

/* What several files build up together. */
typedef struct BibDatabase {
    Arena *arena;
    Problems *problems;
    VECTOR(BibRecord) records;
    Table by_key; /* a record's index */
    Table strings;
    size_t expanded;
    bool may_repeat_keys; /* the first entry with a key stands */
} BibDatabase;

void bibtex_read(BibDatabase *database, const Source *source);

/* TeX as text: accents composed, braces and fonts dropped. `cited` gives the labels for \cite, and
 * may be NULL. */
BibText bibtex_text(Arena *arena, Text tex, const Bibliography *cited);
NEVER_NULL const char *bibtex_plain(Arena *arena, Text tex);

typedef struct BibNames {
    const char *full;  /* "John H. Conway and Richard K. Guy" */
    const char *brief; /* "Conway and Guy" */
} BibNames;

BibNames bibtex_names(Arena *arena, const char *tex);

#endif
