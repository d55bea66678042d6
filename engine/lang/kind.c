/* The table of kinds, the common domain of two values, and the deep walks over one value. */
#include "engine/lang/kind.h"

#define KIND_ROW(constant, row) [constant] = &(row),
const Kind *const value_kinds[] = {VALUE_KINDS(KIND_ROW)};

static const Kind *admitting_kind(Value a, Value b)
{
    const Kind *first = value_kind(a), *second = value_kind(b);
    if ((first == second && !first->resolve) || (first->admits && first->admits(b)))
        return first;
    return second->admits && second->admits(a) ? second : NULL;
}

const Kind *kind_in_common(Engine *engine, Value *a, Value *b)
{
    const Kind *kind = admitting_kind(*a, *b);
    if (kind || !value_is_quantity(*a) || !value_is_quantity(*b))
        return kind;
    *a = value_resolve(engine, *a);
    *b = value_resolve(engine, *b);
    return admitting_kind(*a, *b);
}

/* The arena need not be one that the engine counts, so its own growth is bounded as well. */
bool kind_may_keep(Engine *engine, const Arena *arena, uint64_t bytes)
{
    bool is_counted = arena == &engine->lasting || arena == &engine->scratch;
    return engine_spend(engine, 2 + bytes / 16) &&
           engine_has_room(engine, bytes + (is_counted ? 0 : arena->used));
}

const Value *kind_keep_items(Engine *engine, Arena *arena, Values values)
{
    size_t bytes = values.count * sizeof *values.items;
    if (!kind_may_keep(engine, arena, bytes) || !engine_enter(engine))
        return NULL;
    Value *copy = arena_copy(arena, values.items, bytes);
    for (size_t i = 0; i < values.count; i++)
        if (!value_is_immediate(copy[i]))
            copy[i] = value_keep(engine, arena, copy[i]);
    engine_leave(engine);
    return copy;
}

Value value_keep(Engine *engine, Arena *arena, Value value)
{
    if (!value_is_immediate(value))
        value = value_kind(value)->keep(engine, arena, value);
    return engine_failed(engine) ? value_integer(0) : value;
}

/* Seven bits to a byte, since most words in keys are small. */
void key_add_word(Buffer *key, uint64_t word)
{
    for (; word >= 0x80; word >>= 7)
        buffer_add_char(key, (char)(word | 0x80));
    buffer_add_char(key, (char)word);
}

void key_add_bytes(Engine *engine, Buffer *key, const void *bytes, size_t length)
{
    key_add_word(key, length);
    if (engine_spend(engine, 1 + length / 16) && engine_has_room(engine, key->length + length))
        buffer_add_bytes(key, bytes, length);
}

void value_identity(Engine *engine, Buffer *key, Value value)
{
    buffer_add_char(key, (char)value.kind);
    value_kind(value)->identify(engine, key, value);
}
