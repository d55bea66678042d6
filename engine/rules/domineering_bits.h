/* Domineering boards as one bit for each empty cell, column by column in a frame of 64 cells. */
#ifndef ENGINE_RULES_DOMINEERING_BITS_H
#define ENGINE_RULES_DOMINEERING_BITS_H

#include "engine/rules/domino_cells.h"
#include "engine/rules/grid.h"

/* A shape of frame, and what the engine has learnt about boards in it. */
typedef struct Frame {
    unsigned rows, columns;
    Cells top_row;
    uint8_t column_of[64];
    Axis axes[2];     /* by Player */
    WordMap sums;     /* from a region's bitboard_key to its DominoSum */
    WordMap verdicts; /* of a region beside a game */
    uint32_t region_count;
} Frame;

typedef struct Bitboard {
    Frame *frame;
    Cells cells;
    bool transposed; /* to fit it in, which swaps the players */
} Bitboard;

/* False if the rectangle around the empty cells has more than 64. */
bool bitboard_from_grid(Engine *engine, Grid grid, Bitboard *board);

/* In engine->scratch. */
Grid bitboard_grid(Engine *engine, const Frame *frame, Cells cells);

/* The same key for a board's translations and reflections. Requires a cell. */
uint64_t bitboard_key(const Frame *frame, Cells cells);

/* One of the boards that have this key, pushed into the frame's first corner. */
static inline Cells bitboard_of_key(uint64_t key)
{
    return ~key;
}

/* That board with rows and columns swapped, or 0 if that does not fit. */
Cells bitboard_transpose(const Frame *frame, uint64_t key);

Game domineering_value(Engine *engine, Frame *frame, Cells cells);

static inline Cells neighbours(const Frame *frame, Cells cells)
{
    return cells_beside(frame->axes[PLAYER_LEFT], cells) |
           cells_beside(frame->axes[PLAYER_RIGHT], cells);
}

/* A cell with no empty neighbour can never be covered. */
static inline Cells without_lone_cells(const Frame *frame, Cells cells)
{
    return cells & neighbours(frame, cells);
}

#endif
