/* A whole formula: as links, as one logical statement, or as one value. */
#include "gen/tex/meaning/chains.h"

static const char HIDDEN[] = "it hides some of its content";

bool tex_set_arithmetic(TexContext *context, Text name)
{
    static const char *const names[] = {"ordinary", "nimber", "ordinal", "surreal"};
    size_t row = 0;
    while (row < COUNT_OF(names) && !text_is(name, names[row]))
        row++;
    bool is_modular = row == COUNT_OF(names);
    context->arithmetic = is_modular ? TEX_ORDINARY : (TexArithmetic)row;
    context->modulus = is_modular && text_starts_with(name, "mod")
                           ? text_slice(name, strlen("mod"), name.length)
                           : (Text){0};
    return !is_modular || context->modulus.length;
}

unsigned tex_language_flags(const TexContext *context)
{
    return LANG_BUILTINS_FIRST | (context->is_demanded ? 0 : LANG_HIDE_LETS);
}

static const Expr *conjunction_of(Reader *reader, const TexLink *links, size_t count)
{
    const Expr *all = links[0].claim;
    for (size_t i = 1; i < count; i++)
        all = reader_binary(reader, EXPR_AND, all, links[i].claim);
    return all;
}

static ItemSpan trimmed(ItemSpan span)
{
    while (span.from < span.to && item_is_break(span.from))
        span.from++;
    while (span.from < span.to &&
           (item_is_break(span.to - 1) || span.to[-1].code == ',' || span.to[-1].code == ';' ||
            (span.to[-1].code == '.' && (span.to - span.from < 2 || span.to[-2].code != '.'))))
        span.to--;
    return span;
}

/* 3 for ⇒ ⇐ ⇔, 2 for ∨, 1 for ∧, and otherwise 0. */
static int looseness_of(const Item *item)
{
    if (item->code == U'∧' || item->code == U'∨')
        return item->code == U'∧' ? 1 : 2;
    return item_is_connective(item) && item->code != U'¬' ? 3 : 0;
}

static const Item *find_connective(ItemSpan span, int looseness)
{
    for (int depth = 0; span.from < span.to && (depth || looseness_of(span.from) != looseness);
         span.from++)
        depth += span.from->nesting;
    return span.from;
}

static const Expr *read_statement(Reader *reader, ItemSpan span, int looseness);

/* simple = "¬" simple | "(" statement ")" | chain */
static const Expr *read_simple_statement(Reader *reader, ItemSpan span)
{
    if (span.from < span.to && span.from->code == U'¬')
        return reader_unary(reader, EXPR_NOT,
                            read_statement(reader, (ItemSpan){span.from + 1, span.to}, 0));
    if (span.from < span.to && span.from->code == '(' && span_closer(span) == span.to - 1 &&
        span.to[-1].code == ')')
        return read_statement(reader, (ItemSpan){span.from + 1, span.to - 1}, 3);
    Chain chain = chain_of(reader, span);
    Links links = {0};
    if (chain.sides.count < 2 || chain_has_modular_equality(&chain))
        return reader_fail(reader, TEX_NOT_ASSERTED, "it is not a relation").tree;
    Reader inner = *reader;
    read_links(&inner, &chain, false, &links);
    for (size_t i = 0; i < links.count; i++) {
        const TexLink *link = &links.items[i];
        if (!link->claim)
            return reader_fail(reader, link->obstacle, link->reason).tree;
        if (link->reading)
            reader_guess(reader, link->certainty, link->reading);
        reader->found.uses |= (link->has_variable ? USES_LETTER : 0) |
                              (link->uses_definition ? USES_DEFINITION : 0) |
                              (link->may_not_commute ? USES_CAPITAL : 0);
    }
    return conjunction_of(reader, links.items, links.count);
}

static const Expr *step_of(Reader *reader, const Item *arrow, const Expr *before, const Expr *after)
{
    bool is_backward = arrow->code == U'⇐' || arrow->code == U'⟸';
    if (item_is_negated(arrow))
        return reader_fail(reader, TEX_NOT_ASSERTED, "it denies an implication").tree;
    return reader_binary(reader,
                         arrow->code == U'⇔' || arrow->code == U'⟺' ? EXPR_IFF : EXPR_IMPLIES,
                         is_backward ? after : before, is_backward ? before : after);
}

/* A run of arrows is a derivation, in which each step must hold. */
static const Expr *read_statement(Reader *reader, ItemSpan span, int looseness)
{
    span = trimmed(span);
    if (!reader_enter(reader)) {
        reader->depth--;
        return reader_fail_here(reader).tree;
    }
    const Item *joint = looseness ? find_connective(span, looseness) : span.to;
    const Expr *part = looseness
                           ? read_statement(reader, (ItemSpan){span.from, joint}, looseness - 1)
                           : read_simple_statement(reader, span);
    const Expr *whole = looseness == 3 && joint < span.to ? NULL : part;
    while (joint < span.to) {
        const Item *end = find_connective((ItemSpan){joint + 1, span.to}, looseness);
        const Expr *next = read_statement(reader, (ItemSpan){joint + 1, end}, looseness - 1);
        const Expr *step = looseness == 3 ? step_of(reader, joint, part, next) : next;
        whole =
            whole ? reader_binary(reader, looseness == 2 ? EXPR_OR : EXPR_AND, whole, step) : step;
        part = next;
        joint = end;
    }
    reader->depth--;
    return whole;
}

const Expr *read_condition(Reader *reader, ItemSpan span)
{
    return read_statement(reader, span, 3);
}

TexLink whole_link(Reader *reader, ItemSpan span)
{
    TexExtent extent = {.rest = trimmed(span)};
    Span range = range_of(extent.rest);
    return (TexLink){.relations = 1,
                     .steps = 1,
                     .range = range,
                     .left_range = range,
                     .right_range = range,
                     .extent = arena_copy(reader->arena, &extent, sizeof extent)};
}

/* The whole formula as one link; false if any part of it cannot be read. */
static bool read_logic(Reader *reader, ItemSpan span, Links *links)
{
    TexLink link = whole_link(reader, span);
    link.claim = read_statement(reader, span, 3);
    bool is_read = !reader->obstacle;
    reader->obstacle = TEX_CLOSED;
    /* With a variable, its parts are hypotheses and their consequences, and stand as they are. */
    if (!is_read || (!reader->context->is_demanded &&
                     (link.claim->has_free || reader->found.uses & USES_LETTER)))
        return false;
    link.relations = 0;
    for (const Item *item = span.from; item < span.to; item++)
        link.relations += item->is_relation && item->code != U'∣';
    link.relations += !link.relations;
    link_finish(reader, &link);
    VECTOR_PUSH_IN(reader->arena, links, link);
    return true;
}

static void withhold(Reader *reader, Links *links, TexObstacle obstacle, const char *reason)
{
    for (size_t i = 0; i < links->count; i++) {
        TexLink *link = &links->items[i];
        if (link->obstacle == TEX_FREE_VARIABLE && !link->claim)
            continue;
        /* An identity holds under any condition, so it may still be tried. */
        if (link->obstacle == TEX_FREE_VARIABLE && obstacle == TEX_NOT_ASSERTED &&
            !reader->context->is_demanded) {
            link->certainty = TEX_POSSIBLE;
            continue;
        }
        reader_fail(reader, obstacle, reason);
        link_fail(reader, link);
    }
}

static const char *qualifier_reason(Reader *reader, const Item *qualifier)
{
    Text words = item_word(qualifier);
    if (!words.length)
        return "something beside it may qualify it";
    return arena_printf(reader->arena, "it is qualified by `%.*s`",
                        TEXT_ARGS(text_clip(words, 40)));
}

static int compare_links(const void *a, const void *b)
{
    const TexLink *x = a, *y = b;
    if (span_end(x->range) != span_end(y->range))
        return span_end(x->range) < span_end(y->range) ? -1 : 1;
    return x->extent->rest.from < y->extent->rest.from
               ? -1
               : x->extent->rest.from > y->extent->rest.from;
}

static Links links_of(Reader *reader, const TexFormula *formula, Outlook *outlook,
                      TexReading *reading)
{
    Links links = {0};
    bool is_plain = !outlook->qualifier && !formula->hides_content;
    if (outlook->has_logic && is_plain && read_logic(reader, outlook->items, &links)) {
        outlook->has_other_content = false;
        return links;
    }
    bool may_be_modular = false;
    for (size_t i = 0; i < outlook->chains.count && outlook->chains.count > 1; i++)
        may_be_modular |= chain_has_modular_equality(&outlook->chains.items[i]);
    for (size_t i = 0; i < outlook->chains.count; i++) {
        size_t first = links.count;
        const Operand *sides =
            read_links(reader, &outlook->chains.items[i], may_be_modular, &links);
        if (reader->context->definition_of && !formula->hides_content)
            find_definitions(reader, &outlook->chains.items[i], sides, links.items[first].range,
                             reading);
    }
    if (reader->context->definition_of)
        find_declaration(reader, outlook->items, reading);
    VECTOR_SORT(&links, compare_links);
    if (formula->hides_content)
        withhold(reader, &links, TEX_HIDDEN_CONTENT, HIDDEN);
    else if (outlook->qualifier)
        withhold(reader, &links, TEX_NOT_ASSERTED, qualifier_reason(reader, outlook->qualifier));
    else if (outlook->has_logic)
        withhold(reader, &links, TEX_NOT_ASSERTED,
                 "it is part of a logical statement that cannot be read whole");
    add_unread_relations(reader, formula, outlook->items, &links);
    return links;
}

TexReading tex_read(TexFormula *formula, const TexContext *context)
{
    Reader reader = reader_for(formula, context);
    bool is_array;
    Outlook outlook = find_chains(&reader, tex_formula_items(formula, &is_array));
    TexReading reading = {0};
    Links links = links_of(&reader, formula, &outlook, &reading);
    reading.links = links.items;
    reading.count = links.count;
    for (size_t i = 0; i < links.count; i++) {
        TexLink *link = &links.items[i];
        if (is_array && link->claim) {
            link->certainty = TEX_POSSIBLE;
            link->reading = link->reading ? link->reading : "each row of the array is an equation";
        }
        reading.reason = reading.reason || link->claim ? reading.reason : link->reason;
    }
    if (!links.count)
        reading.reason = "it states no relation";
    else if (!reading.reason && outlook.has_other_content)
        reading.reason = "part of it is in no relation";
    if (!reading.reason)
        reading.statement = conjunction_of(&reader, links.items, links.count);
    return reading;
}

static bool has_numeral(const Atom *list)
{
    for (; list; list = list->next)
        if (list->kind == ATOM_NUMBER || has_numeral(list->body) || has_numeral(list->above) ||
            has_numeral(list->below))
            return true;
    return false;
}

/* "1, 2 and 4" lists as "1, 2, 4" does. */
static ItemSpan with_commas_for_and(Items items)
{
    Item *out = items.items;
    for (const Item *item = items.items; item < items.items + items.count; item++) {
        bool is_and = text_is(item_word(item), "and");
        if (!is_and || out == items.items || out[-1].code != ',')
            *out++ =
                is_and ? (Item){ITEM_ATOM, SPACING_WIDE, .code = ',', .atom = item->atom} : *item;
    }
    return (ItemSpan){items.items, out};
}

/* The end of the items in "1, 4, 9, …"; or NULL. */
static const Item *before_last_dots(ItemSpan span)
{
    for (ptrdiff_t length = 1; length <= 3; length += 2)
        if (span.to - span.from > length + 1 && span.to[-length - 1].code == ',' &&
            span_after_dots((ItemSpan){span.to - length, span.to}) == span.to)
            return span.to - length - 1;
    return NULL;
}

static Term read_whole_value(Reader *reader, ItemSpan span, TexShape *shape)
{
    bool is_bracketed = span_is_list(span);
    span = is_bracketed ? (ItemSpan){span.from + 1, span.to - 1} : span;
    if (before_last_dots(span)) {
        *shape = TEX_SHAPE_PREFIX;
        return term_of(
            reader,
            reader_list(reader, read_items(reader, (ItemSpan){span.from, before_last_dots(span)})),
            SORT_TUPLE);
    }
    size_t count;
    Term term = read_list(reader, span, &count);
    if (term.sort == SORT_DIGITS && !is_bracketed) {
        const Expr *bounds[2];
        rounding_bounds(reader, term, true, bounds);
        *shape = TEX_SHAPE_DIGITS;
        return term_of(reader, expr_new(reader->arena, term.tree->span, EXPR_LIST, bounds, 2),
                       SORT_TUPLE);
    }
    if (term.sort > SORT_TUPLE || reader->found.uses & USES_DEGREES)
        return reader_refuse(reader, "it is not one plain value");
    if (is_bracketed || count > 1)
        term = term_of(reader, count == 1 ? reader_list(reader, (Terms){&term, 1}) : term.tree,
                       SORT_TUPLE);
    else if (!count)
        reader_refuse(reader, "it is empty");
    *shape = term.sort == SORT_SET     ? TEX_SHAPE_SET
             : term.sort == SORT_TUPLE ? TEX_SHAPE_LIST
                                       : TEX_SHAPE_SINGLE;
    return term;
}

TexValue tex_read_value(TexFormula *formula, const TexContext *context)
{
    Reader reader = reader_for(formula, context);
    ItemSpan span = trimmed(with_commas_for_and(tex_items(formula->arena, formula->list)));
    if (formula->hides_content)
        reader_fail(&reader, TEX_HIDDEN_CONTENT, HIDDEN);
    reader.reads_value = true;
    TexShape shape = TEX_SHAPE_SINGLE;
    TexLink link = {.claim = read_whole_value(&reader, span, &shape).tree,
                    .extent = &(TexExtent){span}};
    if (reader.obstacle)
        link_fail(&reader, &link);
    else
        link_finish(&reader, &link);
    return (TexValue){link.obstacle,
                      link.reason,
                      link.claim,
                      shape,
                      link.certainty,
                      link.reading,
                      link.has_variable,
                      has_numeral(formula->list),
                      shape >= TEX_SHAPE_PREFIX || reader.found.uses & USES_ANALYSIS};
}

const Expr *tex_read_operator(TexFormula *formula, const TexContext *context)
{
    Reader reader = reader_for(formula, context);
    Items items = tex_items(formula->arena, formula->list);
    Atom letters[] = {{ATOM_SYMBOL, .code = 'a'}, {ATOM_SYMBOL, .code = 'b'}};
    if (items.count != 1 || !items.items->code || item_starts_infinitesimal(items.items) ||
        tex_is_letter(items.items->code))
        return NULL;
    Item row[] = {
        {.code = 'a', .atom = &letters[0]}, *items.items, {.code = 'b', .atom = &letters[1]}};
    Text names[] = {text_of("a"), text_of("b")};
    reader.indices = &(Index){'a', names[0], .outer = &(Index){'b', names[1]}};
    Term term = read_span(&reader, (ItemSpan){row, row + COUNT_OF(row)});
    return reader.obstacle || term.sort > SORT_UNKNOWN
               ? NULL
               : expr_lambda(formula->arena, term.tree->span, names, 2, term.tree);
}
