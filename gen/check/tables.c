/* Tables whose headings say what their cells are: n beside 2^n − 1, in columns or in rows, or an
 * operator in the corner. A heading that is a stated value, as [Grundy value]`= grundy(r, n)` is,
 * makes its cells sure. */
#include "gen/check/checker.h"

#include "gen/check/stated.h"

enum { MOST_INPUTS = 4 };

typedef VECTOR(Node *) CellNodes;

typedef struct HeadedTable {
    Checker *checker;
    Node *table;
    CellNodes cells; /* row by row */
    size_t rows, columns;
    bool is_turned; /* then its headings are the first column */
} HeadedTable;

/* What a heading says of the cells under it. */
typedef struct TableHeading {
    const Expr *tree; /* with the inputs free */
    const char *reading;
    bool is_sure;
    TexCertainty certainty;
} TableHeading;

typedef struct TableClaim {
    Node *cell;
    const Expr *shown, *meant;
    Status status;
    LangReport report;
} TableClaim;

typedef VECTOR(TableClaim) TableClaims;

static Node *cell_at(const HeadedTable *grid, size_t line, size_t place)
{
    return grid->cells
        .items[grid->is_turned ? place * grid->columns + line : line * grid->columns + place];
}

static size_t line_count(const HeadedTable *grid)
{
    return grid->is_turned ? grid->columns : grid->rows;
}

static size_t place_count(const HeadedTable *grid)
{
    return grid->is_turned ? grid->rows : grid->columns;
}

/* The one thing that a cell shows; or NULL. */
static Node *content_of(const Node *cell)
{
    Node *only = NULL;
    for (Node *child = cell->first_child; child; child = child->next) {
        if (child->kind == NODE_TEXT && !text_trim(text_of(child->text)).length)
            continue;
        if (only)
            return NULL;
        only = child;
    }
    bool is_wrapper = only && (only->kind == NODE_STRONG || only->kind == NODE_EMPHASIS ||
                               only->kind == NODE_PARAGRAPH);
    return is_wrapper ? content_of(only) : only;
}

static TexValue read_formula(const HeadedTable *grid, Node *node, TexContext context)
{
    TexFormula *formula = checker_peek_at_formula(grid->checker, node);
    return formula ? tex_read_value(formula, &context) : (TexValue){TEX_UNKNOWN_NOTATION};
}

/* The closed value that a cell shows; or NULL. */
static const Expr *shown_in(const HeadedTable *grid, const Node *cell)
{
    Node *content = content_of(cell);
    if (content && content->kind == NODE_TEXT)
        return stated_read_number(&grid->checker->trees, text_of(content->text));
    if (!content || content->kind != NODE_FORMULA || content->attributes)
        return NULL;
    TexValue value = read_formula(grid, content, checker_tex_context(grid->checker, grid->table));
    return value.obstacle == TEX_CLOSED && value.shape == TEX_SHAPE_SINGLE && !value.reading
               ? value.expression
               : NULL;
}

static Text input_named(const Node *cell)
{
    const Node *content = content_of(cell);
    Text text = content && (content->kind == NODE_FORMULA || content->kind == NODE_TEXT)
                    ? text_trim(text_of(content->text))
                    : (Text){0};
    text = text_starts_with(text, "\\") ? text_slice(text, 1, text.length)
           : text.length == 1           ? text
                                        : (Text){0};
    for (size_t i = 0; i < text.length; i++)
        if (!ascii_is_letter(text.data[i]))
            return (Text){0};
    return text;
}

static const Expr *freed(void *data, const Expr *node)
{
    const TexContext *context = data;
    for (size_t i = 0; node->kind == EXPR_NAME && i < context->ranged.count; i++)
        if (text_equals(node->text, context->ranged.items[i]))
            return expr_leaf(context->lasting, node->span, EXPR_FREE, node->text);
    return NULL;
}

static TableHeading heading_of(const HeadedTable *grid, Node *cell, ExprNames inputs)
{
    Checker *checker = grid->checker;
    Node *content = content_of(cell);
    TexContext context = checker_tex_context(checker, grid->table);
    context.ranged = inputs;
    if (content && content->kind == NODE_VALUE && content->first_child) {
        const Expr *tree = expr_parse(&checker->trees, text_of(content->text), &(Error){0});
        tree = tree ? expr_rewrite(&checker->trees, tree, freed, &context) : NULL;
        if (!tree || !tree->has_free)
            return (TableHeading){0};
        content->kind = NODE_SPAN;
        return (TableHeading){tree, .is_sure = true};
    }
    if (!content || content->kind != NODE_FORMULA || node_has_class(content, "unchecked"))
        return (TableHeading){0};
    checker_add_glossary(checker, &context, false);
    TexValue value = read_formula(grid, content, context);
    if (value.obstacle != TEX_CLOSED || value.shape != TEX_SHAPE_SINGLE ||
        !value.expression->has_free)
        return (TableHeading){0};
    const char *tex = checker_brief(checker, text_of(content->text), SHOWN_IN_MESSAGE);
    return (TableHeading){value.expression,
                          arena_printf(checker->arena, "its heading %s says what it is%s%s", tex,
                                       value.reading ? "; " : "",
                                       value.reading ? value.reading : ""),
                          .certainty = value.certainty};
}

static uint32_t places_of(const Expr *shown)
{
    shown = shown->kind == EXPR_NEGATE ? shown->parts[0] : shown;
    const char *point =
        shown->kind == EXPR_NUMBER ? memchr(shown->text.data, '.', shown->text.length) : NULL;
    return point ? (uint32_t)(shown->text.data + shown->text.length - point - 1) : 0;
}

static Status run(const HeadedTable *grid, const Expr *claim, bool is_sure, LangReport *report)
{
    Checker *checker = grid->checker;
    UnaskedWork work = is_sure ? (UnaskedWork){0} : checker_begin_unasked(checker);
    Status status =
        lang_evaluate_tree(checker->engine, claim, is_sure ? 0 : LANG_HIDE_LETS, report);
    if (!is_sure)
        checker_end_unasked(checker, work);
    return status != STATUS_OK ? status : report->value.truth ? STATUS_OK : STATUS_FALSE;
}

/* A table rounds its decimals, unless its heading is sure and the settings do not say so. */
static void judge(const HeadedTable *grid, TableClaim *entry, bool is_sure)
{
    Arena *arena = &grid->checker->trees;
    TexContext context = checker_tex_context(grid->checker, grid->table);
    entry->status = run(grid, tex_equation(arena, &context, entry->meant, entry->shown), is_sure,
                        &entry->report);
    uint32_t places = places_of(entry->shown);
    if (entry->status != STATUS_FALSE || !places ||
        (is_sure && checker_settings(grid->checker, grid->table).rounded != SWITCH_ON))
        return;
    entry->meant = EXPR_BUILTIN(arena, (Span){0}, "round", entry->meant,
                                expr_integer(arena, (Span){0}, places));
    entry->status = run(grid, tex_equation(arena, &context, entry->meant, entry->shown), is_sure,
                        &entry->report);
}

/* The cell becomes a stated value. */
static void record(const HeadedTable *grid, const TableClaim *entry, const TableHeading *heading)
{
    Checker *checker = grid->checker;
    Node *value = content_of(entry->cell),
         *stated = arena_copy(checker->arena, value, sizeof *value);
    stated->next = NULL;
    *value = (Node){NODE_VALUE,           NODE_REWRITTEN,
                    .span = stated->span, .first_child = stated,
                    .next = value->next,  .text = expr_text(checker->arena, entry->meant)};
    TexFormula *formula =
        stated->kind == NODE_FORMULA ? checker_parse_formula(checker, stated) : NULL;
    if (formula)
        checker_typeset(checker, stated, formula, NULL);
    const char *shown = checker_brief(checker, text_of(stated->text), SHOWN_IN_EVIDENCE);
    const char *computed = entry->status == STATUS_OK
                               ? expr_text(checker->arena, entry->shown)
                               : arena_string(checker->arena, entry->report.left);
    checker_add(checker, value,
                (Check){CHECK_VALUE, .line = checker_line(checker, value->span),
                        .is_evidence = heading->is_sure, .stated = shown, .expression = value->text,
                        .reading = heading->reading, .computed = computed},
                entry->status, &entry->report);
}

static void report(const HeadedTable *grid, const TableClaim *entry, const TableHeading *heading)
{
    Checker *checker = grid->checker;
    const Node *content = content_of(entry->cell);
    const char *shown = checker_brief(checker, text_of(content->text), SHOWN_IN_MESSAGE);
    LangReport meant;
    const char *message = entry->report.error.message;
    if (entry->status == STATUS_FALSE &&
        lang_evaluate_tree(checker->engine, entry->meant, heading->is_sure ? 0 : LANG_HIDE_LETS,
                           &meant) == STATUS_OK)
        message =
            arena_printf(checker->arena, "the table says %s, but %s is %s", shown,
                         checker_brief(checker, text_of(expr_text(&checker->trees, entry->meant)),
                                       SHOWN_IN_MESSAGE),
                         checker_show(checker, meant.value, places_of(entry->shown)));
    if (heading->is_sure)
        checker_problem(checker, content->span, entry->status, "%s", message);
    else
        checker_add_doubt(checker, checker_settings(checker, grid->table), content->span, shown,
                          arena_printf(checker->arena, "%s (if %s)", message, heading->reading));
}

/* Where many cells fail, it is the heading that was misread. Returns whether it was not. */
static bool judge_all(const HeadedTable *grid, TableClaims entries, const TableHeading *heading)
{
    size_t held = 0, failed = 0;
    for (size_t i = 0; i < entries.count; i++) {
        judge(grid, &entries.items[i], heading->is_sure);
        held += entries.items[i].status == STATUS_OK;
        failed += entries.items[i].status == STATUS_FALSE;
    }
    if (!heading->is_sure && (held <= failed || failed > 1 + held / 5 ||
                              (failed && heading->certainty == TEX_POSSIBLE && held < 3)))
        return false;
    for (size_t i = 0; i < entries.count; i++) {
        const TableClaim *entry = &entries.items[i];
        if (entry->status == STATUS_FALSE || (heading->is_sure && entry->status != STATUS_OK))
            report(grid, entry, heading);
        if (entry->status == STATUS_OK || heading->is_sure)
            record(grid, entry, heading);
    }
    return true;
}

/* A number that only says which case a line is about needs no check. */
static void excuse(Node *cell)
{
    cell->flags |= NODE_NAMES_A_CASE;
}

static bool check_line(const HeadedTable *grid, size_t place, ExprNames inputs,
                       const size_t *input_places)
{
    Checker *checker = grid->checker;
    TableHeading heading = heading_of(grid, cell_at(grid, 0, place), inputs);
    TableClaims entries = {0};
    for (size_t line = 1; heading.tree && line < line_count(grid); line++) {
        Node *cell = cell_at(grid, line, place);
        TableClaim entry = {cell, shown_in(grid, cell), heading.tree};
        for (size_t i = 0; i < inputs.count && entry.meant; i++) {
            const Expr *input = shown_in(grid, cell_at(grid, line, input_places[i]));
            entry.meant =
                input ? expr_substitute(&checker->trees, entry.meant, inputs.items[i], input)
                      : entry.meant;
        }
        const Node *content = content_of(cell);
        if (!entry.shown && heading.is_sure && content && content->kind == NODE_TEXT)
            entry.shown = stated_read(&checker->trees, text_of(content->text), false, &(Error){0});
        if (entry.shown && entry.meant && !entry.meant->has_free)
            VECTOR_PUSH_IN(&checker->trees, &entries, entry);
        else if (heading.is_sure && cell->first_child &&
                 !node_has_class(cell->first_child, "unchecked"))
            checker_problem(checker, cell->span, STATUS_BAD_INPUT,
                            "this cell must be checked against its heading, but %s",
                            entry.shown ? "its line gives no value for a variable"
                                        : "it is not one value");
    }
    return heading.tree && judge_all(grid, entries, &heading);
}

static bool check_lines(const HeadedTable *grid)
{
    Text names[MOST_INPUTS];
    size_t places[MOST_INPUTS], count = 0;
    for (; count < MOST_INPUTS && count + 1 < place_count(grid); count++) {
        names[count] = input_named(cell_at(grid, 0, places[count] = count));
        if (!names[count].length)
            break;
    }
    bool is_read = false;
    for (size_t place = count; count && place < place_count(grid); place++)
        is_read |= check_line(grid, place, (ExprNames){names, count}, places);
    for (size_t i = 0; is_read && i < count * line_count(grid); i++)
        excuse(cell_at(grid, i / count, i % count));
    return is_read;
}

/* A table of n rows that is wrong in the integers may be that of the residues modulo n. If more of
 * it is right so, its entries are changed to say that. */
static bool is_modular(const HeadedTable *grid, TableClaims entries)
{
    Arena *arena = &grid->checker->trees;
    const Expr *modulus = expr_integer(arena, (Span){0}, (int64_t)grid->rows - 1);
    TableClaim *reduced = ARENA_ARRAY(arena, TableClaim, entries.count);
    ptrdiff_t gain = 0;
    for (size_t i = 0; i < entries.count; i++) {
        reduced[i] = entries.items[i];
        reduced[i].meant = expr_binary(arena, (Span){0}, EXPR_MODULO, reduced[i].meant, modulus);
        judge(grid, &entries.items[i], false);
        judge(grid, &reduced[i], false);
        gain += (reduced[i].status == STATUS_OK) - (entries.items[i].status == STATUS_OK);
    }
    for (size_t i = 0; gain > 0 && i < entries.count; i++)
        entries.items[i] = reduced[i];
    return gain > 0;
}

static bool check_operation(const HeadedTable *grid)
{
    Checker *checker = grid->checker;
    Node *corner = content_of(cell_at(grid, 0, 0));
    TexContext context = checker_tex_context(checker, grid->table);
    TexFormula *formula = corner && (corner->kind == NODE_FORMULA ||
                                     (corner->kind == NODE_TEXT &&
                                      text_characters(text_trim(text_of(corner->text))) == 1))
                              ? checker_peek_at_formula(checker, corner)
                              : NULL;
    const Expr *operation = formula ? tex_read_operator(formula, &context) : NULL;
    TableClaims entries = {0};
    for (size_t i = grid->columns; operation && i < grid->cells.count; i++) {
        const Expr *operands[] = {shown_in(grid, cell_at(grid, i / grid->columns, 0)),
                                  shown_in(grid, cell_at(grid, 0, i % grid->columns))};
        TableClaim entry = {grid->cells.items[i], shown_in(grid, grid->cells.items[i])};
        if (!operands[0] || !operands[1] || !entry.shown)
            continue;
        entry.meant = expr_apply(&checker->trees, (Span){0}, operation, operands);
        VECTOR_PUSH_IN(&checker->trees, &entries, entry);
    }
    TableHeading heading = {.reading = "the operator in its corner joins its row and its column"};
    if (!operation)
        return false;
    if (is_modular(grid, entries))
        heading.reading =
            arena_printf(checker->arena, "%s, modulo %zu", heading.reading, grid->rows - 1);
    if (!judge_all(grid, entries, &heading))
        return false;
    for (size_t i = 0; i < grid->cells.count; i++)
        if (i < grid->columns || i % grid->columns == 0)
            excuse(grid->cells.items[i]);
    return true;
}

void check_headed_table(Checker *checker, Node *table)
{
    HeadedTable grid = {checker, table};
    for (Node *row = table->first_child; row; row = row->next) {
        if (row->kind != NODE_ROW)
            continue;
        for (Node *cell = row->first_child; cell; cell = cell->next) {
            if (node_attribute(cell, "colspan") || node_attribute(cell, "rowspan"))
                return;
            VECTOR_PUSH_IN(&checker->trees, &grid.cells, cell);
        }
        grid.columns = grid.rows ? grid.columns : grid.cells.count;
        if (grid.cells.count != ++grid.rows * grid.columns)
            return;
    }
    if (grid.rows < 2 || grid.columns < 2 || checker->scope.is_unchecked ||
        check_operation(&grid) || check_lines(&grid))
        return;
    grid.is_turned = true;
    check_lines(&grid);
}
