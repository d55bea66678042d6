/* Papers built into sites. tests/oracle/papers.py compares their numbers with LaTeX's. */
#include "tests/gen/latex/paper.h"

static void write_paper(const char *path, const char *class, const char *body)
{
    sandbox_write(path,
                  arena_printf(sandbox_arena(),
                               "\\documentclass{%s}\\newtheorem{thm}{Theorem}[section]\\title{T}\n"
                               "\\begin{document}\\maketitle\n%s\n\\end{document}",
                               class, body));
}

static const char *page_of(const char *body)
{
    write_paper("a.tex", "article", body);
    assert_exit(sandbox_run("surely build a.tex"), 0);
    return sandbox_read("site/index.html");
}

static const char *evidence_of(const char *subject)
{
    return sandbox_run("surely check --format json %s | tr -d ' \\n'", subject).output;
}

TEST(a_paper_gives_the_tree_that_markdown_does)
{
    assert_string_equal(
        paper_sketch("A \\emph{b} \\textbf{c} $x$.\n\n\\begin{itemize}\\item d \\item "
                     "\\verb|e|\\end{itemize}"
                     "\\begin{quote}f\\end{quote}"),
        sketch_page(sandbox_arena(), text_of("A *b* **c** $x$.\n\n- d\n- `e`\n\n> f\n")).tree);
}

TEST(tables_floats_notes_and_listings_are_set)
{
    sandbox_write("dot.svg", "<svg xmlns='http://www.w3.org/2000/svg'/>");
    const char *page = page_of(
        "\\begin{table}\\caption{C}\\label{t}\\begin{tabular}{lr}\\toprule a & b\\\\\\midrule"
        "\\multicolumn{2}{c}{wide}\\\\\\bottomrule\\end{tabular}\\end{table}\\cref{t}\\footnote{N}"
        "\\includegraphics[width=.5\\textwidth]{dot}\n\\begin{lstlisting}[language=C]\n% "
        "<$\n\\end{lstlisting}");
    assert_contains(page, "<th class=\"right\">b</th>");
    assert_contains(page, "colspan=\"2\">wide</td></tr>\n</table>");
    assert_contains(page, "Table 1.");
    assert_contains(page, ">Table\u00A01</a>");
    assert_contains(page, "width:50%");
    assert_contains(page, ">% &lt;$<");
    assert_non_null(sandbox_read("site/images/dot.svg"));
}

TEST(a_book_has_a_page_for_each_chapter_and_claim)
{
    sandbox_write("b/two.tex",
                  "\\chapter{Two}\\section{S}\n\\begin{thm}\\label{x y} See \\ref{s}.\\end{thm}");
    write_paper("b/main.tex", "book",
                "\\chapter{One}\\section{R}\\label{s}\\cref{x y}\\include{two}");
    assert_exit(sandbox_run("surely build b/main.tex"), 0);
    assert_contains(sandbox_read("b/site/one.html"), "two.html#x-y\">Theorem\u00A02.1.1</a>");
    assert_contains(sandbox_read("b/site/claims/x-y.html"), "one.html#s\">1.1</a>");
    assert_contains(sandbox_read("b/site/claims/x-y.html"), "two.tex</code></a>, line 2");
}

TEST(a_part_and_an_appendix_are_not_called_chapters)
{
    write_paper("a.tex", "book", "\\part{Games}\\chapter{Nim}A\\appendix\\chapter{Tables}B");
    assert_exit(sandbox_run("surely build a.tex"), 0);
    assert_contains(sandbox_read("site/games.html"), ">Part I<");
    assert_contains(sandbox_read("site/nim.html"), ">Chapter 1<");
    assert_contains(sandbox_read("site/tables.html"), ">Appendix A<");
}

TEST(citations_come_from_bibtex_or_the_papers_own_list)
{
    sandbox_write("r.bib", "@book{k, author={A. Name}, title={Heaps}, year=1999}");
    const char *page =
        page_of("\\begin{thm}[\\cite{k}]x\\end{thm}\\cite[p.~5]{own}\\cite{none}\\bibliography{r}"
                "\\begin{thebibliography}{9}\\bibitem{own} B, 33.\\end{thebibliography}");
    assert_contains(page, "Name 1999");
    assert_contains(page, ">[1, p.\u00A05]</a>");
    assert_contains(sandbox_read("site/bibliography.html"), "Heaps");
    assert_contains(evidence_of("a.tex"), "\"status\":\"cited\"");
}

TEST(a_blueprints_uses_make_the_graph_and_leanok_proves_nothing)
{
    page_of(
        "\\dochome{https://example.org/d}\\begin{thm}\\label{a}\\lean{A.b, c}\\leanok x\\end{thm}"
        "\\begin{thm}\\label{b}y\\end{thm}\\begin{thm}\\label{c}z\\end{thm}"
        "\\begin{proof}\\uses{b}\\proves{a}\\leanok\\end{proof}");
    const char *claim = sandbox_read("site/claims/a.html");
    assert_contains(claim, "https://example.org/d/find/#doc/A.b");
    assert_contains(claim, "the author says it is proved in Lean");
    assert_contains(claim, "href=\"b.html\"");
    assert_null(strstr(sandbox_read("site/claims/c.html"), "the author says"));
    assert_null(strstr(evidence_of("a.tex"), "\"status\":\"proved\""));
}

TEST(comments_and_stated_values_are_checked)
{
    page_of("% surely: let n = 6\n\\begin{thm}\\surely{36}{n^2}\n% surely: assert n mod 2 = "
            "0\n\\end{thm}");
    assert_contains(evidence_of("a.tex"), "\"status\":\"computed\"");
    assert_exit(sandbox_run("surely check --strict a.tex"), 0);
    assert_exit(sandbox_run("sed s/36/35/ a.tex >b.tex; surely check b.tex"), 1);
    assert_contains(sandbox_run("sed 's/= 0/= 1/' a.tex >b.tex; surely check b.tex").errors,
                    "b.tex:5:");
    write_paper("a.tex", "article", "There are 31 of them.");
    assert_int_not_equal(sandbox_run("surely check --strict a.tex").status, 0);
    write_paper("a.tex", "article",
                "There are \\unchecked{31} of them.\n% surely: off\n32 and $1=2$\n% surely: on");
    assert_exit(sandbox_run("surely check --strict a.tex"), 0);
}

TEST(text_that_touches_a_stated_value_is_not_passed_over)
{
    const char *bodies[] = {"1\\surely{5}{5}",     "\\surely{5}{5}0",
                            "$-$\\surely{5}{5}",   "-\\surely{5}{5}",
                            "\\surely{31}{31}\\%", "non-\\surely{losing}{nim([1,1])}",
                            "\\surely{5}{5}$^2$"};
    for (size_t i = 0; i < COUNT_OF(bodies); i++) {
        write_paper("a.tex", "article", bodies[i]);
        if (!sandbox_run("surely check a.tex").status)
            fail_msg("%s was accepted", bodies[i]);
    }
}

TEST(a_companion_adds_its_text_and_evidence_to_the_papers_claim)
{
    sandbox_write("surely.yaml", "papers: [paper/main.tex]\n");
    write_paper("paper/main.tex", "article",
                "\\section{S}\\begin{thm}\\label{t}Own words.\\end{thm}");
    sandbox_write("content/a.md",
                  "---\nexplains: t\nlean: T.x\n---\nMore words.\n\n```check\n2 + 2 = 4\n```\n");
    assert_exit(sandbox_run("surely build --strict"), 0);
    const char *claim = sandbox_read("site/claims/t.html");
    assert_contains(claim, "Own words.");
    assert_contains(claim, "More words.");
    assert_contains(claim, "T.x");
    assert_contains(sandbox_read("site/paper/index.html"), "data-status=\"computed\"");
    assert_contains(sandbox_run("surely check").output, "1 claim");
    assert_contains(sandbox_run("sed -i 's/: t/: u/' content/a.md; surely check").errors,
                    "`explains` names 'u'");
}

TEST(a_paper_reads_nothing_outside_its_folder_and_its_text_stays_text)
{
    sandbox_write("secret.png", "secret");
    sandbox_write("secret.bib", "@misc{k, title={secret}}");
    sandbox_write("p/page.html", "<script></script>");
    write_paper("p/a.tex", "article",
                "\\includegraphics{../secret.png}\\includegraphics{page.html}\\lstinputlisting{../"
                "secret.png}"
                "\\cite{k}\\bibliography{../secret}\\href{javascript:x}{y} "
                "<script>z\\section{<i>}\\label{\"><b>}");
    assert_exit(sandbox_run("surely build p/a.tex"), 0);
    assert_exit(sandbox_run("grep -rE '>secret<|javascript:x\"|<script>z|\"><b>\"' p/site "
                            "--include=*.html || test -e p/site/images"),
                1);
}

TEST(a_pinned_passage_is_typeset_with_its_papers_macros)
{
    sandbox_write("m.tex",
                  "\\newcommand{\\half}{\\frac12}Before.\n\\emph{Take} <b> $\\half$.\nAfter.\n");
    sandbox_write("content/a.md",
                  "::: {.lemma #x source=\"m.tex\" lines=\"2\" sha256=\"HASH\"}\nA.\n:::\n");
    assert_exit(sandbox_run("hash=$(surely check 2>&1 | grep -oE '[0-9a-f]{64}' | head -n 1); sed "
                            "-i s/HASH/$hash/ content/a.md; surely build"),
                0);
    const char *page = sandbox_read("site/claims/x.html");
    assert_contains(page, "<em>Take</em> &lt;b&gt; <math");
    assert_contains(page, "<mfrac>");
    assert_null(strstr(page, "Before."));
    assert_null(strstr(page, "After."));
}

TEST(a_primed_label_does_not_take_the_plain_ones_address)
{
    page_of("\\begin{thm}\\label{a'}Primed.\\end{thm}\\begin{thm}\\label{a}Plain.\\end{thm}");
    assert_contains(sandbox_read("site/claims/a.html"), "Plain.");
    assert_contains(sandbox_read("site/claims/a-prime.html"), "Primed.");
}

TEST(a_figure_stands_alone)
{
    Run run = sandbox_run("surely figure 'nim([1, 2])'");
    assert_exit(run, 0);
    assert_true(text_starts_with(text_of(run.output), "<svg xmlns="));
    assert_null(strstr(run.output, "var("));
    assert_exit(sandbox_run("surely figure true"), 2);
}

TEST(two_papers_may_share_any_label_but_a_theorems)
{
    const char *body = "\\chapter{A}\\label{c}\\begin{equation}x\\label{e}\\end{equation}"
                       "\\chapter{B}\\ref{c} \\eqref{e} $\\ref{e}$";
    write_paper("one/main.tex", "book", body);
    write_paper("two/main.tex", "book", body);
    sandbox_write("content/index.md", "Papers");
    sandbox_write("surely.yaml", "papers: [one/main.tex, two/main.tex]");
    assert_exit(sandbox_run("surely build"), 0);
    assert_contains(sandbox_read("site/two/b.html"), "\"a.html#c\"");
    assert_contains(sandbox_read("site/two/b.html"), "\"a.html#e\"");
    assert_lacks(sandbox_read("site/two/b.html"), "one/a.html#");

    write_paper("one/main.tex", "article", "\\begin{thm}\\label{main}x\\end{thm}");
    write_paper("two/main.tex", "article", "\\begin{thm}\\label{main}y\\end{thm}");
    Run run = sandbox_run("surely build");
    assert_exit(run, 2);
    assert_contains(run.errors, "duplicate id 'main': it is already used at one/main.tex:3");
}

/* The release of commit ebb4f96 passed each of these. */
TEST(checking_a_paper_fails_only_on_what_it_states)
{
    const char *papers[] = {
        "\\documentclass{article}\n$1+1=2$",
        ("\\newtheorem{thm}{Theorem}\\begin{thm}\\label{a}\\uses{b}\\end{thm}"
         "\\begin{thm}\\label{b}\\uses{a}\\end{thm}"),
        "\\loop\\ifdim\\wd0<3pt \\setbox0\\hbox{xx}\\repeat",
        "\\ref{none} \\cite{none} \\label{a} \\label{a} \\includegraphics{../x} }\\end{x}",
    };
    for (size_t i = 0; i < COUNT_OF(papers); i++) {
        sandbox_write("a.tex", papers[i]);
        Run run = sandbox_run("surely check a.tex");
        assert_exit(run, 0);
        assert_contains(run.errors, "warning");
        sandbox_write("a.tex", arena_printf(sandbox_arena(), "%s\n\n$1+1=3$", papers[i]));
        assert_exit(sandbox_run("surely check a.tex"), 1);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        sandbox_test(a_paper_gives_the_tree_that_markdown_does),
        sandbox_test(tables_floats_notes_and_listings_are_set),
        sandbox_test(a_book_has_a_page_for_each_chapter_and_claim),
        sandbox_test(a_part_and_an_appendix_are_not_called_chapters),
        sandbox_test(citations_come_from_bibtex_or_the_papers_own_list),
        sandbox_test(a_blueprints_uses_make_the_graph_and_leanok_proves_nothing),
        sandbox_test(comments_and_stated_values_are_checked),
        sandbox_test(text_that_touches_a_stated_value_is_not_passed_over),
        sandbox_test(a_companion_adds_its_text_and_evidence_to_the_papers_claim),
        sandbox_test(a_paper_reads_nothing_outside_its_folder_and_its_text_stays_text),
        sandbox_test(a_pinned_passage_is_typeset_with_its_papers_macros),
        sandbox_test(a_primed_label_does_not_take_the_plain_ones_address),
        sandbox_test(a_figure_stands_alone),
        sandbox_test(two_papers_may_share_any_label_but_a_theorems),
        sandbox_test(checking_a_paper_fails_only_on_what_it_states),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
