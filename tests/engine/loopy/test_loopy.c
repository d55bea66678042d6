/* Loopy games against plain play on their graphs, and as an author writes them. */
#include "engine/loopy/loopy_slow.h"
#include "tests/engine/number/statements.h"

/* Moves mostly lead to later vertices, so that values are varied and not nearly all `dud`. */
static SlowGraph random_graph(uint64_t *seed, unsigned most)
{
    SlowGraph g = {1 + (unsigned)random_below(seed, most)};
    uint64_t rarity_of_cycles = 3 + random_below(seed, 8);
    for (unsigned player = 0; player < 2; player++)
        for (unsigned from = 0; from < g.count; from++)
            for (unsigned to = 0; to < g.count; to++)
                if (to > from ? random_below(seed, 5) < 2
                              : !random_below(seed, rarity_of_cycles * (1 + from / 2)))
                    g.moves[player][from] |= (uint64_t)1 << to;
    return g;
}

static SlowGraph bachs_carousel(void)
{
    enum { A, B, C, D, ZERO, STAR, ONE, ONE_STAR };
#define TO(vertex) ((uint64_t)1 << (vertex))
    return (SlowGraph){
        8,
        {{TO(ZERO) | TO(B), TO(ONE), TO(STAR) | TO(D), TO(ONE_STAR), 0, TO(ZERO), TO(ZERO),
          TO(ONE)},
         {TO(ZERO), TO(ONE) | TO(C), TO(STAR), TO(ONE_STAR) | TO(A), 0, TO(ZERO), 0, TO(ONE)}}};
#undef TO
}

static LoopyGraph engine_graph(Engine *engine, const SlowGraph *g)
{
    LoopyGraph graph = {engine};
    for (unsigned vertex = 0; vertex < g->count; vertex++)
        loopy_graph_vertex(&graph, (Text){(const char *)&vertex, sizeof vertex});
    for (unsigned player = 0; player < 2; player++)
        for (unsigned from = 0; from < g->count; from++)
            for (unsigned to = 0; to < g->count; to++)
                if (g->moves[player][from] >> to & 1)
                    loopy_graph_add_move(&graph, from, (Player)player, to);
    return graph;
}

static Loopy value_of(Engine *engine, const SlowGraph *g)
{
    LoopyGraph graph = engine_graph(engine, g);
    return loopy_graph_finish(&graph);
}

static GameOrder slow_order(const SlowGraph *g, const SlowGraph *h)
{
    return (GameOrder)(slow_graph_at_most(g, h) | slow_graph_at_most(h, g) << 1);
}

static void finish(Engine *engine)
{
    assert_string_equal(engine->budget.error.message, "");
    engine_free(engine);
}

TEST(order_agrees_with_play_on_the_difference_and_equal_games_are_identical)
{
    Engine *engine = engine_new(NULL);
    size_t seen[4] = {0};
    for (uint64_t seed = 1, round = 0; round < 6000; round++) {
        SlowGraph g = random_graph(&seed, 8), h = random_graph(&seed, 8);
        Loopy x = value_of(engine, &g), y = value_of(engine, &h);
        GameOrder order = slow_order(&g, &h);
        assert_int_equal(loopy_compare(engine, x, y), order);
        assert_int_equal(memcmp(&x, &y, sizeof x) == 0, order == GAME_EQUAL);
        seen[order]++;
    }
    for (size_t order = 0; order < COUNT_OF(seen); order++)
        assert_true(seen[order] > 200);
    finish(engine);
}

static void expect_sum_agrees(Engine *engine, const SlowGraph *g, const SlowGraph *h,
                              const SlowGraph *rival)
{
    SlowGraph both = slow_graph_sum(g, h);
    Loopy sum = loopy_add(engine, value_of(engine, g), value_of(engine, h));
    LoopyGraph graph = engine_graph(engine, &both);
    const Fate *fates = loopy_graph_fates(&graph);
    for (Player first = 0; first < 2; first++) {
        assert_int_equal(loopy_fate(engine, sum, first), slow_graph_fate(&both, first));
        assert_int_equal(fates[first], slow_graph_fate(&both, first));
    }
    loopy_graph_free(&graph);
    assert_int_equal(loopy_compare(engine, sum, value_of(engine, rival)), slow_order(&both, rival));
    arena_reset(&engine->scratch);
}

TEST(sums_agree_with_play_on_the_product_of_the_graphs)
{
    Engine *engine = engine_new(NULL);
    for (uint64_t seed = 2, round = 0; round < 2000; round++) {
        SlowGraph g = random_graph(&seed, 7), h = random_graph(&seed, 7);
        SlowGraph rival = random_graph(&seed, 6);
        expect_sum_agrees(engine, &g, &h, &rival);
    }
    finish(engine);
}

TEST(a_game_whose_sides_are_no_stoppers_still_adds_and_compares)
{
    Engine *engine = engine_new(NULL);
    SlowGraph carousel = bachs_carousel();
    assert_int_equal(loopy_is_stopper(engine, value_of(engine, &carousel)), UNDECIDED);
    for (uint64_t seed = 3, round = 0; round < 40; round++) {
        SlowGraph h = random_graph(&seed, 3), rival = carousel;
        rival.moves[random_below(&seed, 2)][random_below(&seed, 4)] ^= 1U << random_below(&seed, 8);
        expect_sum_agrees(engine, &carousel, &h, &rival);
    }
    finish(engine);
}

TEST(a_loopy_game_prints_alike_in_any_engine_and_reads_back)
{
    Engine *engine = engine_new(NULL);
    for (uint64_t seed = 4, round = 0; round < 3000; round++) {
        SlowGraph g = round ? random_graph(&seed, 10) : bachs_carousel();
        Value value = value_loopy(engine, value_of(engine, &g));
        const char *text = printed(engine, value);
        LangReport report;
        if (lang_evaluate(engine, text_of(text), 0, &report) != STATUS_OK ||
            !value_equals(engine, value, report.value))
            fail_msg("%s does not read back: %s", text, report.error.message);
        if (round)
            expect_print(text, text);
        arena_reset(&engine->scratch);
    }
    finish(engine);
}

TEST(the_usual_games_print_by_name)
{
    expect_print("[loopy(\"{pass|}\"), loopy(\"{|pass}\"), on + off, loopy(\"{5|pass}\"), -over]",
                 "[on, off, dud, 5+over, under]");
    expect_print("[loopy(\"{pass|1+*}\"), loopy(\"{0|0,pass}\"), {0||0|off}, {over|0||0}]",
                 "[1+upon, -upon+*, tiny(on), miny(over)]");
    expect_print("[{on|0}, over + under, loopy(\"{pass|+-1}\"), loopy(\"b:{0||||0|||b|*||*}\")]",
                 "[{on|0}, sided(over, under), loopy(\"{pass|+-1}\"), "
                 "loopy(\"a:{0|{0|{{a|*}|*}}}\")]");
    expect_print("loopy(\"{0|{pass|}}\")", "1");
}

TEST(loopy_games_mix_with_numbers_and_positions)
{
    expect_each("under < 0 < over < 1/3 < on and off < -1/3 and not (dud < 1/3 or dud > 1/3)\n"
                "10^30 + over > 10^30 and on > 10^30 and 10^30 * over = over\n"
                "+-over = switch(over) = {over|under}\n"
                "isinfinitesimal(upon) and not isinfinitesimal(1 + under)\n"
                "not isnumber(over) and not isnimber(on) and left(upon) = [upon]\n"
                "not losing(dud) and not winning(dud) and winning({on|off})\n"
                "let p = backslidingtoadsandfrogs(\"T..F\")\n"
                "outcome(p) = outcome(value(p)) and p + 0 = value(p)\n"
                "let on = 5\n"
                "on + 1 = 6");
}

TEST(a_cycling_rulesets_outcomes_agree_with_its_values)
{
    expect_each("let boards = [backslidingtoadsandfrogs(join(t)) for t in tuples([\"T\", \"F\", "
                "\".\"], 6)]\n"
                "all(outcome(p) = outcome(value(p)) for p in boards)\n"
                "all((p > 0) = (value(p) > 0) and (p = 0) = (value(p) = 0) for p in boards)\n"
                "count(unique([outcome(p) for p in boards])) >= 7");
}

TEST(mistakes_with_loopy_games_are_named)
{
    expect_error("loopy(\"{a|0}\")", "unknown name `a`");
    expect_error("loopy(\"{0|1+pass}\")", "unknown name `pass`");
    expect_error("loopy(\"a:{a:{|}|}\")", "two positions have the label `a`");
    expect_error("loopy(\"a:1\")", "a label is a name");
    expect_error("loopy(\"v:{0|v}\")", "cannot be a label");
    expect_error("loopy(\"{1 + a:{0|0}|a}\")", "must be a whole option");
    expect_error("loopy(\"{0|\")", "never closed");
    expect_error("sided(0, 1)", "onside must be at least its offside");
    expect_error("left(dud)", "expected a stopper");
    expect_error("temperature(over)", "short game");
    expect_error("over * over", "integer multiples");
    expect_error("over + 1/3", "short game");
    expect_error("variety({0|tiny(on)})", "not idempotent");
    expect_error("variety(loopy(\"a:{0|{0||||0,*2|||a|0||0}||0}\"))", "not stable");
    expect_error("subordinate(on, *)", "not that of an ordinal sum");
    expect_limit("backslidingtoadsandfrogs(\"TTTTTTTT........FFFFFFFF\") = 0", "limit");
}

static int run_all(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(order_agrees_with_play_on_the_difference_and_equal_games_are_identical),
        cmocka_unit_test(sums_agree_with_play_on_the_product_of_the_graphs),
        cmocka_unit_test(a_game_whose_sides_are_no_stoppers_still_adds_and_compares),
        cmocka_unit_test(a_loopy_game_prints_alike_in_any_engine_and_reads_back),
        cmocka_unit_test(the_usual_games_print_by_name),
        cmocka_unit_test(loopy_games_mix_with_numbers_and_positions),
        cmocka_unit_test(a_cycling_rulesets_outcomes_agree_with_its_values),
        cmocka_unit_test(mistakes_with_loopy_games_are_named),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

int main(void)
{
    return with_deep_stack(run_all);
}
