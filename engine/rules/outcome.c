/* Who wins under normal play, by a search that stops at the first winning move.
 *
 * When a partizan board falls apart, its small parts are cheap to value and its largest is not. So
 * a node is a couple: the largest part, played beside the sum of the values of the others. Lemoine
 * and Viennot search impartial games in this way. */
#include "engine/rules/cycles.h"
#include "engine/rules/parts.h"
#include "engine/rules/solver.h"
#include "engine/rules/state.h"
#include "engine/rules/walk.h"

typedef struct Search {
    Engine *engine;
    const Ruleset *ruleset;
    Boards options, parts, spare;
} Search;

/* As a node it is the board, `has_board` and `rest`; or the board alone if nothing splits. */
typedef struct Couple {
    Text board;
    bool has_board;
    Game rest;
} Couple;

enum { COUPLE_BYTES = 1 + sizeof(Game) };

static Couple read_couple(const Search *search, Text node)
{
    if (!search->ruleset->split)
        return (Couple){node, true, GAME_ZERO};
    size_t length = node.length - COUPLE_BYTES;
    Couple couple = {text_slice(node, 0, length), node.data[length] != 0};
    memcpy(&couple.rest, node.data + length + 1, sizeof couple.rest);
    return couple;
}

static void add_couple(Couple couple, Boards *out)
{
    char *node = boards_add_blank(out, couple.board.length + COUPLE_BYTES);
    if (!node)
        return;
    memcpy(node, couple.board.data, couple.board.length);
    node[couple.board.length] = (char)couple.has_board;
    memcpy(node + couple.board.length + 1, &couple.rest, sizeof couple.rest);
}

/* Adds the node for a real board beside a game. */
static void add_node(Search *search, Text board, Game rest, Boards *out)
{
    Engine *engine = search->engine;
    Position position = {search->ruleset, board};
    if (!search->ruleset->split) {
        position_parts(engine, position, &search->spare, out);
        return;
    }
    boards_truncate(&search->parts, 0);
    position_parts(engine, position, &search->spare, &search->parts);
    Couple couple = {{"", 0}, false, rest};
    for (size_t i = 0; i < boards_count(&search->parts); i++) {
        Text smaller = boards_get(&search->parts, i);
        if (!couple.has_board || smaller.length > couple.board.length) {
            Text larger = smaller;
            smaller = couple.board;
            couple.board = larger;
        }
        if (couple.has_board)
            couple.rest = game_add(engine, couple.rest,
                                   part_value(engine, (Position){search->ruleset, smaller}));
        couple.has_board = true;
    }
    add_couple(couple, out);
}

static bool game_wins(Engine *engine, Game game, Player first)
{
    return first == PLAYER_LEFT ? !game_at_most(engine, game, GAME_ZERO)
                                : !game_at_most(engine, GAME_ZERO, game);
}

static Verdict shortcut(Engine *engine, Position position, Game rest, Player first)
{
    const Ruleset *ruleset = position.ruleset;
    Verdict verdict = VERDICT_UNKNOWN;
    if (rest == GAME_ZERO && ruleset->verdict)
        verdict = ruleset->verdict(engine, position, first);
    Game value;
    if (verdict == VERDICT_UNKNOWN && ruleset->value && ruleset->value(engine, position, &value))
        verdict = verdict_of(game_wins(engine, game_add(engine, value, rest), first));
    return verdict;
}

static Verdict couple_verdict(const Search *search, Couple couple, Player mover)
{
    Engine *engine = search->engine;
    Position part = {search->ruleset, couple.board};
    Game value = GAME_ZERO;
    if (!couple.has_board || (part.ruleset->split && part_value_recall(engine, part, &value)))
        return verdict_of(game_wins(engine, game_add(engine, value, couple.rest), mover));
    /* An impartial ruleset's shortcut has seen the root, and would only decline again. */
    return part.ruleset->impartial ? VERDICT_UNKNOWN : shortcut(engine, part, couple.rest, mover);
}

static bool expand(void *context, Text node, Player mover, Boards *children, uint32_t *result)
{
    Search *search = context;
    Engine *engine = search->engine;
    Couple couple = read_couple(search, node);
    Verdict verdict = couple_verdict(search, couple, mover);
    if (verdict != VERDICT_UNKNOWN) {
        *result = verdict == VERDICT_WINS;
        return true;
    }
    boards_truncate(&search->options, 0);
    search->ruleset->options(engine, (Position){search->ruleset, couple.board}, mover,
                             &search->options);
    for (size_t i = 0; i < boards_count(&search->options) && !engine_failed(engine); i++)
        add_node(search, boards_get(&search->options, i), couple.rest, children);
    if (couple.rest == GAME_ZERO)
        return false;
    GameList options = game_options(engine, couple.rest, mover);
    for (size_t i = 0; i < options.count; i++)
        add_couple((Couple){couple.board, true, options.items[i]}, children);
    return false;
}

static void describe(void *context, Text node, Buffer *out)
{
    const Search *search = context;
    position_print(search->engine, out,
                   (Position){search->ruleset, read_couple(search, node).board});
}

static bool search_wins(Engine *engine, Position position, Player first)
{
    const Ruleset *ruleset = position.ruleset;
    Search search = {engine, ruleset, {engine}, {engine}, {engine}};
    Walk walk = {engine, rules_table(engine, &ruleset->verdict), &search, expand, NULL, describe};
    Boards root = {engine};
    add_node(&search, position.board, GAME_ZERO, &root);
    bool wins =
        boards_count(&root) && walk_wins(&walk, boards_get(&root, 0), first, ruleset->impartial);
    boards_free(&root);
    boards_free(&search.options);
    boards_free(&search.parts);
    boards_free(&search.spare);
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
    Verdict verdict = shortcut(engine, position, GAME_ZERO, first);
    if (verdict != VERDICT_UNKNOWN)
        return verdict == VERDICT_WINS && !engine_failed(engine);
    if (position.ruleset->impartial && position.ruleset->split)
        return position_value(engine, position) != GAME_ZERO;
    return search_wins(engine, position, first);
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
