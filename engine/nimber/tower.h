/* The algebraic closure of {0, 1} as Conway builds it: a tower of fields over the finite nimbers.
 *
 * Each odd prime p in turn adds generators k(p, 0), k(p, 1), ... The first is a pth root of
 * Lenstra's alpha(p), and each later one is a pth root of the last. An element is a finite nimber,
 * or a polynomial of degree below p in one generator, with coefficients from lower in the tower.
 *
 * Elements are immutable and live in engine->scratch. After a failure a result is zero. */
#ifndef ENGINE_NIMBER_TOWER_H
#define ENGINE_NIMBER_TOWER_H

#include "engine/nimber/nimber.h"

/* Ordered by prime, and then by level. The prime 2 stands for all the finite nimbers. */
typedef struct TowerGenerator {
    uint32_t prime, level;
} TowerGenerator;

typedef struct TowerNode TowerNode;

/* Equal elements have the same shape. A zeroed one is zero. */
typedef struct TowerElement {
    const TowerNode *node; /* NULL for a nimber below 2^64, */
    uint64_t word;         /* which is this */
} TowerElement;

struct TowerNode {
    TowerGenerator generator;
    size_t depth;                /* generators on the longest way down */
    size_t bytes;                /* that a copy takes */
    mpz_srcptr nimber;           /* for the prime 2, which has no coefficients */
    size_t count;                /* otherwise at least two, */
    TowerElement coefficients[]; /* from the constant term up; the last is not zero */
};

static inline TowerElement tower_word(uint64_t word)
{
    return (TowerElement){NULL, word};
}

static inline bool tower_is_word(TowerElement a, uint64_t word)
{
    return !a.node && a.word == word;
}

static inline bool tower_is_finite(TowerElement a)
{
    return !a.node || !a.node->count;
}

TowerElement tower_from_nimber(Engine *engine, mpz_srcptr nimber);
/* For a finite element. */
mpz_srcptr tower_nimber(TowerElement a, SmallRational *room);
/* coefficient * generator^degree, for a lower coefficient and a degree below the prime. */
TowerElement tower_monomial(Engine *engine, TowerElement coefficient, TowerGenerator generator,
                            size_t degree);
TowerElement tower_keep(Arena *arena, TowerElement a);
/* Releases what scratch has gained since the mark, other than these, once that is worth a copy. */
void tower_compact(Engine *engine, ArenaMark mark, TowerElement *live, size_t count);

TowerElement tower_add(Engine *engine, TowerElement a, TowerElement b);
TowerElement tower_multiply(Engine *engine, TowerElement a, TowerElement b);
TowerElement tower_square(Engine *engine, TowerElement a);
/* For a natural exponent. */
TowerElement tower_power(Engine *engine, TowerElement a, mpz_srcptr exponent);
/* The inverse of 0 is 0. */
TowerElement tower_inverse(Engine *engine, TowerElement a);
TowerElement tower_sqrt(Engine *engine, TowerElement a);

/* The least ordinal with no pth root below k(p, 0). It is computed once for each engine. */
TowerElement lenstra_alpha(Engine *engine, uint32_t prime);

#endif
