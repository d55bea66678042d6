/* Sums played side by side, as nodes of a walk.
 *
 * Each component is interned once with its moves, and a node is the sorted ids of its components.
 * Nothing here depends on the ending condition, so it serves normal and misère play alike. */
#ifndef ENGINE_RULES_SUM_H
#define ENGINE_RULES_SUM_H

#include "engine/rules/solver.h"

typedef enum SumMode {
    SUM_AS_WRITTEN,
    SUM_SIMPLIFIED, /* with the splits and normal forms that keep game trees */
    SUM_MODE_COUNT
} SumMode;

typedef struct Sums Sums;

NEVER_NULL Sums *sums_of(Engine *engine, SumMode mode);

/* In engine->scratch. */
Text sum_node(Sums *sums, ComponentList sum);
/* Adds the nodes that the player can move to. */
void sum_add_options(Sums *sums, Text node, Player player, Boards *out);
/* The same for both players. With `check_sides` it fails as bad input if their moves differ. */
void sum_add_impartial_options(Sums *sums, Text node, bool check_sides, Boards *out);
/* Adds a node for each component, and returns true; unless there is just one. */
bool sum_add_components(Text node, Boards *out);
/* Appends the components, joined by plus signs. */
void sum_describe(Sums *sums, Text node, Buffer *out);

/* Whether every component is a board of an impartial ruleset. */
bool sum_has_impartial_rules(ComponentList sum);

#endif
