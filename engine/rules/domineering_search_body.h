/* The search for who wins a Domineering board. It is compiled once for each size of word, and
 * defines the function that SEARCH_IN_CELLS names.
 *
 * It stops when the counts of moves settle the game, and otherwise tries first the moves that shift
 * those counts most. A line that only one player can ever use is an integer, and joins the lead. */
#include "engine/rules/domineering_bounds.h"
#include "engine/rules/domineering_search.h"
#include "engine/rules/state.h"

enum { MOST_CELLS = 8 * sizeof(Cells), MOVE_STEPS = sizeof(Cells) / 2 + 1, NODE_STEPS = 20 };

/* By the player to move: the greatest lead known to lose, and the least known to win. */
typedef struct __attribute__((packed)) KnownLeads {
    Cells key; /* 0 in an empty slot */
    int8_t losing[2], winning[2];
} KnownLeads;

/* A size of rectangle, and what has been learnt about boards in it. */
typedef struct Shape {
    unsigned rows, columns;
    Cells top_row;
    Axis axes[2];
    uint8_t preferences[2][MOST_CELLS]; /* by the player and the domino's first cell */
    KnownLeads *slots;
    size_t slot_count, count;
} Shape;

static void release_shape(void *shape)
{
    free(((Shape *)shape)->slots);
}

/* Breaks ties, and always in the same way, so that lines of play meet again. A domino is best in
 * every second lane from the wall, and at an even distance from the lane's end. */
static uint8_t preference(unsigned lane, unsigned lanes, unsigned offset, unsigned length)
{
    int from_wall = smaller((int)lane, (int)(lanes - 1 - lane));
    int from_end = smaller((int)offset, (int)length - 2 - (int)offset);
    int grade = from_wall ? 2 * (from_wall % 2) + 2 - from_end % 2 : 0;
    return (uint8_t)(25 * grade + 25 - smaller(25, 4 * from_wall + from_end));
}

static Shape *shape_of(Engine *engine, unsigned rows, unsigned columns)
{
    static const char owners[MOST_CELLS + 1][MOST_CELLS + 1];
    Shape *shape = rules_state(engine, &owners[rows][columns], sizeof *shape, release_shape);
    if (shape->rows)
        return shape;
    *shape = (Shape){rows, columns, .axes = {{1}, {rows % MOST_CELLS}}};
    for (unsigned cell = 0; rows && cell < rows * columns; cell++) {
        unsigned row = cell % rows, column = cell / rows;
        shape->top_row |= (Cells)(row == 0) << cell;
        shape->axes[PLAYER_LEFT].starts |= (Cells)(row + 1 < rows) << cell;
        shape->axes[PLAYER_RIGHT].starts |= (Cells)(column + 1 < columns) << cell;
        shape->preferences[PLAYER_LEFT][cell] = preference(column, columns, row, rows);
        shape->preferences[PLAYER_RIGHT][cell] = preference(row, rows, column, columns);
    }
    return shape;
}

static ALWAYS_INLINE Cells half_turned(const Shape *shape, Cells cells)
{
    Cells reversed = (Cells)reversed_bits((uint64_t)cells) << (MOST_CELLS - 64) |
                     reversed_bits(high_cells(cells));
    return reversed >> (MOST_CELLS - shape->rows * shape->columns);
}

static Cells key_of(const Shape *shape, Cells cells)
{
    Cells flipped = 0;
    for (unsigned row = 0; row < shape->rows; row++)
        flipped = flipped << 1 | (cells >> row & shape->top_row);
    return least_cells(least_cells(cells, half_turned(shape, cells)),
                       least_cells(flipped, half_turned(shape, flipped)));
}

static KnownLeads *slot_for(const Shape *shape, Cells key)
{
    size_t mask = shape->slot_count - 1;
    size_t index = word_hash((uint64_t)key + word_hash(high_cells(key))) & mask;
    while (shape->slots[index].key && shape->slots[index].key != key)
        index = (index + 1) & mask;
    return &shape->slots[index];
}

static bool make_room(Engine *engine, Shape *shape)
{
    if (4 * shape->count < 3 * shape->slot_count)
        return !engine_failed(engine);
    KnownLeads *old = shape->slots;
    size_t old_count = shape->slot_count, count = old_count ? 2 * old_count : 64;
    if (!engine_spend(engine, old_count) || !engine_hold(engine, count * sizeof *old))
        return false;
    shape->slots = memory_zeroed(shape->slot_count = count, sizeof *old);
    for (size_t i = 0; i < old_count; i++)
        if (old[i].key)
            *slot_for(shape, old[i].key) = old[i];
    free(old);
    engine_release(engine, old_count * sizeof *old);
    return true;
}

static void remember(Engine *engine, Shape *shape, Cells key, Player mover, int lead, bool wins)
{
    if (!make_room(engine, shape))
        return;
    KnownLeads *known = slot_for(shape, key);
    if (!known->key) {
        *known = (KnownLeads){key, {INT8_MIN, INT8_MIN}, {INT8_MAX, INT8_MAX}};
        shape->count++;
    }
    if (wins)
        known->winning[mover] = (int8_t)lead;
    else
        known->losing[mover] = (int8_t)lead;
}

/* The cells whose lines along the axis hold one of the seeds. */
static ALWAYS_INLINE Cells lines_through(Axis axis, Cells seeds, Cells cells)
{
    for (Cells before = 0; before != seeds;) {
        before = seeds;
        seeds |= cells_beside(axis, seeds) & cells;
    }
    return seeds;
}

/* Takes out the lines in which no cell is contested, and counts their moves into the lead. */
static ALWAYS_INLINE Cells contested_part(Axis own, Axis other, Cells cells, int *lead)
{
    Cells mine = coverable(own, cells), theirs = coverable(other, cells);
    Cells my_lines = lines_through(own, mine & theirs, cells);
    Cells their_lines = lines_through(other, mine & theirs, cells);
    *lead += count_cells(real_moves(own, mine & ~my_lines)) -
             count_cells(real_moves(other, theirs & ~their_lines));
    return my_lines | their_lines;
}

/* The areas are packed greedily from one corner. A near miss is tried again from the opposite one.
 */
static ALWAYS_INLINE bool is_sure_of(const Shape *shape, Player player, Cells cells, Mobility mine,
                                     Mobility theirs, bool moves_first, int needed)
{
    Axis own = shape->axes[player], other = shape->axes[player_opponent(player)];
    int margin = sure_margin(own, other, cells, mine, theirs, moves_first);
    if (margin != needed - 1)
        return margin >= needed;
    cells = half_turned(shape, cells);
    mine.safe = real_moves(own, cells & ~(theirs.coverable = coverable(other, cells)));
    return sure_margin(own, other, cells, mine, theirs, moves_first) >= needed;
}

typedef struct Move {
    Cells after;
    int promise;
} Move;

/* Lists the moves that are still in doubt, the most promising first. Returns -1 if one wins. */
static ALWAYS_INLINE int list_moves(const Shape *shape, Cells cells, Player mover, int lead,
                                    Move *moves)
{
    Player waiter = player_opponent(mover);
    Axis own = shape->axes[mover], other = shape->axes[waiter];
    int count = 0;
    for (Cells places = domino_places(own, cells); places; places &= places - 1) {
        Cells after = cells ^ domino_cells(own, lowest_cell(places));
        Mobility mine = mobility(own, other, after), theirs = mobility(other, own, after);
        int gain = mine.real_count + mine.safe_count - theirs.real_count - theirs.safe_count;
        /* Only the player who looks ahead is worth the full count. The opponent is to move, and so
         * needs a move more. */
        bool is_ahead = gain + 2 * lead >= 0;
        if (is_ahead && is_sure_of(shape, mover, after, mine, theirs, false, -lead))
            return -1;
        if (!is_ahead && is_sure_of(shape, waiter, after, theirs, mine, true, 1 + lead))
            continue;
        Move move = {after,
                     128 * gain + shape->preferences[mover][count_cells(lowest_cell(places) - 1)]};
        int at = count++;
        for (; at && moves[at - 1].promise < move.promise; at--)
            moves[at] = moves[at - 1];
        moves[at] = move;
    }
    return count;
}

typedef bool CellSearch(Engine *engine, Shape *shape, Cells cells, Player mover, int lead);

static ALWAYS_INLINE bool search_with(CellSearch *search, Engine *engine, Shape *shape, Cells cells,
                                      Player mover, int lead)
{
    Player waiter = player_opponent(mover);
    cells = contested_part(shape->axes[mover], shape->axes[waiter], cells, &lead);
    if (!cells || !engine_spend(engine, NODE_STEPS))
        return lead > 0;
    Cells key = key_of(shape, cells);
    const KnownLeads *known = slot_for(shape, key);
    if (known->key && (lead >= known->winning[mover] || lead <= known->losing[mover]))
        return lead >= known->winning[mover];
    engine_spend(engine,
                 (uint64_t)count_cells(domino_places(shape->axes[mover], cells)) * MOVE_STEPS);
    Move moves[MOST_CELLS];
    int count = list_moves(shape, cells, mover, lead, moves);
    bool wins = count < 0;
    for (int i = 0; i < count && !wins; i++)
        wins = !search(engine, shape, moves[i].after, waiter, -lead);
    if (!wins && lead > 0)
        wins = !search(engine, shape, cells, waiter, 1 - lead);
    remember(engine, shape, key, mover, lead, wins);
    return wins;
}

static bool search_portably(Engine *engine, Shape *shape, Cells cells, Player mover, int lead)
{
    return search_with(search_portably, engine, shape, cells, mover, lead);
}

#ifdef __x86_64__
__attribute__((target("popcnt,bmi,bmi2"))) static bool
search_with_bit_instructions(Engine *engine, Shape *shape, Cells cells, Player mover, int lead)
{
    return search_with(search_with_bit_instructions, engine, shape, cells, mover, lead);
}
#endif

Verdict SEARCH_IN_CELLS(Engine *engine, Grid grid, Player first, int lead)
{
    size_t count = grid.rows * grid.columns;
    if (count > MOST_CELLS)
        return VERDICT_UNKNOWN;
    if (!count)
        return verdict_of(lead > 0);
    Shape *shape = shape_of(engine, (unsigned)grid.rows, (unsigned)grid.columns);
    Cells cells = 0;
    for (size_t cell = 0; cell < count; cell++)
        cells |=
            (Cells)(grid.cells[cell % grid.rows * grid.columns + cell / grid.rows] == GRID_EMPTY)
            << cell;
    CellSearch *search = search_portably;
#ifdef __x86_64__
    if (!engine->portable && __builtin_cpu_supports("popcnt") && __builtin_cpu_supports("bmi2"))
        search = search_with_bit_instructions;
#endif
    return verdict_of(make_room(engine, shape) && search(engine, shape, cells, first, lead));
}
