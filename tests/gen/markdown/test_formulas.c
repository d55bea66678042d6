#include "tests/gen/markdown/examples.h"

TEST(dollars_follow_pandocs_rules)
{
    assert_trees({"$a_1 * b_2 * c$", "p(math<a_1 * b_2 * c>)"}, {"$5 and $10", "p($5 and $10)"},
                 {"$ x$ and $y $", "p($ x$ and $y $)"}, {"$x$5", "p($x$5)"},
                 {"\\$x$ and $\\$$", "p($x$ and math<\\$>)"}, {"$a$$b$", "p(math<a>math<b>)"},
                 {"$$$ each", "p($$$ each)"}, {"$\\text{if $n$}$", "p(math<\\text{if $n$}>)"},
                 {"$a\n\nb$", "p($a)p(b$)"}, {"*$x$* **$y$**s", "p(em(math<x>) strong(math<y>)s)"},
                 {"$a\u00A0=\u00A0b$", "p(math<a = b>)"}, {"a $b\u00A0$", "p(a $b\u00A0$)"},
                 {"a $$ sign", "p(a $$ sign)"});
}

TEST(an_inline_formula_wraps_but_stays_in_its_block)
{
    assert_trees({"$1\n+ 1 = 2$ so", "p(math<1\n+ 1 = 2> so)"},
                 {"> $1 +\n> 1$ a\n> b", "quote(p(math<1 +\n1> a b))"},
                 {"- $a\n- b$", "list(item(p($a))item(p(b$)))"}, {"# $a\nb$", "title#a($a)p(b$)"},
                 {"$a\n# b$", "p($a)h1#b(b$)"},
                 {"|a|\n|-|\n|$b|\n|c$|", "table(row(cell(a))row(cell($b))row(cell(c$)))"});
}

TEST(displays_hide_their_lines_from_markdown)
{
    assert_trees({"$$\na\n- b\n# c\n===\n$$", "p(display<\na\n- b\n# c\n===\n>)"},
                 {"- $$\n  a\n  $$\n- b", "list(item(p(display<\n  a\n  >))item(p(b)))"},
                 {"> > $$\n> > a\n> > > b\n> > $$ c", "quote(quote(p(display<\na\n> b\n> c)))"},
                 {"$$\na\n\nb\n$$\n\nc", "p(display<\na\n\nb\n>)p(c)"},
                 {"$$\na\n$$\n::: proof\n:::", "p(display<\na\n>)div.proof"},
                 {"$$a$$ {#eq-x .check}", "p(display#eq-x.check<a>)"});
}

TEST(other_tools_spellings_are_formulas)
{
    assert_trees({"\\(a_1\\) \\(b", "p(math<a_1> (b)"}, {"\\[\na\n\\]", "p(display<\na\n>)"},
                 {"\\[ a \\].", "p(display< a >.)"}, {"\\[1\\] Conway", "p([1] Conway)"},
                 {"see \\[a\\]", "p(see [a])"}, {"$`a$b`$", "p(math<a$b>)"},
                 {"```math\na\n```", "p(display<a\n>)"},
                 {"``` {.math .false}\na\n```", "p(display.false<a\n>)"},
                 {"\\begin{gather*}\na\n\nb\n\\end{gather*}",
                  "p(display<\\begin{gather*}\na\n\nb\n\\end{gather*}>)"},
                 {"\\begin{pmatrix}1\\end{pmatrix}", "p(display<\\begin{pmatrix}1\\end{pmatrix}>)"},
                 {"\\begin{itemize}", "p(\\begin{itemize})"},
                 {"\\newcommand{\\f}[1]{#1_*}", "p(math<\\newcommand{\\f}[1]{#1_*}>)"},
                 {"\\newcommand\\g{1}", "p(math<\\newcommand\\g{1}>)"},
                 {"use \\newcommand here", "p(use \\newcommand here)"});
}

TEST(an_unclosed_formula_block_is_an_error)
{
    assert_faults({"a\n\n$$\n1 = 2\n\nb", "3:1 unclosed formula"},
                  {"$$\na\n\nText\n\n$$\nb\n$$\n", "1:1 unclosed formula"},
                  {"so $$1 = 2", "1:4 unclosed formula"}, {"\\[\na", "1:1 unclosed formula"},
                  {"\\begin{align}\na", "1:1 unclosed formula"},
                  {"```math\na\n", "1:1 unclosed formula"},
                  {"::: proof\n$$\na\n:::\n$$b$$", "2:1 unclosed formula"});
}

TEST(formulas_take_marks)
{
    assert_trees({"$a${.check}", "p(math.check<a>)"},
                 {"$a${for=\"n in 0..3\" arithmetic=nimber}",
                  "p(math[for=n in 0..3][arithmetic=nimber]<a>)"},
                 {"$a${for=“n in\n0..3”}, b", "p(math[for=n in 0..3]<a>, b)"},
                 {"$a${n} {x=1} {.5|1}", "p(math<a>{n} {x=1} {.5|1})"});
    assert_faults({"$a${.chek}", "1:5 unknown class 'chek'; did you mean 'check'?"},
                  {"$a$ {.check}", "1:5 these attributes belong to nothing"},
                  {"$a$ {for=\"n in 0..3\"}", "belong to nothing"}, {"$a${check}", "needs a dot"},
                  {"$a${.check", "never closed"}, {"$a${.checked}", "reserved"},
                  {"$a${.false .unchecked}", "both"}, {"$a${for=n in 0..3}", "needs quotes"},
                  {"$a${for=\"\"}", "must be a range"},
                  {"$a${arithmetic=nimbers}", "did you mean 'nimber'"},
                  {"$a${arithmetic=real}", "it may be ordinary"},
                  {"$$\na\n$$\n{.check}", "4:1 these attributes"});
}

TEST(code_and_comments_hold_no_checks)
{
    assert_trees({"`$a$` ``= 1`` `=` `==`", "p(code<$a$> code<= 1> code<=> code<==>)"},
                 {"```\n$$\n::: lemma\n<details>\n```\n$a$ $$b$$",
                  "pre<$$\n::: lemma\n<details>\n>p(math<a> display<b>)"},
                 {"    $a\nb$ $c$", "pre<$a\n>p(b$ math<c>)"},
                 {"a `b\n$c$` d", "p(a code<b $c$> d)"}, {"a <!-- $b$\n\n$c$ --> d", "p(a  d)"},
                 {"<!--\n$$\n\n-->\n$a$", "p(math<a>)"}, {"$5 `a$`", "p($5 code<a$>)"},
                 {"`` `a` ``", "p(code<`a`>)"}, {"~~~ $a$\n$b$\n~~~", "pre<$b$\n|$a$>"},
                 {"```\nopen", "pre<open\n>"});
}

TEST(nothing_that_merely_looks_like_code_hides_a_check)
{
    assert_trees({"- a `\n- $b$ `", "list(item(p(a `))item(p(math<b> `)))"},
                 {"<!-- a --> $b$", "p(math<b>)"}, {"<!--\na --> $b$ *c*", "p(math<b> em(c))"},
                 {"<!--\n$a --> b$\n$c$\n<!-- d -->", "p(b$)p(math<c>)"},
                 {"a\n    $b$", "p(a math<b>)"}, {"<div>\n$a$\n</div>", "div(p(math<a>))"},
                 {"<blink title=\"$a$\">", "p(<blink title=\"math<a>\">)"},
                 {"a <!-- $b$", "p(a <!-- math<b>)"}, {"[^a $b$]", "p([^a math<b>])"},
                 {"![$a$](b.png)", "p(image<b.png>(math<a>))"}, {"``` `= 1`", "p(``` value<1>)"});
    assert_faults({"<!-- a\n\n$b$", "1:1 unclosed comment"}, {"```\n\n$b$", "1:1 unclosed fenced"},
                  {"> ```check\n> a\n\nb", "1:3 unclosed fenced"});
}

TEST(a_check_that_markdown_would_drop_is_an_error)
{
    assert_faults({"[a]($1=2$)", "1:5 this formula would not appear"},
                  {"[a](b \"$1=2$\")", "1:8 this formula"}, {"[a]: b \"`= 1`\"", "1:9 this value"},
                  {"a\n\n[^n]: $1=2$", "3:7 this formula"},
                  {"[^n]: a\n\n    ```check\n    false\n    ```", "3:5 this block"},
                  {"[^n]: a\n\n    ::: theorem\n    :::", "3:5 this div"},
                  {"|a|\n|-|\n|b|$1=2$|", "3:4 this formula"},
                  {"a[^n]\n\n[^n]: b\n[^n]: $1=2$", "this formula"},
                  {"![`= 1`](a.png)", "cannot be typeset"});
    assert_trees({"[a](https://b.org/?$c=1&$d=@e)", "p(link<https://b.org/?$c=1&$d=@e>(a))"},
                 {"[a](https://b.org/Nim\\_\\(a\\_game\\).pdf)",
                  "p(link<https://b.org/Nim_(a_game).pdf>(a))"},
                 {"[a]\n\n[a]: https://b.org/\\(c\\)", "p(link<https://b.org/(c)>(a))"});
}

TEST(a_placeholder_cannot_be_forged)
{
    assert_trees({"&#1;0&#2; &#x3; <!-- $a$ -->", "p(&#1;0&#2; &#x3; )"},
                 {"&#x202E;31", "p(&#x202E;31)"}, {"[a](&#1;9&#2;)", "p(link<&#1;9&#2;>(a))"});
    assert_faults({"\0010", "1:1 U+0001"});
}

TEST(bold_may_have_punctuation_at_its_edge_beside_a_formula)
{
    assert_trees({"**(a)**$x$", "p(strong((a))math<x>)"}, {"$x$**-b**", "p(math<x>strong(-b))"},
                 {"(**$x$**)", "p((strong(math<x>)))"}, {"`)**$x$**-`", "p(code<)**$x$**->)"});
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(dollars_follow_pandocs_rules),
        cmocka_unit_test(an_inline_formula_wraps_but_stays_in_its_block),
        cmocka_unit_test(displays_hide_their_lines_from_markdown),
        cmocka_unit_test(other_tools_spellings_are_formulas),
        cmocka_unit_test(an_unclosed_formula_block_is_an_error),
        cmocka_unit_test(formulas_take_marks),
        cmocka_unit_test(code_and_comments_hold_no_checks),
        cmocka_unit_test(nothing_that_merely_looks_like_code_hides_a_check),
        cmocka_unit_test(a_check_that_markdown_would_drop_is_an_error),
        cmocka_unit_test(a_placeholder_cannot_be_forged),
        cmocka_unit_test(bold_may_have_punctuation_at_its_edge_beside_a_formula),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
