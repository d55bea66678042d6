/* From options to a canonical form.
 *
 * The simplicity theorem comes first: if some number fits between the options, the game is the
 * simplest that does. Otherwise the game is not a number, so its stops are known and numbers never
 * need to be opened. Then dominated options are dropped and reversible ones bypassed. */
#include "engine/game/order.h"

/* A form on its way to being canonical. No step changes its value. */
typedef struct Candidate {
    Games sides[2];
    Stops stops;
    uint64_t serial;
} Candidate;

/* Where the numbers begin that no option is as good as: at the best stop that the player can move
 * to, or just beyond it. */
static Bound best_stop(Engine *engine, GameList options, Player player)
{
    Player opponent = player_opponent(player);
    Bound bound = {.exists = options.count > 0};
    for (size_t i = 0; i < options.count; i++) {
        Stops stops = stops_of(engine, options.items[i]);
        int gain = i ? dyadic_preference(engine, player, stops.of[opponent], bound.number) : 1;
        if (gain > 0)
            bound = (Bound){true, !stops.is_bound[opponent], stops.of[opponent]};
        else if (gain == 0 && stops.is_bound[opponent])
            bound.is_included = false;
    }
    return bound;
}

static bool some_number_fits(Engine *engine, Bound low, Bound high)
{
    int order = low.exists && high.exists ? dyadic_compare(engine, low.number, high.number) : -1;
    return order < 0 || (order == 0 && low.is_included && high.is_included);
}

static bool has_one_as_good(Engine *engine, GameList options, Player player, Game rival)
{
    for (size_t i = 0; i < options.count; i++)
        if (is_as_good(engine, player, options.items[i], rival))
            return true;
    return false;
}

/* The candidate has no id to memoise under, so each node it is compared with keeps two bits of
 * Verdict for each player, below the serial number of the candidate that they are about. */
enum { VERDICT_BITS = 2, SERIAL_SHIFT = 2 * VERDICT_BITS };

static OrderVerdict recall_verdict(const GameNode *node, const Candidate *candidate, Player player)
{
    if (node->verdicts >> SERIAL_SHIFT != candidate->serial)
        return VERDICT_OPEN;
    return (OrderVerdict)(node->verdicts >> VERDICT_BITS * player & ((1 << VERDICT_BITS) - 1));
}

static void keep_verdict(GameNode *node, const Candidate *candidate, Player player, bool holds)
{
    if (node->verdicts >> SERIAL_SHIFT != candidate->serial)
        node->verdicts = candidate->serial << SERIAL_SHIFT;
    node->verdicts |= (uint64_t)(holds ? VERDICT_YES : VERDICT_NO) << VERDICT_BITS * player;
}

static bool reaches(Engine *engine, const Candidate *candidate, Player player, Game g);

/* The player's first option in g that is as good as the candidate, or NULL. */
static const Game *option_that_reaches(Engine *engine, const Candidate *candidate, Player player,
                                       Game g)
{
    GameList options = contending_options(engine, g, player, candidate->stops);
    for (size_t i = 0; i < options.count && engine_spend(engine, STEPS_OPTION); i++)
        if (reaches(engine, candidate, player, options.items[i]))
            return &options.items[i];
    return NULL;
}

/* Whether the player likes g at least as much as the candidate. */
static bool reaches(Engine *engine, const Candidate *candidate, Player player, Game g)
{
    OrderVerdict verdict = player == PLAYER_LEFT
                               ? stops_at_most(engine, candidate->stops, stops_of(engine, g))
                               : stops_at_most(engine, stops_of(engine, g), candidate->stops);
    if (verdict == VERDICT_OPEN && !engine_failed(engine))
        verdict = recall_verdict(node_of(engine, g), candidate, player);
    if (verdict != VERDICT_OPEN)
        return verdict == VERDICT_YES;
    GameList own = list_of(&candidate->sides[player]);
    if (!engine_spend(engine, STEPS_OPTION * own.count) || !engine_enter(engine))
        return false;
    bool holds = !has_one_as_good(engine, own, player, g) &&
                 !option_that_reaches(engine, candidate, player_opponent(player), g);
    engine_leave(engine);
    keep_verdict(node_of(engine, g), candidate, player, holds);
    return holds;
}

static void add_options(Engine *engine, Games *side, Player player, GameList options)
{
    for (size_t i = 0; i < options.count; i++)
        add_undominated(engine, side, player, options.items[i]);
}

/* Replaces one reversible option, if there is one, with the options that it reverses to. */
static bool bypass_reversible(Engine *engine, Candidate *candidate, Player player)
{
    Games *side = &candidate->sides[player];
    for (size_t i = 0; i < side->count; i++) {
        const Game *reply =
            option_that_reaches(engine, candidate, player_opponent(player), side->items[i]);
        if (reply) {
            side->items[i] = side->items[--side->count];
            add_options(engine, side, player, options_of(engine, *reply, player));
            return !engine_failed(engine);
        }
    }
    return false;
}

/* Whether there is no more to do: the options are those of a simple game, or the engine failed. */
static bool is_settled(Engine *engine, const Candidate *candidate, Game *g)
{
    GameList sides[] = {list_of(&candidate->sides[0]), list_of(&candidate->sides[1])};
    return engine_failed(engine) ||
           (candidate->stops.of[0] == candidate->stops.of[1] &&
            (simple_by_mex(engine, sides, g) || simple_with_ups(engine, candidate->sides, g)));
}

static Game simplify(Engine *engine, const GameList sides[2], Stops stops)
{
    Candidate candidate = {.stops = stops, .serial = ++game_store(engine)->candidates};
    for (Player player = 0; player < 2; player++) {
        candidate.sides[player] = games_with_room(engine, sides[player].count);
        add_options(engine, &candidate.sides[player], player, sides[player]);
    }
    Game g = GAME_ZERO;
    if (is_settled(engine, &candidate, &g))
        return g;
    for (Player player = 0; player < 2; player++)
        while (bypass_reversible(engine, &candidate, player))
            continue;
    return is_settled(engine, &candidate, &g) ? g : intern_compound(engine, candidate.sides, stops);
}

Game game_from_options(Engine *engine, GameList left, GameList right)
{
    if (!engine_spend(engine, STEPS_PROBE + STEPS_OPTION * (left.count + right.count)))
        return GAME_ZERO;
    GameList sides[] = {left, right};
    Bound low = best_stop(engine, left, PLAYER_LEFT), high = best_stop(engine, right, PLAYER_RIGHT);
    if (some_number_fits(engine, low, high))
        return dyadic_simplest(engine, low, high);
    Stops stops = {{low.number, high.number}, {low.is_included, high.is_included}};
    ArenaMark mark = arena_mark(&engine->scratch);
    Game g;
    if (stops.of[0] != stops.of[1] || !simple_by_mex(engine, sides, &g))
        g = simplify(engine, sides, stops);
    arena_rewind(&engine->scratch, mark);
    return g;
}

Game game_from_pair(Engine *engine, Game left, Game right)
{
    return game_from_options(engine, (GameList){&left, 1}, (GameList){&right, 1});
}

Game game_plus_minus(Engine *engine, Game g)
{
    return game_from_pair(engine, g, game_negate(engine, g));
}

Game game_tiny(Engine *engine, Game g)
{
    Game threat = game_from_pair(engine, GAME_ZERO, game_negate(engine, g));
    return game_from_pair(engine, GAME_ZERO, threat);
}

Game game_miny(Engine *engine, Game g)
{
    return game_from_pair(engine, game_from_pair(engine, g, GAME_ZERO), GAME_ZERO);
}
