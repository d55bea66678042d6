/* Residues, factors and the arithmetic functions. */
#include "engine/algebra/integers.h"
#include "engine/lang/list.h"
#include "engine/lang/numbers.h"
#include "engine/lang/state.h"

static Factorisation factors_of(Engine *engine, Value n)
{
    SmallRational room;
    return integer_factor(engine, value_view_integer(engine, n, &room));
}

static Value call_residue(Engine *engine, const Call *call)
{
    Value x = value_resolve(engine, call->arguments[0]), modulus = call->arguments[1];
    if (x.kind == VALUE_MATRIX)
        return value_multiply(engine, x, value_residue(engine, value_integer(1), modulus));
    return value_residue(engine, x, modulus);
}

static Value call_lift(Engine *engine, const Call *call)
{
    return residue_lift(engine, call->arguments[0]);
}

static Value call_powermod(Engine *engine, const Call *call)
{
    Value base = value_residue(engine, call->arguments[0], call->arguments[2]);
    return residue_lift(engine, value_power(engine, base, call->arguments[1]));
}

static Value call_factor(Engine *engine, const Call *call)
{
    Factorisation factors = factors_of(engine, call->arguments[0]);
    Value *items;
    Value list = value_new_list(engine, factors.count, &items);
    for (size_t i = 0; items && i < factors.count; i++)
        items[i] = value_list(engine,
                              (Value[]){value_mpz(engine, factors.items[i].prime),
                                        value_word(engine, factors.items[i].exponent)},
                              2);
    return list;
}

static Value call_divisors(Engine *engine, const Call *call)
{
    Factorisation factors = factors_of(engine, call->arguments[0]);
    VECTOR(Value) all = {0};
    VECTOR_PUSH_IN(&engine->scratch, &all, value_integer(1));
    for (size_t i = 0; i < factors.count; i++) {
        Value prime = value_mpz(engine, factors.items[i].prime);
        uint64_t more = all.count * factors.items[i].exponent;
        for (size_t k = 0; k < more && engine_spend(engine, 4) && engine_has_room(engine, 0); k++) {
            Value next = value_multiply(engine, all.items[k], prime);
            VECTOR_PUSH_IN(&engine->scratch, &all, next);
        }
    }
    Values sorted = list_sorted(engine, (Values){all.items, all.count});
    return value_list(engine, sorted.items, sorted.count);
}

/* A multiplicative function, by its value at p^e. */
typedef Value AtPrimePower(Engine *engine, Value prime, Value exponent, const Call *call);

static Value multiplied_out(Engine *engine, const Call *call, AtPrimePower *at)
{
    Factorisation factors = factors_of(engine, call->arguments[0]);
    Value product = value_integer(1);
    for (size_t i = 0; i < factors.count; i++)
        product = value_multiply(engine, product,
                                 at(engine, value_mpz(engine, factors.items[i].prime),
                                    value_word(engine, factors.items[i].exponent), call));
    return product;
}

static Value totient_at(Engine *engine, Value prime, Value exponent, const Call *call)
{
    (void)call;
    Value lower = value_power(engine, prime, value_integer(exponent.integer - 1));
    return value_multiply(engine, lower, value_subtract(engine, prime, value_integer(1)));
}

static Value sigma_at(Engine *engine, Value prime, Value exponent, const Call *call)
{
    int64_t order =
        call->count > 1 ? value_to_bounded(engine, call->arguments[1], 0, INT32_MAX) : 1;
    Value ratio = value_power(engine, prime, value_integer(order)), sum = value_integer(1);
    for (int64_t k = 0; k < exponent.integer && engine_spend(engine, 4); k++)
        sum = value_add(engine, value_multiply(engine, sum, ratio), value_integer(1));
    return sum;
}

static Value moebius_at(Engine *engine, Value prime, Value exponent, const Call *call)
{
    (void)engine, (void)prime, (void)call;
    return value_integer(exponent.integer == 1 ? -1 : 0);
}

static Value call_totient(Engine *engine, const Call *call)
{
    return multiplied_out(engine, call, totient_at);
}

static Value call_sigma(Engine *engine, const Call *call)
{
    return multiplied_out(engine, call, sigma_at);
}

static Value call_divisor_count(Engine *engine, const Call *call)
{
    return function_apply(engine, "divisor_sum", (Value[]){call->arguments[0], value_integer(0)},
                          2);
}

static Value call_moebius(Engine *engine, const Call *call)
{
    return multiplied_out(engine, call, moebius_at);
}

static Value call_primepi(Engine *engine, const Call *call)
{
    int64_t n = value_to_bounded(engine, value_floor(engine, call->arguments[0]), 0, INT64_MAX);
    mpz_ptr count = mpq_numref(language_register(engine));
    return integer_prime_count(engine, count, (uint64_t)n) ? value_mpz(engine, count)
                                                           : value_integer(0);
}

static Value call_jacobi(Engine *engine, const Call *call)
{
    SmallRational rooms[2];
    mpz_srcptr a = value_view_integer(engine, call->arguments[0], &rooms[0]),
               n = value_view_integer(engine, call->arguments[1], &rooms[1]);
    if (mpz_sgn(n) <= 0 || mpz_even_p(n))
        return value_expected(engine, "an odd positive integer", call->arguments[1]);
    return value_integer(
        engine_spend(engine, gcd_steps(mpz_size(a), mpz_size(n))) ? mpz_jacobi(a, n) : 0);
}

/* It divides the totient, from which each prime is taken out for as long as it can be. */
static Value call_multiplicative_order(Engine *engine, const Call *call)
{
    Value one = value_integer(1), modulus = call->arguments[1];
    Value a = value_residue(engine, call->arguments[0], modulus);
    value_power(engine, a, value_integer(-1));
    Value order = function_apply(engine, "totient", &modulus, 1);
    Factorisation factors = factors_of(engine, order);
    for (size_t i = 0; i < factors.count; i++) {
        for (uint64_t k = 0; k < factors.items[i].exponent; k++) {
            Value smaller = value_divide(engine, order, value_mpz(engine, factors.items[i].prime));
            order = value_equals(engine, value_power(engine, a, smaller), one) ? smaller : order;
        }
    }
    return order;
}

static Value call_continued_fraction(Engine *engine, const Call *call)
{
    Values terms = call_items(engine, call);
    if (!terms.count)
        return value_expected(engine, "at least one term", call->arguments[0]);
    Value value = terms.items[terms.count - 1];
    for (size_t i = terms.count - 1; i-- && !engine_failed(engine);)
        value = value_add(engine, terms.items[i], value_divide(engine, value_integer(1), value));
    return value;
}

static Value call_partial_quotients(Engine *engine, const Call *call)
{
    Value x = call->arguments[0];
    int64_t most = value_to_bounded(engine, call->arguments[1], 1, INT32_MAX);
    VECTOR(Value) terms = {0};
    while (engine_spend(engine, 10)) {
        Value whole = value_floor(engine, x);
        VECTOR_PUSH_IN(&engine->scratch, &terms, whole);
        if (terms.count == (size_t)most || value_equals(engine, x, whole))
            break;
        x = value_divide(engine, value_integer(1), value_subtract(engine, x, whole));
    }
    return value_list(engine, terms.items, terms.count);
}

const Function number_theory_functions[] = {
    {"residue", 2, 2, "residue(a, m)",
     "The class of `a` modulo `m`. Residues add, multiply, divide and take powers of any size.",
     "residue(3, 7)^(10^20) = 4", call_residue},
    {"lift", 1, 1, "lift(r)", "The least integer in a residue's class that is not negative.",
     "lift(1/residue(3, 11)) = 4", call_lift},
    {"powermod", 3, 3, "powermod(a, n, m)", "`a^n mod m`, for an `n` of any size or sign.",
     "powermod(2, 340, 341) = 1", call_powermod},
    {"factor", 1, 1, "factor(n)", "The primes of a positive integer, each with its exponent.",
     "factor(360) = [[2, 3], [3, 2], [5, 1]]", call_factor},
    {"divisors", 1, 1, "divisors(n)", "The positive divisors, in order.",
     "divisors(12) = [1, 2, 3, 4, 6, 12]", call_divisors},
    {"totient", 1, 1, "totient(n)", "How many of the integers from 1 to `n` are prime to `n`.",
     "totient(12) = 4", call_totient},
    {"divisor_sum", 1, 2, "divisor_sum(n), divisor_sum(n, k)",
     "The sum of the divisors, or of their `k`th powers.", "divisor_sum(28) = 56", call_sigma},
    {"divisor_count", 1, 1, "divisor_count(n)", "How many positive divisors `n` has.",
     "divisor_count(12) = 6", call_divisor_count},
    {"moebius", 1, 1, "moebius(n)",
     "0 if a square above 1 divides `n`, and otherwise -1 to the number of its primes.",
     "moebius(30) = -1", call_moebius},
    {"primepi", 1, 1, "primepi(x)", "The number of primes that are at most `x`.",
     "primepi(100) = 25", call_primepi},
    {"jacobi", 2, 2, "jacobi(a, n)", "The Jacobi symbol, which is Legendre's if `n` is prime.",
     "jacobi(2, 7) = 1", call_jacobi},
    {"multiplicative_order", 2, 2, "multiplicative_order(a, m)",
     "The least positive `n` with `a^n` congruent to 1 modulo `m`.",
     "multiplicative_order(2, 7) = 3", call_multiplicative_order},
    {"continued_fraction", 1, ANY_NUMBER, "continued_fraction(a, b, ...)",
     "The value of `a + 1/(b + 1/...)`.", "continued_fraction(3, 7, 15, 1) = 355/113",
     call_continued_fraction},
    {"partial_quotients", 2, 2, "partial_quotients(x, n)",
     "The first `n` terms of a real number's continued fraction, or all of them if it has fewer.",
     "partial_quotients(sqrt(2), 4) = [1, 2, 2, 2]", call_partial_quotients},
    {0},
};
