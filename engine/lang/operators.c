/* The arithmetic operators. Each tries machine integers first, and then hands its operands to the
 * kind in which they meet. */
#include "engine/lang/kind.h"

static bool are_small(Value a, Value b)
{
    return a.kind == VALUE_INTEGER && b.kind == VALUE_INTEGER;
}

Value kind_refuse(Engine *engine, Operation operation, Value a, Value b, const char *advice)
{
    static const struct {
        const char *verb, *between;
    } words[] = {
        [OPERATION_ADD] = {"add", "and"},          [OPERATION_SUBTRACT] = {"take", "minus"},
        [OPERATION_MULTIPLY] = {"multiply", "by"}, [OPERATION_DIVIDE] = {"divide", "by"},
        [OPERATION_POWER] = {"raise", "to"},       [OPERATION_MODULO] = {"reduce", "modulo"},
    };
    if (!engine_failed(engine))
        engine_fail(engine, STATUS_BAD_INPUT, "cannot %s %s %s %s%s%s", words[operation].verb,
                    value_describe(engine, a), words[operation].between, value_describe(engine, b),
                    advice ? ": " : "", advice ? advice : "");
    return value_integer(0);
}

Value value_operate(Engine *engine, Operation operation, Value a, Value b)
{
    const Kind *kind = kind_in_common(engine, &a, &b);
    return kind && kind->operate ? kind->operate(engine, operation, a, b)
                                 : kind_refuse(engine, operation, a, b, NULL);
}

Value value_negate(Engine *engine, Value a)
{
    if (a.kind == VALUE_INTEGER && a.integer != INT64_MIN)
        return value_integer(-a.integer);
    if (!value_is_quantity(a))
        return value_expected(engine, "a number or a game to negate", a);
    if (!value_kind(a)->negate)
        a = value_resolve(engine, a);
    return value_kind(a)->negate ? value_kind(a)->negate(engine, a)
                                 : value_subtract(engine, value_integer(0), a);
}

Value value_add(Engine *engine, Value a, Value b)
{
    int64_t sum;
    if (are_small(a, b) && !__builtin_add_overflow(a.integer, b.integer, &sum))
        return value_integer(sum);
    return value_operate(engine, OPERATION_ADD, a, b);
}

Value value_subtract(Engine *engine, Value a, Value b)
{
    int64_t difference;
    if (are_small(a, b) && !__builtin_sub_overflow(a.integer, b.integer, &difference))
        return value_integer(difference);
    return value_operate(engine, OPERATION_SUBTRACT, a, b);
}

Value value_multiply(Engine *engine, Value a, Value b)
{
    int64_t product;
    if (are_small(a, b) && !__builtin_mul_overflow(a.integer, b.integer, &product))
        return value_integer(product);
    return value_operate(engine, OPERATION_MULTIPLY, a, b);
}

Value value_divide(Engine *engine, Value a, Value b)
{
    if (are_small(a, b) && b.integer > 0 && a.integer % b.integer == 0)
        return value_integer(a.integer / b.integer);
    return value_operate(engine, OPERATION_DIVIDE, a, b);
}

static bool small_power(int64_t base, int64_t exponent, int64_t *power)
{
    for (*power = 1; exponent; exponent /= 2)
        if ((exponent % 2 && __builtin_mul_overflow(*power, base, power)) ||
            (exponent > 1 && __builtin_mul_overflow(base, base, &base)))
            return false;
    return true;
}

Value value_power(Engine *engine, Value base, Value exponent)
{
    int64_t power;
    if (are_small(base, exponent) && exponent.integer >= 0 && exponent.integer < 64 &&
        small_power(base.integer, exponent.integer, &power))
        return value_integer(power);
    return value_operate(engine, OPERATION_POWER, base, exponent);
}

Value value_modulo(Engine *engine, Value a, Value b)
{
    if (!are_small(a, b) || b.integer <= 0)
        return value_operate(engine, OPERATION_MODULO, a, b);
    int64_t remainder = a.integer % b.integer;
    return value_integer(remainder < 0 ? remainder + b.integer : remainder);
}

Value value_floor(Engine *engine, Value a)
{
    a = value_resolve(engine, a);
    if (value_is_integer(a))
        return a;
    return value_kind(a)->floor ? value_kind(a)->floor(engine, a)
                                : value_expected(engine, "a number", a);
}
