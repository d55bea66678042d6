/* What a reader makes of one file: its documents, and the other files that they came from.
 *
 * A Markdown page is usually one document from one file. A LaTeX book is many documents from many
 * files. A macro or `let` of one document holds in those after it. A reader opens files only
 * through the volume, so that the cache knows them all. */
#ifndef GEN_DOCUMENT_VOLUME_H
#define GEN_DOCUMENT_VOLUME_H

#include "gen/document/document.h"
#include "gen/load/load.h"

typedef struct Volume {
    /* Set by the caller. */
    Arena *arena;       /* owns the trees, the sources and the lists below */
    Problems *problems; /* they are reported with the first document */
    const Inputs *inputs;
    const InputFile *file;
    Settings site, forced; /* by surely.yaml, and by flags */
    const char *drawings;  /* the folder for what TeX draws; NULL unless TeX may be run */

    VECTOR(Document) documents; /* in reading order */
    const char *folder;         /* where its reader looks for files; NULL for the site's root */
    InputFiles files;           /* every other file that was looked for, found or not */
    VECTOR(Source) sources;     /* those that were loaded */
    InputFiles assets;          /* to be copied into the site, each under its `name` */
} Volume;

/* Adds at least one document, holding all that could be read, so that one run reports every
 * problem. `source` is the volume's own file. Readers run on many threads at once. */
typedef void VolumeReader(Volume *volume, const Source *source);

bool volume_is_lenient(const Volume *volume, const FrontMatter *front);

/* Each `name` is from the volume's folder, and may not leave it or lead to a hidden file. */

/* Whether there is such a file. */
bool volume_has(Volume *volume, const char *name);
/* As source_load_within. `encoding` is iconv's name for one that the author declared, or NULL. */
bool volume_load(Volume *volume, const char *name, const char *encoding, Source *source,
                 Error *error);
/* Publishes the file at `url`. False, with the error set, if it cannot be. */
bool volume_add_asset(Volume *volume, const char *name, const char *url, Error *error);

/* Gives a document a source of its own, with only the lines that it came from, so that the pages
 * of a book do not each carry the whole book. */
void document_narrow_source(Arena *arena, Document *document);

#endif
