/* Making values in their one representation, and reading them back out. */
#include "engine/lang/list.h"
#include "engine/lang/state.h"
#include "engine/rules/solver.h"

#include <inttypes.h>

enum { BRIEF_BYTES = 60, SURREAL_STEPS = 8, LONGEST_STRING = 1 << 30 };

_Static_assert(sizeof(Value) == 16, "a Value travels in two registers");

static bool integer_magnitude(mpz_srcptr integer, uint64_t *magnitude)
{
    if (mpz_size(integer) > 64 / GMP_NUMB_BITS)
        return false;
    *magnitude = mpz_getlimbn(integer, 0);
    if (GMP_NUMB_BITS == 32)
        *magnitude |= (uint64_t)mpz_getlimbn(integer, 1) << 32;
    return true;
}

static bool integer_is_small(mpz_srcptr integer, int64_t *small)
{
    uint64_t magnitude;
    bool is_negative = mpz_sgn(integer) < 0;
    if (!integer_magnitude(integer, &magnitude) || magnitude - is_negative > INT64_MAX)
        return false;
    *small = (int64_t)(is_negative ? 0 - magnitude : magnitude);
    return true;
}

/* Pays for a copy of `bytes` bytes. */
static bool may_copy(Engine *engine, size_t bytes)
{
    return engine_spend(engine, 2 + bytes / 64) && engine_has_room(engine, bytes);
}

Value value_word(Engine *engine, uint64_t word)
{
    SmallRational room;
    return word <= INT64_MAX ? value_integer((int64_t)word)
                             : value_mpz(engine, integer_view_word(&room, word));
}

Value value_mpz(Engine *engine, mpz_srcptr integer)
{
    int64_t small;
    if (integer_is_small(integer, &small))
        return value_integer(small);
    if (!may_copy(engine, mpz_size(integer) * sizeof(mp_limb_t)))
        return value_integer(0);
    mpq_srcptr kept = rational_keep_integer(&engine->scratch, integer);
    return (Value){.kind = VALUE_RATIONAL, .rational = kept};
}

Value value_mpq(Engine *engine, mpq_srcptr rational)
{
    if (rational_is_integer(rational))
        return value_mpz(engine, mpq_numref(rational));
    if (!may_copy(engine, rational_size(rational) * sizeof(mp_limb_t)))
        return value_integer(0);
    return (Value){.kind = VALUE_RATIONAL, .rational = rational_keep(&engine->scratch, rational)};
}

Value value_surreal(Engine *engine, const Surreal *surreal)
{
    mpq_srcptr rational = surreal_rational(surreal);
    return rational ? value_mpq(engine, rational)
                    : (Value){.kind = VALUE_SURREAL, .surreal = surreal};
}

Value value_game(Engine *engine, Game game)
{
    if (game == GAME_ZERO || engine_failed(engine))
        return value_integer(0);
    if (!game_is_number(engine, game))
        return (Value){.kind = VALUE_GAME, .game = game};
    mpq_ptr number = language_register(engine);
    game_parts(engine, game, number, NULL, NULL);
    return value_mpq(engine, number);
}

Value value_position(Engine *engine, const Ruleset *ruleset, Text board)
{
    if (!may_copy(engine, board.length))
        return value_integer(0);
    Position position = {ruleset, {arena_text(&engine->scratch, board), board.length}};
    return (Value){.kind = VALUE_POSITION,
                   .position = arena_copy(&engine->scratch, &position, sizeof position)};
}

Value value_string(Engine *engine, Text text)
{
    if (text.length > LONGEST_STRING)
        engine_fail(engine, STATUS_LIMIT, "a string is limited to %d bytes", LONGEST_STRING);
    if (!may_copy(engine, text.length))
        return value_integer(0);
    return (Value){VALUE_STRING, (uint32_t)text.length,
                   .string = arena_text(&engine->scratch, text)};
}

Value value_figure(Engine *engine, const char *name, Values arguments)
{
    Value copy = value_list(engine, arguments.items, arguments.count);
    FigureValue figure = {name, value_to_list(engine, copy)};
    return (Value){.kind = VALUE_FIGURE,
                   .figure = arena_copy(&engine->scratch, &figure, sizeof figure)};
}

Value value_new_list(Engine *engine, size_t count, Value **items)
{
    *items = NULL;
    size_t bytes = count < SIZE_MAX / 64 ? count * sizeof(Value) : SIZE_MAX / 2;
    if (!engine_has_room(engine, bytes) || !may_copy(engine, bytes))
        return value_integer(0);
    ListValue *list = arena_array(&engine->scratch, 1, sizeof *list + bytes);
    list->items = *items = (Value *)(list + 1);
    list->count = count;
    return (Value){.kind = VALUE_LIST, .list = list};
}

Value value_list(Engine *engine, const Value *items, size_t count)
{
    Value *copy;
    Value list = value_new_list(engine, count, &copy);
    if (copy && count)
        memcpy(copy, items, count * sizeof *items);
    return list;
}

bool value_is_word(Value value, uint64_t *word)
{
    if (value.kind == VALUE_INTEGER) {
        *word = (uint64_t)value.integer;
        return value.integer >= 0;
    }
    return value.kind == VALUE_RATIONAL && mpq_sgn(value.rational) > 0 &&
           rational_is_integer(value.rational) &&
           integer_magnitude(mpq_numref(value.rational), word);
}

const char *value_describe(Engine *engine, Value value)
{
    bool is_fraction = value_is_rational(value) && !value_is_integer(value);
    return arena_printf(&engine->scratch, "the %s %s",
                        is_fraction ? "fraction" : value_kind(value)->noun,
                        value_brief(engine, value, BRIEF_BYTES));
}

Value value_expected(Engine *engine, const char *wanted, Value value)
{
    if (!engine_failed(engine))
        engine_fail(engine, STATUS_BAD_INPUT, "expected %s, not %s", wanted,
                    value_describe(engine, value));
    return value_integer(0);
}

bool value_to_truth(Engine *engine, Value value)
{
    if (value.kind == VALUE_TRUTH)
        return value.truth;
    value_expected(engine, "true or false", value);
    return false;
}

int64_t value_to_bounded(Engine *engine, Value value, int64_t low, int64_t high)
{
    value = value_resolve(engine, value);
    if (value.kind == VALUE_INTEGER && value.integer >= low && value.integer <= high)
        return engine_failed(engine) ? low : value.integer;
    const char *wanted =
        high == INT64_MAX && value.kind != VALUE_RATIONAL
            ? arena_printf(&engine->scratch, "an integer that is at least %" PRId64, low)
            : arena_printf(&engine->scratch, "an integer from %" PRId64 " to %" PRId64, low, high);
    value_expected(engine, wanted, value);
    return low;
}

mpq_srcptr value_view(Engine *engine, Value value, SmallRational *room)
{
    value = value_resolve(engine, value);
    if (!value_is_rational(value))
        value = value_expected(engine, value_is_number(value) ? "a fraction" : "a number", value);
    return value.kind == VALUE_INTEGER ? rational_view(room, value.integer) : value.rational;
}

mpz_srcptr value_view_integer(Engine *engine, Value value, SmallRational *room)
{
    value = value_resolve(engine, value);
    if (!value_is_integer(value))
        value = value_expected(engine, "an integer", value);
    return mpq_numref(value_view(engine, value, room));
}

bool value_to_natural(Engine *engine, Value value, mpz_ptr natural)
{
    SmallRational room;
    value = value_resolve(engine, value);
    if (!value_is_integer(value) || mpq_sgn(value_view(engine, value, &room)) < 0)
        value = value_expected(engine, "a natural number", value);
    return value_to_mpz(engine, value, natural);
}

bool value_to_mpz(Engine *engine, Value value, mpz_ptr integer)
{
    SmallRational room;
    mpz_set(integer, value_view_integer(engine, value, &room));
    return engine_spend(engine, 2 + mpz_size(integer) / 4);
}

bool value_to_mpq(Engine *engine, Value value, mpq_ptr rational)
{
    SmallRational room;
    mpq_set(rational, value_view(engine, value, &room));
    return engine_spend(engine, 2 + rational_size(rational) / 4);
}

const Surreal *value_to_surreal(Engine *engine, Value value)
{
    SmallRational room;
    engine_spend(engine, SURREAL_STEPS);
    return value.kind == VALUE_SURREAL
               ? value.surreal
               : surreal_from_rational(engine, value_view(engine, value, &room));
}

Game value_to_game(Engine *engine, Value value)
{
    switch (value.kind) {
    case VALUE_INTEGER:
        return game_integer(engine, value.integer);
    case VALUE_GAME:
        return value.game;
    case VALUE_FORM:
        return form_value(engine, value.form);
    case VALUE_POSITION:
        return position_value(engine, *value.position);
    default:
        if (value.kind == VALUE_RATIONAL && rational_is_dyadic(value.rational))
            return game_number(engine, value.rational);
        value_expected(engine,
                       value_is_quantity(value) ? "a short game, which has a finite birthday"
                                                : "a game",
                       value);
        return GAME_ZERO;
    }
}

Form value_to_form(Engine *engine, Value value)
{
    return value.kind == VALUE_FORM ? value.form
                                    : form_of_game(engine, value_to_game(engine, value));
}

Text value_to_text(Engine *engine, Value value)
{
    if (value.kind == VALUE_STRING)
        return (Text){value.string, value.length};
    value_expected(engine, "a string in double quotes", value);
    return text_of("");
}

const Position *value_to_position(Engine *engine, Value value)
{
    if (value.kind != VALUE_POSITION)
        value_expected(engine, "a position", value);
    return engine_failed(engine) ? NULL : value.position;
}

const HeapRule *value_to_heap_rule(Engine *engine, Value value)
{
    if (value.kind != VALUE_HEAP_RULE)
        value_expected(engine, "a heap rule such as octal(\"0.77\")", value);
    return engine_failed(engine) ? NULL : value.heap_rule;
}
