/* Toads and Frogs, on a strip. Left's toads move right and Right's frogs move left: by a step into
 * an empty cell, or by a hop over one opponent into an empty cell. The board is its text. */
#include "engine/rules/grid.h"
#include "engine/rules/rulesets.h"

enum { TOAD = 'T', FROG = 'F' };

static void options(Engine *engine, Position position, Player player, Boards *out)
{
    Text strip = position.board;
    bool left = player == PLAYER_LEFT;
    size_t ahead = left ? 1 : SIZE_MAX; /* wraps, so one test finds either end */
    engine_spend(engine, strip.length / 2);
    for (size_t from = 0; from < strip.length; from++) {
        if (strip.data[from] != (left ? TOAD : FROG))
            continue;
        size_t to = from + ahead;
        if (to < strip.length && strip.data[to] == (left ? FROG : TOAD))
            to += ahead;
        if (to >= strip.length || strip.data[to] != GRID_EMPTY)
            continue;
        char *cells = boards_add(out, strip);
        if (!cells)
            return;
        cells[to] = cells[from];
        cells[from] = GRID_EMPTY;
    }
}

/* Leaves out the creatures that are jammed against an end for good. */
static void add_trimmed(Text strip, Boards *out)
{
    while (text_starts_with(strip, "F") || text_starts_with(strip, "TFF"))
        strip = text_slice(strip, 1, strip.length);
    while (text_ends_with(strip, "T") || text_ends_with(strip, "TTF"))
        strip.length--;
    if (strip.length > 1)
        boards_add(out, strip);
}

/* None of TTFF can ever move or be hopped over, so it is a wall. */
static void split(Engine *engine, Position position, Boards *out)
{
    Text strip = position.board;
    engine_spend(engine, strip.length / 2);
    size_t start = 0;
    for (size_t at = 0; at < strip.length; at++)
        if (text_starts_with(text_slice(strip, at, strip.length), "TTFF")) {
            add_trimmed(text_slice(strip, start, at), out);
            start = at + strlen("TTFF");
        }
    add_trimmed(text_slice(strip, start, strip.length), out);
}

static void picture(Engine *engine, Position position, Picture *out)
{
    strip_picture(engine, position.board, "TF", CELL_TOAD, CELL_FROG, out);
}

static const Ruleset toads_and_frogs_ruleset = {
    .name = "toadsandfrogs",
    .keeps_trees = true,
    .options = options,
    .print = strip_print,
    .split = split,
    .picture = picture,
};

Position toads_and_frogs_board(Engine *engine, Text cells)
{
    bool valid = cells_are_in_alphabet(engine, cells, "TF.");
    return position_new(engine, &toads_and_frogs_ruleset, valid ? cells : text_of(""));
}

/* A creature may also step back into an empty cell, though it may not hop back. */
static void backsliding_options(Engine *engine, Position position, Player player, Boards *out)
{
    options(engine, position, player, out);
    const char *pair = player == PLAYER_LEFT ? ".T" : "F.";
    for (size_t at = 0; at < position.board.length; at++) {
        Text rest = text_slice(position.board, at, position.board.length);
        char *cells = text_starts_with(rest, pair) ? boards_add(out, position.board) : NULL;
        if (cells) {
            cells[at] = pair[1];
            cells[at + 1] = pair[0];
        }
    }
}

static const Ruleset backsliding_ruleset = {
    .name = "backslidingtoadsandfrogs",
    .may_cycle = true,
    .options = backsliding_options,
    .print = strip_print,
    .picture = picture,
};

Position backsliding_board(Engine *engine, Text cells)
{
    return (Position){&backsliding_ruleset, toads_and_frogs_board(engine, cells).board};
}
