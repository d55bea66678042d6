/* Expressions, with the precedence of books. Where books disagree, the reader gives up. */
#include "gen/tex/meaning/reader.h"

static Term read_signed(Reader *reader, const Index *index);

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
    if (reader_sees(reader, '&'))
        term = read_offside(reader, term);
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

static bool sees_evaluation_bar(const Reader *reader)
{
    return reader_sees(reader, '|') && reader->at + 1 < reader->end &&
           reader->at[1].kind == ITEM_SCRIPTS && reader->at[1].atom->below &&
           reader->at[1].atom->above;
}

bool reader_sees_operand(const Reader *reader)
{
    if (reader->at == reader->end || reader->at->kind != ITEM_ATOM || item_is_mod(reader->at))
        return false;
    const Item *item = reader->at;
    if (!item->code)
        return true;
    return item->nesting > 0 || tex_is_letter(item->code) || item_starts_series(item) ||
           item->code == U'∫' ||
           ((item->code == '|' || item->code == U'‖') && !reader->in_bars &&
            !sees_evaluation_bar(reader));
}

/* A bar over a number that is no repeating decimal conjugates it. */
static Term read_conjugate(Reader *reader)
{
    Term term = read_atom(reader, reader->at++->atom->body);
    return term_conjugate(reader, &term)
               ? term
               : reader_refuse(reader, "a bar over a value has no known meaning here");
}

static bool is_barred_expression(const Atom *atom)
{
    return atom->kind == ATOM_ACCENT && (atom->code == U'‾' || atom->code == U'¯') && atom->body &&
           atom->body->kind == ATOM_GROUP;
}

/* primary = numeral | fraction | root | bracketed | infinitesimal | tiny | series | calculus | name
 */
static Term read_primary(Reader *reader)
{
    if (reader->at == reader->end || reader->at->kind != ITEM_ATOM || item_is_negated(reader->at))
        return reader_fail_here(reader);
    const Item *item = reader->at;
    reader->last = item->atom;
    if (item->code == U'∞') {
        reader->at++;
        reader->found.uses |= USES_ANALYSIS;
        return term_of(reader, expr_constant(reader->arena, item->atom->range, "infinity"),
                       SORT_NUMBER);
    }
    if (item->code == U'∫')
        return read_integral(reader);
    if (item_starts_derivative(item))
        return read_derivative(reader);
    if (is_barred_expression(item->atom))
        return read_conjugate(reader);
    if (item->atom->kind == ATOM_NUMBER || item->code == '.')
        return read_numeral(reader);
    if (item->atom->kind == ATOM_FRACTION)
        return read_fraction(reader);
    if (item->atom->kind == ATOM_ROOT)
        return read_root(reader);
    if (item->atom->kind == ATOM_BOARD)
        return read_board(reader);
    if (reader_sees_loopy_graph(reader))
        return read_loopy_graph(reader);
    if (reader_sees_composition(reader))
        return read_composition(reader);
    if (item->nesting > 0 || item->code == '|' || item->code == U'‖' || item->code == '#' ||
        item->code == U'∅')
        return read_bracketed(reader);
    if (item_starts_infinitesimal(item))
        return read_infinitesimal(reader, false);
    if (sees_tiny(reader))
        return read_tiny(reader);
    return item_starts_series(item) ? read_series(reader) : read_name(reader);
}

static Term in_degrees(Reader *reader, Term angle)
{
    reader->found.uses |= USES_DEGREES;
    Term pi = term_of(reader, expr_constant(reader->arena, reader_span(reader), "pi"), SORT_NUMBER);
    return term_with(term_divide(reader, term_multiply(reader, term_as_number(reader, angle), pi),
                                 term_integer(reader, 180)),
                     0);
}

Term read_raised(Reader *reader, Term base, Atom *scripts)
{
    if (atom_is(scripts->above, U'∘'))
        return in_degrees(reader, base);
    if (base.sort == SORT_MATRIX && read_matrix_script(reader, &base, scripts->above))
        return base;
    if (primes_of(scripts) && base.tree->has_free && base.tree->kind != EXPR_FREE)
        return term_derivative(reader, base, primes_of(scripts));
    /* Derivatives, falling powers and the like are written a^{(n)}. */
    const Atom *opener = scripts->above->kind == ATOM_GROUP ? scripts->above->body : NULL;
    if ((opener ? opener : scripts->above)->kind == ATOM_ACCENT)
        return reader_doubt(reader, "a ruled superscript could make a falling or rising power");
    Term exponent = read_integer_atom(reader, scripts->above);
    if (atom_is(opener, '(') && term_has(exponent, TRAIT_BRACKETED))
        return reader_doubt(reader, "a superscript in parentheses need not be a power");
    return term_power(reader, base, exponent);
}

static Term read_exponent(Reader *reader, Term base, const Item *first)
{
    Atom *scripts = reader->at++->atom;
    if (item_has_kind(reader->at - 2, ATOM_FRACTION) || item_starts_infinitesimal(first))
        return reader_doubt(reader, "it is not clear what a superscript belongs to");
    if (reader_sees_atom(reader, ATOM_NUMBER) && item_is_tight(reader->at) &&
        scripts->above->kind == ATOM_NUMBER && !(scripts->above->flags & ATOM_BRACED))
        return reader_doubt(reader,
                            "only the first digit is raised; put the whole exponent in braces");
    return read_raised(reader, base, scripts);
}

static Term read_factorial(Reader *reader, Term term)
{
    const Item *mark = reader->at++;
    if (reader_sees(reader, '!'))
        return reader_doubt(reader, "!! could be a double factorial or a factorial taken twice");
    const Atom *next = mark->atom ? mark->atom->next : NULL;
    if (!item_is_tight(mark) && atom_is(next, '=') && !(next->flags & ATOM_AFTER_BLANK))
        return reader_doubt(reader, "!= is shown as a factorial; write \\ne");
    return term_call(reader, "factorial", term, NULL, TRAIT_INTEGER | TRAIT_NONNEGATIVE);
}

static Term percent_of(Reader *reader, Term term)
{
    if (reader_sees_operand(reader) || reader->arithmetic == TEX_NIMBER)
        return reader_doubt(reader, "% could be a percentage or a remainder");
    Term percent = term_divide(reader, term_as_number(reader, term), term_integer(reader, 100));
    percent.traits = TRAIT_PERCENT | (term.traits & TRAIT_ROUNDED);
    /* The zeros of 100% are digits like any other. */
    percent.place = (term.place < 0 ? term.place : 0) - 2;
    return percent;
}

/* power = primary (superscript | "!" | "%")* */
Term read_power(Reader *reader)
{
    reader_enter(reader);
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
        else if (reader_takes(reader, U'°'))
            term = in_degrees(reader, term);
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
    bool is_set_apart = next->spacing == SPACING_WIDE && term.sort != SORT_MATRIX;
    if (is_set_apart || term_has(term, TRAIT_PERCENT) || term.sort == SORT_GAME)
        return false;
    if (!item_has_kind(next, ATOM_NUMBER))
        return next->code != '{';
    const Item *after = next + 1 < reader->end ? next + 1 : NULL;
    bool is_power = after && after->kind == ITEM_SCRIPTS;
    if (term.sort == SORT_TRANSFINITE || (is_power && term.tree->has_free && last->code))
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
                   : reader_doubt(reader,
                                  "two values stand side by side, and need not be a product");
    size_t mentions = index ? index->mentions : 0;
    Term factor = read_power(reader);
    if (index && item_starts_series(first) && index->mentions == mentions)
        return reader_doubt(reader, "it is not clear how far a product reaches");
    if (item_has_kind(first - 1, ATOM_NUMBER) && item_has_kind(first, ATOM_FRACTION) &&
        reader->at == first + 1 && first->atom->above->kind == ATOM_NUMBER &&
        first->atom->below->kind == ATOM_NUMBER)
        return reader_doubt(reader,
                            "a number before a fraction could be a mixed number or a product");
    bool is_decimal = term_has(term, TRAIT_NUMERAL) && !term_has(term, TRAIT_INTEGER);
    bool is_cycle = term_has(term, TRAIT_BRACKETED) && term.tree->text.length > 1 &&
                    factor.tree->text.length > 1;
    if (term_has(factor, TRAIT_BRACKETED) && (is_decimal || is_cycle || first->spacing))
        return reader_doubt(reader, "digits in parentheses need not be a factor");
    /* y²(0) is the value of a function. */
    if (term_has(factor, TRAIT_BRACKETED) && term_is(factor, 0) && first[-1].code != ')' &&
        !reader->context->is_demanded && term.tree->has_free && !reader->indices)
        return fail_on_function(reader);
    if (factor.sort == SORT_GAME && first->code != '(')
        return reader_doubt(reader, "a number before a game could be a sum or a multiple");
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
    if (reader->chosen_sign)
        return reader->chosen_sign > 0 ? term : term_negate(reader, term);
    if (term.sort > SORT_GAME)
        return reader_doubt(reader, "± could mean plus or minus");
    Term game = term_of(reader, reader_unary(reader, EXPR_PLUS_MINUS, term.tree), SORT_GAME);
    game.traits = term.sort == SORT_NUMBER && term_has(term, TRAIT_NONNEGATIVE) && !term_is(term, 0)
                      ? TRAIT_BARE_SWITCH
                      : 0;
    reader->found.uses |= USES_PLUS_MINUS;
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
        return reader_doubt(reader, "it is not clear how much a slash divides by; add parentheses");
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
    reader_enter(reader);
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
    return code == U'÷' || code == U'⊗' || code == U'∙' || code == U'•' ? code : 0;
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
        return reader_doubt(reader, "it is not clear what mod applies to; add parentheses");
    if (term.sort == SORT_NUMBER && !term_has(term, TRAIT_INTEGER))
        return reader_doubt(reader, "a fraction before mod could be a modular inverse");
    if (modulus.sort == SORT_NUMBER && modulus.tree->kind == EXPR_NEGATE)
        return reader_doubt(reader, "authors differ on a negative modulus");
    const Expr *divisor = term_as_number(reader, modulus).tree,
               *whole = term_as_number(reader, term).tree;
    const Expr *residue =
        term_small_integer(modulus) > 0 ? tree_modulo(reader->arena, whole, divisor) : whole;
    Term remainder = term_of(reader,
                             residue == whole ? reader_binary(reader, EXPR_MODULO, whole, divisor)
                                              : READER_CALL(reader, "lift", residue),
                             SORT_NUMBER);
    remainder.traits = TRAIT_REMAINDER | (term.traits & modulus.traits & TRAIT_INTEGER);
    remainder.modulus = term_small_integer(modulus);
    return remainder;
}

static bool is_column(Term term)
{
    return term.sort == SORT_MATRIX && term.columns == 1 && term.rows > 1;
}

/* Between two columns, a dot and a cross are the products of vectors. */
static Term apply_product_operator(Reader *reader, const Item *item, uint32_t sign, Term a, Term b)
{
    if (a.sort == SORT_TUPLE && b.sort == SORT_TUPLE && sign == U'⋅') {
        a = tuple_as_vector(reader, a);
        b = tuple_as_vector(reader, b);
    }
    if (is_column(a) && is_column(b) && sign != U'÷' && sign != U'⊗') {
        bool is_cross = item->code == U'×';
        a.tree = READER_CALL(reader, is_cross ? "cross" : "dot", a.tree, b.tree);
        return is_cross ? a : term_of(reader, a.tree, SORT_NUMBER);
    }
    if (sign == U'⊗' && (a.sort == SORT_MATRIX || b.sort == SORT_MATRIX))
        return reader_refuse(reader, "`⊗` has no known meaning between matrices");
    if (sign == U'⊗' && (a.tree->has_free || b.tree->has_free))
        reader->found.uses |= USES_NIM_PRODUCT;
    return sign == U'⊗'   ? term_nim(reader, "nimmul", a, b)
           : sign == U'÷' ? term_divide(reader, a, b)
           : sign == U'⋅' ? term_multiply(reader, a, b)
                          : reader_refuse(reader, "`∙` has no known meaning here");
}

static void add_factors(Reader *reader, Terms *factors, const Expr *product)
{
    if (product->kind == EXPR_MULTIPLY && product->height < TEX_NESTING_LIMIT) {
        add_factors(reader, factors, product->parts[0]);
        product = product->parts[1];
    }
    VECTOR_PUSH_IN(reader->arena, factors, (Term){product});
}

/* The dots of 1·2·⋯·n or n(n − 1)⋯1, and the factors after them. */
static Term read_product_dots(Reader *reader, Term start)
{
    Terms before = {0}, after = {0};
    add_factors(reader, &before, term_as_number(reader, start).tree);
    reader->at += product_sign(reader) == U'⋅';
    if (reader_enter(reader))
        add_factors(reader, &after, term_as_number(reader, read_product(reader, NULL)).tree);
    reader->depth--;
    return terms_with_dots(reader, ELLIPSIS_PRODUCT, before, after);
}

static bool takes_product_dots(Reader *reader)
{
    const Item *after =
        span_after_dots((ItemSpan){reader->at + (product_sign(reader) == U'⋅'), reader->end});
    bool are_there = after && after < reader->end && after->code != '+' && after->code != U'−';
    reader->at = are_there ? after : reader->at;
    return are_there;
}

/* product = signed (("·" | "×" | "÷" | "⊗") signed)* [dots product] */
Term read_product(Reader *reader, const Index *index)
{
    const Item *start = reader->at;
    Term term = read_signed(reader, index);
    bool has_nim = false, has_plain = false, follows_division = false,
         has_suffix = term_has(term, TRAIT_SUFFIXED) && reader->at[-1].code != ')';
    for (;;) {
        if (takes_product_dots(reader))
            return read_product_dots(reader, term);
        uint32_t sign = product_sign(reader);
        if (!sign)
            return term;
        const Item *first = ++reader->at;
        size_t mentions = index ? index->mentions : 0;
        Term factor = read_signed(reader, index);
        if (reader->obstacle)
            return term;
        has_nim |= sign == U'⊗';
        has_plain |= sign != U'⊗' || has_loose_slash(start, reader->at);
        has_suffix |= term_has(factor, TRAIT_SUFFIXED) && reader->at[-1].code != ')';
        bool divides_by_much =
            sign == U'÷' &&
            (factor.tree->kind == EXPR_MULTIPLY || factor.tree->kind == EXPR_DIVIDE) &&
            span_closer((ItemSpan){first, reader->at}) + 1 < reader->at - (first->code == U'−');
        /* The divisor of 8/4 × 10³ may be one number. */
        if (term_has(factor, TRAIT_POWER_OF_TEN) && sign != U'÷' &&
            (has_loose_slash(start, first) || follows_division))
            reader_guess(reader, TEX_POSSIBLE, "the power of ten is no part of the divisor");
        follows_division = sign == U'÷';
        if ((has_nim && has_plain && reader->arithmetic != TEX_NIMBER) || has_suffix ||
            divides_by_much || (index && index->mentions == mentions))
            return reader_doubt(reader,
                                "the order of its operations is not clear; add parentheses");
        term = apply_product_operator(reader, first - 1, sign, term, factor);
        start = reader->at;
    }
}

static Term set_operation(Reader *reader, uint32_t sign, Term a, Term b)
{
    if ((a.sort != SORT_SET && a.sort != SORT_UNKNOWN) ||
        (b.sort != SORT_SET && b.sort != SORT_UNKNOWN))
        return reader_refuse(reader, "an operation on sets is applied to something else");
    const char *function = sign == U'∪' ? "union" : sign == U'∩' ? "intersection" : "difference";
    return term_of(reader, READER_CALL(reader, function, a.tree, b.tree), SORT_SET);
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
    const NotationBinding *binding = notation_find(reader->context->notation, sign->atom, NULL);
    if (binding)
        return notation_apply(reader, binding, (Terms){(Term[]){a, b}, 2});
    switch (sign->code) {
    case '+':
        /* Nobody writes "plus plus or minus", so after + a ± is a switch. */
        reader->found.uses |= sign[1].code == U'±' ? USES_GAME : 0;
        return term_add(reader, a, b);
    case U'−':
        return term_subtract(reader, a, b);
    case U'±':
        return term_add(reader, a, switch_of(reader, b));
    case U'⊕':
        reader->found.uses |= USES_NIM_SUM;
        return term_nim(reader, "nimadd", a, b);
    default:
        return set_operation(reader, sign->code, a, b);
    }
}

static void add_summands(Reader *reader, Terms *terms, const Expr *sum, size_t count)
{
    bool subtracts = count > 1 && sum->kind == EXPR_SUBTRACT;
    if (count > 1)
        add_summands(reader, terms, sum->parts[0], count - 1);
    const Expr *term = count > 1 ? sum->parts[1] : sum;
    VECTOR_PUSH_IN(reader->arena, terms,
                   (Term){subtracts ? reader_unary(reader, EXPR_NEGATE, term) : term});
}

/* The dots of 1 + 2 + ⋯ + n, which have been taken, and the terms after them. */
static Term read_sum_dots(Reader *reader, Term start, size_t count)
{
    Terms before = {0}, after = {0};
    if (count > TEX_NESTING_LIMIT || reader->arithmetic != TEX_ORDINARY ||
        start.sort > SORT_UNKNOWN)
        return reader_refuse(reader, "it is not clear what its dots stand for");
    add_summands(reader, &before, start.tree, count);
    while (reader_sees(reader, '+') || reader_sees(reader, U'−')) {
        bool subtracts = reader->at++->code == U'−';
        Term term = term_as_number(reader, read_product(reader, NULL));
        term.tree = subtracts ? reader_unary(reader, EXPR_NEGATE, term.tree) : term.tree;
        VECTOR_PUSH_IN(reader->arena, &after, term);
    }
    return terms_with_dots(reader, ELLIPSIS_SUM, before, after);
}

/* sum = product (operator product)* [dots] ["|" scripts] | product "mod" signed */
Term read_sum(Reader *reader)
{
    const Item *first = reader->at;
    Term term = read_product(reader, NULL);
    uint32_t family = family_of(reader);
    size_t count = 1;
    bool is_plain = true;
    for (uint32_t next = family; next; next = family_of(reader), count++) {
        const Item *sign = reader->at++, *after_dots = span_after_dots(reader_rest(reader));
        if (next != family)
            return reader_doubt(reader,
                                "the order of its operations is not clear; add parentheses");
        is_plain &= (sign->code == '+' || sign->code == U'−') &&
                    !notation_find(reader->context->notation, sign->atom, NULL);
        if (after_dots && is_plain) {
            reader->at = after_dots;
            return read_sum_dots(reader, term, count);
        }
        if (is_plain && reader_sees_remainder_term(reader))
            return read_remainder_term(reader, term);
        Term operand = read_product(reader, NULL);
        if (!reader->obstacle)
            term = apply_sum_operator(reader, sign, term, operand);
    }
    if (!reader->in_bars && sees_evaluation_bar(reader)) {
        reader->at++;
        return read_evaluation(reader, term);
    }
    if (reader->at < reader->end && item_is_mod(reader->at)) {
        term = read_remainder(reader, term);
        if (family || family_of(reader) || item_starts_series(first))
            return reader_doubt(reader, "it is not clear what mod applies to; add parentheses");
    }
    return term;
}
