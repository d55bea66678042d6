/* Text, and the room that it takes.
 *
 * Figures are set in the page's text font, Latin Modern, and in Times where they stand
 * alone. No font is opened here: each character is given the width of the widest in its class. */
#include "figures/markup.h"
#include "figures/parts.h"

enum { FONT_SIZE_LIMIT = 1000, BOLD_PERCENT = 112 };

static int font_size(Font font)
{
    if (font.size > FONT_SIZE_LIMIT)
        return FONT_SIZE_LIMIT;
    return font.size > 0 ? font.size : FONT_SIZE;
}

/* In hundredths of the font's size. A character's first byte is enough to class it. */
static int byte_width(unsigned char byte)
{
    if (ascii_is_digit(byte))
        return 52;
    if (byte >= 0xE3) /* East Asian scripts and emoji */
        return 130;
    if (byte >= 0x80)
        return byte >= 0xC0 ? 85 : 0;
    if (strchr(" .,:;!|'`[]fijl", byte))
        return 34;
    if (strchr("()-Irst", byte))
        return 40;
    if (strchr("MW@", byte))
        return 104;
    if (strchr("mw+=<>#%&", byte))
        return 85;
    return byte >= 'A' && byte <= 'Z' ? 79 : 56;
}

int canvas_text_width(Text text, Font font)
{
    int64_t width = 0;
    for (size_t i = 0; i < text.length; i++)
        width += byte_width((unsigned char)text.data[i]);
    width = (width * font_size(font) * (font.is_bold ? BOLD_PERCENT : 100) + 9999) / 10000;
    return width > CANVAS_COORDINATE_LIMIT ? CANVAS_COORDINATE_LIMIT + 1 : (int)width;
}

Box canvas_text_box(Point at, Text text, Font font)
{
    int width = canvas_text_width(text, font), half = (font_size(font) + 1) / 2;
    int before = font.align == ALIGN_START ? 0 : font.align == ALIGN_END ? width : width / 2;
    return (Box){at.x - before, at.y - half, at.x - before + width, at.y + half};
}

static bool fonts_match(Font a, Font b)
{
    return a.ink == b.ink && a.size == b.size && a.align == b.align && a.is_bold == b.is_bold &&
           a.is_italic == b.is_italic;
}

static void take_font(Canvas *canvas, Font font)
{
    if (canvas->open == CANVAS_IN_TEXT && fonts_match(font, canvas->font))
        return;
    Buffer *out = &canvas->body;
    markup_close(canvas);
    buffer_add(out, "<g");
    markup_paint(out, INK_NONE, font.ink == INK_NONE ? INK_TEXT : font.ink);
    if (font_size(font) != FONT_SIZE)
        markup_attribute(out, "font-size", font_size(font));
    if (font.align != ALIGN_MIDDLE)
        buffer_add(out,
                   font.align == ALIGN_END ? " text-anchor=\"end\"" : " text-anchor=\"start\"");
    buffer_add(out, font.is_bold ? " font-weight=\"bold\"" : "");
    buffer_add(out, font.is_italic ? " font-style=\"italic\">" : ">");
    canvas->open = CANVAS_IN_TEXT;
    canvas->font = font;
}

void canvas_text(Canvas *canvas, Point at, Text text, Font font)
{
    if (!text.length || !markup_claim(canvas, (Box){at.x, at.y, at.x, at.y}))
        return;
    Box box = canvas_text_box(at, text, font);
    if (!markup_claim(canvas, box))
        return;
    VECTOR_PUSH(&canvas->labels, box);
    markup_note_text(canvas, font_size(font));
    canvas_note_shape(canvas, box, text);
    take_font(canvas, font);
    buffer_add(&canvas->body, "<text");
    markup_attribute(&canvas->body, "x", at.x);
    /* This puts the axis of the font, the height of a minus sign, at the point. */
    markup_attribute(&canvas->body, "y", at.y + (font_size(font) + 2) / 4);
    buffer_add_char(&canvas->body, '>');
    buffer_add_markup_escaped(&canvas->body, text);
    buffer_add(&canvas->body, "</text>");
}

bool boxes_overlap(Box a, Box b)
{
    return a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
}

static bool is_clear_of(const Box *labels, size_t count, Box box)
{
    for (size_t i = 0; i < count; i++)
        if (boxes_overlap(labels[i], box))
            return false;
    return true;
}

bool canvas_is_clear(const Canvas *canvas, Box box)
{
    return is_clear_of(canvas->labels.items, canvas->labels.count, box);
}

bool canvas_labels_overlap(const Canvas *canvas)
{
    for (size_t i = 0; i < canvas->labels.count; i++)
        if (!is_clear_of(canvas->labels.items, i, canvas->labels.items[i]))
            return true;
    return false;
}
