/* Domineering: Left covers two empty cells of a column with a domino, and Right two of a row. In
 * Cram either player may do either.
 *
 * This file plays boards of any size. Those whose empty cells fit in a word go to bitboards. */
#include "engine/rules/domineering_bits.h"
#include "engine/rules/domineering_search.h"
#include "engine/rules/rulesets.h"

static void options(Engine *engine, Position position, Player player, Boards *out)
{
    Grid grid = grid_of(position.board);
    GridStep step = player == PLAYER_LEFT ? (GridStep){1, 0} : (GridStep){0, 1};
    engine_spend(engine, position.board.length / 2);
    for (size_t first = 0; first < grid.rows * grid.columns; first++) {
        size_t second = first;
        if (grid.cells[first] != GRID_EMPTY || !grid_step(grid, &second, step) ||
            grid.cells[second] != GRID_EMPTY)
            continue;
        char *cells = grid_add(out, position.board);
        if (!cells)
            return;
        cells[first] = cells[second] = GRID_BLOCKED;
    }
}

static bool fits_a_domino(size_t cells, size_t left, size_t right)
{
    (void)left, (void)right;
    return cells > 1;
}

static void split(Engine *engine, Position position, Boards *out)
{
    static const Regions regions = {".", 4, GRID_BLOCKED, fits_a_domino};
    grid_split(engine, position.board, &regions, out);
}

static void picture(Engine *engine, Position position, Picture *out)
{
    grid_picture(engine, grid_of(position.board), CELL_BLOCKED, CELL_BLOCKED, out);
}

/* A single row or column is a store of moves for one player. */
static bool line_value(Engine *engine, Grid grid, Game *out)
{
    size_t count = grid.rows * grid.columns;
    if ((grid.rows != 1 && grid.columns != 1) || memchr(grid.cells, GRID_BLOCKED, count))
        return false;
    *out = game_integer(engine, (int64_t)(grid.rows / 2) - (int64_t)(grid.columns / 2));
    return true;
}

static bool value(Engine *engine, Position position, Game *out)
{
    Grid grid = grid_of(position.board);
    Bitboard board;
    if (!bitboard_from_grid(engine, grid, &board))
        return line_value(engine, grid, out);
    *out = domineering_value(engine, board.frame, board.cells);
    *out = board.transposed ? game_negate(engine, *out) : *out;
    return true;
}

static Verdict verdict(Engine *engine, Position position, Player first)
{
    Grid grid = grid_of(position.board);
    Verdict by_cuts = domineering_verdict_by_cuts(engine, grid, first);
    return by_cuts != VERDICT_UNKNOWN ? by_cuts : domineering_search(engine, grid, first, 0);
}

const Ruleset domineering_ruleset = {
    .name = "domineering",
    .keeps_trees = true,
    .options = options,
    .print = grid_print,
    .normal_form = grid_least_reflection,
    .split = split,
    .picture = picture,
    .value = value,
    .verdict = verdict,
};

Position domineering_board(Engine *engine, Text rows)
{
    return grid_position(engine, &domineering_ruleset, grid_read(engine, rows, ".#"));
}

static void cram_options(Engine *engine, Position position, Player player, Boards *out)
{
    options(engine, position, player, out);
    options(engine, position, player_opponent(player), out);
}

const Ruleset cram_ruleset = {
    .name = "cram",
    .impartial = true,
    .keeps_trees = true,
    .options = cram_options,
    .print = grid_print,
    .normal_form = grid_least_symmetry,
    .split = split,
    .picture = picture,
};

Position cram_board(Engine *engine, Text rows)
{
    return (Position){&cram_ruleset, domineering_board(engine, rows).board};
}
