/* Tables and equation numbers in MathML. MathML Core has no column alignment and no rules, so they
 * are classes, which templates/math.css draws. */
#include "gen/tex/mathml/writer.h"

/* Each child of <mtext> gets a line to itself, so the parentheses and the number share a span. */
void write_hole(MathWriter writer, TexHoleKind kind, const Atom *atom)
{
    buffer_add(writer.out, atom->flags & ATOM_PARENTHESISED ? "<mtext><span>(\1" : "<mtext>\1");
    buffer_add_char(writer.out, (char)kind);
    buffer_add_text(writer.out, atom->text);
    buffer_add(writer.out, atom->flags & ATOM_PARENTHESISED ? "\2)</span></mtext>" : "\2</mtext>");
}

void write_tags(MathWriter writer, const Atom *tags)
{
    for (const Atom *tag = tags; tag; tag = tag->next) {
        bool has_parentheses = tag->flags & ATOM_PARENTHESISED;
        if (tag->text.length) {
            write_hole(writer, TEX_HOLE_NUMBER, tag);
        } else if (tag->body) {
            buffer_add(writer.out, has_parentheses ? "<mtext>(</mtext>" : "");
            write_element(writer, tag->body);
            buffer_add(writer.out, has_parentheses ? "<mtext>)</mtext>" : "");
        }
    }
}

static void write_number_cell(MathWriter writer, const Atom *tags)
{
    buffer_add(writer.out, "<mtd class=\"margin r\">");
    write_tags(writer, tags);
    buffer_add(writer.out, "</mtd>");
}

void write_numbered(MathWriter writer, const Atom *list, const Atom *tags)
{
    buffer_add(writer.out, "<mtable class=\"lines numbered\" displaystyle=\"true\"><mtr>"
                           "<mtd class=\"margin\"></mtd><mtd>");
    write_list(writer, list);
    buffer_add(writer.out, "</mtd>");
    write_number_cell(writer, tags);
    buffer_add(writer.out, "</mtr></mtable>");
}

static void write_cell(MathWriter writer, const Atom *cell)
{
    buffer_add(writer.out, "<mtd");
    if (cell->code != 'c' || cell->flags & (ATOM_RULE_BEFORE | ATOM_RULE_AFTER)) {
        buffer_add(writer.out, " class=\"");
        buffer_add_char(writer.out, (char)cell->code);
        buffer_add(writer.out, cell->flags & ATOM_RULE_BEFORE ? " rule-before" : "");
        buffer_add(writer.out, cell->flags & ATOM_RULE_AFTER ? " rule-after\"" : "\"");
    }
    buffer_add_char(writer.out, '>');
    write_list(writer, cell->body);
    buffer_add(writer.out, "</mtd>");
}

static size_t count_cells(const Atom *row)
{
    size_t count = 0;
    for (const Atom *cell = row->body; cell; cell = cell->next)
        count++;
    return count;
}

/* A short row's last cell spans the rest, to carry a rule across or a number to the margin. */
static void write_row(MathWriter writer, const Atom *row, size_t columns, bool is_numbered)
{
    static const char *const tags[] = {
        "<mtr>",
        "<mtr class=\"rule-before\">",
        "<mtr class=\"rule-after\">",
        "<mtr class=\"rule-before rule-after\">",
    };
    size_t rules = !!(row->flags & ATOM_RULE_BEFORE) + 2 * !!(row->flags & ATOM_RULE_AFTER);
    size_t missing = columns - count_cells(row);
    buffer_add(writer.out, tags[rules]);
    if (row->flags & ATOM_PROSE) {
        buffer_printf(writer.out, "<mtd class=\"l\" columnspan=\"%zu\">",
                      columns + 2 * is_numbered);
        write_list(writer, row->body->body);
        buffer_add(writer.out, "</mtd></mtr>");
        return;
    }
    buffer_add(writer.out, is_numbered ? "<mtd class=\"margin\"></mtd>" : "");
    for (const Atom *cell = row->body; cell; cell = cell->next)
        write_cell(writer, cell);
    if (missing && (is_numbered || rules))
        buffer_printf(writer.out, "<mtd columnspan=\"%zu\"></mtd>", missing);
    if (is_numbered)
        write_number_cell(writer, row->below);
    buffer_add(writer.out, "</mtr>");
}

void write_table(MathWriter writer, const Atom *table)
{
    size_t columns = 0;
    bool is_numbered = false;
    for (const Atom *row = table->body; row; row = row->next) {
        columns = count_cells(row) > columns ? count_cells(row) : columns;
        is_numbered |= row->below != NULL;
    }
    /* A browser sets every table in text style unless it is told otherwise. */
    Style style = table->style ? table->style : writer.style;
    bool is_resized =
        style != writer.style && (style >= STYLE_SCRIPT || writer.style >= STYLE_SCRIPT);
    if (is_resized) {
        buffer_add(writer.out, "<mstyle");
        write_style(writer, style);
        buffer_add_char(writer.out, '>');
    }
    writer.style = style;
    buffer_add(writer.out, "<mtable class=\"");
    buffer_add_text(writer.out, table->text);
    buffer_add(writer.out, is_numbered ? " numbered\"" : "\"");
    if (table->flags & ATOM_PLACED)
        buffer_printf(writer.out, " align=\"baseline %d\"", table->flags & ATOM_UNDER ? -1 : 1);
    buffer_add(writer.out, style == STYLE_DISPLAY ? " displaystyle=\"true\">" : ">");
    for (const Atom *row = table->body; row; row = row->next)
        write_row(writer, row, columns, is_numbered);
    buffer_add(writer.out, is_resized ? "</mtable></mstyle>" : "</mtable>");
}
