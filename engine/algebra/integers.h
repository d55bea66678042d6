/* Factoring and the counting numbers, by FLINT, with each call priced before it is made. Each
 * returns false if the engine has failed. */
#ifndef ENGINE_ALGEBRA_INTEGERS_H
#define ENGINE_ALGEBRA_INTEGERS_H

#include "engine/number/rational.h"

typedef struct PrimePower {
    mpz_srcptr prime;
    uint64_t exponent;
} PrimePower;

typedef VECTOR(PrimePower) Factorisation;

/* Of a positive integer, by rising primes, each of them proved. In engine->scratch. */
Factorisation integer_factor(Engine *engine, mpz_srcptr n);
/* The primes up to n. */
bool integer_prime_count(Engine *engine, mpz_ptr count, uint64_t n);
/* A negative exponent needs a base that is prime to the modulus, which is positive. */
bool integer_power_modulo(Engine *engine, mpz_ptr power, mpz_srcptr base, mpz_srcptr exponent,
                          mpz_srcptr modulus);

typedef enum Counting {
    COUNT_FIBONACCI,
    COUNT_LUCAS,
    COUNT_CATALAN,
    COUNT_BELL,
    COUNT_PARTITIONS,
    COUNT_DERANGEMENTS,
    COUNT_HARMONIC,
    COUNT_BERNOULLI,
    COUNT_CYCLES,  /* Stirling numbers of the first kind, with no sign */
    COUNT_SUBSETS, /* and of the second */
} Counting;

/* Only the last two read `k`. */
bool counting_number(Engine *engine, mpq_ptr result, Counting which, uint64_t n, uint64_t k);

#endif
