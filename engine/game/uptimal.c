/* Sums of the powers of up. Each power is positive, and less than every fraction of the one before,
 * so the digits of such a sum can be found from the first on. */
#include "engine/game/birthday.h"
#include "engine/game/compound.h"
#include "engine/game/simple.h"

/* {0 | * : (1 - n)} */
Game game_up_power(Engine *engine, uint64_t n)
{
    Game exponent = game_integer(engine, 1 - (int64_t)n);
    return game_from_pair(engine, GAME_ZERO,
                          game_ordinal_sum(engine, game_nimber(engine, 1), exponent));
}

static Game multiple_of(Engine *engine, int64_t times, Game g)
{
    SmallRational room;
    return game_multiple(engine, integer_view(&room, times), g);
}

Game game_from_uptimal(Engine *engine, Uptimal uptimal)
{
    Game sum = uptimal.star;
    for (size_t i = 0; i < uptimal.count && engine_spend(engine, STEPS_OPTION); i++)
        if (uptimal.digits[i])
            sum = game_add(engine, sum,
                           multiple_of(engine, uptimal.digits[i], game_up_power(engine, i + 1)));
    return game_add(engine, sum, uptimal.number);
}

/* Whether g has no star, and begins at this place. Strips its digits into the list if so. A digit
 * is reached once what is left lies between two consecutive multiples; which of the two it is
 * shows only further on, so both are tried. */
static bool read_digits(Engine *engine, Game g, size_t place, size_t most, int64_t *digits,
                        size_t *count)
{
    *count = place;
    if (g == GAME_ZERO || place == most || !engine_enter(engine))
        return g == GAME_ZERO;
    Game unit = game_up_power(engine, place + 1);
    GameOrder sign = game_compare(engine, g, GAME_ZERO);
    int64_t step = sign == GAME_GREATER ? 1 : -1, digit = 0;
    unit = multiple_of(engine, step, unit);
    Game rest = g, beyond = game_subtract(engine, g, unit);
    while (sign != GAME_CONFUSED && (size_t)(digit * step) <= most &&
           game_compare(engine, beyond, GAME_ZERO) == sign && !engine_failed(engine)) {
        digit += step;
        rest = beyond;
        beyond = game_subtract(engine, rest, unit);
    }
    bool is_read = false;
    if (sign != GAME_CONFUSED && (size_t)(digit * step) <= most &&
        game_compare(engine, beyond, GAME_ZERO) != GAME_CONFUSED) {
        digits[place] = digit + step;
        is_read = read_digits(engine, beyond, place + 1, most, digits, count);
        if (!is_read) {
            digits[place] = digit;
            is_read = read_digits(engine, rest, place + 1, most, digits, count);
        }
    }
    engine_leave(engine);
    return is_read;
}

/* No digit, and no place, is greater than the birthday. */
bool game_to_uptimal(Engine *engine, Game g, Uptimal *uptimal)
{
    *uptimal = (Uptimal){game_stop(engine, g, PLAYER_LEFT)};
    g = game_subtract(engine, g, uptimal->number);
    if (!game_is_all_small(engine, g))
        return false;
    if (kind_of(engine, g) != KIND_COMPOUND) {
        Simple parts = simple_of(engine, g);
        int64_t ups = (int64_t)dyadic_count(engine, dyadic_abs(engine, parts.ups));
        if (ups >> 40)
            return engine_fail(engine, STATUS_LIMIT,
                               "undecided: an uptimal's digits are below 2^40, a fixed limit");
        ups *= dyadic_sign(engine, parts.ups);
        uptimal->star = simple_game(engine, (Simple){.star = parts.star});
        uptimal->digits = arena_copy(&engine->scratch, &ups, sizeof ups);
        uptimal->count = ups != 0;
        return true;
    }
    size_t most = dyadic_count(engine, birthday_of(engine, g));
    if (!engine_has_room(engine, most * sizeof(int64_t)))
        return false;
    int64_t *digits = ARENA_ARRAY(&engine->scratch, int64_t, most);
    uptimal->digits = digits;
    uint64_t stars = dyadic_count(engine, far_star_of(engine, g));
    for (uint64_t star = 0; star <= stars && !engine_failed(engine); star++) {
        uptimal->star = game_nimber(engine, star);
        if (read_digits(engine, game_add(engine, g, uptimal->star), 0, most, digits,
                        &uptimal->count))
            return !engine_failed(engine);
    }
    return false;
}
