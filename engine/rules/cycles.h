/* Solving the positions of a ruleset that has `may_cycle` set. `split` is not used. */
#ifndef ENGINE_RULES_CYCLES_H
#define ENGINE_RULES_CYCLES_H

#include "engine/loopy/loopy.h"
#include "engine/rules/ruleset.h"

Loopy position_loopy_value(Engine *engine, Position position);
Fate position_fate_on_graph(Engine *engine, Position position, Player first);
/* For any ruleset: every position that can be reached, keyed by its board in normal form. */
LoopyGraph position_graph(Engine *engine, Position position);

#endif
