#include "gen/load/load.h"
#include "tests/gen/markdown/sketch.h"
#include "tests/support/test.h"

#define BYTES(literal) ((Text){literal, sizeof literal - 1})

static Arena arena;

/* The text, or the problem. */
static const char *decoded(Text bytes)
{
    Problems problems = {&arena};
    Source source;
    return source_decode(&arena, "f", bytes, &source, &problems)
               ? source.text.data
               : sketch_problems(&arena, &problems);
}

TEST(every_line_end_becomes_a_line_feed)
{
    assert_string_equal(decoded(BYTES("\xEF\xBB\xBFx\r\ny\rz\n\r\n\tw\x1A")), "x\ny\nz\n\n\tw");
}

TEST(utf16_is_read_with_or_without_its_mark)
{
    assert_string_equal(decoded(BYTES("\xFF\xFEx\0\x12\x22\r\0\n\0\x35\xD8\x3C\xDD")), "x−\n𝔼");
    assert_string_equal(decoded(BYTES("\xFE\xFF\0x\x22\x12")), "x−");
    assert_string_equal(decoded(BYTES("x\0y\0\x12\x22")), "xy−");
    assert_string_equal(decoded(BYTES("\0x\0y\x22\x12")), "xy−");
    assert_contains(decoded(BYTES("\xFF\xFEx\0\n\0\x35\xD8x\0")), "2:1 the file looks like UTF-16");
    assert_contains(decoded(BYTES("\xFF\xFEx\0y")), "cut short");
}

TEST(accents_are_composed)
{
    assert_string_equal(decoded(BYTES("mise\u0300re =\u0338")), "misère ≠");
    Buffer stack = {0};
    for (int i = 0; i < 200; i++)
        buffer_add(&stack, "\u0301");
    assert_contains(decoded(buffer_text(&stack)), "more accents than the limit");
    buffer_free(&stack);
}

TEST(a_no_break_space_is_plain_only_in_the_margin)
{
    assert_string_equal(decoded(BYTES("\u00A0-\u00A0p.\u00A05\n6\u00A0005\u200B")),
                        " - p.\u00A05\n6\u00A0005");
}

TEST(a_bad_byte_is_named_with_its_line)
{
    assert_contains(decoded(BYTES("x\r\nmis\xE8re")),
                    "2:1 byte 0xE8 is not valid UTF-8; the file may be in Windows-1252");
    assert_contains(decoded(BYTES("x\n\ny\0z")), "3:1 the file holds a NUL");
    assert_contains(decoded(BYTES("\x1B[2J")), "U+001B");
    assert_contains(decoded(BYTES("\xE2\x80\xAE"
                                  "31")),
                    "U+202E");
}

TEST(no_control_byte_slips_through_the_fast_path)
{
    for (int byte = 0; byte < 256; byte++)
        for (size_t at = 0; at < 130; at += 43) {
            char bytes[131] = {0};
            memset(bytes, 'x', 130);
            bytes[at] = (char)byte;
            bool is_plain = (byte >= ' ' && byte <= '~') || byte == '\t' || byte == '\n';
            assert_int_equal(text_is((Text){bytes, 130}, decoded((Text){bytes, 130})), is_plain);
        }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_line_end_becomes_a_line_feed),
        cmocka_unit_test(utf16_is_read_with_or_without_its_mark),
        cmocka_unit_test(accents_are_composed),
        cmocka_unit_test(a_no_break_space_is_plain_only_in_the_margin),
        cmocka_unit_test(a_bad_byte_is_named_with_its_line),
        cmocka_unit_test(no_control_byte_slips_through_the_fast_path),
    };
    int failures = cmocka_run_group_tests(tests, NULL, NULL);
    arena_free(&arena);
    return failures;
}
