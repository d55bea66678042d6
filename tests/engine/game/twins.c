#include "tests/engine/game/twins.h"

void twins_run(void (*body)(Twins *twins, Engine *engine))
{
    Twins twins = {engine_new(NULL), .seed = 1976};
    body(&twins, twins.engine);
    if (engine_failed(twins.engine))
        fail_msg("%s", twins.engine->budget.error.message);
    forest_free(&twins.forest);
    word_map_free(&twins.games);
    table_free(&twins.trees);
    engine_free(twins.engine);
}

static const Tree *random_options(Twins *twins, int day, const Tree *(*option)(Twins *, int))
{
    static const size_t counts[] = {1, 1, 1, 2, 2, 3};
    Trees sides[2] = {{0}};
    for (int side = 0; side < 2 && day > 0; side++)
        for (size_t n = counts[random_below(&twins->seed, COUNT_OF(counts))]; n; n--) {
            int earlier =
                random_below(&twins->seed, 3) ? day - 1 : (int)random_below(&twins->seed, day);
            const Tree *tree = option(twins, earlier);
            VECTOR_PUSH_IN(&twins->forest.arena, &sides[side], tree);
        }
    return slow_tree(&twins->forest, sides[0], sides[1]);
}

const Tree *random_all_small_tree(Twins *twins, int day)
{
    return random_options(twins, day, random_all_small_tree);
}

/* Most forms drawn blindly are numbers, so this keeps the first of a few that is not. */
const Tree *random_tree(Twins *twins, int day)
{
    uint64_t kind = random_below(&twins->seed, 8);
    if (kind == 0 || (kind < 4 && day < 3))
        return slow_number(&twins->forest,
                           SLOW_UNIT * ((int)random_below(&twins->seed, 2 * day + 1) - day));
    if (kind == 4 && day < 4)
        return random_all_small_tree(twins, day);
    const Tree *tree = random_options(twins, day, random_tree);
    if (kind == 5)
        return slow_tree(&twins->forest, tree->sides[0], (Trees){0});
    if (kind > 5 && game_is_number(twins->engine, game_of_tree(twins, tree)))
        return slow_tree(&twins->forest, tree->sides[1], tree->sides[0]);
    return tree;
}

Game random_game(Twins *twins, int day)
{
    return game_of_tree(twins, random_tree(twins, day));
}

Form form_of_tree(Twins *twins, const Tree *tree)
{
    FormList sides[2];
    for (int side = 0; side < 2; side++) {
        Form *forms = ARENA_ARRAY(&twins->forest.arena, Form, tree->sides[side].count);
        for (size_t i = 0; i < tree->sides[side].count; i++)
            forms[i] = form_of_tree(twins, tree->sides[side].items[i]);
        sides[side] = (FormList){forms, tree->sides[side].count};
    }
    return form_from_options(twins->engine, sides[0], sides[1]);
}

Game game_of_tree(Twins *twins, const Tree *tree)
{
    uint64_t known;
    if (word_map_get(&twins->games, tree->serial, &known))
        return (Game)known;
    GameList sides[2];
    for (int side = 0; side < 2; side++) {
        Game *games = ARENA_ARRAY(&twins->forest.arena, Game, tree->sides[side].count);
        for (size_t i = 0; i < tree->sides[side].count; i++)
            games[i] = game_of_tree(twins, tree->sides[side].items[i]);
        sides[side] = (GameList){games, tree->sides[side].count};
    }
    Game g = game_from_options(twins->engine, sides[0], sides[1]);
    word_map_put(&twins->games, tree->serial, g);
    return g;
}

const Tree *tree_of_game(Twins *twins, Game g)
{
    TableEntry *known = table_find(&twins->trees, (Text){(const char *)&g, sizeof g});
    if (known)
        return known->pointer;
    Trees sides[2] = {{0}};
    for (Player player = 0; player < 2; player++) {
        GameList options = game_options(twins->engine, g, player);
        for (size_t i = 0; i < options.count; i++) {
            const Tree *option = tree_of_game(twins, options.items[i]);
            VECTOR_PUSH_IN(&twins->forest.arena, &sides[player], option);
        }
    }
    const Tree *tree = slow_tree(&twins->forest, sides[0], sides[1]);
    table_add(&twins->trees, (Text){(const char *)&g, sizeof g}, NULL)->pointer = (void *)tree;
    return tree;
}

Game game_of_units(Engine *engine, int units)
{
    mpq_t value;
    mpq_init(value);
    mpq_set_si(value, units, SLOW_UNIT);
    mpq_canonicalize(value);
    Game x = game_number(engine, value);
    mpq_clear(value);
    return x;
}
