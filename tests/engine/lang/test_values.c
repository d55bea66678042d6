/* Arithmetic, comparison and lists, across the kinds of value. */
#include "tests/engine/lang/expect.h"

TEST(a_game_or_surreal_that_is_a_number_is_that_number)
{
    expect_print("{0|1} * 3 / 5", "3/10");
    expect_print("[7, 8][{0|}]", "7");
    expect_print("factorial(omega + 3 - omega)", "6");
    expect_print("hackenbush(\"BB\")^3", "8");
    expect_print("1..hackenbush(\"BB\")", "[1, 2]");
    expect_print("-form(\"{0|2}\")", "-1");
}

TEST(stops_order_a_short_game_against_any_number)
{
    expect_true("^ < 1/3 and ^ < 1/omega and -1/omega < v and * < 1/omega");
    expect_true("+-1 <> 1/3 and +-1 <> 1 - 1/omega and +-1 < 1 + 1/omega and +-1 > -4/3");
    expect_true("{1000|0} < omega and 1/3 < 1/2+* and 1/3 != *");
    expect_true("1/3 < hackenbush(\"BR\") < omega");
}

TEST(what_cannot_be_represented_is_an_error)
{
    expect_error("1/3 + *", "neither a number nor a short game");
    expect_error("omega - ^", "neither a number nor a short game");
    expect_error("^ * ^", "only nimbers multiply");
    expect_error("1/2 * *", "integer multiples");
    expect_error("^^ / 2", "cannot divide");
    expect_error("2^*", "cannot raise");
    expect_error("* mod 2", "`mod` takes fractions");
    expect_error("omega mod 2", "`mod` takes fractions");
    expect_error("1/0", "zero");
    expect_error("* / 0", "zero");
    expect_error("1 mod 0", "zero");
    expect_error("sqrt(2) + *", "cannot add");
    expect_error("*(-1)", "natural number");
    expect_error("*omega", "natural number");
    expect_error("+-1/3", "short game");
    expect_error("[1] + 1", "cannot add the list [1] and the number 1");
    expect_error("[1] * 2", "cannot multiply");
    expect_error("-true", "negate");
    expect_error("+\"a\"", "after `+`");
}

TEST(different_kinds_are_not_compared)
{
    expect_error("\"1\" = 1", "cannot compare the string \"1\" with the number 1");
    expect_error("true != 1", "cannot compare");
    expect_error("[1] = [\"1\"]", "cannot compare");
    expect_error("[1] < [2]", "only numbers and games are ordered");
    expect_error("\"a\" in [1, 2]", "cannot compare");
    expect_error("\"a\" in 1..2", "cannot compare");
    expect_error("1 in 1", "expected a list");
    expect_true("1 in [\"a\", 1] and 2 not in [1, \"a\"]");
}

TEST(values_of_each_kind_compare_equal_to_themselves_alone)
{
    expect_true("[1, [*, \"a\"], true] = [{0|}, [{0|0}, \"a\"], 1 = 1]");
    expect_true("[1, 2] != [2, 1] != [2, 1, 0] and 1..0 = []");
    expect_true("octal(\"0.77\") = octal(\".77\") != octal(\"0.07\")");
    expect_true("gametree(*) = gametree({0|0}) != gametree(0) != thermograph(0)");
    expect_true("omega + 1 = 1 + omega != omega != 1");
}

TEST(positions_compare_by_value_but_are_told_apart_by_board)
{
    expect_true("nim([1, 2]) = nim([3]) and nim([1, 1]) = 0 and 0 < hackenbush(\"BR\")");
    expect_true("nim([1]) <> 0 and hackenbush(\"R\") < 0 and 0 != nim([2])");
    expect_true("nim([1, 2]) + nim([3]) = 0");
    expect_true("nim([1, 3]) in moves(nim([2, 3])) and nim([2]) not in moves(nim([1, 1, 1, 3]))");
    expect_true("[nim([3])] not in [[nim([1, 2])]]");
    expect_true("nim([1]) in [0, *]");
    expect_error("* in moves(nim([2]))", "by board");
    expect_print("count(unique([nim([1, 2]), nim([3]), nim([3])]))", "2");
    expect_true("let f(p) = if true then count(moves(p)) else f(p)\n"
                "f(nim([2, 2])) > 0 and f(nim([])) = 0");
}

TEST(a_form_keeps_its_options_as_written)
{
    expect_print("form(\"{* | *}\")", "form(\"{*|*}\")");
    expect_print("formal_birthday(form(\"{-1|1}\"))", "2");
    expect_print("formal_birthday(form(\"{3|2||1}\"))", "5");
    expect_true("iscanonical(form(\"{1+*, 0.5 | -1/2}\")) = false");
    expect_true("iscanonical(form(\"1/2 + ^*\")) and iscanonical(form(\"+-1\"))");
    expect_error("form(\"*+*\")", "neither in braces nor");
    expect_error("form(\"{1+1|}\")", "`1+1`");
    expect_error("form(\"+-*\")", "neither in braces nor");
    expect_error("form(\"{0|\")", "form: this `{` is never closed");
    expect_error("form({0|1})", "string");
}

TEST(ranges_are_lazy)
{
    expect_print("5..1", "[]");
    expect_print("count(1..10^30)", "1000000000000000000000000000000");
    expect_print("(1..10^30)[10^29] = 10^29", "true");
    expect_print("[n - 2^63 for n in 2^63-2..2^63+1]", "[-2, -1, 0, 1]");
    expect_true("10^20 in 1..10^30 and 0 not in 1..5 and 6 not in 1..5 and 3/2 not in 1..5");
    expect_true("7 in range(1, 10, 3) and 8 not in range(1, 10, 3) and * not in 0..1");
    expect_true("any(n^2 > 50 for n in 1..10^30)");
    expect_print("range(1, 2, -1) + range(5, 6, 9)", "[5]");
    expect_error("1..5/2", "an integer for a range");
    expect_error("range(1, 2, 0)", "step");
}

TEST(an_index_counts_from_one)
{
    expect_print("[5, 6][2]", "6");
    expect_error("[5, 6][0]", "the first item is number 1");
    expect_error("[5, 6][3]", "no item 3 in a list of 2");
    expect_error("(1..3)[-1]", "no item -1");
    expect_error("[5][1/2]", "an integer for an index");
    expect_error("5[1]", "expected a list");
}

TEST(generators_nest_filter_and_unpack)
{
    expect_print("[10*a + b for a in 1..3 if odd(a) for b in a..3]", "[11, 12, 13, 33]");
    expect_print("[a*b for a in 1..2, b in 3..4]", "[3, 4, 6, 8]");
    expect_print("[n for n in 1..20 if odd(n) if n mod 3 = 0]", "[3, 9, 15]");
    expect_print("[a - b for [a, b] in [[5, 1], 1..2]]", "[4, -1]");
    expect_print("[[x + y for y in [x for x in 1..x]] for x in 1..2]", "[[2], [3, 4]]");
    expect_print("[if odd(n) then n else 0 for n in 1..3 if n > 1]", "[0, 3]");
    expect_print("[2^70 + a for a in 1..2 for b in 1..3 if b = 2] = [2^70 + 1, 2^70 + 2]", "true");
    expect_print("mex(n for n in 0..3)", "4");
    expect_print("[count(row) for row in [[1], []]]", "[1, 0]");
    expect_error("[a for [a, b] in [[1]]]", "expected a list of 2");
    expect_error("[a for a in 3]", "expected a list");
}

TEST(folds_take_a_list_or_a_generator)
{
    expect_print("[sum([]), product([]), count([]), any([])]", "[0, 1, 0, false]");
    expect_true("sum(2^62 for k in 1..5) = 5 * 2^62 and sum(k * 2^62 for k in [2, -2, 1]) = 2^62");
    expect_print("sum(1/k for k in 1..4)", "25/12");
    expect_print("sum([^, *, 1, hackenbush(\"R\")])", "^*");
    expect_print("sum(omega^k for k in 0..2) = omega^2 + omega + 1", "true");
    expect_print("product(*k for k in 2..3)", "*");
    expect_print("product(1..25) = factorial(25)", "true");
    expect_print("[min(k/3 for k in 1..4), max(1, 10^20/10^19, 3)]", "[1/3, 10]");
    expect_print("min([*, 0, *2, -1/2])", "-1/2");
    expect_print("min([nim([1, 2])])", "nim([1, 2])");
    expect_error("max(*, 0)", "no item is the greatest");
    expect_error("min([])", "empty list");
    expect_error("count([true, false])", "ambiguous");
    expect_error("count(odd(n) for n in 1..3)", "ambiguous");
    expect_error("sum([\"a\"])", "numbers or games");
    expect_error("all([1])", "true or false");
    expect_error("sum(3)", "expected a list");
}

TEST(selections_agree_with_their_definitions)
{
    expect_true("all(multisets(1..n, k) = [t for t in tuples(1..n, k) if t = sort(t)]\n"
                "    for n in 0..4 for k in 0..4)");
    expect_true("all(subsets(1..n, k) = [t for t in multisets(1..n, k) if t = unique(t)]\n"
                "    for n in 0..4 for k in 0..5)");
    expect_true("all(subsets(1..n) = [s for k in 0..n for s in subsets(1..n, k)] for n in 0..5)");
    expect_true("all(permutations(1..n) = [t for t in tuples(1..n, n) if t = unique(t)]\n"
                "    for n in 0..4)");
    expect_true("tuples(1..3, 2) = [[a, b] for a in 1..3 for b in 1..3]");
    expect_print("multisets([2, 1, 2], 2)", "[[1, 1], [1, 2], [2, 2]]");
    expect_print("count(multisets(0..10, 20))", "30045015");
    expect_error("multisets(1..2, -1)", "at least 0");
}

TEST(sorting_is_total_or_refused)
{
    expect_print("sort([3, 1/2, -1, 2, 3, 0, v])", "[-1, v, 0, 1/2, 2, 3, 3]");
    expect_print("sort([[2], [1, 5], [1], []])", "[[], [1], [1, 5], [2]]");
    expect_print("sort([\"b\", \"ab\"])", "[\"ab\", \"b\"]");
    expect_true("sort([(37 * n) mod 101 for n in 0..100]) = 0..100");
    expect_error("sort([0, *])", "confused");
    expect_error("sort([0, \"a\"])", "cannot compare");
}

TEST(identity_tells_every_kind_apart)
{
    expect_print("let xs = [0, false, \"\", [], *, 1/2, -1/2, omega, 2*omega, 1/omega, 1..2,\n"
                 "  [[1], 2], form(\"{|}\"), octal(\"0.7\"), nim([]), gametree(0), row([0])]\n"
                 "count(1 for x in unique(xs + xs + [[1, 2]]))",
                 "17");
}

TEST(list_functions_handle_their_edges)
{
    expect_print("[repeat(1, 0), reverse([]), slice([1], 2, 1), characters(\"\")]",
                 "[[], [], [], []]");
    expect_print("join(characters(\"a↑é\"), \"|\")", "\"a|↑|é\"");
    expect_false("issubset([1, 4], 1..3) or sameset([1], [1, 2]) or sameset([1, 2], [1])");
    expect_true("sameset(1..50000, reverse(1..50000)) and issubset([nim([1, 2])], [0, *3])");
    expect_error("repeat(1, -1)", "at least 0");
    expect_error("slice([1], 1, 2)", "from 0 to 1");
    expect_error("join([1])", "string");
    expect_error("difference([], 1)", "expected a list");
}

TEST(arithmetic_functions_agree_with_their_definitions)
{
    expect_true("all(floor(a/b) <= a/b < floor(a/b) + 1 and ceil(a/b) = -floor(-a/b) and\n"
                "    a mod b = a - b * floor(a/b) for a in -9..9 for b in -4..4 if b != 0)");
    expect_true("all(gcd(a, b) = max(d for d in 1..a if divides(d, a) and divides(d, b)) and\n"
                "    gcd(a, b) * lcm(a, b) = a * b for a in 1..20 for b in 1..20)");
    expect_true("all(isqrt(n)^2 <= n < (isqrt(n) + 1)^2 for n in 0..200)");
    expect_true("all(b^ilog(x/7, b) <= x/7 < b^(ilog(x/7, b) + 1)\n"
                "    for x in 1..300 for b in [2, 3, 3/2, 10])");
    expect_true(
        "all(log(r^p, r^q) = p/q for r in [2, 6, 2/3] for p in -6..6 for q in -4..4 if q != 0)");
    expect_true("all(sum(bits(n)[i] * 2^(count(bits(n)) - i) for i in 1..count(bits(n))) = n\n"
                "    for n in [0, 1, 77, 10^30])");
    expect_print("[round(x) for x in [-3/2, -1/3, 1/2, 5/2]] + [round(1250, -2)]",
                 "[-2, 0, 1, 3, 1300]");
    expect_true(
        "odd(2^70 + 1) and even(-2^70) and odd(-3) and divides(0, 0) and not divides(0, 1)");
    expect_true("abs(-omega) = omega and floor(omega + 1/2) = omega and sqrt(omega^2) = omega");
    expect_true("ilog(8, 1/2) = -3 and ilog(9, 1/2) = -4 and xor([2^70, 2^70 + 1]) = 1");
    expect_true("sign(^) = 1 and not isdyadic(*) and not isdyadic(omega) and isdyadic(3)");
}

TEST(arithmetic_functions_refuse_what_is_outside_their_domain)
{
    expect_error("root(-4, 4)", "not negative");
    expect_error("isqrt(-1)", "not negative");
    expect_true("not isinteger(log(3, 2)) and 6^log(12, 6) = 12");
    expect_error("log(0, 2)", "positive");
    expect_error("log(2, 1)", "other than 1");
    expect_error("even(1/2)", "even: expected an integer, not the fraction 1/2");
    expect_error("abs(*)", "expected a number, not the game *");
    expect_error("numerator(omega)", "expected a fraction");
    expect_error("sign(*)", "confused");
    expect_error("gcd(1, 1/2)", "integer");
    expect_error("factorial(-1)", "factorial");
    expect_error("isinteger(\"1\")", "a number or a game");
}

static void expect_tex(const char *source, const char *tex)
{
    Engine *engine = engine_new(NULL);
    LangReport report;
    Buffer out = {0};
    assert_int_equal(lang_evaluate(engine, text_of(source), 0, &report), STATUS_OK);
    value_print_tex(engine, &out, report.value);
    assert_string_equal(buffer_string(&out), tex);
    buffer_free(&out);
    engine_free(engine);
}

TEST(values_print_as_tex)
{
    expect_tex("[-3, -3/4, -10^20, true]",
               "[-3, -\\frac{3}{4}, -100000000000000000000, \\text{true}]");
    expect_tex("omega^omega - omega*2 + 1/2 + 1/omega",
               "\\omega^{\\omega} - \\omega \\cdot 2 + \\frac{1}{2} + \\omega^{-1}");
    expect_tex("-omega", "-\\omega");
    expect_tex("hackenbush(\"BB\")", "2");
    expect_tex("form(\"2\")", "2");
    expect_tex("[nim([1]), octal(\"0.7\")]", "[\\texttt{nim([1])}, \\texttt{octal(\"0.7\")}]");
    expect_tex("\"}$\\\\^~\"",
               "\\text{\\}\\$\\textbackslash{}\\textasciicircum{}\\textasciitilde{}}");
}

static int run_all(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_game_or_surreal_that_is_a_number_is_that_number),
        cmocka_unit_test(stops_order_a_short_game_against_any_number),
        cmocka_unit_test(what_cannot_be_represented_is_an_error),
        cmocka_unit_test(different_kinds_are_not_compared),
        cmocka_unit_test(values_of_each_kind_compare_equal_to_themselves_alone),
        cmocka_unit_test(positions_compare_by_value_but_are_told_apart_by_board),
        cmocka_unit_test(a_form_keeps_its_options_as_written),
        cmocka_unit_test(ranges_are_lazy),
        cmocka_unit_test(an_index_counts_from_one),
        cmocka_unit_test(generators_nest_filter_and_unpack),
        cmocka_unit_test(folds_take_a_list_or_a_generator),
        cmocka_unit_test(selections_agree_with_their_definitions),
        cmocka_unit_test(sorting_is_total_or_refused),
        cmocka_unit_test(identity_tells_every_kind_apart),
        cmocka_unit_test(list_functions_handle_their_edges),
        cmocka_unit_test(arithmetic_functions_agree_with_their_definitions),
        cmocka_unit_test(arithmetic_functions_refuse_what_is_outside_their_domain),
        cmocka_unit_test(values_print_as_tex),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

int main(void)
{
    return with_deep_stack(run_all);
}
