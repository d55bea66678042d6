/* The connected regions of Domineering bitboards, each interned once with what is known of it.
 *
 * A region stands for all its translations and reflections, and its transpose is its negative. */
#ifndef ENGINE_RULES_DOMINEERING_REGIONS_H
#define ENGINE_RULES_DOMINEERING_REGIONS_H

#include "engine/rules/domineering_bits.h"

typedef struct DominoRegion DominoRegion;

/* A board as its largest region, which may be NULL, and the value of all the rest. */
typedef struct DominoSum {
    DominoRegion *region;
    Game rest;
    bool is_transposed; /* so the region counts negatively */
} DominoSum;

/* It lasts as long as the engine. The arrays go by Player. */
struct DominoRegion {
    Cells cells;
    uint32_t serial;
    bool has_value, has_margins;
    int8_t lean; /* how much the counts of moves favour Left */
    uint8_t option_counts[2];
    Game value;
    /* With this integer added, the player is sure to win moving first, or second. */
    Game enough_first[2], enough_second[2];
    const DominoSum *options[2]; /* NULL until they are listed; the most promising come first */
};

DominoSum domino_sum_of(Engine *engine, Frame *frame, Cells cells);
void domino_region_list_options(Engine *engine, Frame *frame, DominoRegion *region, Player player);
void domino_region_find_margins(Engine *engine, const Frame *frame, DominoRegion *region);

/* domineering_value.c */
Game domino_sum_value(Engine *engine, Frame *frame, DominoSum sum);

#endif
