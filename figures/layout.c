#include "figures/layout.h"

#include "figures/label.h"

enum { CAPTION_GAP = 14 };

void scale_include(Engine *engine, Scale *scale, Value fraction)
{
    if (value_order(engine, fraction, scale->low) == VALUES_LESS)
        scale->low = fraction;
    if (value_order(engine, fraction, scale->high) == VALUES_GREATER)
        scale->high = fraction;
}

int scale_at(Engine *engine, Scale scale, Value fraction)
{
    if (value_order(engine, scale.low, scale.high) == VALUES_EQUAL)
        return 0;
    Value offset = value_subtract(engine, fraction, scale.low);
    Value share = value_divide(engine, offset, value_subtract(engine, scale.high, scale.low));
    if (engine_failed(engine))
        return 0;
    double part = share.kind == VALUE_INTEGER ? (double)share.integer : mpq_get_d(share.rational);
    return (int)(2 * part * scale.pixels + 1) / 2;
}

static int clearance(const Slot *a, const Slot *b)
{
    return (a->size + b->size) / 2 + 2;
}

/* Pushing the slots up keeps them apart, and so does pushing them down; so then does the mean. */
void spread_slots(Slot *slots, size_t count)
{
    for (size_t i = 0; i < count; i++)
        slots[i].given =
            i ? larger(slots[i].wanted, slots[i - 1].given + clearance(&slots[i - 1], &slots[i]))
              : slots[i].wanted;
    int pushed_down = 0;
    for (size_t i = count; i--;) {
        pushed_down = i + 1 < count ? smaller(slots[i].wanted,
                                              pushed_down - clearance(&slots[i], &slots[i + 1]))
                                    : slots[i].wanted;
        slots[i].given = pushed_down + (slots[i].given - pushed_down) / 2;
    }
}

Point point_below(const Canvas *canvas, int gap)
{
    return (Point){(canvas->bounds.left + canvas->bounds.right) / 2, canvas->bounds.bottom + gap};
}

void place_below(Canvas *canvas, Canvas *part, int gap)
{
    Point top = point_below(canvas, gap);
    canvas_place(canvas, part, (Point){top.x - box_width(part->bounds) / 2, top.y});
}

void caption_below(Canvas *canvas, const char *caption, Font font)
{
    label_draw(canvas, point_below(canvas, CAPTION_GAP), caption, font);
}

static size_t count_in_row(const Canvas *parts, size_t count, int gap, int most_width)
{
    size_t taken = 1;
    for (int width = box_width(parts[0].bounds); taken < count; taken++) {
        width += gap + box_width(parts[taken].bounds);
        if (width > most_width)
            break;
    }
    return taken;
}

void flow_below(Canvas *canvas, Canvas *parts, size_t count, int gap, int most_width)
{
    while (count) {
        size_t taken = count_in_row(parts, count, gap, most_width);
        Canvas row = {0};
        for (size_t i = 0; i < taken; i++) {
            Point corner = {i ? row.bounds.right + gap : 0, -box_height(parts[i].bounds)};
            canvas_place(&row, &parts[i], corner);
            canvas_free(&parts[i]);
        }
        place_below(canvas, &row, smaller(gap, CAPTION_GAP));
        canvas_free(&row);
        parts += taken;
        count -= taken;
    }
}
