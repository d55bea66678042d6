/* BibTeX files. */
#ifndef GEN_LOAD_BIBLIOGRAPHY_H
#define GEN_LOAD_BIBLIOGRAPHY_H

#include "base/table.h"
#include "gen/load/config.h"

typedef struct BibText {
    const char *plain;
    const char *typeset; /* escaped text and MathML; NULL if there is no formula */
} BibText;

/* Plain text, with TeX's accents and braces resolved. Only key, type and label are never NULL. */
typedef struct BibEntry {
    const char *key, *type;
    const char *label;   /* "Conway 1976", "Berlekamp et al. 1982" */
    const char *authors; /* "John H. Conway and Richard K. Guy" */
    const char *title, *year;
    const char *venue; /* journal, volume and pages, or publisher, as one phrase */
    const char *url;   /* http or https only: from url, doi or eprint */
    const char *note;
    const char *typeset_title, *typeset_note; /* as BibText.typeset */
} BibEntry;

typedef struct Bibliography {
    VECTOR(BibEntry) entries; /* sorted by label */
    Table by_key;
} Bibliography;

/* `papers` are more files, each a path and its encoding. Their faults are warnings, as they are to
 * LaTeX, and they may repeat a key. */
Bibliography bibliography_load(Arena *arena, const char *root, const Config *config,
                               const Pairs *papers, Problems *problems);
/* The same for files already read. */
Bibliography bibliography_read(Arena *arena, const Source *sources, size_t count,
                               Problems *problems);
const BibEntry *bibliography_find(const Bibliography *bibliography, Text key);
void bibliography_free(Bibliography *bibliography);

#endif
