/* Rulesets in which a position may recur. Every position that play can reach is listed, in normal
 * form, and that graph is solved as a whole. */
#include "engine/rules/cycles.h"

#include "engine/rules/parts.h"
#include "engine/rules/state.h"

enum { KEEP_STEPS = 30 };

/* By the board in normal form. */
typedef struct Solved {
    Table values, fates;
} Solved;

static void release_solved(void *state)
{
    table_free(&((Solved *)state)->values);
    table_free(&((Solved *)state)->fates);
}

static Solved *solved_of(Engine *engine, const Ruleset *ruleset)
{
    return rules_state(engine, &ruleset->may_cycle, sizeof(Solved), release_solved);
}

static uint32_t vertex_of(LoopyGraph *graph, Position position, Boards *spare)
{
    boards_truncate(spare, 0);
    position_normal_form(graph->engine, position, spare);
    return boards_count(spare) ? loopy_graph_vertex(graph, boards_get(spare, 0)) : 0;
}

static Loopy unpack_value(uint64_t word)
{
    return (Loopy){{(Side)word, (Side)(word >> 32)}};
}

/* A board that is in `known` becomes a leaf. */
static LoopyGraph explore(Engine *engine, Position root, const Table *known)
{
    const Ruleset *ruleset = root.ruleset;
    LoopyGraph graph = {engine};
    Boards options = {engine}, spare = {engine};
    ArenaMark mark = arena_mark(&engine->scratch);
    vertex_of(&graph, root, &spare);
    for (uint32_t from = 0; from < graph.vertices.count && !engine_failed(engine); from++) {
        Position position = {ruleset, graph.keys.entries.items[from].key};
        const TableEntry *entry = table_find(known, position.board);
        if (entry)
            loopy_graph_set_leaf(&graph, from, unpack_value(entry->number));
        for (Player player = 0; player < 2 && !entry; player++) {
            boards_truncate(&options, 0);
            ruleset->options(engine, position, ruleset->impartial ? PLAYER_LEFT : player, &options);
            for (size_t i = 0; i < boards_count(&options) && !engine_failed(engine); i++)
                loopy_graph_add_move(
                    &graph, from, player,
                    vertex_of(&graph, (Position){ruleset, boards_get(&options, i)}, &spare));
        }
        arena_rewind(&engine->scratch, mark);
    }
    boards_free(&options);
    boards_free(&spare);
    return graph;
}

LoopyGraph position_graph(Engine *engine, Position position)
{
    return explore(engine, position, &(Table){0});
}

static void keep(const LoopyGraph *graph, Table *table, size_t vertex, uint64_t word)
{
    engine_spend(graph->engine, KEEP_STEPS);
    TableEntry *entry =
        engine_table_add(graph->engine, table, graph->keys.entries.items[vertex].key, NULL);
    if (entry)
        entry->number = word;
}

Loopy position_loopy_value(Engine *engine, Position position)
{
    if (!engine_enter(engine))
        return (Loopy){0};
    Table *known = &solved_of(engine, position.ruleset)->values;
    ArenaMark mark = arena_mark(&engine->scratch);
    LoopyGraph graph = explore(engine, position, known);
    const Loopy *values = loopy_graph_values(&graph);
    for (size_t i = 0; values && i < graph.vertices.count; i++)
        keep(&graph, known, i, (uint64_t)values[i].onsides[1] << 32 | values[i].onsides[0]);
    Loopy value = values && !engine_failed(engine) ? values[0] : (Loopy){0};
    loopy_graph_free(&graph);
    arena_rewind(&engine->scratch, mark);
    engine_leave(engine);
    return value;
}

static void find_fates(Engine *engine, Position position, Table *known)
{
    if (!engine_enter(engine))
        return;
    ArenaMark mark = arena_mark(&engine->scratch);
    LoopyGraph graph = position_graph(engine, position);
    const Fate *fates = loopy_graph_fates(&graph);
    for (size_t i = 0; fates && i < graph.vertices.count; i++)
        keep(&graph, known, i, (uint64_t)fates[2 * i + 1] << 32 | fates[2 * i]);
    loopy_graph_free(&graph);
    arena_rewind(&engine->scratch, mark);
    engine_leave(engine);
}

Fate position_fate_on_graph(Engine *engine, Position position, Player first)
{
    Table *known = &solved_of(engine, position.ruleset)->fates;
    Boards normal = {engine};
    position_normal_form(engine, position, &normal);
    if (boards_count(&normal) && !table_find(known, boards_get(&normal, 0)))
        find_fates(engine, position, known);
    const TableEntry *entry =
        engine_spend(engine, KEEP_STEPS) ? table_find(known, boards_get(&normal, 0)) : NULL;
    boards_free(&normal);
    return entry ? (Fate)(uint32_t)(entry->number >> 32 * first) : FATE_LOSES;
}
