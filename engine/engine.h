/* The handle that all of the engine's state hangs off, with the budget that pays for its work.
 *
 * Failure is sticky. The first error is kept in the engine; from then on every function returns
 * quickly with a placeholder of the right type, and callers ask engine_failed once they need to
 * trust a result. The invariant that keeps wrong answers out: nothing is interned or memoised
 * while engine_failed is true.
 *
 * An engine belongs to one thread at a time. */
#ifndef ENGINE_ENGINE_H
#define ENGINE_ENGINE_H

#include "base/budget.h"
#include "base/table.h"

/* Each module keeps its tables in one part, made on first use so that a new engine is cheap. */
typedef enum EnginePart {
    PART_NUMBERS,
    PART_NIMBERS,
    PART_GAMES,
    PART_HEAPS,
    PART_RULES,
    PART_LOOPY,
    PART_MISERE,
    PART_QUOTIENTS,
    PART_ALGEBRA,
    PART_LANGUAGE,
    PART_HOST, /* for the program that embeds the engine */
    PART_COUNT
} EnginePart;

typedef struct Engine {
    Budget budget;    /* counts the two arenas */
    Arena lasting;    /* until engine_free */
    Arena scratch;    /* values in flight: the evaluator rewinds it between cases */
    unsigned workers; /* threads that one large table or search may use; 1 by default */
    bool portable;    /* leave vector and carry-less instructions unused */
    struct {
        void *state;
        void (*release)(void *state);
    } parts[PART_COUNT];
} Engine;

/* NULL limits are the defaults. */
NEVER_NULL Engine *engine_new(const Limits *limits);
void engine_free(Engine *engine);

/* The part's state: `size` zeroed bytes at first. engine_free calls `release`, if any, on it. */
static inline void *engine_part(Engine *engine, EnginePart part, size_t size,
                                void (*release)(void *state))
{
    if (!engine->parts[part].state) {
        engine->parts[part].state = arena_array(&engine->lasting, 1, size);
        engine->parts[part].release = release;
    }
    return engine->parts[part].state;
}

/* The engine's own budget, by shorter names: see base/budget.h. */

static inline bool engine_failed(const Engine *engine)
{
    return budget_failed(&engine->budget);
}

#define engine_fail(engine, ...) budget_fail(&(engine)->budget, __VA_ARGS__)

#define engine_fail_unproved(engine, ...) budget_fail_unproved(&(engine)->budget, __VA_ARGS__)

static inline bool engine_fail_limit(Engine *engine, const char *name, uint64_t amount)
{
    return budget_fail_limit(&engine->budget, name, amount);
}

static inline Error engine_recover(Engine *engine)
{
    return budget_recover(&engine->budget);
}

static inline void engine_refill(Engine *engine)
{
    budget_refill(&engine->budget);
}

static inline bool engine_spend(Engine *engine, uint64_t steps)
{
    return budget_spend(&engine->budget, steps);
}

static inline bool engine_has_room(Engine *engine, size_t bytes)
{
    return budget_has_room(&engine->budget, bytes);
}

static inline bool engine_hold(Engine *engine, size_t bytes)
{
    return budget_hold(&engine->budget, bytes);
}

static inline void engine_release(Engine *engine, size_t bytes)
{
    engine->budget.held -= bytes;
}

/* Whether a number of this size may be made. Ask before GMP, which aborts on failure. */
bool engine_allows_bits(Engine *engine, uint64_t bits);

static inline bool engine_enter(Engine *engine)
{
    return budget_enter(&engine->budget);
}
static inline void engine_leave(Engine *engine)
{
    budget_leave(&engine->budget);
}

/* Memo tables with their growth counted. After a failure they store nothing, and
 * engine_table_add returns NULL. */
bool engine_word_map_put(Engine *engine, WordMap *map, uint64_t key, uint64_t value);
TableEntry *engine_table_add(Engine *engine, Table *table, Text key, bool *added);
/* For such a table that ends before its engine does. */
void engine_word_map_free(Engine *engine, WordMap *map);
void engine_table_free(Engine *engine, Table *table);

#endif
