/* Commutative diagrams, as grids in which arrows stand between the objects: amscd's CD, and the
 * common part of tikz-cd and of Xy-pic's matrices. */
#include "gen/tex/parse/parser.h"

enum { MOST_LINES = 40, ARROW_WIDTH = 2400, ARROW_HEIGHT = 1800 };

/* Each style has a sign for → ← ↓ ↑ ↘ ↙ ↗ ↖, in that order. */
enum { RIGHT, LEFT, DOWN, UP, DOWN_RIGHT, DOWN_LEFT, UP_RIGHT, UP_LEFT };
static const uint32_t plain_signs[] = U"→←↓↑↘↙↗↖", equal_signs[] = U"══‖‖⑊⫽⫽⑊";

typedef struct Arrow {
    int row, column, to_row, to_column;
    const uint32_t *signs;
    Atom *label, *other_label; /* left of its direction of travel, and right of it */
    bool is_invisible;
} Arrow;

struct Diagram {
    int row, column;
    VECTOR(Arrow) arrows;
};

static Atom *wrap(TexParser *parser, AtomKind kind, Atom *body)
{
    Atom *atom = parser_atom(parser, kind, parser->previous);
    atom->body = body;
    return atom;
}

static Atom *side_label(TexParser *parser, Atom *label, const char *side)
{
    Atom *small = wrap(parser, ATOM_GROUP, label);
    small->style = STYLE_SCRIPT;
    Atom *lap = wrap(parser, ATOM_PADDED, small);
    lap->flags |= ATOM_NO_WIDTH;
    lap->text = text_of(side);
    return lap;
}

/* `first` goes above a level arrow, and to the left of any other. */
static Atom *draw_arrow(TexParser *parser, uint32_t code, int heading, Atom *first, Atom *second)
{
    Atom *sign = wrap(parser, ATOM_SYMBOL, NULL);
    sign->code = code;
    sign->flags |= ATOM_STRETCHY;
    if (heading <= LEFT) {
        Atom *stack = wrap(parser, ATOM_STACK, sign), *width = wrap(parser, ATOM_SPACE, NULL);
        width->size = ARROW_WIDTH;
        stack->above = first;
        stack->below = wrap(parser, ATOM_STACK, width);
        stack->below->above = second ? second : wrap(parser, ATOM_GROUP, NULL);
        return stack;
    }
    sign->size = ARROW_HEIGHT;
    AtomList list = {0};
    if (first)
        list_add(&list, side_label(parser, first, "lap-left"));
    list_add(&list, sign);
    if (second)
        list_add(&list, side_label(parser, second, "lap-right"));
    return wrap(parser, ATOM_GROUP, list.first);
}

static Atom *add_cell(TexParser *parser, AtomList *cells, Atom *body)
{
    list_add(cells, wrap(parser, ATOM_CELL, body));
    cells->last->code = 'c';
    return cells->last;
}

static Atom *grid_of(TexParser *parser, Atom *rows, const char *class)
{
    Atom *table = wrap(parser, ATOM_TABLE, rows);
    table->code = LAYOUT_GRID;
    table->text = text_of(class);
    return table;
}

static Atom *parse_label_until(TexParser *parser, uint32_t closer)
{
    const Token *first = parser->token;
    Atom *label = parse_list(parser, closer, false);
    if (!parser_take_character(parser, closer))
        parser_refuse(parser, first, "this arrow's label needs a %c after it", (char)closer);
    return label ? parser_group(parser, label, first) : NULL;
}

/* arrow = "@" (">" a ">" b ">" | "<" a "<" b "<" | "V" a "V" b "V" | "A" a "A" b "A" | "=" | "|" |
 * ".") */
static void parse_cd_arrow(TexParser *parser, AtomList *cells)
{
    static const char letters[] = "><VA=|.";
    const Token *token = parser_advance(parser);
    uint32_t code =
        token_is_command(token, COMMAND_SYMBOL) ? (uint32_t)token->command->value : token->code;
    const char *letter = code && code < 0x80 ? strchr(letters, (int)code) : NULL;
    if (!letter) {
        parser_refuse(parser, token, "after @, a diagram needs one of > < V A = | and a full stop");
        return;
    }
    int heading = *letter == '=' ? RIGHT : *letter == '|' ? DOWN : (int)(letter - letters);
    Atom *arrow = NULL;
    if (letter - letters <= UP) {
        Atom *first = parse_label_until(parser, code);
        arrow = draw_arrow(parser, plain_signs[heading], heading, first,
                           parse_label_until(parser, code));
    } else if (*letter != '.') {
        arrow = draw_arrow(parser, equal_signs[heading], heading, NULL, NULL);
    }
    if (arrow && heading >= DOWN && !cells->last->body)
        cells->last->body = arrow;
    add_cell(parser, cells, cells->last->body == arrow ? NULL : arrow);
}

Atom *parse_cd(TexParser *parser)
{
    AtomList rows = {0};
    do {
        AtomList cells = {0};
        add_cell(parser, &cells, parse_list(parser, '@', false));
        while (parser_take_character(parser, '@')) {
            parse_cd_arrow(parser, &cells);
            add_cell(parser, &cells, parse_list(parser, '@', false));
        }
        list_add(&rows, wrap(parser, ATOM_ROW, cells.first));
    } while (parser_take_row_break(parser));
    return grid_of(parser, rows.first, "diagram");
}

static bool is_directions(Text word)
{
    return word.length && strspn(word.data, "rlud") >= word.length;
}

static void move(Arrow *arrow, Text directions)
{
    for (size_t i = 0; i < directions.length && i < MOST_LINES; i++) {
        arrow->to_column += (directions.data[i] == 'r') - (directions.data[i] == 'l');
        arrow->to_row += (directions.data[i] == 'd') - (directions.data[i] == 'u');
    }
}

/* from=2-1 or to=2-1 */
static void read_place(const char *text, int *row, int *column)
{
    char *end;
    long down = strtol(text, &end, 10), across = *end == '-' ? strtol(end + 1, NULL, 10) : 0;
    bool is_place = down > 0 && down <= MOST_LINES && across > 0 && across <= MOST_LINES;
    *row = is_place ? (int)down - 1 : -1;
    *column = is_place ? (int)across - 1 : -1;
}

/* Keys that only bend or shift an arrow change nothing that it says. */
static void apply_key(Arrow *arrow, Text key, bool *swaps)
{
    static const struct {
        const char *keys;
        const uint32_t *signs;
    } styles[] = {
        {"hook hook' hookrightarrow (-> )->", U"↪↩↓↑↘↙↗↖"},
        {"twoheads twoheadrightarrow ->> >>", U"↠↞↡↟↘↙↗↖"},
        {"tail rightarrowtail >->", U"↣↢↓↑↘↙↗↖"},
        {"mapsto |->", U"↦↤↧↥↘↙↗↖"},
        {"dashed dotted dashrightarrow --> .> ..>", U"⇢⇠⇣⇡↘↙↗↖"},
        {"Rightarrow =>", U"⇒⇐⇓⇑⇘⇙⇗⇖"},
        {"leftarrow <-", U"←→↑↓↖↗↙↘"},
        {"leftrightarrow <->", U"↔↔↕↕⤡⤢⤢⤡"},
        {"dash nohead - -- . ..", U"──││╲╱╱╲"},
        {"equal equals = ==", equal_signs},
    };
    for (size_t i = 0; i < COUNT_OF(styles); i++)
        if (text_is_listed(key, styles[i].keys))
            arrow->signs = styles[i].signs;
    if (is_directions(key))
        move(arrow, key);
    else if (text_starts_with(key, "from="))
        read_place(key.data + strlen("from="), &arrow->row, &arrow->column);
    else if (text_starts_with(key, "to="))
        read_place(key.data + strlen("to="), &arrow->to_row, &arrow->to_column);
    arrow->is_invisible |= text_is(key, "phantom");
    *swaps ^= text_is(key, "swap");
}

/* The characters up to one of the closers outside braces, without spaces. */
static Text take_until(TexParser *parser, const char *closers)
{
    Buffer key = {0};
    for (size_t depth = 0; parser->token->kind != TOKEN_END; parser_advance(parser)) {
        const Token *token = parser->token;
        if (!depth && token->kind != TOKEN_COMMAND && token->code < 0x80 &&
            strchr(closers, (int)token->code))
            break;
        depth += token_is_syntax(token, '{');
        depth -= token_is_syntax(token, '}') && depth;
        if (token->kind == TOKEN_CHARACTER)
            buffer_add_codepoint(&key, token->code);
    }
    return text_of(buffer_finish(&key, parser->arena));
}

static void add_label(TexParser *parser, Atom **side, Atom *label)
{
    if (*side && label) {
        (*side)->next = label;
        label = wrap(parser, ATOM_GROUP, *side);
    }
    *side = label ? label : *side;
}

/* options = "[" (key | '"' label '"' ["'"] key) ("," ...)* "]" */
static void parse_arrow_options(TexParser *parser, Arrow *arrow, bool *swaps)
{
    const Token *opener = parser->token;
    if (!parser_take_character(parser, '['))
        return;
    do {
        bool is_label = parser_take_character(parser, '"');
        Atom *label = is_label ? parse_label_until(parser, '"') : NULL;
        Text key = take_until(parser, ",]");
        if (is_label)
            add_label(parser,
                      strchr(key.data, '\'') || strstr(key.data, "swap") ? &arrow->other_label
                                                                         : &arrow->label,
                      label);
        else
            apply_key(arrow, key, swaps);
    } while (parser_take_character(parser, ','));
    if (!parser_take_character(parser, ']'))
        parser_refuse(parser, opener, "this [ is never closed");
}

static bool skip_between(TexParser *parser, char opener, const char *closer)
{
    if (!parser_take_character(parser, (uint32_t)opener))
        return false;
    take_until(parser, closer);
    parser_take_character(parser, (uint32_t)*closer);
    return true;
}

/* After @: {style}, or a bend, shift or variant, which changes nothing that the arrow says. */
static void parse_xy_style(TexParser *parser, Arrow *arrow)
{
    if (skip_between(parser, '/', "/") || skip_between(parser, '<', ">") ||
        skip_between(parser, '(', ")"))
        return;
    if (parser_take_character(parser, '2') || parser_take_character(parser, '='))
        apply_key(arrow, text_of("=>"), &(bool){false});
    else if (!parser_take_syntax(parser, '^'))
        parser_take_syntax(parser, '_');
    if (!parser_take_syntax(parser, '{'))
        return;
    Text style = take_until(parser, "}");
    parser_take_syntax(parser, '}');
    apply_key(arrow, style.length ? style : text_of("phantom"), &(bool){false});
}

/* Xy-pic's parts of an arrow, in any order: @style, [target], and labels after ^, _ or |. False if
 * there is none but a target, which tikz-cd reads too. */
static bool parse_xy_arrow(TexParser *parser, const Token *command, Arrow *arrow)
{
    for (bool is_xy = false;; is_xy = true) {
        bool is_below = token_is_syntax(parser->token, '_');
        if (parser_take_character(parser, '@')) {
            parse_xy_style(parser, arrow);
        } else if (is_xy && token_is_character(parser->token, '[') && arrow->to_row == arrow->row &&
                   arrow->to_column == arrow->column) {
            parse_arrow_options(parser, arrow, &(bool){false});
        } else if (is_below || token_is_syntax(parser->token, '^') ||
                   token_is_character(parser->token, '|')) {
            parser_advance(parser);
            while (parser_take_character(parser, '-') || parser_take_character(parser, '<') ||
                   parser_take_character(parser, '>') || skip_between(parser, '(', ")"))
                continue;
            if (token_is_named(parser->token, "hole"))
                parser_advance(parser);
            else
                add_label(parser,
                          is_below && !arrow->is_invisible ? &arrow->other_label : &arrow->label,
                          parse_argument(parser, command));
        } else {
            return is_xy;
        }
    }
}

bool parse_diagram_arrow(TexParser *parser, const Token *token)
{
    Text name = token_name(token);
    Text directions = {name.data, name.length > 2 ? name.length - 2 : 0};
    bool is_short = text_ends_with(name, "ar") && text_is_listed(directions, "r l u d ur ul dr dl");
    Diagram *diagram = parser->diagram;
    if (!diagram || !(is_short || text_is(name, "ar") || text_is(name, "arrow")))
        return false;
    Arrow arrow = {diagram->row, diagram->column, diagram->row, diagram->column, plain_signs};
    bool swaps = false;
    parser->diagram = NULL;
    if (is_short)
        move(&arrow, directions);
    parse_arrow_options(parser, &arrow, &swaps);
    bool is_old_form = !parse_xy_arrow(parser, token, &arrow) &&
                       (is_short || (arrow.to_row == arrow.row && arrow.to_column == arrow.column));
    if (is_old_form && !is_short && token_is_syntax(parser->token, '{'))
        move(&arrow, parse_name(parser, &(Token){.command = tex_command(text_of("to")),
                                                 .range = token->range}));
    for (bool other = false; is_old_form; other = false) {
        parse_arrow_options(parser, &arrow, &other);
        if (!token_is_syntax(parser->token, '{'))
            break;
        add_label(parser, other ? &arrow.other_label : &arrow.label, parse_argument(parser, token));
    }
    if (swaps)
        arrow = (Arrow){arrow.row,   arrow.column,      arrow.to_row, arrow.to_column,
                        arrow.signs, arrow.other_label, arrow.label,  arrow.is_invisible};
    VECTOR_PUSH_IN(parser->arena, &diagram->arrows, arrow);
    parser->diagram = diagram;
    return true;
}

/* Objects are at even places, and what runs between two is half way. */
typedef struct DiagramGrid {
    Atom **places;
    int rows, columns;
    AtomList below; /* arrows that the grid has no clear place for */
    int below_count;
} DiagramGrid;

static Atom **place_at(const DiagramGrid *grid, int row, int column)
{
    return &grid->places[(size_t)row * 2 * MOST_LINES + (size_t)column];
}

static bool has_clear_path(const DiagramGrid *grid, const Arrow *arrow)
{
    int down = arrow->to_row - arrow->row, across = arrow->to_column - arrow->column;
    int steps = abs(down) > abs(across) ? abs(down) : abs(across);
    if (!steps || (down && across && abs(down) != abs(across)))
        return false;
    for (int i = 1; i < 2 * steps; i++)
        if (*place_at(grid, 2 * arrow->row + i * down / steps,
                      2 * arrow->column + i * across / steps))
            return false;
    return true;
}

/* "A → B", in a line of its own. Each line repeats two objects, so that many lines, or lines in a
 * diagram that is itself repeated, would multiply a formula's size. */
static void write_below(TexParser *parser, DiagramGrid *grid, const Arrow *arrow)
{
    if (++grid->below_count > MOST_LINES || parser->open_diagrams) {
        parser_refuse(parser, parser->token, "this diagram has too many arrows with no clear path");
        return;
    }
    AtomList line = {0}, cells = {0};
    list_add(&line, wrap(parser, ATOM_GROUP, *place_at(grid, 2 * arrow->row, 2 * arrow->column)));
    list_add(&line, draw_arrow(parser, arrow->is_invisible ? ' ' : arrow->signs[RIGHT], RIGHT,
                               arrow->label, arrow->other_label));
    list_add(&line,
             wrap(parser, ATOM_GROUP, *place_at(grid, 2 * arrow->to_row, 2 * arrow->to_column)));
    list_add(&grid->below, wrap(parser, ATOM_ROW, add_cell(parser, &cells, line.first)));
}

/* Whether it joins two neighbours in a row. Two of those can lie side by side. */
static bool is_short_and_level(const Arrow *arrow)
{
    return arrow->row == arrow->to_row && abs(arrow->to_column - arrow->column) == 1;
}

static Atom *one_above_another(TexParser *parser, Atom *upper, Atom *lower)
{
    AtomList rows = {0};
    list_add(&rows, wrap(parser, ATOM_ROW, add_cell(parser, &(AtomList){0}, upper)));
    list_add(&rows, wrap(parser, ATOM_ROW, add_cell(parser, &(AtomList){0}, lower)));
    return grid_of(parser, rows.first, "stack");
}

static void place_arrow(TexParser *parser, DiagramGrid *grid, const Arrow *arrow)
{
    int down = arrow->to_row - arrow->row, across = arrow->to_column - arrow->column;
    Atom **place = place_at(grid, 2 * arrow->row + down, 2 * arrow->column + across);
    bool is_second = is_short_and_level(arrow) && *place && (*place)->kind == ATOM_STACK;
    if (!is_second && !has_clear_path(grid, arrow)) {
        write_below(parser, grid, arrow);
        return;
    }
    int heading = !down     ? (across > 0 ? RIGHT : LEFT)
                  : !across ? (down > 0 ? DOWN : UP)
                            : DOWN_RIGHT + 2 * (down < 0) + (across < 0);
    bool is_first = down ? down < 0 : across > 0;
    Atom *drawn = arrow->is_invisible ? wrap(parser, ATOM_GROUP, arrow->label)
                                      : draw_arrow(parser, arrow->signs[heading], heading,
                                                   is_first ? arrow->label : arrow->other_label,
                                                   is_first ? arrow->other_label : arrow->label);
    *place = is_second ? one_above_another(parser, *place, drawn) : drawn;
}

static bool is_inside(int row, int column)
{
    return row >= 0 && row < MOST_LINES && column >= 0 && column < MOST_LINES;
}

static void extend(DiagramGrid *grid, int row, int column)
{
    grid->rows = 2 * row >= grid->rows ? 2 * row + 1 : grid->rows;
    grid->columns = 2 * column >= grid->columns ? 2 * column + 1 : grid->columns;
}

/* **[l] */
static void skip_xy_alignment(TexParser *parser)
{
    const Token *token = parser->token;
    if (token_is_character(token, '*') && token_is_character(token + 1, '*') &&
        token_is_character(token + 2, '[')) {
        parser_advance(parser);
        parser_advance(parser);
        skip_between(parser, '[', "]");
    }
}

static void parse_objects(TexParser *parser, Diagram *diagram, DiagramGrid *grid)
{
    for (bool has_more = true; has_more;) {
        if (!is_inside(diagram->row, diagram->column)) {
            parser_refuse(parser, parser->token, "a diagram may have up to %d rows and columns",
                          MOST_LINES);
            return;
        }
        skip_xy_alignment(parser);
        Atom *object = *place_at(grid, 2 * diagram->row, 2 * diagram->column) =
            parse_list(parser, 0, false);
        if (object)
            extend(grid, diagram->row, diagram->column);
        diagram->column++;
        if (parser_take_syntax(parser, '&'))
            continue;
        has_more = parser_take_row_break(parser);
        diagram->row++;
        diagram->column = 0;
    }
}

static Atom *draw_grid(TexParser *parser, const DiagramGrid *grid)
{
    AtomList rows = {0}, whole = {0}, cells = {0};
    for (int row = 0; row < grid->rows; row++, cells = (AtomList){0}) {
        for (int column = 0; column < grid->columns; column++)
            add_cell(parser, &cells, *place_at(grid, row, column));
        list_add(&rows, wrap(parser, ATOM_ROW, cells.first));
    }
    Atom *table = grid_of(parser, rows.first, "diagram");
    if (!grid->below.first)
        return table;
    list_add(&whole, wrap(parser, ATOM_ROW, add_cell(parser, &cells, table)));
    list_add(&whole, grid->below.first);
    return grid_of(parser, whole.first, "diagram");
}

Atom *parse_tikzcd(TexParser *parser)
{
    const Token *first = parser->token;
    Diagram diagram = {0}, *outer = parser->diagram;
    DiagramGrid grid = {ARENA_ARRAY(parser->arena, Atom *, (size_t)4 * MOST_LINES * MOST_LINES), 1,
                        1};
    parser->open_diagrams++;
    if (token_is_character(first, '[') && !first->after_blank)
        parse_arrow_options(parser, &(Arrow){0}, &(bool){false});
    parser->diagram = &diagram;
    parse_objects(parser, &diagram, &grid);
    parser->diagram = outer;
    parser->open_diagrams--;
    for (size_t i = 0; i < diagram.arrows.count; i++) {
        const Arrow *arrow = &diagram.arrows.items[i];
        if (!is_inside(arrow->row, arrow->column) || !is_inside(arrow->to_row, arrow->to_column))
            return parser_refuse(parser, first, "an arrow of this diagram leads to no object");
        extend(&grid, arrow->row, arrow->column);
        extend(&grid, arrow->to_row, arrow->to_column);
        place_arrow(parser, &grid, arrow);
    }
    return draw_grid(parser, &grid);
}
