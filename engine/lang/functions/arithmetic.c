/* Functions of integers and fractions. */
#include "engine/lang/numbers.h"
#include "engine/lang/state.h"

typedef bool IntegerOperation(Engine *, mpz_ptr, mpz_srcptr, mpz_srcptr);

static Value number(Engine *engine, Value value)
{
    value = value_resolve(engine, value);
    return value_is_number(value) ? value : value_expected(engine, "a number", value);
}

static Value integer(Engine *engine, Value value)
{
    value = value_resolve(engine, value);
    return value_is_integer(value) ? value : value_expected(engine, "an integer", value);
}

static int sign_of(Engine *engine, Value x)
{
    return value_total_order(engine, x, value_integer(0));
}

static Value magnitude(Engine *engine, Value x)
{
    return sign_of(engine, x) < 0 ? value_negate(engine, x) : x;
}

static Value on_integers(Engine *engine, IntegerOperation *operation, Value a, Value b)
{
    SmallRational first, second;
    mpz_srcptr x = value_view_integer(engine, a, &first),
               y = value_view_integer(engine, b, &second);
    mpz_ptr result = mpq_numref(language_register(engine));
    return operation(engine, result, x, y) ? value_mpz(engine, result) : value_integer(0);
}

static Value call_abs(Engine *engine, const Call *call)
{
    Value x = number(engine, call->arguments[0]);
    return value_is_complex(engine, x) ? value_apply_real(engine, REAL_ABS, x)
                                       : magnitude(engine, x);
}

static Value call_sign(Engine *engine, const Call *call)
{
    return value_integer(sign_of(engine, call->arguments[0]));
}

static Value call_floor(Engine *engine, const Call *call)
{
    return value_floor(engine, call->arguments[0]);
}

static Value call_ceil(Engine *engine, const Call *call)
{
    Value negated = value_negate(engine, number(engine, call->arguments[0]));
    return value_negate(engine, value_floor(engine, negated));
}

static Value call_round(Engine *engine, const Call *call)
{
    Value x = number(engine, call->arguments[0]), two = value_integer(2);
    Value digits = call->count > 1 ? integer(engine, call->arguments[1]) : value_integer(0);
    Value scale = value_power(engine, value_integer(10), digits);
    Value scaled = value_multiply(engine, magnitude(engine, x), scale);
    Value half = value_divide(engine, value_integer(1), two);
    Value rounded =
        value_divide(engine, value_floor(engine, value_add(engine, scaled, half)), scale);
    return sign_of(engine, x) < 0 ? value_negate(engine, rounded) : rounded;
}

static Value reduce(Engine *engine, IntegerOperation *operation, Value total, Values items)
{
    for (size_t i = 0; i < items.count && !engine_failed(engine); i++)
        total = on_integers(engine, operation, total, items.items[i]);
    return total;
}

static Value call_gcd(Engine *engine, const Call *call)
{
    return reduce(engine, integer_gcd, value_integer(0), call_items(engine, call));
}

static Value call_lcm(Engine *engine, const Call *call)
{
    return reduce(engine, integer_lcm, value_integer(1), call_items(engine, call));
}

static Value call_binomial(Engine *engine, const Call *call)
{
    Value n = call->arguments[0], k = call->arguments[1];
    if (n.kind != VALUE_RATIONAL || value_is_integer(n))
        return on_integers(engine, integer_binomial, n, k);
    return value_divide(engine, function_apply(engine, "falling_factorial", call->arguments, 2),
                        function_apply(engine, "factorial", &k, 1));
}

static Value call_factorial(Engine *engine, const Call *call)
{
    SmallRational room;
    mpz_srcptr n = value_view_integer(engine, call->arguments[0], &room);
    mpz_ptr factorial = mpq_numref(language_register(engine));
    return integer_factorial(engine, factorial, n) ? value_mpz(engine, factorial)
                                                   : value_integer(0);
}

static Value call_isprime(Engine *engine, const Call *call)
{
    SmallRational room;
    mpz_srcptr n = value_view_integer(engine, call->arguments[0], &room);
    return value_truth(integer_is_prime(engine, n));
}

static Value call_numerator(Engine *engine, const Call *call)
{
    SmallRational room;
    return value_mpz(engine, mpq_numref(value_view(engine, call->arguments[0], &room)));
}

static Value call_denominator(Engine *engine, const Call *call)
{
    SmallRational room;
    return value_mpz(engine, mpq_denref(value_view(engine, call->arguments[0], &room)));
}

static Value quantity(Engine *engine, Value value)
{
    return value_is_quantity(value) ? value_resolve(engine, value)
                                    : value_expected(engine, "a number or a game", value);
}

static Value call_isdyadic(Engine *engine, const Call *call)
{
    Value x = value_settle(engine, quantity(engine, call->arguments[0]));
    return value_truth(value_is_rational(x) && value_is_short_game(x));
}

static Value call_isinteger(Engine *engine, const Call *call)
{
    Value x = quantity(engine, call->arguments[0]);
    if (x.kind == VALUE_REAL)
        return value_truth(!value_is_complex(engine, x) &&
                           value_equals(engine, x, value_floor(engine, x)));
    return value_truth(value_is_integer(x));
}

static Value call_odd(Engine *engine, const Call *call)
{
    Value n = integer(engine, call->arguments[0]);
    return value_truth(n.kind == VALUE_INTEGER ? n.integer & 1 : mpz_odd_p(mpq_numref(n.rational)));
}

static Value call_even(Engine *engine, const Call *call)
{
    return value_truth(!call_odd(engine, call).truth);
}

static bool divides(Engine *engine, Value divisor, Value n)
{
    return !sign_of(engine, sign_of(engine, divisor) ? value_modulo(engine, n, divisor) : n);
}

static Value call_divides(Engine *engine, const Call *call)
{
    Value divisor = integer(engine, call->arguments[0]);
    return value_truth(divides(engine, divisor, integer(engine, call->arguments[1])));
}

static Value call_congruent(Engine *engine, const Call *call)
{
    Value a = value_resolve(engine, call->arguments[0]),
          b = value_resolve(engine, call->arguments[1]);
    Value modulus = integer(engine, call->arguments[2]);
    if (!value_is_integer(a) || !value_is_integer(b))
        return value_truth(value_equals(engine, value_residue(engine, a, modulus),
                                        value_residue(engine, b, modulus)));
    return value_truth(divides(engine, modulus, value_subtract(engine, a, b)));
}

static Value call_root(Engine *engine, const Call *call)
{
    Value x = number(engine, call->arguments[0]);
    int64_t degree =
        call->count > 1 ? value_to_bounded(engine, call->arguments[1], 1, INT64_MAX) : 2;
    bool is_plain = value_is_rational(x) && sign_of(engine, x) >= 0;
    if (degree == 2 && !is_plain && x.kind != VALUE_SURREAL)
        return value_apply_real(engine, REAL_SQRT, x);
    bool is_negative = sign_of(engine, x) < 0;
    if (is_negative && degree % 2 == 0)
        return value_expected(engine, "a number that is not negative", x);
    Value exponent = value_divide(engine, value_integer(1), value_integer(degree));
    Value root = value_power(engine, magnitude(engine, x), exponent);
    return is_negative ? value_negate(engine, root) : root;
}

static Value call_isqrt(Engine *engine, const Call *call)
{
    SmallRational room;
    Value x = number(engine, call->arguments[0]);
    if (sign_of(engine, x) < 0)
        return value_expected(engine, "a number that is not negative", x);
    mpz_srcptr n = value_view_integer(engine, value_floor(engine, x), &room);
    if (!engine_spend(engine, 4 + product_steps(mpz_size(n), mpz_size(n))))
        return value_integer(0);
    mpz_ptr root = mpq_numref(language_register(engine));
    mpz_sqrt(root, n);
    return value_mpz(engine, root);
}

/* For x >= 1 and base > 1: divides x by the greatest power of the base that is at most x, and
 * returns the exponent. Squaring the base halves what is left to find. */
static int64_t strip_powers(Engine *engine, Value *x, Value base)
{
    if (value_order(engine, base, *x) == VALUES_GREATER || !engine_enter(engine))
        return 0;
    *x = value_divide(engine, *x, base);
    int64_t exponent = 1;
    if (value_order(engine, base, *x) != VALUES_GREATER) {
        exponent += 2 * strip_powers(engine, x, value_multiply(engine, base, base));
        if (value_order(engine, base, *x) != VALUES_GREATER) {
            *x = value_divide(engine, *x, base);
            exponent++;
        }
    }
    engine_leave(engine);
    return exponent;
}

/* The two arguments of a logarithm, each inverted if it was below 1. */
typedef struct Logarithm {
    Value x, base;
    bool is_negative;
} Logarithm;

static Logarithm logarithm_of(Engine *engine, const Call *call)
{
    Value parts[2], one = value_integer(1);
    bool is_negative = false;
    for (size_t i = 0; i < 2; i++) {
        parts[i] = value_resolve(engine, call->arguments[i]);
        if (!value_is_rational(parts[i]) || sign_of(engine, parts[i]) <= 0)
            value_expected(engine, "a positive number", parts[i]);
        if (value_order(engine, parts[i], one) == VALUES_LESS) {
            parts[i] = value_divide(engine, one, parts[i]);
            is_negative = !is_negative;
        }
    }
    if (value_equals(engine, parts[1], one))
        value_expected(engine, "a base other than 1", parts[1]);
    return (Logarithm){parts[0], parts[1], is_negative};
}

static Value call_ilog(Engine *engine, const Call *call)
{
    Logarithm log = logarithm_of(engine, call);
    int64_t whole = strip_powers(engine, &log.x, log.base);
    bool is_exact = value_equals(engine, log.x, value_integer(1));
    return value_integer(log.is_negative ? -whole - !is_exact : whole);
}

/* Euclid's algorithm, on exponents. If x and the base are powers of one fraction, so is every
 * remainder, and its numerator must fall; one that does not shows that the logarithm is irrational.
 */
static Value exact_logarithm(Engine *engine, Value x, Value base, bool *is_rational)
{
    SmallRational rooms[2];
    Value one = value_integer(1), whole = value_integer(strip_powers(engine, &x, base));
    if (value_equals(engine, x, one) || !engine_enter(engine))
        return whole;
    *is_rational = mpz_cmp(mpq_numref(value_view(engine, x, &rooms[0])),
                           mpq_numref(value_view(engine, base, &rooms[1]))) < 0;
    Value rest = *is_rational
                     ? value_divide(engine, one, exact_logarithm(engine, base, x, is_rational))
                     : one;
    engine_leave(engine);
    return value_add(engine, whole, rest);
}

static Value call_log(Engine *engine, const Call *call)
{
    Value x = value_resolve(engine, call->arguments[0]),
          base = value_resolve(engine, call->arguments[1]);
    if (value_is_rational(x) && value_is_rational(base)) {
        Logarithm log = logarithm_of(engine, call);
        bool is_rational = true;
        Value size = exact_logarithm(engine, log.x, log.base, &is_rational);
        if (is_rational)
            return log.is_negative ? value_negate(engine, size) : size;
    } else if (sign_of(engine, x) <= 0 || sign_of(engine, base) <= 0) {
        return value_expected(engine, "a positive number", sign_of(engine, x) <= 0 ? x : base);
    }
    return value_divide(engine, value_apply_real(engine, REAL_LN, x),
                        value_apply_real(engine, REAL_LN, base));
}

static Value call_bits(Engine *engine, const Call *call)
{
    mpz_t n;
    mpz_init(n);
    size_t count = value_to_natural(engine, call->arguments[0], n) ? mpz_sizeinbase(n, 2) : 0;
    Value *digits;
    Value list = value_new_list(engine, count, &digits);
    for (size_t i = 0; digits && i < count; i++)
        digits[i] = value_integer(mpz_tstbit(n, count - 1 - i));
    mpz_clear(n);
    return list;
}

static bool exclusive_or(Engine *engine, mpz_ptr result, mpz_srcptr a, mpz_srcptr b)
{
    if (!engine_spend(engine, 4 + (mpz_size(a) + mpz_size(b)) / 4))
        return false;
    mpz_xor(result, a, b);
    return true;
}

static Value call_xor(Engine *engine, const Call *call)
{
    return reduce(engine, exclusive_or, value_integer(0), call_items(engine, call));
}

const Function arithmetic_functions[] = {
    {"abs", 1, 1, "abs(x)", "The absolute value of a number, which may be complex.",
     "abs(-3/4) = 3/4", call_abs},
    {"sign", 1, 1, "sign(x)", "-1, 0 or 1, as a number or game is negative, zero or positive.",
     "sign(-3/4) = -1", call_sign},
    {"floor", 1, 1, "floor(x)", "The greatest integer that is at most `x`.", "floor(-1/2) = -1",
     call_floor},
    {"ceil", 1, 1, "ceil(x)", "The least integer that is at least `x`.", "ceil(13/3) = 5",
     call_ceil},
    {"round", 1, 2, "round(x), round(x, digits)",
     "The nearest integer, or the nearest decimal with that many places. A tie goes away from "
     "zero.",
     "round(2/3, 3) = 0.667", call_round},
    {"gcd", 1, ANY_NUMBER, "gcd(a, b, ...)",
     "The greatest common divisor of integers, or of a list.", "gcd(12, 18) = 6", call_gcd},
    {"lcm", 1, ANY_NUMBER, "lcm(a, b, ...)", "The least common multiple of integers, or of a list.",
     "lcm(1..6) = 60", call_lcm},
    {"binomial", 2, 2, "binomial(n, k)",
     "The ways to choose `k` things from `n`. It is 0 for a negative `k`, and a negative or "
     "fractional `n` "
     "follows the falling product.",
     "binomial(18, 6) = 18564", call_binomial},
    {"factorial", 1, 1, "factorial(n)", "The product of the integers from 1 to `n`.",
     "factorial(5) = 120", call_factorial},
    {"isprime", 1, 1, "isprime(n)",
     "Whether the integer is prime. The answer is proved; with no proof, it is undecided.",
     "isprime(65537)", call_isprime},
    {"numerator", 1, 1, "numerator(x)", "The numerator in lowest terms, with the fraction's sign.",
     "numerator(-6/8) = -3", call_numerator},
    {"denominator", 1, 1, "denominator(x)", "The positive denominator in lowest terms.",
     "denominator(-6/8) = 4", call_denominator},
    {"isdyadic", 1, 1, "isdyadic(x)",
     "Whether it is a fraction whose denominator is a power of two.",
     "isdyadic(5/16) and not isdyadic(1/3)", call_isdyadic},
    {"isinteger", 1, 1, "isinteger(x)", "Whether a number or game is a finite integer.",
     "isinteger({1|}) and not isinteger(*)", call_isinteger},
    {"even", 1, 1, "even(n)", "Whether the integer is even.", "even(-4)", call_even},
    {"odd", 1, 1, "odd(n)", "Whether the integer is odd.", "odd(7)", call_odd},
    {"divides", 2, 2, "divides(a, b)", "Whether `b` is an integer multiple of the integer `a`.",
     "divides(3, 12)", call_divides},
    {"congruent", 3, 3, "congruent(a, b, m)",
     "Whether `m` divides `a - b`. A fraction stands for a quotient modulo `m`.",
     "congruent(17, -3, 5)", call_congruent},
    {"sqrt", 1, 1, "sqrt(x)",
     "The square root. That of a negative or complex number is the principal one.",
     "sqrt(8) = 2 * sqrt(2)", call_root},
    {"root", 2, 2, "root(x, n)", "The real `n`th root.", "root(-27, 3) = -3", call_root},
    {"isqrt", 1, 1, "isqrt(x)", "The floor of the square root.", "isqrt(99) = 9", call_isqrt},
    {"log", 2, 2, "log(x, base)", "The logarithm of a positive number.", "log(8, 4) = 3/2",
     call_log},
    {"ilog", 2, 2, "ilog(x, base)", "The floor of the logarithm.", "ilog(1000, 2) = 9", call_ilog},
    {"bits", 1, 1, "bits(n)", "The binary digits of a natural number, most significant first.",
     "bits(6) = [1, 1, 0]", call_bits},
    {"xor", 1, ANY_NUMBER, "xor(a, b, ...)",
     "The bitwise exclusive or of integers, or of a list, in two's complement.", "xor(5, 3) = 6",
     call_xor},
    {0},
};
