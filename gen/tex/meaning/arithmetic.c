/* What + - * / and powers mean in each arithmetic, and on which sorts they mean anything. */
#include "gen/tex/meaning/reader.h"

enum { CLOSED_TRAITS = TRAIT_INTEGER | TRAIT_NONNEGATIVE };

static Sort later(Sort a, Sort b)
{
    return a > b ? a : b;
}

Term term_as_number(Reader *reader, Term term)
{
    if (term.sort > SORT_UNKNOWN)
        return reader_fail(reader, TEX_UNKNOWN_NOTATION,
                           "an operation on numbers is applied to something else");
    return term;
}

static bool has_arithmetic(Reader *reader, Term a, Term b)
{
    Sort sort = later(a.sort, b.sort);
    if (sort >= SORT_SET)
        reader_fail(reader, TEX_UNKNOWN_NOTATION, "sets and tuples have no arithmetic");
    else if (sort == SORT_TRANSFINITE && reader->arithmetic < TEX_ORDINAL)
        reader_fail(reader, TEX_AMBIGUOUS,
                    "arithmetic on ω needs `arithmetic: ordinal` or `arithmetic: surreal`");
    return !reader->obstacle;
}

static Term infix(Reader *reader, Term a, const char *joint, Term b, Precedence precedence)
{
    Sort sort = later(a.sort, b.sort);
    /* After a star or an arrow, a * would be read as part of it. */
    bool is_loose =
        a.precedence < precedence ||
        (a.sort == SORT_GAME && precedence == PRECEDENCE_PRODUCT && a.precedence < PRECEDENCE_ATOM);
    if (is_loose)
        a = term_of(reader_format(reader, "(%)", a.text), PRECEDENCE_ATOM, a.sort);
    Term result = term_append(reader, a, joint, term_operand(reader, b, precedence + 1));
    result.precedence = precedence;
    result.sort = sort;
    return result;
}

/* function(a, b), or function(a1, a2, b) if `a` is already a call of that associative function. */
static Term call(Reader *reader, const char *function, bool is_associative, Term a, Term b)
{
    Sort sort = later(a.sort, b.sort);
    size_t length = strlen(function);
    if (is_associative && a.spare && a.precedence == PRECEDENCE_ATOM &&
        text_starts_with(a.text, function) && a.text.data[length] == '(') {
        a.text.length--;
        a.spare++;
    } else {
        a = term_append(reader, term_of(text_of(function), PRECEDENCE_ATOM, sort), "(", a.text);
    }
    Term result = term_append(reader, term_append(reader, a, ", ", b.text), ")", text_of(""));
    result.sort = sort;
    return result;
}

Term term_nim(Reader *reader, const char *function, Term a, Term b)
{
    has_arithmetic(reader, a, b);
    Term result = call(reader, function, true, a, b);
    result.traits = result.sort == SORT_NUMBER ? CLOSED_TRAITS : 0;
    return result;
}

/* Stars are nimbers in any arithmetic, so only numerals and names change their meaning. */
static bool is_nimber_arithmetic(Reader *reader, Term a, Term b)
{
    bool is_nimber =
        reader->arithmetic == TEX_NIMBER && (a.sort != SORT_GAME || b.sort != SORT_GAME);
    if (is_nimber && (a.sort == SORT_GAME || b.sort == SORT_GAME))
        reader_fail(reader, TEX_AMBIGUOUS, "a numeral beside a game could be a nimber or a number");
    reader->uses |= is_nimber ? USES_NIM_ARITHMETIC : 0;
    return is_nimber;
}

static bool is_ordinal_arithmetic(const Reader *reader, Term a, Term b)
{
    Sort sort = later(a.sort, b.sort);
    return reader->arithmetic == TEX_ORDINAL && (sort == SORT_TRANSFINITE || sort == SORT_UNKNOWN);
}

static void refuse_for_ordinals(Reader *reader, Term a, Term b)
{
    if (reader->arithmetic == TEX_ORDINAL && later(a.sort, b.sort) == SORT_TRANSFINITE)
        reader_fail(reader, TEX_UNKNOWN_NOTATION,
                    "ordinals have no subtraction or division; surreal numbers do");
}

static Term sum_of(Reader *reader, char operation, Term a, Term b)
{
    if ((a.traits ^ b.traits) & TRAIT_PERCENT)
        return reader_fail(reader, TEX_AMBIGUOUS,
                           "a percentage added to a number could be a percentage of it");
    const Inexact *inexact = inexact_combine(reader, operation, a, b);
    unsigned traits = a.traits & b.traits &
                      (TRAIT_INTEGER | TRAIT_PERCENT | (operation == '+' ? TRAIT_NONNEGATIVE : 0));
    Term sum = infix(reader, a, operation == '+' ? " + " : " - ", b, PRECEDENCE_SUM);
    sum.traits = traits;
    sum.inexact = inexact;
    return sum;
}

Term term_add(Reader *reader, Term a, Term b)
{
    if (!has_arithmetic(reader, a, b) || is_nimber_arithmetic(reader, a, b))
        return term_nim(reader, "nimadd", a, b);
    if (is_ordinal_arithmetic(reader, a, b))
        return call(reader, "ordinal_add", true, a, b);
    return sum_of(reader, '+', a, b);
}

Term term_subtract(Reader *reader, Term a, Term b)
{
    if (!has_arithmetic(reader, a, b) || is_nimber_arithmetic(reader, a, b))
        return term_nim(reader, "nimadd", a, b);
    refuse_for_ordinals(reader, a, b);
    return sum_of(reader, '-', a, b);
}

Term term_negate(Reader *reader, Term a)
{
    if (!has_arithmetic(reader, a, a) || is_nimber_arithmetic(reader, a, a)) {
        a.traits &= CLOSED_TRAITS;
        return a;
    }
    refuse_for_ordinals(reader, a, a);
    bool is_signed = a.text.data[0] == '-' || a.text.data[0] == '+';
    Text operand = term_operand(reader, a, is_signed ? PRECEDENCE_ATOM : PRECEDENCE_PRODUCT);
    bool stays_product = a.precedence == PRECEDENCE_PRODUCT && !is_signed;
    Term result = term_of(reader_format(reader, "-%", operand),
                          stays_product ? PRECEDENCE_PRODUCT : PRECEDENCE_SIGN, a.sort);
    result.traits =
        a.traits & (TRAIT_INTEGER | TRAIT_ROUNDED | TRAIT_PERCENT | TRAIT_LEGENDRE | TRAIT_SIGN);
    result.place = a.place;
    result.inexact =
        inexact_combine(reader, '*', term_of(text_of("-1"), PRECEDENCE_SIGN, SORT_NUMBER), a);
    return result;
}

Term term_multiply(Reader *reader, Term a, Term b)
{
    if (!has_arithmetic(reader, a, b) || is_nimber_arithmetic(reader, a, b))
        return term_nim(reader, "nimmul", a, b);
    if (is_ordinal_arithmetic(reader, a, b))
        return call(reader, "ordinal_mul", true, a, b);
    const Inexact *inexact = inexact_combine(reader, '*', a, b);
    unsigned traits = a.traits & b.traits & (CLOSED_TRAITS | TRAIT_LEGENDRE);
    if (term_is_sign(a) || term_is_sign(b))
        traits |= term_is_sign(a) && term_is_sign(b) ? TRAIT_SIGN
                                                     : (a.traits | b.traits) & TRAIT_LEGENDRE;
    if (term_has(a, TRAIT_ROUNDED) && term_has(b, TRAIT_POWER_OF_TEN))
        traits |= TRAIT_ROUNDED;
    Term product = infix(reader, a, " * ", b, PRECEDENCE_PRODUCT);
    product.traits = traits;
    product.place = traits & TRAIT_ROUNDED ? a.place + b.place : 0;
    product.inexact = inexact;
    return product;
}

Term term_divide(Reader *reader, Term a, Term b)
{
    if (!has_arithmetic(reader, a, b) || is_nimber_arithmetic(reader, a, b))
        return call(reader, "nimdiv", false, a, b);
    refuse_for_ordinals(reader, a, b);
    const Inexact *inexact = inexact_combine(reader, '/', a, b);
    unsigned traits = a.traits & b.traits & TRAIT_NONNEGATIVE;
    bool is_tight =
        a.precedence >= PRECEDENCE_SIGN && b.precedence >= PRECEDENCE_POWER && a.sort != SORT_GAME;
    Term quotient = infix(reader, a, is_tight ? "/" : " / ", b, PRECEDENCE_PRODUCT);
    quotient.traits = traits;
    quotient.inexact = inexact;
    return quotient;
}

/* The value of a small numeral with or without a minus sign. */
static bool is_signed_numeral(Term term, int32_t *value)
{
    bool is_negative = term.text.data[0] == '-';
    if (!term_has(term, TRAIT_ROUNDED | TRAIT_INTEGER) || term.text.length > 8)
        return false;
    term.text = text_slice(term.text, is_negative, term.text.length);
    term.traits |= TRAIT_NUMERAL;
    *value = is_negative ? -term_small_integer(term) : term_small_integer(term);
    return !memchr(term.text.data, ' ', term.text.length);
}

Term term_power(Reader *reader, Term base, Term exponent)
{
    if (base.sort == SORT_GAME && reader->arithmetic != TEX_NIMBER && base.text.data[0] != '*')
        return reader_fail(reader, TEX_UNKNOWN_NOTATION, "a game has no powers");
    if (!has_arithmetic(reader, base, exponent) || is_nimber_arithmetic(reader, base, base) ||
        base.sort == SORT_GAME)
        return call(reader, "nimpow", false, base, term_as_number(reader, exponent));
    if (is_ordinal_arithmetic(reader, base, exponent))
        return call(reader, "ordinal_pow", false, base, exponent);
    if (exponent.sort == SORT_GAME)
        return reader_fail(reader, TEX_UNKNOWN_NOTATION, "a superscript has no known meaning here");
    Term power = term_of(reader_format(reader, "%^%", term_operand(reader, base, PRECEDENCE_ATOM),
                                       term_operand(reader, exponent, PRECEDENCE_ATOM)),
                         PRECEDENCE_POWER, later(base.sort, exponent.sort));
    power.traits =
        base.traits & (term_has(exponent, CLOSED_TRAITS) ? CLOSED_TRAITS : TRAIT_NONNEGATIVE);
    if (text_is(base.text, "-1"))
        power.traits |= TRAIT_SIGN;
    if (term_small_integer(base) == 10 && is_signed_numeral(exponent, &power.place))
        power.traits |= TRAIT_POWER_OF_TEN;
    if (term_small_integer(exponent) == 2)
        power.inexact = inexact_combine(reader, '*', base, base);
    return power;
}

Term term_call(Reader *reader, const char *function, Term a, const Term *b, unsigned traits)
{
    if (reader->arithmetic == TEX_NIMBER)
        return reader_fail(reader, TEX_AMBIGUOUS,
                           "an operation on integers is used under nimber arithmetic");
    Text name = text_of(function), first = term_as_number(reader, a).text;
    Term result =
        term_of(b ? reader_format(reader, "%(%, %)", name, first, term_as_number(reader, *b).text)
                  : reader_format(reader, "%(%)", name, first),
                PRECEDENCE_ATOM, SORT_NUMBER);
    result.traits = traits;
    return result;
}
