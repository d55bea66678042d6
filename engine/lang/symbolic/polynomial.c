#include "engine/lang/symbolic/polynomial.h"

#include "engine/lang/numbers.h"
#include "engine/lang/state.h"
#include "engine/lang/symbolic/normal.h"

static Values coefficients_of(Engine *engine, const fmpq_poly_t polynomial)
{
    Value *items;
    value_new_list(engine, (size_t)polynomial->length, &items);
    fmpq_t coefficient;
    fmpq_init(coefficient);
    for (slong i = 0; items && i < polynomial->length; i++) {
        mpq_ptr copy = language_register(engine);
        fmpq_poly_get_coeff_fmpq(coefficient, polynomial, i);
        fmpq_get_mpq(copy, coefficient);
        items[i] = value_mpq(engine, copy);
    }
    fmpq_clear(coefficient);
    return (Values){items, items ? (size_t)polynomial->length : 0};
}

static void open_polynomial(Engine *engine, fmpq_poly_t polynomial, Values coefficients)
{
    flint_open(engine);
    fmpq_t coefficient;
    fmpq_init(coefficient);
    fmpq_poly_init(polynomial);
    for (size_t i = 0; i < coefficients.count && engine_spend(engine, 20 + coefficients.count);
         i++) {
        SmallRational room;
        fmpq_set_mpq(coefficient, value_view(engine, coefficients.items[i], &room));
        fmpq_poly_set_coeff_fmpq(polynomial, (slong)i, coefficient);
    }
    fmpq_clear(coefficient);
}

/* Factoring, and finding roots, cost about the cube of the degree. */
static bool afford(Engine *engine, const fmpz *coefficients, slong length)
{
    uint64_t count = (uint64_t)length + 2;
    uint64_t limbs = 1 + (uint64_t)labs(_fmpz_vec_max_bits(coefficients, length)) / 64;
    return engine_spend(engine, 100 * count * count * count * limbs * limbs);
}

bool tree_as_polynomial(Engine *engine, const Expr *tree, Unknown x, Values *coefficients)
{
    fmpz_poly_t above, below;
    fmpq_poly_t polynomial;
    fmpz_poly_init(above);
    fmpz_poly_init(below);
    fmpq_poly_init(polynomial);
    bool is_polynomial = tree_as_quotient(engine, tree, x, above, below) && below->length == 1;
    if (is_polynomial) {
        fmpq_poly_set_fmpz_poly(polynomial, above);
        fmpq_poly_scalar_div_fmpz(polynomial, polynomial, below->coeffs);
        *coefficients = coefficients_of(engine, polynomial);
    }
    fmpz_poly_clear(above);
    fmpz_poly_clear(below);
    fmpq_poly_clear(polynomial);
    return is_polynomial && !engine_failed(engine);
}

const Expr *polynomial_tree(Engine *engine, Values coefficients, const Expr *x)
{
    const Expr *sum = tree_integer(engine, 0);
    for (size_t k = coefficients.count; k--;) {
        Value c = coefficients.items[k];
        bool subtracts =
            value_is_rational(c) && value_order(engine, c, value_integer(0)) == VALUES_LESS;
        const Expr *term =
            tree_multiply(engine, tree_of_value(engine, subtracts ? value_negate(engine, c) : c),
                          tree_power(engine, x, tree_integer(engine, (int64_t)k)));
        sum = (subtracts ? tree_subtract : tree_add)(engine, sum, term);
    }
    return sum;
}

Value polynomial_function(Engine *engine, Values coefficients)
{
    Text name = text_of("x");
    const Expr *x = expr_leaf(&engine->scratch, (Span){0}, EXPR_FREE, name);
    return value_function(engine, expr_lambda(&engine->scratch, (Span){0}, &name, 1,
                                              polynomial_tree(engine, coefficients, x)));
}

Value polynomial_at(Engine *engine, Values coefficients, Value x)
{
    Value sum = value_integer(0);
    for (size_t k = coefficients.count; k-- && engine_spend(engine, 4);)
        sum = value_add(engine, value_multiply(engine, sum, x), coefficients.items[k]);
    return sum;
}

Values polynomial_gcd(Engine *engine, Values a, Values b)
{
    fmpq_poly_t first, second;
    open_polynomial(engine, first, a);
    open_polynomial(engine, second, b);
    if (afford(engine, first->coeffs, first->length) &&
        afford(engine, second->coeffs, second->length))
        fmpq_poly_gcd(first, first, second);
    Values gcd = coefficients_of(engine, first);
    fmpq_poly_clear(first);
    fmpq_poly_clear(second);
    return gcd;
}

static void factor(Engine *engine, fmpz_poly_factor_t factors, const fmpq_poly_t polynomial)
{
    fmpz_poly_t whole;
    fmpz_poly_init(whole);
    fmpq_poly_get_numerator(whole, polynomial);
    fmpz_poly_factor_init(factors);
    if (whole->length > 1 && afford(engine, whole->coeffs, whole->length))
        fmpz_poly_factor(factors, whole);
    fmpz_poly_clear(whole);
}

static void set_monic(fmpq_poly_t monic, const fmpz_poly_t polynomial)
{
    fmpq_poly_set_fmpz_poly(monic, polynomial);
    fmpq_poly_make_monic(monic, monic);
}

Value polynomial_factors(Engine *engine, Values coefficients)
{
    fmpq_poly_t polynomial;
    fmpz_poly_factor_t factors;
    open_polynomial(engine, polynomial, coefficients);
    factor(engine, factors, polynomial);
    VECTOR(Value) all = {0};
    for (slong i = 0; i < factors->num; i++) {
        set_monic(polynomial, factors->p + i);
        Values monic = coefficients_of(engine, polynomial);
        Value list = value_list(engine, monic.items, monic.count);
        for (slong k = 0; k < factors->exp[i]; k++)
            VECTOR_PUSH_IN(&engine->scratch, &all, list);
    }
    fmpq_poly_clear(polynomial);
    fmpz_poly_factor_clear(factors);
    return value_list(engine, all.items, all.count);
}

/* Whether x is surely not beyond the bound, on the given side. A root that is irrational is known
 * only as a ball. */
static bool is_surely_outside(Engine *engine, Value x, Value bound, ValueOrder inside)
{
    if (x.kind == VALUE_REAL && bound.kind != VALUE_INFINITY &&
        !real_are_apart(engine, x.real, value_to_real(engine, bound)))
        return false;
    return value_order(engine, x, bound) != inside;
}

static Value value_of_root(Engine *engine, const qqbar_t root)
{
    if (qqbar_is_rational(root)) {
        mpq_ptr fraction = language_register(engine);
        fmpz_get_mpz(mpq_numref(fraction), QQBAR_COEFFS(root));
        fmpz_get_mpz(mpq_denref(fraction), QQBAR_COEFFS(root) + 1);
        mpq_neg(fraction, fraction);
        return value_mpq(engine, fraction);
    }
    acb_t ball;
    acb_init(ball);
    qqbar_get_acb(ball, root, REAL_PRECISION);
    Value value = value_real(engine, real_of_ball(engine, ball, tree_integer(engine, 0)));
    acb_clear(ball);
    return value;
}

bool polynomial_may_vanish(Engine *engine, Values coefficients, Value low, Value high)
{
    if (coefficients.count < 2)
        return !coefficients.count;
    fmpq_poly_t polynomial;
    open_polynomial(engine, polynomial, coefficients);
    slong degree = fmpq_poly_degree(polynomial);
    bool may_vanish = !engine_spend(engine, 20000 * (uint64_t)degree) ||
                      !afford(engine, polynomial->coeffs, polynomial->length);
    if (!may_vanish) {
        qqbar_ptr roots = _qqbar_vec_init(degree);
        qqbar_roots_fmpq_poly(roots, polynomial, 0);
        for (slong i = 0; i < degree && !may_vanish; i++) {
            if (!qqbar_is_real(roots + i))
                continue;
            Value root = value_of_root(engine, roots + i);
            may_vanish = !is_surely_outside(engine, root, low, VALUES_GREATER) &&
                         !is_surely_outside(engine, root, high, VALUES_LESS);
        }
        _qqbar_vec_clear(roots, degree);
    }
    fmpq_poly_clear(polynomial);
    return may_vanish;
}

/* The part of above/below that belongs to p^e is above · (below/p^e)⁻¹ modulo p^e. Its digits in
 * base p are the numerators. */
static void add_fractions(Engine *engine, PartialFractions *parts, const fmpq_poly_t above,
                          const fmpq_poly_t below, const fmpz_poly_t irreducible, slong exponent)
{
    fmpq_poly_t p, power, others, inverse, digit, unused[2];
    fmpq_poly_struct *all[] = {p, power, others, inverse, digit, unused[0], unused[1]};
    for (size_t i = 0; i < COUNT_OF(all); i++)
        fmpq_poly_init(all[i]);
    set_monic(p, irreducible);
    fmpq_poly_pow(power, p, (ulong)exponent);
    fmpq_poly_div(others, below, power);
    fmpq_poly_xgcd(unused[0], inverse, unused[1], others, power);
    fmpq_poly_mul(inverse, inverse, above);
    fmpq_poly_rem(others, inverse, power);
    for (; exponent; exponent--) {
        fmpq_poly_divrem(inverse, digit, others, p);
        fmpq_poly_swap(inverse, others);
        PartialFraction fraction = {coefficients_of(engine, digit), coefficients_of(engine, p),
                                    exponent};
        if (fraction.above.count)
            VECTOR_PUSH_IN(&engine->scratch, &parts->fractions, fraction);
    }
    for (size_t i = 0; i < COUNT_OF(all); i++)
        fmpq_poly_clear(all[i]);
}

bool tree_as_partial_fractions(Engine *engine, const Expr *tree, Unknown x, PartialFractions *parts)
{
    fmpz_poly_t top, bottom;
    fmpz_poly_init(top);
    fmpz_poly_init(bottom);
    bool is_rational = tree_as_quotient(engine, tree, x, top, bottom);
    if (is_rational) {
        fmpq_poly_t above, below, whole;
        fmpz_poly_factor_t factors;
        fmpq_poly_init(above);
        fmpq_poly_init(below);
        fmpq_poly_init(whole);
        fmpq_poly_set_fmpz_poly(above, top);
        fmpq_poly_set_fmpz_poly(below, bottom);
        fmpq_poly_div(whole, above, below);
        *parts = (PartialFractions){coefficients_of(engine, whole)};
        factor(engine, factors, below);
        for (slong i = 0; i < factors->num; i++)
            add_fractions(engine, parts, above, below, factors->p + i, factors->exp[i]);
        fmpz_poly_factor_clear(factors);
        fmpq_poly_clear(above);
        fmpq_poly_clear(below);
        fmpq_poly_clear(whole);
    }
    fmpz_poly_clear(top);
    fmpz_poly_clear(bottom);
    return is_rational && !engine_failed(engine);
}
