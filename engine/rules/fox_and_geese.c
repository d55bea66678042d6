/* Fox and Geese (Winning Ways, chapter 20). Left's geese step diagonally down the board, and
 * Right's fox steps diagonally either way. Nothing is captured.
 *
 * A fox that is level with the hindmost goose, or can step there, has escaped. The position is then
 * `off`: the fox may pass for ever, and the geese have no move that matters. */
#include "engine/rules/grid.h"
#include "engine/rules/rulesets.h"

enum { GOOSE = GRID_LEFT, FOX = GRID_RIGHT, UP_STEPS = 4, DOWN_STEPS = 6, END_OF_STEPS = 8 };

static bool can_step(Grid grid, size_t from, size_t direction, size_t *to)
{
    *to = from;
    return grid_step(grid, to, grid_steps[direction]) && grid.cells[*to] == GRID_EMPTY;
}

static bool has_escaped(Grid grid)
{
    const char *goose = memchr(grid.cells, GOOSE, grid.rows * grid.columns);
    const char *fox = memchr(grid.cells, FOX, grid.rows * grid.columns);
    if (!goose || !fox)
        return true;
    size_t at = (size_t)(fox - grid.cells), to;
    size_t fox_row = at / grid.columns, goose_row = (size_t)(goose - grid.cells) / grid.columns;
    return fox_row <= goose_row ||
           (fox_row == goose_row + 1 &&
            (can_step(grid, at, UP_STEPS, &to) || can_step(grid, at, UP_STEPS + 1, &to)));
}

static void options(Engine *engine, Position position, Player player, Boards *out)
{
    Grid grid = grid_of(position.board);
    engine_spend(engine, position.board.length / 2);
    if (has_escaped(grid)) {
        if (player == PLAYER_RIGHT)
            boards_add(out, position.board);
        return;
    }
    for (size_t from = 0, to; from < grid.rows * grid.columns; from++)
        for (size_t direction = player == PLAYER_LEFT ? DOWN_STEPS : UP_STEPS;
             direction < END_OF_STEPS && grid.cells[from] == grid_piece(player); direction++) {
            char *cells =
                can_step(grid, from, direction, &to) ? grid_add(out, position.board) : NULL;
            if (cells) {
                cells[to] = cells[from];
                cells[from] = GRID_EMPTY;
            }
        }
}

static void normal_form(Engine *engine, Position position, Boards *out)
{
    if (has_escaped(grid_of(position.board)))
        boards_add(out, grid_position(engine, position.ruleset, (Grid){1, 1, "o"}).board);
    else
        grid_least_mirror_image(engine, position, out);
}

static const Ruleset fox_and_geese_ruleset = {
    .name = "foxandgeese",
    .may_cycle = true,
    .options = options,
    .print = grid_print,
    .normal_form = normal_form,
    .picture = grid_picture_of_stones,
};

Position fox_and_geese_board(Engine *engine, Text rows)
{
    Grid grid = grid_read(engine, rows, "xo.#");
    size_t foxes = 0;
    for (size_t cell = 0; cell < grid.rows * grid.columns; cell++)
        foxes += grid.cells[cell] == FOX;
    if (foxes != 1)
        engine_fail(engine, STATUS_BAD_INPUT, "the board must have one fox, 'o', not %zu", foxes);
    return grid_position(engine, &fox_and_geese_ruleset, grid);
}
