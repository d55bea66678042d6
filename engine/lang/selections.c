/* The cursor over lazy lists. A selection is an array of places in a pool, and each family has a
 * rule that steps the array to the next one in lexicographic order, as an odometer does. */
#include "engine/lang/list.h"
#include "engine/lang/state.h"

static Value choices(Engine *engine, int64_t n, size_t k)
{
    SmallRational top, bottom;
    mpz_ptr count = mpq_numref(language_register(engine));
    integer_binomial(engine, count, integer_view(&top, n), integer_view_word(&bottom, k));
    return value_mpz(engine, count);
}

static Value orderings(Engine *engine, size_t n)
{
    SmallRational room;
    mpz_ptr count = mpq_numref(language_register(engine));
    integer_factorial(engine, count, integer_view_word(&room, n));
    return value_mpz(engine, count);
}

static Value family_size(Engine *engine, LazyKind kind, size_t pool, size_t width)
{
    switch (kind) {
    case LAZY_TUPLES:
        return value_power(engine, value_word(engine, pool), value_word(engine, width));
    case LAZY_MULTISETS:
        return choices(engine, (int64_t)(pool + width) - 1, width);
    case LAZY_COMBINATIONS:
        return choices(engine, (int64_t)pool, width);
    case LAZY_SUBSETS:
        return value_power(engine, value_integer(2), value_word(engine, pool));
    default:
        return orderings(engine, pool);
    }
}

Value list_selections(Engine *engine, LazyKind kind, Values pool, size_t width)
{
    LazyList family = {kind, .pool = value_list(engine, pool.items, pool.count), .width = width};
    if (!engine_failed(engine))
        family.size = family_size(engine, kind, pool.count, width);
    return list_lazy(engine, family);
}

/* It counts by itself if no item, nor the one before the first, overflows. */
static ListCursor range_cursor(const ListValue *list)
{
    Value first = list->lazy->first, step = list->lazy->step;
    int64_t before, end;
    bool fits = first.kind == VALUE_INTEGER && step.kind == VALUE_INTEGER &&
                !__builtin_sub_overflow(first.integer, step.integer, &before) &&
                !__builtin_mul_overflow(list->count, step.integer, &end) &&
                !__builtin_add_overflow(before, end, &end);
    return fits ? (ListCursor){list, .last = before, .step = step.integer} : (ListCursor){list};
}

ListCursor list_cursor(Engine *engine, const ListValue *list)
{
    ListCursor cursor = {list};
    const LazyList *family = list->lazy;
    if (!family)
        return cursor;
    if (family->kind == LAZY_RANGE)
        return range_cursor(list);
    bool has_room = family->width < SIZE_MAX / 16
                        ? engine_has_room(engine, family->width * sizeof(size_t))
                        : engine_fail_limit(engine, "memory", engine->budget.limits.memory);
    if (!has_room || !engine_spend(engine, 1 + family->width / 4))
        return (ListCursor){list, .taken = list->count};
    cursor.places = ARENA_ARRAY(&engine->scratch, size_t, family->width);
    cursor.width = family->kind == LAZY_SUBSETS ? 0 : family->width;
    if (family->kind == LAZY_COMBINATIONS || family->kind == LAZY_PERMUTATIONS)
        for (size_t i = 0; i < cursor.width; i++)
            cursor.places[i] = i;
    return cursor;
}

/* Each of these requires that there be a next selection. */

static void next_tuple(size_t *places, size_t width, size_t pool)
{
    while (++places[--width] == pool)
        places[width] = 0;
}

static void next_multiset(size_t *places, size_t width, size_t pool)
{
    size_t turning = width - 1;
    while (places[turning] == pool - 1)
        turning--;
    size_t place = places[turning] + 1;
    for (size_t i = turning; i < width; i++)
        places[i] = place;
}

/* After the last combination of one size comes the first of the next. */
static void next_combination(ListCursor *cursor, size_t pool)
{
    size_t *places = cursor->places, turning = cursor->width;
    while (turning && places[turning - 1] == pool - 1 - (cursor->width - turning))
        turning--;
    size_t place = 0;
    if (turning)
        place = places[--turning] + 1;
    else
        cursor->width++;
    for (size_t i = turning; i < cursor->width; i++)
        places[i] = place++;
}

static void swap(size_t *a, size_t *b)
{
    size_t first = *a;
    *a = *b;
    *b = first;
}

static void next_permutation(size_t *places, size_t width)
{
    size_t turning = width - 2, larger = width - 1;
    while (places[turning] > places[turning + 1])
        turning--;
    while (places[larger] < places[turning])
        larger--;
    swap(&places[turning], &places[larger]);
    for (size_t low = turning + 1, high = width - 1; low < high; low++, high--)
        swap(&places[low], &places[high]);
}

static void advance(ListCursor *cursor, LazyKind kind, size_t pool)
{
    if (kind == LAZY_TUPLES)
        next_tuple(cursor->places, cursor->width, pool);
    else if (kind == LAZY_MULTISETS)
        next_multiset(cursor->places, cursor->width, pool);
    else if (kind == LAZY_PERMUTATIONS)
        next_permutation(cursor->places, cursor->width);
    else
        next_combination(cursor, pool);
}

Value list_next_lazy(Engine *engine, ListCursor *cursor)
{
    const LazyList *lazy = cursor->list->lazy;
    if (lazy->kind == LAZY_RANGE)
        return list_range_item(engine, lazy, value_word(engine, cursor->taken));
    const ListValue *pool = lazy->pool.list;
    if (cursor->taken)
        advance(cursor, lazy->kind, pool->count);
    Value *items;
    Value selection = value_new_list(engine, cursor->width, &items);
    for (size_t i = 0; items && i < cursor->width; i++)
        items[i] = pool->items[cursor->places[i]];
    return selection;
}
