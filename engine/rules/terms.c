#include "engine/rules/terms.h"

#include "engine/game/operators.h"
#include "engine/rules/parts.h"
#include "engine/rules/state.h"

enum { TERM_STEPS = 30, PROBE_STEPS = 12, MOVE_STEPS = 2, SPLIT_STEPS = 20 };

/* In the units of a ruleset's `bulk`. */
enum { POINT_LEAN = 16, SIMPLE_BULK = 4, OPTION_BULK = 2, MOST_MERGED_BULK = 30 };

/* A board that is asked for its moves this often will be asked again. */
enum { LISTINGS_BEFORE_KEEPING = 2 };

static void release_terms(void *state)
{
    SumTerms *terms = state;
    VECTOR_FREE(&terms->all);
    table_free(&terms->by_board);
    table_free(&terms->outcomes);
    word_map_free(&terms->by_value);
    word_map_free(&terms->merged);
}

static TermId add_term(SumTerms *terms, SumTerm term)
{
    engine_spend(terms->engine, TERM_STEPS);
    VECTOR_PUSH(&terms->all, arena_copy(&terms->engine->lasting, &term, sizeof term));
    return (TermId)terms->all.count - 1;
}

SumTerms *terms_of(Engine *engine, const Ruleset *ruleset)
{
    SumTerms *terms = rules_state(engine, &ruleset->split, sizeof *terms, release_terms);
    terms->engine = engine;
    terms->ruleset = ruleset;
    if (!terms->all.count)
        add_term(terms, (SumTerm){0});
    return terms;
}

static int lean_of(Engine *engine, Game g)
{
    return (int)(game_rough_worth(engine, g) * POINT_LEAN);
}

/* It grows with the options along the longest line of play. */
static int bulk_of(SumTerms *terms, Game g)
{
    Engine *engine = terms->engine;
    int deepest = 0, own = SIMPLE_BULK;
    for (Player player = 0; player < 2 && !game_parts(engine, g, NULL, NULL, NULL); player++) {
        GameList options = game_options(engine, g, player);
        own += OPTION_BULK * (int)options.count;
        for (size_t i = 0; i < options.count; i++) {
            int bulk = term_at(terms, term_of_value(terms, options.items[i]))->estimate.bulk;
            deepest = bulk > deepest ? bulk : deepest;
        }
    }
    return deepest + own;
}

TermId term_of_value(SumTerms *terms, Game value)
{
    Engine *engine = terms->engine;
    uint64_t id;
    if (word_map_get(&terms->by_value, value, &id))
        return (TermId)id;
    if (value == GAME_ZERO || !engine_enter(engine))
        return 0;
    SumTerm term = {.value = value, .has_weight = game_is_all_small(engine, value)};
    if (term.has_weight)
        term.atomic_weight = game_atomic_weight(engine, value);
    term.verdicts[PLAYER_LEFT] = verdict_of(!game_at_most(engine, value, GAME_ZERO));
    term.verdicts[PLAYER_RIGHT] = verdict_of(!game_at_most(engine, GAME_ZERO, value));
    term.estimate = term.has_weight
                        ? (Estimate){lean_of(engine, term.atomic_weight), bulk_of(terms, value)}
                        : (Estimate){lean_of(engine, value)};
    engine_leave(engine);
    return engine_word_map_put(engine, &terms->by_value, value, terms->all.count)
               ? add_term(terms, term)
               : 0;
}

static Estimate estimate_board(const SumTerms *terms, Text board)
{
    const Ruleset *ruleset = terms->ruleset;
    return (Estimate){0, ruleset->bulk
                             ? ruleset->bulk(terms->engine, (Position){ruleset, board})
                             : (int)(board.length < INT16_MAX ? board.length : INT16_MAX)};
}

/* With no measure of bulk, every part but the largest counts as small. */
static TermId term_of_part(SumTerms *terms, Text board, bool is_largest)
{
    Engine *engine = terms->engine;
    Position part = {terms->ruleset, board};
    Game value;
    if (!terms->ruleset->bulk && !is_largest)
        return term_of_value(terms, part_value(engine, part));
    if (!terms->ruleset->bulk && part_value_recall(engine, part, &value))
        return term_of_value(terms, value);
    engine_spend(engine, PROBE_STEPS);
    const TableEntry *known = table_find(&terms->by_board, board);
    if (known)
        return (TermId)known->number;
    Estimate estimate = estimate_board(terms, board);
    bool is_small = terms->ruleset->bulk && estimate.bulk <= SMALL_BULK;
    TermId id = is_small ? term_of_value(terms, part_value(engine, part)) : 0;
    TableEntry *entry = engine_table_add(engine, &terms->by_board, board, NULL);
    if (!entry)
        return 0;
    entry->number = is_small ? id : add_term(terms, (SumTerm){entry->key, .estimate = estimate});
    return (TermId)entry->number;
}

static TermId negative_of(SumTerms *terms, TermId id)
{
    SumTerm *term = term_at(terms, id);
    if (term->negative || !terms->ruleset->negative)
        return term->negative;
    Boards negative = {terms->engine}, normal = {terms->engine};
    terms->ruleset->negative(terms->engine, (Position){terms->ruleset, term->board}, &negative);
    if (boards_count(&negative))
        position_normal_form(terms->engine, (Position){terms->ruleset, boards_get(&negative, 0)},
                             &normal);
    if (boards_count(&normal))
        term->negative = term_of_part(terms, boards_get(&normal, 0), true);
    boards_free(&negative);
    boards_free(&normal);
    return term->negative;
}

bool terms_cancel(SumTerms *terms, TermId a, TermId b)
{
    const SumTerm *first = term_at(terms, a), *second = term_at(terms, b);
    return first->board.data && second->board.data && first->board.length == second->board.length &&
           first->estimate.bulk == second->estimate.bulk && negative_of(terms, a) == b;
}

/* Sums of all-small games can grow fast, so two are merged only if that leaves no more bulk. */
static bool merge_values(SumTerms *terms, const SumTerm *first, const SumTerm *second, TermId *sum)
{
    Engine *engine = terms->engine;
    bool are_all_small = first->has_weight && second->has_weight;
    int bulk = first->estimate.bulk + second->estimate.bulk;
    if (are_all_small && bulk > MOST_MERGED_BULK &&
        game_negate(engine, first->value) != second->value)
        return false;
    *sum = term_of_value(terms, game_add(engine, first->value, second->value));
    return !are_all_small || term_at(terms, *sum)->estimate.bulk <= bulk;
}

/* Whether two terms can be replaced by one, which may be zero. */
static bool merge(SumTerms *terms, TermId a, TermId b, TermId *sum)
{
    const SumTerm *first = term_at(terms, a), *second = term_at(terms, b);
    *sum = 0;
    if (first->board.data || second->board.data)
        return terms_cancel(terms, a, b);
    uint64_t pair = a < b ? (uint64_t)a << 32 | b : (uint64_t)b << 32 | a, known;
    engine_spend(terms->engine, MOVE_STEPS);
    if (!word_map_get(&terms->merged, pair, &known)) {
        known = merge_values(terms, first, second, sum) ? *sum : UINT64_MAX;
        engine_word_map_put(terms->engine, &terms->merged, pair, known);
    }
    *sum = (TermId)known;
    return known != UINT64_MAX;
}

size_t sum_insert(SumTerms *terms, TermId *sum, size_t count, TermId id)
{
    const SumTerm *term = term_at(terms, id);
    if (!id || (term->verdicts[0] == VERDICT_LOSES && term->verdicts[1] == VERDICT_LOSES))
        return count;
    for (size_t i = 0; i < count; i++) {
        TermId merged;
        if (merge(terms, sum[i], id, &merged)) {
            memmove(sum + i, sum + i + 1, (count - 1 - i) * sizeof *sum);
            return sum_insert(terms, sum, count - 1, merged);
        }
    }
    size_t at = count;
    for (; at && sum[at - 1] > id; at--)
        sum[at] = sum[at - 1];
    sum[at] = id;
    return count + 1;
}

TermList terms_of_board(SumTerms *terms, Text board)
{
    Engine *engine = terms->engine;
    Boards parts = {engine}, spare = {engine};
    engine_spend(engine, SPLIT_STEPS);
    position_parts(engine, (Position){terms->ruleset, board}, &spare, &parts);
    size_t largest = 0, count = 0;
    for (size_t i = 0; i < boards_count(&parts); i++)
        largest = boards_get(&parts, i).length > boards_get(&parts, largest).length ? i : largest;
    TermId *sum = ARENA_ARRAY(&engine->scratch, TermId, boards_count(&parts));
    for (size_t i = 0; i < boards_count(&parts) && !engine_failed(engine); i++)
        count =
            sum_insert(terms, sum, count, term_of_part(terms, boards_get(&parts, i), i == largest));
    boards_free(&parts);
    boards_free(&spare);
    return (TermList){sum, count};
}

Estimate sum_estimate(const SumTerms *terms, TermList sum)
{
    Estimate total = {0};
    for (size_t i = 0; i < sum.count && total.bulk < INT32_MAX / 4; i++) {
        total.lean += term_at(terms, sum.items[i])->estimate.lean;
        total.bulk += term_at(terms, sum.items[i])->estimate.bulk;
    }
    return total;
}

static TermMove move_to(const SumTerms *terms, TermList sum)
{
    return (TermMove){sum_estimate(terms, sum), true, .terms = sum};
}

static TermMoves moves_in_value(SumTerms *terms, Game value, Player player)
{
    Arena *scratch = &terms->engine->scratch;
    GameList options = game_options(terms->engine, value, player);
    TermMoves moves = {ARENA_ARRAY(scratch, TermMove, options.count), options.count};
    TermId *ids = ARENA_ARRAY(scratch, TermId, options.count);
    for (size_t i = 0; i < options.count; i++) {
        ids[i] = term_of_value(terms, options.items[i]);
        moves.items[i] = move_to(terms, (TermList){&ids[i], ids[i] != 0});
    }
    return moves;
}

static TermMoves moves_in_board(SumTerms *terms, Text board, Player player, bool splits_all)
{
    Engine *engine = terms->engine;
    Boards options = {engine};
    terms->ruleset->options(engine, (Position){terms->ruleset, board}, player, &options);
    TermMoves moves = {ARENA_ARRAY(&engine->scratch, TermMove, boards_count(&options))};
    for (; moves.count < boards_count(&options) && engine_spend(engine, MOVE_STEPS);
         moves.count++) {
        Text option = boards_get(&options, moves.count);
        moves.items[moves.count] =
            splits_all ? move_to(terms, terms_of_board(terms, option))
                       : (TermMove){estimate_board(terms, option),
                                    .board = {arena_text(&engine->scratch, option), option.length}};
    }
    boards_free(&options);
    return moves;
}

static bool are_same(TermList a, TermList b)
{
    return a.count == b.count &&
           (!a.count || memcmp(a.items, b.items, a.count * sizeof(TermId)) == 0);
}

static TermMoves keep_distinct(Engine *engine, TermMoves moves)
{
    TermMoves kept = {ARENA_ARRAY(&engine->lasting, TermMove, moves.count + 1)};
    for (size_t i = 0; i < moves.count && engine_spend(engine, kept.count / 4); i++) {
        TermMove move = moves.items[i];
        size_t same = 0;
        while (same < kept.count && !are_same(kept.items[same].terms, move.terms))
            same++;
        if (same < kept.count)
            continue;
        move.terms.items =
            arena_copy(&engine->lasting, move.terms.items, move.terms.count * sizeof(TermId));
        kept.items[kept.count++] = move;
    }
    return kept;
}

TermMoves term_moves(SumTerms *terms, TermId id, Player player)
{
    Engine *engine = terms->engine;
    SumTerm *term = term_at(terms, id);
    if (term->moves[player].items)
        return term->moves[player];
    bool is_kept = !term->board.data || ++term->listings[player] >= LISTINGS_BEFORE_KEEPING;
    TermMoves moves = term->board.data ? moves_in_board(terms, term->board, player,
                                                        is_kept || !terms->ruleset->bulk)
                                       : moves_in_value(terms, term->value, player);
    if (is_kept)
        moves = keep_distinct(engine, moves);
    if (is_kept && !engine_failed(engine))
        term->moves[player] = moves;
    return moves;
}
