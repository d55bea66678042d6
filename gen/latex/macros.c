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

static void collect_nested(Latex *latex, const Parameter *parameter)
{
    Tokens *collected = &latex->collected;
    for (size_t open = 1, at = collected->count, braces = 0;;) {
        latex_collect_until(latex, (TokenList){&parameter->closer, 1});
        for (; at < collected->count; at++) {
            open += !braces && tokens_match(&collected->items[at], &parameter->opener);
            braces += (size_t)token_is_syntax(&collected->items[at], '{') -
                      (size_t)token_is_syntax(&collected->items[at], '}');
        }
        if (!--open || latex->has_stopped)
            return;
        VECTOR_PUSH(collected, parameter->closer);
        collected->items[at++].range = latex->taken;
    }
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

static bool take_opener(Latex *latex, const Parameter *parameter)
{
    return !(parameter->is_adjacent && latex_peek(latex).kind == TOKEN_SPACE) &&
           take_token(latex, &parameter->opener);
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
        if (!take_opener(latex, parameter))
            collect_default(latex, parameter->tokens);
        else if (parameter->nests)
            collect_nested(latex, parameter);
        else
            collect_delimited(latex, (TokenList){&parameter->closer, 1});
        break;
    case PARAMETER_FLAG:
        collect_command(latex, take_opener(latex, parameter) ? "BooleanTrue" : "BooleanFalse");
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
        bool is_list = token_is_named(&token, "unexpanded");
        if (is_list)
            latex_unread(latex, latex_next_expanded(latex));
        if (is_list || token_is_named(&token, "noexpand") || token_is_named(&token, "protect"))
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

static const char *string_of(Latex *latex, TokenList tokens, bool is_printed)
{
    if (!tokens.items)
        return NULL;
    tokens = latex_expanded(latex, tokens);
    Buffer text = {0};
    uint32_t accent = 0;
    for (size_t i = 0; i < tokens.count; i++) {
        Token token = tokens.items[i];
        size_t length = text.length;
        if (is_printed && token.kind == TOKEN_CHARACTER) {
            while (i + 1 < tokens.count && tokens.items[i + 1].kind == TOKEN_CHARACTER &&
                   tex_ligature(token.code, tokens.items[i + 1].code))
                token.code = tex_ligature(token.code, tokens.items[++i].code);
            token.code = token.code == '~' ? 0xA0 : token.code;
        }
        if (accent && token_is_named(&token, "i"))
            buffer_add_char(&text, 'i');
        else if (token.kind == TOKEN_COMMAND)
            add_command_text(latex, &text, &token);
        else if (token.kind != TOKEN_SYNTAX ||
                 !strchr(is_printed ? "{}$^_" : "{}", (int)token.code))
            tex_add_token(&text, &token);
        if (accent && text.length > length) {
            buffer_add_codepoint(&text, accent);
            accent = 0;
        }
        if (is_printed && token.kind == TOKEN_COMMAND && tex_accent(token_name(&token)))
            accent = tex_accent(token_name(&token));
    }
    Text trimmed = text_trim(buffer_text(&text));
    const char *string = is_printed ? text_composed(latex->arena, trimmed) : NULL;
    string = string ? string : arena_text(latex->arena, trimmed);
    buffer_free(&text);
    return string;
}

const char *latex_string(Latex *latex, TokenList tokens)
{
    return string_of(latex, tokens, false);
}

const char *latex_printed(Latex *latex, TokenList tokens)
{
    return string_of(latex, tokens, true);
}

const char *latex_string_argument(Latex *latex)
{
    return latex_string(latex, latex_argument(latex));
}

const char *latex_string_of(Latex *latex, const char *command)
{
    Token token = {TOKEN_COMMAND, false, (uint32_t)strlen(command), latex->call.span, command};
    return latex_is_defined(latex, text_of(command)) ? latex_printed(latex, (TokenList){&token, 1})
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

static TokenList without_outer_spaces(TokenList list)
{
    while (list.count && list.items->kind == TOKEN_SPACE)
        list = (TokenList){list.items + 1, list.count - 1};
    while (list.count && list.items[list.count - 1].kind == TOKEN_SPACE)
        list.count--;
    return list;
}

/* \@foreach\command{a, b} is \command{a}\command{b}. The list may be a macro. */
static void for_each(Latex *latex)
{
    TokenList command = latex_argument(latex), list = latex_argument(latex);
    const Meaning *meaning = list.count == 1 ? latex_meaning_of(latex, list.items) : NULL;
    if (meaning && meaning->flags & IS_MACRO)
        list = ((const Definition *)meaning->data)->body;
    for (size_t end = list.count, from = end, depth = 0;; from--) {
        const Token *before = from ? &list.items[from - 1] : NULL;
        if (before && (depth || !token_is_character(before, ','))) {
            depth += (size_t)token_is_syntax(before, '}') - (size_t)token_is_syntax(before, '{');
            continue;
        }
        TokenList item = without_outer_spaces((TokenList){list.items + from, end - from});
        if (item.count) {
            latex_push_tex(latex, "}");
            latex_push(latex, item);
            latex_push_tex(latex, "{");
            latex_push(latex, command);
        }
        if (!before)
            return;
        end = from - 1;
    }
}

/* \uppercase has the value 1. */
static void change_case(Latex *latex)
{
    TokenList tokens = latex_argument(latex);
    for (size_t i = tokens.count; i--;) {
        Token token = tokens.items[i];
        if (token.kind == TOKEN_CHARACTER && ascii_is_letter((int)token.code))
            token.code = latex->call.meaning->value ? token.code & ~0x20U : token.code | 0x20U;
        latex_push(latex, (TokenList){&token, 1});
    }
}

static void spell_argument(Latex *latex)
{
    push_characters(latex, text_of(latex_spelling(latex, latex_argument(latex))));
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
    {"uppercase", change_case, ASSIGNS, 1},
    {"lowercase", change_case, ASSIGNS},
    {"detokenize", spell_argument, EXPANDS},
    {"expanded", expand_argument, EXPANDS},
    {"@ifnextchar", if_next, ASSIGNS},
    {"@foreach", for_each, ASSIGNS},
    {"@key", with_key, EXPANDS},
    {0},
};
