/* Source text to tokens. What `*`, `^` and `v` mean depends on where they stand, so each is left
 * as it was written, with a note of the space before it, for the parser to judge. */
#ifndef ENGINE_LANG_LEXER_H
#define ENGINE_LANG_LEXER_H

#include "base/budget.h"
#include "base/vector.h"

typedef enum LangTokenKind {
    TOKEN_END,
    TOKEN_NAME,
    TOKEN_NUMBER,
    TOKEN_STRING,
    TOKEN_PARAMETER, /* #1, in a template */

    TOKEN_OPEN_PAREN,
    TOKEN_OPEN_SQUARE,
    TOKEN_OPEN_BRACE,
    TOKEN_CLOSE_PAREN,
    TOKEN_CLOSE_SQUARE,
    TOKEN_CLOSE_BRACE,
    TOKEN_COMMA,
    TOKEN_BARS, /* a run of them */
    TOKEN_DOTS,
    TOKEN_MAPS_TO,

    TOKEN_PLUS,
    TOKEN_MINUS,
    TOKEN_PLUS_MINUS,      /* +- */
    TOKEN_PLUS_MINUS_SIGN, /* ± */
    TOKEN_STAR,            /* * */
    TOKEN_STAR_SIGN,       /* ∗, which never multiplies */
    TOKEN_TIMES,
    TOKEN_SLASH,
    TOKEN_CARET,
    TOKEN_UP,
    TOKEN_DOWN,
    TOKEN_DOUBLE_UP,
    TOKEN_DOUBLE_DOWN,

    /* The relations run from TOKEN_EQUAL to TOKEN_NOT_IN. */
    TOKEN_EQUAL,
    TOKEN_UNEQUAL,
    TOKEN_LESS,
    TOKEN_AT_MOST,
    TOKEN_GREATER,
    TOKEN_AT_LEAST,
    TOKEN_CONFUSED,
    TOKEN_LESS_OR_CONFUSED,
    TOKEN_GREATER_OR_CONFUSED,
    TOKEN_IN,
    TOKEN_NOT_IN,

    TOKEN_AND,
    TOKEN_ELSE,
    TOKEN_FALSE,
    TOKEN_FOR,
    TOKEN_IF,
    TOKEN_IFF,
    TOKEN_IMPLIES,
    TOKEN_LET,
    TOKEN_MOD,
    TOKEN_NOT,
    TOKEN_OMEGA,
    TOKEN_OR,
    TOKEN_REFUTE,
    TOKEN_THEN,
    TOKEN_TRUE,
} LangTokenKind;

typedef struct LangToken {
    uint8_t kind;
    bool follows_space;
    uint32_t offset, length;
    /* For an opening bracket, how many tokens on is the first `for` directly inside it, or 0. */
    uint32_t to_for;
} LangToken;

/* In the arena, ending with TOKEN_END, and with brackets that match. NULL on failure. */
const LangToken *lexer_scan(Arena *arena, Budget *budget, Text source, bool is_template);
/* The contents of a string token, with its escapes undone, in the arena. */
Text lexer_string(Arena *arena, Text token);

/* The name or keyword that comes next from *cursor on, which it passes. Empty if there is none. */
Text lexer_word(Text source, size_t *cursor);
/* The word's token, which is TOKEN_NAME unless it is a keyword. */
LangTokenKind lexer_keyword(Text word);
bool lexer_is_name(Text word);
/* Whether it is v, vv, vvv... */
bool lexer_is_downs(Text word);

#endif
