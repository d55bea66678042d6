/* The Markdown reader. */
#ifndef GEN_MARKDOWN_PAGE_H
#define GEN_MARKDOWN_PAGE_H

#include "gen/document/volume.h"

VolumeReader markdown_read_volume;
/* A page by itself, which can open no other file. */
Document parse_page(Arena *arena, const Source *source, Problems *problems);

#endif
