#include "tests/support/examples.h"

#include <jansson.h>

static const char *field(const json_t *report, const char *list, size_t index, const char *key)
{
    const json_t *value =
        json_object_get(json_array_get(json_object_get(report, list), index), key);
    assert_non_null(value);
    if (json_is_integer(value))
        return arena_printf(sandbox_arena(), "%lld", json_integer_value(value));
    return json_string_value(value);
}

TEST(json_is_the_evidence_with_the_problems_added)
{
    sandbox_write("content/a.md", CLAIM(".theorem #t title='\"<b>\\\\'",
                                        "[Two]`= 1 + 1`\n" CHECK("all(n < 9 for n in 1..3)")) "17");
    assert_exit(sandbox_run("surely build"), 0);
    json_t *evidence = json_loads(sandbox_read("site/evidence.json"), 0, NULL);
    assert_int_equal(json_integer_value(json_object_get(evidence, "format")), 1);
    assert_string_equal(field(evidence, "claims", 0, "page"), "a.html");
    static const char *const value[][2] = {
        {"file", "content/a.md"}, {"line", "2"},  {"stated", "Two"}, {"expression", "1 + 1"},
        {"computed", "2"},        {"cases", "1"}, {"result", "pass"}};
    for (size_t i = 0; i < COUNT_OF(value); i++)
        assert_string_equal(field(evidence, "checks", 0, value[i][0]), value[i][1]);
    assert_string_equal(field(evidence, "checks", 1, "range"), "n in 1..3");
    assert_string_equal(field(evidence, "unchecked", 0, "text"), "17");

    json_t *report = json_loads(sandbox_run("surely check --format json").output, 0, NULL);
    assert_int_equal(json_object_del(report, "problems"), 0);
    assert_true(json_equal(report, evidence));
    json_decref(report);
    json_decref(evidence);
}

TEST(each_format_carries_a_failure_and_escapes_it)
{
    sandbox_write("a,b.md", "$1 < 2$\n\n[50%]`= \"<&\"`\n\n@none");
    Run run = sandbox_run("surely check --format json a,b.md");
    assert_exit(run, 1);
    json_t *report = json_loads(run.output, 0, NULL);
    assert_string_equal(field(report, "problems", 0, "line"), "3");
    assert_string_equal(field(report, "problems", 1, "code"), "2");
    assert_string_equal(field(report, "checks", 1, "result"), "fail");
    json_decref(report);

    run = sandbox_run("surely check --format junit a,b.md");
    assert_exit(run, 1);
    assert_contains(run.output, "tests=\"3\" failures=\"1\" errors=\"1\"");
    assert_contains(run.output, "computes &quot;&lt;&amp;&quot;");

    run = sandbox_run("surely check --format github a,b.md");
    assert_exit(run, 1);
    assert_contains(run.output, "::error file=a%2Cb.md,line=3,col=2::the page says 50%25,");
}

TEST(junit_names_are_distinct_and_outlast_a_move_or_a_failure)
{
    static const char names[] =
        "surely check --format junit | grep -o 'classname=\"[^\"]*\" name=\"[^\"]*\"'";
    static const char expected[] =
        "classname=\"content.v1_2\" name=\"1 + 1\"\nclassname=\"content.v1_2\" name=\"1 + 1 #2\"\n";
    sandbox_write("content/v1.2.md", "[2]`= 1 + 1` and [two]`= 1 + 1`");
    assert_string_equal(sandbox_run("%s", names).output, expected);
    sandbox_write("content/v1.2.md", "Moved.\n\n[3]`= 1 + 1` and [two]`= 1 + 1`");
    assert_string_equal(sandbox_run("%s", names).output, expected);
}

TEST(the_step_summary_lists_every_problem_as_text)
{
    assert_exit(
        sandbox_run(
            "for n in $(seq 12); do echo \"\\$0 = $n\\$\"; done >a.md; echo '[a](<b%%3Ci>) [x]`= "
            "\"<b>\"`' >>a.md; "
            "echo before >summary; GITHUB_STEP_SUMMARY=summary surely check --format github a.md"),
        1);
    const char *summary = sandbox_read("summary");
    assert_contains(summary, "before\n## Surely");
    assert_contains(summary, "a.md:12</code>");
    assert_contains(summary, "&lt;b&gt;");
    assert_lacks(summary, "<b>");
}

static Run check_after_edit(const char *before, const char *after, const char *flags)
{
    sandbox_write("content/a.md", before);
    assert_exit(sandbox_run("surely build"), 0);
    sandbox_write("content/a.md", after);
    return sandbox_run("surely check --against site/evidence.json %s 2>&1", flags);
}

TEST(against_lists_changes_and_fails_only_on_lost_evidence)
{
#define THEOREM(body) CLAIM(".theorem #t", body)
    static const struct {
        const char *before, *after;
        int status;
        const char *says;
    } edits[] = {
        {"[2]`= 1 + 1`", "Moved.\n\n[2]`= 1 + 1`", 0, "Nothing differs"},
        {"[2]`= 1 + 1`", "[3]`= 1 + 2`", 0, "changed: 1 + 2 is 3; before, 1 + 1 is 2"},
        {CHECK("let x = 1") "`= x`", CHECK("let x = 2") "`= x`", 0,
         "changed: x is 2; before, x is 1"},
        {CHECK("let x = 1\nx < 5"), CHECK("let x = 2\nx < 5"), 0, "`let` that has changed"},
        {"A", THEOREM(CHECK("true")), 0, "appeared: theorem t, computed"},
        {THEOREM(CHECK("true")), "A", 0, "vanished: theorem t, which was computed"},
        {THEOREM(CHECK("true")), THEOREM("So."), 1, "t lost its evidence"},
        {THEOREM(CHECK("true")), CLAIM(".theorem #t cites='A book'", "So."), 1,
         "t lost its evidence"},
        {THEOREM("So."), THEOREM(CHECK("true")), 0,
         "changed: t was unchecked, and is now computed"},
        {THEOREM("So."), CLAIM(".lemma #t", "So."), 0, "is now a lemma"},
        {CHECK("all(n > 0 for n in 1..90)"), CHECK("all(n > 0 for n in 1..9)"), 0, "weakened"},
        {THEOREM("So."), CLAIM(".lemma #m", "M") CLAIM(".theorem #t uses=m", "So."), 0,
         "now rests on m"},
        {"It is [31]`= 2^5 - 1`.", "It is 31.", 1, "'31' lost its evidence"},
        {"So $1 + 1 = 2$.", "So $1 + 1 = 2${.unchecked}.", 1, "lost its evidence"},
        {"$1 + 1 = 2 = 4/2$", "$1 + 1 = 2 = 4/2${.unchecked}", 1, "'2 = 4/2' lost"},
        {"$n \\oplus n = 0${for='n in 0..9'}", "$n \\oplus n = 0$", 1, "lost its evidence"},
        {"$n + n = 2n${for='n in 0..9'}", "$n + n = 2n$", 0, "identity"},
        {"It is [losing]`= nim([1, 1])`.", "# New\n\nIt is\nlosing.", 1, "'losing' lost"},
        {"[losing]`= nim([1, 1])`", "losing", 1, "'losing' lost"},
        {"It is [losing]`= nim([1, 1])`. A losing move.", "A losing move.", 0, "vanished"},
        {"All [seven]`= 7` do.", "All seven do.", 1, "'seven' lost"},
        {"Take [1, 2 and 4]`= [1, 2, 4]`.", "Take 1, 2 and 4.", 1, "'1, 2 and 4' lost"},
        {"$1 + 1 = 2$ and $1 + 1 = 2${.unchecked}", "$1 + 1 = 2${.unchecked}", 0, "vanished"},
        {"$1 + 1 = 2$ and $1 + 1 = 2$", "$1 + 1 = 2$ <!-- $1 + 1 = 2$ -->", 0, "vanished"},
    };
    for (size_t i = 0; i < COUNT_OF(edits); i++) {
        Run run = check_after_edit(edits[i].before, edits[i].after, "");
        assert_contains(run.output, edits[i].says);
        assert_exit(run, edits[i].status);
    }
    assert_contains(check_after_edit("A", "`= 1`", "--format json").output,
                    "\"change\": \"appeared\"");
    assert_contains(check_after_edit("A", "`= 1`", "--format github").output,
                    "::notice file=content/a.md");
}

TEST(a_formula_loses_its_evidence_with_its_notation)
{
    sandbox_write("surely.yaml", "notation: {g: isqrt}\n");
    sandbox_write("content/a.md", "$g(9) = 3$");
    assert_exit(sandbox_run("surely build"), 0);
    sandbox_write("surely.yaml", "title: T\n");
    Run run = sandbox_run("surely check --against site/evidence.json 2>&1");
    assert_contains(run.output, "'g(9) = 3' lost its evidence");
    assert_exit(run, 1);
}

TEST(a_proof_is_not_lost_just_because_lean_was_not_run)
{
    sandbox_write("old.json", "{\"format\": 1, \"checks\": [], \"claims\": "
                              "[{\"id\": \"t\", \"kind\": \"theorem\", \"status\": \"proved\"}]}");
    EXAMPLES_WITH("--against old.json", {CLAIM(".theorem #t lean=T", "So."), 0, "Lean was not run"},
                  {CLAIM(".theorem #t", CHECK("true")), 1, "lost its evidence"});
}

TEST(earlier_evidence_must_be_evidence)
{
    sandbox_write("broken.json", "{\n[");
    sandbox_write("other.json", "{\"format\": 2}");
    EXAMPLES_WITH("--against broken.json", {"A", 2, "broken.json:2"});
    EXAMPLES_WITH("--against other.json", {"A", 2, "format 1"});
    EXAMPLES_WITH("--against none.json", {"A", 2, "none.json"});
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        sandbox_test(json_is_the_evidence_with_the_problems_added),
        sandbox_test(each_format_carries_a_failure_and_escapes_it),
        sandbox_test(junit_names_are_distinct_and_outlast_a_move_or_a_failure),
        sandbox_test(the_step_summary_lists_every_problem_as_text),
        sandbox_test(against_lists_changes_and_fails_only_on_lost_evidence),
        sandbox_test(a_formula_loses_its_evidence_with_its_notation),
        sandbox_test(a_proof_is_not_lost_just_because_lean_was_not_run),
        sandbox_test(earlier_evidence_must_be_evidence),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
