/* Lists. A range, or a family of selections such as multisets(1..6, 12), is lazy: it stores its
 * rule, and a cursor makes the items one at a time. */
#ifndef ENGINE_LANG_LIST_H
#define ENGINE_LANG_LIST_H

#include "engine/lang/value.h"

/* Selections come in lexicographic order of their places in the pool. */
typedef enum LazyKind {
    LAZY_RANGE,
    LAZY_TUPLES,
    LAZY_MULTISETS,
    LAZY_COMBINATIONS,
    LAZY_SUBSETS, /* of every size, smallest first */
    LAZY_PERMUTATIONS,
} LazyKind;

typedef struct LazyList {
    LazyKind kind;
    Value size;        /* exact, however large */
    Value first, step; /* of a range */
    Value pool;        /* a spelt-out list to select from */
    size_t width;      /* the items in one selection */
} LazyList;

typedef struct ListValue {
    const Value *items; /* NULL if it is lazy */
    uint64_t count;     /* UINT64_MAX stands for any larger count too */
    const LazyList *lazy;
    bool is_lasting; /* wholly in engine->lasting, so that it need never be copied again */
} ListValue;

Value list_lazy(Engine *engine, LazyList lazy);
/* first, first + step... as far as last. The step is not zero. */
Value list_range(Engine *engine, Value first, Value last, Value step);
/* first + step * strides */
Value list_range_item(Engine *engine, const LazyList *range, Value strides);
Value list_selections(Engine *engine, LazyKind kind, Values pool, size_t width);

/* The list, or an empty one after failing on another kind of value. */
NEVER_NULL const ListValue *list_of(Engine *engine, Value value);
Value list_size(Engine *engine, const ListValue *list);
/* xs[index], counting from 1. */
Value list_item(Engine *engine, Value value, Value index);
Value list_join(Engine *engine, Value a, Value b);
/* Whether the lists have one length, and each item matches the other's at its place. */
typedef Decision ItemMatch(Engine *engine, Value a, Value b);
Decision list_matches(Engine *engine, const ListValue *a, const ListValue *b, ItemMatch *matches);
/* As `in` does. */
bool list_contains(Engine *engine, Value value, Value sought);

typedef struct ListCursor {
    const ListValue *list;
    uint64_t taken;
    size_t *places; /* of the last selection, in the pool */
    size_t width;
    int64_t last, step; /* the step is 0 unless it is a range of machine integers */
} ListCursor;

/* The cursor lives in engine->scratch, which may be rewound to any later mark as it moves. */
ListCursor list_cursor(Engine *engine, const ListValue *list);
Value list_next_lazy(Engine *engine, ListCursor *cursor);

/* False at the end. The caller pays for each step, and watches for failure. */
static inline bool list_next(Engine *engine, ListCursor *cursor, Value *item)
{
    if (cursor->taken == cursor->list->count)
        return false;
    if (cursor->step)
        *item = value_integer(cursor->last += cursor->step);
    else if (cursor->list->lazy)
        *item = list_next_lazy(engine, cursor);
    else
        *item = cursor->list->items[cursor->taken];
    cursor->taken++;
    return true;
}

/* Rising: quantities by value, strings by bytes, and lists by their first difference. Equal items
 * keep their order, and confused games are bad input. */
Values list_sorted(Engine *engine, Values values);
/* The first of each item, told apart as value_identity does. */
Values list_distinct(Engine *engine, Values values);

#endif
