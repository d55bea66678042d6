#include "tests/support/examples.h"

#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

static void write_version(unsigned version)
{
    for (unsigned i = 0; i < 6; i++)
        sandbox_write(arena_printf(sandbox_arena(), "content/part%u/page%u.md", i % 2, i),
                      version ? "Now [3]`= 1 + 2`." : "Then [2]`= 1 + 1`.");
}

/* Leaves v0/ and v1/ as the two whole sites, and site/ as the first. */
static void build_both_versions(void)
{
    write_version(1);
    assert_exit(sandbox_run("surely build --out v1"), 0);
    write_version(0);
    assert_exit(sandbox_run("surely build --out v0 && surely build"), 0);
}

static pid_t start_build(bool as_nobody)
{
    const char *program = arena_printf(sandbox_arena(), "%s/surely", getenv("PROGRAMS"));
    if (as_nobody) {
        assert_exit(sandbox_run("cp \"$PROGRAMS/surely\" .. && chmod a+rx .."), 0);
        program = "../surely";
    }
    const char *folder = sandbox_path("");
    pid_t child = fork();
    if (child)
        return child;
    if (chdir(folder) == 0 && freopen("/dev/null", "w", stdout) &&
        freopen("/dev/null", "w", stderr) && (!as_nobody || geteuid() != 0 || setuid(65534) == 0))
        execl(program, "surely", "build", (char *)NULL);
    _exit(127);
}

static int wait_for(pid_t child)
{
    int status;
    assert_int_equal(waitpid(child, &status, 0), child);
    return WIFEXITED(status) ? WEXITSTATUS(status) : -1;
}

static uint64_t microseconds(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (uint64_t)now.tv_sec * 1000000 + (uint64_t)now.tv_nsec / 1000;
}

/* The clock only spreads the kills over a build's life. Nothing is asserted of it. */
TEST(builds_killed_at_random_moments_leave_a_whole_site)
{
    build_both_versions();
    uint64_t seed = 3, start = microseconds();
    assert_int_equal(wait_for(start_build(false)), 0);
    uint64_t life = microseconds() - start;
    for (unsigned killed = 0, shown = 0; killed < 200;) {
        write_version(!shown);
        pid_t child = start_build(false);
        usleep((useconds_t)random_below(&seed, life));
        kill(child, SIGKILL);
        bool was_killed = wait_for(child) < 0;
        killed += was_killed;
        life = was_killed ? life + life / 100 : life - life / 10;
        assert_non_null(sandbox_read("site/part0/page0.html"));
        shown = strstr(sandbox_read("site/part0/page0.html"), "Now") != NULL;
        assert_exit(sandbox_run("diff -r site v%u", shown), 0);
    }
    write_version(1);
    assert_exit(sandbox_run("surely build && diff -r site v1 && ! ls -a | grep surely-new"), 0);
}

TEST(a_false_claim_or_a_full_disk_leaves_the_last_site)
{
    build_both_versions();
    write_version(1);
    Run run = sandbox_run("ulimit -f 8; surely build");
    assert_exit(run, 2);
    assert_contains(run.errors, "cannot write it");
    sandbox_write("content/false.md", "$0 = 1$");
    assert_exit(sandbox_run("surely build"), 1);
    assert_exit(sandbox_run("diff -r site v0 && ! ls -a | grep surely-new"), 0);
}

TEST(a_read_only_folder_is_an_error_and_loses_nothing)
{
    build_both_versions();
    write_version(1);
    assert_exit(sandbox_run("chmod -R a-w ."), 0);
    assert_int_equal(wait_for(start_build(true)), 2);
    assert_exit(sandbox_run("diff -r site v0"), 0);
}

TEST(a_writable_folder_in_a_read_only_parent_is_refilled)
{
    build_both_versions();
    write_version(1);
    assert_exit(sandbox_run("mkdir site/lost+found && chmod -R a+rwX site && chmod a+rx,a-w ."), 0);
    assert_int_equal(wait_for(start_build(true)), 0);
    assert_exit(sandbox_run("chmod u+w . && rmdir site/lost+found && diff -r site v1"), 0);
}

TEST(builds_at_the_same_time_all_succeed)
{
    build_both_versions();
    write_version(1);
    pid_t children[6];
    for (size_t i = 0; i < COUNT_OF(children); i++)
        children[i] = start_build(false);
    for (size_t i = 0; i < COUNT_OF(children); i++)
        assert_int_equal(wait_for(children[i]), 0);
    assert_exit(sandbox_run("diff -r site v1"), 0);
}

TEST(a_folder_with_other_peoples_files_is_never_replaced)
{
    build_both_versions();
    sandbox_write("thesis/chapter.tex", "mine");
    sandbox_write("site/part0/notes.txt", "mine");
    static const char *const folders[] = {
        "thesis", "site", ".", "thesis/chapter.tex", "content/out", "thesis/chapter.tex/below"};
    for (size_t i = 0; i < COUNT_OF(folders); i++)
        assert_exit(sandbox_run("surely build --out %s", folders[i]), 2);
    assert_contains(sandbox_run("surely build").errors, "'part0/notes.txt'");
    assert_string_equal(sandbox_read("thesis/chapter.tex"), "mine");
    assert_string_equal(sandbox_read("site/part0/notes.txt"), "mine");
}

TEST(an_empty_folder_a_new_path_and_a_link_all_take_a_site)
{
    build_both_versions();
    assert_exit(
        sandbox_run("mkdir empty real && ln -s real link && for out in empty/ new/er link; do "
                    "surely build --out $out && diff -r v0 $out || exit; done && test -L link"),
        0);
}

TEST(a_site_left_between_two_renames_is_put_back)
{
    build_both_versions();
    assert_exit(sandbox_run("mv site .site.surely-old; ulimit -f 8; surely build"), 2);
    assert_exit(sandbox_run("diff -r site v0"), 0);
}

TEST(a_copied_file_cannot_replace_the_evidence)
{
    sandbox_write("content/index.md", "Hello");
    sandbox_write("content/evidence.json", "{}");
    Run run = sandbox_run("surely build");
    assert_exit(run, 2);
    assert_contains(run.errors, "evidence.json");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        sandbox_test(builds_killed_at_random_moments_leave_a_whole_site),
        sandbox_test(a_false_claim_or_a_full_disk_leaves_the_last_site),
        sandbox_test(a_read_only_folder_is_an_error_and_loses_nothing),
        sandbox_test(a_writable_folder_in_a_read_only_parent_is_refilled),
        sandbox_test(builds_at_the_same_time_all_succeed),
        sandbox_test(a_folder_with_other_peoples_files_is_never_replaced),
        sandbox_test(an_empty_folder_a_new_path_and_a_link_all_take_a_site),
        sandbox_test(a_site_left_between_two_renames_is_put_back),
        sandbox_test(a_copied_file_cannot_replace_the_evidence),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
