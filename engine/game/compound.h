/* Other ways to play two games together, and the powers of up (Conway, On Numbers and Games,
 * chapter 14; Siegel, Combinatorial Game Theory, chapters II and III). */
#ifndef ENGINE_GAME_COMPOUND_H
#define ENGINE_GAME_COMPOUND_H

#include "engine/game/form.h"

typedef enum Compound {
    COMPOUND_CONJUNCTIVE, /* a move is made in both games */
    COMPOUND_SELECTIVE,   /* in either, or in both */
    COMPOUND_CONWAY_PRODUCT,
    COMPOUND_ORDINAL_PRODUCT, /* each blue edge of h becomes g, and each red one -g */
} Compound;

/* Each depends on the forms, and not only on their values. */
Game form_compound(Engine *engine, Compound compound, Form g, Form h);

/* The image of g under the symmetry of the games born by any day that exchanges 0 and *. */
Game game_companion(Engine *engine, Game g);

/* The n-th power of up, for n >= 1. */
Game game_up_power(Engine *engine, uint64_t n);

/* number + star + digits[0]·↑ + digits[1]·↑² + ..., in engine->scratch. The last digit is not 0. */
typedef struct Uptimal {
    Game number, star;
    const int64_t *digits;
    size_t count;
} Uptimal;

Game game_from_uptimal(Engine *engine, Uptimal uptimal);
/* Whether g is such a sum; if so, sets it. */
bool game_to_uptimal(Engine *engine, Game g, Uptimal *uptimal);

#endif
