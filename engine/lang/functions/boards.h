/* The calls that set up a board from an author's arguments. Their rows are in positions.c. */
#ifndef ENGINE_LANG_FUNCTIONS_BOARDS_H
#define ENGINE_LANG_FUNCTIONS_BOARDS_H

#include "engine/lang/function.h"
#include "engine/rules/rulesets.h"

/* Piles, as a list or one by one. For the first, the row's context is the Ruleset. */
Value call_piles_game(Engine *engine, const Call *call);
Value call_wythoff(Engine *engine, const Call *call);
Value call_heaps(Engine *engine, const Call *call);

/* A string, which the row's context reads. The last two accept a size or a graph as well. */
typedef struct BoardReader {
    Position (*read)(Engine *engine, Text board);
    const Ruleset *of_rectangles; /* if a size will do */
} BoardReader;
Value call_board(Engine *engine, const Call *call);
Value call_rectangle(Engine *engine, const Call *call);
Value call_hackenbush(Engine *engine, const Call *call);

/* Coins, or the place of a lone head. The row's context is the CoinRule. */
Value call_coins(Engine *engine, const Call *call);

/* A grid, or edges and perhaps colours, which the row's context reads. */
typedef struct GraphReader {
    Position (*read)(Engine *engine, EdgeList edges, Text colours);
} GraphReader;
Value call_colouring(Engine *engine, const Call *call);

#endif
