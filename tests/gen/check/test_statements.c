/* Mathematics as authors write it. In each row of statements.tsv, @@ takes the true or the false
 * filling, and ⏎ is a line break. */
#include "base/buffer.h"
#include "gen/util/files.h"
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
static const char *verdict_on(const char *page)
{
    sandbox_write("page.md", page);
    Run run = sandbox_run("surely check --format json page.md");
    json_t *evidence = json_loads(run.output, 0, NULL);
    size_t checks = json_array_size(json_object_get(evidence, "checks"));
    size_t doubts = json_array_size(json_object_get(evidence, "doubts"));
    json_decref(evidence);
    if (doubts && !run.status)
        assert_exit(sandbox_run("surely check --doubts fail page.md"), 1);
    return run.status == 1 ? "error"
           : run.status    ? "failure"
           : doubts        ? "doubt"
           : checks        ? "tick"
                           : "quiet";
}

static bool gets(const char *text, const char *filling, const char *expected)
{
    const char *page = filled(text, filling), *verdict = verdict_on(page);
    if (strcmp(verdict, expected) != 0)
        print_error("%s, not %s: %s\n", verdict, expected, page);
    return strcmp(verdict, expected) == 0;
}

TEST(each_statement_gets_its_result)
{
    Text table;
    assert_true(
        file_read(sandbox_arena(), "tests/gen/check/statements.tsv", 1 << 20, &table, &(Error){0}));
    char *rest = arena_text(sandbox_arena(), table);
    size_t rows = 0, wrong = 0;
    strsep(&rest, "\n");
    for (char *line; (line = strsep(&rest, "\n")) && *line; rows++) {
        strsep(&line, "\t");
        const char *reading = strsep(&line, "\t"), *text = strsep(&line, "\t");
        const char *truth = strsep(&line, "\t"), *falsehood = strsep(&line, "\t");
        if (strcmp(reading, "quiet") == 0)
            wrong += !gets(text, "", "quiet");
        else
            wrong += !gets(text, truth, "tick") +
                     !gets(text, falsehood, strcmp(reading, "sure") ? "doubt" : "error");
    }
    assert_true(rows >= 90);
    assert_int_equal(wrong, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        sandbox_test(each_statement_gets_its_result),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
