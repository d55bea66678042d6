#include "tests/gen/tex/generate.h"
#include "tests/support/test.h"

long pick_number(Generator *generator, long least, long most)
{
    return least + (long)random_below(&generator->seed, (uint64_t)(most - least + 1));
}

void write_one_of(Generator *generator, const char *alternatives)
{
    long count = 1;
    for (const char *at = alternatives; *at; at++)
        count += *at == '~';
    for (long skipped = pick_number(generator, 0, count - 1); skipped > 0; skipped--)
        alternatives += strcspn(alternatives, "~") + 1;
    buffer_add_bytes(&generator->tex, alternatives, strcspn(alternatives, "~"));
}

bool write_order(Generator *generator, int order)
{
    static const char *const relations[] = {
        " = ",
        " = ",
        " = ",
        " \\ne ~ \\neq ~ \\not= ~ ≠ ",
        " < ~ \\lt ",
        " > ~ \\nleq ",
        " \\le ~ \\leqslant ~ ≤ ~ \\not> ",
        " \\ge ~ \\geq ~ \\nless ",
    };
    const bool holds[] = {order == 0,        order == 0, order == 0, order != 0,
                          order<0, order> 0, order <= 0, order >= 0};
    long choice = pick_number(generator, 0, COUNT_OF(relations) - 1);
    write_one_of(generator, relations[choice]);
    return holds[choice];
}

static void write_digits(Generator *generator, mpz_srcptr number)
{
    static const char *const separators[] = {"", "{,}", "\\,"};
    const char *separator = separators[pick_number(generator, 0, 2)];
    char *digits = mpz_get_str(memory_alloc(mpz_sizeinbase(number, 10) + 2), 10, number);
    for (const char *at = digits + (*digits == '-'); *at; at++)
        WRITE(generator, "%c%s", *at, at[1] && strlen(at + 1) % 3 == 0 ? separator : "");
    free(digits);
}

void write_rational(Generator *generator, mpq_srcptr value)
{
    mpz_t whole, rest;
    mpz_inits(whole, rest, NULL);
    mpz_tdiv_qr(whole, rest, mpq_numref(value), mpq_denref(value));
    long form = pick_number(generator, 0, 2);
    bool is_mixed = form == 2 && mpz_sgn(whole) && mpz_sizeinbase(mpq_denref(value), 10) < 4;
    write_one_of(generator, mpq_sgn(value) < 0 ? "-~−" : "");
    if (!mpz_sgn(rest) || is_mixed)
        write_digits(generator, whole);
    if (mpz_sgn(rest)) {
        write_one_of(generator, form ? "\\frac{~\\tfrac{~\\dfrac{" : "");
        write_digits(generator, is_mixed ? rest : mpq_numref(value));
        WRITE(generator, form ? "}{" : "/");
        write_digits(generator, mpq_denref(value));
        WRITE(generator, "%s", form ? "}" : "");
    }
    mpz_clears(whole, rest, NULL);
}

typedef void Writer(Generator *generator, int depth, mpq_ptr value);

static void write_enclosed(Generator *generator, Writer *write, int depth, mpq_ptr value)
{
    static const char *const brackets[][2] = {
        {"(", ")"}, {"\\left(", "\\right)"}, {"\\bigl(", "\\bigr)"}};
    long choice = pick_number(generator, 0, 2);
    WRITE(generator, "%s", brackets[choice][0]);
    write(generator, depth, value);
    WRITE(generator, "%s", brackets[choice][1]);
}

static long write_series(Generator *generator)
{
    long low = pick_number(generator, 0, 3), high = low + pick_number(generator, 0, 5);
    long kind = pick_number(generator, 0, 3), c = pick_number(generator, 2, 5), total = kind == 2;
    for (long k = low; k <= high; k++)
        total = kind == 0   ? total + c * k * k
                : kind == 1 ? total + (1L << k)
                : kind == 2 ? total * (k + c)
                            : generator->nimbers.sum[total][c * k];
    if (kind == 0)
        WRITE(generator, "\\sum_{k=%ld}^{%ld} %ldk^2", low, high, c);
    else if (kind == 1)
        WRITE(generator, "\\sum_{%ld \\le j < %ld} 2^j", low, high + 1);
    else if (kind == 2)
        WRITE(generator, "\\prod\\limits_{i=%ld}^{%ld} (i + %ld)", low, high, c);
    else
        WRITE(generator, "\\left(\\bigoplus_{n=%ld}^{%ld} %ldn\\right)", low, high, c);
    return total;
}

static long write_counting(Generator *generator)
{
    long a = pick_number(generator, 0, 15), b = pick_number(generator, 0, 15),
         c = pick_number(generator, 1, 60), value = 0;
    switch (pick_number(generator, 0, 7)) {
    case 0:
        WRITE(generator, "(%ld \\oplus %ld \\otimes %ld)", c, a, b);
        return generator->nimbers.sum[c][generator->nimbers.product[a][b]];
    case 1:
        WRITE(generator, "\\operatorname{mex}\\{%ld, %ld, %ld\\}", a % 3, b % 3, c % 4);
        while (value == a % 3 || value == b % 3 || value == c % 4)
            value++;
        return value;
    case 2:
        WRITE(generator, "\\gcd(%ld, %ld)", a * b, c);
        for (value = c; c % value || a * b % value;)
            value--;
        return value;
    case 3:
        WRITE(generator, "\\max\\{%ld, %ld\\}", a, b);
        return a > b ? a : b;
    case 4:
        WRITE(generator, "(%ld \\bmod %ld)", a - c, b + 1);
        return ((a - c) % (b + 1) + b + 1) % (b + 1);
    case 5:
        WRITE(generator, "1%ld%ld%ld_2", a % 2, b % 2, c % 2);
        return 8 + a % 2 * 4 + b % 2 * 2 + c % 2;
    case 6:
        WRITE(generator, "\\sqrt{%ld}", c * c);
        return c;
    default:
        WRITE(generator, "|%ld - %ld|", a, c);
        return labs(a - c);
    }
}

static void write_integer_atom(Generator *generator, int depth, mpq_ptr value)
{
    unsigned long n = (unsigned long)pick_number(generator, 0, 12),
                  k = (unsigned long)pick_number(generator, 0, 12);
    long choice = pick_number(generator, 0, depth > 0 ? 9 : 6);
    mpq_set_si(value, pick_number(generator, 1, choice ? 99 : 9999999), 1);
    if (choice <= 1) {
        write_digits(generator, mpq_numref(value));
    } else if (choice == 2) {
        WRITE(generator, "%lu!", n);
        mpz_fac_ui(mpq_numref(value), n);
    } else if (choice == 3) {
        WRITE(generator, "\\binom{%lu}{%lu}", n, k);
        mpz_bin_uiui(mpq_numref(value), n, k);
    } else if (choice == 4) {
        n += n == 9; /* a/b × 10^k has no sure reading */
        WRITE(generator, k < 10 ? "%lu^%lu" : "%lu^{%lu}", n + 1, k);
        mpz_ui_pow_ui(mpq_numref(value), n + 1, k);
    } else if (choice <= 6) {
        mpq_set_si(value, write_counting(generator), 1);
    } else if (choice == 7) {
        write_enclosed(generator, write_integer, depth - 1, value);
    } else {
        WRITE(generator, choice == 8 ? "\\lfloor " : "\\left\\lceil ");
        write_number(generator, depth - 1, value);
        WRITE(generator, choice == 8 ? "\\rfloor" : "\\right\\rceil");
        (choice == 8 ? mpz_fdiv_q : mpz_cdiv_q)(mpq_numref(value), mpq_numref(value),
                                                mpq_denref(value));
        mpz_set_ui(mpq_denref(value), 1);
    }
}

static void write_fraction(Generator *generator, int depth, mpq_ptr value)
{
    long a = pick_number(generator, 0, 40), b = pick_number(generator, 0, 99),
         c = pick_number(generator, 1, 9);
    switch (pick_number(generator, 0, depth > 0 ? 7 : 4)) {
    case 0:
        WRITE(generator, "%ld.%02ld", a, b);
        mpq_set_si(value, a * 100 + b, 100);
        break;
    case 1:
        WRITE(generator, "%ld.%ld\\overline{%02ld}", a, c, b);
        mpq_set_si(value, (a * 10 + c) * 99 + b, 990);
        break;
    case 2:
        WRITE(generator, "%ld\\tfrac{%ld}{%ld}", a + 1, c, c + b + 1);
        mpq_set_si(value, (a + 1) * (c + b + 1) + c, (unsigned long)(c + b + 1));
        break;
    case 3:
        WRITE(generator, "%ld/%ld", b, c);
        mpq_set_si(value, b, (unsigned long)c);
        break;
    case 4:
        WRITE(generator, "2^{-%ld}", c);
        mpq_set_si(value, 1, 1UL << c);
        break;
    case 5:
        write_enclosed(generator, write_number, depth - 1, value);
        WRITE(generator, "^2");
        mpq_mul(value, value, value);
        break;
    default:
        WRITE(generator, "\\frac{");
        write_number(generator, depth - 1, value);
        WRITE(generator, "}{%ld - %ld}", a + c, a);
        mpz_mul_si(mpq_denref(value), mpq_denref(value), c);
    }
    mpq_canonicalize(value);
}

static void write_product(Generator *generator, int depth, bool is_integer, mpq_ptr value)
{
    mpq_t factor;
    mpq_init(factor);
    mpq_set_si(value, 1, 1);
    for (long i = 0, count = pick_number(generator, 1, 2); i < count; i++) {
        bool is_implicit = i && depth > 0 && is_integer && !pick_number(generator, 0, 2);
        write_one_of(generator, i && !is_implicit ? " \\cdot ~ \\times ~·" : "");
        if (is_implicit)
            write_enclosed(generator, write_integer, depth - 1, factor);
        else
            (is_integer || pick_number(generator, 0, 1) ? write_integer_atom
                                                        : write_fraction)(generator, depth, factor);
        mpq_mul(value, value, factor);
    }
    mpq_clear(factor);
}

static void write_sum(Generator *generator, int depth, bool is_integer, mpq_ptr value)
{
    mpq_t term;
    mpq_init(term);
    mpq_set_si(value, 0, 1);
    for (long i = 0, count = pick_number(generator, 1, 3); i < count; i++) {
        bool is_negative = !pick_number(generator, 0, 2);
        write_one_of(generator, is_negative ? " - ~-~ − " : i ? " + ~+" : "");
        if (pick_number(generator, 0, 9))
            write_product(generator, depth, is_integer, term);
        else
            mpq_set_si(term, write_series(generator), 1);
        (is_negative ? mpq_sub : mpq_add)(value, value, term);
    }
    mpq_clear(term);
}

void write_number(Generator *generator, int depth, mpq_ptr value)
{
    write_sum(generator, depth, false, value);
}

void write_integer(Generator *generator, int depth, mpq_ptr value)
{
    write_sum(generator, depth, true, value);
}
