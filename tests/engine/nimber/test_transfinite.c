#include "engine/nimber/transfinite_slow.h"
#include "tests/engine/number/statements.h"

#define PRIMES                                                                                     \
    "let primes = [p for p in 3..257 if isprime(p)]\n"                                             \
    "let first(p) = omega^(omega^count([q for q in primes if q < p]))\n"                           \
    "let alpha(p) = nimpow(first(p), p)\n"

/* Lenstra, On the algebraic closure of two (1977). */
TEST(the_first_generators_have_lenstras_powers)
{
    expect_each(PRIMES "[alpha(p) for p in primes if p <= 43] = [\n"
                       "  2, 4, omega + 1, omega^omega + 1, omega + 4, 16, omega^3 + 4,\n"
                       "  omega^(omega^3) + 1, omega^(omega^2) + 4, omega^omega + 1,\n"
                       "  omega^3 + 4, omega^omega + 1, omega^(omega^2) + 1]");
}

/* Each row is a prime, the prime powers in kappa(f), and the excess, from the table in Aaron
 * Siegel's CGSuite (see also OEIS A380496). The costliest primes are left out. */
TEST(later_primes_have_their_published_excess)
{
    expect_each(
        PRIMES
        "let base(q) = min([p for p in 2..q if q mod p = 0])\n"
        "let kappa(q) = if even(q) then 2^(q/2) else first(base(q))^(q/base(q))\n"
        "all(alpha(entry[1]) = sum([kappa(q) for q in entry[2]]) + entry[3] for entry in [\n"
        "  [47, [23], 1], [53, [13], 1], [59, [29], 1], [61, [3, 5], 0], [67, [3, 11], 0],\n"
        "  [71, [5, 7], 0], [73, [9], 1], [79, [13], 1], [83, [41], 1], [89, [11], 1],\n"
        "  [97, [16, 3], 0], [101, [25], 1], [103, [3, 17], 0], [109, [4, 9], 0],\n"
        "  [113, [4, 7], 0], [127, [7], 1], [131, [5, 13], 0], [137, [17], 1], [149, [37], 1],\n"
        "  [151, [3, 5], 0], [157, [13], 1], [163, [81], 4], [181, [9, 5], 0], [191, [5, 19], 0],\n"
        "  [193, [32, 3], 0], [197, [4, 49], 0], [199, [9, 11], 0], [211, [5, 7], 0],\n"
        "  [223, [37], 1], [229, [19], 1], [241, [8, 3], 0], [251, [25], 1], [257, [16], 0],\n"
        "  [173, [4, 43], 0], [233, [29], 1], [239, [7, 17], 0]])");
}

TEST(each_later_generator_is_a_root_of_the_last)
{
    expect_each("all(nimpow(omega^(3^(k + 1)), 3) = omega^(3^k) for k in 0..70)\n"
                "nimpow(omega^(omega*25), 25) = omega^omega\n"
                "nimmul(omega, omega) = omega^2 and nimmul(omega^2, omega^2) = omega*2\n"
                "nimmul(omega^(omega^900), omega^omega, 5) = omega^(omega^900 + omega)*5");
}

TEST(sums_cancel_term_by_term_at_any_height)
{
    expect_each("nimadd(omega*3 + 5, omega + 1) = omega*2 + 4 and nimadd(omega, omega) = 0\n"
                "nimadd(omega^(omega^omega) + omega, omega) = omega^(omega^omega)");
}

TEST(ordinals_obey_the_field_laws)
{
    expect_each(
        "let some = [3, omega + 1, omega^5*7 + omega^2 + 2^70, omega^(omega*4 + 2)*9 + omega^4,\n"
        "  omega^(omega^2*6 + omega) + omega^(omega^2)*2^64 + 11, omega^(omega^3*7)*3 + 1]\n"
        "all(nimmul(nimmul(a, b), c) = nimmul(a, nimmul(c, b)) and\n"
        "    nimmul(a, nimadd(b, c)) = nimadd(nimmul(a, b), nimmul(c, a))\n"
        "    for a in some for b in some for c in some)\n"
        "all(nimmul(a, niminv(a)) = 1 and nimpow(nimsqrt(a), 2) = a and\n"
        "    nimsqrt(nimmul(a, a)) = a and nimpow(a, 5) = nimmul(repeat(a, 5)) and\n"
        "    nimdiv(nimmul(omega, a), a) = omega and nimpow(a, -1) = niminv(a) for a in some)");
}

TEST(two_and_omega_generate_a_field_of_64_elements)
{
    expect_each("let field = [omega^2*a + omega*b + c for a in 0..3 for b in 0..3 for c in 0..3]\n"
                "all(nimpow(x, 63) = 1 and nimpow(x, 62) = niminv(x) for x in field if x != 0)\n"
                "nimpow(omega + 1, 63 * 10^50 + 1) = omega + 1");
}

static void add_ordinal(Buffer *out, const SlowOrdinal *ordinal)
{
    buffer_add(out, "(0");
    for (int i = 0; i < SLOW_TERMS; i++)
        if (ordinal->terms[i])
            buffer_printf(out, " + omega^(omega^2 * %d + omega * %d + %d) * %d", i / 45, i / 9 % 5,
                          i % 9, ordinal->terms[i]);
    buffer_add_char(out, ')');
}

TEST(products_agree_with_polynomials_in_conways_generators)
{
    static SlowNimbers nimbers;
    slow_nimbers_fill(&nimbers);
    Buffer claim = {0};
    for (uint64_t seed = 1, round = 0; round < 200; round++) {
        SlowOrdinal factors[2] = {{{0}}};
        for (uint64_t terms = 2 + random_below(&seed, 12); terms--;)
            factors[terms % 2].terms[random_below(&seed, round % 2 ? SLOW_TERMS : 45)] =
                1 + (uint8_t)random_below(&seed, 15);
        SlowOrdinal product = slow_transfinite_multiply(&nimbers, &factors[0], &factors[1]);
        const SlowOrdinal *named[] = {&factors[0], &factors[1], &product};
        claim.length = 0;
        for (size_t i = 0; i < COUNT_OF(named); i++) {
            buffer_printf(&claim, "let %c = ", "abc"[i]);
            add_ordinal(&claim, named[i]);
            buffer_add_char(&claim, '\n');
        }
        buffer_add(&claim,
                   round % 10 ? "nimmul(a, b) = c" : "nimmul(a, b) = c and nimdiv(c, b) = a");
        expect_each(buffer_string(&claim));
    }
    buffer_free(&claim);
}

TEST(what_is_out_of_reach_is_undecided)
{
    expect_limit("nimmul(omega^(omega^omega), omega)", "only below");
    expect_limit("nimpow(omega^(omega^59), 283)", "undecided");
    expect_limit("niminv(omega^(omega^500) + 1)", "undecided");
    expect_limit("nimsqrt(omega^(omega^(10^30)))", "up to 1000");
    expect_limit("nimmul(omega^(3^2000 - 1), 2)", "1000 generators");
    expect_error("nimdiv(omega, 0)", "division by zero");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_first_generators_have_lenstras_powers),
        cmocka_unit_test(later_primes_have_their_published_excess),
        cmocka_unit_test(each_later_generator_is_a_root_of_the_last),
        cmocka_unit_test(sums_cancel_term_by_term_at_any_height),
        cmocka_unit_test(ordinals_obey_the_field_laws),
        cmocka_unit_test(two_and_omega_generate_a_field_of_64_elements),
        cmocka_unit_test(products_agree_with_polynomials_in_conways_generators),
        cmocka_unit_test(what_is_out_of_reach_is_undecided),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
