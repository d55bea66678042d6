/* Sets of cells as the bits of a word, column by column, and the dominoes that fit in them. The
 * word has 64 bits, unless DOMINO_CELLS names another type before this file is included. */
#ifndef ENGINE_RULES_DOMINO_CELLS_H
#define ENGINE_RULES_DOMINO_CELLS_H

#include "base/memory.h"

#include <stdint.h>

#ifndef DOMINO_CELLS
#define DOMINO_CELLS uint64_t
#endif
/* A wider word would ask for more alignment than an arena gives. */
__extension__ typedef DOMINO_CELLS Cells __attribute__((aligned(8)));

/* A player's direction: a domino covers a cell of `starts`, and the one `shift` bits up. */
typedef struct Axis {
    unsigned shift;
    Cells starts;
} Axis;

/* The first cell of each place where a domino fits. */
static inline Cells domino_places(Axis axis, Cells cells)
{
    return cells & cells >> axis.shift & axis.starts;
}

/* Both cells of the dominoes at these places. */
static inline Cells domino_cells(Axis axis, Cells places)
{
    return places | places << axis.shift;
}

/* The cells that are one step along the axis from one of these. */
static inline Cells cells_beside(Axis axis, Cells cells)
{
    return (cells & axis.starts) << axis.shift | (cells >> axis.shift & axis.starts);
}

static inline Cells lowest_cell(Cells cells)
{
    return cells & -cells;
}

/* The bits past the first 64, if the word has any. */
static inline uint64_t high_cells(Cells cells)
{
    return (uint64_t)(cells >> 32 >> 32);
}

static ALWAYS_INLINE int count_cells(Cells cells)
{
    return __builtin_popcountll((uint64_t)cells) + __builtin_popcountll(high_cells(cells));
}

static inline uint64_t reversed_bits(uint64_t word)
{
    word = (word >> 1 & 0x5555555555555555U) | (word & 0x5555555555555555U) << 1;
    word = (word >> 2 & 0x3333333333333333U) | (word & 0x3333333333333333U) << 2;
    word = (word >> 4 & 0x0F0F0F0F0F0F0F0FU) | (word & 0x0F0F0F0F0F0F0F0FU) << 4;
    return __builtin_bswap64(word);
}

static inline Cells least_cells(Cells a, Cells b)
{
    return a < b ? a : b;
}

#endif
