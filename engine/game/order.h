/* The parts of comparison that canonical forms need too. Private to engine/game. */
#ifndef ENGINE_GAME_ORDER_H
#define ENGINE_GAME_ORDER_H

#include "engine/game/simple.h"

typedef enum OrderVerdict { VERDICT_OPEN, VERDICT_NO, VERDICT_YES } OrderVerdict;

/* What stops alone say of g <= h: always something, if either is a number. A number that is at
 * least h must be at least g, one that is at most g must be at most h, and one between will do. */
static inline OrderVerdict stops_at_most(Engine *engine, Stops g, Stops h)
{
    int left = dyadic_compare(engine, g.of[PLAYER_LEFT], h.of[PLAYER_LEFT]);
    if (left > 0 || (left == 0 && h.is_bound[PLAYER_LEFT] && !g.is_bound[PLAYER_LEFT]))
        return VERDICT_NO;
    int right = dyadic_compare(engine, g.of[PLAYER_RIGHT], h.of[PLAYER_RIGHT]);
    if (right > 0 || (right == 0 && g.is_bound[PLAYER_RIGHT] && !h.is_bound[PLAYER_RIGHT]))
        return VERDICT_NO;
    int gap = dyadic_compare(engine, g.of[PLAYER_LEFT], h.of[PLAYER_RIGHT]);
    bool is_parted = gap < 0 || (gap == 0 && g.is_bound[PLAYER_LEFT] && h.is_bound[PLAYER_RIGHT]);
    return is_parted ? VERDICT_YES : VERDICT_OPEN;
}

/* Whether the player likes g at least as much as h. */
static inline bool is_as_good(Engine *engine, Player player, Game g, Game h)
{
    return player == PLAYER_LEFT ? game_at_most(engine, h, g) : game_at_most(engine, g, h);
}

/* The player's options in g that are worth comparing with a rival that is not a number. By number
 * avoidance, a number has none. Nor has x + *n, however large, if the rival's stop is beyond x. */
static inline GameList contending_options(Engine *engine, Game g, Player player, Stops rival)
{
    if (kind_of(engine, g) == KIND_NUMBER ||
        (is_starred_number(engine, g) &&
         dyadic_preference(engine, player, rival.of[player], stops_of(engine, g).of[0]) > 0))
        return (GameList){0};
    return options_of(engine, g, player);
}

/* Adds g unless the player likes a member as much, and removes the members that g dominates. */
void add_undominated(Engine *engine, Games *games, Player player, Game g);

#endif
