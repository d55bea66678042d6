#include "tests/support/examples.h"

#define RUNAWAY "all(n = n for n in 1..10^15)"

TEST(a_false_value_is_shown_as_a_compiler_would_show_it)
{
    Run run =
        sandbox_check("# Days\n\nDays 0 to 4 produce [32]`= count(numbers_born_by(4))` numbers.\n");
    assert_int_equal(run.status, 1);
    assert_string_equal(run.errors,
                        "page.md:3:22: error: the page says 32, the engine computes 31\n"
                        "    3 | Days 0 to 4 produce [32]`= count(numbers_born_by(4))` numbers.\n"
                        "      |                      ^~\n");
}

TEST(every_way_of_stating_a_value_is_compared)
{
    EXAMPLES({"[Thirty-one]`= 2^5 - 1`", 0}, {"[Thirty-two]`= 2^5 - 1`", 1, "computes 31"},
             {"-1/2`= hackenbush(\"RB\")`", 0}, {"1/2`= hackenbush(\"RB\")`", 1, "computes -1/2"},
             {"$\\tfrac12$`= hackenbush(\"BR\")`", 0}, {"$\\tfrac14$`= hackenbush(\"BR\")`", 1},
             {"[1, 2 and 4]`= [2^n for n in 0..2]`", 0}, {"[1 and 2]`= [2^n for n in 0..2]`", 1},
             {"[2]`= [2]`", 0}, {"$\\{2, 1\\}$`= [1, 2]`", 0}, {"$\\{2, 1\\}$`= [1, 2, 3]`", 1},
             {"$\\{1, 2, 3\\}$`= [1, 2]`", 1}, {"$(2, 1)$`= [1, 2]`", 1}, {"[N]`= outcome(*)`", 0},
             {"[P]`= outcome(*)`", 1}, {"[N and P]`= [outcome(*), outcome(0)]`", 0},
             {"[true]`= 1 < 2`", 0}, {"[false]`= 1 < 2`", 1}, {"[1]`= 1 < 2`", 1},
             {"`= nimmul(8, 8)`", 0}, {"`= gametree(*)`", 2, "`figure` block"});
}

TEST(word_values_name_outcomes)
{
    EXAMPLES({"[losing]`= nim([1, 2, 3])`", 0}, {"[Winning]`= nim([1, 2])`", 0},
             {"[winning]`= nim([1, 2, 3])`", 1, "says winning, the engine computes losing"},
             {"[positive]`= ^`", 0}, {"[positive]`= 1/3`", 0}, {"[negative]`= 1/omega`", 1},
             {"[fuzzy]`= ^*`", 0}, {"[winning]`= 1`", 1, "computes positive"},
             {"[losing]`= true`", 2, "a game or a position"});
}

TEST(what_is_stated_cannot_be_a_hidden_copy)
{
    EXAMPLES({CHECK("let x = 31") "[x]`= x`", 2, "cannot read 'x'"},
             {CHECK("let x = 31") "$x$`= x`", 2, "cannot read"},
             {"$3\\phantom{1}$`= 31`", 2, "cannot read"}, {"[about 31]`= 31`", 2, "cannot read"},
             {"$\\nosuch$`= 31`", 2}, {"[31]`= nosuch(1)`", 2, "page.md:1:8"},
             {"[2^2^2^2^2^2]`= 1`", 3});
}

TEST(closed_formulas_check_themselves_link_by_link)
{
    EXAMPLES({"$2^5 - 1 = 31$", 0, "1 check"},
             {"$2^5 - 1 = 32$", 1, "31 on the left and 32 on the right"},
             {"$x = 2 + 2 = 5$", 1, ".false"},
             {"$n = 3$, $f(1) = 2$, $1, 2, \\ldots$", 0, "0 checks"},
             {"$1/0 = 1$", 0, "not checked"}, {"$2^{2^{100}} > 1$", 3, "{.unchecked}"},
             {CHECK("let n = 4") "$n = 3$", 0, "0 checks"});
}

TEST(attributes_demand_invert_or_skip_a_check)
{
    EXAMPLES({"$n = 3${.check}", 2, "must be checked"}, {CHECK("let n = 4") "$n = 3${.check}", 1},
             {CHECK("let n = 3") "$n = 3${.check}", 0}, {"$1/0 = 1${.check}", 2},
             {"$1 + 1 = 3${.false}", 0}, {"$1 + 1 = 2${.false}", 1, "is true"},
             {"$1 < 2 = 3${.false}", 0}, {"$n = 3${.false}", 2}, {"$1/0 = 3${.false}", 2},
             {"$0 = 1${.unchecked}", 0, "1 marked as unchecked"}, {"[$0 = 1$]{.unchecked}", 0},
             {"$0 = 1${.check .unchecked}", 2});
}

TEST(a_for_attribute_ranges_over_every_case)
{
    EXAMPLES({"$n + n = 2n${for=\"n in 0..12\"}", 0, "13 cases"},
             {"$n^2 = 2n${for=\"n in 0..12\"}", 1, "n = 1"},
             {"$a + b = b + a${for=\"a, b in 0..2\"}", 0, "9 cases"},
             {"$b \\le a${for=\"a in [1, 2], b in 0..a\"}", 0, "5 cases"},
             {"$b < a${for=\"a in 1..3 for b in 0..a if b != a\"}", 0},
             {"$n^2 = n${.false for=\"n in 0..2\"}", 0}, {"$n = 1${for=\"n in 1..0\"}", 2},
             {"$n = 9${for=\"n in 0..3) or (true\"}", 2, "cannot read for"},
             {"$n = 9${for=\"n in 0..3 # x\"}", 1}, {"$n = 9${for=\"0..3\"}", 2});
}

TEST(arithmetic_is_set_by_page_div_or_formula)
{
    EXAMPLES(
        {"---\narithmetic: nimber\n---\n$2 \\cdot 3 = 1$ $2 \\cdot 3 = 6${arithmetic=ordinary}", 0},
        {CLAIM("arithmetic=nimber", "$2 \\cdot 3 = 1$") "$2 \\cdot 3 = 6$", 0, "2 checks"},
        {"---\narithmetic: nimber\n---\n[6]`= 2 * 3`", 0});
}

TEST(check_blocks_hold_lets_truths_and_refutations)
{
    EXAMPLES({CHECK("let a = 2 # two\nall(\n  nimmul(a, b) = nimmul(b, a) for b in 0..3)"), 0,
              "4 cases"},
             {CHECK("true\nall(nimmul(a, a) = a for a in 0..15)"), 1, "page.md:3:"},
             {CHECK("refute all(a < 3 for a in 0..5)"), 0},
             {CHECK("refute all(a < 9 for a in 0..5)"), 1}, {CHECK("1 + 1"), 2},
             {CHECK("let x = 1/0"), 2}, {CHECK("all(false for a in [])"), 2});
}

TEST(figures_and_tables_fail_at_their_own_line)
{
    EXAMPLES(
        {"```figure\nhackenbush(\"BR\")\n```", 0}, {"\n```figure\n\"text\"\n```", 2, "page.md:3:"},
        {"```figure\nnosuch(1)\n```", 2}, {"```table\n[[\"n\"], [1], [*2]]\n```", 0},
        {"```table\n[[1], [1, 2]]\n```", 2, "row 2"}, {"```table\n[1, 2]\n```", 2, "list of cells"},
        {"```table\n[]\n```", 2, "at least one row"}, {"```table\n1/0\n```", 2});
}

TEST(one_run_reports_every_problem_and_the_lowest_code_wins)
{
    EXAMPLES_WITH("--limit steps=1M", {CHECK(RUNAWAY), 3, "--limit steps=N"},
                  {CHECK(RUNAWAY) "[1]`= nosuch(1)`", 2, "2 problems"},
                  {CHECK(RUNAWAY "\n" RUNAWAY) "[1]`= nosuch(1)` [1]`= 1 + 1`", 1, "4 problems"});
}

TEST(strictness_refuses_what_nothing_checked)
{
    EXAMPLES_WITH("--strict", {"There are 31 of them.", 2, "nothing checks '31'"},
                  {"The order $\\le$ and the sign $=$.", 0}, {"It is $\\le 31$.", 2},
                  {"There are $31$ of them.", 2}, {"In 1976, $n = 3$ and $0 = 1${.unchecked}.", 0},
                  {CLAIM(".theorem #t", "So $1 + 1 = 2$."), 2, "has no evidence"},
                  {CLAIM(".theorem #t lean=T", "So."), 2, "add --lean"},
                  {CLAIM(".conjecture #c", "Perhaps.") CLAIM(".remark", "Hm."), 0});
}

TEST(a_paper_is_checked_through_its_inputs_and_macros)
{
    sandbox_write("paper.tex",
                  "\\newcommand{\\double}[1]{2 \\cdot #1}\n$\\double{3} = 6$ $\\odd{1} = 2$\n"
                  "\\input{more}\n");
    sandbox_write("more.tex", "\\begin{equation}\\label{a}\\double{4} = 8\\end{equation}\n");
    Run run = sandbox_run("surely check paper.tex");
    assert_exit(run, 0);
    assert_contains(run.output, "2 checks");
    sandbox_write("more.tex", "\n$\\double{4} = 9$\n");
    run = sandbox_run("surely check paper.tex");
    assert_exit(run, 1);
    assert_contains(run.errors, "more.tex:2:2: error");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        sandbox_test(a_false_value_is_shown_as_a_compiler_would_show_it),
        sandbox_test(every_way_of_stating_a_value_is_compared),
        sandbox_test(word_values_name_outcomes),
        sandbox_test(what_is_stated_cannot_be_a_hidden_copy),
        sandbox_test(closed_formulas_check_themselves_link_by_link),
        sandbox_test(attributes_demand_invert_or_skip_a_check),
        sandbox_test(a_for_attribute_ranges_over_every_case),
        sandbox_test(arithmetic_is_set_by_page_div_or_formula),
        sandbox_test(check_blocks_hold_lets_truths_and_refutations),
        sandbox_test(figures_and_tables_fail_at_their_own_line),
        sandbox_test(one_run_reports_every_problem_and_the_lowest_code_wins),
        sandbox_test(strictness_refuses_what_nothing_checked),
        sandbox_test(a_paper_is_checked_through_its_inputs_and_macros),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
