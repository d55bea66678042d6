/* Order, equality and membership. A kind may answer that it does not know, and the engine then
 * fails as undecided. */
#include "engine/lang/function.h"
#include "engine/lang/kind.h"
#include "engine/lang/list.h"
#include "engine/rules/solver.h"

bool kind_cannot_compare(Engine *engine, Value a, Value b, const char *why)
{
    return !engine_failed(engine) &&
           engine_fail(engine, STATUS_BAD_INPUT, "cannot compare %s with %s%s%s",
                       value_describe(engine, a), value_describe(engine, b), why ? ": " : "",
                       why ? why : "");
}

static void fail_undecided(Engine *engine, Value a, Value b)
{
    if (!engine_failed(engine))
        engine_fail_unproved(engine, "no proof was found that %s equals %s, or that it does not",
                             value_describe(engine, a), value_describe(engine, b));
}

/* Against zero, a search for the winner does the work of a canonical form at a part of the cost. */
static ValueOrder order_by_outcome(Engine *engine, Value position)
{
    Position board = *position.position;
    bool is_at_most = position_fate(engine, board, PLAYER_LEFT) == FATE_LOSES;
    bool is_at_least = board.ruleset->impartial
                           ? is_at_most
                           : position_fate(engine, board, PLAYER_RIGHT) == FATE_LOSES;
    function_note_outcome(engine, position);
    return order_of_games((GameOrder)(is_at_most | is_at_least << 1));
}

static bool is_position_and_zero(Value a, Value b)
{
    return a.kind == VALUE_POSITION && value_is_zero(b);
}

ValueOrder kind_order(Engine *engine, Value a, Value b)
{
    if (is_position_and_zero(a, b))
        return order_by_outcome(engine, a);
    if (is_position_and_zero(b, a))
        return order_reversed(order_by_outcome(engine, b));
    const Kind *kind = kind_in_common(engine, &a, &b);
    if (kind && kind->order)
        return kind->order(engine, a, b);
    kind_cannot_compare(engine, a, b, kind ? "only numbers and games are ordered" : NULL);
    return VALUES_CONFUSED;
}

ValueOrder value_order(Engine *engine, Value a, Value b)
{
    if (a.kind == VALUE_INTEGER && b.kind == VALUE_INTEGER)
        return order_of_sign((a.integer > b.integer) - (a.integer < b.integer));
    ValueOrder order = kind_order(engine, a, b);
    if (order != VALUES_UNKNOWN)
        return order;
    fail_undecided(engine, a, b);
    return VALUES_CONFUSED;
}

int value_total_order(Engine *engine, Value a, Value b)
{
    ValueOrder order = value_order(engine, a, b);
    if (order == VALUES_CONFUSED)
        kind_cannot_compare(engine, a, b, "each is confused with the other");
    return (order == VALUES_GREATER) - (order == VALUES_LESS);
}

static Decision equality_of(ValueOrder order)
{
    return order == VALUES_UNKNOWN ? UNDECIDED : decision_of(order == VALUES_EQUAL);
}

Decision kind_equals(Engine *engine, Value a, Value b)
{
    if (a.kind == VALUE_INTEGER && b.kind == VALUE_INTEGER)
        return decision_of(a.integer == b.integer);
    if (is_position_and_zero(a, b) || is_position_and_zero(b, a))
        return equality_of(kind_order(engine, a, b));
    const Kind *kind = kind_in_common(engine, &a, &b);
    if (!kind)
        return decision_of(kind_cannot_compare(engine, a, b, NULL));
    return kind->equals ? kind->equals(engine, a, b) : equality_of(kind->order(engine, a, b));
}

static bool settled(Engine *engine, Decision answer, Value a, Value b)
{
    if (answer == UNDECIDED)
        fail_undecided(engine, a, b);
    return answer == DECIDED_YES;
}

bool value_equals(Engine *engine, Value a, Value b)
{
    return settled(engine, kind_equals(engine, a, b), a, b);
}

static bool are_comparable(Value a, Value b)
{
    return a.kind == b.kind || (value_is_quantity(a) && value_is_quantity(b));
}

/* As `=`, but positions are told apart by board. */
static Decision is_item(Engine *engine, Value sought, Value item)
{
    if (sought.kind == VALUE_LIST && item.kind == VALUE_LIST)
        return list_matches(engine, sought.list, item.list, is_item);
    if (item.kind != VALUE_POSITION || !value_is_quantity(sought))
        return kind_equals(engine, sought, item);
    if (sought.kind != VALUE_POSITION)
        return decision_of(
            kind_cannot_compare(engine, sought, item,
                                "`in` tells positions apart by board; list their values instead"));
    return decision_of(engine_spend(engine, item.position->board.length / 64) &&
                       position_equals(*sought.position, *item.position));
}

static bool range_contains(Engine *engine, const LazyList *range, Value item)
{
    item = value_resolve(engine, item);
    if (!value_is_integer(item))
        return false;
    Value strides = value_divide(engine, value_subtract(engine, item, range->first), range->step);
    return value_is_integer(strides) &&
           value_order(engine, strides, value_integer(0)) != VALUES_LESS &&
           value_order(engine, strides, range->size) == VALUES_LESS;
}

/* Items of other kinds are passed over, but a list with no item of the right kind is a mistake. */
bool list_contains(Engine *engine, Value value, Value sought)
{
    const ListValue *list = list_of(engine, value);
    if (list->lazy && list->lazy->kind == LAZY_RANGE)
        return value_is_quantity(sought)
                   ? range_contains(engine, list->lazy, sought)
                   : kind_cannot_compare(engine, sought, list->lazy->first, NULL);
    ListCursor cursor = list_cursor(engine, list);
    ArenaMark mark = arena_mark(&engine->scratch);
    bool has_compared = false;
    for (Value item; engine_spend(engine, 2) && list_next(engine, &cursor, &item);) {
        if (are_comparable(sought, item) || (!has_compared && cursor.taken == list->count)) {
            if (settled(engine, is_item(engine, sought, item), sought, item))
                return true;
            has_compared = true;
        }
        scratch_rewind(engine, mark);
    }
    return false;
}
