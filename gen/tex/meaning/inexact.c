/* Square roots and logarithms that may be irrational. The engine has only rationals, so what is
 * said of such a value is restated, exactly, in rationals.
 *
 * The idea for roots: x|x| rises with x, so b√d and y compare as b|b|d and y|y| do. */
#include "gen/tex/meaning/reader.h"

/* offset + scale √radicand; or the logarithm of `radicand` to the base `scale`. */
struct Inexact {
    bool is_logarithm;
    Term offset, scale, radicand;
};

static Term numeral(const char *digits)
{
    Term term = term_of(text_of(digits), PRECEDENCE_ATOM, SORT_NUMBER);
    term.traits = TRAIT_NUMERAL | TRAIT_INTEGER | TRAIT_NONNEGATIVE;
    return term;
}

/* A copy that may be used many times, and is taken as exact. */
static Term shared(Term term)
{
    term.spare = 0;
    term.inexact = NULL;
    term.traits &= ~(unsigned)TRAIT_PERCENT;
    return term;
}

static bool is(Term term, const char *source)
{
    return text_is(term.text, source);
}

static Term plus(Reader *reader, Term a, Term b)
{
    return shared(is(a, "0") ? b : is(b, "0") ? a : term_add(reader, a, b));
}

static Term minus(Reader *reader, Term a, Term b)
{
    return shared(is(b, "0")   ? a
                  : is(a, "0") ? term_negate(reader, b)
                               : term_subtract(reader, a, b));
}

static Term times(Reader *reader, Term a, Term b)
{
    return shared(is(a, "0") || is(b, "1")   ? a
                  : is(b, "0") || is(a, "1") ? b
                                             : term_multiply(reader, a, b));
}

static Term signed_square(Reader *reader, Term x)
{
    if (is(x, "0") || is(x, "1") || is(x, "-1"))
        return x;
    if (term_has(x, TRAIT_NONNEGATIVE))
        return shared(term_power(reader, x, numeral("2")));
    return times(reader, x, term_call(reader, "abs", x, NULL, 0));
}

static const Inexact *keep(Reader *reader, Inexact inexact)
{
    return arena_copy(reader->arena, &inexact, sizeof inexact);
}

static bool is_perfect_square(long n)
{
    long root = 0;
    for (long bit = 1 << 15; bit; bit >>= 1)
        root += (root + bit) * (int64_t)(root + bit) <= n ? bit : 0;
    return root * root == n;
}

Term term_square_root(Reader *reader, Term radicand)
{
    Term root = term_call(reader, "sqrt", radicand, NULL, TRAIT_NONNEGATIVE);
    if (!is_perfect_square(term_small_integer(radicand)) && reader->arithmetic != TEX_ORDINAL)
        root.inexact = keep(reader, (Inexact){false, numeral("0"), numeral("1"), shared(radicand)});
    return root;
}

Term term_logarithm(Reader *reader, Term argument, Term base)
{
    Term logarithm = term_call(reader, "log", argument, &base, 0);
    if (term_small_integer(base) >= 2)
        logarithm.inexact =
            keep(reader, (Inexact){true, numeral("0"), shared(base), shared(argument)});
    return logarithm;
}

/* A rational is a surd whose scale is 0. */
static bool as_surd(Term term, Inexact *surd)
{
    *surd =
        term.inexact ? *term.inexact : (Inexact){false, shared(term), numeral("0"), numeral("0")};
    return !surd->is_logarithm && term.sort <= SORT_UNKNOWN;
}

/* Only a root of what is plainly not negative may be squared away. */
static bool is_real(const Inexact *surd)
{
    return term_has(surd->radicand, TRAIT_NONNEGATIVE);
}

static bool share_radicand(Inexact *x, Inexact *y)
{
    if (is(x->scale, "0"))
        x->radicand = y->radicand;
    else if (is(y->scale, "0"))
        y->radicand = x->radicand;
    return text_equals(x->radicand.text, y->radicand.text);
}

static const Inexact *product(Reader *reader, Inexact x, Inexact y)
{
    bool is_rational = is(x.scale, "0") || is(y.scale, "0");
    if (!is_rational && (!is_real(&x) || !is_real(&y)))
        return NULL;
    if (share_radicand(&x, &y)) {
        Term roots = times(reader, times(reader, x.scale, y.scale), x.radicand);
        Term offset = plus(reader, times(reader, x.offset, y.offset), roots);
        Term scale =
            plus(reader, times(reader, x.offset, y.scale), times(reader, x.scale, y.offset));
        return keep(reader, (Inexact){false, offset, scale, x.radicand});
    }
    if (!is(x.offset, "0") || !is(y.offset, "0"))
        return NULL;
    return keep(reader, (Inexact){false, x.offset, times(reader, x.scale, y.scale),
                                  times(reader, x.radicand, y.radicand)});
}

/* x / y = x ȳ / (y ȳ). If y ȳ is 0 the division fails, and the formula is left unchecked. */
static const Inexact *quotient(Reader *reader, Inexact x, Inexact y)
{
    Term divisor = y.offset;
    const Inexact *dividend = &x;
    if (!is(y.scale, "0")) {
        divisor = minus(reader, times(reader, y.offset, y.offset),
                        times(reader, times(reader, y.scale, y.scale), y.radicand));
        y.scale = minus(reader, numeral("0"), y.scale);
        dividend = is_real(&y) ? product(reader, x, y) : NULL;
    }
    if (!dividend || is(divisor, "0"))
        return NULL;
    Inexact result = *dividend;
    if (!is(result.offset, "0"))
        result.offset = shared(term_divide(reader, result.offset, divisor));
    result.scale = shared(term_divide(reader, result.scale, divisor));
    return keep(reader, result);
}

const Inexact *inexact_combine(Reader *reader, char operation, Term a, Term b)
{
    Inexact x, y;
    if ((!a.inexact && !b.inexact) || !as_surd(a, &x) || !as_surd(b, &y))
        return NULL;
    /* Dropping a term that is multiplied by 0 would hide an error in it, such as 1/0. */
    if (operation != '+' && operation != '-' && (is(a, "0") || is(b, "0")))
        return NULL;
    if (operation == '*')
        return product(reader, x, y);
    if (operation == '/')
        return quotient(reader, x, y);
    if (!share_radicand(&x, &y))
        return NULL;
    Term (*join)(Reader *, Term, Term) = operation == '+' ? plus : minus;
    return keep(reader, (Inexact){false, join(reader, x.offset, y.offset),
                                  join(reader, x.scale, y.scale), x.radicand});
}

static Term signed_square_of_root(Reader *reader, const Inexact *surd)
{
    return times(reader, signed_square(reader, surd->scale), surd->radicand);
}

bool inexact_rationalise(Reader *reader, Term *a, Term *b)
{
    Inexact x, y;
    if ((!a->inexact && !b->inexact) || !as_surd(*a, &x) || !as_surd(*b, &y) || !is_real(&x) ||
        !is_real(&y))
        return false;
    if (is(x.scale, "0") && is(y.scale, "0")) {
        *a = x.offset;
        *b = y.offset;
    } else if (is(x.offset, "0") && is(y.offset, "0")) {
        *a = signed_square_of_root(reader, &x);
        *b = signed_square_of_root(reader, &y);
    } else if (is(x.scale, "0")) {
        *a = signed_square(reader, minus(reader, x.offset, y.offset));
        *b = signed_square_of_root(reader, &y);
    } else if (share_radicand(&x, &y)) {
        x.scale = minus(reader, x.scale, y.scale);
        *a = signed_square_of_root(reader, &x);
        *b = signed_square(reader, minus(reader, y.offset, x.offset));
    } else {
        return false;
    }
    return true;
}

/* ⌊p/q + √d⌋ = ⌊(p + ⌊√(q²d)⌋) / q⌋. For a negative scale isqrt fails, as it must. */
static Text floor_of_surd(Reader *reader, const Inexact *surd)
{
    Term square = signed_square_of_root(reader, surd);
    Text offset = surd->offset.text;
    if (is(surd->offset, "0"))
        return reader_format(reader, "isqrt(%)", square.text);
    return reader_format(reader,
                         "floor((numerator(%) + isqrt(denominator(%)^2 * %)) / denominator(%))",
                         offset, offset, term_operand(reader, square, PRECEDENCE_PRODUCT), offset);
}

Term term_round(Reader *reader, Term term, bool is_up)
{
    const Inexact *inexact = term.inexact;
    Term result = term_call(reader, is_up ? "ceil" : "floor", term, NULL,
                            TRAIT_INTEGER | (term.traits & TRAIT_NONNEGATIVE));
    if (!inexact || (!is_real(inexact) && !is(inexact->scale, "1") && !inexact->is_logarithm))
        return result;
    if (inexact->is_logarithm && is_up) {
        result.text = reader_format(reader, "-ilog(1/%, %)",
                                    term_operand(reader, inexact->radicand, PRECEDENCE_POWER),
                                    inexact->scale.text);
        result.precedence = PRECEDENCE_SIGN;
    } else if (inexact->is_logarithm) {
        result.text =
            reader_format(reader, "ilog(%, %)", inexact->radicand.text, inexact->scale.text);
    } else if (!is_up) {
        result.text = floor_of_surd(reader, inexact);
    } else if (is(inexact->offset, "0")) {
        Text square = signed_square_of_root(reader, inexact).text;
        result.text =
            reader_format(reader, "isqrt(%) + sign(% - isqrt(%)^2)", square, square, square);
        result.precedence = PRECEDENCE_SUM;
    }
    return result;
}
