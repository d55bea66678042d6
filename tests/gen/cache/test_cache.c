#include "tests/support/examples.h"

#include <stdio.h>

#define FORMAT(...) arena_printf(sandbox_arena(), __VA_ARGS__)

static void write_rule(unsigned shift)
{
    sandbox_write(
        "rules/shift.lua",
        FORMAT("surely.define { name = 'shifted', call = function(n) return n + %u end }", shift));
}

static void write_config(const char *title, unsigned number)
{
    sandbox_write("surely.yaml",
                  FORMAT("title: %s\nmacros:\n  outer: \\inner\n  inner: \"%u\"\n", title, number));
}

static void write_site(void)
{
    write_config("Site", 1);
    write_rule(1);
    sandbox_write("content/macro.md", "$\\outer < 3$");
    sandbox_write("content/rule.md", "`= shifted(1)`");
    sandbox_write("content/plain.md", "[2]`= 1 + 1`");
}

static void assert_reuses(const char *summary)
{
    Run run = sandbox_run("surely build");
    assert_exit(run, 0);
    assert_contains(run.output, summary);
}

TEST(only_what_an_edit_affects_is_computed_again)
{
    write_site();
    assert_reuses("3 pages, ");
    assert_reuses("(3 from the cache)");
    write_config("Renamed", 1);
    assert_reuses("(3 from the cache)");
    write_config("Renamed", 2);
    assert_reuses("(2 from the cache)");
    write_rule(2);
    assert_reuses("(2 from the cache)");
    sandbox_write("content/plain.md", "[3]`= 1 + 2`");
    assert_reuses("(2 from the cache)");
    write_config("Renamed", 3);
    assert_exit(sandbox_run("surely build"), 1);
    assert_exit(sandbox_run("surely build"), 1);
}

TEST(a_cache_that_was_brought_from_elsewhere_is_not_believed)
{
    write_site();
    assert_reuses("3 pages, ");
    assert_exit(
        sandbox_run("cp -a .surely-cache copy && rm -r .surely-cache && mv copy .surely-cache"), 0);
    assert_reuses("3 pages, ");
}

static void edit_at_random(uint64_t *seed)
{
    static const char *const passages[] = {
        "$\\outer + 1 = 1 + \\outer$",
        "`= shifted(2)`",
        "See @base.",
        "$\\outer < 5$",
        "# Title `= 2^4`",
        CLAIM(".theorem uses=base", CHECK("losing(nim([1, 2, 3]))")),
        "```figure\nnim([1, 2])\n```",
        "$$2 \\otimes 2 = 3$$",
        "Some 17 words."};
    unsigned pick = (unsigned)random_below(seed, 6);
    const char *page = FORMAT("content/%s%u.md", pick % 2 ? "part/" : "", pick);
    switch (random_below(seed, 8)) {
    case 0:
        write_rule(pick);
        break;
    case 1:
        write_config(pick % 2 ? "Odd" : "Even", pick);
        break;
    case 2:
        remove(sandbox_path(page));
        break;
    case 3:
        sandbox_write("content/base.md", pick % 2 ? CLAIM(".lemma #base", "So.")
                                                  : CLAIM(".lemma #base", CHECK("true")));
        break;
    default:
        sandbox_write(page, FORMAT("%s\n\n%s\n", passages[random_below(seed, COUNT_OF(passages))],
                                   passages[random_below(seed, COUNT_OF(passages))]));
    }
}

static void assert_cached_equals_clean(unsigned jobs)
{
    Run cached = sandbox_run("surely build --jobs %u", jobs);
    Run clean = sandbox_run("surely build --no-cache --jobs 1 --out clean");
    assert_int_equal(cached.status, clean.status);
    assert_string_equal(cached.errors, clean.errors);
    assert_exit(sandbox_run("diff -r site clean"), 0);
}

TEST(after_any_edits_a_cached_build_equals_a_clean_one)
{
    write_site();
    sandbox_write("content/macro.md", "$\\outer < 9$");
    sandbox_write("content/base.md", CLAIM(".lemma #base", "So."));
    uint64_t seed = 6;
    for (unsigned step = 0; step < 40; step++) {
        assert_cached_equals_clean(1 + step % 3);
        edit_at_random(&seed);
    }
}

TEST(a_damaged_cache_is_ignored)
{
    write_site();
    uint64_t seed = 2;
    for (unsigned round = 0; round < 12; round++) {
        assert_cached_equals_clean(2);
        FILE *cache = fopen(sandbox_path(".surely-cache/pages"), "r+b");
        assert_non_null(cache);
        fseek(cache, round < 4 ? 12 * (long)round : (long)random_below(&seed, 1000), SEEK_SET);
        fputs("\xff\xff\xff\x7f", cache);
        fclose(cache);
    }
    static const char *const wrecks[] = {": >.surely-cache/pages",
                                         "rm .surely-cache/pages; mkdir .surely-cache/pages",
                                         "rm -r .surely-cache; echo no >.surely-cache"};
    for (size_t i = 0; i < COUNT_OF(wrecks); i++) {
        assert_exit(sandbox_run("%s", wrecks[i]), 0);
        assert_cached_equals_clean(2);
    }
}

/* Enough pages that they are shelved on disk between stages. */
TEST(bytes_do_not_depend_on_workers_cache_folder_or_processor)
{
    for (unsigned i = 0; i < 300; i++)
        sandbox_write(FORMAT("a/content/c%u/p%u.md", i % 7, i),
                      FORMAT("## Word%u\n\n`= nimmul(2^40 + %u, 3^30)`\n\n%s", i, i,
                             i % 50 ? "" : CLAIM(".lemma", CHECK("losing(nim([2, 2]))"))));
    assert_exit(
        sandbox_run("cp -r a 'b é' && cd a && surely build --jobs 1 --no-cache --out ../one"), 0);
    static const char *const ways[] = {
        "surely build a --jobs 2", "surely build a --jobs 8",
        "LC_ALL=C.UTF-8 TZ=Asia/Tokyo SURELY_PORTABLE=1 surely build \"$PWD/b é/\""};
    for (size_t i = 0; i < COUNT_OF(ways); i++)
        assert_exit(sandbox_run("%s --out other && diff -r one other", ways[i]), 0);
}

static void write_book(const char *second, const char *third)
{
    sandbox_write("two.tex", FORMAT("\\chapter{Two}\n%s", second));
    sandbox_write("three.tex", FORMAT("\\chapter{Three}\n%s", third));
    sandbox_write("book.tex", "\\documentclass{book}\\newtheorem{thm}{Theorem}\\begin{document}\n"
                              "\\chapter{One}\\ref{t}\n\\input{two}\\input{three}\\input{four}"
                              "\\end{document}");
}

static void assert_book_reuses(const char *summary)
{
    Run run = sandbox_run("surely build book.tex && surely build --no-cache --out clean book.tex "
                          "&& diff -r site clean");
    assert_exit(run, 0);
    assert_contains(run.output, summary);
}

TEST(an_edit_to_a_book_rechecks_its_first_page_and_those_that_change)
{
    sandbox_write("four.tex", "\\chapter{Four}$2+2=4$");
    const char *theorem = "\\begin{thm}\\label{t}$1<2$\\end{thm}";
    write_book("$1+1=2$", theorem);
    assert_book_reuses("5 pages, ");
    assert_book_reuses("(5 from the cache)");
    write_book("\n\n$1+2=3$", theorem);
    assert_book_reuses("(3 from the cache)");
    /* The theorem's number changes, and with it the reference in the first chapter. */
    write_book("\\begin{thm}x\\end{thm}", theorem);
    assert_book_reuses("(1 from the cache)");

    write_book("% surely: let n = 2", "\\surely{2}{n}");
    assert_book_reuses("5 pages, ");
    write_book("% surely: let n = 3", "\\surely{2}{n}");
    assert_exit(sandbox_run("surely build book.tex"), 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        sandbox_test(only_what_an_edit_affects_is_computed_again),
        sandbox_test(a_cache_that_was_brought_from_elsewhere_is_not_believed),
        sandbox_test(after_any_edits_a_cached_build_equals_a_clean_one),
        sandbox_test(a_damaged_cache_is_ignored),
        sandbox_test(bytes_do_not_depend_on_workers_cache_folder_or_processor),
        sandbox_test(an_edit_to_a_book_rechecks_its_first_page_and_those_that_change),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
