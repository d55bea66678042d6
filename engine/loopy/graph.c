/* Games given as graphs. Each is solved twice: as it is for its onside, and mirrored for the onside
 * of its negative. */
#include "engine/loopy/node.h"

enum { VERTEX_STEPS = 30, MOVE_STEPS = 4, BYTES_PER_STEP = 16 };

static void count_memory(LoopyGraph *graph)
{
    size_t bytes = graph->arena.used + graph->vertices.capacity * sizeof(LoopyVertex);
    if (bytes > graph->held && engine_hold(graph->engine, bytes - graph->held))
        graph->held = bytes;
}

uint32_t loopy_graph_vertex(LoopyGraph *graph, Text key)
{
    bool is_new;
    engine_spend(graph->engine, VERTEX_STEPS + key.length / BYTES_PER_STEP);
    const TableEntry *entry = engine_table_add(graph->engine, &graph->keys, key, &is_new);
    if (!entry)
        return 0;
    if (is_new) {
        VECTOR_PUSH(&graph->vertices, (LoopyVertex){0});
        count_memory(graph);
    }
    return (uint32_t)(entry - graph->keys.entries.items);
}

void loopy_graph_add_move(LoopyGraph *graph, uint32_t from, Player player, uint32_t to)
{
    if (!engine_spend(graph->engine, MOVE_STEPS))
        return;
    VECTOR_PUSH_IN(&graph->arena, &graph->vertices.items[from].moves[player], to);
    count_memory(graph);
}

void loopy_graph_set_leaf(LoopyGraph *graph, uint32_t vertex, Loopy value)
{
    if (!engine_failed(graph->engine))
        graph->vertices.items[vertex] = (LoopyVertex){.is_leaf = true, .value = value};
}

void loopy_graph_free(LoopyGraph *graph)
{
    engine_table_free(graph->engine, &graph->keys);
    engine_release(graph->engine, graph->held);
    VECTOR_FREE(&graph->vertices);
    arena_free(&graph->arena);
    graph->held = 0;
}

/* The graph with `hero` in Left's place. */
static Draft draft_for(const LoopyGraph *graph, Player hero)
{
    Engine *engine = graph->engine;
    Draft draft = {0};
    for (size_t from = 0; from < graph->vertices.count && !engine_failed(engine); from++) {
        const LoopyVertex *vertex = &graph->vertices.items[from];
        draft_add_vertex(engine, &draft);
        for (Player player = 0; player < 2; player++)
            for (size_t i = 0; i < vertex->moves[player].count; i++) {
                uint32_t to = vertex->moves[player].items[i];
                const LoopyVertex *target = &graph->vertices.items[to];
                draft_add_move(engine, &draft, from, (Player)(player ^ hero),
                               target->is_leaf ? target->value.onsides[hero] : DRAFTED + to);
            }
    }
    return draft;
}

static bool has_only_stoppers(const LoopyGraph *graph, const Draft *draft)
{
    for (size_t i = 0; i < graph->vertices.count; i++) {
        const LoopyVertex *vertex = &graph->vertices.items[i];
        if (vertex->is_leaf && loopy_is_stopper(graph->engine, vertex->value) != DECIDED_YES)
            return false;
    }
    return !draft_alternating_blocks(graph->engine, draft);
}

const Loopy *loopy_graph_values(const LoopyGraph *graph)
{
    Engine *engine = graph->engine;
    size_t count = graph->vertices.count;
    Loopy *values = ARENA_ARRAY(&engine->scratch, Loopy, count);
    ArenaMark mark = arena_mark(&engine->scratch);
    bool are_stoppers = false;
    for (Player hero = 0; hero < 2 && !are_stoppers && !engine_failed(engine); hero++) {
        Draft draft = draft_for(graph, hero);
        const Side *sides = draft_onsides(engine, &draft);
        are_stoppers = hero == PLAYER_LEFT && has_only_stoppers(graph, &draft);
        for (size_t i = 0; i < count && !engine_failed(engine); i++)
            if (graph->vertices.items[i].is_leaf)
                values[i] = graph->vertices.items[i].value;
            else if (are_stoppers)
                values[i] = loopy_of_stopper(engine, sides[i]);
            else
                values[i].onsides[hero] = sides[i];
        arena_rewind(&engine->scratch, mark);
    }
    return engine_failed(engine) ? NULL : values;
}

Loopy loopy_graph_finish(LoopyGraph *graph)
{
    ArenaMark mark = arena_mark(&graph->engine->scratch);
    const Loopy *values = loopy_graph_values(graph);
    Loopy root = values ? values[0] : (Loopy){0};
    arena_rewind(&graph->engine->scratch, mark);
    loopy_graph_free(graph);
    return root;
}

Loopy loopy_with_passes(Engine *engine, const LoopyList options[2], const bool passes[2])
{
    Loopy g;
    for (Player hero = 0; hero < 2; hero++) {
        ArenaMark mark = arena_mark(&engine->scratch);
        Draft draft = {0};
        draft_add_vertex(engine, &draft);
        for (Player player = 0; player < 2; player++) {
            for (size_t i = 0; i < options[player].count; i++)
                draft_add_move(engine, &draft, 0, (Player)(player ^ hero),
                               options[player].items[i].onsides[hero]);
            if (passes[player])
                draft_add_move(engine, &draft, 0, (Player)(player ^ hero), DRAFTED);
        }
        g.onsides[hero] = draft_onsides(engine, &draft)[0];
        arena_rewind(&engine->scratch, mark);
    }
    return engine_failed(engine) ? (Loopy){0} : g;
}

Loopy loopy_from_options(Engine *engine, LoopyList left, LoopyList right)
{
    return loopy_with_passes(engine, (LoopyList[]){left, right}, (bool[]){false, false});
}
