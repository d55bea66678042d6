/* What the functions of the several kinds of game share. */
#ifndef ENGINE_LANG_FUNCTIONS_GAMES_H
#define ENGINE_LANG_FUNCTIONS_GAMES_H

#include "engine/lang/value.h"
#include "engine/rules/solver.h"

Value value_of_games(Engine *engine, GameList games);
Value value_of_loopy_games(Engine *engine, LoopyList games);
/* The game that loopy("...") reads. */
Loopy loopy_of_text(Engine *engine, Text source);
/* As value_to_form, but a position gives its whole tree of moves and not its canonical form. */
Form value_to_written_form(Engine *engine, Value value);

/* Positions and forms, to be played side by side. Unless it allows values, it fails on one. */
ComponentList values_to_components(Engine *engine, Values items, bool allows_values);
/* From a misère game, an impartial position or form, or the text that misere("...") reads. */
Misere value_to_misere(Engine *engine, Value value);
/* The sum of such values. */
Misere values_to_misere(Engine *engine, Values summands);
Value value_of_misere_games(Engine *engine, MisereList games);

#endif
