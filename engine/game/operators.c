/* Every operator here is one recursion: stop at some kind of position, and elsewhere give
 *
 *     f(G) = { f(G^L) + reward | f(G^R) - reward }. */
#include "engine/game/operators.h"

#include "engine/game/simple.h"
#include "engine/game/thermograph.h"

/* Whether the recursion stops at g; if so, sets its image. */
typedef bool BaseCase(Engine *engine, Game g, Game parameter, Game *image);

typedef struct Operator {
    BaseCase *stops_at;
    Game parameter;
    GameList rewards;
    WordMap images;
} Operator;

static Game image_of(Engine *engine, Operator *f, Game g);

static GameList rewarded_options(Engine *engine, Operator *f, Game g, Player player)
{
    GameList options = options_of(engine, g, player);
    Games images = games_with_room(engine, options.count * f->rewards.count);
    for (size_t i = 0; i < options.count && !engine_failed(engine); i++) {
        Game image = image_of(engine, f, options.items[i]);
        for (size_t j = 0; j < f->rewards.count; j++) {
            Game reward = f->rewards.items[j];
            games_add(engine, &images,
                      player == PLAYER_LEFT ? game_add(engine, image, reward)
                                            : game_subtract(engine, image, reward));
        }
    }
    return list_of(&images);
}

static Game image_of(Engine *engine, Operator *f, Game g)
{
    uint64_t known;
    Game image = GAME_ZERO;
    if (word_map_get(&f->images, g, &known))
        return (Game)known;
    if (!engine_spend(engine, STEPS_INSERT) || f->stops_at(engine, g, f->parameter, &image) ||
        !engine_enter(engine))
        return image;
    ArenaMark mark = arena_mark(&engine->scratch);
    GameList left = rewarded_options(engine, f, g, PLAYER_LEFT);
    image = game_from_options(engine, left, rewarded_options(engine, f, g, PLAYER_RIGHT));
    arena_rewind(&engine->scratch, mark);
    engine_leave(engine);
    engine_word_map_put(engine, &f->images, g, image);
    return image;
}

static Game apply(Engine *engine, Game g, BaseCase *stops_at, Game parameter, GameList rewards)
{
    Operator f = {stops_at, parameter, rewards};
    Game image = image_of(engine, &f, g);
    engine_word_map_free(engine, &f.images);
    return image;
}

static bool at_frozen(Engine *engine, Game g, Game t, Game *image)
{
    *image = game_mean(engine, g);
    return game_is_integer(engine, g) || dyadic_compare(engine, t, game_temperature(engine, g)) > 0;
}

Game game_cool(Engine *engine, Game g, Game t)
{
    if (!game_is_number(engine, t) || dyadic_compare(engine, t, GAME_MINUS_ONE) < 0) {
        engine_fail(engine, STATUS_BAD_INPUT,
                    "a game can only be cooled by a number that is at least -1");
        return GAME_ZERO;
    }
    Game tax = dyadic_negate(engine, t);
    return t == GAME_ZERO ? g : apply(engine, g, at_frozen, t, (GameList){&tax, 1});
}

Game game_freeze(Engine *engine, Game g)
{
    return game_is_number(engine, g) ? g : game_cool(engine, g, game_temperature(engine, g));
}

static bool at_number(Engine *engine, Game g, Game unused, Game *image)
{
    (void)unused;
    *image = g;
    return game_is_number(engine, g);
}

Game game_heat(Engine *engine, Game g, Game t)
{
    return t == GAME_ZERO ? g : apply(engine, g, at_number, GAME_ZERO, (GameList){&t, 1});
}

static bool at_integer(Engine *engine, Game g, Game unit, Game *image)
{
    SmallRational room;
    if (!game_is_integer(engine, g))
        return false;
    *image = game_multiple(engine, mpq_numref(dyadic_view(engine, g, &room)), unit);
    return true;
}

Game game_overheat(Engine *engine, Game g, Game s, Game t)
{
    return apply(engine, g, at_integer, s, (GameList){&t, 1});
}

/* Overheating from the unit to the unit plus each of its incentives. */
Game game_norton_product(Engine *engine, Game g, Game unit)
{
    if (game_compare(engine, unit, GAME_ZERO) != GAME_GREATER) {
        engine_fail(engine, STATUS_BAD_INPUT, "the unit of a Norton product must be positive");
        return GAME_ZERO;
    }
    GameList incentives = game_best_incentives(engine, unit);
    Games rewards = games_with_room(engine, incentives.count);
    for (size_t i = 0; i < incentives.count; i++)
        games_add(engine, &rewards, game_add(engine, unit, incentives.items[i]));
    return apply(engine, g, at_integer, unit, list_of(&rewards));
}

static bool at_numberish(Engine *engine, Game g, Game unused, Game *image)
{
    (void)unused;
    *image = game_stop(engine, g, PLAYER_LEFT);
    return *image == game_stop(engine, g, PLAYER_RIGHT);
}

/* Calistrate's construction, proved by Grossman and Siegel (Reductions of partizan games, 2009):
 * heat by *, and then drop the stars from numbers. Dropping infinitesimals first only saves work.
 */
Game game_reduced(Engine *engine, Game g)
{
    static const Game nothing = GAME_ZERO;
    GameList no_reward = {&nothing, 1};
    g = apply(engine, g, at_numberish, GAME_ZERO, no_reward);
    g = game_heat(engine, g, game_nimber(engine, 1));
    return apply(engine, g, at_numberish, GAME_ZERO, no_reward);
}
