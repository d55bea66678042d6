/* Expands the macros of a formula.
 *
 * An expansion is pushed, last token first, on a stack that is read before the source is. So there
 * is no recursion, and one count of pushed tokens bounds all the work. */
#include "gen/tex/tokens.h"

typedef struct Expander {
    Arena *arena;
    Error *error;
    TexLexer lexer;
    TexMacros *macros;
    Tokens pending, arguments, expansion;
    size_t produced, allowance;
} Expander;

static bool fail(Expander *expander, Span range, const char *message)
{
    return error_at(expander->error, STATUS_BAD_INPUT, range.offset, range.length, "%s", message);
}

static inline bool next_token(Expander *expander, Token *token)
{
    if (expander->pending.count) {
        *token = expander->pending.items[--expander->pending.count];
        return true;
    }
    const char *problem = tex_lex(&expander->lexer, token);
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
    TexLexer lexer = {body};
    for (Token token;;) {
        const char *problem = tex_lex(&lexer, &token);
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
    TexLexer *lexer = &expander->lexer;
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

/* The token's name becomes the text between the delimiters. */
static bool take_verbatim(Expander *expander, Token *token)
{
    TexLexer *lexer = &expander->lexer;
    Text rest = text_slice(lexer->source, lexer->at, lexer->source.length);
    rest = text_slice(rest, text_starts_with(rest, "*"), rest.length);
    bool has_opener = rest.length && *rest.data > ' ' && !expander->pending.count;
    const char *end = has_opener ? memchr(rest.data + 1, *rest.data, rest.length - 1) : NULL;
    if (!end)
        return fail(expander, token->range,
                    "\\verb needs its text between two equal signs, as in \\verb|x|");
    *lexer = (TexLexer){lexer->source, lexer->flags, (size_t)(end + 1 - lexer->source.data)};
    token->name = rest.data + 1;
    token->code = (uint32_t)(end - token->name);
    token->range = span_between(token->range.offset, lexer->at);
    for (TexLexer inside = {token_name(token), LEX_NO_COMMENTS | LEX_PROSE};
         inside.at < token->code;)
        if (tex_lex(&inside, &(Token){0}))
            return fail(expander, token->range,
                        "a formula cannot hold an invisible control character");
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
    return !command || command->kind != COMMAND_VERBATIM || take_verbatim(expander, token);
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
