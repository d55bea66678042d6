/* A formula as tokens, with every macro expanded. */
#ifndef GEN_TEX_TOKENS_H
#define GEN_TEX_TOKENS_H

#include "gen/tex/macros.h"

typedef enum TokenKind {
    TOKEN_END,
    TOKEN_CHARACTER,
    TOKEN_COMMAND,
    TOKEN_SYNTAX,    /* one of { } ^ _ & $ */
    TOKEN_PARAMETER, /* #1, only in a macro's body */
} TokenKind;

typedef struct Token {
    uint8_t kind; /* TokenKind */
    bool after_blank;
    uint32_t code; /* the character, or the length of `name` */
    Span range;
    const char *name;
    const Command *command; /* NULL if the name is unknown */
} Token;

/* An array that ends with TOKEN_END; or NULL, with the error set. */
const Token *tex_tokenize(Arena *arena, Text source, TexMacros *macros, Error *error);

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

static inline bool token_is_command(const Token *token, CommandKind kind)
{
    return token->command && token->command->kind == kind;
}

#endif
