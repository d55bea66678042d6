/* Canonical forms and their arithmetic. A game is stored as its options by rising id, and is always
 * stored after them. */
#include "engine/misere/misere.h"

enum { GAME_STEPS = 40, OPTION_STEPS = 3, PROBE_STEPS = 10, LAST_DAY = 5 };

/* A game's entry holds its birthday above these flags. */
enum { IS_LOST = 1, IS_HEAP = 2, FLAG_BITS = 2 };

typedef struct MisereStore {
    Table games;
    WordMap sums, differences, mates;
    VECTOR(Misere) heaps;
} MisereStore;

typedef VECTOR(Misere) Miseres;

static void release_store(void *state)
{
    MisereStore *store = state;
    table_free(&store->games);
    word_map_free(&store->sums);
    word_map_free(&store->differences);
    word_map_free(&store->mates);
}

static MisereStore *store_of(Engine *engine)
{
    MisereStore *store = engine_part(engine, PART_MISERE, sizeof *store, release_store);
    if (!store->games.entries.count)
        table_add(&store->games, text_of(""), NULL)->number = IS_HEAP;
    return store;
}

static uint64_t facts_of(Engine *engine, Misere g)
{
    return store_of(engine)->games.entries.items[g].number;
}

uint32_t misere_birthday(Engine *engine, Misere g)
{
    return (uint32_t)(facts_of(engine, g) >> FLAG_BITS);
}

bool misere_is_lost(Engine *engine, Misere g)
{
    return facts_of(engine, g) & IS_LOST;
}

bool misere_is_heap(Engine *engine, Misere g)
{
    return facts_of(engine, g) & IS_HEAP;
}

MisereList misere_options(Engine *engine, Misere g)
{
    Text key = store_of(engine)->games.entries.items[g].key;
    return (MisereList){(const Misere *)(const void *)key.data, key.length / sizeof(Misere)};
}

static int compare_ids(const void *a, const void *b)
{
    Misere g = *(const Misere *)a, h = *(const Misere *)b;
    return (g > h) - (g < h);
}

static bool has_option(Engine *engine, Misere g, Misere option)
{
    MisereList options = misere_options(engine, g);
    return bsearch(&option, options.items, options.count, sizeof option, compare_ids);
}

static bool has_lost_option(Engine *engine, MisereList options)
{
    for (size_t i = 0; i < options.count; i++)
        if (misere_is_lost(engine, options.items[i]))
            return true;
    return false;
}

/* The theorem of Grundy and Smith: G equals H if it has all H's options, and each of its others
 * has H as an option; and if H is 0, provided that G is won. Both lists are by rising id. */
static bool simplifies_to(Engine *engine, MisereList options, Misere h)
{
    MisereList kept = misere_options(engine, h);
    size_t matched = 0;
    for (size_t i = 0; i < options.count && engine_spend(engine, OPTION_STEPS); i++) {
        if (matched < kept.count && kept.items[matched] == options.items[i])
            matched++;
        else if (options.items[i] <= h || !has_option(engine, options.items[i], h))
            return false;
    }
    return matched == kept.count && (h || has_lost_option(engine, options));
}

/* The newest option cannot be one of H's, so H is among its options. */
static bool simplifies(Engine *engine, MisereList options, Misere *simpler)
{
    /* NOLINTNEXTLINE(clang-analyzer-core.CallAndMessage): every caller gives an option. */
    MisereList candidates = misere_options(engine, options.items[options.count - 1]);
    for (size_t i = 0; i < candidates.count; i++)
        if (simplifies_to(engine, options, *simpler = candidates.items[i]))
            return true;
    return false;
}

static Misere intern(Engine *engine, MisereList options)
{
    Table *games = &store_of(engine)->games;
    uint64_t birthday = 0, heaps = 0;
    for (size_t i = 0; i < options.count; i++) {
        uint64_t day_after = misere_birthday(engine, options.items[i]) + 1;
        birthday = day_after > birthday ? day_after : birthday;
        heaps += misere_is_heap(engine, options.items[i]);
    }
    uint64_t facts = birthday << FLAG_BITS | (has_lost_option(engine, options) ? 0 : IS_LOST) |
                     (heaps == options.count && heaps == birthday ? IS_HEAP : 0);
    if (games->entries.count == UINT32_MAX)
        engine_fail(engine, STATUS_LIMIT, "undecided: an engine holds at most 2^32 misère games");
    engine_spend(engine, GAME_STEPS + options.count);
    TableEntry *entry = engine_table_add(
        engine, games, (Text){(const char *)options.items, options.count * sizeof(Misere)}, NULL);
    if (!entry)
        return 0;
    entry->number = facts;
    return (Misere)(entry - games->entries.items);
}

Misere misere_from_options(Engine *engine, MisereList options)
{
    if (!options.count || !engine_spend(engine, 4 * OPTION_STEPS * options.count))
        return 0;
    ArenaMark mark = arena_mark(&engine->scratch);
    Misere *sorted = arena_copy(&engine->scratch, options.items, options.count * sizeof(Misere));
    qsort(sorted, options.count, sizeof *sorted, compare_ids);
    MisereList distinct = {sorted, 1};
    for (size_t i = 1; i < options.count; i++)
        if (sorted[i] != sorted[distinct.count - 1])
            sorted[distinct.count++] = sorted[i];
    Misere g;
    if (!simplifies(engine, distinct, &g))
        g = intern(engine, distinct);
    arena_rewind(&engine->scratch, mark);
    return engine_failed(engine) ? 0 : g;
}

Misere misere_heap(Engine *engine, uint64_t size)
{
    MisereStore *store = store_of(engine);
    while (store->heaps.count <= size) {
        Misere heap = store->heaps.count
                          ? intern(engine, (MisereList){store->heaps.items, store->heaps.count})
                          : 0;
        if (engine_failed(engine))
            return 0;
        VECTOR_PUSH_IN(&engine->lasting, &store->heaps, heap);
    }
    return store->heaps.items[size];
}

static uint64_t pair_of(Misere g, Misere h)
{
    return (uint64_t)g << 32 | h;
}

static bool recall(Engine *engine, const WordMap *memo, uint64_t key, uint64_t *known)
{
    engine_spend(engine, PROBE_STEPS);
    return word_map_get(memo, key, known);
}

Misere misere_add(Engine *engine, Misere g, Misere h)
{
    if (g > h)
        return misere_add(engine, h, g);
    uint64_t known = h;
    if (!g || recall(engine, &store_of(engine)->sums, pair_of(g, h), &known))
        return (Misere)known;
    if (!engine_enter(engine))
        return 0;
    ArenaMark mark = arena_mark(&engine->scratch);
    MisereList in_g = misere_options(engine, g), in_h = misere_options(engine, h);
    Misere *options = ARENA_ARRAY(&engine->scratch, Misere, in_g.count + in_h.count);
    for (size_t i = 0; i < in_g.count && !engine_failed(engine); i++)
        options[i] = misere_add(engine, in_g.items[i], h);
    for (size_t i = 0; i < in_h.count && !engine_failed(engine); i++)
        options[in_g.count + i] = misere_add(engine, g, in_h.items[i]);
    Misere sum = misere_from_options(engine, (MisereList){options, in_g.count + in_h.count});
    arena_rewind(&engine->scratch, mark);
    engine_leave(engine);
    engine_word_map_put(engine, &store_of(engine)->sums, pair_of(g, h), sum);
    return sum;
}

/* Conway's difference lemma: if g - h exists, it is some g' - h', or else its options are all the
 * g' - h and all the g - h'. Each candidate is checked by adding h back. */
static bool find_difference(Engine *engine, Misere g, Misere h, Misere *difference)
{
    MisereList in_g = misere_options(engine, g), in_h = misere_options(engine, h);
    for (size_t i = 0; i < in_g.count; i++)
        for (size_t j = 0; j < in_h.count && !engine_failed(engine); j++)
            if (misere_subtract(engine, in_g.items[i], in_h.items[j], difference) &&
                misere_add(engine, *difference, h) == g)
                return true;
    size_t count = in_g.count + in_h.count;
    Misere *options = ARENA_ARRAY(&engine->scratch, Misere, count);
    for (size_t i = 0; i < count; i++)
        if (i < in_g.count ? !misere_subtract(engine, in_g.items[i], h, &options[i])
                           : !misere_subtract(engine, g, in_h.items[i - in_g.count], &options[i]))
            return false;
    *difference = misere_from_options(engine, (MisereList){options, count});
    return misere_add(engine, *difference, h) == g;
}

bool misere_subtract(Engine *engine, Misere g, Misere h, Misere *difference)
{
    /* The memo holds the difference plus one, or 0 if there is none. */
    uint64_t known = (uint64_t)g + 1;
    if (h && !recall(engine, &store_of(engine)->differences, pair_of(g, h), &known)) {
        if (!engine_enter(engine))
            return false;
        ArenaMark mark = arena_mark(&engine->scratch);
        known = find_difference(engine, g, h, difference) ? (uint64_t)*difference + 1 : 0;
        arena_rewind(&engine->scratch, mark);
        engine_leave(engine);
        engine_word_map_put(engine, &store_of(engine)->differences, pair_of(g, h), known);
    }
    *difference = known ? (Misere)(known - 1) : 0;
    return known && !engine_failed(engine);
}

Misere misere_mate(Engine *engine, Misere g)
{
    uint64_t known;
    if (!g)
        return misere_heap(engine, 1);
    if (recall(engine, &store_of(engine)->mates, g, &known))
        return (Misere)known;
    if (!engine_enter(engine))
        return 0;
    ArenaMark mark = arena_mark(&engine->scratch);
    MisereList options = misere_options(engine, g);
    Misere *mates = ARENA_ARRAY(&engine->scratch, Misere, options.count);
    for (size_t i = 0; i < options.count; i++)
        mates[i] = misere_mate(engine, options.items[i]);
    Misere mate = misere_from_options(engine, (MisereList){mates, options.count});
    arena_rewind(&engine->scratch, mark);
    engine_leave(engine);
    engine_word_map_put(engine, &store_of(engine)->mates, g, mate);
    return mate;
}

bool misere_are_linked(Engine *engine, Misere g, Misere h)
{
    return !has_option(engine, g, h) && !has_option(engine, h, g);
}

static int compare_keys(const void *a, const void *b)
{
    uint64_t first = *(const uint64_t *)a, second = *(const uint64_t *)b;
    return (first > second) - (first < second);
}

/* Adds the canonical games whose options are among the `old` first, and not all among the `older`
 * first. A set of options is a word, with a bit for each place in the list. */
static void add_next_day(Engine *engine, Miseres *games, size_t older, size_t old)
{
    uint64_t by_id[32];
    for (size_t place = 0; place < old; place++)
        by_id[place] = pair_of(games->items[place], (uint32_t)place);
    qsort(by_id, old, sizeof *by_id, compare_keys);
    for (uint64_t set = (uint64_t)1 << older; set < (uint64_t)1 << old; set++) {
        Misere options[32], simpler;
        MisereList list = {options, 0};
        for (size_t i = 0; i < old; i++)
            if (set >> (uint32_t)by_id[i] & 1)
                options[list.count++] = (Misere)(by_id[i] >> 32);
        if (engine_failed(engine))
            return;
        if (!simplifies(engine, list, &simpler))
            VECTOR_PUSH_IN(&engine->scratch, games, intern(engine, list));
    }
}

MisereList misere_born_by(Engine *engine, uint64_t day)
{
    if (day > LAST_DAY)
        engine_fail(engine, STATUS_LIMIT,
                    "undecided: about 2^4171780 misère games are born by day 6, so day %d is the "
                    "fixed limit",
                    LAST_DAY);
    Miseres games = {0};
    VECTOR_PUSH_IN(&engine->scratch, &games, 0);
    for (size_t older = 0; day-- && !engine_failed(engine);) {
        size_t old = games.count;
        add_next_day(engine, &games, older, old);
        older = old;
    }
    return (MisereList){games.items, engine_failed(engine) ? 0 : games.count};
}
