/* What a page's text becomes. */
#include "gen/render/highlight.h"
#include "tests/support/sandbox.h"

static const char *built(const char *markdown)
{
    sandbox_write("content/page.md", markdown);
    assert_exit(sandbox_run("surely build --no-cache"), 0);
    return sandbox_read("site/page.html");
}

TEST(plain_markdown_becomes_plain_html)
{
    const char *html = built("*a* **b** ~~c~~ `<d>`\\\ne\n\n> f\n\n---\n\n3. g\n4. h\n\n"
                             "| i | |\n|--:|:-:|\n| j | k |\n");
    assert_contains(html, "<em>a</em> <strong>b</strong> <del>c</del> <code>&lt;d&gt;</code><br>");
    assert_contains(html, "<blockquote><p>f</p>\n</blockquote>\n<hr>");
    assert_contains(html, "<ol start=\"3\"><li>g</li>\n<li>h</li>\n</ol>");
    assert_contains(html, "<thead><tr><th class=\"right\">i</th><td class=\"center\"></td></tr>");
}

TEST(links_are_relative_and_encoded)
{
    sandbox_write("content/a b/c#d é.md", "## Ünï\n\n[up](../page.md) [self](#ünï)\n");
    sandbox_write("content/pic ture.png", "");
    const char *html =
        built("[x](<a b/c%23d é.md#ünï> \"A 'title'\") [y](<https://example.org/a b?c&d>)\n"
              "![alt \"text\"](<pic ture.png>){width=50% height=20}\n");
    assert_contains(html, "<a href=\"a%20b/c%23d%20%C3%A9.html#%C3%BCn%C3%AF\" "
                          "title=\"A &#39;title&#39;\">x</a>");
    assert_contains(html, "href=\"https://example.org/a%20b?c&amp;d\"");
    assert_contains(html, "<img src=\"pic%20ture.png\" alt=\"alt &quot;text&quot;\" "
                          "style=\"width:50%;height:20px\">");
    html = sandbox_read("site/a b/c#d é.html");
    assert_contains(html, "<a href=\"../page.html\">up</a> <a href=\"#%C3%BCn%C3%AF\">self</a>");
    assert_contains(html, "href=\"../assets/theme.css\"");
}

TEST(the_checked_mark_encloses_exactly_what_was_read)
{
    const char *html = built("```check\nlet n = 3\n```\n\nThere are [six]`= 2 * n` of them.\n");
    assert_contains(html, "<span class=\"checked\">six</span><button popovertarget=\"~1\"");
    assert_contains(html, "<code>2 * n</code> gives <b>6</b>");
    assert_contains(strstr(html, "<span popover id=\"~1\">"),
                    ">n</span> = <span class=\"n\">3</span>");
}

TEST(an_open_formula_never_looks_checked)
{
    const char *article = strstr(built("$x + 1 = y$ and $1 = 2${.unchecked}\n"), "<article>");
    assert_lacks(article, "popovertarget");
    assert_lacks(article, "\"checked\"");
    assert_contains(article, "<small>unchecked</small>");
}

TEST(a_quoted_falsehood_is_marked_false)
{
    const char *html = built("$1 + 1 = 3${.false}\n");
    assert_contains(html, "<small>false</small>");
    assert_lacks(html, "class=\"checked\"");
}

TEST(evidence_inside_a_link_comes_after_it)
{
    const char *link = strstr(built("[see 4`= 2 + 2`](https://example.org)\n"), "example.org");
    assert_true(strstr(link, "</a>") < strstr(link, "<button"));
    assert_contains(link, "<code>2 + 2</code>");
}

TEST(one_line_sums_up_a_block)
{
    static const char *const lines[][2] = {
        {"# Small\n1 < 2", "Small. Holds, by exact computation.<"},
        {"1 < 2\npi > 3", "Both checks hold, by proof or rigorous bounds.<"},
        {"let a = 1\nlet f(x) = x", "Defines <code>a</code>, <code>f</code>.<"},
        {"refute all(a < 3 for a in 1..9)", ">Counterexample: <code>a = 3</code>.<"},
        {"all(a + b < 9 for a in -1..1 for b in -1..1)",
         "Holds on 9 cases: <var>a</var> and <var>b</var> from −1 to 1.<"},
        {"all(a < b for a in 1..3 for b in 1..3 if a < b)",
         "Holds on 3 cases: <var>a</var> and <var>b</var> from 1 to 3 where <code>a &lt; "
         "b</code>.<"},
        {"all(a < b + 2 for a in 1..3 if a < 3 for b in 1..3)",
         "<var>a</var> from 1 to 3 where <code>a &lt; 3</code>, <var>b</var> from 1 to 3.<"},
        {"all(g = g for g in games_born_by(1))\nall(a > 0 for a in [1, 2])\nall(a > 0 for a in "
         "1..3)",
         "All 3 checks hold on 9 cases: <var>g</var> among the games born by day 1; <var>a</var> "
         "in "
         "<code>[1, 2]</code>; and 1 more range.<"},
    };
    for (size_t i = 0; i < COUNT_OF(lines); i++)
        assert_contains(built(arena_printf(sandbox_arena(), "```check\n%s\n```\n", lines[i][0])),
                        lines[i][1]);
}

TEST(each_statement_of_a_block_has_its_own_verdict)
{
    const char *html = built("> ```check\n> # Squares (\n> let s = \"(\"\n> all(a * a >= a\n"
                             ">   for a in 1..1234)\n> refute all(a < 3 for a in 1..9)\n> 1 < 2\n"
                             "> # End\n> ```\n");
    const char *in_order[] = {"# Squares (",
                              "</pre>",
                              "1234</span>)</code></pre>",
                              "Holds on 1,234 cases: <code>a in 1..1234</code>",
                              "refute",
                              "Counterexample: <code>a = 3</code>",
                              "Holds</p>",
                              "# End"};
    for (size_t i = 0; i < COUNT_OF(in_order); i++) {
        assert_contains(html, in_order[i]);
        html = strstr(html, in_order[i]);
    }
}

TEST(figures_and_equations_are_numbered_and_referred_to)
{
    const char *html =
        built("$$x = y \\label{same}$$\n\n$$z \\overset{\\eqref{same}}{=} x$$\n\n"
              "::: {.figure #stalk}\n```figure\nhackenbush(\"BR\")\n```\nA stalk.\n:::\n\n"
              "See @stalk and \\eqref{same}.[^n]\n\n[^n]: A note.\n");
    assert_contains(html, "<span id=\"same\">1.1</span>");
    assert_contains(html, "<a class=\"ref\" href=\"#same\">1.1</a>");
    assert_contains(html, "<figcaption><b>Figure 1.1.</b> <p>A stalk.</p>");
    assert_contains(html, "<a class=\"ref\" href=\"#stalk\">Figure\xC2\xA0"
                          "1.1</a>");
    assert_contains(html, "<a class=\"ref\" href=\"#same\">(1.1)</a>");
    assert_contains(html, "href=\"#~note-1\"");
    assert_contains(html, "<li id=\"~note-1\" value=\"1\"><p>A note.</p>");
}

TEST(a_table_block_is_typeset_with_its_header)
{
    const char *html = built("```table\n[[\"n\", \"<b>\"], [1, 1/2]]\n```\n");
    assert_contains(html, "<thead><tr><th>n</th><th>&lt;b&gt;</th></tr></thead>");
    assert_contains(html, "<mfrac>");
}

TEST(the_outline_copies_headings_without_their_links_or_evidence)
{
    const char *html = built("## A [link](#b) and 4`= 2 + 2`\n\n## B\n\n## C {.unlisted}\n");
    const char *from = strstr(html, "class=\"outline\"");
    const char *outline =
        arena_text(sandbox_arena(), (Text){from, (size_t)(strstr(from, "</nav>") - from)});
    assert_contains(outline, "A link and ");
    assert_lacks(outline, "<button");
    assert_lacks(outline, "#c");
}

TEST(punctuation_stays_on_the_line_of_its_formula)
{
    const char *html = built("So $x$, and $y$ too.\n");
    assert_contains(html, "So <span class=\"glued\"><math>");
    assert_contains(html, "</math>,</span> and <math>");
}

TEST(a_bare_ref_gives_only_the_number)
{
    assert_contains(built("::: {.remark #r}\nR.\n:::\n\nRemark \\ref{r}.\n"),
                    "Remark <a class=\"ref\" href=\"#r\">1.1</a>");
}

TEST(a_formula_in_a_title_reads_as_plain_text)
{
    static const char *const readings[][2] = {
        {"x_1 \\otimes 2^{n+1}", "x₁ ⊗ 2ⁿ⁺¹"},
        {"-a < b^{10}, c", "−a &lt; b¹⁰, c"},
        {"\\frac{a+b}{12} = \\sqrt{x}", "(a + b)/12 = √x"},
        {"f(x_i^2) \\phantom{y}", "f(x_i^2)"},
    };
    for (size_t i = 0; i < COUNT_OF(readings); i++)
        assert_contains(built(arena_printf(sandbox_arena(), "# $%s$\n", readings[i][0])),
                        arena_printf(sandbox_arena(), "<title>%s ·", readings[i][1]));
    assert_contains(built("# Why $1 = 2${.false} fails\n"), "<title>Why 1 = 2 (false) fails");
}

TEST(a_div_takes_its_title_from_the_author_or_its_class)
{
    const char *html = built("::: {.warning #w lang=fr}\nOui.\n:::\n\n"
                             "::: {.proof title=\"Sketch\"}\nSo.\n:::\n");
    assert_contains(html,
                    "<div id=\"w\" class=\"warning\" lang=\"fr\"><p class=\"title\">Warning</p>");
    assert_contains(html, "<details class=\"proof\" open><summary>Sketch.</summary><p>So.</p>");
}

static void assert_highlights(const char *language, const char *code, const char *expected)
{
    Buffer out = {0};
    highlight(&out, code, language);
    assert_string_equal(buffer_string(&out), expected);
    buffer_free(&out);
}

#define SPAN(class, text) "<span class=\"" class "\">" text "</span>"

TEST(code_is_highlighted_by_language)
{
    assert_highlights("lean", "theorem a.b' /- if -/ -- <",
                      SPAN("k", "theorem") " " SPAN("f", "a.b&#39;") " " SPAN(
                          "c", "/- if -/") " " SPAN("c", "-- &lt;"));
    assert_highlights("lua", "f([[end]], 'a\\'', 12) --[[",
                      SPAN("f", "f") "(" SPAN("s", "[[end]]") ", " SPAN(
                          "s", "&#39;a\\&#39;&#39;") ", " SPAN("n", "12") ") " SPAN("c", "--[["));
    assert_highlights("tex", "\\é\\%\\ab %",
                      SPAN("k", "\\") "é" SPAN("k", "\\%") SPAN("k", "\\ab") " " SPAN("c", "%"));
    assert_highlights("check", "inner in", "inner " SPAN("k", "in"));
    assert_highlights("cobol", "if <", "if &lt;");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        sandbox_test(plain_markdown_becomes_plain_html),
        sandbox_test(links_are_relative_and_encoded),
        sandbox_test(the_checked_mark_encloses_exactly_what_was_read),
        sandbox_test(an_open_formula_never_looks_checked),
        sandbox_test(a_quoted_falsehood_is_marked_false),
        sandbox_test(evidence_inside_a_link_comes_after_it),
        sandbox_test(one_line_sums_up_a_block),
        sandbox_test(each_statement_of_a_block_has_its_own_verdict),
        sandbox_test(figures_and_equations_are_numbered_and_referred_to),
        sandbox_test(a_table_block_is_typeset_with_its_header),
        sandbox_test(the_outline_copies_headings_without_their_links_or_evidence),
        sandbox_test(punctuation_stays_on_the_line_of_its_formula),
        sandbox_test(a_bare_ref_gives_only_the_number),
        sandbox_test(a_formula_in_a_title_reads_as_plain_text),
        sandbox_test(a_div_takes_its_title_from_the_author_or_its_class),
        sandbox_test(code_is_highlighted_by_language),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
