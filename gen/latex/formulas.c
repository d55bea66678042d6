/* Formulas. The paper's macros are expanded here, where groups and tests are known, and each
 * numbered row gets the \tag that LaTeX would give it. The text keeps the source's line breaks, so
 * that a fault in a long display is reported on its own line. */
#include "gen/latex/reader.h"

typedef enum Numbering { NUMBER_NONE, NUMBER_ONCE, NUMBER_ROWS } Numbering;
enum { IS_INLINE = 4, IS_UNWRAPPED = 8, NUMBERING = 3 }; /* the rest of an environment's value */

typedef struct Collector {
    Latex *latex;
    const char *closer; /* "$", "$$", ")", "]", "&" for a cell, or NULL for an environment */
    const char *environment;
    bool is_display;
    Numbering numbering;
    Buffer tex;
    size_t word_end; /* where the space after the last control word ends, which a brace does not
                        need */
    Span span;
    const LatexFile *file; /* where it starts */
    size_t depth;          /* of the formula's own group */
    unsigned braces, environments;
    bool opens_text; /* the next group is text */
    bool has_content, has_prose, is_closed;
    Directive directive;
    /* The row that is being read */
    Strings labels;
    const char *tag, *tag_text;
    bool is_unnumbered, has_row;
} Collector;

static void read_environment(Latex *latex);
static bool read_token(Collector *formula, const Token *token);

static void keep_lines(Collector *formula, Span range)
{
    size_t end = span_end(formula->span);
    if (span_end(range) <= end ||
        span_end(range) > formula->file->base + formula->file->source.text.length)
        return;
    for (const char *text = formula->latex->joint.text.data; end < range.offset; end++)
        if (text[end] == '\n')
            buffer_add_char(&formula->tex, '\n');
    formula->span = span_between(formula->span.offset, range.offset > end ? range.offset : end);
}

static void add_tex(Collector *formula, const char *tex)
{
    buffer_add(&formula->tex, tex);
    formula->has_content = formula->has_row = true;
}

static void add_token(Collector *formula, const Token *token)
{
    if (formula->word_end && formula->word_end == formula->tex.length &&
        token->kind != TOKEN_CHARACTER && token->kind != TOKEN_SPACE)
        formula->tex.length--;
    tex_add_token(&formula->tex, token);
    formula->word_end =
        token->kind == TOKEN_COMMAND && ascii_is_letter(*token->name) ? formula->tex.length : 0;
    bool is_content = token->kind == TOKEN_COMMAND
                          ? !tex_command(token_name(token)) ||
                                tex_command(token_name(token))->kind == COMMAND_SYMBOL
                          : token->kind == TOKEN_CHARACTER;
    formula->has_content |= is_content;
    formula->has_row |= token->kind != TOKEN_SPACE;
}

static void end_row(Collector *formula)
{
    Latex *latex = formula->latex;
    if (!formula->tag && formula->numbering && !formula->is_unnumbered) {
        formula->tag_text = latex_step(latex, "equation");
        formula->tag = arena_printf(&latex->scratch, "\\tag{%s}", formula->tag_text);
    }
    if (formula->tag) {
        add_tex(formula, formula->tag);
        latex->local.referent = (Referent){NULL, formula->tag_text, "Equation"};
    }
    const char *id = NULL;
    latex->local.is_math = false;
    for (size_t i = 0; i < formula->labels.count; i++) {
        if (formula->tag)
            id = latex_label_equation(latex, formula->labels.items[i], id);
        else
            latex_add_label(latex, formula->labels.items[i]);
    }
    latex->local.is_math = true;
    if (id)
        buffer_printf(&formula->tex, "\\label{%s}", id);
    formula->labels.count = 0;
    formula->tag = NULL;
    formula->is_unnumbered = formula->has_row = false;
}

static bool is_outermost(const Collector *formula)
{
    return !formula->braces && !formula->environments;
}

static void add_row_break(Collector *formula)
{
    Latex *latex = formula->latex;
    if (is_outermost(formula) && formula->numbering == NUMBER_ROWS)
        end_row(formula);
    Token next = latex_peek(latex);
    if (token_is_character(&next, '*')) {
        latex_next(latex);
        next = latex_peek(latex);
    }
    if (token_is_character(&next, '['))
        latex_option(latex);
    buffer_add(&formula->tex, "\\\\ ");
}

/* A tag is read as the formula's own text is, and then moved to the end of its row. */
static void add_tag(Collector *formula)
{
    Latex *latex = formula->latex;
    bool is_bare = latex_take_character(latex, '*');
    TokenList argument = latex_argument(latex);
    latex_push_tex(latex, "}");
    latex_push(latex, argument);
    latex_push_tex(latex, "{");
    size_t from = formula->tex.length;
    unsigned braces = formula->braces;
    formula->opens_text = true;
    formula->word_end = 0;
    do {
        Token token = latex_next(latex);
        if (!read_token(formula, &token)) {
            latex_unread(latex, token);
            break;
        }
    } while (formula->braces > braces && !formula->is_closed);
    const char *tag = arena_text(&latex->scratch,
                                 text_slice(buffer_text(&formula->tex), from, formula->tex.length));
    formula->tex.length = from;
    formula->word_end = 0;
    formula->tag = arena_printf(&latex->scratch, "\\tag%s%s", is_bare ? "*" : "", tag);
    latex_push_tex(latex, tag);
    formula->tag_text = latex_printed(latex, latex_argument(latex));
}

static void add_reference(Collector *formula, bool is_parenthesised)
{
    Latex *latex = formula->latex;
    latex_take_character(latex, '*');
    const char *name = latex_string_argument(latex);
    latex_add_reference(latex, (Reference){REFER_IN_FORMULA, NULL, name, latex->call.span});
    add_tex(formula, arena_printf(&latex->scratch, "\\%s{%s}", is_parenthesised ? "eqref" : "ref",
                                  latex_id(latex, name)));
}

static void add_space(Collector *formula, bool is_braced)
{
    Latex *latex = formula->latex;
    if (is_braced)
        latex_take_character(latex, '*');
    int64_t length =
        is_braced ? latex_length_of(latex, latex_argument(latex)) : latex_scan_length(latex);
    buffer_printf(&formula->tex, "\\hspace{%.3fpt}", (double)length / 1000);
}

/* The tree of the formula knows the environments that have no meaning here. */
static bool is_for_the_tree(const Latex *latex, const char *name)
{
    const Meaning *meaning = latex_meaning(latex, text_of(name));
    return !meaning || !meaning->run || meaning->run == read_environment ||
           !latex_is_defined(latex, text_of(name));
}

static void begin_inner(Collector *formula)
{
    const char *name = latex_string_argument(formula->latex);
    if (!is_for_the_tree(formula->latex, name)) {
        latex_begin_environment(formula->latex, name);
        return;
    }
    formula->environments++;
    buffer_printf(&formula->tex, "\\begin{%s}", name);
    if (strcmp(name, "array") == 0)
        buffer_printf(&formula->tex, "{%s}", latex_take_columns(formula->latex));
}

static void end_inner(Collector *formula)
{
    Latex *latex = formula->latex;
    const char *name = latex_string_argument(latex);
    if (is_for_the_tree(latex, name) && formula->environments) {
        formula->environments--;
        buffer_printf(&formula->tex, "\\end{%s}", name);
        return;
    }
    latex_push_environment_end(latex, name);
    if (formula->environment && strcmp(name, formula->environment) == 0)
        formula->is_closed = true;
}

/* A table or picture cannot stand in a formula's tree. It goes before the formula, and a box keeps
 * its place there. */
static void set_apart(Collector *formula, const Meaning *meaning)
{
    Latex *latex = formula->latex;
    size_t depth = latex->groups.count, flows = latex->flows.count;
    bool was_math = latex->local.is_math;
    latex->local.is_math = latex->local.is_in_formula = false;
    latex_run(latex, meaning, latex->call.span);
    bool fills_environment = latex->groups.items[depth - 1].environment &&
                             latex->flows.count > flows && latex->flows.items[flows].owner == depth;
    latex->recursion += LATEX_RECURSION_LIMIT / 20;
    latex_read(latex, fills_environment ? depth : depth + 1);
    latex->recursion -= LATEX_RECURSION_LIMIT / 20;
    if (!fills_environment) {
        latex->local.is_math = was_math;
        latex->local.is_in_formula = true;
    }
    if (strcmp(meaning->name, "footnote") != 0) {
        buffer_add(&formula->tex, "{\\square}");
        formula->has_prose = true;
    }
}

/* False if the command is not one that the formula's layout or numbers depend on. */
static bool steer(Collector *formula, Text name)
{
    Latex *latex = formula->latex;
    if (text_is(name, "begin"))
        begin_inner(formula);
    else if (text_is(name, "end"))
        end_inner(formula);
    else if (text_is(name, "\\") || text_is(name, "cr"))
        add_row_break(formula);
    else if (text_is(name, "label"))
        VECTOR_PUSH_IN(&latex->scratch, &formula->labels,
                       (latex_option(latex), latex_string_argument(latex)));
    else if (text_is(name, "tag"))
        add_tag(formula);
    else if (text_is(name, "nonumber") || text_is(name, "notag"))
        formula->is_unnumbered = true;
    else if (text_is(name, "ref") || text_is(name, "eqref"))
        add_reference(formula, *name.data == 'e');
    else if (text_is(name, "hspace") || text_is(name, "kern") || text_is(name, "hskip"))
        add_space(formula, text_is(name, "hspace"));
    else if (text_is(name, "@literal"))
        add_tex(formula, latex_spelling(latex, latex_argument(latex)));
    else if (text_is(name, "surely"))
        latex_problem(latex, latex->call.span, STATUS_BAD_INPUT,
                      "\\surely cannot stand in a formula; put the formula in its first argument")
            ->is_firm = true;
    else
        return false;
    return true;
}

static void add_command(Collector *formula, Text name, const Command *command)
{
    if (command && command->kind == COMMAND_INTERTEXT && formula->has_row &&
        is_outermost(formula) && formula->numbering == NUMBER_ROWS)
        end_row(formula);
    add_token(formula, &(Token){TOKEN_COMMAND, false, (uint32_t)name.length, .name = name.data});
    formula->opens_text = command && (command->kind == COMMAND_TEXT ||
                                      command->kind == COMMAND_INTERTEXT || text_is(name, "fbox"));
}

static bool closes(const Collector *formula, Text name)
{
    if (formula->closer)
        return is_outermost(formula) && text_is(name, formula->closer) && !strchr("$&", *name.data);
    return text_starts_with(name, "end") && is_outermost(formula) &&
           text_is(text_slice(name, strlen("end"), name.length), formula->environment);
}

static bool ends_cell(const Collector *formula, const Token *token)
{
    return formula->closer && *formula->closer == '&' && is_outermost(formula) &&
           (token_is_syntax(token, '&') || token_is_named(token, "\\") ||
            token_is_named(token, "endtabular"));
}

static const Meaning *math_variant(const Latex *latex, Text name)
{
    char own[64] = "math@";
    size_t length = strlen(own);
    if (name.length > sizeof own - length)
        return NULL;
    memcpy(own + length, name.data, name.length);
    return latex_meaning(latex, (Text){own, length + name.length});
}

/* The kernel's meanings are for text. In a formula, \math@name or the tree's own comes first. */
static void read_command(Collector *formula, const Token *token)
{
    Latex *latex = formula->latex;
    const Meaning *meaning = latex_meaning_of(latex, token);
    if (meaning && meaning->run && !(meaning->flags & IS_KERNEL)) {
        latex_run(latex, meaning, token->range);
        return;
    }
    Text name = meaning ? text_of(meaning->name) : token_name(token);
    const Command *command = tex_command(name);
    const Meaning *variant = math_variant(latex, name);
    formula->is_closed = closes(formula, name);
    if (formula->is_closed || steer(formula, name))
        return;
    if (variant && variant->run)
        latex_run(latex, variant, token->range);
    else if (meaning && meaning->flags & IS_PROSE)
        set_apart(formula, meaning);
    else if (meaning && meaning->run &&
             (meaning->flags & IS_MACRO ? !command : meaning->flags & (ASSIGNS | EXPANDS)))
        latex_run(latex, meaning, token->range);
    else if (text_is(name, "(") || text_is(name, ")"))
        latex_push_tex(latex, "$");
    else if (!meaning || *meaning->name != '@' || !meaning->run)
        add_command(formula, name, command);
}

/* Other characters are made active only to adjust their spacing, by means that we lack. */
static void read_character(Collector *formula, const Token *token)
{
    Latex *latex = formula->latex;
    const Meaning *meaning = NULL;
    if (latex->local.is_math && token->code < 0x80 && strchr("!?", (int)token->code) &&
        latex_is_defined(latex, text_of((char[]){'@', 'm', (char)token->code, 0})))
        meaning = latex_meaning(latex, text_of((char[]){'@', 'a', (char)token->code, 0}));
    if (meaning && meaning->run)
        latex_run(latex, meaning, token->range);
    else
        add_token(formula, token);
}

/* False if the formula cannot go on. */
static bool read_syntax(Collector *formula, const Token *token)
{
    Latex *latex = formula->latex;
    /* Each cell of an array is a formula, so a dollar there leaves it for text. */
    if (token->code == '$' && !formula->braces && formula->environments) {
        add_tex(formula, latex->local.is_math ? "\\text{" : "}");
        latex->local.is_math = !latex->local.is_math;
        return true;
    }
    if (token->code == '$' && !formula->braces) {
        Token next = latex_peek(latex);
        if (!formula->closer || *formula->closer != '$')
            return false;
        if (formula->closer[1] && token_is_syntax(&next, '$'))
            latex_next(latex);
        formula->is_closed = true;
        return true;
    }
    if (token->code == '}' && !formula->braces)
        return false;
    if (token->code == '{') {
        formula->braces++;
        latex_open_group(latex, NULL, token->range);
        latex->local.is_math &= !formula->opens_text;
    } else if (token->code == '}') {
        formula->braces--;
        latex_end_group(latex);
    } else if (token->code == '$') {
        latex->local.is_math = !latex->local.is_math;
    }
    formula->opens_text = false;
    add_token(formula, token);
    return true;
}

static bool ends_own_environment(const Collector *formula, const Token *mark)
{
    const Latex *latex = formula->latex;
    for (size_t i = formula->depth; i < latex->groups.count; i++)
        if (latex->groups.items[i].environment &&
            text_is(token_name(mark), latex->groups.items[i].environment))
            return true;
    return false;
}

static bool read_token(Collector *formula, const Token *token)
{
    Latex *latex = formula->latex;
    switch ((TokenKind)token->kind) {
    case TOKEN_END:
        return !token->code && !latex->has_stopped &&
               latex->open.items[latex->open.count - 1].file != formula->file &&
               latex->open.count > 1 && latex_close_file(latex);
    case TOKEN_PARAGRAPH:
        return formula->braces || !formula->closer;
    case TOKEN_MARK:
        if (!ends_own_environment(formula, token))
            return false;
        latex_end_environment(latex, token);
        return true;
    case TOKEN_COMMENT:
        latex_read_directive(latex, token, &formula->directive);
        return true;
    case TOKEN_COMMAND:
        read_command(formula, token);
        return true;
    case TOKEN_SYNTAX:
        return read_syntax(formula, token);
    case TOKEN_CHARACTER:
        read_character(formula, token);
        return true;
    default:
        add_token(formula, token);
        return true;
    }
}

static bool have_same_tokens(Text a, Text b)
{
    TexLexer first = {a}, second = {b};
    for (Token x, y; tex_lex(&first, &x), tex_lex(&second, &y), tokens_match(&x, &y);)
        if (x.kind == TOKEN_END)
            return true;
    return false;
}

static bool is_relation(const Token *token)
{
    const Command *command = token->kind == TOKEN_COMMAND ? tex_command(token_name(token)) : NULL;
    return command ? command->kind == COMMAND_SYMBOL && command->class == CLASS_RELATION
                   : token->kind == TOKEN_CHARACTER && token->code != ':' &&
                         tex_class_of(token->code) == CLASS_RELATION;
}

enum { FIRST = 1, LAST = 2, ANYWHERE = 4, ALONE = 8 };

/* Where the TeX has a relation. */
static unsigned relations_in(const char *tex)
{
    TexLexer lexer = {text_of(tex)};
    unsigned found = 0;
    size_t count = 0;
    for (Token token; tex_lex(&lexer, &token), token.kind != TOKEN_END; count++)
        found = is_relation(&token) ? found | ANYWHERE | LAST | (count ? 0 : FIRST) : found & ~LAST;
    return found | (count == 1 ? ALONE : 0);
}

/* `$x =$ \macro` reads as one formula, so it is checked as one. */
static bool join_to_previous(Latex *latex, const Node *node)
{
    const Flow *flow = latex_flow(latex);
    Node *previous = flow->run.node ? flow->run.last : flow->line.last;
    if (!previous || previous->kind != NODE_FORMULA || latex->text.length ||
        latex->local.is_picture || (previous->flags | node->flags) & NODE_DISPLAY ||
        previous->attributes || node->attributes ||
        node->span.offset - previous->span.offset > UINT8_MAX)
        return false;
    unsigned left = relations_in(previous->text), right = relations_in(node->text);
    if ((left | right) & ALONE && (left & LAST ? left : right) & ALONE)
        return false;
    if (!(left & LAST) == !(right & FIRST))
        return false;
    previous->text = arena_printf(latex->arena, "%s %s", previous->text, node->text);
    previous->flags |= NODE_REWRITTEN;
    previous->span = span_stretched(previous->span, node->span);
    latex_flow(latex)->gap = 0;
    return true;
}

/* `inside` is where the formula's own TeX would be, if nothing had been rewritten. */
static void add_formula(Collector *formula, Span inside)
{
    Latex *latex = formula->latex;
    Node *node = node_new(latex->arena, NODE_FORMULA, formula->span);
    Text written = text_in(buffer_text(&latex->joint.text), inside);
    bool is_as_written = have_same_tokens(written, buffer_text(&formula->tex));
    node->flags = NODE_IN_LATEX | (formula->is_display ? NODE_DISPLAY : 0) |
                  (is_as_written ? 0 : NODE_REWRITTEN | NODE_SAME_LINES);
    node->text = arena_text(latex->arena, is_as_written ? written : buffer_text(&formula->tex));
    node->text_from =
        is_as_written || inside.offset <= node->span.offset + 2 ? inside.offset : node->span.offset;
    if ((formula->has_prose && !formula->has_content) || !text_trim(text_of(node->text)).length ||
        (latex->local.is_picture && !(relations_in(node->text) & ANYWHERE)))
        return;
    latex_direct_formula(latex, node, &formula->directive);
    if (join_to_previous(latex, node))
        latex->line_formulas.count--;
    else
        latex_add_inline(latex, node);
}

static void report_unclosed(Collector *formula, Span opener)
{
    Latex *latex = formula->latex;
    if (!latex->is_off)
        latex_problem(latex, opener, STATUS_BAD_INPUT, "unclosed formula");
    latex_add_placeholder(latex, "an unclosed formula")->text =
        arena_text(latex->arena, buffer_text(&formula->tex));
}

static void collect(Collector *formula, bool is_wrapped)
{
    Latex *latex = formula->latex;
    Span opener = formula->span, closer = opener;
    latex_open_group(latex, NULL, opener);
    latex->groups.items[latex->groups.count - 1].is_cell = true;
    formula->depth = latex->groups.count;
    formula->file = latex_file_at(latex, opener.offset);
    latex->local.is_math = latex->local.is_in_formula = true;
    if (is_wrapped)
        buffer_printf(&formula->tex, "\\begin{%s}", formula->environment);
    for (bool goes_on = true; goes_on && !formula->is_closed;) {
        Token token = latex_next(latex);
        closer = latex->call.span = token.range;
        keep_lines(formula, token.range);
        formula->is_closed = ends_cell(formula, &token);
        goes_on = !formula->is_closed && read_token(formula, &token);
        if (!goes_on)
            latex_unread(latex, token);
    }
    formula->is_closed |= formula->closer && *formula->closer == '&';
    if (span_end(latex->taken) - formula->span.offset < formula->span.length + UINT8_MAX)
        formula->span = span_stretched(formula->span, latex->taken);
    if (formula->is_closed)
        end_row(formula);
    if (is_wrapped)
        buffer_printf(&formula->tex, "\\end{%s}", formula->environment);
    while (latex->groups.count >= formula->depth)
        latex_close_group(latex);
    size_t end = closer.offset < span_end(formula->span) ? closer.offset : span_end(formula->span);
    if (formula->is_closed)
        add_formula(formula, is_wrapped ? formula->span : span_between(span_end(opener), end));
    else if (!latex->local.is_picture && !latex->has_stopped)
        report_unclosed(formula, opener);
    buffer_free(&formula->tex);
}

void latex_read_dollar(Latex *latex, Span span)
{
    Token next = latex_peek(latex);
    bool is_display = token_is_syntax(&next, '$');
    if (is_display)
        span = span_stretched(span, latex_next(latex).range);
    collect(&(Collector){latex, is_display ? "$$" : "$", NULL, is_display, .span = span}, false);
}

void latex_read_math_cell(Latex *latex)
{
    collect(&(Collector){latex, "&", .span = {latex_peek(latex).range.offset, 0}}, false);
}

static void read_bracketed(Latex *latex)
{
    bool is_display = latex->call.meaning->value;
    collect(&(Collector){latex, is_display ? "]" : ")", NULL, is_display, .span = latex->call.span},
            false);
}

static void read_environment(Latex *latex)
{
    const Meaning *meaning = latex->call.meaning;
    collect(&(Collector){latex, NULL, meaning->name, !(meaning->value & IS_INLINE),
                         (Numbering)(meaning->value & NUMBERING), .span = latex->call.span},
            !(meaning->value & IS_UNWRAPPED));
}

static void ensure_math(Latex *latex)
{
    TokenList argument = latex_argument(latex);
    bool is_math = latex->local.is_math;
    latex_push_tex(latex, is_math ? "" : "\\)");
    latex_push(latex, argument);
    latex_push_tex(latex, is_math ? "" : "\\(");
}

/* \@literal{!} is that character, even where it is active. */
static void add_literal(Latex *latex)
{
    latex_add_text(latex, text_of(latex_string_argument(latex)), latex->call.span);
}

const Meaning latex_formula_primitives[] = {
    {"(", read_bracketed, IS_FIRM, false},
    {"[", read_bracketed, IS_FIRM, true},
    {"ensuremath", ensure_math, EXPANDS | IS_ROBUST | IS_FIRM},
    {"@literal", add_literal},
    {"math", read_environment, 0, IS_INLINE | IS_UNWRAPPED},
    {"displaymath", read_environment, IS_FIRM, IS_UNWRAPPED},
    {"equation", read_environment, IS_FIRM, NUMBER_ONCE},
    {"equation*", read_environment, IS_FIRM},
    {"multline", read_environment, IS_FIRM, NUMBER_ONCE},
    {"multline*", read_environment, IS_FIRM},
    {"align", read_environment, IS_FIRM, NUMBER_ROWS},
    {"align*", read_environment, IS_FIRM},
    {"alignat", read_environment, IS_FIRM, NUMBER_ROWS},
    {"alignat*", read_environment, IS_FIRM},
    {"flalign", read_environment, IS_FIRM, NUMBER_ROWS},
    {"flalign*", read_environment, IS_FIRM},
    {"gather", read_environment, IS_FIRM, NUMBER_ROWS},
    {"gather*", read_environment, IS_FIRM},
    {"eqnarray", read_environment, IS_FIRM, NUMBER_ROWS},
    {"eqnarray*", read_environment, IS_FIRM},
    {"tikzcd", read_environment, IS_FIRM},
    {0},
};
