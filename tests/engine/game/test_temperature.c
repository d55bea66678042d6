/* Thermographs and the operators, against cooling by its definition and against their laws. */
#include "engine/game/operators.h"
#include "engine/game/thermograph.h"
#include "engine/number/rational.h"
#include "tests/engine/game/twins.h"

enum { STEP = SLOW_UNIT / 16 };

static Game random_hot_game(Twins *twins, int day)
{
    Game g;
    do
        g = random_game(twins, day);
    while (game_stop(twins->engine, g, PLAYER_LEFT) == game_stop(twins->engine, g, PLAYER_RIGHT));
    return g;
}

static Game random_all_small_game(Twins *twins, int day)
{
    return game_of_tree(twins, random_all_small_tree(twins, day));
}

static Game wall_at(Engine *engine, Wall wall, Game temperature)
{
    size_t i = wall.count - 1;
    while (i && !game_at_most(engine, wall.corners[i].temperature, temperature))
        i--;
    Corner corner = wall.corners[i];
    Game rise = game_subtract(engine, temperature, corner.temperature);
    if (corner.slope < 0)
        rise = game_negate(engine, rise);
    return corner.slope ? game_add(engine, corner.value, rise) : corner.value;
}

TWIN_TEST(thermographs_trace_the_stops_of_the_cooled_game)
{
    for (int round = 0; round < 480; round++) {
        Game g = random_hot_game(twins, 3 + round % 3);
        const Thermograph *graph = game_thermograph(engine, g, round % 2);
        bool is_frozen = false;
        for (int units = 0; units <= 4 * SLOW_UNIT; units += STEP) {
            Game t = game_of_units(engine, units);
            const Tree *cooled = slow_cool(&twins->forest, tree_of_game(twins, g), units, STEP);
            assert_ptr_equal(tree_of_game(twins, game_cool(engine, g, t)), cooled);
            Game stops[2];
            for (Player player = 0; player < 2; player++) {
                stops[player] = game_of_units(engine, slow_stop(&twins->forest, cooled, player));
                assert_int_equal(wall_at(engine, graph->walls[player], t), stops[player]);
            }
            if (stops[0] == stops[1] && !is_frozen) {
                assert_int_equal(game_temperature(engine, g), t);
                assert_int_equal(game_mean(engine, g), stops[0]);
                is_frozen = true;
            }
        }
        assert_true(is_frozen);
    }
}

TWIN_TEST(walls_below_zero_trace_the_stops_of_the_warmed_game)
{
    for (int round = 0; round < 2400; round++) {
        Game g = random_game(twins, 2 + round % 4);
        const Thermograph *graph = game_thermograph(engine, g, FROM_MINUS_ONE);
        assert_int_equal(graph->temperature, game_temperature(engine, g));
        assert_int_equal(graph->mean, game_mean(engine, g));
        Game t = game_of_units(engine, -STEP * (1 + round % 15));
        for (Player player = 0; player < 2; player++)
            assert_int_equal(wall_at(engine, graph->walls[player], t),
                             game_stop(engine, game_cool(engine, g, t), player));
    }
}

TWIN_TEST(means_add_and_cooling_is_linear)
{
    for (int round = 0; round < 2400; round++) {
        Game g = random_hot_game(twins, 3 + round % 3), h = random_game(twins, 2 + round % 4);
        Game sum = game_add(engine, g, h), t = game_of_units(engine, STEP * (round % 40));
        assert_int_equal(game_mean(engine, sum),
                         game_add(engine, game_mean(engine, g), game_mean(engine, h)));
        assert_int_equal(game_cool(engine, sum, t),
                         game_add(engine, game_cool(engine, g, t), game_cool(engine, h, t)));
        Game hotter = game_temperature(engine, g), other = game_temperature(engine, h);
        hotter = game_at_most(engine, hotter, other) ? other : hotter;
        assert_true(game_at_most(engine, game_temperature(engine, sum), hotter));
    }
}

TWIN_TEST(a_frozen_game_is_its_mean_and_a_nonzero_infinitesimal)
{
    for (int round = 0; round < 1600; round++) {
        Game g = random_hot_game(twins, 3 + round % 3);
        Game rest = game_subtract(engine, game_freeze(engine, g), game_mean(engine, g));
        assert_true(rest != GAME_ZERO && game_is_infinitesimal(engine, rest));
    }
}

TWIN_TEST(cooling_undoes_heating)
{
    for (int round = 0; round < 1600; round++) {
        Game g = random_game(twins, 2 + round % 4);
        Game t = game_of_units(engine, STEP * (round % 40));
        assert_int_equal(game_cool(engine, game_heat(engine, g, t), t), g);
    }
}

TWIN_TEST(norton_products_are_linear)
{
    Game up = game_tiny(engine, GAME_ZERO), one = game_integer(engine, 1);
    Game units[] = {up, one, game_add(engine, one, game_nimber(engine, 1)),
                    game_from_pair(engine, game_integer(engine, 3), one)};
    for (int round = 0; round < 800; round++) {
        Game g = random_game(twins, 3), h = random_game(twins, 3), unit = units[round % 4];
        assert_int_equal(game_norton_product(engine, game_add(engine, g, h), unit),
                         game_add(engine, game_norton_product(engine, g, unit),
                                  game_norton_product(engine, h, unit)));
        assert_int_equal(game_norton_product(engine, g, one), g);
    }
}

/* The definition of atomic weight, with a star that is remote from everything here. */
TWIN_TEST(a_game_is_within_one_up_of_its_atomic_weight_in_ups)
{
    Game up = game_tiny(engine, GAME_ZERO), margin = game_add(engine, up, game_nimber(engine, 64));
    int unusual = 0;
    for (int round = 0; round < 2400; round++) {
        Game g = random_all_small_game(twins, 3 + round % 4);
        if (round % 3 == 0)
            g = game_norton_product(engine, random_game(twins, 3), up);
        Game weight = game_atomic_weight(engine, g);
        Game error = game_subtract(engine, g, game_norton_product(engine, weight, up));
        assert_int_equal(game_compare(engine, error, margin), GAME_LESS);
        assert_int_equal(game_compare(engine, error, game_negate(engine, margin)), GAME_GREATER);
        unusual += !game_is_integer(engine, weight);
    }
    assert_true(unusual > 50);
}

TWIN_TEST(atomic_weights_add)
{
    for (int round = 0; round < 1600; round++) {
        Game g = random_all_small_game(twins, 5), h = random_all_small_game(twins, 4);
        assert_true(game_is_all_small(engine, g));
        assert_int_equal(
            game_atomic_weight(engine, game_add(engine, g, h)),
            game_add(engine, game_atomic_weight(engine, g), game_atomic_weight(engine, h)));
    }
}

static bool is_nearly_as_good(Engine *engine, Player player, Game g, Game h)
{
    Game gain = player == PLAYER_LEFT ? game_subtract(engine, g, h) : game_subtract(engine, h, g);
    return game_at_most(engine, GAME_ZERO, game_stop(engine, gain, PLAYER_RIGHT));
}

/* Grossman and Siegel's definition: each position is a number, or is hot with no option that is
 * dominated or reversible up to an infinitesimal. */
static void assert_reduced(Engine *engine, Game g)
{
    if (game_is_number(engine, g))
        return;
    assert_int_not_equal(game_stop(engine, g, PLAYER_LEFT), game_stop(engine, g, PLAYER_RIGHT));
    for (Player player = 0; player < 2; player++) {
        GameList options = game_options(engine, g, player);
        for (size_t i = 0; i < options.count; i++) {
            assert_reduced(engine, options.items[i]);
            for (size_t j = 0; j < options.count; j++)
                assert_true(i == j ||
                            !is_nearly_as_good(engine, player, options.items[j], options.items[i]));
            GameList replies = game_options(engine, options.items[i], player_opponent(player));
            for (size_t j = 0; j < replies.count; j++)
                assert_false(is_nearly_as_good(engine, player, g, replies.items[j]));
        }
    }
}

TWIN_TEST(reduced_forms_are_reduced_and_ignore_infinitesimals)
{
    for (int round = 0; round < 2000; round++) {
        Game g = game_add(engine, random_hot_game(twins, 3 + round % 3), random_game(twins, 4));
        Game reduced = game_reduced(engine, g);
        assert_true(game_is_infinitesimal(engine, game_subtract(engine, g, reduced)));
        assert_reduced(engine, reduced);
        Game nudged = game_add(engine, g, random_all_small_game(twins, 3));
        assert_int_equal(game_reduced(engine, nudged), reduced);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(thermographs_trace_the_stops_of_the_cooled_game),
        cmocka_unit_test(walls_below_zero_trace_the_stops_of_the_warmed_game),
        cmocka_unit_test(means_add_and_cooling_is_linear),
        cmocka_unit_test(a_frozen_game_is_its_mean_and_a_nonzero_infinitesimal),
        cmocka_unit_test(cooling_undoes_heating),
        cmocka_unit_test(norton_products_are_linear),
        cmocka_unit_test(a_game_is_within_one_up_of_its_atomic_weight_in_ups),
        cmocka_unit_test(atomic_weights_add),
        cmocka_unit_test(reduced_forms_are_reduced_and_ignore_infinitesimals),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
