/* The load stage: finds a site's files, and reads text as people save it. */
#ifndef GEN_LOAD_LOAD_H
#define GEN_LOAD_LOAD_H

#include "gen/load/config.h"

enum { SOURCE_BYTES_LIMIT = 16 << 20 };

typedef struct InputFile {
    const char *path; /* to open, and as messages show it: "demo/content/a/b.md" */
    const char *name; /* below its top folder, in Unicode's composed form: "a/b.md" */
    uint64_t stamp;   /* changes when the file does: its size, times and inode */
} InputFile;
typedef VECTOR(InputFile) InputFiles;

/* One line of a table of contents. */
typedef struct ContentsEntry {
    const char *name;  /* a page's, or NULL for a part that has none */
    const char *title; /* may be NULL for a page */
    unsigned depth;
} ContentsEntry;

/* Each list is sorted by name, and leaves out hidden files and editors' backups. */
typedef struct Inputs {
    const char *root;
    Config config;
    InputFiles pages;      /* what a reader turns into pages: Markdown in content/ */
    InputFiles assets;     /* the rest of content/, to be copied */
    InputFiles rules;      /* Lua in rules/ */
    InputFiles templates;  /* everything in templates/ */
    InputFiles included;   /* what the pages' readers looked for, known once they have run */
    InputFiles unlisted;   /* pages that a table of contents leaves out */
    InputFiles host_files; /* .nojekyll and .well-known/, which hosts look for */
    const char *content;   /* the folder of the pages, from the root */
    VECTOR(ContentsEntry) contents; /* the reading order, if files' names do not give it */
    bool is_foreign; /* laid out for another tool: only the assets that are linked to are copied */
} Inputs;

/* Lists a site's files, reading only surely.yaml. No link leads out of the site. */
Inputs load_site(Arena *arena, const char *root, Problems *problems);
/* Its steps. */
void load_content(Arena *arena, Inputs *inputs, Problems *problems);
void load_rules_and_templates(Arena *arena, Inputs *inputs, Problems *problems);
void load_host_files(Arena *arena, Inputs *inputs);

/* Lists the files under one folder, split into Markdown pages and the rest. */
void load_folder(Arena *arena, const char *root, const char *folder, InputFiles *pages,
                 InputFiles *others, Problems *problems);
/* The same, without the folders whose names are listed, or that hold a site that Surely wrote. */
void load_folder_except(Arena *arena, const char *root, const char *folder, const char *skipped,
                        InputFiles *pages, InputFiles *others, Problems *problems);
/* In a sorted list; NULL if it is not there. */
const InputFile *files_find(const InputFiles *files, const char *name);
/* Adds the LaTeX files that surely.yaml lists to the pages. */
void load_papers(Arena *arena, Inputs *inputs, Problems *problems);
/* As InputFile.stamp; 0 if there is no such file. */
uint64_t file_stamp(const char *path);
bool is_markdown_name(const char *name);
bool is_notebook_name(const char *name);
/* Adds a file to a sorted list, and gives its place there. */
NEVER_NULL const InputFile *files_insert(Arena *arena, InputFiles *files, InputFile file);

/* Reads a text file of any usual encoding and line end. On failure the source is empty, unless the
 * only fault is control characters, which then show as U+FFFD. */
bool source_load(Arena *arena, const char *path, Source *source, Problems *problems);
/* The same for a file whose author declared its encoding, given by iconv's name; or NULL. */
bool source_load_as(Arena *arena, const char *path, const char *encoding, Source *source,
                    Problems *problems);
/* The same for bytes already read. */
bool source_decode(Arena *arena, const char *path, Text bytes, Source *source, Problems *problems);
/* The same for a file that an author named, which must lie in the root. A fault of the name sets
 * the error, for the caller to place; a fault of the file is a problem. */
bool source_load_within(Arena *arena, const char *root, const char *name, Source *source,
                        Problems *problems, Error *error);

/* The path of a file or folder that an author named. NULL, with the error set, unless it exists,
 * lies in the root and is not hidden. */
const char *path_within(Arena *arena, const char *root, const char *name, Error *error);

/* Whether no Source may hold this character. */
bool is_forbidden_character(uint32_t character);
/* In Unicode's composed form. NULL if the text is not UTF-8. */
const char *text_composed(Arena *arena, Text text);

#endif
