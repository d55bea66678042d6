/* Games made from values: stars, and braces and bars. */
#include "engine/lang/list.h"

Value value_nimber(Engine *engine, Value n)
{
    uint64_t word;
    if (value_is_word(n, &word))
        return value_game(engine, game_nimber(engine, word));
    mpz_t heap;
    mpz_init(heap);
    Game nimber =
        value_to_natural(engine, n, heap) ? game_from_parts(engine, NULL, NULL, heap) : GAME_ZERO;
    mpz_clear(heap);
    return value_game(engine, nimber);
}

/* Lists are replaced by their items, and positions by their values. */
static Values spliced(Engine *engine, Values options)
{
    VECTOR(Value) all = {0};
    for (size_t i = 0; i < options.count; i++) {
        const Value *option = &options.items[i];
        Values items =
            option->kind == VALUE_LIST ? value_to_list(engine, *option) : (Values){option, 1};
        for (size_t j = 0; j < items.count && engine_spend(engine, 2) && engine_has_room(engine, 0);
             j++) {
            Value item = value_resolve(engine, items.items[j]);
            VECTOR_PUSH_IN(&engine->scratch, &all, item);
        }
    }
    return (Values){all.items, all.count};
}

static size_t count_where(Values values, bool (*holds)(Value))
{
    size_t count = 0;
    for (size_t i = 0; i < values.count; i++)
        count += holds(values.items[i]);
    return count;
}

/* The greatest of some fractions if `sign` is 1, and the least if it is -1. NULL if there is none.
 */
static mpq_srcptr extreme(Engine *engine, Values numbers, int sign, SmallRational *room)
{
    if (!numbers.count)
        return NULL;
    Value best = numbers.items[0];
    for (size_t i = 1; i < numbers.count; i++)
        if (value_total_order(engine, numbers.items[i], best) == sign)
            best = numbers.items[i];
    return value_view(engine, best, room);
}

static GameList games_of(Engine *engine, Values values)
{
    Game *games = ARENA_ARRAY(&engine->scratch, Game, values.count);
    for (size_t i = 0; i < values.count; i++)
        games[i] = value_to_game(engine, values.items[i]);
    return (GameList){games, values.count};
}

static bool is_loopy(Value value)
{
    return value.kind == VALUE_LOOPY;
}

static LoopyList loopy_games_of(Engine *engine, Values values)
{
    Loopy *games = ARENA_ARRAY(&engine->scratch, Loopy, values.count);
    for (size_t i = 0; i < values.count; i++)
        games[i] = value_to_loopy(engine, values.items[i]);
    return (LoopyList){games, values.count};
}

static bool is_number(Value value)
{
    return value_is_rational(value) || value.kind == VALUE_SURREAL;
}

static const Surreal *extreme_surreal(Engine *engine, Values numbers, int sign)
{
    const Surreal *best = NULL;
    for (size_t i = 0; i < numbers.count; i++) {
        const Surreal *number = value_to_surreal(engine, numbers.items[i]);
        best = !best || surreal_compare(engine, number, best) == sign ? number : best;
    }
    return best;
}

Value value_from_options(Engine *engine, Values left, Values right)
{
    left = spliced(engine, left);
    right = spliced(engine, right);
    if (count_where(left, is_loopy) || count_where(right, is_loopy)) {
        LoopyList left_games = loopy_games_of(engine, left);
        return value_loopy(engine,
                           loopy_from_options(engine, left_games, loopy_games_of(engine, right)));
    }
    /* The simplicity rule also serves for options such as 1/3, which are not short games. */
    if (count_where(left, value_is_rational) + count_where(right, value_is_rational) ==
        left.count + right.count) {
        SmallRational rooms[2];
        mpq_srcptr low = extreme(engine, left, 1, &rooms[0]);
        mpq_srcptr high = extreme(engine, right, -1, &rooms[1]);
        if (!low || !high || rational_compare(engine, low, high) < 0)
            return value_game(engine, game_simplest(engine, low, high));
    } else if (count_where(left, is_number) + count_where(right, is_number) ==
               left.count + right.count) {
        const Surreal *low = extreme_surreal(engine, left, 1);
        const Surreal *high = extreme_surreal(engine, right, -1);
        if (!low || !high || surreal_compare(engine, low, high) < 0)
            return value_surreal(engine, surreal_simplest(engine, low, high));
    }
    GameList left_games = games_of(engine, left), right_games = games_of(engine, right);
    return value_game(engine, game_from_options(engine, left_games, right_games));
}

Value value_plus_minus(Engine *engine, Value options)
{
    Values items = spliced(engine, (Values){&options, 1});
    if (count_where(items, is_loopy)) {
        Value *negatives = ARENA_ARRAY(&engine->scratch, Value, items.count);
        for (size_t i = 0; i < items.count; i++)
            negatives[i] = value_negate(engine, items.items[i]);
        return value_from_options(engine, items, (Values){negatives, items.count});
    }
    GameList left = games_of(engine, items);
    Game *right = ARENA_ARRAY(&engine->scratch, Game, left.count);
    for (size_t i = 0; i < left.count; i++)
        right[i] = game_negate(engine, left.items[i]);
    return value_game(engine, game_from_options(engine, left, (GameList){right, left.count}));
}
