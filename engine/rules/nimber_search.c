/* Grundy values by search (Lemoine and Viennot, Nimbers are inevitable, 2012).
 *
 * A part equals the heap n just when the two together are lost, and one winning move refutes that.
 * So most followers need never be valued. An option that falls apart is played as its largest part,
 * beside one heap for all the rest.
 *
 * A game that is long, or has very many moves or large values, gains nothing by this. It is left to
 * the walk over all its followers, which also finds any cycle. */
#include "engine/rules/parts.h"
#include "engine/rules/state.h"

enum { MOST_DEPTH = 200, MOST_OPTIONS = 250, MOST_HEAP = 32, UNKNOWN = -1 };
enum { PART_STEPS = 30, VISIT_STEPS = 10, OPTION_STEPS = 4, BYTES_PER_STEP = 16 };

/* For each option: how many parts it has, and then their ids, the largest first. */
typedef struct Options {
    const uint32_t *words;
    uint32_t word_count, count;
} Options;

typedef struct ImpartialPart {
    int32_t grundy;
    uint32_t unequal;       /* a bit for each heap that it is known not to equal */
    const Options *options; /* NULL until they are listed */
} ImpartialPart;

typedef struct NimberSearch {
    Engine *engine;
    const Ruleset *ruleset;
    Table boards;                /* entry i is the board of part i */
    VECTOR(ImpartialPart) parts; /* in engine->lasting */
    size_t depth;
    uint32_t root; /* the part at depth 0 */
} NimberSearch;

typedef VECTOR(uint32_t) Words;

static void release_search(void *state)
{
    table_free(&((NimberSearch *)state)->boards);
}

static NimberSearch *search_of(Engine *engine, const Ruleset *ruleset)
{
    NimberSearch *search = rules_state(engine, &ruleset->split, sizeof *search, release_search);
    search->engine = engine;
    search->ruleset = ruleset;
    return search;
}

static Position position_of(const NimberSearch *search, uint32_t id)
{
    return (Position){search->ruleset, search->boards.entries.items[id].key};
}

/* Pushes nothing after a failure. */
static void push_part(NimberSearch *search, Text board, Words *words)
{
    Engine *engine = search->engine;
    bool is_new;
    if (!engine_spend(engine, PART_STEPS + board.length / BYTES_PER_STEP) ||
        (search->parts.count == search->parts.capacity &&
         !engine_has_room(engine, search->parts.count * sizeof(ImpartialPart))))
        return;
    const TableEntry *entry = engine_table_add(engine, &search->boards, board, &is_new);
    if (entry && is_new)
        VECTOR_PUSH_IN(&engine->lasting, &search->parts, (ImpartialPart){UNKNOWN});
    if (entry)
        VECTOR_PUSH_IN(&engine->scratch, words, (uint32_t)(entry - search->boards.entries.items));
}

/* Pushes the count of a real board's parts, and then the parts. */
static void push_sum(NimberSearch *search, Text board, Boards lists[2], Words *words)
{
    Boards *parts = &lists[0];
    boards_truncate(parts, 0);
    position_parts(search->engine, (Position){search->ruleset, board}, &lists[1], parts);
    size_t count = boards_count(parts), largest = 0;
    for (size_t i = 0; i < count; i++)
        largest = boards_get(parts, i).length > boards_get(parts, largest).length ? i : largest;
    VECTOR_PUSH_IN(&search->engine->scratch, words, (uint32_t)count);
    for (size_t i = 0; i < count; i++)
        push_part(search, boards_get(parts, (largest + i) % count), words);
}

typedef struct Ranked {
    size_t size, start;
} Ranked;

static int compare_ranked(const void *a, const void *b)
{
    const Ranked *first = a, *second = b;
    if (first->size != second->size)
        return first->size < second->size ? -1 : 1;
    return (first->start > second->start) - (first->start < second->start);
}

/* The options whose largest part is smallest come first. */
static const Options *keep_options(NimberSearch *search, const Boards *boards)
{
    Engine *engine = search->engine;
    size_t count = boards_count(boards);
    Ranked *ranked = ARENA_ARRAY(&engine->scratch, Ranked, count + 1);
    Boards lists[2] = {{engine}, {engine}};
    Words words = {0};
    for (size_t i = 0; i < count && !engine_failed(engine); i++) {
        ranked[i].start = words.count;
        push_sum(search, boards_get(boards, i), lists, &words);
        if (words.count > ranked[i].start + 1)
            ranked[i].size = position_of(search, words.items[ranked[i].start + 1]).board.length;
    }
    boards_free(&lists[0]);
    boards_free(&lists[1]);
    if (!engine_spend(engine, OPTION_STEPS * count))
        return NULL;
    qsort(ranked, count, sizeof *ranked, compare_ranked);
    uint32_t *kept = ARENA_ARRAY(&engine->lasting, uint32_t, words.count), *end = kept;
    for (size_t i = 0; i < count; i++) {
        const uint32_t *option = words.items + ranked[i].start;
        /* NOLINTNEXTLINE(clang-analyzer-core.NullDereference): every option pushed a word. */
        memcpy(end, option, (1 + option[0]) * sizeof *option);
        end += 1 + option[0];
    }
    return arena_copy(&engine->lasting, &(Options){kept, (uint32_t)words.count, (uint32_t)count},
                      sizeof(Options));
}

/* NULL if the part is one for the walk. */
static const Options *options_of(NimberSearch *search, uint32_t id)
{
    Engine *engine = search->engine;
    Game walked;
    if (search->parts.items[id].options ||
        part_value_recall(engine, position_of(search, id), &walked))
        return search->parts.items[id].options;
    ArenaMark mark = arena_mark(&engine->scratch);
    Boards boards = {engine};
    search->ruleset->options(engine, position_of(search, id), PLAYER_LEFT, &boards);
    const Options *options =
        boards_count(&boards) <= MOST_OPTIONS ? keep_options(search, &boards) : NULL;
    boards_free(&boards);
    arena_rewind(&engine->scratch, mark);
    return search->parts.items[id].options = options;
}

static uint32_t walk_for_grundy(NimberSearch *search, uint32_t id)
{
    uint32_t grundy = part_grundy_by_mex(search->engine, position_of(search, id));
    if (!engine_failed(search->engine))
        search->parts.items[id].grundy = (int32_t)grundy;
    return grundy;
}

static bool equals_heap(NimberSearch *search, uint32_t id, uint32_t heap);

static uint32_t grundy_of(NimberSearch *search, uint32_t id)
{
    for (uint32_t heap = 0; search->parts.items[id].grundy == UNKNOWN; heap++)
        if (equals_heap(search, id, heap) || engine_failed(search->engine))
            return heap;
    return (uint32_t)search->parts.items[id].grundy;
}

static bool sum_equals_heap(NimberSearch *search, const uint32_t *sum, uint32_t heap)
{
    for (uint32_t i = 2; i <= sum[0]; i++)
        heap ^= grundy_of(search, sum[i]);
    return sum[0] ? equals_heap(search, sum[1], heap) : !heap;
}

static bool is_valued(const NimberSearch *search, const uint32_t *sum)
{
    for (uint32_t i = 1; i <= sum[0]; i++)
        if (search->parts.items[sum[i]].grundy == UNKNOWN)
            return false;
    return true;
}

/* The options that need no search are tried first. */
static bool has_option_equal(NimberSearch *search, const Options *options, uint32_t heap,
                             bool searches)
{
    for (size_t at = 0; at < options->word_count && engine_spend(search->engine, OPTION_STEPS);
         at += 1 + options->words[at])
        if ((searches || is_valued(search, options->words + at)) &&
            sum_equals_heap(search, options->words + at, heap))
            return true;
    return false;
}

static bool is_refuted(NimberSearch *search, uint32_t id, const Options *options, uint32_t heap)
{
    if (heap > options->count || has_option_equal(search, options, heap, false) ||
        has_option_equal(search, options, heap, true))
        return true;
    for (uint32_t smaller = 0; smaller < heap; smaller++)
        if (equals_heap(search, id, smaller))
            return true;
    return false;
}

static bool equals_heap(NimberSearch *search, uint32_t id, uint32_t heap)
{
    Engine *engine = search->engine;
    ImpartialPart part = search->parts.items[id];
    if (part.grundy != UNKNOWN || (heap < MOST_HEAP && part.unequal >> heap & 1))
        return part.grundy != UNKNOWN && (uint32_t)part.grundy == heap;
    /* The walk starts where the search did, so that it reports a cycle from where play enters it.
     */
    if (!search->depth)
        search->root = id;
    else if (search->depth == MOST_DEPTH)
        walk_for_grundy(search, search->root);
    const Options *options =
        heap < MOST_HEAP && search->depth < MOST_DEPTH ? options_of(search, id) : NULL;
    if (!options)
        return walk_for_grundy(search, id) == heap;
    if (!engine_spend(engine, VISIT_STEPS) || !engine_enter(engine))
        return false;
    search->depth++;
    bool is_equal = !is_refuted(search, id, options, heap);
    search->depth--;
    engine_leave(engine);
    if (engine_failed(engine))
        return false;
    if (is_equal)
        search->parts.items[id].grundy = (int32_t)heap;
    else
        search->parts.items[id].unequal |= (uint32_t)1 << heap;
    return is_equal;
}

uint32_t part_grundy(Engine *engine, Position part)
{
    NimberSearch *search = search_of(engine, part.ruleset);
    ArenaMark mark = arena_mark(&engine->scratch);
    Words id = {0};
    push_part(search, part.board, &id);
    uint32_t grundy = id.count ? grundy_of(search, id.items[0]) : 0;
    arena_rewind(&engine->scratch, mark);
    return engine_failed(engine) ? 0 : grundy;
}

bool nimber_search_wins(Engine *engine, Position position)
{
    NimberSearch *search = search_of(engine, position.ruleset);
    ArenaMark mark = arena_mark(&engine->scratch);
    Boards lists[2] = {{engine}, {engine}};
    Words sum = {0};
    push_sum(search, position.board, lists, &sum);
    boards_free(&lists[0]);
    boards_free(&lists[1]);
    bool wins = !engine_failed(engine) && !sum_equals_heap(search, sum.items, 0);
    arena_rewind(&engine->scratch, mark);
    return wins && !engine_failed(engine);
}
