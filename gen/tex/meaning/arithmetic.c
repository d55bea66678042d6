/* What + - * / and powers mean in each arithmetic, and on which sorts they mean anything. */
#include "gen/tex/meaning/reader.h"

enum { CLOSED_TRAITS = TRAIT_INTEGER | TRAIT_NONNEGATIVE, MOST_JOINED = 64, HIGH_POWER = 1000 };

static Sort later(Sort a, Sort b)
{
    return a > b ? a : b;
}

Term term_as_number(Reader *reader, Term term)
{
    if (term.sort > SORT_UNKNOWN)
        return reader_refuse(reader, "an operation on numbers is applied to something else");
    return term;
}

static bool has_arithmetic(Reader *reader, Term a, Term b)
{
    Sort sort = later(a.sort, b.sort);
    if (sort > SORT_TUPLE)
        reader_refuse(reader, "what goes on without end, or has no bounds, must be a whole side");
    else if (sort >= SORT_SET)
        reader_refuse(reader, "sets and tuples have no arithmetic");
    else if (sort == SORT_TRANSFINITE && reader->arithmetic < TEX_ORDINAL)
        reader_doubt(reader,
                     "arithmetic on ω needs `arithmetic: ordinal` or `arithmetic: surreal`");
    return !reader->obstacle;
}

static Term infix(Reader *reader, Term a, ExprKind kind, Term b, unsigned traits)
{
    Term result =
        term_of(reader, reader_binary(reader, kind, a.tree, b.tree), later(a.sort, b.sort));
    result.rows = a.sort == SORT_MATRIX ? a.rows : b.rows;
    result.columns = b.sort == SORT_MATRIX ? b.columns : a.columns;
    return term_with(result, traits);
}

/* function(a, b), or function(a1, a2, b) if `a` is already a call of that associative function. */
static Term call(Reader *reader, const char *function, bool is_associative, Term a, Term b)
{
    const Expr *arguments[MOST_JOINED] = {a.tree};
    size_t count = 1;
    if (is_associative && a.tree->is_builtin && expr_is_call(a.tree, function) &&
        a.tree->count > 1 && a.tree->count < MOST_JOINED)
        for (count = 0; count < a.tree->count; count++)
            arguments[count] = a.tree->parts[count];
    arguments[count++] = b.tree;
    return term_of(reader, expr_builtin(reader->arena, a.tree->span, function, arguments, count),
                   later(a.sort, b.sort));
}

Term term_nim(Reader *reader, const char *function, Term a, Term b)
{
    has_arithmetic(reader, a, b);
    Term result = call(reader, function, true, a, b);
    result.traits = result.sort == SORT_NUMBER ? CLOSED_TRAITS : 0;
    return result;
}

/* Stars are nimbers in any arithmetic, so only numerals and names change their meaning. */
static bool is_nimber_arithmetic(Reader *reader, Term a, Term b)
{
    bool is_nimber =
        reader->arithmetic == TEX_NIMBER && (a.sort != SORT_GAME || b.sort != SORT_GAME);
    if (is_nimber && (a.sort == SORT_GAME || b.sort == SORT_GAME))
        reader_doubt(reader, "a numeral beside a game could be a nimber or a number");
    reader->found.uses |= is_nimber ? USES_NIM_ARITHMETIC : 0;
    return is_nimber;
}

static bool is_ordinal_arithmetic(const Reader *reader, Term a, Term b)
{
    Sort sort = later(a.sort, b.sort);
    return reader->arithmetic == TEX_ORDINAL && (sort == SORT_TRANSFINITE || sort == SORT_UNKNOWN);
}

static void refuse_for_ordinals(Reader *reader, Term a, Term b)
{
    if (reader->arithmetic == TEX_ORDINAL && later(a.sort, b.sort) == SORT_TRANSFINITE)
        reader_refuse(reader, "ordinals have no subtraction or division; surreal numbers do");
}

static Term sum_of(Reader *reader, ExprKind kind, Term a, Term b)
{
    if ((a.traits ^ b.traits) & TRAIT_PERCENT)
        return reader_doubt(reader, "a percentage added to a number could be a percentage of it");
    return infix(reader, a, kind, b,
                 a.traits & b.traits &
                     (TRAIT_INTEGER | TRAIT_PERCENT | (kind == EXPR_ADD ? TRAIT_NONNEGATIVE : 0)));
}

static void take_as_vectors(Reader *reader, Term *a, Term *b)
{
    if (a->sort >= SORT_MATRIX && b->sort >= SORT_MATRIX) {
        *a = tuple_as_vector(reader, *a);
        *b = tuple_as_vector(reader, *b);
    }
}

Term term_add(Reader *reader, Term a, Term b)
{
    take_as_vectors(reader, &a, &b);
    if (!has_arithmetic(reader, a, b) || is_nimber_arithmetic(reader, a, b))
        return term_nim(reader, "nimadd", a, b);
    if (is_ordinal_arithmetic(reader, a, b))
        return call(reader, "ordinal_add", true, a, b);
    return sum_of(reader, EXPR_ADD, a, b);
}

Term term_subtract(Reader *reader, Term a, Term b)
{
    take_as_vectors(reader, &a, &b);
    if (!has_arithmetic(reader, a, b) || is_nimber_arithmetic(reader, a, b))
        return term_nim(reader, "nimadd", a, b);
    refuse_for_ordinals(reader, a, b);
    return sum_of(reader, EXPR_SUBTRACT, a, b);
}

/* The sign goes on a product's first factor, as it is written. */
static const Expr *negated(Reader *reader, const Expr *tree, unsigned depth)
{
    if ((tree->kind != EXPR_MULTIPLY && tree->kind != EXPR_DIVIDE) || depth == MOST_JOINED)
        return reader_unary(reader, EXPR_NEGATE, tree);
    return reader_binary(reader, tree->kind, negated(reader, tree->parts[0], depth + 1),
                         tree->parts[1]);
}

Term term_negate(Reader *reader, Term a)
{
    if (a.sort != SORT_DIGITS &&
        (!has_arithmetic(reader, a, a) || is_nimber_arithmetic(reader, a, a)))
        return term_with(a, a.traits & CLOSED_TRAITS);
    refuse_for_ordinals(reader, a, a);
    a.tree = a.sort == SORT_GAME ? reader_unary(reader, EXPR_NEGATE, a.tree)
                                 : negated(reader, a.tree, 0);
    return term_with(a, a.traits & (TRAIT_INTEGER | TRAIT_ROUNDED | TRAIT_PERCENT | TRAIT_LEGENDRE |
                                    TRAIT_SIGN));
}

Term term_multiply(Reader *reader, Term a, Term b)
{
    if (a.sort == SORT_NUMBER)
        b = tuple_as_vector(reader, b);
    if (!has_arithmetic(reader, a, b) || is_nimber_arithmetic(reader, a, b))
        return term_nim(reader, "nimmul", a, b);
    if (is_ordinal_arithmetic(reader, a, b))
        return call(reader, "ordinal_mul", true, a, b);
    unsigned traits = a.traits & b.traits & (CLOSED_TRAITS | TRAIT_LEGENDRE);
    if (term_is_sign(a) || term_is_sign(b))
        traits |= term_is_sign(a) && term_is_sign(b) ? TRAIT_SIGN
                                                     : (a.traits | b.traits) & TRAIT_LEGENDRE;
    if (term_has(a, TRAIT_ROUNDED) && term_has(b, TRAIT_POWER_OF_TEN))
        traits |= TRAIT_ROUNDED;
    Term product = infix(reader, a, EXPR_MULTIPLY, b, traits);
    product.place = traits & TRAIT_ROUNDED ? a.place + b.place : 0;
    return product;
}

Term term_divide(Reader *reader, Term a, Term b)
{
    if (!has_arithmetic(reader, a, b) || is_nimber_arithmetic(reader, a, b))
        return call(reader, "nimdiv", false, a, b);
    refuse_for_ordinals(reader, a, b);
    return infix(reader, a, EXPR_DIVIDE, b, a.traits & b.traits & TRAIT_NONNEGATIVE);
}

Term term_power(Reader *reader, Term base, Term exponent)
{
    bool is_star = base.tree->kind == EXPR_STAR || expr_is_call(base.tree, "nimber");
    if (base.sort == SORT_GAME && reader->arithmetic != TEX_NIMBER && !is_star)
        return reader_refuse(reader, "a game has no powers");
    if (!has_arithmetic(reader, base, exponent) || is_nimber_arithmetic(reader, base, base) ||
        base.sort == SORT_GAME)
        return call(reader, "nimpow", false, base, term_as_number(reader, exponent));
    if (is_ordinal_arithmetic(reader, base, exponent))
        return call(reader, "ordinal_pow", false, base, exponent);
    if (exponent.sort == SORT_GAME || exponent.sort == SORT_MATRIX)
        return reader_refuse(reader, "a superscript has no known meaning here");
    Term power = infix(reader, base, EXPR_POWER, exponent,
                       base.traits &
                           (term_has(exponent, CLOSED_TRAITS) ? CLOSED_TRAITS : TRAIT_NONNEGATIVE));
    int64_t place;
    if (term_is(base, -1))
        power.traits |= TRAIT_SIGN;
    if (term_small_integer(base) == 10 && tree_small_integer(exponent.tree, &place) &&
        llabs(place) < INT16_MAX) {
        power.traits |= TRAIT_POWER_OF_TEN;
        power.place = (int32_t)place;
    }
    return power;
}

Term term_call(Reader *reader, const char *function, Term a, const Term *b, unsigned traits)
{
    if (reader->arithmetic == TEX_NIMBER)
        return reader_doubt(reader, "an operation on integers is used under nimber arithmetic");
    const Expr *arguments[] = {term_as_number(reader, a).tree,
                               b ? term_as_number(reader, *b).tree : NULL};
    return term_with(
        term_of(reader, expr_builtin(reader->arena, a.tree->span, function, arguments, b ? 2 : 1),
                SORT_NUMBER),
        traits);
}

typedef struct Reduction {
    Arena *arena;
    const Expr *modulus;
} Reduction;

/* A quotient may be exact in the integers and have no meaning among residues, so it is left. */
static const Expr *reduced(void *data, const Expr *node)
{
    const Reduction *reduction = data;
    int64_t exponent;
    if (node->kind == EXPR_POWER &&
        !(tree_small_integer(node->parts[1], &exponent) && exponent < HIGH_POWER)) {
        const Expr *base = expr_rewrite(reduction->arena, node->parts[0], reduced, data);
        base = EXPR_BUILTIN(reduction->arena, base->span, "residue", base, reduction->modulus);
        return node->parts[1]->has_free
                   ? node
                   : expr_binary(reduction->arena, node->span, EXPR_POWER, base, node->parts[1]);
    }
    bool is_ring_operation =
        node->kind == EXPR_NEGATE || (node->kind >= EXPR_ADD && node->kind <= EXPR_MULTIPLY);
    return is_ring_operation ? NULL : node;
}

const Expr *tree_modulo(Arena *arena, const Expr *tree, const Expr *modulus)
{
    return expr_is_too_large(tree)
               ? tree
               : expr_rewrite(arena, tree, reduced, &(Reduction){arena, modulus});
}
