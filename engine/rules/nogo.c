/* NoGo: the players place stones as in Go, but no move may leave any group without a liberty. */
#include "engine/rules/grid.h"
#include "engine/rules/rulesets.h"

/* A group's liberties: how many, up to two, and one of them. */
typedef struct Liberties {
    unsigned count;
    size_t cell;
} Liberties;

static bool is_stone(char cell)
{
    return cell == GRID_LEFT || cell == GRID_RIGHT;
}

/* For each stone, those of its group. In engine->scratch. */
static const Liberties *find_liberties(Engine *engine, Grid grid)
{
    size_t cells = grid.rows * grid.columns;
    if (!engine_spend(engine, 4 * cells) || !engine_has_room(engine, cells * 2 * sizeof(Liberties)))
        return NULL;
    Liberties *of_stone = ARENA_ARRAY(&engine->scratch, Liberties, cells);
    size_t *group = ARENA_ARRAY(&engine->scratch, size_t, cells);
    bool *is_seen = ARENA_ARRAY(&engine->scratch, bool, cells);
    for (size_t first = 0; first < cells; first++) {
        if (is_seen[first] || !is_stone(grid.cells[first]))
            continue;
        Liberties liberties = {0};
        size_t size = 1;
        is_seen[group[0] = first] = true;
        for (size_t i = 0; i < 4 * size; i++) {
            size_t next = group[i / 4];
            if (!grid_step(grid, &next, grid_steps[i % 4]))
                continue;
            if (grid.cells[next] == GRID_EMPTY && liberties.count < 2 &&
                (!liberties.count || liberties.cell != next))
                liberties = (Liberties){liberties.count + 1, next};
            else if (grid.cells[next] == grid.cells[first] && !is_seen[next])
                is_seen[group[size++] = next] = true;
        }
        while (size--)
            of_stone[group[size]] = liberties;
    }
    return of_stone;
}

static bool may_place(Grid grid, const Liberties *liberties, size_t cell, Player player)
{
    bool breathes = false;
    for (size_t i = 0; i < 4; i++) {
        size_t next = cell;
        if (!grid_step(grid, &next, grid_steps[i]))
            continue;
        if (grid.cells[next] == grid_piece(player_opponent(player)) && liberties[next].count < 2)
            return false;
        breathes |= grid.cells[next] == GRID_EMPTY ||
                    (grid.cells[next] == grid_piece(player) && liberties[next].count > 1);
    }
    return breathes;
}

static void options(Engine *engine, Position position, Player player, Boards *out)
{
    Grid grid = grid_of(position.board);
    const Liberties *liberties = find_liberties(engine, grid);
    for (size_t cell = 0; liberties && cell < grid.rows * grid.columns; cell++) {
        if (grid.cells[cell] != GRID_EMPTY || !may_place(grid, liberties, cell, player))
            continue;
        char *cells = grid_add(out, position.board);
        if (!cells)
            return;
        cells[cell] = grid_piece(player);
    }
}

const Ruleset nogo_ruleset = {
    .name = "nogo",
    .keeps_trees = true,
    .options = options,
    .print = grid_print,
    .normal_form = grid_least_symmetry,
    .picture = grid_picture_of_stones,
};

Position nogo_board(Engine *engine, Text rows)
{
    Grid grid = grid_read(engine, rows, "xo.#");
    const Liberties *liberties = find_liberties(engine, grid);
    for (size_t cell = 0; liberties && cell < grid.rows * grid.columns; cell++)
        if (is_stone(grid.cells[cell]) && !liberties[cell].count)
            engine_fail(engine, STATUS_BAD_INPUT,
                        "the stone in row %zu and column %zu has no liberty",
                        cell / grid.columns + 1, cell % grid.columns + 1);
    return grid_position(engine, &nogo_ruleset, grid);
}
