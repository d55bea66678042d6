/* Placing things: on a scale, along a line, and in rows. Private to figures/. */
#ifndef FIGURES_LAYOUT_H
#define FIGURES_LAYOUT_H

#include "engine/lang/value.h"
#include "figures/canvas.h"

static inline int larger(int a, int b)
{
    return a > b ? a : b;
}

static inline int smaller(int a, int b)
{
    return a < b ? a : b;
}

/* Exact fractions from `low` to `high`, spread over so many pixels. */
typedef struct Scale {
    Value low, high;
    int pixels;
} Scale;

/* Widens the scale to take in a fraction. */
void scale_include(Engine *engine, Scale *scale, Value fraction);
/* The nearest pixel, for a fraction on the scale. 0 if the scale is a single point. */
int scale_at(Engine *engine, Scale scale, Value fraction);

/* A label's place along a line. */
typedef struct Slot {
    int wanted, size, given;
} Slot;

/* Gives each slot a centre near the one it wants, clear of the others. They must want rising
 * places, and keep that order. */
void spread_slots(Slot *slots, size_t count);

/* Each of these draws under all that is on the canvas, centred. */
Point point_below(const Canvas *canvas, int gap);
void place_below(Canvas *canvas, Canvas *part, int gap);
void caption_below(Canvas *canvas, const char *caption, Font font);
/* Side by side on a common floor, in as many rows as the width needs. It frees the parts. */
void flow_below(Canvas *canvas, Canvas *parts, size_t count, int gap, int most_width);

#endif
