/* Loopy games that equal no short game. */
#include "engine/lang/kind.h"
#include "engine/rules/cycles.h"

Value value_loopy(Engine *engine, Loopy g)
{
    Game game;
    if (loopy_is_short(engine, g, &game) || engine_failed(engine))
        return value_game(engine, game);
    return (Value){.kind = VALUE_LOOPY, .loopy = g};
}

bool value_is_loopy(Engine *engine, Value *value)
{
    if (value->kind == VALUE_POSITION && value->position->ruleset->may_cycle)
        *value = value_loopy(engine, position_loopy_value(engine, *value->position));
    return value->kind == VALUE_LOOPY;
}

Loopy value_to_loopy(Engine *engine, Value value)
{
    return value_is_loopy(engine, &value) ? value.loopy
                                          : loopy_of_game(engine, value_to_game(engine, value));
}

static void identify(Engine *engine, Buffer *key, Value g)
{
    (void)engine;
    key_add_word(key, g.loopy.onsides[PLAYER_LEFT]);
    key_add_word(key, g.loopy.onsides[PLAYER_RIGHT]);
}

static void print(Engine *engine, Buffer *out, Value g, size_t limit)
{
    loopy_print(engine, out, g.loopy, GAME_AS_TEXT, limit);
}

static void print_tex(Engine *engine, Buffer *out, Value g)
{
    loopy_print(engine, out, g.loopy, GAME_AS_TEX, SIZE_MAX);
}

static bool admits(Value other)
{
    return other.kind == VALUE_GAME || value_is_rational(other);
}

/* Whether the player's stop, in the side that favours them, is worse for them than the fraction,
 * which is no short game. Such a fraction is on the same side of x + over as it is of x. */
static bool stops_short_of(Engine *engine, Loopy g, Player player, Value fraction)
{
    Loopy stop = loopy_stop(engine, loopy_side(engine, g, player), player);
    ValueOrder worse = player == PLAYER_LEFT ? VALUES_LESS : VALUES_GREATER;
    Game number;
    if (loopy_is_short(engine, stop, &number))
        return value_order(engine, value_game(engine, number), fraction) == worse;
    for (Player side = 0; side < 2; side++) {
        LoopyList options = loopy_options(engine, stop, side);
        if (!options.count)
            return side == player;
        if (loopy_is_short(engine, options.items[0], &number))
            return value_order(engine, value_game(engine, number), fraction) == worse;
    }
    return false;
}

static ValueOrder order(Engine *engine, Value a, Value b)
{
    if (a.kind != VALUE_LOOPY)
        return order_reversed(order(engine, b, a));
    if (b.kind == VALUE_LOOPY || value_is_short_game(b))
        return order_of_games(loopy_compare(engine, a.loopy, value_to_loopy(engine, b)));
    return stops_short_of(engine, a.loopy, PLAYER_LEFT, b)    ? VALUES_LESS
           : stops_short_of(engine, a.loopy, PLAYER_RIGHT, b) ? VALUES_GREATER
                                                              : VALUES_CONFUSED;
}

static Value operate(Engine *engine, Operation operation, Value a, Value b)
{
    SmallRational room;
    if (operation == OPERATION_MULTIPLY && (value_is_integer(a) || value_is_integer(b))) {
        mpz_srcptr times = value_view_integer(engine, value_is_integer(a) ? a : b, &room);
        return value_loopy(engine,
                           loopy_multiple(engine, times, value_is_integer(a) ? b.loopy : a.loopy));
    }
    if (operation != OPERATION_ADD && operation != OPERATION_SUBTRACT)
        return kind_refuse(engine, operation, a, b, "a loopy game has sums and integer multiples");
    Loopy g = value_to_loopy(engine, a), h = value_to_loopy(engine, b);
    return value_loopy(engine,
                       loopy_add(engine, g, operation == OPERATION_ADD ? h : loopy_negate(h)));
}

static Value negate(Engine *engine, Value g)
{
    return value_loopy(engine, loopy_negate(g.loopy));
}

const Kind loopy_kind = {
    .noun = "loopy game",
    .traits = KIND_QUANTITY,
    .identify = identify,
    .print = print,
    .print_tex = print_tex,
    .admits = admits,
    .order = order,
    .operate = operate,
    .negate = negate,
};
