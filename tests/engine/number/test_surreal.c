#include "engine/number/surreal.h"
#include "engine/number/surreal_slow.h"
#include "tests/engine/number/statements.h"

/* A sum of up to three terms, whose exponents nest `height` deep. */
static const Surreal *random_surreal(Engine *engine, uint64_t *seed, int height, bool is_ordinal)
{
    const Surreal *sum = surreal_zero();
    mpq_t coefficient;
    mpq_init(coefficient);
    for (uint64_t count = height ? random_below(seed, 4) : 0; count; count--) {
        long draw = (long)random_below(seed, 9);
        mpq_set_si(coefficient, is_ordinal ? draw % 2 + 1 : draw - 4,
                   is_ordinal ? 1 : 1 + random_below(seed, 3));
        mpq_canonicalize(coefficient);
        const Surreal *exponent = random_surreal(engine, seed, height - 1, is_ordinal);
        sum = surreal_add(engine, sum, surreal_monomial(engine, coefficient, exponent));
    }
    mpq_clear(coefficient);
    return sum;
}

typedef void Law(Engine *engine, const Surreal *a, const Surreal *b, const Surreal *c);

static void check_law(Law *law, int cases, int height, bool on_ordinals)
{
    uint64_t seed = 1;
    for (int i = 0; i < cases; i++) {
        Engine *engine = engine_new(NULL);
        const Surreal *a = random_surreal(engine, &seed, height, on_ordinals);
        const Surreal *b = random_surreal(engine, &seed, height, on_ordinals);
        law(engine, a, b, random_surreal(engine, &seed, height, on_ordinals));
        assert_false(engine_failed(engine));
        engine_free(engine);
    }
}

#define assert_same(a, b) assert_int_equal(surreal_compare(engine, a, b), 0)

static void ordered_ring(Engine *engine, const Surreal *a, const Surreal *b, const Surreal *c)
{
    const Surreal *ab = surreal_multiply(engine, a, b), *ac = surreal_multiply(engine, a, c);
    assert_same(ab, surreal_multiply(engine, b, a));
    assert_same(surreal_multiply(engine, ab, c), surreal_multiply(engine, ac, b));
    assert_same(surreal_multiply(engine, a, surreal_add(engine, b, c)),
                surreal_add(engine, ab, ac));
    assert_int_equal(surreal_sign(ab), surreal_sign(a) * surreal_sign(b));
    assert_int_equal(surreal_compare(engine, a, b), surreal_sign(surreal_subtract(engine, a, b)));
    if (b->count)
        assert_same(surreal_divide(engine, ab, b), a);
    const Surreal *fraction = surreal_subtract(engine, a, surreal_floor(engine, a));
    assert_true(surreal_sign(fraction) >= 0);
    assert_int_equal(surreal_compare(engine, fraction, surreal_one(engine)), -1);
}

TEST(normal_forms_are_an_ordered_ring_with_exact_division)
{
    check_law(ordered_ring, 2000, 3, false);
}

/* Only a single term has a finite inverse, so a multiple of b, plus 1, is no multiple of b. */
static void inexact_division(Engine *engine, const Surreal *a, const Surreal *b, const Surreal *c)
{
    b = surreal_add(engine, b, c);
    if (b->count < 2)
        return;
    surreal_divide(engine, surreal_add(engine, surreal_multiply(engine, a, b), surreal_one(engine)),
                   b);
    Error error = engine_recover(engine);
    assert_contains(error.message, "infinitely many terms");
}

/* A few terms, each with an exponent of the form a * omega + b. */
static const Surreal *random_laurent(Engine *engine, uint64_t *seed)
{
    Buffer source = {0};
    buffer_add_char(&source, '0');
    for (uint64_t terms = 1 + random_below(seed, 4); terms--;) {
        int parts[4];
        for (size_t i = 0; i < COUNT_OF(parts); i++)
            parts[i] = (int)random_below(seed, i < 2 ? 5 : 3);
        buffer_printf(&source, " + (%d)/%d * omega^((%d) * omega + (%d))", parts[0] - 2,
                      parts[2] + 1, parts[3] - 1, parts[1] - 2);
    }
    LangReport report;
    assert_int_equal(lang_evaluate(engine, buffer_text(&source), 0, &report), STATUS_OK);
    buffer_free(&source);
    return value_to_surreal(engine, report.value);
}

TEST(arithmetic_and_order_agree_with_a_large_integer_for_omega)
{
    static const struct {
        SurrealOperation *fast;
        void (*slow)(mpq_ptr, mpq_srcptr, mpq_srcptr);
    } operations[] = {
        {surreal_add, mpq_add}, {surreal_subtract, mpq_sub}, {surreal_multiply, mpq_mul}};
    Engine *engine = engine_new(NULL);
    mpq_t x, y, expected, found;
    mpq_inits(x, y, expected, found, NULL);
    for (uint64_t seed = 1, round = 0; round < 300; round++) {
        const Surreal *a = random_laurent(engine, &seed), *b = random_laurent(engine, &seed);
        slow_surreal_value(x, a);
        slow_surreal_value(y, b);
        assert_int_equal(surreal_compare(engine, a, b), (mpq_cmp(x, y) > 0) - (mpq_cmp(x, y) < 0));
        const Surreal *result = NULL;
        for (size_t i = 0; i < COUNT_OF(operations); i++) {
            operations[i].slow(expected, x, y);
            slow_surreal_value(found, result = operations[i].fast(engine, a, b));
            assert_true(mpq_equal(found, expected));
        }
        slow_surreal_value(found, b->count ? surreal_divide(engine, result, b) : a);
        assert_true(mpq_equal(found, x));
    }
    assert_false(engine_failed(engine));
    mpq_clears(x, y, expected, found, NULL);
    engine_free(engine);
}

TEST(an_infinite_quotient_is_always_recognised)
{
    check_law(inexact_division, 500, 3, false);
    expect_error("(omega^omega + 1) / (omega + 1)", "infinitely many");
}

static void reads_back(Engine *engine, const Surreal *a, const Surreal *b, const Surreal *c)
{
    a = surreal_add(engine, surreal_multiply(engine, a, b), c);
    Buffer text = {0};
    LangReport report;
    surreal_print(engine, &text, a);
    assert_int_equal(lang_evaluate(engine, buffer_text(&text), 0, &report), STATUS_OK);
    assert_same(value_to_surreal(engine, report.value), a);
    buffer_free(&text);
}

TEST(what_is_printed_reads_back)
{
    check_law(reads_back, 1000, 4, false);
    expect_print("2*omega - 1 + omega^omega", "omega^omega + omega*2 - 1");
    expect_print("3/4/omega^2 - 1/omega + omega^0.5 - 0.75*omega^omega^2",
                 "-omega^(omega^2)*3/4 + omega^(1/2) - 1/omega + 3/(omega^2*4)");
}

static void cantors_laws(Engine *engine, const Surreal *a, const Surreal *b, const Surreal *c)
{
    const Surreal *sum = ordinal_add(engine, b, c), *product = ordinal_multiply(engine, b, c);
    const Surreal *ab = ordinal_multiply(engine, a, b), *power = ordinal_power(engine, a, b);
    assert_same(ordinal_add(engine, ordinal_add(engine, a, b), c), ordinal_add(engine, a, sum));
    assert_same(ordinal_multiply(engine, ab, c), ordinal_multiply(engine, a, product));
    assert_same(ordinal_multiply(engine, a, sum),
                ordinal_add(engine, ab, ordinal_multiply(engine, a, c)));
    assert_same(ordinal_power(engine, a, sum),
                ordinal_multiply(engine, power, ordinal_power(engine, a, c)));
    assert_same(ordinal_power(engine, a, product), ordinal_power(engine, power, c));
    assert_true(power->is_ordinal);
}

TEST(ordinals_obey_cantors_laws)
{
    check_law(cantors_laws, 1000, 3, true);
}

TEST(cantors_arithmetic_depends_on_order)
{
    expect_each("ordinal_add(1, omega) = omega and ordinal_add(omega, 1) = omega + 1\n"
                "ordinal_mul(2, omega) = omega and ordinal_mul(omega, 2) = omega*2\n"
                "ordinal_mul(omega + 1, omega + 1) = omega^2 + omega + 1\n"
                "ordinal_pow(2, omega*2 + 3) = omega^2*8\n"
                "ordinal_pow(2, omega^omega) = omega^(omega^omega)\n"
                "ordinal_pow(omega + 1, omega) = omega^omega\n"
                "ordinal_pow(0, omega) = 0 and ordinal_pow(1, omega) = 1\n"
                "all(ordinal_pow(a, b) = a^b for a in 0..5 for b in 0..5)\n"
                "cantor_normal_form(0) = [] and not isordinal(*) and not isordinal(-1)");
    expect_error("ordinal_add(omega - 1, 1)", "omega - 1 is not an ordinal");
    expect_error("cantor_normal_form(1/2)", "not an ordinal");
}

TEST(powers_that_have_a_finite_form_are_computed)
{
    expect_each("(omega^2*4)^(1/2) = omega*2 and omega^(-omega) * omega^omega = 1\n"
                "0^omega = 0 and 1^omega = 1 and (omega - 1)^0 = 1\n"
                "(omega + 1)^150 = sum(binomial(150, k) * omega^k for k in 0..150)\n"
                "(omega^900 - 1) / (omega - 1) = sum(omega^k for k in 0..899)");
    expect_error("2^omega", "ordinal_pow");
    expect_error("(omega + 1)^omega", "ordinal_pow");
    expect_error("(omega + 1)^(1/2)", "whole number");
    expect_error("(omega + 1)^(-1)", "infinitely many");
    expect_error("0^(-omega)", "zero");
    expect_error("omega / 0", "zero");
}

TEST(runaways_are_undecided)
{
    expect_limit("(omega + 1)^(10^30)", "limit");
    expect_limit("ordinal_pow(omega + 1, 10^30)", "limit");
    expect_limit("(omega^(10^30) - 1) / (omega - 1)", "limit");
    Engine *engine = engine_new(NULL);
    const Surreal *tower = surreal_one(engine);
    for (int height = 1; height <= SURREAL_MAX_HEIGHT; height++) {
        assert_int_equal(tower->height, height);
        tower = surreal_power(engine, surreal_omega(engine), tower);
    }
    assert_contains(engine->budget.error.message, "nest only 100 deep");
    engine_free(engine);
}

TEST(a_birthday_is_the_length_of_the_sign_expansion)
{
    expect_each("birthday(omega - 1) = birthday(1 - omega) = birthday(2/omega) = omega + 1\n"
                "birthday(1 + 1/omega) = omega and birthday(1/3 + 1/omega) = omega + 1\n"
                "birthday(omega/2) = birthday(1/omega^2) = birthday(omega + 1/3) = omega*2\n"
                "birthday(1/omega + 1/omega^2) = omega*2 and birthday(omega/3) = omega^2\n"
                "birthday(1/(3*omega) + 1/omega^2) = omega*2 + 1\n"
                "birthday(omega^omega - omega^19*5 + 1) = omega^omega + omega^19*5 + 1\n"
                "all(birthday(omega + x) = omega + birthday(x) for x in numbers_born_by(4))");
    expect_limit("birthday(omega^(1/3))", "undecided");
}

TEST(the_simplest_number_is_the_first_born_between_its_bounds)
{
    expect_each(
        "simplest(1, omega) = 2 and simplest(-omega, -5) = -6 and simplest(1/omega, 1) = 1/2\n"
        "{omega|} = omega + 1 and {1, omega - 1|omega} = omega - 1/2 and {|-omega/2} = -omega\n"
        "simplest(1/3 - 1/omega, 1/3 + 1/omega) = 1/3 and {omega^(1/2)|} = omega\n"
        "let xs = [a + b + c for a in [-omega, 0, omega] for b in [-1, 0, 1/2, 2]\n"
        "          for c in [-1/omega, 0, 1/omega]]\n"
        "let is_first(s, a, b) = (a < s < b and\n"
        "    all(birthday(s) < birthday(x) for x in xs if a < x < b and x != s))\n"
        "all(is_first(simplest(a, b), a, b) for a in xs for b in xs if b - a > 1/4)");
    expect_limit("simplest(0, 1/omega)", "undecided");
    expect_error("simplest(omega, 1)", "no number lies between");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(normal_forms_are_an_ordered_ring_with_exact_division),
        cmocka_unit_test(arithmetic_and_order_agree_with_a_large_integer_for_omega),
        cmocka_unit_test(an_infinite_quotient_is_always_recognised),
        cmocka_unit_test(what_is_printed_reads_back),
        cmocka_unit_test(ordinals_obey_cantors_laws),
        cmocka_unit_test(cantors_arithmetic_depends_on_order),
        cmocka_unit_test(powers_that_have_a_finite_form_are_computed),
        cmocka_unit_test(runaways_are_undecided),
        cmocka_unit_test(a_birthday_is_the_length_of_the_sign_expansion),
        cmocka_unit_test(the_simplest_number_is_the_first_born_between_its_bounds),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
