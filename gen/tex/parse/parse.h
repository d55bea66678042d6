/* TeX to a tree. */
#ifndef GEN_TEX_PARSE_PARSE_H
#define GEN_TEX_PARSE_PARSE_H

#include "gen/tex/tex.h"

enum {
    TEX_DISPLAY = 1,
    TEX_LENIENT = 2, /* for manuscripts: an unknown command is merely unknown notation */
};

/* The source must outlive the formula. It may be a whole environment, such as \begin{align}...
 * \end{align}. Definitions in it are added to `macros`, which may be NULL. Returns NULL on failure,
 * with the error's offset and length set. */
TexFormula *tex_parse(Arena *arena, Text source, unsigned flags, TexMacros *macros, Error *error);

#endif
