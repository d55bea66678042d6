/* A formula's plain text means what the formula does. */
#include "gen/tex/mathml/plain.h"
#include "tests/gen/tex/generate.h"
#include "tests/gen/tex/judge.h"
#include "tests/support/test.h"

#include <utf8proc.h>

static const char *plain_of(Arena *arena, const char *tex)
{
    Error error = {0};
    const TexFormula *formula = tex_parse(arena, text_of(tex), TEX_DISPLAY, NULL, &error);
    if (!formula)
        fail_msg("%s: %s", tex, error.message);
    Buffer plain = {0};
    tex_write_plain(formula, &plain);
    return buffer_finish(&plain, arena);
}

TEST(what_position_showed_is_kept_on_one_line)
{
    static const char *const rows[][2] = {
        {"\\sqrt[3]{27} = 3", "∛27 = 3"},
        {"\\sqrt[5]{32} + \\sqrt{1+3}", "root(32, 5) + √(1 + 3)"},
        {"\\sqrt2 x + \\sqrt{2x} + \\frac{\\sqrt2}{2}", "(√2)x + √(2x) + (√2)/2"},
        {"2\\tfrac12 + 2\\frac{3}{16}", "2½ + 2 3⁄16"},
        {"\\binom{18}{6} + \\binom{n+1}{k}", "(18 choose 6) + ((n + 1) choose k)"},
        {"6 \\div \\frac23 = \\frac{(a+b)}{2^3}", "6 ÷ (2/3) = (a + b)/2³"},
        {"\\frac12 x + \\frac{1}{2x} - {\\frac12}^2", "(1/2)x + 1/(2x) − (1/2)²"},
        {"0.1\\overline{6}", "0.16\u0305"},
        {"\\overline{a+b} = \\bar a", "overline(a + b) = a\u0305"},
        {"2^{2^n} \\ne {2^2}^n", "2^(2ⁿ) ≠ (2²)ⁿ"},
        {"x_i y^{k} z + f'(x)", "x_i y^k z + f′(x)"},
        {"\\sum_{k=1}^{4} k^2", "∑_(k=1)^4 k²"},
        {"1,024 = 1{,}024 \\in \\{1,024\\}", "1,024 = 1,024 ∈ {1, 024}"},
        {"7 \\equiv 1 \\pmod{3}", "7 ≡ 1 (mod 3)"},
        {"\\begin{pmatrix} 1 & 2 \\\\ 3 & 4 \\end{pmatrix}", "(1, 2; 3, 4)"},
        {"\\begin{aligned} a &= b & c &= d \\\\ &= e & &< f \\end{aligned}",
         "a = b = e; c = d < f"},
        {"\\begin{gathered} a = b \\\\ -c = d \\end{gathered}", "a = b; −c = d"},
        {"\\cancel{2} \\phantom{9} \\mathbf{0.77}", "cancel(2)𝟎.𝟕𝟕"},
    };
    Arena arena = {0};
    for (size_t i = 0; i < COUNT_OF(rows); i++)
        assert_string_equal(plain_of(&arena, rows[i][0]), rows[i][1]);
    arena_free(&arena);
}

/* A reader who knows only the usual conventions of one line, and puts each back as TeX. */
typedef struct Transcriber {
    const char *at;
    Buffer tex;
} Transcriber;

static void transcribe_one(Transcriber *reader);

static bool takes(Transcriber *reader, const char *text)
{
    bool is_there = strncmp(reader->at, text, strlen(text)) == 0;
    reader->at += is_there ? strlen(text) : 0;
    return is_there;
}

static void transcribe_to_closer(Transcriber *reader)
{
    while (*reader->at && !strchr(")]", *reader->at))
        transcribe_one(reader);
}

static void transcribe_argument(Transcriber *reader, const char *command)
{
    buffer_printf(&reader->tex, "%s{", command);
    if (takes(reader, "(")) {
        transcribe_to_closer(reader);
        takes(reader, ")");
    } else {
        transcribe_one(reader);
    }
    buffer_add(&reader->tex, "}");
}

/* Digits, with the commas and thin spaces that touch them on both sides. */
static void transcribe_digits(Transcriber *reader)
{
    size_t length = strspn(reader->at, "0123456789");
    if (strncmp(reader->at + length, "⁄", strlen("⁄")) == 0) {
        buffer_printf(&reader->tex, "\\frac{%.*s}", (int)length, reader->at);
        reader->at += length + strlen("⁄");
        transcribe_argument(reader, "");
        return;
    }
    while (ascii_is_digit(*reader->at)) {
        char digit = *reader->at++;
        if (takes(reader, "\u0305")) {
            buffer_printf(&reader->tex, "\\overline{%c", digit);
            for (; ascii_is_digit(*reader->at) && reader->at[1] == '\xCC'; reader->at += 3)
                buffer_add_char(&reader->tex, *reader->at);
            buffer_add_char(&reader->tex, '}');
        } else {
            buffer_printf(&reader->tex, takes(reader, "\u0307") ? "\\dot{%c}" : "%c", digit);
        }
        if (*reader->at && strchr(",.", *reader->at) && ascii_is_digit(reader->at[1]))
            buffer_add(&reader->tex, *reader->at++ == ',' ? "{,}" : ".");
    }
}

static void transcribe_word(Transcriber *reader)
{
    Text word = {reader->at, 0};
    while (ascii_is_letter(word.data[word.length]))
        word.length++;
    reader->at += word.length;
    if (text_is(word, "choose"))
        buffer_add(&reader->tex, "\\atop ");
    else if (text_is_listed(word, "mod and"))
        buffer_printf(&reader->tex, "\\text{ %.*s }", TEXT_ARGS(word));
    else
        buffer_printf(&reader->tex, word.length > 2 ? "\\operatorname{%.*s}" : "%.*s",
                      TEXT_ARGS(word));
}

static void transcribe_one(Transcriber *reader)
{
    if (ascii_is_digit(*reader->at)) {
        transcribe_digits(reader);
    } else if (ascii_is_letter(*reader->at)) {
        transcribe_word(reader);
    } else if (strchr("([", *reader->at)) {
        buffer_printf(&reader->tex, "%c{", *reader->at++);
        transcribe_to_closer(reader);
        buffer_printf(&reader->tex, "}%.1s", reader->at);
        reader->at += *reader->at != '\0';
    } else if (strchr("^_", *reader->at)) {
        transcribe_argument(reader, *reader->at++ == '^' ? "^" : "_");
    } else if (takes(reader, "√")) {
        transcribe_argument(reader, "\\sqrt");
    } else if (takes(reader, "∛")) {
        transcribe_argument(reader, "\\sqrt[3]");
    } else if (takes(reader, "∜")) {
        transcribe_argument(reader, "\\sqrt[4]");
    } else {
        int32_t code;
        reader->at += utf8proc_iterate((const uint8_t *)reader->at, -1, &code);
        buffer_add(&reader->tex, code < 0x80 && strchr("{}%#", code) ? "\\" : "");
        buffer_add_codepoint(&reader->tex, (uint32_t)code);
    }
}

/* Reading the plain text must give the expected verdicts. */
static void assert_reads_back(Judge *judge, const char *tex, const char *verdicts)
{
    Arena arena = {0};
    const char *plain = plain_of(&arena, tex);
    Transcriber reader = {plain};
    while (*reader.at)
        transcribe_one(&reader);
    const char *found = judge_formula(judge, buffer_string(&reader.tex));
    if (strcmp(found, verdicts) != 0)
        fail_msg("%s, not %s, for\n%s, written\n%s, and read as\n%s", found, verdicts, tex, plain,
                 buffer_string(&reader.tex));
    buffer_free(&reader.tex);
    arena_free(&arena);
}

TEST(generated_numbers_read_back_to_their_values)
{
    static Generator generator = {.seed = 27};
    slow_nimbers_fill(&generator.nimbers);
    Judge judge;
    judge_open(&judge);
    mpq_t value;
    mpq_init(value);
    for (int i = 0; i < 3000; i++) {
        generator.tex.length = 0;
        write_number(&generator, 2, value);
        WRITE(&generator, " = ");
        write_rational(&generator, value);
        assert_reads_back(&judge, buffer_string(&generator.tex), "T");
    }
    mpq_clear(value);
    judge_close(&judge);
    buffer_free(&generator.tex);
}

TEST(generated_games_read_back_to_their_verdicts)
{
    static Generator generator = {.seed = 28};
    slow_nimbers_fill(&generator.nimbers);
    Judge judge;
    judge_open(&judge);
    for (int i = 0; i < 1500; i++) {
        generator.tex.length = 0;
        generator.arithmetic = TEX_ORDINARY;
        bool holds = write_game_formula(&generator);
        judge.context.arithmetic = generator.arithmetic;
        assert_reads_back(&judge, buffer_string(&generator.tex), holds ? "T" : "F");
    }
    judge_close(&judge);
    buffer_free(&generator.tex);
    forest_free(&generator.forest);
}

/* Each construction that groups by position, inside each other one and beside each operator. */
static void write_nested(Generator *generator, int depth, mpq_ptr value)
{
    long n = pick_number(generator, 2, 9);
    if (!depth) {
        WRITE(generator, "%ld", n);
        mpq_set_si(value, n, 1);
        return;
    }
    static const struct {
        const char *before, *between, *after;
        void (*apply)(mpq_ptr, mpq_srcptr, mpq_srcptr);
    } forms[] = {
        {"\\frac{", "}{", "}", mpq_div},
        {"\\frac{", " + ", "}{1}", mpq_add},
        {"\\frac{1}{1 \\div \\frac{", "}{", "}}", mpq_div},
        {"\\frac{\\frac{", "}{1} \\cdot \\frac{", "}{1}}{1}", mpq_mul},
        {"\\sqrt[3]{\\left(", " + ", "\\right)^3}", mpq_add},
        {"\\sqrt[5]{\\frac{(", ")^5}{(", ")^{2+3}}}", mpq_div},
        {"\\frac{\\sqrt4 / 2 \\cdot ", "}{2^{\\frac{2}{2} - 1} \\cdot ", "}", mpq_div},
    };
    mpq_t other;
    mpq_init(other);
    long form = pick_number(generator, 0, COUNT_OF(forms) - 1);
    WRITE(generator, "%s", forms[form].before);
    write_nested(generator, (int)pick_number(generator, 0, depth - 1), value);
    WRITE(generator, "%s", forms[form].between);
    write_nested(generator, depth - 1, other);
    WRITE(generator, "%s", forms[form].after);
    forms[form].apply(value, value, other);
    mpq_clear(other);
}

TEST(nested_fractions_and_roots_read_back_to_their_values)
{
    static Generator generator = {.seed = 29};
    Judge judge;
    judge_open(&judge);
    mpq_t value;
    mpq_init(value);
    for (int i = 0; i < 1000; i++) {
        generator.tex.length = 0;
        write_nested(&generator, 3, value);
        WRITE(&generator, " = ");
        write_rational(&generator, value);
        assert_reads_back(&judge, buffer_string(&generator.tex), "T");
    }
    mpq_clear(value);
    judge_close(&judge);
    buffer_free(&generator.tex);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(what_position_showed_is_kept_on_one_line),
        cmocka_unit_test(generated_numbers_read_back_to_their_values),
        cmocka_unit_test(generated_games_read_back_to_their_verdicts),
        cmocka_unit_test(nested_fractions_and_roots_read_back_to_their_values),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
