/* Seeded formulas whose truth is known without the reader or the engine: from GMP, and from the
 * slow twins of nimbers and games. */
#ifndef TESTS_GEN_TEX_GENERATE_H
#define TESTS_GEN_TEX_GENERATE_H

#include "engine/game/game_slow.h"
#include "engine/nimber/nimber_slow.h"
#include "gen/tex/meaning/meaning.h"

typedef struct Generator {
    uint64_t seed;
    Buffer tex;
    TexArithmetic arithmetic;
    char truths[4]; /* T or F for each link */
    SlowNimbers nimbers;
    Forest forest;
} Generator;

long pick_number(Generator *generator, long least, long most);
/* Writes one of the alternatives, which are separated by ~. */
void write_one_of(Generator *generator, const char *alternatives);
#define WRITE(generator, ...) buffer_printf(&(generator)->tex, __VA_ARGS__)

/* Writes a relation, and returns whether it holds of two values in the given order. */
bool write_order(Generator *generator, int order);
void write_rational(Generator *generator, mpq_srcptr value);
/* Writes an expression, and sets its value. */
void write_number(Generator *generator, int depth, mpq_ptr value);
void write_integer(Generator *generator, int depth, mpq_ptr value);

/* Writes a formula about games, and returns whether it is true. */
bool write_game_formula(Generator *generator);

#endif
