/* Impartial games under misère play, as interned canonical forms (Conway, On Numbers and Games,
 * chapter 12).
 *
 * Two games are equal when they have the same misère outcome in every sum, and that is exactly when
 * their ids are equal. As with a Game, an id must never decide output. After a failure, a function
 * returns 0, false or an empty list. */
#ifndef ENGINE_MISERE_MISERE_H
#define ENGINE_MISERE_MISERE_H

#include "engine/game/game.h"

typedef uint32_t Misere; /* 0 is the game with no moves */

/* Borrowed, as a GameList is. */
typedef struct MisereList {
    const Misere *items;
    size_t count;
} MisereList;

/* The options may be in any order and hold repeats. */
Misere misere_from_options(Engine *engine, MisereList options);
Misere misere_heap(Engine *engine, uint64_t size);
Misere misere_add(Engine *engine, Misere g, Misere h);
/* Whether some game added to h makes g; if so, sets it. There is at most one. */
bool misere_subtract(Engine *engine, Misere g, Misere h, Misere *difference);
/* The game whose sum with g is lost by the first player: each end of g becomes a heap of one. */
Misere misere_mate(Engine *engine, Misere g);
/* Whether some game makes both of them lost by the first player. */
bool misere_are_linked(Engine *engine, Misere g, Misere h);

/* In no fixed order. They last as long as the engine. */
MisereList misere_options(Engine *engine, Misere g);
/* In print order: by birthday, then heaps first, then by their options. */
MisereList misere_sorted(Engine *engine, MisereList games);
uint32_t misere_birthday(Engine *engine, Misere g);
/* Whether the player who moves first loses. */
bool misere_is_lost(Engine *engine, Misere g);
/* Whether it is a Nim heap, whose size is then its birthday. */
bool misere_is_heap(Engine *engine, Misere g);
/* By birthday, in an order that depends on nothing else. Past day 5 it fails as a limit. */
MisereList misere_born_by(Engine *engine, uint64_t day);

/* Appends a heap as its size, and any other game as its options in braces: {3, {2}}. It may stop
 * once `out` is longer than `limit`. */
bool misere_print(Engine *engine, Buffer *out, Misere g, GameNotation notation, size_t limit);

#endif
