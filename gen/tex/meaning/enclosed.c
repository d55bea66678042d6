/* Relations in brackets, tables, scripts and tags. They are in no chain, but coverage must still
 * hear of them. */
#include "gen/tex/meaning/chains.h"

static bool ends_clause(const Item *item)
{
    return item->code == ',' || (item->kind == ITEM_GAP && item->atom);
}

/* The part of the span around an item, as far as a bracket or a comma on each side. */
static ItemSpan clause_around(ItemSpan span, const Item *item)
{
    enum { FARTHEST_LOOK = 200 };
    ItemSpan clause = {item, item};
    for (int depth = 0; clause.from > span.from && item - clause.from < FARTHEST_LOOK &&
                        (depth -= clause.from[-1].nesting) >= 0 &&
                        (depth || !ends_clause(clause.from - 1));)
        clause.from--;
    for (int depth = 0; clause.to < span.to && clause.to - item < FARTHEST_LOOK &&
                        (depth += clause.to->nesting) >= 0 && (depth || !ends_clause(clause.to));)
        clause.to++;
    return clause;
}

/* A bar in brackets is a game's or a set's. */
static void add_enclosed_relations(Reader *reader, ItemSpan span, int depth, Links *links)
{
    for (const Item *item = span.from; item < span.to; item++) {
        depth = depth + item->nesting < 0 ? 0 : depth + item->nesting;
        if (depth && item->is_relation && item->code != U'∣' && item->code != U'∥' &&
            item->code != U'‖') {
            TexLink link = whole_link(reader, clause_around(span, item));
            reader_fail(reader, TEX_NOT_ASSERTED,
                        "a relation inside brackets or a table may be a condition");
            link_fail(reader, &link);
            VECTOR_PUSH_IN(reader->arena, links, link);
        }
        if (item->kind != ITEM_ATOM || item->is_relation || item->atom->kind <= ATOM_TEXT)
            continue;
        const Atom *atom = item->atom;
        for (const Atom *row = atom->kind == ATOM_TABLE ? atom->body : NULL; row; row = row->next) {
            Items cells = {0};
            for (const Atom *cell = row->body; cell; cell = cell->next)
                for (ItemSpan more = span_of(tex_items(reader->arena, cell->body));
                     more.from < more.to; more.from++)
                    VECTOR_PUSH_IN(reader->arena, &cells, *more.from);
            add_enclosed_relations(reader, span_of(cells), 1, links);
        }
        Atom *parts[] = {atom->body, atom->above, atom->below};
        size_t count = atom->kind == ATOM_TABLE || atom->kind == ATOM_TAG ? 0
                       : atom->kind == ATOM_FRACTION                      ? 3
                                                                          : 1;
        for (size_t i = 0; i < count; i++)
            if (parts[i] && (parts[i]->next || parts[i]->kind > ATOM_TEXT))
                add_enclosed_relations(reader, span_of(tex_items(reader->arena, parts[i])), 1,
                                       links);
    }
}

static bool has_relation(const Atom *list)
{
    for (; list; list = list->next)
        if (list->kind == ATOM_SYMBOL ? tex_is_relation(list->code) : has_relation(list->body))
            return true;
    return false;
}

/* A label with a variable is an index or a condition. One that starts with its relation, as in
 * \underbrace{1 + 2}_{= 3}, speaks of its base. */
static void add_label_relations(Reader *reader, Atom *label, Atom *base, Links *links)
{
    if (!has_relation(label))
        return;
    Links found = {0};
    add_enclosed_relations(reader, span_of(tex_items(reader->arena, label)), 1, &found);
    bool is_closed_brace = found.count && base && base->kind == ATOM_ACCENT &&
                           !span_free_variable(reader, span_of(tex_items(reader->arena, base)));
    for (size_t i = 0; i < found.count; i++) {
        TexLink link = found.items[i];
        link.reason = "a relation in a script, a label or a tag is not read";
        if (!link.has_variable && (is_closed_brace || !link.extent->rest.from->is_relation))
            VECTOR_PUSH_IN(reader->arena, links, link);
    }
}

static void add_labels(Reader *reader, Atom *list, Links *links)
{
    for (Atom *atom = list; atom; atom = atom->next) {
        if (atom->kind <= ATOM_SPACE)
            continue;
        if (atom->kind == ATOM_TAG)
            add_label_relations(reader, atom->body, NULL, links);
        Atom *parts[] = {atom->above, atom->below, atom->body};
        for (size_t i = 0; i < COUNT_OF(parts); i++) {
            if (i < 2 && (atom->kind == ATOM_SCRIPTS || atom->kind == ATOM_STACK))
                add_label_relations(reader, parts[i], atom->body, links);
            add_labels(reader, parts[i], links);
        }
    }
}

/* What a link that was read holds, such as the conditions of its cases, is checked with it. */
void add_unread_relations(Reader *reader, const TexFormula *formula, ItemSpan items, Links *links)
{
    Links enclosed = {0};
    add_enclosed_relations(reader, items, 0, &enclosed);
    for (size_t i = 0, chained = links->count, host = 0; i < enclosed.count; i++) {
        Span range = enclosed.items[i].range;
        while (host < chained && span_end(links->items[host].range) < span_end(range))
            host++;
        if (host < chained && links->items[host].claim &&
            links->items[host].range.offset <= range.offset)
            links->items[host].relations++;
        else
            VECTOR_PUSH_IN(reader->arena, links, enclosed.items[i]);
    }
    add_labels(reader, formula->list, links);
    add_labels(reader, formula->tag, links);
}
