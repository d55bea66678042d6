/* Lists, and figures, each of which is a name and a list of arguments. */
#include "engine/lang/list.h"

#include "engine/lang/kind.h"

enum { ITEM_STEPS = 4, TYPESET_ITEM_STEPS = 8 };

static const LazyList *keep_rule(Engine *engine, Arena *arena, LazyList lazy)
{
    Value *parts[] = {&lazy.size, &lazy.first, &lazy.step, &lazy.pool};
    if (!engine_enter(engine))
        return NULL;
    for (size_t i = 0; i < COUNT_OF(parts); i++)
        *parts[i] = value_keep(engine, arena, *parts[i]);
    engine_leave(engine);
    return arena_copy(arena, &lazy, sizeof lazy);
}

static Value keep(Engine *engine, Arena *arena, Value value)
{
    const ListValue *list = value.list;
    if (!kind_may_keep(engine, arena, sizeof *list) || list->is_lasting)
        return value;
    ListValue *copy = arena_copy(arena, list, sizeof *list);
    copy->is_lasting = arena == &engine->lasting;
    if (list->lazy)
        copy->lazy = keep_rule(engine, arena, *list->lazy);
    else
        copy->items = kind_keep_items(engine, arena, (Values){list->items, list->count});
    value.list = copy;
    return value;
}

static void identify_items(Engine *engine, Buffer *key, const ListValue *list)
{
    if (!engine_spend(engine, list->count) || !engine_enter(engine))
        return;
    key_add_word(key, list->count);
    ArenaMark start = arena_mark(&engine->scratch);
    ListCursor cursor = list_cursor(engine, list);
    ArenaMark mark = arena_mark(&engine->scratch);
    for (Value item; engine_has_room(engine, key->length) && list_next(engine, &cursor, &item);) {
        value_identity(engine, key, item);
        scratch_rewind(engine, mark);
    }
    scratch_rewind(engine, start);
    engine_leave(engine);
}

static void identify(Engine *engine, Buffer *key, Value value)
{
    identify_items(engine, key, value.list);
}

static void print_items(Engine *engine, Buffer *out, const ListValue *list, size_t limit,
                        const char brackets[2])
{
    if ((limit == SIZE_MAX && !engine_spend(engine, list->count)) || !engine_enter(engine))
        return;
    buffer_add_char(out, brackets[0]);
    ListCursor cursor = list_cursor(engine, list);
    ArenaMark mark = arena_mark(&engine->scratch);
    for (Value item; out->length <= limit && engine_spend(engine, ITEM_STEPS) &&
                     engine_has_room(engine, out->capacity) && list_next(engine, &cursor, &item);) {
        if (cursor.taken > 1)
            buffer_add(out, ", ");
        kind_print(engine, out, item, limit);
        scratch_rewind(engine, mark);
    }
    if (!engine_failed(engine))
        buffer_add_char(out, brackets[1]);
    engine_leave(engine);
}

static void print(Engine *engine, Buffer *out, Value value, size_t limit)
{
    print_items(engine, out, value.list, limit, "[]");
}

static void print_tex(Engine *engine, Buffer *out, Value value)
{
    const ListValue *list = value.list;
    if (!engine_spend(engine, list->count) || !engine_enter(engine))
        return;
    buffer_add_char(out, '[');
    ListCursor cursor = list_cursor(engine, list);
    for (Value item; engine_spend(engine, TYPESET_ITEM_STEPS) &&
                     engine_has_room(engine, out->capacity) && list_next(engine, &cursor, &item);) {
        if (cursor.taken > 1)
            buffer_add(out, ", ");
        if (item.kind == VALUE_POSITION)
            kind_typeset_source(engine, out, item);
        else
            value_print_tex(engine, out, item);
    }
    buffer_add_char(out, ']');
    engine_leave(engine);
}

static Decision equals(Engine *engine, Value a, Value b)
{
    return list_matches(engine, a.list, b.list, kind_equals);
}

static Value operate(Engine *engine, Operation operation, Value a, Value b)
{
    return operation == OPERATION_ADD ? list_join(engine, a, b)
                                      : kind_refuse(engine, operation, a, b, NULL);
}

const Kind list_kind = {
    .noun = "list",
    .keep = keep,
    .identify = identify,
    .print = print,
    .print_tex = print_tex,
    .equals = equals,
    .operate = operate,
};

static ListValue arguments_of(Value figure)
{
    return (ListValue){figure.figure->arguments.items, figure.figure->arguments.count};
}

static Value keep_figure(Engine *engine, Arena *arena, Value value)
{
    FigureValue figure = *value.figure;
    figure.arguments.items = kind_keep_items(engine, arena, figure.arguments);
    value.figure = arena_copy(arena, &figure, sizeof figure);
    return value;
}

static void identify_figure(Engine *engine, Buffer *key, Value value)
{
    ListValue arguments = arguments_of(value);
    key_add_bytes(engine, key, value.figure->name, strlen(value.figure->name));
    identify_items(engine, key, &arguments);
}

static void print_figure(Engine *engine, Buffer *out, Value value, size_t limit)
{
    ListValue arguments = arguments_of(value);
    buffer_add(out, value.figure->name);
    print_items(engine, out, &arguments, limit, "()");
}

static Decision figures_equal(Engine *engine, Value a, Value b)
{
    ListValue first = arguments_of(a), second = arguments_of(b);
    return strcmp(a.figure->name, b.figure->name) == 0
               ? list_matches(engine, &first, &second, kind_equals)
               : DECIDED_NO;
}

const Kind figure_kind = {
    .noun = "figure",
    .keep = keep_figure,
    .identify = identify_figure,
    .print = print_figure,
    .equals = figures_equal,
};
