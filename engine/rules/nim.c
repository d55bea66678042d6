/* Nim: a move takes any number of tokens from one pile. The shortcuts are Bouton's (1901). */
#include "engine/rules/rulesets.h"

static void options(Engine *engine, Position position, Player player, Boards *out)
{
    (void)player;
    Piles piles = piles_to_play(engine, position.board);
    for (size_t i = 0; i < piles.count; i++) {
        if (i && piles.sizes[i] == piles.sizes[i - 1])
            continue;
        for (uint64_t left = 0; left < piles.sizes[i]; left++)
            if (!piles_add_move(out, piles, i, (uint64_t[]){0, 0, left}))
                return;
    }
}

/* Initialises `sum`. */
static void nim_sum(Engine *engine, mpz_ptr sum, Text board)
{
    mpz_t size;
    mpz_inits(sum, size, NULL);
    if (engine_spend(engine, 10 + 3 * board.length))
        while (piles_take(&board, size))
            mpz_xor(sum, sum, size);
    mpz_clear(size);
}

static bool value(Engine *engine, Position position, Game *out)
{
    mpz_t sum;
    nim_sum(engine, sum, position.board);
    *out = game_from_parts(engine, NULL, NULL, sum);
    mpz_clear(sum);
    return true;
}

static Verdict verdict(Engine *engine, Position position, Player first)
{
    (void)first;
    mpz_t sum;
    nim_sum(engine, sum, position.board);
    bool wins = mpz_sgn(sum) != 0;
    mpz_clear(sum);
    return verdict_of(wins);
}

/* Misère Nim differs only when every pile is a single token. */
static Verdict misere_verdict(Engine *engine, Position position, Player first)
{
    Piles piles = piles_of(engine, position.board);
    if (!piles.count || piles.sizes[piles.count - 1] == 1)
        return verdict_of(piles.count % 2 == 0);
    return verdict(engine, position, first);
}

/* Adds the board with one of its piles replaced. */
static void add_replaced(Engine *engine, mpz_t *sizes, size_t count, size_t index,
                         mpz_srcptr replacement, Boards *out)
{
    ArenaMark mark = arena_mark(&engine->scratch);
    mpz_srcptr *after = ARENA_ARRAY(&engine->scratch, mpz_srcptr, count);
    for (size_t i = 0; i < count; i++)
        after[i] = i == index ? replacement : sizes[i];
    boards_add(out, piles_position_exact(engine, &nim_ruleset, after, count).board);
    arena_rewind(&engine->scratch, mark);
}

/* A move wins if it makes the nim sum zero, so each pile has at most one. */
static bool winning_moves(Engine *engine, Position position, Player player, Boards *out)
{
    (void)player;
    size_t count = piles_of(engine, position.board).count;
    if (!engine_has_room(engine, count * 4 * sizeof(mpz_t) + position.board.length))
        return true;
    mpz_t *sizes = ARENA_ARRAY(&engine->scratch, mpz_t, count), sum, target;
    nim_sum(engine, sum, position.board);
    mpz_init(target);
    for (size_t i = 0; i < count; i++) {
        mpz_init(sizes[i]);
        piles_take(&position.board, sizes[i]);
    }
    for (size_t i = 0; i < count && engine_spend(engine, 4 + mpz_size(sum)); i++) {
        mpz_xor(target, sizes[i], sum);
        if (mpz_cmp(target, sizes[i]) < 0 && (!i || mpz_cmp(sizes[i], sizes[i - 1]) != 0))
            add_replaced(engine, sizes, count, i, target, out);
    }
    for (size_t i = 0; i < count; i++)
        mpz_clear(sizes[i]);
    mpz_clears(sum, target, NULL);
    return true;
}

const Ruleset nim_ruleset = {
    .name = "nim",
    .impartial = true,
    .keeps_trees = true,
    .options = options,
    .print = piles_print,
    .split = piles_split,
    .picture = piles_picture,
    .certified = &(const CertifiedGame){"nim", .is_sum_of_piles = true, .takes_any_amount = true},
    .value = value,
    .verdict = verdict,
    .winning_moves = winning_moves,
    .misere_verdict = misere_verdict,
};
