/* Coin-turning games (Winning Ways, chapter 14). A move turns over some coins in a row, and the
 * rightmost of them must go from heads to tails. So a row is worth the sum of its heads, each
 * alone.
 *
 * The board is a CoinRule, and then the coins. */
#include "engine/rules/grid.h"
#include "engine/rules/rulesets.h"

enum { HEADS = 'H', TAILS = 'T' };

static CoinRule rule_of(Text board)
{
    CoinRule rule;
    memcpy(&rule, board.data, sizeof rule);
    return rule;
}

static void turn(char *coin)
{
    *coin ^= HEADS ^ TAILS;
}

/* `turned` coins have been turned, the leftmost at `end`. Adds this move and all that turn more. */
static void add_any(Boards *out, Text board, char *coins, size_t end, unsigned turned)
{
    CoinRule rule = rule_of(board);
    if (turned >= rule.least)
        boards_add(out, board);
    for (size_t at = end; turned < rule.most && at-- && engine_spend(out->engine, 1);) {
        turn(&coins[at]);
        add_any(out, board, coins, at, turned + 1);
        turn(&coins[at]);
    }
}

/* Adds the move that turns `count` coins, `gap` apart, up to the one at `last`. */
static void add_spaced(Boards *out, Text board, size_t last, size_t count, size_t gap)
{
    char *copy = boards_add(out, board);
    for (size_t i = 0; copy && i < count; i++)
        turn(&copy[sizeof(CoinRule) + last - i * gap]);
}

static void options(Engine *engine, Position position, Player player, Boards *out)
{
    (void)player;
    CoinRule rule = rule_of(position.board);
    char *copy = arena_text(&engine->scratch, position.board), *coins = copy + sizeof rule;
    for (size_t last = 0; last < position.board.length - sizeof rule; last++) {
        if (coins[last] != HEADS)
            continue;
        if (rule.pattern == COINS_ANY) {
            turn(&coins[last]);
            add_any(out, (Text){copy, position.board.length}, coins, last, 1);
            turn(&coins[last]);
        }
        for (size_t count = 1; rule.pattern == COINS_IN_A_RUN && count <= last + 1; count++)
            add_spaced(out, position.board, last, count, 1);
        for (size_t gap = 1; rule.pattern == COINS_THREE_SPACED && 2 * gap <= last; gap++)
            add_spaced(out, position.board, last, 3, gap);
    }
}

static void split(Engine *engine, Position position, Boards *out)
{
    for (size_t at = sizeof(CoinRule); at < position.board.length && engine_spend(engine, 1);
         at++) {
        char *part = position.board.data[at] == HEADS
                         ? boards_add(out, text_slice(position.board, 0, at + 1))
                         : NULL;
        if (part)
            memset(part + sizeof(CoinRule), TAILS, at - sizeof(CoinRule));
    }
}

static void print(Engine *engine, Position position, Buffer *out)
{
    (void)engine;
    static const char *const names[] = {
        [COINS_ANY] = "turning", [COINS_IN_A_RUN] = "ruler", [COINS_THREE_SPACED] = "turnips"};
    CoinRule rule = rule_of(position.board);
    buffer_printf(out, "%s(\"%.*s\"", names[rule.pattern],
                  TEXT_ARGS(text_slice(position.board, sizeof rule, position.board.length)));
    if (rule.pattern == COINS_ANY)
        buffer_printf(out, ", %u, %u", rule.least, rule.most);
    buffer_add_char(out, ')');
}

static const Ruleset coins_ruleset = {
    .name = "coin-turning",
    .impartial = true,
    .options = options,
    .print = print,
    .split = split,
};

Position coins_board(Engine *engine, CoinRule rule, Text coins)
{
    coins.length = cells_are_in_alphabet(engine, coins, "HT") ? coins.length : 0;
    char *board = arena_bytes(&engine->scratch, sizeof rule + coins.length);
    memcpy(board, &rule, sizeof rule);
    memcpy(board + sizeof rule, coins.data, coins.length);
    return (Position){&coins_ruleset, {board, sizeof rule + coins.length}};
}
