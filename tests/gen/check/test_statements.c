/* Mathematics as authors write it. In each row of statements.tsv, @@ takes the true or the false
 * filling, and ⏎ is a line break. */
#include "base/buffer.h"
#include "gen/util/files.h"
#include "tests/support/examples.h"
#include "tests/support/sandbox.h"

#include <jansson.h>

static const char *filled(const char *text, const char *filling)
{
    Buffer page = {0};
    while (*text) {
        bool is_hole = text_starts_with(text_of(text), "@@"),
             is_break = text_starts_with(text_of(text), "⏎");
        buffer_add_text(&page, is_hole    ? text_of(filling)
                               : is_break ? text_of("\n")
                                          : (Text){text, 1});
        text += is_hole ? 2 : is_break ? strlen("⏎") : 1;
    }
    return buffer_finish(&page, sandbox_arena());
}

/* "tick", "error", "doubt" or "quiet" */
static const char *verdict_on(const char *page, const char *flags)
{
    sandbox_write("page.md", page);
    Run run = sandbox_run("surely check --format json %s page.md", flags);
    json_t *evidence = json_loads(run.output, 0, NULL);
    size_t checks = json_array_size(json_object_get(evidence, "checks"));
    size_t doubts = json_array_size(json_object_get(evidence, "doubts"));
    json_decref(evidence);
    if (doubts && !run.status)
        assert_exit(sandbox_run("surely check --doubts fail %s page.md", flags), 1);
    return run.status == 1 ? "error"
           : run.status    ? "failure"
           : doubts        ? "doubt"
           : checks        ? "tick"
                           : "quiet";
}

static bool gets(const char *text, const char *filling, const char *expected, const char *flags)
{
    const char *page = filled(text, filling), *verdict = verdict_on(page, flags);
    if (strcmp(verdict, expected) != 0)
        print_error("%s, not %s: %s\n", verdict, expected, page);
    return strcmp(verdict, expected) == 0;
}

/* Its rows, less the heading. */
static char *table_at(const char *path)
{
    Text table;
    assert_true(file_read(sandbox_arena(), path, 1 << 20, &table, &(Error){0}));
    return strchr(arena_text(sandbox_arena(), table), '\n') + 1;
}

TEST(each_statement_gets_its_result)
{
    char *rest = table_at("tests/gen/check/statements.tsv");
    size_t rows = 0, wrong = 0;
    for (char *line; (line = strsep(&rest, "\n")) && *line; rows++) {
        strsep(&line, "\t");
        const char *reading = strsep(&line, "\t"), *text = strsep(&line, "\t");
        const char *truth = strsep(&line, "\t"), *falsehood = strsep(&line, "\t");
        if (strcmp(reading, "quiet") == 0)
            wrong += !gets(text, "", "quiet", "");
        else
            wrong += !gets(text, truth, "tick", "") +
                     !gets(text, falsehood, strcmp(reading, "sure") ? "doubt" : "error", "");
    }
    assert_true(rows >= 90);
    assert_int_equal(wrong, 0);
}

TEST(the_prose_around_a_formula_is_heeded)
{
    char *rest = table_at("tests/gen/check/contexts.tsv");
    size_t rows = 0, wrong = 0;
    for (char *line; (line = strsep(&rest, "\n")) && *line; rows++) {
        const char *plain = strsep(&line, "\t"), *lenient = strsep(&line, "\t");
        wrong += !gets(line, "", plain, "") + !gets(line, "", lenient, "--lenient");
    }
    assert_true(rows >= 50);
    assert_int_equal(wrong, 0);
}

TEST(a_message_names_the_cause_and_the_fix)
{
    EXAMPLES({"$\\frac57 = 0.714$", 1, "correctly rounded: write \\approx"},
             {"$\\frac57 = 0.724$", 1, "0.71428"},
             {"$\\frac13 + \\frac17 = 0.333 + 0.143$", 1, "rounding their decimals"},
             {"It takes $4096 \\times 16 = 64$ KB.", 1, "the unit ‘KB’"},
             {"$(x + 1)^2 = x^2 + 1${.check}", 1, "false for x = "},
             {"$5/3 \\approx 1.66$", 1, "cut short"},
             {"${-9} = {-4} - 4$", 1, "says {-9} = {-4} - 4,"},
             {"$2 = \\boxed{3}$", 1, "says 2 = \\boxed{3},"},
             {"$\\tfrac14 := \\{0 \\mid 1\\}$", 0, ":= makes a definition"},
             {"$(1/3, 2/3) = (0.33, 0.76)$", 1, "in entry 1, the engine computes 0.33333"},
             {"$6\\frac13 = 2$", 1, "for a product, write \\cdot"}, {"$1 + 1 = 3$", 1, "{.false}"});
}

TEST(a_closed_relation_in_a_label_is_listed)
{
    const char *listed = "a relation in a script, a label or a tag";
    EXAMPLES_WITH("--strict", {"$$\\underbrace{x}_{2 + 2 = 5}$$", 2, listed},
                  {"$$\\underbrace{x}_{\\text{as $2 + 2 = 5$}}$$", 2, listed},
                  {"$$x + \\underbrace{1 + 2}_{= 4}$$", 2, listed},
                  {"$$a \\overset{2 + 2 = 5}{=} b$$", 2, listed},
                  {"$$a \\xrightarrow{1 < 0} b$$", 2, listed},
                  {"$$a = b \\tag{since $2 + 2 = 5$}$$", 2, listed},
                  {"$$\\begin{align} a &= b \\tag{$1 = 2$} \\\\ &= c \\end{align}$$", 2, listed},
                  {"$$\\underbrace{f(x)}_{= 0} + \\sum_{k = 1}^n a_k \\in \\mathbb{R}_{> 0}$$", 0});
}

TEST(a_ring_that_the_section_has_named_excuses_what_holds_in_it)
{
    Buffer words = {0};
    for (int i = 0; i < 40; i++)
        buffer_add(&words, "The example goes on for a while. ");
    const char *page = arena_printf(sandbox_arena(), "Work in $\\mathbb{F}_{13}$. %s @@.",
                                    buffer_finish(&words, sandbox_arena()));
    assert_true(gets(page, "So $6 \\cdot 4 = 11$", "doubt", "--lenient"));
    assert_true(gets(page, "So $(8/7, 0) = (3, 13)$", "doubt", "--lenient"));
    assert_true(gets(page, "So $6 \\cdot 4 = 12$", "error", "--lenient"));
    assert_true(gets(page, "\n\n## Next\n\nSo $6 \\cdot 4 = 11$", "error", "--lenient"));
}

TEST(lenient_text_is_checked_past_a_stray_character)
{
    EXAMPLES_WITH("--lenient", {"```\n\x1B[0m\n```\n\n$2 + 2 = 5$", 1, "warning: U+001B"},
                  {"$$\n1 + 1 &= 2 \\\\\n2 + 2 &= 5\n$$", 1, "says 2 + 2 &= 5"});
    EXAMPLES({"```\n\x1B[0m\n```\n\n$2 + 2 = 5$", 2, "error: U+001B"});
}

TEST(the_evidence_of_a_likely_reading_runs_apart_from_its_page)
{
    sandbox_write("page.md",
                  "Let $f(x) = x^2$ and $\\hat{g}(x) = f(x) + 1$. Then $\\hat{g}(3) = 10$.\n"
                  "Define $a_0 = 1$ and $a_n = 2a_{n-1} + 1$. So $a_4 = 31$.\n");
    json_t *evidence =
        json_loads(sandbox_run("surely check --format json page.md").output, 0, NULL);
    json_t *check, *let;
    size_t i, k;
    Buffer block = {0};
    json_array_foreach(json_object_get(evidence, "checks"), i, check)
    {
        json_array_foreach(json_object_get(check, "lets"), k, let)
            buffer_printf(&block, "%s\n", json_string_value(let));
        buffer_printf(&block, "%s\n", json_string_value(json_object_get(check, "expression")));
    }
    json_decref(evidence);
    sandbox_write("again.md", arena_printf(sandbox_arena(), "```check\n%s```\n",
                                           buffer_finish(&block, sandbox_arena())));
    assert_contains(sandbox_run("surely check again.md 2>&1").output,
                    "2 checks, 2 cases: all hold");
}

TEST(the_summary_counts_every_relation_and_puts_errors_first)
{
    sandbox_write("page.md", "$\\varphi(10) = 5$, $1 + 1 = 2 = 3$, $x < y$ and $1 \\lessgtr 1$.\n\n"
                             "$0$ $1$ $2$ $3$ $4$ $5$ $6$ $7$ $8$ $9$ $10$ $11$ 12\n");
    Run run = sandbox_run("surely check page.md 2>&1");
    assert_contains(run.output, "5 relations: 2 checked, 2 with variables, 1 unread.");
    assert_contains(run.output, "1 problem; 1 doubt.");
    assert_contains(run.output, "and 3 more that are only a number");
    assert_true(strstr(run.output, "error:") < strstr(run.output, "warning:"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        sandbox_test(each_statement_gets_its_result),
        sandbox_test(the_prose_around_a_formula_is_heeded),
        sandbox_test(a_closed_relation_in_a_label_is_listed),
        sandbox_test(a_ring_that_the_section_has_named_excuses_what_holds_in_it),
        sandbox_test(lenient_text_is_checked_past_a_stray_character),
        sandbox_test(a_message_names_the_cause_and_the_fix),
        sandbox_test(the_evidence_of_a_likely_reading_runs_apart_from_its_page),
        sandbox_test(the_summary_counts_every_relation_and_puts_errors_first),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
