/* Primality, always with a proof. A divisor or a Miller-Rabin witness proves a number composite.
 * A prime is proved in one of three ways: it is small enough that thirteen bases are known to
 * suffice; it is a Mersenne number; or enough of n - 1 can be factored. */
#include "engine/number/rational.h"

typedef enum PrimeVerdict { COMPOSITE, PRIME, UNPROVED } PrimeVerdict;

/* No composite below 3317044064679887385961981, which is above 2^81, passes for all these bases
 * (Sorenson and Webster, Strong pseudoprimes to twelve prime bases, 2017). */
static const unsigned bases[] = {2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37, 41};
enum { BASES_SUFFICE_BITS = 81 };

enum {
    TRIAL_DIVISION_BITS = 20, /* up to here, dividing is quicker than taking powers */
    TRIAL_DIVISORS = 10000,
    RHO_ROUNDS = 1 << 21, /* for a number of one limb; larger ones get fewer */
    RHO_BATCH = 128,
    WITNESS_TRIES = 1000,
};

static PrimeVerdict decide(Engine *engine, mpz_srcptr n);

static bool spend_products(Engine *engine, uint64_t count, mpz_srcptr modulus)
{
    size_t limbs = mpz_size(modulus);
    return engine_spend(engine, count * (limbs == 1 ? 1 : 2 * product_steps(limbs, limbs)));
}

static bool power_mod(Engine *engine, mpz_ptr power, unsigned base, mpz_srcptr exponent,
                      mpz_srcptr n)
{
    if (!spend_products(engine, 32 + integer_bits(n), n))
        return false;
    SmallRational room;
    mpz_powm(power, integer_view_word(&room, base), exponent, n);
    return true;
}

/* Whether the base shows that the odd number n is composite. */
static bool is_witness(Engine *engine, unsigned base, mpz_srcptr n)
{
    mpz_t minus_one, x;
    mpz_inits(minus_one, x, NULL);
    mpz_sub_ui(minus_one, n, 1);
    uint64_t twos = mpz_scan1(minus_one, 0);
    mpz_fdiv_q_2exp(x, minus_one, twos);
    bool passes = !power_mod(engine, x, base, x, n) || mpz_cmp_ui(x, 1) == 0;
    for (; !passes && twos; twos--) {
        passes = mpz_cmp(x, minus_one) == 0;
        mpz_mul(x, x, x);
        mpz_mod(x, x, n);
    }
    mpz_clears(minus_one, x, NULL);
    return !passes;
}

/* The Lucas-Lehmer test of n = 2^p - 1, for p > 2. */
static PrimeVerdict decide_mersenne(Engine *engine, mpz_srcptr n)
{
    uint64_t p = integer_bits(n);
    SmallRational room;
    if (decide(engine, integer_view_word(&room, p)) == COMPOSITE)
        return COMPOSITE;
    if (!engine_spend(engine, p * product_steps(mpz_size(n), mpz_size(n))))
        return UNPROVED;
    mpz_t term, high;
    mpz_init_set_ui(term, 4);
    mpz_init(high);
    for (uint64_t i = 2; i < p; i++) {
        mpz_mul(term, term, term);
        mpz_fdiv_q_2exp(high, term, p);
        mpz_fdiv_r_2exp(term, term, p);
        mpz_add(term, term, high);
        mpz_sub_ui(term, term, 2);
        mpz_mod(term, term, n);
    }
    PrimeVerdict verdict = mpz_sgn(term) ? COMPOSITE : PRIME;
    mpz_clears(term, high, NULL);
    return verdict;
}

/* Pollard's rho, in Brent's form: a proper divisor of the composite n, if one turns up. */
static bool find_divisor(Engine *engine, mpz_ptr divisor, mpz_srcptr n)
{
    mpz_t runner, parked, gap, gaps;
    mpz_inits(parked, gap, NULL);
    mpz_init_set_ui(runner, 2);
    mpz_init_set_ui(gaps, 1);
    mpz_set_ui(divisor, 1);
    uint64_t rounds = RHO_ROUNDS / mpz_size(n), increment = 1;
    for (uint64_t round = 1; round < rounds && mpz_cmp_ui(divisor, 1) == 0; round++) {
        if (!(round & (round - 1)))
            mpz_set(parked, runner);
        mpz_mul(runner, runner, runner);
        mpz_add_ui(runner, runner, increment);
        mpz_mod(runner, runner, n);
        mpz_sub(gap, runner, parked);
        mpz_mul(gaps, gaps, gap);
        mpz_mod(gaps, gaps, n);
        if (round % RHO_BATCH && round > 4 * RHO_BATCH)
            continue;
        if (!engine_spend(engine, 8 * RHO_BATCH) || !spend_products(engine, 2 * RHO_BATCH, n))
            break;
        if (!mpz_sgn(gaps)) { /* every factor turned up at once: try another polynomial */
            mpz_set_ui(gaps, 1);
            increment++;
        }
        mpz_gcd(divisor, gaps, n);
    }
    mpz_clears(runner, parked, gap, gaps, NULL);
    return mpz_cmp_ui(divisor, 1) > 0;
}

/* Pocklington: every prime factor of n is 1 modulo `proved`, which divides n - 1. */
typedef struct PrimeProof {
    mpz_srcptr n;
    mpz_t minus_one, proved;
    mpz_t rest; /* (n - 1) / proved */
    bool is_composite;
} PrimeProof;

static bool is_enough(const PrimeProof *proof)
{
    return proof->is_composite || 3 * (integer_bits(proof->proved) - 1) >= integer_bits(proof->n);
}

/* Whether some base has an order that holds all of the prime's power in n - 1. */
static bool has_full_order(Engine *engine, PrimeProof *proof, mpz_srcptr prime)
{
    mpz_t exponent, root, power;
    mpz_inits(exponent, root, power, NULL);
    mpz_divexact(exponent, proof->minus_one, prime);
    bool found = false;
    for (unsigned base = 2; base < WITNESS_TRIES && !found; base++) {
        if (!power_mod(engine, root, base, exponent, proof->n))
            break;
        found = mpz_cmp_ui(root, 1) != 0;
    }
    if (found && spend_products(engine, integer_bits(prime), proof->n)) {
        mpz_powm(power, root, prime, proof->n);
        mpz_sub_ui(root, root, 1);
        mpz_gcd(root, root, proof->n);
        proof->is_composite |= mpz_cmp_ui(power, 1) != 0 || mpz_cmp_ui(root, 1) != 0;
    }
    mpz_clears(exponent, root, power, NULL);
    return found;
}

static void use_prime(Engine *engine, PrimeProof *proof, mpz_srcptr prime)
{
    if (!mpz_divisible_p(proof->rest, prime) || !has_full_order(engine, proof, prime))
        return;
    mpz_remove(proof->rest, proof->rest, prime);
    mpz_divexact(proof->proved, proof->minus_one, proof->rest);
}

/* Uses as many of the prime factors of `part` as are needed and can be found. */
static void use_factors(Engine *engine, PrimeProof *proof, mpz_srcptr part)
{
    if (is_enough(proof) || mpz_cmp_ui(part, 1) == 0 || !engine_enter(engine))
        return;
    mpz_t divisor, cofactor;
    mpz_inits(divisor, cofactor, NULL);
    PrimeVerdict verdict = decide(engine, part);
    if (verdict == PRIME) {
        use_prime(engine, proof, part);
    } else if (verdict == COMPOSITE && find_divisor(engine, divisor, part)) {
        mpz_divexact(cofactor, part, divisor);
        use_factors(engine, proof, divisor);
        use_factors(engine, proof, cofactor);
    }
    mpz_clears(divisor, cofactor, NULL);
    engine_leave(engine);
}

/* With F^3 >= n, write n = aF^2 + bF + 1. It is prime if a is 0, and otherwise exactly when
 * b^2 - 4a is no square (Brillhart, Lehmer and Selfridge, 1975). */
static PrimeVerdict conclude(const PrimeProof *proof)
{
    mpz_t a, b;
    mpz_inits(a, b, NULL);
    mpz_fdiv_qr(a, b, proof->rest, proof->proved);
    mpz_mul(b, b, b);
    mpz_submul_ui(b, a, 4);
    bool is_prime = !proof->is_composite && (!mpz_sgn(a) || !mpz_perfect_square_p(b));
    mpz_clears(a, b, NULL);
    return is_prime ? PRIME : COMPOSITE;
}

static PrimeVerdict decide_by_factoring(Engine *engine, mpz_srcptr n)
{
    PrimeProof proof = {.n = n};
    mpz_t unfactored;
    mpz_inits(proof.minus_one, proof.proved, proof.rest, unfactored, NULL);
    mpz_sub_ui(proof.minus_one, n, 1);
    mpz_set(proof.rest, proof.minus_one);
    mpz_set_ui(proof.proved, 1);
    /* A divisor that is reached here is prime, since its own factors went before it. */
    mpz_set(unfactored, proof.minus_one);
    for (unsigned divisor = 2; divisor < TRIAL_DIVISORS && !is_enough(&proof); divisor++) {
        SmallRational room;
        if (engine_spend(engine, 2 + mpz_size(n)) &&
            mpz_remove(unfactored, unfactored, integer_view_word(&room, divisor)))
            use_prime(engine, &proof, integer_view_word(&room, divisor));
    }
    use_factors(engine, &proof, unfactored);
    PrimeVerdict verdict = is_enough(&proof) ? conclude(&proof) : UNPROVED;
    mpz_clears(proof.minus_one, proof.proved, proof.rest, unfactored, NULL);
    return verdict;
}

static PrimeVerdict decide_by_division(Engine *engine, uint32_t n)
{
    if (n % 2 == 0 || n == 1)
        return n == 2 ? PRIME : COMPOSITE;
    uint32_t divisor = 3;
    while (divisor * divisor <= n && n % divisor)
        divisor += 2;
    engine_spend(engine, 1 + divisor / 4);
    return divisor * divisor > n ? PRIME : COMPOSITE;
}

/* For n >= 0. The verdict means nothing if the engine has failed. */
static PrimeVerdict decide(Engine *engine, mpz_srcptr n)
{
    uint64_t bits = integer_bits(n);
    if (bits <= TRIAL_DIVISION_BITS)
        return decide_by_division(engine, (uint32_t)mpz_get_ui(n));
    for (size_t i = 0; i < COUNT_OF(bases); i++)
        if (!engine_spend(engine, 1 + mpz_size(n)) || mpz_divisible_ui_p(n, bases[i]))
            return COMPOSITE;
    if (mpz_scan0(n, 0) == bits)
        return decide_mersenne(engine, n);
    for (size_t i = 0; i < COUNT_OF(bases); i++)
        if (is_witness(engine, bases[i], n))
            return COMPOSITE;
    return bits <= BASES_SUFFICE_BITS ? PRIME : decide_by_factoring(engine, n);
}

bool integer_is_prime(Engine *engine, mpz_srcptr n)
{
    PrimeVerdict verdict = mpz_sgn(n) < 0 ? COMPOSITE : decide(engine, n);
    if (verdict == UNPROVED)
        engine_fail(engine, STATUS_LIMIT,
                    "undecided: nothing shows that this number is composite, but too little of "
                    "n - 1 could be factored to prove it prime");
    return verdict == PRIME && !engine_failed(engine);
}
