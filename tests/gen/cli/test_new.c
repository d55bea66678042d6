#include "gen/cli/new.h"
#include "gen/util/embedded.h"
#include "tests/support/sandbox.h"

TEST(a_new_site_builds_strictly_with_a_claim_and_a_figure)
{
    assert_exit(sandbox_run("surely new 'a b/demo' && surely build 'a b/demo' --strict"), 0);
    assert_contains(sandbox_read("a b/demo/site/nim.html"), "<svg");
    assert_contains(sandbox_read("a b/demo/site/evidence.json"), "three-piles");
    assert_contains(sandbox_read("a b/demo/.gitignore"), "/site/");
    assert_contains(sandbox_read("a b/demo/.github/workflows/site.yml"), "--against");
}

TEST(the_workflow_names_a_public_origin_and_never_a_password)
{
    static const char *const remotes[][2] = {
        {"git@example.org:a/b.git", "https://example.org/a/b.git HEAD\n"},
        {"ssh://git@example.org:22/a/b", "https://example.org/a/b HEAD\n"},
        {"https://name:secret@example.org/a/b", "https://example.org/a/b HEAD\n"},
        {"/home/a/b", ""}};
    for (size_t i = 0; i < COUNT_OF(remotes); i++)
        assert_string_equal(sandbox_run("rm -rf .git && git init -q && git remote add origin %s && "
                                        "\"$ROOT/tools/origin.sh\"",
                                        remotes[i][0])
                                .output,
                            remotes[i][1]);
    assert_exit(sandbox_run("surely new demo"), 0);
    assert_contains(
        sandbox_read("demo/.github/workflows/site.yml"),
        arena_printf(sandbox_arena(), "vars.SURELY_REPOSITORY || '%s' }}", source_origin));
}

TEST(one_existing_file_stops_every_write)
{
    sandbox_write("demo/content/nim.md", "mine");
    Run run = sandbox_run("surely new demo");
    assert_exit(run, 2);
    assert_contains(run.errors, "demo/content/nim.md: error: this file exists");
    assert_string_equal(sandbox_read("demo/content/nim.md"), "mine");
    assert_null(sandbox_read("demo/surely.yaml"));
}

TEST(a_failed_write_takes_back_the_others)
{
    sandbox_write("demo/.github", "a file where a folder should go");
    assert_exit(sandbox_run("surely new demo"), 2);
    assert_null(sandbox_read("demo/content/index.md"));
    assert_exit(sandbox_run("rm demo/.github && cd demo && surely new ."), 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        sandbox_test(a_new_site_builds_strictly_with_a_claim_and_a_figure),
        sandbox_test(the_workflow_names_a_public_origin_and_never_a_password),
        sandbox_test(one_existing_file_stops_every_write),
        sandbox_test(a_failed_write_takes_back_the_others),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
