/* Heap games as positions. A move is made in one heap, so Grundy values add (Sprague, Grundy). */
#include "engine/rules/heaps.h"

#include "engine/rules/state.h"

typedef struct HeapsRuleset {
    Ruleset ruleset;
    const HeapRule *rule;
} HeapsRuleset;

static void options(Engine *engine, Position position, Player player, Boards *out)
{
    (void)player;
    Piles piles = piles_to_play(engine, position.board);
    for (size_t i = 0; i < piles.count; i++) {
        if (i && piles.sizes[i] == piles.sizes[i - 1])
            continue;
        for (HeapMoves move = heap_moves(heaps_rule(position), piles.sizes[i]);
             heap_next_move(&move);)
            if (!piles_add_move(out, piles, i, move.parts))
                return;
    }
}

static bool value(Engine *engine, Position position, Game *out)
{
    uint64_t sum = 0;
    mpz_t size;
    mpz_init(size);
    for (Text board = position.board; engine_spend(engine, 6) && piles_take(&board, size);)
        sum ^= heap_grundy_big(engine, heaps_rule(position), size);
    mpz_clear(size);
    *out = game_nimber(engine, sum);
    return true;
}

static void print(Engine *engine, Position position, Buffer *out)
{
    buffer_add(out, "heaps(");
    buffer_add_text(out, heap_rule_source(heaps_rule(position)));
    buffer_add(out, ", ");
    piles_print_list(engine, position.board, out);
    buffer_add_char(out, ')');
}

const Ruleset *heaps_ruleset(Engine *engine, const HeapRule *rule)
{
    static const CertifiedGame certified = {"heaps", .is_sum_of_piles = true};
    HeapsRuleset *heaps = rules_state(engine, rule, sizeof *heaps, NULL);
    heaps->rule = rule;
    heaps->ruleset = (Ruleset){
        .name = "heaps",
        .impartial = true,
        .keeps_trees = true,
        .context = heaps,
        .options = options,
        .print = print,
        .split = piles_split,
        .picture = piles_picture,
        .certified = heap_rule_is_octal(rule) ? &certified : NULL,
        .value = value,
    };
    return &heaps->ruleset;
}

const HeapRule *heaps_rule(Position position)
{
    if (position.ruleset->options != options)
        return NULL;
    return ((const HeapsRuleset *)position.ruleset->context)->rule;
}
