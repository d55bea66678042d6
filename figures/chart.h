/* What heat maps and bar charts share. Private to figures/. */
#ifndef FIGURES_CHART_H
#define FIGURES_CHART_H

#include "engine/lang/value.h"

/* The fraction that a value is charted as: itself, n for the nimber *n, or 0 and 1 for false and
 * true. False if it has none. */
bool chart_size(Engine *engine, Value value, Value *size);

/* What stands along an axis: the author's labels, or else the integers from `first`. */
typedef struct ChartAxis {
    Values labels;
    int64_t first;
} ChartAxis;

/* From an integer, or from a list with one label for each of `count` places. */
ChartAxis chart_axis(Engine *engine, Value given, size_t count);
const char *chart_index(Engine *engine, ChartAxis axis, size_t offset);
/* The room for any of the first `count` labels, with a gap. */
int chart_index_width(Engine *engine, ChartAxis axis, size_t count);
/* Label every so many places (1, 2, 5, 10, 20...) so that each label has its room. */
int chart_stride(int pixels_each, int room);

#endif
