/* Environments, which are all rows of cells. */
#include "gen/tex/parse/parser.h"

enum {
    NUMBERS_ROWS = 1,   /* a \label belongs to its row, and not to what is around the table */
    TAKES_COLUMNS = 2,  /* {lcr} */
    TAKES_COUNT = 4,    /* {2}, which the rows make plain anyway */
    TAKES_POSITION = 8, /* [t] */
    ONE_LINE = 16,      /* it needs no table unless it has several rows */
};

typedef struct Environment {
    const char *name; /* without its star */
    Layout layout;
    const char *class;
    const char *columns; /* repeated as far as is needed */
    Style style;
    unsigned flags;
    uint32_t left, right;
    Atom *(*parse)(TexParser *parser); /* for what is not plain rows of cells */
} Environment;

static const Environment environments[] = {
    {"equation", LAYOUT_GATHERED, "lines", "c", STYLE_DISPLAY, ONE_LINE},
    {"displaymath", LAYOUT_GATHERED, "lines", "c", STYLE_DISPLAY, ONE_LINE},
    {"math", LAYOUT_GATHERED, "lines", "c", STYLE_TEXT, ONE_LINE},
    {"align", LAYOUT_ALIGNED, "aligned", "rl", STYLE_DISPLAY, NUMBERS_ROWS},
    {"flalign", LAYOUT_ALIGNED, "aligned", "rl", STYLE_DISPLAY, NUMBERS_ROWS},
    {"aligned", LAYOUT_ALIGNED, "aligned", "rl", STYLE_DISPLAY, NUMBERS_ROWS | TAKES_POSITION},
    {"alignat", LAYOUT_ALIGNED, "lines", "rl", STYLE_DISPLAY, NUMBERS_ROWS | TAKES_COUNT},
    {"alignedat", LAYOUT_ALIGNED, "lines", "rl", STYLE_DISPLAY,
     NUMBERS_ROWS | TAKES_POSITION | TAKES_COUNT},
    {"split", LAYOUT_ALIGNED, "aligned", "rl", STYLE_DISPLAY},
    {"eqnarray", LAYOUT_CHAINED, "lines", "rcl", STYLE_DISPLAY, NUMBERS_ROWS},
    {"gather", LAYOUT_GATHERED, "lines", "c", STYLE_DISPLAY, NUMBERS_ROWS},
    {"gathered", LAYOUT_GATHERED, "lines", "c", STYLE_DISPLAY, NUMBERS_ROWS | TAKES_POSITION},
    {"multline", LAYOUT_BROKEN, "lines multline", "c", STYLE_DISPLAY},
    {"multlined", LAYOUT_BROKEN, "lines multline", "c", STYLE_DISPLAY, TAKES_POSITION},
    {"cases", LAYOUT_GRID, "cases", "l", STYLE_TEXT, 0, '{'},
    {"dcases", LAYOUT_GRID, "cases", "l", STYLE_DISPLAY, 0, '{'},
    {"rcases", LAYOUT_GRID, "cases", "l", STYLE_TEXT, 0, 0, '}'},
    {"drcases", LAYOUT_GRID, "cases", "l", STYLE_DISPLAY, 0, 0, '}'},
    {"darray", LAYOUT_GRID, "array", "c", STYLE_DISPLAY, TAKES_POSITION | TAKES_COLUMNS},
    {"CD", .parse = parse_cd},
    {"tikzcd", .parse = parse_tikzcd},
    {"matrix", LAYOUT_GRID, "matrix", "c", STYLE_TEXT},
    {"pmatrix", LAYOUT_GRID, "matrix", "c", STYLE_TEXT, 0, '(', ')'},
    {"bmatrix", LAYOUT_GRID, "matrix", "c", STYLE_TEXT, 0, '[', ']'},
    {"Bmatrix", LAYOUT_GRID, "matrix", "c", STYLE_TEXT, 0, '{', '}'},
    {"vmatrix", LAYOUT_GRID, "matrix", "c", STYLE_TEXT, 0, '|', '|'},
    {"Vmatrix", LAYOUT_GRID, "matrix", "c", STYLE_TEXT, 0, U'‖', U'‖'},
    {"smallmatrix", LAYOUT_GRID, "matrix compact", "c", STYLE_SCRIPT},
    {"psmallmatrix", LAYOUT_GRID, "matrix compact", "c", STYLE_SCRIPT, 0, '(', ')'},
    {"bsmallmatrix", LAYOUT_GRID, "matrix compact", "c", STYLE_SCRIPT, 0, '[', ']'},
    {"array", LAYOUT_GRID, "array", "c", STYLE_TEXT, TAKES_POSITION | TAKES_COLUMNS},
    {"subarray", LAYOUT_GRID, "stack", "c", STYLE_INHERIT, TAKES_COLUMNS},
};

static const Environment substack = {"substack", LAYOUT_GRID, "stack", "c"};
static const Environment bare_lines = {"", LAYOUT_GATHERED, "lines", "c", .flags = ONE_LINE};

typedef struct Column {
    char alignment;
    uint32_t rules;
} Column;
typedef VECTOR(Column) Columns;

static size_t skip_braces(Text text, size_t at)
{
    for (size_t depth = 0; at + 1 < text.length && (depth || text.data[at + 1] == '{');) {
        at++;
        depth += (size_t)(text.data[at] == '{') - (size_t)(text.data[at] == '}');
        if (!depth)
            break;
    }
    return at;
}

/* specification = ("l" | "c" | "r" | "|" | "p{…}" | "@{…}" | "*{" count "}{" specification "}")* */
static bool add_columns(TexParser *parser, Text text, bool may_repeat, Columns *columns,
                        uint32_t *rules)
{
    enum { MOST_REPEATS = 99 };
    for (size_t i = 0; i < text.length; i++) {
        char c = text.data[i];
        if (c == '|' || c == ':') {
            *(columns->count ? &columns->items[columns->count - 1].rules : rules) |=
                columns->count ? ATOM_RULE_AFTER : ATOM_RULE_BEFORE;
        } else if (strchr("lcrpmb", c)) {
            VECTOR_PUSH_IN(
                parser->arena, columns,
                (Column){(char)(strchr("lcr", c) ? c : 'l'), columns->count ? 0 : *rules});
            i = skip_braces(text, i);
        } else if (c == '*' && may_repeat) {
            size_t middle = skip_braces(text, i), end = skip_braces(text, middle);
            long count = middle > i ? strtol(text.data + i + 2, NULL, 10) : 0;
            if (count < 1 || count > MOST_REPEATS || end < middle + 2)
                return false;
            while (count--)
                if (!add_columns(parser, text_slice(text, middle + 2, end), false, columns, rules))
                    return false;
            i = end;
        } else if (strchr("@<>!", c)) {
            i = skip_braces(text, i);
        } else if (c != ' ') {
            return false;
        }
    }
    return true;
}

static Columns columns_of(TexParser *parser, Text specification, const Token *begin)
{
    Columns columns = {0};
    uint32_t rules = 0;
    bool is_read = add_columns(parser, specification, true, &columns, &rules) && columns.count;
    if (!is_read && !parser->is_lenient)
        parser_refuse(parser, begin, "an array's columns are written with l, c, r and |");
    if (!columns.count)
        VECTOR_PUSH_IN(parser->arena, &columns, (Column){'c'});
    return columns;
}

/* Whether [t], [b] or [c] comes next, and not an interval. */
static bool has_letter_option(const Token *token, const char *letters)
{
    return token_is_character(token, '[') && token[1].kind == TOKEN_CHARACTER &&
           token[1].code < 0x80 && strchr(letters, (int)token[1].code) &&
           token_is_character(&token[2], ']');
}

/* \\, \\* or \\[2pt]. As in amsmath, a bracket after a blank starts the next row. */
bool parser_take_row_break(TexParser *parser)
{
    if (!token_is_command(parser->token, COMMAND_NEW_ROW))
        return false;
    const Token *token = parser_advance(parser);
    if (!parser->token->after_blank)
        parser_take_character(parser, '*');
    if (!parser->token->after_blank && parser_take_character(parser, '[')) {
        parse_length(parser, token);
        if (!parser_take_character(parser, ']'))
            parser_refuse(parser, token, "the space after this row needs a ]");
    }
    return true;
}

static bool take_rules(TexParser *parser)
{
    bool has_rule = false;
    for (; token_is_command(parser->token, COMMAND_RULE); parser_advance(parser))
        has_rule = true;
    return has_rule;
}

static Atom *parse_prose_row(TexParser *parser)
{
    const Token *token = parser_advance(parser);
    Atom *text = parse_text(parser, token, FONT_DEFAULT);
    Atom *row = parser_atom(parser, ATOM_ROW, token);
    row->flags |= ATOM_PROSE;
    row->body = parser_atom(parser, ATOM_CELL, token);
    row->body->body = text;
    row->body->code = 'l';
    return row;
}

/* row = list ("&" list)* */
static Atom *parse_row(TexParser *parser, const Environment *environment, const Columns *columns)
{
    Atom *row = parser_atom(parser, ATOM_ROW, parser->token), **outer_tag = parser->tag;
    if (environment->flags & NUMBERS_ROWS)
        parser->tag = &row->below;
    AtomList cells = {0};
    size_t index = 0;
    do {
        Column column = columns->items[index % columns->count];
        bool continues = environment->layout == LAYOUT_ALIGNED && index % 2;
        Atom *cell = parser_atom(parser, ATOM_CELL, parser->token);
        cell->body = parse_list(parser, 0, continues);
        cell->code = (uint32_t)column.alignment;
        cell->flags |= column.rules;
        list_add(&cells, cell);
        index++;
    } while (environment->layout <= LAYOUT_CHAINED && parser_take_syntax(parser, '&'));
    parser->tag = outer_tag;
    row->body = cells.first;
    return row;
}

static bool is_empty(const Atom *row)
{
    return !row->body->body && !row->body->next && !row->below;
}

/* rows = row ("\\" row)*, with rules and \intertext between. An empty last row is dropped. */
static Atom *parse_rows(TexParser *parser, const Environment *environment, const Columns *columns)
{
    AtomList rows = {0};
    for (bool has_more = true; has_more;) {
        bool has_rule = take_rules(parser);
        if (token_is_command(parser->token, COMMAND_INTERTEXT)) {
            list_add(&rows, parse_prose_row(parser));
            continue;
        }
        Atom *row = parse_row(parser, environment, columns);
        row->flags |= has_rule ? ATOM_RULE_BEFORE : 0;
        has_more =
            parser_take_row_break(parser) || token_is_command(parser->token, COMMAND_INTERTEXT);
        if (has_more || !rows.last || !is_empty(row))
            list_add(&rows, row);
        else if (has_rule)
            rows.last->flags |= ATOM_RULE_AFTER;
    }
    return rows.first;
}

/* In a broken line, an operator may start a row: it is binary there. */
static void align_broken_line(Atom *rows)
{
    for (Atom *row = rows; row && rows->next; row = row->next) {
        row->body->code = row == rows ? 'l' : row->next ? 'c' : 'r';
        Atom *first = row->body->body;
        if (row != rows && first && first->kind == ATOM_SYMBOL) {
            first->class = (uint8_t)tex_class_of(first->code);
            tex_space_list(first, true);
        }
    }
}

/* Older papers align relations with a plain array. One with a rule is a column of figures. */
static bool is_chain(Text specification, const Atom *rows)
{
    for (; rows; rows = rows->next)
        if (rows->flags & (ATOM_RULE_BEFORE | ATOM_RULE_AFTER))
            return false;
    return specification.length == 1 || text_is(specification, "rcl") ||
           text_is(specification, "rl");
}

static Atom *parse_table(TexParser *parser, const Environment *environment, Text specification,
                         const Token *first)
{
    Columns columns = columns_of(parser, specification, first);
    Atom *rows = parse_rows(parser, environment, &columns);
    if (environment->layout == LAYOUT_BROKEN)
        align_broken_line(rows);
    Atom *table = parser_atom(parser, ATOM_TABLE, first);
    table->body = rows;
    table->text = text_of(environment->class);
    table->style = (uint8_t)environment->style;
    table->code = environment->flags & TAKES_COLUMNS && is_chain(specification, rows)
                      ? LAYOUT_CHAINED
                      : environment->layout;
    return table;
}

static bool is_one_line(const Atom *table)
{
    return !table->body->next &&
           !(table->body->flags & (ATOM_RULE_BEFORE | ATOM_RULE_AFTER | ATOM_PROSE));
}

static const Environment *find_environment(TexParser *parser, Text name, const Token *begin)
{
    static const Environment unknown = {"", LAYOUT_GRID, "array", "c"};
    Text plain = text_ends_with(name, "*") ? text_slice(name, 0, name.length - 1) : name;
    for (size_t i = 0; i < COUNT_OF(environments); i++)
        if (text_is(plain, environments[i].name))
            return &environments[i];
    if (parser->is_lenient)
        return &unknown;
    Suggestion guess = suggestion_for(plain);
    for (size_t i = 0; i < COUNT_OF(environments); i++)
        suggestion_consider(&guess, environments[i].name);
    parser_refuse(parser, begin, "unknown environment %.*s%s%s%s", TEXT_ARGS(text_clip(name, 60)),
                  guess.best ? "; did you mean " : "", guess.best ? guess.best : "",
                  guess.best ? "?" : "");
    return &unknown;
}

static Text parse_specification(TexParser *parser, const Environment *environment,
                                const Token *begin)
{
    Text specification = text_of(environment->columns);
    bool is_matrix = text_starts_with(text_of(environment->class), "matrix");
    if (is_matrix && has_letter_option(parser->token, "lr"))
        specification = text_of(parser->token[1].code == 'l' ? "l" : "r");
    if (has_letter_option(parser->token, is_matrix                             ? "lcr"
                                         : environment->flags & TAKES_POSITION ? "tbcm"
                                                                               : ""))
        parse_option(parser);
    if (environment->flags & TAKES_COUNT)
        parse_name(parser, begin);
    return environment->flags & TAKES_COLUMNS ? parse_name(parser, begin) : specification;
}

/* environment = "\begin{" name "}" [option] [columns] rows "\end{" name "}" */
Atom *parse_environment(TexParser *parser, const Token *begin)
{
    Text name = parse_name(parser, begin);
    const Environment *environment = find_environment(parser, name, begin);
    bool is_placed = environment->flags & TAKES_POSITION && has_letter_option(parser->token, "tb");
    uint32_t position = is_placed ? parser->token[1].code : 0;
    Atom *table = environment->parse
                      ? environment->parse(parser)
                      : parse_table(parser, environment,
                                    parse_specification(parser, environment, begin), begin);
    const Token *end = parser->token;
    if (!token_is_command(end, COMMAND_END))
        parser_refuse_unclosed(parser, begin, "this \\begin has no \\end");
    else if (!text_equals(parse_name(parser, parser_advance(parser)), name))
        parser_refuse(parser, end, "this should be \\end{%.*s}", TEXT_ARGS(text_clip(name, 60)));
    if (environment->flags & ONE_LINE && is_one_line(table))
        return parser_group(parser, table->body->body->body, begin);
    table->range = span_through(begin->range, parser->previous->range);
    if (is_placed)
        table->flags |= ATOM_PLACED | (position == 'b' ? ATOM_UNDER : 0);
    return parser_fenced(parser, environment->left, table, environment->right, begin);
}

Atom *parse_substack(TexParser *parser, const Token *token)
{
    if (!parser_take_syntax(parser, '{'))
        return parser_refuse(parser, token, "\\substack needs an argument in braces");
    Atom *table = parse_table(parser, &substack, text_of("c"), token);
    if (!parser_take_syntax(parser, '}'))
        parser_refuse_unclosed(parser, token, "the argument of \\substack is never closed");
    return table;
}

/* Sphinx aligns a display that has & and no environment. */
static Atom *parse_again_as_aligned(TexParser *parser, const Token *first)
{
    TexFormula *formula = parser->formula;
    formula->tag = NULL;
    formula->labels.count = formula->references.count = formula->boards.count = 0;
    parser->token = parser->previous = first;
    return parse_table(parser, find_environment(parser, text_of("split"), first), text_of("rl"),
                       first);
}

Atom *parse_lines(TexParser *parser)
{
    const Token *first = parser->token;
    Atom *list = parse_list(parser, 0, false);
    if (parser_take_row_break(parser) && parser->token->kind != TOKEN_END) {
        Atom *row = parser_atom(parser, ATOM_ROW, first);
        row->body = parser_atom(parser, ATOM_CELL, first);
        row->body->body = list;
        row->body->code = 'c';
        list = parse_table(parser, &bare_lines, text_of("c"), first);
        row->next = list->body;
        list->body = row;
    }
    if (parser->is_lenient && parser->formula->is_display && token_is_syntax(parser->token, '&'))
        list = parse_again_as_aligned(parser, first);
    if (parser->token->kind != TOKEN_END)
        parser_refuse_unclosed(parser, NULL, NULL);
    return list;
}
