/* Numbers, matrices, identities and calculus. The cases are the rows of statements.tsv. */
#include "tests/engine/lang/expect.h"

#include <stdio.h>

TEST(each_listed_statement_gets_its_verdict)
{
    FILE *file = fopen("tests/engine/algebra/statements.tsv", "r");
    assert_non_null(file);
    size_t rows = 0, wrong = 0;
    for (char line[400]; fgets(line, sizeof line, file);) {
        if (line[1] != '\t' || line[0] == '#')
            continue;
        Engine *engine = engine_new(NULL);
        LangReport report;
        char verdict = "TFEU"[lang_check(engine, text_of(line + 2), &report)];
        if (verdict != line[0])
            print_error("%c, not %s    %s\n", verdict, line, report.error.message);
        wrong += verdict != line[0];
        rows++;
        engine_free(engine);
    }
    assert_int_equal(fclose(file), 0);
    assert_true(rows > 100);
    assert_int_equal(wrong, 0);
}

static unsigned methods_of(const char *statement)
{
    Engine *engine = engine_new(NULL);
    LangReport report = check_block(engine, statement);
    assert_int_equal(report.error.status, STATUS_OK);
    assert_int_equal(report.is_bounded, (report.methods & LANG_BY_SAMPLING) != 0);
    engine_free(engine);
    return report.methods;
}

TEST(a_report_says_how_it_was_decided)
{
    assert_int_equal(methods_of("sqrt(8) = 2 * sqrt(2)"), 0);
    assert_int_equal(methods_of("sqrt(2) < 1.5"), LANG_BY_ENCLOSURE);
    assert_int_equal(methods_of("identity(x -> abs(x)^2 = x^2)"), LANG_BY_IDENTITY);
    assert_int_equal(methods_of("let p = sampled(x -> x < x + 1)\np"), LANG_BY_SAMPLING);
    assert_int_equal(methods_of("let f(a) = sampled(x -> x < x + a)\nf(1)"), LANG_BY_SAMPLING);
}

TEST(a_false_identity_gives_its_counterexample)
{
    Engine *engine = engine_new(NULL);
    LangReport report = check_block(engine, "identity(n -> 0^n = 0)");
    assert_string_equal(report.counterexample, "n = 0");
    assert_string_equal(report.left, "1");
    engine_free(engine);
}

TEST(a_function_keeps_the_values_that_its_names_had)
{
    expect_true("let a = 2\nlet g(x) = a * x\nlet f = x -> g(x) + a\nlet a = 5\nlet g(x) = 0\n"
                "f(3) = 8 and derivative(f, 1) = 2");
    expect_true("[apply(x -> x + k, 1) for k in 1..2] = [2, 3]");
    expect_true("let pi = 3\nlet sin(x) = x\nidentity(x -> sin(pi * x) = 3 * x)");
}

TEST(numbers_print_in_a_form_that_reads_back)
{
    expect_print("1/((1 + sqrt(5))/2)", "(-1 + sqrt(5))/2");
    expect_print("(1 + i)^3", "-2 + 2 * i");
    expect_print("e - pi/2", "e - pi/2");
    expect_print("matrix([[1, 1/2], [0, sqrt(8)]])", "matrix([[1, 1/2], [0, 2 * sqrt(2)]])");
    expect_print("residue(-1, 7)", "residue(6, 7)");
    expect_print("charpoly([[1, 1], [1, 0]])", "x -> x^2 - x - 1");
}

static int run(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_listed_statement_gets_its_verdict),
        cmocka_unit_test(a_report_says_how_it_was_decided),
        cmocka_unit_test(a_false_identity_gives_its_counterexample),
        cmocka_unit_test(a_function_keeps_the_values_that_its_names_had),
        cmocka_unit_test(numbers_print_in_a_form_that_reads_back),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

int main(void)
{
    return with_deep_stack(run);
}
