/* Wythoff's game, on two piles: take any number from one of them, or the same number from both. */
#include "engine/rules/rulesets.h"

static void options(Engine *engine, Position position, Player player, Boards *out)
{
    (void)player;
    Piles piles = piles_to_play(engine, position.board);
    for (size_t i = 0; i < piles.count; i++)
        for (uint64_t left = 0; left < piles.sizes[i]; left++)
            if (!piles_add_move(out, piles, i, (uint64_t[]){0, 0, left}))
                return;
    for (uint64_t taken = 1; piles.count == 2 && taken <= piles.sizes[0]; taken++) {
        uint64_t both[] = {piles.sizes[0] - taken, piles.sizes[1] - taken};
        if (!piles_add(out, (Piles){both, 2}))
            return;
    }
}

/* Wythoff (1907): piles that differ by n lose just when the smaller is the floor of n times the
 * golden ratio, which is the floor of (n + sqrt(5 n^2)) / 2. */
static Verdict verdict(Engine *engine, Position position, Player first)
{
    (void)first;
    if (!engine_spend(engine, 40 + 32 * position.board.length))
        return VERDICT_LOSES;
    mpz_t smaller, difference, golden;
    mpz_inits(smaller, difference, golden, NULL);
    piles_take(&position.board, smaller);
    if (!piles_take(&position.board, difference))
        mpz_swap(smaller, difference);
    mpz_sub(difference, difference, smaller);
    mpz_mul(golden, difference, difference);
    mpz_mul_ui(golden, golden, 5);
    mpz_sqrt(golden, golden);
    mpz_add(golden, golden, difference);
    mpz_fdiv_q_2exp(golden, golden, 1);
    bool wins = mpz_cmp(golden, smaller) != 0;
    mpz_clears(smaller, difference, golden, NULL);
    return verdict_of(wins);
}

/* As wythoff(3, 5), with an empty pile written as 0. */
static void print(Engine *engine, Position position, Buffer *out)
{
    static const char *const empty_piles[] = {"0, 0", "0, ", ""};
    Buffer list = {0};
    piles_print_list(engine, position.board, &list);
    buffer_add(out, "wythoff(");
    buffer_add(out, empty_piles[piles_of(engine, position.board).count]);
    buffer_add_text(out, text_slice(buffer_text(&list), 1, list.length - 1));
    buffer_add_char(out, ')');
    buffer_free(&list);
}

const Ruleset wythoff_ruleset = {
    .name = "wythoff",
    .impartial = true,
    .options = options,
    .print = print,
    .picture = piles_picture,
    .verdict = verdict,
};
