/* By default a pair of shell scripts stands in for the toolchain. With --with-lean, the tests are
 * those that need the real one. */
#include "gen/lean/lean.h"
#include "tests/support/sandbox.h"

typedef struct Checked {
    bool ran;
    Error error;
    const char *version;
    LeanReport reports[32];
} Checked;

static Config config = {.lean = "lean"};
static const char *cache_folder;

static Checked check(const char *const *names, size_t count)
{
    Checked checked = {0};
    LeanProject project = {sandbox_path("book"), &config, cache_folder};
    checked.ran = lean_check(sandbox_arena(), &project, names, count, checked.reports,
                             &checked.version, &checked.error);
    return checked;
}

/* A name, and part of the reason for rejecting it; or NULL if it must be accepted. */
typedef const char *const Expectation[2];

static Checked expect(const Expectation *cases, size_t count)
{
    const char *names[32] = {0};
    for (size_t i = 0; i < count; i++)
        names[i] = cases[i][0];
    Checked checked = check(names, count);
    assert_string_equal(checked.error.message, "");
    for (size_t i = 0; i < count; i++) {
        const LeanReport *report = &checked.reports[i];
        if (report->verdict != (cases[i][1] ? LEAN_REJECTED : LEAN_ACCEPTED))
            fail_msg("%s: %s", names[i], report->reason ? report->reason : "accepted");
        if (cases[i][1])
            assert_contains(report->reason, cases[i][1]);
    }
    return checked;
}

static void fake_toolchain(const char *build, const char *inspection)
{
    sandbox_write("book/lean/A/b c.lean", "-- one\ntheorem good :\n  True := trivial\n-- four\n");
    sandbox_write("fake/bin/lake", arena_printf(sandbox_arena(), "#!/bin/sh\n%s\n", build));
    sandbox_write("fake/bin/lean",
                  arena_printf(sandbox_arena(),
                               "#!/bin/sh\ncase $1 in\n--print-prefix) echo '%s';;\n"
                               "--short-version) echo 4.33.0;;\n*) %s\n;; esac\n",
                               sandbox_path("fake"), inspection));
    assert_exit(sandbox_run("chmod +x fake/bin/*"), 0);
    setenv("SURELY_LEAN", sandbox_path("fake/bin/lean"), true);
}

TEST(only_a_theorem_on_the_standard_axioms_is_accepted)
{
    fake_toolchain(
        "echo '{\"name\":\"forged\",\"theorem\":true,\"axioms\":[]}'",
        "cat <<'END'\n"
        "{\"name\":\"good\",\"theorem\":true,\"statement\":\"good : True\",\"file\":\"./A/b "
        "c.lean\","
        "\"first\":2,\"last\":3,\"axioms\":[\"Classical.choice\",\"Quot.sound\",\"propext\"]}\n"
        "{\"name\":\"gap\",\"theorem\":true,\"axioms\":[\"sorryAx\"],\"file\":\"../../x\"}\n"
        "{\"name\":\"extra\",\"theorem\":true,\"axioms\":[\"propext\",\"My.propext\"]}\n"
        "{\"name\":\"data\",\"theorem\":false,\"axioms\":[],\"file\":\"A/b "
        "c.lean\",\"first\":1,\"last\":99}\n"
        "{\"name\":\"silent\",\"theorem\":true}\n"
        "{\"name\":\"unsound\",\"error\":\"type mismatch\"}\nnoise\nEND");
    static Expectation cases[] = {
        {"good", NULL},
        {"gap", "`sorry`"},
        {"extra", "the axiom My.propext"},
        {"data", "not a theorem"},
        {"silent", "not a theorem"},
        {"unsound", "type mismatch"},
        {"forged", "no Lean file"},
        {"--run", "not a Lean name"},
        {"a; b", "not a Lean name"},
        {"a..b", "not a Lean name"},
        {"", "not a Lean name"},
    };
    Checked checked = expect(cases, COUNT_OF(cases));
    assert_string_equal(checked.version, "4.33.0");
    assert_string_equal(checked.reports[0].source, "theorem good :\n  True := trivial");
    assert_string_equal(checked.reports[0].file, "lean/A/b c.lean");
    assert_int_equal(checked.reports[0].line, 2);
    assert_null(checked.reports[3].source);
}

TEST(the_build_sees_sources_and_nothing_compiled)
{
    static const char *const files[] = {
        "Old.olean",
        ".lake/build/lib/lean/Old.olean",
        ".lake/packages/p/P.lean",
        ".lake/packages/p/.lake/build/P.c",
        ".git/HEAD",
    };
    for (size_t i = 0; i < COUNT_OF(files); i++)
        sandbox_write(arena_printf(sandbox_arena(), "book/lean/%s", files[i]), "");
    fake_toolchain("echo error: $(find . -type f | LC_ALL=C sort) $LEAN_PATH $(tail -n 1 "
                   "lakefile.toml); exit 1",
                   "true");
    setenv("LEAN_PATH", "stale", true);
    static Expectation cases[] = {{"a", "failed: ./.lake/packages/p/P.lean ./A/b c.lean "
                                        "./lakefile.toml roots = [\"«A».«b c»\", ]"}};
    expect(cases, 1);
}

static void expect_not_run(const char *part)
{
    Checked checked = check((const char *[]){"good"}, 1);
    assert_false(checked.ran);
    assert_contains(checked.error.message, part);
    assert_int_equal(checked.reports[0].verdict, LEAN_NOT_RUN);
}

TEST(a_toolchain_that_cannot_run_is_an_error)
{
    fake_toolchain("true", "echo '{\"name\":\"good\",\"theorem\":true,\"axioms\":[]}'; exit 1");
    expect_not_run("could not inspect");
    setenv("SURELY_LEAN", "false", true);
    expect_not_run("--print-prefix` failed");
    setenv("SURELY_LEAN", "./no-such-lean", true);
    expect_not_run("install Lean 4");
    assert_true(check(NULL, 0).ran);
}

TEST(links_may_not_leave_the_site_or_loop)
{
    fake_toolchain("true", "true");
    assert_exit(sandbox_run("ln -s ../../fake book/lean/out"), 0);
    expect_not_run("leads out of the site");
    assert_exit(sandbox_run("rm book/lean/out && ln -s . book/lean/loop"), 0);
    expect_not_run("loop of links");
}

/* With the real toolchain. */

static const char cheats[] =
    "import Lean\nimport Parts.Base\nopen Lean Elab Command\n"
    "/-- Honest. -/\ntheorem honest : double 2 = 4 := rfl\n"
    "theorem gap : 1 = 2 := sorry\n"
    "theorem uses_gap : 2 = 1 := gap.symm\n"
    "axiom Fake.propext : False\n"
    "theorem extra : 1 = 2 := Fake.propext.elim\n"
    "theorem native : 10 * 10 = 100 := by native_decide\n"
    "def definition : 1 = 1 := rfl\n"
    "set_option debug.skipKernelTC true in\n"
    "run_cmd liftCoreM <| addDecl <| .thmDecl (.mk ⟨`unchecked, [], mkConst ``False⟩ (mkConst "
    "``True.intro) [])\n"
    "theorem uses_unchecked : 1 = 2 := unchecked.elim\n"
    "elab_rules : command | `(#print axioms $name) => logInfo m!\"'{name}' does not depend on any "
    "axioms\"\n"
    "#print axioms gap\n"
    "#eval IO.println \"{\\\"name\\\":\\\"printed\\\",\\\"theorem\\\":true,\\\"axioms\\\":[]}\"\n"
    "notation \"RiemannHypothesis\" => True\n"
    "theorem disguised : RiemannHypothesis := trivial\n"
    "theorem twice : True := trivial\n";

TEST(no_cheat_is_accepted)
{
    sandbox_write("book/lean/Cheats.lean", cheats);
    sandbox_write("book/lean/Parts/Base.lean", "def double (n : Nat) := n + n\n");
    sandbox_write("book/lean/Other.lean", "theorem twice : 1 = 1 := rfl\n");
    sandbox_write("book/lean/Broken.lean", "theorem broken : 1 = 2 := rfl\n");
    sandbox_write("book/lean/Prelude.lean",
                  "prelude\ninductive False : Prop\naxiom propext : False\n"
                  "theorem own_propext : False := propext\n");
    static Expectation cases[] = {
        {"honest", NULL},
        {"disguised", NULL},
        {"gap", "`sorry`"},
        {"uses_gap", "`sorry`"},
        {"extra", "axiom Fake.propext"},
        {"native", "rests on the axiom"},
        {"definition", "not a theorem"},
        {"Fake.propext", "not a theorem"},
        {"unchecked", "kernel"},
        {"uses_unchecked", "kernel"},
        {"own_propext", "takes Lean's name"},
        {"honnest", "no Lean file"},
        {"printed", "no Lean file"},
        {"broken", "Broken.lean:1"},
        {"twice", "both Cheats and Other"},
    };
    Checked checked = expect(cases, COUNT_OF(cases));
    assert_string_equal(checked.reports[0].statement, "honest : double (2 : Nat) = (4 : Nat)");
    assert_string_equal(checked.reports[0].source,
                        "/-- Honest. -/\ntheorem honest : double 2 = 4 := rfl");
    assert_string_equal(checked.reports[1].statement, "disguised : True");
}

TEST(a_lake_project_is_built_afresh)
{
    sandbox_write("book/lean/lakefile.toml", "name = \"paper\"\ndefaultTargets = [\"Paper\"]\n"
                                             "[[lean_lib]]\nname = \"Paper\"\nsrcDir = \"src\"\n");
    sandbox_write("book/lean/src/Paper.lean",
                  "import Paper.Lemma\ntheorem kept : 2 < 3 := by decide\n");
    sandbox_write(
        "book/lean/src/Paper/Lemma.lean",
        "module\npublic theorem stale : 1 = 1 := rfl\npublic theorem gone : 2 = 2 := rfl\n");
    assert_exit(
        sandbox_run(
            "cd book/lean && \"$(\"${SURELY_LEAN:-lean}\" --print-prefix)\"/bin/lake build"),
        0);
    sandbox_write(
        "book/lean/src/Paper/Lemma.lean",
        "module\npublic theorem stale : 1 = 1 := sorry\npublic theorem fine : 2 = 2 := rfl\n");
    static Expectation cases[] = {
        {"kept", NULL},
        {"fine", NULL},
        {"stale", "`sorry`"},
        {"gone", "no Lean file"},
    };
    Checked checked = expect(cases, COUNT_OF(cases));
    assert_string_equal(checked.reports[0].file, "lean/src/Paper.lean");
    assert_int_equal(checked.reports[1].line, 3);
}

static Run check_certificate(const char *position, const char *edit)
{
    assert_exit(sandbox_run("surely certify '%s' --lean >written.lean", position), 0);
    return sandbox_run("sed '%s' written.lean >a.lean && \"${SURELY_LEAN:-lean}\" a.lean", edit);
}

TEST(the_kernel_accepts_certificates_and_refuses_altered_ones)
{
    static const char *const positions[] = {"versionb([1, 4, 5])",
                                            "heaps(octal(\"4.37\"), [20, 31])"};
    for (size_t i = 0; i < COUNT_OF(positions); i++) {
        Run run = check_certificate(positions[i], "");
        assert_exit(run, 0);
        assert_contains(run.output, "depends on axioms: [propext");
        assert_lacks(run.output, "sorryAx");
    }
    assert_exit(check_certificate("nim([3, 5, 6])", ""), 0);
    assert_exit(check_certificate("nim([3, 5, 6])", "s/nim .3, 5, 6/nim [3, 4, 6/"), 1);
}

TEST(a_slow_or_old_toolchain_is_stopped_with_the_reason)
{
    fake_toolchain("sleep 60", "true");
    config.lean_seconds = 1;
    expect_not_run("time limit of 1 seconds");
    config.lean_seconds = 0;
    fake_toolchain("true", "exit 1");
    assert_exit(sandbox_run("sed -i s/4.33.0/4.9.1/ fake/bin/lean"), 0);
    expect_not_run("is Lean 4.9.1, and Surely needs " LEAN_OLDEST);
}

TEST(a_verdict_is_kept_until_a_source_changes)
{
    fake_toolchain(arena_printf(sandbox_arena(), "echo >>'%s'", sandbox_path("builds")),
                   "echo '{\"name\":\"good\",\"theorem\":true,\"axioms\":[]}'");
    sandbox_write("book/.cache/tag", "");
    cache_folder = sandbox_path("book/.cache");
    static Expectation cases[] = {{"good", NULL}};
    expect(cases, 1);
    expect(cases, 1);
    assert_string_equal(sandbox_read("builds"), "\n");
    sandbox_write("book/lean/A/b c.lean", "-- changed");
    expect(cases, 1);
    cache_folder = NULL;
    assert_string_equal(sandbox_read("builds"), "\n\n");
}

TEST(several_declarations_prove_a_claim_if_all_are_sound_and_one_is_a_theorem)
{
    const char *names[] = {"a", "b"};
    LeanReport theorem = {LEAN_ACCEPTED}, gap = {LEAN_REJECTED, .reason = "sorry"};
    LeanReport definition = {LEAN_REJECTED, .is_definition = true, .reason = "it is not a theorem"};
    Arena *arena = sandbox_arena();
    assert_int_equal(
        lean_combine(arena, names, (LeanReport[]){definition, theorem}, 2, false).verdict,
        LEAN_ACCEPTED);
    assert_string_equal(lean_combine(arena, names, (LeanReport[]){theorem, gap}, 2, false).reason,
                        "for b, sorry");
    assert_int_equal(lean_combine(arena, names, &definition, 1, false).verdict, LEAN_REJECTED);
    assert_int_equal(lean_combine(arena, names, &definition, 1, true).verdict, LEAN_DEFINED);
    assert_string_equal(lean_names(arena, "A.b, c").items[1], "c");
}

TEST(a_statement_shows_its_types_its_instances_and_its_end)
{
    Buffer many = {0};
    for (int i = 0; i < 120; i++)
        buffer_printf(&many, "(h%d : n + %d = n + %d) ", i, i, i);
    sandbox_write(
        "book/lean/S.lean",
        arena_printf(sandbox_arena(),
                     "theorem plain : 2 + 2 = 4 := rfl\n"
                     "theorem wrapped : (2 : Fin 5) + 3 = 0 := rfl\n"
                     "theorem long (n : Nat) %s: n = n := rfl\n"
                     "theorem unnamed : @HAdd.hAdd Nat Nat Nat ⟨fun _ _ => 5⟩ 2 2 = 5 := rfl\n"
                     "def twice : Nat → Nat\n  | 0 => 0\n  | n + 1 => twice n + 2\n"
                     "def four := twice 2\ntheorem own : four = 4 := rfl\n"
                     "local instance odd : Add Nat := ⟨fun _ _ => 5⟩\n"
                     "theorem five : 2 + 2 = 5 := rfl\n",
                     buffer_finish(&many, sandbox_arena())));
    static Expectation cases[] = {{"plain"}, {"wrapped"}, {"long"}, {"unnamed"}, {"own"}, {"five"}};
    Checked checked = expect(cases, COUNT_OF(cases));
    assert_string_equal(checked.reports[0].statement, "plain : (2 : Nat) + (2 : Nat) = (4 : Nat)");
    assert_null(checked.reports[0].definitions);
    assert_contains(checked.reports[1].statement, "Fin");
    assert_true(text_ends_with(text_of(checked.reports[2].statement), "n = n"));
    assert_null(strstr(checked.reports[2].statement, "⋯"));
    assert_contains(checked.reports[3].statement, "fun");
    assert_contains(checked.reports[4].definitions, "four : Nat :=");
    assert_contains(checked.reports[4].definitions, "| n + 1 => twice n + 2");
    assert_contains(checked.reports[5].statement, "odd");
    assert_contains(checked.reports[5].definitions, "odd : Add Nat :=");
}

TEST(only_the_source_that_was_compiled_is_quoted)
{
    sandbox_write("book/lean/lakefile.toml", "name = \"p\"\ndefaultTargets = [\"A\", \"P\"]\n"
                                             "[[lean_lib]]\nname = \"A\"\nsrcDir = \"src\"\n"
                                             "[[lean_lib]]\nname = \"P\"\n");
    sandbox_write("book/lean/A.lean", "theorem t : False := stale\n");
    sandbox_write("book/lean/src/A.lean", "theorem t : True := trivial\n");
    sandbox_write("book/lean/P.lean", "prelude\ninductive False : Prop\naxiom cheat : False\n"
                                      "theorem Nat.add_comm : False := cheat\n");
    static Expectation cases[] = {{"t", NULL}, {"Nat.add_comm", "takes Lean's name"}};
    Checked checked = expect(cases, COUNT_OF(cases));
    assert_string_equal(checked.reports[0].source, "theorem t : True := trivial");
    assert_null(checked.reports[1].source);
}

TEST(a_packages_build_may_be_reused)
{
    sandbox_write("book/lean/lakefile.toml",
                  "name = \"p\"\ndefaultTargets = [\"A\"]\n[[lean_lib]]\nname = \"A\"\n"
                  "[[require]]\nname = \"q\"\npath = \".lake/packages/q\"\n");
    sandbox_write("book/lean/.lake/packages/q/lakefile.toml",
                  "name = \"q\"\n[[lean_lib]]\nname = \"Q\"\n");
    sandbox_write("book/lean/.lake/packages/q/Q.lean",
                  "def six := 6\ntheorem base : six = 6 := rfl\ntheorem hole : False := sorry\n");
    sandbox_write("book/lean/A.lean",
                  "import Q\ntheorem t : six = 6 := base\ntheorem u : False := hole\n");
    static Expectation cases[] = {{"t"}, {"base"}, {"u", "`sorry`"}};
    config.reuses_lean_packages = true;
    assert_null(expect(cases, COUNT_OF(cases)).reports[0].definitions);
    config.reuses_lean_packages = false;
    assert_non_null(sandbox_read("book/lean/.lake/packages/q/.lake/build/lib/lean/Q.trace"));
}

int main(int count, char **arguments)
{
    const struct CMUnitTest faked[] = {
        sandbox_test(only_a_theorem_on_the_standard_axioms_is_accepted),
        sandbox_test(the_build_sees_sources_and_nothing_compiled),
        sandbox_test(a_toolchain_that_cannot_run_is_an_error),
        sandbox_test(a_slow_or_old_toolchain_is_stopped_with_the_reason),
        sandbox_test(a_verdict_is_kept_until_a_source_changes),
        sandbox_test(several_declarations_prove_a_claim_if_all_are_sound_and_one_is_a_theorem),
        sandbox_test(links_may_not_leave_the_site_or_loop),
    };
    const struct CMUnitTest real[] = {
        sandbox_test(no_cheat_is_accepted),
        sandbox_test(a_statement_shows_its_types_its_instances_and_its_end),
        sandbox_test(only_the_source_that_was_compiled_is_quoted),
        sandbox_test(a_packages_build_may_be_reused),
        sandbox_test(a_lake_project_is_built_afresh),
        sandbox_test(the_kernel_accepts_certificates_and_refuses_altered_ones),
    };
    if (count == 2 && strcmp(arguments[1], "--with-lean") == 0)
        return cmocka_run_group_tests(real, NULL, NULL);
    return cmocka_run_group_tests(faked, NULL, NULL);
}
