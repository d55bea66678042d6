/* Ranges, indexing, joining and ordering. The lazy families of selections are in selections.c. */
#include "engine/lang/list.h"

enum { COMPARISON_STEPS = 2, TABLE_STEPS = 20 };

static const ListValue empty_list = {.is_lasting = true};

Value list_lazy(Engine *engine, LazyList lazy)
{
    ListValue list = {.lazy = arena_copy(&engine->scratch, &lazy, sizeof lazy)};
    if (!value_is_word(lazy.size, &list.count))
        list.count = UINT64_MAX;
    bool is_empty = !engine_spend(engine, 4) || !list.count;
    return (Value){.kind = VALUE_LIST,
                   .list =
                       is_empty ? &empty_list : arena_copy(&engine->scratch, &list, sizeof list)};
}

static Value range_end(Engine *engine, Value end)
{
    end = value_resolve(engine, end);
    return value_is_integer(end) ? end : value_expected(engine, "an integer for a range", end);
}

Value list_range(Engine *engine, Value first, Value last, Value step)
{
    LazyList range = {LAZY_RANGE, .first = range_end(engine, first),
                      .step = range_end(engine, step)};
    Value span = value_subtract(engine, range_end(engine, last), range.first);
    Value strides = value_floor(engine, value_divide(engine, span, range.step));
    if (value_order(engine, strides, value_integer(0)) != VALUES_LESS)
        range.size = value_add(engine, strides, value_integer(1));
    return list_lazy(engine, range);
}

const ListValue *list_of(Engine *engine, Value value)
{
    if (value.kind == VALUE_LIST)
        return value.list;
    value_expected(engine, "a list", value);
    return &empty_list;
}

Value list_size(Engine *engine, const ListValue *list)
{
    return list->lazy ? list->lazy->size : value_word(engine, list->count);
}

Value list_range_item(Engine *engine, const LazyList *range, Value strides)
{
    return value_add(engine, range->first, value_multiply(engine, range->step, strides));
}

Values value_to_list(Engine *engine, Value value)
{
    const ListValue *list = list_of(engine, value);
    if (!list->lazy)
        return (Values){list->items, engine_failed(engine) ? 0 : list->count};
    Value *items;
    value_new_list(engine, list->count < SIZE_MAX ? list->count : SIZE_MAX, &items);
    ListCursor cursor = list_cursor(engine, list);
    for (size_t i = 0; engine_spend(engine, 1) && list_next(engine, &cursor, &items[i]); i++)
        continue;
    return (Values){items, engine_failed(engine) ? 0 : list->count};
}

static Value walk_to(Engine *engine, const ListValue *list, Value index)
{
    uint64_t count;
    Value item = {0};
    ListCursor cursor = list_cursor(engine, list);
    ArenaMark mark = arena_mark(&engine->scratch);
    engine_spend(engine, value_is_word(index, &count) ? count : UINT64_MAX);
    while (!engine_failed(engine) && cursor.taken < count) {
        scratch_rewind(engine, mark);
        list_next(engine, &cursor, &item);
    }
    return item;
}

Value list_item(Engine *engine, Value value, Value index)
{
    const ListValue *list = list_of(engine, value);
    if (!list->lazy && index.kind == VALUE_INTEGER && (uint64_t)index.integer - 1 < list->count)
        return list->items[index.integer - 1];
    index = value_resolve(engine, index);
    if (!value_is_integer(index))
        return value_expected(engine, "an integer for an index", index);
    Value size = list_size(engine, list), one = value_integer(1);
    if (value_order(engine, index, one) == VALUES_LESS ||
        value_order(engine, index, size) == VALUES_GREATER)
        engine_fail(engine, STATUS_BAD_INPUT,
                    "there is no item %s in a list of %s; the first item is number 1",
                    value_brief(engine, index, 30), value_brief(engine, size, 30));
    if (engine_failed(engine))
        return value_integer(0);
    if (list->lazy && list->lazy->kind == LAZY_RANGE)
        return list_range_item(engine, list->lazy, value_subtract(engine, index, one));
    return walk_to(engine, list, index);
}

Value list_join(Engine *engine, Value a, Value b)
{
    Values front = value_to_list(engine, a), back = value_to_list(engine, b);
    Value *items;
    Value joined = value_new_list(engine, front.count + back.count, &items);
    if (items && front.count)
        memcpy(items, front.items, front.count * sizeof *items);
    if (items && back.count)
        memcpy(items + front.count, back.items, back.count * sizeof *items);
    return joined;
}

Decision list_matches(Engine *engine, const ListValue *a, const ListValue *b, ItemMatch *matches)
{
    if (a->count != b->count || !engine_enter(engine))
        return DECIDED_NO;
    ListCursor first = list_cursor(engine, a), second = list_cursor(engine, b);
    ArenaMark mark = arena_mark(&engine->scratch);
    Decision answer = DECIDED_YES;
    for (Value x, y;
         answer != DECIDED_NO && list_next(engine, &first, &x) && list_next(engine, &second, &y);) {
        answer = engine_spend(engine, COMPARISON_STEPS)
                     ? decision_and(answer, matches(engine, x, y))
                     : DECIDED_NO;
        scratch_rewind(engine, mark);
    }
    engine_leave(engine);
    return answer;
}

static int sorting_order(Engine *engine, Value a, Value b);

static int lexicographic_order(Engine *engine, Values a, Values b)
{
    if (!engine_enter(engine))
        return 0;
    int order = 0;
    for (size_t i = 0; !order && i < a.count && i < b.count; i++)
        order = sorting_order(engine, a.items[i], b.items[i]);
    engine_leave(engine);
    return order ? order : (a.count > b.count) - (a.count < b.count);
}

static int sorting_order(Engine *engine, Value a, Value b)
{
    if (!engine_spend(engine, COMPARISON_STEPS))
        return 0;
    if (a.kind == VALUE_LIST && b.kind == VALUE_LIST) {
        Values first = value_to_list(engine, a);
        return lexicographic_order(engine, first, value_to_list(engine, b));
    }
    if (a.kind == VALUE_STRING && b.kind == VALUE_STRING)
        return engine_spend(engine, a.length / 64) ? strcmp(a.string, b.string) : 0;
    return value_total_order(engine, a, b);
}

/* Merges the sorted runs from[0..middle) and from[middle..count). */
static void merge(Engine *engine, Value *to, const Value *from, size_t middle, size_t count)
{
    size_t left = 0, right = middle;
    for (size_t i = 0; i < count; i++) {
        bool takes_right =
            left == middle || (right < count && sorting_order(engine, from[left], from[right]) > 0);
        to[i] = from[takes_right ? right++ : left++];
    }
}

Values list_sorted(Engine *engine, Values values)
{
    Value *from, *to;
    value_new_list(engine, values.count, &from);
    value_new_list(engine, values.count, &to);
    if (!to || !values.count)
        return (Values){0};
    memcpy(from, values.items, values.count * sizeof *from);
    for (size_t run = 1; run < values.count && !engine_failed(engine); run *= 2) {
        for (size_t start = 0; start < values.count; start += 2 * run) {
            size_t rest = values.count - start;
            merge(engine, to + start, from + start, run < rest ? run : rest,
                  2 * run < rest ? 2 * run : rest);
        }
        Value *merged = to;
        to = from;
        from = merged;
    }
    return (Values){from, values.count};
}

Values list_distinct(Engine *engine, Values values)
{
    Value *kept;
    value_new_list(engine, values.count, &kept);
    size_t count = 0;
    Table seen = {0};
    Buffer key = {0};
    for (size_t i = 0; i < values.count && engine_spend(engine, TABLE_STEPS); i++) {
        bool is_new = false;
        key.length = 0;
        value_identity(engine, &key, values.items[i]);
        engine_table_add(engine, &seen, buffer_text(&key), &is_new);
        if (is_new)
            kept[count++] = values.items[i];
    }
    engine_release(engine, table_bytes(&seen));
    table_free(&seen);
    buffer_free(&key);
    return (Values){kept, count};
}
