/* The MathML: marks, spacing, escaping and well-formedness. tests/oracle/ compares its structure
 * with KaTeX's and Pandoc's. */
#include "tests/gen/tex/judge.h"
#include "tests/support/test.h"

#include <stdio.h>

/* The characters shown, with checked runs in ⟦ ⟧ and refuted ones in ⟪ ⟫. Checks the nesting. */
static const char *shown_text(Judge *judge)
{
    struct {
        Text name;
        const char *closer;
    } open[64] = {0};
    size_t depth = 0;
    Buffer shown = {0};
    for (const char *at = judge_markup(judge); *at; at++) {
        if (*at != '<') {
            buffer_add_char(&shown, *at);
            continue;
        }
        bool is_end = at[1] == '/';
        Text name = {at + 1 + is_end, strcspn(at + 1 + is_end, " >")}, tag = {at, strcspn(at, ">")};
        at += tag.length;
        if (is_end) {
            assert_true(depth > 0 && text_equals(open[--depth].name, name));
            buffer_add(&shown, open[depth].closer ? open[depth].closer : "");
            continue;
        }
        bool is_checked = text_ends_with(tag, "\"checked\""),
             is_refuted = text_ends_with(tag, "\"refuted\"");
        buffer_add(&shown, is_checked ? "⟦" : is_refuted ? "⟪" : "");
        assert_true(depth < COUNT_OF(open));
        open[depth].name = name;
        open[depth++].closer = is_checked ? "⟧" : is_refuted ? "⟫" : NULL;
    }
    assert_int_equal(depth, 0);
    return buffer_finish(&shown, &judge->arena);
}

TEST(a_mark_encloses_exactly_what_was_checked)
{
    static const char *const cases[][2] = {
        {"1 + 1 = 2.", "⟦1+1=2⟧."},
        {"x = 2 + 2 = 4 = y", "x=⟦2+2=4⟧=y"},
        {"1 = 1 \\sim 2 = 2", "⟦1=1⟧∼⟦2=2⟧"},
        {"1 = 1 = 2", "⟦1=⟧⟪1=2⟫"},
        {"1 = 1, \\quad x = 1 \\quad 2 = 2", "⟦1=1⟧,x=1⟦2=2⟧"},
        {"\\left(1\\right)^2 = 1{,}000/10^3", "⟦(1)2=1,000/103⟧"},
        {"{x = 1} = 1 \\text{ by \\textit{luck}}", "x=⟦1⟧⟦=1⟧\u00A0by\u00A0luck"},
        {"\\boxed{5 \\equiv 1 \\pmod 2}", "⟦5≡1(mod2)⟧"},
        {"\\begin{aligned} x &= 2 && y \\\\ &= 1 + 1 \\end{aligned}", "x=⟦2⟧y⟦=1+1⟧"},
        {"1 = 2 \\implies 2 = 3.", "⟦1=2⟹2=3⟧."},
        {"n = 3", "n=3"},
    };
    Judge judge;
    judge_open(&judge);
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        judge_formula(&judge, cases[i][0]);
        assert_string_equal(shown_text(&judge), cases[i][1]);
    }
    judge_formula(&judge, "(1) = 1");
    judge.reading.links[0].mark = TEX_MARK_NONE;
    assert_string_equal(shown_text(&judge), "(1)=1");
    judge_close(&judge);
}

TEST(what_mathml_core_lacks_is_spelt_out)
{
    static const char *const cases[][2] = {
        {"a - b", "<mi>a</mi><mo>−</mo><mi>b</mi>"},
        {"a = -b", "<mo lspace=\"0\" rspace=\"0\">−</mo>"},
        {"x_{i=1}", "<mo lspace=\"0\" rspace=\"0\">=</mo>"},
        {"\\begin{aligned} a &+ b \\end{aligned}",
         "<mtd class=\"l\"><mo lspace=\"0.222em\" rspace=\"0.222em\">+"},
        {"(a)", "<mo stretchy=\"false\">(</mo>"},
        {"\\left(a\\right)", "<mrow><mo>(</mo>"},
        {"\\Big(", "minsize=\"1.8em\" maxsize=\"1.8em\""},
        {"\\{a|b\\}", "<mo lspace=\"0.278em\" rspace=\"0.278em\" stretchy=\"false\">|</mo>"},
        {"a < \\uparrow + \\ast", "<mo>&lt;</mo><mi>↑</mi><mo>+</mo><mi>∗</mi>"},
        {"\\sin x", "<mi>sin</mi><mo>\u2061</mo><mspace width=\"0.167em\"></mspace>"},
        {"\\mathbb{R}\\mathcal{G}\\mathbf{v1}\\bm\\alpha",
         "<mi>ℝ</mi><mi>𝒢</mi><mrow><mi>𝐯</mi><mn>𝟏</mn></mrow><mi>𝜶</mi>"},
        {"\\Gamma\\mathrm{d}",
         "<mi mathvariant=\"normal\">Γ</mi><mi mathvariant=\"normal\">d</mi>"},
        {"a \\not\\lesssim b", "<mo>≲\u0338</mo>"},
        {"\\text{``\\'e'' -- \\ss}", "<mtext>“e\u0301”\u00A0–\u00A0ß</mtext>"},
        {"\\begin{array}{|*{2}{r|}} \\hline a & b \\\\ \\hline \\end{array}",
         "<mtr class=\"rule-before rule-after\"><mtd class=\"r rule-before rule-after\">"},
        {"a\\hspace{5mm}\\!b", "<mspace width=\"1.425em\"></mspace><mspace class=\"back-thin\">"},
        {"\\begin{aligned}[t] a \\\\ b \\end{aligned}", " align=\"baseline 1\""},
        {"\\begin{array}[b]{c} a \\\\ b \\end{array}", " align=\"baseline -1\""},
        {"\\textcolor{blue!40}{a}", "class=\"colour-blue\""},
        {"\\textcolor{DarkGreen}{a}", "class=\"colour-green\""},
        {"\\color{white} a", "<mrow><mi>a</mi></mrow>"},
        {"a \\tag*{A}", "<mspace width=\"1em\"></mspace><mtext>A</mtext>"},
        {"a + b + c + d + e + f + g + h + i + j",
         "<mrow><mi>a</mi><mo>+</mo></mrow><mrow><mi>b</mi>"},
        {"\\text{<script>&\"} \\operatorname{<b>}",
         "<mtext>&lt;script&gt;&amp;&quot;</mtext><mspace "
         "width=\"0.167em\"></mspace><mi>&lt;b&gt;</mi>"},
    };
    Judge judge;
    judge_open(&judge);
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        judge_formula(&judge, cases[i][0]);
        assert_contains(judge_markup(&judge), cases[i][1]);
    }
    judge_close(&judge);
}

TEST(a_formula_carries_its_tex)
{
    Arena arena = {0};
    Buffer markup = {0};
    tex_write_mathml(tex_parse(&arena, text_of(" a<b %</math>\n"), TEX_DISPLAY, NULL, &(Error){0}),
                     &markup);
    assert_string_equal(
        buffer_string(&markup),
        "<math display=\"block\"><semantics><mrow><mi>a</mi><mo>&lt;</mo><mi>b</mi></mrow>"
        "<annotation encoding=\"application/x-tex\">a&lt;b "
        "%&lt;/math&gt;</annotation></semantics></math>");
    buffer_free(&markup);
    arena_free(&arena);
}

TEST(the_oracles_formulas_are_well_formed_and_never_called_false)
{
    FILE *file = fopen("tests/oracle/formulas.txt", "r");
    assert_non_null(file);
    Judge judge;
    judge_open(&judge);
    for (char line[400]; fgets(line, sizeof line, file);) {
        for (judge.flags = 0; judge.flags <= TEX_DISPLAY && line[0] != '%' && line[0] != '\n';
             judge.flags++) {
            if (strchr(judge_formula(&judge, line), 'F'))
                fail_msg("called false: %s", line);
            assert_true(strlen(shown_text(&judge)) > 0);
        }
    }
    judge_close(&judge);
    assert_int_equal(fclose(file), 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_mark_encloses_exactly_what_was_checked),
        cmocka_unit_test(what_mathml_core_lacks_is_spelt_out),
        cmocka_unit_test(a_formula_carries_its_tex),
        cmocka_unit_test(the_oracles_formulas_are_well_formed_and_never_called_false),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
