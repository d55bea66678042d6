/* Derivatives, integrals and limits. */
#include "gen/tex/meaning/reader.h"

enum { HIGHEST_ORDER = 6 };

static bool is_letter(const Item *item)
{
    return item->kind == ITEM_ATOM && tex_is_letter(item->code);
}

/* The letters that books use for functions of the variable, and that are no constants there. */
static const char FUNCTIONS[] = "f g", FIELDS[] = "f g h u v w phi varphi psi",
                  DEPENDENT_VARIABLES[] = "f g h u v w x y z phi varphi psi";

/* Reads with the letter bound, and gives a lambda. An empty span means the product that comes next.
 */
static Term read_function_of(Reader *reader, const Item *letter, ItemSpan span,
                             const char *dependent)
{
    Index index;
    if (reader->arithmetic != TEX_ORDINARY || !index_of(reader, letter, &index))
        return reader_refuse(reader, "calculus needs ordinary arithmetic, and a plain letter");
    reader->found.uses |= USES_ANALYSIS;
    reader->indices = &index;
    Term body =
        term_as_number(reader, span.from ? read_span(reader, span) : read_product(reader, NULL));
    reader->indices = index.outer;
    ExprNames names = expr_free_names(reader->arena, body.tree);
    for (size_t i = 0; i < names.count && !reader->context->is_demanded; i++)
        if (text_is_listed(names.items[i], dependent))
            return reader_fail(reader, TEX_FREE_VARIABLE, "a letter may depend on the variable");
    return term_of(reader, index_lambda(reader, &index, body.tree), SORT_UNKNOWN);
}

/* d/dx, d²/dx² or ∂/∂x */
bool item_starts_derivative(const Item *item)
{
    if (!item_has_kind(item, ATOM_FRACTION))
        return false;
    const Atom *above = item->atom->above, *below = item->atom->below;
    above = above->kind == ATOM_GROUP && above->body && !above->body->next ? above->body : above;
    above = above->kind == ATOM_SCRIPTS ? above->body : above;
    return (atom_is(above, 'd') || atom_is(above, U'∂')) && below->kind == ATOM_GROUP &&
           atom_is(below->body, above->code) && below->body->next;
}

static long order_of(Reader *reader, ItemSpan span, ptrdiff_t letters)
{
    if (span.to - span.from == letters)
        return 1;
    const Item *last = span.to - 1;
    return span.to - span.from == letters + 1 && last->kind == ITEM_SCRIPTS && !last->atom->below
               ? term_small_integer(read_atom(reader, last->atom->above))
               : -1;
}

Term read_derivative(Reader *reader)
{
    Atom *fraction = reader->at++->atom;
    ItemSpan below = span_of(tex_items(reader->arena, fraction->below));
    long order = order_of(reader, span_of(tex_items(reader->arena, fraction->above)), 1);
    if (order < 1 || order > HIGHEST_ORDER || order_of(reader, below, 2) != order ||
        !is_letter(below.from + 1))
        return reader_refuse(reader, "a derivative must be written d/dx or d²/dx²");
    ItemSpan inside = {0};
    if (reader->at < reader->end && reader->at->code == '[')
        inside = read_brackets(reader, ']');
    const Expr *function = read_function_of(reader, below.from + 1, inside,
                                            below.from->code == 'd' ? DEPENDENT_VARIABLES : FIELDS)
                               .tree;
    while (--order)
        function = READER_CALL(reader, "derivative", function);
    Term point = read_span(reader, (ItemSpan){below.from + 1, below.from + 2});
    return term_of(reader, READER_CALL(reader, "derivative", function, point.tree), SORT_NUMBER);
}

Term term_derivative(Reader *reader, Term term, size_t order)
{
    ExprNames names = expr_free_names(reader->arena, term.tree);
    if (names.count != 1 || reader->indices || order > HIGHEST_ORDER ||
        !text_is_listed(names.items[0], "x t"))
        return reader_fail(reader, TEX_FREE_VARIABLE, "it is not clear what its prime means");
    const Expr *function = expr_lambda(reader->arena, term.tree->span, names.items, 1,
                                       term_as_number(reader, term).tree);
    while (--order)
        function = READER_CALL(reader, "derivative", function);
    reader_guess(reader, TEX_LIKELY, "a prime is a derivative");
    return term_of(
        reader,
        READER_CALL(reader, "derivative", function, reader_leaf(reader, EXPR_FREE, names.items[0])),
        SORT_NUMBER);
}

/* The d of the differential that closes an integral, outside all brackets; or span.to. */
static const Item *find_differential(ItemSpan span)
{
    int depth = 0, open = 0;
    for (const Item *item = span.from; item + 1 < span.to && depth >= 0; depth += item++->nesting) {
        open += item->code == U'∫';
        if (!depth && item->code == 'd' && is_letter(item + 1) && !open--)
            return item;
    }
    return span.to;
}

/* ∫ f dx, or ∫ dx/g. */
static Term read_integrand(Reader *reader)
{
    const Item *d = find_differential(reader_rest(reader)), *from = reader->at;
    if (d < reader->end) {
        reader->at = d + 2;
        Item one = {.atom = &(Atom){ATOM_NUMBER, .text = {"1", 1}}};
        return read_function_of(
            reader, d + 1, from < d ? (ItemSpan){from, d} : (ItemSpan){&one, &one + 1}, FUNCTIONS);
    }
    ItemSpan above = {0};
    if (reader_sees_atom(reader, ATOM_FRACTION))
        above = span_of(tex_items(reader->arena, from->atom->above));
    if (above.to - above.from < 2 || find_differential(above) != above.to - 2)
        return reader_refuse(reader, "an integral needs its differential, such as dx");
    reader->at++;
    reader->differential = above.to[-1].code;
    Term integrand = read_function_of(reader, above.to - 1, (ItemSpan){from, from + 1}, FUNCTIONS);
    reader->differential = 0;
    return integrand;
}

Term read_integral(Reader *reader)
{
    reader->at++;
    Atom *scripts = reader_scripts(reader);
    if (scripts && !(scripts->below && scripts->above))
        return reader_refuse(reader, "an integral over a region is not read");
    reader->at += scripts != NULL;
    Term integrand = read_integrand(reader);
    if (!scripts)
        return term_of(reader, integrand.tree,
                       reader->obstacle ? SORT_NUMBER : SORT_ANTIDERIVATIVE);
    const Expr *from = term_as_number(reader, read_atom(reader, scripts->below)).tree;
    const Expr *to = term_as_number(reader, read_atom(reader, scripts->above)).tree;
    return term_of(reader, READER_CALL(reader, "integral", integrand.tree, from, to), SORT_NUMBER);
}

/* limit = "lim" "_" letter "→" point ["^+" | "^-"] product */
Term read_limit(Reader *reader)
{
    Atom *scripts = reader_scripts(reader);
    ItemSpan below = scripts && !scripts->above ? span_of(tex_items(reader->arena, scripts->below))
                                                : (ItemSpan){0};
    if (below.to - below.from < 3 || !is_letter(below.from) ||
        (below.from[1].code != U'→' && below.from[1].code != U'⟶'))
        return reader_refuse(reader, "a limit must say where its variable tends");
    reader->at++;
    const Item *last = below.to - 1;
    uint32_t sign =
        last->kind == ITEM_SCRIPTS && !last->atom->below ? last->atom->above->code : last->code;
    int side = (sign == '+') - (sign == U'−');
    const Expr *arguments[3];
    arguments[1] =
        term_as_number(reader,
                       read_span(reader, (ItemSpan){below.from + 2, below.to - (side != 0)}))
            .tree;
    arguments[0] = read_function_of(reader, below.from, (ItemSpan){0}, FUNCTIONS).tree;
    arguments[2] = reader_integer(reader, side);
    return term_of(reader,
                   expr_builtin(reader->arena, scripts->range, "limit", arguments, side ? 3 : 2),
                   SORT_NUMBER);
}

Term read_evaluation(Reader *reader, Term function)
{
    Atom *scripts = reader->at++->atom;
    ExprNames names = expr_free_names(reader->arena, term_as_number(reader, function).tree);
    if (names.count != 1 || reader->context->ranged.count || reader->indices)
        return reader_doubt(reader, "it is not clear which letter takes the bounds");
    reader_guess(reader, TEX_LIKELY,
                 "bounds after a bar or a bracket give a difference of two values");
    Term ends[2];
    for (size_t i = 0; i < 2; i++) {
        Term bound = term_as_number(reader, read_atom(reader, i ? scripts->below : scripts->above));
        ends[i] = term_of(reader,
                          expr_substitute(reader->arena, function.tree, names.items[0], bound.tree),
                          SORT_NUMBER);
    }
    return term_subtract(reader, ends[0], ends[1]);
}
