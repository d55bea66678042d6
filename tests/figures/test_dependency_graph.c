#include "figures/dependency_layout.h"
#include "tests/support/test.h"

/* Each claim has `degree` edges to claims up to `reach` before it, or anywhere if that is 0. */
static DependencyGraph random_graph(Arena *arena, uint64_t seed, size_t count, size_t degree,
                                    size_t reach)
{
    GraphNode *nodes = ARENA_ARRAY(arena, GraphNode, count);
    GraphEdge *edges = ARENA_ARRAY(arena, GraphEdge, count * degree + 1);
    size_t edge_count = 0;
    for (size_t i = 0; i < count; i++) {
        nodes[i] = (GraphNode){arena_printf(arena, "Lemma %zu", i), NULL, "a.html", "computed",
                               "computed"};
        for (size_t j = random_below(&seed, degree + 1); j; j--) {
            size_t to = reach ? i - 1 - random_below(&seed, reach) : random_below(&seed, count);
            if (to < count)
                edges[edge_count++] = (GraphEdge){i, to, random_below(&seed, 20) == 0};
        }
    }
    return (DependencyGraph){nodes, count, edges, edge_count};
}

static GraphLayout lay_out(Arena *arena, const DependencyGraph *graph)
{
    int *heights = ARENA_ARRAY(arena, int, graph->node_count);
    for (size_t i = 0; i < graph->node_count; i++)
        heights[i] = 40 + 17 * (int)(i % 3);
    return dependency_layout(arena, graph, heights);
}

static Box straight_run(GraphRoute route)
{
    return (Box){route.start.x - 1, route.start.y, route.end.x + 1, route.end.y};
}

static void assert_clear(const DependencyGraph *graph, const GraphLayout *layout, bool has_cycles)
{
    for (size_t i = 0; i < graph->node_count; i++) {
        assert_true(layout->boxes[i].right <= layout->width &&
                    layout->boxes[i].bottom <= layout->height);
        for (size_t j = 0; j < i; j++)
            assert_false(boxes_overlap(layout->boxes[i], layout->boxes[j]));
    }
    for (size_t i = 0; i < graph->edge_count; i++) {
        GraphRoute route = layout->routes[i];
        assert_true(has_cycles || route.upper == graph->edges[i].to);
        assert_true(route.upper == route.lower ||
                    layout->boxes[route.upper].bottom < layout->boxes[route.lower].top);
        for (size_t j = 0; route.is_long && j < graph->node_count; j++)
            assert_false(boxes_overlap(straight_run(route), layout->boxes[j]));
        /* A line shared by two claims' edges would show dependencies that are not there. */
        for (size_t j = 0; route.is_long && j < i; j++)
            if (layout->routes[j].is_long && layout->routes[j].upper != route.upper)
                assert_false(boxes_overlap(straight_run(route), straight_run(layout->routes[j])));
    }
}

TEST(nothing_overlaps_and_claims_stand_below_what_they_use)
{
    for (uint64_t seed = 0; seed < 120; seed++) {
        Arena arena = {0};
        size_t reach = seed % 4 * 9;
        DependencyGraph graph =
            random_graph(&arena, seed, seed < 116 ? 1 + seed : 500, 1 + seed % 3, reach);
        GraphLayout layout = lay_out(&arena, &graph);
        assert_clear(&graph, &layout, !reach);
        arena_free(&arena);
    }
}

TEST(two_chains_that_meet_do_not_cross)
{
    static const GraphEdge edges[] = {{2, 1}, {3, 0}, {4, 3}, {5, 2}, {6, 4}, {6, 5}};
    Arena arena = {0};
    DependencyGraph graph = {NULL, 7, edges, COUNT_OF(edges)};
    GraphLayout layout = lay_out(&arena, &graph);
    for (size_t i = 0; i < 4; i++)
        assert_int_equal(layout.boxes[edges[i].from].left, layout.boxes[edges[i].to].left);
    arena_free(&arena);
}

TEST(a_large_graph_keeps_to_a_page_and_grows_in_proportion)
{
    Arena arena = {0};
    size_t bytes[2];
    for (size_t i = 0; i < 2; i++) {
        DependencyGraph graph = random_graph(&arena, 1, i ? 20000 : 500, 3, 20);
        assert_true(lay_out(&arena, &graph).width < 1500);
        Buffer svg = {0};
        dependency_graph_draw(&svg, &graph);
        bytes[i] = svg.length / graph.node_count;
        buffer_free(&svg);
    }
    assert_true(bytes[1] < bytes[0] * 5 / 4);
    arena_free(&arena);
}

TEST(text_stays_text_and_a_status_is_spelt_out_in_full)
{
    static const GraphNode nodes[] = {
        {"<script>", "\"><b>AVeryLongWordThatCannotBeBrokenAtAnySpaceAtAllHoweverHardOneTries",
         "a\"b.html", "refuted", "refuted"},
        {"Theorem 2", NULL, NULL, "proved", "proved, has a refutation, rests on unchecked"},
        {"Definition 3", "", "c.html", "definition", "needs no evidence"}};
    static const GraphEdge edges[] = {{1, 0, true}, {0, 1, false}, {2, 2, false}};
    Buffer svg = {0};
    dependency_graph_draw(&svg, &(DependencyGraph){nodes, COUNT_OF(nodes), edges, COUNT_OF(edges)});
    const char *text = buffer_string(&svg);
    assert_lacks(text, "<script>");
    assert_lacks(text, "<b>");
    assert_contains(text, "href=\"a&quot;b.html\"");
    assert_contains(text, "…</text>");
    assert_contains(text, "unchecked</text>");
    assert_contains(text, "class=\"status-proved\"");
    svg.length = 0;
    dependency_graph_draw(&svg, &(DependencyGraph){0});
    assert_contains(buffer_string(&svg), "0 claims");
    buffer_free(&svg);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(nothing_overlaps_and_claims_stand_below_what_they_use),
        cmocka_unit_test(two_chains_that_meet_do_not_cross),
        cmocka_unit_test(a_large_graph_keeps_to_a_page_and_grows_in_proportion),
        cmocka_unit_test(text_stays_text_and_a_status_is_spelt_out_in_full),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
