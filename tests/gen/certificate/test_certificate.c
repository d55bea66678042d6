/* With --every-flip, it flips all of the twelve-pile certificate's entries, and not a sample. */
#include "base/threads.h"
#include "checker/verify.h"
#include "engine/lang/lang.h"
#include "gen/certificate/certificate.h"
#include "tests/support/sandbox.h"

#include <stdatomic.h>

#define TARGET "versionb(repeat(5, 6) + repeat(6, 6))"

static size_t flip_stride = 307;

/* Empty if there is none. */
static char *certificate_of(const char *expression)
{
    Engine *engine = engine_new(NULL);
    LangReport report;
    assert_int_equal(lang_evaluate(engine, text_of(expression), 0, &report), STATUS_OK);
    int64_t steps_left = engine->budget.steps_left;
    Buffer text = {0};
    bool written = certificate_write(engine, report.value, &text);
    assert_int_equal(written, text.length > 0);
    assert_false(engine_failed(engine));
    assert_int_equal(engine->budget.steps_left, steps_left);
    engine_free(engine);
    return buffer_finish(&text, sandbox_arena());
}

typedef struct Report {
    char text[512];
} Report;

static Report report_on(const char *certificate)
{
    Report report = {0};
    FILE *stream = fmemopen(report.text, sizeof report.text - 1, "w");
    verify(certificate, strlen(certificate), stream);
    fclose(stream);
    return report;
}

TEST(the_twelve_pile_table_has_every_position)
{
    Report report = report_on(certificate_of(TARGET));
    assert_contains(report.text, "loses from [6, 6, 6, 6, 6, 6, 5, 5, 5, 5, 5, 5]");
    assert_contains(report.text, "18564 positions, of which 6005 lose");
}

typedef struct Flips {
    const char *certificate;
    VECTOR(size_t) offsets;
    atomic_size_t caught;
} Flips;

static void flip_one(void *context, unsigned worker, size_t index)
{
    (void)worker;
    enum { FIRST_ROW_LINE = 5 };
    Flips *flips = context;
    char *copy = strdup(flips->certificate), expected[64];
    copy[flips->offsets.items[index]] ^= 'P' ^ 'N';
    snprintf(expected, sizeof expected, "rejected at line %zu: the outcome is wrong\n",
             FIRST_ROW_LINE + index * flip_stride);
    Report report = report_on(copy);
    flips->caught += strcmp(report.text, expected) == 0;
    free(copy);
}

TEST(flipping_one_entry_of_the_twelve_pile_table_is_caught_there)
{
    Flips flips = {certificate_of(TARGET)};
    size_t rows = 0;
    for (const char *at = flips.certificate; (at = strchr(at, '\n')); at++)
        if ((at[1] == 'P' || at[1] == 'N') && rows++ % flip_stride == 0)
            VECTOR_PUSH_IN(sandbox_arena(), &flips.offsets, (size_t)(at + 1 - flips.certificate));
    assert_int_equal(rows, 18564);
    threads_run(threads_available(), 0, flips.offsets.count, flip_one, &flips);
    assert_int_equal(flips.caught, (rows + flip_stride - 1) / flip_stride);
    printf("%zu flips caught\n", (size_t)flips.caught);
}

TEST(the_checker_accepts_the_engine_on_seeded_positions)
{
    uint64_t seed = 4;
    for (int i = 0; i < 200; i++) {
        int piles[4];
        for (size_t pile = 0; pile < COUNT_OF(piles); pile++)
            piles[pile] = (int)random_below(&seed, i % 4 < 2 ? 7 : 90);
        const char *openings[] = {
            "nim(",
            "versionb(",
            arena_printf(sandbox_arena(), "heaps(octal(\"%d.%o\"), ", i % 8 == 2 ? 4 : 0,
                         1 + (unsigned)random_below(&seed, 4095)),
            arena_printf(sandbox_arena(), "heaps(subtraction([%d, 7]), ", 1 + i % 5),
        };
        Report report = report_on(
            certificate_of(arena_printf(sandbox_arena(), "%s[%d, %d, %d, %d])", openings[i % 4],
                                        piles[0], piles[1], piles[2], piles[3])));
        assert_contains(report.text, "verified");
    }
}

TEST(a_larger_position_gets_a_smaller_kind_of_table)
{
    static const char *const cases[][2] = {
        {"nim([])", "1 positions"},
        {"nim([100, 200, 172])", "201 Grundy values"},
        {"versionb([1, 1, 1, 1, 200])", "1001 positions"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Report report = report_on(certificate_of(cases[i][0]));
        assert_contains(report.text, cases[i][1]);
    }
}

TEST(other_games_and_huge_tables_quietly_have_none)
{
    static const char *const cases[] = {
        "7",
        "hackenbush(\"BR\")",
        "nim([10^30, 1])",
        "versionb(repeat(10, 20))",
        "versionb([10^30])",
        "heaps(octal(\"0.77\"), [10^9])",
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        assert_string_equal(certificate_of(cases[i]), "");
}

TEST(certify_takes_a_position_or_a_true_claim)
{
    static const char *const accepted[] = {
        "nim([1, 2])",
        "not losing(nim([1, 2]))",
        "outcome(nim([1, 2])) = \"N\"",
    };
    for (size_t i = 0; i < COUNT_OF(accepted); i++)
        assert_contains(sandbox_run("surely certify '%s' | surely-verify -", accepted[i]).output,
                        "wins from [2, 1]");
    assert_exit(sandbox_run("surely certify 'losing(nim([1, 2]))'"), 1);
    assert_exit(sandbox_run("surely certify '1 + 1 = 2'"), 2);
    assert_exit(sandbox_run("surely certify 'nim(['"), 2);
    assert_exit(sandbox_run("surely certify 'losing(domineering(\".\"))'"), 2);
    assert_exit(sandbox_run("surely certify 'nim([10^9])'"), 3);
    assert_exit(sandbox_run("surely certify 'nim([10^9])' --lean"), 3);
}

TEST(a_lean_certificate_stands_alone_and_uses_only_the_kernel)
{
    static const char *const cases[][2] = {
        {"versionb([2, 1])", "theorem target_wins : Winning [1, 2]"},
        {"nim([1, 2, 3])", "theorem target_loses : Losing nim [1, 2, 3]"},
        {"heaps(octal(\"0.137\"), [4])", "Losing (octal [1, 2, 3] [2, 3] [3]) [4]"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const char *file = sandbox_run("surely certify '%s' --lean", cases[i][0]).output;
        assert_contains(file, cases[i][1]);
        assert_contains(file, "inductive Move");
        assert_lacks(file, "import ");
        assert_lacks(file, "native");
        assert_lacks(file, "sorry");
    }
}

TEST(the_projects_twelve_pile_proof_is_what_certify_writes)
{
    const char *kept = sandbox_run("cat \"$ROOT\"/lean/VersionB/Target.lean").output;
    assert_contains(sandbox_run("surely certify '" TARGET "' --lean").output,
                    strstr(kept, "namespace VersionB"));
}

int main(int count, char **arguments)
{
    if (count == 2 && strcmp(arguments[1], "--every-flip") == 0) {
        flip_stride = 1;
        cmocka_set_test_filter("flipping*");
    }
    const struct CMUnitTest tests[] = {
        sandbox_test(the_twelve_pile_table_has_every_position),
        sandbox_test(flipping_one_entry_of_the_twelve_pile_table_is_caught_there),
        sandbox_test(the_checker_accepts_the_engine_on_seeded_positions),
        sandbox_test(a_larger_position_gets_a_smaller_kind_of_table),
        sandbox_test(other_games_and_huge_tables_quietly_have_none),
        sandbox_test(certify_takes_a_position_or_a_true_claim),
        sandbox_test(a_lean_certificate_stands_alone_and_uses_only_the_kernel),
        sandbox_test(the_projects_twelve_pile_proof_is_what_certify_writes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
