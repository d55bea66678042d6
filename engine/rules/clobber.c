/* Clobber: a stone moves one step up, down or sideways onto an opposing stone, and removes it. */
#include "engine/rules/grid.h"
#include "engine/rules/rulesets.h"

static void options(Engine *engine, Position position, Player player, Boards *out)
{
    Grid grid = grid_of(position.board);
    engine_spend(engine, position.board.length);
    for (size_t from = 0; from < grid.rows * grid.columns; from++)
        for (size_t i = 0; i < 4 && grid.cells[from] == grid_piece(player); i++) {
            size_t to = from;
            if (!grid_step(grid, &to, grid_steps[i]) ||
                grid.cells[to] != grid_piece(player_opponent(player)))
                continue;
            char *cells = grid_add(out, position.board);
            if (!cells)
                return;
            cells[to] = cells[from];
            cells[from] = GRID_EMPTY;
        }
}

static bool has_both_colours(size_t cells, size_t left, size_t right)
{
    (void)cells;
    return left && right;
}

/* An empty cell is never filled again, so groups of stones never meet. */
static void split(Engine *engine, Position position, Boards *out)
{
    static const Regions groups = {"xo", 4, GRID_EMPTY, has_both_colours};
    grid_split(engine, position.board, &groups, out);
}

static bool is_stone(char cell)
{
    return cell == GRID_LEFT || cell == GRID_RIGHT;
}

/* Two neighbours of different colours are a move for each player, and any two may become one. */
static int bulk(Engine *engine, Position position)
{
    enum { CONTACT = 6, STONE = 2, RIVALS = GRID_LEFT ^ GRID_RIGHT };
    Grid grid = grid_of(position.board);
    size_t count = grid.rows * grid.columns, total = 0;
    engine_spend(engine, 2 + count / 3);
    for (size_t cell = 0, column = 0; cell < count; cell++) {
        column = column == grid.columns ? 1 : column + 1;
        char own = grid.cells[cell];
        if (!is_stone(own))
            continue;
        total +=
            STONE + CONTACT * ((column < grid.columns && (grid.cells[cell + 1] ^ own) == RIVALS) +
                               (cell + grid.columns < count &&
                                (grid.cells[cell + grid.columns] ^ own) == RIVALS));
    }
    return total < INT16_MAX ? (int)total : INT16_MAX;
}

static const Ruleset clobber_ruleset = {
    .name = "clobber",
    .keeps_trees = true,
    .options = options,
    .print = grid_print,
    .normal_form = grid_least_symmetry,
    .split = split,
    .negative = grid_swap_pieces,
    .bulk = bulk,
    .picture = grid_picture_of_stones,
};

Position clobber_board(Engine *engine, Text rows)
{
    return grid_position(engine, &clobber_ruleset, grid_read(engine, rows, "xo.#"));
}
