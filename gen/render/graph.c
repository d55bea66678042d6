/* Claims as the nodes and edges of a dependency graph. */
#include "gen/render/overview.h"

#include "figures/dependency_graph.h"
#include "gen/render/describe.h"

/* A part of the graph also shows claims of other parts that its own use, up to this many. */
enum { OUTSIDE_CLAIMS = 300 };
/* More claims than the first are folded, into runs of whole chapters where those fit the others. */
enum { MOST_UNFOLDED = 100, LEAST_IN_FOLD = 12, MOST_IN_FOLD = 60 };
enum { MOST_NEIGHBOURS_EACH_WAY = 8, TEXT_COLUMNS = 3, PHONE_COLUMNS = 2 };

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

static Data finish_sketch(Sketch *sketch, int columns)
{
    word_map_free(&sketch->node_of);
    DependencyGraph graph = {sketch->nodes.items, sketch->nodes.count, sketch->edges.items,
                             sketch->edges.count, columns};
    return data_markup(write_graph, arena_copy(&sketch->renderer->arena, &graph, sizeof graph));
}

Data data_graph(Renderer *renderer, Claim *const *claims, size_t count)
{
    Sketch sketch = {renderer, .most_nodes = count + OUTSIDE_CLAIMS};
    for (size_t i = 0; i < count; i++) {
        add_node(&sketch, claims[i]);
        sketch.nodes.items[i].id = claims[i]->id;
    }
    for (size_t i = 0; i < count; i++) {
        add_edges(&sketch, i, &claims[i]->uses, false);
        add_edges(&sketch, i, &claims[i]->refutes, true);
    }
    return finish_sketch(&sketch, 0);
}

static void add_users(Sketch *sketch, const Claims *users, bool refutes)
{
    size_t first = sketch->edges.count;
    add_edges(sketch, 0, users, refutes);
    for (size_t i = first; i < sketch->edges.count; i++)
        sketch->edges.items[i] = (GraphEdge){sketch->edges.items[i].to, 0, refutes};
}

Data describe_neighbourhood(Renderer *renderer, const void *subject)
{
    const Claim *claim = subject;
    size_t count =
        claim->uses.count + claim->refutes.count + claim->used_by.count + claim->refuted_by.count;
    if (!count)
        return data_nil();
    Sketch sketch = {renderer, .most_nodes = 1 + MOST_NEIGHBOURS_EACH_WAY};
    add_node(&sketch, claim);
    sketch.nodes.items[0].is_current = true;
    sketch.nodes.items[0].href = NULL;
    add_edges(&sketch, 0, &claim->refutes, true);
    add_edges(&sketch, 0, &claim->uses, false);
    size_t above = sketch.nodes.count - 1;
    sketch.most_nodes = sketch.nodes.count + MOST_NEIGHBOURS_EACH_WAY;
    add_users(&sketch, &claim->refuted_by, true);
    add_users(&sketch, &claim->used_by, false);
    bool is_wide = above > PHONE_COLUMNS || sketch.nodes.count - 1 - above > PHONE_COLUMNS;
    const char *url =
        catalogue_item_url(renderer->catalogue, OVERVIEW_GRAPH, claim->index, &renderer->arena);
    return RECORD(renderer, {"svg", finish_sketch(&sketch, TEXT_COLUMNS)},
                  {"narrow_svg", is_wide ? finish_sketch(&sketch, PHONE_COLUMNS) : data_nil()},
                  {"left_out", data_number(count - sketch.edges.count)},
                  {"href", data_text(href_to(renderer, url, claim->id))});
}

typedef struct GraphFold {
    Claim *const *claims;
    size_t count;
    const char *id, *title;
} GraphFold;

static const Page *chapter_of(const Claim *claim)
{
    const Page *page = claim->page;
    while (page->parent && page->parent->parent)
        page = page->parent;
    return page;
}

static GraphFold first_fold(Arena *arena, Claim *const *claims, size_t count, size_t number)
{
    size_t taken = 1;
    while (taken < count && taken < MOST_IN_FOLD &&
           (taken < LEAST_IN_FOLD || chapter_of(claims[taken]) == chapter_of(claims[taken - 1])))
        taken++;
    const Page *first = chapter_of(claims[0]), *last = chapter_of(claims[taken - 1]);
    return (GraphFold){claims, taken, arena_printf(arena, "~fold-%zu", number),
                       first == last ? first->title
                                     : arena_printf(arena, "%s to %s", first->title, last->title)};
}

static const char *extent_of(Arena *arena, const GraphFold *fold)
{
    return arena_printf(arena, "%s to %s", fold->claims[0]->number,
                        fold->claims[fold->count - 1]->number);
}

static Data describe_fold(Renderer *renderer, const void *subject)
{
    const GraphFold *fold = subject;
    return RECORD(renderer, {"id", data_text(fold->id)}, {"title", data_text(fold->title)},
                  {"extent", data_text(extent_of(&renderer->arena, fold))},
                  {"count", data_number(fold->count)},
                  {"svg", data_graph(renderer, fold->claims, fold->count)});
}

/* One box for each fold, which uses another if any of its claims does. */
static Data graph_of_folds(Renderer *renderer, const GraphFold *folds, size_t count)
{
    Arena *arena = &renderer->arena;
    Sketch sketch = {renderer};
    bool *uses = ARENA_ARRAY(arena, bool, count *count);
    for (size_t i = 0; i < count; i++) {
        VECTOR_PUSH_IN(arena, &sketch.nodes,
                       (GraphNode){extent_of(arena, &folds[i]), folds[i].title,
                                   href_to(renderer, renderer->url, folds[i].id), NULL,
                                   arena_printf(arena, "%zu claim%s", folds[i].count,
                                                folds[i].count == 1 ? "" : "s")});
        for (size_t j = 0; j < folds[i].count; j++)
            word_map_put(&sketch.node_of, folds[i].claims[j]->index, i);
    }
    for (size_t from = 0; from < count; from++) {
        for (size_t i = 0; i < folds[from].count; i++) {
            const Claims *used = &folds[from].claims[i]->uses;
            for (uint64_t j = 0, to; j < used->count; j++) {
                if (!word_map_get(&sketch.node_of, used->items[j]->index, &to) || to == from ||
                    uses[from * count + to])
                    continue;
                uses[from * count + to] = true;
                VECTOR_PUSH_IN(arena, &sketch.edges, (GraphEdge){from, to});
            }
        }
    }
    return finish_sketch(&sketch, 0);
}

Data data_folded_graph(Renderer *renderer, Claim *const *claims, size_t count)
{
    if (count <= MOST_UNFOLDED)
        return data_nil();
    VECTOR(GraphFold) folds = {0};
    for (size_t done = 0; done < count; done += folds.items[folds.count - 1].count) {
        GraphFold fold = first_fold(&renderer->arena, claims + done, count - done, folds.count + 1);
        VECTOR_PUSH_IN(&renderer->arena, &folds, fold);
    }
    return RECORD(renderer, {"svg", graph_of_folds(renderer, folds.items, folds.count)},
                  {"folds", data_list_of(renderer, describe_fold, folds.items, sizeof(GraphFold),
                                         folds.count)});
}
