/* The site as a whole: claims' pages, overviews, publishing, size and hostile text. */
#include "tests/support/sandbox.h"

static const char claims[] =
    "::: {.definition #term}\nA term.\n:::\n\n"
    "::: {.lemma #small title=\"Small cases\" uses=\"term\" cites=\"Euclid\" "
    "lean=\"Small.cases\"}\n"
    "The statement, where $1 + 1 = 2$.\n\n```check\nlet top = 15\nall(a < 99 for a in "
    "0..top)\n```\n\n"
    "The explanation.\n:::\n\n"
    "::: {.conjecture #guess}\nA guess.\n:::\n\n"
    "::: {.theorem #exact uses=\"small\" refutes=\"guess\"}\nIt is [4]`= 2 + 2`.\n:::\n\n"
    "::: {.example #alone}\nIt is [9]`= 3 * 3`, and 77 is unchecked.\n:::\n";

static void build_claims(void)
{
    sandbox_write("content/one.md", claims);
    assert_exit(sandbox_run("surely build"), 0);
}

static void build_gallery(void)
{
    assert_exit(sandbox_run("surely build \"$ROOT/tests/browser/gallery\" --out site --no-cache"),
                0);
}

static const char *between(const char *text, const char *from, const char *to)
{
    assert_contains(text, from);
    const char *start = strstr(text, from);
    assert_contains(start, to);
    return arena_text(sandbox_arena(), (Text){start, (size_t)(strstr(start, to) - start)});
}

TEST(a_claim_page_holds_statement_evidence_and_provenance)
{
    build_claims();
    const char *html = sandbox_read("site/claims/small.html");
    const char *statement = between(html, "id=\"~statement\"", "id=\"~explanation\"");
    assert_contains(statement, "The statement");
    assert_lacks(statement, "The explanation");
    const char *evidence = between(html, "id=\"~evidence\"", "do not count toward");
    assert_contains(evidence, "That says nothing beyond the range");
    assert_contains(evidence, "16 cases");
    assert_contains(evidence, "<dt>Range</dt><dd><code>a in 0..");
    assert_contains(evidence, ">top</span> = ");
    const char *provenance = between(html, "id=\"~provenance\"", "</table>");
    assert_contains(provenance, "href=\"../one.html#small\"");
    assert_contains(provenance, "Lemma 1.2");
    assert_contains(provenance, "<code>content/one.md</code></a>, line 5");
    assert_contains(between(provenance, "Uses", "Used by"), "href=\"term.html\"");
    assert_contains(strstr(provenance, "Used by"), "href=\"exact.html\"");
}

TEST(a_claim_page_quotes_the_manuscript_with_its_hash)
{
    sandbox_write("paper.tex", "x\nAll <a> is \\true.\n");
    const char *hash =
        sandbox_run("printf %%s 'All <a> is \\true.' | sha256sum | head -c 64").output;
    sandbox_write("content/one.md",
                  arena_printf(sandbox_arena(),
                               "---\nkind: remark\nid: quoted\nsource: {file: paper.tex, lines: 2, "
                               "sha256: %s}\n---\nSo.\n",
                               hash));
    assert_exit(sandbox_run("surely build"), 0);
    assert_contains(sandbox_read("site/claims/quoted.html"), "All &lt;a&gt; is ");
    assert_contains(sandbox_read("site/claims/quoted.html"), hash);
}

TEST(what_qualifies_a_status_shows_wherever_the_status_does)
{
    build_claims();
    const char *pages[] = {"one.html", "claims/index.html", "trust.html", "claims/small.html"};
    for (size_t i = 0; i < COUNT_OF(pages); i++) {
        const char *html = sandbox_read(arena_printf(sandbox_arena(), "site/%s", pages[i]));
        assert_contains(between(html, "exact.html#~evidence", "</p>"), "rests on bounded Lemma");
        const char *lemma = between(html, "small.html#~evidence", "</p>");
        assert_contains(lemma, "Bounded: 16 cases");
        assert_contains(lemma, "Lean was not run");
        assert_contains(lemma, "Euclid");
    }
    assert_contains(sandbox_read("site/graph.html"), "rests on bounded");
    assert_contains(between(sandbox_read("site/one.html"), "id=\"guess\"", "</header>"),
                    ">refuted by Theorem");
}

TEST(a_refutation_with_no_evidence_is_only_said)
{
    sandbox_write("content/one.md",
                  "::: {.conjecture #a}\nA.\n:::\n\n::: {.theorem refutes=a}\nB.\n:::\n");
    assert_exit(sandbox_run("surely build"), 0);
    assert_contains(sandbox_read("site/one.html"), "said to be refuted by Theorem");
}

TEST(each_status_has_a_list_of_its_own)
{
    build_claims();
    const char *html = sandbox_read("site/claims/status/computed.html");
    assert_contains(html, "../exact.html");
    assert_lacks(html, "Small cases");
    assert_contains(sandbox_read("site/claims/status/definitions.html"), "../term.html");
    assert_lacks(sandbox_read("site/claims/status/unchecked.html"), "term.html");
    assert_null(sandbox_read("site/claims/status/proved.html"));
}

TEST(trust_lists_what_was_not_settled_and_nothing_else)
{
    build_claims();
    const char *html = sandbox_read("site/trust.html");
    assert_contains(html, "claims/guess.html");
    assert_contains(html, "<code>77</code>");
    assert_lacks(html, "claims/alone.html");
    assert_lacks(html, "claims/term.html");
    assert_contains(sandbox_read("site/evidence.html"), "<code>77</code>");
}

TEST(the_function_index_leads_to_the_pages_that_call_each)
{
    sandbox_write("content/one.md", "# One\n\n[1]`= nimmul(2, 3)`\n");
    assert_exit(sandbox_run("surely build"), 0);
    const char *html = sandbox_read("site/functions.html");
    assert_contains(between(html, "id=\"nimmul\"", "</dd>"), "<a href=\"one.html\">One</a>");
    assert_lacks(between(html, "id=\"niminv\"", "</dd>"), "one.html");
    assert_contains(between(html, "id=\"diagram\"", "</dd>"), "<code> `= diagram(p)` </code>");
}

TEST(a_certificate_is_published_once_and_linked)
{
    sandbox_write("content/a.md", "::: example\n```check\nlosing(nim([1, 2, 3]))\n```\n:::\n");
    sandbox_write("content/b.md", "::: example\n```check\nlosing(nim([1, 2, 3]))\n```\n:::\n");
    assert_exit(sandbox_run("surely build"), 0);
    const char *path = between(sandbox_read("site/b.html"), "certificates/", "\"");
    assert_non_null(sandbox_read(arena_printf(sandbox_arena(), "site/%s", path)));
    assert_string_equal(sandbox_run("grep -o 'href=\"certificates/' site/evidence.html").output,
                        "href=\"certificates/\n");
}

TEST(the_authors_addresses_win_over_the_themes)
{
    sandbox_write("content/graph.md", "My graph.\n");
    sandbox_write("content/surely-graph.html", "Mine too.");
    sandbox_write("content/assets/theme.css", "mine");
    assert_exit(sandbox_run("surely build"), 0);
    const char *html = sandbox_read("site/graph.html");
    assert_contains(html, "My graph.");
    assert_contains(html, "href=\"surely-surely-graph.html\"");
    assert_contains(html, "href=\"surely-assets/theme.css\"");
    assert_contains(sandbox_read("site/surely-surely-graph.html"), "Dependency graph");
    assert_string_equal(sandbox_read("site/assets/theme.css"), "mine");
}

TEST(a_base_url_adds_the_sitemap_and_canonical_tags)
{
    sandbox_write("content/a b/index.md",
                  "---\ntitle: A\nsummary: B\naliases: [old/a.html]\n---\n");
    assert_exit(sandbox_run("surely build"), 0);
    assert_null(sandbox_read("site/sitemap.xml"));
    assert_lacks(sandbox_read("site/a b/index.html"), "canonical");
    assert_exit(sandbox_run("surely build --base-url 'https://example.org/x&y'"), 0);
    const char *html = sandbox_read("site/a b/index.html");
    assert_contains(html, "<link rel=\"canonical\" href=\"https://example.org/x&amp;y/a%20b/\">");
    assert_contains(html, "<meta property=\"og:description\" content=\"B\">");
    assert_contains(sandbox_read("site/sitemap.xml"),
                    "<loc>https://example.org/x&amp;y/a%20b/</loc>");
    assert_lacks(sandbox_read("site/sitemap.xml"), "404");
    assert_lacks(sandbox_read("site/404.html"), "canonical");
    assert_contains(sandbox_read("site/old/a.html"), "url=../a%20b/index.html");
}

TEST(the_source_is_published_unless_it_has_an_address)
{
    sandbox_write("content/a/b c.md", "Text.\n");
    assert_exit(sandbox_run("surely build"), 0);
    assert_contains(sandbox_read("site/a/b c.html"), "href=\"b%20c.md\"");
    assert_string_equal(sandbox_read("site/a/b c.md"), "Text.\n");
    sandbox_write("surely.yaml", "source_url: https://example.org/blob/main\n");
    assert_exit(sandbox_run("surely build"), 0);
    assert_contains(sandbox_read("site/a/b c.html"),
                    "https://example.org/blob/main/content/a/b%20c.md");
    assert_null(sandbox_read("site/a/b c.md"));
}

/* Pages p1000 onward, in one folder, each with a claim that uses the one before. */
static void build_flat_site(const char *folder, int pages)
{
    for (int i = 1000; i < 1000 + pages; i++)
        sandbox_write(arena_printf(sandbox_arena(), "%s/content/part/p%d.md", folder, i),
                      arena_printf(sandbox_arena(),
                                   "::: {.lemma #c%d uses=\"%s\"}\n77 of them.\n:::\n", i,
                                   i > 1000 ? arena_printf(sandbox_arena(), "c%d", i - 1) : ""));
    assert_exit(sandbox_run("surely build %s --no-cache", folder), 0);
}

static size_t size_of(const char *folder, const char *url)
{
    return strlen(sandbox_read(arena_printf(sandbox_arena(), "%s/site/%s", folder, url)));
}

TEST(no_page_grows_with_the_site)
{
    build_flat_site("small", 610);
    build_flat_site("large", 1230);
    const char *urls[] = {"index.html",        "part/index.html",   "part/p1100.html",
                          "claims/c1100.html", "claims/index.html", "evidence.html",
                          "trust.html",        "graph.html",        "contents.html",
                          "functions.html"};
    for (size_t i = 0; i < COUNT_OF(urls); i++)
        assert_in_range(size_of("large", urls[i]), 1, size_of("small", urls[i]) + 20);
    assert_contains(sandbox_read("large/site/contents/7.html"), "../part/p2229.html");
    assert_contains(sandbox_read("large/site/claims/index/7.html"), "../c2229.html");
    assert_contains(sandbox_read("large/site/graph/3.html"), "../claims/c2199.html");
    assert_contains(sandbox_read("large/site/part/p1500.html"), "href=\"../contents/3.html\"");
}

TEST(hostile_text_stays_text_in_every_file)
{
    build_gallery();
    assert_string_equal(
        sandbox_run("grep -rlE '<script>alert|<img src=x|href=\"javascript:' site --exclude='*.md' "
                    "--exclude='*.json'")
            .output,
        "");
    for (int i = 1; i <= 10; i++)
        if (i != 3)
            assert_exit(sandbox_run("grep -rq 'alert(%d)' site --include='*.html'", i), 0);
}

TEST(the_output_does_not_depend_on_the_workers_or_the_folder)
{
    build_gallery();
    assert_exit(sandbox_run("cp -r \"$ROOT/tests/browser/gallery\" copy && cd copy && "
                            "surely build --jobs 8 --no-cache && diff -r site ../site"),
                0);
}

TEST(the_trust_page_lists_all_that_is_cited_or_rests_on_it_and_counts_add_up)
{
    sandbox_write(
        "content/one.md",
        "::: {.definition #rules cites=\"Euclid\"}\nR.\n:::\n\n::: {.definition #term}\nT.\n:::\n\n"
        "::: {.theorem #by-rules uses=rules}\n[4]`= 4`\n:::\n\n"
        "::: {.conjecture #old cites=\"Fermat\"}\nO.\n:::\n\n"
        "::: {.theorem #no refutes=old uses=term}\n[4]`= 4`\n:::\n\n"
        "::: {.theorem #by-old uses=old}\n[4]`= 4`\n:::\n");
    assert_exit(sandbox_run("surely build"), 0);
    const char *trust = sandbox_read("site/trust.html");
    assert_contains(between(trust, "<h3>Resting on a refuted", "</ul>"), "claims/by-old.html");
    assert_contains(between(trust, "<h3>Cited", "</ul>"), "claims/rules.html");
    assert_contains(between(trust, "<h3>Resting on one", "</ul>"), "rests on cited Definition");
    assert_lacks(trust, "class=\"ref\" href=\"claims/no.html");
    assert_lacks(trust, "claims/term.html");
    assert_contains(strstr(sandbox_read("site/one.html"), "id=\"by-old\""),
                    "rests on refuted Conjecture");
    /* Three computed, two cited and one that needs no evidence, of six. */
    assert_string_equal(
        sandbox_run(
            "grep -o '<table class=\"facts.*All claims[^/]*/th><td[^/]*' site/evidence.html | "
            "grep -o 'right\">[0-9]*' | cut -c8- | xargs")
            .output,
        "3 2 1 6\n");
}

TEST(a_claim_with_no_id_says_that_its_address_may_change)
{
    sandbox_write("content/one.md", "::: lemma\nA.\n:::\n\n::: {.lemma #b}\nB.\n:::\n");
    assert_exit(sandbox_run("surely build"), 0);
    assert_contains(sandbox_read("site/claims/one-lemma-1.html"), "this address is not permanent");
    assert_lacks(sandbox_read("site/claims/b.html"), "not permanent");
}

TEST(a_title_is_typeset_wherever_html_allows_and_keeps_its_meaning_elsewhere)
{
#define ROOT "$\\sqrt[3]{27} = 3$"
    sandbox_write("content/a.md",
                  "---\ntitle: 'A <b> " ROOT "'\nsummary: '" ROOT "'\n---\n\n## H " ROOT " {#h}\n\n"
                  "::: {.lemma #l title='" ROOT "'}\n![" ROOT "](a.md) See @h.\n:::\n");
    sandbox_write("content/b.md", "B");
    assert_exit(sandbox_run("surely build"), 0);
    assert_contains(between(sandbox_read("site/b.html"), "id=\"~menu\"", "</nav>"),
                    "A &lt;b&gt; <math>");
    assert_contains(between(sandbox_read("site/b.html"), "class=\"pager\"", "</nav>"), "<mroot>");
    assert_contains(between(sandbox_read("site/contents.html"), "</a><p>", "</p>"), "<mroot>");
    assert_contains(between(sandbox_read("site/claims/index.html"), "claim-list", "</ul>"),
                    "<mroot>");
    const char *page = sandbox_read("site/a.html");
    assert_contains(between(page, "class=\"ref\" href=\"#h\"", "</a>"), "<mroot>");
    assert_contains(page, "<title>A &lt;b&gt; ∛27 = 3 ·");
    assert_contains(page, "name=\"description\" content=\"∛27 = 3\"");
    assert_contains(page, "alt=\"∛27 = 3\"");
    assert_contains(sandbox_read("site/evidence.json"), "\"title\": \"∛27 = 3\"");
    assert_exit(sandbox_run("grep -r '273 *=' site"), 1);
}

TEST(a_claims_commands_restate_its_checks_with_all_that_they_need)
{
    sandbox_write("surely.yaml",
                  "macros: {two: '\\one + \\one', one: '1', unused: '0'}\n"
                  "notation: {'\\operatorname{dbl}': double}\nlimits: {depth: 777}\n");
    sandbox_write("rules/a 'b'.lua",
                  "-- $(touch owned)\nlocal text = [[\nEND\n]]\n"
                  "surely.define { name = 'double', call = function(n) return 2 * n end }\n");
    sandbox_write(
        "content/a.md",
        "---\nmacros: {one: '1'}\n---\n$\\newcommand{\\three}{3}$\n\n```check\nlet n = 1\nlet old "
        "= n\nlet n = 2\n```\n\n"
        "::: {.lemma #l}\n[*]`= star(1)`, [two]`= n`, [one]`= old`, $\\three$`= double(n) - 1`, "
        "$\\operatorname{dbl}(\\two) = 4 < 5$, $k < \\three${for=\"k in 0..2\"}, $1 = "
        "2${.false}.\n\n"
        "::: {arithmetic=nimber}\n$2 \\cdot 3 = 1$\n:::\n\n```check\nn = ( # two\n  "
        "2)\n```\n:::\n");
    Run built = sandbox_run("surely build");
    assert_exit(built, 0);
    assert_contains(built.output, "10 checks");
    assert_exit(sandbox_run("sed -n '/class=\"commands\"/,/<.code>/p' site/claims/l.html | sed "
                            "\"1s/.*class=.commands[^>]*><code>//; "
                            "s/<.code>.*//; s/&lt;/</g; s/&gt;/>/g; s/&quot;/\\\"/g; s/&#39;/'/g; "
                            "s/&amp;/\\&/g\" > ../script.sh "
                            "&& rm -r ./*"),
                0);
    Run again = sandbox_run("sh ../script.sh && ls");
    assert_exit(again, 0);
    assert_contains(again.output, "10 checks");
    assert_lacks(again.output, "owned");
    assert_contains(sandbox_read("recheck/surely.yaml"), "depth: 777");
    assert_lacks(sandbox_read("recheck/surely.yaml"), "unused");
    assert_exit(sandbox_run("sed 's/.two.`/[three]`/' ../script.sh | sh"), 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        sandbox_test(a_claim_page_holds_statement_evidence_and_provenance),
        sandbox_test(a_claim_page_quotes_the_manuscript_with_its_hash),
        sandbox_test(what_qualifies_a_status_shows_wherever_the_status_does),
        sandbox_test(a_refutation_with_no_evidence_is_only_said),
        sandbox_test(each_status_has_a_list_of_its_own),
        sandbox_test(trust_lists_what_was_not_settled_and_nothing_else),
        sandbox_test(the_function_index_leads_to_the_pages_that_call_each),
        sandbox_test(a_certificate_is_published_once_and_linked),
        sandbox_test(the_authors_addresses_win_over_the_themes),
        sandbox_test(a_base_url_adds_the_sitemap_and_canonical_tags),
        sandbox_test(the_source_is_published_unless_it_has_an_address),
        sandbox_test(no_page_grows_with_the_site),
        sandbox_test(hostile_text_stays_text_in_every_file),
        sandbox_test(the_output_does_not_depend_on_the_workers_or_the_folder),
        sandbox_test(the_trust_page_lists_all_that_is_cited_or_rests_on_it_and_counts_add_up),
        sandbox_test(a_claim_with_no_id_says_that_its_address_may_change),
        sandbox_test(a_title_is_typeset_wherever_html_allows_and_keeps_its_meaning_elsewhere),
        sandbox_test(a_claims_commands_restate_its_checks_with_all_that_they_need),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
