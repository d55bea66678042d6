/* The partial order: g <= h unless some g^L >= h or some h^R <= g.
 *
 * Stops settle most comparisons at once, and only the rest are searched and memoised. */
#include "engine/game/order.h"

/* All remote stars compare alike with a game (Winning Ways, chapter 8), so the nearest will do. */
static Game with_nearest_star(Engine *engine, Game g, Game rival)
{
    if (!is_starred_number(engine, g))
        return g;
    Simple parts = simple_of(engine, g);
    Game far_star = far_star_of(engine, rival);
    if (dyadic_compare(engine, parts.star, far_star) <= 0)
        return g;
    parts.star = far_star;
    return simple_game(engine, parts);
}

/* Whether the player has an option in g that is as good as the rival. */
static bool has_option_as_good(Engine *engine, Game g, Player player, Game rival)
{
    GameList options = contending_options(engine, g, player, stops_of(engine, rival));
    for (size_t i = 0; i < options.count && engine_spend(engine, STEPS_OPTION); i++)
        if (is_as_good(engine, player, options.items[i], rival))
            return true;
    return false;
}

static bool search_at_most(Engine *engine, Game g, Game h)
{
    g = with_nearest_star(engine, g, h);
    h = with_nearest_star(engine, h, g);
    uint64_t known;
    if (memo_get(engine, MEMO_AT_MOST, pair_key(g, h), &known))
        return known;
    if (!engine_enter(engine))
        return false;
    bool holds = !has_option_as_good(engine, g, PLAYER_LEFT, h) &&
                 !has_option_as_good(engine, h, PLAYER_RIGHT, g);
    engine_leave(engine);
    return memo_put(engine, MEMO_AT_MOST, pair_key(g, h), holds);
}

bool game_at_most(Engine *engine, Game g, Game h)
{
    if (g == h)
        return true;
    OrderVerdict verdict = stops_at_most(engine, stops_of(engine, g), stops_of(engine, h));
    if (verdict != VERDICT_OPEN)
        return verdict == VERDICT_YES;
    if (kind_of(engine, g) != KIND_COMPOUND && kind_of(engine, h) != KIND_COMPOUND)
        return simple_at_most(engine, simple_of(engine, g), simple_of(engine, h));
    return search_at_most(engine, g, h);
}

GameOrder game_compare(Engine *engine, Game g, Game h)
{
    if (g == h)
        return GAME_EQUAL;
    if (game_at_most(engine, g, h))
        return GAME_LESS;
    return game_at_most(engine, h, g) ? GAME_GREATER : GAME_CONFUSED;
}

char game_outcome(Engine *engine, Game g)
{
    static const char outcomes[] = {
        [GAME_CONFUSED] = 'N', [GAME_LESS] = 'R', [GAME_GREATER] = 'L', [GAME_EQUAL] = 'P'};
    return outcomes[game_compare(engine, g, GAME_ZERO)];
}

void add_undominated(Engine *engine, Games *games, Player player, Game g)
{
    if (!engine_spend(engine, 2 * (uint64_t)STEPS_OPTION * games->count))
        return;
    for (size_t i = 0; i < games->count; i++)
        if (is_as_good(engine, player, games->items[i], g))
            return;
    size_t kept = 0;
    for (size_t i = 0; i < games->count; i++)
        if (!is_as_good(engine, player, g, games->items[i]))
            games->items[kept++] = games->items[i];
    games->count = kept;
    games_add(engine, games, g);
}

Game game_stop(Engine *engine, Game g, Player player)
{
    return stops_of(engine, g).of[player];
}

double game_rough_worth(Engine *engine, Game g)
{
    enum { MOST_POINTS = 1000 };
    double sum = 0;
    for (Player player = 0; player < 2; player++) {
        Game stop = game_stop(engine, g, player);
        double points = is_small_number(stop) ? (double)units_of(stop) / GAME_ONE
                                              : mpq_get_d(node_of(engine, stop)->number);
        sum += points > MOST_POINTS ? MOST_POINTS : points < -MOST_POINTS ? -MOST_POINTS : points;
    }
    return sum / 2;
}

bool game_is_infinitesimal(Engine *engine, Game g)
{
    Stops stops = stops_of(engine, g);
    return stops.of[PLAYER_LEFT] == GAME_ZERO && stops.of[PLAYER_RIGHT] == GAME_ZERO;
}

bool game_is_all_small(Engine *engine, Game g)
{
    return is_small_number(g) ? g == GAME_ZERO : node_of(engine, g)->is_all_small;
}
