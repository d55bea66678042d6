/* `surely eval` and `surely reference`, as a user runs them. */
#include "tests/support/sandbox.h"

#include <fcntl.h>
#include <poll.h>
#include <stdlib.h>
#include <sys/ioctl.h>
#include <sys/wait.h>
#include <termios.h>
#include <unistd.h>

static Run eval_input(const char *input)
{
    sandbox_write("input", input);
    return sandbox_run("surely eval <input");
}

TEST(an_expression_prints_its_value)
{
    assert_string_equal(sandbox_run("surely eval 'nimmul(2, 3)'").output, "1\n");
    assert_string_equal(sandbox_run("surely eval '-1/2 + ^*'").output, "-1/2+^*\n");
    assert_string_equal(sandbox_run("surely eval 'hackenbush(\"BR\")'").output, "1/2\n");
    assert_string_equal(sandbox_run("surely eval 'moves(nim([1]))'").output, "[nim([])]\n");
    assert_string_equal(sandbox_run("SURELY_PORTABLE=1 surely eval 'nimmul(21508, 42689)'").output,
                        "35202\n");
}

TEST(false_is_a_value_and_its_counterexample_is_a_note)
{
    Run run = sandbox_run("surely eval 'all(n < 3 for n in 1..5)'");
    assert_exit(run, 0);
    assert_string_equal(run.output, "false\n");
    assert_contains(run.errors, "counterexample: n = 3");
}

TEST(failures_have_the_contracts_exit_codes)
{
    Run run = sandbox_run("surely eval '1 + nimul(2, 3)'");
    assert_exit(run, 2);
    assert_string_equal(run.output, "");
    assert_contains(run.errors, "<expression>:1:5: error: unknown function `nimul`");
    assert_exit(sandbox_run("surely eval ''"), 2);
    assert_exit(sandbox_run("surely eval 'refute all(n > 0 for n in 1..3)'"), 1);
    assert_exit(sandbox_run("surely eval '2^2^2^2^2^2'"), 3);
    assert_exit(sandbox_run("surely eval '1..10^30'"), 3);
    assert_exit(sandbox_run("surely eval --limit steps=1000 'sum(1..1000)'"), 3);
    assert_exit(sandbox_run("surely eval <."), 2);
    assert_exit(sandbox_run("yes '' | surely eval"), 3);
}

#if !defined(__SANITIZE_ADDRESS__) && !defined(__SANITIZE_THREAD__) /* they reserve terabytes */
#define CAN_RATION_MEMORY
TEST(a_number_too_large_for_the_system_is_undecided)
{
    Run run = sandbox_run("ulimit -v 300000 && surely eval --limit bits=4G --limit memory=64G "
                          "--limit steps=1000000G --limit depth=1000 '2^(2^32 - 64) > 0'");
    assert_exit(run, 3);
    assert_contains(run.errors, "the system ran out of memory");
}
#endif

TEST(standard_input_is_run_to_its_end_whatever_fails)
{
    Run run = eval_input("\xEF\xBB\xBFlet f(n) = [n,\r\n  n]  # twice\r\nf(2)\r\n"
                         "2^2^2^2^2^2\n\n  1/0\nf(3)");
    assert_exit(run, 2);
    assert_string_equal(run.output, "[2, 2]\n[3, 3]\n");
    assert_contains(run.errors, "<stdin>:4:1: error: undecided");
    assert_contains(run.errors, "<stdin>:6:3: error: ");
    assert_exit(eval_input(""), 0);
}

TEST(help_describes_functions_and_lets)
{
    assert_contains(eval_input("help").output, "multisets");
    assert_contains(eval_input("help(gcd)").output, "Example: gcd(12, 18) = 6");
    assert_contains(eval_input("help(\"gcd\")").output, "gcd(a, b, ...)");
    assert_string_equal(eval_input("let helper = 2\nhelp(helper)\nhelper").output,
                        "let helper = 2\n2\n");
    assert_contains(eval_input("help(nimul)").errors, "did you mean `nimmul`?");
    assert_exit(eval_input("help(zzzz)"), 2);
}

TEST(the_sites_lua_functions_are_known)
{
    sandbox_write("content/index.md", "");
    sandbox_write("rules/notes.txt", "not Lua");
    sandbox_write("rules/twice.lua",
                  "surely.define{name = 'twice', call = function(n) return 2 * n end}");
    assert_string_equal(eval_input("twice(21)").output, "42\n");
    assert_contains(eval_input("help").output, "Your rules  twice");
    sandbox_write("rules/twice.lua", "syntax error");
    assert_exit(eval_input("1"), 2);
}

TEST(the_manuals_reference_is_current)
{
    Run run = sandbox_run("surely reference | diff \"$ROOT/docs/functions.md\" -");
    if (run.status)
        fail_msg("run: build/surely reference >docs/functions.md\n%s", run.output);
}

static pid_t start_calculator(int terminal)
{
    pid_t child = fork();
    if (child)
        return child;
    setsid();
    int own = open(ptsname(terminal), O_RDWR);
    ioctl(own, TIOCSCTTY, 0);
    for (int stream = 0; stream <= STDERR_FILENO; stream++)
        dup2(own, stream);
    close(terminal);
    setenv("XDG_STATE_HOME", sandbox_path("state"), 1);
    setenv("TERM", "dumb", 1);
    setenv("LC_ALL", "C", 1);
    /* libedit never frees its copies of an added editor function's name and help. */
    sandbox_write("leaks", "leak:wcsdup\n");
    setenv("LSAN_OPTIONS", arena_printf(sandbox_arena(), "suppressions=%s", sandbox_path("leaks")),
           1);
    execl(BUILD_FOLDER "/surely", "surely", "eval", (char *)NULL);
    _exit(127);
}

/* Types the keys once the editor has the terminal, and reads until the text appears. */
static void converse(int terminal, const char *keys, const char *wanted)
{
    struct termios mode;
    for (int tries = 0; tries < 30000 && !tcgetattr(terminal, &mode) && mode.c_lflag & ICANON;
         tries++)
        usleep(1000);
    assert_int_equal(write(terminal, keys, strlen(keys)), strlen(keys));
    char seen[4096] = "";
    for (size_t length = 0; !strstr(seen, wanted);) {
        bool is_ready = poll(&(struct pollfd){terminal, POLLIN}, 1, 30000) == 1;
        ssize_t taken = is_ready ? read(terminal, seen + length, sizeof seen - 1 - length) : 0;
        if (taken <= 0)
            fail_msg("expected \"%s\" after \"%s\", in:\n%s", wanted, keys, seen);
        length += (size_t)taken;
    }
}

TEST(a_terminal_gets_completion_and_history)
{
    int status, terminal = posix_openpt(O_RDWR | O_NOCTTY);
    assert_true(terminal >= 0 && !grantpt(terminal) && !unlockpt(terminal));
    pid_t child = start_calculator(terminal);
    converse(terminal, "factori\t(5)\n", "120\r\n> ");
    converse(terminal, "\x10 + 1\n", "121\r\n> ");
    converse(terminal, "nims\t\x15numbers_born_\t", "numbers_born_on  numbers_born_by");
    converse(terminal, "\x15[1/0,\n", "... ");
    converse(terminal, "2]\n", "division by zero");
    converse(terminal, "−30 + 5\n", "-25\r\n> ");
    converse(terminal, "quit\n", "quit");
    assert_int_equal(waitpid(child, &status, 0), child);
    close(terminal);
    assert_int_equal(status, 0);
    assert_contains(sandbox_read("state/surely/history"), "factorial(5)");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        sandbox_test(an_expression_prints_its_value),
        sandbox_test(false_is_a_value_and_its_counterexample_is_a_note),
        sandbox_test(failures_have_the_contracts_exit_codes),
#ifdef CAN_RATION_MEMORY
        sandbox_test(a_number_too_large_for_the_system_is_undecided),
#endif
        sandbox_test(standard_input_is_run_to_its_end_whatever_fails),
        sandbox_test(help_describes_functions_and_lets),
        sandbox_test(the_sites_lua_functions_are_known),
        sandbox_test(the_manuals_reference_is_current),
        sandbox_test(a_terminal_gets_completion_and_history),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
