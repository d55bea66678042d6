/* Shapes. A run of strokes with one pen shares a path, and a run of other shapes shares a group. */
#include "figures/markup.h"
#include "figures/parts.h"

#include <math.h>

enum { ARROW_LENGTH = 9, ARROW_HALF_WIDTH = 4 };

static int stroke_width(Pen pen)
{
    return pen.width > 1 ? pen.width : 1;
}

static void add_pair(Buffer *out, int first, int second)
{
    buffer_add_integer(out, first);
    if (second >= 0)
        buffer_add_char(out, ' ');
    buffer_add_integer(out, second);
}

/* Round caps lengthen each dash by the width of the stroke. */
static void add_dashes(Buffer *out, Pen pen)
{
    int width = stroke_width(pen);
    buffer_add(out, " stroke-dasharray=\"");
    if (pen.dash == DASH_DASHED)
        add_pair(out, width + 2, width + 3);
    else
        add_pair(out, 0, width > 1 ? 2 * width : 3);
    buffer_add_char(out, '"');
}

static void add_pen(Buffer *out, Pen pen)
{
    markup_paint(out, pen.stroke, pen.fill);
    if (pen.width > 1)
        markup_attribute(out, "stroke-width", pen.width);
    if (pen.dash != DASH_SOLID)
        add_dashes(out, pen);
    if (pen.opacity > 0 && pen.opacity < 100) {
        buffer_add(out, pen.opacity < 10 ? " fill-opacity=\".0" : " fill-opacity=\".");
        buffer_add_integer(out, pen.opacity);
        buffer_add_char(out, '"');
    }
}

static void take_pen(Canvas *canvas, Pen pen, bool is_path)
{
    if (canvas->open == (is_path ? CANVAS_IN_PATH : CANVAS_IN_SHAPES) &&
        memcmp(&pen, &canvas->pen, sizeof pen) == 0)
        return;
    markup_close(canvas);
    buffer_add(&canvas->body, is_path ? "<path" : "<g");
    add_pen(&canvas->body, pen);
    buffer_add(&canvas->body, is_path ? " d=\"" : ">");
    canvas->open = is_path ? CANVAS_IN_PATH : CANVAS_IN_SHAPES;
    canvas->pen = pen;
}

/* Each part is claimed before it is added to another, so that no sum can overflow. */
static bool claim_around(Canvas *canvas, Box box, int radius, Pen pen)
{
    canvas->is_too_large |= radius > CANVAS_COORDINATE_LIMIT || pen.width > CANVAS_COORDINATE_LIMIT;
    int reach = pen.stroke == INK_NONE || canvas->is_too_large ? 0 : (stroke_width(pen) + 1) / 2;
    if (!markup_claim(canvas, box) || !markup_claim(canvas, box_grown(box, radius + reach)))
        return false;
    canvas_note_shape(canvas, box_grown(box, radius), (Text){(const char *)&pen, sizeof pen});
    return true;
}

static Box box_at(Point point)
{
    return (Box){point.x, point.y, point.x, point.y};
}

static void add_step(Buffer *out, Point from, Point to)
{
    if (from.x != to.x && from.y != to.y) {
        buffer_add_char(out, 'l');
        add_pair(out, to.x - from.x, to.y - from.y);
    } else {
        buffer_add_char(out, from.x == to.x ? 'v' : 'h');
        buffer_add_integer(out, to.x - from.x + to.y - from.y);
    }
}

typedef enum ShapeOutline { OUTLINE_OPEN, OUTLINE_CLOSED, OUTLINE_CURVED } ShapeOutline;

static void draw_path(Canvas *canvas, const Point *points, size_t count, ShapeOutline outline,
                      Pen pen)
{
    if (count < 2 || !markup_claim(canvas, box_at(points[0])))
        return;
    Box box = box_at(points[0]);
    for (size_t i = 1; i < count; i++)
        box = box_union(box, box_at(points[i]));
    if (!claim_around(canvas, box, 0, pen))
        return;
    Buffer *out = &canvas->body;
    bool is_filled = pen.fill != INK_NONE;
    take_pen(canvas, pen, !is_filled);
    buffer_add(out, is_filled ? "<path d=\"M" : "M");
    add_pair(out, points[0].x, points[0].y);
    for (size_t i = 1; i < count; i++)
        if (outline == OUTLINE_CURVED) {
            buffer_add_char(out, i == 1 ? 'C' : ' ');
            add_pair(out, points[i].x, points[i].y);
        } else {
            add_step(out, points[i - 1], points[i]);
        }
    buffer_add(out, outline == OUTLINE_CLOSED ? "z" : "");
    buffer_add(out, is_filled ? "\"/>" : "");
}

void canvas_line(Canvas *canvas, Point from, Point to, Pen pen)
{
    pen.fill = INK_NONE;
    draw_path(canvas, (Point[]){from, to}, 2, OUTLINE_OPEN, pen);
}

void canvas_polyline(Canvas *canvas, const Point *points, size_t count, Pen pen)
{
    draw_path(canvas, points, count, OUTLINE_OPEN, pen);
}

void canvas_polygon(Canvas *canvas, const Point *points, size_t count, Pen pen)
{
    draw_path(canvas, points, count, OUTLINE_CLOSED, pen);
}

void canvas_curve(Canvas *canvas, const Point *points, size_t count, Pen pen)
{
    if (count)
        draw_path(canvas, points, count - (count - 1) % 3, OUTLINE_CURVED, pen);
}

void canvas_circle(Canvas *canvas, Point centre, int radius, Pen pen)
{
    if (radius <= 0 || !claim_around(canvas, box_at(centre), radius, pen))
        return;
    take_pen(canvas, pen, false);
    buffer_add(&canvas->body, "<circle");
    markup_attribute(&canvas->body, "cx", centre.x);
    markup_attribute(&canvas->body, "cy", centre.y);
    markup_attribute(&canvas->body, "r", radius);
    buffer_add(&canvas->body, "/>");
}

void canvas_box(Canvas *canvas, Box box, int rounding, Pen pen)
{
    box = box_union(box_at((Point){box.left, box.top}), box_at((Point){box.right, box.bottom}));
    if (!claim_around(canvas, box, 0, pen))
        return;
    take_pen(canvas, pen, false);
    buffer_add(&canvas->body, "<rect");
    markup_attribute(&canvas->body, "x", box.left);
    markup_attribute(&canvas->body, "y", box.top);
    markup_attribute(&canvas->body, "width", box_width(box));
    markup_attribute(&canvas->body, "height", box_height(box));
    if (rounding > 0)
        markup_attribute(&canvas->body, "rx", rounding);
    buffer_add(&canvas->body, "/>");
}

void canvas_arrowhead(Canvas *canvas, Point from, Point tip, Ink ink)
{
    double x = (double)tip.x - from.x, y = (double)tip.y - from.y, length = sqrt(x * x + y * y);
    if (length == 0 || !markup_claim(canvas, box_at(tip)))
        return;
    Point corners[3] = {tip};
    for (int i = 1, side = ARROW_HALF_WIDTH; i < 3; i++, side = -side)
        corners[i] = (Point){tip.x + (int)lround((side * y - ARROW_LENGTH * x) / length),
                             tip.y - (int)lround((side * x + ARROW_LENGTH * y) / length)};
    canvas_polygon(canvas, corners, 3, (Pen){.fill = ink});
}
