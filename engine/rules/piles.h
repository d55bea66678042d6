/* Boards that are multisets of piles, shared by Nim, Version B, Wythoff and the heap games.
 *
 * The board holds the nonzero sizes in rising order. Each is written seven bits to a byte, lowest
 * first, with the top bit set on all but its last byte. So a pile may have any size, and piles
 * below 128 are one byte each. */
#ifndef ENGINE_RULES_PILES_H
#define ENGINE_RULES_PILES_H

#include "engine/rules/ruleset.h"

typedef struct Piles {
    uint64_t *sizes;
    size_t count;
} Piles;

/* The sizes may be in any order and hold zeros. Both sort the array that they are given. */
Position piles_position(Engine *engine, const Ruleset *ruleset, Piles piles);
Position piles_position_exact(Engine *engine, const Ruleset *ruleset, mpz_srcptr *sizes,
                              size_t count);

/* Whether the position's board is one of these. */
bool position_has_piles(Position position);

/* The sizes in rising order, in engine->scratch. UINT64_MAX stands for that or more. */
Piles piles_of(Engine *engine, Text board);
/* Takes the smallest pile off the front of the board. False if there is none. */
bool piles_take(Text *board, mpz_ptr size);

/* For the rulesets themselves */

/* As piles_of, but fails as a limit if a pile is too large to play out. */
Piles piles_to_play(Engine *engine, Text board);
/* Adds the board of these piles, but for the one at `index`, which becomes the three parts.
 * They rise, are at most that pile, and may be zero. False once the engine has failed. */
bool piles_add_move(Boards *out, Piles piles, size_t index, const uint64_t parts[3]);
/* Adds the board of these piles, which are in rising order and may start with zeros. */
bool piles_add(Boards *out, Piles piles);
/* Appends the sizes as a list, such as [3, 4, 5]. */
void piles_print_list(Engine *engine, Text board, Buffer *out);

/* Hooks: name([sizes]); one part for each pile; and PICTURE_PILES. */
void piles_print(Engine *engine, Position position, Buffer *out);
void piles_split(Engine *engine, Position position, Boards *out);
void piles_picture(Engine *engine, Position position, Picture *out);

#endif
