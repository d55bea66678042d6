/* Defining macros. A body is kept as source text, and is read into tokens at each use. */
#include "gen/tex/macros.h"

#include "gen/tex/lexer.h"

typedef struct DefinitionScanner {
    Text source;
    size_t at;
    Error *error;
} DefinitionScanner;

const Macro *tex_macro(const TexMacros *macros, Text name)
{
    for (; macros; macros = macros->parent) {
        const Macro *macro =
            macros->names.entries.count ? table_pointer(&macros->names, name) : NULL;
        if (macro)
            return macro;
    }
    return NULL;
}

void tex_suggest_macro(const TexMacros *macros, Suggestion *suggestion)
{
    for (; macros; macros = macros->parent)
        for (size_t i = 0; i < macros->names.entries.count; i++)
            suggestion_consider(suggestion, macros->names.entries.items[i].key.data);
}

/* Any backslash may start a command, since a page is not all TeX. */
static void note_uses(const TexMacros *macros, Text text, Table *used)
{
    for (size_t at = 0; at < text.length; at++) {
        if (text.data[at] != '\\')
            continue;
        Token token;
        tex_lex(&(TexLexer){text, .at = at}, &token);
        if (tex_macro(macros, token_name(&token)))
            table_add(used, token_name(&token), NULL);
    }
}

void tex_add_definitions_used(const TexMacros *macros, const Text *texts, size_t count,
                              Buffer *definitions)
{
    Table used = {0};
    for (size_t i = 0; i < count && (macros->names.entries.count || macros->parent); i++)
        note_uses(macros, texts[i], &used);
    for (size_t i = 0; i < used.entries.count; i++) {
        const Macro *macro = tex_macro(macros, used.entries.items[i].key);
        Text body = macro->alias ? text_of(macro->alias->name) : macro->body;
        buffer_printf(definitions, "%s %u %zu %zu ", used.entries.items[i].key.data,
                      macro->parameters, macro->fallback.length, body.length);
        buffer_add_text(definitions, macro->fallback);
        buffer_add_text(definitions, body);
        note_uses(macros, macro->fallback, &used);
        note_uses(macros, macro->body, &used);
    }
    table_free(&used);
}

void tex_macros_free(TexMacros *macros)
{
    table_free(&macros->names);
    arena_free(&macros->bodies);
    *macros = (TexMacros){0};
}

/* `before`, `middle` and `after` in one text that lasts as long as the table. */
static Text keep(TexMacros *macros, const char *before, Text middle, const char *after)
{
    return text_of(arena_printf(&macros->bodies, "%s%.*s%s", before, TEXT_ARGS(middle), after));
}

static void store(TexMacros *macros, Text name, Macro macro)
{
    table_add(&macros->names, name, NULL)->pointer =
        arena_copy(&macros->bodies, &macro, sizeof macro);
}

static bool is_command_name(Text name)
{
    for (size_t i = 0; i < name.length; i++)
        if (!ascii_is_letter(name.data[i]))
            return name.length == 1;
    return name.length > 0;
}

bool tex_define(TexMacros *macros, Text name, Text body, Error *error)
{
    name = text_trim(name);
    if (name.length > 1 && name.data[0] == '\\')
        name = text_slice(name, 1, name.length);
    if (!is_command_name(name))
        return error_set(error, STATUS_BAD_INPUT, "`%.*s` cannot name a macro: use letters alone",
                         TEXT_ARGS(text_clip(name, 60)));
    Macro macro = {.body = keep(macros, "", body, "")};
    long depth = 0;
    for (size_t i = 0; i < body.length && depth >= 0; i++) {
        char c = body.data[i];
        depth += (c == '{') - (c == '}');
        if (c == '\\')
            i++;
        else if (c == '#' && i + 1 < body.length && ascii_is_digit(body.data[i + 1]) &&
                 (unsigned)(body.data[i + 1] - '0') > macro.parameters)
            macro.parameters = (unsigned)(body.data[i + 1] - '0');
    }
    if (depth)
        return error_set(error, STATUS_BAD_INPUT, "the braces of the macro \\%.*s do not match",
                         TEXT_ARGS(text_clip(name, 60)));
    store(macros, name, macro);
    return true;
}

static bool expected(DefinitionScanner *scanner, const char *what)
{
    return error_at(scanner->error, STATUS_BAD_INPUT, scanner->at,
                    scanner->at < scanner->source.length, "this definition needs %s here", what);
}

/* The next token, which is not taken. The scanner moves to its start. */
static Token peek_token(DefinitionScanner *scanner)
{
    Token token;
    tex_lex(&(TexLexer){scanner->source, .at = scanner->at}, &token);
    scanner->at = token.range.offset;
    return token;
}

/* Its first byte; or 0. */
static char peek(DefinitionScanner *scanner)
{
    return peek_token(scanner).kind == TOKEN_END ? '\0' : scanner->source.data[scanner->at];
}

static bool take(DefinitionScanner *scanner, char c)
{
    bool found = peek(scanner) == c;
    scanner->at += found;
    return found;
}

static bool scan_command(DefinitionScanner *scanner, Text *name)
{
    Token token = peek_token(scanner);
    if (token.kind != TOKEN_COMMAND || token.range.length < 2)
        return false;
    scanner->at = span_end(token.range);
    *name = text_slice(scanner->source, token.range.offset + 1, scanner->at);
    return true;
}

/* \name or {\name} */
static bool scan_name(DefinitionScanner *scanner, Text *name)
{
    bool is_braced = take(scanner, '{');
    return (scan_command(scanner, name) && (!is_braced || take(scanner, '}'))) ||
           expected(scanner, "a command's name");
}

/* Up to the closer that is outside all braces. The opener has been taken. */
static bool scan_until(DefinitionScanner *scanner, char closer, Text *inside)
{
    size_t from = scanner->at, depth = 0;
    for (Token token; (token = peek_token(scanner)).kind != TOKEN_END;) {
        scanner->at = span_end(token.range);
        if (token.kind != TOKEN_COMMAND && token.code == (uint32_t)closer && !depth) {
            *inside = text_slice(scanner->source, from, token.range.offset);
            return true;
        }
        depth += token_is_syntax(&token, '{');
        if (token_is_syntax(&token, '}') && !depth--)
            break;
    }
    scanner->at = from - 1;
    return expected(scanner, closer == '}' ? "a } to match the {" : "a ] to match the [");
}

/* {body} or one command */
static bool scan_body(DefinitionScanner *scanner, Text *body)
{
    if (take(scanner, '{'))
        return scan_until(scanner, '}', body);
    if (!scan_command(scanner, body))
        return expected(scanner, "a body in braces");
    *body = (Text){body->data - 1, body->length + 1};
    return true;
}

/* [count][fallback]{body} */
static bool scan_new_command(DefinitionScanner *scanner, TexMacros *macros, Macro *macro)
{
    if (take(scanner, '[')) {
        if (!ascii_is_digit(peek(scanner)))
            return expected(scanner, "a number of arguments from 0 to 9");
        macro->parameters = (unsigned)(scanner->source.data[scanner->at++] - '0');
        if (!take(scanner, ']'))
            return expected(scanner, "a ]");
    }
    if (macro->parameters && take(scanner, '[')) {
        if (!scan_until(scanner, ']', &macro->fallback))
            return false;
        macro->fallback = keep(macros, "", macro->fallback, "");
    }
    if (!scan_body(scanner, &macro->body))
        return false;
    macro->body = keep(macros, "", macro->body, "");
    return true;
}

/* #1#2{body} */
static bool scan_def(DefinitionScanner *scanner, TexMacros *macros, Macro *macro)
{
    while (take(scanner, '#'))
        if (++macro->parameters > MOST_PARAMETERS ||
            !take(scanner, (char)('0' + macro->parameters)))
            return expected(scanner, "parameters numbered in order from #1");
    if (!take(scanner, '{'))
        return expected(scanner, "a body in braces (delimited parameters are not supported)");
    if (!scan_until(scanner, '}', &macro->body))
        return false;
    macro->body = keep(macros, "", macro->body, "");
    return true;
}

/* =\other */
static bool scan_let(DefinitionScanner *scanner, TexMacros *macros, Macro *macro)
{
    Text other;
    take(scanner, '=');
    if (!scan_command(scanner, &other))
        return expected(scanner, "a command");
    const Macro *original = tex_macro(macros, other);
    *macro = original ? *original : (Macro){.is_alias = true, .alias = tex_command(other)};
    return true;
}

/* {text} */
static bool scan_operator(DefinitionScanner *scanner, TexMacros *macros, bool has_limits,
                          Macro *macro)
{
    if (!scan_body(scanner, &macro->body))
        return false;
    macro->body =
        keep(macros, has_limits ? "\\operatorname*{" : "\\operatorname{", macro->body, "}");
    return true;
}

/* {left}{right} */
static bool scan_delimiters(DefinitionScanner *scanner, TexMacros *macros, Macro *macro)
{
    Text left = {0}, right = {0};
    if (!scan_body(scanner, &left) || !scan_body(scanner, &right))
        return false;
    const char *body = arena_printf(&macros->bodies, "\\left%.*s #1\\right%.*s", TEXT_ARGS(left),
                                    TEXT_ARGS(right));
    *macro = (Macro){text_of(body), 1, .is_delimiter = true};
    return true;
}

size_t tex_define_from_source(TexMacros *macros, Text source, Error *error)
{
    DefinitionScanner scanner = {source, 0, error};
    Text word, name;
    if (!text_starts_with(source, "\\") || !scan_command(&scanner, &word))
        return 0;
    const Command *command = tex_command(word);
    if (!command || command->kind != COMMAND_DEFINITION)
        return 0;
    bool is_starred = take(&scanner, '*');
    if (!scan_name(&scanner, &name))
        return 0;

    Macro macro = {0};
    bool is_read;
    if (text_is_listed(word, "def gdef edef xdef"))
        is_read = scan_def(&scanner, macros, &macro);
    else if (text_is(word, "let"))
        is_read = scan_let(&scanner, macros, &macro);
    else if (text_is(word, "DeclareMathOperator"))
        is_read = scan_operator(&scanner, macros, is_starred, &macro);
    else if (text_is(word, "DeclarePairedDelimiter"))
        is_read = scan_delimiters(&scanner, macros, &macro);
    else
        is_read = scan_new_command(&scanner, macros, &macro);
    if (!is_read)
        return 0;
    if (!text_is(word, "providecommand") || !tex_macro(macros, name))
        store(macros, name, macro);
    return scanner.at;
}
