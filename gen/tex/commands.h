/* The built-in commands, and the classes of characters. */
#ifndef GEN_TEX_COMMANDS_H
#define GEN_TEX_COMMANDS_H

#include "base/suggest.h"
#include "gen/tex/tree.h"

/* What follows each kind is the meaning of `value` and `text`. */
typedef enum CommandKind {
    COMMAND_SYMBOL,   /* value: the character */
    COMMAND_FUNCTION, /* text: the name that is shown */
    COMMAND_MACRO,    /* text: the body. value: the number of arguments */
    COMMAND_DEFINITION,
    COMMAND_IGNORED, /* value: the number of arguments */
    COMMAND_SPACE,   /* value: the width */
    COMMAND_KERN,
    COMMAND_FONT,        /* value: a Font */
    COMMAND_FONT_SWITCH, /* value: a Font */
    COMMAND_TEXT,        /* value: a Font */
    COMMAND_STYLE,       /* value: a Style */
    COMMAND_COLOR,
    COMMAND_TEXT_COLOR,
    COMMAND_FRACTION, /* value: a Style. text: the two delimiters, or NULL */
    COMMAND_INFIX,    /* the same, for \over and its kin */
    COMMAND_GENFRAC,
    COMMAND_ROOT,
    COMMAND_LEFT,
    COMMAND_MIDDLE,
    COMMAND_RIGHT,
    COMMAND_BIG,    /* value: the height */
    COMMAND_ACCENT, /* value: the character */
    COMMAND_STACK,
    COMMAND_ARROW, /* value: the character */
    COMMAND_CLASS,
    COMMAND_OPERATOR_NAME,
    COMMAND_LIMITS,
    COMMAND_NOT,
    COMMAND_TINY,      /* value: the character */
    COMMAND_ENCLOSURE, /* text: a CSS class */
    COMMAND_BAR,
    COMMAND_CODE,
    COMMAND_VERBATIM,
    COMMAND_PHANTOM,
    COMMAND_PADDED,
    COMMAND_BEGIN,
    COMMAND_END,
    COMMAND_NEW_ROW,
    COMMAND_RULE,
    COMMAND_INTERTEXT,
    COMMAND_SUBSTACK,
    COMMAND_LABEL,
    COMMAND_TAG,
    COMMAND_REFERENCE,
    COMMAND_BOARD,
} CommandKind;

typedef struct Command {
    const char *name; /* without the backslash */
    CommandKind kind;
    int32_t value;
    const char *text;
    uint32_t flags; /* for the atom that it makes */
    AtomClass class;
} Command;

/* NULL if there is none. */
const Command *tex_command(Text name);
void tex_suggest_command(Suggestion *suggestion);
AtomClass tex_class_of(uint32_t code);

typedef struct Symbol {
    const char *name;
    uint32_t code;
} Symbol;

typedef struct SymbolFamily {
    const Symbol *symbols;
    size_t count;
    AtomClass class;
    uint32_t flags;
} SymbolFamily;

/* It ends with an empty family. A character takes the class of the first family that has it. */
extern const SymbolFamily tex_symbol_families[];

/* The one character for a relation with a stroke through it, and the reverse; or 0. */
uint32_t tex_negation_of(uint32_t code);
uint32_t tex_negated_by(uint32_t code);

#endif
