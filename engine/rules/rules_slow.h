/* Every ruleset again, straight from its rules: boards are short strings, and the solver is plain
 * recursion with no split, symmetry or theorem. */
#ifndef ENGINE_RULES_RULES_SLOW_H
#define ENGINE_RULES_RULES_SLOW_H

#include "engine/game/game.h"

enum { SLOW_BOARD_BYTES = 48 };

typedef struct SlowBoard {
    char text[SLOW_BOARD_BYTES];
} SlowBoard;

typedef VECTOR(SlowBoard) SlowBoards;
typedef void SlowRules(const char *board, Player player, SlowBoards *out);

/* One digit for each pile. */
SlowRules slow_nim, slow_versionb, slow_wythoff, slow_kayles;
/* As in the language. */
SlowRules slow_stalk, slow_toads_and_frogs, slow_domineering, slow_clobber, slow_amazons;
SlowRules slow_cram, slow_konane, slow_nogo, slow_toppling_dominoes, slow_mock_turtles;
/* Two digits and a colour for each edge: "01B12G". */
SlowRules slow_hackenbush;
/* The colours, a colon, and two digits for each edge: "B..:1223". */
SlowRules slow_col, slow_snort;

/* Start with `SlowSolver solver = {engine, rules}`. The engine only makes canonical forms. */
typedef struct SlowSolver {
    Engine *engine;
    SlowRules *rules;
    Table values, wins[2][2];
} SlowSolver;

Game slow_value(SlowSolver *solver, const char *board);
bool slow_wins(SlowSolver *solver, const char *board, Player first, bool misere);
void slow_solver_free(SlowSolver *solver);

#endif
