#include "engine/algebra/store.h"

#include <math.h>

enum {
    NODE_BYTES = 96, /* beyond the arena: the ball's limbs and the store's pointer */
    ARITHMETIC_STEPS = 60,
    FUNCTION_STEPS = 600,
    BEFORE_CALCIUM = 512,
    MOST_PRECISION = 1 << 15,
    LARGEST_GUESSED_DENOMINATOR = 1 << 20,
    LARGEST_SPECIAL_ARGUMENT = 1 << 12, /* of gamma and zeta, whose cost grows with it */
};

static void release(void *state)
{
    RealStore *store = state;
    calcium_release(store);
    for (size_t i = 0; i < store->reals.count; i++)
        acb_clear(store->reals.items[i]->ball);
    VECTOR_FREE(&store->reals);
    VECTOR_FREE(&store->representatives);
    flint_cleanup();
}

RealStore *real_store(Engine *engine)
{
    return engine_part(engine, PART_ALGEBRA, sizeof(RealStore), release);
}

void flint_open(Engine *engine)
{
    (void)real_store(engine);
}

uint64_t real_departures(Engine *engine)
{
    return real_store(engine)->departures;
}

static Real *new_real(Engine *engine, RealOperation operation, Real *a, Real *b)
{
    RealStore *store = real_store(engine);
    Real *x = arena_copy(&engine->lasting, &(Real){operation, a, b, .id = store->reals.count},
                         sizeof(Real));
    if (__builtin_add_overflow(a ? a->size : 0, b ? b->size : 0, &x->size) || !++x->size)
        x->size = SIZE_MAX;
    x->is_radical = operation <= REAL_SQRT && operation != REAL_BALL && operation != REAL_PI &&
                    (!a || a->is_radical) &&
                    (!b || (operation == REAL_POWER ? b->fraction != NULL : b->is_radical));
    acb_init(x->ball);
    engine_hold(engine, NODE_BYTES);
    VECTOR_PUSH(&store->reals, x);
    return x;
}

static Real *zero(Engine *engine)
{
    RealStore *store = real_store(engine);
    if (!store->zero) {
        SmallRational room;
        store->zero = new_real(engine, REAL_FRACTION, NULL, NULL);
        store->zero->fraction = rational_keep(&engine->lasting, rational_view(&room, 0));
        store->zero->is_real = true;
    }
    return store->zero;
}

/* Balls */

static void ball_of_cut_function(acb_t result, RealOperation operation, const acb_t a,
                                 bool is_analytic, slong precision)
{
    bool may_be_cut = operation == REAL_ARCTAN ? arb_contains_zero(acb_realref(a))
                                               : arb_contains_zero(acb_imagref(a));
    arb_srcptr along = operation == REAL_ARCTAN ? acb_imagref(a) : acb_realref(a);
    mag_t size;
    mag_init(size);
    arb_get_mag(size, along);
    if (is_analytic && may_be_cut && mag_cmp_2exp_si(size, 0) >= 0)
        acb_indeterminate(result);
    else
        (operation == REAL_ARCTAN   ? acb_atan
         : operation == REAL_ARCSIN ? acb_asin
                                    : acb_acos)(result, a, precision);
    mag_clear(size);
}

void ball_apply(acb_t result, RealOperation operation, const acb_t a, const acb_t b,
                bool is_analytic, slong precision)
{
    typedef void BallOperator(acb_t, const acb_t, const acb_t, slong);
    typedef void BallFunction(acb_t, const acb_t, slong);
    static BallOperator *const operators[REAL_OPERATION_COUNT] = {[REAL_ADD] = acb_add,
                                                                  [REAL_SUBTRACT] = acb_sub,
                                                                  [REAL_MULTIPLY] = acb_mul,
                                                                  [REAL_DIVIDE] = acb_div};
    static BallFunction *const functions[REAL_OPERATION_COUNT] = {
        [REAL_EXP] = acb_exp, [REAL_SIN] = acb_sin,     [REAL_COS] = acb_cos,
        [REAL_TAN] = acb_tan, [REAL_GAMMA] = acb_gamma, [REAL_ZETA] = acb_zeta};
    if (operators[operation])
        operators[operation](result, a, b, precision);
    else if (functions[operation])
        functions[operation](result, a, precision);
    else if (operation == REAL_PI)
        acb_const_pi(result, precision);
    else if (operation == REAL_I)
        acb_onei(result);
    else if (operation == REAL_POWER)
        acb_pow_analytic(result, a, b, is_analytic, precision);
    else if (operation == REAL_SQRT)
        acb_sqrt_analytic(result, a, is_analytic, precision);
    else if (operation == REAL_LN)
        acb_log_analytic(result, a, is_analytic, precision);
    else if (operation >= REAL_ARCSIN && operation <= REAL_ARCTAN)
        ball_of_cut_function(result, operation, a, is_analytic, precision);
    else if (is_analytic && operation == REAL_ABS)
        acb_real_abs(result, a, true, precision);
    else if (is_analytic)
        acb_indeterminate(result);
    else if (operation == REAL_CONJUGATE)
        acb_conj(result, a);
    else if (operation == REAL_RE || operation == REAL_IM)
        acb_set_arb(result, operation == REAL_RE ? acb_realref(a) : acb_imagref(a));
    else {
        (operation == REAL_ABS ? acb_abs : acb_arg)(acb_realref(result), a, precision);
        arb_zero(acb_imagref(result));
    }
}

static void set_ball_to_fraction(acb_t ball, mpq_srcptr fraction, slong precision)
{
    fmpq_t value;
    fmpq_init(value);
    fmpq_set_mpq(value, fraction);
    /* An integer stays exact, so that it can be an exponent of a negative number. */
    if (rational_is_integer(fraction))
        acb_set_fmpz(ball, fmpq_numref(value));
    else
        acb_set_fmpq(ball, value, precision);
    fmpq_clear(value);
}

static uint64_t steps_for(const Real *x, slong precision)
{
    uint64_t scale = (uint64_t)precision / REAL_PRECISION;
    uint64_t steps = x->operation <= REAL_DIVIDE ? ARITHMETIC_STEPS : FUNCTION_STEPS;
    steps *= x->operation >= REAL_GAMMA ? 20 * scale : 1;
    return steps * (scale + scale * scale / 32) + (x->fraction ? rational_size(x->fraction) : 0);
}

void real_refine(Engine *engine, Real *x, slong precision)
{
    if (x->precision >= precision || (x->operation == REAL_BALL && !x->fraction) ||
        !engine_spend(engine, steps_for(x, precision)) ||
        !engine_hold(engine, (size_t)(precision - x->precision) / 4) || !engine_enter(engine))
        return;
    if (x->fraction) {
        set_ball_to_fraction(x->ball, x->fraction, precision);
    } else {
        if (x->a)
            real_refine(engine, x->a, precision);
        if (x->b)
            real_refine(engine, x->b, precision);
        ball_apply(x->ball, x->operation, x->a ? x->a->ball : NULL, x->b ? x->b->ball : NULL, false,
                   precision);
    }
    engine_leave(engine);
    if (x->is_real)
        arb_zero(acb_imagref(x->ball));
    x->is_real = acb_is_real(x->ball);
    x->precision = engine_failed(engine) ? 0 : precision;
    if (engine_failed(engine))
        acb_indeterminate(x->ball);
}

Real *real_of_fraction(Engine *engine, mpq_srcptr fraction)
{
    if (engine_failed(engine) || !mpq_sgn(fraction))
        return zero(engine);
    Real *x = new_real(engine, REAL_FRACTION, NULL, NULL);
    x->fraction = rational_keep(&engine->lasting, fraction);
    real_refine(engine, x, REAL_PRECISION);
    return x;
}

Real *real_of_ball(Engine *engine, const acb_t ball, const void *origin)
{
    Real *x = new_real(engine, REAL_BALL, NULL, NULL);
    acb_set(x->ball, ball);
    x->origin = origin;
    x->is_real = acb_is_real(ball);
    return x;
}

/* Deciding */

static bool are_apart(Engine *engine, Real *a, Real *b, slong from, slong to)
{
    for (slong precision = from; precision <= to; precision *= 4) {
        real_refine(engine, a, precision);
        real_refine(engine, b, precision);
        if (engine_failed(engine))
            return false;
        if (!acb_overlaps(a->ball, b->ball))
            return true;
    }
    return false;
}

bool real_set_rough(Engine *engine, bool is_rough)
{
    bool was_rough = real_store(engine)->is_rough;
    real_store(engine)->is_rough = is_rough;
    return was_rough;
}

bool real_are_apart(Engine *engine, Real *a, Real *b)
{
    return are_apart(engine, a, b, REAL_PRECISION, BEFORE_CALCIUM);
}

static bool are_built_alike(const Real *a, const Real *b, unsigned *visits_left)
{
    if (a == b || !a || !b)
        return a == b;
    if (a->fraction && b->fraction)
        return mpq_equal(a->fraction, b->fraction);
    return *visits_left && (*visits_left)-- && a->operation == b->operation &&
           a->operation > REAL_BALL && are_built_alike(a->a, b->a, visits_left) &&
           are_built_alike(a->b, b->b, visits_left);
}

Decision real_equals(Engine *engine, Real *a, Real *b)
{
    if (a->fraction && b->fraction)
        return decision_of(mpq_equal(a->fraction, b->fraction));
    if (are_built_alike(a, b, &(unsigned){200}))
        return DECIDED_YES;
    if (real_are_apart(engine, a, b))
        return DECIDED_NO;
    if (calcium_equals(engine, a, b) == DECIDED_YES)
        return DECIDED_YES;
    return are_apart(engine, a, b, 4L * BEFORE_CALCIUM, MOST_PRECISION / 4) ? DECIDED_NO
                                                                            : UNDECIDED;
}

Decision real_is_real(Engine *engine, Real *x)
{
    for (slong precision = REAL_PRECISION; precision <= BEFORE_CALCIUM; precision *= 4) {
        real_refine(engine, x, precision);
        if (x->is_real || !arb_contains_zero(acb_imagref(x->ball)))
            return decision_of(x->is_real);
    }
    Decision answer = calcium_is_real(engine, x);
    if (answer == DECIDED_YES) {
        x->is_real = true;
        arb_zero(acb_imagref(x->ball));
    }
    return answer;
}

bool real_compare(Engine *engine, Real *a, Real *b, int *sign)
{
    Decision are_equal = real_equals(engine, a, b);
    if (a->fraction && b->fraction)
        *sign = rational_compare(engine, a->fraction, b->fraction);
    else
        *sign = are_equal == DECIDED_YES                             ? 0
                : arb_lt(acb_realref(a->ball), acb_realref(b->ball)) ? -1
                                                                     : 1;
    return are_equal != UNDECIDED;
}

static void become_fraction(Engine *engine, Real *x, mpq_srcptr fraction)
{
    x->fraction = rational_keep(&engine->lasting, fraction);
    x->is_real = x->is_radical = true;
    x->precision = 0;
    real_refine(engine, x, REAL_PRECISION);
}

Decision real_is_rational(Engine *engine, Real *x)
{
    if (x->fraction || !arb_contains_zero(acb_imagref(x->ball)))
        return decision_of(x->fraction != NULL);
    mpq_t value;
    mpq_init(value);
    Decision answer = calcium_is_rational(engine, x, value);
    if (answer == DECIDED_YES)
        become_fraction(engine, x, value);
    mpq_clear(value);
    return answer;
}

bool real_floor(Engine *engine, Real *x, mpz_ptr floor)
{
    arb_srcptr ball = acb_realref(x->ball);
    for (slong precision = BEFORE_CALCIUM;
         precision <= MOST_PRECISION && mag_cmp_2exp_si(arb_radref(ball), -8) > 0; precision *= 4)
        real_refine(engine, x, precision);
    if (engine_failed(engine) || !arb_is_finite(ball) || mag_cmp_2exp_si(arb_radref(ball), -8) > 0)
        return false;
    fmpz_t nearest;
    mpq_t integer;
    fmpz_init(nearest);
    mpq_init(integer);
    bool is_clear = !arb_contains_int(ball);
    arf_get_fmpz(nearest, arb_midref(ball), is_clear ? ARF_RND_FLOOR : ARF_RND_NEAR);
    fmpz_get_mpz(mpq_numref(integer), nearest);
    int sign = 0;
    bool is_decided = is_clear || real_compare(engine, x, real_of_fraction(engine, integer), &sign);
    mpz_sub_ui(floor, mpq_numref(integer), sign < 0);
    fmpz_clear(nearest);
    mpq_clear(integer);
    return is_decided;
}

/* Building */

/* The denominator of the first convergent that is as near to x as a double can tell; or 0. */
static ulong likely_denominator(double x)
{
    double rest = x - floor(x), before = 0, denominator = 1;
    while (denominator <= LARGEST_GUESSED_DENOMINATOR) {
        double multiple = x * denominator;
        if (fabs(multiple - round(multiple)) <= 0x1p-46 * (denominator + fabs(multiple)))
            return (ulong)denominator;
        double whole = floor(1 / rest), next = whole * denominator + before;
        rest = 1 / rest - whole;
        before = denominator;
        denominator = next;
    }
    return 0;
}

/* So that √2·√2 is the integer 2. The guess is only a reason to ask for a proof. */
static void recognise_fraction(Engine *engine, Real *x)
{
    arb_srcptr ball = acb_realref(x->ball);
    if (!acb_is_finite(x->ball) || !arb_contains_zero(acb_imagref(x->ball)) ||
        (arf_cmpabs_2exp_si(arb_midref(ball), -40) < 0 && !arb_contains_zero(ball)))
        return;
    if (mag_cmp_2exp_si(arb_radref(ball), -40) > 0) {
        if (x->operation <= REAL_SQRT)
            real_is_rational(engine, x);
        return;
    }
    ulong denominator = likely_denominator(arf_get_d(arb_midref(ball), ARF_RND_NEAR));
    arb_t multiple;
    fmpz_t numerator;
    mpq_t guess;
    arb_init(multiple);
    fmpz_init(numerator);
    mpq_init(guess);
    arb_mul_ui(multiple, ball, denominator, REAL_PRECISION);
    if (denominator && arb_get_unique_fmpz(numerator, multiple)) {
        fmpz_get_mpz(mpq_numref(guess), numerator);
        mpz_set_ui(mpq_denref(guess), denominator);
        mpq_canonicalize(guess);
        Real *fraction = real_of_fraction(engine, guess);
        if (acb_is_exact(x->ball) ||
            (!are_apart(engine, x, fraction, BEFORE_CALCIUM, BEFORE_CALCIUM) &&
             calcium_equals(engine, x, fraction) == DECIDED_YES))
            become_fraction(engine, x, guess);
    }
    arb_clear(multiple);
    fmpz_clear(numerator);
    mpq_clear(guess);
}

static bool settled(Engine *engine, Decision answer, const char *question)
{
    if (answer == UNDECIDED)
        engine_fail_unproved(engine, "no proof was found of whether %s", question);
    return answer == DECIDED_YES;
}

const Real *real_representative(Engine *engine, Real *x)
{
    RealStore *store = real_store(engine);
    for (size_t i = 0; i < store->representatives.count && engine_spend(engine, 8); i++) {
        Real *known = store->representatives.items[i];
        if (acb_overlaps(known->ball, x->ball) &&
            settled(engine, real_equals(engine, known, x), "two numbers are equal"))
            return known;
    }
    if (!engine_failed(engine))
        VECTOR_PUSH(&store->representatives, x);
    return x;
}

static bool is_zero(Engine *engine, Real *x)
{
    return settled(engine, real_equals(engine, x, zero(engine)), "a number is zero");
}

static bool is_real(Engine *engine, Real *x)
{
    return settled(engine, real_is_real(engine, x), "a number is real");
}

/* Whether x is real and its side of the integer is `side`. */
static bool lies(Engine *engine, Real *x, int side, int64_t integer)
{
    SmallRational room;
    int sign;
    return is_real(engine, x) &&
           settled(engine,
                   real_compare(engine, x, real_of_fraction(engine, rational_view(&room, integer)),
                                &sign)
                       ? decision_of(sign == side)
                       : UNDECIDED,
                   "a number is in the function's domain");
}

static bool is_integer(const Real *x)
{
    return x->fraction && rational_is_integer(x->fraction);
}

/* Why the operation has no value there; or NULL. */
static const char *fault_of(Engine *engine, RealOperation operation, Real *a, Real *b)
{
    switch (operation) {
    case REAL_DIVIDE:
        return is_zero(engine, b) ? "division by zero" : NULL;
    case REAL_POWER:
        if (is_zero(engine, a))
            return is_zero(engine, b) || lies(engine, b, 1, 0) ? NULL : "division by zero";
        return !is_integer(b) && lies(engine, a, -1, 0)
                   ? "a negative number has no power with a fractional exponent"
                   : NULL;
    case REAL_LN:
    case REAL_SQRT:
        real_store(engine)->departures += lies(engine, a, -1, 0);
        return operation == REAL_LN && is_zero(engine, a) ? "zero has no logarithm" : NULL;
    case REAL_ARG:
        return is_real(engine, a) && is_zero(engine, a) ? "zero has no argument" : NULL;
    case REAL_TAN:
        return is_zero(engine, real_apply(engine, REAL_COS, a, NULL))
                   ? "the tangent has a pole here"
                   : NULL;
    case REAL_ARCSIN:
    case REAL_ARCCOS:
        return !is_real(engine, a) || lies(engine, a, 1, 1) || lies(engine, a, -1, -1)
                   ? "it takes a real number from -1 to 1"
                   : NULL;
    case REAL_ARCTAN:
        return is_real(engine, a) ? NULL : "it takes a real number";
    case REAL_GAMMA:
    case REAL_ZETA:
        if (!is_real(engine, a) || !lies(engine, a, -1, LARGEST_SPECIAL_ARGUMENT))
            return "it takes a real number below 4096";
        return lies(engine, a, 1, operation == REAL_ZETA) ? NULL
               : operation == REAL_ZETA                   ? "it takes a number above 1"
                                                          : "it takes a positive number";
    default:
        return NULL;
    }
}

static bool is_too_wide(Engine *engine, const acb_t ball)
{
    mag_t size;
    mag_init(size);
    acb_get_mag(size, ball);
    bool is_beyond = !mag_is_zero(size) && mag_is_finite(size) &&
                     (mag_cmp_2exp_si(size, (slong)engine->budget.limits.bits) > 0 ||
                      mag_cmp_2exp_si(size, -(slong)engine->budget.limits.bits) < 0);
    mag_clear(size);
    return is_beyond;
}

Real *real_apply(Engine *engine, RealOperation operation, Real *a, Real *b)
{
    const char *fault = engine_failed(engine) ? NULL : fault_of(engine, operation, a, b);
    if (fault)
        engine_fail(engine, STATUS_BAD_INPUT, "%s", fault);
    if (engine_failed(engine))
        return zero(engine);
    if (operation == REAL_POWER && is_zero(engine, a))
        return is_zero(engine, b) ? real_apply(engine, REAL_EXP, b, NULL) : zero(engine);
    Real *x = new_real(engine, operation, a, b);
    real_refine(engine, x, REAL_PRECISION);
    if (is_too_wide(engine, x->ball))
        engine_fail_limit(engine, "bits", engine->budget.limits.bits);
    if (!engine_failed(engine) && (!real_store(engine)->is_rough || acb_is_exact(x->ball)))
        recognise_fraction(engine, x);
    return engine_failed(engine) ? zero(engine) : x;
}
