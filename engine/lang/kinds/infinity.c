/* The two ends of the real line, as bounds and as limits. They compare, and have no arithmetic. */
#include "engine/lang/kind.h"
#include "engine/lang/numbers.h"

static void identify(Engine *engine, Buffer *key, Value end)
{
    (void)engine;
    key_add_word(key, end.integer > 0);
}

static void print(Engine *engine, Buffer *out, Value end, size_t limit)
{
    (void)engine, (void)limit;
    buffer_add(out, end.integer > 0 ? "infinity" : "-infinity");
}

static void print_tex(Engine *engine, Buffer *out, Value end)
{
    (void)engine;
    buffer_add(out, end.integer > 0 ? "\\infty" : "-\\infty");
}

static bool admits(Value other)
{
    return value_is_rational(other) || other.kind == VALUE_REAL;
}

static ValueOrder order(Engine *engine, Value a, Value b)
{
    if (value_is_complex(engine, a) || value_is_complex(engine, b))
        kind_cannot_compare(engine, a, b, "complex numbers have no order");
    return order_of_sign((int)((a.kind == VALUE_INFINITY ? a.integer : 0) -
                               (b.kind == VALUE_INFINITY ? b.integer : 0)));
}

static Value negate(Engine *engine, Value end)
{
    (void)engine;
    return value_infinity((int)-end.integer);
}

const Kind infinity_kind = {
    .noun = "limit",
    .traits = KIND_QUANTITY | KIND_CANONICAL,
    .identify = identify,
    .print = print,
    .print_tex = print_tex,
    .admits = admits,
    .order = order,
    .negate = negate,
};
