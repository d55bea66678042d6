/* What is defined for stoppers alone: stops, degree, variety and subordination. */
#include "engine/loopy/node.h"

enum { STOP_STEPS = 20 };

/* Numbers, on, off, x + over and x + under: whatever has no option but itself and numbers, with at
 * most one for each player, and a pass if it is not short. */
static bool is_pseudonumber(Engine *engine, Side side)
{
    const SideNode *node = side_node(engine, side);
    if (node->kind == SIDE_SHORT)
        return game_is_number(engine, node->game);
    for (Player passer = 0; passer < 2; passer++) {
        SideList own = node->options[passer], other = node->options[player_opponent(passer)];
        if (own.count == 1 && own.items[0] == side &&
            (!other.count || (other.count == 1 && side_is_number(engine, other.items[0]))))
            return true;
    }
    return false;
}

/* Moves alternate here, so in a stopper the recursion ends. */
static Side stop_of(Engine *engine, Side side, Player first, WordMap *known)
{
    const SideNode *node = side_node(engine, side);
    if (node->kind == SIDE_SHORT)
        return side_of_game(engine, game_stop(engine, node->game, first));
    uint64_t found;
    if (word_map_get(known, side_pair(side, first), &found))
        return (Side)found;
    if (is_pseudonumber(engine, side) || !engine_spend(engine, STOP_STEPS) || !engine_enter(engine))
        return side;
    Side best = 0;
    for (size_t i = 0; i < node->options[first].count; i++) {
        Side stop = stop_of(engine, node->options[first].items[i], player_opponent(first), known);
        if (!i || (first == PLAYER_LEFT ? side_at_most(engine, best, stop)
                                        : side_at_most(engine, stop, best)))
            best = stop;
    }
    engine_leave(engine);
    engine_word_map_put(engine, known, side_pair(side, first), best);
    return best;
}

Loopy loopy_stop(Engine *engine, Loopy g, Player first)
{
    WordMap known = {0};
    Side stop = stop_of(engine, loopy_to_stopper(engine, g), first, &known);
    engine_word_map_free(engine, &known);
    return loopy_of_stopper(engine, stop);
}

/* The upsum for Left, and the downsum for Right. */
static Loopy side_of_sum(Engine *engine, Loopy g, Loopy h, Player favoured)
{
    return loopy_side(engine, loopy_add(engine, g, h), favoured);
}

Loopy loopy_degree(Engine *engine, Loopy g)
{
    loopy_to_stopper(engine, g);
    return side_of_sum(engine, g, loopy_negate(g), PLAYER_LEFT);
}

Loopy loopy_variety(Engine *engine, Loopy g)
{
    Loopy degree = loopy_degree(engine, g), negative = loopy_negate(g);
    if (loopy_compare(engine, loopy_add(engine, degree, degree), degree) != GAME_EQUAL)
        engine_fail(engine, STATUS_BAD_INPUT,
                    "this stopper has no variety, since its degree is not idempotent");
    Loopy below = side_of_sum(engine, negative, loopy_negate(degree), PLAYER_RIGHT);
    Loopy above = side_of_sum(engine, negative, degree, PLAYER_LEFT);
    Loopy variety = side_of_sum(engine, g, below, PLAYER_LEFT);
    if (loopy_compare(engine, variety, side_of_sum(engine, g, above, PLAYER_RIGHT)) != GAME_EQUAL)
        engine_fail(engine, STATUS_BAD_INPUT,
                    "this stopper has no variety, since it is not stable");
    return engine_failed(engine) ? (Loopy){0} : variety;
}

/* Whether the player has a move in the base that is as good as this option. */
static bool base_covers(Engine *engine, LoopyList in_base, Player player, Loopy option)
{
    GameOrder as_good = player == PLAYER_LEFT ? GAME_GREATER : GAME_LESS;
    for (size_t i = 0; i < in_base.count; i++)
        if (loopy_compare(engine, in_base.items[i], option) & as_good)
            return true;
    return false;
}

/* The options of g that the base does not account for are moves in h. The result is checked. */
Loopy loopy_subordinate(Engine *engine, Loopy g, const LoopyList base[2])
{
    Loopy whole_base = loopy_from_options(engine, base[PLAYER_LEFT], base[PLAYER_RIGHT]);
    Side root = loopy_to_stopper(engine, g);
    LoopyGraph graph = {engine};
    loopy_graph_vertex(&graph, (Text){(const char *)&root, sizeof root});
    for (uint32_t from = 0; from < graph.vertices.count && !engine_failed(engine); from++) {
        Side side;
        memcpy(&side, graph.keys.entries.items[from].key.data, sizeof side);
        for (Player player = 0; player < 2 && side != whole_base.onsides[PLAYER_LEFT]; player++) {
            SideList options = side_options(engine, NULL, side, player);
            for (size_t i = 0; i < options.count; i++) {
                Text key = {(const char *)&options.items[i], sizeof side};
                if (!base_covers(engine, base[player], player,
                                 loopy_of_stopper(engine, options.items[i])))
                    loopy_graph_add_move(&graph, from, player, loopy_graph_vertex(&graph, key));
            }
        }
    }
    Loopy h = loopy_graph_finish(&graph);
    if (loopy_compare(engine, loopy_ordinal_sum(engine, base, h), g) != GAME_EQUAL)
        engine_fail(engine, STATUS_BAD_INPUT,
                    "the game's canonical form is not that of an ordinal sum on this base");
    return engine_failed(engine) ? (Loopy){0} : h;
}
