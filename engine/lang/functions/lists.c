/* Functions of lists and strings. */
#include "engine/lang/fold.h"
#include "engine/lang/list.h"

enum { HASH_STEPS = 20 };

/* A size beyond all memory is not bad input: it meets the limit, as any large one does. */
static size_t size_argument(Engine *engine, const Call *call, size_t index)
{
    const uint64_t vast = SIZE_MAX / 4;
    uint64_t size;
    SmallRational room;
    Value value = value_resolve(engine, call->arguments[index]);
    if (!value_is_integer(value) || mpq_sgn(value_view(engine, value, &room)) < 0)
        value = value_expected(engine, "a size that is at least 0", value);
    if (value_is_word(value, &size) && size < vast)
        return (size_t)size;
    engine_fail_limit(engine, "memory", engine->budget.limits.memory);
    return 0;
}

static Values list_argument(Engine *engine, const Call *call, size_t index)
{
    return value_to_list(engine, call->arguments[index]);
}

static Value list_from(Engine *engine, Values values)
{
    return value_list(engine, values.items, values.count);
}

static Value call_sort(Engine *engine, const Call *call)
{
    return list_from(engine, list_sorted(engine, list_argument(engine, call, 0)));
}

static Value call_unique(Engine *engine, const Call *call)
{
    return list_from(engine, list_distinct(engine, list_argument(engine, call, 0)));
}

static Value call_repeat(Engine *engine, const Call *call)
{
    Value *items;
    size_t count = size_argument(engine, call, 1);
    Value list = value_new_list(engine, count, &items);
    for (size_t i = 0; items && i < count; i++)
        items[i] = call->arguments[0];
    return list;
}

static Value call_reverse(Engine *engine, const Call *call)
{
    Values values = list_argument(engine, call, 0);
    Value *items;
    Value list = value_new_list(engine, values.count, &items);
    for (size_t i = 0; items && i < values.count; i++)
        items[i] = values.items[values.count - 1 - i];
    return list;
}

static Value call_range(Engine *engine, const Call *call)
{
    Value step = value_resolve(engine, call->arguments[2]);
    if (step.kind == VALUE_INTEGER && !step.integer)
        return value_expected(engine, "a step that moves", step);
    return list_range(engine, call->arguments[0], call->arguments[1], step);
}

static Value call_slice(Engine *engine, const Call *call)
{
    Values values = list_argument(engine, call, 0);
    int64_t count = (int64_t)values.count;
    int64_t first = value_to_bounded(engine, call->arguments[1], 1, count + 1);
    int64_t last = value_to_bounded(engine, call->arguments[2], first - 1, count);
    if (last < first)
        return value_list(engine, NULL, 0);
    return value_list(engine, values.items + first - 1, (size_t)(last - first + 1));
}

static Value call_multisets(Engine *engine, const Call *call)
{
    Values pool = list_sorted(engine, list_distinct(engine, list_argument(engine, call, 0)));
    return list_selections(engine, LAZY_MULTISETS, pool, size_argument(engine, call, 1));
}

static Value call_subsets(Engine *engine, const Call *call)
{
    Values pool = list_distinct(engine, list_argument(engine, call, 0));
    return call->count == 1
               ? list_selections(engine, LAZY_SUBSETS, pool, pool.count)
               : list_selections(engine, LAZY_COMBINATIONS, pool, size_argument(engine, call, 1));
}

static Value call_tuples(Engine *engine, const Call *call)
{
    Values pool = list_argument(engine, call, 0);
    return list_selections(engine, LAZY_TUPLES, pool, size_argument(engine, call, 1));
}

static Value call_permutations(Engine *engine, const Call *call)
{
    Values pool = list_argument(engine, call, 0);
    return list_selections(engine, LAZY_PERMUTATIONS, pool, pool.count);
}

/* A list with its items hashed, so that most questions of membership need no search. */
typedef struct Set {
    Value list;
    Table identities;
    Buffer key;
    bool is_canonical; /* all numbers and canonical games, for which equal means identical */
} Set;

static Text identity(Engine *engine, Set *set, Value item)
{
    set->key.length = 0;
    engine_spend(engine, HASH_STEPS);
    value_identity(engine, &set->key, item);
    return buffer_text(&set->key);
}

static bool is_canonical(Value value)
{
    return value_kind(value)->traits & KIND_CANONICAL;
}

static Set set_of(Engine *engine, Value value)
{
    const ListValue *list = list_of(engine, value);
    Set set = {value, .is_canonical = !list->lazy};
    for (size_t i = 0; !list->lazy && i < list->count && !engine_failed(engine); i++) {
        engine_table_add(engine, &set.identities, identity(engine, &set, list->items[i]), NULL);
        set.is_canonical &= is_canonical(list->items[i]);
    }
    return set;
}

static bool set_contains(Engine *engine, Set *set, Value item)
{
    if (table_find(&set->identities, identity(engine, set, item)))
        return true;
    return !(set->is_canonical && is_canonical(item)) && list_contains(engine, set->list, item);
}

/* The distinct items of the first list that are, or are not, in the second. */
static Values sift(Engine *engine, Value first, Value second, bool keeps_members)
{
    Values values = list_distinct(engine, value_to_list(engine, first));
    Value *kept;
    value_new_list(engine, values.count, &kept);
    Set set = set_of(engine, second);
    size_t count = 0;
    for (size_t i = 0; i < values.count && !engine_failed(engine); i++)
        if (set_contains(engine, &set, values.items[i]) == keeps_members)
            kept[count++] = values.items[i];
    engine_release(engine, table_bytes(&set.identities));
    table_free(&set.identities);
    buffer_free(&set.key);
    return (Values){kept, count};
}

static Value call_union(Engine *engine, const Call *call)
{
    Value both = list_join(engine, call->arguments[0], call->arguments[1]);
    return list_from(engine, list_distinct(engine, value_to_list(engine, both)));
}

static Value call_intersection(Engine *engine, const Call *call)
{
    return list_from(engine, sift(engine, call->arguments[0], call->arguments[1], true));
}

static Value call_difference(Engine *engine, const Call *call)
{
    return list_from(engine, sift(engine, call->arguments[0], call->arguments[1], false));
}

static Value call_issubset(Engine *engine, const Call *call)
{
    return value_truth(!sift(engine, call->arguments[0], call->arguments[1], false).count);
}

static Value call_sameset(Engine *engine, const Call *call)
{
    return value_truth(call_issubset(engine, call).truth &&
                       !sift(engine, call->arguments[1], call->arguments[0], false).count);
}

static Value call_join(Engine *engine, const Call *call)
{
    Values parts = list_argument(engine, call, 0);
    Text between = call->count > 1 ? value_to_text(engine, call->arguments[1]) : text_of("");
    Buffer joined = {0};
    for (size_t i = 0; i < parts.count; i++) {
        Text part = value_to_text(engine, parts.items[i]);
        size_t growth = between.length + part.length;
        if (!engine_spend(engine, 2 + growth / 32) ||
            !engine_has_room(engine, 2 * (joined.length + growth)))
            break;
        buffer_add_text(&joined, i ? between : text_of(""));
        buffer_add_text(&joined, part);
    }
    Value string = value_string(engine, buffer_text(&joined));
    buffer_free(&joined);
    return string;
}

static bool continues_character(char byte)
{
    return (byte & 0xC0) == 0x80;
}

static Value call_characters(Engine *engine, const Call *call)
{
    Text text = value_to_text(engine, call->arguments[0]);
    size_t count = 0;
    for (size_t at = 0; at < text.length; at++)
        count += !at || !continues_character(text.data[at]);
    Value *items;
    Value list = value_new_list(engine, count, &items);
    for (size_t start = 0, end = 1; items && start < text.length; start = end++) {
        while (end < text.length && continues_character(text.data[end]))
            end++;
        *items++ = value_string(engine, text_slice(text, start, end));
    }
    return list;
}

static const FoldKind folds[] = {FOLD_LIST, FOLD_ALL,     FOLD_ANY, FOLD_COUNT,
                                 FOLD_SUM,  FOLD_PRODUCT, FOLD_MIN, FOLD_MAX};

static Value call_one_case(Engine *engine, const Call *call)
{
    Values cases = value_to_list(engine, call->arguments[0]);
    const Value *chosen = NULL;
    for (size_t i = 0; i < cases.count; i++) {
        Values offered = value_to_list(engine, cases.items[i]);
        for (size_t k = 0; k < offered.count; chosen = &offered.items[k++])
            if (chosen && !value_equals(engine, *chosen, offered.items[k]))
                engine_fail(engine, STATUS_BAD_INPUT, "two cases apply, and their values differ");
    }
    if (!chosen)
        engine_fail(engine, STATUS_BAD_INPUT, "no case applies");
    return chosen && !engine_failed(engine) ? *chosen : value_integer(0);
}

const Function list_functions[] = {
    {"all", 1, 1, "all(truths)",
     "Whether every case is true. It stops at the first counterexample. A statement's outermost "
     "`all` over no cases is an error, and an inner one is true.",
     "all(n^2 >= n for n in 0..9)", fold_call, &folds[FOLD_ALL]},
    {"any", 1, 1, "any(truths)", "Whether some case is true. It stops at the first that is.",
     "any(n^2 = 49 for n in 0..9)", fold_call, &folds[FOLD_ANY]},
    {"count", 1, 1, "count(items)",
     "How many items there are. It refuses truths: to count the true cases, filter with `if`.",
     "count(n for n in 1..10 if isprime(n)) = 4", fold_call, &folds[FOLD_COUNT]},
    {"sum", 1, ANY_NUMBER, "sum(items)", "The sum of numbers or games, which is 0 for none.",
     "sum(k for k in 1..100) = 5050", fold_call, &folds[FOLD_SUM]},
    {"product", 1, ANY_NUMBER, "product(items)",
     "The product of numbers or of nimbers, which is 1 for none.", "product(1..5) = 120", fold_call,
     &folds[FOLD_PRODUCT]},
    {"min", 1, ANY_NUMBER, "min(items), min(a, b, ...)",
     "The least item. It is an error if no item is at most all the others.", "min(3, 1/2, 2) = 1/2",
     fold_call, &folds[FOLD_MIN]},
    {"max", 1, ANY_NUMBER, "max(items), max(a, b, ...)",
     "The greatest item. It is an error if no item is at least all the others.",
     "max([*, 0, 1]) = 1", fold_call, &folds[FOLD_MAX]},
    {"sort", 1, 1, "sort(list)",
     "The items in rising order. Strings sort by their bytes, and lists by their first difference. "
     "Confused games are an error.",
     "sort([2, ^, -1]) = [-1, ^, 2]", call_sort},
    {"unique", 1, 1, "unique(list)",
     "The list without repeats, in order of first appearance. Positions are told apart by board.",
     "unique([3, 1, 3, {0|}]) = [3, 1]", call_unique},
    {"repeat", 2, 2, "repeat(value, times)", "A list of that many copies of the value.",
     "repeat(5, 3) = [5, 5, 5]", call_repeat},
    {"reverse", 1, 1, "reverse(list)", "The items, last first.", "reverse(1..3) = [3, 2, 1]",
     call_reverse},
    {"range", 3, 3, "range(first, last, step)",
     "The integers from `first`, in strides of `step`, that do not pass `last`. It is lazy.",
     "range(10, 1, -4) = [10, 6, 2]", call_range},
    {"slice", 3, 3, "slice(list, first, last)",
     "The items from `first` to `last`, counting from 1. It is empty if `last` is `first - 1`.",
     "slice([5, 6, 7, 8], 2, 3) = [6, 7]", call_slice},
    {"multisets", 2, 2, "multisets(values, size)",
     "Every sorted list of exactly `size` items taken from the values, with repeats. It is lazy.",
     "multisets(1..2, 2) = [[1, 1], [1, 2], [2, 2]]", call_multisets},
    {"subsets", 1, 2, "subsets(values), subsets(values, size)",
     "Every subset of the distinct values, smallest first; or those of one size. It is lazy.",
     "subsets([1, 2]) = [[], [1], [2], [1, 2]]", call_subsets},
    {"tuples", 2, 2, "tuples(values, size)",
     "Every list of `size` items taken from the values, in any order and with repeats. It is lazy.",
     "tuples(0..1, 2) = [[0, 0], [0, 1], [1, 0], [1, 1]]", call_tuples},
    {"permutations", 1, 1, "permutations(list)",
     "Every ordering of the list's places, so equal items give repeats. It is lazy.",
     "permutations(1..3)[2] = [1, 3, 2]", call_permutations},
    {"union", 2, 2, "union(xs, ys)", "The distinct items of either list.",
     "union([1, 2], [2, 3]) = [1, 2, 3]", call_union},
    {"intersection", 2, 2, "intersection(xs, ys)", "The distinct items of `xs` that are in `ys`.",
     "intersection([1, 2], [2, 3]) = [2]", call_intersection},
    {"difference", 2, 2, "difference(xs, ys)", "The distinct items of `xs` that are not in `ys`.",
     "difference([1, 2], [2, 3]) = [1]", call_difference},
    {"issubset", 2, 2, "issubset(xs, ys)", "Whether every item of `xs` is in `ys`.",
     "issubset([3, 1], 1..3)", call_issubset},
    {"sameset", 2, 2, "sameset(xs, ys)",
     "Whether the lists hold the same items, whatever their order and repeats.",
     "sameset([2, 1, 2], [1, 2])", call_sameset},
    {"one_case", 1, 1, "one_case(lists)",
     "The one value that some lists hold between them, as in a definition by cases. It is an error "
     "if they hold none, or two that differ.",
     "one_case([[], [3], [3]]) = 3", call_one_case},
    {"join", 1, 2, "join(strings), join(strings, between)", "The strings, run together.",
     "join([\"B\"] + repeat(\"R\", 2)) = \"BRR\"", call_join},
    {"characters", 1, 1, "characters(string)", "The string's characters, each as a string.",
     "characters(\"BR\") = [\"B\", \"R\"]", call_characters},
    {0},
};
