/* The pages in tests/cases/ trip other tools. expected.tsv gives the result of checking each. */
#include "gen/load/load.h"
#include "gen/util/files.h"
#include "tests/gen/markdown/sketch.h"
#include "tests/support/sandbox.h"

static Text case_file(const char *name)
{
    Text text;
    assert_true(file_read(sandbox_arena(), path_join(sandbox_arena(), "tests/cases", name),
                          SOURCE_BYTES_LIMIT, &text, &(Error){0}));
    return text;
}

TEST(each_case_gives_its_exit_code_and_fails_if_31_becomes_32)
{
    size_t count = 0;
    for (const char *row = case_file("expected.tsv").data; *(row = strchr(row, '\n') + 1);
         count++) {
        const char *name = arena_text(sandbox_arena(), (Text){row, strcspn(row, "\t")});
        int status = row[strlen(name) + 1] - '0';
        char *page = arena_text(sandbox_arena(), case_file(name));
        assert_exit(sandbox_check(page), status);
        if (status)
            continue;
        strstr(page, "31")[1] = '2';
        assert_exit(sandbox_check(page), 1);
    }
    assert_int_equal(count, 18);
}

TEST(each_case_reads_as_its_row_says)
{
    const char *cases[][2] = {
        {"bar-in-table.md",
         "row(cell(math<\\{30|\\} = 31>)cell(an integer))row(cell(value<{1|}>(2))cell(another))"},
        {"display-in-quote.md", "quote(p(Add them up: display<\n15 + 16\n= 31\n>))"},
        {"display-like-a-list.md", "p(The total is display<\n2^5\n- 1\n=\n31\n>)"},
        {"underscores.md", "math<{a}_{1}> and math<{b}_{2}>, or math<x*y> and math<y*x>."},
        {"prices.md", "costs $20 or $35 bound, and $5 buys a pamphlet on math<2^5 - 1 = 31>."},
        {"dollar-in-text.md", "math<\\text{heap $n$ wins}>, and math<16 + 15 = 31>."},
        {"github-math-block.md", "p(display<"},
        {"github-math-span.md", "So math<2^5 - 1 = 31> in"},
        {"duplicate-key.md", "on line 2 and on line 4"},
        {"misspelt-key.md", "did you mean 'arithmetic'?"},
        {"space-before-span.md", "remove the space"},
        {"misspelt-block.md", "did you mean 'check'?"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Sketch sketch = sketch_page(sandbox_arena(), case_file(cases[i][0]));
        assert_contains(sketch.status ? sketch.problems : sketch.tree, cases[i][1]);
    }
}

TEST(a_fault_in_how_a_formula_is_meant_is_not_a_falsehood)
{
    const char *pages[] = {"---\naritmetic: nimber\n---\n$1 + 1 = 0$",
                           "+++\narithmetic 'nimber'\n+++\n$1 + 1 = 0$",
                           "::: {arithmetic=nimbers}\n$1 + 1 = 0$\n:::",
                           "$1 + 1 = 3${.flase}",
                           "$1 + 1 = 3$ {.false}",
                           "2^5`= 32`"};
    for (size_t i = 0; i < COUNT_OF(pages); i++)
        assert_exit(sandbox_check(pages[i]), 2);
    assert_exit(sandbox_check("---\ntitel: a\n---\n$a${.flase} $1 + 1 = 3$"), 1);
}

TEST(a_summary_is_checked_and_shown_only_as_plain_text)
{
    Run run = sandbox_check("---\nsummary: >\n  So $1 = 2$.\n---\n");
    assert_exit(run, 1);
    assert_contains(run.errors, "page.md:3:7:");
    assert_exit(sandbox_check("---\ndescription: It is `= 3`.\n---\n"), 2);
    sandbox_write("content/index.md", "---\nsummary: 31 Numbers\n---\n");
    assert_contains(sandbox_run("surely build --strict").errors,
                    "index.md:2:10: error: nothing checks '31'");
    sandbox_write("content/index.md",
                  "---\nsummary: All [31]`= 2^5 - 1` numbers\n---\na[^n]\n\n[^n]: b");
    assert_exit(sandbox_run("surely build --strict"), 0);
    assert_contains(sandbox_read("site/index.html"), "content=\"All 31 numbers\"");
    assert_lacks(sandbox_read("site/index.html"), "2^5");
}

TEST(a_quarto_reference_links_to_its_equation)
{
    sandbox_write("content/index.md", case_file("quarto-label.md").data);
    assert_exit(sandbox_run("surely build"), 0);
    assert_contains(sandbox_read("site/index.html"), "id=\"eq-total\"");
    assert_contains(sandbox_read("site/index.html"), "#eq-total\"");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        sandbox_test(each_case_gives_its_exit_code_and_fails_if_31_becomes_32),
        sandbox_test(each_case_reads_as_its_row_says),
        sandbox_test(a_fault_in_how_a_formula_is_meant_is_not_a_falsehood),
        sandbox_test(a_summary_is_checked_and_shown_only_as_plain_text),
        sandbox_test(a_quarto_reference_links_to_its_equation),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
