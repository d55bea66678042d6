/* The one interface behind every game that is played on a board, in C or in Lua.
 *
 * A board is a run of bytes that only its ruleset reads, with no alignment. Equal boards have equal
 * bytes. Every hook reports failure through engine_fail, and may be called after one. */
#ifndef ENGINE_RULES_RULESET_H
#define ENGINE_RULES_RULESET_H

#include "engine/game/game.h"
#include "engine/rules/picture.h"

typedef struct Ruleset Ruleset;

/* Immutable. The board is borrowed, usually from engine->scratch. */
typedef struct Position {
    const Ruleset *ruleset;
    Text board;
} Position;

/* Those returned by the engine last until engine->scratch is rewound. */
typedef struct PositionList {
    const Position *items;
    size_t count;
} PositionList;

/* A list of boards that a hook adds to. Start with `Boards boards = {engine}`. */
typedef struct Boards {
    Engine *engine;
    Buffer bytes;
    VECTOR(size_t) ends;
    size_t held; /* counted against the memory limit */
} Boards;

/* Pays for a copy of the board, which must not lie in this list, and returns it so that a move can
 * be made in it before the next call. NULL once the engine has failed: stop adding. */
char *boards_add(Boards *boards, Text board);
/* The same, for a board of this length that the caller writes. */
char *boards_add_blank(Boards *boards, size_t length);
/* The view lasts until the list next grows. */
Text boards_get(const Boards *boards, size_t index);
/* Keeps the first `count` boards. */
void boards_truncate(Boards *boards, size_t count);
void boards_free(Boards *boards);

static inline size_t boards_count(const Boards *boards)
{
    return boards->ends.count;
}

/* What a shortcut knows about a player who must move. */
typedef enum Verdict { VERDICT_UNKNOWN, VERDICT_WINS, VERDICT_LOSES } Verdict;

static inline Verdict verdict_of(bool wins)
{
    return wins ? VERDICT_WINS : VERDICT_LOSES;
}

/* A part whose `bulk` is at most this is replaced by its value. */
enum { SMALL_BULK = 32 };

/* What a certificate needs to know of a game on piles whose rules the separate checker has too. */
typedef struct CertifiedGame {
    const char *name; /* as the checker spells it */
    /* A move is made in one pile, so Grundy values settle the game. Otherwise only a table of whole
     * positions does. */
    bool is_sum_of_piles;
    bool takes_any_amount; /* so a pile has as many moves as tokens */
} CertifiedGame;

/* A ruleset lasts as long as any engine that has seen it, and its address is its identity. */
struct Ruleset {
    const char *name;
    /* Both players have the same moves, so `options` is asked about Left alone. */
    bool impartial;
    /* `normal_form` and `split` keep the whole game tree, and not just its normal-play value.
     * Misère play uses them only if so. */
    bool keeps_trees;
    /* A position may recur, and endless play is a draw. Of the optional hooks, the solver then uses
     * `normal_form` alone. */
    bool may_cycle;
    void *context;

    /* Adds each board that the player can move to. Repeats are harmless. */
    void (*options)(Engine *engine, Position position, Player player, Boards *out);
    /* Appends source that reads back as this position, such as nim([3, 4, 5]). */
    void (*print)(Engine *engine, Position position, Buffer *out);

    /* The rest may be NULL. */

    /* Adds one board that stands for this one and for its symmetric copies. */
    void (*normal_form)(Engine *engine, Position position, Boards *out);
    /* Adds boards whose sum is this position: none if it is empty, and one if it is whole. The
     * parts are put in normal form, and are not split again. */
    void (*split)(Engine *engine, Position position, Boards *out);
    /* Adds the board on which the players have changed places. */
    void (*negative)(Engine *engine, Position position, Boards *out);
    /* About how much play is left: some eight for each move that a player has. It orders the moves
     * of a search, and never decides one. */
    int (*bulk)(Engine *engine, Position position);
    /* Fills a zeroed picture, with arrays in engine->scratch. */
    void (*picture)(Engine *engine, Position position, Picture *out);
    const CertifiedGame *certified;

    /* Shortcuts for normal play, resting on a theorem or a tuned search. Each may decline, by
     * returning false or VERDICT_UNKNOWN, and the solver then plays the position out. */
    bool (*value)(Engine *engine, Position position, Game *out);
    Verdict (*verdict)(Engine *engine, Position position, Player first);
    /* Adds every option that wins, where listing all the options would be slow. */
    bool (*winning_moves)(Engine *engine, Position position, Player player, Boards *out);
    /* The same as `verdict`, for misère play. */
    Verdict (*misere_verdict)(Engine *engine, Position position, Player first);
};

/* A position with a copy of the board in engine->scratch. */
Position position_new(Engine *engine, const Ruleset *ruleset, Text board);

/* By ruleset and board, never by value. */
static inline bool position_equals(Position a, Position b)
{
    return a.ruleset == b.ruleset && text_equals(a.board, b.board);
}

/* The player's options as real boards, each once, in the order that the ruleset gives. */
PositionList position_options(Engine *engine, Position position, Player player);
/* The boards as positions in engine->scratch, with repeats left out. */
PositionList positions_from_boards(Engine *engine, const Ruleset *ruleset, const Boards *boards);
bool position_print(Engine *engine, Buffer *out, Position position);
/* Fails as bad input if the ruleset has no picture. */
bool position_picture(Engine *engine, Position position, Picture *out);

#endif
