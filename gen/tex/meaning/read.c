/* A whole formula: as links, as one logical statement, or as one value. */
#include "gen/tex/meaning/chains.h"

static const char HIDDEN[] = "it hides some of its content";

bool tex_arithmetic_named(Text name, TexArithmetic *arithmetic)
{
    static const char *const names[] = {"ordinary", "nimber", "ordinal", "surreal"};
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        if (text_is(name, names[i])) {
            *arithmetic = (TexArithmetic)i;
            return true;
        }
    }
    return false;
}

static Term conjunction_of(Reader *reader, const TexLink *links, size_t count)
{
    Term all = term_of(text_of(links[0].expression), PRECEDENCE_ATOM, SORT_UNKNOWN);
    for (size_t i = 1; i < count; i++)
        all = term_append(reader, all, " and ", text_of(links[i].expression));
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

static Text read_statement(Reader *reader, ItemSpan span, int looseness);

/* simple = "¬" simple | "(" statement ")" | chain */
static Text read_simple_statement(Reader *reader, ItemSpan span)
{
    if (span.from < span.to && span.from->code == U'¬')
        return reader_format(reader, "not (%)",
                             read_statement(reader, (ItemSpan){span.from + 1, span.to}, 0));
    if (span.from < span.to && span.from->code == '(' && span_closer(span) == span.to - 1 &&
        span.to[-1].code == ')')
        return reader_format(reader, "(%)",
                             read_statement(reader, (ItemSpan){span.from + 1, span.to - 1}, 3));
    Chain chain = chain_of(reader, span);
    Links links = {0};
    if (chain.sides.count < 2 || chain_has_modular_equality(&chain))
        return reader_fail(reader, TEX_NOT_ASSERTED, "it is not a relation").text;
    read_links(reader, &chain, false, &links);
    for (size_t i = 0; i < links.count; i++)
        if (links.items[i].obstacle)
            return reader_fail(reader, links.items[i].obstacle, links.items[i].reason).text;
    return conjunction_of(reader, links.items, links.count).text;
}

static Text step_of(Reader *reader, const Item *arrow, Text before, Text after)
{
    bool is_backward = arrow->code == U'⇐' || arrow->code == U'⟸';
    const char *pattern =
        arrow->code == U'⇔' || arrow->code == U'⟺' ? "((%) iff (%))" : "((%) implies (%))";
    if (item_is_negated(arrow))
        return reader_fail(reader, TEX_NOT_ASSERTED, "it denies an implication").text;
    return reader_format(reader, pattern, is_backward ? after : before,
                         is_backward ? before : after);
}

/* A run of arrows is a derivation, in which each step must hold. */
static Text read_statement(Reader *reader, ItemSpan span, int looseness)
{
    span = trimmed(span);
    if (reader->obstacle || reader->depth >= TEX_NESTING_LIMIT)
        return reader_fail(reader, TEX_UNKNOWN_NOTATION, "it is nested too deeply to check").text;
    reader->depth++;
    const Item *joint = looseness ? find_connective(span, looseness) : span.to;
    Text part = looseness ? read_statement(reader, (ItemSpan){span.from, joint}, looseness - 1)
                          : read_simple_statement(reader, span);
    Term whole = term_of(looseness == 3 && joint < span.to ? text_of("") : part, PRECEDENCE_ATOM,
                         SORT_UNKNOWN);
    while (joint < span.to && !reader->obstacle) {
        const Item *end = find_connective((ItemSpan){joint + 1, span.to}, looseness);
        Text next = read_statement(reader, (ItemSpan){joint + 1, end}, looseness - 1);
        const char *word = !whole.text.length ? "" : looseness == 2 ? " or " : " and ";
        whole = term_append(reader, whole, word,
                            looseness == 3 ? step_of(reader, joint, part, next) : next);
        part = next;
        joint = end;
    }
    reader->depth--;
    return whole.text;
}

static TexLink whole_link(Reader *reader, ItemSpan span)
{
    TexExtent extent = {.rest = trimmed(span)};
    Span range = range_of(extent.rest);
    return (TexLink){.range = range,
                     .left_range = range,
                     .right_range = range,
                     .extent = arena_copy(reader->arena, &extent, sizeof extent)};
}

/* The whole formula as one link; false if any part of it cannot be read. */
static bool read_logic(Reader *reader, ItemSpan span, Links *links)
{
    TexLink link = whole_link(reader, span);
    link.expression = term_string(reader, read_statement(reader, span, 3));
    bool is_read = !reader->obstacle;
    reader->obstacle = TEX_CLOSED;
    if (is_read)
        VECTOR_PUSH_IN(reader->arena, links, link);
    return is_read;
}

static void withhold(Reader *reader, Links *links, TexObstacle obstacle, const char *reason)
{
    for (size_t i = 0; i < links->count; i++) {
        TexLink *link = &links->items[i];
        if (link->obstacle == TEX_FREE_VARIABLE)
            continue;
        reader_fail(reader, obstacle, reason);
        link_fail(reader, link);
    }
}

static const char *qualifier_reason(Reader *reader, const Item *qualifier)
{
    Text words = item_word(qualifier);
    if (!words.length)
        return "something beside it may qualify it";
    return reader_format(reader, "it is qualified by `%`", text_clip(words, 40)).data;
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

/* A bar in brackets is a game's, and no relation. */
static bool has_relation(const Atom *list)
{
    for (const Atom *atom = list; atom; atom = atom->next) {
        bool is_bar = atom->code == U'∣' || atom->code == U'∥';
        if (atom->kind == ATOM_SYMBOL && tex_is_relation(atom->code) && !is_bar)
            return true;
        if (atom->kind != ATOM_SCRIPTS && has_relation(atom->body))
            return true;
    }
    return false;
}

/* A relation in brackets or in a table is in no chain, but coverage must still hear of it. */
static void add_enclosed_relation(Reader *reader, ItemSpan span, Links *links)
{
    TexLink link = whole_link(reader, span);
    reader_fail(reader, TEX_NOT_ASSERTED,
                "a relation inside brackets or a table may be a condition");
    link_fail(reader, &link);
    VECTOR_PUSH_IN(reader->arena, links, link);
}

static Links links_of(Reader *reader, const TexFormula *formula, Outlook *outlook)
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
    for (size_t i = 0; i < outlook->chains.count; i++)
        read_links(reader, &outlook->chains.items[i], may_be_modular, &links);
    VECTOR_SORT(&links, compare_links);
    if (!links.count && has_relation(formula->list))
        add_enclosed_relation(reader, outlook->items, &links);
    if (formula->hides_content)
        withhold(reader, &links, TEX_HIDDEN_CONTENT, HIDDEN);
    else if (outlook->qualifier)
        withhold(reader, &links, TEX_NOT_ASSERTED, qualifier_reason(reader, outlook->qualifier));
    else if (outlook->has_logic)
        withhold(reader, &links, TEX_NOT_ASSERTED,
                 "it is part of a logical statement that cannot be read whole");
    return links;
}

TexReading tex_read(TexFormula *formula, const TexContext *context)
{
    Reader reader = reader_for(formula, context);
    Outlook outlook = find_chains(&reader, tex_items(formula->arena, formula->list));
    Links links = links_of(&reader, formula, &outlook);
    TexReading reading = {links.items, links.count};
    for (size_t i = 0; i < links.count && !reading.reason; i++)
        reading.reason = links.items[i].reason;
    if (!links.count)
        reading.reason = "it states no relation";
    else if (!reading.reason && outlook.has_other_content)
        reading.reason = "part of it is in no relation";
    if (reading.reason)
        return reading;
    Text statement = conjunction_of(&reader, links.items, links.count).text;
    reading.statement = reader.obstacle    ? NULL
                        : links.count == 1 ? statement.data
                                           : term_string(&reader, statement);
    reading.reason = reader.obstacle ? reader.reason : NULL;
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

TexValue tex_read_value(TexFormula *formula, const TexContext *context)
{
    Reader reader = reader_for(formula, context);
    ItemSpan span = trimmed(with_commas_for_and(tex_items(formula->arena, formula->list)));
    if (formula->hides_content)
        reader_fail(&reader, TEX_HIDDEN_CONTENT, HIDDEN);
    /* As a value, [1] and [1/2] can only be lists. */
    bool is_bracketed = span.from < span.to && span.from->code == '[' &&
                        span_closer(span) == span.to - 1 && span.to[-1].code == ']';
    size_t count;
    Term term =
        read_list(&reader, is_bracketed ? (ItemSpan){span.from + 1, span.to - 1} : span, &count);
    if (is_bracketed || count > 1)
        term = term_of(reader_format(&reader, "[%]", term.text), PRECEDENCE_ATOM, SORT_TUPLE);
    else if (!count)
        reader_fail(&reader, TEX_UNKNOWN_NOTATION, "it is empty");
    TexValue value = {.has_numeral = has_numeral(formula->list)};
    if (reader.obstacle) {
        TexLink link = {.extent = &(TexExtent){span}};
        link_fail(&reader, &link);
        return (TexValue){link.obstacle, link.reason, .has_variable = link.has_variable,
                          .has_numeral = value.has_numeral};
    }
    value.expression = term_string(&reader, term.text);
    value.shape = term.sort == SORT_SET     ? TEX_SHAPE_SET
                  : term.sort == SORT_TUPLE ? TEX_SHAPE_LIST
                                            : TEX_SHAPE_SINGLE;
    return value;
}
