/* The solver, on rulesets made for the purpose: deep, cyclic, or cut short by a limit. */
#include "engine/rules/domineering_bits.h"
#include "engine/rules/domineering_search.h"
#include "engine/rules/rulesets.h"
#include "engine/rules/solver.h"
#include "tests/support/test.h"

/* A counter that Left lowers by one, and Right by two. From 0, both go to the context's number. */
static uint32_t counter_of(Position position)
{
    uint32_t counter;
    memcpy(&counter, position.board.data, sizeof counter);
    return counter;
}

static void counter_options(Engine *engine, Position position, Player player, Boards *out)
{
    (void)engine;
    uint32_t counter = counter_of(position), *restart = position.ruleset->context;
    uint32_t next = counter ? counter - 1 - player : restart ? *restart : UINT32_MAX;
    if (next != UINT32_MAX)
        boards_add(out, (Text){(const char *)&next, sizeof next});
}

static void counter_print(Engine *engine, Position position, Buffer *out)
{
    (void)engine;
    buffer_printf(out, "counter(%u)", counter_of(position));
}

static Ruleset counter_rules(bool impartial, uint32_t *restart)
{
    return (Ruleset){"counter", impartial, .context = restart, counter_options, counter_print};
}

static Position counter_at(Engine *engine, const Ruleset *ruleset, uint32_t counter)
{
    return position_new(engine, ruleset, (Text){(const char *)&counter, sizeof counter});
}

enum { QUESTIONS = 5 };

/* Asks in each of the solver's ways. The answer is a letter. */
static char ask(Engine *engine, Position position, int question)
{
    ComponentList alone = {&(Component){position}, 1};
    if (question == 0)
        return game_outcome(engine, position_value(engine, position));
    if (question == 1)
        return position_outcome(engine, position);
    if (question == 2)
        return play_outcome(engine, alone);
    if (question == 3)
        return misere_outcome(engine, alone);
    Buffer genus = {0};
    misere_genus(engine, &genus, alone);
    char grundy = buffer_string(&genus)[0];
    buffer_free(&genus);
    return grundy;
}

TEST(a_position_100000_moves_deep_needs_no_call_stack)
{
    Ruleset rules = counter_rules(true, NULL);
    Engine *engine = engine_new(NULL);
    for (int question = 0; question < QUESTIONS; question++)
        assert_int_equal(ask(engine, counter_at(engine, &rules, 100000), question),
                         "PPPN0"[question]);
    assert_false(engine_failed(engine));
    engine_free(engine);
}

TEST(a_cycle_is_reported_with_its_positions_each_time_it_is_met)
{
    Ruleset rules = counter_rules(true, &(uint32_t){2});
    Engine *engine = engine_new(NULL);
    for (int question = 0; question < 2 * QUESTIONS; question++) {
        ask(engine, counter_at(engine, &rules, 5), question % QUESTIONS);
        Error error = engine_recover(engine);
        assert_int_equal(error.status, STATUS_BAD_INPUT);
        assert_contains(error.message,
                        "cycle: counter(2) -> counter(1) -> counter(0) -> counter(2)");
    }
    engine_free(engine);
}

TEST(a_long_cycle_is_cut_short)
{
    Ruleset rules = counter_rules(true, &(uint32_t){999});
    Engine *engine = engine_new(NULL);
    position_value(engine, counter_at(engine, &rules, 999));
    assert_contains(engine->budget.error.message, "counter(994) -> (994 more) -> counter(999)");
    engine_free(engine);
}

TEST(a_pass_is_a_cycle_though_the_mover_changes)
{
    Ruleset rules = counter_rules(false, &(uint32_t){0});
    Engine *engine = engine_new(NULL);
    position_wins(engine, counter_at(engine, &rules, 0), PLAYER_LEFT);
    assert_contains(engine->budget.error.message, "counter(0) -> counter(0)");
    engine_free(engine);
}

static void ask_about_itself(Engine *engine, Position position, Player player, Boards *out)
{
    (void)out;
    position_wins(engine, position, player);
}

TEST(a_rule_that_asks_about_its_own_position_is_a_cycle)
{
    Ruleset rules = {"counter", true, .options = ask_about_itself, counter_print};
    Engine *engine = engine_new(NULL);
    position_outcome(engine, counter_at(engine, &rules, 3));
    assert_contains(engine->budget.error.message, "counter(3) -> ... -> counter(3)");
    engine_free(engine);
}

TEST(a_ruleset_need_not_have_a_picture)
{
    Ruleset rules = counter_rules(true, NULL);
    Engine *engine = engine_new(NULL);
    Picture picture;
    assert_false(position_picture(engine, counter_at(engine, &rules, 1), &picture));
    assert_contains(engine->budget.error.message, "counter has no picture");
    engine_free(engine);
}

enum { SAMPLES = 8 };

static Position sample(Engine *engine, int which)
{
    static const PictureEdge kite[] = {{0, 1, COLOUR_BLUE},  {0, 2, COLOUR_RED},
                                       {1, 2, COLOUR_GREEN}, {2, 3, COLOUR_BLUE},
                                       {1, 3, COLOUR_RED},   {3, 4, COLOUR_GREEN}};
    switch (which) {
    case 0:
        return piles_position(engine, &versionb_ruleset, (Piles){(uint64_t[]){2, 3, 130}, 3});
    case 1:
        return piles_position(engine, &nim_ruleset, (Piles){(uint64_t[]){5, 3, 4}, 3});
    case 2:
        return grid_rectangle(engine, &domineering_ruleset, 3, 4);
    case 3:
        return clobber_board(engine, text_of("xoxo|ox.x"));
    case 4:
        return amazons_board(engine, text_of("x..|.#o"));
    case 5:
        return toads_and_frogs_board(engine, text_of("TT...FF"));
    case 6:
        return hackenbush_graph(engine, (EdgeList){kite, COUNT_OF(kite)});
    default:
        return snort_graph(engine, (EdgeList){kite + 2, 4}, text_of("....."));
    }
}

/* Whatever was remembered before the limit must still be right once work goes on. */
static void interrupt_and_resume(int which, int question, Limits limits, char expected)
{
    Engine *engine = engine_new(&limits);
    char first = ask(engine, sample(engine, which), question);
    if (engine_failed(engine))
        assert_int_equal(engine_recover(engine).status, STATUS_LIMIT);
    else
        assert_int_equal(first, expected);
    engine->budget.limits = limits_default();
    engine->budget.memory_ceiling = engine->budget.limits.memory;
    engine_refill(engine);
    assert_int_equal(ask(engine, sample(engine, which), question), expected);
    engine_free(engine);
}

TEST(a_limit_at_any_point_leaves_no_wrong_answer_behind)
{
    for (int which = 0; which < SAMPLES; which++)
        for (int question = 0; question < QUESTIONS - (which > 1); question++) {
            Engine *engine = engine_new(NULL);
            char expected = ask(engine, sample(engine, which), question);
            engine_free(engine);
            for (uint64_t amount = 1; amount < 100000; amount += 1 + amount / 3) {
                Limits few_steps = limits_default(), little_memory = limits_default();
                few_steps.steps = little_memory.memory = amount;
                interrupt_and_resume(which, question, few_steps, expected);
                interrupt_and_resume(which, question, little_memory, expected);
            }
        }
}

TEST(pictures_describe_their_boards)
{
    Engine *engine = engine_new(NULL);
    Picture pictures[SAMPLES];
    for (int which = 0; which < SAMPLES; which++)
        assert_true(position_picture(engine, sample(engine, which), &pictures[which]));
    assert_memory_equal(pictures[0].piles.sizes, ((uint64_t[]){2, 3, 130}), 3 * sizeof(uint64_t));
    assert_true(pictures[2].grid.rows == 3 && pictures[2].grid.columns == 4);
    assert_int_equal(pictures[3].grid.cells[1], CELL_RED_STONE);
    assert_int_equal(pictures[4].grid.cells[4], CELL_BLOCKED);
    assert_int_equal(pictures[5].grid.cells[6], CELL_FROG);
    assert_true(pictures[6].graph.grounded && pictures[6].graph.edge_count == 6);
    assert_true(!pictures[7].graph.grounded && pictures[7].graph.vertex_count == 5);
    engine_free(engine);
}

TEST(the_search_for_an_integer_agrees_with_canonical_forms)
{
    Engine *engine = engine_new(NULL);
    uint64_t seed = 11;
    int integers = 0;
    for (int round = 0; round < 1500; round++) {
        /* Too few cells for domineering_value to search. */
        char cells[25];
        for (size_t i = 0; i < sizeof cells; i++)
            cells[i] =
                i % 24 && random_below(&seed, 3 + (uint64_t)round % 5) ? GRID_EMPTY : GRID_BLOCKED;
        Bitboard board;
        Grid grid = round % 2 ? (Grid){5, 5, cells} : (Grid){3, 8, cells};
        assert_true(bitboard_from_grid(engine, grid, &board));
        Game value = domineering_value(engine, board.frame, board.cells);
        value = board.transposed ? game_negate(engine, value) : value;
        int found;
        bool is_integer = domineering_is_integer(engine, grid, &found);
        integers += is_integer;
        for (int n = -MOST_SPARE_MOVES; n <= MOST_SPARE_MOVES; n++)
            assert_int_equal(is_integer && found == n, value == game_integer(engine, n));
        for (Player first = PLAYER_LEFT; first <= PLAYER_RIGHT; first++)
            assert_int_equal(domineering_search(engine, grid, first, 0) == VERDICT_WINS,
                             strchr(first ? "RN" : "LN", game_outcome(engine, value)) != NULL);
    }
    assert_true(integers > 30);
    engine_free(engine);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_position_100000_moves_deep_needs_no_call_stack),
        cmocka_unit_test(a_cycle_is_reported_with_its_positions_each_time_it_is_met),
        cmocka_unit_test(a_long_cycle_is_cut_short),
        cmocka_unit_test(a_pass_is_a_cycle_though_the_mover_changes),
        cmocka_unit_test(a_rule_that_asks_about_its_own_position_is_a_cycle),
        cmocka_unit_test(a_ruleset_need_not_have_a_picture),
        cmocka_unit_test(a_limit_at_any_point_leaves_no_wrong_answer_behind),
        cmocka_unit_test(pictures_describe_their_boards),
        cmocka_unit_test(the_search_for_an_integer_agrees_with_canonical_forms),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
