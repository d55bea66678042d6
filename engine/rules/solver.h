/* Who wins a position, and what it is worth, for any ruleset.
 *
 * Results are remembered for as long as the engine lasts. The searches keep their own stacks, so
 * depth costs memory and never overflows. Unless its ruleset may cycle, a position that can recur
 * fails as bad input, with the cycle in the message. An outcome is 'L', 'R', 'N' or 'P', as for
 * game_outcome. */
#ifndef ENGINE_RULES_SOLVER_H
#define ENGINE_RULES_SOLVER_H

#include "engine/game/form.h"
#include "engine/loopy/loopy.h"
#include "engine/misere/misere.h"
#include "engine/rules/ruleset.h"

/* From whether each player wins by moving first. */
static inline char outcome_letter(bool left_wins, bool right_wins)
{
    return "PLRN"[left_wins + 2 * right_wins];
}

/* Normal play: whoever cannot move loses */

/* Fails as bad input if the value is loopy: see cycles.h. */
Game position_value(Engine *engine, Position position);
/* Fails as bad input unless the value is a nimber. */
bool position_grundy(Engine *engine, mpz_ptr grundy, Position position);

/* These search for a winning move, and build no canonical form unless the board falls apart. */
Fate position_fate(Engine *engine, Position position, Player first);
/* These two fail as bad input on a draw. */
bool position_wins(Engine *engine, Position position, Player first);
char position_outcome(Engine *engine, Position position);
/* The options after which the opponent loses, as position_options orders them. */
PositionList position_winning_moves(Engine *engine, Position position, Player player);

/* Sums played side by side */

/* A board, or if its ruleset is NULL, a literal form. */
typedef struct Component {
    Position position;
    Form form;
} Component;

typedef struct ComponentList {
    const Component *items;
    size_t count;
} ComponentList;

/* Whether the player wins by moving first, from the moves alone. */
bool play_wins(Engine *engine, ComponentList sum, Player first);
/* From the moves alone: no value, shortcut, normal form or split. */
char play_outcome(Engine *engine, ComponentList sum);

/* Misère play: whoever cannot move wins */

char misere_outcome(Engine *engine, ComponentList sum);

/* Fails as bad input unless each component is impartial. */
Misere misere_form(Engine *engine, ComponentList sum);

/* Appends the genus of an impartial sum as Winning Ways writes it, such as 4^146: the normal-play
 * Grundy value, then the misère Grundy values with 0, 1, 2... heaps of two added, up to where the
 * last two repeat for ever. A value above 9 among those is put in parentheses. */
bool misere_genus(Engine *engine, Buffer *out, ComponentList sum);

#endif
