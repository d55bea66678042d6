/* Infinite sums whose terms are a rational function of k, times r^k, perhaps over k!. These take in
 * geometric, telescoping, exponential and logarithmic series, and values of zeta. */
#include "engine/lang/function.h"
#include "engine/lang/numbers.h"
#include "engine/lang/symbolic/calculus.h"
#include "engine/lang/symbolic/polynomial.h"

enum { LONGEST_SHIFT = 1000 };

/* scale · rational(k) · ratio^k, over (k + shift)! if it has a factorial */
typedef struct SeriesTerm {
    Value scale, ratio;
    PartialFractions rational;
    bool has_factorial;
    int64_t shift;
} SeriesTerm;

static bool add_geometric(Engine *engine, SeriesTerm *term, Factor factor, Unknown k)
{
    const Expr *base = factor.base;
    Values line;
    Value start, next;
    if ((base->kind != EXPR_POWER && !tree_is(base, "exp")) ||
        (base->kind == EXPR_POWER && tree_has(engine, base->parts[0], k)) ||
        !tree_as_polynomial(engine, base->parts[base->count - 1], k, &line) || line.count != 2 ||
        !tree_try(engine, tree_put(engine, base, k, tree_integer(engine, 0)), &start) ||
        !tree_try(engine, tree_put(engine, base, k, tree_integer(engine, 1)), &next) ||
        value_equals(engine, next, value_integer(0)))
        return false;
    Value power = value_integer(factor.power);
    term->scale = value_multiply(engine, term->scale, value_power(engine, start, power));
    term->ratio = value_multiply(engine, term->ratio,
                                 value_power(engine, value_divide(engine, next, start), power));
    return true;
}

static bool add_factorial(Engine *engine, SeriesTerm *term, Factor factor, Unknown k)
{
    Values line;
    if (term->has_factorial || factor.power != -1 || !tree_is(factor.base, "factorial") ||
        !tree_as_polynomial(engine, factor.base->parts[0], k, &line) || line.count != 2 ||
        !value_equals(engine, line.items[1], value_integer(1)) ||
        line.items[0].kind != VALUE_INTEGER || llabs(line.items[0].integer) > LONGEST_SHIFT)
        return false;
    term->shift = line.items[0].integer;
    return term->has_factorial = true;
}

static bool take_apart(Engine *engine, const Expr *tree, Unknown k, SeriesTerm *term)
{
    *term = (SeriesTerm){value_integer(1), value_integer(1)};
    Factors factors = tree_factors(engine, tree);
    for (size_t i = 0; i < factors.count; i++) {
        Factor *factor = &factors.items[i];
        Value constant;
        bool is_constant = tree_try(engine, factor->base, &constant);
        if (is_constant)
            term->scale = value_multiply(
                engine, term->scale, value_power(engine, constant, value_integer(factor->power)));
        if (is_constant || add_geometric(engine, term, *factor, k) ||
            add_factorial(engine, term, *factor, k))
            factor->power = 0;
    }
    return tree_as_partial_fractions(engine, tree_of_factors(engine, factors), k, &term->rational);
}

/* Newton's coefficients: p(first + j) = Σ differences[i] · binomial(j, i). */
static const Value *differences_of(Engine *engine, Values polynomial, int64_t first)
{
    Value *row = ARENA_ARRAY(&engine->scratch, Value, polynomial.count);
    for (size_t i = 0; i < polynomial.count; i++)
        row[i] = polynomial_at(engine, polynomial, value_integer(first + (int64_t)i));
    for (size_t done = 1; done < polynomial.count && engine_spend(engine, polynomial.count); done++)
        for (size_t i = polynomial.count; i-- > done;)
            row[i] = value_subtract(engine, row[i], row[i - 1]);
    return row;
}

static Value ratio_to(Engine *engine, const SeriesTerm *term, int64_t power)
{
    return value_power(engine, term->ratio, value_integer(power));
}

static Value over_factorial(Engine *engine, Value x, int64_t n)
{
    return value_divide(engine, x,
                        function_apply(engine, "factorial", (Value[]){value_integer(n)}, 1));
}

/* Σ binomial(j, i) r^j / j! = r^i e^r / i! */
static Value exponential_sum(Engine *engine, const SeriesTerm *term, int64_t first)
{
    Values polynomial = term->rational.polynomial;
    const Value *differences = differences_of(engine, polynomial, -term->shift);
    Value sum = value_integer(0);
    for (int64_t i = 0; i < (int64_t)polynomial.count; i++)
        sum = value_add(engine, sum,
                        over_factorial(engine,
                                       value_multiply(engine, differences[i],
                                                      ratio_to(engine, term, i - term->shift)),
                                       i));
    sum = value_multiply(engine, sum, value_apply_real(engine, REAL_EXP, term->ratio));
    for (int64_t k = -term->shift; k < first && engine_spend(engine, 10); k++) {
        Value above = value_multiply(engine, polynomial_at(engine, polynomial, value_integer(k)),
                                     ratio_to(engine, term, k));
        sum = value_subtract(engine, sum, over_factorial(engine, above, k + term->shift));
    }
    return sum;
}

/* Σ binomial(j, i) r^j = r^i / (1 − r)^(i + 1) */
static Value geometric_sum(Engine *engine, const SeriesTerm *term, int64_t first)
{
    Values polynomial = term->rational.polynomial;
    const Value *differences = differences_of(engine, polynomial, first);
    Value sum = value_integer(0), gap = value_subtract(engine, value_integer(1), term->ratio);
    for (int64_t i = 0; i < (int64_t)polynomial.count; i++)
        sum = value_add(
            engine, sum,
            value_divide(engine,
                         value_multiply(engine, differences[i], ratio_to(engine, term, first + i)),
                         value_power(engine, gap, value_integer(i + 1))));
    return sum;
}

static bool is(Engine *engine, Value x, int64_t integer)
{
    return value_equals(engine, x, value_integer(integer));
}

/* Lerch's Σ r^j / (j + a)^s, for a = 1 or 1/2. For r = s = 1 it diverges, and this is how far it
 * runs ahead of the harmonic series. */
static bool lerch_sum(Engine *engine, Value r, int64_t s, bool is_half, Value *sum)
{
    Value one = value_integer(1), two = value_integer(2), power = value_integer(s);
    Value zeta = s > 1 ? function_apply(engine, "zeta", &power, 1) : one;
    if (is(engine, r, 1) && s == 1)
        *sum = is_half ? value_apply_real(engine, REAL_LN, value_integer(4)) : value_integer(0);
    else if (is(engine, r, 1))
        *sum = is_half
                   ? value_multiply(
                         engine, value_subtract(engine, value_power(engine, two, power), one), zeta)
                   : zeta;
    else if (s == 1 && !is_half)
        *sum =
            value_divide(engine, value_apply_real(engine, REAL_LN, value_subtract(engine, one, r)),
                         value_negate(engine, r));
    else if (is(engine, r, -1) && s == 1)
        *sum = value_divide(engine, value_pi(engine), two);
    else if (is(engine, r, -1) && !is_half)
        *sum = value_multiply(
            engine, value_subtract(engine, one, value_power(engine, two, value_integer(1 - s))),
            zeta);
    else
        return false;
    return true;
}

/* The sum of r^k/(k + q)^s is Lerch's, with some terms at the start put in or taken out. */
static bool fraction_sum(Engine *engine, const SeriesTerm *term, PartialFraction part,
                         int64_t first, Value *sum)
{
    Value q = part.below.items[0], twice = value_add(engine, q, q);
    if (part.below.count != 2 || twice.kind != VALUE_INTEGER ||
        llabs(twice.integer) > LONGEST_SHIFT ||
        !lerch_sum(engine, term->ratio, part.power, twice.integer % 2, sum))
        return false;
    int64_t start = ((twice.integer % 2 ? 1 : 2) - twice.integer) / 2;
    *sum = value_multiply(engine, *sum, ratio_to(engine, term, start));
    for (int64_t k = start < first ? start : first; k < (start < first ? first : start); k++) {
        Value below =
            value_power(engine, value_add(engine, value_integer(k), q), value_integer(part.power));
        *sum = (start < first ? value_subtract : value_add)(
            engine, *sum, value_divide(engine, ratio_to(engine, term, k), below));
    }
    *sum = value_multiply(engine, *sum, part.above.items[0]);
    return true;
}

/* The terms come to have one sign, which is that of `lead`. */
static bool diverges(Engine *engine, const SeriesTerm *term, Value lead, Value *sum)
{
    lead = value_multiply(engine, lead, term->scale);
    if (value_is_complex(engine, term->ratio) || value_is_complex(engine, lead) ||
        value_total_order(engine, term->ratio, value_integer(0)) < 0)
        return engine_fail(engine, STATUS_BAD_INPUT, "the series diverges");
    *sum = value_infinity(value_total_order(engine, lead, value_integer(0)));
    return sum->integer != 0;
}

static bool sum_of_term(Engine *engine, const Expr *tree, Unknown k, int64_t first, Value *sum)
{
    SeriesTerm term;
    if (!take_apart(engine, tree, k, &term))
        return false;
    Values polynomial = term.rational.polynomial;
    if (term.has_factorial) {
        *sum = value_multiply(engine, term.scale, exponential_sum(engine, &term, first));
        return !term.rational.fractions.count && first + term.shift >= 0;
    }
    int size =
        value_total_order(engine, function_apply(engine, "abs", &term.ratio, 1), value_integer(1));
    if (size >= 0 && polynomial.count)
        return diverges(engine, &term, polynomial.items[polynomial.count - 1], sum);
    *sum = geometric_sum(engine, &term, first);
    Value harmonic = value_integer(0), part;
    for (size_t i = 0; i < term.rational.fractions.count; i++) {
        PartialFraction fraction = term.rational.fractions.items[i];
        if (size > 0 || !fraction_sum(engine, &term, fraction, first, &part))
            return false;
        *sum = value_add(engine, *sum, part);
        harmonic =
            fraction.power == 1 ? value_add(engine, harmonic, fraction.above.items[0]) : harmonic;
    }
    if (is(engine, term.ratio, 1) && !is(engine, harmonic, 0))
        return diverges(engine, &term, harmonic, sum);
    *sum = value_multiply(engine, term.scale, *sum);
    return true;
}

Value tree_series(Engine *engine, const Expr *tree, Unknown k, int64_t first)
{
    Value sum, part;
    if (sum_of_term(engine, tree, k, first, &sum))
        return engine_failed(engine) ? value_integer(0) : sum;
    Exprs terms = tree_terms(engine, tree);
    bool is_found = terms.count > 1;
    sum = value_integer(0);
    for (size_t i = 0; is_found && i < terms.count; i++) {
        is_found =
            sum_of_term(engine, terms.items[i], k, first, &part) && part.kind != VALUE_INFINITY;
        sum = is_found ? value_add(engine, sum, part) : sum;
    }
    if (!is_found)
        engine_fail_unproved(engine, "no rule gives the sum of this series");
    return sum;
}
