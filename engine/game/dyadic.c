#include "engine/game/dyadic.h"

/* A small number has fewer than this many bits on each side of the point. */
enum { SMALL_BITS = FRACTION_BITS, COUNT_BITS = 40 };

Game game_number(Engine *engine, mpq_srcptr value)
{
    mpz_srcptr numerator = mpq_numref(value), denominator = mpq_denref(value);
    size_t places = mpz_sizeinbase(denominator, 2) - 1;
    if (mpz_scan1(denominator, 0) != places) {
        Buffer text = {0};
        rational_print(engine, &text, value);
        engine_fail(engine, STATUS_BAD_INPUT,
                    "%.*s is not a short game: its denominator is not a power of two",
                    TEXT_ARGS(text_clip(buffer_text(&text), 200)));
        buffer_free(&text);
        return GAME_ZERO;
    }
    if (places < SMALL_BITS && mpz_sizeinbase(numerator, 2) < places + SMALL_BITS)
        return (Game)(mpz_get_si(numerator) * (GAME_ONE >> places));
    return intern_big_number(engine, value);
}

/* Interns the value, and clears it. */
static Game take(Engine *engine, mpq_ptr value)
{
    Game x = engine_failed(engine) ? GAME_ZERO : game_number(engine, value);
    mpq_clear(value);
    return x;
}

Game game_integer(Engine *engine, int64_t value)
{
    SmallRational room;
    if (value >= -INT16_MAX && value <= INT16_MAX)
        return (Game)(value * GAME_ONE);
    return intern_big_number(engine, rational_view(&room, value));
}

Game dyadic_from_integer(Engine *engine, mpz_srcptr value)
{
    SmallRational room;
    mpq_t view = {{*value, *integer_view(&room, 1)}};
    return game_number(engine, view);
}

static mpq_srcptr view_units(int64_t units, SmallRational *room)
{
    int twos = __builtin_ctzll((uint64_t)units | GAME_ONE);
    room->limbs[0] = (mp_limb_t)llabs(units) >> twos;
    room->limbs[1] = (mp_limb_t)GAME_ONE >> twos;
    mpz_t numerator = MPZ_ROINIT_N(room->limbs, (units > 0) - (units < 0));
    mpz_t denominator = MPZ_ROINIT_N(room->limbs + 1, 1);
    *mpq_numref(room->value) = *numerator;
    *mpq_denref(room->value) = *denominator;
    return room->value;
}

Game dyadic_from_big_units(Engine *engine, int64_t units)
{
    SmallRational room;
    return intern_big_number(engine, view_units(units, &room));
}

mpq_srcptr dyadic_view(const Engine *engine, Game x, SmallRational *room)
{
    return is_small_number(x) ? view_units(units_of(x), room) : node_of(engine, x)->number;
}

int dyadic_compare_big(Engine *engine, Game x, Game y)
{
    SmallRational x_room, y_room;
    if (x == y)
        return 0;
    return rational_compare(engine, dyadic_view(engine, x, &x_room),
                            dyadic_view(engine, y, &y_room));
}

int dyadic_sign(const Engine *engine, Game x)
{
    if (is_small_number(x))
        return (units_of(x) > 0) - (units_of(x) < 0);
    return mpq_sgn(node_of(engine, x)->number);
}

typedef bool DyadicOperation(Engine *engine, mpq_ptr result, mpq_srcptr a, mpq_srcptr b);

static Game with_gmp(Engine *engine, DyadicOperation *operation, Game x, Game y)
{
    SmallRational x_room, y_room;
    mpq_t result;
    mpq_init(result);
    operation(engine, result, dyadic_view(engine, x, &x_room), dyadic_view(engine, y, &y_room));
    return take(engine, result);
}

Game dyadic_add(Engine *engine, Game x, Game y)
{
    if (is_small_number(x | y))
        return dyadic_from_units(engine, units_of(x) + units_of(y));
    return with_gmp(engine, rational_add, x, y);
}

Game dyadic_subtract(Engine *engine, Game x, Game y)
{
    if (is_small_number(x | y))
        return dyadic_from_units(engine, units_of(x) - units_of(y));
    return with_gmp(engine, rational_subtract, x, y);
}

Game dyadic_negate(Engine *engine, Game x)
{
    return dyadic_subtract(engine, GAME_ZERO, x);
}

Game dyadic_abs(Engine *engine, Game x)
{
    return dyadic_sign(engine, x) < 0 ? dyadic_negate(engine, x) : x;
}

Game dyadic_multiply(Engine *engine, Game x, Game y)
{
    if (is_small_number(x | y) && units_of(x) % GAME_ONE == 0)
        return dyadic_from_units(engine, units_of(x) / GAME_ONE * units_of(y));
    return with_gmp(engine, rational_multiply, x, y);
}

Game dyadic_half(Engine *engine, Game x)
{
    if (is_small_number(x))
        return dyadic_from_units(engine, units_of(x) / 2);
    return with_gmp(engine, rational_divide, x, GAME_TWO);
}

Game dyadic_floor(Engine *engine, Game x)
{
    if (is_small_number(x))
        return dyadic_from_units(engine, units_of(x) & -(int64_t)GAME_ONE);
    mpq_t floor;
    mpq_init(floor);
    rational_floor(engine, mpq_numref(floor), node_of(engine, x)->number);
    return take(engine, floor);
}

Game dyadic_grain(Engine *engine, Game x)
{
    if (is_small_number(x))
        return (Game)1 << __builtin_ctz(x | GAME_ONE);
    SmallRational room;
    mpq_t view = {{*integer_view(&room, 1), *mpq_denref(node_of(engine, x)->number)}};
    return game_number(engine, view);
}

Game dyadic_xor(Engine *engine, Game x, Game y)
{
    if (is_small_number(x | y))
        return x ^ y;
    SmallRational x_room, y_room;
    mpq_srcptr a = dyadic_view(engine, x, &x_room), b = dyadic_view(engine, y, &y_room);
    mpq_t result;
    mpq_init(result);
    if (engine_spend(engine, rational_size(a) + rational_size(b)))
        mpz_xor(mpq_numref(result), mpq_numref(a), mpq_numref(b));
    return take(engine, result);
}

bool dyadic_is_odd(const Engine *engine, Game x)
{
    return is_small_number(x) ? x & GAME_ONE : mpz_odd_p(mpq_numref(node_of(engine, x)->number));
}

uint64_t dyadic_count(const Engine *engine, Game x)
{
    if (is_small_number(x))
        return x >> FRACTION_BITS;
    mpz_srcptr count = mpq_numref(node_of(engine, x)->number);
    return mpz_sizeinbase(count, 2) > COUNT_BITS ? (uint64_t)1 << COUNT_BITS : mpz_get_ui(count);
}

Game dyadic_toward(Engine *engine, Player player, Game x, Game step)
{
    return player == PLAYER_LEFT ? dyadic_add(engine, x, step) : dyadic_subtract(engine, x, step);
}

Game game_simplest(Engine *engine, mpq_srcptr low, mpq_srcptr high)
{
    mpq_t simplest;
    mpq_init(simplest);
    rational_simplest(engine, simplest, low, high);
    return take(engine, simplest);
}

/* The next integer if it fits, and otherwise the first of the next half, quarter... that does. */
static int64_t simplest_units(int64_t low, int64_t high)
{
    if (low < 0 && high > 0)
        return 0;
    bool is_negative = high <= 0;
    int64_t near = is_negative ? -high : low, far = is_negative ? -low : high, step = GAME_ONE;
    while ((near & -step) + step >= far)
        step /= 2;
    int64_t size = (near & -step) + step;
    return is_negative ? -size : size;
}

static Game simplest_strictly_between(Engine *engine, Bound low, Bound high)
{
    SmallRational low_room, high_room;
    if (is_small_number(low.number | high.number))
        return dyadic_from_units(engine,
                                 simplest_units(low.exists ? units_of(low.number) : -INT64_MAX,
                                                high.exists ? units_of(high.number) : INT64_MAX));
    return game_simplest(engine, low.exists ? dyadic_view(engine, low.number, &low_room) : NULL,
                         high.exists ? dyadic_view(engine, high.number, &high_room) : NULL);
}

/* For two numbers with no simpler one between them. */
static Game simpler_of(Engine *engine, Game x, Game y)
{
    int order = dyadic_compare(engine, dyadic_grain(engine, y), dyadic_grain(engine, x));
    if (!order)
        order = dyadic_compare(engine, dyadic_abs(engine, x), dyadic_abs(engine, y));
    return order <= 0 ? x : y;
}

Game dyadic_simplest(Engine *engine, Bound low, Bound high)
{
    if (engine_failed(engine))
        return GAME_ZERO;
    if (low.exists && high.exists && low.number == high.number)
        return low.number;
    Game simplest = simplest_strictly_between(engine, low, high);
    if (low.is_included)
        simplest = simpler_of(engine, simplest, low.number);
    if (high.is_included)
        simplest = simpler_of(engine, simplest, high.number);
    return simplest;
}
