#include "tests/support/examples.h"

TEST(lenient_text_is_warned_of_what_is_not_mathematics)
{
    EXAMPLES({"$\\foo$", 2}, {"[a]{.odd}", 2}, {"---\nlenient: true\n---\n[a]{.odd}", 0, "warning"},
             {"$\\foo${lenient=true}", 0, "warning: unknown command"});
    EXAMPLES_WITH("--lenient", {"$\\foo$", 0, "warning: unknown command"},
                  {"$\\frac{1$", 0, "warning"}, {"[a]{.odd} $2 + 2 = 5$", 1, "warning"},
                  {"$\\foo = 1${.check}", 2}, {CHECK("1 +"), 2});
}

TEST(a_cause_is_reported_once_with_its_count)
{
    sandbox_write("a.md", "$\\foo$ and $\\foo + 1$");
    sandbox_write("b.md", "$\\foo$ and $\\baz$");
    Run run = sandbox_run("surely check --lenient .");
    assert_exit(run, 0);
    assert_contains(run.errors, "(3 times in all)");
    assert_lacks(run.errors, "b.md:1:2:");
    assert_contains(run.errors, "b.md:1:13:");
}

TEST(a_setting_takes_only_its_own_words)
{
    EXAMPLES({"---\ndoubts: fial\n---\n", 2, "'doubts' must be fail or warn, not 'fial'"},
             {"$1${decimals=near}", 2, "must be rounded or exact"},
             {"$1${arithmetic=mod1}", 2, "mod7"}, {"---\ndecimals: 3\ndoubt: x\n---\n", 0});
    assert_exit(sandbox_run("surely check --doubts maybe page.md"), 2);
}

TEST(flags_are_part_of_what_the_cache_remembers)
{
    sandbox_write("content/index.md", "$\\foo$");
    assert_exit(sandbox_run("surely build --lenient"), 0);
    assert_exit(sandbox_run("surely build"), 2);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        sandbox_test(lenient_text_is_warned_of_what_is_not_mathematics),
        sandbox_test(a_cause_is_reported_once_with_its_count),
        sandbox_test(a_setting_takes_only_its_own_words),
        sandbox_test(flags_are_part_of_what_the_cache_remembers),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
