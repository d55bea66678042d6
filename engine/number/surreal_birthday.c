/* Birthdays and simplicity among the surreal numbers.
 *
 * A number's birthday is the length of its sign expansion, which is put together from those of its
 * terms (Gonshor, An Introduction to the Theory of Surreal Numbers, chapter 5). */
#include "engine/number/surreal.h"

/* The sign expansion of an exponent: any ordinal of pluses, then finitely many signs. */
typedef struct SignExpansion {
    const Surreal *pluses;
    Text rest; /* empty, or starting with a minus */
} SignExpansion;

static const Surreal *natural(Engine *engine, size_t n)
{
    SmallRational room;
    return surreal_from_integer(engine, integer_view_word(&room, n));
}

static SignExpansion expansion_of(Engine *engine, const Surreal *exponent)
{
    mpq_srcptr fraction = surreal_rational(exponent);
    if (!exponent->is_ordinal && !(fraction && rational_is_dyadic(fraction)))
        engine_fail(engine, STATUS_LIMIT,
                    "undecided: a birthday is computed only if each exponent of omega is an "
                    "ordinal or a dyadic fraction");
    if (exponent->is_ordinal || engine_failed(engine))
        return (SignExpansion){exponent, text_of("")};
    Buffer buffer = {0};
    rational_signs(engine, &buffer, fraction);
    if (!engine_has_room(engine, 2 * buffer.length))
        buffer_free(&buffer);
    const char *signs = buffer_finish(&buffer, &engine->scratch);
    size_t pluses = strspn(signs, "+");
    return (SignExpansion){natural(engine, pluses), text_of(signs + pluses)};
}

/* How many signs of `rest` the term before has dealt with, so that their minuses count no more:
 * those that the two exponents share, and one further if that term ended in a limit. */
static size_t signs_passed(Engine *engine, SignExpansion before, mpq_srcptr coefficient_before,
                           SignExpansion exponent)
{
    if (surreal_compare(engine, before.pluses, exponent.pluses) != 0)
        return 0;
    size_t shared = 0;
    while (shared < before.rest.length && shared < exponent.rest.length &&
           before.rest.data[shared] == exponent.rest.data[shared])
        shared++;
    return shared + (shared == before.rest.length && !rational_is_dyadic(coefficient_before));
}

static const Surreal *signs_after_the_first(Engine *engine, mpq_srcptr coefficient)
{
    if (!rational_is_dyadic(coefficient))
        return surreal_omega(engine);
    mpz_t day;
    mpz_init(day);
    if (rational_birthday(engine, day, coefficient))
        mpz_sub_ui(day, day, 1);
    const Surreal *count = surreal_from_integer(engine, day);
    mpz_clear(day);
    return count;
}

/* A sign of the exponent that has p pluses before it gives omega^(p + 1) signs. Then each sign of
 * the coefficient but the first gives omega^p, where p counts all the exponent's pluses. */
static const Surreal *length_of_term(Engine *engine, mpq_srcptr coefficient, SignExpansion exponent,
                                     size_t passed)
{
    const Surreal *pluses = exponent.pluses, *length = surreal_omega_to(engine, pluses);
    for (size_t i = 0; i < exponent.rest.length && !engine_failed(engine); i++) {
        const Surreal *one_more = ordinal_add(engine, pluses, surreal_one(engine));
        bool is_plus = exponent.rest.data[i] == '+';
        if (is_plus || i >= passed)
            length = ordinal_add(engine, length, surreal_omega_to(engine, one_more));
        pluses = is_plus ? one_more : pluses;
    }
    const Surreal *repeats = signs_after_the_first(engine, coefficient);
    return ordinal_add(engine, length,
                       ordinal_multiply(engine, surreal_omega_to(engine, pluses), repeats));
}

const Surreal *surreal_birthday(Engine *engine, const Surreal *x)
{
    const Surreal *day = surreal_zero();
    SignExpansion before = {0};
    for (size_t i = 0; i < x->count && !engine_failed(engine); i++) {
        SignExpansion exponent = expansion_of(engine, x->terms[i].exponent);
        size_t passed = i ? signs_passed(engine, before, x->terms[i - 1].coefficient, exponent) : 0;
        day = ordinal_add(engine, day,
                          length_of_term(engine, x->terms[i].coefficient, exponent, passed));
        before = exponent;
    }
    return day;
}

static bool is_below(Engine *engine, const Surreal *low, const Surreal *high)
{
    return !low || !high || surreal_compare(engine, low, high) < 0;
}

/* The terms of x whose exponents have at least this sign. */
static const Surreal *leading_part(Engine *engine, const Surreal *x, int sign)
{
    size_t count = 0;
    while (count < x->count && surreal_sign(x->terms[count].exponent) >= sign)
        count++;
    return surreal_from_terms(engine, x->terms, count);
}

/* The leading terms of x that make an ordinal stay, and the next is rounded up. */
static const Surreal *least_ordinal_above(Engine *engine, const Surreal *x)
{
    size_t count = 0;
    while (count < x->count && x->terms[count].exponent->is_ordinal &&
           rational_is_integer(x->terms[count].coefficient) &&
           mpq_sgn(x->terms[count].coefficient) > 0)
        count++;
    const Surreal *kept = surreal_from_terms(engine, x->terms, count);
    if (count == x->count)
        return surreal_add(engine, kept, surreal_one(engine));
    SurrealTerm term = x->terms[count];
    if (mpq_sgn(term.coefficient) < 0)
        return kept;
    if (!term.exponent->is_ordinal)
        return surreal_add(engine, kept,
                           surreal_omega_to(engine, least_ordinal_above(engine, term.exponent)));
    mpq_t ceiling;
    mpq_init(ceiling);
    rational_ceiling(engine, mpq_numref(ceiling), term.coefficient);
    const Surreal *rounded = surreal_monomial(engine, ceiling, term.exponent);
    mpq_clear(ceiling);
    return surreal_add(engine, kept, rounded);
}

static const Surreal *simpler(Engine *engine, const Surreal *a, const Surreal *b)
{
    if (!a || !b)
        return a ? a : b;
    return is_below(engine, surreal_birthday(engine, a), surreal_birthday(engine, b)) ? a : b;
}

/* The simplest fraction between two finite numbers, or NULL if there is none. Each end is within
 * an infinitesimal of a fraction, which may itself lie between them. */
static const Surreal *simplest_fraction(Engine *engine, const Surreal *low, const Surreal *high)
{
    const Surreal *ends[] = {leading_part(engine, low, 0), leading_part(engine, high, 0)};
    const Surreal *best = NULL;
    if (is_below(engine, ends[0], ends[1])) {
        mpq_t inner;
        mpq_init(inner);
        rational_simplest(engine, inner, surreal_rational(ends[0]), surreal_rational(ends[1]));
        best = surreal_from_rational(engine, inner);
        mpq_clear(inner);
    }
    for (size_t i = 0; i < COUNT_OF(ends); i++)
        if (is_below(engine, low, ends[i]) && is_below(engine, ends[i], high))
            best = simpler(engine, best, ends[i]);
    return best;
}

/* For 0 <= low < high, where high may be NULL. An ordinal is simpler than all that exceeds it.
 * Numbers that share an infinite part share the start of their sign expansions. */
static const Surreal *simplest_positive(Engine *engine, const Surreal *low, const Surreal *high)
{
    const Surreal *ordinal = least_ordinal_above(engine, low), *fraction = NULL;
    if (is_below(engine, ordinal, high))
        return ordinal;
    const Surreal *infinite = leading_part(engine, low, 1);
    if (surreal_compare(engine, infinite, leading_part(engine, high, 1)) == 0)
        fraction = simplest_fraction(engine, surreal_subtract(engine, low, infinite),
                                     surreal_subtract(engine, high, infinite));
    if (fraction)
        return surreal_add(engine, infinite, fraction);
    engine_fail(engine, STATUS_LIMIT,
                "undecided: the simplest number is computed only if it is an ordinal, the negative "
                "of one, or a fraction plus the infinite part that both bounds share");
    return surreal_zero();
}

const Surreal *surreal_simplest(Engine *engine, const Surreal *low, const Surreal *high)
{
    if (!is_below(engine, low, high))
        engine_fail(engine, STATUS_BAD_INPUT,
                    "no number lies between them: the first must be less than the second");
    else if (low && surreal_sign(low) >= 0)
        return simplest_positive(engine, low, high);
    else if (high && surreal_sign(high) <= 0)
        return surreal_negate(engine, simplest_positive(engine, surreal_negate(engine, high),
                                                        low ? surreal_negate(engine, low) : NULL));
    return surreal_zero();
}
