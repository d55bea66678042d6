/* What each macro should print follows from TeX's rules. */
#include "tests/gen/latex/paper.h"

#define assert_prints(tex, text) assert_string_equal(paper_sketch(tex), "p(" text ")")

TEST(parameters_may_be_delimited_optional_or_nested)
{
    assert_prints("\\def\\pair(#1,#2){#2#1}\\pair({a,b},c)", "ca,b");
    assert_prints("\\newcommand\\g[2][x]{#1#2}\\g{a}\\g[b]c", "xabc");
    assert_prints("\\def\\make#1{\\def\\made##1{#1##1}}\\make a\\made b", "ab");
    assert_prints("\\NewDocumentCommand\\x{s o m d<>}{\\IfBooleanTF{#1}{S}{s}\\IfValueT{#2}{#2}#3"
                  "\\IfNoValueF{#4}{#4}}\\x{a}\\x*[b]{c}<d>",
                  "saSbcd");
    assert_prints("\\NewDocumentCommand\\x{m !ts}{#1\\IfBooleanT{#2}{S}}\\x{a}s\\x{b} set",
                  "aSb set");
    assert_prints("\\NewDocumentEnvironment{e}{m}{(}{#1)}\\begin{e}{b}a\\end{e}", "(ab)");
}

TEST(a_definition_ends_with_its_group_unless_it_is_global)
{
    assert_prints("\\def\\a{x}\\def\\b{x}{\\def\\a{y}\\gdef\\b{y}\\a}\\a\\b", "yxy");
    assert_prints("\\def\\a{x}\\let\\b\\a\\edef\\c{\\a}\\def\\a{y}\\a\\b\\c", "yxx");
    assert_string_equal(
        paper_formulas("\\let\\root\\sqrt\\renewcommand\\sqrt[1]{\\root{#1\\,}}$\\sqrt4$"),
        "math<\\sqrt{4\\,}>");
}

TEST(tests_choose_one_branch)
{
    assert_prints("\\newif\\ifa\\ifa x\\else y\\fi\\atrue\\ifa x\\ifa z\\fi\\else y\\fi", "yxz");
    assert_prints("\\ifnum 2<3 a\\fi\\ifcase 2 x\\or y\\or b\\else z\\fi\\ifx\\no\\undefined c\\fi",
                  "abc");
    assert_prints("\\ifthenelse{\\equal{a}{a} \\and \\not 3<2}{y}{n}\\ifmmode m\\else t\\fi", "yt");
    assert_prints("\\newcount\\n\\loop\\advance\\n 1 \\romannumeral\\n,\\ifnum\\n<4 \\repeat",
                  "i,ii,iii,iv,");
    assert_contains(paper_formulas("\\ifunheard $a$\\else $b$\\fi"),
                    "math<a>math<b>1:1 Surely cannot decide");
}

TEST(a_macro_in_text_may_make_a_formula)
{
    sandbox_write("notes.cls",
                  "\\LoadClass{article}\\newcommand{\\cut}[2]{\\mbox{$\\{#1 \\mid #2\\}$}}");
    sandbox_write(
        "a.tex",
        "\\documentclass{notes}\\newcommand{\\fact}[1]{\\ensuremath{#1}}\n\\begin{document}\n"
        "\\fact{2+2=5}.\n\nAlso $\\frac34 =$ \\cut{0}{1}.\n\\begin{align} \\fact{1} &= 1 \\\\\n2 "
        "&= 3\n"
        "\\end{align}\\end{document}");
    Run run = sandbox_run("surely check a.tex");
    assert_exit(run, 1);
    assert_contains(run.errors, "a.tex:3:");
    assert_contains(run.errors, "a.tex:5:");
    assert_contains(run.errors, "a.tex:7:");
}

TEST(a_package_cannot_take_away_the_structure)
{
    sandbox_write("p/sty/house.sty", "\\def\\section{\\@unknown}\\renewcommand\\emph[1]{}\\def\\my@"
                                     "word{w}\\def\\word{\\my@word}");
    assert_string_equal(paper_sketch("\\usepackage{house}\\section{A}\\emph{\\word}"),
                        paper_sketch("\\section{A}\\emph{w}"));
}

TEST(what_cannot_be_set_is_one_warning_and_a_placeholder)
{
    Volume volume =
        paper_volume("\\odd{$a$} \\odd b \\begin{tikzpicture}\\node{$1=2$};\\end{tikzpicture}");
    assert_int_equal(volume.problems->list.count, 2);
    assert_int_equal(volume.problems->list.items[0].repeats, 1);
    assert_int_equal(problems_status(volume.problems), STATUS_OK);
    assert_exit(sandbox_run("surely check p/paper.tex"), 1);
}

TEST(runaway_macros_and_nesting_are_refused)
{
    const char *papers[] = {"\\def\\a{\\a}\\a", "\\def\\a#1{\\a{#1#1}}\\a x",
                            "\\def\\a{\\bgroup\\a}\\a", "\\def\\a{\\number\\a}\\a",
                            "\\def\\a{$\\footnote{\\a}$}\\a"};
    for (size_t i = 0; i < COUNT_OF(papers); i++)
        assert_int_equal(problems_status(paper_volume(papers[i]).problems), STATUS_LIMIT);
}

TEST(lengths_print_nothing)
{
    assert_prints("a\\hskip 1.25em plus 1fil b\\parindent=2pt\\vspace*{1cm}", "a b");
    assert_prints("\\hbox to 2em{a}\\vrule width 1pt height 2pt\\relax b", "ab");
    assert_string_equal(paper_formulas("$\\raise1pt\\hbox{$c$}$"), "math<\\mbox{$c$}>");
}

TEST(a_declared_encoding_is_honoured)
{
    sandbox_write("p/more.tex", "\xB9");
    assert_prints("\\usepackage[latin2]{inputenc}\xE8\\input{more}", "čš");
    assert_prints("\\'e\\v{s}\\\"\\i--``a''", "éšï–“a”");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        sandbox_test(parameters_may_be_delimited_optional_or_nested),
        sandbox_test(a_definition_ends_with_its_group_unless_it_is_global),
        sandbox_test(tests_choose_one_branch),
        sandbox_test(a_macro_in_text_may_make_a_formula),
        sandbox_test(a_package_cannot_take_away_the_structure),
        sandbox_test(what_cannot_be_set_is_one_warning_and_a_placeholder),
        sandbox_test(runaway_macros_and_nesting_are_refused),
        sandbox_test(lengths_print_nothing),
        sandbox_test(a_declared_encoding_is_honoured),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
