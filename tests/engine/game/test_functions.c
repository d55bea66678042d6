/* Games through the language: known values, printing, huge values and refusals. */
#include "engine/game/operators.h"
#include "engine/lang/function.h"
#include "tests/engine/game/twins.h"
#include "tests/engine/lang/expect.h"

TEST(stars_ups_and_switches_obey_the_standard_identities)
{
    expect_true("{^|v} = * and {0,*|0} = ^* and {0|^} = ^^* and {^|^} = ^^*");
    expect_true("{0|*2} = ^ + *3 and ^ <> * and ^ > *2 and ^^ > *");
    expect_true("{1/4|1} = 1/2 and {-1|5} = 0 and {5/2|} = 3 and {|-7/2} = -4");
    expect_true("{1|0} + {1|0} = 1 and +-1 + +-1 = 0 and +-2 + +-1 = {{3|1}|{-1|-3}}");
    expect_true("tiny(0) = ^ and tiny(1) > 5 * tiny(3/2) and miny(1) < 0");
    expect_true("all(tiny(tiny(tiny(g))) = ^ for g in games_born_by(2))");
}

TEST(an_ordinal_sum_uses_its_base_as_written)
{
    expect_true("ordinalsum(form(\"{-1|1}\"), 1) = 1/2 and ordinalsum({-1|1}, 1) = 1");
    expect_true("ordinalsum(form(\"{*|*}\"), 1) = {0,*|*} and ordinalsum(form(\"{*|*}\"), 0) = 0");
    expect_true("ordinalsum(hackenbush(\"GBR\"), -2) = hackenbush(\"GBRRR\")");
}

TEST(cooling_and_heating_have_their_standard_values)
{
    expect_true("[cool({2|-1}, t) for t in [1/2, 1, 3/2, 2]] = [{3/2|-1/2}, {1|0}, 1/2+*, 1/2]");
    expect_true("temperature({2|-1/2}) = 5/4 and mean({2|-1/2}) = 3/4");
    expect_true("heat(^, 1) = {1|{0|-2}} and heat(*2, 1) = {1,{2|0}|-1,{0|-2}}");
    expect_true("freeze({1|{0|-2}}) = ^ and freeze(5) = 5 and freeze(1/2) = 1/2");
    expect_true("temperature(tiny(2)) = 0 and temperature(3/8) = -1/8 and cool(^*, 1/64) = 0");
    expect_true("reduced({2+*|^}) = {2|0} and rcf(1 + tiny(2)) = 1 and rcf({2,{2|1}|0}) = {2|0}");
}

/* Warming is overheating from 1* to 1, and undoes chilling. */
TEST(warming_gives_the_corridors_of_go)
{
    expect_true("overheat(1/2, 1+*, 1) = {1|*} and overheat(1/4, 1+*, 1) = {1|{0|-1+*}}");
    expect_true("all(cool(overheat(g, 1+*, 1), 1) = g for g in games_born_by(2))");
    expect_true("all(overheat(g, 1+*, 1) = norton(g, 1+*) for g in games_born_by(2))");
}

TEST(atomic_weights_and_norton_products_have_their_standard_values)
{
    expect_true("norton(1/2, ^) = {^^*|v*} and norton(*, ^) = {^^*|vv*} and norton(3, ^) = ^^^");
    expect_true("atomicweight({0|v*}) = 0 and atomicweight({^^|vv}) = *");
    expect_true("atomicweight({^^*|v*}) = 1/2 and atomicweight({^^^|vv}) = {1|0}");
    expect_true("all(atomicweight(ordinalsum(star(n), k)) = 1 for n in 1..5 for k in 1..3)");
    expect_true("atomicweight(tiny(2)) = 0 and atomicweight(^^ + miny(1)) = 2");
    expect_true("ordinalsum(*, 1) = ^* and ordinalsum(*2, *3) = *5 and ordinalsum(2, -1) = 3/2");
}

TEST(incentives_are_what_a_move_gains)
{
    expect_print("incentives(0)", "[]");
    expect_print("incentives(3)", "[-1]");
    expect_print("right_incentives(3)", "[]");
    expect_print("incentives(3/8)", "[-1/8]");
    expect_print("incentives(*3)", "[*, *2, *3]");
    expect_print("left_incentives({3|1})", "[{2|0}]");
    expect_print("right_incentives(^)", "[^*]");
}

TEST(numbers_that_are_not_short_games_are_still_numbers)
{
    expect_true("isnumber(1/3) and isnumber(omega) and not isnimber(1/3) and not isallsmall(1/3)");
    expect_true("isinfinitesimal(1/omega) and not isinfinitesimal(1 + 1/omega)");
    expect_true("mean(1/3) = 1/3 and leftstop(1/3) = 1/3");
    expect_true("birthday(1/3) = omega and birthday(-omega^2) = omega^2");
    expect_true("birthday(1/omega) = omega and birthday(omega^(1/2)) = omega^2");
    expect_error("temperature(1/3)", "short game");
}

TEST(each_day_brings_the_simplest_number_in_each_gap)
{
    expect_true(
        "let next(xs) = [xs[1] - 1] + [simplest(xs[i], xs[i + 1]) for i in 1..count(xs) - 1]"
        " + [xs[count(xs)] + 1]\n"
        "all(numbers_born_on(n + 1) = next(numbers_born_by(n)) for n in 0..7)");
    expect_true("all(birthday(x) = n for n in 0..8 for x in numbers_born_on(n))");
    expect_true("numbers_born_by(3) = [g for g in games_born_by(3) if isnumber(g)]");
    expect_print("[signs(0), signs(-2), signs(5/8)]", "[\"\", \"--\", \"+-+-\"]");
}

TEST(forms_and_positions_keep_their_own_trees)
{
    expect_true("formal_birthday(form(\"{*|*}\")) = 2 and birthday(form(\"{*|*}\")) = 0");
    expect_true("iscanonical(form(\"{0,0|{0|}}\")) and not iscanonical(form(\"{0,-1|1}\"))");
    expect_true("not iscanonical(form(\"{{*|*}|}\")) and iscanonical(^*)");
    expect_print("left(form(\"{{*|*},1|}\"))", "[form(\"{*|*}\"), 1]");
    expect_true("formal_birthday(nim([2, 2])) = 4 and not iscanonical(nim([2, 2]))");
    expect_true("iscanonical(nim([3])) and formal_birthday(hackenbush(\"BRR\")) = 3");
}

TEST(huge_values_take_few_steps)
{
    static const char *const facts[] = {
        "10^30 + *1000000 + *1000001 = 10^30 + *",
        "{10^30|0} + {10^30|0} = 10^30",
        "10^30 * {1|0} = 10^30/2",
        "+-1 + *1000000 = {1+*1000000|-1+*1000000}",
        "(+-1 + *1000000) - *1000000 = +-1",
        "up(10^9) + +-1 = {1 + up(10^9)|-1 + up(10^9)}",
        "down(10^9) + {3||2|1} = {3 + down(10^9)||2 + down(10^9)|1 + down(10^9)}",
        "({3||2|1} + up(10^9)) - up(10^9) = {3||2|1}",
        "{0|star(10^30)} = ^ + star(10^30 + 1)",
        "star(10^30) <> tiny(2) and up(10^30) + *7 > tiny(2)",
        "birthday(up(10^30) + *6) = 10^30 + 6",
        "temperature({10^30|{0|-10^40}}) = 10^30",
        "{1/2^200|1/2^198} = 1/2^199",
        "atomicweight(down(10^30) + *5) = -10^30",
        "cool({10^30|0}, 1/2^70) = {10^30 - 1/2^70|1/2^70}",
    };
    Limits limits = limits_default();
    limits.steps = 20000;
    for (size_t i = 0; i < COUNT_OF(facts); i++) {
        Engine *engine = engine_new(&limits);
        LangReport report = check_block(engine, facts[i]);
        if (report.error.status != STATUS_OK)
            fail_msg("%s: %s", facts[i], report.error.message);
        engine_free(engine);
    }
}

/* Whatever was remembered before the limit must still be right afterwards. */
static void assert_survives_every_limit(const char *fact)
{
    Status status = STATUS_LIMIT;
    for (int64_t steps = 0; status == STATUS_LIMIT; steps += 1 + steps / 32) {
        Engine *engine = engine_new(NULL);
        LangReport report;
        engine->budget.steps_left = steps;
        status = lang_check(engine, text_of(fact), &report);
        engine_refill(engine);
        if ((status != STATUS_OK && status != STATUS_LIMIT) ||
            lang_check(engine, text_of(fact), &report) != STATUS_OK)
            fail_msg("%s, after %d steps: %s", fact, (int)steps, report.error.message);
        engine_free(engine);
    }
}

TEST(a_limit_never_turns_into_a_wrong_answer)
{
    for (const Function *row = game_functions; row->name; row++)
        assert_survives_every_limit(row->example);
    for (const Function *row = birthday_functions; row->name; row++)
        assert_survives_every_limit(row->example);
    assert_survives_every_limit("mean({{10^30|2},3|{0|-10^30},1/2^40}) < 10^30");
    assert_survives_every_limit("atomicweight({^^^|vv} + tiny(10^9)) = {1|0}");
    assert_survives_every_limit("{10^20,*3|-10^20+^} + *20 + *20 = {10^20,*3|-10^20+^}");
}

TEST(what_is_undefined_is_refused)
{
    expect_error("cool(+-1, -2)", "at least -1");
    expect_error("cool(+-1, *)", "a number");
    expect_error("norton(1/2, *)", "positive");
    expect_error("atomicweight(1)", "infinitesimal");
    expect_error("star(-1)", "natural");
    expect_error("simplest(1, 1)", "simplest");
    expect_error("numbers_born_by(-1)", "natural");
    expect_error("left(\"a\")", "expected");
    expect_limit("numbers_born_by(10^30)", "memory");
    expect_limit("left(star(10^30))", "memory");
    expect_limit("ordinalsum(1, -10^30)", "depth");
    expect_limit("heat(*300, 1)", "steps");
}

static void assert_spelt(const char *source, const char *text, const char *tex, const char *unicode)
{
    const char *spellings[] = {
        [GAME_AS_TEXT] = text, [GAME_AS_TEX] = tex, [GAME_AS_UNICODE] = unicode};
    Engine *engine = engine_new(NULL);
    LangReport report;
    assert_int_equal(lang_evaluate(engine, text_of(source), 0, &report), STATUS_OK);
    for (GameNotation notation = 0; notation < COUNT_OF(spellings); notation++) {
        Buffer out = {0};
        assert_true(game_print(engine, &out, value_to_game(engine, report.value), notation));
        assert_string_equal(buffer_string(&out), spellings[notation]);
        buffer_free(&out);
    }
    engine_free(engine);
}

TEST(every_uptimal_is_recognised_with_its_digits)
{
    expect_true("all(uptimal_expansion(uptimal(t)) = t for s in [\"0.\", \"*.\", \"*2.\"], "
                "d in tuples([\"0\", \"1\", \"1-\", \"3\", \"2-\"], 3), last in [\"1\", \"2-\"], "
                "t in [join([s, join(d), last])])");
    expect_true("not isuptimal({0|^, *2||v}) and not isuptimal(+-1) and not isuptimal(upon)");
    expect_error("uptimal(\"0.1x\")", "an uptimal such as");
    expect_error("uppower(1/2)", "at least 1");
}

TEST(the_companion_is_a_symmetry_of_the_games_born_by_day_two)
{
    expect_true("all(companion(companion(g)) = g and (g <= h) = (companion(g) <= companion(h)) "
                "for g in games_born_by(2), h in games_born_by(2))");
}

TEST(games_print_by_name)
{
    assert_spelt("{1/2,1/2+*|1/2}", "1/2+^*", "\\frac{1}{2}{\\uparrow}{\\ast}", "1/2↑∗");
    assert_spelt("*2 + 3", "3+*2", "3 + {\\ast}2", "3 + ∗2");
    assert_spelt("v + v - 1", "-1+vv", "-1{\\Downarrow}", "−1⇓");
    assert_spelt("5 * ^ + *", "up(5)+*", "5 \\cdot {\\uparrow} + {\\ast}", "5·↑ + ∗");
    assert_spelt("{1|-1}", "+-1", "\\pm 1", "±1");
    assert_spelt("{1+*|-1+*}", "+-(1+*)", "\\pm (1{\\ast})", "±(1∗)");
    assert_spelt("3/2 + +-1/2", "{2|1}", "\\{2 \\mid 1\\}", "{2 | 1}");
    assert_spelt("{0||0|-2}", "tiny(2)", "{+_{2}}", "tiny(2)");
    assert_spelt("{3|1||1}", "1+miny(2)", "1 + {-_{2}}", "1 + miny(2)");
    assert_spelt("{^^*|v,*}", "{^^*|*,v}", "\\{{\\Uparrow}{\\ast} \\mid {\\ast}, {\\downarrow}\\}",
                 "{⇑∗ | ∗, ↓}");
}

static void assert_reads_back(Engine *engine, Game g)
{
    Buffer text = {0};
    LangReport report;
    game_print(engine, &text, g, GAME_AS_TEXT);
    if (lang_evaluate(engine, buffer_text(&text), 0, &report) != STATUS_OK ||
        value_to_game(engine, report.value) != g)
        fail_msg("%s does not read back: %s", buffer_string(&text), report.error.message);
    buffer_free(&text);
}

TWIN_TEST(printing_reads_back)
{
    GameList early = games_born_by(engine, 3);
    for (size_t i = 0; i < early.count; i++)
        assert_reads_back(engine, early.items[i]);
    for (int round = 0; round < 500; round++) {
        Game g = random_game(twins, 2 + round % 4), h = random_game(twins, 3);
        assert_reads_back(engine, g);
        assert_reads_back(engine, game_plus_minus(engine, g));
        assert_reads_back(engine, game_add(engine, game_tiny(engine, g), h));
        assert_reads_back(engine, game_add(engine, game_miny(engine, h), game_stop(engine, g, 0)));
    }
}

/* Heating *n keeps its tree, which has 3^n positions, but leaves it no short name. */
TWIN_TEST(printing_a_huge_tree_stops_at_the_limit)
{
    Game g = game_heat(engine, game_nimber(engine, 25), game_integer(engine, 1));
    Buffer text = {0};
    assert_false(game_print_brief(engine, &text, g, GAME_AS_TEXT, 40));
    assert_true(text_ends_with(buffer_text(&text), "…") && text.length <= 40 + strlen("…"));
    engine->budget.steps_left = 100000;
    assert_false(game_print(engine, &text, g, GAME_AS_TEXT));
    assert_int_equal(engine_recover(engine).status, STATUS_LIMIT);
    buffer_free(&text);
}

static int all_tests(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(stars_ups_and_switches_obey_the_standard_identities),
        cmocka_unit_test(an_ordinal_sum_uses_its_base_as_written),
        cmocka_unit_test(cooling_and_heating_have_their_standard_values),
        cmocka_unit_test(warming_gives_the_corridors_of_go),
        cmocka_unit_test(atomic_weights_and_norton_products_have_their_standard_values),
        cmocka_unit_test(incentives_are_what_a_move_gains),
        cmocka_unit_test(numbers_that_are_not_short_games_are_still_numbers),
        cmocka_unit_test(each_day_brings_the_simplest_number_in_each_gap),
        cmocka_unit_test(forms_and_positions_keep_their_own_trees),
        cmocka_unit_test(huge_values_take_few_steps),
        cmocka_unit_test(a_limit_never_turns_into_a_wrong_answer),
        cmocka_unit_test(what_is_undefined_is_refused),
        cmocka_unit_test(every_uptimal_is_recognised_with_its_digits),
        cmocka_unit_test(the_companion_is_a_symmetry_of_the_games_born_by_day_two),
        cmocka_unit_test(games_print_by_name),
        cmocka_unit_test(printing_reads_back),
        cmocka_unit_test(printing_a_huge_tree_stops_at_the_limit),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

int main(void)
{
    return with_deep_stack(all_tests);
}
