/* A formula as tokens, with every macro expanded. */
#ifndef GEN_TEX_TOKENS_H
#define GEN_TEX_TOKENS_H

#include "gen/tex/lexer.h"
#include "gen/tex/macros.h"

/* An array that ends with TOKEN_END; or NULL, with the error set. */
const Token *tex_tokenize(Arena *arena, Text source, TexMacros *macros, Error *error);

#endif
