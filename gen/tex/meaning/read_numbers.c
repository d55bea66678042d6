/* Numerals in all their forms, fractions and roots. */
#include "gen/tex/meaning/reader.h"

#include <gmp.h>

enum { LONGEST_BASED_NUMERAL = 1 << 16, MOST_WRITTEN_ZEROS = 12 };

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

static Term numeral_of(Reader *reader, Text digits)
{
    Term term = {reader_leaf(reader, EXPR_NUMBER, digits)};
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

Term term_of_entry(Reader *reader, const Expr *tree)
{
    const Expr *digits = tree->kind == EXPR_NEGATE ? tree->parts[0] : tree;
    Term term = digits->kind == EXPR_NUMBER && has_point(digits->text)
                    ? numeral_of(reader, digits->text)
                    : (Term){0};
    term.tree = tree;
    return term;
}

/* digits = group (("{,}" | "," | thin space) group)*, in threes on each side of the point. */
static Text read_digits(Reader *reader)
{
    Text first = reader->at++->atom->text;
    if (reader->at == reader->end || reader->at->code)
        return first;
    Buffer digits = {0};
    buffer_add_text(&digits, first);
    bool in_fraction = has_point(first);
    size_t last = in_fraction ? first.length - point_of(first) - 1 : first.length;
    while (reader->at < reader->end) {
        bool has_comma = reader->at->kind == ITEM_GROUPING;
        const Item *next = reader->at + has_comma;
        if (next == reader->end || !item_has_kind(next, ATOM_NUMBER) ||
            (!has_comma && next->spacing != SPACING_THIN))
            break;
        Text group = next->atom->text;
        bool fits = in_fraction ? !has_comma && last == 3 && group.length <= 3 && !has_point(group)
                                : last <= 3 && point_of(group) == 3 && first.data[0] != '0';
        if (!fits) {
            reader_doubt(reader, "its digits are not grouped in threes");
            break;
        }
        buffer_add_text(&digits, group);
        last = group.length - (has_point(group) ? 4 : 0);
        in_fraction |= has_point(group);
        reader->at = next + 1;
    }
    return text_of(buffer_finish(&digits, reader->arena));
}

static const Expr *decimal_of(Reader *reader, mpz_srcptr natural)
{
    char *digits = arena_bytes(reader->arena, mpz_sizeinbase(natural, 10) + 2);
    return reader_leaf(reader, EXPR_NUMBER, text_of(mpz_get_str(digits, 10, natural)));
}

/* 101_2, with no superscript: that would crowd the base. */
static Term read_in_base(Reader *reader, Text digits)
{
    const Atom *scripts = reader_scripts(reader);
    long base = scripts->below->kind == ATOM_NUMBER
                    ? term_small_integer(numeral_of(reader, scripts->below->text))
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
    mpz_set_str(
        mpq_numref(value),
        arena_printf(reader->arena, "%.*s%.*s", (int)point, digits.data, TEXT_ARGS(fraction)),
        (int)base);
    mpz_ui_pow_ui(mpq_denref(value), (unsigned long)base, fraction.length);
    Term term = {decimal_of(reader, mpq_numref(value))};
    if (fraction.length)
        term.tree =
            reader_binary(reader, EXPR_DIVIDE, term.tree, decimal_of(reader, mpq_denref(value)));
    mpq_clear(value);
    term.traits = TRAIT_NONNEGATIVE | (fraction.length ? 0 : TRAIT_INTEGER);
    reader->found.uses |= USES_DIGITS | USES_BASE;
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
    return text_of(arena_printf(reader->arena, "%.*s%.*s%.*s", TEXT_ARGS(period),
                                (int)middle.length, middle.length ? middle.data : "",
                                TEXT_ARGS(closing)));
}

/* 0.1(6) is 0.1 + 6/90. */
static Term repeating_decimal(Reader *reader, Text start, Text period)
{
    size_t places = has_point(start) ? start.length - point_of(start) - 1 : 0;
    char *below =
        /* NOLINTNEXTLINE(bugprone-suspicious-memset-usage): these are digits. */
        memset(arena_bytes(reader->arena, period.length + places), '0', period.length + places);
    Text divisor = {memset(below, '9', period.length), period.length + places};
    while (period.length > 1 && period.data[0] == '0')
        period = text_slice(period, 1, period.length);
    const Expr *tree = reader_binary(reader, EXPR_DIVIDE, reader_leaf(reader, EXPR_NUMBER, period),
                                     reader_leaf(reader, EXPR_NUMBER, divisor));
    if (!text_is(start, "0"))
        tree = reader_binary(reader, EXPR_ADD, reader_leaf(reader, EXPR_NUMBER, start), tree);
    return (Term){tree, .traits = TRAIT_NONNEGATIVE};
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
    for (size_t i = 0; i < digits.length && !(reader->found.uses & USES_DIGITS); i++)
        reader->found.uses |= digits.data[i] > '1' ? USES_DIGITS : 0;
    reader->found.uses |= digits.length >= 3 ? USES_BITS : 0;
}

static Term read_decimal(Reader *reader, Text digits, const Atom *first)
{
    Term number = numeral_of(reader, digits);
    bool has_bare_point = term_has(number, TRAIT_INTEGER) && reader_sees(reader, '.') &&
                          reader->at + 1 < reader->end &&
                          item_has_kind(reader->at + 1, ATOM_ACCENT);
    if (term_has(number, TRAIT_INTEGER) && !has_bare_point)
        return number;
    if (reader->arithmetic == TEX_NIMBER || first->font == FONT_BOLD)
        return reader_doubt(reader, first->font == FONT_BOLD
                                        ? "a bold decimal could name an octal game"
                                        : "a decimal is not a nimber");
    reader->at += has_bare_point;
    Text period = read_period(reader);
    if (period.length)
        return repeating_decimal(reader, digits, period);
    if (reader->found.places < (uint32_t)-number.place && number.place < 0)
        reader->found.places = (uint32_t)-number.place;
    const Item *after = has_bare_point ? NULL : span_after_dots(reader_rest(reader));
    if (after && after == reader->end) {
        reader->at = after;
        number.sort = SORT_DIGITS;
    }
    return number;
}

/* .77 may also name an octal game. */
static Term read_bare_decimal(Reader *reader)
{
    const Item *next = reader->at + 1;
    if (next == reader->end || !item_has_kind(next, ATOM_NUMBER) || !item_is_tight(next) ||
        has_point(next->atom->text) || reader->arithmetic != TEX_ORDINARY ||
        reader_hears_of(reader, "octal grundy"))
        return reader_refuse(reader, "a numeral must start with an ordinary digit");
    reader->at += 2;
    reader_guess(reader, TEX_LIKELY, "a point before digits starts a decimal");
    return read_decimal(reader,
                        text_of(arena_printf(reader->arena, "0.%.*s", TEXT_ARGS(next->atom->text))),
                        next->atom);
}

/* numeral = digits [subscript | period | proper fraction] | "." digits */
Term read_numeral(Reader *reader)
{
    const Atom *first = reader->at->atom;
    if (atom_is(first, '.'))
        return read_bare_decimal(reader);
    if (first->kind != ATOM_NUMBER || first->font == FONT_BLACKBOARD)
        return reader_refuse(reader, "a numeral must start with an ordinary digit");
    Text digits = read_digits(reader);
    if (reader_scripts(reader) && reader_scripts(reader)->below)
        return read_in_base(reader, digits);
    if (digits.data[0] == '0' && point_of(digits) > 1)
        return reader_doubt(reader, "digits with a leading zero need not be decimal");
    note_digits(reader, digits);
    Term number = read_decimal(reader, digits, first);
    bool is_mixed = term_has(number, TRAIT_INTEGER) && reader_sees_atom(reader, ATOM_FRACTION) &&
                    is_proper(reader->at->atom) && reader->arithmetic != TEX_NIMBER;
    if (!is_mixed)
        return number;
    reader->found.uses |= USES_MIXED_NUMBER;
    Term mixed = (reader->context->multiplies_fractions ? term_multiply : term_add)(
        reader, number, read_fraction(reader));
    if (reader_sees_operand(reader) || reader_sees(reader, '!'))
        return reader_doubt(reader,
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
        return term_call(reader, "sqrt", radicand, NULL, radicand.traits & TRAIT_NONNEGATIVE);
    reader->found.uses |= USES_NIM_ARITHMETIC;
    return term_of(reader, READER_CALL(reader, "nimsqrt", term_as_number(reader, radicand).tree),
                   SORT_NUMBER);
}

/* `digit` times 10^place. */
static const Expr *in_place(Reader *reader, char digit, long place)
{
    static const char zeros[MOST_WRITTEN_ZEROS + 1] = "000000000000";
    if (labs(place) > MOST_WRITTEN_ZEROS)
        return reader_binary(reader, EXPR_MULTIPLY, reader_integer(reader, digit - '0'),
                             reader_binary(reader, EXPR_POWER, reader_integer(reader, 10),
                                           reader_integer(reader, place)));
    const char *digits =
        place >= 0 ? arena_printf(reader->arena, "%c%.*s", digit, (int)place, zeros)
                   : arena_printf(reader->arena, "0.%.*s%c", (int)(-place - 1), zeros, digit);
    return reader_leaf(reader, EXPR_NUMBER, text_of(digits));
}

void rounding_bounds(Reader *reader, Term shown, bool may_be_cut, const Expr *bounds[2])
{
    const Expr *half = in_place(reader, '5', shown.place - 1), *first = shown.tree;
    const Expr *outward = may_be_cut ? in_place(reader, '1', shown.place) : half;
    while (first->kind == EXPR_MULTIPLY || first->kind == EXPR_DIVIDE)
        first = first->parts[0];
    bool is_negative = first->kind == EXPR_NEGATE;
    bounds[0] = reader_binary(reader, EXPR_SUBTRACT, shown.tree, is_negative ? outward : half);
    bounds[1] = reader_binary(reader, EXPR_ADD, shown.tree, is_negative ? half : outward);
}
