/* Konane: a stone jumps over an opposing neighbour into an empty cell, and removes it. It may go on
 * jumping in the same direction. */
#include "engine/rules/grid.h"
#include "engine/rules/rulesets.h"

static void add_jumps(Position position, size_t from, GridStep step, Player player, Boards *out)
{
    Grid grid = grid_of(position.board);
    for (size_t to = from; grid_step(grid, &to, step) &&
                           grid.cells[to] == grid_piece(player_opponent(player)) &&
                           grid_step(grid, &to, step) && grid.cells[to] == GRID_EMPTY;) {
        char *cells = grid_add(out, position.board);
        if (!cells)
            return;
        for (size_t passed = from; passed != to; grid_step(grid, &passed, step))
            cells[passed] = GRID_EMPTY;
        cells[to] = grid_piece(player);
    }
}

static void options(Engine *engine, Position position, Player player, Boards *out)
{
    Grid grid = grid_of(position.board);
    engine_spend(engine, position.board.length);
    for (size_t from = 0; from < grid.rows * grid.columns; from++)
        for (size_t i = 0; i < 4 && grid.cells[from] == grid_piece(player); i++)
            add_jumps(position, from, grid_steps[i], player, out);
}

static const Ruleset konane_ruleset = {
    .name = "konane",
    .keeps_trees = true,
    .options = options,
    .print = grid_print,
    .normal_form = grid_least_symmetry,
    .picture = grid_picture_of_stones,
};

Position konane_board(Engine *engine, Text rows)
{
    return grid_position(engine, &konane_ruleset, grid_read(engine, rows, "xo.#"));
}
