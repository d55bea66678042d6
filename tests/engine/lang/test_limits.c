/* Deep input gets an answer, and a runaway meets a limit. */
#include "tests/engine/lang/expect.h"

/* `before` repeated, the middle, and `after` repeated. Free it. */
static char *nested(const char *before, const char *middle, const char *after, size_t times)
{
    Buffer text = {0};
    for (size_t i = 0; i < times; i++)
        buffer_add(&text, before);
    buffer_add(&text, middle);
    for (size_t i = 0; i < times; i++)
        buffer_add(&text, after);
    buffer_string(&text);
    return text.data;
}

static const struct {
    const char *before, *middle, *after, *value;
} shapes[] = {
    {"(", "1", ")", "1"},
    {"-", "1", "", "1"},
    {"", "1", "^1", "1"},
    {"not ", "true", "", "true"},
    {"true implies ", "true", "", "true"},
    {"abs(", "1", ")", "1"},
    {"[", "1", "][1]", "1"},
    {"{|", "1", "}+1", "1"},
    {"if true then ", "1", " else 0", "1"},
};

TEST(nesting_is_bounded_only_by_the_depth_limit)
{
    for (size_t i = 0; i < COUNT_OF(shapes); i++) {
        char *source = nested(shapes[i].before, shapes[i].middle, shapes[i].after, 3000);
        expect_print(source, shapes[i].value);
        expect_limit(source, "depth limit");
        free(source);
    }
}

TEST(a_long_sum_is_not_deep)
{
    char *source = nested("", "0", "+1", 20000);
    expect_print(source, "20000");
    free(source);
}

TEST(recursion_a_hundred_thousand_deep_gives_an_answer)
{
    expect_print("let f(n) = if n = 0 then 0 else 1 + f(n - 1)\nf(100000)", "100000");
    expect_true("let loses(n) = all(not loses(m) for m in [n - 1] if m >= 0)\nloses(100000)");
}

TEST(a_runaway_names_the_limit_that_stopped_it)
{
    expect_limit("2^2^2^2^2^2", "bits limit");
    expect_limit("factorial(10^9)", "limit");
    expect_limit("let f(n) = f(n)\nf(1)", "depth limit");
    expect_limit("let f(n) = f(n * n)\nf(2)", "bits limit");
    expect_limit("let f(s) = f(s + s)\nf(\"a\")", "memory limit");
    expect_limit("let f(xs) = f(xs + xs)\nf([1])", "memory limit");
    expect_limit("all(n > 0 for n in 1..10^30)", "steps limit");
    expect_limit("sum(1..10^30)", "steps limit");
    expect_limit("1..10^30 = 1..10^31", "steps limit");
    expect_limit("[0] in tuples(0..1, 99)", "steps limit");
    expect_limit("tuples(0..1, 99)[10^20]", "steps limit");
    expect_limit("[n for n in 1..10^30]", "memory limit");
    expect_limit("sort(1..10^30)", "memory limit");
    expect_limit("repeat(0, 10^30)", "memory limit");
    expect_limit("multisets([1], 10^15)[1]", "memory limit");
    expect_limit("let x = repeat(repeat(repeat(0, 1000), 1000), 1000)", "limit");
    expect_limit("unique([repeat(repeat(repeat(0, 1000), 1000), 1000)])", "limit");
}

static uint64_t steps_for_chain(size_t lets)
{
    char *chain = nested("", "let x = true", "\nlet x = x\nx", lets);
    Engine *engine = engine_new(NULL);
    LangReport report = check_block(engine, chain);
    assert_int_equal(report.lets.count, LANG_MOST_LETS);
    assert_true(report.has_earlier_lets);
    uint64_t steps = engine->budget.limits.steps - (uint64_t)engine->budget.steps_left;
    engine_free(engine);
    free(chain);
    return steps;
}

TEST(a_chain_of_lets_costs_in_proportion_to_its_length)
{
    assert_true(steps_for_chain(10000) < 11 * steps_for_chain(1000));
}

TEST(too_many_variables_are_refused)
{
    char *source = nested("sum(", "1", " for x in [1])", 1001);
    expect_limit(source, "1000 variables");
    free(source);
}

TEST(memory_stays_flat_over_many_cases)
{
    Limits limits = limits_default();
    limits.memory = 100000;
    Engine *engine = engine_new(&limits);
    const char *claims[] = {
        "all(count([a, 1/a]) = 2 for a in 1..50000)",
        "count([p for p in multisets(1..9, 9) if sum(p) > 0]) = binomial(17, 9)",
        "sum(2^100 for k in 1..50000) = 50000 * 2^100",
        "max(k + 1/2 for k in 1..50000) > 50000",
        "let half(n) = [n/2]\nall(half(n) != [] for n in 1..50000)",
    };
    for (size_t i = 0; i < COUNT_OF(claims); i++)
        assert_int_equal(check_block(engine, claims[i]).error.status, STATUS_OK);
    engine_free(engine);
}

TEST(a_cheap_claim_is_decided_after_a_runaway)
{
    Limits limits = limits_default();
    limits.steps = 100000;
    Engine *engine = engine_new(&limits);
    assert_int_equal(check_block(engine, "sum(1..10^9) > 0").error.status, STATUS_LIMIT);
    assert_int_equal(check_block(engine, "1 + 1 = 3").error.status, STATUS_FALSE);
    engine_free(engine);
}

TEST(a_vast_value_is_cut_short_in_a_message)
{
    Engine *engine = engine_new(NULL);
    LangReport report = check_block(engine, "0 in 1..10^30");
    assert_int_equal(report.error.status, STATUS_FALSE);
    assert_contains(report.right, "[1, 2, 3, ");
    assert_contains(report.right, "…");
    assert_true(strlen(report.right) < 200);
    engine_free(engine);
}

static int run_all(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(nesting_is_bounded_only_by_the_depth_limit),
        cmocka_unit_test(a_long_sum_is_not_deep),
        cmocka_unit_test(recursion_a_hundred_thousand_deep_gives_an_answer),
        cmocka_unit_test(a_runaway_names_the_limit_that_stopped_it),
        cmocka_unit_test(a_chain_of_lets_costs_in_proportion_to_its_length),
        cmocka_unit_test(too_many_variables_are_refused),
        cmocka_unit_test(memory_stays_flat_over_many_cases),
        cmocka_unit_test(a_cheap_claim_is_decided_after_a_runaway),
        cmocka_unit_test(a_vast_value_is_cut_short_in_a_message),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

int main(void)
{
    return with_deep_stack(run_all);
}
