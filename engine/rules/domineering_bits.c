#include "engine/rules/domineering_bits.h"

#include "engine/rules/state.h"

enum { FRAME_CELLS = 64, MOST_ROWS = 8 };

static void release_frame(void *state)
{
    Frame *frame = state;
    word_map_free(&frame->sums);
    word_map_free(&frame->verdicts);
}

static Frame *frame_with_rows(Engine *engine, unsigned rows)
{
    static const char owners[MOST_ROWS + 1] = {0};
    Frame *frame = rules_state(engine, &owners[rows], sizeof *frame, release_frame);
    if (frame->rows)
        return frame;
    frame->rows = rows;
    frame->columns = FRAME_CELLS / rows;
    for (unsigned cell = 0; cell < rows * frame->columns; cell++) {
        frame->column_of[cell] = (uint8_t)(cell / rows);
        frame->top_row |= (Cells)(cell % rows == 0) << cell;
        frame->axes[PLAYER_LEFT].starts |= (Cells)(cell % rows + 1 < rows) << cell;
        frame->axes[PLAYER_RIGHT].starts |= (Cells)(cell / rows + 1 < frame->columns) << cell;
    }
    frame->axes[PLAYER_LEFT].shift = 1;
    frame->axes[PLAYER_RIGHT].shift = rows;
    return frame;
}

bool bitboard_from_grid(Engine *engine, Grid grid, Bitboard *board)
{
    Grid used = grid_around_empty_cells(engine, grid);
    if (used.rows * used.columns > FRAME_CELLS)
        return false;
    /* The tallest frame that is wide enough, so that as many boards as possible share one. */
    bool transposed = used.rows > used.columns;
    size_t width = transposed ? used.rows : used.columns;
    unsigned rows = width <= MOST_ROWS ? MOST_ROWS : FRAME_CELLS / (unsigned)width;
    *board = (Bitboard){frame_with_rows(engine, rows), 0, transposed};
    for (size_t row = 0; row < used.rows; row++)
        for (size_t column = 0; column < used.columns; column++)
            if (used.cells[row * used.columns + column] == GRID_EMPTY)
                board->cells |= (Cells)1
                                << (transposed ? row * rows + column : column * rows + row);
    return true;
}

uint64_t bitboard_key(const Frame *frame, Cells cells)
{
    cells >>= frame->column_of[__builtin_ctzll(cells)] * frame->rows;
    while (!(cells & frame->top_row))
        cells >>= 1;
    Cells upside_down = 0;
    unsigned rows = 0;
    for (Cells rest = cells; rest; rows++) {
        upside_down = upside_down << 1 | (rest & frame->top_row);
        rest = (rest & ~frame->top_row) >> 1;
    }
    /* Reversing the bits turns a board half round. */
    unsigned last_column = frame->column_of[63 - __builtin_clzll(cells)];
    unsigned spare = FRAME_CELLS - (last_column * frame->rows + rows);
    Cells turned = least_cells(reversed_bits(cells) >> spare, reversed_bits(upside_down) >> spare);
    /* Inverted, since a WordMap has no place for the full frame. */
    return ~least_cells(least_cells(cells, upside_down), turned);
}

Cells bitboard_transpose(const Frame *frame, uint64_t key)
{
    Cells cells = bitboard_of_key(key), transposed = 0;
    if (frame->column_of[63 - __builtin_clzll(cells)] >= frame->rows)
        return 0;
    for (; cells; cells &= cells - 1) {
        unsigned cell = (unsigned)__builtin_ctzll(cells), column = frame->column_of[cell];
        transposed |= (Cells)1 << ((cell - column * frame->rows) * frame->rows + column);
    }
    return transposed;
}

Grid bitboard_grid(Engine *engine, const Frame *frame, Cells cells)
{
    char *grid = arena_bytes(&engine->scratch, FRAME_CELLS);
    for (unsigned cell = 0; cell < frame->rows * frame->columns; cell++)
        grid[cell % frame->rows * frame->columns + cell / frame->rows] =
            cells >> cell & 1 ? GRID_EMPTY : GRID_BLOCKED;
    return (Grid){frame->rows, frame->columns, grid};
}
