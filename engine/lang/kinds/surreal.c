/* Surreal numbers with an infinite or infinitesimal term. */
#include "engine/lang/kind.h"

enum { TERM_STEPS = 8 };

static Value keep(Engine *engine, Arena *arena, Value x)
{
    if (kind_may_keep(engine, arena, 16 * x.surreal->weight))
        x.surreal = surreal_keep(arena, x.surreal);
    return x;
}

static void identify_terms(Engine *engine, Buffer *key, const Surreal *x)
{
    key_add_word(key, x->count);
    for (size_t i = 0; i < x->count && !engine_failed(engine); i++) {
        rational_kind.identify(engine, key, (Value){.rational = x->terms[i].coefficient});
        identify_terms(engine, key, x->terms[i].exponent);
    }
}

static void identify(Engine *engine, Buffer *key, Value x)
{
    identify_terms(engine, key, x.surreal);
}

static void print(Engine *engine, Buffer *out, Value x, size_t limit)
{
    (void)limit;
    surreal_print(engine, out, x.surreal);
}

static void typeset_terms(Engine *engine, Buffer *out, const Surreal *x);

/* The coefficient follows the power, as in Cantor's normal form, and its sign is left out. */
static void typeset_term(Engine *engine, Buffer *out, SurrealTerm term)
{
    if (term.exponent->count) {
        mpq_srcptr exponent = surreal_rational(term.exponent);
        buffer_add(out, "\\omega");
        if (!exponent || mpq_cmp_ui(exponent, 1, 1) != 0) {
            buffer_add(out, "^{");
            typeset_terms(engine, out, term.exponent);
            buffer_add_char(out, '}');
        }
        if (mpz_cmpabs(mpq_numref(term.coefficient), mpq_denref(term.coefficient)) == 0)
            return;
        buffer_add(out, " \\cdot ");
    }
    Value coefficient = value_mpq(engine, term.coefficient);
    value_print_tex(engine, out,
                    mpq_sgn(term.coefficient) < 0 ? value_negate(engine, coefficient)
                                                  : coefficient);
}

static void typeset_terms(Engine *engine, Buffer *out, const Surreal *x)
{
    for (size_t i = 0; i < x->count && engine_spend(engine, TERM_STEPS); i++) {
        if (mpq_sgn(x->terms[i].coefficient) < 0)
            buffer_add(out, i ? " - " : "-");
        else if (i)
            buffer_add(out, " + ");
        typeset_term(engine, out, x->terms[i]);
    }
}

static void print_tex(Engine *engine, Buffer *out, Value x)
{
    typeset_terms(engine, out, x.surreal);
}

static ValueOrder order(Engine *engine, Value a, Value b)
{
    const Surreal *x = value_to_surreal(engine, a);
    return order_of_sign(surreal_compare(engine, x, value_to_surreal(engine, b)));
}

static Value operate(Engine *engine, Operation operation, Value a, Value b)
{
    static SurrealOperation *const operations[] = {
        [OPERATION_ADD] = surreal_add,           [OPERATION_SUBTRACT] = surreal_subtract,
        [OPERATION_MULTIPLY] = surreal_multiply, [OPERATION_DIVIDE] = surreal_divide,
        [OPERATION_POWER] = surreal_power,
    };
    if (operation == OPERATION_MODULO)
        return kind_refuse(engine, operation, a, b, "`mod` takes fractions");
    const Surreal *x = value_to_surreal(engine, a), *y = value_to_surreal(engine, b);
    return value_surreal(engine, operations[operation](engine, x, y));
}

static Value floor_of(Engine *engine, Value x)
{
    return value_surreal(engine, surreal_floor(engine, x.surreal));
}

const Kind surreal_kind = {
    .noun = "surreal number",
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
