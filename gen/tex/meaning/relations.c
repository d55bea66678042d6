/* What each relation says of its two sides. */
#include "gen/tex/meaning/chains.h"

enum { MOST_WRITTEN_ZEROS = 12 };

static void refuse(Reader *reader, const char *reason)
{
    reader_fail(reader, TEX_UNKNOWN_NOTATION, reason);
}

static void doubt(Reader *reader, const char *reason)
{
    reader_fail(reader, TEX_AMBIGUOUS, reason);
}

static bool may_be(Term term, Sort sort)
{
    return term.sort == sort || term.sort == SORT_UNKNOWN;
}

static Text denied(Reader *reader, bool is_negated, Text claim)
{
    return is_negated ? reader_format(reader, "not (%)", claim) : claim;
}

/* The language's spelling of a comparison; or NULL. */
static const char *comparison_of(uint32_t code)
{
    static const struct {
        uint32_t code;
        const char *spelling;
    } comparisons[] = {
        {'=', "="},   {'<', "<"},   {'>', ">"},   {U'≤', "<="}, {U'⩽', "<="},
        {U'≦', "<="}, {U'≥', ">="}, {U'⩾', ">="}, {U'≧', ">="}, {U'⪇', "<"},
        {U'≨', "<"},  {U'⪈', ">"},  {U'≩', ">"},  {U'∥', "<>"}, {U'‖', "<>"},
        {U'⊲', "<|"}, {U'⧏', "<|"}, {U'⊳', "|>"}, {U'⧐', "|>"},
    };
    for (size_t i = 0; i < COUNT_OF(comparisons); i++)
        if (comparisons[i].code == code)
            return comparisons[i].spelling;
    return NULL;
}

static Text compare(Reader *reader, const char *spelling, bool is_negated, Term a, Term b)
{
    if (is_negated && spelling[0] == '=')
        return reader_format(reader, "% != %", a.text, b.text);
    return denied(reader, is_negated,
                  reader_format(reader, "% % %", a.text, text_of(spelling), b.text));
}

static Text compare_collections(Reader *reader, const char *spelling, bool is_negated, Term a,
                                Term b)
{
    Sort sort = a.sort > b.sort ? a.sort : b.sort;
    if (spelling[0] != '=' || !may_be(a, sort) || !may_be(b, sort))
        refuse(reader, "a set or a tuple is compared with something else, or by size");
    else if (term_has(a, TRAIT_BRACKETED) && b.sort == SORT_TUPLE)
        doubt(reader, "square brackets could be a list, an interval or a continued fraction");
    if (sort == SORT_TUPLE)
        return compare(reader, spelling, is_negated, a, b);
    return reader_format(reader, is_negated ? "not sameset(%, %)" : "sameset(%, %)", a.text,
                         b.text);
}

/* 7 = 1 mod 3 is a true congruence and a false remainder. For 0 ≤ a < m they agree. */
static bool could_be_congruence(const Operand *left, const Operand *right)
{
    long value = term_small_integer(left->term);
    return term_has(right->term, TRAIT_REMAINDER) && !term_has(left->term, TRAIT_REMAINDER) &&
           !((left->uses | right->uses) & USES_NAME) && (value < 0 || value >= right->term.modulus);
}

static bool could_divide_exactly(Term a, Term b)
{
    long divisor = term_small_integer(a), multiple = term_small_integer(b);
    return term_has(a, TRAIT_INTEGER) && term_has(b, TRAIT_INTEGER) && divisor != 0 &&
           divisor != 1 &&
           (divisor < 0 || multiple < 0 || (multiple % divisor == 0 && multiple != 0));
}

static Text read_comparison(Reader *reader, const Item *relation, const Operand *left,
                            const Operand *right, TexLink *link)
{
    const char *spelling = comparison_of(relation->code);
    bool is_negated = item_is_negated(relation);
    Term a = left->term, b = right->term;
    if (a.sort >= SORT_SET || b.sort >= SORT_SET)
        return compare_collections(reader, spelling, is_negated, a, b);
    if (spelling[0] == '=' && could_be_congruence(left, right))
        doubt(reader,
              "mod could be a remainder or a modulus; write \\equiv and \\pmod for a congruence");
    if (strcmp(spelling, "<>") == 0 && could_divide_exactly(a, b))
        doubt(reader, "between integers, ∥ could mean exact divisibility");
    const unsigned like_a_symbol = TRAIT_LEGENDRE | TRAIT_INTEGER | TRAIT_SIGN;
    if ((a.traits | b.traits) & TRAIT_LEGENDRE && a.traits & like_a_symbol &&
        b.traits & like_a_symbol)
        doubt(reader, "a fraction in parentheses could be a Legendre symbol");
    if (inexact_rationalise(reader, &a, &b))
        link->left = link->right = NULL;
    return compare(reader, spelling, is_negated, a, b);
}

/* Half a unit in the given decimal place. */
static Term half_unit(Reader *reader, long place)
{
    static const char zeros[MOST_WRITTEN_ZEROS + 1] = "000000000000";
    Term half = term_of((Text){0}, PRECEDENCE_ATOM, SORT_NUMBER);
    if (labs(place) > MOST_WRITTEN_ZEROS) {
        half.text = text_of(arena_printf(reader->arena, "10^(%ld)/2", place));
        half.precedence = PRECEDENCE_PRODUCT;
    } else {
        Text padding = {zeros, (size_t)(place > 0 ? place - 1 : -place)};
        half.text = reader_format(reader, place > 0 ? "5%" : "0.%5", padding);
    }
    return half;
}

static Term fresh(Term term)
{
    term.spare = 0;
    term.traits &= ~(unsigned)TRAIT_PERCENT;
    return term;
}

/* The shown digits are a correct rounding. A value halfway may be rounded either way. */
static Text read_approximation(Reader *reader, Term a, Term b, TexLink *link)
{
    bool is_right_rounded = term_has(b, TRAIT_ROUNDED);
    Term exact = fresh(term_as_number(reader, is_right_rounded ? a : b));
    Term shown = fresh(is_right_rounded ? b : a);
    if (!term_has(shown, TRAIT_ROUNDED) || reader->arithmetic == TEX_NIMBER)
        doubt(reader, "≈ has no rounded decimal on either side, so how near is not said");
    else if (term_has(exact, TRAIT_ROUNDED) && exact.place > shown.place)
        doubt(reader, "either side of ≈ could be the rounding");
    Term half = half_unit(reader, shown.place), under = exact, over = exact;
    if (exact.inexact) {
        Term low = term_subtract(reader, shown, half), high = term_add(reader, shown, half);
        if (inexact_rationalise(reader, &under, &low) &&
            inexact_rationalise(reader, &over, &high)) {
            link->left = link->right = NULL;
            return reader_format(reader, "% >= % and % <= %", under.text, low.text, over.text,
                                 high.text);
        }
    }
    return reader_format(reader, "abs(%) <= %", term_subtract(reader, exact, shown).text,
                         half.text);
}

static bool is_number_system(uint32_t code)
{
    return code == U'ℕ' || code == U'ℤ' || code == U'ℚ' || code == U'ℝ' || code == U'𝔻';
}

bool span_is_domain(ItemSpan span)
{
    if (span.to - span.from == 1)
        return is_number_system(span.from->code);
    if (span.to - span.from < 5 || span_closer(span) != span.to - 1)
        return false;
    uint32_t open = span.from->code, close = span.to[-1].code;
    const Item *comma = span_find((ItemSpan){span.from + 1, span.to - 1}, ',');
    return (open == '(' || open == '[') && (close == ')' || close == ']') && comma < span.to - 1 &&
           span_find((ItemSpan){comma + 1, span.to - 1}, ',') == span.to - 1;
}

static Text in_interval(Reader *reader, Term x, ItemSpan span)
{
    const Item *comma = span_find((ItemSpan){span.from + 1, span.to - 1}, ',');
    Term low = term_as_number(reader, read_span(reader, (ItemSpan){span.from + 1, comma}));
    Term high = term_as_number(reader, read_span(reader, (ItemSpan){comma + 1, span.to - 1}));
    return reader_format(
        reader, "% % % % %", low.text, text_of(span.from->code == '[' ? "<=" : "<"),
        term_as_number(reader, x).text, text_of(span.to[-1].code == ']' ? "<=" : "<"), high.text);
}

static Text in_domain(Reader *reader, Term x, ItemSpan domain)
{
    if (x.sort > SORT_GAME || reader->arithmetic == TEX_NIMBER)
        refuse(reader, "only numbers and games are tested against number systems and intervals");
    switch (domain.from->code) {
    case U'ℕ':
        if (text_is(x.text, "0"))
            doubt(reader, "authors differ on whether 0 is a natural number");
        return reader_format(reader, "isinteger(%) and % >= 0", x.text, x.text);
    case U'ℤ':
        return reader_format(reader, "isinteger(%)", x.text);
    case U'𝔻':
        return reader_format(reader, "isnumber(%) and isdyadic(%)", x.text, x.text);
    case U'ℚ':
    case U'ℝ':
        return reader_format(reader, "isnumber(%)", x.text);
    default:
        return in_interval(reader, x, domain);
    }
}

static Text read_membership(Reader *reader, Term x, const Operand *set)
{
    if (span_is_domain(set->span))
        return in_domain(reader, x, set->span);
    if (!may_be(set->term, SORT_SET) || x.sort == SORT_SET)
        refuse(reader, "∈ needs an element on one side and a finite set on the other");
    return reader_format(reader, "% in %", x.text, set->term.text);
}

static Text read_inclusion(Reader *reader, uint32_t code, Term a, Term b)
{
    if (!may_be(a, SORT_SET) || !may_be(b, SORT_SET))
        refuse(reader, "inclusion needs a finite set on each side");
    bool is_reversed = code == U'⊃' || code == U'⊇' || code == U'⊋';
    Text part = is_reversed ? b.text : a.text, whole = is_reversed ? a.text : b.text;
    if (code == U'⊊' || code == U'⊋')
        return reader_format(reader, "issubset(%, %) and not issubset(%, %)", part, whole, whole,
                             part);
    return reader_format(reader, "issubset(%, %)", part, whole);
}

static Text read_other(Reader *reader, uint32_t code, const Operand *left, const Operand *right,
                       TexLink *link)
{
    Term a = left->term, b = right->term;
    switch (code) {
    case U'≈':
        return read_approximation(reader, a, b, link);
    case U'∣':
        return term_call(reader, "divides", a, &b, 0).text;
    case U'∈':
        link->right = span_is_domain(right->span) ? link->left = NULL : link->right;
        return read_membership(reader, a, right);
    case U'∋':
        return read_membership(reader, b, left);
    case U'⊂':
    case U'⊃':
    case U'⊆':
    case U'⊇':
    case U'⊊':
    case U'⊋':
        return read_inclusion(reader, code, a, b);
    case U'≡':
        doubt(reader, "≡ has no modulus");
        return a.text;
    default:
        refuse(reader, "its relation has no fixed meaning");
        return a.text;
    }
}

void read_relation(Reader *reader, const Item *relation, const Operand *left, const Operand *right,
                   const Term *modulus, TexLink *link)
{
    Text claim;
    link->left = term_string(reader, left->term.text);
    link->right = term_string(reader, right->term.text);
    if (modulus) {
        Term a = term_as_number(reader, left->term), b = term_as_number(reader, right->term);
        if (reader->arithmetic == TEX_NIMBER)
            doubt(reader, "an operation on integers is used under nimber arithmetic");
        claim = reader_format(
            reader, item_is_negated(relation) ? "not congruent(%, %, %)" : "congruent(%, %, %)",
            a.text, b.text, term_as_number(reader, *modulus).text);
    } else if (comparison_of(relation->code)) {
        claim = read_comparison(reader, relation, left, right, link);
    } else {
        claim = denied(reader, item_is_negated(relation),
                       read_other(reader, relation->code, left, right, link));
    }
    link->expression = term_string(reader, claim);
}
