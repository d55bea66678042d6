/* Graphs of functions. Each value is computed exactly, and only its place on the page is rounded.
 */
#include "engine/lang/closure.h"
#include "engine/lang/numbers.h"
#include "figures/artist.h"
#include "figures/label.h"
#include "figures/layout.h"

#include <math.h>

enum { INTERVALS = 240, MOST_CURVES = 3, MOST_DOTS = 500, MOST_DESCRIBED = 20 };
enum { PLOT_HEIGHT = 260, MOST_TICKS = 7, STEPS_A_POINT = 2000000 };
static const double LARGEST_PLOTTED = 1e100;

static const Pen curve_pens[MOST_CURVES] = {{INK_LEFT, .width = 2},
                                            {INK_RIGHT, .width = 2, .dash = DASH_DASHED},
                                            {INK_EITHER, .width = 2, .dash = DASH_DOTTED}};

typedef struct Extent {
    double low, high;
} Extent;

typedef struct Graphs {
    Engine *engine;
    Values functions, dots;
    double heights[MOST_CURVES][INTERVALS + 1]; /* NAN where there is no real value */
    double (*places)[2];                        /* of the dots */
    Extent across, up;
    int width;
} Graphs;

/* NAN unless it is a real number of modest size. */
static double nearest_double(Engine *engine, Value value)
{
    if (!value_is_rational(value) && !(value.kind == VALUE_REAL && value.real->is_real))
        return NAN;
    Real *real = value_to_real(engine, value);
    real_refine(engine, real, REAL_PRECISION);
    bool is_finite = acb_is_finite(real->ball);
    double middle = arf_get_d(arb_midref(acb_realref(real->ball)), ARF_RND_NEAR);
    return is_finite && fabs(middle) < LARGEST_PLOTTED ? middle : NAN;
}

static double coordinate(Engine *engine, Value value)
{
    double x = nearest_double(engine, value);
    if (isnan(x))
        value_expected(engine, "a real number below 10^100", value);
    return x;
}

static double height_at(Engine *engine, Value function, Value x)
{
    BudgetShare trial = budget_begin_trial(&engine->budget, STEPS_A_POINT);
    double height = nearest_double(engine, value_apply(engine, function, (Values){&x, 1}));
    Status status = budget_end_trial(&engine->budget, trial);
    if (status == STATUS_LIMIT)
        engine_fail(engine, STATUS_LIMIT, "the function is too costly to plot at %s",
                    label_of(engine, x));
    return status == STATUS_OK ? height : NAN;
}

static void sample_functions(Graphs *graphs, Value from, Value to)
{
    Engine *engine = graphs->engine;
    Value step = value_divide(engine, value_subtract(engine, to, from), value_integer(INTERVALS));
    for (size_t k = 0; k < graphs->functions.count; k++) {
        bool has_value = false;
        value_to_lambda(engine, graphs->functions.items[k], 1);
        for (int i = 0; i <= INTERVALS && !engine_failed(engine); i++) {
            Value x = value_add(engine, from, value_multiply(engine, value_integer(i), step));
            graphs->heights[k][i] = height_at(engine, graphs->functions.items[k], x);
            has_value |= !isnan(graphs->heights[k][i]);
        }
        if (!has_value)
            engine_fail(engine, STATUS_BAD_INPUT, "%s has no real value where it is to be plotted",
                        label_of(engine, graphs->functions.items[k]));
    }
}

static void place_dots(Graphs *graphs)
{
    Engine *engine = graphs->engine;
    graphs->places = arena_bytes(&engine->scratch, (graphs->dots.count + 1) * sizeof(double[2]));
    for (size_t i = 0; i < graphs->dots.count && !engine_failed(engine); i++) {
        Values pair = value_to_list(engine, graphs->dots.items[i]);
        if (pair.count != 2) {
            value_expected(engine, "a point such as [1, 2]", graphs->dots.items[i]);
            return;
        }
        double x = graphs->places[i][0] = coordinate(engine, pair.items[0]);
        graphs->places[i][1] = coordinate(engine, pair.items[1]);
        if (x < graphs->across.low || x > graphs->across.high)
            value_expected(engine, "a point between the plot's two ends", graphs->dots.items[i]);
    }
}

static int compare_doubles(const void *a, const void *b)
{
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

/* The few values beside a pole are left off, or they would flatten the rest. */
static Extent upright_extent(const Graphs *graphs)
{
    double all[MOST_CURVES * (INTERVALS + 1)] = {0};
    size_t count = 0;
    for (size_t k = 0; k < graphs->functions.count; k++)
        for (size_t i = 0; i <= INTERVALS; i++)
            if (!isnan(graphs->heights[k][i]))
                all[count++] = graphs->heights[k][i];
    qsort(all, count, sizeof *all, compare_doubles);
    size_t last = count - (count > 0);
    Extent whole = {all[0], all[last]}, most = {all[count / 25], all[last - count / 25]};
    double span = most.high - most.low;
    Extent extent = span > 0 && whole.high - whole.low > 4 * span ? most : whole;
    for (size_t i = 0; i < graphs->dots.count; i++)
        extent = (Extent){fmin(extent.low, graphs->places[i][1]),
                          fmax(extent.high, graphs->places[i][1])};
    double least = fmax(fabs(extent.low), 1 / LARGEST_PLOTTED) * 1e-6;
    if (extent.high - extent.low > least)
        return extent;
    double room = fmax(1, fabs(extent.low) / 2);
    return (Extent){extent.low - room, extent.high + room};
}

static int pixels_along(Extent extent, double x, int pixels)
{
    return (int)lround((x - extent.low) / (extent.high - extent.low) * pixels);
}

static Point point_at(const Graphs *graphs, double x, double y)
{
    return (Point){pixels_along(graphs->across, x, graphs->width),
                   -pixels_along(graphs->up, y, PLOT_HEIGHT)};
}

/* Rules at multiples of 1, 2 or 5 times a power of ten. */
static void draw_grid_lines(const Graphs *graphs, Canvas *canvas, bool is_upright)
{
    Extent extent = is_upright ? graphs->up : graphs->across;
    double least = (extent.high - extent.low) / MOST_TICKS, stride = pow(10, floor(log10(least)));
    stride *= least <= stride ? 1 : least <= 2 * stride ? 2 : least <= 5 * stride ? 5 : 10;
    for (int i = 0; i <= MOST_TICKS; i++) {
        double at = (ceil(extent.low / stride) + i) * stride + 0.0;
        if (at > extent.high + stride / 1000)
            break;
        int place = pixels_along(extent, at, is_upright ? PLOT_HEIGHT : graphs->width);
        Point from = is_upright ? (Point){0, -place} : (Point){place, 0};
        Point to = is_upright ? (Point){graphs->width, -place} : (Point){place, -PLOT_HEIGHT};
        canvas_line(canvas, from, to, (Pen){at == 0 ? INK_MUTED : INK_FAINT});
        label_draw_if_clear(
            canvas, is_upright ? (Point){-8, -place} : (Point){place, 15},
            arena_printf(&graphs->engine->scratch, "%s%.10g", at < 0 ? "−" : "", fabs(at)),
            font_aligned(MUTED_FONT, is_upright ? ALIGN_END : ALIGN_MIDDLE));
    }
}

/* A step that is far steeper than those on both sides of it is a jump, and is not joined. */
static bool jumps_before(const Graphs *graphs, const double *heights, int i)
{
    double rise = fabs(heights[i] - heights[i - 1]);
    double before = i > 1 ? fabs(heights[i - 1] - heights[i - 2]) : 0;
    double after = i < INTERVALS ? fabs(heights[i + 1] - heights[i]) : 0;
    return rise > (graphs->up.high - graphs->up.low) / 50 && rise > 2.5 * fmax(before, after);
}

/* Whether one straight piece may stand for the samples from `first` to `last`. Joining every
 * sample at whole pixels would make a line ragged. */
static bool is_straight(const Graphs *graphs, const double *heights, int first, int last)
{
    double third_of_a_pixel = (graphs->up.high - graphs->up.low) / PLOT_HEIGHT / 3;
    for (int i = first + 1; i < last; i++)
        if (fabs(heights[first] + (heights[last] - heights[first]) * (i - first) / (last - first) -
                 heights[i]) > third_of_a_pixel)
            return false;
    return true;
}

static void draw_curve(const Graphs *graphs, Canvas *canvas, size_t k)
{
    const double *heights = graphs->heights[k];
    Point points[INTERVALS + 1];
    size_t count = 0;
    for (int i = 0, corner = 0; i <= INTERVALS + 1; i++) {
        bool is_shown =
            i <= INTERVALS && heights[i] >= graphs->up.low && heights[i] <= graphs->up.high;
        if (count && (!is_shown || jumps_before(graphs, heights, i))) {
            if (count > 1)
                canvas_polyline(canvas, points, count, curve_pens[k]);
            else
                canvas_circle(canvas, points[0], 1, (Pen){.fill = curve_pens[k].stroke});
            count = 0;
        }
        if (!is_shown)
            continue;
        if (count > 1 && is_straight(graphs, heights, corner, i))
            count--;
        else
            corner = i - 1;
        points[count++] = (Point){i * graphs->width / INTERVALS,
                                  -pixels_along(graphs->up, heights[i], PLOT_HEIGHT)};
    }
}

static void name_curves(const Graphs *graphs, Canvas *canvas)
{
    for (size_t k = 0; k < graphs->functions.count; k++) {
        int y = 42 + 20 * (int)k;
        canvas_line(canvas, (Point){0, y}, (Point){28, y}, curve_pens[k]);
        label_draw(canvas, (Point){36, y}, label_of(graphs->engine, graphs->functions.items[k]),
                   font_aligned(SMALL_FONT, ALIGN_START));
    }
}

static void describe_graphs(const Graphs *graphs, Canvas *canvas, Value from, Value to)
{
    Engine *engine = graphs->engine;
    for (size_t k = 0; k < graphs->functions.count; k++)
        DESCRIBE(canvas, "%s %s", k ? " and of" : "The graph of",
                 label_of(engine, graphs->functions.items[k]));
    DESCRIBE(canvas, ", from %s to %s.", label_of(engine, from), label_of(engine, to));
    for (size_t i = 0; i < graphs->dots.count && i < MOST_DESCRIBED; i++)
        DESCRIBE(canvas, "%s %s", i ? "," : " There are dots at",
                 label_of(engine, graphs->dots.items[i]));
    if (graphs->dots.count)
        DESCRIBE(canvas, graphs->dots.count > MOST_DESCRIBED ? ", and more." : ".");
}

void draw_plot(Artist *artist, Canvas *canvas, Values arguments)
{
    Engine *engine = artist->engine;
    Value first = arguments.items[0], from = arguments.items[1], to = arguments.items[2];
    Graphs graphs = {engine,
                     first.kind == VALUE_LIST ? value_to_list(engine, first) : (Values){&first, 1},
                     arguments.count > 3 ? value_to_list(engine, arguments.items[3]) : (Values){0},
                     .across = {coordinate(engine, from), coordinate(engine, to)},
                     .width = artist->is_narrow || artist->is_small ? INTERVALS : 2 * INTERVALS};
    if (!graphs.functions.count)
        value_expected(engine, "a function, or a list of them", first);
    if (!(graphs.across.high - graphs.across.low >
          fmax(fabs(graphs.across.low) * 1e-6, 1 / LARGEST_PLOTTED)))
        engine_fail(engine, STATUS_BAD_INPUT,
                    "a plot runs from a smaller number to one that is visibly larger");
    if (!artist_can_draw(artist, graphs.functions.count, MOST_CURVES, "functions") ||
        !artist_can_draw(artist, graphs.dots.count, MOST_DOTS, "points"))
        return;
    sample_functions(&graphs, from, to);
    place_dots(&graphs);
    if (engine_failed(engine))
        return;
    graphs.up = upright_extent(&graphs);
    draw_grid_lines(&graphs, canvas, true);
    draw_grid_lines(&graphs, canvas, false);
    for (size_t k = 0; k < graphs.functions.count; k++)
        draw_curve(&graphs, canvas, k);
    for (size_t i = 0; i < graphs.dots.count; i++)
        canvas_circle(canvas, point_at(&graphs, graphs.places[i][0], graphs.places[i][1]), 4,
                      (Pen){INK_TEXT, INK_ACCENT});
    name_curves(&graphs, canvas);
    describe_graphs(&graphs, canvas, from, to);
}
