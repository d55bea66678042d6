/* The one drawing API: shapes and text in, a self-contained SVG out.
 *
 * Coordinates are whole pixels, with y growing downward, and may be negative: the picture is
 * cropped to what was drawn. Colours are named by role, so that they follow the page's theme. All
 * text is escaped. A zeroed Canvas is empty; end it with canvas_free.
 *
 * No call fails. A drawing that passes a limit sets `is_too_large` and then grows no more. */
#ifndef FIGURES_CANVAS_H
#define FIGURES_CANVAS_H

#include "base/buffer.h"
#include "base/vector.h"

enum { CANVAS_COORDINATE_LIMIT = 1000000, CANVAS_BYTES_LIMIT = 8 << 20 };

typedef enum Ink {
    INK_NONE,
    INK_TEXT,
    INK_MUTED,  /* secondary text and axes */
    INK_FAINT,  /* grid lines; too pale for text */
    INK_PAPER,  /* the background */
    INK_TINT,   /* a shade off the background */
    INK_LEFT,   /* blue */
    INK_RIGHT,  /* red */
    INK_EITHER, /* green */
    INK_ACCENT, /* amber: what the reader should look at */
    /* The statuses of claims. */
    INK_PROVED,
    INK_COMPUTED,
    INK_BOUNDED,
    INK_REFUTED,
    INK_CITED,
    INK_UNCHECKED,
    INK_COUNT
} Ink;

/* "left", "muted", "proved"...; also "blue", "red", "green" and "amber". False if unknown. */
bool ink_named(Text name, Ink *ink);
/* The theme's variable with a fallback, such as "var(--blue,#15b)". */
const char *ink_css(Ink ink);

typedef enum Dash { DASH_SOLID, DASH_DASHED, DASH_DOTTED } Dash;

typedef struct Pen {
    Ink stroke, fill;
    int width; /* of the stroke; 0 means 1 */
    Dash dash;
    int opacity; /* of the fill, in percent; 0 means 100 */
} Pen;

typedef enum Align { ALIGN_MIDDLE, ALIGN_START, ALIGN_END } Align;

/* The font that canvas_text_width measures. */
#define CANVAS_FONT_FAMILY "var(--font-text,Times,serif)"
enum { FONT_SIZE = 16, FONT_SIZE_SMALL = 14 };

/* Zeroed, it is centred text of FONT_SIZE in INK_TEXT. */
typedef struct Font {
    Ink ink;
    int size;
    Align align;
    bool is_bold, is_italic;
} Font;

typedef struct Point {
    int x, y;
} Point;

typedef struct Box {
    int left, top, right, bottom;
} Box;

static inline int box_width(Box box)
{
    return box.right - box.left;
}

static inline int box_height(Box box)
{
    return box.bottom - box.top;
}

static inline Box box_grown(Box box, int margin)
{
    return (Box){box.left - margin, box.top - margin, box.right + margin, box.bottom + margin};
}

static inline Box box_union(Box a, Box b)
{
    return (Box){a.left < b.left ? a.left : b.left, a.top < b.top ? a.top : b.top,
                 a.right > b.right ? a.right : b.right, a.bottom > b.bottom ? a.bottom : b.bottom};
}

typedef struct Canvas {
    Box bounds; /* of all that was drawn, if has_marks */
    bool has_marks, is_too_large;
    VECTOR(Box) labels;       /* the room that each text takes */
    int smallest_text;        /* its size, or 0 if there is none */
    Buffer alternative;       /* the picture in words: append to it as you draw */
    struct BoardParts *parts; /* NULL unless it is a board to play on: see parts.h */

    /* Private: the markup, and the element left open so that like shapes can share it. */
    Buffer body;
    enum { CANVAS_CLOSED, CANVAS_IN_PATH, CANVAS_IN_SHAPES, CANVAS_IN_TEXT } open;
    Pen pen;
    Font font;
} Canvas;

void canvas_line(Canvas *canvas, Point from, Point to, Pen pen);
void canvas_polyline(Canvas *canvas, const Point *points, size_t count, Pen pen);
void canvas_polygon(Canvas *canvas, const Point *points, size_t count, Pen pen);
/* Cubic Bézier pieces: a start, then two controls and an end for each piece. */
void canvas_curve(Canvas *canvas, const Point *points, size_t count, Pen pen);
void canvas_circle(Canvas *canvas, Point centre, int radius, Pen pen);
/* `rounding` is the radius of the corners. */
void canvas_box(Canvas *canvas, Box box, int rounding, Pen pen);
/* A filled head at `tip`, for a line that arrives from `from`. */
void canvas_arrowhead(Canvas *canvas, Point from, Point tip, Ink ink);

/* One line of UTF-8 text, centred vertically on `at`. */
void canvas_text(Canvas *canvas, Point at, Text text, Font font);
/* At least as wide as the text is in the fonts that the SVG names. */
int canvas_text_width(Text text, Font font);
/* The room that canvas_text would take. */
Box canvas_text_box(Point at, Text text, Font font);
bool boxes_overlap(Box a, Box b);
/* Whether the box keeps clear of every label so far. */
bool canvas_is_clear(const Canvas *canvas, Box box);
/* Whether any two labels overlap. */
bool canvas_labels_overlap(const Canvas *canvas);

/* Copies another drawing, with the top left of its bounds at `corner`; not its alternative. */
void canvas_place(Canvas *canvas, Canvas *part, Point corner);

/* The least width to which a drawing may shrink, so that its smallest text can still be read. */
int canvas_least_width(int width, int smallest_text);
/* Appends the <svg> element, titled with the alternative. It is valid inline and as a file. */
void canvas_write(Canvas *canvas, Buffer *svg);
void canvas_free(Canvas *canvas);

#endif
