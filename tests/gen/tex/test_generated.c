/* No false formula passes as checked, and no true one is called false. */
#include "tests/gen/tex/generate.h"
#include "tests/gen/tex/judge.h"
#include "tests/support/test.h"

enum { EACH = 10000 };

static void nudge(Generator *generator, mpq_ptr value)
{
    mpq_t step;
    mpq_init(step);
    mpq_set_si(step, pick_number(generator, 0, 1) ? 0 : pick_number(generator, -1, 1),
               pick_number(generator, 0, 1) ? 1 : 1024);
    mpq_canonicalize(step);
    mpq_add(value, value, step);
    mpq_clear(step);
}

/* Writes a relation and then the value, or one near it. */
static bool write_claim(Generator *generator, mpq_ptr value)
{
    mpq_t stated;
    mpq_init(stated);
    mpq_set(stated, value);
    nudge(generator, stated);
    bool holds = write_order(generator, mpq_cmp(value, stated));
    write_rational(generator, stated);
    mpq_swap(value, stated);
    mpq_clear(stated);
    return holds;
}

static bool write_comparison(Generator *generator, mpq_ptr value)
{
    write_number(generator, 2, value);
    return write_claim(generator, value);
}

static bool write_chain(Generator *generator, mpq_ptr value)
{
    long layout = pick_number(generator, 0, 3);
    WRITE(generator, "%s", layout == 0 ? "\\begin{aligned}" : "");
    write_number(generator, 1, value);
    WRITE(generator, "%s", layout == 0 ? " &" : "");
    generator->truths[1] = write_claim(generator, value) ? 'T' : 'F';
    write_one_of(generator, layout == 0   ? " \\\\ &~ && \\text{by hand} \\\\ &"
                            : layout == 1 ? ""
                                          : ", \\quad ~ \\text{ and } ~; ");
    if (layout > 1)
        write_number(generator, 0, value);
    bool holds = write_claim(generator, value);
    write_one_of(generator, layout == 0 ? ".\\end{aligned}" : ".~,~");
    return holds;
}

static bool write_macro_use(Generator *generator, mpq_ptr value)
{
    WRITE(generator, "\\def\\half#1{\\frac{#1}{2}} \\half{");
    write_number(generator, 1, value);
    WRITE(generator, "}");
    mpq_div_2exp(value, value, 1);
    return write_claim(generator, value);
}

static bool write_divisibility(Generator *generator, mpq_ptr value)
{
    unsigned long modulus = (unsigned long)pick_number(generator, 2, 5),
                  residue = (unsigned long)pick_number(generator, 0, 9);
    bool is_denied = !pick_number(generator, 0, 2), is_congruence = pick_number(generator, 0, 1);
    if (!is_congruence)
        WRITE(generator, "%lu %s ", modulus, is_denied ? "\\nmid" : "\\mid");
    write_integer(generator, 1, value);
    if (is_congruence) {
        WRITE(generator, " %s\\equiv %lu ", is_denied ? "\\not" : "", residue);
        write_one_of(generator, "\\pmod~\\mod~\\bmod~\\quad\\pmod");
        WRITE(generator, "{%lu}", modulus);
    }
    return (mpz_congruent_ui_p(mpq_numref(value), is_congruence ? residue : 0, modulus) != 0) !=
           is_denied;
}

static bool write_rounding(Generator *generator, mpq_ptr value)
{
    (void)value;
    long above = pick_number(generator, 1, 9999), below = pick_number(generator, 1, 499) * 2 + 1;
    long hundredths = (200 * above + below) / (2 * below),
         error = pick_number(generator, 0, 1) ? 0 : pick_number(generator, 0, 1) * 2 - 1;
    long shown = labs(hundredths + error);
    if (pick_number(generator, 0, 1))
        WRITE(generator, "\\frac{%ld}{%ld} \\approx %ld.%02ld", above, below, shown / 100,
              shown % 100);
    else
        WRITE(generator, "%ld/%ld00 \\approx %ld.%02ld\\%%", above, below, shown / 100,
              shown % 100);
    return shown == hundredths;
}

static bool write_root(Generator *generator, mpq_ptr value)
{
    (void)value;
    long radicand = pick_number(generator, 2, 200), scale = pick_number(generator, 2, 9),
         offset = pick_number(generator, 1, 9), root = 0;
    while ((root + 1) * (root + 1) <= scale * scale * radicand)
        root++;
    long stated = root + pick_number(generator, -1, 1);
    if (pick_number(generator, 0, 1)) {
        WRITE(generator, "\\left\\lfloor \\frac{%ld + %ld\\sqrt{%ld}}{2} \\right\\rfloor = %ld",
              offset, scale, radicand, (stated + offset) / 2);
        return (stated + offset) / 2 == (root + offset) / 2;
    }
    WRITE(generator, "%ld\\sqrt{%ld} + %ld", scale, radicand, offset);
    long difference = scale * scale * radicand - stated * stated;
    bool holds = write_order(generator, (difference > 0) - (difference < 0));
    WRITE(generator, "%ld", stated + offset);
    return holds;
}

static unsigned write_set(Generator *generator)
{
    unsigned members = 0;
    WRITE(generator, "\\{");
    for (long i = 0, count = pick_number(generator, 0, 4); i < count; i++) {
        long member = pick_number(generator, 0, 2);
        WRITE(generator, pick_number(generator, 0, 1) ? "%s%ld" : "%s\\frac{%ld}{1}", i ? ", " : "",
              member);
        members |= 1U << member;
    }
    WRITE(generator, "\\}");
    return members;
}

static bool write_set_formula(Generator *generator, mpq_ptr value)
{
    long choice = pick_number(generator, 0, 4), member = pick_number(generator, 0, 2);
    if (choice == 0) {
        write_number(generator, 0, value);
        write_one_of(generator, " \\in \\mathbb{Z}~ ∈ ℤ");
        return mpz_cmp_ui(mpq_denref(value), 1) == 0;
    }
    if (choice == 1) {
        WRITE(generator, "%ld \\in ", member);
        return write_set(generator) >> member & 1;
    }
    unsigned a = write_set(generator);
    if (choice == 2) {
        WRITE(generator, " \\cup ");
        a |= write_set(generator);
    }
    WRITE(generator, choice == 3 ? " \\subseteq " : " = ");
    unsigned b = write_set(generator);
    return choice == 3 ? !(a & ~b) : a == b;
}

static bool write_nimber_formula(Generator *generator, mpq_ptr value)
{
    (void)value;
    const SlowNimbers *nimbers = &generator->nimbers;
    unsigned a = (unsigned)pick_number(generator, 0, 15),
             b = (unsigned)pick_number(generator, 1, 15),
             c = (unsigned)pick_number(generator, 0, 15), result = 1;
    generator->arithmetic = TEX_NIMBER;
    switch (pick_number(generator, 0, 3)) {
    case 0:
        WRITE(generator, "%u + %u \\cdot %u", a, b, c);
        result = nimbers->sum[a][nimbers->product[b][c]];
        break;
    case 1:
        WRITE(generator, "%u(%u - %u)", a, b, c);
        result = nimbers->product[a][nimbers->sum[b][c]];
        break;
    case 2:
        WRITE(generator, "\\frac{%u}{%u}", a, b);
        result = nimbers->product[a][slow_nimber_inverse(nimbers, b)];
        break;
    default:
        WRITE(generator, "%u^{%u + %u}", b, a, c);
        for (unsigned i = 0; i < a + c; i++)
            result = nimbers->product[result][b];
    }
    unsigned stated =
        pick_number(generator, 0, 1) ? result : (unsigned)pick_number(generator, 0, 15);
    WRITE(generator, " = %u", stated);
    return stated == result;
}

/* Ordinals absorb a finite term on the left, and surreal numbers keep it. */
static bool write_transfinite_formula(Generator *generator, mpq_ptr value)
{
    (void)value;
    long a = pick_number(generator, 1, 4), b = pick_number(generator, 0, 3),
         c = pick_number(generator, 1, 4), d = pick_number(generator, 0, 3);
    bool is_ordinal = pick_number(generator, 0, 1), is_sum = pick_number(generator, 0, 1);
    generator->arithmetic = is_ordinal ? TEX_ORDINAL : TEX_SURREAL;
    if (is_sum)
        WRITE(generator, "\\omega \\cdot %ld + %ld + \\omega %ld + %ld", a, b, c, d);
    else
        WRITE(generator, "(\\omega \\cdot %ld + %ld) \\cdot %ld", a, b, c);
    long finite = is_sum ? (is_ordinal ? d : b + d) : (is_ordinal ? b : b * c);
    long stated = pick_number(generator, 0, 1) ? finite : pick_number(generator, 0, 6);
    bool holds = write_order(generator, (finite > stated) - (finite < stated));
    WRITE(generator, "\\omega \\cdot %ld + %ld", is_sum ? a + c : a * c, stated);
    return holds;
}

static bool write_game(Generator *generator, mpq_ptr value)
{
    (void)value;
    return write_game_formula(generator);
}

static void generate(Generator *generator)
{
    static bool (*const families[])(Generator *, mpq_ptr) = {
        write_comparison,
        write_comparison,
        write_comparison,
        write_chain,
        write_macro_use,
        write_divisibility,
        write_rounding,
        write_root,
        write_set_formula,
        write_nimber_formula,
        write_transfinite_formula,
        write_game,
        write_game,
        write_game,
    };
    mpq_t value;
    mpq_init(value);
    generator->tex.length = 0;
    generator->arithmetic = TEX_ORDINARY;
    generator->truths[1] = 0;
    char last =
        families[pick_number(generator, 0, COUNT_OF(families) - 1)](generator, value) ? 'T' : 'F';
    char first = generator->truths[1];
    generator->truths[0] = (char)(first ? first : last);
    generator->truths[1] = (char)(first ? last : 0);
    mpq_clear(value);
}

/* Whether every link was decided. A wrong verdict fails the test. */
static bool is_decided(Judge *judge, Generator *generator)
{
    judge->context.arithmetic = generator->arithmetic;
    const char *tex = buffer_string(&generator->tex), *verdicts = judge_formula(judge, tex);
    if (strlen(verdicts) != strlen(generator->truths))
        fail_msg("links %s, not %s: %s", verdicts, generator->truths, tex);
    for (size_t i = 0; verdicts[i]; i++)
        if (strchr("TF", verdicts[i]) && verdicts[i] != generator->truths[i])
            fail_msg("%s, not %s: %s was read as %s", verdicts, generator->truths, tex,
                     expr_text(&judge->arena, judge->reading.links[i].claim));
    if (strcmp(verdicts, generator->truths) != 0)
        print_message("undecided: %s\n", tex);
    return strcmp(verdicts, generator->truths) == 0;
}

TEST(no_false_formula_passes_and_no_true_one_fails)
{
    static Generator generator = {.seed = 2024};
    slow_nimbers_fill(&generator.nimbers);
    Judge judge;
    judge_open(&judge);
    size_t written[2] = {0}, decided[2] = {0};
    while (written[false] < EACH || written[true] < EACH) {
        generate(&generator);
        bool is_true = !strchr(generator.truths, 'F');
        if (written[is_true] < EACH) {
            written[is_true]++;
            decided[is_true] += is_decided(&judge, &generator);
        }
    }
    print_message("Of %d each, %zu true and %zu false formulas were decided.\n", EACH,
                  decided[true], decided[false]);
    assert_int_equal(decided[true] + decided[false], 2 * EACH);
    judge_close(&judge);
    buffer_free(&generator.tex);
    forest_free(&generator.forest);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_false_formula_passes_and_no_true_one_fails),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
