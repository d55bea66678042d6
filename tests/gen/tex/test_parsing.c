/* Errors, limits, macros, labels, and what the reader reports besides a verdict. */
#include "tests/gen/tex/judge.h"
#include "tests/support/test.h"

static Judge judge;

static int set_up(void **state __attribute__((unused)))
{
    judge_open(&judge);
    return 0;
}

static int tear_down(void **state __attribute__((unused)))
{
    judge_close(&judge);
    return 0;
}

static Error error_of(const char *tex)
{
    Error error = {0};
    if (tex_parse(&judge.arena, text_of(tex), judge.flags, &judge.macros, &error))
        fail_msg("%s was accepted", tex);
    return error;
}

/* before × count, middle, after × count */
static const char *nested(const char *before, const char *middle, const char *after, size_t count)
{
    Buffer tex = {0};
    for (size_t i = 0; i <= 2 * count; i++)
        buffer_add(&tex, i < count ? before : i == count ? middle : after);
    return buffer_finish(&tex, &judge.macros.bodies);
}

static void assert_covers(const char *tex, Span range, const char *expected)
{
    assert_string_equal(arena_text(&judge.arena, text_in(text_of(tex), range)), expected);
}

static void define(const char *source)
{
    Error error = {0};
    assert_int_equal(tex_define_from_source(&judge.macros, text_of(source), &error),
                     strlen(source));
}

TEST(bad_tex_is_refused_with_its_place_and_cause)
{
    static const struct {
        const char *tex;
        size_t offset;
        const char *cause;
    } cases[] = {
        {"1 + \\farc12", 4, "did you mean \\frac?"},
        {"\\zzzzzz", 0, "define it under `macros`"},
        {"a {b", 2, "never closed"},
        {"a } b", 2, "has no {"},
        {"a & b", 2, "write \\&"},
        {"a $ b", 2, "write \\$"},
        {"a # b", 2, "write \\#"},
        {"a #1", 2, "macro's definition"},
        {"x^", 1, "needs something after it"},
        {"x^1^2", 3, "second superscript"},
        {"x_1_2", 3, "second subscript"},
        {"\\frac{1}", 0, "\\frac is missing an argument"},
        {"{1 \\over 2 \\over 3}", 11, "ambiguous"},
        {"\\sqrt[3", 5, "[ is never closed"},
        {"\\left( x", 0, "no \\right"},
        {"x \\right)", 2, "no \\left"},
        {"\\left x \\right)", 0, "needs a delimiter"},
        {"\\big{((}", 0, "one delimiter"},
        {"\\limits", 0, "cannot stand here"},
        {"\\begin{alinged} \\end{alinged}", 0, "did you mean aligned?"},
        {"\\begin{cases} a", 0, "no \\end"},
        {"\\begin{cases} a \\end{array}", 16, "should be \\end{cases}"},
        {"\\end{cases}", 0, "no \\begin"},
        {"\\begin{array}{x} \\end{array}", 0, "l, c, r and |"},
        {"\\begin{matrix} a \\hline \\end{matrix}", 17, "between rows"},
        {"a \\\\[2pt b", 2, "needs a ]"},
        {"\\substack a", 0, "in braces"},
        {"\\substack{a", 0, "never closed"},
        {"\\text{a", 5, "never closed"},
        {"\\text{$a}", 6, "never closed"},
        {"\\text", 0, "missing its text"},
        {"\\hspace{wide}", 0, "needs a length"},
        {"\\label{a}\\label{b}", 9, "already has a label"},
        {"\\tag{a}\\tag{b}", 7, "already has a tag"},
        {"\\label{}", 0, "needs a name"},
        {"\\label{a", 0, "never closed"},
        {"a\x01", 1, "control character"},
        {"1\xE2\x80\xAE"
         "2\xE2\x80\xAC",
         1, "control character"},
        {"a\xFF", 1, "UTF-8"},
        {"\\pmod", 0, "missing an argument"},
        {"\\pmod{3", 0, "never closed"},
        {"x \\def\\a#2{}", 9, "numbered in order"},
        {"\\def\\a.{}", 6, "delimited parameters"},
        {"\\newcommand{a}{}", 12, "a command's name"},
        {"\\newcommand\\a[x]{}", 14, "from 0 to 9"},
        {"\\newcommand\\a{", 13, "to match the {"},
        {"\\newcommand\\b{#1}\\b", 17, "does not take"},
        {"\\def\\c{\\def\\d{}}\\c", 16, "cannot be defined here"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Error error = error_of(cases[i].tex);
        assert_int_equal(error.status, STATUS_BAD_INPUT);
        assert_contains(error.message, cases[i].cause);
        if (error.offset != cases[i].offset)
            fail_msg("%s fails at %zu", cases[i].tex, error.offset);
    }
}

TEST(nesting_and_expansion_have_limits)
{
    const char *runaways[] = {
        nested("{", "1", "}", TEX_NESTING_LIMIT + 1),
        nested("\\sqrt", "1", "", 100000),
        nested("\\text{$", "1", "$}", 1000),
        nested("\\color{red}", "1", "", 1000),
        nested("\\left(", "1", "\\right)", 1000),
        nested("\\begin{matrix}", "1", "\\end{matrix}", 1000),
        nested(" ", "1", "", TEX_LENGTH_LIMIT),
        "\\def\\a{\\a}\\a",
        "\\def\\a#1{\\a{#1#1}}\\a x",
    };
    for (size_t i = 0; i < COUNT_OF(runaways); i++) {
        Error error = error_of(runaways[i]);
        assert_int_equal(error.status, STATUS_LIMIT);
        assert_contains(error.message, "limit of");
    }
    assert_string_equal(judge_formula(&judge, nested("{", "1 = 1", "}", TEX_NESTING_LIMIT)), "T");
}

TEST(a_pages_macros_share_one_allowance)
{
    define("\\def\\a{\\a}");
    for (size_t i = 0; i < TEX_PAGE_EXPANSION_LIMIT / TEX_EXPANSION_LIMIT; i++)
        assert_contains(error_of("\\a").message, "this formula reached");
    assert_contains(error_of("\\a").message, "this page reached");
    assert_string_equal(judge_formula(&judge, "7 \\equiv 1 \\pmod 3"), "T");
}

TEST(deep_or_long_expressions_are_read_or_left_unchecked)
{
    const char *const shapes[][3] = {{"(", "1", ")"},
                                     {"-", "1", ""},
                                     {"|", "1", "|"},
                                     {"\\{", "0", "|\\}"},
                                     {"\\sum_{k=1}^1", "1", ""}};
    for (size_t i = 0; i < COUNT_OF(shapes); i++) {
        const char *side = nested(shapes[i][0], shapes[i][1], shapes[i][2], 5000);
        assert_string_equal(
            judge_formula(&judge, arena_printf(&judge.macros.bodies, "%s = 1", side)), "n");
    }
    assert_string_equal(judge_formula(&judge, nested("\\neg", "\\ 1 = 1", "", 5000)), "c");
    assert_string_equal(judge_formula(&judge, nested("1 + ", "0 = 300", "", 300)), "T");
    judge_formula(&judge, nested("1 \\oplus ", "0 = 0", "", 20000));
    assert_non_null(judge.reading.statement);
    assert_true(tex_bind(&judge.notation, text_of("D"), text_of("#1 + #1"), NULL, &(Error){0}));
    const char *doubling = arena_printf(&judge.macros.bodies, "%s = 1", nested("D(", "1", ")", 60));
    assert_string_equal(judge_formula(&judge, doubling), "n");
}

TEST(macros_come_from_tables_and_from_source)
{
    TexMacros site = {0};
    Error error = {0};
    assert_true(tex_define(&site, text_of("\\plus"), text_of("#1 + #2"), &error));
    assert_true(tex_define(&site, text_of("one"), text_of("2"), &error));
    judge.macros.parent = &site;
    assert_true(tex_define(&judge.macros, text_of("one"), text_of("1"), &error));
    assert_string_equal(judge_formula(&judge, "\\plus\\one{2} = 3"), "T");
    assert_contains(error_of("\\pluss").message, "did you mean \\plus?");

    define("\\newcommand*{\\pow}[2][2]{#1^{#2}}");
    define("\\DeclarePairedDelimiter\\floor{\\lfloor}{\\rfloor}");
    define("\\DeclareMathOperator*{\\least}{min}");
    define("\\let\\oldotimes=\\otimes");
    define("\\renewcommand{\\otimes}{% a } in a comment\n\\cdot}");
    define("\\providecommand\\one{5}");
    define("\\let\\uno\\one");
    assert_string_equal(judge_formula(&judge, "\\pow3 = 8 = \\pow[3]{2} - \\uno"), "TT");
    assert_string_equal(judge_formula(&judge, "\\floor*{1/2} = \\floor[\\big]{0} = \\least(0, 1)"),
                        "TT");
    assert_string_equal(judge_formula(&judge, "2 \\otimes 2 = 4, \\quad 2 \\oldotimes 2 = 3"),
                        "TT");
    assert_string_equal(judge_formula(&judge, "\\def\\ten{10}"), "");
    assert_string_equal(judge_formula(&judge, "\\ten = 10"), "T");
    assert_int_equal(tex_define_from_source(&judge.macros, text_of("\\frac12"), &error), 0);
    assert_int_equal(error.status, STATUS_OK);
    assert_false(tex_define(&site, text_of("a b"), text_of(""), &error));
    assert_false(tex_define(&site, text_of("a"), text_of("}{"), &error));
    tex_macros_free(&site);
}

TEST(only_a_symbol_can_be_bound)
{
    const char *const symbols[] = {"", "2", "a + b", "G^L", "\\frac12", "f(x + 1)", "\\nope"};
    for (size_t i = 0; i < COUNT_OF(symbols); i++)
        assert_false(
            tex_bind(&judge.notation, text_of(symbols[i]), text_of("f"), NULL, &(Error){0}));
    assert_false(tex_bind(&judge.notation, text_of("G"), text_of(" "), NULL, &(Error){0}));
}

TEST(a_manuscripts_unknown_commands_are_unknown_notation)
{
    judge.flags = TEX_LENIENT;
    assert_string_equal(judge_formula(&judge, "\\mine{0 = 1 = 2} = 1 + 1 = 2"), "nTcc");
    assert_contains(judge_markup(&judge), "<merror><mtext>\\mine</mtext>");
    assert_string_equal(judge_formula(&judge, "1 + 1 = 0 \\quad \\inBinary"), "c");
    assert_string_equal(judge_formula(&judge, "\\begin{mine} 1 = 2 \\end{mine}"), "p");
    assert_string_equal(judge_formula(&judge, "1 = 1 \\color{white} + 0"), "h");
}

TEST(links_know_their_ranges_sides_and_variables)
{
    const char *tex = "x < \\mathbf{4} \\otimes 4 = \\tfrac{12}2 = \\sin 0.";
    assert_string_equal(judge_formula(&judge, tex), "vTF");
    const TexLink *links = judge.reading.links;
    assert_string_equal(links[0].reason, "x is a free variable");
    assert_true(links[0].has_variable && !links[2].has_variable);
    assert_string_equal(expr_text(&judge.arena, links[1].claim), "nimmul(4, 4) = 12/2");
    assert_string_equal(expr_text(&judge.arena, links[1].left), "nimmul(4, 4)");
    assert_string_equal(expr_text(&judge.arena, links[1].right), "12/2");
    assert_covers(tex, links[1].range, "\\mathbf{4} \\otimes 4 = \\tfrac{12}2");
    assert_covers(tex, links[1].left_range, "\\mathbf{4} \\otimes 4");
    assert_covers(tex, links[2].right_range, "\\sin 0");
    assert_true(judge.reading.statement->has_free);
}

TEST(a_statement_accounts_for_the_whole_formula)
{
    judge_formula(&judge, "1 < 2 < 3 \\quad \\text{by counting}");
    assert_string_equal(expr_text(&judge.arena, judge.reading.statement), "1 < 2 and 2 < 3");
    judge_formula(&judge, "1 < 2 \\qquad 3");
    assert_string_equal(judge.reading.reason, "part of it is in no relation");
    judge_formula(&judge, "3");
    assert_string_equal(judge.reading.reason, "it states no relation");
}

TEST(a_formula_can_be_one_value)
{
    static const struct {
        const char *tex, *expression;
        TexShape shape;
    } cases[] = {
        {"\\tfrac12", "1/2"},
        {"6,005.", "6005"},
        {"\\pm 1", "+-1"},
        {"\\omega", "omega"},
        {"\\{2 \\mid -\\tfrac12\\}", "{2|-1/2}"},
        {"1,2,4", "[1, 2, 4]", TEX_SHAPE_LIST},
        {"1, 2, \\text{ and } 4", "[1, 2, 4]", TEX_SHAPE_LIST},
        {"[7]", "[7]", TEX_SHAPE_LIST},
        {"(5,\\quad 6)", "[5, 6]", TEX_SHAPE_LIST},
        {"\\{0, *\\}", "[0, *]", TEX_SHAPE_SET},
        {"1, 2, \\ldots", "[1, 2]", TEX_SHAPE_PREFIX},
        {"n + 1"},
        {"1 = 1"},
        {"3\\phantom{1}"},
        {""},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        judge_formula(&judge, cases[i].tex);
        TexValue value = tex_read_value(judge.formula, &judge.context);
        assert_int_equal(value.obstacle == TEX_CLOSED, cases[i].expression != NULL);
        assert_int_equal(value.has_variable, cases[i].tex[0] == 'n');
        if (cases[i].expression) {
            assert_string_equal(expr_text(&judge.arena, value.expression), cases[i].expression);
            assert_int_equal(value.shape, cases[i].shape);
            assert_int_equal(value.has_numeral, strpbrk(cases[i].tex, "0123456789") != NULL);
        }
    }
}

static void fill_with_id(void *data __attribute__((unused)), TexHoleKind kind, Text id,
                         Buffer *buffer)
{
    buffer_printf(buffer, "[%c %.*s]", kind, TEXT_ARGS(id));
}

TEST(labels_and_references_leave_holes)
{
    judge.flags = TEX_DISPLAY;
    judge_formula(&judge, "\\begin{align} a \\label{eq:a_1} \\\\ b \\\\ c \\tag{$*$}\\label{c} "
                          "\\text{by \\eqref{d}} \\end{align}");
    tex_add_label(judge.formula, "whole");
    TexLabels labels = tex_labels(judge.formula), references = tex_references(judge.formula);
    assert_int_equal(labels.count, 3);
    assert_string_equal(labels.items[0].id, "eq:a_1");
    assert_null(labels.items[0].tag);
    assert_string_equal(labels.items[1].tag, "∗");
    assert_int_equal(references.count, 1);
    Buffer filled = {0};
    tex_fill_holes(text_of(judge_markup(&judge)), fill_with_id, NULL, &filled);
    const char *const holes[] = {"([n eq:a_1])", "([n c])", "([r d])", "([n whole])"};
    for (size_t i = 0; i < COUNT_OF(holes); i++)
        assert_contains(buffer_string(&filled), holes[i]);
    buffer_free(&filled);

    judge_formula(&judge, "a \\tag{A}");
    tex_add_label(judge.formula, "tagged");
    assert_string_equal(tex_labels(judge.formula).items[0].tag, "A");
}

#define judge_test(name) cmocka_unit_test_setup_teardown(name, set_up, tear_down)

int main(void)
{
    const struct CMUnitTest tests[] = {
        judge_test(bad_tex_is_refused_with_its_place_and_cause),
        judge_test(nesting_and_expansion_have_limits),
        judge_test(a_pages_macros_share_one_allowance),
        judge_test(deep_or_long_expressions_are_read_or_left_unchecked),
        judge_test(macros_come_from_tables_and_from_source),
        judge_test(only_a_symbol_can_be_bound),
        judge_test(a_manuscripts_unknown_commands_are_unknown_notation),
        judge_test(links_know_their_ranges_sides_and_variables),
        judge_test(a_statement_accounts_for_the_whole_formula),
        judge_test(a_formula_can_be_one_value),
        judge_test(labels_and_references_leave_holes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
