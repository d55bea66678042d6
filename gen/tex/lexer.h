/* TeX's lexical rules, for formulas, papers and bibliographies alike. */
#ifndef GEN_TEX_LEXER_H
#define GEN_TEX_LEXER_H

#include "gen/tex/commands.h"

typedef enum TokenKind {
    TOKEN_END,
    TOKEN_CHARACTER,
    TOKEN_COMMAND,
    TOKEN_SYNTAX,    /* one of { } ^ _ & $ */
    TOKEN_PARAMETER, /* #1, only in a macro's body */
    /* Only in prose. In a formula, blanks and comments set `after_blank` on the next token. */
    TOKEN_SPACE,
    TOKEN_PARAGRAPH,
    TOKEN_COMMENT, /* its name is what follows the % */
    TOKEN_MARK,    /* never lexed: a reader leaves it for itself */
} TokenKind;

typedef struct Token {
    uint8_t kind; /* TokenKind */
    bool after_blank;
    uint32_t code; /* the character, or the length of `name` */
    Span range;
    const char *name;
    const Command *command; /* set when a formula is expanded; NULL if the name is unknown */
} Token;
typedef VECTOR(Token) Tokens;

enum {
    LEX_PROSE = 1,
    LEX_AT_IS_LETTER = 2,
    LEX_NO_COMMENTS = 4, /* % is a character, as it is to BibTeX */
};

/* Tokens borrow the source. */
typedef struct TexLexer {
    Text source;
    unsigned flags;
    size_t at;
    bool after_word;    /* blanks after a control word only end its name */
    bool at_line_start; /* blanks here are ignored, and one line end makes a paragraph */
} TexLexer;

/* Takes one token. Gives NULL, or why a formula may not hold that character. */
const char *tex_lex(TexLexer *lexer, Token *token);
/* Appends TeX that reads as the token again. */
void tex_add_token(Buffer *buffer, const Token *token);

static inline Text token_name(const Token *token)
{
    return (Text){token->name, token->code};
}

static inline bool token_is_syntax(const Token *token, uint32_t code)
{
    return token->kind == TOKEN_SYNTAX && token->code == code;
}

static inline bool token_is_character(const Token *token, uint32_t code)
{
    return token->kind == TOKEN_CHARACTER && token->code == code;
}

static inline bool token_is_named(const Token *token, const char *name)
{
    return token->kind == TOKEN_COMMAND && text_is(token_name(token), name);
}

static inline bool token_is_command(const Token *token, CommandKind kind)
{
    return token->command && token->command->kind == kind;
}

#endif
