/* What source text means, and what is refused as ambiguous. */
#include "tests/engine/lang/expect.h"

TEST(numbers_are_exact_at_any_size)
{
    expect_print("0.25", "1/4");
    expect_print(".5 + 1.50", "2");
    expect_print("0.1 + 0.2", "3/10");
    expect_print("6/-4", "-3/2");
    expect_print("9223372036854775807 + 1", "9223372036854775808");
    expect_print("-9223372036854775807 - 2", "-9223372036854775809");
    expect_print("-(-9223372036854775807 - 1)", "9223372036854775808");
    expect_print("(-9223372036854775807 - 1) / -1", "9223372036854775808");
    expect_print("(-9223372036854775807 - 1) mod -1", "0");
    expect_print("4294967296 * 4294967296", "18446744073709551616");
    expect_print("3^40", "12157665459056928801");
    expect_print("unique([2^64 - 2^64 + 5, 5, -2^63, -2^62 * 2])", "[5, -9223372036854775808]");
}

TEST(operators_bind_as_in_mathematics)
{
    expect_print("1 + 2 * 3 - 4 / 2", "5");
    expect_print("-2^2", "-4");
    expect_print("2^-1", "1/2");
    expect_print("2^3^2", "512");
    expect_print("2^-1^2", "1/2");
    expect_print("10 - 3 - 2", "5");
    expect_print("1/2/3", "1/6");
    expect_print("1/2^2", "1/4");
    expect_print("-7 mod 3", "2");
    expect_print("7 mod -3", "-2");
    expect_print("7/2 mod 1", "1/2");
    expect_print("2 * 7 mod 4 + 1", "3");
    expect_print("+3 - -3", "6");
    expect_print("1+1..2*2", "[2, 3, 4]");
    expect_print("-2..-1", "[-2, -1]");
    expect_print("[[1, 2], [3]][1][2]^2", "4");
    expect_print("8^(2/3)", "4");
}

TEST(logic_binds_loosest_and_stops_early)
{
    expect_true("not 1 = 2 and 2 = 2");
    expect_true("true or false and false");
    expect_true("false implies false implies false");
    expect_false("true or true implies false");
    expect_true("false iff 1 = 2");
    expect_true("true or 1/0 = 1");
    expect_false("false and 1/0 = 1");
    expect_true("false implies 1/0 = 1");
    expect_print("if 1 < 2 then 3 else 1/0", "3");
    expect_print("1 + if false then 1 else if false then 2 else 3 + 4", "8");
    expect_error("1 and true", "expected true or false, not the number 1");
    expect_error("true iff true iff true", "ambiguous");
}

TEST(relations_chain)
{
    expect_true("1 < 2 <= 2 == 2 != 3 > 1 >= 1");
    expect_false("1 < 3 < 2");
    expect_true("1 < 2 in [2] != []");
    expect_true("3 not in 1..2");
    expect_true("* <> 0 and * <| 0 and * |> 0 and ^ |> 0 and v <| 0");
    expect_false("* <= 0 or * >= 0 or * = 0 or 0 <> 0 or 0 <| 0 or ^ <| 0");
}

TEST(stars_and_arrows_are_values_where_a_value_starts)
{
    expect_print("*", "*");
    expect_print("*0", "0");
    expect_print("*+*", "0");
    expect_print("*-1", "-1+*");
    expect_print("*2 * *3", "*");
    expect_print("*2**2", "*3");
    expect_print("*2^2", "*3");
    expect_print("*2 / *3", "*3");
    expect_print("*(2^2)", "*4");
    expect_print("[*n for n in 2..3]", "[*2, *3]");
    expect_print("*100000000000000000000 + *1", "*100000000000000000001");
    expect_print("^+^", "^^");
    expect_print("-^*", "v*");
    expect_print("^^-^", "^");
    expect_true("^*6 = ^ + *6");
    expect_true("vv*3 = -^ - ^ + *3");
    expect_true("^ * 2 = ^^ = 2*^ = -2*v");
    expect_true("3*2 = 6 and 3 * * = * and 2 * * = 0");
    expect_print("1/2+^*", "1/2+^*");
    expect_print("*2+3", "3+*2");
}

TEST(plus_minus_takes_a_whole_fraction)
{
    expect_true("+-1 = {1|-1}");
    expect_true("+-1/2 = {1/2|-1/2}");
    expect_true("+-2^2 = {4|-4}");
    expect_true("+-1 + * = {1+*|-1+*}");
    expect_true("3 + +-1 = {4|2} = 3 ± 1");
    expect_true("3 + -1 = 3+ -1 = 2");
    expect_true("+-0 = *");
}

TEST(ambiguous_notation_is_refused)
{
    expect_error("3+-1", "write `a + -b`");
    expect_error("3 +- 1", "ambiguous");
    expect_error("3+−1", "ambiguous");
    expect_error("2**3", "ambiguous");
    expect_error("+-1 * 2", "ambiguous");
    expect_error("[^*n for n in 1..2]", "ambiguous");
    expect_error("{0|1|2}", "ambiguous");
    expect_error("1*", "to add star, write `+*`");
    expect_error("{1^|0}", "to add up, write `+^`");
    expect_error("3∗2", "expected an operator");
    expect_error("^2", "expected an operator");
    expect_error("* 5", "expected an operator");
    expect_error("*1.5", "whole number");
    expect_error("[[5] [1]]", "a comma");
    expect_error("2(3)", "expected an operator");
}

TEST(the_longest_bars_are_outermost)
{
    expect_print("{|}", "0");
    expect_print("{0|}", "1");
    expect_print("{0,*|0}", "^*");
    expect_true("{3|2||1} = {{3|2}|1}");
    expect_true("{3||2|1} = {3|{2|1}}");
    expect_true("{9|8||7|6|||5||4|3} = {{{9|8}|{7|6}}|{5|{4|3}}}");
    expect_true("{0,*|0||-1} = {^*|-1}");
    expect_true("{0| ||} = 2");
    expect_true("{1|}>0 and {1|}<|3");
    expect_error("{1, 2}", "needs a bar");
    expect_error("{1,|2}", "expected a value");
}

TEST(options_may_be_lists_or_any_fractions)
{
    expect_print("{[*n for n in 0..2] | 0, *, *2}", "*3");
    expect_print("{0..4|}", "5");
    expect_print("{1/3, 0|2/5, 1}", "3/8");
    expect_error("{1/3|0}", "short game");
    expect_error("{omega|0}", "short game");
    expect_error("{true|}", "expected a game");
}

TEST(typeset_symbols_read_as_their_plain_spellings)
{
    expect_true("↑ = ^ and ↓↓ = vv and ⇑∗ = ^^* and ∗3 = *3 and ±1 = +-1 and ↓*2 = v*2");
    expect_true("−1 ≤ 2 − 3 ≥ –1 ≠ 0");
    expect_true("2 × 3 = 2 · 3 = 12 ÷ 2 ∈ [6] and 1 ∉ []");
    expect_true("∗ ∥ 0 and ∗ ⧏ 0 and ∗ ⧐ 0 and ω = omega");
    expect_true("1\u00A0+\u20091 = 2");
    expect_true("“BR” = \"BR\"");
    expect_print("let α' = 2\nlet größe = α' + 1\ngröße", "3");
}

TEST(v_is_down_unless_a_variable_has_the_name)
{
    expect_print("[v*2 for v in 1..2]", "[2, 4]");
    expect_print("let f(v) = v + ↓\nf(1)", "1+v");
    expect_print("[v for x in [v]]", "[v]");
    expect_print("[v for v in [v, 1]]", "[v, 1]");
    expect_error("let v = 1", "v is the game down");
    expect_error("let vv(x) = 1", "built in");
}

TEST(strings_keep_what_they_hold)
{
    expect_print("\"a#b\" # a comment", "\"a#b\"");
    expect_print("\"q\\\"\\\\\\n\" + \"(\"", "\"q\\\"\\\\\\n(\"");
    expect_error("\"open", "never closed");
}

TEST(a_syntax_error_says_what_was_wanted)
{
    expect_error("1 +", "expected a value, but the text ends");
    expect_error("(1", "`(` is never closed");
    expect_error("1)", "closes nothing");
    expect_error("[1)", "does not close the open `[`");
    expect_error("5!", "factorial");
    expect_error("1...5", "two dots");
    expect_error("1 $ 2", "unexpected character `$`");
    expect_error("1 \xFF", "byte 0xFF");
    expect_error("2 | 4", "bars belong inside braces");
    expect_error("if true then 1", "`else`");
    expect_error("[1, x for x in [1]]", "one expression");
    expect_error("(x for x in [1])", "a generator stands alone");
    expect_error("[1 for 2 in [1]]", "expected a name");
    expect_error("[1 for x in [1] then]", "closing bracket");
    expect_error("1 for", "stands alone");
    expect_error("let 3 = 4", "a name after `let`");
    expect_error("let f(a, a) = 1", "named twice");
    expect_error("refute 1 = 2", "takes all(...)");
}

TEST(an_unknown_name_gets_a_suggestion)
{
    expect_error("nimul(2, 3)", "unknown function `nimul`; did you mean `nimmul`?");
    expect_error("let target = 1\ntraget", "did you mean `target`?");
    expect_error("[piel for pile in [1]]", "did you mean `pile`?");
    expect_error("True", "did you mean `true`?");
    expect_error("nimmul", "is a function");
    expect_error("let x = 2\nx(3)", "not a function");
    expect_error("abs(1, 2)", "`abs` takes 1 argument, not 2: abs(x)");
    expect_error("gcd()", "at least 1");
    expect_error("round(1, 2, 3)", "at most 2");
    expect_error("let f(a, b) = 1\nf(1)", "takes 2 arguments, not 1");
}

static void assert_statements(const char *block, const char *joined)
{
    Buffer found = {0};
    Text statement;
    for (size_t cursor = 0; lang_next_statement(text_of(block), &cursor, &statement);)
        buffer_printf(&found, "<%.*s>", TEXT_ARGS(statement));
    assert_string_equal(buffer_string(&found), joined);
    buffer_free(&found);
}

TEST(a_statement_continues_while_a_bracket_is_open)
{
    assert_statements("", "");
    assert_statements("# only (\n\n", "");
    assert_statements(" a = 1 # (\r\n\nb\n", "<a = 1><b>");
    assert_statements("f(1, # )\n 2)\ng", "<f(1, # )\n 2)><g>");
    assert_statements("d(\".#|(\")\nx", "<d(\".#|(\")><x>");
    assert_statements("f(\"open\nx", "<f(\"open><x>");
    assert_statements("1)\n[2\n3", "<1)><[2\n3>");
    assert_true(lang_is_unfinished(text_of("1\n{0|\n")));
    assert_false(lang_is_unfinished(text_of("{0|\n1} # (")));
}

static int run_all(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(numbers_are_exact_at_any_size),
        cmocka_unit_test(operators_bind_as_in_mathematics),
        cmocka_unit_test(logic_binds_loosest_and_stops_early),
        cmocka_unit_test(relations_chain),
        cmocka_unit_test(stars_and_arrows_are_values_where_a_value_starts),
        cmocka_unit_test(plus_minus_takes_a_whole_fraction),
        cmocka_unit_test(ambiguous_notation_is_refused),
        cmocka_unit_test(the_longest_bars_are_outermost),
        cmocka_unit_test(options_may_be_lists_or_any_fractions),
        cmocka_unit_test(typeset_symbols_read_as_their_plain_spellings),
        cmocka_unit_test(v_is_down_unless_a_variable_has_the_name),
        cmocka_unit_test(strings_keep_what_they_hold),
        cmocka_unit_test(a_syntax_error_says_what_was_wanted),
        cmocka_unit_test(an_unknown_name_gets_a_suggestion),
        cmocka_unit_test(a_statement_continues_while_a_bracket_is_open),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

int main(void)
{
    return with_deep_stack(run_all);
}
