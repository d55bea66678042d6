/* Source text to tokens, expanding macros on the way.
 *
 * An expansion is pushed, last token first, on a stack that is read before the source is. So there
 * is no recursion, and one count of pushed tokens bounds all the work. */
#include "gen/tex/tokens.h"

#include <utf8proc.h>

typedef VECTOR(Token) Tokens;

typedef struct Lexer {
    Text source;
    size_t at;
    bool after_word; /* blanks after a control word only end its name */
} Lexer;

typedef struct Expander {
    Arena *arena;
    Error *error;
    Lexer lexer;
    TexMacros *macros;
    Tokens pending, arguments, expansion;
    size_t produced, allowance;
} Expander;

static bool fail(Expander *expander, Span range, const char *message)
{
    return error_at(expander->error, STATUS_BAD_INPUT, range.offset, range.length, "%s", message);
}

/* The character at the lexer and its length; or -1 for bytes that are not UTF-8. */
static inline int32_t decode(const Lexer *lexer, size_t *length)
{
    const uint8_t *bytes = (const uint8_t *)lexer->source.data + lexer->at;
    int32_t code = bytes[0];
    utf8proc_ssize_t taken = 1;
    if (code >= 0x80)
        taken =
            utf8proc_iterate(bytes, (utf8proc_ssize_t)(lexer->source.length - lexer->at), &code);
    *length = taken > 0 ? (size_t)taken : 1;
    return taken > 0 ? code : -1;
}

static inline bool is_blank(int32_t code)
{
    if (code < 0xA0)
        return ascii_is_space(code);
    return code == 0xA0 || code == 0xAD || code == 0x200B || code == 0xFEFF || code == 0x3000 ||
           (code >= 0x2060 && code <= 0x2064);
}

/* Controls and direction overrides could make the page show something other than what is read. */
static bool is_forbidden(int32_t code)
{
    return code < ' ' || (code >= 0x7F && code < 0xA0) || code == 0x200E || code == 0x200F ||
           (code >= 0x202A && code <= 0x202E) || (code >= 0x2066 && code <= 0x2069);
}

static bool skip_blanks(Lexer *lexer)
{
    bool has_blank = false;
    for (size_t length; lexer->at < lexer->source.length; lexer->at += length) {
        int32_t code = decode(lexer, &length);
        if (code == '%') {
            const char *from = lexer->source.data + lexer->at;
            const char *end = memchr(from, '\n', lexer->source.length - lexer->at);
            length = end ? (size_t)(end - from) + 1 : lexer->source.length - lexer->at;
        } else if (is_blank(code)) {
            has_blank = true;
        } else {
            break;
        }
    }
    return has_blank && !lexer->after_word;
}

/* The backslash has been read. A backslash before a line break, or at the very end, is a space. */
static void lex_name(Lexer *lexer, Token *token)
{
    size_t from = lexer->at, length = 0;
    while (lexer->at < lexer->source.length && ascii_is_letter(lexer->source.data[lexer->at]))
        lexer->at++;
    lexer->after_word = lexer->at > from;
    bool is_space = !lexer->after_word &&
                    (lexer->at == lexer->source.length || is_blank(decode(lexer, &length)));
    lexer->at += length;
    token->kind = TOKEN_COMMAND;
    token->name = is_space ? " " : lexer->source.data + from;
    token->code = is_space ? 1 : (uint32_t)(lexer->at - from);
}

/* NULL, or what is wrong with the character. */
static const char *lex_anything(Lexer *lexer, Token *token)
{
    *token = (Token){.after_blank = skip_blanks(lexer)};
    token->range = span_between(lexer->at, lexer->at);
    lexer->after_word = false;
    if (lexer->at == lexer->source.length)
        return NULL;
    size_t length;
    int32_t code = decode(lexer, &length);
    lexer->at += length;
    token->code = (uint32_t)code;
    if (code == '\\') {
        lex_name(lexer, token);
    } else if (code == '#' && lexer->at < lexer->source.length &&
               ascii_is_digit(lexer->source.data[lexer->at])) {
        token->kind = TOKEN_PARAMETER;
        token->code = (uint32_t)(lexer->source.data[lexer->at++] - '0');
    } else {
        bool is_syntax =
            code == '{' || code == '}' || code == '^' || code == '_' || code == '&' || code == '$';
        token->kind = is_syntax ? TOKEN_SYNTAX : TOKEN_CHARACTER;
    }
    token->range = span_between(token->range.offset, lexer->at);
    if (code < 0)
        return "this formula is not valid UTF-8";
    return is_forbidden(code) ? "a formula cannot hold an invisible control character" : NULL;
}

static inline const char *lex(Lexer *lexer, Token *token)
{
    /* Most tokens are one letter, digit or sign, after at most one space. */
    size_t at = lexer->at;
    bool after_blank = at < lexer->source.length && lexer->source.data[at] == ' ';
    at += after_blank;
    uint8_t c = at < lexer->source.length ? (uint8_t)lexer->source.data[at] : 0;
    if ((c < '(' || c > '[') && (c < 'a' || c > 'z'))
        return lex_anything(lexer, token);
    *token = (Token){TOKEN_CHARACTER, after_blank && !lexer->after_word, c, {(uint32_t)at, 1}};
    lexer->at = at + 1;
    lexer->after_word = false;
    return NULL;
}

static inline bool next_token(Expander *expander, Token *token)
{
    if (expander->pending.count) {
        *token = expander->pending.items[--expander->pending.count];
        return true;
    }
    const char *problem = lex(&expander->lexer, token);
    if (!problem && token->kind == TOKEN_PARAMETER)
        problem = "a # and a digit belong in a macro's definition; write \\# for the sign";
    return !problem || fail(expander, token->range, problem);
}

static bool take_character(Expander *expander, uint32_t code)
{
    Token token;
    if (!next_token(expander, &token))
        return false;
    if (!token_is_character(&token, code))
        VECTOR_PUSH_IN(expander->arena, &expander->pending, token);
    return token_is_character(&token, code);
}

static bool count_tokens(Expander *expander, size_t count, Span use)
{
    expander->produced += count;
    if (expander->produced <= expander->allowance)
        return true;
    if (expander->allowance < TEX_EXPANSION_LIMIT)
        return error_at(expander->error, STATUS_LIMIT, use.offset, use.length,
                        "this page reached the macro expansion limit of %d tokens, and %d more for "
                        "each byte of its formulas",
                        TEX_PAGE_EXPANSION_LIMIT, TEX_EXPANSION_PER_BYTE);
    return error_at(
        expander->error, STATUS_LIMIT, use.offset, use.length,
        "this formula reached the macro expansion limit of %d tokens; does a macro use itself?",
        TEX_EXPANSION_LIMIT);
}

/* Collects up to the closer that is outside all braces. The opener has been taken. */
static bool collect_until(Expander *expander, uint32_t closer, Span *use)
{
    Token token;
    for (size_t depth = 0; next_token(expander, &token) && token.kind != TOKEN_END;) {
        *use = span_stretched(*use, token.range);
        if (!depth && token.kind != TOKEN_COMMAND && token.code == closer)
            return true;
        if (token_is_syntax(&token, '}') && !depth--)
            break;
        depth += token_is_syntax(&token, '{');
        VECTOR_PUSH_IN(expander->arena, &expander->arguments, token);
    }
    return fail(expander, *use, "this macro's argument is never closed");
}

static bool collect_argument(Expander *expander, Span *use)
{
    Token token;
    if (!next_token(expander, &token))
        return false;
    if (token_is_syntax(&token, '{'))
        return collect_until(expander, '}', use);
    if (token.kind == TOKEN_END || token_is_syntax(&token, '}'))
        return fail(expander, *use, "this macro is missing an argument");
    *use = span_stretched(*use, token.range);
    VECTOR_PUSH_IN(expander->arena, &expander->arguments, token);
    return true;
}

/* Appends the body's tokens. Argument k is arguments[starts[k - 1]] up to arguments[starts[k]]. */
static bool instantiate(Expander *expander, Text body, const size_t *starts, unsigned count,
                        Span use, Tokens *tokens)
{
    Lexer lexer = {body};
    for (Token token;;) {
        const char *problem = lex(&lexer, &token);
        if (!problem && token.kind == TOKEN_PARAMETER && (!token.code || token.code > count))
            problem = "this macro's body uses an argument that it does not take";
        if (problem)
            return fail(expander, use, problem);
        if (token.kind == TOKEN_END)
            return count_tokens(expander, 1 + body.length / 16, use);
        if (token.kind != TOKEN_PARAMETER) {
            VECTOR_PUSH_IN(expander->arena, tokens, token);
        } else {
            for (size_t i = starts[token.code - 1]; i < starts[token.code]; i++) {
                Token copy = expander->arguments.items[i];
                copy.after_blank |= i == starts[token.code - 1] && token.after_blank;
                VECTOR_PUSH_IN(expander->arena, tokens, copy);
            }
        }
        size_t added =
            token.kind == TOKEN_PARAMETER ? starts[token.code] - starts[token.code - 1] : 0;
        if (!count_tokens(expander, 1 + added, use))
            return false;
    }
}

static bool expand(Expander *expander, const Token *call, const Macro *macro)
{
    Span use = call->range;
    size_t starts[MOST_PARAMETERS + 1] = {0};
    expander->arguments.count = expander->expansion.count = 0;
    if (macro->is_delimiter && !take_character(expander, '*') && take_character(expander, '['))
        collect_until(expander, ']', &use);
    starts[0] = expander->arguments.count;
    for (unsigned i = 0; i < macro->parameters && !expander->error->status; i++) {
        if (i > 0 || !macro->fallback.data)
            collect_argument(expander, &use);
        else if (take_character(expander, '['))
            collect_until(expander, ']', &use);
        else
            instantiate(expander, macro->fallback, starts, 0, use, &expander->arguments);
        starts[i + 1] = expander->arguments.count;
    }
    if (expander->error->status ||
        !instantiate(expander, macro->body, starts, macro->parameters, use, &expander->expansion))
        return false;
    for (size_t i = expander->expansion.count; i-- > 0;) {
        Token token = expander->expansion.items[i];
        token.range = use;
        token.after_blank |= i == 0 && call->after_blank;
        VECTOR_PUSH_IN(expander->arena, &expander->pending, token);
    }
    return true;
}

static bool define(Expander *expander, const Token *token)
{
    Lexer *lexer = &expander->lexer;
    size_t from = token->range.offset;
    if (!expander->macros || expander->pending.count ||
        token->name != lexer->source.data + from + 1)
        return fail(expander, token->range, "a macro cannot be defined here");
    Text rest = text_slice(lexer->source, from, lexer->source.length);
    size_t length = tex_define_from_source(expander->macros, rest, expander->error);
    if (!length) {
        expander->error->offset += from;
        return fail(expander, token->range, "a macro cannot be defined here");
    }
    lexer->at = from + length;
    return true;
}

/* Expands the command, carries out its definition, or says that it is for the parser. */
static bool resolve_command(Expander *expander, Token *token, bool *is_consumed)
{
    const Macro *macro = tex_macro(expander->macros, token_name(token));
    *is_consumed = true;
    if (macro && !macro->is_alias)
        return expand(expander, token, macro);
    const Command *command = macro ? macro->alias : tex_command(token_name(token));
    if (command && command->kind == COMMAND_MACRO)
        return expand(expander, token, &(Macro){text_of(command->text), (unsigned)command->value});
    if (command && command->kind == COMMAND_DEFINITION)
        return define(expander, token);
    token->command = command;
    *is_consumed = false;
    return true;
}

static const Token *expand_all(Expander *expander)
{
    size_t length = expander->lexer.source.length;
    Tokens tokens = {.capacity = length < 64 ? length + 1 : 64};
    tokens.items = arena_bytes(expander->arena, tokens.capacity * sizeof(Token));
    for (Token token; next_token(expander, &token);) {
        bool is_consumed = false;
        if (token.kind == TOKEN_COMMAND && !resolve_command(expander, &token, &is_consumed))
            return NULL;
        if (!is_consumed)
            VECTOR_PUSH_IN(expander->arena, &tokens, token);
        if (token.kind == TOKEN_END)
            return tokens.items;
    }
    return NULL;
}

const Token *tex_tokenize(Arena *arena, Text source, TexMacros *macros, Error *error)
{
    if (source.length > TEX_LENGTH_LIMIT) {
        error_set(error, STATUS_LIMIT, "this formula passes the length limit of %d bytes",
                  TEX_LENGTH_LIMIT);
        return NULL;
    }
    Expander expander = {arena, error, {source}, macros, .allowance = TEX_EXPANSION_LIMIT};
    if (!macros)
        return expand_all(&expander);
    macros->bytes_parsed += source.length;
    size_t left = TEX_PAGE_EXPANSION_LIMIT + TEX_EXPANSION_PER_BYTE * macros->bytes_parsed -
                  macros->tokens_produced;
    expander.allowance = left < TEX_EXPANSION_LIMIT ? left : TEX_EXPANSION_LIMIT;
    const Token *tokens = expand_all(&expander);
    macros->tokens_produced +=
        expander.produced < expander.allowance ? expander.produced : expander.allowance;
    return tokens;
}
