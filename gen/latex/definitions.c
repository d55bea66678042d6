/* Defining macros and environments: TeX's way, LaTeX's and xparse's. */
#include "gen/latex/reader.h"

#include "gen/tex/macros.h"

/* A definer's value. */
enum { DEFINE_NEW = 0, DEFINE_AGAIN = 1, DEFINE_IF_ABSENT = 2, DEFINE_MODE = 3 };
enum { DEFINE_GLOBAL = 4, DEFINE_EXPANDED = 8, DEFINE_XPARSE = 16, DEFINE_WITH_BODY = 32 };

static const Token opening_bracket = {TOKEN_CHARACTER, .code = '['};
static const Token closing_bracket = {TOKEN_CHARACTER, .code = ']'};

/* \newcommand would fail in LaTeX if the name were taken, so there the author's meaning wins. */
static bool may_define(const Latex *latex, const char *name, int mode)
{
    const Meaning *old = latex_meaning(latex, text_of(name));
    if (!old || latex->kernel_flags || !old->run)
        return *name;
    if (mode == DEFINE_IF_ABSENT)
        return !latex_is_defined(latex, text_of(name));
    if (strcmp(old->name, name) != 0)
        return true;
    return !(old->flags & IS_FIRM) &&
           !(old->flags & IS_LOCKED && mode == DEFINE_AGAIN && latex_in_package(latex));
}

static void store(Latex *latex, const char *name, Definition definition)
{
    bool is_robust =
        definition.parameters.count && definition.parameters.items[0].kind >= PARAMETER_OPTIONAL;
    latex_define(latex, (Meaning){name, latex_expand_macro,
                                  EXPANDS | IS_MACRO | (is_robust ? IS_ROBUST : 0), 0,
                                  arena_copy(&latex->scratch, &definition, sizeof definition)});
}

static bool uses_argument(TokenList body)
{
    for (size_t i = 0; i < body.count; i++)
        if (body.items[i].kind == TOKEN_PARAMETER)
            return true;
    return false;
}

/* A blueprint defines \lean{…} to print nothing. A \lean with no argument is the author's word, and
 * one that prints its argument still does. */
static void define_macro(Latex *latex, const char *name, int mode, Definition definition)
{
    const Meaning *old = latex_meaning(latex, text_of(name));
    bool is_word = old && old->flags & IS_FIRM && !definition.parameters.count &&
                   text_is_listed(text_of(name), "lean uses proves surely unchecked");
    if (may_define(latex, name, mode) || is_word)
        store(latex, name, definition);
    else if (strcmp(name, "lean") == 0 && definition.parameters.count == 1 &&
             uses_argument(definition.body))
        store(latex, "@ownlean", definition);
    latex->is_global = false;
}

static void collect_tex(Latex *latex, const char *tex)
{
    TexLexer lexer = {text_of(tex), LEX_PROSE | LEX_AT_IS_LETTER | LEX_NO_COMMENTS};
    for (Token token; tex_lex(&lexer, &token), token.kind != TOKEN_END;)
        VECTOR_PUSH(&latex->collected, token);
}

static void collect_list(Latex *latex, TokenList tokens)
{
    for (size_t i = 0; i < tokens.count; i++)
        VECTOR_PUSH(&latex->collected, tokens.items[i]);
}

void latex_define_text(Latex *latex, const char *name, const char *tex)
{
    size_t from = latex->collected.count;
    collect_tex(latex, tex);
    latex->is_global = true;
    store(latex, name, (Definition){.body = latex_keep(latex, from)});
}

/* "" if the argument is not a command. An active ! has the name `@a!`. */
static const char *take_name(Latex *latex)
{
    TokenList tokens = latex_argument(latex);
    for (size_t i = 0; i < tokens.count; i++)
        if (tokens.items[i].kind == TOKEN_COMMAND)
            return arena_text(&latex->scratch, token_name(&tokens.items[i]));
    if (tokens.count == 1 && tokens.items->kind == TOKEN_CHARACTER && tokens.items->code < 0x80)
        return arena_printf(&latex->scratch, "@a%c", (char)tokens.items->code);
    return "";
}

static void add_parameter(Latex *latex, Definition *definition, Parameter parameter)
{
    if (definition->parameters.count < MOST_PARAMETERS)
        VECTOR_PUSH_IN(&latex->scratch, &definition->parameters, parameter);
}

/* \def\name prefix #1 delimiter #2 delimiter {body} */
static void define_as_tex(Latex *latex)
{
    int how = latex->call.meaning->value;
    bool is_global = latex->is_global || how & DEFINE_GLOBAL;
    latex->is_global = false;
    const char *name = take_name(latex);
    Definition definition = {0};
    for (bool is_prefix = true;; is_prefix = false) {
        size_t from = latex->collected.count;
        Token token;
        while ((token = latex_next(latex)).kind != TOKEN_END && token.kind != TOKEN_PARAMETER &&
               !token_is_syntax(&token, '{') && !token_is_syntax(&token, '}'))
            if (!token_is_character(&token, '#'))
                VECTOR_PUSH(&latex->collected, token);
        TokenList text = latex_keep(latex, from);
        if (is_prefix)
            definition.prefix = text;
        else
            add_parameter(latex, &definition,
                          (Parameter){text.count ? PARAMETER_DELIMITED : PARAMETER_ARGUMENT, text});
        if (token.kind != TOKEN_PARAMETER) {
            latex_unread(latex, token);
            break;
        }
    }
    definition.body = latex_argument(latex);
    if (how & DEFINE_EXPANDED)
        definition.body = latex_expanded(latex, definition.body);
    latex->is_global = is_global;
    define_macro(latex, name, DEFINE_AGAIN, definition);
}

/* [count][default] */
static Definition take_counted_parameters(Latex *latex)
{
    Definition definition = {0};
    TokenList number = latex_option(latex);
    int64_t count = number.items ? latex_number_of(latex, number) : 0;
    TokenList fallback = count > 0 ? latex_option(latex) : (TokenList){0};
    for (int64_t i = 0; i < count && i < MOST_PARAMETERS; i++)
        add_parameter(latex, &definition,
                      !i && fallback.items ? (Parameter){PARAMETER_OPTIONAL, fallback,
                                                         opening_bracket, closing_bracket}
                                           : (Parameter){PARAMETER_ARGUMENT});
    return definition;
}

static Token take_one(Latex *latex)
{
    return *latex_argument(latex).items;
}

/* One letter of xparse's list, and what follows it. */
static void add_specified_parameter(Latex *latex, Definition *definition, uint32_t letter,
                                    bool is_adjacent)
{
    Parameter parameter = {
        PARAMETER_OPTIONAL, {0}, opening_bracket, closing_bracket, .is_adjacent = is_adjacent};
    char type = letter < 0x80 ? (char)letter : '?';
    if (strchr("dDrR", type)) {
        parameter.opener = take_one(latex);
        parameter.closer = take_one(latex);
    } else if (type == 'g' || type == 'G') {
        parameter.opener = (Token){TOKEN_SYNTAX, .code = '{'};
        parameter.closer = (Token){TOKEN_SYNTAX, .code = '}'};
    } else if (type == 's' || type == 't') {
        parameter.kind = PARAMETER_FLAG;
        parameter.opener = type == 't' ? take_one(latex) : (Token){TOKEN_CHARACTER, .code = '*'};
    } else if (type == 'u') {
        parameter = (Parameter){PARAMETER_DELIMITED, latex_argument(latex)};
    } else if (strchr("mvb", type)) {
        parameter.kind = type == 'b' ? PARAMETER_BODY : PARAMETER_ARGUMENT;
    } else if (type != 'o' && type != 'O') {
        if (type == '>' || type == '=')
            latex_argument(latex);
        return;
    }
    parameter.nests = parameter.opener.kind == TOKEN_CHARACTER;
    if (strchr("ODRG", type))
        parameter.tokens = latex_argument(latex);
    add_parameter(latex, definition, parameter);
}

static Definition take_parameters(Latex *latex)
{
    if (!(latex->call.meaning->value & DEFINE_XPARSE))
        return take_counted_parameters(latex);
    Definition definition = {0};
    TokenList letters = latex_argument(latex);
    latex_unread(latex, (Token){TOKEN_END, .code = 1, .range = latex->call.span});
    latex_push(latex, letters);
    bool is_adjacent = false;
    for (Token token; (token = latex_next(latex)).kind != TOKEN_END;) {
        if (token.kind != TOKEN_CHARACTER)
            continue;
        add_specified_parameter(latex, &definition, token.code, is_adjacent);
        is_adjacent = token.code == '!' || (is_adjacent && token.code == '+');
    }
    return definition;
}

static void define_command(Latex *latex)
{
    latex_take_character(latex, '*');
    const char *name = take_name(latex);
    Definition definition = take_parameters(latex);
    definition.body = latex_argument(latex);
    define_macro(latex, name, latex->call.meaning->value & DEFINE_MODE, definition);
}

/* xparse's closing code sees the arguments, so the opening code defines it. */
static TokenList with_closer_inside(Latex *latex, const char *closer, TokenList opening,
                                    TokenList closing)
{
    size_t from = latex->collected.count;
    collect_tex(latex, "\\def");
    VECTOR_PUSH(&latex->collected,
                (Token){TOKEN_COMMAND, false, (uint32_t)strlen(closer), .name = closer});
    collect_tex(latex, "{");
    collect_list(latex, closing);
    collect_tex(latex, "}");
    collect_list(latex, opening);
    return latex_keep(latex, from);
}

/* environ's \BODY is the environment's last argument. */
static TokenList with_body_named(Latex *latex, Definition *definition)
{
    add_parameter(latex, definition, (Parameter){PARAMETER_BODY});
    size_t from = latex->collected.count;
    collect_tex(latex,
                arena_printf(&latex->scratch, "\\def\\BODY{#%zu}", definition->parameters.count));
    collect_list(latex, definition->body);
    return latex_keep(latex, from);
}

/* An author's own proof is still a proof. If it must have arguments, the first is its heading. */
static void adapt_proof(Latex *latex, Definition definition)
{
    if (!definition.parameters.count || definition.parameters.items[0].kind != PARAMETER_ARGUMENT)
        return;
    size_t from = latex->collected.count;
    collect_tex(latex, "\\@proof[{#1}]");
    definition.body = latex_keep(latex, from);
    store(latex, "proof", definition);
}

static void define_environment(Latex *latex)
{
    int how = latex->call.meaning->value;
    latex_take_character(latex, '*');
    const char *name = latex_string_argument(latex);
    const char *closer = arena_printf(&latex->scratch, "end%s", name);
    Definition definition = take_parameters(latex);
    definition.body = latex_argument(latex);
    TokenList closing = how & DEFINE_WITH_BODY ? latex_option(latex) : latex_argument(latex);
    if (!may_define(latex, name, how & DEFINE_MODE)) {
        if (strcmp(name, "proof") == 0 && (how & DEFINE_MODE) != DEFINE_IF_ABSENT)
            adapt_proof(latex, definition);
        return;
    }
    if (how & DEFINE_WITH_BODY)
        definition.body = with_body_named(latex, &definition);
    if (how & DEFINE_XPARSE)
        definition.body = with_closer_inside(latex, closer, definition.body, closing);
    store(latex, name, definition);
    store(latex, closer, (Definition){.body = how & DEFINE_XPARSE ? (TokenList){0} : closing});
}

static void give_token(Latex *latex)
{
    Token token = *(const Token *)latex->call.meaning->data;
    token.range = latex->call.span;
    latex_push(latex, (TokenList){&token, 1});
}

/* A name that the reader does not know, such as \sqrt, keeps its meaning by keeping that name. */
static void let_be(Latex *latex, const char *name, Token other)
{
    const Meaning *meaning = latex_meaning_of(latex, &other);
    if (other.kind == TOKEN_END || !may_define(latex, name, DEFINE_AGAIN)) {
        latex->is_global = false;
        return;
    }
    Meaning made = {"", give_token, EXPANDS, 0, arena_copy(&latex->scratch, &other, sizeof other)};
    if (other.kind == TOKEN_COMMAND)
        made = (Meaning){arena_text(&latex->scratch, token_name(&other))};
    latex_bind(latex, text_of(name),
               meaning ? meaning : arena_copy(&latex->scratch, &made, sizeof made));
}

static void let(Latex *latex)
{
    const char *name = take_name(latex);
    latex_take_character(latex, '=');
    latex_skip_spaces(latex);
    Token other = latex_next(latex);
    if (other.kind == TOKEN_END)
        latex_unread(latex, other);
    let_be(latex, name, other);
}

static void future_let(Latex *latex)
{
    const char *name = take_name(latex);
    Token first = latex_next(latex);
    if (first.kind != TOKEN_END)
        let_be(latex, name, latex_peek(latex));
    latex_unread(latex, first);
}

static void make_global(Latex *latex)
{
    latex->is_global = true;
}

/* \g@addto@macro\name{more} */
static void add_to_macro(Latex *latex)
{
    const char *name = take_name(latex);
    TokenList more = latex_argument(latex);
    const Meaning *old = latex_meaning(latex, text_of(name));
    if (old && old->run && !(old->flags & IS_MACRO))
        return;
    Definition definition = old && old->run ? *(const Definition *)old->data : (Definition){0};
    size_t from = latex->collected.count;
    collect_list(latex, definition.body);
    collect_list(latex, more);
    definition.body = latex_keep(latex, from);
    latex->is_global = true;
    latex_spend(latex, definition.body.count);
    store(latex, name, definition);
}

/* \@firm{name} */
static void make_firm(Latex *latex)
{
    const Meaning *meaning = latex_meaning(latex, text_of(latex_string_argument(latex)));
    if (meaning && meaning->run)
        latex_define(latex, *meaning)->flags |= IS_FIRM;
}

static void unlock_rest_of_kernel(Latex *latex)
{
    latex->kernel_flags &= IS_KERNEL;
}

const Meaning latex_definition_primitives[] = {
    {"def", define_as_tex, ASSIGNS},
    {"gdef", define_as_tex, ASSIGNS, DEFINE_GLOBAL},
    {"edef", define_as_tex, ASSIGNS, DEFINE_EXPANDED},
    {"xdef", define_as_tex, ASSIGNS, DEFINE_GLOBAL | DEFINE_EXPANDED},
    {"let", let, ASSIGNS},
    {"futurelet", future_let, ASSIGNS},
    {"global", make_global, ASSIGNS},
    {"newcommand", define_command, ASSIGNS, DEFINE_NEW},
    {"renewcommand", define_command, ASSIGNS, DEFINE_AGAIN},
    {"providecommand", define_command, ASSIGNS, DEFINE_IF_ABSENT},
    {"NewDocumentCommand", define_command, ASSIGNS, DEFINE_XPARSE | DEFINE_NEW},
    {"RenewDocumentCommand", define_command, ASSIGNS, DEFINE_XPARSE | DEFINE_AGAIN},
    {"ProvideDocumentCommand", define_command, ASSIGNS, DEFINE_XPARSE | DEFINE_IF_ABSENT},
    {"newenvironment", define_environment, ASSIGNS, DEFINE_NEW},
    {"renewenvironment", define_environment, ASSIGNS, DEFINE_AGAIN},
    {"NewDocumentEnvironment", define_environment, ASSIGNS, DEFINE_XPARSE | DEFINE_NEW},
    {"RenewDocumentEnvironment", define_environment, ASSIGNS, DEFINE_XPARSE | DEFINE_AGAIN},
    {"ProvideDocumentEnvironment", define_environment, ASSIGNS, DEFINE_XPARSE | DEFINE_IF_ABSENT},
    {"NewEnviron", define_environment, ASSIGNS, DEFINE_WITH_BODY | DEFINE_NEW},
    {"RenewEnviron", define_environment, ASSIGNS, DEFINE_WITH_BODY | DEFINE_AGAIN},
    {"g@addto@macro", add_to_macro, ASSIGNS},
    {"@firm", make_firm, ASSIGNS},
    {"@unlock", unlock_rest_of_kernel, ASSIGNS},
    {0},
};
