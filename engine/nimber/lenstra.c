/* The pth power of each prime's first generator (Lenstra, On the algebraic closure of two, 1977).
 *
 * Let f be the order of 2 modulo p, and kappa(f) the least ordinal whose degree over {0, 1} is a
 * multiple of f. Lenstra proved that alpha(p) is kappa(f) plus a finite excess. All the primes in
 * f are below p, so the search for the excess needs only the tower that is already built. */
#include "engine/nimber/tower.h"

/* Indexed by half the prime. An entry is zero until it is found. */
typedef VECTOR(TowerElement) Alphas;

static uint32_t order_of_two(uint32_t prime)
{
    uint32_t order = 1;
    for (uint32_t power = 2; power != 1; power = 2 * power % prime)
        order++;
    return order;
}

/* The degree over {0, 1}: how many squarings bring the element back. */
static uint64_t degree(Engine *engine, TowerElement a)
{
    ArenaMark mark = arena_mark(&engine->scratch);
    TowerElement conjugate = a;
    uint64_t count = 0;
    do {
        conjugate = tower_square(engine, conjugate);
        tower_compact(engine, mark, &conjugate, 1);
        count++;
    } while (engine_spend(engine, 1) && !tower_is_word(tower_add(engine, conjugate, a), 0));
    arena_rewind(&engine->scratch, mark);
    return count;
}

/* kappa(prime^(level + 1)): a Fermat 2-power, or a generator. */
static TowerElement kappa_of_prime_power(Engine *engine, TowerGenerator generator)
{
    if (generator.prime > 2)
        return tower_monomial(engine, tower_word(1), generator, 1);
    mpz_t fermat;
    mpz_init(fermat);
    mpz_setbit(fermat, (uint64_t)1 << generator.level);
    TowerElement kappa = tower_from_nimber(engine, fermat);
    mpz_clear(fermat);
    return kappa;
}

/* With q the full power in h of its least prime, kappa(h) is kappa(h/q) if that already has a
 * degree that q divides, and otherwise kappa(h/q) + kappa(q). */
static TowerElement kappa(Engine *engine, uint32_t h)
{
    TowerGenerator least = {.prime = 2};
    while (h % least.prime)
        least.prime++;
    uint32_t q = least.prime;
    for (; h / q % least.prime == 0; q *= least.prime)
        least.level++;
    if (q == h)
        return kappa_of_prime_power(engine, least);
    TowerElement rest = kappa(engine, h / q);
    return degree(engine, rest) % q == 0
               ? rest
               : tower_add(engine, rest, kappa_of_prime_power(engine, least));
}

/* Euler's criterion, in the least field that holds the element. No larger field below the
 * prime's own generator can add a root, since that would take a degree that the prime divides. */
static bool is_power(Engine *engine, TowerElement a, uint32_t prime)
{
    uint64_t bits = degree(engine, a);
    if (!engine_allows_bits(engine, bits))
        return false;
    mpz_t exponent;
    mpz_init(exponent);
    mpz_setbit(exponent, bits);
    mpz_sub_ui(exponent, exponent, 1);
    bool has_root = mpz_fdiv_q_ui(exponent, exponent, prime) != 0 ||
                    tower_is_word(tower_power(engine, a, exponent), 1);
    mpz_clear(exponent);
    return has_root;
}

/* The next ordinal: one more in the finite part. */
static TowerElement successor(Engine *engine, TowerElement a)
{
    TowerElement finite = a;
    while (!tower_is_finite(finite))
        finite = finite.node->coefficients[0];
    SmallRational room;
    mpz_t next;
    mpz_init(next);
    mpz_add_ui(next, tower_nimber(finite, &room), 1);
    a = tower_add(engine, tower_add(engine, a, finite), tower_from_nimber(engine, next));
    mpz_clear(next);
    return a;
}

static TowerElement find_alpha(Engine *engine, uint32_t prime)
{
    TowerElement candidate = kappa(engine, order_of_two(prime));
    while (is_power(engine, candidate, prime) && !engine_failed(engine))
        candidate = successor(engine, candidate);
    return candidate;
}

TowerElement lenstra_alpha(Engine *engine, uint32_t prime)
{
    Alphas *alphas = engine_part(engine, PART_NIMBERS, sizeof *alphas, NULL);
    while (alphas->count <= prime / 2)
        VECTOR_PUSH_IN(&engine->lasting, alphas, tower_word(0));
    if (tower_is_word(alphas->items[prime / 2], 0) && !engine_failed(engine)) {
        ArenaMark mark = arena_mark(&engine->scratch);
        TowerElement alpha = find_alpha(engine, prime);
        if (!engine_failed(engine))
            alphas->items[prime / 2] = tower_keep(&engine->lasting, alpha);
        arena_rewind(&engine->scratch, mark);
    }
    return alphas->items[prime / 2];
}
