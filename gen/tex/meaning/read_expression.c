/* Expressions, with the precedence of books. Where books disagree, the reader gives up. */
#include "gen/tex/meaning/reader.h"

static Term read_signed(Reader *reader, const Index *index);

static Term ambiguous(Reader *reader, const char *reason)
{
    return reader_fail(reader, TEX_AMBIGUOUS, reason);
}

Term read_span(Reader *reader, ItemSpan span)
{
    if (reader->obstacle)
        return reader_fail_here(reader);
    const Item *at = reader->at, *end = reader->end;
    bool in_bars = reader->in_bars;
    reader->at = span.from;
    reader->end = span.to;
    reader->in_bars = false;
    Term term = read_sum(reader);
    if (reader->at < reader->end)
        reader_fail_here(reader);
    reader->at = reader->obstacle ? end : at;
    reader->end = end;
    reader->in_bars = in_bars;
    return term;
}

Term read_atom(Reader *reader, Atom *atom)
{
    return read_span(reader, span_of(tex_items(reader->arena, atom)));
}

Term read_integer_atom(Reader *reader, Atom *atom)
{
    TexArithmetic arithmetic = reader->arithmetic;
    reader->arithmetic = arithmetic == TEX_NIMBER ? TEX_ORDINARY : arithmetic;
    Term term = read_atom(reader, atom);
    reader->arithmetic = arithmetic;
    return term;
}

static bool sees_tiny(const Reader *reader)
{
    uint32_t code = reader->at < reader->end ? reader->at->code : 0;
    return (code == '+' || code == U'−' || code == U'⧾' || code == U'⧿') &&
           reader->at + 1 < reader->end && reader->at[1].kind == ITEM_SCRIPTS;
}

bool reader_sees_operand(const Reader *reader)
{
    if (reader->at == reader->end || reader->at->kind != ITEM_ATOM || item_is_mod(reader->at))
        return false;
    const Item *item = reader->at;
    if (!item->code)
        return true;
    return item->nesting > 0 || tex_is_letter(item->code) || item_starts_series(item) ||
           (item->code == '|' && !reader->in_bars);
}

/* primary = numeral | fraction | root | bracketed | infinitesimal | tiny | series | name */
static Term read_primary(Reader *reader)
{
    if (reader->at == reader->end || reader->at->kind != ITEM_ATOM || item_is_negated(reader->at))
        return reader_fail_here(reader);
    const Item *item = reader->at;
    if (item->atom->kind == ATOM_NUMBER || item->code == '.')
        return read_numeral(reader);
    if (item->atom->kind == ATOM_FRACTION)
        return read_fraction(reader);
    if (item->atom->kind == ATOM_ROOT)
        return read_root(reader);
    if (item->nesting > 0 || item->code == '|' || item->code == '#' || item->code == U'∅')
        return read_bracketed(reader);
    if (item_starts_infinitesimal(item))
        return read_infinitesimal(reader, false);
    if (sees_tiny(reader))
        return read_tiny(reader);
    return item_starts_series(item) ? read_series(reader) : read_name(reader);
}

static Term read_exponent(Reader *reader, Term base, const Item *first)
{
    Atom *scripts = reader->at++->atom;
    if (item_has_kind(reader->at - 2, ATOM_FRACTION) || item_starts_infinitesimal(first))
        return ambiguous(reader, "it is not clear what a superscript belongs to");
    if (reader_sees_atom(reader, ATOM_NUMBER) && item_is_tight(reader->at) &&
        scripts->above->kind == ATOM_NUMBER && !(scripts->above->flags & ATOM_BRACED))
        return ambiguous(reader,
                         "only the first digit is raised; put the whole exponent in braces");
    /* Derivatives, falling powers and the like are written a^{(n)}. */
    const Atom *opener = scripts->above->kind == ATOM_GROUP ? scripts->above->body : NULL;
    Term exponent = read_integer_atom(reader, scripts->above);
    if (atom_is(opener, '(') && term_has(exponent, TRAIT_BRACKETED))
        return ambiguous(reader, "a superscript in parentheses need not be a power");
    return term_power(reader, base, exponent);
}

static Term read_factorial(Reader *reader, Term term)
{
    const Item *mark = reader->at++;
    if (reader_sees(reader, '!'))
        return ambiguous(reader, "!! could be a double factorial or a factorial taken twice");
    const Atom *next = mark->atom ? mark->atom->next : NULL;
    if (!item_is_tight(mark) && atom_is(next, '=') && !(next->flags & ATOM_AFTER_BLANK))
        return ambiguous(reader, "!= is shown as a factorial; write \\ne");
    return term_call(reader, "factorial", term, NULL, TRAIT_INTEGER | TRAIT_NONNEGATIVE);
}

static Term percent_of(Reader *reader, Term term)
{
    if (reader_sees_operand(reader) || reader->arithmetic == TEX_NIMBER)
        return ambiguous(reader, "% could be a percentage or a remainder");
    Term percent = term_divide(reader, term_as_number(reader, term),
                               term_of(text_of("100"), PRECEDENCE_ATOM, SORT_NUMBER));
    percent.traits = TRAIT_PERCENT | (term.traits & TRAIT_ROUNDED);
    percent.place = term.place - 2;
    return percent;
}

/* power = primary (superscript | "!" | "%")* */
Term read_power(Reader *reader)
{
    if (++reader->depth > TEX_NESTING_LIMIT)
        reader_fail(reader, TEX_UNKNOWN_NOTATION, "it is nested too deeply to check");
    const Item *first = reader->at;
    Term term = read_primary(reader);
    for (bool is_raised = false; !reader->obstacle;) {
        const Atom *scripts = reader_scripts(reader);
        bool has_exponent = scripts && !scripts->below && !is_raised;
        if (has_exponent)
            term = read_exponent(reader, term, first);
        else if (reader_sees(reader, '!') && !is_raised)
            term = read_factorial(reader, term);
        else if (reader_takes(reader, '%'))
            term = percent_of(reader, term);
        else
            break;
        is_raised |= has_exponent;
    }
    reader->depth--;
    return term;
}

/* Whether a factor may follow `term` with no sign between them, as in 2(3+4) and 2^3 3^2. */
static bool allows_juxtaposition(const Reader *reader, Term term)
{
    const Item *next = reader->at, *last = next - 1;
    if (next->spacing == SPACING_WIDE || term_has(term, TRAIT_PERCENT) || term.sort == SORT_GAME)
        return false;
    if (!item_has_kind(next, ATOM_NUMBER))
        return next->code != '{';
    const Item *after = next + 1 < reader->end ? next + 1 : NULL;
    if (term.sort == SORT_TRANSFINITE)
        return true;
    return after && ((last->kind == ITEM_SCRIPTS && after->kind == ITEM_SCRIPTS) ||
                     (last->code == '!' && after->code == '!'));
}

static Term read_juxtaposed(Reader *reader, Term term, const Index *index)
{
    const Item *first = reader->at;
    if (!allows_juxtaposition(reader, term))
        return item_has_kind(first, ATOM_NUMBER) || item_word(first).length
                   ? reader_fail_here(reader)
                   : ambiguous(reader, "two values stand side by side, and need not be a product");
    size_t mentions = index ? index->mentions : 0;
    Term factor = read_power(reader);
    if (index && item_starts_series(first) && index->mentions == mentions)
        return ambiguous(reader, "it is not clear how far a product reaches");
    if (item_has_kind(first - 1, ATOM_NUMBER) && item_has_kind(first, ATOM_FRACTION) &&
        reader->at == first + 1 && first->atom->above->kind == ATOM_NUMBER &&
        first->atom->below->kind == ATOM_NUMBER)
        return ambiguous(reader, "a number before a fraction could be a mixed number or a product");
    bool is_decimal = term_has(term, TRAIT_NUMERAL) && !term_has(term, TRAIT_INTEGER);
    bool is_cycle =
        term_has(term, TRAIT_BRACKETED) && term.text.length > 1 && factor.text.length > 1;
    if (term_has(factor, TRAIT_BRACKETED) && (is_decimal || is_cycle || first->spacing))
        return ambiguous(reader, "digits in parentheses need not be a factor");
    if (factor.sort == SORT_GAME && first->code != '(')
        return ambiguous(reader, "a number before a game could be a sum or a multiple");
    return term_multiply(reader, term, factor);
}

/* factors = power+ */
static Term read_factors(Reader *reader, const Index *index, size_t *count)
{
    Term term = read_power(reader);
    for (*count = 1; reader_sees_operand(reader); ++*count)
        term = read_juxtaposed(reader, term, index);
    return term;
}

static Term switch_of(Reader *reader, Term term)
{
    if (term.sort > SORT_GAME)
        return reader_fail(reader, TEX_AMBIGUOUS, "± could mean plus or minus");
    bool is_numeral = term_has(term, TRAIT_NUMERAL | TRAIT_INTEGER);
    Term game = term_of(reader_format(reader, is_numeral ? "+-%" : "+-(%)", term.text),
                        PRECEDENCE_SIGN, SORT_GAME);
    game.traits =
        term.sort == SORT_NUMBER && term_has(term, TRAIT_NONNEGATIVE) && !text_is(term.text, "0")
            ? TRAIT_BARE_SWITCH
            : 0;
    reader->uses |= USES_PLUS_MINUS;
    return game;
}

/* A slash binds more tightly than what follows a number: 1/2* is a half and a star. */
static Term read_quotient(Reader *reader, const Index *index)
{
    size_t count;
    Term term = read_factors(reader, index, &count);
    if (!reader_takes(reader, '/'))
        return term;
    size_t mentions = index ? index->mentions : 0;
    bool is_negative = reader_takes(reader, U'−');
    Term divisor = read_factors(reader, index, &count);
    if (count > 1 || reader_sees(reader, '/') || (index && index->mentions == mentions))
        return ambiguous(reader, "it is not clear how much a slash divides by; add parentheses");
    return term_divide(reader, term, is_negative ? term_negate(reader, divisor) : divisor);
}

static bool sees_list(const Reader *reader)
{
    if (!reader_sees(reader, '('))
        return false;
    ItemSpan inside = {reader->at + 1, span_closer((ItemSpan){reader->at, reader->end})};
    return span_find(inside, ',') < inside.to;
}

/* signed = ("-" | "+" | "±")* factors ["/" factors] [infinitesimal]
 * The sign is the number's alone: -1↑ is -1 + ↑. */
static Term read_signed(Reader *reader, const Index *index)
{
    uint32_t sign = reader->at < reader->end && !sees_tiny(reader) ? reader->at->code : 0;
    if ((sign != U'−' && sign != '+' && sign != U'±') || !reader_takes(reader, sign))
        return read_game_suffix(reader, read_quotient(reader, index));
    if (sign == U'±' && sees_list(reader))
        return read_switch_options(reader);
    bool is_repeated = reader_sees(reader, U'−') || reader_sees(reader, U'±');
    if (++reader->depth > TEX_NESTING_LIMIT)
        reader_fail(reader, TEX_UNKNOWN_NOTATION, "it is nested too deeply to check");
    Term term = is_repeated ? read_signed(reader, index) : read_quotient(reader, index);
    reader->depth--;
    if (sign == U'±')
        return switch_of(reader, read_game_suffix(reader, term));
    return read_game_suffix(reader, sign == '+' ? term : term_negate(reader, term));
}

/* Winning Ways writes a multiple with a full stop: 3.↑ */
static bool sees_multiple_point(const Reader *reader)
{
    return reader_sees(reader, '.') && reader->at + 1 < reader->end &&
           item_starts_infinitesimal(reader->at + 1);
}

static uint32_t product_sign(const Reader *reader)
{
    uint32_t code = reader->at < reader->end && !item_is_negated(reader->at) ? reader->at->code : 0;
    if (code == U'⋅' || code == U'×' || sees_multiple_point(reader))
        return U'⋅';
    return code == U'÷' || code == U'⊗' ? code : 0;
}

static bool has_loose_slash(const Item *from, const Item *to)
{
    return span_find((ItemSpan){from, to}, '/') < to;
}

static Term read_remainder(Reader *reader, Term term)
{
    reader->at++;
    Term modulus = read_signed(reader, NULL);
    if (product_sign(reader) || reader->arithmetic == TEX_NIMBER)
        return ambiguous(reader, "it is not clear what mod applies to; add parentheses");
    if (term.sort == SORT_NUMBER && !term_has(term, TRAIT_INTEGER))
        return ambiguous(reader, "a fraction before mod could be a modular inverse");
    if (modulus.sort == SORT_NUMBER && modulus.text.data[0] == '-')
        return ambiguous(reader, "authors differ on a negative modulus");
    Term remainder = term_of(
        reader_format(reader, "% mod %",
                      term_operand(reader, term_as_number(reader, term), PRECEDENCE_PRODUCT),
                      term_operand(reader, term_as_number(reader, modulus), PRECEDENCE_POWER)),
        PRECEDENCE_SUM, SORT_NUMBER);
    remainder.traits = TRAIT_REMAINDER | (term.traits & modulus.traits & TRAIT_INTEGER);
    remainder.modulus = term_small_integer(modulus);
    return remainder;
}

/* product = signed (("·" | "×" | "÷" | "⊗") signed)* */
Term read_product(Reader *reader, const Index *index)
{
    const Item *start = reader->at;
    Term term = read_signed(reader, index);
    bool has_nim = false, has_plain = false,
         has_suffix = term.precedence == PRECEDENCE_SUM && term.sort == SORT_GAME &&
                      reader->at > start && reader->at[-1].code != ')';
    for (uint32_t sign; (sign = product_sign(reader));) {
        const Item *first = ++reader->at;
        size_t mentions = index ? index->mentions : 0;
        Term factor = read_signed(reader, index);
        if (reader->obstacle)
            break;
        has_nim |= sign == U'⊗';
        has_plain |= sign != U'⊗' || has_loose_slash(start, reader->at);
        has_suffix |= factor.precedence == PRECEDENCE_SUM && factor.sort == SORT_GAME &&
                      reader->at[-1].code != ')';
        bool divides_by_much =
            sign == U'÷' && factor.precedence == PRECEDENCE_PRODUCT &&
            span_closer((ItemSpan){first, reader->at}) + 1 < reader->at - (first->code == U'−');
        if ((has_nim && has_plain && reader->arithmetic != TEX_NIMBER) || has_suffix ||
            divides_by_much || (index && index->mentions == mentions))
            return ambiguous(reader, "the order of its operations is not clear; add parentheses");
        term = sign == U'⊗'   ? term_nim(reader, "nimmul", term, factor)
               : sign == U'÷' ? term_divide(reader, term, factor)
                              : term_multiply(reader, term, factor);
        start = reader->at;
    }
    return term;
}

static Term set_operation(Reader *reader, uint32_t sign, Term a, Term b)
{
    if ((a.sort != SORT_SET && a.sort != SORT_UNKNOWN) ||
        (b.sort != SORT_SET && b.sort != SORT_UNKNOWN))
        return reader_fail(reader, TEX_UNKNOWN_NOTATION,
                           "an operation on sets is applied to something else");
    const char *function = sign == U'∪' ? "union" : sign == U'∩' ? "intersection" : "difference";
    return term_of(reader_format(reader, "%(%, %)", text_of(function), a.text, b.text),
                   PRECEDENCE_ATOM, SORT_SET);
}

/* The operators of one family may follow one another. 0 if the item is no operator of a sum. */
static uint32_t family_of(const Reader *reader)
{
    uint32_t code = reader->at < reader->end && !item_is_negated(reader->at) && !sees_tiny(reader)
                        ? reader->at->code
                        : 0;
    if (code == '+' || code == U'−' || code == U'±' ||
        (code == U'⊕' && reader->arithmetic == TEX_NIMBER))
        return '+';
    if (code == U'⊕' || code == U'∪' || code == U'∩' || code == U'∖')
        return code;
    return code && notation_find(reader->context->notation, reader->at->atom, NULL) ? code : 0;
}

static Term apply_sum_operator(Reader *reader, const Item *sign, Term a, Term b)
{
    const Binding *binding = notation_find(reader->context->notation, sign->atom, NULL);
    if (binding)
        return notation_apply(reader, binding, (Term[]){a, b}, 2);
    switch (sign->code) {
    case '+':
        /* Nobody writes "plus plus or minus", so after + a ± is a switch. */
        reader->uses |= sign[1].code == U'±' ? USES_GAME : 0;
        return term_add(reader, a, b);
    case U'−':
        return term_subtract(reader, a, b);
    case U'±':
        return term_add(reader, a, switch_of(reader, b));
    case U'⊕':
        reader->uses |= USES_NIM_SUM;
        return term_nim(reader, "nimadd", a, b);
    default:
        return set_operation(reader, sign->code, a, b);
    }
}

/* sum = product (operator product)* | product "mod" signed */
Term read_sum(Reader *reader)
{
    const Item *first = reader->at;
    Term term = read_product(reader, NULL);
    uint32_t family = family_of(reader);
    for (uint32_t next = family; next; next = family_of(reader)) {
        const Item *sign = reader->at++;
        if (next != family)
            return ambiguous(reader, "the order of its operations is not clear; add parentheses");
        Term operand = read_product(reader, NULL);
        if (!reader->obstacle)
            term = apply_sum_operator(reader, sign, term, operand);
    }
    if (reader->at < reader->end && item_is_mod(reader->at)) {
        term = read_remainder(reader, term);
        if (family || family_of(reader) || item_starts_series(first))
            return ambiguous(reader, "it is not clear what mod applies to; add parentheses");
    }
    return term;
}
