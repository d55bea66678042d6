/* Numerals in all their forms, fractions and roots. */
#include "gen/tex/meaning/reader.h"

#include <gmp.h>

enum { LONGEST_BASED_NUMERAL = 1 << 16 };

static size_t point_of(Text digits)
{
    size_t point = 0;
    while (point < digits.length && digits.data[point] != '.')
        point++;
    return point;
}

static bool has_point(Text digits)
{
    return point_of(digits) < digits.length;
}

static Term numeral_of(Text digits)
{
    Term term = term_of(digits, PRECEDENCE_ATOM, SORT_NUMBER);
    size_t point = point_of(digits);
    term.traits = TRAIT_NUMERAL | TRAIT_NONNEGATIVE | TRAIT_ROUNDED;
    if (point < digits.length) {
        term.place = -(int32_t)(digits.length - point - 1);
        return term;
    }
    term.traits |= TRAIT_INTEGER;
    /* The zeros that end a whole number only hold its place. */
    for (size_t i = point - 1; i > 0 && digits.data[i] == '0'; i--)
        term.place++;
    return term;
}

/* digits = group (("{,}" | "," | thin space) group)*, in threes on each side of the point. */
static Text read_digits(Reader *reader)
{
    Term digits = term_of(reader->at++->atom->text, PRECEDENCE_ATOM, SORT_NUMBER);
    if (reader->at == reader->end || reader->at->code)
        return digits.text;
    bool in_fraction = has_point(digits.text);
    size_t last = in_fraction ? digits.text.length - point_of(digits.text) - 1 : digits.text.length;
    while (reader->at < reader->end) {
        bool has_comma = reader->at->kind == ITEM_GROUPING;
        const Item *next = reader->at + has_comma;
        if (next == reader->end || !item_has_kind(next, ATOM_NUMBER) ||
            (!has_comma && next->spacing != SPACING_THIN))
            break;
        Text group = next->atom->text;
        bool fits = in_fraction ? !has_comma && last == 3 && group.length <= 3 && !has_point(group)
                                : last <= 3 && point_of(group) == 3 && digits.text.data[0] != '0';
        if (!fits)
            return reader_fail(reader, TEX_AMBIGUOUS, "its digits are not grouped in threes").text;
        digits = term_append(reader, digits, "", group);
        last = group.length - (has_point(group) ? 4 : 0);
        in_fraction |= has_point(group);
        reader->at = next + 1;
    }
    return digits.text;
}

/* 101_2, with no superscript: that would crowd the base. */
static Term read_in_base(Reader *reader, Text digits)
{
    const Atom *scripts = reader_scripts(reader);
    long base = scripts->below->kind == ATOM_NUMBER
                    ? term_small_integer(numeral_of(scripts->below->text))
                    : -1;
    bool is_numeral =
        base >= 2 && base <= 36 && !scripts->above && digits.length <= LONGEST_BASED_NUMERAL;
    for (size_t i = 0; i < digits.length; i++)
        is_numeral &= digits.data[i] - '0' < base;
    if (!is_numeral)
        return reader_fail_here(reader);
    reader->at++;
    size_t point = point_of(digits);
    Text fraction = text_slice(digits, point + has_point(digits), digits.length);
    mpq_t value;
    mpq_init(value);
    mpz_set_str(mpq_numref(value),
                reader_format(reader, "%%", text_slice(digits, 0, point), fraction).data,
                (int)base);
    mpz_ui_pow_ui(mpq_denref(value), (unsigned long)base, fraction.length);
    char *decimal = arena_bytes(reader->arena, mpz_sizeinbase(mpq_numref(value), 10) +
                                                   mpz_sizeinbase(mpq_denref(value), 10) + 3);
    Text text = text_of(mpq_get_str(decimal, 10, value));
    mpq_clear(value);
    Term term = term_of(text, fraction.length ? PRECEDENCE_PRODUCT : PRECEDENCE_ATOM, SORT_NUMBER);
    term.traits = TRAIT_NONNEGATIVE | (fraction.length ? 0 : TRAIT_INTEGER);
    reader->uses |= USES_DIGITS;
    return term;
}

/* The digits under the accent that comes next; or empty. */
static Text accented_digits(const Item *item, const Item *end, uint32_t accent)
{
    bool is_accent = item < end && item_has_kind(item, ATOM_ACCENT) && item->atom->code == accent &&
                     !(item->atom->flags & ATOM_UNDER);
    const Atom *body = is_accent ? item->atom->body : NULL;
    return body && body->kind == ATOM_NUMBER && !has_point(body->text) ? body->text : (Text){0};
}

/* period = "\overline" digits | "\dot" digit [[digits] "\dot" digit] */
static Text read_period(Reader *reader)
{
    Text period = accented_digits(reader->at, reader->end, U'‾');
    if (!period.length)
        period = accented_digits(reader->at, reader->end, U'¯');
    if (period.length) {
        reader->at++;
        return period;
    }
    period = accented_digits(reader->at, reader->end, U'˙');
    if (!period.length)
        return period;
    reader->at++;
    Text middle = reader_sees_atom(reader, ATOM_NUMBER) ? reader->at->atom->text : (Text){0};
    const Item *last = reader->at + (middle.length > 0);
    Text closing = accented_digits(last, reader->end, U'˙');
    if (!closing.length || (middle.length && has_point(middle)))
        return period;
    reader->at = last + 1;
    return reader_format(reader, "%%%", period, middle, closing);
}

static Text repeated(Reader *reader, char digit, size_t count)
{
    return (Text){memset(arena_bytes(reader->arena, count + 1), digit, count), count};
}

/* 0.1(6) is 0.1 + 6/90. */
static Term repeating_decimal(Reader *reader, Text start, Text period)
{
    size_t places = has_point(start) ? start.length - point_of(start) - 1 : 0;
    Text nines = repeated(reader, '9', period.length), zeros = repeated(reader, '0', places);
    while (period.length > 1 && period.data[0] == '0')
        period = text_slice(period, 1, period.length);
    Term term =
        text_is(start, "0")
            ? term_of(reader_format(reader, "%/%", period, nines), PRECEDENCE_PRODUCT, SORT_NUMBER)
            : term_of(reader_format(reader, "% + %/%%", start, period, nines, zeros),
                      PRECEDENCE_SUM, SORT_NUMBER);
    term.traits = TRAIT_NONNEGATIVE;
    return term;
}

static bool is_proper(const Atom *fraction)
{
    if (fraction->flags & ATOM_NO_RULE || fraction->above->kind != ATOM_NUMBER ||
        fraction->below->kind != ATOM_NUMBER)
        return false;
    Text above = fraction->above->text, below = fraction->below->text;
    return !has_point(above) && !has_point(below) &&
           (above.length != below.length ? above.length < below.length
                                         : memcmp(above.data, below.data, above.length) < 0);
}

static void note_digits(Reader *reader, Text digits)
{
    for (size_t i = 0; i < digits.length && !(reader->uses & USES_DIGITS); i++)
        reader->uses |= digits.data[i] > '1' ? USES_DIGITS : 0;
    reader->uses |= digits.length >= 3 ? USES_BITS : 0;
}

static Term read_decimal(Reader *reader, Text digits, const Atom *first)
{
    Term number = numeral_of(digits);
    bool has_bare_point = term_has(number, TRAIT_INTEGER) && reader_sees(reader, '.') &&
                          reader->at + 1 < reader->end &&
                          item_has_kind(reader->at + 1, ATOM_ACCENT);
    if (term_has(number, TRAIT_INTEGER) && !has_bare_point)
        return number;
    if (reader->arithmetic == TEX_NIMBER || first->font == FONT_BOLD)
        return reader_fail(reader, TEX_AMBIGUOUS,
                           first->font == FONT_BOLD ? "a bold decimal could name an octal game"
                                                    : "a decimal is not a nimber");
    reader->at += has_bare_point;
    Text period = read_period(reader);
    return period.length ? repeating_decimal(reader, digits, period) : number;
}

/* numeral = digits [subscript | period | proper fraction]
 * .5 is not read: it names an octal game as often as a half. */
Term read_numeral(Reader *reader)
{
    const Atom *first = reader->at->atom;
    if (first->kind != ATOM_NUMBER || first->font == FONT_BLACKBOARD)
        return reader_fail(reader, TEX_UNKNOWN_NOTATION,
                           "a numeral must start with an ordinary digit");
    Text digits = read_digits(reader);
    if (reader_scripts(reader) && reader_scripts(reader)->below)
        return read_in_base(reader, digits);
    if (digits.data[0] == '0' && point_of(digits) > 1)
        return reader_fail(reader, TEX_AMBIGUOUS, "digits with a leading zero need not be decimal");
    note_digits(reader, digits);
    Term number = read_decimal(reader, digits, first);
    bool is_mixed = term_has(number, TRAIT_INTEGER) && reader_sees_atom(reader, ATOM_FRACTION) &&
                    is_proper(reader->at->atom) && reader->arithmetic != TEX_NIMBER;
    if (!is_mixed)
        return number;
    Term mixed = term_add(reader, number, read_fraction(reader));
    if (reader_sees_operand(reader) || reader_sees(reader, '!'))
        return reader_fail(reader, TEX_AMBIGUOUS,
                           "a number before a fraction could be a mixed number or a product");
    return mixed;
}

Term read_fraction(Reader *reader)
{
    Atom *fraction = reader->at->atom;
    if (fraction->flags & ATOM_NO_RULE)
        return reader_fail_here(reader);
    reader->at++;
    Term above = read_atom(reader, fraction->above);
    return term_divide(reader, above, read_atom(reader, fraction->below));
}

Term read_root(Reader *reader)
{
    Atom *root = reader->at++->atom;
    Term radicand = read_atom(reader, root->body);
    if (root->above) {
        Term index = read_integer_atom(reader, root->above);
        return term_call(reader, "root", radicand, &index, radicand.traits & TRAIT_NONNEGATIVE);
    }
    if (reader->arithmetic != TEX_NIMBER)
        return term_square_root(reader, radicand);
    reader->uses |= USES_NIM_ARITHMETIC;
    return term_of(reader_format(reader, "nimsqrt(%)", term_as_number(reader, radicand).text),
                   PRECEDENCE_ATOM, SORT_NUMBER);
}
