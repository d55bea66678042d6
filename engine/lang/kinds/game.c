/* Short games that are not numbers, and the two kinds that stand for a game: forms and positions.
 * A result that is neither a number nor a short game, such as 1/3 + *, is bad input. */
#include "engine/lang/kind.h"
#include "engine/nimber/nimber.h"
#include "engine/rules/solver.h"

typedef bool NimberOperation(Engine *, mpz_ptr, mpz_srcptr, mpz_srcptr);

static void identify(Engine *engine, Buffer *key, Value g)
{
    (void)engine;
    key_add_word(key, g.game);
}

static void print(Engine *engine, Buffer *out, Value g, size_t limit)
{
    if (limit == SIZE_MAX)
        game_print(engine, out, g.game, GAME_AS_TEXT);
    else
        game_print_brief(engine, out, g.game, GAME_AS_TEXT, limit);
}

static void print_tex(Engine *engine, Buffer *out, Value g)
{
    if (value_is_loopy(engine, &g))
        value_print_tex(engine, out, g);
    else
        game_print(engine, out, value_to_game(engine, g), GAME_AS_TEX);
}

static Decision equals(Engine *engine, Value a, Value b)
{
    (void)engine;
    return decision_of(a.kind == b.kind && a.game == b.game);
}

/* A short game is below every number above its left stop, above every number below its right stop,
 * and confused with those between. The number x is no short game, so it is neither stop. */
static ValueOrder order_by_stops(Engine *engine, Game g, Value x)
{
    Value left_stop = value_game(engine, game_stop(engine, g, PLAYER_LEFT));
    if (value_order(engine, left_stop, x) == VALUES_LESS)
        return VALUES_LESS;
    Value right_stop = value_game(engine, game_stop(engine, g, PLAYER_RIGHT));
    return value_order(engine, right_stop, x) == VALUES_GREATER ? VALUES_GREATER : VALUES_CONFUSED;
}

static ValueOrder order(Engine *engine, Value a, Value b)
{
    if (a.kind != VALUE_GAME)
        return order_reversed(order(engine, b, a));
    return value_is_short_game(b)
               ? order_of_games(game_compare(engine, a.game, value_to_game(engine, b)))
               : order_by_stops(engine, a.game, b);
}

static bool add_games(Engine *engine, Value a, Value b, Game *sum)
{
    if (!value_is_short_game(a) || !value_is_short_game(b))
        return false;
    Game g = value_to_game(engine, a);
    *sum = game_add(engine, g, value_to_game(engine, b));
    return true;
}

static bool subtract_games(Engine *engine, Value a, Value b, Game *difference)
{
    return add_games(engine, a, value_negate(engine, b), difference);
}

static bool read_nimber(Engine *engine, Value value, mpz_ptr heap)
{
    if (value.kind == VALUE_INTEGER)
        return value.integer == 0;
    return value.kind == VALUE_GAME && game_is_nimber(engine, value.game) &&
           game_parts(engine, value.game, NULL, NULL, heap);
}

/* The second operand is `exponent`, or if that is NULL, the nimber b. */
static bool on_nimbers(Engine *engine, NimberOperation *operation, Value a, Value b,
                       mpz_srcptr exponent, Game *result)
{
    mpz_t x, y;
    mpz_inits(x, y, NULL);
    bool applies = read_nimber(engine, a, x) && (exponent || read_nimber(engine, b, y));
    *result = applies && operation(engine, x, x, exponent ? exponent : y)
                  ? game_from_parts(engine, NULL, NULL, x)
                  : GAME_ZERO;
    mpz_clears(x, y, NULL);
    return applies;
}

static bool multiply_games(Engine *engine, Value a, Value b, Game *product)
{
    SmallRational room;
    if (value_is_integer(a))
        *product = game_multiple(engine, value_view_integer(engine, a, &room), b.game);
    else if (value_is_integer(b))
        *product = game_multiple(engine, value_view_integer(engine, b, &room), a.game);
    else
        return on_nimbers(engine, nimber_multiply, a, b, NULL, product);
    return true;
}

static bool divide_games(Engine *engine, Value a, Value b, Game *quotient)
{
    return on_nimbers(engine, nimber_divide, a, b, NULL, quotient);
}

static bool raise_game(Engine *engine, Value a, Value b, Game *power)
{
    SmallRational room;
    return value_is_integer(b) &&
           on_nimbers(engine, nimber_power, a, b, value_view_integer(engine, b, &room), power);
}

static Value operate(Engine *engine, Operation operation, Value a, Value b)
{
    static const char not_short[] = "the result is neither a number nor a short game";
    static const struct {
        bool (*apply)(Engine *engine, Value a, Value b, Game *result); /* false if meaningless */
        const char *advice;
    } rows[] = {
        [OPERATION_ADD] = {add_games, not_short},
        [OPERATION_SUBTRACT] = {subtract_games, not_short},
        [OPERATION_MULTIPLY] =
            {multiply_games, "a game has integer multiples, and only nimbers multiply each other"},
        [OPERATION_DIVIDE] = {divide_games,
                              "only numbers divide numbers, and nimbers divide nimbers"},
        [OPERATION_POWER] = {raise_game,
                             "of the games, only a nimber has powers, and they are integers"},
        [OPERATION_MODULO] = {NULL, "`mod` takes fractions"},
    };
    Game result;
    return rows[operation].apply && rows[operation].apply(engine, a, b, &result)
               ? value_game(engine, result)
               : kind_refuse(engine, operation, a, b, rows[operation].advice);
}

static Value negate(Engine *engine, Value g)
{
    return value_game(engine, game_negate(engine, g.game));
}

const Kind game_kind = {
    .noun = "game",
    .traits = KIND_QUANTITY | KIND_CANONICAL,
    .identify = identify,
    .print = print,
    .print_tex = print_tex,
    .admits = value_is_number,
    .equals = equals,
    .order = order,
    .operate = operate,
    .negate = negate,
};

static void identify_form(Engine *engine, Buffer *key, Value form)
{
    (void)engine;
    key_add_word(key, form.form);
}

static void print_form(Engine *engine, Buffer *out, Value form, size_t limit)
{
    (void)limit;
    buffer_add(out, "form(\"");
    if (form_print(engine, out, form.form, GAME_AS_TEXT))
        buffer_add(out, "\")");
}

static void typeset_form(Engine *engine, Buffer *out, Value form)
{
    form_print(engine, out, form.form, GAME_AS_TEX);
}

static Value canonical_form(Engine *engine, Value value)
{
    return value_is_loopy(engine, &value) ? value
                                          : value_game(engine, value_to_game(engine, value));
}

const Kind form_kind = {
    .noun = "form",
    .traits = KIND_QUANTITY,
    .identify = identify_form,
    .print = print_form,
    .print_tex = typeset_form,
    .resolve = canonical_form,
};

static Value keep_position(Engine *engine, Arena *arena, Value value)
{
    Position position = *value.position;
    if (kind_may_keep(engine, arena, position.board.length))
        position.board.data = arena_text(arena, position.board);
    value.position = arena_copy(arena, &position, sizeof position);
    return value;
}

static void identify_position(Engine *engine, Buffer *key, Value value)
{
    /* At a fixed width, so that the steps paid for a key never depend on an address. */
    buffer_add_bytes(key, &value.position->ruleset, sizeof value.position->ruleset);
    key_add_bytes(engine, key, value.position->board.data, value.position->board.length);
}

static void print_position(Engine *engine, Buffer *out, Value value, size_t limit)
{
    (void)limit;
    position_print(engine, out, *value.position);
}

const Kind position_kind = {
    .noun = "position",
    .traits = KIND_QUANTITY,
    .keep = keep_position,
    .identify = identify_position,
    .print = print_position,
    .print_tex = print_tex,
    .resolve = canonical_form,
};
