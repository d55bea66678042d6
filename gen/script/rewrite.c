/* Lua has already accepted the source, so this parser reports no errors, and needs to know only
 * where each operand starts and ends. It marks tokens, and then copies them out. */
#include "gen/script/rewrite.h"

#include "base/buffer.h"
#include "base/vector.h"

typedef enum LuaTokenKind {
    TOKEN_END,
    TOKEN_WORD,
    TOKEN_NUMBER,
    TOKEN_STRING,
    TOKEN_SIGN
} LuaTokenKind;

/* A call that opens before a token. The outermost comes first. */
typedef struct Opener {
    const char *function;
    const struct Opener *inner;
} Opener;

typedef struct LuaToken {
    LuaTokenKind kind;
    Text text;
    const Opener *openers;
    const char *replacement;
    unsigned closers;
    bool ends_statement;
} LuaToken;

typedef struct LuaParser {
    Arena *arena;
    LuaToken *token;
} LuaParser;

static const struct Operator {
    const char *sign;
    int left, right;      /* priorities, as in Lua's own parser */
    const char *function; /* NULL where Lua is exact and cheap already */
} operators[] = {
    {"or", 1, 1},
    {"and", 2, 2},
    {"<", 3, 3},
    {">", 3, 3},
    {"<=", 3, 3},
    {">=", 3, 3},
    {"==", 3, 3, "equals"},
    {"~=", 3, 3, "differs"},
    {"|", 4, 4},
    {"~", 5, 5},
    {"&", 6, 6},
    {"<<", 7, 7, "shift_up"},
    {">>", 7, 7, "shift_down"},
    {"..", 9, 8, "join"},
    {"+", 10, 10, "add"},
    {"-", 10, 10, "subtract"},
    {"*", 11, 11, "multiply"},
    {"/", 11, 11, "divide"},
    {"//", 11, 11, "floor_divide"},
    {"%", 11, 11},
    {"^", 14, 13, "power"},
};
enum { UNARY_PRIORITY = 12 };

/* The end of a bracket such as [==[ ... ]==], or NULL if none opens here. */
static const char *skip_long_bracket(const char *at, const char *end)
{
    size_t level = *at == '[' ? strspn(at + 1, "=") : 0;
    if (*at != '[' || at[level + 1] != '[')
        return NULL;
    for (at += level + 2; at < end; at++)
        if (*at == ']' && strspn(at + 1, "=") == level && at[level + 1] == ']')
            return at + level + 2;
    return end;
}

static const char *skip_blanks(const char *at, const char *end)
{
    for (;;) {
        while (ascii_is_space(*at))
            at++;
        if (at[0] != '-' || at[1] != '-')
            return at;
        const char *after = skip_long_bracket(at + 2, end);
        while (!after && at < end && *at != '\n' && *at != '\r')
            at++;
        at = after ? after : at;
    }
}

static bool is_word_character(char c)
{
    return ascii_is_letter(c) || ascii_is_digit(c) || c == '_';
}

static const char *skip_number(const char *at)
{
    char exponent = at[0] == '0' && ascii_lower(at[1]) == 'x' ? 'p' : 'e';
    for (; is_word_character(*at) || *at == '.'; at++)
        at += ascii_lower(*at) == exponent && (at[1] == '+' || at[1] == '-');
    return at;
}

static const char *skip_sign(const char *at)
{
    static const char *const long_signs[] = {
        "...", "..", "==", "~=", "<=", ">=", "<<", ">>", "//", "::"};
    for (size_t i = 0; i < COUNT_OF(long_signs); i++)
        if (strncmp(at, long_signs[i], strlen(long_signs[i])) == 0)
            return at + strlen(long_signs[i]);
    return at + 1;
}

static LuaToken read_token(const char *start, const char *end)
{
    const char *at = start, *after_bracket = skip_long_bracket(start, end);
    LuaTokenKind kind = TOKEN_STRING;
    if (at == end) {
        kind = TOKEN_END;
    } else if (after_bracket) {
        at = after_bracket;
    } else if (*at == '"' || *at == '\'') {
        for (at++; *at != *start; at++)
            at += *at == '\\';
        at++;
    } else if (ascii_is_digit(at[*at == '.'])) {
        kind = TOKEN_NUMBER;
        at = skip_number(at);
    } else if (is_word_character(*at)) {
        kind = TOKEN_WORD;
        while (is_word_character(*at))
            at++;
    } else {
        kind = TOKEN_SIGN;
        at = skip_sign(at);
    }
    return (LuaToken){kind, {start, (size_t)(at - start)}};
}

static bool accept(LuaParser *parser, const char *words)
{
    bool found = text_is_listed(parser->token->text, words);
    parser->token += found;
    return found;
}

/* Wraps the tokens from `first` to the last one read. */
static void wrap_in_call(LuaParser *parser, LuaToken *first, const char *function)
{
    Opener opener = {function, first->openers};
    first->openers = arena_copy(parser->arena, &opener, sizeof opener);
    parser->token[-1].closers++;
}

static bool is_small_integer(const LuaToken *token)
{
    if (token->kind != TOKEN_NUMBER)
        return false;
    Text text = token->text;
    bool is_hexadecimal = text.length > 2 && ascii_lower(text.data[1]) == 'x';
    return text.length <= 17 && strspn(text.data, is_hexadecimal ? "0123456789abcdefABCDEFxX"
                                                                 : "0123456789") >= text.length;
}

static void sequence(LuaParser *parser, const char *closer);

/* suffixes: { '.' Name | ':' Name | '[' ... ']' | '(' ... ')' | '{' ... '}' | String } */
static void suffixes(LuaParser *parser)
{
    for (;;) {
        if (accept(parser, ". : ") || parser->token->kind == TOKEN_STRING)
            parser->token++;
        else if (accept(parser, "[ ( { "))
            sequence(parser, "] ) } ");
        else
            return;
    }
}

/* operand: Number | String | nil | true | false | '...' | '{' ... '}' | function ... end
 *        | (Name | '(' ... ')') suffixes */
static void operand(LuaParser *parser)
{
    LuaToken *first = parser->token++;
    if (first->kind == TOKEN_NUMBER && !is_small_integer(first)) {
        first->replacement = arena_printf(parser->arena, "\"%.*s\"", TEXT_ARGS(first->text));
        wrap_in_call(parser, first, "number");
    } else if (text_is(first->text, "...")) {
        wrap_in_call(parser, first, "spread");
    } else if (text_is(first->text, "function")) {
        while (!accept(parser, ") "))
            parser->token++;
        sequence(parser, "end ");
    } else if (text_is(first->text, "{")) {
        sequence(parser, "} ");
    } else if (text_is(first->text, "(")) {
        sequence(parser, ") ");
        suffixes(parser);
    } else if (first->kind == TOKEN_WORD && !text_is_listed(first->text, "nil true false ")) {
        suffixes(parser);
    }
}

static const struct Operator *binary_operator(const LuaToken *token)
{
    for (size_t i = 0; i < COUNT_OF(operators); i++)
        if (text_is(token->text, operators[i].sign))
            return &operators[i];
    return NULL;
}

/* expression: (operand | unary expression) { binary expression } */
static void expression(LuaParser *parser, int limit)
{
    LuaToken *first = parser->token;
    if (accept(parser, "not - # ~ "))
        expression(parser, UNARY_PRIORITY);
    else
        operand(parser);
    bool is_negative_literal = parser->token == first + 2 && is_small_integer(first + 1);
    if (text_is(first->text, "-") && !is_negative_literal) {
        first->replacement = "";
        wrap_in_call(parser, first, "negate");
    }
    for (const struct Operator *row; (row = binary_operator(parser->token)) && row->left > limit;) {
        LuaToken *sign = parser->token++;
        expression(parser, row->right);
        bool is_plain_test =
            row->left == 3 && parser->token == sign + 2 &&
            (sign[1].kind == TOKEN_STRING || text_is_listed(sign[1].text, "nil true false "));
        if (row->function && !is_plain_test) {
            sign->replacement = ",";
            wrap_in_call(parser, first, row->function);
        }
    }
}

static bool starts_expression(const LuaToken *token)
{
    if (token->kind == TOKEN_SIGN)
        return text_is_listed(token->text, "( { - # ~ ... ");
    return !text_is_listed(token->text,
                           "break else elseif for goto in repeat return then until while ");
}

/* locals: Name ['<' Name '>'] { ',' Name ['<' Name '>'] } */
static void locals(LuaParser *parser)
{
    do {
        parser->token++;
        if (accept(parser, "< "))
            parser->token += 2;
    } while (accept(parser, ", "));
}

/* A block, or the inside of brackets: expressions, with keywords and punctuation between them. */
static void sequence(LuaParser *parser, const char *closer)
{
    while (parser->token->kind != TOKEN_END && !accept(parser, closer)) {
        if (accept(parser, "do if ")) {
            sequence(parser, "end ");
        } else if (accept(parser, "[ ")) {
            sequence(parser, "] ");
        } else if (accept(parser, "local ")) {
            if (!text_is(parser->token->text, "function"))
                locals(parser);
        } else if (starts_expression(parser->token)) {
            expression(parser, 0);
            /* Or else a statement that starts with a bracket would now call the last result. */
            parser->token[-1].ends_statement = text_is(parser->token->text, "(");
        } else {
            parser->token++;
        }
    }
}

static void write_token(Buffer *out, const LuaToken *token)
{
    for (const Opener *opener = token->openers; opener; opener = opener->inner)
        buffer_printf(out, " _exact_%s(", opener->function);
    buffer_add_text(out, token->replacement ? text_of(token->replacement) : token->text);
    for (unsigned i = 0; i < token->closers; i++)
        buffer_add_char(out, ')');
    if (token->ends_statement)
        buffer_add_char(out, ';');
}

Text rewrite_find_name(Text source, const char *name)
{
    const char *at = source.data, *end = source.data + source.length;
    for (;;) {
        LuaToken token = read_token(skip_blanks(at, end), end);
        Text text = token.text;
        if (token.kind == TOKEN_STRING)
            text = text_slice(text, 1, text.length - 1);
        if (token.kind == TOKEN_END || text_is(text, name))
            return text;
        at = token.text.data + token.text.length;
    }
}

Text rewrite_exactly(Arena *arena, Text source, const luaL_Reg *functions)
{
    VECTOR(LuaToken) tokens = {0};
    const char *at = source.data, *end = source.data + source.length;
    for (LuaToken token = {TOKEN_SIGN}; token.kind != TOKEN_END;) {
        token = read_token(skip_blanks(at, end), end);
        VECTOR_PUSH(&tokens, token);
        at = token.text.data + token.text.length;
    }
    Arena marks = {0};
    sequence(&(LuaParser){&marks, tokens.items}, "");

    Buffer out = {0};
    for (const luaL_Reg *row = functions; row->name; row++)
        buffer_printf(&out, "%s _exact_%s", row == functions ? "local" : ",", row->name);
    buffer_add(&out, " = ...; ");
    at = source.data;
    for (const LuaToken *token = tokens.items; token < tokens.items + tokens.count; token++) {
        buffer_add_bytes(&out, at, (size_t)(token->text.data - at));
        write_token(&out, token);
        at = token->text.data + token->text.length;
    }
    arena_free(&marks);
    VECTOR_FREE(&tokens);
    size_t length = out.length;
    return (Text){buffer_finish(&out, arena), length};
}
