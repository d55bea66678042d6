#include "engine/number/dyadic_slow.h"
#include "engine/number/rational.h"
#include "tests/engine/number/statements.h"

static void set_random(mpq_ptr value, uint64_t *seed)
{
    uint64_t denominator =
        random_below(seed, 2) ? 1U << random_below(seed, 7) : 1 + random_below(seed, 99);
    mpq_set_si(value, (long)random_below(seed, 401) - 200, denominator);
    mpq_canonicalize(value);
}

TEST(the_simplest_number_is_the_first_that_the_tree_reaches)
{
    Engine *engine = engine_new(NULL);
    mpq_t low, high, fast, slow;
    mpq_inits(low, high, fast, slow, NULL);
    Buffer signs = {0}, slow_signs = {0};
    uint64_t seed = 1;
    for (int i = 0; i < 20000; i++) {
        set_random(low, &seed);
        set_random(high, &seed);
        mpq_abs(high, high);
        mpq_div_2exp(high, high, random_below(&seed, 12));
        mpq_add(high, high, low);
        if (mpq_equal(low, high))
            continue;
        signs.length = slow_signs.length = 0;
        slow_simplest(slow, &slow_signs, low, high);
        assert_true(rational_simplest(engine, fast, low, high));
        assert_true(mpq_equal(fast, slow) && rational_is_dyadic(fast));
        assert_true(rational_signs(engine, &signs, fast));
        assert_string_equal(buffer_string(&signs), buffer_string(&slow_signs));
        assert_true(rational_birthday(engine, mpq_numref(slow), fast));
        assert_int_equal(mpz_get_ui(mpq_numref(slow)), slow_signs.length);
    }
    buffer_free(&signs);
    buffer_free(&slow_signs);
    mpq_clears(low, high, fast, slow, NULL);
    engine_free(engine);
}

TEST(a_missing_bound_leaves_the_nearest_integer_or_zero)
{
    static const int cases[][3] = {{-3, 0, -4}, {0, 1, -1}, {3, 4, 0}}; /* bound, above, below */
    Engine *engine = engine_new(NULL);
    SmallRational room;
    mpq_t found;
    mpq_init(found);
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        rational_simplest(engine, found, rational_view(&room, cases[i][0]), NULL);
        assert_int_equal(mpq_cmp_si(found, cases[i][1], 1), 0);
        rational_simplest(engine, found, NULL, rational_view(&room, cases[i][0]));
        assert_int_equal(mpq_cmp_si(found, cases[i][2], 1), 0);
    }
    assert_false(rational_simplest(engine, found, room.value, room.value));
    Error error = engine_recover(engine);
    assert_contains(error.message, "no number lies between");
    mpq_set_ui(found, 1, 3);
    assert_false(rational_birthday(engine, mpq_numref(found), found));
    assert_contains(engine->budget.error.message, "no finite birthday");
    mpq_clear(found);
    engine_free(engine);
}

TEST(decimals_are_read_exactly)
{
    static const char *const cases[][2] = {
        {"0", "0"},     {"-0.25", "-1/4"}, {"+.5", "1/2"},
        {"007", "7"},   {"1.500", "3/2"},  {"-98765432109876543210", "-98765432109876543210"},
        {"", NULL},     {"-", NULL},       {".", NULL},
        {"1.", NULL},   {"1e3", NULL},     {"1 2", NULL},
        {"1.2.3", NULL}};
    Engine *engine = engine_new(NULL);
    mpq_t value;
    mpq_init(value);
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Buffer printed = {0};
        if (rational_parse(engine, value, text_of(cases[i][0]))) {
            rational_print(engine, &printed, rational_keep(&engine->scratch, value));
            assert_non_null(cases[i][1]);
            assert_string_equal(buffer_string(&printed), cases[i][1]);
        } else {
            assert_null(cases[i][1]);
            assert_int_equal(engine_recover(engine).status, STATUS_BAD_INPUT);
        }
        buffer_free(&printed);
    }
    mpq_clear(value);
    engine_free(engine);
}

TEST(powers_are_exact)
{
    expect_each("0^0 = 1 and 0^(10^30) = 0 and 1^(10^30) = 1 and (-1)^(10^30 + 1) = -1\n"
                "(-2/3)^(-3) = -27/8 and (8/27)^(2/3) = 4/9 and 1^(1/10^30) = 1\n"
                "let raised(a, n) = if n = 0 then 1 else a * raised(a, n - 1)\n"
                "all((a/7)^n = raised(a/7, n) for a in -9..9 for n in 0..40)\n"
                "2^(2^24 - 1) > 0");
    expect_true("1 < 2^(1/10^30) < 2^(1/2)");
    expect_error("(-8)^(1/3)", "negative");
    expect_error("0^(-1)", "zero");
}

TEST(binomials_obey_pascals_rule_for_every_integer)
{
    expect_each("all(binomial(n, 0) = 1 and binomial(n, -1) = 0 for n in -9..9)\n"
                "all(binomial(0, k) = 0 for k in 1..9)\n"
                "all(binomial(n, k) = binomial(n - 1, k - 1) + binomial(n - 1, k)\n"
                "    for n in -40..70 for k in 1..70)\n"
                "binomial(10^30, 10^30 - 2) = 10^30 * (10^30 - 1) / 2\n"
                "binomial(3000, 1000) * factorial(1000) * factorial(2000) = factorial(3000)\n"
                "all(factorial(n) = product(1..n) for n in 0..30)");
    expect_error("factorial(-1)", "negative");
}

TEST(a_remainder_has_the_sign_of_the_divisor)
{
    expect_each("(7/2) mod (3/2) = 1/2 and (-7/2) mod (3/2) = 1 and (7/2) mod (-3/2) = -1\n"
                "(10^30 + 3) mod (-10) = -7\n"
                "floor(-7/2) = -4 and ceil(-7/2) = -3\n"
                "gcd(6^40, 10^40) = 2^40 and lcm(6^40, 10^40) = 30^40");
    expect_error("(1/2) mod 0", "zero");
    expect_error("(1/2) / 0", "zero");
}

TEST(results_that_are_too_large_are_refused_before_they_are_made)
{
    static const char *const cases[] = {
        "2^2^2^2^2^2",      "3^(10^8)", "(1/3)^(10^30)",        "factorial(10^7)",
        "factorial(10^30)", "2^(2^24)", "binomial(10^9, 10^8)", "binomial(10^40, 10^20)"};
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        expect_limit(cases[i], "bits limit");
}

TEST(primes_agree_with_the_sieve)
{
    /* The range crosses from trial division to Miller-Rabin. */
    enum { FROM = (1 << 20) - 20000, TO = (1 << 20) + 20000 };
    static bool is_composite[TO];
    is_composite[0] = is_composite[1] = true;
    for (size_t p = 2; p * p < TO; p++)
        for (size_t multiple = p * p; multiple < TO; multiple += p)
            is_composite[multiple] = true;
    Engine *engine = engine_new(NULL);
    SmallRational room;
    for (int64_t n = 0; n < TO; n = n == 20000 ? FROM : n + 1)
        assert_int_equal(integer_is_prime(engine, integer_view(&room, n)), !is_composite[n]);
    assert_false(integer_is_prime(engine, integer_view(&room, -7)));
    engine_free(engine);
}

/* The least strong pseudoprimes to the first 4, 9, 12 and 13 primes (OEIS A014233). */
TEST(strong_pseudoprimes_are_composite)
{
    expect_each("not isprime(3215031751) and not isprime(3825123056546413051)\n"
                "not isprime(318665857834031151167461)\n"
                "not isprime(3317044064679887385961981)");
}

/* OEIS A000043, A002981 and A033873. */
TEST(large_primes_are_proved_or_left_undecided)
{
    expect_each("[p for p in 1..700 if isprime(2^p - 1)] = "
                "[2, 3, 5, 7, 13, 17, 19, 31, 61, 89, 107, 127, 521, 607]\n"
                "[n for n in 4..120 if isprime(factorial(n) + 1)] = [11, 27, 37, 41, 73, 77, 116]\n"
                "[k for k in 0..57 if isprime(10^30 + k)] = [57]\n"
                "not isprime(2^128 + 1)");
    expect_limit("isprime(10^300 + 331)", "undecided");
}

TEST(proofs_agree_with_gmps_probable_primes)
{
    Engine *engine = engine_new(NULL);
    mpz_t n;
    mpz_init(n);
    mpz_setbit(n, 90);
    for (int i = 0; i < 2000; i++, mpz_add_ui(n, n, 1))
        assert_int_equal(integer_is_prime(engine, n), mpz_probab_prime_p(n, 25) > 0);
    assert_false(engine_failed(engine));
    mpz_clear(n);
    engine_free(engine);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_simplest_number_is_the_first_that_the_tree_reaches),
        cmocka_unit_test(a_missing_bound_leaves_the_nearest_integer_or_zero),
        cmocka_unit_test(decimals_are_read_exactly),
        cmocka_unit_test(powers_are_exact),
        cmocka_unit_test(binomials_obey_pascals_rule_for_every_integer),
        cmocka_unit_test(a_remainder_has_the_sign_of_the_divisor),
        cmocka_unit_test(results_that_are_too_large_are_refused_before_they_are_made),
        cmocka_unit_test(primes_agree_with_the_sieve),
        cmocka_unit_test(strong_pseudoprimes_are_composite),
        cmocka_unit_test(large_primes_are_proved_or_left_undecided),
        cmocka_unit_test(proofs_agree_with_gmps_probable_primes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
