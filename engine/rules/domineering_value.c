/* Values of Domineering bitboards, from few of their followers' values.
 *
 * Let H be the game made of some of a region's options. If no other option is as good as H for its
 * player, the rest are gift horses (Winning Ways, chapter 3), and the region equals H. A search
 * shows that, and is far cheaper than an option's value, so only the options that fail are valued.
 */
#include "engine/rules/domineering_regions.h"
#include "engine/rules/domineering_search.h"

enum { MOST_MOVES = 64, LEAST_CELLS_SEARCHED = 24, GLANCE_STEPS = 8, VISIT_STEPS = 40 };

static bool is_as_good(Engine *engine, Player player, Game g, Game h)
{
    return player == PLAYER_LEFT ? game_at_most(engine, h, g) : game_at_most(engine, g, h);
}

static uint64_t verdict_key(const DominoRegion *region, Game beside, Player second)
{
    return (uint64_t)region->serial << 33 | (uint64_t)beside << 1 | second;
}

/* What needs no search to say of the player who moves second in the region, beside a game. */
static Verdict glance(Engine *engine, Frame *frame, DominoRegion *region, Game beside,
                      Player second)
{
    Player first = player_opponent(second);
    if (!engine_spend(engine, GLANCE_STEPS))
        return VERDICT_WINS;
    if (region->has_value)
        return verdict_of(is_as_good(engine, second, beside, game_negate(engine, region->value)));
    if (!region->has_margins)
        domino_region_find_margins(engine, frame, region);
    if (is_as_good(engine, second, beside, region->enough_second[second]))
        return VERDICT_WINS;
    if (!is_as_good(engine, second, beside, region->enough_second[first]) ||
        is_as_good(engine, first, beside, region->enough_first[first]))
        return VERDICT_LOSES;
    uint64_t known;
    return word_map_get(&frame->verdicts, verdict_key(region, beside, second), &known)
               ? (Verdict)known
               : VERDICT_UNKNOWN;
}

static bool wins_second(Engine *engine, Frame *frame, DominoRegion *region, Game beside,
                        Player second);

static bool sum_wins_second(Engine *engine, Frame *frame, DominoSum sum, Game beside, Player second)
{
    beside = sum.rest == GAME_ZERO ? beside : game_add(engine, beside, sum.rest);
    if (!sum.region)
        return is_as_good(engine, second, beside, GAME_ZERO);
    return sum.is_transposed ? wins_second(engine, frame, sum.region, game_negate(engine, beside),
                                           player_opponent(second))
                             : wins_second(engine, frame, sum.region, beside, second);
}

/* The moves in the game come after the best one in the region, or last if the game is a number. */
static bool has_winning_move(Engine *engine, Frame *frame, DominoRegion *region, Game beside,
                             Player mover)
{
    GameList in_game = game_options_in_any_order(engine, beside, mover);
    for (size_t i = 0; i < in_game.count; i++)
        if (glance(engine, frame, region, in_game.items[i], mover) == VERDICT_WINS)
            return true;
    domino_region_list_options(engine, frame, region, mover);
    size_t count = region->option_counts[mover];
    size_t early = !count || game_is_number(engine, beside) ? count : 1;
    for (size_t i = 0; i < early; i++)
        if (sum_wins_second(engine, frame, region->options[mover][i], beside, mover))
            return true;
    for (size_t i = 0; i < in_game.count; i++)
        if (wins_second(engine, frame, region, in_game.items[i], mover))
            return true;
    for (size_t i = early; i < count; i++)
        if (sum_wins_second(engine, frame, region->options[mover][i], beside, mover))
            return true;
    return false;
}

static bool wins_second(Engine *engine, Frame *frame, DominoRegion *region, Game beside,
                        Player second)
{
    Verdict verdict = glance(engine, frame, region, beside, second);
    if (verdict != VERDICT_UNKNOWN || !engine_spend(engine, VISIT_STEPS))
        return verdict == VERDICT_WINS;
    ArenaMark mark = arena_mark(&engine->scratch);
    bool wins = !has_winning_move(engine, frame, region, beside, player_opponent(second));
    arena_rewind(&engine->scratch, mark);
    engine_word_map_put(engine, &frame->verdicts, verdict_key(region, beside, second),
                        verdict_of(wins));
    return wins;
}

/* The options of a region that have been valued. */
typedef struct ValuedOptions {
    Game values[2][MOST_MOVES];
    size_t counts[2];
    uint64_t taken[2]; /* a bit for each of the region's options */
} ValuedOptions;

static void take_option(Engine *engine, Frame *frame, const DominoRegion *region, Player player,
                        size_t index, ValuedOptions *valued)
{
    valued->taken[player] |= (uint64_t)1 << index;
    valued->values[player][valued->counts[player]++] =
        domino_sum_value(engine, frame, region->options[player][index]);
}

static Game game_of(Engine *engine, const ValuedOptions *valued)
{
    return game_from_options(engine, (GameList){valued->values[0], valued->counts[0]},
                             (GameList){valued->values[1], valued->counts[1]});
}

static Game find_value(Engine *engine, Frame *frame, DominoRegion *region)
{
    ValuedOptions valued = {0};
    for (Player player = 0; player < 2; player++) {
        domino_region_list_options(engine, frame, region, player);
        for (size_t i = 0; i < region->option_counts[player]; i++) {
            const DominoRegion *left_over = region->options[player][i].region;
            if (!i || !left_over || left_over->has_value)
                take_option(engine, frame, region, player, i, &valued);
        }
    }
    /* A new option only helps its player, so it is the opponent's that must be tried again. */
    Game guess = game_of(engine, &valued);
    Player player = PLAYER_LEFT;
    for (int passed = 0; passed < 2; passed++, player = player_opponent(player)) {
        for (size_t i = 0; i < region->option_counts[player]; i++) {
            if (valued.taken[player] >> i & 1 ||
                !sum_wins_second(engine, frame, region->options[player][i],
                                 game_negate(engine, guess), player))
                continue;
            take_option(engine, frame, region, player, i, &valued);
            guess = game_of(engine, &valued);
            passed = 0;
        }
    }
    return guess;
}

static void keep_value(const Engine *engine, DominoRegion *region, Game value)
{
    region->value = value;
    region->has_value = !engine_failed(engine);
}

Game domino_sum_value(Engine *engine, Frame *frame, DominoSum sum)
{
    if (!sum.region || engine_failed(engine))
        return sum.rest;
    if (!sum.region->has_value)
        keep_value(engine, sum.region, find_value(engine, frame, sum.region));
    Game value = sum.is_transposed ? game_negate(engine, sum.region->value) : sum.region->value;
    return sum.rest == GAME_ZERO ? value : game_add(engine, value, sum.rest);
}

Game domineering_value(Engine *engine, Frame *frame, Cells cells)
{
    DominoSum sum = domino_sum_of(engine, frame, cells);
    DominoRegion *region = sum.region;
    /* The search for who wins is quicker still, and is all that an integer needs. */
    int value;
    if (region && !region->has_value && count_cells(region->cells) >= LEAST_CELLS_SEARCHED &&
        domineering_is_integer(engine, bitboard_grid(engine, frame, region->cells), &value))
        keep_value(engine, region, game_integer(engine, value));
    return domino_sum_value(engine, frame, sum);
}
