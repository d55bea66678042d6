/* Expanding macros, and the primitives that steer expansion. */
#include "gen/latex/reader.h"

#include "gen/tex/macros.h"
#include "gen/tex/prose.h"

static void collect_command(Latex *latex, const char *name)
{
    VECTOR_PUSH(&latex->collected,
                (Token){TOKEN_COMMAND, false, (uint32_t)strlen(name), latex->call.span, name});
}

static bool take_token(Latex *latex, const Token *wanted)
{
    if (wanted->kind == TOKEN_CHARACTER)
        return latex_take_character(latex, wanted->code);
    Token next = latex_peek(latex);
    if (tokens_match(&next, wanted))
        latex_next(latex);
    return tokens_match(&next, wanted);
}

/* As in TeX, an argument that is one group loses its braces. */
static void collect_delimited(Latex *latex, TokenList delimiter)
{
    Tokens *collected = &latex->collected;
    size_t from = collected->count, depth = 0, at = from;
    latex_collect_until(latex, delimiter);
    for (; at < collected->count && (at == from || depth); at++)
        depth += (size_t)token_is_syntax(&collected->items[at], '{') -
                 (size_t)token_is_syntax(&collected->items[at], '}');
    if (at < collected->count || at - from < 2)
        return;
    memmove(collected->items + from, collected->items + from + 1, (at - from - 2) * sizeof(Token));
    collected->count -= 2;
}

/* The \end that closes the environment is left to be read. */
static void collect_body(Latex *latex)
{
    for (size_t depth = 0;;) {
        Token token = latex_next(latex);
        depth += token_is_named(&token, "begin");
        if (token.kind == TOKEN_END || (token_is_named(&token, "end") && !depth--)) {
            latex_unread(latex, token);
            return;
        }
        VECTOR_PUSH(&latex->collected, token);
    }
}

static void collect_default(Latex *latex, TokenList tokens)
{
    if (!tokens.items)
        collect_command(latex, "NoValue");
    for (size_t i = 0; tokens.items && i < tokens.count; i++) {
        VECTOR_PUSH(&latex->collected, tokens.items[i]);
        latex->collected.items[latex->collected.count - 1].range = latex->call.span;
    }
}

static void collect_parameter(Latex *latex, const Parameter *parameter)
{
    switch (parameter->kind) {
    case PARAMETER_ARGUMENT:
        latex_collect_argument(latex);
        break;
    case PARAMETER_DELIMITED:
        collect_delimited(latex, parameter->tokens);
        break;
    case PARAMETER_OPTIONAL:
        if (take_token(latex, &parameter->opener))
            collect_delimited(latex, (TokenList){&parameter->closer, 1});
        else
            collect_default(latex, parameter->tokens);
        break;
    case PARAMETER_FLAG:
        collect_command(latex,
                        take_token(latex, &parameter->opener) ? "BooleanTrue" : "BooleanFalse");
        break;
    case PARAMETER_BODY:
        collect_body(latex);
        break;
    }
}

/* The body's own tokens take the place of the macro's use. Its arguments keep theirs. */
void latex_expand_macro(Latex *latex)
{
    const Definition *definition = latex->call.meaning->data;
    Tokens *collected = &latex->collected;
    size_t starts[MOST_PARAMETERS + 1] = {collected->count}, count = definition->parameters.count;
    for (size_t i = 0; i < definition->prefix.count; i++)
        take_token(latex, &definition->prefix.items[i]);
    for (size_t i = 0; i < count; i++) {
        collect_parameter(latex, &definition->parameters.items[i]);
        starts[i + 1] = collected->count;
    }
    Span use = latex->call.span;
    if (count && span_end(latex->taken) - use.offset < UINT8_MAX)
        use = span_stretched(use, latex->taken);
    const Token *body = definition->body.items;
    for (size_t i = 0; i < definition->body.count && collected->count < LATEX_BURST_LIMIT * 2;
         i++) {
        Token token = body[i];
        bool is_doubled =
            token_is_character(&token, '#') && i + 1 < definition->body.count &&
            (body[i + 1].kind == TOKEN_PARAMETER || tokens_match(&token, &body[i + 1]));
        if (is_doubled)
            token = body[++i];
        if (!is_doubled && token.kind == TOKEN_PARAMETER && token.code && token.code <= count) {
            for (size_t j = starts[token.code - 1]; j < starts[token.code]; j++) {
                Token copy = collected->items[j];
                VECTOR_PUSH(collected, copy);
            }
        } else {
            token.range = use;
            VECTOR_PUSH(collected, token);
        }
    }
    size_t made = collected->count - starts[count];
    latex_push(latex, (TokenList){made ? collected->items + starts[count] : NULL, made});
    collected->count = starts[0];
}

/* The kernel's \mbox is for text. In a formula, a look past a number must leave it as it is. */
static bool belongs_to_formula(const Latex *latex, const Meaning *meaning)
{
    return latex->local.is_in_formula && meaning->flags & IS_KERNEL && meaning->flags & IS_MACRO &&
           tex_command(text_of(meaning->name));
}

Token latex_next_expanded(Latex *latex)
{
    for (;;) {
        Token token = latex_next(latex);
        const Meaning *meaning = latex_meaning_of(latex, &token);
        if (!meaning || !(meaning->flags & EXPANDS) || belongs_to_formula(latex, meaning))
            return token;
        latex_run(latex, meaning, token.range);
    }
}

TokenList latex_expanded(Latex *latex, TokenList tokens)
{
    size_t from = latex->collected.count;
    latex_unread(latex, (Token){TOKEN_END, .code = 1, .range = latex->call.span});
    latex_push(latex, tokens);
    Span taken = latex->taken;
    for (Token token; (token = latex_next(latex)).kind != TOKEN_END;) {
        const Meaning *meaning = latex_meaning_of(latex, &token);
        if (token_is_named(&token, "noexpand") || token_is_named(&token, "protect") ||
            token_is_named(&token, "unexpanded"))
            latex_collect_argument(latex);
        else if (meaning && (meaning->flags & (EXPANDS | IS_ROBUST)) == EXPANDS)
            latex_run(latex, meaning, token.range);
        else
            VECTOR_PUSH(&latex->collected, token);
    }
    latex->taken = taken;
    return latex_keep(latex, from);
}

/* A command that prints nothing is left out, and an unknown one stays, to show in a message. */
static void add_command_text(const Latex *latex, Buffer *text, const Token *token)
{
    Text name = token_name(token);
    const Command *command = tex_command(name);
    if (tex_prose_symbol(name))
        buffer_add(text, tex_prose_symbol(name));
    else if (command && command->kind == COMMAND_SYMBOL)
        buffer_add_codepoint(text, (uint32_t)command->value);
    else if (text_is(name, " "))
        buffer_add_char(text, ' ');
    else if (!command && !latex_meaning(latex, name) && !tex_accent(name))
        buffer_printf(text, "\\%.*s", TEXT_ARGS(name));
}

const char *latex_string(Latex *latex, TokenList tokens)
{
    if (!tokens.items)
        return NULL;
    tokens = latex_expanded(latex, tokens);
    Buffer text = {0};
    for (const Token *token = tokens.items; token < tokens.items + tokens.count; token++) {
        if (token->kind == TOKEN_COMMAND)
            add_command_text(latex, &text, token);
        else if (!token_is_syntax(token, '{') && !token_is_syntax(token, '}'))
            tex_add_token(&text, token);
    }
    const char *string = arena_text(latex->arena, text_trim(buffer_text(&text)));
    buffer_free(&text);
    return string;
}

const char *latex_string_argument(Latex *latex)
{
    return latex_string(latex, latex_argument(latex));
}

const char *latex_string_of(Latex *latex, const char *command)
{
    Token token = {TOKEN_COMMAND, false, (uint32_t)strlen(command), latex->call.span, command};
    return latex_is_defined(latex, text_of(command)) ? latex_string(latex, (TokenList){&token, 1})
                                                     : "";
}

static void expand_after(Latex *latex)
{
    Token first = latex_next(latex);
    if (first.kind != TOKEN_END) {
        Token second = latex_next(latex);
        const Meaning *meaning = latex_meaning_of(latex, &second);
        if (meaning && meaning->flags & EXPANDS)
            latex_run(latex, meaning, second.range);
        else
            latex_unread(latex, second);
    }
    latex_unread(latex, first);
}

/* As in TeX, a name that is new means \relax, unless it is one of the mathematical commands. */
static void make_command(Latex *latex)
{
    Buffer text = {0};
    Token token;
    while ((token = latex_next_expanded(latex)).kind != TOKEN_END &&
           !token_is_named(&token, "endcsname"))
        if (token.kind != TOKEN_COMMAND)
            tex_add_token(&text, &token);
    if (token.kind == TOKEN_END)
        latex_unread(latex, token);
    const char *name = buffer_finish(&text, &latex->scratch);
    bool is_global = latex->is_global;
    latex->is_global = false;
    if (!latex_meaning(latex, text_of(name)) && !tex_command(text_of(name)))
        latex_bind(latex, text_of(name), latex_meaning(latex, text_of("relax")));
    latex->is_global = is_global;
    latex_push_command(latex, name);
}

static void push_characters(Latex *latex, Text text)
{
    for (size_t i = text.length; i--;)
        if (!(text.data[i] & 0x80))
            latex_push(latex, (TokenList){&(Token){TOKEN_CHARACTER, false, (uint32_t)text.data[i],
                                                   latex->call.span},
                                          1});
}

static void spell_token(Latex *latex)
{
    Token token = latex_next(latex);
    if (token.kind == TOKEN_COMMAND) {
        push_characters(latex, token_name(&token));
        push_characters(latex, text_of("\\"));
        return;
    }
    token.kind = token.kind == TOKEN_SYNTAX ? TOKEN_CHARACTER : token.kind;
    latex_unread(latex, token);
}

static void expand_argument(Latex *latex)
{
    latex_push(latex, latex_expanded(latex, latex_argument(latex)));
}

/* \@ifnextchar X{then}{else} */
static void if_next(Latex *latex)
{
    Token wanted = latex_next(latex);
    TokenList present = latex_argument(latex), absent = latex_argument(latex);
    latex_skip_spaces(latex);
    Token next = latex_peek(latex);
    bool is_brace = token_is_named(&wanted, "bgroup") && token_is_syntax(&next, '{');
    latex_push(latex, is_brace || tokens_match(&next, &wanted) ? present : absent);
}

/* \@foreach\command{a, b} is \command{a}\command{b}. */
static void for_each(Latex *latex)
{
    TokenList command = latex_argument(latex);
    Strings items = latex_split(latex, latex_string_argument(latex));
    for (size_t i = items.count; i--;) {
        latex_push_tex(latex, arena_printf(&latex->scratch, "{%s}", items.items[i]));
        latex_push(latex, command);
    }
}

/* \@key{name}{list}\then{else} is \then{value} if the list has that key. */
static void with_key(Latex *latex)
{
    const char *key = latex_string_argument(latex);
    TokenList value = latex_key(latex, latex_argument(latex), key);
    TokenList present = latex_argument(latex), absent = latex_argument(latex);
    if (value.items) {
        latex_push_tex(latex, "}");
        latex_push(latex, value);
        latex_push_tex(latex, "{");
    }
    latex_push(latex, value.items ? present : absent);
}

const Meaning latex_macro_primitives[] = {
    {"expandafter", expand_after, EXPANDS},
    {"csname", make_command, EXPANDS},
    {"string", spell_token, EXPANDS},
    {"expanded", expand_argument, EXPANDS},
    {"@ifnextchar", if_next, ASSIGNS},
    {"@foreach", for_each, ASSIGNS},
    {"@key", with_key, EXPANDS},
    {0},
};
