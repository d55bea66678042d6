/* Periods, by the theorem of Guy and Smith (1956). Let no move take more than t tokens. If
 *
 *     G(n + p) = G(n)  for all n with  s <= n < 2s + p + t,
 *
 * where s >= 1, then it holds for all n >= s: the larger part of any later option is at least s,
 * so it can gain or lose p tokens. In the same way, if a move leaves at most k heaps, it is enough
 * to know the first k(s + p) + t values. */
#include "engine/heap/rule.h"

/* For each shift p, how many of the last values equal those p places before them. This is the
 * Z-algorithm, run from the end. */
static void match_shifts(const Grundy *values, size_t count, uint32_t *matches)
{
    const Grundy *last = values + count - 1;
    for (size_t shift = 1, from = 0, reach = 0; shift < count; shift++) {
        size_t length = 0;
        if (shift < reach)
            length = matches[shift - from] < reach - shift ? matches[shift - from] : reach - shift;
        while (shift + length < count && *(last - length) == *(last - length - shift))
            length++;
        matches[shift] = (uint32_t)length;
        if (shift + length > reach) {
            from = shift;
            reach = shift + length;
        }
    }
}

/* How many values, from the heap 0 on, the theorem asks to see. */
static size_t values_needed(const HeapRule *rule, HeapPeriod guess)
{
    size_t most = rule->digit_count ? rule->digits[rule->digit_count - 1].take : 0;
    size_t start = guess.preperiod ? guess.preperiod : 1;
    return rule->most_parts * (start + guess.period) + most;
}

/* The least period divides every other and starts at the same heap, so it is the first to pass.
 * Nothing can pass with fewer values than `soonest`. */
static HeapPeriod find_period(Engine *engine, const HeapRule *rule, const Grundy *values,
                              size_t count, size_t *soonest)
{
    HeapPeriod proved = {0};
    *soonest = 2 * count + 16;
    if (!count || rule->splits_unequally || !engine_has_room(engine, count * sizeof(uint32_t)) ||
        !engine_spend(engine, count))
        return proved;
    uint32_t *matches = memory_zeroed(count + 1, sizeof *matches);
    match_shifts(values, count, matches);
    for (size_t period = 1; period < count && !proved.period; period++) {
        HeapPeriod guess = {count - period - matches[period], period};
        size_t needed = values_needed(rule, guess);
        *soonest = needed < *soonest ? needed : *soonest;
        if (needed <= count)
            proved = guess;
    }
    free(matches);
    return proved;
}

HeapPeriod heap_proved_period(Engine *engine, const HeapRule *rule, const uint16_t *values,
                              size_t count)
{
    return find_period(engine, rule, values, count, &(size_t){0});
}

bool heap_has_periodicity_theorem(Engine *engine, const HeapRule *rule)
{
    return !rule->splits_unequally ||
           engine_fail(engine, STATUS_LIMIT,
                       "undecided: Surely has no periodicity theorem for Grundy's game");
}

static bool test_periods(Engine *engine, const HeapRule *rule)
{
    GrundySequence *sequence = rule->sequence;
    size_t count = sequence->values.count, soonest;
    sequence->proved = find_period(engine, rule, sequence->values.items, count, &soonest);
    if (engine_failed(engine))
        return false;
    /* The floor keeps all the tests together linear. */
    size_t floor = count + 1 + (rule->most_parts > 1 ? count / 16 : count);
    sequence->next_period_test = soonest > floor ? soonest : floor;
    return true;
}

/* Computes values until the heap's is known or a period is proved. */
static bool reach(Engine *engine, const HeapRule *rule, uint64_t heap)
{
    const GrundySequence *sequence = rule->sequence;
    while (heap >= sequence->values.count && !sequence->proved.period) {
        if (heap < sequence->next_period_test)
            return sequence_extend(engine, rule, heap + 1);
        if (!sequence_extend(engine, rule, sequence->next_period_test) ||
            !test_periods(engine, rule))
            return false;
    }
    return engine_spend(engine, 1);
}

bool heap_period(Engine *engine, const HeapRule *rule, HeapPeriod *found)
{
    bool is_proved = heap_has_periodicity_theorem(engine, rule) && reach(engine, rule, UINT64_MAX);
    *found = is_proved ? rule->sequence->proved : (HeapPeriod){0, 1};
    return is_proved;
}

/* A heap is lost when no move leads to a lost one. */
static Grundy is_lost(const HeapRule *rule, const Grundy *lost, size_t heap)
{
    for (size_t i = 0; i < rule->digit_count && rule->digits[i].take <= heap; i++) {
        size_t rest = heap - rule->digits[i].take;
        if (rule->digits[i].leaves & (rest ? HEAP_LEAVE_ONE : HEAP_LEAVE_NONE) && lost[rest])
            return false;
    }
    return true;
}

bool heap_outcome_period(Engine *engine, const HeapRule *rule, HeapPeriod *found)
{
    *found = (HeapPeriod){0};
    if (rule->most_parts > 1)
        return engine_fail(engine, STATUS_BAD_INPUT,
                           "the outcomes of single heaps prove nothing if a move may split one");
    Grundy *lost = NULL;
    for (size_t known = 0, count = 64; !found->period; known = count, count *= 2) {
        if (count > UINT32_MAX)
            engine_fail(engine, STATUS_LIMIT,
                        "undecided: at most 2^32 heaps are computed, and that limit is fixed");
        if (!engine_spend(engine, (count - known) * (1 + rule->digit_count / 4)) ||
            !engine_has_room(engine, count * (sizeof *lost + sizeof(uint32_t))))
            break;
        lost = memory_resize(lost, count, sizeof *lost);
        for (size_t heap = known; heap < count; heap++)
            lost[heap] = is_lost(rule, lost, heap);
        *found = heap_proved_period(engine, rule, lost, count);
    }
    free(lost);
    return !engine_failed(engine);
}

uint64_t heap_grundy(Engine *engine, const HeapRule *rule, uint64_t heap)
{
    if (!reach(engine, rule, heap))
        return 0;
    const GrundySequence *sequence = rule->sequence;
    HeapPeriod proved = sequence->proved;
    if (heap >= sequence->values.count)
        heap = proved.preperiod + (heap - proved.preperiod) % proved.period;
    return sequence->values.items[heap];
}

uint64_t heap_grundy_big(Engine *engine, const HeapRule *rule, mpz_srcptr heap)
{
    if (mpz_sgn(heap) < 0)
        return engine_fail(engine, STATUS_BAD_INPUT, "a heap cannot have a negative size");
    if (mpz_fits_ulong_p(heap))
        return heap_grundy(engine, rule, mpz_get_ui(heap));
    HeapPeriod proved;
    if (!heap_period(engine, rule, &proved) || !engine_spend(engine, mpz_size(heap)))
        return 0;
    uint64_t whole_periods = (proved.preperiod / proved.period + 1) * proved.period;
    return heap_grundy(engine, rule, whole_periods + mpz_fdiv_ui(heap, proved.period));
}
