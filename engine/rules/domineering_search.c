/* The search in words of 64 bits, and the choice of a word. */
#define SEARCH_IN_CELLS domineering_search_narrow
#include "engine/rules/domineering_search_body.h"

Verdict domineering_search(Engine *engine, Grid grid, Player first, int lead)
{
    ArenaMark mark = arena_mark(&engine->scratch);
    grid = grid_around_empty_cells(engine, grid);
    /* A board that is its own transpose is the same game for both players, so one search serves. */
    bool is_own_transpose = grid.rows == grid.columns;
    for (size_t i = 0; is_own_transpose && i < grid.rows * grid.rows; i++)
        is_own_transpose = grid.cells[i] == grid.cells[i % grid.rows * grid.rows + i / grid.rows];
    first = is_own_transpose ? PLAYER_LEFT : first;
    Verdict verdict = domineering_search_narrow(engine, grid, first, lead);
    if (verdict == VERDICT_UNKNOWN)
        verdict = domineering_search_wide(engine, grid, first, lead);
    arena_rewind(&engine->scratch, mark);
    return verdict;
}

static bool wins(Engine *engine, Grid grid, Player first, int lead)
{
    return domineering_search(engine, grid, first, lead) == VERDICT_WINS;
}

/* The board equals n just when whoever starts loses it beside -n. */
bool domineering_is_integer(Engine *engine, Grid grid, int *value)
{
    bool left_wins = wins(engine, grid, PLAYER_LEFT, 0),
         right_wins = wins(engine, grid, PLAYER_RIGHT, 0);
    *value = 0;
    if (left_wins == right_wins)
        return !left_wins;
    Player winner = left_wins ? PLAYER_LEFT : PLAYER_RIGHT;
    for (int handicap = 1; handicap <= MOST_SPARE_MOVES; handicap++) {
        *value = left_wins ? handicap : -handicap;
        if (!wins(engine, grid, winner, -handicap))
            return !wins(engine, grid, player_opponent(winner), handicap);
    }
    return false;
}
