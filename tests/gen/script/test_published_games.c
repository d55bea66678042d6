/* Published values of loopy, misère and other games, some of which need the project's Lua rules. */
#include "base/buffer.h"
#include "base/vector.h"
#include "gen/util/files.h"
#include "tests/support/sandbox.h"

/* Each row is an area, a claim and the source of its values. */
TEST(every_published_value_holds)
{
    Text table;
    assert_true(file_read(sandbox_arena(), "tests/data/games.tsv", 1 << 20, &table, &(Error){0}));
    Buffer claims = {0};
    buffer_add(&claims,
               "let sizes(q) = [order(q), count(p_positions(q))]\n"
               "let whole(q) = [order(q), count(p_positions(q)), period(q), preperiod(q)]\n"
               "let summary(code) = whole(misere_quotient(octal(code)))\n");
    VECTOR(const char *) rows = {0};
    char *rest = arena_text(sandbox_arena(), table);
    strsep(&rest, "\n");
    for (char *line; (line = strsep(&rest, "\n")) && *line;) {
        strsep(&line, "\t");
        VECTOR_PUSH_IN(sandbox_arena(), &rows, strsep(&line, "\t"));
        buffer_printf(&claims, "%s\n", rows.items[rows.count - 1]);
    }
    sandbox_write("claims", buffer_finish(&claims, sandbox_arena()));
    Run run = sandbox_run("(cd \"$ROOT\" && surely eval) <claims");
    assert_exit(run, 0);
    char *answers = arena_string(sandbox_arena(), run.output);
    for (size_t i = 0; i < rows.count; i++)
        if (!answers || strcmp(strsep(&answers, "\n"), "true") != 0)
            fail_msg("this does not hold: %s", rows.items[i]);
    assert_true(rows.count > 70);
}

int main(void)
{
    const struct CMUnitTest tests[] = {sandbox_test(every_published_value_holds)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
