/* Whatever stands between brackets: groups, tuples, sets, floors, sizes and binomials. */
#include "gen/tex/meaning/reader.h"

ItemSpan read_brackets(Reader *reader, uint32_t closer)
{
    const Item *opener = reader->at, *last = span_closer((ItemSpan){opener, reader->end});
    if (last == reader->end || last->code != closer) {
        reader_refuse(reader, "its brackets do not match");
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

bool span_is_list(ItemSpan span)
{
    return span.from < span.to && span.from->code == '[' && span_closer(span) == span.to - 1 &&
           span.to[-1].code == ']' && !span_grid((ItemSpan){span.from + 1, span.to - 1}) &&
           span_find((ItemSpan){span.from + 1, span.to}, ';') == span.to;
}

static Term list_of(Reader *reader, Term items, size_t count, Sort sort)
{
    if (items.sort > SORT_TUPLE)
        return term_as_number(reader, items);
    return term_of(reader, count == 1 ? reader_list(reader, (Terms){&items, 1}) : items.tree, sort);
}

static Term read_item(Reader *reader, ItemSpan span)
{
    if (!reader->reads_value || !span_is_list(span))
        return read_span(reader, span);
    size_t count = 0;
    ItemSpan inside = {span.from + 1, span.to - 1};
    Term list = reader_enter(reader) ? read_list(reader, inside, &count) : reader_fail_here(reader);
    reader->depth--;
    return list_of(reader, list, count, SORT_TUPLE);
}

/* Up to any dots, whose end it stores. */
static Terms read_items_before(Reader *reader, ItemSpan span, const Item **after_dots)
{
    Terms items = {0};
    if (mixes_commas(span))
        reader_doubt(reader, "a comma could group digits or separate items; write 1{,}000");
    for (const Item *from = span.from; span.from < span.to && !reader->obstacle;) {
        const Item *comma = span_find((ItemSpan){from, span.to}, ',');
        while (from < comma && item_is_break(from))
            from++;
        if (after_dots && items.count && (*after_dots = span_after_dots((ItemSpan){from, comma})))
            break;
        Term item = read_item(reader, (ItemSpan){from, comma});
        VECTOR_PUSH_IN(reader->arena, &items, item);
        if ((item.sort == SORT_SET || item.sort > SORT_TUPLE) &&
            (items.count > 1 || comma < span.to))
            reader_refuse(reader, "sets inside sets and tuples are not compared");
        if (comma == span.to)
            break;
        from = comma + 1;
    }
    return items;
}

Terms read_items(Reader *reader, ItemSpan span)
{
    return read_items_before(reader, span, NULL);
}

Term read_list(Reader *reader, ItemSpan span, size_t *count)
{
    const Item *after_dots = NULL;
    Terms items = read_items_before(reader, span, &after_dots);
    *count = items.count + (after_dots != NULL);
    if (after_dots) {
        after_dots += after_dots < span.to && after_dots->code == ',';
        return terms_with_dots(reader, ELLIPSIS_LIST, items,
                               read_items(reader, (ItemSpan){after_dots, span.to}));
    }
    if (items.count == 1)
        return items.items[0];
    Sort sort = SORT_NUMBER;
    for (size_t i = 0; i < items.count; i++)
        sort = items.items[i].sort > sort ? items.items[i].sort : sort;
    return term_of(reader, reader_list(reader, items), sort);
}

static bool could_be_legendre_symbol(const Reader *reader, ItemSpan inside)
{
    if (inside.to - inside.from != 1 || !item_has_kind(inside.from, ATOM_FRACTION))
        return false;
    const Atom *below = inside.from->atom->below;
    return below->kind != ATOM_NUMBER || (below->text.data[below->text.length - 1] - '0') % 2 ||
           reader_hears_of(reader, "jacobi kronecker");
}

static Atom *lone_stack(ItemSpan inside)
{
    bool is_stack = inside.to - inside.from == 1 && item_has_kind(inside.from, ATOM_FRACTION) &&
                    inside.from->atom->flags & ATOM_NO_RULE;
    return is_stack ? inside.from->atom : NULL;
}

static Term read_stack(Reader *reader, Atom *stack, const char *function)
{
    Term above = read_atom(reader, stack->above), below = read_atom(reader, stack->below);
    return term_call(reader, function, above, &below,
                     above.traits & (TRAIT_INTEGER | TRAIT_NONNEGATIVE));
}

/* A multinomial whose parts do not add up to its top has no agreed value. */
static Term read_binomial(Reader *reader, Atom *stack)
{
    ItemSpan below = span_of(tex_items(reader->arena, stack->below));
    if (span_find(below, ',') == below.to)
        return read_stack(reader, stack, "binomial");
    Term above = term_as_number(reader, read_atom(reader, stack->above));
    const Expr *parts = reader_list(reader, read_items(reader, below));
    if (!reader_finds_true(reader, reader_relation(reader, READER_CALL(reader, "sum", parts),
                                                   EXPR_EQUAL, above.tree)) ||
        (above.tree->has_free && !parts->has_free))
        return reader_doubt(reader, "the parts of a multinomial do not add up to its top");
    return term_with(term_of(reader, READER_CALL(reader, "multinomial", parts), SORT_NUMBER),
                     TRAIT_INTEGER | TRAIT_NONNEGATIVE);
}

static Term read_legendre_symbol(Reader *reader, Atom *fraction)
{
    Term above = read_atom(reader, fraction->above), below = read_atom(reader, fraction->below);
    reader_guess(reader,
                 reader_hears_of(reader, "legendre jacobi reciprocity") ? TEX_LIKELY : TEX_POSSIBLE,
                 "a fraction in parentheses is a Legendre symbol");
    return term_call(reader, "jacobi", above, &below, TRAIT_INTEGER);
}

/* "(" sum ")" | tuple | binomial | "(" digits ")" "_2" */
static Term read_parenthesised(Reader *reader)
{
    const Item *opener = reader->at;
    ItemSpan inside = read_brackets(reader, ')');
    bool is_single = inside.to - inside.from == 1;
    if (lone_stack(inside))
        return read_binomial(reader, inside.from->atom);
    if (span_grid(inside))
        return read_matrix(reader, span_grid(inside));
    if (reader->reads_legendre && could_be_legendre_symbol(reader, inside))
        return read_legendre_symbol(reader, inside.from->atom);
    const Atom *scripts = reader_scripts(reader);
    if (is_single && scripts && scripts->below && scripts->below->kind == ATOM_NUMBER &&
        text_is(scripts->below->text, "2")) {
        Item numeral[] = {opener[1], *reader->at++};
        return read_span(reader, (ItemSpan){numeral, numeral + 2});
    }
    size_t count;
    Term term = read_list(reader, inside, &count);
    if (count != 1)
        return count ? list_of(reader, term, count, SORT_TUPLE)
                     : reader_refuse(reader, "its parentheses are empty");
    term.traits &= ~(unsigned)(TRAIT_REMAINDER | TRAIT_BARE_SWITCH);
    term.traits |= is_single && !item_has_kind(inside.from, ATOM_FRACTION) ? TRAIT_BRACKETED : 0;
    term.traits |= could_be_legendre_symbol(reader, inside) ? TRAIT_LEGENDRE : 0;
    return term;
}

static Term read_continued_fraction(Reader *reader, ItemSpan inside, const Item *semicolon)
{
    Term whole = read_span(reader, (ItemSpan){inside.from, semicolon});
    Terms all = {0}, rest = read_items(reader, (ItemSpan){semicolon + 1, inside.to});
    for (size_t i = 0; i <= rest.count; i++)
        VECTOR_PUSH_IN(reader->arena, &all, term_as_number(reader, i ? rest.items[i - 1] : whole));
    reader_guess(reader,
                 rest.count > 1 || reader_hears_of(reader, "continued") ? TEX_LIKELY : TEX_POSSIBLE,
                 "square brackets are a continued fraction");
    return term_of(reader, READER_CALL(reader, "continued_fraction", reader_list(reader, all)),
                   SORT_NUMBER);
}

static bool is_algebra(Term term)
{
    return term.tree->has_free && (term.tree->kind == EXPR_ADD || term.tree->kind == EXPR_SUBTRACT);
}

/* Square brackets group, unless they could be a floor or a residue class. */
static Term read_square_bracketed(Reader *reader)
{
    size_t count;
    ItemSpan inside = read_brackets(reader, ']');
    const Item *semicolon = span_find(inside, ';');
    if (lone_stack(inside)) {
        reader_guess(reader, TEX_LIKELY, "square brackets are a Stirling number of the first kind");
        return read_stack(reader, inside.from->atom, "stirling1");
    }
    if (span_grid(inside))
        return read_matrix(reader, span_grid(inside));
    if (semicolon < inside.to)
        return read_continued_fraction(reader, inside, semicolon);
    Term term = read_list(reader, inside, &count);
    if (count == 1 && reader_scripts(reader) && reader_scripts(reader)->below &&
        reader_scripts(reader)->above)
        return read_evaluation(reader, term);
    if (count > 1) {
        term = list_of(reader, term, count, SORT_TUPLE);
        term.traits = TRAIT_BRACKETED;
    } else if (inside.to - inside.from < 3 ||
               (!term_has(term, TRAIT_INTEGER) && term.sort != SORT_GAME &&
                term.sort != SORT_MATRIX && !is_algebra(term))) {
        return reader_doubt(reader, "square brackets could be a floor, a class or a list");
    }
    return term;
}

static Term read_braced(Reader *reader)
{
    ItemSpan rest = {reader->at + 1, reader->end};
    if (rest.from < rest.to && span_grid((ItemSpan){rest.from, rest.from + 1}) &&
        span_closer(reader_rest(reader)) == rest.to)
        return read_cases(reader);
    ItemSpan inside = read_brackets(reader, '}');
    if (lone_stack(inside))
        return read_stack(reader, inside.from->atom, "stirling2");
    const Item *colon = span_find(inside, ':');
    if (colon < inside.to)
        return read_set_builder(reader, inside, colon);
    if (span_has_bar(inside))
        return read_game(reader, inside);
    if (inside.from < inside.to && span_grouped_digits(inside) == inside.to)
        return reader_doubt(reader, "a comma could group digits or separate items; write 1{,}000");
    size_t count;
    Term items = read_list(reader, inside, &count);
    if (items.sort == SORT_SET)
        return reader_refuse(reader, "sets inside sets and tuples are not compared");
    return list_of(reader, items, count, SORT_SET);
}

static Term size_of(Reader *reader, Term set)
{
    if (set.sort != SORT_SET)
        return reader_refuse(reader, "only a set has a size");
    Term size = term_of(
        reader, READER_CALL(reader, "count", READER_CALL(reader, "unique", set.tree)), SORT_NUMBER);
    size.traits = TRAIT_INTEGER | TRAIT_NONNEGATIVE;
    return size;
}

/* "|" sum "|". A bar where an operand is due opens; any other closes. */
static Term read_absolute_value(Reader *reader)
{
    bool was_in_bars = reader->in_bars;
    uint32_t bar = reader->at++->code;
    reader->in_bars = true;
    Atom *grid =
        reader->at < reader->end ? span_grid((ItemSpan){reader->at, reader->at + 1}) : NULL;
    reader->at += grid != NULL;
    Term term = grid ? read_matrix(reader, grid) : read_sum(reader);
    reader->in_bars = was_in_bars;
    if (!reader_takes(reader, bar))
        return reader_doubt(
            reader, "a lone bar could divide or separate options; write \\mid for divisibility");
    term = bar == '|' ? term : tuple_as_vector(reader, term);
    if (term.sort == SORT_MATRIX) {
        bool is_vector = term.rows != term.columns && (term.rows == 1 || term.columns == 1);
        return is_vector || bar == '|'
                   ? term_of(reader, READER_CALL(reader, is_vector ? "norm" : "det", term.tree),
                             SORT_NUMBER)
                   : reader_doubt(reader, "a matrix has many norms");
    }
    if (bar != '|')
        return reader_refuse(reader, "`‖` has no known meaning here");
    if (term.sort == SORT_SET)
        return size_of(reader, term);
    return term_call(reader, "abs", term, NULL, TRAIT_NONNEGATIVE | (term.traits & TRAIT_INTEGER));
}

static Term read_rounded(Reader *reader, uint32_t opener)
{
    Term term = read_span(reader, read_brackets(reader, opener + 1));
    return term_call(reader, opener == U'⌈' ? "ceil" : "floor", term, NULL,
                     TRAIT_INTEGER | (term.traits & TRAIT_NONNEGATIVE));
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
    case U'‖':
        return read_absolute_value(reader);
    case U'⌊':
    case U'⌈':
        return read_rounded(reader, code);
    case '#':
        reader->at++;
        return size_of(reader, read_power(reader));
    case U'∅':
        reader->at++;
        return term_of(reader, reader_list(reader, (Terms){0}), SORT_SET);
    default:
        return reader_fail_here(reader);
    }
}
