/* Finding the chains in a formula.
 *
 * First each break (a wide space, a cell, a row) is dropped if an expression plainly runs across
 * it, kept if it plainly ends one, and otherwise left inside the expression as a doubt, which
 * nothing can read. Then the items are cut into clauses, and the clauses at their relations. */
#include "gen/tex/meaning/chains.h"
#include "gen/tex/commands.h"

static const char LIST_DOUBT[] =
    "a side is one item of a list, which the relation may cover as a whole";

bool item_is_connective(const Item *item)
{
    uint32_t code = item->code;
    return code == U'⇒' || code == U'⟹' || code == U'⇐' || code == U'⟸' || code == U'⇔' ||
           code == U'⟺' || code == U'∨' || code == U'¬';
}

static bool is_punctuation(const Item *item)
{
    return item->code == ',' || item->code == ';' || item->code == '.';
}

static bool is_sign(const Item *item)
{
    return item->code == '+' || item->code == U'−' || item->code == U'±';
}

/* Whether it needs something on both sides. */
static bool is_infix(const Item *item)
{
    if (item->is_relation || item->code == '/' || item_is_mod(item))
        return true;
    AtomClass class = item->code ? tex_class_of(item->code) : CLASS_ORDINARY;
    return (class == CLASS_BINARY || class == CLASS_RELATION) && !item_starts_infinitesimal(item) &&
           item->code != U'∴' && item->code != U'∵';
}

typedef struct Break {
    ItemKind kind;    /* the strongest in a run of breaks */
    bool is_indented; /* a row starts with an empty cell or a wide space */
    bool is_broken;   /* the row is part of one long line */
} Break;

typedef struct ChainLine {
    bool has_relation; /* in the clause so far */
    bool has_gap;      /* in the row so far */
    int depth;
} ChainLine;

static bool clause_has_relation(ItemSpan rest)
{
    enum { FARTHEST_LOOK = 1000 }; /* looking no further only leaves a doubt */
    rest.to = rest.to - rest.from > FARTHEST_LOOK ? rest.from + FARTHEST_LOOK : rest.to;
    for (const Item *item = rest.from; item < rest.to && item->kind < ITEM_ROW; item++)
        if (item->is_relation)
            return true;
    return false;
}

/* A sign after a break either continues a sum or starts a new expression. */
static int resolve_sign(Break gap, ChainLine line, ItemSpan rest)
{
    if (gap.kind == ITEM_TAB || gap.is_broken ||
        (gap.kind == ITEM_ROW && gap.is_indented && !line.has_gap))
        return ITEM_ATOM;
    if (!line.has_relation)
        return rest.from->code == '+' && !line.has_gap ? ITEM_ATOM : ITEM_DOUBT;
    bool starts_anew = rest.from->code != '+' && clause_has_relation(rest);
    return starts_anew && gap.kind == ITEM_ROW && !gap.is_indented ? ITEM_ROW : ITEM_DOUBT;
}

/* The kind of item that the break becomes; ITEM_ATOM if it is dropped. */
static int resolve_break(Break gap, ChainLine line, const Item *last, ItemSpan rest)
{
    const Item *next = rest.from;
    if (gap.kind == ITEM_COLUMN || !last || next == rest.to)
        return ITEM_COLUMN;
    if (gap.kind == ITEM_ROW && next->is_relation && !is_infix(last))
        return ITEM_ROW;
    if (is_infix(last) && gap.kind == ITEM_ROW && last->code == next->code)
        return ITEM_DOUBT;
    if (is_punctuation(last) || item_has_kind(last, ATOM_TEXT))
        return next->is_relation || line.depth > 0 ? ITEM_ATOM
               : gap.kind == ITEM_ROW              ? ITEM_ROW
                                                   : ITEM_GAP;
    if (is_infix(last) || is_punctuation(next) || last->nesting > 0 || next->nesting < 0 ||
        span_starts_modulus(rest))
        return ITEM_ATOM;
    if (is_sign(next))
        return resolve_sign(gap, line, rest);
    if (is_infix(next))
        return gap.kind == ITEM_ROW && line.has_gap ? ITEM_DOUBT : ITEM_ATOM;
    if (gap.is_broken || (gap.kind == ITEM_TAB && !item_has_kind(next, ATOM_TEXT)))
        return ITEM_DOUBT;
    if (gap.kind == ITEM_ROW && gap.is_indented && !item_has_kind(next, ATOM_TEXT) &&
        !clause_has_relation(rest))
        return ITEM_DOUBT;
    return gap.kind == ITEM_ROW ? ITEM_ROW : ITEM_GAP;
}

static Break take_breaks(ItemSpan *rest)
{
    Break gap = {ITEM_GAP};
    for (const Item *first = rest->from; rest->from < rest->to && item_is_break(rest->from);
         rest->from++) {
        ItemKind kind = rest->from->kind;
        gap.is_indented = kind != ITEM_ROW;
        gap.is_broken |= kind == ITEM_ROW && rest->from->atom->code == LAYOUT_BROKEN;
        bool is_wide_tab = rest->from > first && kind <= ITEM_TAB && gap.kind <= ITEM_TAB;
        gap.kind = is_wide_tab ? ITEM_GAP : kind > gap.kind ? kind : gap.kind;
    }
    return gap;
}

/* In place, since no break makes more than one item. */
static ItemSpan resolve_breaks(Items items, bool *has_stray_term)
{
    Item *out = items.items;
    ChainLine line = {0};
    for (ItemSpan rest = span_of(items); rest.from < rest.to;) {
        if (!item_is_break(rest.from)) {
            line.depth += rest.from->nesting;
            line.has_relation = (line.has_relation && (line.depth > 0 || rest.from->code != ',')) ||
                                rest.from->is_relation;
            *out++ = *rest.from++;
            continue;
        }
        Break gap = take_breaks(&rest);
        const Item *last = out > items.items ? out - 1 : NULL;
        int kind = resolve_break(gap, line, last, rest);
        /* "= 1 + 2 (a remark)" and then "+ 3": the sum's end is not where it seems to be. */
        *has_stray_term |= gap.kind == ITEM_ROW && line.has_gap && last && rest.from < rest.to &&
                           is_infix(rest.from) && !rest.from->is_relation &&
                           (gap.is_indented || rest.from->code != U'−');
        if (kind != ITEM_ATOM)
            *out++ = (Item){(uint8_t)kind};
        if (kind == ITEM_GAP)
            line = (ChainLine){.has_gap = true, .depth = line.depth};
        else if (kind >= ITEM_ROW)
            line = (ChainLine){0};
    }
    return (ItemSpan){items.items, out};
}

static void add_sides(Reader *reader, Chain *chain, ItemSpan span, bool continues)
{
    ChainSide side = {.span = span};
    int depth = 0;
    for (const Item *item = span.from; item < span.to; item++) {
        depth += item->nesting;
        depth = depth < 0 ? 0 : depth;
        if (depth || !item->is_relation)
            continue;
        side.span.to = item;
        if (!continues || item > span.from)
            VECTOR_PUSH_IN(reader->arena, &chain->sides, side);
        side = (ChainSide){item, {item + 1, span.to}};
    }
    VECTOR_PUSH_IN(reader->arena, &chain->sides, side);
}

Chain chain_of(Reader *reader, ItemSpan span)
{
    Chain chain = {0};
    add_sides(reader, &chain, span, false);
    return chain;
}

typedef enum Joint {
    JOINT_NONE,
    JOINT_LIST,   /* a comma or "and" */
    JOINT_DIGITS, /* a comma between digits, which may be a decimal comma */
    JOINT_GAP,
    JOINT_REMARK, /* before words that give a reason, which start the next clause */
    JOINT_ROW,
    JOINT_COLUMN,
} Joint;

typedef struct Finder {
    Reader *reader;
    Outlook outlook;
    VECTOR(Chain) chains; /* with and without relations */
    size_t row_start;     /* the first chain of this row */
    size_t continued;     /* the chain that a leading relation continues, plus one; or 0 */
    Joint joint;          /* before the clause that is being gathered */
    bool follows_value;   /* the clause before it was mathematics with no relation */
} Finder;

static bool is_words(const Item *item)
{
    return item_has_kind(item, ATOM_TEXT) || item_has_kind(item, ATOM_REFERENCE);
}

static void note_qualifiers(Finder *finder, const Item *item, const Item *end)
{
    uint32_t code = item->code;
    bool is_qualifier =
        code == U'∀' || code == U'∃' || code == U'⊢' || code == U'⊨' || code == U'↯';
    Text words = code ? (Text){0} : item_word(item);
    if (words.length && !item_is_mod(item)) {
        bool is_call =
            item + 1 < end && item[1].nesting > 0 && words.length == item->atom->text.length;
        is_qualifier =
            !is_call && word_role(words, finder->reader->context->is_demanded) == WORD_QUALIFIER;
    }
    if (is_qualifier && !finder->outlook.qualifier)
        finder->outlook.qualifier = item;
    finder->outlook.has_logic |= item_is_connective(item);
}

static Joint joint_at(const Finder *finder, const Item *item, int depth)
{
    ItemSpan items = finder->outlook.items;
    if (item->kind >= ITEM_ROW)
        return item->kind == ITEM_ROW ? JOINT_ROW : JOINT_COLUMN;
    if (depth > 0)
        return JOINT_NONE;
    if (item->kind == ITEM_GAP || item->code == U'∴' || item->code == U'∵')
        return JOINT_GAP;
    const Item *next = item + 1 < items.to ? item + 1 : NULL;
    if (item->code == '.') {
        bool is_stop = (!next || item_is_break(next) || next->spacing == SPACING_WIDE) &&
                       (item == items.from || item[-1].code != '.');
        return is_stop ? JOINT_GAP : JOINT_NONE;
    }
    if (item->code == ',' && item > items.from && item_has_kind(item - 1, ATOM_NUMBER) && next &&
        item_has_kind(next, ATOM_NUMBER) && item_is_tight(next))
        return JOINT_DIGITS;
    if (item->code == ',' || item->code == ';' || item->code == U'∧')
        return JOINT_LIST;
    WordRole role = item_has_kind(item, ATOM_TEXT) ? word_role(item_word(item), false) : WORD_PLAIN;
    return role == WORD_SEPARATOR ? JOINT_LIST : role == WORD_REMARK ? JOINT_REMARK : JOINT_NONE;
}

static void doubt_last_side(Finder *finder, const char *doubt)
{
    Chain *chain = finder->chains.count ? &finder->chains.items[finder->chains.count - 1] : NULL;
    if (chain)
        chain->sides.items[chain->sides.count - 1].doubt = doubt;
}

/* A clause with no relation may say which arithmetic the others are in. */
static void note_aside(Finder *finder, ItemSpan span)
{
    for (const Item *item = span.from; item < span.to; item++) {
        bool names_setting = item_is_mod(item) || item_has_kind(item, ATOM_UNKNOWN) ||
                             (item->code && item->atom->font == FONT_BLACKBOARD) ||
                             item->code == '?';
        if (names_setting && !finder->outlook.qualifier)
            finder->outlook.qualifier = item;
    }
}

static void add_clause(Finder *finder, ItemSpan span)
{
    Joint joint = finder->joint;
    if (joint == JOINT_ROW && span.from->is_relation && finder->continued) {
        finder->row_start = finder->continued - 1;
        finder->chains.count = finder->continued;
        add_sides(finder->reader, &finder->chains.items[finder->row_start], span, true);
        finder->follows_value = false;
        return;
    }
    Chain chain = chain_of(finder->reader, span);
    bool is_value = chain.sides.count == 1 && !is_words(span.from);
    if (chain.sides.count == 1)
        note_aside(finder, span);
    const char *doubt =
        joint == JOINT_DIGITS ? "a comma between digits could be a decimal comma" : LIST_DOUBT;
    if (joint == JOINT_DIGITS || (joint == JOINT_LIST && is_value))
        doubt_last_side(finder, doubt);
    if (joint == JOINT_DIGITS || (joint == JOINT_LIST && finder->follows_value))
        chain.sides.items[0].doubt = doubt;
    finder->follows_value = is_value;
    VECTOR_PUSH_IN(finder->reader->arena, &finder->chains, chain);
}

/* A leading relation continues the row above only if that row has one chain, and then remarks. */
static void end_row(Finder *finder, Joint joint)
{
    if (finder->row_start < finder->chains.count) {
        finder->continued = finder->row_start + 1;
        for (size_t i = finder->continued; i < finder->chains.count; i++) {
            const Chain *chain = &finder->chains.items[i];
            bool is_remark =
                chain->sides.count == 1 && (is_words(chain->sides.items[0].span.from) ||
                                            chain->sides.items[0].span.from->code == '(');
            finder->continued = is_remark ? finder->continued : 0;
        }
    }
    finder->continued = joint == JOINT_COLUMN ? 0 : finder->continued;
    finder->row_start = finder->chains.count;
}

/* Most items can neither end a clause, nor qualify one, nor open a bracket. */
static bool is_inert(const Item *item)
{
    return item->is_relation || item->kind == ITEM_SCRIPTS || item_has_kind(item, ATOM_NUMBER) ||
           ascii_is_letter((int)item->code);
}

static void cut_clauses(Finder *finder)
{
    ItemSpan items = finder->outlook.items;
    const Item *start = items.from;
    int depth = 0;
    for (const Item *item = items.from; item <= items.to; item++) {
        if (item < items.to && is_inert(item))
            continue;
        Joint joint = item < items.to ? joint_at(finder, item, depth) : JOINT_COLUMN;
        if (item < items.to) {
            note_qualifiers(finder, item, items.to);
            depth = joint >= JOINT_ROW || depth + item->nesting < 0 ? 0 : depth + item->nesting;
        }
        if (!joint)
            continue;
        if (start < item)
            add_clause(finder, (ItemSpan){start, item});
        /* After an empty clause, a row outranks a comma, and a comma outranks a gap. */
        if (start < item || joint >= JOINT_ROW ||
            (finder->joint == JOINT_GAP && joint == JOINT_LIST))
            finder->joint = joint;
        if (joint >= JOINT_ROW)
            end_row(finder, joint);
        start = joint == JOINT_REMARK ? item : item + 1;
    }
}

Outlook find_chains(Reader *reader, Items items)
{
    bool has_stray_term = false;
    Finder finder = {
        reader, {.items = resolve_breaks(items, &has_stray_term)}, .joint = JOINT_COLUMN};
    cut_clauses(&finder);
    Outlook *outlook = &finder.outlook;
    outlook->chains.items = finder.chains.items;
    for (size_t i = 0; i < finder.chains.count; i++) {
        Chain chain = finder.chains.items[i];
        const Item *first = chain.sides.items[0].span.from;
        for (size_t j = 0; has_stray_term && j < chain.sides.count; j++)
            chain.sides.items[j].doubt =
                "it is not clear where one expression ends and the next begins";
        if (chain.sides.count > 1)
            outlook->chains.items[outlook->chains.count++] = chain;
        else
            outlook->has_other_content |= !is_words(first) && first->code != U'∎' &&
                                          first->code != U'□' && first->code != U'✓';
    }
    return *outlook;
}
