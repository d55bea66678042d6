/* Jupyter notebooks, which a book's table of contents may list as pages. */
#ifndef GEN_DIALECT_NOTEBOOK_H
#define GEN_DIALECT_NOTEBOOK_H

#include "gen/util/problem.h"

/* The notebook as MyST Markdown, with code cells and without their outputs. If Jupyter saved it,
 * each line of a cell keeps the number that it has in the file. Fails as source_load does. */
bool notebook_to_markdown(Arena *arena, const Source *notebook, Source *page, Problems *problems);
bool notebook_load(Arena *arena, const char *path, Source *page, Problems *problems);

#endif
