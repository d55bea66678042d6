/* Boards that are rectangles of cells, shared by Domineering, Clobber and the like.
 *
 * The board is the number of columns, then one character for each cell, row by row. */
#ifndef ENGINE_RULES_GRID_H
#define ENGINE_RULES_GRID_H

#include "engine/rules/ruleset.h"

enum { GRID_EMPTY = '.', GRID_BLOCKED = '#', GRID_LEFT = 'x', GRID_RIGHT = 'o' };

typedef struct Grid {
    size_t rows, columns;
    const char *cells;
} Grid;

typedef struct GridStep {
    int down, across;
} GridStep;

/* The four orthogonal steps, then the four diagonal ones. */
extern const GridStep grid_steps[8];

static inline char grid_piece(Player player)
{
    return player == PLAYER_LEFT ? GRID_LEFT : GRID_RIGHT;
}

/* Moves `cell` one step, unless that would leave the grid. */
static inline bool grid_step(Grid grid, size_t *cell, GridStep step)
{
    /* NOLINTNEXTLINE(clang-analyzer-core.DivideZero): a grid with a cell has a column. */
    size_t row = *cell / grid.columns + (size_t)step.down;
    size_t column = *cell % grid.columns + (size_t)step.across;
    if (row >= grid.rows || column >= grid.columns)
        return false;
    *cell = row * grid.columns + column;
    return true;
}

/* Reads rows parted by '|' into engine->scratch. Fails as bad input, and gives an empty grid,
 * unless they are equally long and made of the alphabet. */
Grid grid_read(Engine *engine, Text rows, const char *alphabet);
/* Fails as bad input if the text has a character outside the alphabet. */
bool cells_are_in_alphabet(Engine *engine, Text cells, const char *alphabet);

/* NULL cells are all empty. */
Position grid_position(Engine *engine, const Ruleset *ruleset, Grid grid);
Grid grid_of(Text board);
/* The least rectangle that holds every empty cell, perhaps as a copy in engine->scratch. */
Grid grid_around_empty_cells(Engine *engine, Grid grid);
/* Adds a copy of the board, and returns its cells to make a move in. NULL after a failure. */
char *grid_add(Boards *out, Text board);

/* How a game's boards fall into regions. */
typedef struct Regions {
    const char *members; /* the cells that belong to regions */
    unsigned directions; /* 4 or 8: how members touch */
    char filler;         /* what surrounds a region that is cut out */
    /* Whether a region with so many cells, and pieces of each player, can hold a move. */
    bool (*is_alive)(size_t cells, size_t left, size_t right);
} Regions;

/* Adds each living region, cropped. */
void grid_split(Engine *engine, Text board, const Regions *regions, Boards *out);

/* Hooks. The normal forms are the least of a board and its image from left to right; of its
 * four reflections; and of those and their transposes. */
void grid_least_mirror_image(Engine *engine, Position position, Boards *out);
void grid_least_reflection(Engine *engine, Position position, Boards *out);
void grid_least_symmetry(Engine *engine, Position position, Boards *out);
void grid_swap_pieces(Engine *engine, Position position, Boards *out);
void grid_print(Engine *engine, Position position, Buffer *out);
void grid_picture_of_stones(Engine *engine, Position position, Picture *out);

/* Draws the players' pieces as `left` and `right`. */
void grid_picture(Engine *engine, Grid grid, Cell left, Cell right, Picture *out);

/* For a board that is one row, with no header. `pieces` is Left's character and then Right's. */
void strip_print(Engine *engine, Position position, Buffer *out);
void strip_picture(Engine *engine, Text strip, const char *pieces, Cell left, Cell right,
                   Picture *out);

#endif
