/* Each ruleset against its slow twin: moves, values, and outcomes by every route. */
#include "engine/rules/domineering_search.h"
#include "engine/rules/heaps.h"
#include "engine/rules/rules_slow.h"
#include "engine/rules/rulesets.h"
#include "engine/rules/solver.h"
#include "tests/support/test.h"

#include <stdio.h>

typedef Position Reader(Engine *engine, Text board);

/* Searches run in an engine of their own, so that they cannot lean on remembered values. */
typedef struct Pair {
    Reader *read;
    SlowSolver slow;
    Engine *searcher;
} Pair;

static Pair pair_new(Reader *read, SlowRules *rules)
{
    return (Pair){read, {engine_new(NULL), rules}, engine_new(NULL)};
}

static void pair_free(Pair *pair)
{
    assert_string_equal(pair->slow.engine->budget.error.message, "");
    assert_string_equal(pair->searcher->budget.error.message, "");
    slow_solver_free(&pair->slow);
    engine_free(pair->slow.engine);
    engine_free(pair->searcher);
}

static bool is_among(Position position, PositionList list)
{
    for (size_t i = 0; i < list.count; i++)
        if (position_equals(position, list.items[i]))
            return true;
    return false;
}

static void expect(bool holds, const char *what, const char *board)
{
    if (!holds)
        fail_msg("the twins differ on the %s of %s", what, board);
}

static void compare_moves(Pair *pair, const char *board, Player player)
{
    Engine *engine = pair->searcher;
    Position position = pair->read(engine, text_of(board));
    PositionList moves = position_options(engine, position, player);
    PositionList winners = position_winning_moves(engine, position, player);
    SlowBoards options = {0};
    pair->slow.rules(board, player, &options);
    Position *distinct = ARENA_ARRAY(&engine->scratch, Position, options.count);
    size_t count = 0, winner_count = 0;
    for (size_t i = 0; i < options.count; i++) {
        Position option = pair->read(engine, text_of(options.items[i].text));
        if (is_among(option, (PositionList){distinct, count}))
            continue;
        distinct[count++] = option;
        bool wins = !slow_wins(&pair->slow, options.items[i].text, player_opponent(player), false);
        winner_count += wins;
        expect(is_among(option, moves), "moves", board);
        expect(is_among(option, winners) == wins, "winning moves", board);
    }
    expect(count == moves.count && winner_count == winners.count, "number of moves", board);
    VECTOR_FREE(&options);
}

static char slow_outcome(Pair *pair, const char *board, bool misere)
{
    bool left = slow_wins(&pair->slow, board, PLAYER_LEFT, misere);
    bool right = slow_wins(&pair->slow, board, PLAYER_RIGHT, misere);
    return left && right ? 'N' : left ? 'L' : right ? 'R' : 'P';
}

static void compare_outcomes(Pair *pair, const char *board)
{
    Position position = pair->read(pair->searcher, text_of(board));
    expect(position_outcome(pair->searcher, position) == slow_outcome(pair, board, false),
           "outcome", board);
    arena_reset(&pair->searcher->scratch);
}

static void compare_values(Pair *pair, const char *board)
{
    Engine *engine = pair->slow.engine;
    Game value = position_value(engine, pair->read(engine, text_of(board)));
    expect(value == slow_value(&pair->slow, board), "value", board);
    arena_reset(&engine->scratch);
}

static void compare(Pair *pair, const char *board)
{
    compare_outcomes(pair, board);
    compare_values(pair, board);
    Engine *engine = pair->searcher;
    ComponentList alone = {&(Component){pair->read(engine, text_of(board))}, 1};
    expect(play_outcome(engine, alone) == slow_outcome(pair, board, false), "play", board);
    expect(misere_outcome(engine, alone) == slow_outcome(pair, board, true), "misère play", board);
    compare_moves(pair, board, PLAYER_LEFT);
    compare_moves(pair, board, PLAYER_RIGHT);
}

typedef void Comparison(Pair *pair, const char *board);

/* Fills each '?' of the pattern in every way. */
static void for_all(Pair *pair, const char *pattern, const char *alphabet, Comparison *comparison)
{
    char board[SLOW_BOARD_BYTES];
    snprintf(board, sizeof board, "%s", pattern);
    char *blank = strchr(board, '?');
    if (!blank)
        comparison(pair, board);
    for (const char *letter = alphabet; blank && *letter; letter++) {
        *blank = *letter;
        for_all(pair, board, alphabet, comparison);
    }
}

static void for_some(Pair *pair, int count, const char *pattern, const char *alphabet,
                     Comparison *comparison)
{
    for (uint64_t seed = 1; count--;) {
        char board[SLOW_BOARD_BYTES];
        snprintf(board, sizeof board, "%s", pattern);
        for (char *blank; (blank = strchr(board, '?'));)
            *blank = alphabet[random_below(&seed, strlen(alphabet))];
        comparison(pair, board);
    }
}

static Position read_piles(Engine *engine, const Ruleset *ruleset, Text digits)
{
    uint64_t sizes[SLOW_BOARD_BYTES];
    for (size_t i = 0; i < digits.length; i++)
        sizes[i] = (uint64_t)(digits.data[i] - '0');
    return piles_position(engine, ruleset, (Piles){sizes, digits.length});
}

static Position read_nim(Engine *engine, Text board)
{
    return read_piles(engine, &nim_ruleset, board);
}

static Position read_versionb(Engine *engine, Text board)
{
    return read_piles(engine, &versionb_ruleset, board);
}

static Position read_wythoff(Engine *engine, Text board)
{
    return read_piles(engine, &wythoff_ruleset, board);
}

static Position read_kayles(Engine *engine, Text board)
{
    return read_piles(engine, heaps_ruleset(engine, heap_octal(engine, text_of("0.77"))), board);
}

static EdgeList read_edges(Engine *engine, Text text, size_t width)
{
    PictureEdge *edges = ARENA_ARRAY(&engine->scratch, PictureEdge, text.length / width);
    for (size_t i = 0; i < text.length / width; i++) {
        const char *edge = text.data + i * width;
        edges[i] = (PictureEdge){(uint32_t)(edge[0] - '0'), (uint32_t)(edge[1] - '0'),
                                 width == 3 ? colour_of_letter(edge[2]) : COLOUR_NONE};
    }
    return (EdgeList){edges, text.length / width};
}

static Position read_hackenbush(Engine *engine, Text board)
{
    return hackenbush_graph(engine, read_edges(engine, board, 3));
}

static Position read_col(Engine *engine, Text board)
{
    size_t colon = strcspn(board.data, ":");
    return col_graph(engine, read_edges(engine, text_slice(board, colon + 1, board.length), 2),
                     text_slice(board, 0, colon));
}

static Position read_snort(Engine *engine, Text board)
{
    size_t colon = strcspn(board.data, ":");
    return snort_graph(engine, read_edges(engine, text_slice(board, colon + 1, board.length), 2),
                       text_slice(board, 0, colon));
}

static void compare_all(Reader *read, SlowRules *rules, const char *pattern, const char *alphabet)
{
    Pair pair = pair_new(read, rules);
    for_all(&pair, pattern, alphabet, compare);
    pair_free(&pair);
}

static void compare_some(Reader *read, SlowRules *rules, int count, const char *pattern,
                         const char *alphabet, Comparison *comparison)
{
    Pair pair = pair_new(read, rules);
    for_some(&pair, count, pattern, alphabet, comparison);
    pair_free(&pair);
}

TEST(games_on_piles_agree_with_plain_play)
{
    compare_all(read_nim, slow_nim, "????", "012345");
    compare_all(read_versionb, slow_versionb, "?????", "01234");
    compare_all(read_wythoff, slow_wythoff, "??", "0123456789");
    compare_all(read_kayles, slow_kayles, "??", "01234567");
}

TEST(stalks_of_up_to_ten_edges_have_the_value_found_by_playing_them)
{
    Pair pair = pair_new(hackenbush_stalk, slow_stalk);
    for (size_t length = 0; length <= 10; length++)
        for_all(&pair, &"??????????"[10 - length], "BRG", length <= 6 ? compare : compare_values);
    pair_free(&pair);
}

TEST(hackenbush_graphs_agree_with_plain_play)
{
    compare_all(read_hackenbush, slow_hackenbush, "01?12?13?34?05?", "BRG");
    compare_all(read_hackenbush, slow_hackenbush, "01?12?02?22?23?", "BRG");
    compare_all(read_hackenbush, slow_hackenbush, "00?03?13?13?12?", "BRG");
    compare_some(read_hackenbush, slow_hackenbush, 40, "01?02?12?13?24?34?35?45?56?", "BRG",
                 compare);
}

TEST(fusion_gives_the_value_of_green_graphs)
{
    compare_some(read_hackenbush, slow_hackenbush, 300, "01G12G23G14G45G56G07G??G??G??G",
                 "01234567", compare_values);
}

TEST(domineering_agrees_with_plain_play_on_all_small_boards)
{
    compare_all(domineering_board, slow_domineering, "????|????|????", ".#");
    compare_all(domineering_board, slow_domineering, "??|??|??|??|??", ".#");
}

TEST(domineering_values_hold_in_every_frame)
{
    compare_some(domineering_board, slow_domineering, 60, "?????|?????|?????|?????", "...#",
                 compare_values);
    compare_some(domineering_board, slow_domineering, 40, "???????????|???????????", "...#",
                 compare_values);
    compare_some(domineering_board, slow_domineering, 40, "???|???|???|???|???|???|???|???|???",
                 "..#", compare_values);
}

TEST(domineering_cut_offs_agree_with_plain_play_on_irregular_boards)
{
    compare_some(domineering_board, slow_domineering, 300, "?????|?????|?????|?????|?????", "...#",
                 compare_outcomes);
    compare_some(domineering_board, slow_domineering, 60, "??????????|??????????|??????????", "..#",
                 compare_outcomes);
}

TEST(toads_and_frogs_agrees_with_plain_play)
{
    compare_all(toads_and_frogs_board, slow_toads_and_frogs, "???????", "TF.");
    compare_some(toads_and_frogs_board, slow_toads_and_frogs, 200, "?????TTFF????", "TF.", compare);
}

TEST(clobber_agrees_with_plain_play)
{
    compare_all(clobber_board, slow_clobber, "???|???", "xo.");
    compare_some(clobber_board, slow_clobber, 80, "????|????|????", "xoxo.#", compare);
}

TEST(cram_agrees_with_plain_play)
{
    compare_all(cram_board, slow_cram, "???|???|???", ".#");
    compare_some(cram_board, slow_cram, 40, "?????|?????|?????|?????", "...#", compare_values);
    compare_some(cram_board, slow_cram, 60, "??????????|??????????", "....#", compare_outcomes);
}

static Position read_mock_turtles(Engine *engine, Text coins)
{
    return coins_board(engine, (CoinRule){COINS_ANY, 1, 3}, coins);
}

TEST(konane_nogo_dominoes_and_coins_agree_with_plain_play)
{
    compare_some(konane_board, slow_konane, 200, "?????|?????|?????", "xo.xo.#", compare);
    compare_some(nogo_board, slow_nogo, 30, "?.?|.?.|?.?", "xo.#", compare);
    compare_all(toppling_dominoes_board, slow_toppling_dominoes, "??????", "LRG");
    compare_all(read_mock_turtles, slow_mock_turtles, "???????", "HT");
}

/* Plain play is too slow for these, and canonical forms have been compared with it above. */
static void compare_search_with_value(Pair *pair, const char *board)
{
    Engine *engine = pair->slow.engine;
    Game value = position_value(engine, pair->read(engine, text_of(board)));
    expect(position_outcome(pair->searcher, pair->read(pair->searcher, text_of(board))) ==
               game_outcome(engine, value),
           "outcome", board);
}

TEST(searches_of_sums_agree_with_plain_play_and_with_canonical_forms)
{
    compare_some(clobber_board, slow_clobber, 200, "??????????????", "xo", compare_outcomes);
    compare_some(clobber_board, slow_clobber, 40, "??????|??????", "xoxoxo.", compare_outcomes);
    compare_some(clobber_board, slow_clobber, 200, "????????????.???????????", "xo",
                 compare_search_with_value);
    compare_some(clobber_board, slow_clobber, 27, "xoxoxo?oxox?.?xoxoxo", "xo.",
                 compare_search_with_value);
}

TEST(the_domineering_search_agrees_in_wide_words_and_without_bit_instructions)
{
    Pair pair = pair_new(domineering_board, slow_domineering);
    Engine *portable = engine_new(NULL);
    portable->portable = true;
    for (uint64_t seed = 1, round = 0; round < 300; round++) {
        char board[] = "?????|?????|?????|?????|?????";
        for (char *blank; (blank = strchr(board, '?'));)
            *blank = "...#"[random_below(&seed, 4)];
        Player first = round % 2;
        /* Missing cells on the left push the board across the middle of the word. */
        char cells[5][16];
        memset(cells, GRID_BLOCKED, sizeof cells);
        for (size_t row = 0; row < 5; row++)
            memcpy(&cells[row][11], board + 6 * row, 5);
        Grid grid = {5, 16, (const char *)cells};
        Verdict expected = verdict_of(slow_wins(&pair.slow, board, first, false));
        int64_t before[] = {pair.searcher->budget.steps_left, portable->budget.steps_left};
        Verdict wide = domineering_search_wide(pair.searcher, grid, first, 0);
        expect(wide == expected && domineering_search_wide(portable, grid, first, 0) == wide,
               "wide search", board);
        assert_int_equal(before[0] - pair.searcher->budget.steps_left,
                         before[1] - portable->budget.steps_left);
    }
    engine_free(portable);
    pair_free(&pair);
}

TEST(amazons_agrees_with_plain_play)
{
    compare_all(amazons_board, slow_amazons, "??|??", "xo.#");
    compare_all(amazons_board, slow_amazons, "?????", "xo.#");
    compare_some(amazons_board, slow_amazons, 60, "x???|??#?|???o", "x.###..", compare);
}

TEST(col_and_snort_agree_with_plain_play)
{
    static const char *const graphs[] = {"??????:1223344556", "?????:1223344515",
                                         "??????:121314233556", "????:12131423243412"};
    for (size_t i = 0; i < COUNT_OF(graphs); i++) {
        compare_all(read_col, slow_col, graphs[i], "BR.");
        compare_all(read_snort, slow_snort, graphs[i], "BR.");
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(games_on_piles_agree_with_plain_play),
        cmocka_unit_test(stalks_of_up_to_ten_edges_have_the_value_found_by_playing_them),
        cmocka_unit_test(hackenbush_graphs_agree_with_plain_play),
        cmocka_unit_test(fusion_gives_the_value_of_green_graphs),
        cmocka_unit_test(domineering_agrees_with_plain_play_on_all_small_boards),
        cmocka_unit_test(domineering_values_hold_in_every_frame),
        cmocka_unit_test(domineering_cut_offs_agree_with_plain_play_on_irregular_boards),
        cmocka_unit_test(toads_and_frogs_agrees_with_plain_play),
        cmocka_unit_test(clobber_agrees_with_plain_play),
        cmocka_unit_test(cram_agrees_with_plain_play),
        cmocka_unit_test(konane_nogo_dominoes_and_coins_agree_with_plain_play),
        cmocka_unit_test(searches_of_sums_agree_with_plain_play_and_with_canonical_forms),
        cmocka_unit_test(the_domineering_search_agrees_in_wide_words_and_without_bit_instructions),
        cmocka_unit_test(amazons_agrees_with_plain_play),
        cmocka_unit_test(col_and_snort_agree_with_plain_play),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
