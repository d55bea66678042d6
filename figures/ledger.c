/* The account of a sum: a line for each part, with its value and the total so far. */
#include "figures/artist.h"
#include "figures/label.h"
#include "figures/layout.h"

enum { MOST_PARTS = 100, COLUMN_GAP = 36, PADDING = 8 };

typedef enum LedgerColumn { COLUMN_PART, COLUMN_VALUE, COLUMN_TOTAL, COLUMN_COUNT } LedgerColumn;

typedef struct LedgerLine {
    Canvas cells[COLUMN_COUNT];
} LedgerLine;

static void write_cell(LedgerLine *line, LedgerColumn column, const char *label, Font font)
{
    label_draw(&line->cells[column], (Point){0}, label, font);
}

/* An entry is a quantity, or a pair of a name and a quantity. Returns the new total. */
static Value enter(Artist *artist, Canvas *canvas, LedgerLine *line, size_t number, Value entry,
                   Value total)
{
    Engine *engine = artist->engine;
    Values pair = entry.kind == VALUE_LIST ? value_to_list(engine, entry) : (Values){0};
    Value part = pair.count == 2 ? pair.items[1] : entry;
    if (!value_is_quantity(part))
        return value_expected(engine, "a position or a value, or a name and one of those", entry);
    const char *name = pair.count ? label_of(engine, pair.items[0])
                                  : arena_printf(&engine->scratch, "no. %zu", number);
    Canvas *picture = &line->cells[COLUMN_PART];
    if (part.kind == VALUE_POSITION)
        draw_board(artist, picture, *part.position);
    if (pair.count || part.kind != VALUE_POSITION)
        caption_below(picture, name, pair.count ? PLAIN_FONT : MUTED_FONT);
    total = value_add(engine, total, value_resolve(engine, part));
    const char *value = label_of(engine, part);
    write_cell(line, COLUMN_VALUE, value, PLAIN_FONT);
    write_cell(line, COLUMN_TOTAL, label_of(engine, total), (Font){INK_MUTED});
    DESCRIBE(canvas, " Part %zu%s%s is worth %s.%s%s", number, pair.count ? ": " : "",
             pair.count ? name : "", value, picture->alternative.length ? " " : "",
             buffer_string(&picture->alternative));
    return total;
}

/* Returns the foot of the line, and frees its cells. */
static int place_line(Canvas *canvas, LedgerLine *line, const int *widths, int top)
{
    int height = 0, left = 0;
    for (LedgerColumn column = 0; column < COLUMN_COUNT; column++)
        height = larger(height, box_height(line->cells[column].bounds) + 2 * PADDING);
    for (LedgerColumn column = 0; column < COLUMN_COUNT; left += widths[column++]) {
        Canvas *cell = &line->cells[column];
        canvas_place(canvas, cell,
                     (Point){left + (widths[column] - box_width(cell->bounds)) / 2,
                             top + (height - box_height(cell->bounds)) / 2});
        canvas_free(cell);
    }
    return top + height;
}

/* The first line is the heading and the last is the total, and heavier rules set them off. */
static void place_table(Canvas *canvas, LedgerLine *lines, size_t count)
{
    int widths[COLUMN_COUNT] = {0}, width = 0, y = 0;
    for (LedgerColumn column = 0; column < COLUMN_COUNT; width += widths[column++])
        for (size_t i = 0; i < count; i++)
            widths[column] =
                larger(widths[column], box_width(lines[i].cells[column].bounds) + COLUMN_GAP);
    for (size_t i = 0; i <= count; i++) {
        bool is_heavy = i <= 1 || i + 1 >= count;
        canvas_line(canvas, (Point){0, y}, (Point){width, y},
                    (Pen){is_heavy ? INK_TEXT : INK_FAINT, .width = i % count ? 1 : 2});
        y = i < count ? place_line(canvas, &lines[i], widths, y) : y;
    }
}

void draw_ledger(Artist *artist, Canvas *canvas, Values arguments)
{
    static const char *const headings[] = {"Part", "Value", "Sum so far"};
    static const char outcomes[] = {
        [VALUES_LESS] = 'R', [VALUES_EQUAL] = 'P', [VALUES_GREATER] = 'L', [VALUES_CONFUSED] = 'N'};
    Engine *engine = artist->engine;
    Values entries = value_to_list(engine, arguments.items[0]);
    if (!artist_can_draw(artist, entries.count, MOST_PARTS, "parts"))
        return;
    LedgerLine *lines = ARENA_ARRAY(&engine->scratch, LedgerLine, entries.count + 2);
    for (LedgerColumn column = 0; column < COLUMN_COUNT; column++)
        write_cell(lines, column, headings[column], SMALL_FONT);
    DESCRIBE(canvas, "A sum of %zu part%s.", entries.count, plural(entries.count));
    Value total = value_integer(0);
    bool was_small = artist->is_small;
    artist->is_small = true;
    for (size_t i = 1; i <= entries.count; i++)
        total = enter(artist, canvas, &lines[i], i, entries.items[i - 1], total);
    artist->is_small = was_small;
    write_cell(&lines[entries.count + 1], COLUMN_PART, "Total", PLAIN_FONT);
    write_cell(&lines[entries.count + 1], COLUMN_VALUE, label_of(engine, total), PLAIN_FONT);
    place_table(canvas, lines, entries.count + 2);
    const char *verdict = outcome_sentence(outcomes[value_order(engine, total, value_integer(0))]);
    caption_below(canvas, verdict, SMALL_FONT);
    DESCRIBE(canvas, " The total is %s. %s", label_of(engine, total), verdict);
}
