/* Whatever Surely typesets for a value can be pasted into a page as that stated value. */
#include "engine/lang/lang.h"
#include "tests/support/sandbox.h"

static const char *const names[] = {
    "0",     "1",       "-1",        "2",           "-3",        "1/2",   "-3/4",    "5/4",
    "*",     "*2",      "*17",       "^",           "v",         "^*",    "vv",      "^^*3",
    "^^^",   "down(7)", "+-1",       "+-1/2",       "+-(1+*)",   "+-(^)", "tiny(1)", "miny(2)",
    "{2|1}", "{1|*}",   "tiny(1/2)", "tiny({2|1})", "miny(1+*)",
};

static void add_game(Buffer *out, uint64_t *seed, int depth)
{
    uint64_t shape = depth ? random_below(seed, 4) : 0;
    if (shape < 2) {
        buffer_printf(out, "(%s)", names[random_below(seed, COUNT_OF(names))]);
        if (shape)
            buffer_printf(out, "+(%s)", names[random_below(seed, 14)]);
        return;
    }
    for (int side = 0; side < 2; side++) {
        buffer_add_char(out, side ? '|' : '{');
        for (uint64_t options = 1 + random_below(seed, 2); options--;) {
            add_game(out, seed, depth - 1);
            buffer_add(out, options ? "," : "");
        }
    }
    buffer_add_char(out, '}');
}

static void add_stated(Engine *engine, Buffer *page, const char *source)
{
    LangReport report;
    if (lang_evaluate(engine, text_of(source), 0, &report) != STATUS_OK)
        fail_msg("%s: %s", source, report.error.message);
    buffer_add(page, "It is $");
    value_print_tex(engine, page, report.value);
    buffer_printf(page, "$`= %s` here.\n\n", source);
}

static void expect_page_holds(Buffer *page, Engine *engine)
{
    sandbox_write("page.md", buffer_string(page));
    Run run = sandbox_run("surely check page.md");
    if (run.status)
        fail_msg("%s", sandbox_run("surely check page.md 2>&1 | grep error:").output);
    buffer_free(page);
    engine_free(engine);
}

TEST(typeset_games_read_back)
{
    Engine *engine = engine_new(NULL);
    Buffer page = {0}, source = {0};
    for (size_t i = 0; i < COUNT_OF(names); i++)
        for (size_t j = 0; j < 8; j++)
            add_stated(engine, &page, arena_printf(sandbox_arena(), "%s+(%s)", names[j], names[i]));
    for (uint64_t seed = 7, round = 0; round < 400; round++) {
        source.length = 0;
        add_game(&source, &seed, 2);
        add_stated(engine, &page, buffer_string(&source));
    }
    buffer_free(&source);
    expect_page_holds(&page, engine);
}

static void add_loopy_position(Buffer *out, uint64_t *seed, int depth, int *labels, int *path)
{
    path[depth] = (*labels)++;
    buffer_printf(out, "p%d:", path[depth]);
    for (int side = 0; side < 2; side++) {
        buffer_add_char(out, side ? '|' : '{');
        for (uint64_t options = 1 + random_below(seed, 4) / 3; options--;) {
            uint64_t shape = random_below(seed, depth < 3 ? 6 : 3);
            if (shape < 2)
                buffer_add(out, names[random_below(seed, 22)]);
            else if (shape == 2)
                buffer_printf(out, "p%d", path[random_below(seed, (uint64_t)depth + 1)]);
            else
                add_loopy_position(out, seed, depth + 1, labels, path);
            buffer_add(out, options ? "," : "");
        }
    }
    buffer_add_char(out, '}');
}

TEST(typeset_loopy_games_read_back)
{
    Engine *engine = engine_new(NULL);
    Buffer page = {0}, source = {0};
    add_stated(engine, &page, "loopy(\"a:{0|{0|{{a|*}|*}}}\")");
    for (uint64_t seed = 3, round = 0; round < 150; round++) {
        source.length = 0;
        buffer_add(&source, "loopy(\"");
        add_loopy_position(&source, &seed, 0, &(int){0}, (int[4]){0});
        buffer_add(&source, "\")");
        add_stated(engine, &page, buffer_string(&source));
    }
    assert_contains(buffer_string(&page), "\\mathbf{pass}");
    buffer_add(&page, "$a{:}\\{1 \\mid b{:}\\{\\{a \\mid \\{b \\mid *\\}\\} \\mid -2\\}\\}$"
                      "`= loopy(\"a:{1|b:{{a|{b|*}}|-2}}\")`\n");
    buffer_free(&source);
    expect_page_holds(&page, engine);
}

TEST(a_formula_with_a_pass_or_a_label_is_checked)
{
    assert_exit(sandbox_check("$\\{0 \\mid \\mathbf{pass}\\} = a1{:}\\{0 \\| 0 | a1\\} = "
                              "\\mathbf{over}${.check}\n"),
                0);
    assert_exit(sandbox_check("$\\{0 \\mid \\mathbf{pass}\\} = \\mathbf{under}$\n"), 1);
    assert_exit(sandbox_check("$a{:}\\{a \\mid 0\\} = \\mathbf{over}$\n"), 1);
    assert_exit(sandbox_check("$a{:}\\{a + 1 \\mid 0\\} > 0${.check}\n"), 2);
    assert_exit(sandbox_check("`= loopy([[[[2]], []]])`\n"), 2);
    assert_exit(sandbox_check("`= loopy([])`\n"), 2);
}

TEST(a_board_in_a_formula_is_drawn_and_checked)
{
    sandbox_write("surely.yaml", "title: T\n");
    sandbox_write("content/index.md",
                  "---\ntitle: T\n---\nSo $\\newcommand{\\dom}[1]{\\cgboard{domineering(\"#1\")}}"
                  "\\dom{..|..} + \\dom{.#|..} = \\{1 * \\mid -1 *\\}${.check}.\n");
    assert_exit(sandbox_run("surely build"), 0);
    assert_contains(sandbox_read("site/index.html"), "<mtext class=\"board\"><span><svg");
    assert_exit(sandbox_check("$\\cgboard{clobber(\"xxo\")} = \\downarrow$\n"), 1);
    assert_exit(sandbox_check("$\\cgboard{clobber(\"xxo\")} = 1$\n"), 1);
    assert_exit(sandbox_check("$\\cgboard{clobber(\"xqo\")}$\n"), 2);
    assert_exit(sandbox_check("$\\cgboard{clobber(}$\n"), 2);
    assert_exit(sandbox_check("$\\cgboard{3}$\n"), 2);
}

TEST(an_outcome_may_be_stated_as_a_script_letter)
{
    assert_exit(sandbox_check("$\\mathcal{N}$`= outcome(*)`, "
                              "$\\mathcal{P}, \\mathcal{L}$`= [outcome(0), outcome(1)]`\n"),
                0);
    assert_exit(sandbox_check("$\\mathcal{P}$`= outcome(*)`\n"), 1);
}

TEST(a_string_with_any_sign_can_be_typeset)
{
    assert_exit(sandbox_check("`= \"a^b~c\\\\d{e}$&#%_\"`\n"), 0);
}

TEST(a_drawn_game_is_neither_winning_nor_losing)
{
    assert_exit(sandbox_check("[drawn]`= dud`, [fuzzy]`= dud`, [positive]`= sided(1, 0)`, "
                              "[losing]`= misere(\"1\")`\n"),
                0);
    assert_exit(sandbox_check("[winning]`= dud`\n"), 1);
    assert_exit(sandbox_check("[winning]`= sided(^, v*)`\n"), 1);
    assert_exit(sandbox_check("[positive]`= sided(^, v*)`\n"), 1);
    assert_exit(sandbox_check("[losing]`= backslidingtoadsandfrogs(\"T..F\")`\n"), 1);
}

TEST(only_a_small_board_may_stand_in_a_sentence)
{
    sandbox_write("surely.yaml", "title: T\n");
    sandbox_write("content/index.md",
                  "---\ntitle: T\n---\nSee `= diagram(clobber(\"xo\"))` here.\n");
    assert_exit(sandbox_run("surely build"), 0);
    assert_contains(strstr(sandbox_read("site/index.html"), "<p>See "), "<svg");
    assert_exit(sandbox_check("`= gametree(1)`\n"), 2);
}

TEST(other_typeset_values_read_back)
{
    static const char *const sources[] = {
        "-10^30/7",
        "omega - 1",
        "omega^omega * 2 + 1/3",
        "-omega/2",
        "omega^(1/2)",
        "1/omega",
        "omega^(-omega) - 5",
        "[1, 1/2, *]",
        "[1, 100]",
        "[]",
        "[[1, 2], [3, 4]]",
        "{1,1+*|-100,-100+*}",
        "[[1, 2], [3], [], [1 + *], [[1/2]]]",
        "form(\"{*|*}\")",
        "form(\"{1,100|}\")",
        "form(\"{|}\")",
        "hackenbush(\"BRG\")",
        "on",
        "1/2 + under",
        "-upon + *",
        "tiny(on)",
        "{on|0}",
        "over + under",
        "sided(1, 0)",
        "dud",
        "misere(\"2\")",
        "misere(\"2\") + misere(\"2\")",
        "misere(\"{{2}, 1}\")",
    };
    Engine *engine = engine_new(NULL);
    Buffer page = {0};
    buffer_add(&page, "---\narithmetic: surreal\n---\n");
    for (size_t i = 0; i < COUNT_OF(sources); i++)
        add_stated(engine, &page, sources[i]);
    expect_page_holds(&page, engine);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        sandbox_test(typeset_games_read_back),
        sandbox_test(typeset_loopy_games_read_back),
        sandbox_test(a_formula_with_a_pass_or_a_label_is_checked),
        sandbox_test(a_board_in_a_formula_is_drawn_and_checked),
        sandbox_test(an_outcome_may_be_stated_as_a_script_letter),
        sandbox_test(a_string_with_any_sign_can_be_typeset),
        sandbox_test(a_drawn_game_is_neither_winning_nor_losing),
        sandbox_test(only_a_small_board_may_stand_in_a_sentence),
        sandbox_test(other_typeset_values_read_back),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
