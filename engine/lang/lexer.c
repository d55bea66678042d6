/* The lexer, and the lighter scan that finds where a statement ends. */
#include "engine/lang/lexer.h"

#include "engine/lang/lang.h"

enum { LONGEST_SOURCE = 1 << 28, TOKEN_STEPS = 12, USUAL_TOKENS = 32 };

typedef struct Spelling {
    Text text;
    LangTokenKind kind;
} Spelling;

#define SPELT(string, kind)                                                                        \
    {                                                                                              \
        {string, sizeof(string) - 1}, kind                                                         \
    }

static const Spelling keywords[] = {
    SPELT("and", TOKEN_AND),   SPELT("else", TOKEN_ELSE),       SPELT("false", TOKEN_FALSE),
    SPELT("for", TOKEN_FOR),   SPELT("if", TOKEN_IF),           SPELT("iff", TOKEN_IFF),
    SPELT("in", TOKEN_IN),     SPELT("implies", TOKEN_IMPLIES), SPELT("let", TOKEN_LET),
    SPELT("mod", TOKEN_MOD),   SPELT("not", TOKEN_NOT),         SPELT("omega", TOKEN_OMEGA),
    SPELT("ω", TOKEN_OMEGA),   SPELT("or", TOKEN_OR),           SPELT("refute", TOKEN_REFUTE),
    SPELT("then", TOKEN_THEN), SPELT("true", TOKEN_TRUE),
};

/* These are tried before the single characters. */
static const Spelling long_symbols[] = {
    SPELT("..", TOKEN_DOTS),
    SPELT("->", TOKEN_MAPS_TO),
    SPELT("↦", TOKEN_MAPS_TO),
    SPELT("+-", TOKEN_PLUS_MINUS),
    SPELT("==", TOKEN_EQUAL),
    SPELT("!=", TOKEN_UNEQUAL),
    SPELT("<=", TOKEN_AT_MOST),
    SPELT(">=", TOKEN_AT_LEAST),
    SPELT("<>", TOKEN_CONFUSED),
    SPELT("<|", TOKEN_LESS_OR_CONFUSED),
    SPELT("|>", TOKEN_GREATER_OR_CONFUSED),
    SPELT("+−", TOKEN_PLUS_MINUS),
    SPELT("−", TOKEN_MINUS),
    SPELT("–", TOKEN_MINUS),
    SPELT("±", TOKEN_PLUS_MINUS_SIGN),
    SPELT("∗", TOKEN_STAR_SIGN),
    SPELT("×", TOKEN_TIMES),
    SPELT("·", TOKEN_TIMES),
    SPELT("⋅", TOKEN_TIMES),
    SPELT("÷", TOKEN_SLASH),
    SPELT("↑", TOKEN_UP),
    SPELT("↓", TOKEN_DOWN),
    SPELT("⇑", TOKEN_DOUBLE_UP),
    SPELT("⇓", TOKEN_DOUBLE_DOWN),
    SPELT("≠", TOKEN_UNEQUAL),
    SPELT("≤", TOKEN_AT_MOST),
    SPELT("≥", TOKEN_AT_LEAST),
    SPELT("∥", TOKEN_CONFUSED),
    SPELT("⧏", TOKEN_LESS_OR_CONFUSED),
    SPELT("⧐", TOKEN_GREATER_OR_CONFUSED),
    SPELT("∈", TOKEN_IN),
    SPELT("∉", TOKEN_NOT_IN),
};

static const uint8_t short_symbols[256] = {
    ['('] = TOKEN_OPEN_PAREN,  ['['] = TOKEN_OPEN_SQUARE,  ['{'] = TOKEN_OPEN_BRACE,
    [')'] = TOKEN_CLOSE_PAREN, [']'] = TOKEN_CLOSE_SQUARE, ['}'] = TOKEN_CLOSE_BRACE,
    [','] = TOKEN_COMMA,       ['|'] = TOKEN_BARS,         ['+'] = TOKEN_PLUS,
    ['-'] = TOKEN_MINUS,       ['*'] = TOKEN_STAR,         ['/'] = TOKEN_SLASH,
    ['^'] = TOKEN_CARET,       ['='] = TOKEN_EQUAL,        ['<'] = TOKEN_LESS,
    ['>'] = TOKEN_GREATER,
};

/* What was probably meant by a character that the language lacks. */
static const struct {
    const char *character, *advice;
} strays[] = {
    {"!", "write factorial(n), `not` or `!=`"},
    {"%", "write `mod`"},
    {"&", "write `and`"},
    {"'", "a string takes double quotes"},
    {"\\", "this is the expression language, not TeX"},
    {";", "put each statement on its own line"},
    {".", "a decimal point needs a digit after it, and a range has two dots"},
    {"⊕", "write nimadd(a, b)"},
    {"⊗", "write nimmul(a, b)"},
};

static inline int byte_at(Text text, size_t at)
{
    return at < text.length ? (unsigned char)text.data[at] : 0;
}

static bool is_at(Text text, size_t at, const char *string)
{
    return byte_at(text, at) == (unsigned char)*string &&
           text_starts_with(text_slice(text, at, text.length), string);
}

static size_t end_of_line(Text text, size_t at)
{
    while (at < text.length && text.data[at] != '\n' && text.data[at] != '\r')
        at++;
    return at;
}

/* The bytes in the space here, or 0. No-break and thin spaces count, as does a byte-order mark. */
static inline size_t space_length(Text text, size_t at)
{
    int c = byte_at(text, at);
    if (c < 0x80)
        return ascii_is_space(c);
    if (is_at(text, at, "\u00A0"))
        return 2;
    return is_at(text, at, "\u2009") || is_at(text, at, "\u202F") || is_at(text, at, "\uFEFF") ? 3
                                                                                               : 0;
}

static bool is_parameter(Text text, size_t at)
{
    return byte_at(text, at) == '#' && byte_at(text, at + 1) >= '1' && byte_at(text, at + 1) <= '9';
}

/* Skips comments too. In a template, #1 starts none. */
static inline size_t skip_blank(Text text, size_t at, bool is_template)
{
    for (;;) {
        bool is_comment = byte_at(text, at) == '#' && !(is_template && is_parameter(text, at));
        size_t end = is_comment ? end_of_line(text, at) : at + space_length(text, at);
        if (end == at)
            return at;
        at = end;
    }
}

static size_t skip_space(Text text, size_t at)
{
    return skip_blank(text, at, false);
}

/* Accented Latin, Greek and Cyrillic letters, all of which take two bytes. */
static bool is_wide_letter(Text text, size_t at)
{
    int c = byte_at(text, at);
    bool is_lettered = (c >= 0xC3 && c <= 0xC5) || (c >= 0xCE && c <= 0xD1);
    return is_lettered && (byte_at(text, at + 1) & 0xC0) == 0x80 && !is_at(text, at, "×") &&
           !is_at(text, at, "÷");
}

/* The bytes in the letter here, or 0. */
static inline size_t letter_length(Text text, size_t at)
{
    int c = byte_at(text, at);
    return c < 0x80 ? ascii_is_letter(c) || c == '_' : 2 * is_wide_letter(text, at);
}

static size_t end_of_name(Text text, size_t at)
{
    for (size_t length; (length = letter_length(text, at) + ascii_is_digit(byte_at(text, at)));)
        at += length;
    while (byte_at(text, at) == '\'')
        at++;
    return at;
}

static bool is_decimal_point(Text text, size_t at)
{
    return byte_at(text, at) == '.' && ascii_is_digit(byte_at(text, at + 1));
}

static size_t end_of_digits(Text text, size_t at)
{
    while (ascii_is_digit(byte_at(text, at)))
        at++;
    return at;
}

/* A word processor's curly quotes open a string too. */
static inline size_t quote_length(Text text, size_t at)
{
    int c = byte_at(text, at);
    return c < 0x80 ? c == '"' : 3 * (is_at(text, at, "“") || is_at(text, at, "”"));
}

/* 0 if the line ends first. */
static size_t end_of_string(Text text, size_t start)
{
    size_t quote = quote_length(text, start);
    for (size_t at = start + quote; at < text.length && text.data[at] != '\n'; at++) {
        if (quote_length(text, at) == quote)
            return at + quote;
        at += text.data[at] == '\\' && byte_at(text, at + 1) != '\n';
    }
    return 0;
}

Text lexer_string(Arena *arena, Text token)
{
    size_t quote = quote_length(token, 0), length = 0;
    char *contents = arena_bytes(arena, token.length);
    for (size_t at = quote; at < token.length - quote; at++) {
        char c = token.data[at];
        int next = byte_at(token, at + 1);
        if (c == '\\' && (next == '"' || next == '\\' || next == 'n')) {
            c = (char)(next == 'n' ? '\n' : next);
            at++;
        }
        contents[length++] = c;
    }
    contents[length] = '\0';
    return (Text){contents, length};
}

Text lexer_word(Text source, size_t *cursor)
{
    size_t start = skip_space(source, *cursor);
    *cursor = letter_length(source, start) ? end_of_name(source, start) : start;
    return text_slice(source, start, *cursor);
}

LangTokenKind lexer_keyword(Text word)
{
    for (size_t i = 0; word.length > 1 && i < COUNT_OF(keywords); i++)
        if (keywords[i].text.data[0] == word.data[0] && text_equals(keywords[i].text, word))
            return keywords[i].kind;
    return TOKEN_NAME;
}

bool lexer_is_name(Text word)
{
    return letter_length(word, 0) && end_of_name(word, 0) == word.length;
}

bool lexer_is_downs(Text word)
{
    size_t downs = 0;
    while (byte_at(word, downs) == 'v')
        downs++;
    return downs && downs == word.length;
}

static void refuse_character(Budget *budget, Text source, size_t at)
{
    int c = byte_at(source, at);
    size_t length = 1, whole = c >= 0xF0 ? 4 : c >= 0xE0 ? 3 : c >= 0xC2 ? 2 : 1;
    while (length < whole && (byte_at(source, at + length) & 0xC0) == 0x80)
        length++;
    Text character = text_slice(source, at, at + length);
    if (c < ' ' || (c >= 0x7F && (length < whole || whole == 1)))
        budget_fail_at(budget, span_between(at, at + length), "unexpected byte 0x%02X",
                       (unsigned)c);
    for (size_t i = 0; i < COUNT_OF(strays); i++)
        if (text_is(character, strays[i].character))
            budget_fail_at(budget, span_between(at, at + length), "unexpected `%s`: %s",
                           strays[i].character, strays[i].advice);
    budget_fail_at(budget, span_between(at, at + length), "unexpected character `%.*s`",
                   TEXT_ARGS(character));
}

static size_t scan_symbol(Text source, size_t at, uint8_t *kind)
{
    int c = byte_at(source, at), next = byte_at(source, at + 1);
    bool may_be_long =
        next >= 0x80 || next == '.' || next == '-' || next == '=' || next == '>' || next == '|';
    for (size_t i = 0; may_be_long && i < COUNT_OF(long_symbols); i++) {
        if (is_at(source, at, long_symbols[i].text.data)) {
            *kind = long_symbols[i].kind;
            return at + long_symbols[i].text.length;
        }
    }
    *kind = short_symbols[c];
    size_t end = at + 1;
    while (c == '|' && byte_at(source, end) == '|')
        end++;
    return end;
}

static LangToken scan_token(Budget *budget, Text source, size_t at)
{
    LangToken token = {.offset = (uint32_t)at};
    size_t end;
    if (letter_length(source, at)) {
        end = end_of_name(source, at);
        token.kind = lexer_keyword(text_slice(source, at, end));
    } else if (ascii_is_digit(byte_at(source, at)) || is_decimal_point(source, at)) {
        end = end_of_digits(source, at);
        end = is_decimal_point(source, end) ? end_of_digits(source, end + 1) : end;
        token.kind = TOKEN_NUMBER;
    } else if (is_parameter(source, at)) {
        end = at + 2;
        token.kind = TOKEN_PARAMETER;
    } else if (quote_length(source, at)) {
        end = end_of_string(source, at);
        token.kind = TOKEN_STRING;
        if (!end)
            budget_fail_at(budget, span_between(at, at + quote_length(source, at)),
                           "this string is never closed");
        else if (memchr(source.data + at, '\0', end - at))
            budget_fail_at(budget, span_between(at, end), "a string may not hold a NUL byte");
    } else {
        end = scan_symbol(source, at, &token.kind);
        if (token.kind == TOKEN_END)
            refuse_character(budget, source, at);
        else if (token.kind == TOKEN_DOTS && byte_at(source, end) == '.')
            budget_fail_at(budget, span_between(at, at + 3), "a range has two dots, as in 1..5");
    }
    token.length = (uint32_t)(end - at);
    return token;
}

typedef struct LexemeScan {
    Arena *arena;
    Budget *budget;
    Text source;
    VECTOR(LangToken) tokens;
    VECTOR(size_t) open; /* the brackets not yet closed, as indices of tokens */
} LexemeScan;

static LangToken *innermost_bracket(const LexemeScan *scan)
{
    return scan->open.count ? &scan->tokens.items[scan->open.items[scan->open.count - 1]] : NULL;
}

static void match_bracket(LexemeScan *scan, LangToken token)
{
    LangToken *opener = innermost_bracket(scan);
    const char *text = scan->source.data;
    if (token.kind >= TOKEN_OPEN_PAREN && token.kind <= TOKEN_OPEN_BRACE) {
        VECTOR_PUSH_IN(scan->arena, &scan->open, scan->tokens.count);
    } else if (token.kind >= TOKEN_CLOSE_PAREN && token.kind <= TOKEN_CLOSE_BRACE) {
        if (!opener)
            budget_fail_at(scan->budget, span_between(token.offset, token.offset + 1),
                           "this `%c` closes nothing", text[token.offset]);
        else if (token.kind - TOKEN_CLOSE_PAREN != opener->kind - TOKEN_OPEN_PAREN)
            budget_fail_at(scan->budget, span_between(token.offset, token.offset + 1),
                           "this `%c` does not close the open `%c`", text[token.offset],
                           text[opener->offset]);
        else
            scan->open.count--;
    } else if (token.kind == TOKEN_FOR && opener && !opener->to_for) {
        opener->to_for = (uint32_t)(scan->tokens.items + scan->tokens.count - opener);
    }
}

const LangToken *lexer_scan(Arena *arena, Budget *budget, Text source, bool is_template)
{
    if (source.length > LONGEST_SOURCE)
        budget_fail(budget, STATUS_LIMIT, "a statement is limited to %d bytes", LONGEST_SOURCE);
    LexemeScan scan = {arena, budget, source};
    scan.tokens.items = arena_bytes(arena, USUAL_TOKENS * sizeof(LangToken));
    scan.tokens.capacity = USUAL_TOKENS;
    size_t end = 0;
    for (size_t at; (at = skip_blank(source, end, is_template)) < source.length;) {
        if (!budget_spend(budget, TOKEN_STEPS) || !budget_has_room(budget, 0))
            return NULL;
        LangToken token = scan_token(budget, source, at);
        token.follows_space = at > end;
        match_bracket(&scan, token);
        VECTOR_PUSH_IN(arena, &scan.tokens, token);
        end = at + token.length;
    }
    const LangToken *opener = innermost_bracket(&scan);
    if (opener)
        budget_fail_at(budget, span_between(opener->offset, opener->offset + 1),
                       "this `%c` is never closed", source.data[opener->offset]);
    VECTOR_PUSH_IN(arena, &scan.tokens, (LangToken){TOKEN_END, true, (uint32_t)end});
    return budget_failed(budget) ? NULL : scan.tokens.items;
}

/* Passes over the statement that starts at `at`. Returns its end, and counts the open brackets. */
static size_t end_of_statement(Text text, size_t at, size_t *depth)
{
    *depth = 0;
    for (;;) {
        char c = text.data[at];
        if (c == '(' || c == '[' || c == '{')
            ++*depth;
        else if (*depth && (c == ')' || c == ']' || c == '}'))
            --*depth;
        size_t end = quote_length(text, at) ? end_of_string(text, at) : at + 1;
        if (!end) {
            *depth = 0;
            return end_of_line(text, at);
        }
        at = skip_space(text, end);
        if (at == text.length || (!*depth && end_of_line(text_slice(text, 0, at), end) < at))
            return end;
    }
}

bool lang_next_statement(Text block, size_t *cursor, Text *statement)
{
    size_t depth, start = skip_space(block, *cursor);
    if (start >= block.length)
        return false;
    *cursor = end_of_statement(block, start, &depth);
    *statement = text_slice(block, start, *cursor);
    return true;
}

bool lang_is_unfinished(Text source)
{
    size_t depth = 0;
    for (size_t at = 0; (at = skip_space(source, at)) < source.length;)
        at = end_of_statement(source, at, &depth);
    return depth > 0;
}
