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
        assert_int_equal(json_array_size(pairs), options.count);
        for (size_t i = 0; i < options.count; i++) {
            json_int_t option =
                json_integer_value(json_array_get(json_array_get(json_array_get(pairs, i), 0), 0));
            json_int_t reply =
                json_integer_value(json_array_get(json_array_get(json_array_get(pairs, i), 1), 0));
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
    assert_int_equal(json_integer_value(json_array_get(json_object_get(square, "opening"), 0)), 1);
    json_decref(blue);
    json_decref(square);
    engine_free(engine);
}

/* The gestures of each move from the start, by the names of their spots. */
static const char *gestures_of(Engine *engine, Position position)
{
    json_t *table = table_for(engine, position), *turn, *gesture, *spot;
    json_t *opening = json_array_get(json_object_get(table, "opening"), 0);
    const char *faced = arena_printf(&engine->scratch, "%lld", json_integer_value(opening));
    Buffer names = {0};
    size_t i, j, k;
    json_array_foreach(json_object_get(json_object_get(table, "turns"), faced), i, turn)
    {
        json_array_foreach(json_array_get(json_array_get(turn, 0), 3), j, gesture)
        {
            json_array_foreach(gesture, k, spot)
            {
                json_t *named = json_array_get(json_object_get(table, "spots"),
                                               (size_t)json_integer_value(spot));
                buffer_printf(&names, "%s%s",
                              k   ? " then "
                              : j ? " or "
                                  : "[",
                              json_string_value(json_array_get(named, 0)));
            }
        }
        buffer_add(&names, "]");
    }
    json_decref(table);
    return buffer_finish(&names, &engine->scratch);
}

TEST(a_move_is_made_by_pressing_what_it_changes)
{
    Engine *engine = engine_new(NULL);
    const char *stalk = gestures_of(engine, hackenbush_stalk(engine, text_of("BRBR")));
    assert_contains(stalk, "[the red edge from 1 to 2]");
    assert_contains(stalk, "[the red edge from 3 to 4]");
    assert_lacks(stalk, " or ");
    assert_lacks(stalk, "blue");
    /* Left has two moves in the column, which share its middle cell, and Right has two of his own.
     */
    const char *dominoes =
        gestures_of(engine, domineering_board(engine, text_of(".#..|.###|.#..")));
    assert_contains(dominoes, "[row 1, column 1 or row 2, column 1 then row 1, column 1]");
    assert_contains(dominoes, "[row 2, column 1 then row 3, column 1 or row 3, column 1]");
    engine_free(engine);
}

TEST(values_are_given_unless_they_cost_too_much)
{
    Engine *engine = engine_new(NULL);
    json_t *table = table_for(engine, hackenbush_stalk(engine, text_of("BRR")));
    assert_string_equal(json_string_value(json_array_get(json_object_get(table, "values"), 0)),
                        "1/4");
    json_decref(table);
    engine_free(engine);

    /* Some budget is enough for the table, and not for its values. None may fail after that. */
    bool has_lacked_values = false;
    Limits limits = limits_default();
    for (limits.steps = 1 << 14; limits.steps < 1 << 26; limits.steps *= 2) {
        engine = engine_new(&limits);
        Buffer script = {0};
        uint64_t sizes[] = {5, 5, 5, 5, 5, 5, 6, 6, 6, 6, 6, 6};
        bool is_made = play_table(engine, &script,
                                  piles_position(engine, &versionb_ruleset, (Piles){sizes, 12}));
        assert_true(is_made || !has_lacked_values);
        has_lacked_values |= is_made && strstr(buffer_string(&script), "\"values\":null");
        buffer_free(&script);
        engine_free(engine);
    }
    assert_true(has_lacked_values);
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
        cmocka_unit_test(a_move_is_made_by_pressing_what_it_changes),
        cmocka_unit_test(values_are_given_unless_they_cost_too_much),
        cmocka_unit_test(a_position_too_large_to_play_is_a_limit),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
