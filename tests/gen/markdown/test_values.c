#include "tests/gen/markdown/examples.h"

TEST(a_value_is_stated_in_brackets_as_a_formula_or_not_at_all)
{
    assert_trees(
        {"[31]`= a`", "p(value<a>(31))"}, {"[1, 2\nand 8]`= a` b", "p(value<a>(1, 2 and 8) b)"},
        {"[[1, 2], [3]]`= a`", "p(value<a>([1, 2], [3]))"},
        {"[*2]`= a` [*3]`= b`", "p(value<a>(*2) value<b>(*3))"},
        {"[\\*2]`= a` [^*]`= b`", "p(value<a>(*2) value<b>(^*))"},
        {"[**31**]`= a` [_six_]`= b`", "p(strong(value<a>(31)) em(value<b>(six)))"},
        {"$x$`= a` [$y$]`= b` \\(z\\)`= c`",
         "p(value<a>(math<x>) value<b>(math<y>) value<c>(math<z>))"},
        {"is `= a`, (`= b`)", "p(is value<a>, (value<b>))"},
        {"[31]`=a` 31` = b` `=c`", "p(value<a>(31) value<b>(31) value<c>)"},
        {"> [3]`= a\n> - b`", "quote(p(value<a\n- b>(3)))"},
        {"[0, 1) has [3]`= a`", "p([0, 1) has value<a>(3))"}, {"[3]``= a``", "p([3]code<= a>)"});
}

TEST(a_bare_numeral_is_read_whole)
{
    assert_trees(
        {"-1/2`= a`", "p(value<a>(-1/2))"}, {"is −6,005.25`= a`.", "p(is value<a>(−6,005.25).)"},
        {"(.5`= a`)", "p((value<a>(.5)))"}, {"6\u00A0005`= a`", "p(value<a>(6\u00A0005))"},
        {"day 4, 31`= a`", "p(day 4, value<a>(31))"}, {"**31`= a`**", "p(strong(value<a>(31)))"},
        {"共有31`= a`", "p(共有value<a>(31))"}, {"1`= a`–5`= b`", "p(value<a>(1)–value<b>(5))"});
}

TEST(values_stand_in_every_kind_of_block)
{
    assert_trees({"## [3]`= a` piles", "h2#3-piles(value<a>(3) piles)"},
                 {"|a|b|\n|-|-|\n|[{0|1}]`= {0|1}`|`= {0\\|1}`|",
                  "table(row(cell(a)cell(b))row(cell(value<{0|1}>({0|1}))cell(value<{0|1}>)))"},
                 {"a[^n]\n\n[^n]: [3]`= b`", "p(amark1)note1(p(value<b>(3)))"},
                 {"[see [3]`= a`](b.md)", "p(link<b.md>(see value<a>(3)))"},
                 {"---\ntitle: Why [3]`= a` and $b$\n---", "title(Why value<a>(3) and math<b>)"},
                 {"::: {.lemma title=\"$1 = 2$\"}\n:::", "claim.lemma(title(math<1 = 2>))"});
}

TEST(a_space_before_the_span_is_an_error)
{
    assert_faults({"[32] `= a`", "1:6 remove the space"}, {"[32]\n`= a`", "2:1 remove the space"},
                  {"[32]\u00A0`= a`", "remove the space"}, {"are 32 `= a`", "remove the space"},
                  {"$\\tfrac12$ `= a`", "remove the space"}, {"**32** `= a`", "remove the space"});
    assert_trees({"$n =$ `= a`", "p(math<n => value<a>)"},
                 {"[a](b.md) `= a`", "p(link<b.md>(a) value<a>)"},
                 {"day 4, `= a`", "p(day 4, value<a>)"}, {"`x1` `= a`", "p(code<x1> value<a>)"});
}

TEST(text_that_would_change_a_value_is_an_error)
{
    assert_faults(
        {"-[3]`= a`", "text touches this value"}, {"1[3]`= a`", "text touches this value"},
        {"1,[300]`= a`", "text touches this value"}, {"[3]`= a`1", "text touches this value"},
        {"[3]`= a`.5", "text touches this value"}, {"[3]`= a`,000", "text touches this value"},
        {"2^5`= a`", "text touches this value"}, {"3-5`= a`", "text touches this value"},
        {"x31`= a`", "text touches this value"}, {"*5`= a`", "text touches this value"},
        {"**31**`= a`", "text touches this value"}, {"thirty`= a`", "text touches this value"},
        {"½`= a`", "text touches this value"}, {"31.`= a`", "text touches this value"},
        {"1<!-- -->2`= a`", "text touches this value"}, {"1**2`= a`**", "text touches this value"},
        {"&minus;3`= a`", "text touches this value"}, {"1&shy;[2]`= a`", "text touches this value"},
        {"[six]`= a`teen", "text touches this value"},
        {"un[winning]`= a`", "text touches this value"}, {"-$3$`= a`", "text touches this value"},
        {"$-$[3]`= a`", "text touches this value"}, {"[1]`= a`[2]`= b`", "text touches this value"},
        {"[1]`= a`$2$", "text touches this value"}, {"<b>3</b>`= a`", "text touches this value"},
        {"2<sup>5</sup>`= a`", "text touches this value"},
        {"[1]{.mark}[2]`= a`", "text touches this value"});
    assert_trees({"[5]`= a`th, [2]`= b`-[3]`= c`.", "p(value<a>(5)th, value<b>(2)-value<c>(3).)"},
                 {"2<sup>[5]`= a`</sup>", "p(2html<<sup>>value<a>(5)html<</sup>>)"});
}

TEST(a_mark_or_word_that_changes_a_value_is_read_with_it_or_refused)
{
    assert_trees(
        {"50`= 1/2`% of", "p(value<1/2>(50%) of)"},
        {"[twelve]`= 12`-pile day-[two]`= 2`", "p(value<12>(twelve)-pile day-value<2>(two))"});
    assert_faults({"1`= 1`*", "text touches"}, {"5`= 5`↑", "text touches"},
                  {"√[4]`= 4`", "text touches"}, {"*[5]`= 5`*%", "text touches"},
                  {"[two]`= 2`-thirds", "text touches"}, {"non-[losing]`= 0`", "text touches"},
                  {"twenty-[one]`= 1`", "text touches"}, {"**-**[2]`= 2`", "text touches"});
}

TEST(a_misspelt_span_is_an_error)
{
    assert_faults(
        {"[31]`2^5 - 1`", "looks like a stated value"}, {"[31]'= a'", "looks like a stated value"},
        {"[31]‘= a’", "looks like a stated value"}, {"[31]`= a", "1:5 unclosed value span"},
        {"is `= a\n\nb`", "unclosed value span"}, {"[31]{.mark}`= a`", "text touches"});
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_value_is_stated_in_brackets_as_a_formula_or_not_at_all),
        cmocka_unit_test(a_bare_numeral_is_read_whole),
        cmocka_unit_test(values_stand_in_every_kind_of_block),
        cmocka_unit_test(a_space_before_the_span_is_an_error),
        cmocka_unit_test(text_that_would_change_a_value_is_an_error),
        cmocka_unit_test(a_mark_or_word_that_changes_a_value_is_read_with_it_or_refused),
        cmocka_unit_test(a_misspelt_span_is_an_error),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
