/* When e, i, π, F_n, d or ⊗ is probably some other thing of that name. A wrong formula about the
 * customary one is usually near to right; 2e = 12, about edges, is not. */
#include "gen/tex/meaning/chains.h"

static bool is_lone_constant(const Operand *side)
{
    return side->term.tree->kind == EXPR_NAME && side->found.uses & USES_CONSTANT;
}

/* Whether they differ by at most one part in `parts` of the first. */
static bool are_near(Reader *reader, const Expr *a, const Expr *b, int64_t parts)
{
    const Expr *error = READER_CALL(reader, "abs", reader_binary(reader, EXPR_SUBTRACT, a, b));
    return reader_finds_true(
        reader,
        reader_relation(reader,
                        reader_binary(reader, EXPR_MULTIPLY, reader_integer(reader, parts), error),
                        EXPR_AT_MOST, READER_CALL(reader, "abs", a)));
}

static bool is_whole(Reader *reader, const Operand *side)
{
    Value value;
    return reader_tries(reader, side->term.tree, &value) && value_is_integer(value);
}

/* Under a sine or a limit, or in e^{iπ/2}, they have no other meaning. */
static bool confirms_constants(Gleanings found, const Expr *a, const Expr *b)
{
    return !(found.uses & USES_BARE_E) &&
           (found.uses & USES_ANALYSIS || (found.uses & USES_RADIANS && a->size + b->size > 7));
}

static void weigh_constants(Reader *reader, const Item *relation, const Operand *left,
                            const Operand *right)
{
    Gleanings *found = &reader->found;
    const Expr *a = left->term.tree, *b = right->term.tree;
    bool is_equality = relation->code == '=' && !item_is_negated(relation);
    if (!is_equality && relation->code != U'≈') {
        bool is_strict = relation->code == '<' || relation->code == '>';
        bool is_lone_i = (is_lone_constant(left) && text_is(a->text, "i")) ||
                         (is_lone_constant(right) && text_is(b->text, "i"));
        bool is_vague = found->uses & USES_BARE_E && !found->places;
        if (is_lone_i ||
            (is_vague && !(is_strict && are_near(reader, a, b, 2) && are_near(reader, b, a, 2))))
            reader_fail(reader, TEX_FREE_VARIABLE, "it has a free variable");
        else if (is_vague)
            found->certainty = TEX_POSSIBLE;
    } else if (is_lone_constant(left) || is_lone_constant(right)) {
        bool is_estimate = !is_equality && found->places;
        if (!(is_estimate || found->places > 1 || a->size + b->size > 3) ||
            !are_near(reader, a, b, is_estimate ? 2 : 20))
            found->certainty = TEX_POSSIBLE;
    } else if (is_equality && left->term.sort <= SORT_UNKNOWN &&
               !confirms_constants(*found, a, b) &&
               is_whole(reader, left) != is_whole(reader, right) && !are_near(reader, a, b, 1000)) {
        found->certainty = TEX_POSSIBLE;
    }
}

void weigh_guesses(Reader *reader, const Item *relation, const Operand *left, const Operand *right)
{
    const Expr *a = left->term.tree, *b = right->term.tree;
    if (relation->code == U'∈' && span_is_domain(right->span) && left->found.uses & USES_CONSTANT &&
        (is_lone_constant(left) || !(left->found.uses & USES_RADIANS)))
        reader->found.certainty = TEX_POSSIBLE;
    if (a->has_free || b->has_free)
        return;
    if (reader->found.uses & USES_CONSTANT)
        weigh_constants(reader, relation, left, right);
    if (reader->found.uses & USES_SEQUENCE && !term_is_sign(right->term) &&
        !term_is(right->term, 0) && !are_near(reader, a, b, 2))
        reader->found.certainty = TEX_POSSIBLE;
}

static bool ends_with_d(const Expr *tree)
{
    if (tree->kind == EXPR_POWER || tree->kind == EXPR_NEGATE)
        return ends_with_d(tree->parts[0]);
    if (tree->kind == EXPR_MULTIPLY)
        return ends_with_d(tree->parts[1]);
    return tree->kind == EXPR_FREE && text_is_listed(tree->text, "d delta");
}

typedef struct Differentials {
    size_t letters, before_variables;
    bool has_c, has_quotient; /* in cx + dy, the two are coefficients */
} Differentials;

static void count_differentials(const Expr *tree, Differentials *found)
{
    found->letters += tree->kind == EXPR_FREE && ends_with_d(tree);
    found->has_c |= tree->kind == EXPR_FREE && text_is(tree->text, "c");
    found->has_quotient |= tree->kind == EXPR_DIVIDE && tree->parts[1]->kind == EXPR_MULTIPLY &&
                           ends_with_d(tree->parts[1]->parts[0]);
    found->before_variables +=
        tree->kind == EXPR_MULTIPLY && tree->parts[1]->has_free && ends_with_d(tree->parts[0]);
    for (size_t i = 0; i < tree->count; i++)
        if (tree->parts[i]->has_free)
            count_differentials(tree->parts[i], found);
}

void weigh_open_claim(Reader *reader, const Expr *claim)
{
    enum { LARGEST_CLAIM = 10000 };
    Differentials found = {0};
    if (claim->size <= LARGEST_CLAIM)
        count_differentials(claim, &found);
    if (found.letters && found.letters == found.before_variables &&
        (found.has_quotient || !found.has_c))
        reader_fail(reader, TEX_FREE_VARIABLE, "it has differentials");
    if (reader->arithmetic == TEX_NIMBER || reader->context->is_demanded)
        return;
    if (reader->found.uses & USES_NIM_PRODUCT && !reader_hears_of(reader, "nim nimber nimbers"))
        reader_fail(reader, TEX_FREE_VARIABLE, "it may have a tensor product");
    else if (reader->found.uses & USES_NIM_PRODUCT)
        reader_guess(reader, TEX_LIKELY, "⊗ is the nim product");
    if (reader->found.uses & USES_NIM_SUM)
        reader_guess(reader, TEX_LIKELY, "⊕ is the nim sum, or exclusive or");
}
