/* Canonical forms, order and sums, against the slow twin on random games up to day 5. */
#include "engine/number/rational.h"
#include "tests/engine/game/twins.h"

static int some_day(int round)
{
    return 2 + round % 4;
}

static long birthday(Engine *engine, Game g)
{
    mpz_t day;
    mpz_init(day);
    game_birthday(engine, day, g);
    long result = mpz_get_si(day);
    mpz_clear(day);
    return result;
}

static Game simple(Engine *engine, int units, int ups, int star)
{
    SmallRational ups_room, star_room;
    Game ish =
        game_from_parts(engine, NULL, integer_view(&ups_room, ups), integer_view(&star_room, star));
    return game_add(engine, game_of_units(engine, units), ish);
}

TWIN_TEST(canonical_forms_are_those_of_the_definition)
{
    int numbers = 0, compounds = 0, rounds = 12000;
    for (int round = 0; round < rounds; round++) {
        const Tree *tree = random_tree(twins, some_day(round));
        const Tree *canonical = slow_canonical(&twins->forest, tree);
        Game g = game_of_tree(twins, tree);
        assert_ptr_equal(tree_of_game(twins, g), canonical);
        assert_int_equal(game_of_tree(twins, canonical), g);
        assert_int_equal(birthday(engine, g), slow_height(canonical));
        for (Player player = 0; player < 2; player++)
            assert_int_equal(game_stop(engine, g, player),
                             game_of_units(engine, slow_stop(&twins->forest, canonical, player)));
        numbers += game_is_number(engine, g);
        compounds += !game_parts(engine, g, NULL, NULL, NULL);
    }
    assert_true(numbers > rounds / 5 && compounds > rounds / 5);
}

TWIN_TEST(order_is_that_of_the_definition)
{
    int seen[4] = {0};
    for (int round = 0; round < 12000; round++) {
        const Tree *(*draw)(Twins *, int) = round % 3 ? random_tree : random_all_small_tree;
        const Tree *g = draw(twins, some_day(round)), *h = draw(twins, some_day(round / 4));
        GameOrder order = game_compare(engine, game_of_tree(twins, g), game_of_tree(twins, h));
        assert_int_equal(order, GAME_LESS * slow_at_most(&twins->forest, g, h) +
                                    GAME_GREATER * slow_at_most(&twins->forest, h, g));
        seen[order]++;
    }
    for (size_t order = 0; order < COUNT_OF(seen); order++)
        assert_true(seen[order] > 50);
}

TWIN_TEST(sums_and_negatives_are_those_of_the_definition)
{
    Forest *forest = &twins->forest;
    for (int round = 0; round < 3200; round++) {
        Game g = random_game(twins, some_day(round)), h = random_game(twins, some_day(round / 4));
        const Tree *g_tree = tree_of_game(twins, g), *h_tree = tree_of_game(twins, h);
        assert_ptr_equal(tree_of_game(twins, game_add(engine, g, h)),
                         slow_add(forest, g_tree, h_tree));
        assert_ptr_equal(tree_of_game(twins, game_negate(engine, g)), slow_negate(forest, g_tree));
    }
}

/* The negative comes from the twin, so that the engine cannot know it as one and must add. */
TWIN_TEST(a_game_less_itself_is_zero)
{
    for (int round = 0; round < 4000; round++) {
        const Tree *tree = random_tree(twins, some_day(round));
        Game negative = game_of_tree(twins, slow_negate(&twins->forest, tree));
        assert_int_equal(game_add(engine, game_of_tree(twins, tree), negative), GAME_ZERO);
    }
}

TWIN_TEST(ordinal_sums_are_those_of_the_definition)
{
    for (int round = 0; round < 2000; round++) {
        Game g = random_game(twins, 1 + round % 4), h = random_game(twins, 1 + round / 4 % 3);
        const Tree *sum =
            slow_ordinal_sum(&twins->forest, tree_of_game(twins, g), tree_of_game(twins, h));
        assert_ptr_equal(tree_of_game(twins, game_ordinal_sum(engine, g, h)),
                         slow_canonical(&twins->forest, sum));
    }
}

TWIN_TEST(multiples_are_repeated_sums)
{
    SmallRational room;
    for (int round = 0; round < 800; round++) {
        Game g = random_game(twins, 3), sum = GAME_ZERO;
        for (int times = 0; times < 6; times++, sum = game_add(engine, sum, g)) {
            assert_int_equal(game_multiple(engine, integer_view(&room, times), g), sum);
            assert_int_equal(game_multiple(engine, integer_view(&room, -times), g),
                             game_negate(engine, sum));
        }
    }
}

TWIN_TEST(simple_games_are_the_sums_of_their_parts)
{
    Forest *forest = &twins->forest;
    const Tree *up = tree_of_game(twins, game_tiny(engine, GAME_ZERO));
    Trees heaps = {0};
    for (int star = 0; star < 6; star++) {
        const Tree *heap = slow_tree(forest, heaps, heaps);
        VECTOR_PUSH_IN(&forest->arena, &heaps, heap);
        const Tree *sum = slow_add(forest, slow_number(forest, -SLOW_UNIT / 2), heap);
        for (int ups = 0; ups < 5; ups++, sum = slow_add(forest, sum, up)) {
            Game g = simple(engine, -SLOW_UNIT / 2, ups, star);
            assert_ptr_equal(tree_of_game(twins, g), sum);
            assert_int_equal(game_of_tree(twins, sum), g);
            assert_int_equal(game_of_tree(twins, slow_negate(forest, sum)), game_negate(engine, g));
            assert_int_equal(birthday(engine, g), slow_height(sum));
        }
    }
}

TWIN_TEST(shortcuts_for_large_stars_agree_with_the_definition)
{
    for (int round = 0; round < 600; round++) {
        Game g = random_game(twins, 2 + round % 3);
        Game star = game_add(engine, game_stop(engine, g, round % 2), game_nimber(engine, 17));
        const Tree *g_tree = tree_of_game(twins, g), *star_tree = tree_of_game(twins, star);
        assert_int_equal(game_at_most(engine, g, star),
                         slow_at_most(&twins->forest, g_tree, star_tree));
        assert_int_equal(game_at_most(engine, star, g),
                         slow_at_most(&twins->forest, star_tree, g_tree));
        assert_ptr_equal(tree_of_game(twins, game_add(engine, g, star)),
                         slow_add(&twins->forest, g_tree, star_tree));
    }
}

/* The shifts carry small numbers across both edges of their fixed-point range. */
TWIN_TEST(big_numbers_behave_as_small_ones_do)
{
    static const char *const shifts[] = {"32767", "-32768", "1/32768", "-3/65536",
                                         "1000000000000000000000000000001/4"};
    mpq_t shift;
    mpq_init(shift);
    for (int round = 0; round < 4000; round++) {
        mpq_set_str(shift, shifts[round % COUNT_OF(shifts)], 10);
        Game x = game_number(engine, shift), g = random_game(twins, 4), h = random_game(twins, 4);
        Game far_g = game_add(engine, g, x), far_h = game_add(engine, h, x);
        assert_int_equal(game_compare(engine, far_g, far_h), game_compare(engine, g, h));
        assert_int_equal(game_subtract(engine, far_g, far_h), game_subtract(engine, g, h));
        assert_int_equal(game_from_options(engine, game_options(engine, far_g, PLAYER_LEFT),
                                           game_options(engine, far_g, PLAYER_RIGHT)),
                         far_g);
    }
    mpq_clear(shift);
}

TWIN_TEST(forms_know_their_height_and_whether_they_are_canonical)
{
    mpz_t day;
    mpz_init(day);
    for (int round = 0; round < 2400; round++) {
        const Tree *tree = random_tree(twins, 1 + round % 4);
        const Tree *canonical = slow_canonical(&twins->forest, tree);
        Form form = form_of_tree(twins, tree);
        form_birthday(engine, day, form);
        assert_int_equal(mpz_get_si(day), slow_height(tree));
        assert_int_equal(form_value(engine, form), game_of_tree(twins, tree));
        assert_int_equal(form_is_canonical(engine, form), tree == canonical);
        assert_true(form_is_canonical(engine, form_of_tree(twins, canonical)));
        assert_int_equal(form_options(engine, form, PLAYER_RIGHT).count, tree->sides[1].count);
    }
    mpz_clear(day);
}

/* OEIS A065401 */
TWIN_TEST(the_first_days_bring_1_4_22_and_1474_games)
{
    static const size_t counts[] = {1, 4, 22, 1474};
    for (size_t day = 0; day < COUNT_OF(counts); day++) {
        GameList games = games_born_by(engine, day);
        assert_int_equal(games.count, counts[day]);
        for (size_t i = 0; i < games.count; i++)
            assert_true(birthday(engine, games.items[i]) <= (long)day);
    }
    assert_int_equal(games_born_by(engine, 4).count, 0);
    assert_int_equal(engine_recover(engine).status, STATUS_LIMIT);
}

static void print_day_three(Engine *engine, Buffer *out)
{
    GameList games = games_born_by(engine, 3);
    for (size_t i = 0; i < games.count; i++)
        game_print(engine, out, games.items[i], GAME_AS_TEXT);
}

TWIN_TEST(printed_order_does_not_depend_on_what_was_computed_before)
{
    for (int round = 0; round < 2000; round++)
        random_game(twins, 4);
    Engine *fresh = engine_new(NULL);
    Buffer early = {0}, late = {0};
    print_day_three(fresh, &early);
    print_day_three(engine, &late);
    assert_string_equal(buffer_string(&early), buffer_string(&late));
    buffer_free(&early);
    buffer_free(&late);
    engine_free(fresh);
}

TWIN_TEST(work_cut_short_by_a_limit_leaves_no_wrong_answer_behind)
{
    int failures = 0;
    for (int round = 0; round < 1200; round++) {
        Game g = random_game(twins, 5), h = random_game(twins, 4);
        engine->budget.steps_left = (int64_t)random_below(&twins->seed, 3000);
        game_add(engine, g, game_negate(engine, h));
        failures += engine_recover(engine).status == STATUS_LIMIT;
        engine_refill(engine);
        assert_ptr_equal(tree_of_game(twins, game_subtract(engine, g, h)),
                         slow_add(&twins->forest, tree_of_game(twins, g),
                                  slow_negate(&twins->forest, tree_of_game(twins, h))));
    }
    assert_true(failures > 30);
}

/* The sum from every move in either game, which is one step of the definition. */
static Game sum_by_all_moves(Engine *engine, Game g, Game h)
{
    VECTOR(Game) sides[2] = {0};
    for (Player player = 0; player < 2; player++) {
        GameList in_g = game_options(engine, g, player), in_h = game_options(engine, h, player);
        for (size_t i = 0; i < in_g.count + in_h.count; i++) {
            Game sum = i < in_g.count ? game_add(engine, in_g.items[i], h)
                                      : game_add(engine, g, in_h.items[i - in_g.count]);
            VECTOR_PUSH_IN(&engine->scratch, &sides[player], sum);
        }
    }
    return game_from_options(engine, (GameList){sides[0].items, sides[0].count},
                             (GameList){sides[1].items, sides[1].count});
}

static Game random_simple(Twins *twins, int units)
{
    static const int ups[] = {-17, -16, -2, -1, 0, 0, 1, 2, 16, 17}, stars[] = {0, 0, 1, 2, 3, 17};
    int up_count = ups[random_below(&twins->seed, COUNT_OF(ups))];
    return simple(twins->engine, units, up_count,
                  stars[random_below(&twins->seed, COUNT_OF(stars))]);
}

TWIN_TEST(shortcuts_for_large_stars_and_many_ups_keep_the_sum)
{
    for (int round = 0; round < 400; round++) {
        Game g = random_game(twins, 2 + round % 3), h = random_simple(twins, 0);
        if (round % 4 == 0) {
            Game left = random_simple(twins, 1);
            g = game_from_pair(engine, left, random_simple(twins, 0));
        }
        Game sum = game_add(engine, g, h);
        assert_int_equal(sum, sum_by_all_moves(engine, g, h));
        if (round % 8 == 1)
            assert_int_equal(game_subtract(engine, sum, h), g);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(canonical_forms_are_those_of_the_definition),
        cmocka_unit_test(order_is_that_of_the_definition),
        cmocka_unit_test(sums_and_negatives_are_those_of_the_definition),
        cmocka_unit_test(a_game_less_itself_is_zero),
        cmocka_unit_test(ordinal_sums_are_those_of_the_definition),
        cmocka_unit_test(multiples_are_repeated_sums),
        cmocka_unit_test(simple_games_are_the_sums_of_their_parts),
        cmocka_unit_test(shortcuts_for_large_stars_agree_with_the_definition),
        cmocka_unit_test(big_numbers_behave_as_small_ones_do),
        cmocka_unit_test(forms_know_their_height_and_whether_they_are_canonical),
        cmocka_unit_test(the_first_days_bring_1_4_22_and_1474_games),
        cmocka_unit_test(printed_order_does_not_depend_on_what_was_computed_before),
        cmocka_unit_test(work_cut_short_by_a_limit_leaves_no_wrong_answer_behind),
        cmocka_unit_test(shortcuts_for_large_stars_and_many_ups_keep_the_sum),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
