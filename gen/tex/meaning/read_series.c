/* Notation that binds an index: sums, products, nim sums and set-builders. */
#include "gen/tex/meaning/reader.h"

bool item_starts_series(const Item *item)
{
    return item->code == U'∑' || item->code == U'∏' || item->code == U'⨁' || item->code == U'⨂';
}

static Term unbounded(Reader *reader)
{
    return reader_fail(reader, TEX_UNKNOWN_NOTATION,
                       "an index has no finite range that can be read");
}

static bool bind(Reader *reader, const Item *letter, Index *index)
{
    if (!tex_is_letter(letter->code) || letter->atom->font)
        return false;
    *index = (Index){letter->code, atom_name(reader, letter->atom), 0, reader->indices};
    return index->name.length && !text_is(index->name, "omega");
}

static Term read_bound(Reader *reader, ItemSpan span, const char *shift)
{
    Term bound = term_as_number(reader, read_span(reader, span));
    return *shift ? term_append(reader, bound, shift, text_of("1")) : bound;
}

/* For a range that is only a condition, as in ∏_{p | 12}. */
static void doubt_primes(Reader *reader, const Index *index)
{
    if (index->letter == 'p')
        reader_fail(reader, TEX_AMBIGUOUS, "an index p could range over the primes alone");
}

static bool is_below(const Item *item)
{
    return (item->code == '<' || item->code == U'≤' || item->code == U'⩽') &&
           !item_is_negated(item);
}

/* low ("<" | "≤") index ("<" | "≤") high */
static Text read_inequalities(Reader *reader, ItemSpan span, Index *index)
{
    const Item *first = span.from;
    while (first < span.to && !is_below(first))
        first++;
    if (span.to - first < 4 || !is_below(first + 2) || !bind(reader, first + 1, index))
        return unbounded(reader).text;
    doubt_primes(reader, index);
    Term low = read_bound(reader, (ItemSpan){span.from, first}, first->code == '<' ? " + " : "");
    Term high =
        read_bound(reader, (ItemSpan){first + 3, span.to}, first[2].code == '<' ? " - " : "");
    return reader_format(reader, "%..%", low.text, high.text);
}

/* range = index "=" low, with `high` | index "∈" set | index "|" number | inequalities
 * Only a sum or a product counts in integers without saying so. */
static Text read_range(Reader *reader, ItemSpan span, Atom *high, bool is_counting, Index *index)
{
    uint32_t relation =
        span.to - span.from >= 3 && !item_is_negated(span.from + 1) ? span.from[1].code : 0;
    ItemSpan rest = {span.from + (relation ? 2 : 0), span.to};
    if (relation == '=' && high && bind(reader, span.from, index)) {
        Term low = read_bound(reader, rest, "");
        return reader_format(reader, "%..%", low.text,
                             term_as_number(reader, read_atom(reader, high)).text);
    }
    if (high)
        return unbounded(reader).text;
    if (relation == U'∈' && bind(reader, span.from, index)) {
        Term set = read_span(reader, rest);
        return set.sort == SORT_SET       ? reader_format(reader, "unique(%)", set.text)
               : set.sort == SORT_UNKNOWN ? set.text
                                          : unbounded(reader).text;
    }
    if (is_counting && (relation == U'∣' || relation == '|') && bind(reader, span.from, index)) {
        doubt_primes(reader, index);
        Text number = read_bound(reader, rest, "").text;
        return reader_format(reader, "1..abs(%) if divides(%, %)", number, index->name, number);
    }
    return is_counting ? read_inequalities(reader, span, index) : unbounded(reader).text;
}

static Text read_integer_range(Reader *reader, ItemSpan span, Atom *high, bool is_counting,
                               Index *index)
{
    TexArithmetic arithmetic = reader->arithmetic;
    reader->arithmetic = TEX_ORDINARY;
    Text range = read_range(reader, span, high, is_counting, index);
    reader->arithmetic = arithmetic;
    return range;
}

static const char *pattern_of(Reader *reader, uint32_t sign)
{
    bool is_nimber = reader->arithmetic == TEX_NIMBER;
    reader->uses |= is_nimber ? USES_NIM_ARITHMETIC : 0;
    if (sign == U'⨁' || (sign == U'∑' && is_nimber))
        return "nimadd([% for % in %])";
    if (sign == U'⨂' || is_nimber)
        return "nimmul([% for % in %])";
    return sign == U'∑' ? "sum(% for % in %)" : "product(% for % in %)";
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
    Text range = read_integer_range(reader, span_of(tex_items(reader->arena, scripts->below)),
                                    scripts->above, true, &index);
    if (reader->obstacle)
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
        return reader_fail(reader, TEX_AMBIGUOUS,
                           "it is not clear how far a sum or product reaches; add parentheses");
    if (body.sort >= SORT_SET || (reader->arithmetic == TEX_ORDINAL && body.sort != SORT_NUMBER) ||
        (body.sort == SORT_TRANSFINITE && reader->arithmetic != TEX_SURREAL))
        return reader_fail(reader, TEX_UNKNOWN_NOTATION, "only numbers and games are summed");
    Text item = body.sort == SORT_GAME ? term_operand(reader, body, PRECEDENCE_ATOM) : body.text;
    Term series = term_of(reader_format(reader, pattern_of(reader, sign), item, index.name, range),
                          PRECEDENCE_ATOM, body.sort);
    series.traits = body.traits & (TRAIT_INTEGER | TRAIT_NONNEGATIVE);
    return series;
}

/* builder = sum ":" index "∈" set */
Term read_set_builder(Reader *reader, ItemSpan inside, const Item *colon)
{
    Index index = {0};
    Text range = read_integer_range(reader, (ItemSpan){colon + 1, inside.to}, NULL, false, &index);
    if (reader->obstacle)
        return unbounded(reader);
    reader->indices = &index;
    Term body = read_span(reader, (ItemSpan){inside.from, colon});
    reader->indices = index.outer;
    if (body.sort == SORT_SET)
        return reader_fail(reader, TEX_UNKNOWN_NOTATION,
                           "sets inside sets and tuples are not compared");
    Text item = body.sort == SORT_GAME ? term_operand(reader, body, PRECEDENCE_ATOM) : body.text;
    return term_of(reader_format(reader, "[% for % in %]", item, index.name, range),
                   PRECEDENCE_ATOM, SORT_SET);
}
