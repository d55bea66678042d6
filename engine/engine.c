#include "engine/engine.h"

Engine *engine_new(const Limits *limits)
{
    Engine *engine = memory_zeroed(1, sizeof *engine);
    engine->budget = budget_of(limits);
    engine->budget.arenas[0] = &engine->lasting;
    engine->budget.arenas[1] = &engine->scratch;
    engine->workers = 1;
    return engine;
}

void engine_free(Engine *engine)
{
    if (!engine)
        return;
    for (size_t part = PART_COUNT; part--;)
        if (engine->parts[part].release)
            engine->parts[part].release(engine->parts[part].state);
    arena_free(&engine->lasting);
    arena_free(&engine->scratch);
    free(engine);
}

bool engine_allows_bits(Engine *engine, uint64_t bits)
{
    if (bits > engine->budget.limits.bits)
        return engine_fail_limit(engine, "bits", engine->budget.limits.bits);
    return engine_has_room(engine, bits / 8);
}

bool engine_word_map_put(Engine *engine, WordMap *map, uint64_t key, uint64_t value)
{
    /* While a map doubles, the old slots and the new are both alive. */
    size_t before = word_map_bytes(map);
    if (!engine_has_room(engine, word_map_is_full(map) ? 2 * before : 0))
        return false;
    word_map_put(map, key, value);
    engine->budget.held += word_map_bytes(map) - before;
    return true;
}

TableEntry *engine_table_add(Engine *engine, Table *table, Text key, bool *added)
{
    size_t before = table_bytes(table);
    if (!engine_has_room(engine, key.length))
        return NULL;
    TableEntry *entry = table_add(table, key, added);
    engine->budget.held += table_bytes(table) - before;
    return entry;
}

void engine_word_map_free(Engine *engine, WordMap *map)
{
    engine_release(engine, word_map_bytes(map));
    word_map_free(map);
}

void engine_table_free(Engine *engine, Table *table)
{
    engine_release(engine, table_bytes(table));
    table_free(table);
}
