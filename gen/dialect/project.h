/* What a dialect is, and what it has to hand for reading its tool's settings. */
#ifndef GEN_DIALECT_PROJECT_H
#define GEN_DIALECT_PROJECT_H

#include "gen/dialect/syntax/rules.h"

/* A site being loaded. Every name is from its root, and none may lead out of it. */
typedef struct Project {
    Arena *arena;
    Inputs *inputs;
    Problems *problems;
    const char *start; /* the folder that the user named */
    Buffer read;       /* all the settings read so far */
} Project;

/* A file at a site's root that gives its tool away. */
typedef struct Marker {
    const char *name;
    const char *words; /* one of which it must hold, if its name is a common one; or NULL */
} Marker;

typedef struct Dialect {
    const char *name;
    const char *family; /* another name that `dialect` may give, or NULL */
    const Marker *markers;
    /* Finds the pages, their order, the macros and the bibliography. */
    void (*load)(Project *project, const char *marker);
    /* Tried before those that every site has. Both lists end in an empty entry. */
    const SyntaxRule *const *rules;
} Dialect;

extern const Dialect dialect_quarto, dialect_bookdown, dialect_myst, dialect_mkdocs, dialect_mdbook,
    dialect_hugo, dialect_jekyll, dialect_obsidian;

/* project.c */

/* False, and silent, if there is no such file. */
bool project_read(Project *project, const char *name, Source *source);
/* A file of YAML or TOML, or a page's front matter. NULL if there is none. */
const Field *project_settings(Project *project, const char *name);
/* "book.title". These take NULL, and give it for anything absent or of another shape. */
const Field *setting_at(const Field *map, const char *keys);
const char *setting_text(const Field *map, const char *keys);
/* Adds all the text in and below a field. */
void setting_add_texts(Arena *arena, const Field *field, Strings *texts);

/* Each fills in only what surely.yaml left unset. */
void project_set_names(Project *project, const char *title, const char *lang);
void project_set_bibliography(Project *project, const Field *files);

/* Takes the pages and other files under a folder, except in those whose names are listed. */
void project_find_pages(Project *project, const char *folder, const char *skipped);
/* Adds the files under another folder, as if they stood beside the pages. */
void project_find_assets(Project *project, const char *folder);
/* Leaves out the pages that `is_left_out` picks, by their names below that folder. */
void project_drop_pages(Project *project,
                        bool (*is_left_out)(const void *context, const char *name),
                        const void *context);
/* Whether the name is the context. */
bool is_named(const void *context, const char *name);
/* Whether a part of the name starts with an underscore. */
bool is_underscored(const void *context, const char *name);

/* contents.c */

/* Reads a table of contents in any of the shapes that the tools give it in YAML. */
void project_list_yaml(Project *project, const Field *list, unsigned depth);
/* Reads one that is a page of nested links, such as SUMMARY.md. False if there is no such page. */
bool project_list_page(Project *project, const char *name);
/* Leaves out the pages that are not listed, as the tool does. */
void project_keep_listed(Project *project);

/* macros.c */

/* Takes the macros in a file, or in a folder's scripts and layouts: those that it gives to MathJax
 * or KaTeX, and TeX's own definitions. */
void project_borrow_macros(Project *project, const char *name);
/* The same for a map from names to TeX. */
void project_borrow_macro_map(Project *project, const char *path, const Field *map);

/* includes.c */

/* The source with each line that includes a file replaced by that file. */
NEVER_NULL const Source *expand_includes(Volume *volume, const Source *source);

#endif
