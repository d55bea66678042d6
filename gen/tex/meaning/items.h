/* A list as the eye meets it: one flat row of items.
 *
 * Braces, colours and styles are invisible, so they group nothing here: {1+1}\cdot2 is read as the
 * reader reads it. A script is an item after its base, so that one which no rule expects is
 * unknown notation, and is never overlooked. */
#ifndef GEN_TEX_MEANING_ITEMS_H
#define GEN_TEX_MEANING_ITEMS_H

#include "gen/tex/meaning/meaning.h"
#include "gen/tex/tree.h"

typedef enum ItemKind {
    ITEM_ATOM,
    ITEM_SCRIPTS,
    ITEM_GROUPING, /* a comma between groups of digits */
    ITEM_DOUBT,    /* a break that may or may not end an expression */
    ITEM_GAP,      /* a wide space, or the start of a column. atom: the aside that it bounds */
    ITEM_TAB,      /* an alignment point */
    ITEM_ROW,      /* atom: the table */
    ITEM_COLUMN,   /* the end of an independent column */
} ItemKind;

typedef enum Spacing { SPACING_NONE, SPACING_THIN, SPACING_WIDE } Spacing;

typedef struct Item {
    uint8_t kind;    /* ItemKind */
    uint8_t spacing; /* the author's own space before it */
    int8_t nesting;  /* 1 for an opening bracket, -1 for a closing one. Bars are not brackets */
    bool is_relation;
    uint32_t code; /* a symbol's character; otherwise 0 */
    Atom *atom;
} Item;

typedef struct ItemSpan {
    const Item *from, *to;
} ItemSpan;

typedef VECTOR(Item) Items;

/* The items that a link's mark covers: its left side, and its relation and right side. */
typedef struct TexExtent {
    ItemSpan left, rest;
} TexExtent;

/* If the list is only a table of lines, its rows are laid end to end, one column after another. */
Items tex_items(Arena *arena, Atom *list);

/* The same for a whole formula, where an array of equations is lines too. */
Items tex_formula_items(const TexFormula *formula, bool *is_array);

static inline ItemSpan span_of(Items items)
{
    return (ItemSpan){items.items, items.items + items.count};
}

static inline bool item_is_break(const Item *item)
{
    return item->kind >= ITEM_GAP;
}

static inline bool item_has_kind(const Item *item, AtomKind kind)
{
    return item->kind == ITEM_ATOM && item->atom->kind == kind;
}

static inline bool item_is_negated(const Item *item)
{
    return item->code && item->atom && item->atom->flags & ATOM_NEGATED;
}

/* Whether not even a blank in the source parts it from the item before. */
static inline bool item_is_tight(const Item *item)
{
    return !item->spacing && item->atom && !(item->atom->flags & ATOM_AFTER_BLANK);
}

/* Whether the character links two sides. Arrows and colons do not: they may be operators. */
bool tex_is_relation(uint32_t code);
/* The bracket that closes the one at span.from, or span.to. */
const Item *span_closer(ItemSpan span);
/* The first item with the code outside all brackets, or span.to. */
const Item *span_find(ItemSpan span, uint32_t code);
/* What a word or a text says, trimmed; otherwise empty, as for the name of a loopy game. */
Text item_word(const Item *item);
/* Whether it is a word that follows a number, as in 7 cm. There must be an item before it. */
bool item_is_unit(const Item *item);
/* The engine's name for a bold "on", "dud" or the like; or NULL. */
const char *atom_loopy_name(const Atom *atom);
bool item_is_mod(const Item *item);
/* Whether the span starts with "(mod" or "mod". */
bool span_starts_modulus(ItemSpan span);
/* The end of the digits, grouped by plain commas, that start the span; or span.from. */
const Item *span_grouped_digits(ItemSpan span);

#endif
