/* Loopy games written with \mathbf{pass}, or with a label such as a{:} that an option repeats. They
 * are read as the list of positions that `loopy` takes. */
#include "gen/tex/meaning/reader.h"

/* A position whose options are being read. */
typedef struct OpenPosition {
    ItemSpan label; /* empty if it has none */
    size_t number;
    const struct OpenPosition *outer;
} OpenPosition;

static bool is_pass(const Item *item)
{
    return item_has_kind(item, ATOM_WORD) && item->atom->font == FONT_BOLD &&
           text_is(item->atom->text, "pass");
}

/* The end of the letter, and perhaps digits, that start the span; or span.from. */
static const Item *name_end(ItemSpan span)
{
    const Item *end = span.from;
    if (end == span.to || end->code < 'a' || end->code > 'z' || end->atom->font != FONT_DEFAULT)
        return end;
    return ++end < span.to && item_has_kind(end, ATOM_NUMBER) ? end + 1 : end;
}

/* The brace after a label that starts the span; or span.from. A plain colon has other meanings. */
static const Item *after_label(ItemSpan span)
{
    const Item *colon = name_end(span);
    bool is_label = colon > span.from && span.to - colon > 1 && colon->code == ':' &&
                    colon->atom->flags & ATOM_BRACED && colon[1].code == '{';
    return is_label ? colon + 1 : span.from;
}

static const OpenPosition *position_named(ItemSpan name, const OpenPosition *open)
{
    for (; open && name.from < name.to; open = open->outer)
        if (open->label.to - open->label.from == name.to - name.from &&
            open->label.from->code == name.from->code &&
            (name.to - name.from == 1 ||
             text_equals(open->label.from[1].atom->text, name.from[1].atom->text)))
            return open;
    return NULL;
}

static bool names_a_position(ItemSpan span, const OpenPosition *open)
{
    for (; span.from < span.to; span.from++)
        if (position_named((ItemSpan){span.from, name_end(span)}, open))
            return true;
    return false;
}

static bool has_pass_or_label(ItemSpan span)
{
    for (; span.from < span.to; span.from++)
        if (is_pass(span.from) || after_label(span) > span.from)
            return true;
    return false;
}

bool reader_sees_loopy_graph(const Reader *reader)
{
    ItemSpan span = {after_label(reader_rest(reader)), reader->end};
    if (span.from->code != '{')
        return false;
    span.to = span_closer(span);
    return has_pass_or_label((ItemSpan){reader->at, span.to}) &&
           span_has_bar((ItemSpan){span.from + 1, span.to});
}

static Term pair_of(Reader *reader, Terms sides[2])
{
    Term lists[] = {{reader_list(reader, sides[0])}, {reader_list(reader, sides[1])}};
    return (Term){reader_list(reader, (Terms){lists, 2})};
}

static Term move_to(Reader *reader, size_t number)
{
    return (Term){
        reader_list(reader, (Terms){&(Term){reader_integer(reader, (int64_t)number)}, 1})};
}

static Term read_position(Reader *reader, Terms *positions, ItemSpan label, ItemSpan inside,
                          const OpenPosition *outer);

/* option = "pass" | name | [name "{:}"] "{" position "}" | sum */
static Term read_option(Reader *reader, Terms *positions, ItemSpan span, const OpenPosition *open)
{
    if (span.to - span.from == 1 && is_pass(span.from))
        return move_to(reader, open->number);
    const OpenPosition *named = name_end(span) == span.to ? position_named(span, open) : NULL;
    if (named)
        return move_to(reader, named->number);
    ItemSpan braces = {after_label(span), span.to};
    ItemSpan label = {span.from, braces.from - (braces.from > span.from)};
    if (braces.from < braces.to && braces.from->code == '{' && braces.to[-1].code == '}' &&
        span_closer(braces) == braces.to - 1)
        return read_position(reader, positions, label, (ItemSpan){braces.from + 1, braces.to - 1},
                             open);
    if (names_a_position(span, open))
        return reader_refuse(reader, "a label must be a whole option, not part of a sum");
    Term option = read_span(reader, span);
    return option.sort > SORT_GAME ? reader_refuse(reader, "only games can be options") : option;
}

static Terms read_side(Reader *reader, Terms *positions, ItemSpan span, const OpenPosition *open)
{
    if (!has_pass_or_label(span) && !names_a_position(span, open))
        return read_options(reader, span);
    Terms options = {0};
    if (span_has_bar(span)) {
        Term inner = read_position(reader, positions, (ItemSpan){0}, span, open);
        VECTOR_PUSH_IN(reader->arena, &options, inner);
        return options;
    }
    for (const Item *comma = span.from; comma < span.to && !reader->obstacle;
         span.from = comma + (comma < span.to)) {
        comma = span_find(span, ',');
        Term option = read_option(reader, positions, (ItemSpan){span.from, comma}, open);
        VECTOR_PUSH_IN(reader->arena, &options, option);
    }
    return options;
}

/* Adds the position to the list, and returns the move to it. */
static Term read_position(Reader *reader, Terms *positions, ItemSpan label, ItemSpan inside,
                          const OpenPosition *outer)
{
    ItemSpan bar;
    if (!span_main_bar(inside, &bar) || bar.from == inside.to)
        return reader_doubt(reader,
                            "it is not clear which bar separates Left's options from Right's");
    if (position_named(label, outer))
        return reader_doubt(reader, "two positions have the same label");
    VECTOR_PUSH_IN(reader->arena, positions, (Term){0});
    OpenPosition open = {label, positions->count, outer};
    Terms sides[2] = {{0}};
    if (reader_enter(reader)) {
        sides[0] = read_side(reader, positions, (ItemSpan){inside.from, bar.from}, &open);
        sides[1] = read_side(reader, positions, (ItemSpan){bar.to, inside.to}, &open);
    }
    reader->depth--;
    positions->items[open.number - 1] = pair_of(reader, sides);
    return move_to(reader, open.number);
}

Term read_loopy_graph(Reader *reader)
{
    const Item *brace = after_label(reader_rest(reader));
    ItemSpan label = {reader->at, brace - (brace > reader->at)};
    reader->at = brace;
    ItemSpan inside = read_brackets(reader, '}');
    Terms positions = {0};
    read_position(reader, &positions, label, inside, NULL);
    reader->found.uses |= USES_GAME | USES_BRACES;
    return term_of(reader, READER_CALL(reader, "loopy", reader_list(reader, positions)), SORT_GAME);
}
