/* Who wins on a graph, by working backwards from where play ends. A position is won if some move
 * leads to a loss, and lost once every move has led to a win. What is never reached is drawn. */
#include "engine/loopy/loopy.h"

enum { STATE_STEPS = 6, MOVE_STEPS = 6 };

/* State 2v + p has player p to move at vertex v. The states that lead to state s are
 * sources[starts[s]] up to sources[starts[s + 1]]. */
typedef struct Predecessors {
    size_t *starts;
    uint32_t *sources;
} Predecessors;

static Predecessors predecessors_of(const LoopyGraph *graph, size_t move_count)
{
    Arena *scratch = &graph->engine->scratch;
    size_t count = 2 * graph->vertices.count;
    Predecessors found = {ARENA_ARRAY(scratch, size_t, count + 1),
                          ARENA_ARRAY(scratch, uint32_t, move_count)};
    for (int pass = 0; pass < 2; pass++) {
        for (uint32_t state = 0; state < count; state++) {
            const LoopyVertex *vertex = &graph->vertices.items[state / 2];
            for (size_t i = 0; i < vertex->moves[state % 2].count; i++) {
                size_t next = 2 * (size_t)vertex->moves[state % 2].items[i] + 1 - state % 2;
                if (pass == 0)
                    found.starts[next]++;
                else
                    found.sources[--found.starts[next]] = state;
            }
        }
        for (size_t state = 1; pass == 0 && state <= count; state++)
            found.starts[state] += found.starts[state - 1];
    }
    return found;
}

const Fate *loopy_graph_fates(const LoopyGraph *graph)
{
    Engine *engine = graph->engine;
    size_t count = 2 * graph->vertices.count, move_count = 0, settled_count = 0;
    for (size_t state = 0; state < count; state++)
        move_count += graph->vertices.items[state / 2].moves[state % 2].count;
    if (!engine_spend(engine, count * STATE_STEPS + move_count * MOVE_STEPS) ||
        !engine_has_room(engine, (5 * count + move_count) * sizeof(uint32_t)))
        return NULL;
    Fate *fates = ARENA_ARRAY(&engine->scratch, Fate, count);
    ArenaMark mark = arena_mark(&engine->scratch);
    Predecessors predecessors = predecessors_of(graph, move_count);
    uint32_t *hopes = ARENA_ARRAY(&engine->scratch, uint32_t, count);
    uint32_t *settled = ARENA_ARRAY(&engine->scratch, uint32_t, count);
    for (uint32_t state = 0; state < count; state++) {
        hopes[state] = (uint32_t)graph->vertices.items[state / 2].moves[state % 2].count;
        fates[state] = hopes[state] ? FATE_DRAWS : FATE_LOSES;
        if (!hopes[state])
            settled[settled_count++] = state;
    }
    for (size_t done = 0; done < settled_count; done++) {
        uint32_t state = settled[done];
        for (size_t i = predecessors.starts[state]; i < predecessors.starts[state + 1]; i++) {
            uint32_t source = predecessors.sources[i];
            if (fates[source] != FATE_DRAWS || (fates[state] == FATE_WINS && --hopes[source]))
                continue;
            fates[source] = fates[state] == FATE_WINS ? FATE_LOSES : FATE_WINS;
            settled[settled_count++] = source;
        }
    }
    arena_rewind(&engine->scratch, mark);
    return fates;
}
