/* Who wins a position of a partizan ruleset that splits.
 *
 * A node is a sum of terms (terms.h), kept as simple as it can cheaply be. Many sums are settled by
 * their terms' outcomes, or by their atomic weights. Of the rest, the simplest options are tried
 * first. The ideas are those of Folkersen, Bashir, Tavakoli and Müller's solver for Clobber. */
#include "engine/rules/parts.h"
#include "engine/rules/terms.h"

enum { NODE_STEPS = 50, PROBE_STEPS = 20, CHILD_STEPS = 4 };

/* A sum's entry holds a Verdict for each player, and a flag for each while they are to move in it.
 */
enum { VERDICT_BITS = 2, VERDICT_MASK = 3, IS_OPEN = 1 << 2 * VERDICT_BITS };

static Text key_of(TermList sum)
{
    return (Text){(const char *)sum.items, sum.count * sizeof(TermId)};
}

/* A term that the waiter loses moving first is at least zero for the mover. */
static Verdict verdict_by_signs(const SumTerms *terms, TermList sum, Player mover)
{
    size_t no_better = 0, no_worse = 0, won = 0, fuzzy = 0;
    for (size_t i = 0; i < sum.count; i++) {
        const uint8_t *verdicts = term_at(terms, sum.items[i])->verdicts;
        bool is_no_worse = verdicts[player_opponent(mover)] == VERDICT_LOSES;
        no_better += verdicts[mover] == VERDICT_LOSES;
        no_worse += is_no_worse;
        won += verdicts[mover] == VERDICT_WINS;
        fuzzy += verdicts[mover] == VERDICT_WINS && !is_no_worse;
    }
    if (no_better == sum.count)
        return VERDICT_LOSES;
    return won && fuzzy <= 1 && no_worse + fuzzy == sum.count ? VERDICT_WINS : VERDICT_UNKNOWN;
}

/* The two-ahead rule (Winning Ways, chapter 8). */
static Verdict verdict_by_weights(const SumTerms *terms, TermList sum, Player mover)
{
    Engine *engine = terms->engine;
    Game weight = GAME_ZERO;
    for (size_t i = 0; i < sum.count; i++)
        if (!term_at(terms, sum.items[i])->has_weight)
            return VERDICT_UNKNOWN;
    for (size_t i = 0; i < sum.count; i++)
        weight = game_add(engine, weight, term_at(terms, sum.items[i])->atomic_weight);
    weight = mover == PLAYER_LEFT ? weight : game_negate(engine, weight);
    if (!game_at_most(engine, weight, GAME_ZERO))
        return VERDICT_WINS;
    return game_at_most(engine, weight, game_integer(engine, -2)) ? VERDICT_LOSES : VERDICT_UNKNOWN;
}

static Verdict quick_verdict(SumTerms *terms, TermList sum, Player mover)
{
    Verdict verdict = verdict_by_signs(terms, sum, mover);
    if (verdict == VERDICT_UNKNOWN)
        verdict = verdict_by_weights(terms, sum, mover);
    if (verdict != VERDICT_UNKNOWN || !engine_spend(terms->engine, PROBE_STEPS))
        return verdict;
    const TableEntry *known = table_find(&terms->outcomes, key_of(sum));
    return known ? (Verdict)(known->number >> VERDICT_BITS * mover & VERDICT_MASK)
                 : VERDICT_UNKNOWN;
}

/* The sum with other terms in the place of one, in engine->scratch. */
static TermList replaced(SumTerms *terms, TermList sum, size_t index, TermList by)
{
    TermId *items = arena_bytes(&terms->engine->scratch, (sum.count + by.count) * sizeof *items);
    size_t count = 0;
    engine_spend(terms->engine, CHILD_STEPS + sum.count * (1 + by.count) / 2);
    for (size_t i = 0; i < sum.count; i++)
        if (i != index)
            items[count++] = sum.items[i];
    for (size_t i = 0; i < by.count; i++)
        count = sum_insert(terms, items, count, by.items[i]);
    return (TermList){items, count};
}

typedef struct Child {
    int promise;
    uint32_t serial, index; /* of the move, and of the term that it is made in */
    const TermMove *move;
    TermList sum; /* if the move is split */
} Child;

typedef VECTOR(Child) Children;

static int promise_of(Estimate before, Estimate after, Player mover)
{
    int gain = after.lean - before.lean;
    return (mover == PLAYER_LEFT ? gain : -gain) + before.bulk - after.bulk;
}

/* Lists the moves that are still in doubt, unless it meets one that is known to win. */
static bool has_known_win(SumTerms *terms, TermList sum, Player mover, Children *children)
{
    Estimate whole = sum_estimate(terms, sum);
    for (uint32_t index = 0; index < sum.count; index++) {
        if (index && sum.items[index] == sum.items[index - 1])
            continue;
        Estimate own = term_at(terms, sum.items[index])->estimate;
        TermMoves moves = term_moves(terms, sum.items[index], mover);
        for (size_t i = 0; i < moves.count && !engine_failed(terms->engine); i++) {
            const TermMove *move = &moves.items[i];
            Child child = {promise_of(own, move->estimate, mover), (uint32_t)children->count, index,
                           move};
            Verdict reply = VERDICT_UNKNOWN;
            if (move->is_split) {
                child.sum = replaced(terms, sum, index, move->terms);
                child.promise = promise_of(whole, sum_estimate(terms, child.sum), mover);
                reply = quick_verdict(terms, child.sum, player_opponent(mover));
            }
            if (reply == VERDICT_LOSES)
                return true;
            if (reply == VERDICT_UNKNOWN)
                VECTOR_PUSH_IN(&terms->engine->scratch, children, child);
        }
    }
    return false;
}

static int compare_children(const void *a, const void *b)
{
    const Child *first = a, *second = b;
    if (first->promise != second->promise)
        return first->promise > second->promise ? -1 : 1;
    return (first->serial > second->serial) - (first->serial < second->serial);
}

static bool wins(SumTerms *terms, TermList sum, Player mover);

static bool has_winning_move(SumTerms *terms, TermList sum, Player mover)
{
    Children children = {0};
    if (has_known_win(terms, sum, mover, &children))
        return true;
    VECTOR_SORT(&children, compare_children);
    for (size_t i = 0; i < children.count && engine_spend(terms->engine, CHILD_STEPS); i++) {
        Child *child = &children.items[i];
        if (!child->move->is_split)
            child->sum =
                replaced(terms, sum, child->index, terms_of_board(terms, child->move->board));
        if (!wins(terms, child->sum, player_opponent(mover)))
            return true;
    }
    return false;
}

/* Whether a board is found to equal a value: by the ruleset's theorem, or because it is lost by
 * whoever starts. It is played alone only if it is well short of the whole sum. */
static bool find_value(SumTerms *terms, TermList sum, size_t index, TermId *equal)
{
    const SumTerm *term = term_at(terms, sum.items[index]);
    const Ruleset *ruleset = terms->ruleset;
    Game value = GAME_ZERO;
    if (!term->board.data)
        return false;
    bool is_known =
        ruleset->value && ruleset->value(terms->engine, (Position){ruleset, term->board}, &value);
    if (!is_known && 3 * term->estimate.bulk < 2 * sum_estimate(terms, sum).bulk) {
        bool left_wins = wins(terms, (TermList){&sum.items[index], 1}, PLAYER_LEFT);
        is_known = !wins(terms, (TermList){&sum.items[index], 1}, PLAYER_RIGHT) && !left_wins;
    }
    *equal = is_known ? term_of_value(terms, value) : 0;
    return is_known;
}

static Verdict search(SumTerms *terms, TermList sum, Player mover)
{
    const Ruleset *ruleset = terms->ruleset;
    Position first = {ruleset, term_at(terms, sum.items[0])->board};
    Verdict verdict = VERDICT_UNKNOWN;
    if (sum.count == 1 && ruleset->verdict)
        verdict = ruleset->verdict(terms->engine, first, mover);
    for (size_t i = 0; i < sum.count && verdict == VERDICT_UNKNOWN; i++) {
        TermId equal;
        if (find_value(terms, sum, i, &equal))
            verdict =
                verdict_of(wins(terms, replaced(terms, sum, i, (TermList){&equal, 1}), mover));
    }
    if (verdict == VERDICT_UNKNOWN)
        verdict = verdict_by_signs(terms, sum, mover);
    return verdict == VERDICT_UNKNOWN ? verdict_of(has_winning_move(terms, sum, mover)) : verdict;
}

/* A sum has come round again, so one of its boards can. A walk of that board says how. */
static void report_cycle(SumTerms *terms, TermList sum)
{
    for (size_t i = 0; i < sum.count; i++)
        if (term_at(terms, sum.items[i])->board.data)
            part_value(terms->engine,
                       (Position){terms->ruleset, term_at(terms, sum.items[i])->board});
    engine_fail(terms->engine, STATUS_BAD_INPUT, "play need not end, since it has a cycle");
}

static bool wins(SumTerms *terms, TermList sum, Player mover)
{
    Engine *engine = terms->engine;
    Verdict verdict = quick_verdict(terms, sum, mover);
    if (verdict != VERDICT_UNKNOWN || !engine_spend(engine, NODE_STEPS))
        return verdict == VERDICT_WINS;
    TableEntry *entry = engine_table_add(engine, &terms->outcomes, key_of(sum), NULL);
    if (entry && entry->number & IS_OPEN << mover)
        report_cycle(terms, sum);
    if (!entry || !engine_enter(engine))
        return false;
    size_t place = (size_t)(entry - terms->outcomes.entries.items);
    entry->number |= IS_OPEN << mover;
    ArenaMark mark = arena_mark(&engine->scratch);
    verdict = search(terms, sum, mover);
    arena_rewind(&engine->scratch, mark);
    engine_leave(engine);
    verdict = engine_failed(engine) ? VERDICT_UNKNOWN : verdict;
    terms->outcomes.entries.items[place].number ^= IS_OPEN << mover;
    terms->outcomes.entries.items[place].number |= verdict << VERDICT_BITS * mover;
    if (sum.count == 1)
        term_at(terms, sum.items[0])->verdicts[mover] = verdict;
    return verdict == VERDICT_WINS;
}

bool sum_search_wins(Engine *engine, Position position, Player first)
{
    ArenaMark mark = arena_mark(&engine->scratch);
    SumTerms *terms = terms_of(engine, position.ruleset);
    TermList sum = terms_of_board(terms, position.board);
    /* A board that is its own negative is the same game for both players, so one search serves. */
    if (sum.count == 1 && terms_cancel(terms, sum.items[0], sum.items[0]))
        first = PLAYER_LEFT;
    bool result = wins(terms, sum, first);
    arena_rewind(&engine->scratch, mark);
    return result && !engine_failed(engine);
}
