#include "tests/gen/latex/paper.h"

TEST(every_kind_of_formula_is_found)
{
    assert_string_equal(
        paper_formulas(
            "$a$$b$ \\(c\\) $$d$$ \\\\[2pt] \\[e\\] \\$ $\\text{$f$}$ \\ensuremath{g} $h%$\n$"),
        "math<a>math<b>math<c>display<d>display<e>math<\\text{$f$}>math<g>math<h%$\n>");
    assert_string_equal(
        paper_formulas(
            "\\begin{align*}\\begin{split}a\\end{split}\\end{align*}\\begin{math}b\\end{math}"),
        "display<\\begin{align*}\\begin{split}a\\end{split}\\end{align*}>math<b>");
    assert_string_equal(
        paper_formulas("\\def\\be{\\begin{equation}}\\newcommand{\\ee}{\\end{equation}}\\be a\\ee"),
        "display<\\begin{equation}a\\tag{1}\\end{equation}>");
}

TEST(what_is_never_typeset_is_skipped)
{
    assert_string_equal(
        paper_formulas(
            "% $x$\n\\verb|$| \\url{a%b$} \\lstinline[c]!$! \\begin{verbatim}$\\end{verbatim} "
            "5\\% $a$\n"
            "\\iffalse $x \\iff y$ \\ifx\\a\\b\\else $x$\\fi \\else $b$\\fi\n"
            "\\newcommand{\\x}[1]{$#1$}\\def\\y#1.{$x$}\\newenvironment{e}{$}{$}"
            "\\let\\ifa\\iffalse\n"
            "\\begin{tabular}{>{$}c<{$}} c \\end{tabular}\\end{document} $x$"),
        "math<a>math<b>math<c >");
}

TEST(a_comment_marks_its_own_line_or_the_next_formula)
{
    assert_string_equal(
        paper_formulas("$a$ $b$ % surely: false\n$c$\n%% Surely: unchecked % a guess\n$d$ $e$\n"
                       "\\[ f % surely: check\n\\]\n% surely: for n in 0..3\n$g$"),
        "math.false<a>math.false<b>math<c>math.unchecked<d>math<e>"
        "display.check< f % surely: check\n>math[for=n in 0..3]<g>");
    assert_string_equal(
        paper_formulas("Now\n% surely: arithmetic nimber\n$a$\n$b$ % surely: arithmetic=ordinary\n"
                       "$c$"),
        "math[arithmetic=nimber]<a>math[arithmetic=ordinary]<b>math[arithmetic=nimber]<c>");
    assert_contains(paper_formulas("\n% surely: flase\n"), "2:11 unknown instruction 'flase'");
    assert_contains(paper_formulas("% surely: arithmetic nimbers"), "did you mean 'nimber'");
    assert_contains(paper_formulas("% surely: false\n"), "no formula follows");
}

TEST(inputs_are_followed_in_order_within_the_folder)
{
    sandbox_write("p/a.tex", "$a$ \\input{sub/b.tex} \\endinput\n$x$");
    sandbox_write("p/sub/b.tex", "$b$");
    sandbox_write("p/loop.tex", "\\input{./paper}");
    sandbox_write("out.tex", "$x$");
    assert_string_equal(
        paper_formulas("\\input xy \\include{a} $c$ \\input sub/b \\import{sub/}{b}"),
        "math<a>math<b>math<c>math<b>math<b>");
    assert_contains(paper_formulas("\\input{loop}"), "includes itself");
    assert_contains(paper_formulas("\\input{../out}"), "1:1 '../out.tex' leads outside");
    assert_contains(paper_formulas("\n\\input{none}"), "2:1 there is no file");
}

TEST(a_files_name_may_use_macros)
{
    sandbox_write("p/part1/a.tex", "$a$");
    sandbox_write("p/part2/a.tex", "$b$");
    assert_string_equal(
        paper_formulas("\\def\\n{1}\\newcommand{\\here}{part\\n/}\\input{\\here a}"
                       "\\renewcommand{\\n}{2}\\import{\\here}{a}\\input{\\here{}a}"),
        "math<a>math<b>math<b>");
    assert_contains(paper_formulas("\\input{\\unknown/a}"), "\\unknown/a.tex'");
    assert_contains(paper_formulas("\\def\\x{\\x\\x}\\input{\\x}"), "there is no file");
}

TEST(inputs_cannot_multiply)
{
    assert_exit(sandbox_run("mkdir p; for i in $(seq 30); do printf '\\\\input{%%d}' $((i+1)) "
                            "$((i+1)) >p/$i.tex; done; touch p/31.tex"),
                0);
    assert_contains(paper_formulas("\\input{1}"), "past the limit");
}

TEST(an_unclosed_formula_is_an_error)
{
    assert_string_equal(paper_formulas("a $b\n\n$c$"), "math<c>1:3 unclosed formula\n");
    assert_contains(paper_formulas("\n\\begin{equation} a"), "2:1 unclosed formula\n");
}

TEST(a_papers_own_macros_decide_what_it_states)
{
    sandbox_write("mine.sty", "\\newcommand{\\half}[1]{\\frac{#1}{2}}");
    sandbox_write("paper.tex",
                  "\\usepackage{amsmath, mine}\n\\def\\n{6}$\\half{\\n} = 3$ $\\odd{1} = 2$\n"
                  "\\renewcommand{\\n}{8}$\\half{\\n} = 3$ % surely: false\n");
    assert_exit(sandbox_run("surely check paper.tex"), 0);
    Run run = sandbox_run("sed 's/%%.*//' paper.tex >wrong.tex; surely check wrong.tex");
    assert_exit(run, 1);
    assert_contains(run.errors, "wrong.tex:3:");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        sandbox_test(every_kind_of_formula_is_found),
        sandbox_test(what_is_never_typeset_is_skipped),
        sandbox_test(a_comment_marks_its_own_line_or_the_next_formula),
        sandbox_test(inputs_are_followed_in_order_within_the_folder),
        sandbox_test(a_files_name_may_use_macros),
        sandbox_test(inputs_cannot_multiply),
        sandbox_test(an_unclosed_formula_is_an_error),
        sandbox_test(a_papers_own_macros_decide_what_it_states),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
