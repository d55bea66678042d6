#include "gen/tex/lexer.h"

#include <utf8proc.h>

/* The character at the lexer and its length; or -1 for bytes that are not UTF-8. */
static inline int32_t decode(const TexLexer *lexer, size_t *length)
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

static bool skip_blanks(TexLexer *lexer)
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

static bool is_name_letter(const TexLexer *lexer)
{
    char c = lexer->at < lexer->source.length ? lexer->source.data[lexer->at] : '\0';
    return ascii_is_letter(c) || (c == '@' && lexer->flags & LEX_AT_IS_LETTER);
}

/* The backslash has been read. A backslash before a line break, or at the very end, is a space. */
static void lex_name(TexLexer *lexer, Token *token)
{
    size_t from = lexer->at, length = 0;
    while (is_name_letter(lexer))
        lexer->at++;
    lexer->after_word = lexer->at > from;
    bool is_space = !lexer->after_word &&
                    (lexer->at == lexer->source.length || is_blank(decode(lexer, &length)));
    lexer->at_line_start = is_space && length && lexer->source.data[from] == '\n';
    lexer->at += length;
    token->kind = TOKEN_COMMAND;
    token->name = is_space ? " " : lexer->source.data + from;
    token->code = is_space ? 1 : (uint32_t)(lexer->at - from);
}

/* A space, a paragraph's end or a comment, if prose has one here. */
static bool lex_gap(TexLexer *lexer, Token *token)
{
    const char *text = lexer->source.data;
    size_t from = lexer->at, line_ends = lexer->at_line_start;
    for (; lexer->at < lexer->source.length && ascii_is_space(text[lexer->at]); lexer->at++)
        line_ends += text[lexer->at] == '\n';
    bool is_space = lexer->at > from && !lexer->after_word && !lexer->at_line_start;
    lexer->after_word = lexer->at_line_start = false;
    if (is_space || line_ends > 1) {
        *token = (Token){line_ends > 1 ? TOKEN_PARAGRAPH : TOKEN_SPACE, .code = ' ',
                         .range = span_between(from, lexer->at)};
        return true;
    }
    if (lexer->at == lexer->source.length || text[lexer->at] != '%' ||
        lexer->flags & LEX_NO_COMMENTS)
        return false;
    from = lexer->at;
    const char *end = memchr(text + from, '\n', lexer->source.length - from);
    size_t to = end ? (size_t)(end - text) : lexer->source.length;
    *token = (Token){TOKEN_COMMENT, false, (uint32_t)(to - from - 1), span_between(from, to),
                     text + from + 1};
    lexer->at = to + (end != NULL);
    lexer->at_line_start = true;
    return true;
}

const char *tex_lex(TexLexer *lexer, Token *token)
{
    bool is_prose = lexer->flags & LEX_PROSE;
    if (is_prose && lex_gap(lexer, token))
        return NULL;
    *token = (Token){.after_blank = !is_prose && skip_blanks(lexer)};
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

void tex_add_token(Buffer *buffer, const Token *token)
{
    if (token->kind == TOKEN_COMMAND) {
        buffer_add_char(buffer, '\\');
        buffer_add_text(buffer, token_name(token));
        if (token->code != 1 || ascii_is_letter(*token->name))
            buffer_add_char(buffer, ' ');
    } else if (token->kind == TOKEN_PARAMETER) {
        buffer_printf(buffer, "#%u", token->code);
    } else if (token->kind != TOKEN_END && token->kind < TOKEN_COMMENT) {
        buffer_add_codepoint(buffer, token->code);
    }
}
