/* Version B (Danai, Ellis and Thanatipanonda, "Generalizing OOOOOOB"): a move takes one token from
 * one pile, or one token from every pile.
 *
 * A table settles a whole box of positions at a few hundredths of the cost of searching each, but
 * the box around a lopsided position is mostly waste. So a position that no table holds earns
 * credit for what searching it might cost, and a table is filled once the credit would pay for it.
 * Until then the solver searches. */
#include "engine/rules/rulesets.h"
#include "engine/rules/state.h"
#include "engine/rules/versionb_table.h"

enum { TABLES_KEPT = 8, SEARCH_STEPS_PER_POSITION = 30, FREE_CREDIT = 2000 };

typedef struct Tables {
    VersionBTable kept[TABLES_KEPT]; /* the newest is last */
    size_t count;
    uint64_t credit;
} Tables;

static void options(Engine *engine, Position position, Player player, Boards *out)
{
    (void)player;
    Piles piles = piles_to_play(engine, position.board);
    if (piles.count > 1) {
        Piles lowered = piles_of(engine, position.board);
        for (size_t i = 0; i < lowered.count; i++)
            lowered.sizes[i]--;
        piles_add(out, lowered);
    }
    for (size_t i = 0; i < piles.count; i++)
        if (!i || piles.sizes[i] != piles.sizes[i - 1])
            piles_add_move(out, piles, i, (uint64_t[]){0, 0, piles.sizes[i] - 1});
}

static void release_tables(void *state)
{
    Tables *tables = state;
    for (size_t i = 0; i < tables->count; i++)
        versionb_table_free(&tables->kept[i]);
}

static bool box_holds(PileBox outer, PileBox inner)
{
    return outer.piles >= inner.piles && outer.size >= inner.size;
}

/* False if the board is too large for any box. */
static bool box_around(Text board, PileBox *box)
{
    if (board.length > BOX_MAX_PILES)
        return false;
    *box = (PileBox){(unsigned)board.length, 2};
    for (size_t i = 0; i < board.length; i++)
        if ((unsigned char)board.data[i] > box->size)
            box->size = (unsigned char)board.data[i];
    return box->size <= BOX_MAX_SIZE;
}

/* How many positions can be reached from the board. Requires that its box is within reach. */
static uint64_t count_followers(Text board)
{
    /* ways[s] counts the choices for the piles so far in which the last has s tokens. */
    uint64_t ways[BOX_MAX_SIZE + 1] = {1}, total = 1;
    for (size_t i = 0; i < board.length; i++) {
        total = ways[0];
        for (unsigned size = 1; size <= (unsigned char)board.data[i]; size++)
            total += ways[size] += ways[size - 1];
    }
    return total;
}

/* The box that would replace the newest table: one that holds both, and costs half as much again,
 * so that a range of ever larger positions refills it only a few times. */
static PileBox grown_box(PileBox newest, PileBox needed)
{
    PileBox box = {newest.piles > needed.piles ? newest.piles : needed.piles,
                   newest.size > needed.size ? newest.size : needed.size};
    uint64_t enough = versionb_table_steps(newest) * 3 / 2;
    while (versionb_table_steps(box) < enough) {
        PileBox next = needed.size > newest.size ? (PileBox){box.piles, box.size + 1}
                                                 : (PileBox){box.piles + 1, box.size};
        if (versionb_table_steps(next) == UINT64_MAX)
            break;
        box = next;
    }
    return box;
}

/* Drops the tables that the box holds, and the oldest if there is still no place. */
static void make_place(Engine *engine, Tables *tables, PileBox box)
{
    size_t count = 0;
    for (size_t i = 0; i < tables->count; i++) {
        if (box_holds(box, tables->kept[i].box) || (i == 0 && tables->count == TABLES_KEPT)) {
            engine_release(engine, tables->kept[i].held);
            versionb_table_free(&tables->kept[i]);
        } else {
            tables->kept[count++] = tables->kept[i];
        }
    }
    tables->count = count;
}

/* NULL if a search is the better way. */
static const VersionBTable *new_table(Engine *engine, Tables *tables, Text board, PileBox box)
{
    if (versionb_table_steps(box) == UINT64_MAX || !engine_spend(engine, box.piles * box.size / 4))
        return NULL;
    tables->credit += count_followers(board) * SEARCH_STEPS_PER_POSITION;
    uint64_t affordable = tables->credit + FREE_CREDIT;
    if (affordable > (uint64_t)engine->budget.steps_left)
        affordable = (uint64_t)engine->budget.steps_left;
    if (tables->count) {
        PileBox grown = grown_box(tables->kept[tables->count - 1].box, box);
        box = versionb_table_steps(grown) <= affordable ? grown : box;
    }
    if (versionb_table_steps(box) > affordable)
        return NULL;
    tables->credit = 0;
    make_place(engine, tables, box);
    VersionBTable *table = &tables->kept[tables->count];
    if (!versionb_table_fill(engine, table, box))
        return NULL;
    tables->count++;
    return table;
}

static Verdict verdict(Engine *engine, Position position, Player first)
{
    (void)first;
    PileBox box;
    if (!box_around(position.board, &box))
        return VERDICT_UNKNOWN;
    Tables *tables = rules_state(engine, &versionb_ruleset, sizeof *tables, release_tables);
    const VersionBTable *table = NULL;
    for (size_t i = tables->count; !table && i--;)
        if (box_holds(tables->kept[i].box, box))
            table = &tables->kept[i];
    if (!table)
        table = new_table(engine, tables, position.board, box);
    if (!table || !engine_spend(engine, 2 + table->box.size / 4))
        return VERDICT_UNKNOWN;
    return verdict_of(!versionb_table_loses(table, position.board));
}

const Ruleset versionb_ruleset = {
    .name = "versionb",
    .impartial = true,
    .options = options,
    .print = piles_print,
    .picture = piles_picture,
    .certified = &(const CertifiedGame){"versionb"},
    .verdict = verdict,
};
