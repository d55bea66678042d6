/* The spellings that all kinds of game share. Private to the folders of games. */
#ifndef ENGINE_GAME_NOTATION_H
#define ENGINE_GAME_NOTATION_H

#include "engine/game/game.h"

typedef struct Brackets {
    const char *open, *close;
} Brackets;

enum { MOST_ARROWS = 4 };

/* Pairs are indexed by the Player whom the game favours. */
typedef struct Notation {
    Brackets braces;
    const char *bar, *comma, *plus, *minus, *plus_minus, *star;
    Brackets fraction;
    const char *over;
    const char *arrows[2][MOST_ARROWS]; /* for one up, two ups...; NULL where a count is written */
    Brackets many_arrows[2], tiny[2];
    bool juxtaposes; /* 1↑ for 1 + ↑ */
} Notation;

const Notation *notation_named(GameNotation name);

/* Pays for a few more bytes of output, which is held to the memory limit like everything else. */
bool pay_for_text(Engine *engine, const Buffer *out);

#endif
