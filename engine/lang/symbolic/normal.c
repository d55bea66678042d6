#include "engine/lang/symbolic/normal.h"

#include "engine/algebra/integers.h"
#include "engine/lang/function.h"

enum {
    MOST_SYMBOLS = 24,
    MOST_TERM_PAIRS = 400000,
    MOST_DEGREE = 4000,
    MOST_BITS = 20000,
    LONGEST_SUM = 200,
    LONGEST_SHIFT = 40,
    EXP_PARTS =
        12, /* a symbol stands for exp(m/12), so that halves and thirds of m are its powers */
    OPERATION_STEPS = 150,
};

typedef fmpz_mpoly_q_struct Ratio;

typedef struct NormalSymbol {
    Text name;
    const void *tag;  /* a variable or a definition */
    const Expr *tree; /* what cannot be looked into */
    Ratio *arguments[3];
    Ratio *square; /* or NULL */
    bool is_whole;
} NormalSymbol;

typedef struct Normaliser {
    Engine *engine;
    Unknowns whole;
    bool is_real, has_given_up;
    fmpz_mpoly_ctx_t ring;
    NormalSymbol symbols[MOST_SYMBOLS];
    slong count;
    VECTOR(Ratio *) made;
} Normaliser;

static Ratio *normal(Normaliser *n, const Expr *tree);

/* Arithmetic. After giving up, every result is zero. */

static Ratio *integer(Normaliser *n, slong value)
{
    Ratio *ratio = ARENA_NEW(&n->engine->scratch, Ratio);
    fmpz_mpoly_q_init(ratio, n->ring);
    fmpz_mpoly_q_set_si(ratio, value, n->ring);
    VECTOR_PUSH_IN(&n->engine->scratch, &n->made, ratio);
    return ratio;
}

static Ratio *give_up(Normaliser *n)
{
    n->has_given_up = true;
    return integer(n, 0);
}

static Ratio *of_polynomial(Normaliser *n, const fmpz_mpoly_t polynomial)
{
    Ratio *ratio = integer(n, 0);
    fmpz_mpoly_set(fmpz_mpoly_q_numref(ratio), polynomial, n->ring);
    return ratio;
}

static Ratio *of_fraction(Normaliser *n, const fmpq_t fraction)
{
    Ratio *ratio = integer(n, 0);
    fmpz_mpoly_q_set_fmpq(ratio, fraction, n->ring);
    return ratio;
}

static Ratio *of_value(Normaliser *n, Value value)
{
    SmallRational room;
    fmpq_t fraction;
    fmpq_init(fraction);
    fmpq_set_mpq(fraction, value_view(n->engine, value, &room));
    Ratio *ratio = of_fraction(n, fraction);
    fmpq_clear(fraction);
    return ratio;
}

static bool as_value(Normaliser *n, const Ratio *ratio, Value *value)
{
    if (!fmpz_mpoly_q_is_fmpq(ratio, n->ring))
        return false;
    fmpq_t fraction;
    mpq_t copy;
    fmpq_init(fraction);
    mpq_init(copy);
    fmpz_mpoly_get_fmpz(fmpq_numref(fraction), fmpz_mpoly_q_numref(ratio), n->ring);
    fmpz_mpoly_get_fmpz(fmpq_denref(fraction), fmpz_mpoly_q_denref(ratio), n->ring);
    fmpq_get_mpq(copy, fraction);
    *value = value_mpq(n->engine, copy);
    fmpq_clear(fraction);
    mpq_clear(copy);
    return true;
}

typedef struct RatioSize {
    uint64_t terms, degree, bits;
} RatioSize;

static RatioSize size_of(Normaliser *n, const Ratio *ratio)
{
    const fmpz_mpoly_struct *above = fmpz_mpoly_q_numref(ratio),
                            *below = fmpz_mpoly_q_denref(ratio);
    return (RatioSize){
        (uint64_t)(above->length + below->length),
        (uint64_t)(1 + fmpz_mpoly_total_degree_si(above, n->ring) +
                   fmpz_mpoly_total_degree_si(below, n->ring)),
        (uint64_t)(labs(fmpz_mpoly_max_bits(above)) + labs(fmpz_mpoly_max_bits(below)))};
}

typedef void RatioOperation(Ratio *, const Ratio *, const Ratio *, const fmpz_mpoly_ctx_struct *);

/* A quotient costs a greatest common divisor, whose price rises with the degree. */
static Ratio *operate(Normaliser *n, RatioOperation *operation, const Ratio *a, const Ratio *b)
{
    RatioSize first = size_of(n, a), second = size_of(n, b);
    uint64_t pairs = first.terms * second.terms, degree = first.degree + second.degree;
    uint64_t bits = first.bits + second.bits;
    bool cancels = operation == fmpz_mpoly_q_div || fmpz_mpoly_q_denref(a)->length > 1 ||
                   fmpz_mpoly_q_denref(b)->length > 1;
    uint64_t steps = OPERATION_STEPS + pairs * (4 + bits / 16) * (cancels ? 8 + degree : 1);
    if (n->has_given_up || pairs > MOST_TERM_PAIRS || degree > MOST_DEGREE || bits > MOST_BITS ||
        (operation == fmpz_mpoly_q_div && fmpz_mpoly_q_is_zero(b, n->ring)) ||
        !engine_spend(n->engine, steps))
        return give_up(n);
    Ratio *result = integer(n, 0);
    operation(result, a, b, n->ring);
    return result;
}

static Ratio *add(Normaliser *n, const Ratio *a, const Ratio *b)
{
    return operate(n, fmpz_mpoly_q_add, a, b);
}

static Ratio *subtract(Normaliser *n, const Ratio *a, const Ratio *b)
{
    return operate(n, fmpz_mpoly_q_sub, a, b);
}

static Ratio *multiply(Normaliser *n, const Ratio *a, const Ratio *b)
{
    return operate(n, fmpz_mpoly_q_mul, a, b);
}

static Ratio *divide(Normaliser *n, const Ratio *a, const Ratio *b)
{
    return operate(n, fmpz_mpoly_q_div, a, b);
}

static Ratio *whole_power(Normaliser *n, const Ratio *base, int64_t exponent)
{
    if (exponent < -MOST_BITS || exponent > MOST_BITS)
        return give_up(n);
    Ratio *power = integer(n, 1);
    for (uint64_t count = (uint64_t)llabs(exponent), bit = word_bits(count); bit--;) {
        power = multiply(n, power, power);
        power = count >> bit & 1 ? multiply(n, power, base) : power;
    }
    return exponent < 0 ? divide(n, integer(n, 1), power) : power;
}

/* Symbols */

static Ratio *generator(Normaliser *n, slong index)
{
    Ratio *ratio = integer(n, 0);
    fmpz_mpoly_q_gen(ratio, index, n->ring);
    return ratio;
}

static bool are_one_symbol(Normaliser *n, const NormalSymbol *a, const NormalSymbol *b)
{
    if (!text_equals(a->name, b->name) || a->tag != b->tag || !a->tree != !b->tree ||
        (a->tree && !expr_equals(a->tree, b->tree)))
        return false;
    for (size_t i = 0; i < COUNT_OF(a->arguments); i++)
        if (!a->arguments[i] != !b->arguments[i] ||
            (a->arguments[i] && !fmpz_mpoly_q_equal(a->arguments[i], b->arguments[i], n->ring)))
            return false;
    return true;
}

static Ratio *symbol(Normaliser *n, NormalSymbol wanted)
{
    slong index = 0;
    while (index < n->count && !are_one_symbol(n, &n->symbols[index], &wanted))
        index++;
    if (index == MOST_SYMBOLS)
        return give_up(n);
    if (index == n->count)
        n->symbols[n->count++] = wanted;
    return generator(n, index);
}

static Ratio *applied(Normaliser *n, const char *name, Ratio *argument, Ratio *square)
{
    return symbol(n, (NormalSymbol){text_of(name), .arguments = {argument}, .square = square});
}

static Ratio *imaginary_unit(Normaliser *n)
{
    return applied(n, "i", NULL, integer(n, -1));
}

static Ratio *pi_times_i(Normaliser *n)
{
    Ratio *pi = applied(n, "pi", NULL, NULL);
    return multiply(n, pi, imaginary_unit(n));
}

/* With the square of one symbol replaced by its value. */
static Ratio *without_squares(Normaliser *n, const fmpz_mpoly_t polynomial, slong index)
{
    Ratio *sum = integer(n, 0);
    for (slong k = fmpz_mpoly_degree_si(polynomial, index, n->ring); k >= 0; k--) {
        Ratio *coefficient = integer(n, 0);
        fmpz_mpoly_get_coeff_vars_ui(fmpz_mpoly_q_numref(coefficient), polynomial, &index,
                                     &(ulong){(ulong)k}, 1, n->ring);
        sum = k % 2 ? add(n, multiply(n, sum, n->symbols[index].square),
                          multiply(n, coefficient, generator(n, index)))
                    : add(n, sum, coefficient);
    }
    return sum;
}

/* A symbol's square holds only earlier symbols, so one pass from the last is enough. */
static Ratio *reduced(Normaliser *n, Ratio *ratio)
{
    for (slong index = n->count; index--;) {
        const fmpz_mpoly_struct *above = fmpz_mpoly_q_numref(ratio),
                                *below = fmpz_mpoly_q_denref(ratio);
        if (n->symbols[index].square && (fmpz_mpoly_degree_si(above, index, n->ring) > 1 ||
                                         fmpz_mpoly_degree_si(below, index, n->ring) > 1)) {
            Ratio *top = without_squares(n, above, index);
            ratio = divide(n, top, without_squares(n, below, index));
        }
    }
    return ratio;
}

/* Whether it is a polynomial with integer coefficients in whole variables. */
static bool is_whole(Normaliser *n, const Ratio *ratio)
{
    bool is_so = fmpz_mpoly_is_one(fmpz_mpoly_q_denref(ratio), n->ring);
    for (slong i = 0; is_so && i < n->count; i++)
        is_so = n->symbols[i].is_whole ||
                fmpz_mpoly_degree_si(fmpz_mpoly_q_numref(ratio), i, n->ring) < 1;
    return is_so;
}

/* Roots, logarithms and exponentials, with their principal values */

/* The primes of a small fraction other than 0, with negative powers for its denominator. */
static bool factor_fraction(Normaliser *n, Value value, Factorisation parts[2])
{
    SmallRational room;
    mpq_srcptr fraction = value_view(n->engine, value, &room);
    if (!mpq_sgn(fraction) || integer_bits(mpq_numref(fraction)) > 40 ||
        integer_bits(mpq_denref(fraction)) > 40)
        return false;
    mpz_t size;
    parts[0] =
        integer_factor(n->engine, mpz_roinit_n(size, mpz_limbs_read(mpq_numref(fraction)), 1));
    parts[1] = integer_factor(n->engine, mpq_denref(fraction));
    return true;
}

static bool is_negative(Normaliser *n, Value value)
{
    return value_order(n->engine, value, value_integer(0)) == VALUES_LESS;
}

static Ratio *square_root(Normaliser *n, Ratio *u)
{
    Value value;
    Factorisation parts[2];
    if (!as_value(n, u, &value) || !factor_fraction(n, value, parts))
        return applied(n, "sqrt", u, u);
    Ratio *root = is_negative(n, value) ? imaginary_unit(n) : integer(n, 1);
    for (size_t side = 0; side < 2; side++) {
        for (size_t i = 0; i < parts[side].count; i++) {
            Ratio *prime = integer(n, mpz_get_si(parts[side].items[i].prime));
            int64_t power = (side ? -1 : 1) * (int64_t)parts[side].items[i].exponent;
            root = multiply(n, root, whole_power(n, prime, (power - (power & 1)) / 2));
            root = power & 1 ? multiply(n, root, applied(n, "sqrt", prime, prime)) : root;
        }
    }
    return root;
}

static Ratio *logarithm(Normaliser *n, Ratio *u)
{
    Value value;
    Factorisation parts[2];
    if (fmpz_mpoly_q_is_zero(u, n->ring))
        return give_up(n);
    if (!as_value(n, u, &value) || !factor_fraction(n, value, parts))
        return applied(n, "ln", u, NULL);
    Ratio *sum = is_negative(n, value) ? pi_times_i(n) : integer(n, 0);
    for (size_t side = 0; side < 2; side++) {
        for (size_t i = 0; i < parts[side].count; i++) {
            Ratio *prime = integer(n, mpz_get_si(parts[side].items[i].prime));
            Ratio *count = integer(n, (side ? -1 : 1) * (slong)parts[side].items[i].exponent);
            sum = add(n, sum, multiply(n, count, applied(n, "ln", prime, NULL)));
        }
    }
    return sum;
}

/* A logarithm up to multiples of 2πi, which is all that a whole power needs. */
static Ratio *loose_logarithm(Normaliser *n, const fmpz_mpoly_t polynomial)
{
    if (polynomial->length != 1)
        return logarithm(n, of_polynomial(n, polynomial));
    Ratio *coefficient = integer(n, 0);
    fmpz_mpoly_q_set_fmpz(coefficient, polynomial->coeffs, n->ring);
    Ratio *sum = logarithm(n, coefficient);
    for (slong i = 0, count = n->count; i < count; i++) {
        slong degree = fmpz_mpoly_degree_si(polynomial, i, n->ring);
        if (degree)
            sum = add(n, sum, multiply(n, integer(n, degree), logarithm(n, generator(n, i))));
    }
    return sum;
}

/* exp(iπ/12) = (√6 + √2 + i(√6 − √2))/4 */
static Ratio *twenty_fourth_root_of_one(Normaliser *n, int64_t power)
{
    if (power % 6 == 0)
        return whole_power(n, imaginary_unit(n), (power / 6 % 4 + 4) % 4);
    Ratio *six = square_root(n, integer(n, 6)), *two = square_root(n, integer(n, 2));
    Ratio *sum = add(n, add(n, six, two), multiply(n, imaginary_unit(n), subtract(n, six, two)));
    return reduced(n, whole_power(n, divide(n, sum, integer(n, 4)), (power % 24 + 24) % 24));
}

/* exp(c·m), for a monomial m. */
static Ratio *exponential_of_term(Normaliser *n, Value c, Ratio *m)
{
    Engine *engine = n->engine;
    Value twelfths = value_multiply(engine, c, value_integer(EXP_PARTS));
    if (twelfths.kind != VALUE_INTEGER)
        return applied(n, "exp", multiply(n, of_value(n, c), m), NULL);
    int64_t parts = twelfths.integer;
    for (slong i = 0; i < n->count && parts % 6 == 0; i++) {
        Ratio *u = n->symbols[i].arguments[0];
        if (text_is(n->symbols[i].name, "ln") && !n->symbols[i].tag &&
            fmpz_mpoly_is_gen(fmpz_mpoly_q_numref(m), i, n->ring))
            return parts % EXP_PARTS ? whole_power(n, square_root(n, u), parts / 6)
                                     : whole_power(n, u, parts / EXP_PARTS);
    }
    Ratio *turns = divide(n, m, pi_times_i(n));
    if (fmpz_mpoly_q_is_one(turns, n->ring))
        return twenty_fourth_root_of_one(n, parts);
    if (is_whole(n, turns) && c.kind == VALUE_INTEGER)
        return c.integer % 2 ? applied(n, "alternating", turns, integer(n, 1)) : integer(n, 1);
    return whole_power(n, applied(n, "exp of a part", m, NULL), parts);
}

static Ratio *exponential(Normaliser *n, Ratio *u)
{
    u = reduced(n, u);
    const fmpz_mpoly_struct *above = fmpz_mpoly_q_numref(u);
    Ratio *product = integer(n, 1), *below = of_polynomial(n, fmpz_mpoly_q_denref(u));
    if (!fmpz_mpoly_q_is_fmpz(below, n->ring)) {
        bool inverts = fmpz_sgn(above->coeffs) < 0;
        Ratio *factor = applied(n, "exp", inverts ? subtract(n, integer(n, 0), u) : u, NULL);
        return inverts ? divide(n, product, factor) : factor;
    }
    for (slong i = 0; i < above->length && !n->has_given_up; i++) {
        Ratio *monomial = integer(n, 0), *coefficient = integer(n, 0);
        fmpz_mpoly_get_term_monomial(fmpz_mpoly_q_numref(monomial), above, i, n->ring);
        fmpz_mpoly_q_set_fmpz(coefficient, above->coeffs + i, n->ring);
        Value c = {0};
        as_value(n, divide(n, coefficient, below), &c);
        product = multiply(n, product, exponential_of_term(n, c, monomial));
    }
    return product;
}

static Ratio *power(Normaliser *n, Ratio *base, Ratio *exponent)
{
    Value value;
    if (as_value(n, exponent, &value) && value.kind == VALUE_INTEGER)
        return whole_power(n, base, value.integer);
    if (!is_whole(n, exponent))
        return exponential(n, multiply(n, exponent, logarithm(n, base)));
    Ratio *above = loose_logarithm(n, fmpz_mpoly_q_numref(base));
    return exponential(
        n,
        multiply(n, exponent, subtract(n, above, loose_logarithm(n, fmpz_mpoly_q_denref(base)))));
}

/* Euler's formulas. */
static Ratio *circular(Normaliser *n, Ratio *u, bool is_sine)
{
    Ratio *i = imaginary_unit(n), *forward = exponential(n, multiply(n, i, u));
    Ratio *backward = divide(n, integer(n, 1), forward);
    return divide(
        n, is_sine ? multiply(n, i, subtract(n, backward, forward)) : add(n, forward, backward),
        integer(n, 2));
}

/* Functions of whole numbers */

/* Takes a small integer constant out of a polynomial. */
static int64_t take_shift(Normaliser *n, Ratio **u)
{
    ulong zeros[MOST_SYMBOLS] = {0};
    if (!fmpz_mpoly_is_one(fmpz_mpoly_q_denref(*u), n->ring))
        return 0;
    fmpz_t constant;
    fmpz_init(constant);
    fmpz_mpoly_get_coeff_fmpz_ui(constant, fmpz_mpoly_q_numref(*u), zeros, n->ring);
    int64_t shift = fmpz_bits(constant) < 8 && labs(fmpz_get_si(constant)) <= LONGEST_SHIFT
                        ? fmpz_get_si(constant)
                        : 0;
    fmpz_clear(constant);
    *u = subtract(n, *u, integer(n, shift));
    return shift;
}

/* u(u - 1)... with that many factors. */
static Ratio *falling(Normaliser *n, const Ratio *u, int64_t count)
{
    Ratio *product = integer(n, 1);
    for (int64_t k = 0; k < count; k++)
        product = multiply(n, product, subtract(n, u, integer(n, k)));
    return product;
}

static Ratio *factorial(Normaliser *n, Ratio *u)
{
    Ratio *base = u;
    int64_t shift = take_shift(n, &base);
    Ratio *whole = applied(n, "factorial", base, NULL);
    return shift > 0 ? multiply(n, whole, falling(n, u, shift))
                     : divide(n, whole, falling(n, base, -shift));
}

/* F(u + s) = F(s) F(u + 1) + F(s - 1) F(u) */
static Ratio *fibonacci(Normaliser *n, Ratio *u)
{
    Value shift = value_integer(take_shift(n, &u)), less = value_integer(shift.integer - 1);
    Ratio *next = multiply(n, of_value(n, function_apply(n->engine, "fibonacci", &shift, 1)),
                           applied(n, "next fibonacci", u, NULL));
    return add(n, next,
               multiply(n, of_value(n, function_apply(n->engine, "fibonacci", &less, 1)),
                        applied(n, "fibonacci", u, NULL)));
}

/* Trees */

static Ratio *opaque(Normaliser *n, const Expr *tree)
{
    return symbol(n, (NormalSymbol){.tree = tree});
}

static Ratio *written_out(Normaliser *n, const Expr *call)
{
    const Expr *generator = call->parts[0], *clause = generator->parts[0],
               *range = clause->parts[0];
    int64_t first, last;
    if (generator->count != 2 || clause->count != 1 || range->kind != EXPR_RANGE ||
        !tree_is_small(n->engine, range->parts[0], INT32_MAX, &first) ||
        !tree_is_small(n->engine, range->parts[1], INT32_MAX, &last) || last - first > LONGEST_SUM)
        return opaque(n, call);
    bool is_sum = tree_is(call, "sum");
    Ratio *total = integer(n, !is_sum);
    for (int64_t k = first; k <= last && !n->has_given_up; k++)
        total = (is_sum ? add : multiply)(
            n, total,
            normal(n, tree_put(n->engine, generator->parts[1], clause->binder->variables,
                               tree_integer(n->engine, k))));
    return total;
}

static Ratio *normal_call(Normaliser *n, const Expr *call)
{
    static const char scalar_functions[] = "sqrt exp ln sin cos abs factorial fibonacci binomial "
                                           "arcsin arccos arctan root floor ceil lucas catalan";
    if ((tree_is(call, "sum") || tree_is(call, "product")) &&
        call->parts[0]->kind == EXPR_GENERATOR)
        return written_out(n, call);
    NormalSymbol wanted = {call->text, call->definition};
    bool is_scalar =
        call->definition || (call->is_builtin && text_is_listed(call->text, scalar_functions));
    if (!is_scalar || !call->count || call->count > COUNT_OF(wanted.arguments))
        return opaque(n, call);
    if (tree_is(call, "ln") && tree_is(call->parts[0], "exp") && n->is_real)
        return normal(n, call->parts[0]->parts[0]);
    for (size_t i = 0; i < call->count; i++)
        wanted.arguments[i] = normal(n, call->parts[i]);
    Ratio *u = wanted.arguments[0];
    int64_t k;
    if (tree_is(call, "sin") || tree_is(call, "cos"))
        return circular(n, u, tree_is(call, "sin"));
    if (tree_is(call, "binomial") && tree_is_small(n->engine, call->parts[1], LONGEST_SHIFT, &k) &&
        k >= 0)
        return divide(n, falling(n, u, k), falling(n, integer(n, k), k));
    static const struct {
        const char *name;
        Ratio *(*form)(Normaliser *n, Ratio *u);
    } forms[] = {{"sqrt", square_root},
                 {"exp", exponential},
                 {"ln", logarithm},
                 {"factorial", factorial},
                 {"fibonacci", fibonacci}};
    for (size_t i = 0; i < COUNT_OF(forms); i++)
        if (tree_is(call, forms[i].name))
            return forms[i].form(n, u);
    wanted.square = tree_is(call, "abs") && n->is_real ? reduced(n, multiply(n, u, u)) : NULL;
    return symbol(n, wanted);
}

static Ratio *normal_node(Normaliser *n, const Expr *tree)
{
    Value value;
    if (tree->kind == EXPR_BOUND) {
        NormalSymbol variable = {.tag = tree->variable};
        for (size_t i = 0; i < n->whole.count; i++)
            variable.is_whole |= n->whole.items[i] == tree->variable;
        return symbol(n, variable);
    }
    if (tree_is(tree, "i") || tree_is(tree, "pi"))
        return tree_is(tree, "i") ? imaginary_unit(n) : applied(n, "pi", NULL, NULL);
    if (tree->kind == EXPR_NEGATE)
        return subtract(n, integer(n, 0), normal(n, tree->parts[0]));
    if (tree->kind >= EXPR_ADD && tree->kind <= EXPR_DIVIDE) {
        static RatioOperation *const operations[] = {fmpz_mpoly_q_add, fmpz_mpoly_q_sub,
                                                     fmpz_mpoly_q_mul, fmpz_mpoly_q_div};
        Ratio *a = normal(n, tree->parts[0]);
        return operate(n, operations[tree->kind - EXPR_ADD], a, normal(n, tree->parts[1]));
    }
    if (tree->kind == EXPR_POWER) {
        Ratio *base = normal(n, tree->parts[0]);
        return power(n, base, normal(n, tree->parts[1]));
    }
    if (tree_try(n->engine, tree, &value) && value.kind != VALUE_REAL)
        return value_is_rational(value) ? of_value(n, value) : give_up(n);
    return tree->kind == EXPR_CALL ? normal_call(n, tree) : opaque(n, tree);
}

static Ratio *normal(Normaliser *n, const Expr *tree)
{
    if (n->has_given_up || !engine_enter(n->engine))
        return give_up(n);
    Ratio *ratio = reduced(n, normal_node(n, tree));
    engine_leave(n->engine);
    return ratio;
}

/* Symbols commute, so nothing that may be a matrix can be one. */
static bool may_not_commute(Engine *engine, const Expr *tree)
{
    static const char *const sources[] = {"matrix", "identity_matrix", "transpose", "inverse",
                                          "rref",   "cross",           "residue"};
    for (size_t i = 0; i < COUNT_OF(sources); i++)
        if (tree_mentions(engine, tree, sources[i]))
            return true;
    return false;
}

static const Ratio *open_form(Normaliser *n, const Expr *tree)
{
    flint_open(n->engine);
    fmpz_mpoly_ctx_init(n->ring, MOST_SYMBOLS, ORD_LEX);
    n->is_real = !tree_mentions(n->engine, tree, "i");
    n->has_given_up = may_not_commute(n->engine, tree);
    const Ratio *form = normal(n, tree);
    return n->has_given_up || engine_failed(n->engine) ? NULL : form;
}

static void close_form(Normaliser *n)
{
    for (size_t i = 0; i < n->made.count; i++)
        fmpz_mpoly_q_clear(n->made.items[i], n->ring);
    fmpz_mpoly_ctx_clear(n->ring);
}

bool tree_is_proved_zero(Engine *engine, const Expr *tree, Unknowns whole)
{
    Normaliser n = {engine, whole};
    const Ratio *form = open_form(&n, tree);
    bool is_zero = form && fmpz_mpoly_q_is_zero(form, n.ring);
    close_form(&n);
    return is_zero;
}

static bool as_univariate(Normaliser *n, fmpz_poly_t out, const fmpz_mpoly_t polynomial)
{
    for (slong i = 1; i < n->count; i++)
        if (fmpz_mpoly_degree_si(polynomial, i, n->ring) > 0)
            return false;
    fmpz_poly_zero(out);
    for (slong i = 0; i < polynomial->length; i++)
        fmpz_poly_set_coeff_fmpz(out, fmpz_mpoly_get_term_var_exp_si(polynomial, i, 0, n->ring),
                                 polynomial->coeffs + i);
    return true;
}

bool tree_as_quotient(Engine *engine, const Expr *tree, Unknown x, fmpz_poly_t above,
                      fmpz_poly_t below)
{
    Normaliser n = {engine, .symbols = {{.tag = x}}, .count = 1};
    const Ratio *form = open_form(&n, tree);
    bool is_quotient = form && as_univariate(&n, above, fmpz_mpoly_q_numref(form)) &&
                       as_univariate(&n, below, fmpz_mpoly_q_denref(form));
    close_form(&n);
    return is_quotient;
}
