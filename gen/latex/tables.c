/* tabular. Each cell is a group, as in TeX. */
#include "gen/latex/reader.h"

enum { MOST_COLUMNS = 500 };

typedef struct TabularColumn {
    char alignment;
    bool is_math, has_rule_after;
} TabularColumn;

typedef struct Tabular {
    VECTOR(TabularColumn) columns;
    size_t column, rows;
    Branch row;
    Node *first_row, *previous_row;
    bool starts_math; /* a >{$} waits for its column */
} Tabular;

static void add_column(Latex *latex, Tabular *table, char alignment)
{
    if (table->columns.count < MOST_COLUMNS)
        VECTOR_PUSH_IN(&latex->scratch, &table->columns,
                       (TabularColumn){alignment, table->starts_math});
    table->starts_math = false;
}

static void read_column(Latex *latex, Tabular *table, char letter)
{
    const char *own = arena_printf(&latex->scratch, "@column@%c", letter);
    if (latex_is_defined(latex, text_of(own))) {
        latex_run(latex, latex_meaning(latex, text_of(own)), latex->call.span);
    } else if (letter == '|' && table->columns.count) {
        table->columns.items[table->columns.count - 1].has_rule_after = true;
    } else if (letter == '*') {
        int64_t count = latex_number_of(latex, latex_argument(latex));
        TokenList repeated = latex_argument(latex);
        for (int64_t i = 0; i < count && i < MOST_COLUMNS; i++)
            latex_push(latex, repeated);
    } else if (strchr("@!<>", letter)) {
        const char *tex = latex_spelling(latex, latex_argument(latex));
        table->starts_math |= letter == '>' && (strchr(tex, '$') || strstr(tex, "\\("));
    } else if (ascii_is_letter(letter)) {
        latex_option(latex);
        for (Token next; next = latex_peek(latex), token_is_syntax(&next, '{');)
            latex_argument(latex);
        add_column(latex, table, letter == 'c' || letter == 'r' ? letter : 'l');
    }
}

static void read_columns(Latex *latex, Tabular *table, TokenList letters)
{
    latex_unread(latex, (Token){TOKEN_END, .code = 1, .range = latex->call.span});
    latex_push(latex, letters);
    for (Token token; (token = latex_next_expanded(latex)).kind != TOKEN_END;)
        if (token.kind == TOKEN_CHARACTER && token.code < 0x80)
            read_column(latex, table, (char)token.code);
}

/* The table whose cell is being read, or NULL. */
static Flow *table_flow(Latex *latex)
{
    for (size_t i = latex->flows.count; i--;)
        if (latex->flows.items[i].kind == FLOW_TABLE)
            return &latex->flows.items[i];
    return NULL;
}

/* What may come before a cell's content, in a column of formulas. */
static void skip_rules(Latex *latex)
{
    for (;;) {
        Token token = latex_next_expanded(latex);
        const Meaning *meaning = latex_meaning_of(latex, &token);
        if (meaning && meaning->run && strcmp(meaning->name, "@tablerule") == 0) {
            latex_run(latex, meaning, token.range);
        } else if (token.kind != TOKEN_SPACE && token.kind != TOKEN_PARAGRAPH) {
            latex_unread(latex, token);
            return;
        }
    }
}

static void open_cell(Latex *latex)
{
    Flow *flow = latex_flow(latex);
    Tabular *table = flow->data;
    Span span = {latex_peek(latex).range.offset, 0};
    if (!table->column) {
        table->previous_row = table->row.node;
        table->row = (Branch){node_new(latex->arena, NODE_ROW, span)};
        table->first_row = table->rows++ ? table->first_row : table->row.node;
        branch_add(&flow->children, table->row.node);
    }
    TabularColumn column = table->column < table->columns.count
                               ? table->columns.items[table->column]
                               : (TabularColumn){'l'};
    Node *cell = node_new(latex->arena, NODE_CELL, span);
    cell->number = (uint32_t)column.alignment;
    if (!table->column && column.has_rule_after && table->columns.count > 2 &&
        !table->columns.items[1].has_rule_after)
        cell->flags |= NODE_HEADER;
    table->column++;
    branch_add(&table->row, cell);
    latex_open_group(latex, NULL, span);
    latex->groups.items[latex->groups.count - 1].is_cell = true;
    latex_push_flow(latex, FLOW_LINE, cell);
    if (!column.is_math)
        return;
    skip_rules(latex);
    Token next = latex_peek(latex);
    if (!token_is_named(&next, "multicolumn") && !token_is_named(&next, "end"))
        latex_read_math_cell(latex);
}

static bool close_cell(Latex *latex)
{
    const Flow *flow = table_flow(latex);
    if (!flow || latex->groups.count != flow->owner + 1)
        return false;
    latex_close_group(latex);
    return true;
}

bool latex_next_cell(Latex *latex)
{
    if (!close_cell(latex))
        return false;
    open_cell(latex);
    return true;
}

bool latex_next_row(Latex *latex)
{
    if (!close_cell(latex))
        return false;
    ((Tabular *)latex_flow(latex)->data)->column = 0;
    open_cell(latex);
    return true;
}

/* What follows the last \\ is no row. */
static void finish_table(Latex *latex, Flow *flow)
{
    (void)latex;
    Tabular *table = flow->data;
    const Node *cell = table->row.node->first_child;
    if (!table->previous_row || cell->next || cell->first_child)
        return;
    table->previous_row->next = NULL;
    if (table->rows == 2)
        table->first_row->flags &= ~(uint32_t)NODE_HEADER;
}

static void begin_table(Latex *latex)
{
    Tabular *table = ARENA_NEW(&latex->scratch, Tabular);
    latex_option(latex);
    read_columns(latex, table, latex_argument(latex));
    Flow *flow = latex_enter_block(latex, FLOW_TABLE, latex_node(latex, NODE_TABLE));
    flow->data = table;
    flow->finish = finish_table;
    open_cell(latex);
}

static void end_table(Latex *latex)
{
    if (close_cell(latex))
        latex_pop_flow(latex);
}

/* A rule under the first row makes that a header. */
static void add_rule(Latex *latex)
{
    Tabular *table = table_flow(latex) ? table_flow(latex)->data : NULL;
    if (table && table->rows == 2)
        table->first_row->flags |= NODE_HEADER;
}

/* \multicolumn{count}{columns}, before the cell's content. */
static void span_columns(Latex *latex)
{
    int64_t count = latex_number_of(latex, latex_argument(latex));
    Tabular own = {0};
    read_columns(latex, &own, latex_argument(latex));
    Tabular *table = table_flow(latex) ? table_flow(latex)->data : NULL;
    if (!table || count < 1 || count > MOST_COLUMNS)
        return;
    table->column += (size_t)count - 1;
    if (own.columns.count)
        table->row.last->number = (uint32_t)own.columns.items[0].alignment;
    if (count > 1)
        node_set_attribute(latex->arena, table->row.last, "colspan",
                           arena_printf(latex->arena, "%d", (int)count));
    if (own.columns.count && own.columns.items[0].is_math)
        latex_push_command(latex, "ensuremath");
}

const char *latex_take_columns(Latex *latex)
{
    Tabular table = {0};
    latex_option(latex);
    TokenList letters = latex_argument(latex);
    read_columns(latex, &table, letters);
    Buffer plain = {0};
    buffer_add(&plain, token_is_character(letters.items, '|') ? "|" : "");
    for (size_t i = 0; i < table.columns.count; i++)
        buffer_printf(&plain, "%c%s", table.columns.items[i].alignment,
                      table.columns.items[i].has_rule_after ? "|" : "");
    return buffer_finish(&plain, &latex->scratch);
}

const Meaning latex_table_primitives[] = {
    {"tabular", begin_table, IS_PROSE},
    {"endtabular", end_table},
    {"@tablerule", add_rule},
    {"multicolumn", span_columns},
    {0},
};
