/* What common packages and habits should print follows from their manuals. */
#include "tests/gen/latex/paper.h"

#define assert_prints(tex, text) assert_string_equal(paper_sketch(tex), "p(" text ")")

static const char *page_of(const char *preamble, const char *body)
{
    sandbox_write("a.tex", arena_printf(sandbox_arena(),
                                        "\\documentclass{article}%s\n\\begin{document}\n%s\n"
                                        "\\end{document}",
                                        preamble, body));
    Run run = sandbox_run("surely build a.tex");
    assert_exit(run, 0);
    assert_lacks(run.errors, "does not know");
    assert_lacks(run.errors, "unknown command");
    return sandbox_read("site/index.html");
}

TEST(a_formulas_environment_may_be_opened_and_closed_by_name)
{
    assert_string_equal(
        paper_formulas("\\newenvironment{wide}{\\csname equation*\\endcsname}"
                       "{\\csname endequation*\\endcsname}\\begin{wide}x\\end{wide}"),
        paper_formulas("\\begin{equation*}x\\end{equation*}"));
}

TEST(an_unclosed_formula_stays_on_the_page)
{
    sandbox_write("a.tex", "Take $x + why\n\nmore");
    assert_exit(sandbox_run("surely build --lenient a.tex"), 0);
    assert_contains(sandbox_read("site/index.html"), "an unclosed formula <code>x + why</code>");
}

TEST(a_tag_may_hold_references_and_any_macro)
{
    const char *page = page_of("", "\\section{S}\\label{s}\\makeatletter"
                                   "\\def\\f{\\@ifnextchar x{\\f}{y}}"
                                   "\\[a \\tag{by \\cref{s}, $\\f$}\\] \\[b \\tag{$*$}\\label{b}\\]"
                                   "\\eqref{b}");
    assert_lacks(page, "<merror");
    assert_contains(page, "#s\">1</a>");
    assert_contains(page, ">(*)</a>");
}

TEST(names_and_numbers_keep_their_accents_and_lose_their_dollars)
{
    const char *page =
        page_of("\\newtheorem{t1}{Th\\'eor\\`eme}\\expandafter\\def\\csname thet1\\endcsname"
                "{\\arabic{t1}$^{\\dagger}$}",
                "\\begin{t1}\\label{a}x\\end{t1}\\cref{a}");
    assert_contains(page, ">Théorème\u00A01†</a>");
}

TEST(babel_gives_its_shorthands_and_headings)
{
    assert_prints("\\usepackage[english,ngerman]{babel}\"`Gr\"o\"se\"'", "„Größe“");
    assert_prints("\\defineshorthand{!!}{w}a!!b!", "awb!");
    assert_prints("\\setlocalecaption{english}{rule}{Law}\\rulename", "Law");
    assert_contains(page_of("\\usepackage[french]{babel}", "\\begin{proof}x\\end{proof}"),
                    "<summary>Démonstration.");
}

TEST(a_sign_may_be_active_in_formulas)
{
    assert_string_equal(
        paper_formulas(
            "\\DeclareMathSymbol{\\bang}{\\mathord}{operators}{`!}"
            "{\\catcode`!=13 \\gdef!#1{\\hat#1}}$n!$ \\mathcode`\\!=\"8000 $!A n\\bang$"),
        "math<n!>math<\\hat A n!>");
}

TEST(lists_with_commas_keep_their_braces_and_commands)
{
    assert_prints("\\def\\pair#1/#2{(#2#1)}\\def\\do#1{\\pair#1}\\docsvlist{a/{bc}, d/{e,f},}",
                  "(bca)(e,fd)");
    assert_prints("\\uppercase{a\\def\\x{b}}\\x\\lowercase{C}\\detokenize{_}", "ABc_");
    assert_prints("\\NewDocumentCommand\\x{o}{(#1)}\\x[a[b]{]}c]", "(a[b]]c)");
}

TEST(options_of_spacing_commands_print_nothing)
{
    assert_lacks(paper_sketch("a\\linebreak[3]b\\smash[t]{c}"), "[");
    assert_string_equal(paper_formulas("$\\empty$ $a\\empty$"), "math<a>");
}

TEST(a_lists_label_may_be_its_current_number)
{
    assert_contains(page_of("\\newcounter{n}\\makeatletter\\def\\now{\\@currentlabel}\\makeatother",
                            "\\begin{list}{No. \\now}{\\usecounter{n}}\\item a\\item b\\end{list}"),
                    ">No. 2</b>");
}

TEST(an_authors_proof_takes_its_arguments)
{
    const char *page = page_of("\\newtcolorbox{proof}[2]{title={#1}}",
                               "\\begin{proof}{Sketch}{p:one}Clear.\\end{proof}");
    assert_contains(page, "Sketch");
    assert_contains(page, "<p>Clear.</p>");
}

TEST(a_proof_tree_is_a_tower_of_fractions)
{
    assert_string_equal(
        paper_formulas("\\usepackage{bussproofs}\\begin{prooftree}\\AxiomC{a}\\AxiomC{b}"
                       "\\UnaryInfC{c}\\RightLabel{r}\\BinaryInfC{d}\\end{prooftree}"),
        paper_formulas("\\def\\t{\\text}\\[\\dfrac{\\t{a}\\qquad\\dfrac{\\t{b}}{\\t{c}}}{\\t{d}}"
                       "\\,\\t{r}\\]"));
    assert_contains(paper_formulas("\\usepackage{mathpartir}\\begin{mathpar}\\inferrule{a\\\\b}{c}"
                                   "\\and d\\end{mathpar}"),
                    "\\dfrac{{a\\qquad b}}{{c}}");
}

TEST(an_algorithms_blocks_are_nested_lists)
{
    const char *page =
        page_of("\\usepackage{algpseudocode}",
                "\\begin{algorithmic}[1]\\While{more}\\State go\\EndWhile\\end{algorithmic}");
    assert_contains(page, "<ul class=\"terms\"><li><strong>while</strong> more <strong>do</strong>"
                          "<ul class=\"terms\"><li>go</li>");
    assert_contains(page, "<li><strong>end while</strong>");
}

TEST(a_plain_xymatrix_is_drawn_and_any_other_is_a_placeholder)
{
    const char *page = page_of("", "\\[\\xymatrix@R=1em{A \\ar@{->>}[r]^-{f} & B}\\]"
                                   "\\[\\xymatrix{*+[F]{A}}\\]");
    assert_contains(page, "↠");
    assert_contains(page, "Not shown: an Xy-pic diagram");
}

TEST(references_may_come_from_a_bbl_file_or_amsrefs)
{
    sandbox_write("a.bbl", "\\begin{thebibliography}{1}\\bibitem[{Ng et~al.(2001)Ng, Oh}]{k} Words"
                           "\\end{thebibliography}");
    assert_contains(page_of("", "\\citep[pp.~1--2]{k}\\bibliography{absent}"),
                    "[Ng et\u00A0al. 2001, pp.\u00A01–2]");
    const char *page = page_of("", "\\cite{k}\\begin{bibdiv}\\begin{biblist}\\bib{k}{book}{"
                                   "author={Ng, A.}, title={Sums}}\\end{biblist}\\end{bibdiv}");
    assert_contains(page, "Ng, A., <em>Sums</em>.");
    assert_contains(page, ">[1]</a>");
}

TEST(an_image_that_is_only_a_pdf_is_linked)
{
    sandbox_write("plot.pdf", "%PDF");
    assert_contains(page_of("", "\\includegraphics{plot}"), "href=\"images/plot.pdf\"");
    assert_non_null(sandbox_read("site/images/plot.pdf"));
}

TEST(a_paper_with_no_title_command_still_has_a_name)
{
    assert_contains(page_of("\\hypersetup{pdftitle={Sums}}", "x"), "<title>Sums");
    assert_contains(page_of("", "\\begin{center}\\textbf{Sums}\\\\by me\\end{center}"),
                    "<title>Sums");
}

TEST(a_hint_is_not_called_a_solution)
{
    const char *page = page_of("\\Newassociation{hint}{h}{file}", "\\begin{hint}Count.\\end{hint}");
    assert_contains(page, ">Hint<");
    assert_lacks(page, ">Solution<");
}

TEST(a_control_code_does_not_cost_a_package_its_macros)
{
    sandbox_write("p/old.sty", "% \x10\n\\def\\word{w}");
    assert_prints("\\usepackage{old}\\word", "w");
}

TEST(setlist_gives_the_labels_of_lists)
{
    const char *page = page_of(
        "\\setlist[enumerate,1]{label=(\\roman*)}\\setlist[enumerate,2]{label=\\Alph*.}"
        "\\newlist{steps}{enumerate}{1}\\setlist[steps]{label=S\\arabic*}",
        "\\begin{enumerate}\\item a\\item\\label{b}\\begin{enumerate}\\item c\\end{enumerate}"
        "\\end{enumerate}\\ref{b}\\begin{steps}\\item d\\end{steps}");
    assert_contains(page, "#b\">(ii)</a>");
    assert_contains(page, ">A.</b>");
    assert_contains(page, ">S1</b>");
}

TEST(a_theorem_that_is_restated_stays_one_claim)
{
    const char *page =
        page_of("\\newtheorem{thm}{Theorem}",
                "\\begin{restatable}[Big]{thm}{main}\\label{t}x\\end{restatable}\\main*");
    assert_contains(page, "#t\">Theorem\u00A01</a></strong> is stated again");
    assert_non_null(sandbox_read("site/claims/t.html"));
}

TEST(algorithm2e_nests_its_arguments)
{
    assert_contains(page_of("\\usepackage{algorithm2e}",
                            "\\begin{algorithm}\\KwIn{n}\\While{more}{go\\;on\\;}\\end{algorithm}"),
                    "<strong>do</strong><ul class=\"terms\"><li>go</li>\n<li>on</li>\n</ul>");
}

TEST(units_and_boxed_displays_are_formulas)
{
    assert_string_equal(paper_formulas("\\SI{3}{\\kilo\\metre\\per\\hour}"),
                        "math<3\\,{\\mathrm{km/h}}>");
    assert_string_equal(paper_formulas("\\begin{empheq}[box=\\fbox]{align*}a&=b\\end{empheq}"),
                        paper_formulas("\\begin{align*}a&=b\\end{align*}"));
}

TEST(a_picture_hides_nothing_after_its_end_or_the_next_heading)
{
    assert_contains(page_of("", "\\begin{tikzpicture}\\path (0,0) node {a};\\end{tikzpicture}"
                                "Seen \\path{a_b}"),
                    "Seen <code>a_b</code>");
    assert_contains(page_of("", "\\begin{tikzpicture}\\section{Next}Seen"), "<p>Seen</p>");
}

TEST(the_authors_package_may_take_a_name_that_another_package_has)
{
    sandbox_write("p/own.sty", "\\def\\st{a}\\def\\sep{b}\\def\\path{c}\\def\\si{d}\\def\\bib{e}");
    assert_prints("\\usepackage{own}\\st\\sep\\path\\si\\bib", "abcde");
}

TEST(lean_may_be_the_authors_own_listing_or_macro)
{
    assert_contains(
        page_of("\\lstnewenvironment{lean}{}{}", "\\begin{lean}\nsorry % $\n\\end{lean}"),
        "sorry % $");
    assert_contains(page_of("\\newminted[lean]{lean4}{}", "\\begin{lean}\nsorry % $\n\\end{lean}"),
                    "sorry % $");
    assert_prints("\\newcommand\\lean[1]{(#1)}\\lean{a}", "(a)");
}

TEST(the_authors_come_before_the_abstract)
{
    const char *page = page_of("", "\\author{Ng}\\begin{abstract}Gist\\end{abstract}\\maketitle");
    assert_contains(strstr(page, ">Ng<"), ">Gist<");
}

TEST(answers_gathered_in_a_box_stay_where_they_are_written)
{
    assert_contains(page_of("\\newbox\\all\\def\\answer#1{\\setbox\\all=\\vbox{\\unvbox\\all #1}}",
                            "Ask. \\answer{Reply.} Go on. \\unvbox\\all"),
                    "Ask. Reply. Go on.");
    assert_prints("\\newbox\\b\\setbox\\b\\vtop\\bgroup Kept\\egroup\\unvbox\\b", "Kept");
    assert_prints("\\newbox\\b\\setbox\\b\\vbox{Once\\unvbox\\b}\\unvbox\\b", "Once");
}

TEST(the_end_of_a_paragraph_ends_an_argument_as_a_space_does)
{
    assert_contains(page_of("\\def\\word#1 {(#1)}", "\\word one\n\ntwo three"), "<p>(one)</p>");
}

TEST(a_loop_over_the_lines_of_a_file_ends)
{
    assert_prints("\\newread\\f\\newif\\ifmore A\\loop\\ifeof\\f\\morefalse\\else\\moretrue\\fi"
                  "\\ifmore B\\repeat C",
                  "AC");
}

TEST(commands_that_style_headings_print_nothing)
{
    assert_prints("A\\titleformat{\\section}[hang]{\\bf}{1}{1em}{x}[y]\\titleformat*{\\section}{z}"
                  "\\titlespacing*{\\section}{0pt}{1ex}{1ex}\\titlerule[1pt]\\everypar={w}B",
                  "AB");
}

TEST(the_units_package_and_underlined_text_are_typeset)
{
    assert_contains(page_of("\\usepackage{units}", "\\unitfrac[$10$]{m}{s}"), "<mn>10</mn>");
    assert_contains(page_of("", "$P(\\text{\\underline{all $n^2$}})$"), "<msup><mi>n</mi>");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        sandbox_test(a_formulas_environment_may_be_opened_and_closed_by_name),
        sandbox_test(an_unclosed_formula_stays_on_the_page),
        sandbox_test(a_tag_may_hold_references_and_any_macro),
        sandbox_test(names_and_numbers_keep_their_accents_and_lose_their_dollars),
        sandbox_test(babel_gives_its_shorthands_and_headings),
        sandbox_test(a_sign_may_be_active_in_formulas),
        sandbox_test(lists_with_commas_keep_their_braces_and_commands),
        sandbox_test(options_of_spacing_commands_print_nothing),
        sandbox_test(a_lists_label_may_be_its_current_number),
        sandbox_test(an_authors_proof_takes_its_arguments),
        sandbox_test(a_proof_tree_is_a_tower_of_fractions),
        sandbox_test(an_algorithms_blocks_are_nested_lists),
        sandbox_test(a_plain_xymatrix_is_drawn_and_any_other_is_a_placeholder),
        sandbox_test(references_may_come_from_a_bbl_file_or_amsrefs),
        sandbox_test(an_image_that_is_only_a_pdf_is_linked),
        sandbox_test(a_paper_with_no_title_command_still_has_a_name),
        sandbox_test(a_hint_is_not_called_a_solution),
        sandbox_test(a_control_code_does_not_cost_a_package_its_macros),
        sandbox_test(setlist_gives_the_labels_of_lists),
        sandbox_test(a_theorem_that_is_restated_stays_one_claim),
        sandbox_test(algorithm2e_nests_its_arguments),
        sandbox_test(units_and_boxed_displays_are_formulas),
        sandbox_test(a_picture_hides_nothing_after_its_end_or_the_next_heading),
        sandbox_test(the_authors_package_may_take_a_name_that_another_package_has),
        sandbox_test(lean_may_be_the_authors_own_listing_or_macro),
        sandbox_test(the_authors_come_before_the_abstract),
        sandbox_test(answers_gathered_in_a_box_stay_where_they_are_written),
        sandbox_test(the_end_of_a_paragraph_ends_an_argument_as_a_space_does),
        sandbox_test(a_loop_over_the_lines_of_a_file_ends),
        sandbox_test(commands_that_style_headings_print_nothing),
        sandbox_test(the_units_package_and_underlined_text_are_typeset),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
