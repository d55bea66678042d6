/* Short partizan games under normal play, as interned canonical forms.
 *
 * A Game is an opaque id that lasts as long as its engine, and two games are equal exactly when
 * their ids are. Ids depend on the order of computation, so they must never decide output: use
 * game_print_order. After a failure, a function returns GAME_ZERO, false or an empty list. */
#ifndef ENGINE_GAME_GAME_H
#define ENGINE_GAME_GAME_H

#include "base/buffer.h"
#include "engine/engine.h"

#include <gmp.h>

typedef uint32_t Game;
enum { GAME_ZERO = 0 }; /* ids use all 32 bits, but UINT32_MAX is never one */

/* A borrowed list. Those returned here last until engine->scratch is rewound. */
typedef struct GameList {
    const Game *items;
    size_t count;
} GameList;

typedef enum Player { PLAYER_LEFT, PLAYER_RIGHT } Player;

static inline Player player_opponent(Player player)
{
    return player == PLAYER_LEFT ? PLAYER_RIGHT : PLAYER_LEFT;
}

/* How a game compares with another, or with zero: bit 0 is "at most" and bit 1 is "at least". */
typedef enum GameOrder { GAME_CONFUSED, GAME_LESS, GAME_GREATER, GAME_EQUAL } GameOrder;

/* Making games */

Game game_integer(Engine *engine, int64_t value);
/* Fails as bad input unless the denominator is a power of two. */
Game game_number(Engine *engine, mpq_srcptr value);
Game game_nimber(Engine *engine, uint64_t heap);
/* number + ups·↑ + *star, at any size. NULL stands for zero. Requires star >= 0. */
Game game_from_parts(Engine *engine, mpq_srcptr number, mpz_srcptr ups, mpz_srcptr star);
/* The canonical form of {left | right}. The lists may be in any order and hold repeats. */
Game game_from_options(Engine *engine, GameList left, GameList right);
/* {left | right}, with one option each. */
Game game_from_pair(Engine *engine, Game left, Game right);
/* {g | -g}; {0 || 0 | -g}; and its negative. */
Game game_plus_minus(Engine *engine, Game g);
Game game_tiny(Engine *engine, Game g);
Game game_miny(Engine *engine, Game g);

/* Arithmetic and order */

Game game_add(Engine *engine, Game g, Game h);
Game game_negate(Engine *engine, Game g);
Game game_subtract(Engine *engine, Game g, Game h);
/* The sum of `times` copies of g, or of -g if `times` is negative. */
Game game_multiple(Engine *engine, mpz_srcptr times, Game g);
/* g : h. It depends on the form of g, and the canonical form is used. */
Game game_ordinal_sum(Engine *engine, Game g, Game h);

bool game_at_most(Engine *engine, Game g, Game h);
GameOrder game_compare(Engine *engine, Game g, Game h);
/* 'L' or 'R' if that player always wins, 'N' if the next player does, 'P' if the previous. */
char game_outcome(Engine *engine, Game g);

/* Taking games apart */

/* The player's options in the canonical form, in print order. */
GameList game_options(Engine *engine, Game g, Player player);
/* The same, with no cost of sorting. The order depends on what the engine has met before. */
GameList game_options_in_any_order(Engine *engine, Game g, Player player);
/* A total order that depends on values alone, for sorting: negative, zero or positive. Numbers
 * come in rising order. */
int game_print_order(Engine *engine, Game g, Game h);
void game_sort(Engine *engine, Game *games, size_t count);

/* Whether g is number + ups·↑ + *star. If so, sets each of the three that is not NULL. */
bool game_parts(Engine *engine, Game g, mpq_ptr number, mpz_ptr ups, mpz_ptr star);
bool game_is_number(Engine *engine, Game g);
bool game_is_integer(Engine *engine, Game g);
/* Zero is a nimber too. */
bool game_is_nimber(Engine *engine, Game g);
bool game_is_infinitesimal(Engine *engine, Game g);
bool game_is_all_small(Engine *engine, Game g);

/* The number reached when the player moves first and both stop at the first number. */
Game game_stop(Engine *engine, Game g, Player player);
/* Halfway between the stops, each kept within 1000 of zero. It is for ordering moves. */
double game_rough_worth(Engine *engine, Game g);
/* The player's incentives, G^L - G or G - G^R, in print order. */
GameList game_incentives(Engine *engine, Game g, Player player);
/* Those of either player that no other exceeds. */
GameList game_best_incentives(Engine *engine, Game g);

/* Birthdays */

void game_birthday(Engine *engine, mpz_ptr birthday, Game g);
/* The simplest number strictly between two rationals, which need not be dyadic. NULL is no bound.
 * Fails as bad input unless low < high. */
Game game_simplest(Engine *engine, mpq_srcptr low, mpq_srcptr high);
/* In print order. Past day 3 there are too many games, which fails as a limit. */
GameList games_born_by(Engine *engine, uint64_t day);

/* Printing */

typedef enum GameNotation {
    /* Reads back in the language: 1/2+^*, 3+*2, vv*3, up(5)+*, +-1/2, 1+tiny(2), {2|{1|0}}. */
    GAME_AS_TEXT,
    GAME_AS_TEX,
    /* For labels in figures: 1/2↑∗, ±1, {2 | 1}. */
    GAME_AS_UNICODE,
} GameNotation;

/* Appends g. A small canonical form can be a huge tree, so the text is paid for as it grows. */
bool game_print(Engine *engine, Buffer *out, Game g, GameNotation notation);
/* Cuts the text short with "…" after `bytes` bytes, and says whether it is whole. */
bool game_print_brief(Engine *engine, Buffer *out, Game g, GameNotation notation, size_t bytes);

#endif
