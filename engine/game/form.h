/* Literal forms: game trees kept as they were written, with no option removed or bypassed.
 *
 * A Form is an id that lasts as long as its engine. Forms written alike have the same id. */
#ifndef ENGINE_GAME_FORM_H
#define ENGINE_GAME_FORM_H

#include "engine/game/game.h"

typedef uint32_t Form;

/* Borrowed, as a GameList is. */
typedef struct FormList {
    const Form *items;
    size_t count;
} FormList;

/* The canonical form of g: what a name such as `*` or `1/2` means inside a literal form. */
Form form_of_game(Engine *engine, Game g);
Form form_from_options(Engine *engine, FormList left, FormList right);

Game form_value(Engine *engine, Form form);
/* In the order written. */
FormList form_options(Engine *engine, Form form, Player player);
/* The height of the tree. */
void form_birthday(Engine *engine, mpz_ptr birthday, Form form);
/* Whether no position in it has a dominated or reversible option. Options are sets, so their
 * order and exact repeats do not matter. */
bool form_is_canonical(Engine *engine, Form form);
/* The ordinal sum base : h, in which a move in the base, as it is written, wipes out h. */
Game form_ordinal_sum(Engine *engine, Form base, Game h);
/* Appends the braces and bars, such as {*|*}, without form("...") around them. */
bool form_print(Engine *engine, Buffer *out, Form form, GameNotation notation);

#endif
