/* Flattening a tree into items, and stamping marks back on it. */
#include "gen/tex/meaning/items.h"
#include "gen/tex/meaning/words.h"

#include "gen/tex/commands.h"

enum { GAP_WIDTH = EM * 9 / 10, THIN_WIDTH = EM / 5, MOST_COLUMN_PAIRS = 64 };

typedef struct Flattener {
    Arena *arena;
    Items items;
    int64_t space; /* since the last item */
    bool has_comma, takes_system;
} Flattener;

static void add_list(Flattener *flattener, Atom *list);

bool tex_is_relation(uint32_t code)
{
    if (code < 0x80)
        return code == '=' || code == '<' || code == '>';
    bool is_arrow = (code >= 0x2190 && code <= 0x21FF) || (code >= 0x27F0 && code <= 0x27FF) ||
                    (code >= 0x2900 && code <= 0x297F);
    bool is_logic =
        (code >= U'⊢' && code <= U'⊯' && code != U'⊥') || (code >= U'∴' && code <= U'∷');
    bool is_triangle = code == U'⊲' || code == U'⊳' || code == U'⧏' || code == U'⧐';
    return is_triangle || (!is_arrow && !is_logic && tex_class_of(code) == CLASS_RELATION);
}

/* clang-format off */
static int8_t nesting_of(uint32_t code)
{
    switch (code) {
    case '(': case '[': case '{': case U'⌊': case U'⌈': case U'⟨': case U'⟦': case U'⌜':
        return 1;
    case ')': case ']': case '}': case U'⌋': case U'⌉': case U'⟩': case U'⟧': case U'⌝':
        return -1;
    default:
        return 0;
    }
}
/* clang-format on */

static void add_item(Flattener *flattener, ItemKind kind, Atom *atom)
{
    int64_t space = flattener->space;
    flattener->space = 0;
    if (space >= GAP_WIDTH)
        VECTOR_PUSH_IN(flattener->arena, &flattener->items, (Item){ITEM_GAP});
    Item item = {(uint8_t)kind,
                 space <= 0            ? SPACING_NONE
                 : space <= THIN_WIDTH ? SPACING_THIN
                                       : SPACING_WIDE,
                 .atom = atom};
    if (kind == ITEM_ATOM && atom->kind == ATOM_SYMBOL) {
        item.code = atom->code;
        item.nesting = nesting_of(item.code);
        item.is_relation =
            item.code == U'‖' ? atom->class == CLASS_RELATION : tex_is_relation(item.code);
        flattener->has_comma |= item.code == ',';
    } else if (kind == ITEM_ATOM && atom->kind == ATOM_STACK && atom->body) {
        item.is_relation = atom->body->kind == ATOM_SYMBOL && tex_is_relation(atom->body->code);
    }
    VECTOR_PUSH_IN(flattener->arena, &flattener->items, item);
}

static bool is_transparent(const Atom *atom)
{
    bool is_underlined = atom->kind == ATOM_ACCENT && atom->code == U'‾' &&
                         atom->flags & ATOM_UNDER && atom->body && atom->body->kind != ATOM_SYMBOL;
    return atom->kind == ATOM_GROUP || atom->kind == ATOM_FENCED || is_underlined ||
           (atom->kind == ATOM_ENCLOSURE && text_is(atom->text, "boxed"));
}

/* In {-2}^2 the author may mean one base and the reader see another. */
static bool is_clear_base(const Atom *base)
{
    if (!base || !is_transparent(base))
        return true;
    const Atom *last = base->body;
    while (last && last->next)
        last = last->next;
    if (last == base->body)
        return is_clear_base(last);
    return last->class == CLASS_CLOSE;
}

static bool has_letter(const Atom *list)
{
    for (; list; list = list->next)
        if ((list->kind == ATOM_SYMBOL && tex_is_letter(list->code)) || has_letter(list->body) ||
            has_letter(list->above) || has_letter(list->below))
            return true;
    return false;
}

/* In \text{(as $2 + 2 = 4$)}, the inner formula says what it would say in prose. */
static bool is_aside(const Atom *atom)
{
    if (!(atom->flags & ATOM_AMONG_WORDS) || atom->kind != ATOM_GROUP || !atom->body)
        return false;
    const Atom *part = atom->body->next;
    while (part && !(part->kind == ATOM_SYMBOL && tex_is_relation(part->code)))
        part = part->next;
    return part && part->next && !has_letter(atom->body);
}

static void add_list(Flattener *flattener, Atom *list)
{
    for (Atom *atom = list; atom; atom = atom->next) {
        if (atom->kind == ATOM_SPACE) {
            flattener->space += atom->size;
        } else if (atom->kind == ATOM_TEXT && !text_trim(atom->text).length) {
            flattener->space += (int64_t)atom->text.length * EM / 3;
        } else if (is_aside(atom)) {
            add_item(flattener, ITEM_GAP, atom);
            add_list(flattener, atom->body);
            add_item(flattener, ITEM_GAP, atom);
        } else if (is_transparent(atom)) {
            add_list(flattener, atom->body);
        } else if (atom->kind == ATOM_SCRIPTS && is_clear_base(atom->body)) {
            add_list(flattener, atom->body);
            add_item(flattener, ITEM_SCRIPTS, atom);
        } else {
            add_item(flattener, ITEM_ATOM, atom);
        }
    }
}

/* An array in which each row is one equation. */
static bool is_system(const Atom *table)
{
    for (const Atom *row = table->body; row; row = row->next) {
        size_t equals = 0;
        for (const Atom *cell = row->body; cell; cell = cell->next)
            for (const Atom *atom = cell->body; atom; atom = atom->next)
                equals +=
                    atom_is(atom, '=') || (atom->kind == ATOM_GROUP && atom_is(atom->body, '='));
        if (equals != 1 || row->flags & ATOM_RULE_BEFORE)
            return false;
    }
    return table->body != NULL;
}

/* The table of lines that the items from `start` on amount to, less punctuation; or NULL. */
static Atom *lone_table(const Items *items, size_t start, bool takes_system)
{
    start += takes_system && start < items->count && items->items[start].code == '{';
    if (start == items->count || !item_has_kind(&items->items[start], ATOM_TABLE))
        return NULL;
    for (size_t i = start + 1; i < items->count; i++) {
        const Item *item = &items->items[i];
        if (item->code != '.' && item->code != ',' && item->code != ';' && item->kind != ITEM_GAP)
            return NULL;
    }
    Atom *table = items->items[start].atom;
    return table->code == LAYOUT_GRID && !(takes_system && is_system(table)) ? NULL : table;
}

static const Atom *first_seen(const Atom *list)
{
    for (; list; list = list->next) {
        const Atom *inner = list->kind == ATOM_GROUP ? first_seen(list->body) : list;
        if (inner && inner->kind != ATOM_SPACE)
            return inner;
    }
    return NULL;
}

static const Atom *last_seen(const Atom *list)
{
    const Atom *last = NULL;
    for (; list; list = list->next) {
        const Atom *inner = list->kind == ATOM_GROUP ? last_seen(list->body) : list;
        last = inner && inner->kind != ATOM_SPACE ? inner : last;
    }
    return last;
}

static bool joins_two_things(const Atom *atom)
{
    bool is_sign =
        atom->kind == ATOM_SYMBOL && (atom->code == '+' || atom->code == U'−' || atom->code == '=');
    return is_sign || atom->class == CLASS_RELATION || atom->class == CLASS_BINARY;
}

/* Bit k is set if the pair of columns k holds lines of its own. It does unless an operator or a
 * relation joins it to the pair before: as the first thing in it, or on either side of the gap
 * in some row, as in a &=& b. */
static uint64_t independent_pairs(const Atom *table)
{
    uint64_t seen = 1, independent = 1, joined = 0;
    for (const Atom *row = table->body; row && table->code == LAYOUT_ALIGNED; row = row->next) {
        size_t index = 0;
        const Atom *before = NULL; /* the last thing in the row's earlier pairs */
        const Atom *latest = NULL;
        for (const Atom *cell = row->body; cell && index / 2 < MOST_COLUMN_PAIRS;
             cell = cell->next) {
            bool is_left = index % 2 == 0;
            before = is_left ? latest : before;
            uint64_t bit = (uint64_t)1 << index++ / 2;
            const Atom *first = first_seen(cell->body);
            if (!first)
                continue;
            independent |= seen & bit || joins_two_things(first) ? 0 : bit;
            bool carries_on = is_left && (atom_is(first, '+') || atom_is(first, U'⋅') ||
                                          atom_is(first, U'×') || atom_is(first, '='));
            joined |= before && (carries_on || joins_two_things(before)) ? bit : 0;
            seen |= bit;
            latest = last_seen(cell->body);
        }
    }
    return independent & ~joined;
}

static void add_lines(Flattener *flattener, Atom *list);

static void add_column(Flattener *flattener, Atom *table, size_t first, size_t end)
{
    for (const Atom *row = table->body; row; row = row->next) {
        size_t index = 0;
        if (row->flags & ATOM_PROSE)
            continue;
        add_item(flattener, ITEM_ROW, table);
        for (const Atom *cell = row->body; cell && index < end; cell = cell->next, index++) {
            if (index > first && table->code != LAYOUT_GRID)
                add_item(flattener,
                         index % 2 || table->code == LAYOUT_CHAINED ? ITEM_TAB : ITEM_GAP, NULL);
            if (index >= first)
                (row->body->next ? add_list : add_lines)(flattener, cell->body);
        }
    }
    add_item(flattener, ITEM_COLUMN, table);
}

static void add_lines(Flattener *flattener, Atom *list)
{
    size_t start = flattener->items.count;
    add_list(flattener, list);
    Atom *table = lone_table(&flattener->items, start, flattener->takes_system);
    if (!table)
        return;
    flattener->items.count = start;
    uint64_t independent = independent_pairs(table);
    for (size_t pair = 0, next = 1; pair < MOST_COLUMN_PAIRS; pair = next++) {
        while (next < MOST_COLUMN_PAIRS && !(independent >> next & 1))
            next++;
        add_column(flattener, table, 2 * pair, next < MOST_COLUMN_PAIRS ? 2 * next : SIZE_MAX);
    }
    /* What stands between rows comes last, as lines of its own. */
    for (const Atom *row = table->body; row; row = row->next) {
        if (row->flags & ATOM_PROSE) {
            size_t first = flattener->items.count;
            add_list(flattener, row->body->body);
            for (Item *item = flattener->items.items + first;
                 item < flattener->items.items + flattener->items.count; item++)
                if (item_has_kind(item, ATOM_TEXT) && !words_change_meaning(item->atom->text))
                    *item = (Item){ITEM_COLUMN, .atom = table};
            add_item(flattener, ITEM_COLUMN, table);
        }
    }
}

static size_t whole_digits(const Item *item)
{
    if (!item_has_kind(item, ATOM_NUMBER))
        return 0;
    const char *point = memchr(item->atom->text.data, '.', item->atom->text.length);
    return point ? (size_t)(point - item->atom->text.data) : item->atom->text.length;
}

static bool is_comma_in_digits(const Item *item, const Item *end)
{
    return item + 1 < end && item->code == ',' && item_is_tight(item) && item_is_tight(item + 1) &&
           whole_digits(item + 1);
}

const Item *span_grouped_digits(ItemSpan span)
{
    const Item *at = span.from;
    size_t leading = at < span.to ? whole_digits(at) : 0;
    if (!leading || leading > 3 || at->atom->text.data[0] == '0')
        return span.from;
    for (; is_comma_in_digits(at + 1, span.to); at += 2)
        if (whole_digits(at) != at->atom->text.length || whole_digits(at + 2) != 3)
            return span.from;
    return at == span.from ? at : at + 1;
}

/* A plain comma groups digits only outside brackets, where it cannot be separating a list. */
static void find_groupings(Items *items)
{
    Item *end = items->items + items->count;
    int depth = 0;
    for (Item *item = items->items; item + 2 < end; item++) {
        depth +=
            item->code == U'⌊' || item->code == U'⌈' || item->code == U'⌋' || item->code == U'⌉'
                ? 0
                : item->nesting;
        if (item[1].code != ',' || !whole_digits(item) || !whole_digits(item + 2))
            continue;
        if (item[1].atom->flags & ATOM_BRACED) {
            item[1] = (Item){ITEM_GROUPING, .atom = item[1].atom};
            continue;
        }
        bool follows_digits =
            item - items->items >= 2 && is_comma_in_digits(item - 1, end) && whole_digits(item - 2);
        const Item *last =
            depth > 0 || follows_digits ? item : span_grouped_digits((ItemSpan){item, end});
        for (Item *comma = item + 1; comma < last; comma += 2)
            *comma = (Item){ITEM_GROUPING, .atom = comma->atom};
    }
}

static Items flatten(Arena *arena, Atom *list, bool takes_system)
{
    Flattener flattener = {arena,
                           {.capacity = list && !list->next && !list->body ? 2 : 16},
                           .takes_system = takes_system};
    flattener.items.items = arena_bytes(arena, flattener.items.capacity * sizeof(Item));
    add_lines(&flattener, list);
    if (flattener.has_comma)
        find_groupings(&flattener.items);
    return flattener.items;
}

Items tex_items(Arena *arena, Atom *list)
{
    return flatten(arena, list, false);
}

Items tex_formula_items(const TexFormula *formula, bool *is_array)
{
    Items items = flatten(formula->arena, formula->list, true);
    *is_array =
        items.count && items.items[0].kind == ITEM_ROW && items.items[0].atom->code == LAYOUT_GRID;
    return items;
}

const Item *span_closer(ItemSpan span)
{
    int depth = 0;
    while (span.from < span.to && (depth += span.from->nesting) > 0)
        span.from++;
    return span.from;
}

const Item *span_find(ItemSpan span, uint32_t code)
{
    for (int depth = 0; span.from < span.to && (depth || span.from->code != code); span.from++)
        depth += span.from->nesting;
    return span.from;
}

Text item_word(const Item *item)
{
    bool has_word = item_has_kind(item, ATOM_WORD) || item_has_kind(item, ATOM_TEXT);
    return has_word && !atom_loopy_name(item->atom) ? text_trim(item->atom->text) : (Text){"", 0};
}

const char *atom_loopy_name(const Atom *atom)
{
    static const char *const names[] = {"on", "off", "over", "under", "upon", "dud"};
    bool is_bold_word = atom && atom->kind == ATOM_WORD && atom->font == FONT_BOLD;
    for (size_t i = 0; is_bold_word && i < COUNT_OF(names); i++)
        if (text_is(atom->text, names[i]))
            return names[i];
    return NULL;
}

bool item_is_unit(const Item *item)
{
    bool is_upright = item->code && item->atom->font == FONT_ROMAN &&
                      ascii_is_letter((int)item->code) && !strchr("eid", (int)item->code);
    bool is_word = item_has_kind(item, ATOM_TEXT) ||
                   (item_has_kind(item, ATOM_WORD) && item->atom->class == CLASS_ORDINARY);
    return (is_upright || is_word) && !item_is_mod(item) && !atom_loopy_name(item->atom) &&
           (item_has_kind(item - 1, ATOM_NUMBER) || item_has_kind(item - 1, ATOM_FRACTION));
}

bool item_is_mod(const Item *item)
{
    Text word = item->code ? (Text){0} : item_word(item);
    return word.length && (text_is(word, "mod") || text_is(word, "modulo"));
}

bool span_starts_modulus(ItemSpan span)
{
    const Item *word = span.from < span.to && span.from->code == '(' ? span.from + 1 : span.from;
    return word < span.to && item_is_mod(word);
}

static void stamp(ItemSpan span, TexMark mark)
{
    for (const Item *item = span.from; item < span.to; item++)
        if (item->atom && item->kind < ITEM_DOUBT && mark > item->atom->mark)
            item->atom->mark = (uint8_t)mark;
}

/* A group takes the mark that all it shows has. Returns the list's, or -1 if it shows nothing. */
static int gather_marks(Atom *list)
{
    int shared = -1;
    for (Atom *atom = list; atom; atom = atom->next) {
        int mark = atom->kind == ATOM_SPACE ? -1 : atom->mark;
        if (is_transparent(atom)) {
            mark = gather_marks(atom->body);
            atom->mark = (uint8_t)(mark < 0 ? TEX_MARK_NONE : mark);
        } else if (atom->kind >= ATOM_TABLE && atom->kind <= ATOM_CELL) {
            gather_marks(atom->body);
        }
        if (mark >= 0)
            shared = shared < 0 || shared == mark ? mark : TEX_MARK_NONE;
    }
    return shared;
}

void tex_mark(TexFormula *formula, const TexReading *reading)
{
    bool has_mark = false, lacks_mark = false;
    for (size_t i = 0; i < reading->count; i++) {
        const TexLink *link = &reading->links[i];
        lacks_mark |= link->mark == TEX_MARK_NONE;
        if (link->mark == TEX_MARK_NONE)
            continue;
        stamp(link->extent->left, link->mark);
        stamp(link->extent->rest, link->mark);
        has_mark = true;
    }
    formula->is_partly_marked = has_mark && lacks_mark;
    if (has_mark)
        gather_marks(formula->list);
}
