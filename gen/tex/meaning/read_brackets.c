/* Whatever stands between brackets: groups, tuples, sets, floors, sizes and binomials. */
#include "gen/tex/meaning/reader.h"

ItemSpan read_brackets(Reader *reader, uint32_t closer)
{
    const Item *opener = reader->at, *last = span_closer((ItemSpan){opener, reader->end});
    if (last == reader->end || last->code != closer) {
        reader_fail(reader, TEX_UNKNOWN_NOTATION, "its brackets do not match");
        return (ItemSpan){opener, opener};
    }
    reader->at = last + 1;
    return (ItemSpan){opener + 1, last};
}

/* In \{1,000, 2,000\} some commas group digits and others do not. */
static bool mixes_commas(ItemSpan span)
{
    bool has_loose = false, has_grouping = false;
    for (const Item *comma = span_find(span, ','); comma + 1 < span.to;
         comma = span_find((ItemSpan){comma + 1, span.to}, ',')) {
        has_loose |= !item_is_tight(comma + 1);
        has_grouping |= comma > span.from && comma + 2 <= span.to &&
                        span_grouped_digits((ItemSpan){comma - 1, comma + 2}) > comma;
    }
    return has_loose && has_grouping;
}

Term read_list(Reader *reader, ItemSpan span, size_t *count)
{
    Term list = term_of(text_of(""), PRECEDENCE_ATOM, SORT_NUMBER);
    *count = 0;
    if (mixes_commas(span))
        return reader_fail(reader, TEX_AMBIGUOUS,
                           "a comma could group digits or separate items; write 1{,}000");
    for (const Item *from = span.from; span.from < span.to && !reader->obstacle;) {
        const Item *comma = span_find((ItemSpan){from, span.to}, ',');
        while (from < comma && item_is_break(from))
            from++;
        Term item = read_span(reader, (ItemSpan){from, comma});
        Sort sort = item.sort > list.sort ? item.sort : list.sort;
        list = ++*count == 1 ? item : term_append(reader, list, ", ", item.text);
        list.sort = sort;
        if (item.sort == SORT_SET && (*count > 1 || comma < span.to))
            return reader_fail(reader, TEX_UNKNOWN_NOTATION,
                               "sets inside sets and tuples are not compared");
        if (comma == span.to)
            break;
        from = comma + 1;
    }
    return list;
}

static Term list_of(Reader *reader, Term items, Sort sort)
{
    return term_of(reader_format(reader, "[%]", items.text), PRECEDENCE_ATOM, sort);
}

static bool could_be_legendre_symbol(ItemSpan inside)
{
    if (inside.to - inside.from != 1 || !item_has_kind(inside.from, ATOM_FRACTION))
        return false;
    const Atom *below = inside.from->atom->below;
    return below->kind != ATOM_NUMBER || (below->text.data[below->text.length - 1] - '0') % 2;
}

static Term read_binomial(Reader *reader, Atom *fraction)
{
    Term above = read_atom(reader, fraction->above), below = read_atom(reader, fraction->below);
    return term_call(reader, "binomial", above, &below,
                     above.traits & (TRAIT_INTEGER | TRAIT_NONNEGATIVE));
}

/* "(" sum ")" | tuple | binomial | "(" digits ")" "_2" */
static Term read_parenthesised(Reader *reader)
{
    const Item *opener = reader->at;
    ItemSpan inside = read_brackets(reader, ')');
    bool is_single = inside.to - inside.from == 1;
    if (is_single && item_has_kind(inside.from, ATOM_FRACTION) &&
        inside.from->atom->flags & ATOM_NO_RULE)
        return read_binomial(reader, inside.from->atom);
    const Atom *scripts = reader_scripts(reader);
    if (is_single && scripts && scripts->below && scripts->below->kind == ATOM_NUMBER &&
        text_is(scripts->below->text, "2")) {
        Item numeral[] = {opener[1], *reader->at++};
        return read_span(reader, (ItemSpan){numeral, numeral + 2});
    }
    size_t count;
    Term term = read_list(reader, inside, &count);
    if (count != 1)
        return count ? list_of(reader, term, SORT_TUPLE)
                     : reader_fail(reader, TEX_UNKNOWN_NOTATION, "its parentheses are empty");
    term.traits &= ~(unsigned)(TRAIT_REMAINDER | TRAIT_BARE_SWITCH);
    term.traits |= is_single && !item_has_kind(inside.from, ATOM_FRACTION) ? TRAIT_BRACKETED : 0;
    term.traits |= could_be_legendre_symbol(inside) ? TRAIT_LEGENDRE : 0;
    return term;
}

/* Square brackets group, unless they could be a floor or a residue class. */
static Term read_square_bracketed(Reader *reader)
{
    size_t count;
    ItemSpan inside = read_brackets(reader, ']');
    Term term = read_list(reader, inside, &count);
    if (count > 1) {
        term = list_of(reader, term, SORT_TUPLE);
        term.traits = TRAIT_BRACKETED;
    } else if (inside.to - inside.from < 3 ||
               (!term_has(term, TRAIT_INTEGER) && term.sort != SORT_GAME)) {
        return reader_fail(reader, TEX_AMBIGUOUS,
                           "square brackets could be a floor, a class or a list");
    }
    return term;
}

static Term read_braced(Reader *reader)
{
    ItemSpan inside = read_brackets(reader, '}');
    const Item *colon = span_find(inside, ':');
    if (colon < inside.to)
        return read_set_builder(reader, inside, colon);
    if (span_has_bar(inside))
        return read_game(reader, inside);
    if (inside.from < inside.to && span_grouped_digits(inside) == inside.to)
        return reader_fail(reader, TEX_AMBIGUOUS,
                           "a comma could group digits or separate items; write 1{,}000");
    size_t count;
    Term items = read_list(reader, inside, &count);
    if (items.sort == SORT_SET)
        return reader_fail(reader, TEX_UNKNOWN_NOTATION,
                           "sets inside sets and tuples are not compared");
    return list_of(reader, items, SORT_SET);
}

static Term size_of(Reader *reader, Term set)
{
    if (set.sort != SORT_SET)
        return reader_fail(reader, TEX_UNKNOWN_NOTATION, "only a set has a size");
    Term size =
        term_of(reader_format(reader, "count(unique(%))", set.text), PRECEDENCE_ATOM, SORT_NUMBER);
    size.traits = TRAIT_INTEGER | TRAIT_NONNEGATIVE;
    return size;
}

/* "|" sum "|". A bar where an operand is due opens; any other closes. */
static Term read_absolute_value(Reader *reader)
{
    bool was_in_bars = reader->in_bars;
    reader->at++;
    reader->in_bars = true;
    Term term = read_sum(reader);
    reader->in_bars = was_in_bars;
    if (!reader_takes(reader, '|'))
        return reader_fail(
            reader, TEX_AMBIGUOUS,
            "a lone bar could divide or separate options; write \\mid for divisibility");
    if (term.sort == SORT_SET)
        return size_of(reader, term);
    return term_call(reader, "abs", term, NULL, TRAIT_NONNEGATIVE | (term.traits & TRAIT_INTEGER));
}

Term read_bracketed(Reader *reader)
{
    uint32_t code = reader->at->code;
    switch (code) {
    case '(':
        return read_parenthesised(reader);
    case '[':
        return read_square_bracketed(reader);
    case '{':
        return read_braced(reader);
    case '|':
        return read_absolute_value(reader);
    case U'⌊':
    case U'⌈':
        return term_round(reader, read_span(reader, read_brackets(reader, code + 1)), code == U'⌈');
    case '#':
        reader->at++;
        return size_of(reader, read_power(reader));
    case U'∅':
        reader->at++;
        return term_of(text_of("[]"), PRECEDENCE_ATOM, SORT_SET);
    default:
        return reader_fail_here(reader);
    }
}
