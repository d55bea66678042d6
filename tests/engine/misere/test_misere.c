/* Misère canonical forms and quotients against plain misère play. */
#include "engine/misere/misere_slow.h"
#include "engine/rules/heaps.h"
#include "engine/rules/solver.h"
#include "tests/engine/number/statements.h"

#include <stdio.h>

enum { SUBJECTS = 120, CONTEXTS = 3000 };

typedef struct Forms {
    Engine *engine;
    SlowPool pool;
    Misere canonical[CONTEXTS];
} Forms;

/* Options are drawn mostly from the early games, so that many forms simplify. */
static Forms *random_forms(void)
{
    Forms *forms = memory_zeroed(1, sizeof *forms);
    forms->engine = engine_new(NULL);
    uint64_t seed = 1;
    for (size_t g = 0; g < CONTEXTS; g++) {
        SlowImpartial game = {g ? 1 + (uint16_t)random_below(&seed, g < SUBJECTS ? 3 : 6) : 0};
        Misere options[SLOW_MOST_OPTIONS];
        for (size_t i = 0; i < game.count; i++) {
            size_t pool = g < SUBJECTS && g > 16 ? 16 : g;
            game.options[i] = (uint16_t)random_below(&seed, 1 + random_below(&seed, pool));
            options[i] = forms->canonical[game.options[i]];
        }
        VECTOR_PUSH(&forms->pool.games, game);
        forms->canonical[g] = misere_from_options(forms->engine, (MisereList){options, game.count});
    }
    return forms;
}

static void forms_free(Forms *forms)
{
    assert_string_equal(forms->engine->budget.error.message, "");
    engine_free(forms->engine);
    slow_pool_free(&forms->pool);
    free(forms);
}

TEST(forms_are_equal_just_when_no_sum_tells_them_apart)
{
    Forms *forms = random_forms();
    static bool outcomes[SUBJECTS][CONTEXTS];
    size_t equal_pairs = 0;
    for (unsigned g = 0; g < SUBJECTS; g++) {
        for (unsigned x = 0; x < CONTEXTS; x++)
            outcomes[g][x] = slow_sum_is_lost(&forms->pool, g, x, 0);
        for (size_t h = 0; h < g; h++) {
            bool are_alike = memcmp(outcomes[g], outcomes[h], sizeof outcomes[g]) == 0;
            assert_int_equal(forms->canonical[g] == forms->canonical[h], are_alike);
            equal_pairs += are_alike;
        }
    }
    assert_in_range(equal_pairs, 100, SUBJECTS * SUBJECTS / 4);
    forms_free(forms);
}

TEST(sums_differences_and_mates_agree_with_play)
{
    Forms *forms = random_forms();
    Engine *engine = forms->engine;
    for (uint64_t seed = 2, round = 0; round < 2000; round++) {
        uint16_t picks[3];
        for (size_t i = 0; i < COUNT_OF(picks); i++)
            picks[i] = (uint16_t)random_below(&seed, SUBJECTS);
        Misere g = forms->canonical[picks[0]], h = forms->canonical[picks[1]], difference;
        Misere sum = misere_add(engine, g, h);
        assert_int_equal(
            misere_is_lost(engine, misere_add(engine, sum, forms->canonical[picks[2]])),
            slow_sum_is_lost(&forms->pool, picks[0], picks[1], picks[2]));
        assert_true(misere_subtract(engine, sum, h, &difference));
        assert_int_equal(difference, g);
        assert_true(misere_is_lost(engine, misere_add(engine, sum, misere_mate(engine, sum))));
        LangReport report;
        lang_evaluate(engine, text_of(printed(engine, value_misere(sum))), 0, &report);
        assert_true(report.value.kind == VALUE_MISERE && report.value.misere == sum);
    }
    forms_free(forms);
}

static bool is_lost_in_play(Engine *engine, const HeapRule *rule, uint64_t *sizes, size_t count)
{
    Component alone = {piles_position(engine, heaps_ruleset(engine, rule), (Piles){sizes, count})};
    return misere_outcome(engine, (ComponentList){&alone, 1}) == 'P';
}

static void expect_no_two_elements_alike(const Quotient *quotient)
{
    for (size_t x = 0; x < quotient->order; x++)
        for (size_t y = 0; y < x; y++) {
            size_t z = 0;
            while (z < quotient->order &&
                   quotient->is_p[quotient->products[x * quotient->order + z]] ==
                       quotient->is_p[quotient->products[y * quotient->order + z]])
                z++;
            assert_true(z < quotient->order);
        }
}

TEST(quotients_of_random_games_agree_with_plain_play)
{
    size_t found = 0, wild = 0;
    Limits limits = limits_default();
    limits.steps = 3000000;
    for (uint64_t seed = 3, round = 0; round < 120; round++) {
        char code[8];
        snprintf(code, sizeof code, round % 4 ? "%c.%03o" : "%c.%02X", round % 8 == 1 ? '4' : '0',
                 (unsigned)random_below(&seed, round % 4 ? 01000 : 0x100));
        Engine *engine = engine_new(&limits), *player = engine_new(NULL);
        enum { LAST = 11 };
        const Quotient *quotient = misere_quotient(engine, heap_octal(engine, text_of(code)), LAST);
        for (int position = 0; quotient && position < 60; position++) {
            uint64_t sizes[4];
            MisereClass product = 0;
            for (size_t i = 0; i < COUNT_OF(sizes); i++) {
                SmallRational room;
                sizes[i] = random_below(&seed, LAST + 1);
                product = quotient_product(
                    quotient, product,
                    quotient_pretence(engine, quotient, integer_view_word(&room, sizes[i])));
            }
            if (quotient->is_p[product] !=
                is_lost_in_play(player, heap_octal(player, text_of(code)), sizes, COUNT_OF(sizes)))
                fail_msg("the quotient of %s has a wrong outcome", code);
        }
        if (quotient)
            expect_no_two_elements_alike(quotient);
        found += quotient != NULL;
        wild += quotient && quotient->order > 10 && quotient->order != 18;
        engine_free(engine);
        engine_free(player);
    }
    assert_true(found > 100 && wild > 10);
}

TEST(a_whole_quotient_covers_heaps_beyond_those_computed)
{
    expect_each("let rule = octal(\"0.123\")\n"
                "let q = misere_quotient(rule)\n"
                "all((pretend(q, p) in p_positions(q)) = (misere_outcome(heaps(rule, p)) = \"P\")"
                " for p in multisets(20..32, 3))\n"
                "pretend(q, 10^30) = pretend(q, 5) and period(misere_quotient(rule, 1000)) = 5");
}

/* By Bouton's rule: heaps of one pair off, and beside a larger heap only the nim sum matters. */
TEST(the_tame_quotients_have_their_presentations)
{
    expect_each("let q = misere_quotient(subtraction(1..7), 4)\n"
                "order(q) = 10 and p_positions(q) = [\"a\", \"b^2\"]\n"
                "generators(q) = [\"a\", \"b\", \"c\"]\n"
                "relations(q) = [\"a^2 = 1\", \"b^3 = b\", \"b^2c = c\", \"c^2 = b^2\"]");
}

TEST(mistakes_in_misere_play_are_named)
{
    expect_error("misere(nim([2]) + nim([2]))", "does not follow from a value");
    expect_error("misere(nim([2])) = *2", "says nothing of misère play");
    expect_error("misere(nim([2])) + 1", "add to each other");
    expect_error("misere(domineering(2, 3))", "expected an impartial game");
    expect_error("misere(\"{2,\")", "sets of options");
    expect_error("misere(\"2\") - misere(\"4\")", "no game added to the second");
    expect_error("misere(\"2\") < misere(\"3\")", "ordered");
    expect_error("pretend(misere_quotient(octal(\"0.77\"), 5), 6)", "no heap of that size");
    expect_limit("period(misere_quotient(octal(\"0.77\"), 5))", "too few to prove a period");
    expect_limit("misere_quotient(grundys_game)", "no periodicity theorem");
    expect_limit("misere_quotient(octal(\"0.07\"))", "limit");
    expect_limit("misere_games_born_by(6)", "day 5");
    expect_limit("misere(\"99999999999999999999\")", "limit");
}

static int run_all(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(forms_are_equal_just_when_no_sum_tells_them_apart),
        cmocka_unit_test(sums_differences_and_mates_agree_with_play),
        cmocka_unit_test(quotients_of_random_games_agree_with_plain_play),
        cmocka_unit_test(a_whole_quotient_covers_heaps_beyond_those_computed),
        cmocka_unit_test(the_tame_quotients_have_their_presentations),
        cmocka_unit_test(mistakes_in_misere_play_are_named),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

int main(void)
{
    return with_deep_stack(run_all);
}
