/* What the reader makes of each notation. The cases are the rows of readings.tsv. */
#include "tests/gen/tex/judge.h"
#include "tests/support/test.h"

#include <stdio.h>

static void apply_setting(Judge *judge, char *line, const char *tab)
{
    Error error = {0};
    if (text_starts_with(text_of(line), "let "))
        judge_let(judge, line);
    else if (tab)
        assert_true(tex_bind(&judge->notation, (Text){line + 5, (size_t)(tab - line - 5)},
                             text_of(tab + 1), NULL, &error));
    else
        assert_true(tex_set_arithmetic(
            &judge->context,
            text_of(arena_string(&judge->engine->lasting, line + strlen("arithmetic ")))));
}

static bool is_as_listed(Judge *judge, const char *expected, const char *tex)
{
    const char *verdicts = judge_formula(judge, tex);
    if (strcmp(*verdicts ? verdicts : "-", expected) == 0)
        return true;
    print_error("%s, not %s: %s\n", verdicts, expected, tex);
    for (size_t i = 0; i < judge->reading.count; i++) {
        const TexLink *link = &judge->reading.links[i];
        print_error("    %s\n",
                    link->obstacle ? link->reason : expr_text(&judge->arena, link->claim));
    }
    return false;
}

TEST(each_listed_formula_gets_its_verdict)
{
    FILE *file = fopen("tests/gen/tex/readings.tsv", "r");
    assert_non_null(file);
    Judge judge;
    judge_open(&judge);
    size_t rows = 0, wrong = 0;
    for (char line[400]; fgets(line, sizeof line, file);) {
        line[strcspn(line, "\n")] = 0;
        char *tab = strchr(line, '\t');
        if (line[0] == '[') {
            judge_close(&judge);
            judge_open(&judge);
        } else if (tab && !text_starts_with(text_of(line), "bind ")) {
            *tab = 0;
            wrong += !is_as_listed(&judge, line, tab + 1);
            rows++;
        } else if (line[0] && line[0] != '#') {
            apply_setting(&judge, line, tab);
        }
    }
    judge_close(&judge);
    assert_int_equal(fclose(file), 0);
    assert_true(rows > 400);
    assert_int_equal(wrong, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_listed_formula_gets_its_verdict),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
