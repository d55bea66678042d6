/* Who wins under normal play, by a search that stops at the first winning move. A ruleset whose
 * boards fall apart has a search of its own: see sum_search.c and nimber_search.c. */
#include "engine/rules/cycles.h"
#include "engine/rules/parts.h"
#include "engine/rules/solver.h"
#include "engine/rules/state.h"
#include "engine/rules/walk.h"

typedef struct Search {
    Engine *engine;
    const Ruleset *ruleset;
    Boards options;
} Search;

static Verdict shortcut(Engine *engine, Position position, Player first)
{
    const Ruleset *ruleset = position.ruleset;
    Verdict verdict =
        ruleset->verdict ? ruleset->verdict(engine, position, first) : VERDICT_UNKNOWN;
    Game value;
    if (verdict != VERDICT_UNKNOWN || !ruleset->value || !ruleset->value(engine, position, &value))
        return verdict;
    return verdict_of(first == PLAYER_LEFT ? !game_at_most(engine, value, GAME_ZERO)
                                           : !game_at_most(engine, GAME_ZERO, value));
}

static bool expand(void *context, Text node, Player mover, Boards *children, uint32_t *result)
{
    Search *search = context;
    Engine *engine = search->engine;
    Position position = {search->ruleset, node};
    /* An impartial ruleset's shortcut has seen the root, and would only decline again. */
    Verdict verdict =
        search->ruleset->impartial ? VERDICT_UNKNOWN : shortcut(engine, position, mover);
    if (verdict != VERDICT_UNKNOWN) {
        *result = verdict == VERDICT_WINS;
        return true;
    }
    boards_truncate(&search->options, 0);
    search->ruleset->options(engine, position, mover, &search->options);
    for (size_t i = 0; i < boards_count(&search->options) && !engine_failed(engine); i++)
        position_normal_form(engine, (Position){search->ruleset, boards_get(&search->options, i)},
                             children);
    return false;
}

static void describe(void *context, Text node, Buffer *out)
{
    const Search *search = context;
    position_print(search->engine, out, (Position){search->ruleset, node});
}

static bool search_wins(Engine *engine, Position position, Player first)
{
    const Ruleset *ruleset = position.ruleset;
    Search search = {engine, ruleset, {engine}};
    Walk walk = {engine, rules_table(engine, &ruleset->verdict), &search, expand, NULL, describe};
    Boards root = {engine};
    position_normal_form(engine, position, &root);
    bool wins =
        boards_count(&root) && walk_wins(&walk, boards_get(&root, 0), first, ruleset->impartial);
    boards_free(&root);
    boards_free(&search.options);
    return wins;
}

Fate position_fate(Engine *engine, Position position, Player first)
{
    if (position.ruleset->may_cycle)
        return position_fate_on_graph(engine, position, first);
    return position_wins(engine, position, first) ? FATE_WINS : FATE_LOSES;
}

bool position_wins(Engine *engine, Position position, Player first)
{
    if (position.ruleset->may_cycle) {
        Fate fate = position_fate_on_graph(engine, position, first);
        if (fate == FATE_DRAWS)
            engine_fail(engine, STATUS_BAD_INPUT, "this %s position is drawn, so it has no winner",
                        position.ruleset->name);
        return fate == FATE_WINS;
    }
    Verdict verdict = shortcut(engine, position, first);
    if (verdict != VERDICT_UNKNOWN)
        return verdict == VERDICT_WINS && !engine_failed(engine);
    if (!position.ruleset->split)
        return search_wins(engine, position, first);
    return position.ruleset->impartial ? nimber_search_wins(engine, position)
                                       : sum_search_wins(engine, position, first);
}

char position_outcome(Engine *engine, Position position)
{
    bool left = position_wins(engine, position, PLAYER_LEFT);
    bool right = position.ruleset->impartial ? left : position_wins(engine, position, PLAYER_RIGHT);
    return outcome_letter(left, right);
}

PositionList position_winning_moves(Engine *engine, Position position, Player player)
{
    const Ruleset *ruleset = position.ruleset;
    Boards found = {engine};
    if (!ruleset->winning_moves || !ruleset->winning_moves(engine, position, player, &found)) {
        PositionList options = position_options(engine, position, player);
        for (size_t i = 0; i < options.count && !engine_failed(engine); i++)
            if (position_fate(engine, options.items[i], player_opponent(player)) == FATE_LOSES)
                boards_add(&found, options.items[i].board);
    }
    PositionList moves = positions_from_boards(engine, ruleset, &found);
    boards_free(&found);
    return moves;
}
