/* Sites as each tool lays them out, built where they stand. */
#include "tests/support/sandbox.h"

static const char uses_macro[] = "# Zebra\n\n$\\two + 2 = 4$\n";
static const char script[] =
    "MathJax = {tex: {macros: { // ours\n one: [\"#1\", 1], 'two': \"2\" }}};";

/* The pages' order, which for Zebra and Ant is not that of their names. */
static void assert_zebra_comes_first(const char *folder, const char *zebra)
{
    Run run = sandbox_run("surely build --out out %s", folder);
    assert_exit(run, 0);
    assert_contains(run.output, "1 check");
    const char *next =
        strstr(sandbox_read(arena_printf(sandbox_arena(), "out/%s", zebra)), "rel=\"next\"");
    assert_non_null(next);
    assert_contains(next, "Ant");
    assert_exit(sandbox_run("surely check %s", folder), 0);
}

TEST(quarto_gives_parts_macros_includes_and_a_bibliography)
{
    sandbox_write("_quarto.yml", "book:\n  title: Beasts\n  chapters:\n  - index.qmd\n  - part: "
                                 "Animals\n    chapters: [z.qmd, a.qmd]\n"
                                 "bibliography: refs/all.bib\nformat:\n  html:\n    "
                                 "include-in-header:\n    - file: m.html\n");
    sandbox_write("m.html", script);
    sandbox_write("refs/all.bib", "@book{k, author={A. B}, title={T}, year=2000}");
    sandbox_write("index.qmd", "[@k] ![](used.png)");
    sandbox_write("z.qmd", "{{< include _zebra.qmd >}}\n");
    sandbox_write("_zebra.qmd", uses_macro);
    sandbox_write("a.qmd", "# Ant");
    sandbox_write("used.png", "");
    sandbox_write("grades.csv", "");
    assert_zebra_comes_first(".", "z.html");
    assert_contains(sandbox_read("out/part-animals.html"), "Zebra");
    assert_contains(sandbox_read("out/evidence.json"), "\"_zebra.qmd\", \"line\": 3");
    assert_non_null(sandbox_read("out/used.png"));
    assert_null(sandbox_read("out/grades.csv"));
    sandbox_write("_zebra.qmd", "\n$\\two = 3$");
    assert_contains(sandbox_run("surely check").errors, "_zebra.qmd:2:");
    sandbox_write("m.html", "macros: {two: '3'}");
    assert_exit(sandbox_run("surely check"), 0);
}

TEST(bookdown_shares_macros_between_files)
{
    sandbox_write("_bookdown.yml", "rmd_files: [index.Rmd, s/z.Rmd, a.Rmd]\noutput_dir: docs\n");
    sandbox_write("index.Rmd", "---\ntitle: Beasts\n---\n\\newcommand{\\two}{2}\n\n[z](#zebra)");
    sandbox_write("s/z.Rmd", "```{r, child = \"s/child.Rmd\"}\n```\n");
    sandbox_write("s/child.Rmd", uses_macro);
    sandbox_write("a.Rmd", "# Ant {-}\n\n::: theorem\nA\n:::");
    sandbox_write("docs/old.md", "$1 = 2$");
    assert_zebra_comes_first(".", "s/z.html");
    assert_lacks(sandbox_read("out/a.html"), "Chapter 2");
    sandbox_write("s/spare.Rmd", "");
    assert_string_equal(
        sandbox_run("surely check").errors,
        "s/spare.Rmd: warning: this page is not in the table of contents, so it is left out\n");
}

TEST(a_mistake_in_a_file_that_two_pages_include_is_reported_once)
{
    sandbox_write("_bookdown.yml", "rmd_files: [index.Rmd, a.Rmd]\n");
    sandbox_write("index.Rmd", "```{r, child = \"part.Rmd\"}\n```\n");
    sandbox_write("a.Rmd", "```{r, child = \"part.Rmd\"}\n```\n");
    sandbox_write("part.Rmd", "$3 \\cdot 10^{30} + \\frac12 = 2.5 \\times 10^{30}$");
    Run run = sandbox_run("surely check");
    assert_exit(run, 1);
    assert_contains(run.errors, "3.0000… × 10^30 on the left and 2.5000 × 10^30 on the right");
    assert_null(strstr(strstr(run.errors, "error:") + 1, "error:"));
}

TEST(a_jupyter_book_is_found_in_its_subfolder)
{
    sandbox_write("book/_toc.yml",
                  "format: jb-book\nroot: z\nchapters:\n- file: a\n- file: notebook\n");
    sandbox_write(
        "book/_config.yml",
        "sphinx:\n  config:\n    mathjax3_config:\n      tex:\n        macros: {two: '2'}\n");
    sandbox_write("book/z.md", uses_macro);
    sandbox_write("book/a.md", "# Ant");
    assert_zebra_comes_first(".", "z.html");
    assert_contains(sandbox_run("surely check book").errors, "notebook: warning");
}

TEST(a_listed_notebook_is_a_page_with_its_own_line_numbers)
{
    static const char notebook[] =
        "{\n \"cells\": [\n  {\n   \"cell_type\": \"code\",\n   \"outputs\": [{\"text\": \"$0 = "
        "9$\"}],\n"
        "   \"source\": [\n    \"print('```', '$1 = 9$')\"\n   ]\n  },\n"
        "  {\n   \"cell_type\": \"markdown\",\n   \"source\": [\n    \"# Sums\\n\",\n"
        "    \"So $2 \\\\cdot 2 = %d$.\"\n   ]\n  }\n ]\n}\n";
    sandbox_write("_toc.yml", "format: jb-book\nroot: z\nchapters:\n- file: sums\n");
    sandbox_write("z.md", "# Start\n\nSee [the sums](sums.ipynb).");
    sandbox_write("unlisted.ipynb", "broken");
    sandbox_write("sums.ipynb", arena_printf(sandbox_arena(), notebook, 5));
    Run run = sandbox_run("surely check .");
    assert_exit(run, 1);
    assert_contains(run.errors, "sums.ipynb:14:5: error: the page says 2 \\cdot 2 = 5");
    assert_contains(run.errors, "code cells are not run");
    sandbox_write("sums.ipynb", arena_printf(sandbox_arena(), notebook, 4));
    assert_exit(sandbox_run("surely build . --out out"), 0);
    assert_contains(sandbox_read("out/z.html"), "<a href=\"sums.html\">the sums");
    assert_contains(sandbox_read("out/sums.html"), "Sums</h1>");
    sandbox_write("sums.ipynb", "{\n\"cells\": [\n");
    assert_contains(sandbox_run("surely check .").errors,
                    "sums.ipynb:3:1: error: this is not a Jupyter");
}

TEST(mkdocs_follows_its_nav)
{
    sandbox_write("mkdocs.yml", "docs_dir: src\nnav:\n- Animals:\n  - z.md\n  - Ant: "
                                "a.md\nextra_javascript: [m.js]\nx: !!python/name:a.b\n");
    sandbox_write("src/m.js", script);
    sandbox_write("src/z.md", uses_macro);
    sandbox_write("src/a.md", "No title");
    sandbox_write("templates/page.lua", "not Lua");
    assert_zebra_comes_first(".", "z.html");
    assert_exit(sandbox_run("cd src && surely check z.md"), 0);
}

TEST(mdbook_follows_its_summary)
{
    sandbox_write("book.toml",
                  "[book]\ntitle = \"Beasts\"\n[preprocessor.katex]\nmacros = \"m.txt\"\n");
    sandbox_write("m.txt", "\\two:{2}\n");
    sandbox_write("src/SUMMARY.md", "# Summary\n\n- [Z](z.md)\n  - [A](./a.md)\n- [Draft]()\n");
    sandbox_write("src/z.md", uses_macro);
    sandbox_write("src/a.md", "# Ant\n\n```rust\n{{#include ../a.rs:part}}\n```\n");
    sandbox_write("a.rs", "outside\n// ANCHOR: part\ninside\n// ANCHOR_END: part\n");
    assert_zebra_comes_first(".", "z.html");
    assert_null(sandbox_read("out/SUMMARY.html"));
    assert_contains(sandbox_read("out/a.html"), "<code>inside\n</code>");
}

TEST(hugo_reads_one_language)
{
    sandbox_write(
        "hugo.toml",
        "[languages.en]\ncontentDir = 'content/en'\n[languages.de]\ncontentDir = 'content/de'\n");
    sandbox_write("layouts/partials/math.html", script);
    sandbox_write(
        "content/en/z.md",
        "+++\nweight = 1\n+++\n$\\two + 2 = 4$ [a]({{< ref \"a.md\" >}}) [b](../a/) ![](/i.png)");
    sandbox_write("content/en/a.md", "---\ntitle: Ant\nweight: 2\n---\n");
    sandbox_write("content/de/z.md", "$\\two = 3$");
    sandbox_write("static/i.png", "");
    assert_zebra_comes_first(".", "z.html");
    assert_zebra_comes_first("content/en", "z.html");
    assert_exit(sandbox_run("surely check content/de"), 1);
}

TEST(jekyll_and_obsidian_build_twice_among_their_own_pages)
{
    sandbox_write("j/_config.yml", "baseurl: /notes\nexclude: [README.md]\n");
    sandbox_write("j/_layouts/post.html", script);
    sandbox_write("j/README.md", "$$1 = 2$$");
    sandbox_write("j/a/index.md", "$$\\two = 2$$ [a]({{ site.baseurl }}/a/) [b](/notes/a)");
    sandbox_write("o/.obsidian/app.json", "{}");
    sandbox_write("o/preamble.sty", "\\newcommand{\\two}{2}");
    sandbox_write("o/a.md", "---\naliases: [a, b]\n---\n$\\two = 2$");
    sandbox_write("o/b.md", "[[A]]");
    for (const char *folder = "jojo"; *folder; folder++) {
        Run run = sandbox_run("surely build %c", *folder);
        assert_exit(run, 0);
        assert_contains(run.output, "1 check");
        assert_string_equal(run.errors, "");
    }
}

TEST(a_plain_site_takes_a_summary_and_the_files_that_hosts_want)
{
    sandbox_write("surely.yaml", "macros: {two: '2'}");
    sandbox_write("mkdocs.yml", "");
    sandbox_write("content/SUMMARY.md", "# Summary\n\n- [Z](z.Rmd)\n");
    sandbox_write("content/z.Rmd", uses_macro);
    sandbox_write("content/a.md", "# Ant");
    sandbox_write("content/.nojekyll", "");
    sandbox_write("content/.well-known/a/b.txt", "");
    sandbox_write("content/.env", "");
    assert_exit(sandbox_run("ln -s ../.env content/.well-known/env"), 0);
    assert_zebra_comes_first(".", "z.html");
    assert_exit(sandbox_run("cd out && test -f .nojekyll -a -f .well-known/a/b.txt -a ! -e .env -a "
                            "! -e .well-known/env"),
                0);
}

TEST(no_pages_an_unknown_dialect_and_pages_outside_the_site_are_errors)
{
    sandbox_write("a/content/picture.png", "");
    sandbox_write("b/surely.yaml", "dialect: mkdoc\n");
    sandbox_write("b/content/a.md", "");
    sandbox_write("c/mkdocs.yml", "docs_dir: ../b/content\n");
    assert_contains(sandbox_run("surely build --lenient a").errors, "error: there is no page");
    assert_contains(sandbox_run("surely build --lenient b").errors, "error: unknown dialect");
    assert_contains(sandbox_run("surely build --lenient c").errors, "error: cannot find the pages");
}

TEST(one_bad_page_is_one_error)
{
    sandbox_write("content/bad.md", "caf\xE9\n\n## Part\n\n::: {.lemma #l}\n:::\n");
    sandbox_write("content/good.md", "[a](bad.md#part) @l");
    assert_contains(sandbox_run("surely build").output, "1 problem");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        sandbox_test(quarto_gives_parts_macros_includes_and_a_bibliography),
        sandbox_test(bookdown_shares_macros_between_files),
        sandbox_test(a_mistake_in_a_file_that_two_pages_include_is_reported_once),
        sandbox_test(a_jupyter_book_is_found_in_its_subfolder),
        sandbox_test(a_listed_notebook_is_a_page_with_its_own_line_numbers),
        sandbox_test(mkdocs_follows_its_nav),
        sandbox_test(mdbook_follows_its_summary),
        sandbox_test(hugo_reads_one_language),
        sandbox_test(jekyll_and_obsidian_build_twice_among_their_own_pages),
        sandbox_test(a_plain_site_takes_a_summary_and_the_files_that_hosts_want),
        sandbox_test(no_pages_an_unknown_dialect_and_pages_outside_the_site_are_errors),
        sandbox_test(one_bad_page_is_one_error),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
