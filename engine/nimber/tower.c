/* Arithmetic in the tower. Each operation works on polynomials in the highest generator that it
 * meets, and calls itself on their coefficients. */
#include "engine/nimber/tower.h"

/* MAX_DEPTH lets a copy recurse freely. */
enum { MAX_DEPTH = 1000, NODE_STEPS = 4, LEAST_GARBAGE = 1 << 17 };

static const TowerElement zero = {0};

typedef struct Polynomial {
    const TowerElement *coefficients;
    size_t count;
} Polynomial;

static uint64_t rank(TowerGenerator generator)
{
    return (uint64_t)generator.prime << 32 | generator.level;
}

static uint64_t height(TowerElement a)
{
    return a.node ? rank(a.node->generator) : 0;
}

/* The element as a polynomial in a generator that is at least as high as its own. */
static Polynomial polynomial_in(TowerGenerator generator, const TowerElement *a)
{
    if (a->node && height(*a) == rank(generator))
        return (Polynomial){a->node->coefficients, a->node->count};
    return (Polynomial){a, !tower_is_word(*a, 0)};
}

static size_t node_bytes(size_t count)
{
    return sizeof(TowerNode) + count * sizeof(TowerElement);
}

/* Begins a level of recursion that fills in a polynomial, which is zero at first. Unless this
 * returns NULL, end with close_node. */
static TowerNode *open_node(Engine *engine, TowerGenerator generator, size_t count)
{
    if (!engine_spend(engine, NODE_STEPS + count) || !engine_has_room(engine, node_bytes(count)) ||
        !engine_enter(engine))
        return NULL;
    TowerNode *node =
        memset(arena_bytes(&engine->scratch, node_bytes(count)), 0, node_bytes(count));
    node->generator = generator;
    node->count = count;
    return node;
}

static TowerElement close_node(Engine *engine, TowerNode *node)
{
    engine_leave(engine);
    if (engine_failed(engine))
        return zero;
    while (node->count > 1 && tower_is_word(node->coefficients[node->count - 1], 0))
        node->count--;
    if (node->count == 1)
        return node->coefficients[0];
    node->bytes = node_bytes(node->count);
    for (size_t i = 0; i < node->count; i++) {
        const TowerNode *lower = node->coefficients[i].node;
        node->bytes += lower ? lower->bytes : 0;
        node->depth = lower && lower->depth >= node->depth ? lower->depth + 1 : node->depth;
    }
    if (node->depth >= MAX_DEPTH)
        engine_fail(engine, STATUS_LIMIT,
                    "undecided: a transfinite nimber may nest only %d generators, and that limit "
                    "is fixed",
                    MAX_DEPTH);
    /* Coefficients may be shared, so a copy can be far larger than the original. */
    return engine_has_room(engine, node->bytes) ? (TowerElement){node, 0} : zero;
}

TowerElement tower_from_nimber(Engine *engine, mpz_srcptr nimber)
{
    if (mpz_size(nimber) <= 1)
        return tower_word(mpz_get_ui(nimber));
    TowerNode *node = ARENA_NEW(&engine->scratch, TowerNode);
    node->generator.prime = 2;
    node->bytes = sizeof *node + sizeof(mpz_t) + mpz_size(nimber) * sizeof(mp_limb_t);
    node->nimber = integer_keep(&engine->scratch, nimber);
    return (TowerElement){node, 0};
}

mpz_srcptr tower_nimber(TowerElement a, SmallRational *room)
{
    return a.node ? a.node->nimber : integer_view_word(room, a.word);
}

TowerElement tower_monomial(Engine *engine, TowerElement coefficient, TowerGenerator generator,
                            size_t degree)
{
    TowerNode *node = open_node(engine, generator, degree + 1);
    if (!node)
        return zero;
    node->coefficients[degree] = coefficient;
    return close_node(engine, node);
}

TowerElement tower_keep(Arena *arena, TowerElement a)
{
    if (!a.node)
        return a;
    TowerNode *copy = arena_copy(arena, a.node, node_bytes(a.node->count));
    if (copy->nimber)
        copy->nimber = integer_keep(arena, copy->nimber);
    for (size_t i = 0; i < copy->count; i++)
        if (copy->coefficients[i].node)
            copy->coefficients[i] = tower_keep(arena, copy->coefficients[i]);
    return (TowerElement){copy, 0};
}

void tower_compact(Engine *engine, ArenaMark mark, TowerElement *live, size_t count)
{
    size_t worthwhile = LEAST_GARBAGE;
    for (size_t i = 0; i < count; i++)
        worthwhile += live[i].node ? 16 * live[i].node->bytes : 0;
    if (engine->scratch.used - mark.used < worthwhile)
        return;
    Arena aside = {0};
    for (size_t i = 0; i < count; i++)
        live[i] = tower_keep(&aside, live[i]);
    arena_rewind(&engine->scratch, mark);
    for (size_t i = 0; i < count; i++)
        live[i] = tower_keep(&engine->scratch, live[i]);
    arena_free(&aside);
}

typedef bool NimberUnary(Engine *engine, mpz_ptr result, mpz_srcptr a);
typedef bool NimberBinary(Engine *engine, mpz_ptr result, mpz_srcptr a, mpz_srcptr b);

/* One of the two operations, on finite elements. */
static TowerElement on_nimbers(Engine *engine, NimberUnary *unary, NimberBinary *binary,
                               TowerElement a, TowerElement b)
{
    SmallRational rooms[2];
    mpz_t result;
    mpz_init(result);
    bool done =
        unary ? unary(engine, result, tower_nimber(a, &rooms[0]))
              : binary(engine, result, tower_nimber(a, &rooms[0]), tower_nimber(b, &rooms[1]));
    TowerElement element =
        done && engine_spend(engine, 8) ? tower_from_nimber(engine, result) : zero;
    mpz_clear(result);
    return element;
}

/* The generator to the power of its prime. */
static TowerElement carry(Engine *engine, TowerGenerator generator)
{
    if (!generator.level)
        return lenstra_alpha(engine, generator.prime);
    generator.level--;
    return tower_monomial(engine, tower_word(1), generator, 1);
}

/* a + factor * generator^shift * b, with no carry, for a lower factor. */
static TowerElement add_multiple(Engine *engine, TowerGenerator generator, TowerElement a,
                                 TowerElement factor, size_t shift, TowerElement b)
{
    Polynomial x = polynomial_in(generator, &a), y = polynomial_in(generator, &b);
    if (!y.count)
        return a;
    TowerNode *node =
        open_node(engine, generator, x.count > y.count + shift ? x.count : y.count + shift);
    if (!node)
        return zero;
    memcpy(node->coefficients, x.coefficients, x.count * sizeof a);
    TowerElement *sums = node->coefficients + shift;
    for (size_t i = 0; i < y.count; i++)
        sums[i] = tower_add(engine, sums[i], tower_multiply(engine, factor, y.coefficients[i]));
    return close_node(engine, node);
}

TowerElement tower_add(Engine *engine, TowerElement a, TowerElement b)
{
    if (!a.node && !b.node)
        return tower_word(a.word ^ b.word);
    if (!a.node || height(a) < height(b))
        return tower_add(engine, b, a);
    if (tower_is_finite(a))
        return on_nimbers(engine, NULL, nimber_add, a, b);
    return add_multiple(engine, a.node->generator, a, tower_word(1), 0, b);
}

/* The coefficient of generator^degree in the product, before any carry. */
static TowerElement convolve(Engine *engine, Polynomial x, Polynomial y, size_t degree)
{
    size_t first = degree < y.count ? 0 : degree - y.count + 1;
    size_t end = degree < x.count ? degree + 1 : x.count;
    TowerElement sum = zero;
    if (first >= end || !engine_spend(engine, end - first))
        return sum;
    ArenaMark mark = arena_mark(&engine->scratch);
    for (size_t i = first; i < end; i++)
        sum = tower_add(engine, sum,
                        tower_multiply(engine, x.coefficients[i], y.coefficients[degree - i]));
    if (engine->scratch.used - mark.used > LEAST_GARBAGE)
        tower_compact(engine, mark, &sum, 1);
    return sum;
}

/* A carry is asked for only when it is needed, since it may be out of reach. */
static TowerElement carried(Engine *engine, TowerGenerator generator, TowerElement overflow)
{
    return tower_is_word(overflow, 0) ? zero
                                      : tower_multiply(engine, overflow, carry(engine, generator));
}

static TowerElement multiply_polynomials(Engine *engine, TowerGenerator generator, Polynomial x,
                                         Polynomial y)
{
    size_t count = x.count + y.count - 1, prime = generator.prime;
    TowerNode *node = open_node(engine, generator, count < prime ? count : prime);
    if (!node)
        return zero;
    for (size_t i = 0; i < node->count; i++) {
        TowerElement overflow = carried(engine, generator, convolve(engine, x, y, i + prime));
        node->coefficients[i] = tower_add(engine, convolve(engine, x, y, i), overflow);
    }
    return close_node(engine, node);
}

TowerElement tower_multiply(Engine *engine, TowerElement a, TowerElement b)
{
    if (!a.node && a.word <= 1)
        return a.word ? b : a;
    if (!b.node && b.word <= 1)
        return b.word ? a : b;
    if (!a.node && !b.node)
        return tower_word(nimber_word_multiply(engine, a.word, b.word));
    if (height(a) < height(b))
        return tower_multiply(engine, b, a);
    if (tower_is_finite(a))
        return on_nimbers(engine, NULL, nimber_multiply, a, b);
    TowerGenerator generator = a.node->generator;
    if (height(a) > height(b))
        return add_multiple(engine, generator, zero, b, 0, a);
    return multiply_polynomials(engine, generator, polynomial_in(generator, &a),
                                polynomial_in(generator, &b));
}

/* In characteristic 2 a sum is squared term by term, and doubling degrees modulo an odd prime
 * only permutes them. */
TowerElement tower_square(Engine *engine, TowerElement a)
{
    if (tower_is_finite(a))
        return tower_multiply(engine, a, a);
    TowerGenerator generator = a.node->generator;
    size_t count = 2 * a.node->count - 1, prime = generator.prime;
    TowerNode *node = open_node(engine, generator, count < prime ? count : prime);
    if (!node)
        return zero;
    for (size_t i = 0; i < a.node->count; i++) {
        TowerElement square = tower_square(engine, a.node->coefficients[i]);
        if (2 * i < prime)
            node->coefficients[2 * i] = square;
        else
            node->coefficients[2 * i - prime] = carried(engine, generator, square);
    }
    return close_node(engine, node);
}

/* Undoes tower_square. */
TowerElement tower_sqrt(Engine *engine, TowerElement a)
{
    if (tower_is_finite(a))
        return tower_is_word(a, 0) ? a : on_nimbers(engine, nimber_sqrt, NULL, a, zero);
    TowerGenerator generator = a.node->generator;
    TowerNode *node = open_node(engine, generator, generator.prime);
    if (!node)
        return zero;
    TowerElement uncarry = zero;
    for (size_t i = 0; i < a.node->count; i++) {
        TowerElement square = a.node->coefficients[i];
        if (i % 2 && !tower_is_word(square, 0)) {
            if (tower_is_word(uncarry, 0))
                uncarry = tower_inverse(engine, carry(engine, generator));
            square = tower_multiply(engine, square, uncarry);
        }
        node->coefficients[(i % 2 ? i + generator.prime : i) / 2] = tower_sqrt(engine, square);
    }
    return close_node(engine, node);
}

TowerElement tower_power(Engine *engine, TowerElement a, mpz_srcptr exponent)
{
    ArenaMark mark = arena_mark(&engine->scratch);
    TowerElement power = tower_word(1);
    for (uint64_t bit = integer_bits(exponent); bit-- && engine_spend(engine, NODE_STEPS);) {
        power = tower_square(engine, power);
        if (mpz_tstbit(exponent, bit))
            power = tower_multiply(engine, power, a);
        tower_compact(engine, mark, &power, 1);
    }
    return engine_failed(engine) ? zero : power;
}

/* Euclid's algorithm keeps two rows, in each of which remainder = cofactor * a in the field. */
enum { REMAINDER, COFACTOR, NEXT_REMAINDER, NEXT_COFACTOR, EUCLID_STATE };

/* Divides the first row by the next, and swaps them. */
static void euclid_step(Engine *engine, TowerGenerator generator, TowerElement rows[EUCLID_STATE])
{
    const TowerNode *divisor = rows[NEXT_REMAINDER].node;
    TowerElement scale = tower_inverse(engine, divisor->coefficients[divisor->count - 1]);
    TowerElement remainder = rows[REMAINDER], cofactor = rows[COFACTOR];
    while (remainder.node && height(remainder) == rank(generator) &&
           remainder.node->count >= divisor->count && !engine_failed(engine)) {
        size_t count = remainder.node->count, shift = count - divisor->count;
        TowerElement factor =
            tower_multiply(engine, remainder.node->coefficients[count - 1], scale);
        remainder = add_multiple(engine, generator, remainder, factor, shift, rows[NEXT_REMAINDER]);
        cofactor = add_multiple(engine, generator, cofactor, factor, shift, rows[NEXT_COFACTOR]);
    }
    rows[REMAINDER] = rows[NEXT_REMAINDER];
    rows[COFACTOR] = rows[NEXT_COFACTOR];
    rows[NEXT_REMAINDER] = remainder;
    rows[NEXT_COFACTOR] = cofactor;
}

/* The generator's minimal polynomial is irreducible, so the remainders end in a lower element
 * other than zero. */
TowerElement tower_inverse(Engine *engine, TowerElement a)
{
    if (tower_is_finite(a))
        return on_nimbers(engine, nimber_inverse, NULL, a, zero);
    if (!engine_enter(engine))
        return zero;
    TowerGenerator generator = a.node->generator;
    ArenaMark mark = arena_mark(&engine->scratch);
    TowerElement minimal = add_multiple(engine, generator, carry(engine, generator), tower_word(1),
                                        generator.prime, tower_word(1));
    TowerElement rows[EUCLID_STATE] = {minimal, zero, a, tower_word(1)};
    while (height(rows[NEXT_REMAINDER]) == rank(generator) && !engine_failed(engine)) {
        euclid_step(engine, generator, rows);
        tower_compact(engine, mark, rows, EUCLID_STATE);
    }
    TowerElement inverse =
        tower_multiply(engine, rows[NEXT_COFACTOR], tower_inverse(engine, rows[NEXT_REMAINDER]));
    engine_leave(engine);
    return engine_failed(engine) ? zero : inverse;
}
