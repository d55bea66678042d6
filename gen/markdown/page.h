/* The Markdown reader. */
#ifndef GEN_MARKDOWN_PAGE_H
#define GEN_MARKDOWN_PAGE_H

#include "gen/document/volume.h"

/* A page by itself, in no other tool's syntax. For that, see syntax.h. */
Document parse_page(Arena *arena, const Source *source, Problems *problems);

#endif
