#include "engine/loopy/loopy_slow.h"

static bool can_move(const SlowGraph *g, unsigned player, unsigned from, unsigned to)
{
    return g->moves[player][from] >> to & 1;
}

SlowGraph slow_graph_sum(const SlowGraph *g, const SlowGraph *h)
{
    SlowGraph sum = {g->count * h->count};
    for (unsigned player = 0; player < 2; player++)
        for (unsigned from = 0; from < sum.count; from++)
            for (unsigned to = 0; to < sum.count; to++) {
                unsigned a = from / h->count, b = from % h->count;
                unsigned c = to / h->count, d = to % h->count;
                if ((b == d && can_move(g, player, a, c)) || (a == c && can_move(h, player, b, d)))
                    sum.moves[player][from] |= (uint64_t)1 << to;
            }
    return sum;
}

/* After n rounds the sets hold what is won or lost within n moves. */
Fate slow_graph_fate(const SlowGraph *g, Player first)
{
    uint64_t won[2] = {0}, lost[2] = {0};
    for (unsigned round = 0; round <= 2 * g->count; round++)
        for (unsigned player = 0; player < 2; player++)
            for (unsigned v = 0; v < g->count; v++) {
                won[player] |= (uint64_t)((g->moves[player][v] & lost[!player]) != 0) << v;
                lost[player] |= (uint64_t)((g->moves[player][v] & ~won[!player]) == 0) << v;
            }
    return won[first] & 1 ? FATE_WINS : lost[first] & 1 ? FATE_LOSES : FATE_DRAWS;
}

/* Indexed by the player to move, the vertex of g, and the vertex of h. */
typedef struct SlowStates {
    bool has[2][SLOW_VERTICES][SLOW_VERTICES];
} SlowStates;

/* Whether Left can see to it that the next state is in the set for the game that is moved in. */
static bool can_force(const SlowGraph *g, const SlowGraph *h, unsigned mover, unsigned a,
                      unsigned b, const SlowStates *after_g, const SlowStates *after_h)
{
    bool wanted = mover == PLAYER_LEFT;
    for (unsigned c = 0; c < g->count; c++)
        if (can_move(g, !mover, a, c) && after_g->has[!mover][c][b] == wanted)
            return wanted;
    for (unsigned d = 0; d < h->count; d++)
        if (can_move(h, mover, b, d) && after_h->has[!mover][a][d] == wanted)
            return wanted;
    return !wanted;
}

/* Endless play is Left's only if it is endless in the game that is named. */
static bool survives(const SlowGraph *g, const SlowGraph *h, bool needs_h)
{
    SlowStates outer, inner;
    memset(&inner, true, sizeof inner);
    do {
        outer = inner;
        memset(&inner, false, sizeof inner);
        for (bool has_grown = true; has_grown;) {
            has_grown = false;
            for (unsigned state = 0; g->count && state < 2 * g->count * h->count; state++) {
                unsigned mover = state % 2, a = state / 2 % g->count, b = state / 2 / g->count;
                if (!inner.has[mover][a][b] &&
                    can_force(g, h, mover, a, b, needs_h ? &inner : &outer,
                              needs_h ? &outer : &inner))
                    has_grown = inner.has[mover][a][b] = true;
            }
        }
    } while (memcmp(&outer, &inner, sizeof outer) != 0);
    return inner.has[PLAYER_RIGHT][0][0];
}

bool slow_graph_at_most(const SlowGraph *g, const SlowGraph *h)
{
    return survives(g, h, true) && survives(g, h, false);
}
