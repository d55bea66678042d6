#include "engine/lang/lang.h"
#include "gen/check/stated.h"
#include "tests/support/test.h"

/* The value that the text reads as, printed; or "" if it cannot be read. */
static void assert_reads_as(const char *text, const char *expected)
{
    Engine *engine = engine_new(NULL);
    Buffer printed = {0};
    LangReport report;
    const Expr *tree = stated_read(&engine->lasting, text_of(text), false, &(Error){0});
    if (tree && lang_evaluate_tree(engine, tree, LANG_HIDE_LETS, &report) == STATUS_OK)
        value_print(engine, &printed, report.value);
    if (strcmp(buffer_string(&printed), expected) != 0)
        fail_msg("'%s' read as '%s', not '%s'", text, buffer_string(&printed), expected);
    buffer_free(&printed);
    engine_free(engine);
}

static void assert_all_read(const char *const (*rows)[2])
{
    for (; (*rows)[0]; rows++)
        assert_reads_as((*rows)[0], (*rows)[1]);
}

#define ROWS(...) assert_all_read((const char *const[][2]){__VA_ARGS__, {NULL}})

TEST(numerals_keep_their_sign_separators_and_slash)
{
    ROWS({"6,005", "6005"}, {"30,045,015", "30045015"}, {"6\u202F005", "6005"}, {"+7", "7"},
         {"\u22121/2", "-1/2"}, {"0.25", "1/4"}, {".5", "1/2"}, {"1½", "3/2"}, {"-1 1/2", "-3/2"},
         {"¾", "3/4"}, {"1/1,024", "1/1024"}, {"50%", "1/2"}, {"21st", "21"}, {"1,234.5", "2469/2"},
         {"1 255/256", "511/256"});
}

TEST(number_words_read_as_english_does)
{
    ROWS({"Thirty-one", "31"}, {"zero", "0"}, {"none", "0"}, {"minus two", "-2"},
         {"a hundred and five", "105"}, {"six thousand and five", "6005"},
         {"fifteen hundred", "1500"}, {"a half", "1/2"}, {"half", "1/2"}, {"three quarters", "3/4"},
         {"five-sixteenths", "5/16"}, {"an eighth", "1/8"}, {"two and a half", "5/2"},
         {"twenty-one thirty-seconds", "21/32"}, {"one third", "1/3"}, {"third", "3"},
         {"twenty-third", "23"}, {"twice", "2"}, {"a dozen", "12"}, {"one hundredth", "1/100"});
}

TEST(lists_are_parted_by_commas_and_a_last_and)
{
    ROWS({"1, 2, 4 and 8", "[1, 2, 4, 8]"}, {"1,2,4", "[1, 2, 4]"}, {"one and two", "[1, 2]"},
         {"1, 2, and 3", "[1, 2, 3]"}, {"6,005 and 18,564", "[6005, 18564]"},
         {"*2; {1|0}", "[*2, {1|0}]"}, {"True and false", "[true, false]"});
}

TEST(what_is_not_one_clear_value_is_not_read)
{
    ROWS({"about 31", ""}, {"3*2", ""}, {"1-2", ""}, {"31 # or not", ""}, {"thirty thirty", ""},
         {"a", ""}, {"one thousand million thousand", ""}, {"two third", ""}, {"1, , 2", ""},
         {"", ""}, {"minus", ""}, {"31 numbers", ""}, {"1.2.3", ""}, {"twenty-", ""});
}

static void spell(Buffer *out, uint64_t number, bool with_and)
{
    static const char *const small[] = {"",        "one",     "two",       "three",    "four",
                                        "five",    "six",     "seven",     "eight",    "nine",
                                        "ten",     "eleven",  "twelve",    "thirteen", "fourteen",
                                        "fifteen", "sixteen", "seventeen", "eighteen", "nineteen"};
    static const char *const tens[] = {"twenty", "thirty",  "forty",  "fifty",
                                       "sixty",  "seventy", "eighty", "ninety"};
    uint64_t scale = number >= 1000000 ? 1000000 : number >= 1000 ? 1000 : 100;
    if (number < 20) {
        buffer_add(out, small[number]);
    } else if (number < 100) {
        buffer_printf(out, "%s%s%s", tens[number / 10 - 2], number % 10 ? "-" : "",
                      small[number % 10]);
    } else {
        spell(out, number / scale, with_and);
        buffer_add(out, scale == 100 ? " hundred" : scale == 1000 ? " thousand" : " million");
        if (number % scale)
            buffer_add(out, with_and && number % scale < 100 ? " and " : " ");
        spell(out, number % scale, with_and);
    }
}

TEST(any_number_that_is_spelt_out_reads_back)
{
    uint64_t seed = 1;
    for (uint64_t i = 1; i < 3000; i++) {
        uint64_t number = i < 1200 ? i : 1 + random_below(&seed, 999999999);
        Buffer words = {0}, digits = {0};
        spell(&words, number, i % 2);
        buffer_add_integer(&digits, (int64_t)number);
        assert_reads_as(buffer_string(&words), buffer_string(&digits));
        buffer_free(&words);
        buffer_free(&digits);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(numerals_keep_their_sign_separators_and_slash),
        cmocka_unit_test(number_words_read_as_english_does),
        cmocka_unit_test(lists_are_parted_by_commas_and_a_last_and),
        cmocka_unit_test(what_is_not_one_clear_value_is_not_read),
        cmocka_unit_test(any_number_that_is_spelt_out_reads_back),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
