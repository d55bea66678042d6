/* Nimbers of any size, as arrays of words whose length is a power of two.
 *
 * Such an array is xF + y, where F is the Fermat 2-power at its middle and x and y lie in the
 * subfield below F. Everything follows from Conway's rule F * F = F + F/2. */
#include "engine/nimber/nimber.h"

typedef mp_limb_t NimberWord;

static void add_words(NimberWord *sum, const NimberWord *a, const NimberWord *b, size_t size)
{
    for (size_t i = 0; i < size; i++)
        sum[i] = a[i] ^ b[i];
}

/* Multiplies in place by the array's highest bit, which is F * F/2:
 * (xF + y) F F/2 = (x + y) F/2 F + x F/2 F/2. */
static void multiply_by_top_bit(const Engine *engine, NimberWord *a, size_t size)
{
    if (size == 1) {
        *a = nimber_word_multiply(engine, *a, (uint64_t)1 << 63);
        return;
    }
    size_t half = size / 2;
    for (size_t i = 0; i < half; i++) {
        NimberWord high = a[half + i];
        a[half + i] ^= a[i];
        a[i] = high;
    }
    multiply_by_top_bit(engine, a + half, half);
    multiply_by_top_bit(engine, a, half);
    multiply_by_top_bit(engine, a, half);
}

/* Karatsuba's three products of halves. `spare` holds 2 * size words, and nothing overlaps. */
static void multiply_words(const Engine *engine, NimberWord *product, const NimberWord *a,
                           const NimberWord *b, size_t size, NimberWord *spare)
{
    if (size == 1) {
        *product = nimber_word_multiply(engine, *a, *b);
        return;
    }
    size_t half = size / 2;
    add_words(spare, a, a + half, half);
    add_words(spare + half, b, b + half, half);
    multiply_words(engine, product + half, spare, spare + half, half, spare + size);
    multiply_words(engine, product, a, b, half, spare);
    add_words(product + half, product + half, product, half);
    multiply_words(engine, spare, a + half, b + half, half, spare + size);
    multiply_by_top_bit(engine, spare, half);
    add_words(product, product, spare, half);
}

/* In place: (xF + y)^2 = x^2 F + (x^2 F/2 + y^2). `spare` holds size / 2 words. */
static void sqrt_words(const Engine *engine, NimberWord *a, size_t size, NimberWord *spare)
{
    if (size == 1) {
        *a = nimber_word_sqrt(*a);
        return;
    }
    size_t half = size / 2;
    memcpy(spare, a + half, half * sizeof *a);
    multiply_by_top_bit(engine, spare, half);
    add_words(a, a, spare, half);
    sqrt_words(engine, a, half, spare);
    sqrt_words(engine, a + half, half, spare);
}

/* The words in the least subfield that holds a. */
static size_t field_size(mpz_srcptr a)
{
    return mpz_size(a) <= 1 ? 1 : (size_t)1 << word_bits(mpz_size(a) - 1);
}

/* Each doubling of the size triples the word products, and adds a third of them again. */
static uint64_t multiply_steps(size_t size)
{
    uint64_t steps = NIMBER_PRODUCT_STEPS, doublings = word_bits(size) - 1;
    for (uint64_t i = 0; i < doublings; i++)
        steps *= 3;
    return steps + steps * doublings / 3;
}

static bool require_nimber(Engine *engine, mpz_srcptr a)
{
    return mpz_sgn(a) >= 0 ||
           engine_fail(engine, STATUS_BAD_INPUT, "a negative number is not a nimber");
}

/* Admits work on arrays of this size. */
static bool afford(Engine *engine, size_t size, uint64_t steps)
{
    return engine_allows_bits(engine, 64 * size) &&
           engine_has_room(engine, 5 * size * sizeof(NimberWord)) &&
           engine_spend(engine, 8 + steps);
}

static NimberWord *padded(Engine *engine, mpz_srcptr a, size_t size)
{
    NimberWord *words = ARENA_ARRAY(&engine->scratch, NimberWord, size);
    memcpy(words, mpz_limbs_read(a), mpz_size(a) * sizeof *words);
    return words;
}

static void set_words(mpz_ptr result, const NimberWord *words, size_t size)
{
    mpz_t view;
    mpz_set(result, mpz_roinit_n(view, words, (mp_size_t)size));
}

bool nimber_add(Engine *engine, mpz_ptr sum, mpz_srcptr a, mpz_srcptr b)
{
    if (!require_nimber(engine, a) || !require_nimber(engine, b) ||
        !engine_spend(engine, 2 + (mpz_size(a) + mpz_size(b)) / 4))
        return false;
    mpz_xor(sum, a, b);
    return true;
}

/* The larger factor is a vector over the smaller one's subfield, and is scaled piece by piece. */
bool nimber_multiply(Engine *engine, mpz_ptr product, mpz_srcptr a, mpz_srcptr b)
{
    if (mpz_size(a) < mpz_size(b))
        return nimber_multiply(engine, product, b, a);
    size_t piece = field_size(b), pieces = (mpz_size(a) + piece - 1) / piece, size = piece * pieces;
    if (!require_nimber(engine, a) || !require_nimber(engine, b) ||
        !afford(engine, size, pieces * multiply_steps(piece)))
        return false;
    ArenaMark mark = arena_mark(&engine->scratch);
    const NimberWord *vector = padded(engine, a, size), *scalar = padded(engine, b, piece);
    NimberWord *words = ARENA_ARRAY(&engine->scratch, NimberWord, size + 2 * piece);
    for (size_t at = 0; at < size; at += piece)
        multiply_words(engine, words + at, vector + at, scalar, piece, words + size);
    set_words(product, words, size);
    arena_rewind(&engine->scratch, mark);
    return true;
}

/* F and F + 1 are conjugate, and a times its conjugate lies in the subfield below F. */
bool nimber_inverse(Engine *engine, mpz_ptr inverse, mpz_srcptr a)
{
    if (!require_nimber(engine, a) || !engine_spend(engine, NIMBER_INVERSE_STEPS))
        return false;
    if (mpz_size(a) <= 1) {
        mpz_set_ui(inverse, nimber_word_inverse(engine, mpz_get_ui(a)));
        return true;
    }
    mpz_t conjugate, norm;
    mpz_inits(conjugate, norm, NULL);
    mpz_fdiv_q_2exp(conjugate, a, 32 * field_size(a));
    mpz_xor(conjugate, conjugate, a);
    bool done = nimber_multiply(engine, norm, a, conjugate) && nimber_inverse(engine, norm, norm) &&
                nimber_multiply(engine, inverse, conjugate, norm);
    mpz_clears(conjugate, norm, NULL);
    return done;
}

bool nimber_divide(Engine *engine, mpz_ptr quotient, mpz_srcptr a, mpz_srcptr b)
{
    if (!mpz_sgn(b))
        return engine_fail_division_by_zero(engine);
    mpz_t inverse;
    mpz_init(inverse);
    bool done = nimber_inverse(engine, inverse, b) && nimber_multiply(engine, quotient, a, inverse);
    mpz_clear(inverse);
    return done;
}

static uint64_t word_power(const Engine *engine, uint64_t a, uint64_t exponent)
{
    uint64_t power = 1;
    for (; exponent; exponent >>= 1, a = nimber_word_multiply(engine, a, a))
        if (exponent & 1)
            power = nimber_word_multiply(engine, power, a);
    return power;
}

/* For a natural exponent, and a power that is a variable of its own. */
static bool raise_to_natural(Engine *engine, mpz_ptr power, mpz_srcptr a, mpz_srcptr exponent)
{
    mpz_set_ui(power, 1);
    for (uint64_t bit = integer_bits(exponent); bit--;)
        if (!nimber_multiply(engine, power, power, power) ||
            (mpz_tstbit(exponent, bit) && !nimber_multiply(engine, power, power, a)))
            return false;
    return true;
}

bool nimber_power(Engine *engine, mpz_ptr power, mpz_srcptr a, mpz_srcptr exponent)
{
    if (mpz_fits_ulong_p(a) && mpz_fits_ulong_p(exponent)) {
        uint64_t times = mpz_get_ui(exponent);
        mpz_set_ui(power, word_power(engine, mpz_get_ui(a), times));
        return engine_spend(engine, 8 + 2 * word_bits(times) * NIMBER_PRODUCT_STEPS);
    }
    if (!mpz_sgn(a) && mpz_sgn(exponent) < 0)
        return engine_fail_division_by_zero(engine);
    if (!require_nimber(engine, a) ||
        !engine_spend(engine, 16 + 2 * product_steps(mpz_size(exponent), field_size(a))))
        return false;
    mpz_t reduced, result;
    mpz_inits(reduced, result, NULL);
    /* The nonzero nimbers of a subfield are a group, so the exponent counts modulo their number. */
    mpz_setbit(reduced, 64 * field_size(a));
    mpz_sub_ui(reduced, reduced, 1);
    mpz_tdiv_r(reduced, exponent, reduced);
    mpz_abs(reduced, reduced);
    if (!mpz_sgn(a))
        mpz_set_ui(reduced, mpz_sgn(exponent) != 0);
    bool done = raise_to_natural(engine, result, a, reduced) &&
                (mpz_sgn(exponent) >= 0 || nimber_inverse(engine, result, result));
    mpz_swap(power, result);
    mpz_clears(reduced, result, NULL);
    return done;
}

bool nimber_sqrt(Engine *engine, mpz_ptr root, mpz_srcptr a)
{
    size_t size = field_size(a);
    if (!require_nimber(engine, a) ||
        !afford(engine, size, multiply_steps(size) + size * NIMBER_SQRT_STEPS))
        return false;
    ArenaMark mark = arena_mark(&engine->scratch);
    NimberWord *words = padded(engine, a, 2 * size);
    sqrt_words(engine, words, size, words + size);
    set_words(root, words, size);
    arena_rewind(&engine->scratch, mark);
    return true;
}

uint64_t nimber_mex(Engine *engine, const uint64_t *values, size_t count)
{
    if (!engine_has_room(engine, count) || !engine_spend(engine, 2 + count))
        return 0;
    ArenaMark mark = arena_mark(&engine->scratch);
    bool *is_present = ARENA_ARRAY(&engine->scratch, bool, count + 1);
    for (size_t i = 0; i < count; i++)
        if (values[i] < count)
            is_present[values[i]] = true;
    uint64_t mex = 0;
    while (is_present[mex])
        mex++;
    arena_rewind(&engine->scratch, mark);
    return mex;
}
