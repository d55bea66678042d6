/* A formula's tree. It records what is seen and not what is meant: as in TeX, a list is flat, and
 * plain brackets are symbols like any other. */
#ifndef GEN_TEX_TREE_H
#define GEN_TEX_TREE_H

#include "gen/tex/tex.h"

typedef enum AtomKind {
    ATOM_SYMBOL,    /* code */
    ATOM_NUMBER,    /* text: digits, with at most one point between them */
    ATOM_WORD,      /* text: an operator's name, or several letters in one font */
    ATOM_TEXT,      /* text */
    ATOM_SPACE,     /* size */
    ATOM_GROUP,     /* body. text: a colour, or empty */
    ATOM_SCRIPTS,   /* body: the base, or NULL. below, above */
    ATOM_FRACTION,  /* above, below */
    ATOM_ROOT,      /* body. above: the index, or NULL */
    ATOM_FENCED,    /* body, which includes its stretchy delimiters */
    ATOM_ACCENT,    /* body, code */
    ATOM_STACK,     /* body, below, above */
    ATOM_ENCLOSURE, /* body. text: a CSS class */
    ATOM_PHANTOM,   /* body */
    ATOM_PADDED,    /* body: seen, but with no width or no height */
    ATOM_TABLE,     /* body: rows. code: a Layout. text: a CSS class */
    ATOM_ROW,       /* body: cells. below: its number, or NULL */
    ATOM_CELL,      /* body. code: 'l', 'c' or 'r' */
    ATOM_TAG,       /* an equation's number. text: its label, or empty. body: its \tag, or NULL */
    ATOM_REFERENCE, /* text: the id */
    ATOM_BOARD,     /* board. text: its source */
    ATOM_UNKNOWN,   /* text: a command's name. body: the groups that follow it */
} AtomKind;

/* TeX's classes, which decide spacing (The TeXbook, chapter 17). */
typedef enum AtomClass {
    CLASS_ORDINARY,
    CLASS_OPERATOR,
    CLASS_BINARY,
    CLASS_RELATION,
    CLASS_OPEN,
    CLASS_CLOSE,
    CLASS_PUNCTUATION,
    CLASS_NONE, /* a space, or the end of a list */
} AtomClass;

typedef enum MathFont {
    FONT_DEFAULT,
    FONT_ROMAN,
    FONT_ITALIC,
    FONT_BOLD,
    FONT_BOLD_ITALIC,
    FONT_SCRIPT,
    FONT_FRAKTUR,
    FONT_BLACKBOARD,
    FONT_SANS,
    FONT_MONO,
} MathFont;

typedef enum Style { STYLE_INHERIT, STYLE_DISPLAY, STYLE_TEXT, STYLE_SCRIPT, STYLE_TINY } Style;

/* How a table's rows and cells relate. */
typedef enum Layout {
    LAYOUT_GRID,     /* matrices, cases and arrays: the cells are not statements */
    LAYOUT_ALIGNED,  /* pairs of columns */
    LAYOUT_CHAINED,  /* eqnarray: all of a row's cells make one line */
    LAYOUT_GATHERED, /* one column */
    LAYOUT_BROKEN,   /* multline: one line, broken up */
} Layout;

enum {
    ATOM_AFTER_BLANK = 1 << 0, /* white space comes before it in the source */
    ATOM_BRACED = 1 << 1,      /* it stood alone in braces, as in 1{,}024 */
    ATOM_NEGATED = 1 << 2,
    ATOM_STRETCHY = 1 << 3,
    ATOM_LIMITS = 1 << 4,        /* scripts go under and over it in a display */
    ATOM_ALWAYS_LIMITS = 1 << 5, /* and in text too */
    ATOM_UNDER = 1 << 6,
    ATOM_NO_RULE = 1 << 7,
    ATOM_PARENTHESISED = 1 << 8, /* of a number or a reference */
    ATOM_NO_WIDTH = 1 << 9,
    ATOM_NO_HEIGHT = 1 << 10,
    ATOM_RULE_BEFORE = 1 << 11, /* of a row or a cell */
    ATOM_RULE_AFTER = 1 << 12,
    ATOM_LEADING = 1 << 13, /* first in its list */
    ATOM_PROSE = 1 << 14,   /* a row that is an \intertext */
    ATOM_PLACED =
        1 << 15, /* a table with its first row on the baseline, or with ATOM_UNDER its last */
    ATOM_AMONG_WORDS = 1 << 16, /* a formula inside text, after some words */
};

enum { EM = 1000 }; /* sizes are in thousandths of an em */

typedef struct TexBoard {
    const struct Expr *position;
    Span range;
    Text svg; /* empty until the check stage draws it */
} TexBoard;

typedef struct Atom Atom;
struct Atom {
    uint8_t kind;                      /* AtomKind */
    uint8_t class;                     /* AtomClass */
    uint8_t font;                      /* Font */
    uint8_t style;                     /* Style */
    uint8_t space_before, space_after; /* in eighteenths of an em */
    uint8_t mark;                      /* TexMark */
    uint32_t flags;
    uint32_t code;
    int32_t size;
    Span range;
    Text text;
    Atom *next;
    Atom *body, *below, *above; /* `body` is a list; the others are single atoms */
    TexBoard *board;
};

typedef VECTOR(TexLabel) LabelList;

struct TexFormula {
    Arena *arena;
    Text source;
    bool is_display;
    bool hides_content;
    bool is_partly_marked; /* some of its links have a mark, and some have none */
    Atom *list;
    Atom *tag; /* the number of the whole formula, or NULL */
    LabelList labels, references;
    VECTOR(TexBoard *) boards;
};

static inline bool atom_is(const Atom *atom, uint32_t code)
{
    return atom && atom->kind == ATOM_SYMBOL && atom->code == code;
}

/* The Unicode mathematical character for a letter or digit in a font; or the code itself. */
uint32_t tex_styled(uint32_t code, MathFont font);
/* A Latin or Greek letter, in any font. */
bool tex_is_letter(uint32_t code);

/* Appends the characters of the list and its descendants, with no structure. */
void tex_add_plain_text(const Atom *list, Buffer *buffer);

#endif
