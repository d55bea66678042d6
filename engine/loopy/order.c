/* The order of loopy games: one is at most another just when both its sides are.
 *
 * Between onsides, low <= high just when Left survives high - low, moving second, and play does not
 * settle for ever in `low` alone (Winning Ways, chapter 11). It cannot settle in a stopper, so the
 * second condition matters only where `low` is rough. */
#include "engine/loopy/node.h"

enum { MOVE_STEPS = 2 };

/* The difference as a draft, in which vertex 2n has Right to move and 2n + 1 has Left. The moves in
 * `high` are listed as Left's, and those in `low` as Right's. A move to a stored side ends the
 * matter: in Left's favour, unless that side is 0. */
typedef struct Difference {
    Engine *engine;
    Draft draft;
    WordMap made;
    VECTOR(uint64_t) pairs;
} Difference;

static Side vertex_for(Difference *difference, Side low, Side high, bool left_moves)
{
    Engine *engine = difference->engine;
    if (side_kind(engine, low) != SIDE_ROUGH)
        return left_survives(engine, NULL, low, high, left_moves);
    bool is_new;
    uint32_t vertex = draft_vertex_for(engine, &difference->draft, &difference->made,
                                       side_pair(low, high), &is_new);
    if (is_new) {
        draft_add_vertex(engine, &difference->draft);
        VECTOR_PUSH_IN(&engine->scratch, &difference->pairs, side_pair(low, high));
    }
    return DRAFTED + vertex + left_moves;
}

static void add_moves(Difference *difference, size_t vertex)
{
    Engine *engine = difference->engine;
    uint64_t pair = difference->pairs.items[vertex / 2];
    Side low = (Side)(pair >> 32), high = (Side)pair;
    bool left_moves = vertex % 2;
    Player mover = left_moves ? PLAYER_LEFT : PLAYER_RIGHT;
    SideList in_high = side_options(engine, NULL, high, mover);
    SideList in_low = side_options(engine, NULL, low, player_opponent(mover));
    for (size_t i = 0; i < in_high.count; i++)
        draft_add_move(engine, &difference->draft, vertex, PLAYER_LEFT,
                       vertex_for(difference, low, in_high.items[i], !left_moves));
    for (size_t i = 0; i < in_low.count; i++)
        draft_add_move(engine, &difference->draft, vertex, PLAYER_RIGHT,
                       vertex_for(difference, in_low.items[i], high, !left_moves));
}

/* Whether Left can make sure that the next move is one in `high` to a hopeful vertex, or one in
 * `low` to a vertex that is assured. */
static bool can_assure(Engine *engine, const Draft *draft, size_t vertex, const bool *hopeful,
                       const bool *assured)
{
    bool left_moves = vertex % 2;
    for (Player list = 0; list < 2; list++) {
        const Sides *moves = &draft->vertices.items[vertex].options[list];
        const bool *good = list == PLAYER_LEFT ? hopeful : assured;
        engine_spend(engine, 1 + MOVE_STEPS * moves->count);
        for (size_t i = 0; i < moves->count; i++) {
            Side to = moves->items[i];
            if ((to >= DRAFTED ? good[to - DRAFTED] : to != 0) == left_moves)
                return left_moves;
        }
    }
    return !left_moves;
}

/* A Büchi game. Hope is kept for the vertices from which Left can force another move in `high`
 * that keeps hope, until no more is lost. */
static bool keeps_moving_in_high(Engine *engine, const Draft *draft)
{
    size_t count = draft->vertices.count;
    bool *hopeful = ARENA_ARRAY(&engine->scratch, bool, count);
    bool *assured = memset(ARENA_ARRAY(&engine->scratch, bool, count), true, count);
    while (assured[0] && memcmp(hopeful, assured, count) != 0 && !engine_failed(engine)) {
        memcpy(hopeful, assured, count);
        memset(assured, false, count);
        for (bool has_grown = true; has_grown && engine_spend(engine, count / 4);) {
            has_grown = false;
            for (size_t vertex = count; vertex--;)
                if (!assured[vertex] && can_assure(engine, draft, vertex, hopeful, assured))
                    has_grown = assured[vertex] = true;
        }
    }
    return assured[0] && !engine_failed(engine);
}

bool side_at_most(Engine *engine, Side low, Side high)
{
    if (low == high || side_kind(engine, low) != SIDE_ROUGH)
        return stopper_at_most(engine, NULL, low, high);
    ArenaMark mark = arena_mark(&engine->scratch);
    Difference difference = {engine};
    vertex_for(&difference, low, high, false);
    for (size_t vertex = 0; vertex < 2 * difference.pairs.count && !engine_failed(engine); vertex++)
        add_moves(&difference, vertex);
    engine_word_map_free(engine, &difference.made);
    bool holds = !engine_failed(engine) && keeps_moving_in_high(engine, &difference.draft);
    arena_rewind(&engine->scratch, mark);
    return holds;
}

static bool at_most(Engine *engine, Loopy g, Loopy h)
{
    return side_at_most(engine, g.onsides[PLAYER_LEFT], h.onsides[PLAYER_LEFT]) &&
           side_at_most(engine, h.onsides[PLAYER_RIGHT], g.onsides[PLAYER_RIGHT]);
}

GameOrder loopy_compare(Engine *engine, Loopy g, Loopy h)
{
    bool is_at_most = at_most(engine, g, h);
    return (GameOrder)(is_at_most | at_most(engine, h, g) << 1);
}

/* The opponent survives by playing the negative as Left. */
Fate loopy_fate(Engine *engine, Loopy g, Player first)
{
    if (!left_survives(engine, NULL, 0, g.onsides[first], true))
        return FATE_LOSES;
    return left_survives(engine, NULL, 0, g.onsides[player_opponent(first)], false) ? FATE_DRAWS
                                                                                    : FATE_WINS;
}
