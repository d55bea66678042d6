/* Bound variables are renamed so that they collide, with one another and with those of a notation
 * and a `let`. The values come from evaluating the same nests in C. */
#include "tests/gen/tex/generate.h"
#include "tests/gen/tex/judge.h"
#include "tests/support/test.h"

enum { NESTS = 1500, DEEPEST = 4 };

typedef enum Shape { NUMERAL, VARIABLE, PLUS, NOTATION, LET, SUM, DIVISOR_SUM } Shape;

typedef struct Nest {
    Shape shape;
    long number;       /* a numeral, or how many binders are outside a variable's own */
    unsigned mentions; /* a bit for each variable in it */
    struct Nest *a, *b;
} Nest;

static Nest *nest_of(Arena *arena, Generator *generator, int depth, long binders)
{
    Nest *nest = ARENA_ARRAY(arena, Nest, 1);
    nest->shape = depth ? (Shape)pick_number(generator, PLUS, DIVISOR_SUM)
                        : (Shape)(binders && pick_number(generator, 0, 4));
    nest->number = nest->shape == VARIABLE ? pick_number(generator, 0, binders - 1)
                                           : pick_number(generator, 1, 6);
    nest->mentions = nest->shape == VARIABLE ? 1U << nest->number : 0;
    if (!depth)
        return nest;
    bool binds = nest->shape >= SUM;
    nest->a = nest_of(arena, generator, binds ? 0 : depth - 1, binders);
    if (binds || nest->shape == PLUS)
        nest->b = nest_of(arena, generator, depth - 1, binders + binds);
    nest->mentions = (nest->a->mentions | (nest->b ? nest->b->mentions : 0)) & ~(1U << binders);
    return nest;
}

static long value_of(const Nest *nest, long *values, size_t binders)
{
    if (!nest->a)
        return nest->shape == VARIABLE ? values[nest->number] : nest->number;
    long a = value_of(nest->a, values, binders), total = 0;
    if (nest->shape < SUM)
        return nest->shape == PLUS       ? a + value_of(nest->b, values, binders)
               : nest->shape == NOTATION ? (1 + 2 + 3) * a
                                         : 2 * a + 1 + 2;
    for (values[binders] = 1; values[binders] <= a; values[binders]++)
        if (nest->shape == SUM || a % values[binders] == 0)
            total += values[binders] + value_of(nest->b, values, binders + 1);
    return total;
}

/* The first letter of `pool` that hides no variable that the body needs. */
static char name_for(const Nest *body, const char *names, size_t binders, const char *pool)
{
    for (;; pool++) {
        bool hides = false;
        for (size_t i = 0; i < binders; i++)
            hides |= body->mentions >> i & 1 && names[i] == *pool;
        if (!hides)
            return *pool;
    }
}

typedef struct Writing {
    Buffer tex, source;
    char names[DEEPEST + 1];
    const char *pool; /* NULL for names that all differ */
} Writing;

static void add_to_both(Writing *writing, const char *text)
{
    buffer_add(&writing->tex, text);
    buffer_add(&writing->source, text);
}

static void write_nest(Writing *writing, const Nest *nest, size_t binders)
{
    if (!nest->a) {
        add_to_both(writing, (char[]){nest->shape == VARIABLE ? writing->names[nest->number]
                                                              : (char)('0' + nest->number),
                                      0});
    } else if (nest->shape < SUM) {
        add_to_both(writing, nest->shape == PLUS ? "(" : nest->shape == LET ? "g(" : "f(");
        write_nest(writing, nest->a, binders);
        if (nest->b) {
            add_to_both(writing, " + ");
            write_nest(writing, nest->b, binders);
        }
        add_to_both(writing, ")");
    } else {
        const Nest *a = nest->a;
        char bound = a->shape == VARIABLE ? writing->names[a->number] : (char)('0' + a->number);
        char name = writing->names[binders] =
            writing->pool ? name_for(nest->b, writing->names, binders, writing->pool)
                          : "rstuw"[binders];
        buffer_printf(&writing->tex,
                      nest->shape == SUM ? "\\left(\\sum_{%c=1}^{%c} ("
                                         : "\\left(\\sum_{%c \\mid %c} (",
                      name, bound);
        buffer_add(&writing->source, "sum(");
        add_to_both(writing, (char[]){name, '+', 0});
        write_nest(writing, nest->b, binders + 1);
        buffer_add(&writing->tex, ")\\right)");
        buffer_printf(&writing->source,
                      nest->shape == SUM ? " for %c in 1..%c)" : " for %c in divisors(%c))", name,
                      bound);
    }
}

static bool holds(Judge *judge, const char *source)
{
    LangReport report;
    Status status = lang_check(judge->engine, text_of(source), &report);
    if (status > STATUS_FALSE)
        fail_msg("%s: %s", source, report.error.message);
    return status == STATUS_OK;
}

/* As TeX, as the expression that the evidence shows for it, and as the language. */
static void assert_verdict(Judge *judge, Writing *writing, long value, bool is_true)
{
    Arena arena = {0};
    const char *tex = arena_printf(&arena, "%s = %ld", buffer_string(&writing->tex), value);
    const char *verdict = judge_formula(judge, tex);
    if (strcmp(verdict, is_true ? "T" : "F") != 0)
        fail_msg("%s for %s", verdict, tex);
    assert_int_equal(holds(judge, expr_text(&arena, judge->reading.links[0].claim)), is_true);
    const char *source = arena_printf(&arena, "%s = %ld", buffer_string(&writing->source), value);
    assert_int_equal(holds(judge, source), is_true);
    const Expr *tree = expr_parse(&arena, text_of(source), &(Error){0});
    assert_true(
        expr_equals(tree, expr_parse(&arena, text_of(expr_text(&arena, tree)), &(Error){0})));
    arena_free(&arena);
}

TEST(no_verdict_changes_when_bound_variables_collide)
{
    static Generator generator = {.seed = 7};
    static const char *const pools[] = {NULL, "kndvj", "nkvdj", "vdknj"};
    Judge judge;
    judge_open(&judge);
    judge_let(&judge, "let f(n) = sum(k * n for k in 1..3)");
    judge_let(&judge, "let g(k) = sum(n + k for n in 1..2)");
    assert_true(tex_bind(&judge.notation, text_of("f(n)"), text_of("sum(k * n for k in 1..3)"),
                         &judge.macros, &(Error){0}));
    for (size_t i = 0; i < NESTS; i++) {
        Arena arena = {0};
        const Nest *nest = nest_of(&arena, &generator, (int)pick_number(&generator, 2, DEEPEST), 0);
        long value = value_of(nest, (long[DEEPEST + 1]){0}, 0);
        for (size_t k = 0; k < COUNT_OF(pools); k++) {
            Writing writing = {.pool = pools[k]};
            write_nest(&writing, nest, 0);
            assert_verdict(&judge, &writing, value + (long)(i % 2), i % 2 == 0);
            buffer_free(&writing.tex);
            buffer_free(&writing.source);
        }
        arena_free(&arena);
    }
    judge_close(&judge);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_verdict_changes_when_bound_variables_collide),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
