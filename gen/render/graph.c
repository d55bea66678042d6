/* Claims as the nodes and edges of a dependency graph. */
#include "gen/render/overview.h"

#include "figures/dependency_graph.h"
#include "gen/render/describe.h"

/* A part of the graph also shows claims of other parts that its own use, up to this many. */
enum { OUTSIDE_CLAIMS = 300 };

typedef struct Sketch {
    Renderer *renderer;
    VECTOR(GraphNode) nodes;
    VECTOR(GraphEdge) edges;
    WordMap node_of; /* by a claim's index */
    size_t most_nodes;
} Sketch;

/* A box has room for only the worst thing that a claim rests on, unless that is no news. */
static const char *status_in_words(Arena *arena, const Claim *claim)
{
    bool has_status = claim_group(claim) != GROUP_DEFINITIONS;
    const char *status = has_status ? claim_status_name(claim->status) : "needs no evidence";
    if (claim->refuted_by.count && claim->status != CLAIM_REFUTED)
        status = arena_printf(arena, "%s, has a refutation", status);
    if (claim->rests_on_disputed && !claim->rests_on[CLAIM_REFUTED])
        return arena_printf(arena, "%s, rests on disputed", status);
    for (ClaimStatus weakness = CLAIM_REFUTED; weakness <= CLAIM_BOUNDED; weakness++)
        if (claim->rests_on[weakness] && (!has_status || weakness != claim->status))
            return arena_printf(arena, "%s, rests on %s", status, claim_status_name(weakness));
    return status;
}

static void add_node(Sketch *sketch, const Claim *claim)
{
    Arena *arena = &sketch->renderer->arena;
    bool has_status = claim_group(claim) != GROUP_DEFINITIONS;
    GraphNode node = {claim_name(claim, arena), claim->outline->keys.title,
                      href_to(sketch->renderer, claim->url, NULL),
                      has_status ? claim_status_name(claim->status) : "definition",
                      status_in_words(arena, claim)};
    word_map_put(&sketch->node_of, claim->index, sketch->nodes.count);
    VECTOR_PUSH_IN(arena, &sketch->nodes, node);
}

static void add_edges(Sketch *sketch, size_t from, const Claims *others, bool refutes)
{
    for (size_t i = 0; i < others->count; i++) {
        uint64_t to;
        if (!word_map_get(&sketch->node_of, others->items[i]->index, &to)) {
            to = sketch->nodes.count;
            if (to == sketch->most_nodes)
                continue;
            add_node(sketch, others->items[i]);
        }
        VECTOR_PUSH_IN(&sketch->renderer->arena, &sketch->edges, (GraphEdge){from, to, refutes});
    }
}

static void write_graph(Renderer *renderer, const void *graph)
{
    dependency_graph_draw(&renderer->out, graph);
}

Data data_graph(Renderer *renderer, Claim *const *claims, size_t count)
{
    Sketch sketch = {renderer, .most_nodes = count + OUTSIDE_CLAIMS};
    for (size_t i = 0; i < count; i++)
        add_node(&sketch, claims[i]);
    for (size_t i = 0; i < count; i++) {
        add_edges(&sketch, i, &claims[i]->uses, false);
        add_edges(&sketch, i, &claims[i]->refutes, true);
    }
    word_map_free(&sketch.node_of);
    Graph graph = {sketch.nodes.items, sketch.nodes.count, sketch.edges.items, sketch.edges.count};
    return data_markup(write_graph, arena_copy(&renderer->arena, &graph, sizeof graph));
}
