/* Proving a trial quotient, or finding the least position that it has wrong.
 *
 * It is right everywhere if no move joins two of its P-positions, and each of its other positions
 * but the empty one has a move to a P-position. The first is a finite check. For the second, heaps
 * are chosen from the largest size down. The state is the product x of those chosen, and the set of
 * doubts: the elements z for which xz is no P-position, and yet none of the chosen heaps has a
 * winning move beside z. A state is passed over if another with that product had all its doubts. */
#include "engine/misere/trial.h"

enum { ELEMENTS_PER_STEP = 6, WORDS_PER_STEP = 4, STATE_STEPS = 10 };

typedef uint64_t *ElementSet;

static bool has(const uint64_t *set, size_t element)
{
    return set[element / 64] >> element % 64 & 1;
}

static size_t words_for(size_t elements)
{
    return (elements + 63) / 64;
}

static bool is_within(const uint64_t *small, const uint64_t *large, size_t words)
{
    for (size_t i = 0; i < words; i++)
        if (small[i] & ~large[i])
            return false;
    return true;
}

/* A heap that the search must consider. */
typedef struct Level {
    uint32_t heap;
    MisereClass pretence;
    size_t reach;    /* this and the smaller heaps make up the first so many elements */
    ElementSet wins; /* the z beside which the heap has a move to a P-position */
} Level;

/* All of it is in engine->scratch. */
typedef struct Proof {
    const Trial *trial;
    Engine *engine;
    size_t words;
    ElementSet *losers; /* for each x, the z for which xz is a P-position; NULL until needed */
    VECTOR(Level) levels;
    struct Doubts **seen; /* by level and product */
    TrialTally chosen;
    const uint32_t *bound; /* no position need be tried unless it is less than this */
} Proof;

typedef struct Doubts {
    struct Doubts *next;
    uint64_t set[];
} Doubts;

static ElementSet losers_beside(Proof *proof, MisereClass x)
{
    const Trial *trial = proof->trial;
    if (!proof->losers[x]) {
        const MisereClass *row = trial_row(trial, x);
        ElementSet set = ARENA_ARRAY(&proof->engine->scratch, uint64_t, proof->words);
        engine_spend(proof->engine, trial->order / ELEMENTS_PER_STEP);
        for (size_t z = 0; z < trial->order; z++)
            set[z / 64] |= (uint64_t)trial->is_p[row[z]] << z % 64;
        proof->losers[x] = set;
    }
    return proof->losers[x];
}

/* NULL if the heap has no move. */
static ElementSet wins_of(Proof *proof, size_t heap)
{
    const Trial *trial = proof->trial;
    const MisereClass *pretences = trial->pretences.items;
    ElementSet wins = NULL;
    for (HeapMoves move = heap_moves(trial->rule, heap);
         engine_spend(proof->engine, 2 + proof->words / WORDS_PER_STEP) && heap_next_move(&move);) {
        MisereClass two = trial_row(trial, pretences[move.parts[0]])[pretences[move.parts[1]]];
        ElementSet losers = losers_beside(proof, trial_row(trial, two)[pretences[move.parts[2]]]);
        wins = wins ? wins : ARENA_ARRAY(&proof->engine->scratch, uint64_t, proof->words);
        for (size_t i = 0; i < proof->words; i++)
            wins[i] |= losers[i];
    }
    return wins;
}

/* A heap can be left out if a smaller one pretends the same and wins no more often. */
static bool is_outdone(const Proof *proof, MisereClass pretence, const uint64_t *wins)
{
    engine_spend(proof->engine, 1 + proof->levels.count / 2);
    for (size_t i = 0; i < proof->levels.count; i++)
        if (proof->levels.items[i].pretence == pretence &&
            is_within(proof->levels.items[i].wins, wins, proof->words))
            return true;
    return false;
}

static bool is_less(const uint32_t *a, const uint32_t *b, size_t count)
{
    while (count-- > 1)
        if (a[count] != b[count])
            return a[count] < b[count];
    return false;
}

/* The least z beside which a move in the heap joins two P-positions, or the order if none does. */
static size_t first_clash(Proof *proof, MisereClass pretence, const uint64_t *wins)
{
    const uint64_t *losers = losers_beside(proof, pretence);
    engine_spend(proof->engine, 1 + proof->words / WORDS_PER_STEP);
    for (size_t i = 0; i < proof->words; i++)
        if (losers[i] & wins[i])
            return 64 * i + (size_t)__builtin_ctzll(losers[i] & wins[i]);
    return proof->trial->order;
}

static void note_clash(Proof *proof, size_t heap, size_t beside)
{
    size_t count = proof->trial->pretences.count;
    TrialTally position = ARENA_ARRAY(&proof->engine->scratch, uint32_t, count);
    position[heap]++;
    for (; beside; beside = proof->trial->origins[beside].parent)
        position[proof->trial->origins[beside].heap]++;
    if (!proof->bound || is_less(position, proof->bound, count))
        proof->bound = position;
}

/* Lists the levels for all the trial's heaps, and makes the least clash the bound. */
static Proof start_proof(const Trial *trial)
{
    Engine *engine = trial->engine;
    Proof proof = {trial, engine, words_for(trial->order)};
    proof.losers = ARENA_ARRAY(&engine->scratch, ElementSet, trial->order);
    for (size_t heap = 1, reach = 1; heap < trial->pretences.count; heap++) {
        Level level = {(uint32_t)heap, trial->pretences.items[heap], 0, wins_of(&proof, heap)};
        while (reach < trial->order && trial->origins[reach].heap <= heap)
            reach++;
        level.reach = reach;
        if (!level.wins)
            continue;
        size_t clash = first_clash(&proof, level.pretence, level.wins);
        if (clash < trial->order)
            note_clash(&proof, heap, clash);
        if (!is_outdone(&proof, level.pretence, level.wins))
            VECTOR_PUSH_IN(&engine->scratch, &proof.levels, level);
    }
    return proof;
}

/* Records the state, with the doubts that this level can reach. NULL if there are none, or if an
 * earlier state covers them. */
static const uint64_t *record(Proof *proof, size_t level, MisereClass x, const uint64_t *doubts)
{
    Engine *engine = proof->engine;
    size_t reach = proof->levels.items[level].reach, words = words_for(reach);
    ArenaMark mark = arena_mark(&engine->scratch);
    Doubts *own = arena_bytes(&engine->scratch, sizeof *own + words * sizeof *doubts);
    memcpy(own->set, doubts, words * sizeof *doubts);
    own->set[words - 1] &= UINT64_MAX >> (64 * words - reach);
    uint64_t any = 0, steps = STATE_STEPS;
    for (size_t i = 0; i < words; i++)
        any |= own->set[i];
    Doubts **first = &proof->seen[level * proof->trial->order + x];
    for (const Doubts *other = *first; other && any; other = other->next, steps++)
        any = !is_within(own->set, other->set, words);
    if (!any || !engine_spend(engine, steps) || !engine_has_room(engine, 0)) {
        engine_spend(engine, any ? 0 : steps);
        arena_rewind(&engine->scratch, mark);
        return NULL;
    }
    own->next = *first;
    *first = own;
    return own->set;
}

/* The doubts once another heap of this level is chosen. */
static void add_heap(const Proof *proof, const Level *level, MisereClass x, const uint64_t *doubts,
                     ElementSet after)
{
    const MisereClass *with_heap = trial_row(proof->trial, level->pretence);
    const MisereClass *with_chosen = trial_row(proof->trial, x);
    engine_spend(proof->engine, level->reach / ELEMENTS_PER_STEP);
    for (size_t first = 0; first < level->reach; first += 64) {
        uint64_t word = 0;
        for (size_t z = first; z < first + 64 && z < level->reach; z++)
            word |= (uint64_t)(has(doubts, with_heap[z]) > has(level->wins, with_chosen[z]))
                    << z % 64;
        after[first / 64] = word;
    }
}

/* Whether heaps of the first `count` levels can be added to those chosen to make a failure. The
 * least is left in `chosen`. So is the bound, if that is reached first. */
static bool find_failure(Proof *proof, size_t count, MisereClass x, const uint64_t *doubts,
                         ElementSet spare)
{
    if (has(doubts, 0) ||
        (proof->bound && !is_less(proof->chosen, proof->bound, proof->trial->pretences.count)))
        return true;
    if (!count || !engine_enter(proof->engine))
        return false;
    const Level *level = &proof->levels.items[count - 1];
    uint32_t before = proof->chosen[level->heap];
    bool is_found = false;
    while (!is_found && (doubts = record(proof, count - 1, x, doubts))) {
        is_found = find_failure(proof, count - 1, x, doubts, spare);
        if (is_found)
            break;
        add_heap(proof, level, x, doubts, spare);
        doubts = spare;
        x = trial_row(proof->trial, x)[level->pretence];
        proof->chosen[level->heap]++;
    }
    if (!is_found)
        proof->chosen[level->heap] = before;
    engine_leave(proof->engine);
    return is_found;
}

/* Searches the positions that hold the heap of the last level. */
static bool has_unwon_position(Proof *proof)
{
    Engine *engine = proof->engine;
    const Level *last = &proof->levels.items[proof->levels.count - 1];
    size_t states = proof->levels.count * proof->trial->order;
    if (!engine_spend(engine, states / 16) || !engine_has_room(engine, states * sizeof(Doubts *)))
        return false;
    proof->seen = ARENA_ARRAY(&engine->scratch, Doubts *, states);
    proof->chosen = ARENA_ARRAY(&engine->scratch, uint32_t, last->heap + 1);
    proof->chosen[last->heap] = 1;
    ElementSet doubts = ARENA_ARRAY(&engine->scratch, uint64_t, proof->words);
    const uint64_t *losers = losers_beside(proof, last->pretence);
    for (size_t i = 0; i < proof->words; i++)
        doubts[i] = ~losers[i] & ~last->wins[i];
    return find_failure(proof, proof->levels.count, last->pretence, doubts, doubts);
}

TrialTally trial_least_failure(const Trial *trial)
{
    Proof proof = start_proof(trial);
    size_t count = trial->pretences.count;
    bool has_newest =
        proof.levels.count && proof.levels.items[proof.levels.count - 1].heap == count - 1;
    if (has_newest && has_unwon_position(&proof) &&
        (!proof.bound || is_less(proof.chosen, proof.bound, count)))
        return proof.chosen;
    return (TrialTally)proof.bound;
}

/* The element that the next heap may pretend to be, or the order if there is none. */
static size_t find_pretence(const Trial *trial)
{
    Proof proof = start_proof(trial);
    Level next = {(uint32_t)trial->pretences.count, 0, trial->order};
    next.wins = wins_of(&proof, next.heap);
    if (!next.wins)
        return 0;
    for (size_t i = 0; i < proof.levels.count; i++) {
        const Level *level = &proof.levels.items[i];
        if (first_clash(&proof, level->pretence, next.wins) == trial->order &&
            is_within(level->wins, next.wins, proof.words))
            return level->pretence;
    }
    VECTOR_PUSH_IN(&trial->engine->scratch, &proof.levels, next);
    for (size_t x = 0; x < trial->order && !engine_failed(trial->engine); x++) {
        if (first_clash(&proof, (MisereClass)x, next.wins) < trial->order)
            continue;
        ArenaMark mark = arena_mark(&trial->engine->scratch);
        proof.levels.items[proof.levels.count - 1].pretence = (MisereClass)x;
        bool fails = has_unwon_position(&proof);
        arena_rewind(&trial->engine->scratch, mark);
        if (!fails)
            return x;
    }
    return trial->order;
}

bool trial_extend(Trial *trial)
{
    size_t pretence = find_pretence(trial);
    if (pretence == trial->order || engine_failed(trial->engine))
        return false;
    VECTOR_PUSH_IN(&trial->arena, &trial->pretences, (MisereClass)pretence);
    return true;
}
