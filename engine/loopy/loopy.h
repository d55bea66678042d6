/* Loopy games under normal play, where play that never ends is a draw (Winning Ways, chapter 11;
 * Siegel, Combinatorial Game Theory, chapter VI).
 *
 * A game is known by two others. Its onside counts endless play as a win for Left, and its offside
 * as a win for Right. Nearly always each side equals a stopper: a game in which alternate moves
 * must end. Stoppers have canonical forms, which are interned. A side for which no stopper is found
 * is kept as a graph, and still adds and compares exactly.
 *
 * After a failure, a function returns zero, false or an empty list. */
#ifndef ENGINE_LOOPY_LOOPY_H
#define ENGINE_LOOPY_LOOPY_H

#include "engine/decision.h"
#include "engine/game/form.h"

/* An id that lasts as long as its engine. Like a Game, it must never decide output. */
typedef uint32_t Side;

/* A zeroed one is the game 0. */
typedef struct Loopy {
    Side onsides[2]; /* of the game, and of its negative */
} Loopy;

/* Borrowed, as a GameList is. */
typedef struct LoopyList {
    const Loopy *items;
    size_t count;
} LoopyList;

/* How play goes for the player who starts. */
typedef enum Fate { FATE_LOSES, FATE_DRAWS, FATE_WINS } Fate;

/* Games from graphs. Start with `LoopyGraph graph = {engine}`. */

typedef struct LoopyVertex {
    VECTOR(uint32_t) moves[2];
    bool is_leaf; /* it stands for `value`, and has no moves of its own */
    Loopy value;
} LoopyVertex;

typedef struct LoopyGraph {
    Engine *engine;
    Table keys; /* entry i names vertex i */
    VECTOR(LoopyVertex) vertices;
    Arena arena;
    size_t held;
} LoopyGraph;

/* The vertex with this key, which is added if it is new. Vertices count from 0. */
uint32_t loopy_graph_vertex(LoopyGraph *graph, Text key);
/* These two do nothing after a failure. */
void loopy_graph_add_move(LoopyGraph *graph, uint32_t from, Player player, uint32_t to);
void loopy_graph_set_leaf(LoopyGraph *graph, uint32_t vertex, Loopy value);
/* The value of each vertex, in engine->scratch. NULL after a failure. */
const Loopy *loopy_graph_values(const LoopyGraph *graph);
/* For a graph with no leaves: entry 2v + p is the fate of player p, moving first at vertex v. In
 * engine->scratch, and NULL after a failure. */
const Fate *loopy_graph_fates(const LoopyGraph *graph);
/* The value of vertex 0. It frees the graph. */
Loopy loopy_graph_finish(LoopyGraph *graph);
void loopy_graph_free(LoopyGraph *graph);

/* Other ways to make games */

Loopy loopy_of_game(Engine *engine, Game g);
Loopy loopy_from_options(Engine *engine, LoopyList left, LoopyList right);
/* {left, pass | right, pass}, with a pass for each player who is marked. */
Loopy loopy_with_passes(Engine *engine, const LoopyList options[2], const bool passes[2]);
/* The game with the onside of one and the offside of the other. Fails as bad input if that onside
 * is not at least that offside. */
Loopy loopy_from_sides(Engine *engine, Loopy on, Loopy off);

/* Arithmetic and order */

static inline Loopy loopy_negate(Loopy g)
{
    return (Loopy){{g.onsides[PLAYER_RIGHT], g.onsides[PLAYER_LEFT]}};
}

Loopy loopy_add(Engine *engine, Loopy g, Loopy h);
/* The sum of `times` copies of g, or of -g if `times` is negative. */
Loopy loopy_multiple(Engine *engine, mpz_srcptr times, Loopy g);
/* base : h, in which a move in the base wipes out h. */
Loopy loopy_ordinal_sum(Engine *engine, const LoopyList base[2], Loopy h);
GameOrder loopy_compare(Engine *engine, Loopy g, Loopy h);
Fate loopy_fate(Engine *engine, Loopy g, Player first);

/* Taking games apart */

/* Whether it equals a short game; if so, sets it. */
bool loopy_is_short(Engine *engine, Loopy g, Game *game);
/* Whether it equals a stopper. */
Decision loopy_is_stopper(Engine *engine, Loopy g);
/* The onside for Left and the offside for Right. Undecided if no stopper was found for it. */
Loopy loopy_side(Engine *engine, Loopy g, Player favoured);

/* These take stoppers, and fail as bad input on any other game. */

/* The player's options in the canonical form, in print order. */
LoopyList loopy_options(Engine *engine, Loopy g, Player player);
/* The positions of the canonical form: g, and then the others as a search by breadth meets them. */
LoopyList loopy_followers(Engine *engine, Loopy g);
/* The first number, x + over, x + under, on or off that best play reaches. */
Loopy loopy_stop(Engine *engine, Loopy g, Player first);
/* The degree of loopiness: the onside of g - g. */
Loopy loopy_degree(Engine *engine, Loopy g);
/* Fails as bad input unless the degree is idempotent and g is stable. */
Loopy loopy_variety(Engine *engine, Loopy g);
/* The h for which base : h is g. Fails as bad input if the options of g lead to none. */
Loopy loopy_subordinate(Engine *engine, Loopy g, const LoopyList base[2]);

/* Printing. As text it reads back: 5+over, {on|0}, sided(1, 0), loopy("a:{0|{{a|*}|0}}"). It may
 * stop once `out` is longer than `limit`. */
bool loopy_print(Engine *engine, Buffer *out, Loopy g, GameNotation notation, size_t limit);

#endif
