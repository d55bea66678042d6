/* The numbers that count things. */
#include "engine/algebra/integers.h"
#include "engine/lang/state.h"

static Value call_counting(Engine *engine, const Call *call)
{
    Counting which = *(const Counting *)call->function->context;
    bool is_two_sided = which == COUNT_FIBONACCI || which == COUNT_LUCAS;
    int64_t n =
        value_to_bounded(engine, call->arguments[0], is_two_sided ? -INT64_MAX : 0, INT64_MAX);
    int64_t k = call->count > 1 ? value_to_bounded(engine, call->arguments[1], 0, INT64_MAX) : 0;
    mpq_ptr result = language_register(engine);
    if (!counting_number(engine, result, which, (uint64_t)(n < 0 ? -n : n), (uint64_t)k))
        return value_integer(0);
    /* The recurrence, run backwards, gives the same numbers with signs that alternate. */
    if (n < 0 && (n % 2 == 0) == (which == COUNT_FIBONACCI))
        mpq_neg(result, result);
    return value_mpq(engine, result);
}

static Value call_multinomial(Engine *engine, const Call *call)
{
    Values parts = call_items(engine, call);
    Value total = value_integer(0), ways = value_integer(1);
    for (size_t i = 0; i < parts.count; i++) {
        Value part = value_integer(value_to_bounded(engine, parts.items[i], 0, INT64_MAX));
        total = value_add(engine, total, part);
        ways = value_multiply(engine, ways,
                              function_apply(engine, "binomial", (Value[]){total, part}, 2));
    }
    return ways;
}

static Value call_falling_factorial(Engine *engine, const Call *call)
{
    int64_t count = value_to_bounded(engine, call->arguments[1], 0, INT64_MAX);
    Value product = value_integer(1);
    for (int64_t k = 0; k < count && engine_spend(engine, 4) && engine_has_room(engine, 0); k++)
        product = value_multiply(engine, product,
                                 value_subtract(engine, call->arguments[0], value_integer(k)));
    return product;
}

#define OF(which) (&(const Counting){which})

const Function counting_functions[] = {
    {"fibonacci", 1, 1, "fibonacci(n)", "The Fibonacci numbers, from `fibonacci(0) = 0`.",
     "fibonacci(10) = 55", call_counting, OF(COUNT_FIBONACCI)},
    {"lucas", 1, 1, "lucas(n)", "The Lucas numbers, from `lucas(0) = 2`.", "lucas(5) = 11",
     call_counting, OF(COUNT_LUCAS)},
    {"catalan", 1, 1, "catalan(n)", "The ways to nest `n` pairs of brackets.", "catalan(4) = 14",
     call_counting, OF(COUNT_CATALAN)},
    {"bell", 1, 1, "bell(n)", "The partitions of a set of `n` things.", "bell(4) = 15",
     call_counting, OF(COUNT_BELL)},
    {"partitions", 1, 1, "partitions(n)", "The ways to write `n` as a sum, in no order.",
     "partitions(5) = 7", call_counting, OF(COUNT_PARTITIONS)},
    {"derangements", 1, 1, "derangements(n)", "The permutations of `n` things that fix none.",
     "derangements(4) = 9", call_counting, OF(COUNT_DERANGEMENTS)},
    {"stirling1", 2, 2, "stirling1(n, k)", "The permutations of `n` things with `k` cycles.",
     "stirling1(4, 2) = 11", call_counting, OF(COUNT_CYCLES)},
    {"stirling2", 2, 2, "stirling2(n, k)", "The partitions of a set of `n` things into `k` parts.",
     "stirling2(5, 2) = 15", call_counting, OF(COUNT_SUBSETS)},
    {"multinomial", 1, ANY_NUMBER, "multinomial(a, b, ...)",
     "The ways to deal `a + b + ...` things into groups of those sizes.",
     "multinomial(1, 4, 4, 2) = 34650", call_multinomial},
    {"falling_factorial", 2, 2, "falling_factorial(x, k)",
     "The product of `k` factors, from `x` downward.", "falling_factorial(7, 3) = 210",
     call_falling_factorial},
    {"harmonic", 1, 1, "harmonic(n)", "The sum of the first `n` reciprocals.", "harmonic(3) = 11/6",
     call_counting, OF(COUNT_HARMONIC)},
    {"bernoulli", 1, 1, "bernoulli(n)", "The Bernoulli numbers, with `bernoulli(1) = -1/2`.",
     "bernoulli(4) = -1/30", call_counting, OF(COUNT_BERNOULLI)},
    {0},
};
