/* Who wins a Domineering board, without its value. */
#ifndef ENGINE_RULES_DOMINEERING_SEARCH_H
#define ENGINE_RULES_DOMINEERING_SEARCH_H

#include "engine/rules/grid.h"

enum { MOST_SPARE_MOVES = 4 };

/* The board is played beside an integer: `lead` spare moves for the player who starts, or if that
 * is negative, for the other. Unknown unless the rectangle round the empty cells fits in a word. */
Verdict domineering_search(Engine *engine, Grid grid, Player first, int lead);
/* The same for a board that has been cropped, in words of 64 bits and of 128. */
Verdict domineering_search_narrow(Engine *engine, Grid grid, Player first, int lead);
Verdict domineering_search_wide(Engine *engine, Grid grid, Player first, int lead);

/* For a large empty rectangle, if its pieces settle the matter. */
Verdict domineering_verdict_by_cuts(Engine *engine, Grid grid, Player first);
/* Whether a search shows that the value is an integer of at most MOST_SPARE_MOVES either way. */
bool domineering_is_integer(Engine *engine, Grid grid, int *value);

#endif
