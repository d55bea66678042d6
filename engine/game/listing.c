/* The order in which games are shown. It depends on values alone, and never on ids.
 *
 * Simple games come first: by number, then fewest ups, then smallest star. Compounds follow, by
 * their stops, and then by their own options as listed. */
#include "engine/game/simple.h"

static int order_simple(Engine *engine, Simple g, Simple h)
{
    int order = dyadic_compare(engine, g.number, h.number);
    if (!order)
        order = dyadic_compare(engine, dyadic_abs(engine, g.ups), dyadic_abs(engine, h.ups));
    if (!order)
        order = dyadic_compare(engine, h.ups, g.ups);
    return order ? order : dyadic_compare(engine, g.star, h.star);
}

static int order_lists(Engine *engine, GameList a, GameList b)
{
    if (a.count != b.count)
        return a.count < b.count ? -1 : 1;
    for (size_t i = 0; i < a.count; i++)
        if (a.items[i] != b.items[i])
            return game_print_order(engine, a.items[i], b.items[i]);
    return 0;
}

static int order_compounds(Engine *engine, Game g, Game h)
{
    Stops of_g = stops_of(engine, g), of_h = stops_of(engine, h);
    for (Player player = 0; player < 2; player++)
        if (of_g.of[player] != of_h.of[player])
            return dyadic_compare(engine, of_g.of[player], of_h.of[player]);
    if (!engine_enter(engine))
        return 0;
    int order = 0;
    for (Player player = 0; player < 2 && !order; player++) {
        GameList options = game_options(engine, g, player);
        order = order_lists(engine, options, game_options(engine, h, player));
    }
    engine_leave(engine);
    return order;
}

int game_print_order(Engine *engine, Game g, Game h)
{
    if (g == h || !engine_spend(engine, STEPS_OPTION))
        return 0;
    bool g_is_compound = kind_of(engine, g) == KIND_COMPOUND;
    bool h_is_compound = kind_of(engine, h) == KIND_COMPOUND;
    if (g_is_compound != h_is_compound)
        return g_is_compound ? 1 : -1;
    if (g_is_compound)
        return order_compounds(engine, g, h);
    return order_simple(engine, simple_of(engine, g), simple_of(engine, h));
}

/* A merge sort, since qsort cannot pass the engine to its comparison. */
static void merge_sort(Engine *engine, Game *games, size_t count, Game *spare)
{
    if (count < 2)
        return;
    size_t half = count / 2;
    merge_sort(engine, games, half, spare);
    merge_sort(engine, games + half, count - half, spare);
    memcpy(spare, games, half * sizeof *games);
    for (size_t first = 0, second = half, out = 0; first < half; out++) {
        bool takes_second =
            second < count && game_print_order(engine, games[second], spare[first]) < 0;
        games[out] = takes_second ? games[second++] : spare[first++];
    }
}

void game_sort(Engine *engine, Game *games, size_t count)
{
    ArenaMark mark = arena_mark(&engine->scratch);
    Games spare = games_with_room(engine, count / 2);
    if (spare.items)
        merge_sort(engine, games, count, spare.items);
    arena_rewind(&engine->scratch, mark);
}

GameList game_options_in_any_order(Engine *engine, Game g, Player player)
{
    return options_of(engine, g, player);
}

GameList game_options(Engine *engine, Game g, Player player)
{
    GameList options = options_of(engine, g, player);
    if (!engine_spend(engine, STEPS_OPTION + options.count))
        return (GameList){0};
    if (options.count < 2 || kind_of(engine, g) != KIND_COMPOUND)
        return options;
    const Game *known = memo_get_record(engine, MEMO_SORTED_OPTIONS, pair_key(g, player));
    if (known)
        return (GameList){known, options.count};
    Game *sorted = arena_copy(&engine->lasting, options.items, options.count * sizeof(Game));
    game_sort(engine, sorted, options.count);
    memo_put_record(engine, MEMO_SORTED_OPTIONS, pair_key(g, player), sorted);
    return engine_failed(engine) ? (GameList){0} : (GameList){sorted, options.count};
}
