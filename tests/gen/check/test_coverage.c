#include "gen/check/coverage.h"
#include "tests/gen/markdown/examples.h"

/* Each gap is expected as its source in angle brackets, or in parentheses if it is declared. */
#define assert_gaps(...) check_gaps((const Example[]){__VA_ARGS__, {NULL}})

static void check_gaps(const Example *examples)
{
    for (; examples->page; examples++) {
        Arena arena = {0};
        Sketch sketch = sketch_page(&arena, text_of(examples->page));
        Outline outline = {0};
        coverage_scan_prose(&arena, &(Body){sketch.source, sketch.document.root}, &outline);
        const char *found = "";
        for (size_t i = 0; i < outline.gaps.count; i++) {
            Gap gap = outline.gaps.items[i];
            assert_int_equal(gap.line, source_line_of(&sketch.source, gap.span.offset));
            found = arena_printf(&arena, gap.is_declared ? "%s(%.*s)" : "%s<%.*s>", found,
                                 (int)gap.span.length, sketch.source.text.data + gap.span.offset);
        }
        assert_string_equal(sketch.problems, "");
        assert_string_equal(found, examples->expected);
        arena_free(&arena);
    }
}

TEST(a_number_is_a_gap_wherever_the_reader_sees_it)
{
    assert_gaps({"There are 6,005, or −1/2, 0.25 and ½ (31).", "<6,005><−1/2><0.25><½><31>"},
                {"---\ntitle: The 31 numbers\n---\n## 16 more\n|a|\n|-|\n|*7*|\n\n> - "
                 "[8](a9.md)[^n]\n\n[^n]: 9",
                 "<31><16><7><8><9>"},
                {"a 5x5 board, 10–14 moves, [32] of them", "<5><10><14><32>"},
                {"in this case 32 lose; each day 16 more; on day 4 31 appear", "<32><16><31>"},
                {"There are 2016 of them, or 1998 positions, or 1474.", "<2016><1998><1474>"},
                {"Turn the page. 12 remain.", "<12>"});
}

TEST(a_relation_in_plain_text_is_one_gap)
{
    assert_gaps({"So 2 + 2 = 5, and -1 <\n**0**.", "<2 + 2 = 5><-1 <\n**0>"},
                {"case 1976 ≠ 2^(3)", "<1976 ≠ 2^(3>"}, {"1 + 2 and n = 3", "<1><2><3>"});
}

TEST(number_words_count_from_thirteen)
{
    assert_gaps(
        {"Two players, twelve piles, the twenty-first, chapter thirteen.", ""},
        {"Thirty-one, sixteen and six thousand five", "<Thirty-one><sixteen><six thousand five>"});
}

TEST(a_number_is_found_at_every_place_in_a_paragraph)
{
    static const char *const numbers[] = {
        "7",     "½",        "⅓",           "７",           "sixty",
        "FORTY", "nineteen", "two hundred", "six thousand", "one million"};
    Arena arena = {0};
    for (size_t i = 0; i < COUNT_OF(numbers); i++)
        for (int before = 1; before < 40; before++)
            for (int after = 0; after < 22; after += 3)
                assert_gaps({arena_printf(&arena, "so%*s%s%*s.", before, "", numbers[i], after, ""),
                             arena_printf(&arena, "<%s>", numbers[i])});
    arena_free(&arena);
}

TEST(years_labels_and_names_are_not_gaps)
{
    assert_gaps(
        {"In 1976 games (Conway, 1976–82) of the 1970s, on 25 December 2026 or 2026-12-25.", ""},
        {"Chapter 4, Theorem\u00A01.2, p. 56, pp. 3–4, §3, Figures 2, 3 and 5, equation (2), days "
         "0 to 4",
         ""},
        {"the 2nd, x86, a_1, SHA-256, Lua 5.4, 0.1.0, 2401.01234, doi:10.1/2, https://a.org/7", ""},
        {"## 1.2 Sums\n3. a\n\n(1) first; (2) second", ""},
        {"`0.77` $3$ [31]`= 31` [@a, p. 5] <!-- 4 -->\n\n    5", ""});
}

TEST(an_unchecked_span_or_div_declares_its_gaps)
{
    assert_gaps({"[0.77]{.unchecked} and 3\n\n::: unchecked\n- 4\n:::\n5", "(0.77)<3>(4)<5>"},
                {"[1]{.unchecked} = 2", "<1]{.unchecked} = 2>"});
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_number_is_a_gap_wherever_the_reader_sees_it),
        cmocka_unit_test(a_relation_in_plain_text_is_one_gap),
        cmocka_unit_test(number_words_count_from_thirteen),
        cmocka_unit_test(a_number_is_found_at_every_place_in_a_paragraph),
        cmocka_unit_test(years_labels_and_names_are_not_gaps),
        cmocka_unit_test(an_unchecked_span_or_div_declares_its_gaps),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
