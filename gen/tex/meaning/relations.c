/* What each relation says of its two sides. */
#include "gen/tex/meaning/chains.h"

static bool may_be(Term term, Sort sort)
{
    return term.sort == sort || term.sort == SORT_UNKNOWN;
}

static const Expr *denied(Reader *reader, bool is_negated, const Expr *claim)
{
    return is_negated ? reader_unary(reader, EXPR_NOT, claim) : claim;
}

/* False if it is no comparison. */
static bool comparison_of(uint32_t code, ExprRelation *relation)
{
    static const struct {
        uint32_t codes[4];
        ExprRelation relation;
    } comparisons[] = {
        {U"=", EXPR_EQUAL},
        {U"<⪇≨", EXPR_LESS},
        {U">⪈≩", EXPR_GREATER},
        {U"≤⩽≦", EXPR_AT_MOST},
        {U"≥⩾≧", EXPR_AT_LEAST},
        {U"∥‖", EXPR_CONFUSED},
        {U"⊲⧏", EXPR_LESS_OR_CONFUSED},
        {U"⊳⧐", EXPR_GREATER_OR_CONFUSED},
    };
    for (size_t i = 0; i < COUNT_OF(comparisons); i++) {
        for (const uint32_t *known = comparisons[i].codes; *known; known++) {
            *relation = comparisons[i].relation;
            if (*known == code)
                return true;
        }
    }
    return false;
}

static const Expr *compare(Reader *reader, ExprRelation relation, bool is_negated, Term a, Term b)
{
    if (is_negated && relation == EXPR_EQUAL)
        return reader_relation(reader, a.tree, EXPR_UNEQUAL, b.tree);
    return denied(reader, is_negated, reader_relation(reader, a.tree, relation, b.tree));
}

static const Expr *between(Reader *reader, const Expr *low, ExprRelation above, const Expr *x,
                           ExprRelation below, const Expr *high)
{
    return expr_chain(reader->arena, x->span, (const Expr *[]){low, x, high},
                      (ExprRelation[]){above, below}, 3);
}

/* A value halfway may be rounded either way. Only nines run on to the next value, as in 0.99… = 1.
 */
static const Expr *is_shown_as(Reader *reader, Term exact, Term shown, bool may_be_cut)
{
    const Expr *bounds[2],
        *digits = shown.tree->kind == EXPR_NEGATE ? shown.tree->parts[0] : shown.tree;
    rounding_bounds(reader, shown, may_be_cut, bounds);
    ExprRelation outward =
        may_be_cut && digits->kind == EXPR_NUMBER && !text_ends_with(digits->text, "9")
            ? EXPR_LESS
            : EXPR_AT_MOST;
    bool is_negative = digits != shown.tree;
    return between(reader, bounds[0], is_negative ? outward : EXPR_AT_MOST,
                   term_as_number(reader, exact).tree, is_negative ? EXPR_AT_MOST : outward,
                   bounds[1]);
}

static const Expr *compare_collections(Reader *reader, ExprRelation relation, bool is_negated,
                                       Term a, Term b)
{
    Sort sort = a.sort > b.sort ? a.sort : b.sort;
    if (relation != EXPR_EQUAL || !may_be(a, sort) || !may_be(b, sort))
        reader_refuse(reader, "a set or a tuple is compared with something else, or by size");
    else if (term_has(a, TRAIT_BRACKETED) && b.sort == SORT_TUPLE)
        reader_doubt(reader,
                     "square brackets could be a list, an interval or a continued fraction");
    if (sort == SORT_TUPLE)
        return compare(reader, relation, is_negated, a, b);
    return denied(reader, is_negated, READER_CALL(reader, "sameset", a.tree, b.tree));
}

/* The two sides have the same terms, as far as the shorter series goes. */
static const Expr *compare_series(Reader *reader, Term a, Term b, TexLink *link)
{
    enum { HIGHEST_POWER = 64 };
    ExprNames names =
        expr_free_names(reader->arena, reader_binary(reader, EXPR_ADD, a.tree, b.tree));
    int64_t degree = HIGHEST_POWER;
    const Expr *functions[2];
    for (size_t i = 0; i < 2; i++) {
        Term side = i ? b : a;
        Value value;
        functions[i] =
            expr_lambda(reader->arena, side.tree->span, names.items, names.count, side.tree);
        if (names.count != 1 || reader->context->ranged.count || !side.tree->has_free)
            return reader_refuse(reader, "it is not clear what its dots stand for").tree;
        if (side.sort != SORT_POWER_SERIES)
            term_as_number(reader, side);
        else if (side.place)
            degree = side.place - 1 < degree ? side.place - 1 : degree;
        else if (reader_tries(reader, READER_CALL(reader, "polynomial_degree", functions[i]),
                              &value) &&
                 value.kind == VALUE_INTEGER)
            degree = value.integer < degree ? value.integer : degree;
        else
            return reader_refuse(reader, "it is not clear what its dots stand for").tree;
    }
    reader->found.uses |= USES_LETTER;
    reader_guess(reader, degree < HIGHEST_POWER && a.sort != b.sort ? TEX_LIKELY : TEX_POSSIBLE,
                 "the sides are power series, compared as far as they are shown");
    link->left = READER_CALL(reader, "taylor", functions[0], reader_integer(reader, degree + 1));
    link->right = READER_CALL(reader, "taylor", functions[1], reader_integer(reader, degree + 1));
    return reader_relation(reader, link->left, EXPR_EQUAL, link->right);
}

/* ∫ f dx = F + C says that F′ = f. */
static const Expr *compare_antiderivative(Reader *reader, Term integral, Term other, TexLink *link)
{
    Text x = integral.tree->binder->variables->name;
    const Expr *variable = reader_leaf(reader, EXPR_FREE, x),
               *function = term_as_number(reader, other).tree;
    if (function->kind == EXPR_ADD && function->parts[1]->kind == EXPR_FREE &&
        text_is_listed(function->parts[1]->text, "C c K"))
        function = function->parts[0];
    if (reader->context->ranged.count || reader->found.uses & USES_DEFINITION)
        reader_doubt(reader, "the variable of an integral has a value too");
    reader->found.uses &= ~(unsigned)USES_CAPITAL;
    link->left = expr_apply(reader->arena, integral.tree->span, integral.tree, &variable);
    link->right =
        READER_CALL(reader, "derivative",
                    expr_lambda(reader->arena, function->span, &x, 1, function), variable);
    link->is_equation = true;
    reader_guess(reader, TEX_LIKELY,
                 "the derivative of the one side is the integrand of the other");
    return reader_relation(reader, link->left, EXPR_EQUAL, link->right);
}

static const Expr *compare_endless(Reader *reader, bool is_equality, Term a, Term b, TexLink *link)
{
    Term endless = a.sort > b.sort ? a : b, other = a.sort > b.sort ? b : a;
    if (!is_equality)
        return term_as_number(reader, endless).tree;
    if (endless.sort == SORT_DIGITS && expr_equals(endless.tree, other.tree) &&
        other.sort != SORT_DIGITS)
        reader_doubt(reader, "only one side has dots after the same digits");
    return endless.sort == SORT_DIGITS ? is_shown_as(reader, other, endless, true)
           : endless.sort == SORT_POWER_SERIES
               ? compare_series(reader, a, b, link)
               : compare_antiderivative(reader, endless, other, link);
}

/* 7 = 1 mod 3 is a true congruence and a false remainder. For 0 ≤ a < m they agree. */
static bool could_be_congruence(const Operand *left, const Operand *right)
{
    long value = term_small_integer(left->term);
    return term_has(right->term, TRAIT_REMAINDER) && !term_has(left->term, TRAIT_REMAINDER) &&
           !((left->found.uses | right->found.uses) & USES_NAME) &&
           (value < 0 || value >= right->term.modulus);
}

static bool could_divide_exactly(Term a, Term b)
{
    long divisor = term_small_integer(a), multiple = term_small_integer(b);
    return term_has(a, TRAIT_INTEGER) && term_has(b, TRAIT_INTEGER) && divisor != 0 &&
           divisor != 1 &&
           (divisor < 0 || multiple < 0 || (multiple % divisor == 0 && multiple != 0));
}

bool could_be_symbols(Term a, Term b)
{
    const unsigned like_a_symbol = TRAIT_LEGENDRE | TRAIT_INTEGER | TRAIT_SIGN;
    return (a.traits | b.traits) & TRAIT_LEGENDRE && a.traits & like_a_symbol &&
           b.traits & like_a_symbol;
}

/* The numerator of every factor, if all are fractions and it is the same; or NULL. */
static const Expr *shared_numerator(const Expr *tree)
{
    if (tree->kind != EXPR_MULTIPLY)
        return tree->kind == EXPR_DIVIDE && !tree->has_free ? tree->parts[0] : NULL;
    const Expr *a = shared_numerator(tree->parts[0]), *b = shared_numerator(tree->parts[1]);
    return a && b && expr_equals(a, b) ? a : NULL;
}

/* (7/12) = (7/3)(7/4) is the product rule of Kronecker's symbol. */
static bool could_be_kronecker_symbols(const Operand *left, const Operand *right)
{
    const Expr *a = shared_numerator(left->term.tree), *b = shared_numerator(right->term.tree);
    return a && b && expr_equals(a, b) && !text_is(a->text, "1") &&
           left->term.tree->kind != right->term.tree->kind && left->span.from->code == '(' &&
           right->span.from->code == '(';
}

/* In a chain with a number, [3, 7, 15] may be a continued fraction, and (12, 18) a divisor. */
static Term as_one_number(Reader *reader, Term term)
{
    if (term.sort != SORT_TUPLE || term.tree->has_free)
        return term;
    bool is_square = term_has(term, TRAIT_BRACKETED);
    reader_guess(reader,
                 is_square && reader_hears_of(reader, "continued") ? TEX_LIKELY : TEX_POSSIBLE,
                 is_square ? "square brackets are a continued fraction"
                           : "parentheses are a greatest common divisor");
    return term_of(reader, READER_CALL(reader, is_square ? "continued_fraction" : "gcd", term.tree),
                   SORT_NUMBER);
}

/* I or I₂, after a matrix of that many rows. */
static Term as_identity_matrix(Reader *reader, Term term, unsigned rows)
{
    if (term.tree->kind != EXPR_FREE || !rows ||
        !(text_is(term.tree->text, "I") ||
          text_is(term.tree->text, arena_printf(reader->arena, "I_%u", rows))))
        return term;
    reader->found.uses |= USES_LETTER;
    reader_guess(reader, TEX_LIKELY, "I is the identity matrix");
    return term_of(reader, READER_CALL(reader, "identity_matrix", reader_integer(reader, rows)),
                   SORT_MATRIX);
}

/* Each decimal in the lists `shown` is a rounding, and each other entry is exact. */
static const Expr *are_shown_as(Reader *reader, const Expr *exact, const Expr *shown,
                                bool may_be_cut)
{
    if (shown->kind != EXPR_LIST) {
        Term entry = term_of_entry(reader, shown);
        return term_has(entry, TRAIT_ROUNDED)
                   ? is_shown_as(reader, (Term){exact}, entry, may_be_cut)
                   : reader_relation(reader, exact, EXPR_EQUAL, shown);
    }
    const Expr *all = reader_relation(reader, READER_CALL(reader, "count", exact), EXPR_EQUAL,
                                      reader_integer(reader, (int64_t)shown->count));
    for (size_t i = 0; i < shown->count; i++) {
        const Expr *entry =
            exact->kind == EXPR_LIST && i < exact->count
                ? exact->parts[i]
                : reader_binary(reader, EXPR_INDEX, exact, reader_integer(reader, (int64_t)i + 1));
        all = reader_binary(reader, EXPR_AND, all,
                            are_shown_as(reader, entry, shown->parts[i], may_be_cut));
    }
    return all;
}

static void note_rounded_entries(Reader *reader, Term a, Term b, TexLink *link)
{
    enum { LARGEST_ROUNDED = 200 };
    const Expr *exact = a.tree, *shown = b.tree;
    if (a.sort == SORT_MATRIX && expr_is_call(shown, "matrix")) {
        exact = READER_CALL(reader, "entries", exact);
        shown = shown->parts[0];
    }
    if (!reader->found.places || shown->kind != EXPR_LIST || shown->size > LARGEST_ROUNDED)
        return;
    link->if_rounded = are_shown_as(reader, exact, shown, false);
    link->if_shortened = are_shown_as(reader, exact, shown, true);
}

static void note_roundings(Reader *reader, Term a, Term b, TexLink *link)
{
    bool is_right = term_has(b, TRAIT_ROUNDED) &&
                    !(term_has(a, TRAIT_ROUNDED) && a.place > b.place && a.place < 0);
    Term shown = is_right ? b : a, exact = is_right ? a : b;
    if (!reader->found.places || !term_has(shown, TRAIT_ROUNDED) || exact.sort > SORT_UNKNOWN)
        return;
    /* The zeros that end a whole number may be exact. */
    if (shown.tree->kind == EXPR_NUMBER && shown.place > 0)
        shown.place = 0;
    link->if_rounded =
        term_has(shown, TRAIT_INTEGER) ? NULL : is_shown_as(reader, exact, shown, false);
    link->if_shortened = is_shown_as(reader, exact, shown, !term_has(shown, TRAIT_INTEGER));
}

static const Expr *read_comparison(Reader *reader, const Item *item, ExprRelation relation,
                                   const Operand *left, const Operand *right, TexLink *link)
{
    bool is_negated = item_is_negated(item), is_equality = relation == EXPR_EQUAL && !is_negated;
    Term a = left->term, b = right->term;
    if (a.sort > SORT_TUPLE || b.sort > SORT_TUPLE)
        return compare_endless(reader, is_equality, a, b, link);
    if (reader->found.uses & USES_VECTOR) {
        /* A book writes ≠ to show that operations of its own are not the usual ones. */
        reader->found.certainty = is_equality ? reader->found.certainty : TEX_POSSIBLE;
        link->left = (a = tuple_as_vector(reader, a)).tree;
        link->right = (b = tuple_as_vector(reader, b)).tree;
    }
    if (is_equality && a.sort == SORT_MATRIX)
        link->right = (b = as_identity_matrix(reader, b, a.rows)).tree;
    if (is_equality && (a.sort == SORT_NUMBER || b.sort == SORT_NUMBER)) {
        link->left = (a = as_one_number(reader, a)).tree;
        link->right = (b = as_one_number(reader, b)).tree;
    }
    if (is_equality && a.sort == b.sort && (a.sort == SORT_TUPLE || a.sort == SORT_MATRIX))
        note_rounded_entries(reader, a, b, link);
    if (a.sort >= SORT_SET || b.sort >= SORT_SET)
        return compare_collections(reader, relation, is_negated, a, b);
    if (relation == EXPR_EQUAL && could_be_congruence(left, right))
        reader_doubt(
            reader,
            "mod could be a remainder or a modulus; write \\equiv and \\pmod for a congruence");
    if (relation == EXPR_CONFUSED && could_divide_exactly(a, b))
        reader_doubt(reader, "between integers, ∥ could mean exact divisibility");
    if (could_be_symbols(a, b) || could_be_kronecker_symbols(left, right))
        reader_doubt(reader, "a fraction in parentheses could be a Legendre symbol");
    link->is_equation = is_equality && a.sort != SORT_GAME && b.sort != SORT_GAME &&
                        reader->arithmetic == TEX_ORDINARY;
    if (link->is_equation)
        note_roundings(reader, a, b, link);
    return compare(reader, relation, is_negated, a, b);
}

/* The shown digits are a correct rounding. */
static const Expr *read_approximation(Reader *reader, Term a, Term b, TexLink *link)
{
    if (a.sort == SORT_DIGITS || b.sort == SORT_DIGITS)
        return compare_endless(reader, true, a, b, link);
    bool is_right_rounded = term_has(b, TRAIT_ROUNDED);
    Term exact = term_as_number(reader, is_right_rounded ? a : b), shown = is_right_rounded ? b : a;
    if (!term_has(shown, TRAIT_ROUNDED) || term_has(b, TRAIT_POWER_OF_TEN) ||
        reader->arithmetic == TEX_NIMBER)
        reader_doubt(reader, "≈ has no rounded decimal on either side, so how near is not said");
    else if (term_has(exact, TRAIT_ROUNDED) && exact.place > shown.place &&
             !term_has(shown, TRAIT_PERCENT))
        reader_doubt(reader, "either side of ≈ could be the rounding");
    link->if_shortened = is_shown_as(reader, exact, shown, true);
    const Expr *bounds[2];
    rounding_bounds(reader, shown, false, bounds);
    const Expr *error =
        READER_CALL(reader, "abs", reader_binary(reader, EXPR_SUBTRACT, exact.tree, shown.tree));
    return reader_relation(reader, error, EXPR_AT_MOST, bounds[1]->parts[1]);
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

static const Expr *in_interval(Reader *reader, Term x, ItemSpan span)
{
    const Item *comma = span_find((ItemSpan){span.from + 1, span.to - 1}, ',');
    Term low = term_as_number(reader, read_span(reader, (ItemSpan){span.from + 1, comma}));
    Term high = term_as_number(reader, read_span(reader, (ItemSpan){comma + 1, span.to - 1}));
    return between(reader, low.tree, span.from->code == '[' ? EXPR_AT_MOST : EXPR_LESS,
                   term_as_number(reader, x).tree,
                   span.to[-1].code == ']' ? EXPR_AT_MOST : EXPR_LESS, high.tree);
}

static const Expr *in_domain(Reader *reader, Term x, ItemSpan domain)
{
    if (x.sort > SORT_GAME || reader->arithmetic == TEX_NIMBER)
        reader_refuse(reader,
                      "only numbers and games are tested against number systems and intervals");
    switch (domain.from->code) {
    case U'ℕ':
        if (term_is(x, 0))
            reader_doubt(reader, "authors differ on whether 0 is a natural number");
        return reader_binary(
            reader, EXPR_AND, READER_CALL(reader, "isinteger", x.tree),
            reader_relation(reader, x.tree, EXPR_AT_LEAST, reader_integer(reader, 0)));
    case U'ℤ':
        return READER_CALL(reader, "isinteger", x.tree);
    case U'𝔻':
        return READER_CALL(reader, "isdyadic", x.tree);
    case U'ℚ':
        return READER_CALL(reader, "isrational", x.tree);
    case U'ℝ':
        return READER_CALL(reader, "isreal", x.tree);
    default:
        return in_interval(reader, x, domain);
    }
}

static const Expr *read_membership(Reader *reader, Term x, const Operand *set)
{
    if (span_is_domain(set->span))
        return in_domain(reader, x, set->span);
    if (!may_be(set->term, SORT_SET) || x.sort == SORT_SET || x.sort > SORT_TUPLE)
        reader_refuse(reader, "∈ needs an element on one side and a finite set on the other");
    return reader_relation(reader, x.tree, EXPR_IN, set->term.tree);
}

static const Expr *read_inclusion(Reader *reader, uint32_t code, Term a, Term b)
{
    if (!may_be(a, SORT_SET) || !may_be(b, SORT_SET))
        reader_refuse(reader, "inclusion needs a finite set on each side");
    bool is_reversed = code == U'⊃' || code == U'⊇' || code == U'⊋';
    const Expr *part = is_reversed ? b.tree : a.tree, *whole = is_reversed ? a.tree : b.tree;
    const Expr *claim = READER_CALL(reader, "issubset", part, whole);
    if (code != U'⊊' && code != U'⊋')
        return claim;
    return reader_binary(reader, EXPR_AND, claim,
                         denied(reader, true, READER_CALL(reader, "issubset", whole, part)));
}

static const Expr *read_other(Reader *reader, uint32_t code, const Operand *left,
                              const Operand *right, TexLink *link)
{
    Term a = left->term, b = right->term;
    switch (code) {
    case U'≈':
        return read_approximation(reader, a, b, link);
    case U'∣':
        return term_call(reader, "divides", a, &b, 0).tree;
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
        reader_doubt(reader, "≡ has no modulus");
        return a.tree;
    default:
        reader_refuse(reader, "its relation has no fixed meaning");
        return a.tree;
    }
}

static const Expr *congruence(Arena *arena, const Expr *a, const Expr *b, const Expr *modulus)
{
    return EXPR_BUILTIN(arena, a->span, "congruent", tree_modulo(arena, a, modulus),
                        tree_modulo(arena, b, modulus), modulus);
}

const Expr *tex_equation(Arena *arena, const TexContext *context, const Expr *a, const Expr *b)
{
    if (!context->modulus.length)
        return expr_relation(arena, a->span, a, EXPR_EQUAL, b);
    return congruence(arena, a, b, expr_leaf(arena, a->span, EXPR_NUMBER, context->modulus));
}

static const Expr *read_congruence(Reader *reader, Term a, Term b, const Expr *modulus,
                                   TexLink *link)
{
    if (reader->arithmetic == TEX_NIMBER)
        reader_doubt(reader, "an operation on integers is used under nimber arithmetic");
    link->left =
        READER_CALL(reader, "residue", tree_modulo(reader->arena, a.tree, modulus), modulus);
    link->right =
        READER_CALL(reader, "residue", tree_modulo(reader->arena, b.tree, modulus), modulus);
    if (a.sort == SORT_MATRIX && b.sort == SORT_MATRIX)
        return reader_relation(reader, link->left, EXPR_EQUAL, link->right);
    link->left = READER_CALL(reader, "lift", link->left);
    link->right = READER_CALL(reader, "lift", link->right);
    return congruence(reader->arena, term_as_number(reader, a).tree, term_as_number(reader, b).tree,
                      modulus);
}

/* G ∈ 𝒫 and o(G) = 𝒫, where the letter has no other meaning. */
static bool read_outcome(Reader *reader, const Item *relation, Term a, const Operand *right,
                         TexLink *link)
{
    bool is_letter = right->span.to - right->span.from == 1 && right->term.tree->kind == EXPR_FREE;
    const Expr *class = is_letter ? outcome_class(reader, right->span.from->atom) : NULL;
    bool is_member = relation->code == U'∈' && a.sort == SORT_GAME;
    if (!class || !(is_member || (relation->code == '=' && term_is_outcome(a))))
        return false;
    link->left = is_member ? term_outcome(reader, a).tree : a.tree;
    link->right = class;
    link->claim = reader_relation(reader, link->left,
                                  item_is_negated(relation) ? EXPR_UNEQUAL : EXPR_EQUAL, class);
    return true;
}

/* In 60.692… ≈ 60.7 the dots add nothing. */
static const Operand *without_idle_dots(Reader *reader, const Operand *side, Term other)
{
    if (side->term.sort != SORT_DIGITS || other.sort != SORT_NUMBER ||
        !term_has(other, TRAIT_ROUNDED) || other.place <= side->term.place)
        return side;
    Operand *plain = arena_copy(reader->arena, side, sizeof *side);
    plain->term.sort = SORT_NUMBER;
    return plain;
}

void read_relation(Reader *reader, const Item *relation, const Operand *left, const Operand *right,
                   const Term *modulus, TexLink *link)
{
    if (relation->code == U'≈' || (relation->code == '=' && right->term.place < 0))
        left = without_idle_dots(reader, left, right->term);
    ExprRelation comparison;
    bool is_negated = item_is_negated(relation);
    link->left = left->term.tree;
    link->right = right->term.tree;
    if (!modulus && read_outcome(reader, relation, left->term, right, link))
        return;
    if (modulus)
        link->claim = denied(reader, is_negated,
                             read_congruence(reader, left->term, right->term,
                                             term_as_number(reader, *modulus).tree, link));
    else if (comparison_of(relation->code, &comparison))
        link->claim = read_comparison(reader, relation, comparison, left, right, link);
    else
        link->claim =
            denied(reader, is_negated, read_other(reader, relation->code, left, right, link));
    if (is_negated)
        link->if_shortened = NULL;
}
