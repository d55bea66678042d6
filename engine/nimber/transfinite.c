/* Ordinals to the tower of fields and back.
 *
 * If p is the odd prime of index i, counting 3 as 0, the generator k(p, j) is the ordinal
 * omega^(omega^i * p^j). So the base-p digits of each coefficient in an exponent are the degrees
 * of a monomial, and an ordinal is the nim sum of its terms. */
#include "engine/nimber/transfinite.h"

#include "engine/nimber/tower.h"

enum { MAX_PRIME_INDEX = 1000 };

typedef VECTOR(uint32_t) Primes;

static bool has_factor_among(const Primes *primes, uint32_t n)
{
    for (size_t i = 0; i < primes->count; i++) {
        uint32_t prime = primes->items[i];
        if (n % prime == 0 || prime * prime > n)
            return n % prime == 0;
    }
    return false;
}

static uint32_t odd_prime(Engine *engine, size_t index)
{
    Primes *primes = engine_part(engine, PART_NUMBERS, sizeof *primes, NULL);
    uint32_t n = primes->count ? primes->items[primes->count - 1] : 1;
    while (primes->count <= index)
        if (!has_factor_among(primes, n += 2))
            VECTOR_PUSH_IN(&engine->lasting, primes, n);
    return primes->items[index];
}

/* Multiplies a lower element by omega^(omega^i * n), given the term omega^i * n. */
static TowerElement attach_generators(Engine *engine, TowerElement lower, SurrealTerm term)
{
    mpz_srcptr index = mpq_numref(surreal_rational(term.exponent));
    if (mpz_cmp_ui(index, MAX_PRIME_INDEX) > 0) {
        engine_fail(engine, STATUS_LIMIT,
                    "undecided: nim products reach omega^(omega^i) only for i up to %d, and that "
                    "limit is fixed",
                    MAX_PRIME_INDEX);
        return tower_word(0);
    }
    TowerGenerator generator = {odd_prime(engine, mpz_get_ui(index)), 0};
    mpz_t digits;
    mpz_init_set(digits, mpq_numref(term.coefficient));
    for (; mpz_sgn(digits) && engine_spend(engine, mpz_size(digits)); generator.level++)
        lower = tower_monomial(engine, lower, generator,
                               mpz_fdiv_q_ui(digits, digits, generator.prime));
    mpz_clear(digits);
    return lower;
}

static TowerElement to_tower(Engine *engine, const Surreal *ordinal)
{
    TowerElement sum = tower_word(0);
    /* A natural number has height 1, and omega^(omega^omega) is the first ordinal of height 4. */
    if (ordinal_require(engine, ordinal) && ordinal->height > 3)
        engine_fail(engine, STATUS_LIMIT,
                    "undecided: nim products are computed only below omega^(omega^omega)");
    ArenaMark mark = arena_mark(&engine->scratch);
    for (size_t i = 0; i < ordinal->count && !engine_failed(engine); i++) {
        const Surreal *exponent = ordinal->terms[i].exponent;
        TowerElement term = tower_from_nimber(engine, mpq_numref(ordinal->terms[i].coefficient));
        for (size_t j = exponent->count; j--;)
            term = attach_generators(engine, term, exponent->terms[j]);
        sum = tower_add(engine, sum, term);
        tower_compact(engine, mark, &sum, 1);
    }
    return sum;
}

/* The y for which the generator is omega^y. */
static const Surreal *generator_exponent(Engine *engine, TowerGenerator generator)
{
    int64_t index = 0;
    while (odd_prime(engine, (size_t)index) < generator.prime)
        index++;
    engine_spend(engine, 16 + (uint64_t)index);
    SmallRational room;
    mpq_t place;
    mpq_init(place);
    mpz_ui_pow_ui(mpq_numref(place), generator.prime, generator.level);
    const Surreal *exponent =
        surreal_monomial(engine, place, surreal_from_rational(engine, rational_view(&room, index)));
    mpq_clear(place);
    return exponent;
}

typedef VECTOR(SurrealTerm) NimberTerms;

/* Appends the terms of omega^exponent * a, greatest first. */
static void list_terms(Engine *engine, NimberTerms *terms, TowerElement a, const Surreal *exponent)
{
    SmallRational room;
    if (tower_is_finite(a)) {
        SurrealTerm term = {rational_keep_integer(&engine->scratch, tower_nimber(a, &room)),
                            exponent};
        VECTOR_PUSH_IN(&engine->scratch, terms, term);
        return;
    }
    if (!engine_enter(engine))
        return;
    const Surreal *step = generator_exponent(engine, a.node->generator);
    for (size_t degree = a.node->count; degree-- && !engine_failed(engine);) {
        if (tower_is_word(a.node->coefficients[degree], 0))
            continue;
        const Surreal *times = surreal_from_integer(engine, integer_view_word(&room, degree));
        list_terms(engine, terms, a.node->coefficients[degree],
                   surreal_add(engine, exponent, surreal_multiply(engine, step, times)));
    }
    engine_leave(engine);
}

static const Surreal *to_ordinal(Engine *engine, TowerElement a)
{
    NimberTerms terms = {0};
    if (!tower_is_word(a, 0))
        list_terms(engine, &terms, a, surreal_zero());
    return surreal_from_terms(engine, terms.items, terms.count);
}

static bool add_coefficients(Engine *engine, mpq_ptr sum, mpq_srcptr a, mpq_srcptr b)
{
    return nimber_add(engine, mpq_numref(sum), mpq_numref(a), mpq_numref(b));
}

const Surreal *transfinite_add(Engine *engine, const Surreal *a, const Surreal *b)
{
    if (!ordinal_require(engine, a) || !ordinal_require(engine, b))
        return surreal_zero();
    return surreal_combine(engine, a, b, add_coefficients);
}

const Surreal *transfinite_multiply(Engine *engine, const Surreal *a, const Surreal *b)
{
    TowerElement first = to_tower(engine, a);
    return to_ordinal(engine, tower_multiply(engine, first, to_tower(engine, b)));
}

const Surreal *transfinite_inverse(Engine *engine, const Surreal *a)
{
    return to_ordinal(engine, tower_inverse(engine, to_tower(engine, a)));
}

const Surreal *transfinite_divide(Engine *engine, const Surreal *a, const Surreal *b)
{
    if (!b->count)
        engine_fail_division_by_zero(engine);
    TowerElement dividend = to_tower(engine, a);
    return to_ordinal(engine,
                      tower_multiply(engine, dividend, tower_inverse(engine, to_tower(engine, b))));
}

const Surreal *transfinite_power(Engine *engine, const Surreal *a, mpz_srcptr exponent)
{
    if (!a->count && mpz_sgn(exponent) < 0)
        engine_fail_division_by_zero(engine);
    mpz_t magnitude;
    mpz_roinit_n(magnitude, mpz_limbs_read(exponent), (mp_size_t)mpz_size(exponent));
    TowerElement power = tower_power(engine, to_tower(engine, a), magnitude);
    return to_ordinal(engine, mpz_sgn(exponent) < 0 ? tower_inverse(engine, power) : power);
}

const Surreal *transfinite_sqrt(Engine *engine, const Surreal *a)
{
    return to_ordinal(engine, tower_sqrt(engine, to_tower(engine, a)));
}
