/* The integers modulo m. An integer or a fraction beside a residue is taken modulo the same m. */
#include "engine/algebra/integers.h"
#include "engine/lang/kind.h"
#include "engine/lang/numbers.h"
#include "engine/lang/state.h"

/* The value's data is these two. */
enum { LIFT, MODULUS, PARTS };

static Value part(Value residue, size_t which)
{
    return ((const Value *)residue.data)[which];
}

static Value residue_of_integer(Engine *engine, Value integer, Value modulus)
{
    Value parts[PARTS] = {value_modulo(engine, integer, modulus), modulus};
    return engine_failed(engine)
               ? value_integer(0)
               : (Value){VALUE_RESIDUE, .data = arena_copy(&engine->scratch, parts, sizeof parts)};
}

static Value power(Engine *engine, Value base, Value exponent, Value modulus)
{
    SmallRational rooms[3];
    mpz_srcptr b = value_view_integer(engine, base, &rooms[0]),
               n = value_view_integer(engine, exponent, &rooms[1]),
               m = value_view_integer(engine, modulus, &rooms[2]);
    mpz_ptr result = mpq_numref(language_register(engine));
    return integer_power_modulo(engine, result, b, n, m) ? value_mpz(engine, result)
                                                         : value_integer(0);
}

Value value_residue(Engine *engine, Value value, Value modulus)
{
    if (!value_is_integer(modulus) ||
        value_order(engine, modulus, value_integer(0)) != VALUES_GREATER)
        return value_expected(engine, "a positive integer as the modulus", modulus);
    if (value.kind == VALUE_RESIDUE)
        return value_equals(engine, part(value, MODULUS), modulus)
                   ? value
                   : value_expected(engine, "residues of one modulus", value);
    if (value_is_integer(value))
        return residue_of_integer(engine, value, modulus);
    SmallRational room;
    mpq_srcptr fraction = value_view(engine, value, &room);
    Value inverse =
        power(engine, value_mpz(engine, mpq_denref(fraction)), value_integer(-1), modulus);
    return residue_of_integer(
        engine, value_multiply(engine, value_mpz(engine, mpq_numref(fraction)), inverse), modulus);
}

Value residue_lift(Engine *engine, Value residue)
{
    return residue.kind == VALUE_RESIDUE ? part(residue, LIFT)
                                         : value_expected(engine, "a residue", residue);
}

static Value keep(Engine *engine, Arena *arena, Value x)
{
    x.data = kind_keep_items(engine, arena, (Values){x.data, PARTS});
    return x;
}

static void identify(Engine *engine, Buffer *key, Value x)
{
    value_identity(engine, key, part(x, LIFT));
    value_identity(engine, key, part(x, MODULUS));
}

static void print(Engine *engine, Buffer *out, Value x, size_t limit)
{
    buffer_add(out, "residue(");
    kind_print(engine, out, part(x, LIFT), limit);
    buffer_add(out, ", ");
    kind_print(engine, out, part(x, MODULUS), limit);
    buffer_add_char(out, ')');
}

static void print_tex(Engine *engine, Buffer *out, Value x)
{
    value_print_tex(engine, out, part(x, LIFT));
}

static Value modulus_of(Value a, Value b)
{
    return part(a.kind == VALUE_RESIDUE ? a : b, MODULUS);
}

static Value lifted(Engine *engine, Value value, Value modulus)
{
    return residue_lift(engine, value_residue(engine, value, modulus));
}

static Decision equals(Engine *engine, Value a, Value b)
{
    Value modulus = modulus_of(a, b), x = lifted(engine, a, modulus);
    return kind_equals(engine, x, lifted(engine, b, modulus));
}

static Value operate(Engine *engine, Operation operation, Value a, Value b)
{
    if (operation == OPERATION_MODULO || (operation == OPERATION_POWER && !value_is_integer(b)))
        return kind_refuse(engine, operation, a, b, "that takes an integer");
    Value modulus = modulus_of(a, b), x = lifted(engine, a, modulus);
    if (operation == OPERATION_POWER)
        return residue_of_integer(engine, power(engine, x, b, modulus), modulus);
    Value y = lifted(engine, b, modulus);
    if (operation == OPERATION_DIVIDE)
        y = power(engine, y, value_integer(-1), modulus);
    operation = operation == OPERATION_DIVIDE ? OPERATION_MULTIPLY : operation;
    return residue_of_integer(engine, value_operate(engine, operation, x, y), modulus);
}

const Kind residue_kind = {
    .noun = "residue",
    .traits = KIND_QUANTITY,
    .keep = keep,
    .identify = identify,
    .print = print,
    .print_tex = print_tex,
    .admits = value_is_rational,
    .equals = equals,
    .operate = operate,
};
