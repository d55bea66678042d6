/* Values of Domineering bitboards. A board is the sum of its connected regions, and each region is
 * valued once for all its translations and reflections. Its transpose is its negative. */
#include "engine/rules/domineering_bits.h"
#include "engine/rules/domineering_search.h"

/* A domino has six neighbours, so a move leaves at most six regions. */
enum { MOST_MOVES = 64, MOST_REGIONS = 6 * MOST_MOVES, LOOKUP_STEPS = 12, REGION_STEPS = 160 };
enum { LEAST_CELLS_SEARCHED = 24 };

static Game region_value(Engine *engine, Frame *frame, uint64_t key);

static Cells region_around(const Frame *frame, Cells seed, Cells cells)
{
    for (Cells region = 0; region != seed;) {
        region = seed;
        seed |= neighbours(frame, region) & cells;
    }
    return seed;
}

/* Returns how many keys it lists. Looking one up is mostly waiting for memory, so that starts here.
 */
static size_t list_regions(const Frame *frame, Cells cells, uint64_t *keys)
{
    size_t count = 0;
    for (cells = without_lone_cells(frame, cells); cells; count++) {
        Cells region = region_around(frame, lowest_cell(cells), cells);
        keys[count] = bitboard_key(frame, region);
        if (frame->values.count)
            __builtin_prefetch(
                &frame->values.slots[word_hash(keys[count]) & (frame->values.slot_count - 1)]);
        cells ^= region;
    }
    return count;
}

static Game sum_of_regions(Engine *engine, Frame *frame, const uint64_t *keys, size_t count)
{
    Game sum = GAME_ZERO;
    for (size_t i = 0; i < count; i++) {
        Game value = region_value(engine, frame, keys[i]);
        sum = sum == GAME_ZERO ? value : game_add(engine, sum, value);
    }
    return sum;
}

static Game board_value(Engine *engine, Frame *frame, Cells cells)
{
    uint64_t keys[MOST_MOVES];
    return sum_of_regions(engine, frame, keys, list_regions(frame, cells, keys));
}

/* The distinct values of the player's options. */
static GameList option_values(Engine *engine, Frame *frame, Cells region, Player player,
                              Game values[MOST_MOVES])
{
    Axis axis = frame->axes[player];
    uint64_t keys[MOST_REGIONS];
    size_t starts[MOST_MOVES + 1], moves = 0, count = 0;
    starts[0] = 0;
    for (Cells places = domino_places(axis, region); places; places &= places - 1, moves++) {
        Cells after = region ^ domino_cells(axis, lowest_cell(places));
        starts[moves + 1] = starts[moves] + list_regions(frame, after, keys + starts[moves]);
    }
    for (size_t move = 0; move < moves; move++) {
        values[count] =
            sum_of_regions(engine, frame, keys + starts[move], starts[move + 1] - starts[move]);
        size_t first = 0;
        while (values[first] != values[count])
            first++;
        count += first == count;
    }
    return (GameList){values, count};
}

/* Let one cell be the only bridge between G and H, in a straight line. To give it to H alone takes
 * a move from the player of that line, and to give each side a copy can only help that player. So
 * if the cell adds nothing to G, the two bounds meet (Conway, On Numbers and Games, chapter 10). */
static bool cut_at_bridge(Engine *engine, Frame *frame, Cells region, Player player, Game *value)
{
    Axis own = frame->axes[player], other = frame->axes[player_opponent(player)];
    Cells places = domino_places(own, region);
    Cells bridges = places & places << own.shift & ~cells_beside(other, region);
    for (; bridges; bridges &= bridges - 1) {
        Cells bridge = lowest_cell(bridges), banks[2];
        banks[0] = region_around(frame, bridge >> own.shift, region ^ bridge);
        banks[1] = region ^ bridge ^ banks[0];
        for (int i = 0; i < 2 && banks[1]; i++) {
            Game alone = board_value(engine, frame, banks[i]);
            if (alone != board_value(engine, frame, banks[i] | bridge))
                continue;
            *value = game_add(engine, alone, board_value(engine, frame, region ^ banks[i]));
            return true;
        }
    }
    return false;
}

static Game find_value(Engine *engine, Frame *frame, uint64_t key)
{
    uint64_t known;
    Cells region = bitboard_of_key(key), transposed = bitboard_transpose(frame, key);
    if (transposed && word_map_get(&frame->values, bitboard_key(frame, transposed), &known))
        return game_negate(engine, (Game)known);
    Game value, left[MOST_MOVES], right[MOST_MOVES];
    if (cut_at_bridge(engine, frame, region, PLAYER_LEFT, &value) ||
        cut_at_bridge(engine, frame, region, PLAYER_RIGHT, &value))
        return value;
    GameList left_values = option_values(engine, frame, region, PLAYER_LEFT, left);
    GameList right_values = option_values(engine, frame, region, PLAYER_RIGHT, right);
    return game_from_options(engine, left_values, right_values);
}

static Game region_value(Engine *engine, Frame *frame, uint64_t key)
{
    uint64_t known;
    if (!engine_spend(engine, LOOKUP_STEPS))
        return GAME_ZERO;
    if (word_map_get(&frame->values, key, &known))
        return (Game)known;
    engine_spend(engine, REGION_STEPS);
    Game value = find_value(engine, frame, key);
    engine_word_map_put(engine, &frame->values, key, value);
    return value;
}

/* A search of a large region costs a small fraction of its canonical form, and is all that is
 * needed if the value is an integer. */
static void try_integer(Engine *engine, Frame *frame, uint64_t key)
{
    uint64_t known;
    int value;
    if (count_cells(bitboard_of_key(key)) >= LEAST_CELLS_SEARCHED &&
        !word_map_get(&frame->values, key, &known) &&
        domineering_is_integer(engine, bitboard_grid(engine, frame, bitboard_of_key(key)), &value))
        engine_word_map_put(engine, &frame->values, key, game_integer(engine, value));
}

Game domineering_value(Engine *engine, Frame *frame, Cells cells)
{
    uint64_t keys[MOST_MOVES];
    size_t count = list_regions(frame, cells, keys);
    for (size_t i = 0; i < count; i++)
        try_integer(engine, frame, keys[i]);
    return sum_of_regions(engine, frame, keys, count);
}
