/* TeX's accents, letters and ligatures outside mathematics. */
#ifndef GEN_TEX_PROSE_H
#define GEN_TEX_PROSE_H

#include "base/text.h"

/* The combining character of an accent such as \" or \c, or 0. */
uint32_t tex_accent(Text name);
/* What a command such as \ss or \textless prints, or NULL. */
const char *tex_prose_symbol(Text name);
/* The one character that two make, as two hyphens make a dash; or 0. */
uint32_t tex_ligature(uint32_t first, uint32_t second);
/* How a character that is left over from ligatures is printed: ' is ’. */
uint32_t tex_prose_form(uint32_t code);
/* Unicode puts accents on i and j, where TeX puts them on \i and \j. */
uint32_t tex_dotted(uint32_t code);

#endif
