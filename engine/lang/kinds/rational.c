/* Integers and fractions. The two kinds differ only in where the digits are kept. */
#include "engine/lang/kind.h"
#include "engine/lang/state.h"

typedef bool RationalOperation(Engine *, mpq_ptr, mpq_srcptr, mpq_srcptr);

static Value keep(Engine *engine, Arena *arena, Value x)
{
    if (kind_may_keep(engine, arena, rational_size(x.rational) * sizeof(mp_limb_t)))
        x.rational = rational_keep(arena, x.rational);
    return x;
}

static void identify_small(Engine *engine, Buffer *key, Value x)
{
    (void)engine;
    key_add_word(key, (uint64_t)x.integer);
}

static void identify(Engine *engine, Buffer *key, Value x)
{
    mpz_srcptr parts[] = {mpq_numref(x.rational), mpq_denref(x.rational)};
    key_add_word(key, mpq_sgn(x.rational) < 0);
    for (size_t i = 0; i < COUNT_OF(parts); i++)
        key_add_bytes(engine, key, mpz_limbs_read(parts[i]),
                      mpz_size(parts[i]) * sizeof(mp_limb_t));
}

static void print(Engine *engine, Buffer *out, Value x, size_t limit)
{
    (void)limit;
    if (x.kind == VALUE_INTEGER)
        buffer_add_integer(out, x.integer);
    else
        rational_print(engine, out, x.rational);
}

static void print_tex(Engine *engine, Buffer *out, Value x)
{
    if (value_is_integer(x)) {
        print(engine, out, x, SIZE_MAX);
        return;
    }
    mpz_t magnitude;
    mpz_srcptr numerator = mpq_numref(x.rational);
    mpz_roinit_n(magnitude, mpz_limbs_read(numerator), (mp_size_t)mpz_size(numerator));
    buffer_add(out, mpz_sgn(numerator) < 0 ? "-\\frac{" : "\\frac{");
    integer_print(engine, out, magnitude);
    buffer_add(out, "}{");
    integer_print(engine, out, mpq_denref(x.rational));
    buffer_add_char(out, '}');
}

static ValueOrder order(Engine *engine, Value a, Value b)
{
    SmallRational first, second;
    return order_of_sign(
        rational_compare(engine, value_view(engine, a, &first), value_view(engine, b, &second)));
}

static Value operate(Engine *engine, Operation operation, Value a, Value b)
{
    static RationalOperation *const operations[] = {
        [OPERATION_ADD] = rational_add,           [OPERATION_SUBTRACT] = rational_subtract,
        [OPERATION_MULTIPLY] = rational_multiply, [OPERATION_DIVIDE] = rational_divide,
        [OPERATION_POWER] = rational_power,       [OPERATION_MODULO] = rational_modulo,
    };
    SmallRational first, second;
    mpq_srcptr x = value_view(engine, a, &first), y = value_view(engine, b, &second);
    if (operation == OPERATION_POWER && !rational_is_integer(y) &&
        !rational_has_root(engine, x, mpq_denref(y)))
        return real_kind.operate(engine, operation, a, b);
    mpq_ptr result = language_register(engine);
    operations[operation](engine, result, x, y);
    return value_mpq(engine, result);
}

static Value floor_of(Engine *engine, Value x)
{
    mpz_ptr floor = mpq_numref(language_register(engine));
    rational_floor(engine, floor, x.rational);
    return value_mpz(engine, floor);
}

const Kind integer_kind = {
    .noun = "number",
    .traits = KIND_QUANTITY | KIND_NUMBER | KIND_CANONICAL,
    .identify = identify_small,
    .print = print,
    .print_tex = print_tex,
    .order = order,
    .operate = operate,
};

const Kind rational_kind = {
    .noun = "number",
    .traits = KIND_QUANTITY | KIND_NUMBER | KIND_CANONICAL,
    .keep = keep,
    .identify = identify,
    .print = print,
    .print_tex = print_tex,
    .admits = value_is_rational,
    .order = order,
    .operate = operate,
    .floor = floor_of,
};
