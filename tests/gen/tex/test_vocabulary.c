/* The rarer commands that KaTeX typesets, and commutative diagrams. */
#include "gen/tex/mathml/mathml.h"
#include "gen/tex/mathml/plain.h"
#include "gen/tex/parse/parse.h"
#include "gen/util/files.h"
#include "tests/support/test.h"

static Arena arena;

static const char *written(const char *tex, void (*write)(const TexFormula *, Buffer *))
{
    TexMacros macros = {0};
    Error error = {0};
    const TexFormula *formula = tex_parse(&arena, text_of(tex), TEX_DISPLAY, &macros, &error);
    Buffer out = {0};
    if (formula)
        write(formula, &out);
    else
        buffer_printf(&out, "refused: %s", error.message);
    tex_macros_free(&macros);
    return buffer_finish(&out, &arena);
}

TEST(each_command_is_typeset)
{
    Text all;
    assert_true(file_read(&arena, "tests/gen/tex/vocabulary.txt", 1 << 20, &all, &(Error){0}));
    for (const char *at = all.data; *at; at += strcspn(at, "\n") + 1) {
        const char *tex = arena_text(&arena, (Text){at, strcspn(at, "\n")});
        const char *markup = written(tex, tex_write_mathml);
        if (!text_starts_with(text_of(markup), "<math") || strstr(markup, "<merror"))
            fail_msg("%s: %s", tex, markup);
    }
}

TEST(a_character_by_number_must_be_visible)
{
    assert_string_equal(written("\\char65 \\char\"42 \\char`C", tex_write_plain), "ABC");
    assert_contains(written("\\char\"202E", tex_write_plain), "refused");
    assert_contains(written("\\char1", tex_write_plain), "refused");
}

TEST(verbatim_text_and_addresses_stay_text)
{
    assert_contains(written("\\verb|<b>|", tex_write_mathml), "&lt;b&gt;");
    assert_null(strstr(written("\\href{javascript:x}{y}", tex_write_mathml), "href="));
    assert_null(strstr(written("\\htmlStyle{display:none}{y}", tex_write_mathml), "style="));
}

/* The letters and arrows of a diagram, with a slash after each row and a dot for each cell. */
static const char *grid(const char *tex)
{
    const char *markup = written(tex, tex_write_mathml);
    Buffer out = {0};
    for (const char *at = markup; *at && strncmp(at, "<annotation", 11) != 0; at++) {
        if (*at != '<') {
            buffer_add_char(&out, *at);
            continue;
        }
        buffer_add(&out, !strncmp(at, "</mtr", 5) ? "/" : !strncmp(at, "</mtd", 5) ? "." : "");
        at = strchr(at, '>');
    }
    return buffer_finish(&out, &arena);
}

TEST(both_kinds_of_diagram_put_each_arrow_between_its_objects)
{
    const char *square = "A.→f.B./g↓..↑h./C.←.D./";
    assert_string_equal(grid("\\begin{tikzcd}A \\ar[r,\"f\"] \\ar[d,\"g\"'] & B \\\\ C & D "
                             "\\arrow{l} \\uar[swap]{h}\\end{tikzcd}"),
                        square);
    assert_string_equal(grid("\\begin{CD}A @>f>> B \\\\ @VgVV @AAhA \\\\ C @<<< D\\end{CD}"),
                        "A.→f.B./g↓..↑h.../C.←.D./");
    assert_string_equal(grid("\\begin{tikzcd}A \\ar[rd, two heads] \\\\ & B\\end{tikzcd}"),
                        "A.../.↘../..B./");
}

TEST(an_arrow_that_would_cross_an_object_is_written_below)
{
    assert_string_equal(grid("\\begin{tikzcd}A \\ar[rr, bend left] & B & C\\end{tikzcd}"),
                        "A..B..C././A→C./");
    assert_contains(written("\\begin{tikzcd}A \\ar[l]\\end{tikzcd}", tex_write_mathml),
                    "leads to no object");
}

TEST(arrows_written_below_cannot_multiply_a_diagram)
{
    Buffer many = {0};
    for (int i = 0; i < 41; i++)
        buffer_add(&many, "\\ar[rr]");
    const char *diagrams[] = {
        arena_printf(&arena, "\\begin{tikzcd}A%s & B & C\\end{tikzcd}",
                     buffer_finish(&many, &arena)),
        "\\begin{tikzcd}\\begin{tikzcd}A\\ar[rr] & B & C\\end{tikzcd}\\end{tikzcd}"};
    for (size_t i = 0; i < COUNT_OF(diagrams); i++)
        assert_contains(written(diagrams[i], tex_write_mathml), "too many arrows");
}

TEST(xy_pics_arrows_are_drawn_as_tikz_cds_are)
{
    assert_string_equal(
        grid("\\begin{tikzcd}A \\ar[r]^-f \\ar@/_1em/_(.3){g}[d] & B \\\\ **[l] C & D "
             "\\ar[l] \\ar@<1ex>[u]_h\\end{tikzcd}"),
        "A.→f.B./g↓..↑h./C.←.D./");
    assert_string_equal(grid("\\begin{tikzcd}A \\ar@{^{(}->}[r] & B \\ar@{-->}[l]\\end{tikzcd}"),
                        "A.↪./⇠./.B./");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_command_is_typeset),
        cmocka_unit_test(a_character_by_number_must_be_visible),
        cmocka_unit_test(verbatim_text_and_addresses_stay_text),
        cmocka_unit_test(both_kinds_of_diagram_put_each_arrow_between_its_objects),
        cmocka_unit_test(an_arrow_that_would_cross_an_object_is_written_below),
        cmocka_unit_test(xy_pics_arrows_are_drawn_as_tikz_cds_are),
        cmocka_unit_test(arrows_written_below_cannot_multiply_a_diagram),
    };
    int failures = cmocka_run_group_tests(tests, NULL, NULL);
    arena_free(&arena);
    return failures;
}
