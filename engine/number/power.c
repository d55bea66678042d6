/* Powers, factorials and binomials: the operations whose results dwarf their operands. */
#include "engine/number/rational.h"

/* The largest count that a size estimate may multiply by. Beyond it no limit would hold. */
#define MAX_COUNT ((uint64_t)1 << 33)
enum { LOG_FRACTION_BITS = 16 };

/* log2 |n| in fixed point, rounded down, for n other than 0. Integers keep the estimate, and so
 * the steps, the same on every machine. */
static uint64_t fixed_log2(mpz_srcptr n)
{
    long exponent = 0;
    double mantissa = mpz_get_d_2exp(&exponent, n);
    uint64_t scaled = (uint64_t)((mantissa < 0 ? -mantissa : mantissa) * 0x1p31);
    uint64_t log = (uint64_t)exponent - 1;
    for (int bit = 0; bit < LOG_FRACTION_BITS; bit++) {
        scaled = scaled * scaled >> 30;
        log = log << 1 | scaled >> 31;
        scaled >>= scaled >> 31;
    }
    return log;
}

/* Admits a product of `count` factors, each with the given logarithm, at a cost of `rounds`
 * multiplications of the result's size. */
static bool afford_factors(Engine *engine, mpz_srcptr count, uint64_t log, uint64_t rounds)
{
    uint64_t bits = 0;
    if (mpz_cmpabs_ui(count, MAX_COUNT) > 0 ||
        __builtin_mul_overflow(mpz_get_ui(count), log, &bits))
        bits = UINT64_MAX;
    bits = (bits >> LOG_FRACTION_BITS) + 1;
    return engine_allows_bits(engine, bits) &&
           engine_spend(engine, rounds * product_steps(bits / 64 + 1, bits / 64 + 1));
}

/* base^|exponent|, in place. */
static bool raise_integer(Engine *engine, mpz_ptr base, mpz_srcptr exponent)
{
    if (mpz_cmpabs_ui(base, 1) <= 0) {
        mpz_pow_ui(base, base, !mpz_sgn(exponent) ? 0 : mpz_odd_p(exponent) ? 1 : 2);
        return engine_spend(engine, 1);
    }
    if (!afford_factors(engine, exponent, fixed_log2(base), 1))
        return false;
    mpz_pow_ui(base, base, mpz_get_ui(exponent));
    return true;
}

/* The root of a natural number, in place. False if it is not whole. */
static bool is_exact_root(Engine *engine, mpz_ptr n, mpz_srcptr degree)
{
    return mpz_cmp_ui(n, 1) <= 0 ||
           (engine_spend(engine, 8 * product_steps(mpz_size(n), mpz_size(n))) &&
            mpz_cmp_ui(degree, integer_bits(n)) < 0 && mpz_root(n, n, mpz_get_ui(degree)));
}

static bool take_root(Engine *engine, mpz_ptr n, mpz_srcptr degree)
{
    return is_exact_root(engine, n, degree) ||
           engine_fail(engine, STATUS_BAD_INPUT,
                       "this power is irrational, where a fraction is needed");
}

bool rational_has_root(Engine *engine, mpq_srcptr value, mpz_srcptr degree)
{
    mpq_t root;
    mpq_init(root);
    mpq_set(root, value);
    bool has_root = mpq_sgn(value) >= 0 && is_exact_root(engine, mpq_numref(root), degree) &&
                    is_exact_root(engine, mpq_denref(root), degree);
    mpq_clear(root);
    return has_root;
}

bool rational_power(Engine *engine, mpq_ptr power, mpq_srcptr base, mpq_srcptr exponent)
{
    if (!mpq_sgn(base) && mpq_sgn(exponent) < 0)
        return engine_fail_division_by_zero(engine);
    bool is_root = !rational_is_integer(exponent);
    if (is_root && mpq_sgn(base) < 0)
        return engine_fail(engine, STATUS_BAD_INPUT,
                           "a negative number has no power with a fractional exponent");
    mpq_t result;
    mpq_init(result);
    mpq_set(result, base);
    bool done = engine_spend(engine, 16 + rational_size(base)) &&
                (!is_root || (take_root(engine, mpq_numref(result), mpq_denref(exponent)) &&
                              take_root(engine, mpq_denref(result), mpq_denref(exponent)))) &&
                raise_integer(engine, mpq_numref(result), mpq_numref(exponent)) &&
                raise_integer(engine, mpq_denref(result), mpq_numref(exponent));
    if (done && mpq_sgn(exponent) < 0)
        mpq_inv(result, result);
    if (done)
        mpq_swap(power, result);
    mpq_clear(result);
    return done;
}

/* log2 e in fixed point, rounded up. */
enum { LOG2_E = 94549 };

bool integer_factorial(Engine *engine, mpz_ptr factorial, mpz_srcptr n)
{
    if (mpz_sgn(n) < 0)
        return engine_fail(engine, STATUS_BAD_INPUT, "a negative number has no factorial");
    /* Stirling: n! is about (n/e)^n. */
    if (!afford_factors(engine, n, mpz_cmp_ui(n, 2) > 0 ? fixed_log2(n) - LOG2_E : 0, 4))
        return false;
    mpz_fac_ui(factorial, mpz_get_ui(n));
    return true;
}

/* For 0 < k <= n/2. */
static bool choose(Engine *engine, mpz_ptr binomial, mpz_srcptr n, mpz_srcptr k)
{
    /* The result is below (en/k)^k. GMP sieves when k is a fair part of n, and otherwise may form
     * all of n(n-1)...(n-k+1), in up to quadratic time if n is a word. */
    if (!afford_factors(engine, k, fixed_log2(n) - fixed_log2(k) + LOG2_E, 8))
        return false;
    uint64_t count = mpz_get_ui(k), limbs = count * integer_bits(n) / 64 + 1;
    bool sieves = mpz_fits_ulong_p(n) && count > mpz_get_ui(n) / 16;
    if (!engine_has_room(engine, 32 * limbs) ||
        !engine_spend(engine, sieves ? mpz_get_ui(n) : 16 * product_steps(limbs, limbs)))
        return false;
    if (sieves)
        mpz_bin_uiui(binomial, mpz_get_ui(n), count);
    else
        mpz_bin_ui(binomial, n, count);
    return true;
}

bool integer_binomial(Engine *engine, mpz_ptr binomial, mpz_srcptr n, mpz_srcptr k)
{
    if (!engine_spend(engine, 16 + mpz_size(n) + mpz_size(k)))
        return false;
    /* Choosing k from -n is choosing k from n + k - 1, with the sign (-1)^k. */
    bool negate = mpz_sgn(n) < 0 && mpz_odd_p(k);
    mpz_t top, rest;
    mpz_init_set(top, n);
    mpz_init(rest);
    if (mpz_sgn(n) < 0) {
        mpz_sub(top, k, n);
        mpz_sub_ui(top, top, 1);
    }
    mpz_sub(rest, top, k);
    if (mpz_cmp(k, rest) < 0)
        mpz_set(rest, k);
    if (mpz_sgn(rest) <= 0)
        mpz_set_ui(binomial, mpz_sgn(rest) == 0);
    else
        choose(engine, binomial, top, rest);
    if (negate)
        mpz_neg(binomial, binomial);
    mpz_clears(top, rest, NULL);
    return !engine_failed(engine);
}
