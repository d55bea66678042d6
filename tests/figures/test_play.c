/* The table is read back as JSON, and played through against the engine's own list of moves. */
#include "engine/rules/rulesets.h"
#include "engine/rules/solver.h"
#include "figures/play.h"
#include "tests/support/test.h"

#include <jansson.h>

static json_t *table_for(Engine *engine, Position position)
{
    Buffer script = {0};
    assert_true(play_table(engine, &script, position));
    size_t start = strlen("window.surelyPlay(");
    json_t *table =
        json_loadb(script.data + start, script.length - start - strlen(");\n"), 0, NULL);
    assert_non_null(table);
    buffer_free(&script);
    return table;
}

static Position board_at(Engine *engine, json_t *table, json_int_t index)
{
    json_t *piles = json_array_get(json_object_get(table, "boards"), (size_t)index);
    uint64_t sizes[12];
    for (size_t i = 0; i < json_array_size(piles); i++)
        sizes[i] = (uint64_t)json_integer_value(json_array_get(piles, i));
    return piles_position(engine, &versionb_ruleset, (Piles){sizes, json_array_size(piles)});
}

static bool can_move(Engine *engine, Position from, Position to)
{
    PositionList options = position_options(engine, from, PLAYER_LEFT);
    for (size_t i = 0; i < options.count; i++)
        if (position_equals(options.items[i], to))
            return true;
    return false;
}

TEST(every_line_of_the_twelve_pile_game_has_a_legal_reply)
{
    Engine *engine = engine_new(NULL);
    uint64_t sizes[] = {5, 5, 5, 5, 5, 5, 6, 6, 6, 6, 6, 6};
    json_t *table =
        table_for(engine, piles_position(engine, &versionb_ruleset, (Piles){sizes, 12}));
    json_t *turns = json_object_get(table, "turns"), *pairs;
    assert_true(json_is_null(json_object_get(table, "opening")));
    assert_non_null(json_object_get(turns, "0"));
    const char *key;
    json_object_foreach(turns, key, pairs)
    {
        Position faced = board_at(engine, table, strtol(key, NULL, 10));
        PositionList options = position_options(engine, faced, PLAYER_LEFT);
        assert_int_equal(json_array_size(pairs), 2 * options.count);
        for (size_t i = 0; i < options.count; i++) {
            json_int_t option = json_integer_value(json_array_get(pairs, 2 * i));
            json_int_t reply = json_integer_value(json_array_get(pairs, 2 * i + 1));
            assert_true(position_equals(board_at(engine, table, option), options.items[i]));
            assert_true(can_move(engine, options.items[i], board_at(engine, table, reply)));
            assert_non_null(json_object_get(turns, arena_printf(&engine->scratch, "%lld", reply)));
        }
    }
    json_decref(table);
    engine_free(engine);
}

TEST(the_reader_gets_the_side_that_loses)
{
    Engine *engine = engine_new(NULL);
    json_t *blue = table_for(engine, hackenbush_stalk(engine, text_of("BR")));
    assert_string_equal(json_string_value(json_object_get(blue, "side")), "Right");
    assert_contains(json_string_value(json_array_get(json_object_get(blue, "boards"), 0)), "<svg");
    json_t *square = table_for(engine, grid_rectangle(engine, &domineering_ruleset, 3, 3));
    assert_string_equal(json_string_value(json_object_get(square, "side")), "Left");
    assert_int_equal(json_integer_value(json_object_get(square, "opening")), 1);
    json_decref(blue);
    json_decref(square);
    engine_free(engine);
}

TEST(a_position_too_large_to_play_is_a_limit)
{
    static const uint64_t piles[] = {PLAY_BOARDS_LIMIT, (uint64_t)1 << 40};
    for (size_t i = 0; i < COUNT_OF(piles); i++) {
        Engine *engine = engine_new(NULL);
        Buffer script = {0};
        Piles both = {(uint64_t[]){piles[i], piles[i]}, 2 - i};
        assert_false(play_table(engine, &script, piles_position(engine, &nim_ruleset, both)));
        assert_contains(engine->budget.error.message, "too large to play");
        buffer_free(&script);
        engine_free(engine);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_line_of_the_twelve_pile_game_has_a_legal_reply),
        cmocka_unit_test(the_reader_gets_the_side_that_loses),
        cmocka_unit_test(a_position_too_large_to_play_is_a_limit),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
