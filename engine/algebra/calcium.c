/* Proofs of equality, by Calcium. It cannot count our steps, so each call is priced from the sizes
 * of its operands, and refused if they are large. */
#include "engine/algebra/store.h"

#include <pthread.h>
#include <setjmp.h>

enum {
    MOST_GENERATORS = 12,
    MOST_TERM_PAIRS = 4000,
    MOST_LIMBS = 400,
    MOST_DEGREE = 48,
    MOST_PRECISION = 2048,
    LARGEST_ROOT = 24,
    FIELD_STEPS = 400,       /* in a number field, for each pair of limbs and terms */
    GENERATOR_STEPS = 30000, /* elsewhere, for each pair of generators */
    DECISION_STEPS = 300000,
};

/* FLINT aborts where its own checks fail. Inside a question, that makes the answer undecided. */
static _Thread_local jmp_buf *escape;

__attribute__((noreturn)) static void escape_or_exit(void)
{
    if (escape)
        longjmp(*escape, 1);
    memory_exhausted();
}

static void catch_aborts(void)
{
    flint_set_abort(escape_or_exit);
}

static ca_ctx_struct *context_of(Engine *engine)
{
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    RealStore *store = real_store(engine);
    if (!store->calcium) {
        pthread_once(&once, catch_aborts);
        store->calcium = ARENA_NEW(&engine->lasting, ca_ctx_struct);
        ca_ctx_init(store->calcium);
        store->calcium->options[CA_OPT_PREC_LIMIT] = MOST_PRECISION;
        store->calcium->options[CA_OPT_QQBAR_DEG_LIMIT] = MOST_DEGREE;
    }
    return store->calcium;
}

void calcium_release(RealStore *store)
{
    if (!store->calcium || store->has_aborted)
        return;
    for (size_t i = 0; i < store->reals.count; i++)
        if (store->reals.items[i]->exact)
            ca_clear(store->reals.items[i]->exact, store->calcium);
    ca_ctx_clear(store->calcium);
}

typedef struct Bulk {
    uint64_t generators, terms, limbs;
} Bulk;

static Bulk bulk_of(const ca_t x, ca_ctx_t context)
{
    if (CA_IS_QQ(x, context))
        return (Bulk){0, 1, 1 + fmpq_height_bits(CA_FMPQ(x)) / 64};
    ca_field_srcptr field = CA_FIELD(x, context);
    if (CA_FIELD_IS_NF(field)) {
        fmpq_poly_t poly;
        fmpq_poly_init(poly);
        nf_elem_get_fmpq_poly(poly, CA_NF_ELEM(x), CA_FIELD_NF(field));
        slong bits = labs(_fmpz_vec_max_bits(poly->coeffs, poly->length));
        Bulk bulk = {1, (uint64_t)poly->length, 1 + ((uint64_t)bits + fmpz_bits(poly->den)) / 64};
        fmpq_poly_clear(poly);
        return bulk;
    }
    const fmpz_mpoly_struct *above = fmpz_mpoly_q_numref(CA_MPOLY_Q(x)),
                            *below = fmpz_mpoly_q_denref(CA_MPOLY_Q(x));
    slong bits = labs(fmpz_mpoly_max_bits(above)) + labs(fmpz_mpoly_max_bits(below));
    slong degree = fmpz_mpoly_total_degree_si(above, CA_FIELD_MCTX(field, context)) +
                   fmpz_mpoly_total_degree_si(below, CA_FIELD_MCTX(field, context));
    return (Bulk){(uint64_t)CA_FIELD_LENGTH(field),
                  (uint64_t)(above->length + below->length + degree / 8), 1 + (uint64_t)bits / 64};
}

static uint64_t generators_of_both(const ca_t a, const ca_t b, ca_ctx_t context)
{
    (void)context;
    ca_field_srcptr first = CA_FIELD(a, context), second = CA_FIELD(b, context);
    uint64_t count = (uint64_t)(CA_FIELD_LENGTH(first) + CA_FIELD_LENGTH(second));
    for (slong i = 0; i < CA_FIELD_LENGTH(first); i++)
        for (slong k = 0; k < CA_FIELD_LENGTH(second); k++)
            count -= CA_FIELD_EXT_ELEM(first, i) == CA_FIELD_EXT_ELEM(second, k);
    return count;
}

static bool afford(Engine *engine, const ca_t a, const ca_t b, ca_ctx_t context)
{
    if (CA_IS_SPECIAL(a) || CA_IS_SPECIAL(b))
        return false;
    Bulk first = bulk_of(a, context), second = bulk_of(b, context);
    uint64_t generators = generators_of_both(a, b, context), pairs = first.terms * second.terms;
    uint64_t limbs = first.limbs + second.limbs;
    if (generators > MOST_GENERATORS || pairs > MOST_TERM_PAIRS || limbs > MOST_LIMBS)
        return false;
    uint64_t steps = FIELD_STEPS * pairs * (1 + limbs / 8);
    return engine_spend(engine,
                        steps + (generators > 1) * GENERATOR_STEPS * generators * generators) &&
           engine_hold(engine, 64 * (pairs + limbs) + 1024 * generators);
}

/* By squaring, since Calcium keeps a high power as a new symbol. */
static bool whole_power(Engine *engine, ca_t result, const ca_t base, mpz_srcptr exponent,
                        ca_ctx_t context)
{
    ca_one(result, context);
    for (uint64_t bit = integer_bits(exponent); bit--;) {
        if (!afford(engine, result, result, context))
            return false;
        ca_sqr(result, result, context);
        if (mpz_getlimbn(exponent, (mp_size_t)(bit / 64)) >> bit % 64 & 1) {
            if (!afford(engine, result, base, context))
                return false;
            ca_mul(result, result, base, context);
        }
    }
    if (mpz_sgn(exponent) < 0)
        ca_inv(result, result, context);
    return true;
}

/* As an algebraic number, whose relations Calcium then knows. */
static bool take_root(ca_t result, mpq_srcptr base, mpq_srcptr exponent, ca_ctx_t context)
{
    if (!base || !exponent || mpz_cmp_ui(mpq_denref(exponent), LARGEST_ROOT) > 0 ||
        mpz_cmp_ui(mpq_denref(exponent), 2) <= 0 || rational_size(base) > 4)
        return false;
    qqbar_t root;
    fmpq_t fraction;
    qqbar_init(root);
    fmpq_init(fraction);
    fmpq_set_mpq(fraction, base);
    qqbar_set_fmpq(root, fraction);
    qqbar_root_ui(root, root, mpz_get_ui(mpq_denref(exponent)));
    ca_set_qqbar(result, root, context);
    qqbar_clear(root);
    fmpq_clear(fraction);
    return true;
}

static bool take_power(Engine *engine, const Real *x, ca_ctx_t context)
{
    mpq_srcptr exponent = x->b->fraction;
    ca_t base;
    ca_init(base, context);
    bool is_integral = true;
    if (exponent && rational_is_integer(exponent))
        ca_set(base, x->a->exact, context);
    else if (exponent && mpz_cmp_ui(mpq_denref(exponent), 2) == 0)
        ca_sqrt(base, x->a->exact, context);
    else
        is_integral = take_root(base, x->a->fraction, exponent, context);
    bool is_done =
        !is_integral || whole_power(engine, x->exact, base, mpq_numref(exponent), context);
    if (!is_integral && exponent) {
        ca_pow(x->exact, x->a->exact, x->b->exact, context);
    } else if (!is_integral) {
        ca_log(base, x->a->exact, context);
        ca_mul(base, base, x->b->exact, context);
        ca_exp(x->exact, base, context);
    }
    ca_clear(base, context);
    return is_done;
}

/* Calcium 0.4 gives -π as the argument of a negative fraction. */
static void argument_of(ca_t result, const ca_t x, ca_ctx_t context)
{
    ca_log(result, x, context);
    ca_im(result, result, context);
}

/* A guard against any other such fault. */
static bool agrees_with_ball(const Real *x, ca_ctx_t context)
{
    acb_t ball;
    acb_init(ball);
    ca_get_acb_raw(ball, x->exact, REAL_PRECISION, context);
    bool agrees = acb_overlaps(ball, x->ball);
    acb_clear(ball);
    return agrees;
}

static bool operate(Engine *engine, const Real *x, ca_ctx_t context)
{
    typedef void ExactOperator(ca_t, const ca_t, const ca_t, ca_ctx_t);
    typedef void ExactFunction(ca_t, const ca_t, ca_ctx_t);
    static ExactOperator *const operators[REAL_OPERATION_COUNT] = {[REAL_ADD] = ca_add,
                                                                   [REAL_SUBTRACT] = ca_sub,
                                                                   [REAL_MULTIPLY] = ca_mul,
                                                                   [REAL_DIVIDE] = ca_div};
    static ExactFunction *const functions[REAL_OPERATION_COUNT] = {
        [REAL_SQRT] = ca_sqrt,      [REAL_EXP] = ca_exp,      [REAL_LN] = ca_log,
        [REAL_SIN] = ca_sin,        [REAL_COS] = ca_cos,      [REAL_TAN] = ca_tan,
        [REAL_ARCSIN] = ca_asin,    [REAL_ARCCOS] = ca_acos,  [REAL_ARCTAN] = ca_atan,
        [REAL_ABS] = ca_abs,        [REAL_RE] = ca_re,        [REAL_IM] = ca_im,
        [REAL_CONJUGATE] = ca_conj, [REAL_ARG] = argument_of, [REAL_GAMMA] = ca_gamma};
    const ca_struct *a = x->a->exact, *b = x->b ? x->b->exact : a;
    if (!afford(engine, a, b, context))
        return false;
    if (x->operation == REAL_POWER)
        return take_power(engine, x, context);
    if (operators[x->operation])
        operators[x->operation](x->exact, a, b, context);
    else if (functions[x->operation] && engine_spend(engine, GENERATOR_STEPS))
        functions[x->operation](x->exact, a, context);
    else
        return false;
    return true;
}

/* Whether x->exact holds its value. */
static bool convert(Engine *engine, Real *x, ca_ctx_t context)
{
    if (x->is_beyond_calcium && !x->fraction)
        return false;
    if (x->exact && (!x->fraction || CA_IS_QQ(x->exact, context)) && !x->is_beyond_calcium)
        return true;
    if (!engine_enter(engine))
        return false;
    bool has_operands = x->fraction || ((!x->a || convert(engine, x->a, context)) &&
                                        (!x->b || convert(engine, x->b, context)));
    engine_leave(engine);
    if (!x->exact)
        ca_init(x->exact = ARENA_NEW(&engine->lasting, ca_struct), context);
    bool is_done = true;
    if (x->fraction) {
        fmpq_t fraction;
        fmpq_init(fraction);
        fmpq_set_mpq(fraction, x->fraction);
        ca_set_fmpq(x->exact, fraction, context);
        fmpq_clear(fraction);
    } else if (x->operation == REAL_PI || x->operation == REAL_I) {
        (x->operation == REAL_PI ? ca_pi : ca_i)(x->exact, context);
    } else {
        is_done = has_operands && x->a && operate(engine, x, context) && !CA_IS_SPECIAL(x->exact) &&
                  (x->operation < REAL_POWER || agrees_with_ball(x, context));
    }
    x->is_beyond_calcium = !is_done;
    return is_done;
}

typedef truth_t Question(const ca_t a, const ca_t b, void *answer, ca_ctx_t context);

static Decision ask(Engine *engine, Question *question, Real *a, Real *b, void *answer)
{
    RealStore *store = real_store(engine);
    if (store->has_aborted || engine_failed(engine))
        return UNDECIDED;
    ca_ctx_struct *context = context_of(engine);
    uint64_t depth = engine->budget.depth;
    jmp_buf way_out;
    if (setjmp(way_out)) {
        escape = NULL;
        store->has_aborted = true;
        engine->budget.depth = depth;
        return UNDECIDED;
    }
    escape = &way_out;
    bool may_ask = convert(engine, a, context) && convert(engine, b, context) &&
                   afford(engine, a->exact, b->exact, context) &&
                   (generators_of_both(a->exact, b->exact, context) < 2 ||
                    engine_spend(engine, DECISION_STEPS));
    truth_t truth = may_ask ? question(a->exact, b->exact, answer, context) : T_UNKNOWN;
    escape = NULL;
    return truth == T_UNKNOWN ? UNDECIDED : decision_of(truth == T_TRUE);
}

static truth_t are_equal(const ca_t a, const ca_t b, void *answer, ca_ctx_t context)
{
    (void)answer;
    return ca_check_equal(a, b, context);
}

Decision calcium_equals(Engine *engine, Real *a, Real *b)
{
    return ask(engine, are_equal, a, b, NULL);
}

static truth_t is_real(const ca_t x, const ca_t same, void *answer, ca_ctx_t context)
{
    (void)same, (void)answer;
    return ca_check_is_real(x, context);
}

Decision calcium_is_real(Engine *engine, Real *x)
{
    return ask(engine, is_real, x, x, NULL);
}

static truth_t is_rational(const ca_t x, const ca_t same, void *value, ca_ctx_t context)
{
    (void)same;
    fmpq_t fraction;
    fmpq_init(fraction);
    bool is_found = ca_get_fmpq(fraction, x, context);
    fmpq_get_mpq(value, fraction);
    fmpq_clear(fraction);
    return is_found ? T_TRUE : ca_check_is_rational(x, context) == T_FALSE ? T_FALSE : T_UNKNOWN;
}

Decision calcium_is_rational(Engine *engine, Real *x, mpq_ptr value)
{
    return ask(engine, is_rational, x, x, value);
}

static truth_t is_quadratic(const ca_t x, const ca_t same, void *answer, ca_ctx_t context)
{
    enum { SMALL_SQUARES = 2 };
    (void)same;
    qqbar_t number;
    qqbar_init(number);
    bool is_found = ca_get_qqbar(number, x, context) && qqbar_degree(number) == 2;
    if (is_found) {
        fmpz *parts = _fmpz_vec_init(4);
        qqbar_get_quadratic(parts, parts + 1, parts + 2, parts + 3, number, SMALL_SQUARES);
        for (size_t i = 0; i < 4; i++)
            fmpz_get_mpz(((mpz_t *)answer)[i], parts + i);
        _fmpz_vec_clear(parts, 4);
    }
    qqbar_clear(number);
    return is_found ? T_TRUE : T_FALSE;
}

bool real_as_quadratic(Engine *engine, Real *x, mpz_t parts[4])
{
    return x->is_radical && ask(engine, is_quadratic, x, x, parts) == DECIDED_YES;
}
