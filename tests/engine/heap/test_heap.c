#include "engine/heap/heap.h"
#include "engine/heap/heap_slow.h"
#include "engine/nimber/nimber.h"
#include "tests/engine/number/statements.h"

#include <stdio.h>

static void assert_plain_values(const char *code, size_t count)
{
    uint16_t *expected = slow_grundy_values(code, count);
    int64_t steps_left[2];
    for (int portable = 0; portable < 2; portable++) {
        Engine *engine = engine_new(NULL);
        engine->portable = portable;
        const HeapRule *rule = heap_octal(engine, text_of(code));
        for (size_t heap = 0; heap < count; heap++)
            if (heap_grundy(engine, rule, heap) != expected[heap])
                fail_msg("%s differs at the heap %zu", code, heap);
        steps_left[portable] = engine->budget.steps_left;
        engine_free(engine);
    }
    assert_int_equal(steps_left[0], steps_left[1]);
    free(expected);
}

/* Past a proved period the values are read from it, so this tests the theorem's bound too. */
TEST(every_code_of_three_digits_agrees_with_the_mex_over_every_move)
{
    for (unsigned digits = 0; digits < 02000; digits++) {
        char code[8];
        snprintf(code, sizeof code, "%u.%03o", digits / 01000 * 4, digits % 01000);
        assert_plain_values(code, 400);
    }
}

TEST(hexadecimal_codes_agree_with_it)
{
    for (unsigned digits = 0; digits < 0x400; digits += 3) {
        char code[8];
        snprintf(code, sizeof code, "%X.%02X", digits / 0x100 * 4, digits % 0x100);
        assert_plain_values(code, 120);
    }
}

TEST(grundys_game_agrees_with_the_mex_over_its_unequal_splits)
{
    enum { COUNT = 12000 };
    static uint16_t values[COUNT];
    Engine *engine = engine_new(NULL);
    for (size_t heap = 0; heap < COUNT; heap++) {
        bool is_option[512] = {0};
        for (size_t part = 1; 2 * part < heap; part++)
            is_option[values[part] ^ values[heap - part]] = true;
        while (is_option[values[heap]])
            values[heap]++;
        assert_int_equal(heap_grundy(engine, heap_grundys_game(engine), heap), values[heap]);
    }
    engine_free(engine);
    expect_true("[piles(p) for p in moves(heaps(grundys_game, [6]))] = [[1, 5], [2, 4]]");
    expect_limit("period(grundys_game)", "no periodicity theorem");
}

TEST(the_outcome_period_is_the_least_that_the_outcomes_have)
{
    expect_each("let lost(r, n) = grundy(r, n) = 0\n"
                "let repeats(r, s, p) = all(lost(r, n) = lost(r, n + p) for n in s..s + 400)\n"
                "let least(r, s, p) = repeats(r, s, p) and (s = 0 or not repeats(r, s - 1, p)) and "
                "not any(repeats(r, s, d) for d in 1..p - 1)\n"
                "let rules = [subtraction(set) for set in subsets(1..9, 4)]\n"
                "all(least(r, outcome_preperiod(r), outcome_period(r)) for r in rules)");
    expect_error("outcome_period(octal(\"0.77\"))", "may split");
}

TEST(long_sequences_and_long_codes_agree_with_it)
{
    static const char *const codes[] = {"0.16", "0.6", "0.007", "0.104", "0.106", "0.205", "4.045"};
    for (size_t i = 0; i < COUNT_OF(codes); i++)
        assert_plain_values(codes[i], 8000);
    uint64_t seed = 1;
    for (int i = 0; i < 600; i++) {
        char code[32] = "0.";
        for (size_t at = 2 + random_below(&seed, 20); at >= 2; at--)
            code[at] =
                (char)('0' + (random_below(&seed, 2) ? random_below(&seed, i % 2 ? 8 : 4) : 0));
        assert_plain_values(code, 500);
    }
}

TEST(a_proved_period_is_the_least_and_starts_at_the_first_heap_it_can)
{
    enum { COUNT = 600 };
    size_t proved = 0;
    for (unsigned digits = 0; digits < 01000; digits++) {
        char code[8];
        snprintf(code, sizeof code, "0.%03o", digits);
        uint16_t *values = slow_grundy_values(code, COUNT);
        size_t preperiod = 0, period = 0;
        if (slow_period(code, values, COUNT, &preperiod, &period)) {
            Engine *engine = engine_new(NULL);
            HeapPeriod found;
            assert_true(heap_period(engine, heap_octal(engine, text_of(code)), &found));
            assert_int_equal(found.period, period);
            assert_int_equal(found.preperiod, preperiod);
            engine_free(engine);
            proved++;
        }
        free(values);
    }
    assert_true(proved > 100);
}

/* OEIS A071430, A071434, A071435, A071452, A071453, A071464, A125829, A125912 and A125920 give the
 * last exception, which is one short of the preperiod. Kayles and Dawson's Kayles are as in the
 * tests of Aaron Siegel's CGSuite. */
TEST(published_periods_are_proved)
{
    expect_each("all([preperiod(octal(game[1])), period(octal(game[1]))] = game[2] for game in [\n"
                "  [\"0.77\", [71, 12]], [\"0.07\", [53, 34]], [\"0.16\", [105351, 149459]],\n"
                "  [\"0.1377\", [141, 24]], [\"0.177\", [497, 20]], [\"0.11377\", [187, 32]],\n"
                "  [\"0.117\", [47, 48]], [\"0.127\", [46578, 4]], [\"0.115\", [1, 14]],\n"
                "  [\"0.141\", [14, 11]], [\"0.176\", [24, 8]]])");
}

/* These have not been compared with a table. OEIS A071436 agrees on the period of 0.56, but puts
 * its last exception at 326637; the heap of 326639 has the value 26, and 144 later it is 16. */
TEST(other_known_periods_are_proved)
{
    expect_each("all([preperiod(octal(game[1])), period(octal(game[1]))] = game[2] for game in [\n"
                "  [\"0.137\", [52, 34]], [\"0.45\", [498, 20]], [\"0.156\", [3479, 349]],\n"
                "  [\"0.356\", [7315, 142]], [\"0.644\", [3256, 442]], [\"0.165\", [5181, 1550]],\n"
                "  [\"0.56\", [326640, 144]]])\n"
                "period(subtraction([1, 3, 4])) = 7 and preperiod(subtraction([1, 3, 4])) = 0\n"
                "period(subtraction([2, 5, 7])) = 22 and period(subtraction([100000])) = 200000");
}

TEST(a_huge_heap_takes_its_value_from_the_period)
{
    Engine *engine = engine_new(NULL);
    const HeapRule *kayles = heap_octal(engine, text_of(".77"));
    uint16_t *values = slow_grundy_values("0.77", 96);
    mpz_t heap;
    mpz_init(heap);
    for (unsigned i = 0; i < 24; i++) {
        mpz_ui_pow_ui(heap, 12, i < 12 ? 15 : 40);
        mpz_add_ui(heap, heap, i);
        assert_int_equal(heap_grundy_big(engine, kayles, heap), values[72 + i]);
    }
    mpz_neg(heap, heap);
    heap_grundy_big(engine, kayles, heap);
    assert_int_equal(engine_recover(engine).status, STATUS_BAD_INPUT);
    mpz_clear(heap);
    free(values);
    engine_free(engine);
}

TEST(work_that_a_limit_cuts_short_can_be_resumed)
{
    Limits limits = limits_default();
    limits.steps = 20011;
    Engine *engine = engine_new(&limits);
    const HeapRule *rule = heap_octal(engine, text_of("0.356"));
    HeapPeriod found;
    int interruptions = 0;
    for (; !heap_period(engine, rule, &found) && interruptions < 100; interruptions++) {
        assert_int_equal(engine_recover(engine).status, STATUS_LIMIT);
        engine_refill(engine);
    }
    assert_true(interruptions > 5);
    assert_int_equal(found.preperiod, 7315);
    engine_free(engine);
}

TEST(a_heaps_value_is_the_mex_of_the_moves_listed_for_it)
{
    static const char *const codes[] = {"0.77",   "4.7",  "0.137", "0.4", "0.1625",
                                        "0.3033", "0.3F", "8.9",   "C.0A"};
    Engine *engine = engine_new(NULL);
    for (size_t i = 0; i < COUNT_OF(codes); i++) {
        const HeapRule *rule = heap_octal(engine, text_of(codes[i]));
        for (uint64_t heap = 0; heap < 50; heap++) {
            uint64_t options[500];
            size_t count = 0;
            for (HeapMoves move = heap_moves(rule, heap); heap_next_move(&move);) {
                const uint64_t *parts = move.parts;
                assert_true(parts[0] <= parts[1] && parts[1] <= parts[2] && parts[2] < heap);
                options[count++] = heap_grundy(engine, rule, parts[0]) ^
                                   heap_grundy(engine, rule, parts[1]) ^
                                   heap_grundy(engine, rule, parts[2]);
            }
            assert_int_equal(nimber_mex(engine, options, count), heap_grundy(engine, rule, heap));
        }
    }
    engine_free(engine);
}

TEST(rules_with_the_same_moves_are_one_rule)
{
    static const char *const cases[][2] = {{".77", "octal(\"0.77\")"},
                                           {" 0.7700 ", "octal(\"0.77\")"},
                                           {"4.", "octal(\"4.0\")"},
                                           {"0.", "octal(\"0.0\")"},
                                           {"0.3033", "subtraction([1, 3, 4])"}};
    Engine *engine = engine_new(NULL);
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const HeapRule *rule = heap_rule_from_source(engine, text_of(cases[i][1]));
        assert_ptr_equal(heap_octal(engine, text_of(cases[i][0])), rule);
        assert_string_equal(heap_rule_source(rule).data, cases[i][1]);
        expect_print(cases[i][1], cases[i][1]);
    }
    static const uint64_t amounts[] = {4, 1, 3, 1};
    assert_ptr_equal(heap_subtraction(engine, amounts, COUNT_OF(amounts)),
                     heap_octal(engine, text_of(".3033")));
    assert_null(heap_rule_from_source(engine, text_of("subtraction([1; 2])")));
    engine_recover(engine);
    assert_null(heap_rule_from_source(engine, text_of("nim")));
    engine_free(engine);
}

TEST(bad_rules_are_refused)
{
    static const char *const codes[] = {"octal(\"\")",    "octal(\".\")",   "octal(\"77\")",
                                        "octal(\"0.G\")", "octal(\"1.7\")", "octal(\"0.7.7\")"};
    for (size_t i = 0; i < COUNT_OF(codes); i++)
        expect_error(codes[i], "not an octal code");
    expect_error("octal(0.77)", "in quotes");
    expect_error("subtraction([0, 1])", "positive");
    expect_limit("subtraction([10^7])", "at most 1000000");
    expect_error("period(7)", "expected");
    expect_error("grundy_values(7, 7)", "expected");
}

TEST(an_unproved_period_is_undecided)
{
    expect_limit("period(octal(\"0.6\"))", "steps limit");
    expect_limit("preperiod(octal(\"0.007\"))", "steps limit");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_code_of_three_digits_agrees_with_the_mex_over_every_move),
        cmocka_unit_test(hexadecimal_codes_agree_with_it),
        cmocka_unit_test(grundys_game_agrees_with_the_mex_over_its_unequal_splits),
        cmocka_unit_test(the_outcome_period_is_the_least_that_the_outcomes_have),
        cmocka_unit_test(long_sequences_and_long_codes_agree_with_it),
        cmocka_unit_test(a_proved_period_is_the_least_and_starts_at_the_first_heap_it_can),
        cmocka_unit_test(published_periods_are_proved),
        cmocka_unit_test(other_known_periods_are_proved),
        cmocka_unit_test(a_huge_heap_takes_its_value_from_the_period),
        cmocka_unit_test(work_that_a_limit_cuts_short_can_be_resumed),
        cmocka_unit_test(a_heaps_value_is_the_mex_of_the_moves_listed_for_it),
        cmocka_unit_test(rules_with_the_same_moves_are_one_rule),
        cmocka_unit_test(bad_rules_are_refused),
        cmocka_unit_test(an_unproved_period_is_undecided),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
