/* Functions that play positions. Those that make them are in boards.c, and have their rows here. */
#include "engine/heap/heap.h"
#include "engine/lang/functions/boards.h"
#include "engine/lang/functions/games.h"
#include "engine/rules/rulesets.h"
#include "engine/rules/solver.h"

/* Between values and positions */

static Value from_positions(Engine *engine, PositionList positions)
{
    Value *items, list = value_new_list(engine, positions.count, &items);
    for (size_t i = 0; items && i < positions.count; i++)
        items[i] = value_position(engine, positions.items[i].ruleset, positions.items[i].board);
    return list;
}

static Value call_piles(Engine *engine, const Call *call)
{
    Value value = call->arguments[0];
    if (value.kind != VALUE_POSITION || !position_has_piles(*value.position))
        return value_expected(engine, "a position made of piles", value);
    Text board = value.position->board;
    Piles piles = piles_of(engine, board);
    Value *items, list = value_new_list(engine, piles.count, &items);
    bool exact = piles.count && piles.sizes[piles.count - 1] == UINT64_MAX;
    mpz_t size;
    mpz_init(size);
    for (size_t i = 0; items && i < piles.count; i++)
        items[i] = exact && piles_take(&board, size) ? value_mpz(engine, size)
                                                     : value_word(engine, piles.sizes[i]);
    mpz_clear(size);
    return list;
}

/* Values and outcomes */

static Value call_value(Engine *engine, const Call *call)
{
    if (!value_is_quantity(call->arguments[0]))
        return value_expected(engine, "a position or a game", call->arguments[0]);
    return value_resolve(engine, call->arguments[0]);
}

static Value call_grundy(Engine *engine, const Call *call)
{
    Value first = call->arguments[0], result = {0};
    mpz_t number;
    mpz_init(number);
    if (call->count == 2) {
        const HeapRule *rule = value_to_heap_rule(engine, first);
        if (rule && value_to_natural(engine, call->arguments[1], number))
            result = value_word(engine, heap_grundy_big(engine, rule, number));
    } else if (first.kind == VALUE_POSITION) {
        if (position_grundy(engine, number, *first.position))
            result = value_mpz(engine, number);
    } else if (!value_is_quantity(first) || !game_is_nimber(engine, value_to_game(engine, first))) {
        value_expected(engine, "an impartial position, a nimber, or a heap rule and a size", first);
    } else if (game_parts(engine, value_to_game(engine, first), NULL, NULL, number)) {
        result = value_mpz(engine, number);
    }
    mpz_clear(number);
    return result;
}

static Fate fate_of(Engine *engine, Value game, Player first)
{
    if (game.kind == VALUE_POSITION)
        return position_fate(engine, *game.position, first);
    if (game.kind == VALUE_LOOPY)
        return loopy_fate(engine, game.loopy, first);
    if (game.kind == VALUE_MISERE)
        return misere_is_lost(engine, game.misere) ? FATE_LOSES : FATE_WINS;
    if (!value_is_quantity(game)) {
        value_expected(engine, "a position or a game", game);
        return FATE_LOSES;
    }
    ValueOrder order = value_order(engine, game, value_integer(0));
    ValueOrder ahead = first == PLAYER_LEFT ? VALUES_GREATER : VALUES_LESS;
    return order == VALUES_CONFUSED || order == ahead ? FATE_WINS : FATE_LOSES;
}

static bool has_impartial_rules(Value game)
{
    return game.kind == VALUE_POSITION && game.position->ruleset->impartial;
}

static void note_outcome(Engine *engine, Value game)
{
    if (game.kind == VALUE_POSITION && !engine_failed(engine))
        function_note_outcome(engine, game);
}

static Value from_outcome(Engine *engine, char outcome)
{
    return value_string(engine, (Text){&outcome, 1});
}

static Value call_outcome(Engine *engine, const Call *call)
{
    Value game = call->arguments[0];
    /* By Left's fate, and then Right's. */
    static const char *const names[3][3] = {{"P", "RD", "R"}, {"DL", "D", "DR"}, {"L", "LD", "N"}};
    Fate left = fate_of(engine, game, PLAYER_LEFT);
    Fate right = has_impartial_rules(game) ? left : fate_of(engine, game, PLAYER_RIGHT);
    note_outcome(engine, game);
    return value_string(engine, text_of(names[left][right]));
}

/* Whether it goes this way for whoever moves first. */
static Value first_player(Engine *engine, Value game, Fate fate)
{
    bool holds = fate_of(engine, game, PLAYER_LEFT) == fate &&
                 (has_impartial_rules(game) || fate_of(engine, game, PLAYER_RIGHT) == fate);
    note_outcome(engine, game);
    return value_truth(holds);
}

static Value call_losing(Engine *engine, const Call *call)
{
    return first_player(engine, call->arguments[0], FATE_LOSES);
}

static Value call_winning(Engine *engine, const Call *call)
{
    return first_player(engine, call->arguments[0], FATE_WINS);
}

/* Sums played side by side */

/* A value says nothing about misère play: nim([2]) + nim([2]) is 0, yet unlike 0 it loses. */
ComponentList values_to_components(Engine *engine, Values items, bool allows_values)
{
    if (!engine_has_room(engine, items.count * sizeof(Component)))
        return (ComponentList){0};
    Component *components = ARENA_ARRAY(&engine->scratch, Component, items.count);
    for (size_t i = 0; i < items.count; i++) {
        Value item = items.items[i];
        if (item.kind == VALUE_POSITION)
            components[i].position = *item.position;
        else if (item.kind == VALUE_FORM || allows_values)
            components[i].form = value_to_form(engine, item);
        else
            value_expected(engine,
                           "a position, a form(\"...\"), or a list of them for a sum (misère play "
                           "does not follow from a value)",
                           item);
    }
    return (ComponentList){components, engine_failed(engine) ? 0 : items.count};
}

static ComponentList read_sum(Engine *engine, const Call *call, bool allows_values)
{
    return values_to_components(engine, call_items(engine, call), allows_values);
}

static Value call_play_outcome(Engine *engine, const Call *call)
{
    return from_outcome(engine, play_outcome(engine, read_sum(engine, call, true)));
}

static Value call_misere_outcome(Engine *engine, const Call *call)
{
    Values items = call_items(engine, call);
    for (size_t i = 0; i < items.count; i++)
        if (items.items[i].kind == VALUE_MISERE)
            return from_outcome(
                engine, misere_is_lost(engine, values_to_misere(engine, items)) ? 'P' : 'N');
    return from_outcome(engine, misere_outcome(engine, read_sum(engine, call, false)));
}

static Value call_genus(Engine *engine, const Call *call)
{
    Buffer genus = {0};
    misere_genus(engine, &genus, read_sum(engine, call, false));
    Value value = value_string(engine, buffer_text(&genus));
    buffer_free(&genus);
    return value;
}

/* Moves */

static Value options_of(Engine *engine, Value game, Player player)
{
    if (game.kind == VALUE_POSITION)
        return from_positions(engine, position_options(engine, *game.position, player));
    if (game.kind == VALUE_MISERE)
        return value_of_misere_games(engine,
                                     misere_sorted(engine, misere_options(engine, game.misere)));
    if (game.kind == VALUE_LOOPY)
        return value_of_loopy_games(engine, loopy_options(engine, game.loopy, player));
    if (game.kind != VALUE_FORM)
        return value_of_games(engine, game_options(engine, value_to_game(engine, game), player));
    FormList options = form_options(engine, game.form, player);
    Value *items, list = value_new_list(engine, options.count, &items);
    for (size_t i = 0; items && i < options.count; i++)
        items[i] = value_form(options.items[i]);
    return list;
}

static Value call_left_moves(Engine *engine, const Call *call)
{
    return options_of(engine, call->arguments[0], PLAYER_LEFT);
}

static Value call_right_moves(Engine *engine, const Call *call)
{
    return options_of(engine, call->arguments[0], PLAYER_RIGHT);
}

/* Adds the list's items to a set, and returns how many it then has. */
static size_t count_distinct(Engine *engine, Table *set, Values items)
{
    Buffer key = {0};
    for (size_t i = 0; i < items.count && !engine_failed(engine); i++) {
        key.length = 0;
        value_identity(engine, &key, items.items[i]);
        table_add(set, buffer_text(&key), NULL);
    }
    buffer_free(&key);
    return set->entries.count;
}

/* A green Hackenbush picture or a nimber needs no player named, though its rules are partizan. */
static void require_same_moves(Engine *engine, Value game, const char *advice)
{
    if (has_impartial_rules(game))
        return;
    Values left = value_to_list(engine, options_of(engine, game, PLAYER_LEFT));
    Values right = value_to_list(engine, options_of(engine, game, PLAYER_RIGHT));
    Table both = {0}, rights = {0};
    size_t count = count_distinct(engine, &both, left);
    if (count_distinct(engine, &both, right) != count ||
        count_distinct(engine, &rights, right) != count)
        engine_fail(engine, STATUS_BAD_INPUT, "Left and Right have different moves here: %s",
                    advice);
    table_free(&both);
    table_free(&rights);
}

static Player read_player(Engine *engine, const Call *call, const char *advice)
{
    if (call->count == 1) {
        require_same_moves(engine, call->arguments[0], advice);
        return PLAYER_LEFT;
    }
    Value name = call->arguments[1];
    Text text = name.kind == VALUE_STRING ? value_to_text(engine, name) : text_of("");
    if (!text_is(text, "L") && !text_is(text, "R"))
        value_expected(engine, "the player \"L\" or \"R\"", name);
    return text_is(text, "R") ? PLAYER_RIGHT : PLAYER_LEFT;
}

static Value call_moves(Engine *engine, const Call *call)
{
    Player player = read_player(engine, call, "use left_moves(p) or right_moves(p)");
    return options_of(engine, call->arguments[0], player);
}

static Value call_winning_moves(Engine *engine, const Call *call)
{
    Value game = call->arguments[0];
    Player player = read_player(engine, call, "name the player, as in winning_moves(p, \"L\")");
    if (game.kind == VALUE_POSITION)
        return from_positions(engine, position_winning_moves(engine, *game.position, player));
    Values options = value_to_list(engine, options_of(engine, game, player));
    Value *winners = ARENA_ARRAY(&engine->scratch, Value, options.count);
    size_t count = 0;
    for (size_t i = 0; i < options.count; i++)
        if (fate_of(engine, options.items[i], player_opponent(player)) == FATE_LOSES)
            winners[count++] = options.items[i];
    return value_list(engine, winners, count);
}

const Function position_functions[] = {
    {"nim", 1, ANY_NUMBER, "nim(sizes)", "Nim: a move takes any number of tokens from one pile.",
     "nim([3, 4, 5]) = *2", call_piles_game, &nim_ruleset},
    {"versionb", 1, ANY_NUMBER, "versionb(sizes)",
     "Version B: a move takes one token from one pile, or one token from every pile.",
     "losing(versionb([2]))", call_piles_game, &versionb_ruleset},
    {"wythoff", 1, 2, "wythoff(a, b)",
     "Wythoff's game: a move takes any number from one of two piles, or the same from both.",
     "losing(wythoff(3, 5))", call_wythoff},
    {"heaps", 2, ANY_NUMBER, "heaps(rule, sizes)", "Heaps of a subtraction or octal game.",
     "grundy(heaps(octal(\"0.77\"), [5, 7])) = 6", call_heaps},
    {"hackenbush", 1, 1, "hackenbush(edges)",
     "Hackenbush: a stalk of the letters `B`, `R` and `G` from the ground up, or a list of edges "
     "such as `[0, 1, \"B\"]`, where vertex 0 is the ground. Blue is Left's.",
     "hackenbush(\"BR\") = 1/2", call_hackenbush, &(const BoardReader){hackenbush_stalk}},
    {"domineering", 1, 2, "domineering(board)",
     "Domineering, on rows parted by `|` in which `.` is empty and `#` is not. "
     "`domineering(rows, columns)` is an empty rectangle. Left plays vertically.",
     "domineering(\"..|..\") = +-1", call_rectangle,
     &(const BoardReader){domineering_board, &domineering_ruleset}},
    {"cram", 1, 2, "cram(board)",
     "Cram, which is Domineering in which either player may place a domino either way. "
     "`cram(rows, columns)` is an empty rectangle.",
     "grundy(cram(3, 4)) = 1", call_rectangle, &(const BoardReader){cram_board, &cram_ruleset}},
    {"toadsandfrogs", 1, 1, "toadsandfrogs(strip)",
     "Toads and Frogs, on a strip of `T`, `F` and `.`. Left's toads move right.",
     "toadsandfrogs(\"T.TFF\") = ^", call_board, &(const BoardReader){toads_and_frogs_board}},
    {"backslidingtoadsandfrogs", 1, 1, "backslidingtoadsandfrogs(strip)",
     "Toads and Frogs in which a creature may also step back, so that play need not end.",
     "backslidingtoadsandfrogs(\"T.\") = on", call_board, &(const BoardReader){backsliding_board}},
    {"foxandgeese", 1, 1, "foxandgeese(board)",
     "Fox and Geese, on rows parted by `|`. Left's geese `x` step diagonally down, and Right's fox "
     "`o` diagonally either way. Once the fox can draw level with the last goose, it is `off`.",
     "foxandgeese(\"x.o\") = off", call_board, &(const BoardReader){fox_and_geese_board}},
    {"topplingdominoes", 1, 1, "topplingdominoes(row)",
     "Toppling Dominoes, on a row of `L`, `R` and `G`. A player topples their own domino or a "
     "green "
     "one either way, with all those on that side.",
     "topplingdominoes(\"LRR\") = {0|-1}", call_board,
     &(const BoardReader){toppling_dominoes_board}},
    {"konane", 1, 1, "konane(board)",
     "Konane, on rows of `x`, `o`, `.` and `#`. A stone jumps over opposing stones in one straight "
     "line, and removes them. Left is `x`.",
     "konane(\".xo.\") = *", call_board, &(const BoardReader){konane_board}},
    {"nogo", 1, 2, "nogo(board)",
     "NoGo: stones are placed as in Go, and every group must keep a liberty. Left is `x`. "
     "`nogo(rows, columns)` is an empty rectangle.",
     "nogo(1, 2) = *", call_rectangle, &(const BoardReader){nogo_board, &nogo_ruleset}},
    {"turning", 3, 3, "turning(coins, least, most)",
     "A row of coins, `H` and `T`, of which a move turns from `least` to `most`. The rightmost "
     "must "
     "go from heads to tails. A number `n` stands for a lone head at place `n`. Mock Turtles turns "
     "1 to 3.",
     "grundy(turning(4, 1, 3)) = 7", call_coins, &(const CoinRule){COINS_ANY}},
    {"ruler", 1, 1, "ruler(coins)",
     "The coin-turning game in which a move turns any run of neighbours.", "grundy(ruler(12)) = 4",
     call_coins, &(const CoinRule){COINS_IN_A_RUN}},
    {"turnips", 1, 1, "turnips(coins)",
     "The coin-turning game in which a move turns three equally spaced coins.",
     "grundy(turnips(\"TTH\")) = 1", call_coins, &(const CoinRule){COINS_THREE_SPACED}},
    {"clobber", 1, 1, "clobber(board)",
     "Clobber, on rows of `x`, `o` and `.` parted by `|`. Left is `x`.", "clobber(\"xxo\") = ^",
     call_board, &(const BoardReader){clobber_board}},
    {"amazons", 1, 1, "amazons(board)",
     "Amazons, on rows of `x`, `o`, `.` and `#` parted by `|`. Left is `x`.",
     "amazons(\"x..\") = 2", call_board, &(const BoardReader){amazons_board}},
    {"col", 1, 2, "col(edges, colours)",
     "Col: neighbours may not have the same colour. Vertices count from 1, and the optional "
     "`colours` has `B`, `R` or `.` for each. `col(\"B.|..\")` plays on a grid.",
     "col([[1, 2]], \"B.\") = -1", call_colouring, &(const GraphReader){col_graph}},
    {"snort", 1, 2, "snort(edges, colours)",
     "Snort: neighbours may not have different colours. The board is written as for `col`.",
     "snort([[1, 2]]) = +-1", call_colouring, &(const GraphReader){snort_graph}},
    {"piles", 1, 1, "piles(p)", "The sizes of the piles in rising order, without zeros.",
     "piles(nim([5, 0, 3])) = [3, 5]", call_piles},
    {"value", 1, 1, "value(p)", "The canonical form of a position or a form.",
     "value(hackenbush(\"GB\")) = ^*", call_value},
    {"grundy", 1, 2, "grundy(p)",
     "The size of the Nim heap that equals `p`. `grundy(rule, n)` is that of one heap of `n`.",
     "grundy(nim([3, 4, 5])) = 2", call_grundy},
    {"outcome", 1, 1, "outcome(g)",
     "Who wins: `\"L\"` or `\"R\"` whoever starts, `\"N\"` for the next player to move, or `\"P\"` "
     "for the other. A position is searched, so its value need not be within reach. A loopy game "
     "may be `\"D\"`, a draw whoever starts. If only one start draws, two letters give the result "
     "when Left starts and when Right does, as in `\"LD\"`.",
     "outcome(domineering(3, 3)) = \"N\"", call_outcome},
    {"losing", 1, 1, "losing(g)", "Whether the player who moves first loses, whoever that is.",
     "losing(nim([1, 2, 3]))", call_losing},
    {"winning", 1, 1, "winning(g)", "Whether the player who moves first wins, whoever that is.",
     "winning(nim([3, 4, 5]))", call_winning},
    {"play_outcome", 1, ANY_NUMBER, "play_outcome(p)",
     "The outcome, from the moves alone and no theorem. A list is played side by side, as a sum.",
     "play_outcome([hackenbush(\"BR\"), hackenbush(\"BR\"), hackenbush(\"R\")]) = \"P\"",
     call_play_outcome},
    {"misere_outcome", 1, ANY_NUMBER, "misere_outcome(p)",
     "The outcome when whoever cannot move wins. A list is played side by side, as a sum.",
     "misere_outcome(nim([1, 1])) = \"N\"", call_misere_outcome},
    {"genus", 1, ANY_NUMBER, "genus(p)",
     "The genus of an impartial position or a list of them, as *Winning Ways* writes it: the "
     "Grundy value, `^`, and the misère Grundy values beside 0, 1, 2… heaps of two.",
     "genus(heaps(octal(\"0.77\"), [5])) = \"4^146\"", call_genus},
    {"moves", 1, 2, "moves(p)",
     "The positions one move away, each once. If the players' moves differ, add `\"L\"` or "
     "`\"R\"`.",
     "[piles(q) for q in moves(nim([2]))] = [[], [1]]", call_moves},
    {"left_moves", 1, 1, "left_moves(p)", "The positions that Left can move to, each once.",
     "count(left_moves(domineering(2, 3))) = 3", call_left_moves},
    {"right_moves", 1, 1, "right_moves(p)", "The positions that Right can move to, each once.",
     "count(right_moves(domineering(2, 3))) = 4", call_right_moves},
    {"winning_moves", 1, 2, "winning_moves(p)",
     "The moves after which the opponent loses. If the players' moves differ, add `\"L\"` or "
     "`\"R\"`.",
     "[piles(q) for q in winning_moves(nim([3, 4, 5]))] = [[1, 4, 5]]", call_winning_moves},
    {0},
};
