/* surely.yaml. */
#ifndef GEN_LOAD_CONFIG_H
#define GEN_LOAD_CONFIG_H

#include "base/limits.h"
#include "gen/load/settings.h"
#include "gen/util/problem.h"

/* One entry of a mapping from text to text. */
typedef struct Pair {
    const char *key, *value;
    uint32_t line;
} Pair;
typedef VECTOR(Pair) Pairs;
typedef VECTOR(const char *) Strings;

/* A macro from another tool's settings. With a NULL key, its value is a whole \newcommand. */
typedef struct BorrowedMacro {
    const char *path;
    Pair macro;
} BorrowedMacro;

/* Strings are NULL when the file does not set them. */
typedef struct Config {
    const char *path; /* as messages show it */
    Text text;        /* the whole file, for the cache's key */
    const char *title, *base_url, *lang;
    Settings settings;
    const char *source_url; /* where pages' sources are browsed; without it they are published */
    Strings bibliography;   /* BibTeX files, relative to the site */
    Strings papers;         /* LaTeX files, likewise */
    Pairs macros;           /* a name and its TeX */
    Pairs notation;        /* a TeX name such as \mathcal{G}, and the function that it stands for */
    Pairs redirects;       /* an old address, and the page that it moved to */
    const char *lean;      /* the folder of Lean files, or a Lake project; "lean" by default */
    const char *lean_docs; /* the address of its doc-gen4 pages */
    bool reuses_lean_packages;
    unsigned lean_seconds; /* 0 if it is not set */
    const char *dialect;
    VECTOR(BorrowedMacro) borrowed;
    Limits limits;
    uint32_t bibliography_line, dialect_line, papers_line;
} Config;

/* Reads ROOT/surely.yaml. A missing file gives the defaults. */
Config config_load(Arena *arena, const char *root, Problems *problems);
/* The same for a file already read. */
Config config_read(Arena *arena, const Source *source, Problems *problems);

/* Whether it is a whole http or https address. */
bool is_web_address(const char *address);
/* Such as "en" or "pt-BR". */
bool is_language_tag(const char *tag);

#endif
