/* A bar for each term of a sequence, such as the Grundy values of a heap game. */
#include "figures/artist.h"
#include "figures/chart.h"
#include "figures/label.h"
#include "figures/layout.h"

enum { MOST_BARS = 2000, MOST_DESCRIBED = 200, WIDEST_BAR = 28, PLOT_HEIGHT = 160, MOST_RULES = 8 };

typedef struct BarChart {
    Engine *engine;
    Values values;
    Value *sizes;
    Scale scale;
    int pitch; /* pixels from one bar to the next */
} BarChart;

static int height_of(const BarChart *chart, Value size)
{
    return -scale_at(chart->engine, chart->scale, size);
}

static void draw_rule(const BarChart *chart, Canvas *canvas, Value size)
{
    int y = height_of(chart, size);
    canvas_line(canvas, (Point){-4, y}, (Point){(int)chart->values.count * chart->pitch, y},
                (Pen){INK_FAINT});
    label_draw_if_clear(canvas, (Point){-8, y}, label_of(chart->engine, size),
                        font_aligned(MUTED_FONT, ALIGN_END));
}

/* At round numbers where the range is of modest integers, and otherwise at its ends. */
static void draw_rules(const BarChart *chart, Canvas *canvas)
{
    enum { MODEST = 1000000 };
    Value low = chart->scale.low, high = chart->scale.high;
    if (low.kind != VALUE_INTEGER || high.kind != VALUE_INTEGER || low.integer < -MODEST ||
        high.integer > MODEST) {
        Value ends[] = {value_integer(0), low, high};
        for (size_t i = 0; i < COUNT_OF(ends); i++)
            draw_rule(chart, canvas, ends[i]);
        return;
    }
    int stride = chart_stride(MOST_RULES, (int)(high.integer - low.integer));
    for (int64_t size = low.integer / stride * stride; size <= high.integer; size += stride)
        draw_rule(chart, canvas, value_integer(size));
}

/* A term that is zero still gets a sliver, so that it is seen to be there. */
static void draw_bars(const BarChart *chart, Canvas *canvas)
{
    int floor = height_of(chart, value_integer(0)), gap = (chart->pitch + 2) / 5;
    for (size_t i = 0; i < chart->values.count; i++) {
        int left = (int)i * chart->pitch, top = height_of(chart, chart->sizes[i]);
        canvas_box(canvas,
                   (Box){left + gap / 2, top == floor ? top - 1 : top,
                         left + chart->pitch - (gap + 1) / 2, floor},
                   0, (Pen){.fill = INK_LEFT, .opacity = 80});
    }
}

static void label_bars(const BarChart *chart, Canvas *canvas)
{
    for (size_t i = 0; i < chart->values.count; i++)
        if (label_width(label_of(chart->engine, chart->values.items[i]), SMALL_FONT) >=
            chart->pitch)
            return;
    int floor = height_of(chart, value_integer(0));
    for (size_t i = 0; i < chart->values.count; i++) {
        int top = smaller(floor, height_of(chart, chart->sizes[i]));
        label_draw(canvas, (Point){(int)i * chart->pitch + chart->pitch / 2, top - 9},
                   label_of(chart->engine, chart->values.items[i]), SMALL_FONT);
    }
}

static void label_indices(const BarChart *chart, Canvas *canvas, ChartAxis axis)
{
    int room = chart_index_width(chart->engine, axis, chart->values.count);
    int stride = chart_stride(chart->pitch, axis.labels.count ? room - 2 : room + 6);
    size_t start = (size_t)((stride - axis.first % stride) % stride);
    for (size_t i = start < chart->values.count ? start : 0; i < chart->values.count; i += stride) {
        int x = (int)i * chart->pitch + chart->pitch / 2;
        label_draw(canvas, (Point){x, 17}, chart_index(chart->engine, axis, i), MUTED_FONT);
        canvas_line(canvas, (Point){x, 3}, (Point){x, 7}, (Pen){INK_MUTED});
    }
}

static void describe_chart(const BarChart *chart, Canvas *canvas, ChartAxis axis)
{
    size_t count = chart->values.count;
    DESCRIBE(canvas, "A bar chart of %zu value%s, numbered from %s", count, plural(count),
             chart_index(chart->engine, axis, 0));
    for (size_t i = 0; i < count && i < MOST_DESCRIBED; i++)
        DESCRIBE(canvas, "%s %s", i ? "," : ":", label_of(chart->engine, chart->values.items[i]));
    DESCRIBE(canvas, count > MOST_DESCRIBED ? ", and more." : ".");
}

void draw_barchart(Artist *artist, Canvas *canvas, Values arguments)
{
    Engine *engine = artist->engine;
    BarChart chart = {engine, value_to_list(engine, arguments.items[0]),
                      .scale.pixels = PLOT_HEIGHT};
    size_t count = chart.values.count;
    ChartAxis axis =
        chart_axis(engine, arguments.count > 1 ? arguments.items[1] : value_integer(1), count);
    if (!count)
        engine_fail(engine, STATUS_BAD_INPUT, "a bar chart needs at least one value");
    if (!count || !artist_can_draw(artist, count, MOST_BARS, "bars"))
        return;
    chart.sizes = ARENA_ARRAY(&engine->scratch, Value, count);
    for (size_t i = 0; i < count; i++) {
        if (!chart_size(engine, chart.values.items[i], &chart.sizes[i]))
            chart.sizes[i] =
                value_expected(engine, "a fraction or a nimber", chart.values.items[i]);
        scale_include(engine, &chart.scale, chart.sizes[i]);
    }
    chart.pitch = larger(1, smaller(WIDEST_BAR, (artist_width(artist) - 30) / (int)count));
    draw_rules(&chart, canvas);
    draw_bars(&chart, canvas);
    label_bars(&chart, canvas);
    label_indices(&chart, canvas, axis);
    describe_chart(&chart, canvas, axis);
}
