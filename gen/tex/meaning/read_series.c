/* Notation that binds an index: sums, products, nim sums and set-builders. */
#include "gen/tex/meaning/reader.h"

/* Where an index runs. */
typedef struct IndexRange {
    const Expr *source; /* or the first value, if it has no end */
    bool is_endless;
} IndexRange;

bool item_starts_series(const Item *item)
{
    return item->code == U'∑' || item->code == U'∏' || item->code == U'⨁' || item->code == U'⨂';
}

static Term unbounded(Reader *reader)
{
    return reader_refuse(reader, "an index has no finite range that can be read");
}

/* Each index has a name of its own that no letter can spell, so it binds only what it should. */
bool index_of(Reader *reader, const Item *letter, Index *index)
{
    Text name = tex_is_letter(letter->code) && !letter->atom->font ? atom_name(reader, letter->atom)
                                                                   : (Text){0};
    if (!name.length || text_is(name, "omega"))
        return false;
    *index =
        (Index){letter->code,
                text_of(arena_printf(reader->arena, "%.*s#%u", TEXT_ARGS(name), reader->depth)), 0,
                reader->indices};
    return true;
}

const Expr *with_plain_names(const Expr *binding)
{
    ExprVariable *variables = (ExprVariable *)binding->binder->variables;
    for (size_t i = 0; i < binding->binder->count; i++)
        variables[i].name.length = strcspn(variables[i].name.data, "#");
    return binding;
}

const Expr *index_lambda(Reader *reader, const Index *index, const Expr *body)
{
    return with_plain_names(expr_lambda(reader->arena, body->span, &index->name, 1, body));
}

const Expr *index_generator(Reader *reader, const Index *index, const Expr *source,
                            const Expr *body)
{
    const Expr *clause = expr_clause(reader->arena, source->span, index->name, source, NULL);
    const Expr *generator = expr_generator(reader->arena, body->span, &clause, 1, body);
    with_plain_names(clause);
    return generator;
}

static const Expr *read_bound(Reader *reader, ItemSpan span, ExprKind shift)
{
    const Expr *bound = term_as_number(reader, read_span(reader, span)).tree;
    return shift ? reader_binary(reader, shift, bound, reader_integer(reader, 1)) : bound;
}

/* For a range that is only a condition, as in ∏_{p | 12}. */
static void doubt_primes(Reader *reader, const Index *index)
{
    if (index->letter == 'p')
        reader_doubt(reader, "an index p could range over the primes alone");
}

static bool is_below(const Item *item)
{
    return (item->code == '<' || item->code == U'≤' || item->code == U'⩽') &&
           !item_is_negated(item);
}

static IndexRange range_between(Reader *reader, const Expr *low, const Expr *high)
{
    bool is_endless = high->is_builtin && text_is(high->text, "infinity");
    return (IndexRange){is_endless ? low : reader_binary(reader, EXPR_RANGE, low, high),
                        is_endless};
}

/* low ("<" | "≤") index ("<" | "≤") high */
static IndexRange read_inequalities(Reader *reader, ItemSpan span, Index *index)
{
    const Item *first = span.from;
    while (first < span.to && !is_below(first))
        first++;
    if (span.to - first < 4 || !is_below(first + 2) || !index_of(reader, first + 1, index))
        return (IndexRange){unbounded(reader).tree};
    doubt_primes(reader, index);
    const Expr *low =
        read_bound(reader, (ItemSpan){span.from, first}, first->code == '<' ? EXPR_ADD : 0);
    return range_between(reader, low,
                         read_bound(reader, (ItemSpan){first + 3, span.to},
                                    first[2].code == '<' ? EXPR_SUBTRACT : 0));
}

/* range = index "=" low, with `high` | index "∈" set | index "|" number | index "≥" low |
 * inequalities Only a sum or a product counts in integers without saying so. */
static IndexRange read_range(Reader *reader, ItemSpan span, Atom *high, bool is_counting,
                             Index *index)
{
    uint32_t relation =
        span.to - span.from >= 3 && !item_is_negated(span.from + 1) ? span.from[1].code : 0;
    ItemSpan rest = {span.from + (relation ? 2 : 0), span.to};
    if (relation == '=' && high && index_of(reader, span.from, index)) {
        const Expr *low = read_bound(reader, rest, 0);
        return range_between(reader, low, term_as_number(reader, read_atom(reader, high)).tree);
    }
    if (!high && relation == U'∈' && index_of(reader, span.from, index)) {
        Term set = read_span(reader, rest);
        return (IndexRange){set.sort == SORT_SET       ? READER_CALL(reader, "unique", set.tree)
                            : set.sort == SORT_UNKNOWN ? set.tree
                                                       : unbounded(reader).tree};
    }
    if (high || !is_counting)
        return (IndexRange){unbounded(reader).tree};
    bool divides = relation == U'∣' || relation == '|';
    if ((!divides && relation != U'≥') || !index_of(reader, span.from, index))
        return read_inequalities(reader, span, index);
    doubt_primes(reader, index);
    const Expr *bound = read_bound(reader, rest, 0);
    return divides
               ? (IndexRange){READER_CALL(reader, "divisors", READER_CALL(reader, "abs", bound))}
               : (IndexRange){bound, true};
}

static IndexRange read_integer_range(Reader *reader, ItemSpan span, Atom *high, bool is_counting,
                                     Index *index)
{
    TexArithmetic arithmetic = reader->arithmetic;
    reader->arithmetic = TEX_ORDINARY;
    IndexRange range = read_range(reader, span, high, is_counting, index);
    reader->arithmetic = arithmetic;
    return range;
}

static const char *fold_of(Reader *reader, uint32_t sign)
{
    bool is_nimber = reader->arithmetic == TEX_NIMBER;
    reader->found.uses |= is_nimber ? USES_NIM_ARITHMETIC : 0;
    if (sign == U'⨁' || (sign == U'∑' && is_nimber))
        return "nimadd";
    return sign == U'⨂' || is_nimber ? "nimmul" : sign == U'∑' ? "sum" : "product";
}

/* series = ("∑" | "∏" | "⨁" | "⨂") range product
 * A constant factor may stand inside or outside a sum to the same effect, but not the others. */
Term read_series(Reader *reader)
{
    uint32_t sign = reader->at++->code;
    Atom *scripts = reader_scripts(reader);
    if (!scripts || !scripts->below)
        return unbounded(reader);
    reader->at++;
    Index index = {0};
    IndexRange range = read_integer_range(reader, span_of(tex_items(reader->arena, scripts->below)),
                                          scripts->above, true, &index);
    if (reader->obstacle ||
        (range.is_endless && (sign != U'∑' || reader->arithmetic != TEX_ORDINARY)))
        return unbounded(reader);
    reader->indices = &index;
    const Item *first = reader->at;
    Term body = read_product(reader, sign == U'∑' ? NULL : &index);
    reader->indices = index.outer;
    bool has_nim_product = sign == U'∑' && reader->arithmetic != TEX_NIMBER &&
                           span_find((ItemSpan){first, reader->at}, U'⊗') < reader->at;
    bool is_followed = sign == U'∑' || sign == U'∏'
                           ? reader_sees(reader, U'⊕')
                           : reader_sees(reader, '+') || reader_sees(reader, U'−');
    if (has_nim_product || is_followed || (reader->at < reader->end && item_is_mod(reader->at)))
        return reader_doubt(reader,
                            "it is not clear how far a sum or product reaches; add parentheses");
    if (body.sort >= SORT_SET || (reader->arithmetic == TEX_ORDINAL && body.sort != SORT_NUMBER) ||
        (body.sort == SORT_TRANSFINITE && reader->arithmetic != TEX_SURREAL))
        return reader_refuse(reader, "only numbers, games and matrices are summed");
    if (range.is_endless)
        return term_of(
            reader,
            READER_CALL(reader, "series", index_lambda(reader, &index, body.tree), range.source),
            body.sort);
    body.tree = READER_CALL(reader, fold_of(reader, sign),
                            index_generator(reader, &index, range.source, body.tree));
    return term_with(body, body.traits & (TRAIT_INTEGER | TRAIT_NONNEGATIVE));
}

/* builder = sum ":" index "∈" set */
Term read_set_builder(Reader *reader, ItemSpan inside, const Item *colon)
{
    Index index = {0};
    IndexRange range =
        read_integer_range(reader, (ItemSpan){colon + 1, inside.to}, NULL, false, &index);
    if (reader->obstacle)
        return unbounded(reader);
    reader->indices = &index;
    Term body = read_span(reader, (ItemSpan){inside.from, colon});
    reader->indices = index.outer;
    if (body.sort == SORT_SET || body.sort > SORT_TUPLE)
        return reader_refuse(reader, "sets inside sets and tuples are not compared");
    return term_of(reader, index_generator(reader, &index, range.source, body.tree), SORT_SET);
}
