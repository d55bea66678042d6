/* The search for who wins a Domineering board. It is compiled once for each size of word, and
 * defines the function that SEARCH_IN_CELLS names.
 *
 * It stops when the counts of moves settle the game, and otherwise tries first the moves that shift
 * those counts most. A line that only one player can ever use is an integer, and joins the lead.
 *
 * It goes in rounds, so that two cores can share it. In a round, each lane starts from the root,
 * reads the shape's table, and writes only to a table of its own, until it has found its quota of
 * results. The lanes' tables are then merged into the shape's. So what a lane does never depends on
 * which thread runs it, or when, and the steps are the same for any number of workers. */
#include "base/threads.h"
#include "engine/rules/domineering_bounds.h"
#include "engine/rules/domineering_leads.h"
#include "engine/rules/domineering_search.h"
#include "engine/rules/state.h"

enum { MOST_CELLS = 8 * sizeof(Cells), MOVE_STEPS = sizeof(Cells) / 2 + 1, NODE_STEPS = 20 };

/* A search has one lane until it has found this many results. A lane's quota then grows with the
 * search, since short rounds repeat less work, and long ones wait less for each other. */
enum { LANES = 2, FOUND_ALONE = 30000, FIRST_QUOTA = 90, LEAST_QUOTA = 250, MOST_QUOTA = 12000 };
enum { FOUND_PER_QUOTA = 512 };

/* A size of rectangle, and what has been learnt about boards in it. */
typedef struct Shape {
    unsigned rows, columns;
    Cells top_row;
    Axis axes[2];
    uint8_t preferences[2][MOST_CELLS]; /* by the player and the domino's first cell */
    LeadTable known;
} Shape;

static void release_shape(void *shape)
{
    free(((Shape *)shape)->known.slots);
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

/* A domino one step from the end of its line wastes the end cell. If its other cell is one that the
 * opponent cannot cover, the domino at the very end takes as much from them, and wastes nothing. */
static ALWAYS_INLINE Cells undominated_places(Axis own, Axis other, Cells cells)
{
    Cells places = domino_places(own, cells), sheltered = ~coverable(other, cells);
    Cells firsts = places & ~(places << own.shift), lasts = places & ~(places >> own.shift);
    Cells after_first = firsts << own.shift & sheltered >> own.shift;
    Cells before_last = (lasts & ~(after_first & places)) >> own.shift & sheltered;
    return places & ~after_first & ~before_last;
}

/* Lists the moves that are still in doubt, the most promising first. Returns -1 if one wins. */
static ALWAYS_INLINE int list_moves(const Shape *shape, Cells cells, Player mover, int lead,
                                    Move *moves)
{
    Player waiter = player_opponent(mover);
    Axis own = shape->axes[mover], other = shape->axes[waiter];
    int count = 0;
    for (Cells places = undominated_places(own, other, cells); places; places &= places - 1) {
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

/* The contested part of a board, with the lead of the player to move. */
typedef struct ContestedPart {
    Cells cells, key;
    int lead;
} ContestedPart;

/* It starts to fetch the board's entry, which takes longer than to make the contest. */
static ALWAYS_INLINE ContestedPart contest_of(const Shape *shape, Cells cells, Player mover,
                                              int lead)
{
    cells = contested_part(shape->axes[mover], shape->axes[player_opponent(mover)], cells, &lead);
    ContestedPart contest = {cells, key_of(shape, cells), lead};
    __builtin_prefetch(leads_home(&shape->known, contest.key));
    return contest;
}

typedef struct SearchLane SearchLane;
/* Unknown once the lane has its quota. */
typedef Verdict CellSearch(SearchLane *lane, const ContestedPart *contest, Player mover);

typedef struct SearchRound {
    const Shape *shape;
    CellSearch *search;
    Cells cells;
    Player first;
    int lead, lane_count;
    size_t quota;
} SearchRound;

struct SearchLane {
    const SearchRound *round;
    int number;
    LeadTable news;
    size_t found;
    uint64_t steps;
    Verdict verdict;
    char apart[64]; /* keeps workers off each other's cache lines */
};

/* If the first move does not win, it is likely that none does, and that all must be searched. So
 * the rest are dealt out. A lane takes its own, and then helps with the others from the far end. */
static ALWAYS_INLINE void deal_moves(const SearchLane *lane, int count, uint8_t *order)
{
    int lanes = lane->round->lane_count, dealt = 0;
    order[dealt++] = 0;
    for (int i = 1 + lane->number; i < count; i += lanes)
        order[dealt++] = (uint8_t)i;
    for (int i = count - 1; dealt < count; i--)
        if ((i - 1) % lanes != lane->number)
            order[dealt++] = (uint8_t)i;
}

static ALWAYS_INLINE Verdict search_with(CellSearch *search, SearchLane *lane,
                                         const ContestedPart *contest, Player mover)
{
    const Shape *shape = lane->round->shape;
    Player waiter = player_opponent(mover);
    Cells cells = contest->cells, key = contest->key;
    int lead = contest->lead;
    if (!cells)
        return verdict_of(lead > 0);
    lane->steps += NODE_STEPS;
    Verdict known = leads_verdict(&shape->known, key, mover, lead);
    known = known ? known : leads_verdict(&lane->news, key, mover, lead);
    if (known || lane->found >= lane->round->quota)
        return known;
    lane->steps += (uint64_t)count_cells(domino_places(shape->axes[mover], cells)) * MOVE_STEPS;
    Move moves[MOST_CELLS];
    uint8_t order[MOST_CELLS];
    int count = list_moves(shape, cells, mover, lead, moves);
    deal_moves(lane, count, order);
    Verdict reply = verdict_of(count >= 0);
    ContestedPart options[2];
    for (int i = 0, made = 0; i < count && reply == VERDICT_WINS; i++) {
        /* After a first move that fails, each option is made while the one before is searched. */
        for (; made < count && made <= i + (i > 0); made++)
            options[made % 2] = contest_of(shape, moves[order[made]].after, waiter, -lead);
        reply = search(lane, &options[i % 2], waiter);
    }
    if (reply == VERDICT_WINS && lead > 0)
        reply = search(lane, &(ContestedPart){cells, key, 1 - lead}, waiter);
    if (reply == VERDICT_UNKNOWN)
        return VERDICT_UNKNOWN;
    leads_remember(&lane->news, key, mover, lead, reply == VERDICT_LOSES);
    lane->found++;
    return verdict_of(reply == VERDICT_LOSES);
}

static Verdict search_portably(SearchLane *lane, const ContestedPart *contest, Player mover)
{
    return search_with(search_portably, lane, contest, mover);
}

#ifdef __x86_64__
__attribute__((target("popcnt,bmi,bmi2"))) static Verdict
search_with_bit_instructions(SearchLane *lane, const ContestedPart *contest, Player mover)
{
    return search_with(search_with_bit_instructions, lane, contest, mover);
}
#endif

static void run_lane(void *lanes, unsigned worker, size_t index)
{
    (void)worker;
    SearchLane *lane = (SearchLane *)lanes + index;
    const SearchRound *round = lane->round;
    ContestedPart root = contest_of(round->shape, round->cells, round->first, round->lead);
    lane->verdict = round->search(lane, &root, round->first);
}

/* Adds to `found` the number of results that the lanes found. */
static Verdict run_round(Engine *engine, const SearchRound *round, LeadTable *known, size_t *found)
{
    SearchLane lanes[LANES];
    for (int i = 0; i < round->lane_count; i++) {
        lanes[i] = (SearchLane){round, i};
        /* Past its quota, a lane may still finish the boards on its path. */
        leads_reserve(engine, &lanes[i].news, round->quota + 2 * (size_t)MOST_CELLS);
    }
    if (leads_reserve(engine, known, 0))
        threads_share(engine->workers, (size_t)round->lane_count, run_lane, lanes);
    Verdict verdict = VERDICT_UNKNOWN;
    for (SearchLane *lane = lanes; lane < lanes + round->lane_count; lane++) {
        if (engine_spend(engine, lane->steps) && leads_reserve(engine, known, lane->news.count))
            leads_merge(known, &lane->news);
        leads_free(engine, &lane->news);
        *found += lane->found;
        verdict = verdict ? verdict : lane->verdict;
    }
    return verdict;
}

static bool wins_in_rounds(Engine *engine, SearchRound round, LeadTable *known)
{
    Verdict verdict = VERDICT_UNKNOWN;
    for (size_t found = 0; verdict == VERDICT_UNKNOWN && !engine_failed(engine);) {
        round.lane_count = found < FOUND_ALONE ? 1 : LANES;
        round.quota = found ? LEAST_QUOTA + found / FOUND_PER_QUOTA : FIRST_QUOTA;
        round.quota = round.quota < MOST_QUOTA ? round.quota : MOST_QUOTA;
        verdict = run_round(engine, &round, known, &found);
    }
    return verdict == VERDICT_WINS && !engine_failed(engine);
}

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
    return verdict_of(
        wins_in_rounds(engine, (SearchRound){shape, search, cells, first, lead}, &shape->known));
}
