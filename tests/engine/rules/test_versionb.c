#include "engine/rules/rulesets.h"
#include "engine/rules/solver.h"
#include "engine/rules/versionb_slow.h"
#include "engine/rules/versionb_table.h"
#include "tests/support/test.h"

static Text board_of(const SlowPiles *piles, unsigned count)
{
    unsigned empty = 0;
    while (empty < count && !piles->sizes[empty])
        empty++;
    return (Text){(const char *)piles->sizes + empty, count - empty};
}

static void compare_box(PileBox box)
{
    Engine *engine = engine_new(NULL);
    SlowVersionB *slow = slow_versionb_new(box.piles, box.size);
    VersionBTable table;
    assert_true(versionb_table_fill(engine, &table, box));
    SlowPiles piles = {{0}};
    do {
        if (versionb_table_loses(&table, board_of(&piles, box.piles)) !=
            slow_versionb_loses(slow, &piles))
            fail_msg("the table for %u piles of %u is wrong", box.piles, box.size);
    } while (slow_versionb_next(slow, &piles));
    versionb_table_free(&table);
    slow_versionb_free(slow);
    engine_free(engine);
}

TEST(tables_of_every_shape_agree_with_recursion)
{
    for (unsigned piles = 1; piles <= 8; piles++)
        for (unsigned size = 2; size <= 8; size++)
            compare_box((PileBox){piles, size});
    compare_box((PileBox){BOX_MAX_PILES, 3});
    compare_box((PileBox){2, BOX_MAX_SIZE});
    compare_box((PileBox){14, 7});
}

TEST(threads_fill_the_same_table_for_the_same_steps)
{
    static const PileBox boxes[] = {{17, 9}, {46, 5}};
    for (size_t i = 0; i < COUNT_OF(boxes); i++) {
        Engine *one = engine_new(NULL), *many = engine_new(NULL);
        many->workers = 3;
        VersionBTable alone, shared;
        assert_true(versionb_table_fill(one, &alone, boxes[i]));
        assert_true(versionb_table_fill(many, &shared, boxes[i]));
        assert_memory_equal(alone.losing, shared.losing, alone.positions / 8 + 1);
        assert_int_equal(one->budget.steps_left, many->budget.steps_left);
        versionb_table_free(&alone);
        versionb_table_free(&shared);
        engine_free(one);
        engine_free(many);
    }
}

TEST(a_range_of_positions_costs_a_few_steps_each)
{
    Engine *engine = engine_new(NULL);
    SlowVersionB *slow = slow_versionb_new(16, 8);
    SlowPiles piles = {{0}};
    uint64_t positions = 0, losing = 0;
    do {
        positions++;
        losing += !position_wins(engine, (Position){&versionb_ruleset, board_of(&piles, 16)},
                                 PLAYER_LEFT);
    } while (slow_versionb_next(slow, &piles));
    assert_int_equal(losing, 238089);
    assert_true(engine->budget.limits.steps - (uint64_t)engine->budget.steps_left < 20 * positions);
    slow_versionb_free(slow);
    engine_free(engine);
}

TEST(positions_of_unlike_shapes_agree_with_plain_play)
{
    Engine *engine = engine_new(NULL);
    uint64_t seed = 7;
    for (int round = 0; round < 150; round++) {
        uint64_t sizes[70];
        size_t count = 1 + random_below(&seed, round % 3 ? 6 : COUNT_OF(sizes));
        for (size_t i = 0; i < count; i++)
            sizes[i] = 1 + random_below(&seed, i ? 1 + 12 / count : 160);
        Position position = piles_position(engine, &versionb_ruleset, (Piles){sizes, count});
        assert_int_equal(position_outcome(engine, position),
                         play_outcome(engine, (ComponentList){&(Component){position}, 1}));
    }
    assert_false(engine_failed(engine));
    engine_free(engine);
}

TEST(a_table_that_does_not_fit_is_a_limit)
{
    Limits limits = limits_default();
    limits.memory = 1 << 20;
    Engine *engine = engine_new(&limits);
    VersionBTable table;
    assert_false(versionb_table_fill(engine, &table, (PileBox){20, 10}));
    assert_int_equal(engine->budget.error.status, STATUS_LIMIT);
    engine_free(engine);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(tables_of_every_shape_agree_with_recursion),
        cmocka_unit_test(threads_fill_the_same_table_for_the_same_steps),
        cmocka_unit_test(a_range_of_positions_costs_a_few_steps_each),
        cmocka_unit_test(positions_of_unlike_shapes_agree_with_plain_play),
        cmocka_unit_test(a_table_that_does_not_fit_is_a_limit),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
