/* The table with which templates/play.js lets a reader play against the winning strategy.
 *
 * The reader takes the side that loses, and moves first unless that would win. The table is a
 * script, so that it loads from file:// too: one call of window.surelyPlay with
 *
 *     format   2
 *     side     "Left" or "Right", the reader's; or null if the game is impartial
 *     onePile  whether the boards are piles of which a move changes only one
 *     opening  the strategy's first move, or null if the reader starts
 *     turns    for each board that the reader can face, a list of [move, reply]
 *     boards   each a list of pile sizes, or an SVG; the first is the start
 *     values   each board's value; or null, if they would cost too much
 *     view     a box that holds every SVG: left, top, width and height
 *     spots    what can be pressed or marked: [name, left, top, right, bottom] for a box, and a
 *              name and four points for a cubic curve
 *
 * A move is [board] on piles, and otherwise [board, changed, covered, gestures]. The last three
 * hold spots, and mean what they do in parts.h. */
#ifndef FIGURES_PLAY_H
#define FIGURES_PLAY_H

#include "engine/rules/ruleset.h"

enum { PLAY_BOARDS_LIMIT = 50000, PLAY_BYTES_LIMIT = 16 << 20 };

/* Appends the script. Fails as a limit if the position is too large to play. */
bool play_table(Engine *engine, Buffer *script, Position position);

#endif
