/* Real and complex numbers. One prints as it was built, unless it is a quadratic irrational. */
#include "engine/lang/closure.h"
#include "engine/lang/function.h"
#include "engine/lang/kind.h"
#include "engine/lang/numbers.h"
#include "engine/lang/state.h"

enum { LARGEST_OPEN_TREE = 64, NODE_STEPS = 20 };

Value value_real(Engine *engine, Real *real)
{
    return real->fraction ? value_mpq(engine, real->fraction) : (Value){VALUE_REAL, .real = real};
}

Real *value_to_real(Engine *engine, Value value)
{
    SmallRational room;
    return value.kind == VALUE_REAL ? value.real
                                    : real_of_fraction(engine, value_view(engine, value, &room));
}

Value value_apply_real(Engine *engine, RealOperation function, Value x)
{
    return value_real(engine, real_apply(engine, function, value_to_real(engine, x), NULL));
}

Value value_pi(Engine *engine)
{
    return value_real(engine, real_apply(engine, REAL_PI, NULL, NULL));
}

static bool settled(Engine *engine, Decision answer, Value x, const char *property)
{
    if (answer == UNDECIDED && !engine_failed(engine))
        engine_fail_unproved(engine, "no proof was found that %s is %s, or is not",
                             value_describe(engine, x), property);
    return answer == DECIDED_YES;
}

bool value_is_complex(Engine *engine, Value value)
{
    return value.kind == VALUE_REAL &&
           !settled(engine, real_is_real(engine, value.real), value, "real");
}

Value value_settle(Engine *engine, Value value)
{
    if (value.kind != VALUE_REAL)
        return value;
    settled(engine, real_is_rational(engine, value.real), value, "rational");
    return value_real(engine, value.real);
}

static const Expr *tree_of_real(Engine *engine, const Real *x)
{
    static const ExprKind operators[REAL_OPERATION_COUNT] = {[REAL_ADD] = EXPR_ADD,
                                                             [REAL_SUBTRACT] = EXPR_SUBTRACT,
                                                             [REAL_MULTIPLY] = EXPR_MULTIPLY,
                                                             [REAL_DIVIDE] = EXPR_DIVIDE,
                                                             [REAL_POWER] = EXPR_POWER};
    static const char *const names[REAL_OPERATION_COUNT] = {
        [REAL_PI] = "pi",         [REAL_I] = "i",           [REAL_SQRT] = "sqrt",
        [REAL_EXP] = "exp",       [REAL_LN] = "ln",         [REAL_SIN] = "sin",
        [REAL_COS] = "cos",       [REAL_TAN] = "tan",       [REAL_ARCSIN] = "arcsin",
        [REAL_ARCCOS] = "arccos", [REAL_ARCTAN] = "arctan", [REAL_ABS] = "abs",
        [REAL_RE] = "re",         [REAL_IM] = "im",         [REAL_CONJUGATE] = "conjugate",
        [REAL_ARG] = "arg",       [REAL_GAMMA] = "gamma",   [REAL_ZETA] = "zeta"};
    Arena *arena = &engine->scratch;
    if (x->fraction)
        return tree_of_value(engine, value_mpq(engine, x->fraction));
    if (!x->a)
        return x->origin ? x->origin : expr_constant(arena, (Span){0}, names[x->operation]);
    if (!engine_spend(engine, NODE_STEPS) || !engine_has_room(engine, 0) || !engine_enter(engine))
        return expr_new(arena, (Span){0}, EXPR_TOO_LARGE, NULL, 0);
    const Expr *a = tree_of_real(engine, x->a), *b = x->b ? tree_of_real(engine, x->b) : NULL;
    engine_leave(engine);
    if (x->operation == REAL_EXP && a->kind == EXPR_NUMBER && text_is(a->text, "1"))
        return expr_constant(arena, (Span){0}, "e");
    if (x->operation == REAL_SUBTRACT && x->a->fraction && !mpq_sgn(x->a->fraction))
        return expr_unary(arena, (Span){0}, EXPR_NEGATE, b);
    if (x->operation == REAL_POWER && x->b && x->b->fraction &&
        mpq_cmp_ui(x->b->fraction, 1, 2) == 0)
        return EXPR_BUILTIN(arena, (Span){0}, "sqrt", a);
    return b ? expr_binary(arena, (Span){0}, operators[x->operation], a, b)
             : EXPR_BUILTIN(arena, (Span){0}, names[x->operation], a);
}

static const Expr *tree(Engine *engine, Value x)
{
    return x.real->size <= LARGEST_OPEN_TREE ? tree_of_real(engine, x.real) : NULL;
}

static const Expr *times(Engine *engine, mpz_srcptr count, const Expr *unit)
{
    return mpz_cmp_ui(count, 1) == 0
               ? unit
               : expr_binary(&engine->scratch, (Span){0}, EXPR_MULTIPLY,
                             tree_of_value(engine, value_mpz(engine, count)), unit);
}

/* (a + b√c)/d */
static const Expr *quadratic_tree(Engine *engine, mpz_t parts[4])
{
    Arena *arena = &engine->scratch;
    Span none = {0};
    bool subtracts = mpz_sgn(parts[1]) < 0, is_imaginary = mpz_sgn(parts[2]) < 0;
    mpz_abs(parts[1], parts[1]);
    mpz_abs(parts[2], parts[2]);
    const Expr *i = expr_constant(arena, none, "i"), *root = i;
    if (mpz_cmp_ui(parts[2], 1) != 0) {
        root =
            EXPR_BUILTIN(arena, none, "sqrt", tree_of_value(engine, value_mpz(engine, parts[2])));
        root = is_imaginary ? expr_binary(arena, none, EXPR_MULTIPLY, root, i) : root;
    }
    const Expr *sum = times(engine, parts[1], root);
    if (mpz_sgn(parts[0]))
        sum = expr_binary(arena, none, subtracts ? EXPR_SUBTRACT : EXPR_ADD,
                          tree_of_value(engine, value_mpz(engine, parts[0])), sum);
    if (mpz_cmp_ui(parts[3], 1) != 0)
        sum = expr_binary(arena, none, EXPR_DIVIDE, sum,
                          tree_of_value(engine, value_mpz(engine, parts[3])));
    return subtracts && !mpz_sgn(parts[0]) ? expr_unary(arena, none, EXPR_NEGATE, sum) : sum;
}

static const Expr *shown_tree(Engine *engine, Value x)
{
    mpz_t parts[4];
    for (size_t i = 0; i < COUNT_OF(parts); i++)
        mpz_init(parts[i]);
    const Expr *shown = real_as_quadratic(engine, x.real, parts) ? quadratic_tree(engine, parts)
                                                                 : tree_of_real(engine, x.real);
    for (size_t i = 0; i < COUNT_OF(parts); i++)
        mpz_clear(parts[i]);
    if (expr_is_too_large(shown))
        engine_fail_unproved(engine, "the number is too long to write out");
    return shown;
}

static void print(Engine *engine, Buffer *out, Value x, size_t limit)
{
    (void)limit;
    const Expr *shown = shown_tree(engine, x);
    if (!engine_failed(engine))
        expr_print(out, shown);
}

static void print_tex(Engine *engine, Buffer *out, Value x)
{
    const Expr *shown = shown_tree(engine, x);
    if (!engine_failed(engine))
        expr_print_tex(out, shown);
}

/* One that proves to be rational takes the key of its fraction, kind and all. */
static void identify(Engine *engine, Buffer *key, Value x)
{
    if (real_is_rational(engine, x.real) == DECIDED_YES) {
        key->length--;
        value_identity(engine, key, value_real(engine, x.real));
    } else {
        key_add_word(key, real_representative(engine, x.real)->id);
    }
}

static Decision equals(Engine *engine, Value a, Value b)
{
    Real *x = value_to_real(engine, a);
    Decision answer = real_equals(engine, x, value_to_real(engine, b));
    if (answer == DECIDED_NO)
        function_note_method(engine, LANG_BY_ENCLOSURE);
    return answer;
}

static ValueOrder order(Engine *engine, Value a, Value b)
{
    int sign;
    if (value_is_complex(engine, a) || value_is_complex(engine, b)) {
        kind_cannot_compare(engine, a, b, "complex numbers have no order");
        return VALUES_CONFUSED;
    }
    Real *x = value_to_real(engine, a);
    if (!real_compare(engine, x, value_to_real(engine, b), &sign))
        return VALUES_UNKNOWN;
    function_note_method(engine, sign ? LANG_BY_ENCLOSURE : 0);
    return order_of_sign(sign);
}

static Value operate(Engine *engine, Operation operation, Value a, Value b)
{
    static const RealOperation operations[] = {[OPERATION_ADD] = REAL_ADD,
                                               [OPERATION_SUBTRACT] = REAL_SUBTRACT,
                                               [OPERATION_MULTIPLY] = REAL_MULTIPLY,
                                               [OPERATION_DIVIDE] = REAL_DIVIDE,
                                               [OPERATION_POWER] = REAL_POWER};
    if (operation == OPERATION_MODULO)
        return value_subtract(
            engine, a, value_multiply(engine, b, value_floor(engine, value_divide(engine, a, b))));
    bool is_neutral = b.kind == VALUE_INTEGER && b.integer == (operation > OPERATION_SUBTRACT);
    if (is_neutral)
        return a;
    if (operation == OPERATION_ADD && value_is_zero(a))
        return b;
    if (operation == OPERATION_MULTIPLY && a.kind == VALUE_INTEGER && (uint64_t)a.integer <= 1)
        return a.integer ? b : a;
    Real *x = value_to_real(engine, a), *y = value_to_real(engine, b);
    /* e^y, which Calcium knows better as exp(y). */
    if (operation == OPERATION_POWER && x->operation == REAL_EXP && x->a->fraction &&
        mpq_cmp_ui(x->a->fraction, 1, 1) == 0)
        return value_apply_real(engine, REAL_EXP, b);
    return value_real(engine, real_apply(engine, operations[operation], x, y));
}

static Value floor_of(Engine *engine, Value x)
{
    if (value_is_complex(engine, x))
        return value_expected(engine, "a real number", x);
    mpz_ptr floor = mpq_numref(language_register(engine));
    if (!real_floor(engine, x.real, floor))
        settled(engine, UNDECIDED, x, "an integer");
    function_note_method(engine, LANG_BY_ENCLOSURE);
    return value_mpz(engine, floor);
}

const Kind real_kind = {
    .noun = "number",
    .traits = KIND_QUANTITY | KIND_NUMBER,
    .identify = identify,
    .print = print,
    .print_tex = print_tex,
    .tree = tree,
    .admits = value_is_rational,
    .equals = equals,
    .order = order,
    .operate = operate,
    .floor = floor_of,
};
