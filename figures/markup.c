/* The SVG element, its colours, and what is nested in it.
 *
 * Each colour is written twice: as a style that reads the theme's variable, and as a plain
 * attribute for programs that know no CSS variables. There is no <style> and no id, so any number
 * of figures can share a page. */
#include "figures/markup.h"
#include "figures/parts.h"

enum { MARGIN = 4, LEAST_TEXT_PIXELS = 11, LEAST_PERCENT = 60 };

#define INK(name, variable, colour)                                                                \
    {                                                                                              \
        name, variable, colour, "var(--" variable "," colour ")"                                   \
    }

static const struct {
    const char *name, *variable, *colour, *css;
} inks[INK_COUNT] = {
    [INK_NONE] = {"none", "none", "none", "none"},
    [INK_TEXT] = INK("text", "ink", "#222"),
    [INK_MUTED] = INK("muted", "muted", "#666"),
    [INK_FAINT] = INK("faint", "rule", "#ccc"),
    [INK_PAPER] = INK("paper", "paper", "#fff"),
    [INK_TINT] = INK("tint", "wash", "#f3f1ec"),
    [INK_LEFT] = INK("left", "blue", "#15b"),
    [INK_RIGHT] = INK("right", "red", "#c22"),
    [INK_EITHER] = INK("either", "green", "#173"),
    [INK_ACCENT] = INK("accent", "amber", "#a50"),
    [INK_PROVED] = INK("proved", "proved", "#649"),
    [INK_COMPUTED] = INK("computed", "computed", "#173"),
    [INK_BOUNDED] = INK("bounded", "bounded", "#15b"),
    [INK_REFUTED] = INK("refuted", "refuted", "#c22"),
    [INK_CITED] = INK("cited", "cited", "#666"),
    [INK_UNCHECKED] = INK("unchecked", "unchecked", "#a50"),
};

bool ink_named(Text name, Ink *ink)
{
    for (Ink each = 0; each < INK_COUNT; each++)
        if (text_is(name, inks[each].name) || text_is(name, inks[each].variable)) {
            *ink = each;
            return true;
        }
    return false;
}

const char *ink_css(Ink ink)
{
    return inks[ink].css;
}

void markup_attribute(Buffer *out, const char *name, int value)
{
    buffer_add_char(out, ' ');
    buffer_add(out, name);
    buffer_add(out, "=\"");
    buffer_add_integer(out, value);
    buffer_add_char(out, '"');
}

static void add_plain_colour(Buffer *out, const char *opening, Ink ink)
{
    if (ink == INK_NONE)
        return;
    buffer_add(out, opening);
    buffer_add(out, inks[ink].colour);
    buffer_add_char(out, '"');
}

static void add_themed_colour(Buffer *out, const char *opening, Ink ink)
{
    if (ink == INK_NONE)
        return;
    buffer_add(out, opening);
    buffer_add(out, ink_css(ink));
}

void markup_paint(Buffer *out, Ink stroke, Ink fill)
{
    add_plain_colour(out, " stroke=\"", stroke);
    add_plain_colour(out, " fill=\"", fill);
    buffer_add(out, " style=\"");
    add_themed_colour(out, "stroke:", stroke);
    add_themed_colour(out, stroke == INK_NONE ? "fill:" : ";fill:", fill);
    buffer_add_char(out, '"');
}

void markup_close(Canvas *canvas)
{
    if (canvas->open != CANVAS_CLOSED)
        buffer_add(&canvas->body, canvas->open == CANVAS_IN_PATH ? "\"/>" : "</g>");
    canvas->open = CANVAS_CLOSED;
}

static bool is_in_range(int coordinate)
{
    return coordinate >= -CANVAS_COORDINATE_LIMIT && coordinate <= CANVAS_COORDINATE_LIMIT;
}

bool markup_claim(Canvas *canvas, Box box)
{
    if (canvas->body.length > CANVAS_BYTES_LIMIT || !is_in_range(box.left) ||
        !is_in_range(box.top) || !is_in_range(box.right) || !is_in_range(box.bottom))
        canvas->is_too_large = true;
    if (canvas->is_too_large)
        return false;
    canvas->bounds = canvas->has_marks ? box_union(canvas->bounds, box) : box;
    canvas->has_marks = true;
    return true;
}

void markup_note_text(Canvas *canvas, int size)
{
    if (size && (!canvas->smallest_text || size < canvas->smallest_text))
        canvas->smallest_text = size;
}

int canvas_least_width(int width, int smallest_text)
{
    int least = width * LEAST_PERCENT / 100;
    int legible =
        smallest_text ? (width * LEAST_TEXT_PIXELS + smallest_text - 1) / smallest_text : 0;
    return legible > least ? legible : least;
}

static Box box_moved(Box box, Point by)
{
    return (Box){box.left + by.x, box.top + by.y, box.right + by.x, box.bottom + by.y};
}

void canvas_place(Canvas *canvas, Canvas *part, Point corner)
{
    canvas->is_too_large |= part->is_too_large;
    if (!part->has_marks || !markup_claim(canvas, (Box){corner.x, corner.y, corner.x, corner.y}))
        return;
    Point by = {corner.x - part->bounds.left, corner.y - part->bounds.top};
    if (!markup_claim(canvas, box_moved(part->bounds, by)))
        return;
    markup_close(part);
    canvas_note_shape(canvas, box_moved(part->bounds, by), buffer_text(&part->body));
    markup_close(canvas);
    buffer_add(&canvas->body, "<g transform=\"translate(");
    buffer_add_integer(&canvas->body, by.x);
    buffer_add_char(&canvas->body, ' ');
    buffer_add_integer(&canvas->body, by.y);
    buffer_add(&canvas->body, ")\">");
    buffer_add_text(&canvas->body, buffer_text(&part->body));
    buffer_add(&canvas->body, "</g>");
    markup_note_text(canvas, part->smallest_text);
    for (size_t i = 0; i < part->labels.count; i++)
        VECTOR_PUSH(&canvas->labels, box_moved(part->labels.items[i], by));
}

void canvas_write(Canvas *canvas, Buffer *svg)
{
    markup_close(canvas);
    Box view = box_grown(canvas->bounds, MARGIN);
    int numbers[] = {view.left, view.top, box_width(view), box_height(view)};
    buffer_reserve(svg, canvas->body.length + canvas->alternative.length + 400);
    buffer_add(svg, "<svg xmlns=\"http://www.w3.org/2000/svg\" role=\"img\" viewBox=\"");
    for (size_t i = 0; i < COUNT_OF(numbers); i++) {
        buffer_add_integer(svg, numbers[i]);
        buffer_add_char(svg, i + 1 < COUNT_OF(numbers) ? ' ' : '"');
    }
    markup_attribute(svg, "width", box_width(view));
    markup_attribute(svg, "height", box_height(view));
    buffer_add(svg, " style=\"min-width:");
    buffer_add_integer(svg, canvas_least_width(box_width(view), canvas->smallest_text));
    buffer_add(svg, "px;font-family:" CANVAS_FONT_FAMILY "\"><title>");
    buffer_add_markup_escaped(svg, buffer_text(&canvas->alternative));
    buffer_add(svg, "</title><g");
    markup_attribute(svg, "font-size", FONT_SIZE);
    buffer_add(svg, " fill=\"none\" stroke-linecap=\"round\" stroke-linejoin=\"round\""
                    " text-anchor=\"middle\">");
    buffer_add_text(svg, buffer_text(&canvas->body));
    buffer_add(svg, "</g></svg>");
}

void canvas_free(Canvas *canvas)
{
    VECTOR_FREE(&canvas->labels);
    buffer_free(&canvas->alternative);
    buffer_free(&canvas->body);
    *canvas = (Canvas){0};
}
