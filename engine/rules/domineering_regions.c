#include "engine/rules/domineering_regions.h"

#include "engine/rules/domineering_bounds.h"

enum { MOST_MOVES = 64, LOOKUP_STEPS = 12, REGION_STEPS = 60, MARGIN_STEPS = 40 };

static Cells region_around(const Frame *frame, Cells seed, Cells cells)
{
    unsigned next = frame->rows;
    Cells down = domino_places(frame->axes[PLAYER_LEFT], cells);
    Cells along = domino_places(frame->axes[PLAYER_RIGHT], cells), leaps = along & along >> next;
    for (Cells region = 0; region != seed && seed != cells;) {
        region = seed;
        seed |= (seed & down) << 1 | (seed >> 1 & down);
        seed |= (seed & along) << next | (seed >> next & along);
        seed |= (seed & leaps) << 2 * next | (seed >> 2 * next & leaps);
    }
    return seed;
}

static Game board_value(Engine *engine, Frame *frame, Cells cells)
{
    return domino_sum_value(engine, frame, domino_sum_of(engine, frame, cells));
}

static DominoSum with_game(Engine *engine, DominoSum sum, Game g)
{
    sum.rest = g == GAME_ZERO ? sum.rest : game_add(engine, sum.rest, g);
    return sum;
}

/* Let one cell be the only bridge between G and H, in a straight line. To give it to H alone takes
 * a move from the player of that line, and to give each side a copy can only help that player. So
 * if the cell adds nothing to G, the two bounds meet (Conway, On Numbers and Games, chapter 10). */
static bool cut_at_bridge(Engine *engine, Frame *frame, Cells region, Player player, DominoSum *sum)
{
    Axis own = frame->axes[player], other = frame->axes[player_opponent(player)];
    Cells places = domino_places(own, region);
    Cells bridges = places & places << own.shift & ~cells_beside(other, region);
    for (; bridges; bridges &= bridges - 1) {
        Cells bridge = lowest_cell(bridges);
        Cells near = region_around(frame, bridge >> own.shift, region ^ bridge);
        Cells far = region ^ bridge ^ near;
        Cells bank = count_cells(near) <= count_cells(far) ? near : far;
        if (!bank)
            continue;
        Game alone = board_value(engine, frame, bank);
        if (alone == board_value(engine, frame, bank | bridge)) {
            *sum = with_game(engine, domino_sum_of(engine, frame, region ^ bank), alone);
            return true;
        }
    }
    return false;
}

static Mobility mobility_of(const Frame *frame, Cells cells, Player player)
{
    return mobility(frame->axes[player], frame->axes[player_opponent(player)], cells);
}

static DominoSum first_sum_of(Engine *engine, Frame *frame, uint64_t key)
{
    Cells cells = bitboard_of_key(key), transposed = bitboard_transpose(frame, key);
    DominoSum sum;
    uint64_t known;
    if (transposed && word_map_get(&frame->sums, bitboard_key(frame, transposed), &known)) {
        sum = *(const DominoSum *)(uintptr_t)known;
        return (DominoSum){sum.region, game_negate(engine, sum.rest), !sum.is_transposed};
    }
    if (cut_at_bridge(engine, frame, cells, PLAYER_LEFT, &sum) ||
        cut_at_bridge(engine, frame, cells, PLAYER_RIGHT, &sum))
        return sum;
    Mobility left = mobility_of(frame, cells, PLAYER_LEFT);
    Mobility right = mobility_of(frame, cells, PLAYER_RIGHT);
    DominoRegion region = {cells, frame->region_count++};
    region.lean = (int8_t)(left.real_count + left.safe_count - right.real_count - right.safe_count);
    return (DominoSum){arena_copy(&engine->lasting, &region, sizeof region)};
}

static DominoSum sum_of_region(Engine *engine, Frame *frame, Cells cells)
{
    uint64_t key = bitboard_key(frame, cells), known;
    if (!engine_spend(engine, LOOKUP_STEPS))
        return (DominoSum){0};
    if (word_map_get(&frame->sums, key, &known))
        return *(const DominoSum *)(uintptr_t)known;
    engine_spend(engine, REGION_STEPS);
    DominoSum sum = first_sum_of(engine, frame, key);
    engine_word_map_put(engine, &frame->sums, key,
                        (uintptr_t)arena_copy(&engine->lasting, &sum, sizeof sum));
    return sum;
}

static int size_of(DominoSum sum)
{
    return sum.region ? count_cells(sum.region->cells) : 0;
}

DominoSum domino_sum_of(Engine *engine, Frame *frame, Cells cells)
{
    DominoSum sum = {0};
    for (cells = without_lone_cells(frame, cells); cells;) {
        Cells region = region_around(frame, lowest_cell(cells), cells);
        DominoSum part = sum_of_region(engine, frame, region);
        bool is_larger = !sum.region || size_of(part) > size_of(sum);
        sum = with_game(engine, is_larger ? part : sum,
                        domino_sum_value(engine, frame, is_larger ? sum : part));
        cells ^= region;
    }
    return sum;
}

/* The player likes more moves than the opponent, and a search likes a small region. */
static int promise_of(Engine *engine, DominoSum sum, Player player)
{
    enum { LEAN_WORTH = 8, POINT_WORTH = 3 * LEAN_WORTH };
    int lean = !sum.region ? 0 : sum.is_transposed ? -sum.region->lean : sum.region->lean;
    int worth = LEAN_WORTH * lean + (int)(POINT_WORTH * game_rough_worth(engine, sum.rest));
    return (player == PLAYER_LEFT ? worth : -worth) - size_of(sum);
}

static bool are_same(DominoSum a, DominoSum b)
{
    return a.region == b.region && a.rest == b.rest && a.is_transposed == b.is_transposed;
}

void domino_region_list_options(Engine *engine, Frame *frame, DominoRegion *region, Player player)
{
    if (region->options[player])
        return;
    Axis axis = frame->axes[player];
    DominoSum options[MOST_MOVES];
    int promises[MOST_MOVES];
    size_t count = 0;
    for (Cells places = domino_places(axis, region->cells); places; places &= places - 1) {
        DominoSum option =
            domino_sum_of(engine, frame, region->cells ^ domino_cells(axis, lowest_cell(places)));
        size_t at = 0;
        while (at < count && !are_same(options[at], option))
            at++;
        if (at < count)
            continue;
        int promise = promise_of(engine, option, player);
        for (count++; at && promises[at - 1] < promise; at--) {
            options[at] = options[at - 1];
            promises[at] = promises[at - 1];
        }
        options[at] = option;
        promises[at] = promise;
    }
    if (!engine_has_room(engine, count * sizeof *options))
        return;
    static const DominoSum none;
    region->options[player] =
        count ? arena_copy(&engine->lasting, options, count * sizeof *options) : &none;
    region->option_counts[player] = (uint8_t)count;
}

void domino_region_find_margins(Engine *engine, const Frame *frame, DominoRegion *region)
{
    Cells cells = region->cells;
    Mobility counts[] = {mobility_of(frame, cells, PLAYER_LEFT),
                         mobility_of(frame, cells, PLAYER_RIGHT)};
    for (Player player = 0; player < 2; player++) {
        Player opponent = player_opponent(player);
        Axis own = frame->axes[player], other = frame->axes[opponent];
        int first = sure_margin(own, other, cells, counts[player], counts[opponent], true);
        int second = sure_margin(own, other, cells, counts[player], counts[opponent], false);
        int64_t sign = player == PLAYER_LEFT ? 1 : -1;
        region->enough_first[player] = game_integer(engine, sign * (1 - first));
        region->enough_second[player] = game_integer(engine, sign * -second);
    }
    region->has_margins = engine_spend(engine, MARGIN_STEPS);
}
