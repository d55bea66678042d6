/* Text that is taken as it is written: listings, \verb and addresses. */
#include "gen/latex/reader.h"

/* Puts back into the file the tokens that were only looked at, and gives its lexer. NULL if the
 * next token comes from a macro, whose bytes are gone. */
static TexLexer *raw_input(Latex *latex)
{
    OpenFile *open = &latex->open.items[latex->open.count - 1];
    size_t at = open->lexer.at, count = latex->pending.count - open->floor;
    for (size_t i = 0; i < count; i++) {
        const Token *token = &latex->pending.items[open->floor + i];
        size_t offset = token->range.offset - open->file->base;
        if (count > 2 || offset >= at || token->range.offset < span_end(latex->taken))
            return NULL;
        at = offset;
    }
    latex->pending.count = open->floor;
    open->lexer = (TexLexer){open->lexer.source, open->lexer.flags, at};
    return latex->has_stopped ? NULL : &open->lexer;
}

static Text rest_of(const TexLexer *lexer)
{
    return text_slice(lexer->source, lexer->at, lexer->source.length);
}

/* |text| or {text}, on one line. */
static const char *take_delimited(Latex *latex)
{
    TexLexer *lexer = raw_input(latex);
    if (!lexer) {
        Token opener = latex_peek(latex);
        size_t from = latex->collected.count;
        if (token_is_syntax(&opener, '{') || opener.kind == TOKEN_END)
            latex_collect_argument(latex);
        else
            latex_collect_until(latex, (latex_next(latex), (TokenList){&opener, 1}));
        return arena_string(latex->arena, latex_spelling(latex, latex_keep(latex, from)));
    }
    Text rest = rest_of(lexer);
    if (!rest.length || *rest.data & 0x80)
        return "";
    size_t end = 1;
    for (size_t depth = 0; end < rest.length && rest.data[end] != '\n'; end++) {
        if (*rest.data == '{' ? rest.data[end] == '}' && !depth-- : rest.data[end] == *rest.data)
            break;
        depth += rest.data[end] == '{';
    }
    lexer->at += end + (end < rest.length);
    return arena_text(latex->arena, text_slice(rest, 1, end));
}

static void add_code(Latex *latex)
{
    Node *code = latex_node(latex, NODE_CODE);
    TexLexer *lexer = raw_input(latex);
    if (lexer && text_starts_with(rest_of(lexer), "*"))
        lexer->at++;
    else if (lexer && latex->call.meaning->value && text_starts_with(rest_of(lexer), "["))
        latex_option(latex);
    code->text = take_delimited(latex);
    code->flags = NODE_REWRITTEN;
    latex_add_inline(latex, code);
}

static const char *take_address(Latex *latex)
{
    latex_skip_spaces(latex);
    char *address = arena_string(latex->arena, take_delimited(latex)), *end = address;
    for (const char *c = address; *c; c++)
        if (*c != '\\' || !c[1] || !strchr("#%&_~$", c[1]))
            *end++ = *c;
    *end = '\0';
    if (!strchr(address, '\\'))
        return address;
    latex_push_tex(latex, arena_printf(&latex->scratch, "{%s}", address));
    return latex_string_argument(latex);
}

/* \url{address}, or with a value of 1 \href{address}{text}. Any other scheme could run script. */
static void add_link(Latex *latex)
{
    const char *address = take_address(latex);
    bool is_safe = is_web_address(address) || text_starts_with(text_of(address), "mailto:");
    Node *link = latex_node(latex, is_safe ? NODE_LINK : NODE_SPAN);
    link->text = is_safe ? address : NULL;
    latex_add_inline(latex, link);
    if (latex->call.meaning->value) {
        latex_enter_argument(latex);
        latex_push_flow(latex, FLOW_LINE, link);
    } else {
        link->first_child = latex_node(latex, NODE_CODE);
        link->first_child->text = address;
    }
}

/* Up to the \end of the innermost environment, which is left to be read. */
static const char *take_environment(Latex *latex)
{
    const char *name = latex->local.environment ? latex->local.environment : "verbatim";
    const char *closer = arena_printf(&latex->scratch, "\\end{%s}", name);
    OpenFile *open = &latex->open.items[latex->open.count - 1];
    if (!raw_input(latex)) {
        /* The environment's own opening code may be waiting, or else all of it is in a macro. */
        size_t from = latex->collected.count;
        while (latex->pending.count > open->floor && !latex->has_stopped) {
            Token token = latex_next(latex);
            if (token_is_named(&token, "end") || token.kind == TOKEN_END) {
                latex_unread(latex, token);
                return arena_string(latex->arena, latex_spelling(latex, latex_keep(latex, from)));
            }
            VECTOR_PUSH(&latex->collected, token);
        }
        latex_push(latex, latex_keep(latex, from));
    }
    Text rest = rest_of(&open->lexer);
    const char *end = memmem(rest.data, rest.length, closer, strlen(closer));
    rest.length = end ? (size_t)(end - rest.data) : rest.length;
    open->lexer.at += rest.length;
    return arena_text(latex->arena, rest);
}

/* \@verbatim{language}. A value of 1 shows nothing. */
static void add_listing(Latex *latex)
{
    Node *block = latex_node(latex, NODE_CODE_BLOCK);
    const char *language = latex_string_argument(latex);
    char *text = (char *)take_environment(latex);
    size_t margin = strspn(text, " \t"), length = strlen(text);
    while (length && ascii_is_space(text[length - 1]))
        text[--length] = '\0';
    block->text = margin < length && text[margin] == '\n' ? text + margin + 1 : text;
    block->detail = *language && !language[id_length(language)] ? language : NULL;
    block->flags = NODE_REWRITTEN;
    if (!latex->call.meaning->value)
        latex_add_block(latex, block);
}

/* An option must start on the line of \begin, since a listing's own first line may look like one.
 */
static void begin_listing(Latex *latex)
{
    Token next = latex_peek(latex);
    TokenList rest = {0};
    if (token_is_character(&next, '['))
        rest = latex_key(latex, latex_option(latex), "language");
    const char *language = rest.items ? latex_string(latex, rest) : "";
    Span taken = latex->taken;
    raw_input(latex);
    latex_push_tex(latex, arena_printf(&latex->scratch, "\\@verbatim{%s}", language));
    latex->taken = taken;
}

static void input_listing(Latex *latex)
{
    latex_option(latex);
    const char *name = latex_string_argument(latex);
    const char *found = latex_find(latex, name, "", &latex->search_path);
    Source source;
    if (!found || !volume_load(latex->volume, found, latex->encoding, &source, &(Error){0})) {
        latex_warn(latex, latex->call.span, "listing",
                   "there is no file '%s' in the paper's folder", name);
        latex_add_placeholder(latex, "the listing")->text = name;
    } else if (latex_spend(latex, source.text.length / 8)) {
        Node *block = latex_node(latex, NODE_CODE_BLOCK);
        block->text = source.text.data;
        block->flags = NODE_REWRITTEN;
        latex_add_block(latex, block);
    }
}

const Meaning latex_verbatim_primitives[] = {
    {"verb", add_code},
    {"lstinline", add_code, 0, 1},
    {"url", add_link},
    {"href", add_link, 0, 1},
    {"@verbatim", add_listing, ASSIGNS},
    {"@comment", add_listing, ASSIGNS, 1},
    {"lstlisting", begin_listing},
    {"lstinputlisting", input_listing},
    {0},
};
