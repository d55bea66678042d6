/* Tokens and arguments, before any expansion. What macros produce waits on a stack that is read
 * before the file is. */
#include "gen/latex/reader.h"

static OpenFile *top_file(Latex *latex)
{
    return &latex->open.items[latex->open.count - 1];
}

Token latex_next(Latex *latex)
{
    if (latex->has_stopped)
        return (Token){TOKEN_END, .range = latex->taken};
    OpenFile *open = top_file(latex);
    Token token;
    if (latex->pending.count > open->floor) {
        token = latex->pending.items[--latex->pending.count];
    } else {
        open->lexer.flags = LEX_PROSE | (latex->at_is_letter ? LEX_AT_IS_LETTER : 0);
        do
            tex_lex(&open->lexer, &token);
        while (token.kind == TOKEN_COMMENT && !is_directive(token_name(&token)));
        token.range.offset += open->file->base;
        latex->burst = 0;
        latex->has_measured = false;
    }
    latex->taken = token.range;
    return token;
}

/* A file gives its own end again; the end of a list has the code 1. */
void latex_unread(Latex *latex, Token token)
{
    if (token.kind != TOKEN_END || token.code)
        VECTOR_PUSH(&latex->pending, token);
}

Token latex_peek(Latex *latex)
{
    Span taken = latex->taken;
    Token token = latex_next(latex);
    latex_unread(latex, token);
    latex->taken = taken;
    return token;
}

/* A loop on something that only TeX can measure, as a package may have, is merely cut short. */
static void end_burst(Latex *latex)
{
    latex_problem(latex, latex->call.span,
                  latex_in_package(latex) || latex->has_measured ? STATUS_OK : STATUS_LIMIT,
                  "this reached the macro expansion limit of %d tokens; does a macro use itself?",
                  LATEX_BURST_LIMIT);
    size_t kept = top_file(latex)->floor;
    for (size_t i = kept; i < latex->pending.count; i++)
        if (latex->pending.items[i].kind == TOKEN_END)
            latex->pending.items[kept++] = latex->pending.items[i];
    latex->pending.count = kept;
    latex->burst = 0;
}

bool latex_spend(Latex *latex, size_t tokens)
{
    latex->produced += tokens;
    latex->burst += tokens;
    if (latex->has_stopped)
        return false;
    if (latex->produced > LATEX_EXPANSION_LIMIT + LATEX_EXPANSION_PER_BYTE * latex->bytes_read) {
        latex_problem(latex, latex->call.span, STATUS_LIMIT,
                      "this paper reached the macro expansion limit of %d tokens, and %d more for "
                      "each of its bytes",
                      LATEX_EXPANSION_LIMIT, LATEX_EXPANSION_PER_BYTE)
            ->is_firm = true;
        latex->has_stopped = true;
        return false;
    }
    if (latex->burst <= LATEX_BURST_LIMIT)
        return true;
    end_burst(latex);
    return false;
}

void latex_push(Latex *latex, TokenList tokens)
{
    if (latex_spend(latex, 1 + tokens.count))
        for (size_t i = tokens.count; i--;)
            VECTOR_PUSH(&latex->pending, tokens.items[i]);
}

void latex_push_tex(Latex *latex, const char *tex)
{
    size_t from = latex->collected.count;
    TexLexer lexer = {text_of(tex), LEX_PROSE | LEX_AT_IS_LETTER | LEX_NO_COMMENTS};
    for (Token token; tex_lex(&lexer, &token), token.kind != TOKEN_END;) {
        token.range = latex->call.span;
        VECTOR_PUSH(&latex->collected, token);
    }
    if (latex->collected.count > from)
        latex_push(latex,
                   (TokenList){latex->collected.items + from, latex->collected.count - from});
    latex->collected.count = from;
}

void latex_push_command(Latex *latex, const char *name)
{
    Token token = {TOKEN_COMMAND, false, (uint32_t)strlen(name), latex->call.span, name};
    latex_push(latex, (TokenList){&token, 1});
}

void latex_skip_spaces(Latex *latex)
{
    while (latex_peek(latex).kind == TOKEN_SPACE)
        latex_next(latex);
}

/* Spaces before it are taken only if it is there. */
bool latex_take_character(Latex *latex, uint32_t code)
{
    Span taken = latex->taken;
    Token first = latex_next(latex);
    Token token = first.kind == TOKEN_SPACE ? latex_next(latex) : first;
    if (token_is_character(&token, code))
        return true;
    latex_unread(latex, token);
    if (first.kind == TOKEN_SPACE)
        latex_unread(latex, first);
    latex->taken = taken;
    return false;
}

bool tokens_match(const Token *a, const Token *b)
{
    bool has_name = b->kind == TOKEN_COMMAND || b->kind >= TOKEN_COMMENT;
    return a->kind == b->kind && a->code == b->code &&
           (!has_name || text_equals(token_name(a), token_name(b)));
}

static bool ends_with(const Tokens *tokens, size_t from, TokenList ending)
{
    if (tokens->count - from < ending.count)
        return false;
    for (size_t i = 1; i <= ending.count; i++)
        if (!tokens_match(&tokens->items[tokens->count - i], &ending.items[ending.count - i]))
            return false;
    return true;
}

void latex_collect_until(Latex *latex, TokenList delimiter)
{
    Tokens *collected = &latex->collected;
    size_t from = collected->count;
    Span start = latex->taken;
    for (size_t depth = 0;;) {
        Token token = latex_next(latex);
        /* In TeX, the last line of a paragraph or a file ends with a space too. */
        if (!depth && (token.kind == TOKEN_END || token.kind == TOKEN_PARAGRAPH) &&
            delimiter.count == 1 && delimiter.items->kind == TOKEN_SPACE) {
            latex_unread(latex, token);
            return;
        }
        if (token.kind != TOKEN_END) {
            VECTOR_PUSH(collected, token);
            if (!depth && ends_with(collected, from, delimiter)) {
                collected->count -= delimiter.count;
                return;
            }
            depth += token_is_syntax(&token, '{');
            if (!token_is_syntax(&token, '}') || depth--)
                continue;
            collected->count--;
        }
        /* What was taken for the argument is read again, so that none of it is lost. */
        latex_unread(latex, token);
        if (collected->count > from)
            latex_push(latex, (TokenList){collected->items + from, collected->count - from});
        collected->count = from;
        if (!latex_in_package(latex) && !latex->has_stopped)
            latex_warn(latex, start, "unclosed argument", "this argument is never closed");
        return;
    }
}

void latex_collect_argument(Latex *latex)
{
    Token token = latex_next(latex);
    for (; token.kind == TOKEN_SPACE || token.kind == TOKEN_COMMENT; token = latex_next(latex))
        if (token.kind == TOKEN_COMMENT)
            latex_read_directive(latex, &token, NULL);
    if (token_is_syntax(&token, '{'))
        latex_collect_until(latex, (TokenList){&(Token){TOKEN_SYNTAX, .code = '}'}, 1});
    else if (token.kind == TOKEN_END || token.kind == TOKEN_MARK || token_is_syntax(&token, '}'))
        latex_unread(latex, token);
    else
        VECTOR_PUSH(&latex->collected, token);
}

TokenList latex_keep(Latex *latex, size_t from)
{
    static const Token nothing;
    size_t count = latex->collected.count - from;
    latex->collected.count = from;
    return (TokenList){
        count ? arena_copy(&latex->scratch, latex->collected.items + from, count * sizeof(Token))
              : &nothing,
        count};
}

TokenList latex_argument(Latex *latex)
{
    size_t from = latex->collected.count;
    latex_collect_argument(latex);
    return latex_keep(latex, from);
}

TokenList latex_option(Latex *latex)
{
    size_t from = latex->collected.count;
    if (!latex_take_character(latex, '['))
        return (TokenList){0};
    latex_collect_until(latex, (TokenList){&(Token){TOKEN_CHARACTER, .code = ']'}, 1});
    return latex_keep(latex, from);
}

const char *latex_spelling(Latex *latex, TokenList tokens)
{
    Buffer tex = {0};
    for (size_t i = 0; i < tokens.count; i++)
        tex_add_token(&tex, &tokens.items[i]);
    const char *spelling = arena_text(&latex->scratch, text_trim(buffer_text(&tex)));
    buffer_free(&tex);
    return spelling;
}

/* The index of the next `code` outside braces, or the count. */
static size_t find_outside_braces(TokenList list, size_t at, uint32_t code)
{
    for (size_t depth = 0; at < list.count; at++) {
        if (!depth && token_is_character(&list.items[at], code))
            break;
        depth += token_is_syntax(&list.items[at], '{');
        depth -= token_is_syntax(&list.items[at], '}') && depth;
    }
    return at;
}

TokenList latex_key(Latex *latex, TokenList list, const char *key)
{
    for (size_t from = 0, to; from < list.count; from = to + 1) {
        to = find_outside_braces(list, from, ',');
        size_t sign = find_outside_braces((TokenList){list.items, to}, from, '=');
        if (strcmp(latex_spelling(latex, (TokenList){list.items + from, sign - from}), key) == 0)
            return sign < to ? (TokenList){list.items + sign + 1, to - sign - 1}
                             : (TokenList){list.items, 0};
    }
    return (TokenList){0};
}

Strings latex_split(Latex *latex, const char *list)
{
    Strings pieces = {0};
    for (const char *at = list; *at; at += *at == ',') {
        Text piece = text_trim((Text){at, strcspn(at, ",")});
        at += strcspn(at, ",");
        if (piece.length)
            VECTOR_PUSH_IN(latex->arena, &pieces, arena_text(latex->arena, piece));
    }
    return pieces;
}
