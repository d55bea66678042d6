#include "engine/algebra/integers.h"

#include "engine/algebra/flint.h"

enum {
    WORD_FACTORING_STEPS = 300,
    MOST_FACTORED_BITS = 1 << 14,
    FIRST_CURVE_BITS = 16,
    LAST_CURVE_BITS = 64,
    SIEVE_STEPS = 1,
};

static int by_prime(const void *a, const void *b)
{
    return mpz_cmp(((const PrimePower *)a)->prime, ((const PrimePower *)b)->prime);
}

/* Finding a factor of that many bits by elliptic curves doubles in cost about every four bits. */
static uint64_t curve_steps(mpz_srcptr n, slong bits)
{
    return (product_steps(mpz_size(n), mpz_size(n)) + 8) *
           (1500ULL << (bits - FIRST_CURVE_BITS) / 4);
}

static bool split(Engine *engine, fmpz_factor_t factors, mpz_srcptr number)
{
    fmpz_t n;
    fmpz_init(n);
    fmpz_set_mpz(n, number);
    uint64_t size = integer_bits(number);
    bool is_whole = size <= 64 &&
                    engine_spend(engine, WORD_FACTORING_STEPS << (size > 20 ? (size - 20) / 4 : 0));
    if (is_whole)
        fmpz_factor(factors, n);
    for (slong bits = FIRST_CURVE_BITS;
         !is_whole && bits <= LAST_CURVE_BITS && size <= MOST_FACTORED_BITS &&
         engine_spend(engine, curve_steps(number, bits));
         bits += 8) {
        fmpz_factor_clear(factors);
        fmpz_factor_init(factors);
        is_whole = fmpz_factor_smooth(factors, n, bits, 0);
    }
    fmpz_clear(n);
    return is_whole || engine_fail_unproved(engine, "the number is too hard to factor");
}

Factorisation integer_factor(Engine *engine, mpz_srcptr n)
{
    Factorisation found = {0};
    if (mpz_sgn(n) <= 0)
        engine_fail(engine, STATUS_BAD_INPUT, "expected a positive integer");
    flint_open(engine);
    fmpz_factor_t factors;
    mpz_t prime;
    fmpz_factor_init(factors);
    mpz_init(prime);
    bool is_split = !engine_failed(engine) && split(engine, factors, n);
    for (slong i = 0; is_split && i < factors->num; i++) {
        fmpz_get_mpz(prime, factors->p + i);
        if (integer_bits(n) > 64 && !integer_is_prime(engine, prime))
            engine_fail_unproved(engine, "the number is too hard to factor");
        size_t known = 0;
        while (known < found.count && mpz_cmp(found.items[known].prime, prime) != 0)
            known++;
        if (known == found.count)
            VECTOR_PUSH_IN(&engine->scratch, &found,
                           (PrimePower){integer_keep(&engine->scratch, prime)});
        found.items[known].exponent += factors->exp[i];
    }
    fmpz_factor_clear(factors);
    mpz_clear(prime);
    VECTOR_SORT(&found, by_prime);
    return engine_failed(engine) ? (Factorisation){0} : found;
}

bool integer_prime_count(Engine *engine, mpz_ptr count, uint64_t n)
{
    if (!engine_spend(engine, 100 + SIEVE_STEPS * (n / 2)))
        return false;
    flint_open(engine);
    n_primes_t primes;
    n_primes_init(primes);
    unsigned long found = 0;
    while (n_primes_next(primes) <= n)
        found++;
    n_primes_clear(primes);
    mpz_set_ui(count, found);
    return true;
}

bool integer_power_modulo(Engine *engine, mpz_ptr power, mpz_srcptr base, mpz_srcptr exponent,
                          mpz_srcptr modulus)
{
    size_t limbs = mpz_size(modulus);
    if (!engine_spend(engine, gcd_steps(mpz_size(base), limbs) +
                                  2 * integer_bits(exponent) * product_steps(limbs, limbs)))
        return false;
    mpz_t inverse;
    mpz_init(inverse);
    bool is_defined =
        mpz_sgn(exponent) >= 0 || mpz_cmp_ui(modulus, 1) == 0 || mpz_invert(inverse, base, modulus);
    mpz_clear(inverse);
    if (!is_defined)
        return engine_fail(engine, STATUS_BAD_INPUT,
                           "a residue that shares a factor with its modulus has no inverse");
    if (mpz_cmp_ui(modulus, 1) == 0)
        mpz_set_ui(power, 0);
    else
        mpz_powm(power, base, exponent, modulus);
    return true;
}

static uint64_t root_of(uint64_t n)
{
    return n_sqrt(n) + 1;
}

/* A bound on the result's bits, and how many products of that size it takes. */
static bool afford(Engine *engine, Counting which, uint64_t n)
{
    if (n >> 32)
        return engine_allows_bits(engine, UINT64_MAX);
    uint64_t bits = which <= COUNT_CATALAN      ? 2 * n
                    : which == COUNT_PARTITIONS ? 4 * root_of(n)
                    : which == COUNT_HARMONIC   ? 3 * n
                                                : n * word_bits(n);
    uint64_t products = which <= COUNT_CATALAN      ? 8
                        : which == COUNT_PARTITIONS ? 4000
                        : which == COUNT_HARMONIC   ? 200
                                                    : 8 * n;
    return engine_allows_bits(engine, bits) &&
           engine_spend(engine, 20 + products * product_steps(bits / 64 + 1, bits / 64 + 1));
}

static void count_derangements(fmpz_t count, uint64_t n)
{
    fmpz_one(count);
    for (uint64_t k = 1; k <= n; k++) {
        fmpz_mul_ui(count, count, k);
        fmpz_add_si(count, count, k % 2 ? -1 : 1);
    }
}

static void count(fmpq_t result, Counting which, uint64_t n, uint64_t k)
{
    fmpz *whole = fmpq_numref(result);
    switch (which) {
    case COUNT_FIBONACCI:
        fmpz_fib_ui(whole, n);
        break;
    case COUNT_LUCAS: {
        mpz_t lucas;
        mpz_init(lucas);
        mpz_lucnum_ui(lucas, n);
        fmpz_set_mpz(whole, lucas);
        mpz_clear(lucas);
        break;
    }
    case COUNT_CATALAN:
        fmpz_bin_uiui(whole, 2 * n, n);
        fmpz_divexact_ui(whole, whole, n + 1);
        break;
    case COUNT_BELL:
        arith_bell_number(whole, n);
        break;
    case COUNT_PARTITIONS:
        partitions_fmpz_ui(whole, n);
        break;
    case COUNT_DERANGEMENTS:
        count_derangements(whole, n);
        break;
    case COUNT_HARMONIC:
        fmpq_harmonic_ui(result, n);
        break;
    case COUNT_BERNOULLI:
        arith_bernoulli_number(result, n);
        break;
    default:
        if (k <= n && which == COUNT_CYCLES)
            arith_stirling_number_1u(whole, (slong)n, (slong)k);
        else if (k <= n)
            arith_stirling_number_2(whole, (slong)n, (slong)k);
    }
}

bool counting_number(Engine *engine, mpq_ptr result, Counting which, uint64_t n, uint64_t k)
{
    if (!afford(engine, which, n))
        return false;
    flint_open(engine);
    fmpq_t number;
    fmpq_init(number);
    count(number, which, n, k);
    fmpq_get_mpq(result, number);
    fmpq_clear(number);
    return true;
}
