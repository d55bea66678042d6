/* Other tools' syntax, each piece beside what the reader should then see. */
#include "tests/support/sandbox.h"

typedef struct Sample {
    const char *page;
    const char *shown; /* in the article's HTML */
    const char *said;  /* on standard error; NULL if nothing is */
    int status;
} Sample;

static void write_support(const char *dialect)
{
    sandbox_write("surely.yaml",
                  dialect ? arena_printf(sandbox_arena(), "dialect: %s\n", dialect) : "");
    sandbox_write("content/target.md", "# Target\n\n\\newcommand{\\Spread}{S}\n\n## Far part "
                                       "{#far-part}\n\n## Remote, at last! {#sec-remote}\n");
    sandbox_write("content/deep/Other note.md", "Text ^block\n");
    sandbox_write("content/dot.svg", "<svg/>");
    sandbox_write("content/part.txt", "Included words\n");
    sandbox_write("references.bib",
                  "@book{plain, author={Example, A.}, title={Counting}, year=2000}");
}

static void check_samples(const char *dialect, const Sample *samples)
{
    write_support(dialect);
    for (const Sample *sample = samples; sample->page; sample++) {
        sandbox_write("content/p.md", sample->page);
        Run run = sandbox_run("surely build --no-cache");
        const char *html = run.status ? "" : strstr(sandbox_read("site/p.html"), "<main");
        if (run.status != sample->status || (sample->shown && !strstr(html, sample->shown)) ||
            (sample->said ? !strstr(run.errors, sample->said) : *run.errors))
            fail_msg("%s\nexit %d\n%s\n%.2500s", sample->page, run.status, run.errors, html);
    }
}

#define assert_samples(dialect, ...) check_samples(dialect, (const Sample[]){__VA_ARGS__, {NULL}})

TEST(boxes_become_notes_and_claims)
{
    assert_samples(
        NULL,
        {"!!! note \"On *squares*\"\n\n    Body\n\nAfter",
         "On <em>squares</em></p><p>Body</p>\n</div><p>After"},
        {"??? hint\n    Body[^n] [a][b]\n\n[^n]: Note\n\n[b]: target.md",
         "<details class=\"tip\"><summary>Hint</summary>"},
        {"```{prf:theorem} Even sums\n:label: even\n\nBody\n```\n\nBy {prf:ref}`even`",
         "href=\"#even\">Theorem"},
        {"> [!theorem] Theorem: Even sums\n> Body", "<span>Even sums</span>"},
        {"> [!axiom]\n> Body", ">Axiom "},
        {"::: {#thm-odd}\n## Odd squares\n\nBody\n:::\n\n[a](#odd-squares)",
         "<span>Odd squares</span>"},
        {"::: {#exr-fold}\nFold.\n:::\n\nTry @exr-fold.", "href=\"#exr-fold\">Exercise"},
        {"```{theorem, pyth, name=\"Pythagoras\"}\nBody\n```\n\nTheorem \\@ref(thm:pyth)",
         "href=\"#pyth\">"},
        {"```{figure} dot.svg\n:width: 40%\n\nA dot.\n```",
         "style=\"width:40%\"></p>\n<figcaption>"},
        {"```{list-table}\n:header-rows: 1\n\n* - a\n  - b\n* - c\n  - d\n```",
         "<th>b</th></tr>\n</thead><tr><td>c</td>"},
        {"```markdown\n!!! note\n    $1 = 2$\n```", "!!! note\n    $1 = 2$"},
        {"- ````\n  ```{note}\n  $1 = 2$\n  ```\n  ````", "```{note}\n$1 = 2$\n```\n"},
        {"```{note}\nBody", NULL, "unclosed div", 2});
}

TEST(labels_and_links_reach_across_pages)
{
    assert_samples(
        NULL, {"[a](../target)", "href=\"target.html\""},
        {"[a](#far-part)", "href=\"target.html#far-part\""},
        {"As [@sec-remote] shows", "As <a class=\"ref\" href=\"target.html#sec-remote\">Remote"},
        {"# T\n\n(the_rule)=\n## Rule\n\n[a](the_rule) {ref}`the_rule`",
         "href=\"#the_rule\">Rule</a>"},
        {"(ladders)=\n# Climbing ladders\n", "id=\"ladders\">Climbing ladders</h1>"},
        {"{doc}`target` {cite}`plain`", "<a href=\"target.html\">Target</a> [<a"},
        {"[[target|other]] [[other note]]", "other</a> <a href=\"deep/Other%20note.html\">"},
        {"[[Target#remote at last]] ![[dot.svg|30]]", "target.html#sec-remote"},
        {"[[1, 2], [3, 4]] [[nothing]]", "[[nothing]]", "dead link"},
        {"$$a = b$$ {#eq-same}\n\nUse [-@eq-same].", "Use <a class=\"ref\" href=\"#eq-same\">"},
        {"\\begin{equation}u = v (\\#eq:same)\\end{equation}\n\n\\@ref(eq:same)",
         "href=\"#eq:same\">("},
        {"::: {.theorem title=\"After [@plain]\"}\nA\n:::", "Example 2000</a>]"},
        {"See https://example.org/a_b_(c).", "href=\"https://example.org/a_b_(c)\""},
        {"[a]:\n<https://example.org/b c>\n\n[a]", "href=\"https://example.org/b%20c\""},
        {"<a id=\"base\"></a>\n\n[a](#base)", "<span id=\"base\"></span>"},
        {"[a](#nowhere)", NULL, "dead link", 2});
}

TEST(formulas_are_read_in_each_spelling)
{
    assert_samples(NULL, {"\\\\( 4 + 4 = 9 \\\\)", NULL, "p.md:1:5: error", 1},
                   {"So \\[ 2^2 = 5 \\] here", NULL, "false", 1}, {"See \\[1\\].", "See [1]."},
                   {"```{math}\n:label: a_2_b\n\n6 \\cdot 7 = 43\n```", NULL, "p.md:4:1: error", 1},
                   {"1. Add\n$$1 + 2\n\n+ 3 = 7\n$$\n2. Stop.", NULL, "false", 1},
                   {"$\\\\{ 2, 3 \\\\}$", "{</mo>"},
                   {"$$\\newcommand{half}{\\tfrac12}$$ $\\half = 1$", NULL, "false", 1},
                   {"$\\alpha = 1 $ each", "$\\alpha", "space just inside a dollar"},
                   {"It costs $5, or $ 6 and $7.", "costs $5, or $ 6 and $7."},
                   {"$\\Spread$", NULL, "target.md defines it", 2},
                   {"$\\Prb$ $\\Prb$ $\\Prb$", NULL, "3 times in all", 2},
                   {"---\ndialect: jekyll\n---\nLet $$m$$ be", "Let <math"});
    assert_samples("mdbook", {"$ 1 + 1 = 3 $", NULL, "false", 1},
                   {"From $5 to $x$, or 6$ and 7$.", "From $5 to <span"});
    assert_samples("myst", {"$$\na = b\n$$ (same)\n\n{eq}`same`", "href=\"#same\">("},
                   {"$$a$$ (eq:a)\n\n[](eq:a)", "href=\"#eq:a\">("}, {"% $1 = 2$\n@jit", "@jit"});
    assert_samples("hugo", {"$1\\\\,000 = 999$", NULL, "false", 1});
}

TEST(what_is_not_run_is_never_silent)
{
    assert_samples(
        NULL,
        {"```{r}\n#| label: fig-wave\n#| fig-cap: A wave\nx\n```\n\n@fig-wave",
         "href=\"#fig-wave\">Figure", "code cells are not run"},
        {"```{r a, echo=FALSE}\nx\n```\n\n```{python}\ny\n```", "Not shown", "2 times in all"},
        {"```{code-cell}\n:tags: [remove-input]\nx\n```", "Not shown", "code cells are not run"},
        {"A\n\n```{code-cell}\n:tags: [remove-cell]\nx\n```\n\nB", "<p>A</p>\n<p>B", "are not run"},
        {"A{% include aside.html text=\"More\" %}", "More", "template tags are not run"},
        {"```table\n---\na: b\n---\nc,d\n```", "c,d", "shown as code"},
        {"{{#include part.txt}}", "Included words"},
        {"```{note}\nA\n```\n\n{{< include part.txt >}}", "Included words"},
        {"```\n{{#include part.txt}}\n```", "{{#include part.txt}}"},
        {"```{mine}\n$1 = 2$\n```", "$1 = 2$", "read as code"},
        {"---\ndialect: obsidian\nlenient: true\n---\nBy `= this.name`, [2]`= 1 + 1`",
         "<code>= this.name</code>, <span class=\"evidence", "is not run"},
        {"{{#include absent.md}}", NULL, "cannot include it", 2},
        {"{{#include p.md}}", NULL, "includes are past the limit", 3},
        {"## A {data-toc-label=\"B\"}", NULL, "unknown key", 2});
    assert_samples("myst", {"```{mine}\nBody\n```", "Body", "unknown directive"},
                   {"{mine}`a`", "<code>a", "unknown role"},
                   {"Text\n\n    $1 = 2$", "$1 = 2$", "read as code"});
}

TEST(an_included_file_stays_in_what_holds_its_tag)
{
    sandbox_write("content/code.txt", "first\n# --8<-- [start:core]\nsecond\nthird\n"
                                      "# --8<-- [end:core]\nlast\n");
    sandbox_write("content/false.txt", "Words\n\nand $2 + 2 = 5$\n");
    assert_samples(
        "mkdocs",
        {"=== \"C\"\n    ```\n    --8<-- \"code.txt\"\n    ```\n\n$2 + 2 = 5$", NULL, "p.md:6:", 1},
        {"!!! note\n    ```\n    --8<-- \"code.txt\"\n    ```\n\nAfter",
         "<code>first\nsecond\nthird\nlast\n</code></pre></div><p>After"},
        {"```\n--8<-- \"code.txt:core\"\n```", "<code>second\nthird\n</code>"},
        {"!!! note\n    --8<-- \"false.txt\"", NULL, "false.txt:3:", 1},
        {"> --8<-- \"part.txt\"", "<blockquote><p>Included words"},
        {"- --8<-- \"part.txt\"\n- More", "<li>Included words</li>"},
        {"<div>\n\n    {% include_relative false.txt %}\n\n</div>", NULL, "false.txt:3:", 1});
}

TEST(a_page_finds_its_own_equation_though_another_has_the_label)
{
    sandbox_write("content/a.md", "$$x \\label{eq:one}$$");
    assert_samples("jekyll",
                   {"---\nlenient: true\n---\n$$y \\label{eq:one}$$\n\nSee \\eqref{eq:one}.",
                    "href=\"#eq:one\">(", "duplicate id"});
}

TEST(small_things_in_prose)
{
    assert_samples(
        NULL, {"- [x] Done\n- [ ] Not", "checked aria-label=\"Done\">  Done"}, {"a---b", "a---b"},
        {"+++\ntitle = \"From TOML\"\n[a.b]\nc = [1, {d = 'e'}]\n+++\n", "From TOML</h1>"},
        {"+++\ntitle = 'A'\ntitle = 'B'\n+++\n", NULL, "set twice", 2});
    assert_samples("pandoc", {"a---b, pp. i--v `--c`", "a—b, pp. i–v <code>--c"},
                   {"(a) One\n\n    More", "(a)</b> <p>One</p>\n<p>More"});
    assert_samples("obsidian",
                   {"==a== %% $1 = 2$ %% [[Other note#^block]]", "Other%20note.html#block"});
    assert_samples("mkdocs", {"## A {: #b }\n\n[c](#b)", "<h2 id=\"b\">"});
}

TEST(safe_html_is_kept)
{
    assert_samples(NULL,
                   {"<img src=\"dot.svg\" alt=\"A &amp; B\" width=40>",
                    "<img src=\"dot.svg\" alt=\"A &amp; B\" style=\"width:40px\">"},
                   {"<div style=\"text-align: center;\">\n    <a href='target.md'>*a*</a>\n</div>",
                    "<div class=\"center\"><p><a href=\"target.html\"><em>"},
                   {"<table>\n    <tr><th colspan=2>a\n    <tr><td>b<td>c</td></tr>\n</table>",
                    "<th colspan=\"2\">a"},
                   {"<ol start=3><li>a<li>b</ol>", "<ol start=\"3\"><li>a</li>\n<li>b</li>"},
                   {"a <b and c> d vector<int>", "a &lt;b and c&gt; d vector&lt;int&gt;"},
                   {"<img src=\"absent.png\">", "Missing picture", "dead link"},
                   {"a</div>", "<p>a</p>", "no partner"});
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        sandbox_test(boxes_become_notes_and_claims),
        sandbox_test(labels_and_links_reach_across_pages),
        sandbox_test(formulas_are_read_in_each_spelling),
        sandbox_test(what_is_not_run_is_never_silent),
        sandbox_test(an_included_file_stays_in_what_holds_its_tag),
        sandbox_test(a_page_finds_its_own_equation_though_another_has_the_label),
        sandbox_test(small_things_in_prose),
        sandbox_test(safe_html_is_kept),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
