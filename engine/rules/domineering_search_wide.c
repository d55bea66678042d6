/* The search in words of 128 bits, where the compiler has them. */
#ifdef __SIZEOF_INT128__
#define DOMINO_CELLS unsigned __int128
#endif
#define SEARCH_IN_CELLS domineering_search_wide
#include "engine/rules/domineering_search_body.h"
