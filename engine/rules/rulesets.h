/* The built-in rulesets, and how to set up their boards.
 *
 * Each constructor returns a position in engine->scratch. On a bad board it fails as bad input, and
 * returns the empty position of its ruleset. */
#ifndef ENGINE_RULES_RULESETS_H
#define ENGINE_RULES_RULESETS_H

#include "engine/rules/piles.h"
#include "engine/rules/ruleset.h"

/* Games on piles: see piles.h for their boards. */
extern const Ruleset nim_ruleset, versionb_ruleset, wythoff_ruleset;

/* Edges B, R and G, from the ground up. */
Position hackenbush_stalk(Engine *engine, Text edges);
/* The value of one edge that carries a picture of this value. */
Game hackenbush_on_edge(Engine *engine, Colour colour, Game above);

/* Rows are parted by '|'. '.' is an empty cell and '#' is a missing one. */
Position domineering_board(Engine *engine, Text rows);
Position cram_board(Engine *engine, Text rows);
/* An empty board, for one of these three. */
extern const Ruleset domineering_ruleset, cram_ruleset, nogo_ruleset;
Position grid_rectangle(Engine *engine, const Ruleset *ruleset, uint64_t rows, uint64_t columns);
/* Left's stones, amazons or geese are 'x', and Right's are 'o'. */
Position clobber_board(Engine *engine, Text rows);
Position amazons_board(Engine *engine, Text rows);
Position konane_board(Engine *engine, Text rows);
Position nogo_board(Engine *engine, Text rows);
Position fox_and_geese_board(Engine *engine, Text rows);
/* 'T' is a toad and 'F' is a frog. */
Position toads_and_frogs_board(Engine *engine, Text cells);
Position backsliding_board(Engine *engine, Text cells);
/* 'L' and 'R' are the players' dominoes, and 'G' is either's. */
Position toppling_dominoes_board(Engine *engine, Text row);

/* Which coins a move may turn. */
typedef enum CoinPattern { COINS_ANY, COINS_IN_A_RUN, COINS_THREE_SPACED } CoinPattern;
typedef struct CoinRule {
    uint8_t pattern;
    uint8_t least, most; /* for COINS_ANY */
} CoinRule;
/* 'H' and 'T', from the left. */
Position coins_board(Engine *engine, CoinRule rule, Text coins);

typedef struct EdgeList {
    const PictureEdge *items;
    size_t count;
} EdgeList;

/* Vertex 0 is the ground, and every edge must be joined to it. */
Position hackenbush_graph(Engine *engine, EdgeList edges);
/* Vertices count from 1. `colours` has 'B', 'R' or '.' for each, or is empty for a blank graph. */
Position col_graph(Engine *engine, EdgeList edges, Text colours);
Position snort_graph(Engine *engine, EdgeList edges, Text colours);
/* Reads rows of colours parted by '|' as the graph that joins neighbouring cells. */
EdgeList colouring_grid(Engine *engine, Text rows, Text *colours);

/* The colour that 'B', 'R' or 'G' stands for, and otherwise COLOUR_NONE. */
static inline Colour colour_of_letter(char letter)
{
    return letter == 'B'   ? COLOUR_BLUE
           : letter == 'R' ? COLOUR_RED
           : letter == 'G' ? COLOUR_GREEN
                           : COLOUR_NONE;
}

static inline char letter_of_colour(Colour colour)
{
    return ".BRG"[colour];
}

/* Whether the player may cut an edge of this colour. */
static inline bool colour_allows(Colour colour, Player player)
{
    return colour == COLOUR_GREEN || colour == (player == PLAYER_LEFT ? COLOUR_BLUE : COLOUR_RED);
}

#endif
