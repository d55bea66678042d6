/* The constants and functions of a first course, on real and complex numbers. */
#include "engine/lang/function.h"
#include "engine/lang/numbers.h"

enum { LARGEST_EXACT_ZETA = 200 };

static Value argument(Engine *engine, const Call *call)
{
    return value_resolve(engine, call->arguments[0]);
}

static RealOperation operation_of(const Call *call)
{
    return *(const RealOperation *)call->function->context;
}

static Value call_constant(Engine *engine, const Call *call)
{
    return value_real(engine, real_apply(engine, operation_of(call), NULL, NULL));
}

static Value call_e(Engine *engine, const Call *call)
{
    (void)call;
    return value_apply_real(engine, REAL_EXP, value_integer(1));
}

static Value call_infinity(Engine *engine, const Call *call)
{
    (void)engine, (void)call;
    return value_infinity(1);
}

static Value call_real(Engine *engine, const Call *call)
{
    return value_apply_real(engine, operation_of(call), argument(engine, call));
}

static Value call_reciprocal(Engine *engine, const Call *call)
{
    return value_divide(engine, value_integer(1), call_real(engine, call));
}

static Value call_cot(Engine *engine, const Call *call)
{
    Value cosine = value_apply_real(engine, REAL_COS, argument(engine, call));
    return value_divide(engine, cosine, value_apply_real(engine, REAL_SIN, argument(engine, call)));
}

/* (e^x ± e^-x)/2 */
static Value hyperbolic(Engine *engine, Value x, Operation sign)
{
    Value rising = value_apply_real(engine, REAL_EXP, x);
    Value falling = value_divide(engine, value_integer(1), rising);
    return value_divide(engine, value_operate(engine, sign, rising, falling), value_integer(2));
}

static Value call_sinh(Engine *engine, const Call *call)
{
    return hyperbolic(engine, argument(engine, call), OPERATION_SUBTRACT);
}

static Value call_cosh(Engine *engine, const Call *call)
{
    return hyperbolic(engine, argument(engine, call), OPERATION_ADD);
}

static Value call_tanh(Engine *engine, const Call *call)
{
    Value above = call_sinh(engine, call);
    return value_divide(engine, above, call_cosh(engine, call));
}

/* Euler: ζ(2n) = |B_2n| (2π)^2n / (2 (2n)!). */
static Value call_zeta(Engine *engine, const Call *call)
{
    Value s = argument(engine, call), two = value_integer(2);
    if (s.kind != VALUE_INTEGER || s.integer < 2 || s.integer % 2 || s.integer > LARGEST_EXACT_ZETA)
        return value_apply_real(engine, REAL_ZETA, s);
    Value scale = value_divide(engine, function_apply(engine, "bernoulli", &s, 1),
                               function_apply(engine, "factorial", &s, 1));
    scale = value_multiply(engine, scale, value_power(engine, two, value_integer(s.integer - 1)));
    return value_multiply(engine, s.integer % 4 ? scale : value_negate(engine, scale),
                          value_power(engine, value_pi(engine), s));
}

static Value call_isrational(Engine *engine, const Call *call)
{
    Value x = argument(engine, call);
    if (!value_is_quantity(x))
        return value_expected(engine, "a number or a game", x);
    return value_truth(value_is_rational(value_settle(engine, x)));
}

static Value call_isreal(Engine *engine, const Call *call)
{
    Value x = argument(engine, call);
    if (!value_is_quantity(x))
        return value_expected(engine, "a number or a game", x);
    return value_truth(value_is_rational(x) ||
                       (x.kind == VALUE_REAL && !value_is_complex(engine, x)));
}

#define OF(operation) (&(const RealOperation){operation})

const Function elementary_functions[] = {
    {"pi", 0, 0, "pi", "Half the circumference of the unit circle.", "3.14 < pi < 22/7",
     call_constant, OF(REAL_PI)},
    {"e", 0, 0, "e", "The base of natural logarithms.", "ln(e) = 1", call_e},
    {"i", 0, 0, "i", "The imaginary unit.", "i^2 = -1", call_constant, OF(REAL_I)},
    {"infinity", 0, 0, "infinity",
     "A bound or a limit beyond every real number. It has a negative, and no other arithmetic.",
     "-infinity < 0 < infinity", call_infinity},
    {"exp", 1, 1, "exp(x)", "`e` to the power `x`.", "exp(i * pi) = -1", call_real, OF(REAL_EXP)},
    {"ln", 1, 1, "ln(x)",
     "The natural logarithm. That of a negative or complex number is the principal one.",
     "ln(6) = ln(2) + ln(3)", call_real, OF(REAL_LN)},
    {"sin", 1, 1, "sin(x)", "The sine of an angle in radians.", "sin(pi/6) = 1/2", call_real,
     OF(REAL_SIN)},
    {"cos", 1, 1, "cos(x)", "The cosine.", "cos(pi/4) = sqrt(2)/2", call_real, OF(REAL_COS)},
    {"tan", 1, 1, "tan(x)", "The tangent.", "tan(pi/3) = sqrt(3)", call_real, OF(REAL_TAN)},
    {"sec", 1, 1, "sec(x)", "The secant.", "sec(pi/3) = 2", call_reciprocal, OF(REAL_COS)},
    {"csc", 1, 1, "csc(x)", "The cosecant.", "csc(pi/6) = 2", call_reciprocal, OF(REAL_SIN)},
    {"cot", 1, 1, "cot(x)", "The cotangent.", "cot(pi/2) = 0", call_cot},
    {"arcsin", 1, 1, "arcsin(x)", "The angle from `-pi/2` to `pi/2` with that sine.",
     "arcsin(1/2) = pi/6", call_real, OF(REAL_ARCSIN)},
    {"arccos", 1, 1, "arccos(x)", "The angle from 0 to `pi` with that cosine.", "arccos(-1) = pi",
     call_real, OF(REAL_ARCCOS)},
    {"arctan", 1, 1, "arctan(x)", "The angle between `-pi/2` and `pi/2` with that tangent.",
     "arctan(1) = pi/4", call_real, OF(REAL_ARCTAN)},
    {"sinh", 1, 1, "sinh(x)", "The hyperbolic sine.", "sinh(ln(2)) = 3/4", call_sinh},
    {"cosh", 1, 1, "cosh(x)", "The hyperbolic cosine.", "cosh(ln(2)) = 5/4", call_cosh},
    {"tanh", 1, 1, "tanh(x)", "The hyperbolic tangent.", "tanh(ln(2)) = 3/5", call_tanh},
    {"re", 1, 1, "re(z)", "The real part.", "re(3 + 4 * i) = 3", call_real, OF(REAL_RE)},
    {"im", 1, 1, "im(z)", "The imaginary part.", "im(3 + 4 * i) = 4", call_real, OF(REAL_IM)},
    {"conjugate", 1, 1, "conjugate(z)", "The complex conjugate.", "conjugate(1 + i) = 1 - i",
     call_real, OF(REAL_CONJUGATE)},
    {"arg", 1, 1, "arg(z)", "The argument, above `-pi` and at most `pi`.", "arg(-1) = pi",
     call_real, OF(REAL_ARG)},
    {"gamma", 1, 1, "gamma(x)", "Euler's gamma function, of a positive number.",
     "gamma(1/2) = sqrt(pi)", call_real, OF(REAL_GAMMA)},
    {"zeta", 1, 1, "zeta(s)", "Riemann's zeta function, of a number above 1.", "zeta(2) = pi^2/6",
     call_zeta},
    {"isrational", 1, 1, "isrational(x)",
     "Whether it is a fraction or an integer. With no proof either way, it is undecided.",
     "not isrational(sqrt(2))", call_isrational},
    {"isreal", 1, 1, "isreal(x)", "Whether it is a real number.", "isreal(i^i) and not isreal(i)",
     call_isreal},
    {0},
};
