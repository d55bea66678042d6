/* Counts of the moves that a Domineering player is sure of, and of the most that the opponent could
 * make, after Breuker, Uiterwijk and van den Herik (2000) and Bullock (2002). */
#ifndef ENGINE_RULES_DOMINEERING_BOUNDS_H
#define ENGINE_RULES_DOMINEERING_BOUNDS_H

#include "engine/rules/domino_cells.h"

#include <stdbool.h>

/* As many disjoint dominoes as fit at these places: each run of places is filled from its start. */
static ALWAYS_INLINE Cells pack(Axis axis, Cells places)
{
    /* Along the word, a carry clears each run that starts on an even bit. */
    if (axis.shift == 1) {
        Cells even = (Cells)-1 / 3, firsts = places & ~(places << 1);
        Cells odd_runs = places & (places + (firsts & even));
        return places & (odd_runs ^ even);
    }
    Cells packed = 0;
    while (places) {
        Cells firsts = places & ~(places << axis.shift);
        packed |= firsts;
        places &= ~domino_cells(axis, firsts);
    }
    return packed;
}

/* A shelter is a square of four cells with a wall along one side, so that a domino on the other
 * side leaves a safe one behind it. Returns the cells of an even number of shelters, no two of
 * which the opponent can spoil with one move. */
static ALWAYS_INLINE Cells find_shelters(Axis own, Axis other, Cells cells, Cells unused)
{
    Cells across = domino_places(other, cells);
    Cells walled =
        domino_places(own, ~(across << other.shift)) | domino_places(own, ~(across >> other.shift));
    Cells corners = domino_places(own, domino_places(other, unused)) & walled;
    Cells paired = 0, unpaired = 0, barred = 0;
    for (; corners; corners &= corners - 1) {
        Cells square = domino_cells(own, domino_cells(other, lowest_cell(corners)));
        if (square & barred)
            continue;
        barred |= cells_beside(other, square);
        paired |= unpaired ? unpaired | square : 0;
        unpaired = unpaired ? 0 : square;
    }
    return paired;
}

static ALWAYS_INLINE Cells real_moves(Axis own, Cells cells)
{
    return pack(own, domino_places(own, cells));
}

static ALWAYS_INLINE Cells coverable(Axis axis, Cells cells)
{
    return domino_cells(axis, domino_places(axis, cells));
}

/* A player's real moves are the most that they could make if left alone. Their safe moves are those
 * in cells that the opponent cannot cover. */
typedef struct Mobility {
    Cells coverable, safe;
    int real_count, safe_count;
} Mobility;

static ALWAYS_INLINE Mobility mobility(Axis own, Axis other, Cells cells)
{
    Cells safe = real_moves(own, cells & ~coverable(other, cells));
    return (Mobility){coverable(own, cells), safe, count_cells(real_moves(own, cells)),
                      count_cells(safe)};
}

static ALWAYS_INLINE int smaller(int a, int b)
{
    return a < b ? a : b;
}

/* How many of these dominoes a player can get, by answering a move in one kind with a move in that
 * kind. The opponent's move spoils one lone domino, or at most two crowded ones. What is left over
 * can be had by moving first, or when the opponent goes for the other kind's. */
static ALWAYS_INLINE int share_of(int lone, int crowded, bool moves_first)
{
    int left_over = lone % 2 + crowded % 3;
    int gained = moves_first ? (left_over > 0) + (left_over == 3) : lone % 2 && crowded % 3;
    return lone / 2 + crowded / 3 + gained;
}

/* A line of odd length wastes a cell. Counts such lines that have none of the marked cells. */
static ALWAYS_INLINE int count_odd_lines(Axis axis, Cells lines, Cells marked)
{
    marked &= lines;
    for (Cells before = 0; before != marked;) {
        before = marked;
        marked |= cells_beside(axis, marked) & lines;
    }
    return count_cells(lines & ~marked & ~domino_cells(axis, real_moves(axis, lines)));
}

/* A lower bound on the player's moves less the opponent's. The player sets aside disjoint areas:
 * - Safe dominoes, which cannot be spoilt, and are played last.
 * - Pairs of shelters, of which one is left and gives two moves. A move that spoils a shelter and a
 *   domino together spares the shelter's inner half, which takes that domino's place.
 * - Open dominoes, which are crowded if a move can spoil them along with another area.
 * Each move in the last two also takes two cells from the opponent, or one if it is half safe. */
static ALWAYS_INLINE int sure_margin(Axis own, Axis other, Cells cells, Mobility mine,
                                     Mobility theirs, bool moves_first)
{
    Cells exposed = theirs.coverable, unused = cells & ~domino_cells(own, mine.safe);
    Cells shelters = find_shelters(own, other, cells, unused);
    unused &= ~shelters;
    Cells half_safe = pack(own, domino_places(own, unused) & ~domino_places(own, exposed));
    Cells open = half_safe | real_moves(own, unused & ~domino_cells(own, half_safe));

    Cells reserved = domino_cells(own, open) | shelters;
    Cells touching = reserved & cells_beside(other, reserved);
    int crowded = count_cells(open & (touching | touching >> own.shift));
    int share = share_of(count_cells(open) - crowded, crowded, moves_first);

    int contested = share + count_cells(shelters) / 4;
    int taken = 2 * contested - smaller(share, count_cells(half_safe));
    int usable = count_cells(exposed) - taken - count_odd_lines(other, exposed, reserved);
    return mine.safe_count + contested - smaller(theirs.real_count, usable / 2);
}

#endif
