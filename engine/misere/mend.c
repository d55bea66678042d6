/* Mending a trial quotient, after Plambeck and Siegel.
 *
 * The trial is refined by counting some sizes of heap, until its least failure is the least
 * position of its own element. Each element then takes its outcome from the moves of its least
 * position, which is right up to and including that failure. Last, elements that no sum tells apart
 * are merged. */
#include "engine/misere/trial.h"

enum {
    ELEMENT_BITS = 14,
    MOST_ORDER = 1 << ELEMENT_BITS,
    ELEMENT_STEPS = 4,
    PRODUCTS_PER_STEP = 6
};

/* Counts the heaps of one size exactly below `index`, and from there on by parity. */
typedef struct MendCounter {
    uint32_t heap, index;
} MendCounter;

/* A position's counts in mixed radix, above the ELEMENT_BITS of its element in the trial. */
typedef uint32_t Code;

/* The positions' codes, in the order of their least positions. All of it is in engine->scratch. */
typedef struct Refinement {
    const Trial *trial;
    Engine *engine;
    VECTOR(MendCounter) counters;
    size_t tallies;       /* the ways in which the counters can stand */
    uint32_t *tally_sums; /* row by row */
    Code *heap_codes;
    VECTOR(Code) codes;
    VECTOR(LeastWord) origins;
    uint32_t *places; /* of each code, from 1; 0 if no position has it */
    VECTOR(uint32_t) generators;
} Refinement;

static Code multiply(const Refinement *refinement, Code a, Code b)
{
    const Code mask = (1 << ELEMENT_BITS) - 1;
    Code tally =
        refinement->tally_sums[(a >> ELEMENT_BITS) * refinement->tallies + (b >> ELEMENT_BITS)];
    return tally << ELEMENT_BITS | trial_row(refinement->trial, b & mask)[a & mask];
}

static uint32_t *place_of(const Refinement *refinement, Code code)
{
    return &refinement->places[(code >> ELEMENT_BITS) * refinement->trial->order +
                               (code & ((1 << ELEMENT_BITS) - 1))];
}

static uint32_t add_tallies(const Refinement *refinement, uint32_t a, uint32_t b)
{
    uint32_t sum = 0, unit = 1;
    for (size_t i = 0; i < refinement->counters.count; i++) {
        uint32_t radix = refinement->counters.items[i].index + 2, count = a % radix + b % radix;
        while (count >= radix)
            count -= 2;
        sum += unit * count;
        unit *= radix, a /= radix, b /= radix;
    }
    return sum;
}

static bool fail_too_large(Engine *engine)
{
    return engine_fail(engine, STATUS_LIMIT,
                       "undecided: the search for the quotient passed the fixed limit of %d "
                       "elements; the quotient may be infinite, so try fewer heaps",
                       MOST_ORDER);
}

static bool set_up_codes(Refinement *refinement)
{
    Engine *engine = refinement->engine;
    const Trial *trial = refinement->trial;
    size_t tallies = 1, heap_count = trial->pretences.count;
    refinement->heap_codes = ARENA_ARRAY(&engine->scratch, Code, heap_count);
    for (size_t heap = 0; heap < heap_count; heap++)
        refinement->heap_codes[heap] = trial->pretences.items[heap];
    for (size_t i = 0; i < refinement->counters.count; i++) {
        refinement->heap_codes[refinement->counters.items[i].heap] |= (Code)tallies << ELEMENT_BITS;
        tallies *= refinement->counters.items[i].index + 2;
        if (tallies > MOST_ORDER)
            return fail_too_large(engine);
    }
    size_t entries = tallies * (tallies + trial->order);
    if (!engine_spend(engine, tallies * tallies * refinement->counters.count + entries / 16) ||
        !engine_has_room(engine, entries * sizeof(uint32_t)))
        return false;
    refinement->tallies = tallies;
    refinement->places = ARENA_ARRAY(&engine->scratch, uint32_t, tallies * trial->order);
    refinement->tally_sums = ARENA_ARRAY(&engine->scratch, uint32_t, tallies * tallies);
    for (uint32_t i = 0; i < tallies * tallies; i++)
        refinement->tally_sums[i] = add_tallies(refinement, i / tallies, i % tallies);
    return true;
}

static void add_code(Refinement *refinement, Code code, LeastWord origin)
{
    VECTOR_PUSH_IN(&refinement->engine->scratch, &refinement->codes, code);
    VECTOR_PUSH_IN(&refinement->engine->scratch, &refinement->origins, origin);
    *place_of(refinement, code) = (uint32_t)refinement->codes.count;
}

/* Any part of a least position is least too, so each comes from an earlier one. */
static bool list_codes(Refinement *refinement)
{
    if (!set_up_codes(refinement))
        return false;
    refinement->codes.count = refinement->origins.count = refinement->generators.count = 0;
    add_code(refinement, 0, (LeastWord){0});
    for (uint32_t heap = 1; heap < refinement->trial->pretences.count; heap++) {
        Code own = refinement->heap_codes[heap];
        if (*place_of(refinement, own))
            continue;
        VECTOR_PUSH_IN(&refinement->engine->scratch, &refinement->generators, heap);
        for (uint32_t parent = 0; parent < refinement->codes.count; parent++) {
            Code code = multiply(refinement, refinement->codes.items[parent], own);
            if (!*place_of(refinement, code))
                add_code(refinement, code, (LeastWord){parent, heap});
        }
        if (!engine_spend(refinement->engine, refinement->codes.count) ||
            !engine_has_room(refinement->engine, 0))
            return false;
    }
    return true;
}

static uint32_t index_of(const Refinement *refinement, Code code)
{
    return *place_of(refinement, code) - 1;
}

/* Adds a counter that parts the position from the least one with its code, unless it is that. */
static bool part_from_least(Refinement *refinement, const uint32_t *position)
{
    size_t heap = refinement->trial->pretences.count;
    Code code = 0;
    for (size_t size = 1; size < heap; size++)
        for (uint32_t copies = position[size]; copies--;)
            code = multiply(refinement, code, refinement->heap_codes[size]);
    TrialTally least = ARENA_ARRAY(&refinement->engine->scratch, uint32_t, heap);
    for (uint32_t at = index_of(refinement, code); at; at = refinement->origins.items[at].parent)
        least[refinement->origins.items[at].heap]++;
    while (--heap && least[heap] == position[heap])
        continue;
    if (!heap)
        return false;
    size_t i = 0;
    while (i < refinement->counters.count && refinement->counters.items[i].heap != heap)
        i++;
    if (i == refinement->counters.count)
        VECTOR_PUSH_IN(&refinement->engine->scratch, &refinement->counters, (MendCounter){0});
    refinement->counters.items[i] = (MendCounter){(uint32_t)heap, least[heap] + 1};
    return true;
}

typedef VECTOR(Code) Codes;

/* The codes of the heap's options, each once. `listed` has a mark for each code. */
static Codes options_of(const Refinement *refinement, uint32_t heap, uint32_t *listed)
{
    const Code *codes = refinement->heap_codes;
    Codes options = {0};
    for (HeapMoves move = heap_moves(refinement->trial->rule, heap);
         engine_spend(refinement->engine, ELEMENT_STEPS) && heap_next_move(&move);) {
        Code code = multiply(refinement, codes[move.parts[0]], codes[move.parts[1]]);
        code = multiply(refinement, code, codes[move.parts[2]]);
        if (listed[index_of(refinement, code)] != heap)
            VECTOR_PUSH_IN(&refinement->engine->scratch, &options, code);
        listed[index_of(refinement, code)] = heap;
    }
    return options;
}

/* For each code, whether its least position is lost. */
static uint32_t *play_least_positions(const Refinement *refinement)
{
    Engine *engine = refinement->engine;
    size_t count = refinement->codes.count;
    uint32_t *is_p = ARENA_ARRAY(&engine->scratch, uint32_t, count);
    uint32_t *listed = ARENA_ARRAY(&engine->scratch, uint32_t, count);
    Codes *options = ARENA_ARRAY(&engine->scratch, Codes, refinement->trial->pretences.count);
    for (size_t i = 0; i < refinement->generators.count; i++) {
        uint32_t heap = refinement->generators.items[i];
        options[heap] = options_of(refinement, heap, listed);
    }
    for (uint32_t element = 1; element < count && !engine_failed(engine); element++) {
        is_p[element] = true;
        Code larger = 0;
        for (uint32_t at = element, last = 0; at && is_p[element];) {
            LeastWord origin = refinement->origins.items[at];
            Code rest = multiply(refinement, refinement->codes.items[origin.parent], larger);
            size_t i = 0;
            for (; origin.heap != last && i < options[origin.heap].count && is_p[element]; i++)
                is_p[element] = !is_p[index_of(
                    refinement, multiply(refinement, rest, options[origin.heap].items[i]))];
            engine_spend(engine, 1 + i / 2);
            larger = multiply(refinement, larger, refinement->heap_codes[origin.heap]);
            at = origin.parent, last = origin.heap;
        }
    }
    return is_p;
}

/* The classes of elements, and each generator's action. A class is named by its first member. */
typedef struct Merging {
    size_t count;
    uint32_t *classes, *actions;
    uint32_t *next_members, *claims, *claimants; /* working space */
} Merging;

/* Parts the members of each class that the action sends to different classes. The members of a
 * class are chained in order, so each class is sorted out in one walk. */
static bool split_classes(Merging *merging, const uint32_t *action, uint32_t *parted)
{
    size_t count = merging->count;
    const uint32_t none = UINT32_MAX;
    memset(merging->claims, 0xFF, count * sizeof(uint32_t));
    for (size_t i = count; i--;) {
        merging->next_members[i] = merging->claims[merging->classes[i]];
        merging->claims[merging->classes[i]] = (uint32_t)i;
    }
    memset(merging->claims, 0xFF, count * sizeof(uint32_t));
    bool has_split = false;
    for (uint32_t first = 0; first < count; first++)
        for (uint32_t i = merging->classes[first] == first ? first : none; i != none;
             i = merging->next_members[i]) {
            uint32_t target = merging->classes[action[i]];
            if (merging->claims[target] != first) {
                merging->claims[target] = first;
                merging->claimants[target] = i;
            }
            parted[i] = merging->claimants[target];
            has_split |= parted[i] != first;
        }
    memcpy(merging->classes, parted, count * sizeof *parted);
    return has_split;
}

/* Moore's algorithm, as for the states of an automaton. */
static Merging merge_elements(const Refinement *refinement, const uint32_t *is_p)
{
    Engine *engine = refinement->engine;
    size_t count = refinement->codes.count, generators = refinement->generators.count;
    if (!engine_spend(engine, count * generators) ||
        !engine_has_room(engine, count * (generators + 5) * sizeof(uint32_t)))
        return (Merging){0};
    uint32_t *room = ARENA_ARRAY(&engine->scratch, uint32_t, count * (generators + 5));
    Merging merging = {count,           room, room + 5 * count, room + count, room + 2 * count,
                       room + 3 * count};
    for (size_t g = 0; g < generators; g++)
        for (size_t i = 0; i < count; i++)
            merging.actions[g * count + i] = index_of(
                refinement, multiply(refinement, refinement->codes.items[i],
                                     refinement->heap_codes[refinement->generators.items[g]]));
    for (uint32_t i = 1, first_p = 0; i < count; i++) {
        first_p = first_p || !is_p[i] ? first_p : i;
        merging.classes[i] = is_p[i] ? first_p : 0;
    }
    for (size_t g = 0, quiet = 0; quiet < generators && engine_spend(engine, count);
         g = (g + 1) % generators)
        quiet =
            split_classes(&merging, merging.actions + g * count, room + 4 * count) ? 0 : quiet + 1;
    return merging;
}

static void hold(Trial *trial)
{
    if (engine_hold(trial->engine, trial->arena.used - trial->held))
        trial->held = trial->arena.used;
}

/* The first members of the classes become the elements of a new trial. */
static Trial trial_of_classes(const Refinement *refinement, const uint32_t *is_p, Merging merging)
{
    Engine *engine = refinement->engine;
    Trial trial = {engine, refinement->trial->rule};
    uint32_t *firsts = merging.claims, *elements = merging.claimants;
    for (uint32_t i = 0; i < merging.count; i++) {
        if (merging.classes[i] == i)
            firsts[trial.order++] = i;
        elements[i] =
            merging.classes[i] == i ? (uint32_t)trial.order - 1 : elements[merging.classes[i]];
    }
    size_t order = trial.order;
    if ((order > MOST_ORDER && !fail_too_large(engine)) ||
        !engine_spend(engine, order * order / PRODUCTS_PER_STEP) ||
        !engine_has_room(engine, order * order * sizeof(MisereClass)))
        return trial;
    trial.products = arena_bytes(&trial.arena, order * order * sizeof(MisereClass));
    trial.is_p = ARENA_ARRAY(&trial.arena, bool, order);
    trial.origins = ARENA_ARRAY(&trial.arena, LeastWord, order);
    for (size_t heap = 0; heap < refinement->trial->pretences.count; heap++)
        VECTOR_PUSH_IN(&trial.arena, &trial.pretences,
                       (MisereClass)elements[index_of(refinement, refinement->heap_codes[heap])]);
    for (size_t x = 0; x < order; x++) {
        LeastWord origin = refinement->origins.items[firsts[x]];
        trial.origins[x] = (LeastWord){elements[origin.parent], origin.heap};
        trial.is_p[x] = is_p[firsts[x]];
        MisereClass *row = trial.products + x * order;
        const MisereClass *of_parent = trial_row(&trial, (MisereClass)trial.origins[x].parent);
        const MisereClass *of_heap = trial_row(&trial, trial.pretences.items[origin.heap]);
        for (size_t y = 0; origin.parent && y < order; y++)
            row[y] = of_heap[of_parent[y]];
        for (size_t y = 0; !origin.parent && y < order; y++)
            row[y] = (MisereClass)elements[index_of(
                refinement, multiply(refinement, refinement->codes.items[firsts[y]],
                                     refinement->codes.items[firsts[x]]))];
    }
    hold(&trial);
    return trial;
}

static void replace_trial(Trial *trial, const Refinement *refinement)
{
    if (engine_failed(trial->engine))
        return;
    const uint32_t *is_p = play_least_positions(refinement);
    Merging merging = merge_elements(refinement, is_p);
    if (engine_failed(trial->engine))
        return;
    Trial mended = trial_of_classes(refinement, is_p, merging);
    trial_free(trial);
    *trial = mended;
}

void trial_add_free_heap(Trial *trial)
{
    Refinement refinement = {trial, trial->engine};
    VECTOR_PUSH_IN(&trial->engine->scratch, &refinement.counters,
                   (MendCounter){(uint32_t)trial->pretences.count, 2});
    VECTOR_PUSH_IN(&trial->arena, &trial->pretences, 0);
    list_codes(&refinement);
    replace_trial(trial, &refinement);
}

void trial_mend(Trial *trial, const uint32_t *failure)
{
    Refinement refinement = {trial, trial->engine};
    while (list_codes(&refinement) && part_from_least(&refinement, failure))
        continue;
    replace_trial(trial, &refinement);
}

Trial trial_new(Engine *engine, const HeapRule *rule)
{
    Trial trial = {engine, rule, .order = 1};
    trial.products = ARENA_NEW(&trial.arena, MisereClass);
    trial.is_p = ARENA_NEW(&trial.arena, bool);
    trial.origins = ARENA_NEW(&trial.arena, LeastWord);
    VECTOR_PUSH_IN(&trial.arena, &trial.pretences, 0);
    return trial;
}

void trial_free(Trial *trial)
{
    engine_release(trial->engine, trial->held);
    arena_free(&trial->arena);
}
