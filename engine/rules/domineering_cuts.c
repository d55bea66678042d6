/* Who wins a long empty Domineering rectangle, from who wins its short pieces.
 *
 * A cut across the board takes moves from the player who plays along it, and none from the other.
 * So if that player wins the pieces side by side, they win the board. The idea is from Lachmann,
 * Moore and Rapaport, Who Wins Domineering on Rectangular Boards? (2000). */
#include "engine/rules/domineering_search.h"

/* A board this small is quick to search whole, and only those are used as pieces. */
enum { MOST_PIECE_CELLS = 44 };

/* The board is turned, if need be, so that Right plays along it. */
typedef struct Strip {
    Engine *engine;
    size_t rows, columns;
} Strip;

static bool piece_wins(Strip strip, size_t columns, Player first)
{
    char cells[MOST_PIECE_CELLS];
    memset(cells, GRID_EMPTY, sizeof cells);
    return domineering_search(strip.engine, (Grid){strip.rows, columns, cells}, first, 0) ==
           VERDICT_WINS;
}

/* Sets of pieces, in which bit i stands for the piece of i + 1 columns. */
typedef struct Pieces {
    uint64_t won_second, won_last;
} Pieces;

/* Whether the strip can be cut into one piece of `won_last` and any number of `won_second`. */
static bool can_be_cut(Strip strip, Pieces pieces)
{
    /* Bit i says whether the length i + 1 short of the present one is a sum of `won_second`. */
    uint64_t sums = 1;
    if (!engine_spend(strip.engine, strip.columns))
        return false;
    for (size_t length = 1; length < strip.columns; length++)
        sums = sums << 1 | ((sums & pieces.won_second) != 0);
    return sums & pieces.won_last;
}

/* Right answers each move in the piece where it was made. To start, Right moves in the last one. */
static bool right_wins_by_cuts(Strip strip, Player first)
{
    Pieces pieces = {0};
    for (size_t columns = 1; columns * strip.rows <= MOST_PIECE_CELLS; columns++) {
        uint64_t piece = (uint64_t)1 << (columns - 1);
        if (!piece_wins(strip, columns, PLAYER_LEFT))
            pieces.won_second |= piece;
        if (first == PLAYER_LEFT)
            pieces.won_last = pieces.won_second;
        else if (piece_wins(strip, columns, PLAYER_RIGHT))
            pieces.won_last |= piece;
        if (can_be_cut(strip, pieces))
            return true;
    }
    return false;
}

/* On two rows, Left's first move is itself a cut. */
static bool left_wins_by_halving(Strip strip)
{
    size_t half = strip.columns / 2, rest = strip.columns - 1 - half;
    return strip.rows == 2 && 2 * half <= MOST_PIECE_CELLS &&
           !piece_wins(strip, half, PLAYER_RIGHT) && !piece_wins(strip, rest, PLAYER_RIGHT);
}

Verdict domineering_verdict_by_cuts(Engine *engine, Grid grid, Player first)
{
    size_t count = grid.rows * grid.columns;
    if (count <= MOST_PIECE_CELLS || memchr(grid.cells, GRID_BLOCKED, count))
        return VERDICT_UNKNOWN;
    Strip strip = {engine, grid.rows, grid.columns};
    if (grid.rows > grid.columns) {
        strip = (Strip){engine, grid.columns, grid.rows};
        first = player_opponent(first);
    }
    if (first == PLAYER_LEFT && left_wins_by_halving(strip))
        return VERDICT_WINS;
    return right_wins_by_cuts(strip, first) ? verdict_of(first == PLAYER_RIGHT) : VERDICT_UNKNOWN;
}
