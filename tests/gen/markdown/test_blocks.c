#include "tests/gen/markdown/examples.h"

TEST(commonmark_reaches_the_tree)
{
    assert_trees({"a *b* __c__ `d`  \ne &amp; \\*", "p(a em(b) strong(c) code<d>bre & *)"},
                 {"3. a\n4. b\n\n***", "list3(item(p(a))item(p(b)))rule"},
                 {"[a][b] <https://c.org> ![d](e.png \"f\")\n\n[b]: g.md",
                  "p(link<g.md>(a) link<https://c.org>(https://c.org) image<e.png|f>(d))"},
                 {"[a](<b c.md>)", "p(link<b c.md>(a))"},
                 {"x\n|a|b|c|\n|:-|:-:|-:|\n|`d|e`|",
                  "p(x)table(row(cell-l(a)cell-c(b)cell-r(c))row(cell-l(code<d|e>)cell-ccell-r))"},
                 {"a[^y] b[^x]\n\n[^x]: c\n[^y]: d", "p(amark1 bmark2)note1(p(d))note2(p(c))"},
                 {"~~a *b*~~ ~c~ ~~ d~~ \\~~e~~", "p(strike(a em(b)) ~c~ ~~ d~~ ~~e~~)"},
                 {"```lua\na\n```", "pre<a\n|lua>"});
    assert_faults({"a[^n]", "1:2 the footnote [^n] is not defined"});
}

TEST(evaluated_blocks_are_known_by_any_spelling)
{
    assert_trees({"```check\na\n```", "check<a\n>"}, {"~~~ {.figure #f}\na\n~~~", "figure#f<a\n>"},
                 {"```{table}\na\n```", "tabular<a\n>"},
                 {"```{#c .check}\na\u00A0b\n```", "check#c<a b\n>"},
                 {"> - ```check\n>   $a$ `= b`\n>   ```", "quote(list(item(check<$a$ `= b`\n>)))"},
                 {"````markdown\n```check\n```\n````", "pre<```check\n```\n|markdown>"});
    assert_faults(
        {"```Check\na\n```", "did you mean 'check'"}, {"```checks\na\n```", "did you mean 'check'"},
        {"```checked\na\n```", "did you mean 'check'"},
        {"```{.chek}\na\n```", "did you mean 'check'"}, {"```fig\na\n```", "did you mean 'figure'"},
        {"```figrue\na\n```", "did you mean 'figure'"},
        {"```tabel\na\n```", "did you mean 'table'"}, {"```maths\na\n```", "did you mean 'math'"},
        {"```check skip\na\n```", "only a name and attributes"});
}

TEST(divs_nest_anywhere)
{
    assert_trees({"::: {.theorem #t}\na\n::: proof\nb\n:::\n:::\nc",
                  "claim#t.theorem(p(a)div.proof(p(b)))p(c)"},
                 {"> ::: lemma :::\n> a\n> :::", "quote(claim.lemma(p(a)))"},
                 {"- ::: proof\n  a\n  :::", "list(item(div.proof(p(a))))"},
                 {"::: proof\n- a\n:::", "div.proof(list(item(p(a))))"},
                 {"::: proof\n|a|\n|-|\n:::", "div.proof(table(row(cell(a))))"},
                 {"::: lemma {#l\n   uses=\"a\"}\nb\n:::", "claim#l.lemma(p(b))"},
                 {"::: {arithmetic=nimber}\n:::", "div[arithmetic=nimber]"},
                 {"::: {#thm-a}\n:::\n::: {#fig-b}\n:::", "claim#thm-a.theoremdiv#fig-b.figure"},
                 {"::: {.callout-note .x-mine title=\"A \\\"b\\\"\"}\n:::",
                  "div.note.x-mine[title=A \"b\"](title(A \"b\"))"},
                 {":::\u00A0proof\n:::", "div.proof"});
    assert_faults(
        {"a\n\n::: proof\nb", "3:1 unclosed div"}, {"a\n:::", "2:1 this ::: closes no div"},
        {"- ::: proof\n:::", "1:3 unclosed div"}, {"a\n     ::: proof", "indented too far"},
        {"::: theorem Nim\n:::", "only a name"}, {"::: {.theorem\n:::", "never closed"},
        {"::: {title=\"a}\n:::", "quote is never closed"},
        {"::: {.proof ?}\n:::", "not an attribute"});
}

TEST(attributes_come_from_an_allow_list)
{
    assert_trees({"[a *b*]{.unchecked} [c]{#d lang=de} \\[e]",
                  "p(span.unchecked(a em(b)) span#d[lang=de](c) [e])"},
                 {"![a](b.png){width=50%} `c`{.lua}", "p(image[width=50%]<b.png>(a) code<c>)"});
    assert_faults(
        {"::: {.theorm}\n:::", "did you mean 'theorem'"},
        {"::: {.Theorem}\n:::", "did you mean 'theorem'"},
        {"::: {.theorem use=a}\n:::", "1:15 unknown key 'use'; did you mean 'uses'"},
        {"::: {.theorem status=proved}\n:::", "reserved"},
        {"::: {.theorem .proved}\n:::", "reserved"}, {"::: {.theorem .unchecked}\n:::", "reserved"},
        {"::: {.status-x}\n:::", "reserved"}, {"::: {.badge}\n:::", "reserved"},
        {"::: {.theorem .lemma}\n:::", "one kind"},
        {"::: {onclick=\"a\"}\n:::", "unknown key 'onclick'"},
        {"::: {style=\"a\"}\n:::", "unknown key 'style'"},
        {"::: {.hidden}\n:::", "unknown class 'hidden'"},
        {"::: {.proof uses=a}\n:::", "belongs on a claim"},
        {"::: {.false}\n:::", "belongs on a formula"}, {"::: {#a #b}\n:::", "set twice"},
        {"::: {#../a}\n:::", "cannot be an id"}, {"::: {id=\"<script>\"}\n:::", "cannot be an id"},
        {"::: {#~main}\n:::", "cannot be an id"}, {"::: {lang=\"a b\"}\n:::", "language tag"},
        {"[a]{.theorem}", "must be a ::: div"}, {"![a](b){width=3cm}", "number of pixels"},
        {"[a](b){.mark}", "belongs on a span"});
}

TEST(quartos_captions_make_figures)
{
    assert_trees(
        {"|a|\n|-|\n\n: B $c$ {#tbl-d}", "div#tbl-d.figure(table(row(cell(a)))p(B math<c>))"},
        {"![A $b$](c.png){#fig-d}", "div#fig-d.figure(p(image<c.png>(A b))p(A math<b>))"},
        {"::: {#lem-a name=B}\n:::\n: c", "claim#lem-a.lemma(title(B))p(: c)"});
}

TEST(a_block_that_markdown_reads_as_inline_code_is_an_error)
{
    assert_faults(
        {"- a\n      ```check\n      false\n      ```", "2:7 Markdown reads this check block"},
        {"``check\nfalse\n``", "1:1 Markdown reads this check block"},
        {"So: ```math\n1 = 2 ```", "1:5 Markdown reads this math block"});
}

TEST(headings_get_unique_ids)
{
    assert_trees({"## A, b!\n## A b\n## Été $x$\n## ?",
                  "h2#a-b(A, b!)h2#a-b-1(A b)h2#été-x(Été math<x>)h2#section(?)"},
                 {"## A\n## B {#a}\n## C {-}", "h2#a-1(A)h2#a(B)h2#c.unnumbered(C)"},
                 {"a\n\nB {#c}\n---", "p(a)h2#c(B)"}, {"##\u00A0A", "h2#a(A)"},
                 {"# A\nb", "title#a(A)p(b)"}, {"---\ntitle: A\n---\n# A", "title#a(A)"},
                 {"---\ntitle: A\n---\n# B", "title(A)h1#b(B)"});
}

TEST(references_and_citations_are_not_addresses)
{
    assert_trees({"@a-b. (@sec:c_d) @été—e", "p(ref<a-b>. (ref<sec:c_d>) ref<été>—e)"},
                 {"a@b.org a_@b \\@c @ d @5 https://e.org/@f _@g_",
                  "p(a@b.org a_@b @c @ d @5 https://e.org/@f em(ref<g>))"},
                 {"\\eqref{a} $\\ref{b}$ $\\ref{c} = 1$", "p(ref<a> ref<b> math<\\ref{c} = 1>)"},
                 {"[@a, p. 5; ch.\n2; -@b/c]", "p(cites(cite<a|p. 5; ch. 2>cite<b/c>))"},
                 {"[@a](b.md) [see @c]", "p(link<b.md>(@a) [see ref<c>])"});
}

TEST(only_harmless_balanced_tags_pass)
{
    assert_trees(
        {"a<BR/>b<sub>c</sub>", "p(ahtml<<br>>bhtml<<sub>>chtml<</sub>>)"},
        {"<script>a</script>", "p(<script>a</script>)"},
        {"<b hidden>a</b> <i>b", "p(<b hidden>a</b> <i>b)"}, {"*<b>*</b>", "p(em(<b>)</b>)"},
        {"<small><small><small>*<small>a</small>*</small></small></small>",
         "p(html<<small>>html<<small>>html<<small>>em(<small>a</small>)html<</small>>html<</"
         "small>>html<</small>>)"},
        {"<details open>\n<summary>A $b$</summary>\n- c\n</details>",
         "html<<details open>>html<<summary>>span(A "
         "math<b>)html<</summary>>list(item(p(c)))html<</details>>"},
        {"<details>a</details>", "html<<details><summary>Details</summary>>p(a)html<</details>>"},
        {"<details>\n\na", "p(<details>)p(a)"},
        {"## <details>a</details>", "h2#detailsadetails(<details>a</details>)"},
        {"---\ntitle: <b>a</b> [b](c.md) @d\n---", "title(<b>a</b> span([b](c.md)) @d)"});
}

TEST(an_unsafe_link_is_text)
{
    assert_trees({"[a](javascript:b)", "p(span([a](javascript:b)))"},
                 {"![a](DATA:b)", "p(span(![a](DATA:b)))"},
                 {"<javascript:a>", "p(span(<javascript:a>))"},
                 {"[a](java&#9;script:b)", "p(span([a](java\tscript:b)))"},
                 {"[a](mailto:b@c.org) [d](e/f:g)", "p(link<mailto:b@c.org>(a) link<e/f:g>(d))"});
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(commonmark_reaches_the_tree),
        cmocka_unit_test(evaluated_blocks_are_known_by_any_spelling),
        cmocka_unit_test(divs_nest_anywhere),
        cmocka_unit_test(attributes_come_from_an_allow_list),
        cmocka_unit_test(quartos_captions_make_figures),
        cmocka_unit_test(a_block_that_markdown_reads_as_inline_code_is_an_error),
        cmocka_unit_test(headings_get_unique_ids),
        cmocka_unit_test(references_and_citations_are_not_addresses),
        cmocka_unit_test(only_harmless_balanced_tags_pass),
        cmocka_unit_test(an_unsafe_link_is_text),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
