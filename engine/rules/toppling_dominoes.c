/* Toppling Dominoes: a player topples one of their own dominoes, or a green one, either way, and it
 * knocks over all those on that side. The board is its text. */
#include "engine/rules/grid.h"
#include "engine/rules/rulesets.h"

static void options(Engine *engine, Position position, Player player, Boards *out)
{
    Text row = position.board;
    for (size_t at = 0; at < row.length && engine_spend(engine, 1); at++) {
        if (row.data[at] == (player == PLAYER_LEFT ? 'R' : 'L'))
            continue;
        boards_add(out, text_slice(row, 0, at));
        boards_add(out, text_slice(row, at + 1, row.length));
    }
}

static void picture(Engine *engine, Position position, Picture *out)
{
    if (!memchr(position.board.data, 'G', position.board.length))
        strip_picture(engine, position.board, "LR", CELL_BLUE_STONE, CELL_RED_STONE, out);
}

static const Ruleset toppling_dominoes_ruleset = {
    .name = "topplingdominoes",
    .keeps_trees = true,
    .options = options,
    .print = strip_print,
    .picture = picture,
};

Position toppling_dominoes_board(Engine *engine, Text row)
{
    bool valid = cells_are_in_alphabet(engine, row, "LRG");
    return position_new(engine, &toppling_dominoes_ruleset, valid ? row : text_of(""));
}
