/* Grundy values by the sparse-space method (Winning Ways, chapter 4; Gangolli and Plambeck, 1989).
 *
 * The values fall into two classes, and in many games nearly every heap is of the common one. Two
 * common heaps sum to a rare value, so an option of common value must hold one of the few rare
 * heaps. Those options are listed in full, which gives the first common value that is missing.
 * That is the mex unless a rare value below it is missing too, and each of those nearly always
 * turns up among the first few splits. The choice of classes affects only the speed. */
#include "engine/heap/rule.h"

enum {
    MAX_CEILING = 1 << 16,
    FEW_UNDECIDED = 12, /* so few are quicker to search for than to wait for */
    SPLITS_PER_ROUND = 128,
    MARKS_PER_STEP = 8,
    SEARCHES_PER_STEP = 64,
};

static bool is_common(const HeapRule *rule, size_t heap, uint32_t value)
{
    SparseSpace space = rule->sequence->space;
    return __builtin_parity(value & space.mask) ^
           (space.alternates & (heap ^ rule->splits[0].take));
}

/* Counts the memory that the next push takes, if it doubles the vector. */
#define AFFORD_PUSH(engine, vector)                                                                \
    ((vector)->count < (vector)->capacity ||                                                       \
     engine_hold(engine, (vector)->capacity * sizeof *(vector)->items))

/* Replaces each entry m by the sum of all the entries v, signed by the parity of m & v. */
static void walsh_hadamard(int64_t *entries, size_t count)
{
    for (size_t bit = 1; bit < count; bit *= 2)
        for (size_t i = 0; i < count; i++)
            if (!(i & bit)) {
                int64_t even = entries[i], odd = entries[i | bit];
                entries[i] = even + odd;
                entries[i | bit] = even - odd;
            }
}

/* The classes may alternate only if every splitting move changes a heap's parity alike. */
static bool may_alternate(const HeapRule *rule)
{
    for (size_t i = 1; i < rule->split_count; i++)
        if ((rule->splits[i].take ^ rule->splits[0].take) & 1)
            return false;
    return !rule->splits_unequally;
}

/* The space with the fewest rare heaps so far. One transform of the values' counts gives, for
 * every mask at once, the rare heaps less the common ones. */
static SparseSpace sparsest_space(const HeapRule *rule)
{
    const GrundySequence *sequence = rule->sequence;
    size_t ceiling = sequence->ceiling, choices = may_alternate(rule) ? 2 * ceiling : ceiling;
    int64_t *excess = memory_zeroed(2 * ceiling, sizeof *excess);
    for (size_t heap = 1; heap < sequence->values.count; heap++)
        excess[sequence->values.items[heap] + ((heap ^ rule->splits[0].take) & 1) * ceiling]++;
    walsh_hadamard(excess, 2 * ceiling);
    size_t best = 0;
    for (size_t choice = 1; choice < choices; choice++)
        best = excess[choice] < excess[best] ? choice : best;
    free(excess);
    return (SparseSpace){(uint32_t)(best % ceiling), best >= ceiling};
}

static bool note_if_rare(Engine *engine, const HeapRule *rule, size_t heap, uint32_t value)
{
    GrundySequence *sequence = rule->sequence;
    if (!rule->split_count || !heap || is_common(rule, heap, value))
        return true;
    if (!AFFORD_PUSH(engine, &sequence->rare))
        return false;
    VECTOR_PUSH(&sequence->rare, (RareHeap){(uint32_t)heap, value});
    return true;
}

/* If this fails half way, the choice is still due, so the list is made again before it is used. */
static bool choose_space(Engine *engine, const HeapRule *rule)
{
    GrundySequence *sequence = rule->sequence;
    size_t count = sequence->values.count;
    if (!engine_spend(engine, count / 2 + 8 * (uint64_t)sequence->ceiling))
        return false;
    sequence->space = sparsest_space(rule);
    sequence->rare.count = 0;
    for (size_t heap = 1; heap < count; heap++)
        if (!note_if_rare(engine, rule, heap, sequence->values.items[heap]))
            return false;
    sequence->next_space_choice = 16 + 2 * count;
    return true;
}

/* The work on one heap. */
typedef struct Mex {
    const HeapRule *rule;
    const Grundy *values;
    uint8_t *is_option;
    size_t heap;
    size_t split_count; /* the splitting digits that this heap is large enough for */
    size_t unseen;      /* the least smaller part whose splits have not been marked */
    uint64_t marks, searches;
} Mex;

static void mark_unsplit_options(Mex *mex)
{
    const HeapDigit *digit = mex->rule->digits, *end = digit + mex->rule->digit_count;
    for (; digit < end && digit->take <= mex->heap; digit++) {
        size_t rest = mex->heap - digit->take;
        if (digit->leaves & (rest ? HEAP_LEAVE_ONE : HEAP_LEAVE_NONE))
            mex->is_option[rest ? mex->values[rest] : 0] = 1;
        mex->split_count += digit->leaves & HEAP_LEAVE_TWO && rest >= 2;
        mex->marks += 4;
    }
}

static void mark_rare_splits(Mex *mex, size_t total)
{
    const RareHeap *rare = mex->rule->sequence->rare.items;
    size_t count = mex->rule->sequence->rare.count;
    mex->marks += 8 + count;
    while (count && rare[count - 1].heap >= total)
        count--;
    const Grundy *end = mex->values + total;
    uint8_t *is_option = mex->is_option;
#pragma GCC unroll 4
    for (size_t i = 0; i < count; i++)
        is_option[rare[i].value ^ *(end - rare[i].heap)] = 1;
}

static size_t split_total(const Mex *mex, size_t split)
{
    return mex->heap - mex->rule->splits[split].take;
}

static void mark_more_splits(Mex *mex)
{
    const Grundy *values = mex->values;
    uint8_t *is_option = mex->is_option;
    size_t end = mex->unseen + SPLITS_PER_ROUND;
    for (size_t split = 0; split < mex->split_count; split++) {
        size_t total = split_total(mex, split), half = (total - mex->rule->splits_unequally) / 2;
        size_t stop = end <= half ? end : half + 1;
        for (size_t a = mex->unseen; a < stop; a++)
            is_option[values[a] ^ values[total - a]] = 1;
        mex->marks += SPLITS_PER_ROUND;
    }
    mex->unseen = end;
}

static bool is_unseen_split(const Engine *engine, Mex *mex, uint32_t value)
{
    for (size_t split = 0; split < mex->split_count; split++) {
        size_t total = split_total(mex, split);
        size_t found = find_split(engine, mex->values, total, mex->unseen, (Grundy)value);
        size_t last = found ? found : total / 2;
        mex->searches += SEARCHES_PER_STEP + (last > mex->unseen ? last - mex->unseen : 0);
        if (found && !(mex->rule->splits_unequally && 2 * found == total))
            return true;
    }
    return false;
}

/* Lists the unmarked values, up to and including the first that is known to be no option. */
static size_t list_undecided(Mex *mex, uint32_t *undecided)
{
    size_t count = 0;
    for (uint32_t value = 0;; value++) {
        if (mex->is_option[value])
            continue;
        undecided[count++] = value;
        if (!mex->split_count || value == mex->rule->sequence->ceiling ||
            is_common(mex->rule, mex->heap, value)) {
            mex->marks += 16 + 2 * value;
            return count;
        }
    }
}

static size_t drop_marked(Mex *mex, uint32_t *undecided, size_t count)
{
    size_t kept = 0;
    for (size_t i = 0; i < count; i++) {
        undecided[kept] = undecided[i];
        kept += !mex->is_option[undecided[i]];
    }
    mex->marks += 2 * count;
    return kept;
}

static uint32_t next_value(Engine *engine, const HeapRule *rule)
{
    GrundySequence *sequence = rule->sequence;
    Mex mex = {rule, sequence->values.items, sequence->is_option, sequence->values.count, 0, 1};
    memset(mex.is_option, 0, sequence->ceiling);
    mark_unsplit_options(&mex);
    for (size_t split = 0; split < mex.split_count; split++)
        mark_rare_splits(&mex, split_total(&mex, split));
    /* An equal split has the value 0, which is rare, and so is searched for if it is not marked. */
    if (rule->splits_unequally)
        mex.is_option[0] = 0;
    if (rule->most_parts == 3)
        mark_triples(engine, rule, mex.is_option);

    uint32_t *undecided = sequence->undecided;
    size_t count = list_undecided(&mex, undecided), least = 0;
    while (count > FEW_UNDECIDED && mex.unseen <= mex.heap / 2) {
        mark_more_splits(&mex);
        count = drop_marked(&mex, undecided, count);
    }
    while (least + 1 < count && is_unseen_split(engine, &mex, undecided[least]))
        least++;
    engine_spend(engine, sequence->ceiling / 256 + mex.marks / MARKS_PER_STEP +
                             mex.searches / SEARCHES_PER_STEP);
    return undecided[least];
}

static bool raise_ceiling(Engine *engine, GrundySequence *sequence)
{
    uint32_t ceiling = sequence->ceiling ? 2 * sequence->ceiling : 32;
    if (ceiling > MAX_CEILING)
        return engine_fail(engine, STATUS_LIMIT,
                           "undecided: a heap's Grundy value must be below %d, and that limit is "
                           "fixed",
                           MAX_CEILING);
    sequence->ceiling = ceiling;
    sequence->is_option = ARENA_ARRAY(&engine->lasting, uint8_t, ceiling + 1);
    sequence->undecided = ARENA_ARRAY(&engine->lasting, uint32_t, ceiling + 1);
    return true;
}

static bool add_value(Engine *engine, const HeapRule *rule)
{
    GrundySequence *sequence = rule->sequence;
    size_t heap = sequence->values.count;
    if ((!sequence->ceiling && !raise_ceiling(engine, sequence)) ||
        (rule->split_count && heap >= sequence->next_space_choice && !choose_space(engine, rule)))
        return false;
    uint32_t value = next_value(engine, rule);
    if (engine_failed(engine) || (value == sequence->ceiling && !raise_ceiling(engine, sequence)) ||
        !AFFORD_PUSH(engine, &sequence->values) || !note_if_rare(engine, rule, heap, value))
        return false;
    VECTOR_PUSH(&sequence->values, (Grundy)value);
    return true;
}

bool sequence_extend(Engine *engine, const HeapRule *rule, size_t count)
{
    while (rule->sequence->values.count < count) {
        if (rule->sequence->values.count == UINT32_MAX)
            return engine_fail(
                engine, STATUS_LIMIT,
                "undecided: at most 2^32 heaps are computed, and that limit is fixed");
        if (!add_value(engine, rule))
            return false;
    }
    return !engine_failed(engine);
}
