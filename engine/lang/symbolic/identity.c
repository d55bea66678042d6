#include "engine/lang/symbolic/identity.h"

#include "engine/lang/function.h"
#include "engine/lang/numbers.h"
#include "engine/lang/symbolic/entries.h"
#include "engine/lang/symbolic/normal.h"

enum {
    SAMPLES = 28,
    GENERIC_SAMPLES = 4,
    ENOUGH_SAMPLES = 8,
    LONGEST_STEP = 4,
    MOST_LANDMARKS = 6,
    WAYS_NEAR = 4,
    LARGEST_LANDMARK = 1000000000
};

typedef struct Identity {
    Engine *engine;
    const ExprBinder *binder;
    const Expr *claim; /* plain */
    Unknowns whole;
    Exprs ranges; /* of the sums whose bounds hold only its own variables */
} Identity;

/* Which variables count */

static bool takes_whole_numbers(const Expr *call)
{
    static const char names[] =
        "factorial binomial multinomial fibonacci lucas catalan bell partitions derangements "
        "stirling1 stirling2 harmonic bernoulli gcd lcm divides congruent residue totient "
        "divisor_sum divisors moebius jacobi isprime even odd nimadd nimmul nimber";
    return call->definition || (call->is_builtin && text_is_listed(call->text, names));
}

static bool is_negative_or_no_number(Engine *engine, const Expr *tree)
{
    Value value;
    return tree_mentions(engine, tree, "matrix") ||
           (tree_try(engine, tree, &value) &&
            (!value_is_number(value) || value_is_complex(engine, value) ||
             value_order(engine, value, value_integer(0)) == VALUES_LESS));
}

/* The letters that books keep for integers count in an exponent, a floor and an integral too. */
static bool counts_with(Engine *engine, const Expr *tree, Unknown x)
{
    if (!tree_has(engine, tree, x))
        return false;
    bool is_customary = text_is_listed(x->name, "n m k j l N");
    if (tree->kind == EXPR_RANGE || tree->kind == EXPR_MODULO || tree->kind == EXPR_STAR ||
        (tree->kind == EXPR_CALL && takes_whole_numbers(tree)) ||
        (is_customary &&
         (tree_is(tree, "floor") || tree_is(tree, "ceil") || tree_is(tree, "integral"))))
        return true;
    if (tree->kind == EXPR_POWER && tree_has(engine, tree->parts[1], x) &&
        (is_customary ||
         (!text_is_listed(x->name, "x y z t") && is_negative_or_no_number(engine, tree->parts[0]))))
        return true;
    for (size_t i = 0; i < tree->count; i++)
        if (counts_with(engine, tree->parts[i], x))
            return true;
    return false;
}

bool identity_counts_with(Engine *engine, const Expr *lambda, size_t index)
{
    return counts_with(engine, tree_plain(engine, lambda->parts[0]),
                       &lambda->binder->variables[index]);
}

static bool is_whole(const Identity *identity, Unknown x)
{
    for (size_t i = 0; i < identity->whole.count; i++)
        if (identity->whole.items[i] == x)
            return true;
    return false;
}

static void find_ranges(Identity *identity, const Expr *tree)
{
    if (tree->kind == EXPR_GENERATOR && tree->parts[0]->parts[0]->kind == EXPR_RANGE)
        VECTOR_PUSH_IN(&identity->engine->scratch, &identity->ranges, tree->parts[0]->parts[0]);
    for (size_t i = 0; tree->kind != EXPR_GENERATOR && i < tree->count; i++)
        find_ranges(identity, tree->parts[i]);
}

/* Sampling */

/* The first samples are ordinary points, and the later ones try the edges. */
static Value sample_value(Engine *engine, size_t sample, size_t variable, bool is_natural)
{
    static const int32_t reals[SAMPLES][2] = {
        {3, 7},  {13, 5}, {2, 11},  {17, 3}, {-5, 7},          {-11, 3},   {0, 1},
        {1, 1},  {-1, 1}, {2, 1},   {1, 2},  {-2, 1},          {3, 1},     {-1, 3},
        {7, 1},  {5, 9},  {-29, 4}, {19, 2}, {1, 13},          {4, 1},     {-1, 8},
        {9, 10}, {-9, 5}, {103, 7}, {1, 5},  {104729, 100003}, {10007, 9}, {-4001, 7}};
    static const uint8_t naturals[SAMPLES] = {7,  5,  6,  9,  0,  1,  2,  3, 4, 8, 10, 11, 12, 13,
                                              14, 15, 16, 17, 18, 19, 20, 2, 1, 3, 25, 37, 64, 101};
    size_t span = sample < GENERIC_SAMPLES ? GENERIC_SAMPLES : SAMPLES - 4;
    size_t place = !variable ? sample : (sample * (2 * variable + 3) + variable) % span;
    size_t round = sample < GENERIC_SAMPLES ? variable / 2 : 0;
    if (is_natural)
        return value_integer(sample < GENERIC_SAMPLES && variable
                                 ? (int64_t)(1 + (sample + variable) % 4)
                                 : naturals[place]);
    return value_divide(engine, value_integer(reals[place][0] + (int64_t)(round * round)),
                        value_integer(reals[place][1] + (int64_t)(6 * round)));
}

static const Expr *at_point(const Identity *identity, const Expr *tree, const Value *point)
{
    for (size_t i = 0; i < identity->binder->count; i++)
        tree = tree_put(identity->engine, tree, &identity->binder->variables[i],
                        tree_of_value(identity->engine, point[i]));
    return tree;
}

static bool has_empty_sum(const Identity *identity, const Value *point)
{
    for (size_t i = 0; i < identity->ranges.count; i++) {
        const Expr *range = identity->ranges.items[i];
        const Expr *length = tree_subtract(identity->engine, range->parts[1], range->parts[0]);
        int64_t size;
        if (tree_is_small(identity->engine, at_point(identity, length, point), INT64_MAX, &size) &&
            size < 0)
            return true;
    }
    return false;
}

static bool is_equation(const Expr *claim)
{
    return claim->kind == EXPR_CHAIN && claim->count == 2 && claim->relations[0] == EXPR_EQUAL;
}

typedef enum Trying { SAMPLE_SKIPPED, SAMPLE_HOLDS, SAMPLE_FAILS, SAMPLE_LEAVES_REALS } Trying;

/* Unless `is_exact`, real numbers hold if balls cannot tell them apart. */
static Trying try_point(const Identity *identity, const Value *point, bool is_exact, Value sides[2])
{
    Engine *engine = identity->engine;
    const Expr *claim = at_point(identity, identity->claim, point);
    uint64_t departures = real_departures(engine);
    bool has_sides = claim->kind == EXPR_CHAIN && claim->count == 2;
    sides[0] = sides[1] = value_truth(false);
    if (has_empty_sum(identity, point) ||
        (has_sides && !(tree_try(engine, claim->parts[0], &sides[0]) &&
                        tree_try(engine, claim->parts[1], &sides[1]))))
        return SAMPLE_SKIPPED;
    bool are_real = value_is_number(sides[0]) && value_is_number(sides[1]) &&
                    (sides[0].kind == VALUE_REAL || sides[1].kind == VALUE_REAL) &&
                    sides[0].kind != VALUE_SURREAL && sides[1].kind != VALUE_SURREAL;
    Value holds;
    if (is_equation(claim) && are_real && !is_exact)
        holds = value_truth(!real_are_apart(engine, value_to_real(engine, sides[0]),
                                            value_to_real(engine, sides[1])));
    else if (is_equation(claim) && value_is_rational(sides[0]) && value_is_rational(sides[1]))
        holds = value_truth(value_equals(engine, sides[0], sides[1]));
    else if (!tree_try(engine, claim, &holds))
        return SAMPLE_SKIPPED;
    if (value_to_truth(engine, holds))
        return SAMPLE_HOLDS;
    return real_departures(engine) > departures ? SAMPLE_LEAVES_REALS : SAMPLE_FAILS;
}

static void report_counterexample(const Identity *identity, const Value *point,
                                  const Value sides[2])
{
    Engine *engine = identity->engine;
    size_t count = identity->binder->count;
    Text *names = ARENA_ARRAY(&engine->scratch, Text, count);
    for (size_t i = 0; i < count; i++)
        names[i] = identity->binder->variables[i].name;
    function_note_counterexample(engine, names, (Values){point, count}, sides[0], sides[1]);
}

typedef struct Landmarks {
    int64_t items[MOST_LANDMARKS];
    size_t count;
} Landmarks;

/* Its own large numbers, near which a floor, a minimum or a divisor may first matter. */
static void find_landmarks(Engine *engine, const Expr *tree, Landmarks *landmarks)
{
    int64_t size;
    if (!tree_is_small(engine, tree, LARGEST_LANDMARK, &size)) {
        for (size_t i = 0; i < tree->count; i++)
            find_landmarks(engine, tree->parts[i], landmarks);
        return;
    }
    bool is_new = llabs(size) > 9 && landmarks->count < MOST_LANDMARKS;
    for (size_t i = 0; i < landmarks->count; i++)
        is_new &= landmarks->items[i] != llabs(size);
    if (is_new)
        landmarks->items[landmarks->count++] = llabs(size);
}

/* One variable is near a landmark, and the others are as in the first sample. */
static Value landmark_value(Engine *engine, const Identity *identity, const Landmarks *landmarks,
                            size_t sample, size_t variable)
{
    size_t count = identity->binder->count, way = sample / count % WAYS_NEAR;
    int64_t landmark = landmarks->items[sample / count / WAYS_NEAR];
    bool is_natural = is_whole(identity, &identity->binder->variables[variable]);
    const int64_t near[WAYS_NEAR] = {landmark - 1, landmark, landmark + 1,
                                     is_natural ? 2 * landmark : -landmark - 1};
    return sample % count == variable ? value_integer(near[way])
                                      : sample_value(engine, 0, variable, is_natural);
}

/* |z|² = z² holds of real numbers, but z is seldom one, and nor is anything whose real part is
 * taken. The point is about `halves`/2 above the axis. */
static bool fails_off_the_reals(const Identity *identity, int64_t halves)
{
    static const char *const parts[] = {"re", "im", "conjugate", "arg"};
    Engine *engine = identity->engine;
    bool are_all_complex = false, is_any_complex = false;
    for (size_t i = 0; i < COUNT_OF(parts); i++)
        are_all_complex |= tree_mentions(engine, identity->claim, parts[i]) &&
                           !tree_mentions(engine, identity->claim, "i");
    Value *point = ARENA_ARRAY(&engine->scratch, Value, identity->binder->count), sides[2];
    for (size_t i = 0; i < identity->binder->count; i++) {
        Unknown x = &identity->binder->variables[i];
        point[i] = sample_value(engine, 0, i, is_whole(identity, x));
        if (is_whole(identity, x) ||
            !(are_all_complex || text_is_listed(text_clip(x->name, 1), "z w")))
            continue;
        Value unit = value_real(engine, real_apply(engine, REAL_I, NULL, NULL));
        Value height = value_divide(engine, value_integer(halves), value_integer(2 + (int64_t)i));
        point[i] = value_add(engine, point[i], value_multiply(engine, unit, height));
        is_any_complex = true;
    }
    return is_any_complex && try_point(identity, point, false, sides) >= SAMPLE_FAILS;
}

/* An equation that fails only where a root or a logarithm is not real, as ln xy = ln x + ln y does,
 * is true or false by conventions that it does not state. */
static Decision try_samples(const Identity *identity, IdentityEffort effort)
{
    Engine *engine = identity->engine;
    size_t held = 0;
    bool leaves_reals = false;
    Landmarks landmarks = {0};
    if (effort == IDENTITY_BY_SAMPLES)
        find_landmarks(engine, identity->claim, &landmarks);
    size_t samples = SAMPLES + landmarks.count * WAYS_NEAR * identity->binder->count;
    for (size_t sample = 0; sample < samples && !engine_failed(engine); sample++) {
        Value *point = ARENA_ARRAY(&engine->scratch, Value, identity->binder->count), sides[2];
        for (size_t i = 0; i < identity->binder->count; i++)
            point[i] = sample < SAMPLES
                           ? sample_value(engine, sample, i,
                                          is_whole(identity, &identity->binder->variables[i]))
                           : landmark_value(engine, identity, &landmarks, sample - SAMPLES, i);
        bool was_rough = real_set_rough(engine, effort != IDENTITY_BY_SAMPLES);
        Trying result = try_point(identity, point, effort == IDENTITY_BY_SAMPLES, sides);
        real_set_rough(engine, was_rough);
        held += result == SAMPLE_HOLDS;
        leaves_reals |= result == SAMPLE_LEAVES_REALS;
        if (result == SAMPLE_FAILS && !engine_failed(engine)) {
            function_note_samples(engine, held);
            if (effort != IDENTITY_QUIETLY)
                report_counterexample(identity, point, sides);
            return DECIDED_NO;
        }
    }
    function_note_samples(engine, held);
    return !leaves_reals && held >= (effort == IDENTITY_BY_SAMPLES ? ENOUGH_SAMPLES : 1)
               ? DECIDED_YES
               : UNDECIDED;
}

/* Proving */

static bool are_proved_equal(const Identity *identity, const Expr *a, const Expr *b)
{
    Engine *engine = identity->engine;
    return tree_is_proved_zero(
        engine, expr_binary(&engine->scratch, (Span){0}, EXPR_SUBTRACT, a, b), identity->whole);
}

/* Whether `last` is stride·n + offset, with a small positive stride. */
static bool is_linear(const Identity *identity, const Expr *last, Unknown n, int64_t *stride,
                      int64_t *offset)
{
    Engine *engine = identity->engine;
    if (!tree_is_small(engine, tree_put(engine, last, n, tree_integer(engine, 0)), 1000, offset) ||
        !tree_is_small(engine, tree_put(engine, last, n, tree_integer(engine, 1)), 1000, stride))
        return false;
    *stride -= *offset;
    const Expr *line = tree_add(
        engine, tree_multiply(engine, tree_integer(engine, *stride), tree_variable(engine, n)),
        tree_integer(engine, *offset));
    return *stride > 0 && *stride <= LONGEST_STEP && are_proved_equal(identity, last, line);
}

/* A sum or product up to a bound that grows with n equals its closed form, if it does at the first
 * n for which it has a term, and each step to n + 1 changes both alike. */
static bool is_proved_by_induction(const Identity *identity, const Expr *fold, const Expr *closed,
                                   Unknown n)
{
    Engine *engine = identity->engine;
    bool is_sum = tree_is(fold, "sum");
    if ((!is_sum && !tree_is(fold, "product")) || fold->parts[0]->kind != EXPR_GENERATOR)
        return false;
    const Expr *generator = fold->parts[0], *clause = generator->parts[0],
               *range = clause->parts[0];
    int64_t first, stride, offset;
    if (generator->count != 2 || clause->count != 1 || range->kind != EXPR_RANGE ||
        tree_has(engine, generator->parts[1], n) ||
        !tree_is_small(engine, range->parts[0], 1000, &first) ||
        !is_linear(identity, range->parts[1], n, &stride, &offset))
        return false;
    const Expr *start =
        tree_integer(engine, first > offset ? (first - offset + stride - 1) / stride : 0);
    const Expr *grown = closed;
    for (int64_t k = 1; k <= stride; k++) {
        const Expr *place = tree_add(engine, range->parts[1], tree_integer(engine, k));
        grown = (is_sum ? tree_add : tree_multiply)(
            engine, grown, tree_put(engine, generator->parts[1], clause->binder->variables, place));
    }
    const Expr *next = tree_add(engine, tree_variable(engine, n), tree_integer(engine, 1));
    return are_proved_equal(identity, tree_put(engine, fold, n, start),
                            tree_put(engine, closed, n, start)) &&
           are_proved_equal(identity, grown, tree_put(engine, closed, n, next));
}

static bool is_proved_by_entries(const Identity *identity, const Expr *a, const Expr *b)
{
    Entries left = tree_entries(identity->engine, a), right = tree_entries(identity->engine, b);
    bool is_proved = entries_have_one_shape(left, right);
    for (size_t i = 0; is_proved && i < entries_count(left); i++)
        is_proved = are_proved_equal(identity, left.items[i], right.items[i]);
    return is_proved;
}

static bool is_equation_proved(const Identity *identity, const Expr *a, const Expr *b)
{
    if (tree_mentions(identity->engine, a, "matrix") ||
        tree_mentions(identity->engine, b, "matrix"))
        return is_proved_by_entries(identity, a, b) || are_proved_equal(identity, a, b);
    bool is_proved = are_proved_equal(identity, a, b);
    for (size_t i = 0; !is_proved && i < identity->whole.count; i++)
        is_proved = is_proved_by_induction(identity, a, b, identity->whole.items[i]) ||
                    is_proved_by_induction(identity, b, a, identity->whole.items[i]);
    return is_proved;
}

static bool is_proved(const Identity *identity, const Expr *claim)
{
    if (claim->kind == EXPR_AND)
        return is_proved(identity, claim->parts[0]) && is_proved(identity, claim->parts[1]);
    bool is_so = claim->kind == EXPR_CHAIN;
    for (size_t i = 1; is_so && i < claim->count; i++)
        is_so = claim->relations[i - 1] == EXPR_EQUAL &&
                is_equation_proved(identity, claim->parts[i - 1], claim->parts[i]);
    return is_so;
}

Decision identity_decide(Engine *engine, const Expr *lambda, IdentityEffort effort)
{
    Identity identity = {engine, lambda->binder, tree_plain(engine, lambda->parts[0])};
    for (size_t i = 0; i < lambda->binder->count; i++)
        if (counts_with(engine, identity.claim, &lambda->binder->variables[i]))
            VECTOR_PUSH_IN(&engine->scratch, &identity.whole, &lambda->binder->variables[i]);
    find_ranges(&identity, identity.claim);
    unsigned methods = function_methods(engine);
    Decision answer = try_samples(&identity, effort);
    /* ln(e^z) = z first fails above π. */
    if (answer == DECIDED_YES &&
        (fails_off_the_reals(&identity, 1) || fails_off_the_reals(&identity, 13) ||
         (effort != IDENTITY_BY_SAMPLES && !is_proved(&identity, identity.claim))))
        answer = UNDECIDED;
    if (answer == DECIDED_YES)
        methods |= effort == IDENTITY_BY_SAMPLES ? LANG_BY_SAMPLING : LANG_BY_IDENTITY;
    function_set_methods(engine, methods);
    return engine_failed(engine) ? UNDECIDED : answer;
}
