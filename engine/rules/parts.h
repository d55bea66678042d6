/* Taking a position apart, with whichever of `split` and `normal_form` its ruleset has. */
#ifndef ENGINE_RULES_PARTS_H
#define ENGINE_RULES_PARTS_H

#include "engine/rules/ruleset.h"

/* Adds one board: the position itself, if its ruleset has no normal form. */
void position_normal_form(Engine *engine, Position position, Boards *out);
/* Adds the position's independent parts, each in normal form. The position must lie in neither
 * list. `spare` is working space, which the caller keeps so that loops do not allocate. */
void position_parts(Engine *engine, Position position, Boards *spare, Boards *out);

/* The value of a board that position_parts gave. */
Game part_value(Engine *engine, Position part);
/* The same, but only if a walk of all its followers has found it already. For an impartial ruleset
 * it is the Grundy value. */
bool part_value_recall(Engine *engine, Position part, Game *value);
/* The Grundy value of such a board of an impartial ruleset, from all of its followers. */
uint32_t part_grundy_by_mex(Engine *engine, Position part);

/* nimber_search.c, for impartial rulesets. The first takes a part, and the second a real board. */
uint32_t part_grundy(Engine *engine, Position part);
bool nimber_search_wins(Engine *engine, Position position);
/* sum_search.c, for partizan rulesets that split. */
bool sum_search_wins(Engine *engine, Position position, Player first);

#endif
