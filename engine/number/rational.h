/* Exact integers and fractions: GMP, with each result's size checked and its work paid for first.
 *
 * A result may be the same variable as an operand. A function that takes the engine and returns
 * bool returns false if the engine has failed, and its result is then valid but meaningless. */
#ifndef ENGINE_NUMBER_RATIONAL_H
#define ENGINE_NUMBER_RATIONAL_H

#include "base/buffer.h"
#include "engine/engine.h"

#include <gmp.h>

/* Read-only copies that live in the arena. Never clear them or write to them. */
NEVER_NULL mpz_srcptr integer_keep(Arena *arena, mpz_srcptr value);
NEVER_NULL mpq_srcptr rational_keep(Arena *arena, mpq_srcptr value);
NEVER_NULL mpq_srcptr rational_keep_integer(Arena *arena, mpz_srcptr value);

/* Room for a read-only view of a machine integer, which needs no allocation and no clearing. */
typedef struct SmallRational {
    mpq_t value;
    mp_limb_t limbs[2];
} SmallRational;
mpq_srcptr rational_view(SmallRational *room, int64_t value);
mpz_srcptr integer_view(SmallRational *room, int64_t value);
mpz_srcptr integer_view_word(SmallRational *room, uint64_t value);

static inline bool rational_is_integer(mpq_srcptr value)
{
    return mpz_size(mpq_denref(value)) == 1 && mpz_getlimbn(mpq_denref(value), 0) == 1;
}

/* Limbs in the numerator and the denominator: the steps that a copy costs. */
static inline size_t rational_size(mpq_srcptr value)
{
    return mpz_size(mpq_numref(value)) + mpz_size(mpq_denref(value));
}

/* The binary digits of the absolute value. Zero has none. */
static inline uint64_t word_bits(uint64_t word)
{
    return word ? 64 - (uint64_t)__builtin_clzll(word) : 0;
}

static inline uint64_t integer_bits(mpz_srcptr value)
{
    size_t size = mpz_size(value);
    return size ? 64 * (size - 1) + word_bits(mpz_getlimbn(value, (mp_size_t)size - 1)) : 0;
}

/* Fails as bad input, and returns false. */
bool engine_fail_division_by_zero(Engine *engine);

/* Steps for a product or a division, and for a greatest common divisor, given sizes in limbs. */
uint64_t product_steps(uint64_t limbs, uint64_t other_limbs);
uint64_t gcd_steps(uint64_t limbs, uint64_t other_limbs);

bool rational_add(Engine *engine, mpq_ptr sum, mpq_srcptr a, mpq_srcptr b);
bool rational_subtract(Engine *engine, mpq_ptr difference, mpq_srcptr a, mpq_srcptr b);
bool rational_multiply(Engine *engine, mpq_ptr product, mpq_srcptr a, mpq_srcptr b);
/* Division by zero is bad input, here and below. */
bool rational_divide(Engine *engine, mpq_ptr quotient, mpq_srcptr a, mpq_srcptr b);
/* a - b * floor(a / b), which has the sign of b. */
bool rational_modulo(Engine *engine, mpq_ptr remainder, mpq_srcptr a, mpq_srcptr b);
/* Whether the number is not negative, and its root of that degree is a fraction. */
bool rational_has_root(Engine *engine, mpq_srcptr value, mpz_srcptr degree);
/* 0^0 is 1. A fractional exponent needs a rational result, as in 8^(2/3), and a base that is not
 * negative; anything else is bad input. */
bool rational_power(Engine *engine, mpq_ptr power, mpq_srcptr base, mpq_srcptr exponent);
bool rational_floor(Engine *engine, mpz_ptr floor, mpq_srcptr value);
bool rational_ceiling(Engine *engine, mpz_ptr ceiling, mpq_srcptr value);
/* -1, 0 or 1 as a is below, equal to or above b. */
int rational_compare(Engine *engine, mpq_srcptr a, mpq_srcptr b);

bool integer_gcd(Engine *engine, mpz_ptr gcd, mpz_srcptr a, mpz_srcptr b);
bool integer_lcm(Engine *engine, mpz_ptr lcm, mpz_srcptr a, mpz_srcptr b);
/* n(n-1)...(n-k+1)/k! for any integer n, and 0 for a negative k. */
bool integer_binomial(Engine *engine, mpz_ptr binomial, mpz_srcptr n, mpz_srcptr k);
/* A negative n is bad input. */
bool integer_factorial(Engine *engine, mpz_ptr factorial, mpz_srcptr n);
/* The answer itself, which is proved either way. With no proof, the engine fails as undecided. */
bool integer_is_prime(Engine *engine, mpz_srcptr n);

/* Whether the denominator is a power of two: these are the numbers with a finite birthday. */
bool rational_is_dyadic(mpq_srcptr value);
/* The simplest number strictly between low and high, either of which may be NULL for no bound.
 * It is bad input unless low < high. */
bool rational_simplest(Engine *engine, mpq_ptr simplest, mpq_srcptr low, mpq_srcptr high);
/* For both of these, a number that is not dyadic is bad input. */
bool rational_birthday(Engine *engine, mpz_ptr birthday, mpq_srcptr value);
/* Appends the sign expansion, one '+' or '-' for each day: 3/4 is "+-+". */
bool rational_signs(Engine *engine, Buffer *signs, mpq_srcptr value);

/* Reads digits with an optional sign and decimal point, such as "12", "-0.25" or ".5", exactly.
 * Other text is bad input. */
bool rational_parse(Engine *engine, mpq_ptr value, Text text);
/* Append "-12" and "-3/4". */
bool integer_print(Engine *engine, Buffer *out, mpz_srcptr value);
bool rational_print(Engine *engine, Buffer *out, mpq_srcptr value);

#endif
