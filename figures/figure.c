/* Chooses how a value is drawn, and holds every figure to the same limits. */
#include "engine/lang/function.h"
#include "figures/artist.h"
#include "figures/play.h"

#include <inttypes.h>

/* A part is paid for again at each level that it is copied into. */
enum { COPIED_BYTES_LIMIT = 4 * CANVAS_BYTES_LIMIT, STEPS_PER_PART = 50, NARROW_SLACK = 20 };

static void refuse_inner_play(Artist *artist, Canvas *canvas, Values arguments)
{
    (void)canvas;
    (void)arguments;
    engine_fail(artist->engine, STATUS_BAD_INPUT,
                "`play` must be the whole figure, not a part of one");
}

static void draw_lone_board(Artist *artist, Canvas *canvas, Values arguments)
{
    const Position *position = value_to_position(artist->engine, arguments.items[0]);
    if (position)
        draw_small_board(artist, canvas, *position);
}

static const struct {
    const char *name;
    void (*draw)(Artist *artist, Canvas *canvas, Values arguments);
} built_in_figures[] = {
    {"barchart", draw_barchart},
    {"birthdaytree", draw_birthdaytree},
    {"diagram", draw_lone_board},
    {"gamegraph", draw_gamegraph},
    {"gametree", draw_gametree},
    {"heatmap", draw_heatmap},
    {"ledger", draw_ledger},
    {"movechart", draw_movechart},
    {"numberline", draw_numberline},
    {"play", refuse_inner_play},
    {"plot", draw_plot},
    {"row", draw_row},
    {"thermograph", draw_thermograph},
};

bool artist_can_draw(Artist *artist, uint64_t count, uint64_t most, const char *things)
{
    if (count > most)
        engine_fail(artist->engine, STATUS_LIMIT,
                    "too large to draw: the limit for this figure is %" PRIu64
                    " %s; draw a smaller case, or a part of this one",
                    most, things);
    return !engine_failed(artist->engine);
}

bool artist_pay(Artist *artist, const Canvas *part)
{
    size_t bytes = part->body.length + part->alternative.length;
    artist->bytes += bytes;
    if (part->is_too_large || artist->bytes > COPIED_BYTES_LIMIT)
        return engine_fail(artist->engine, STATUS_LIMIT,
                           "too large to draw: the limits for a figure are %d MB of SVG and %d "
                           "pixels from its origin; draw a smaller case, or a part of this one",
                           CANVAS_BYTES_LIMIT >> 20, CANVAS_COORDINATE_LIMIT);
    return engine_spend(artist->engine, STEPS_PER_PART + bytes);
}

/* A rule may take a built-in figure's name, so the spelling alone does not tell. */
static bool is_built_in(Value figure, const char *name)
{
    return figure.figure->name == function_builtin(text_of(name))->name;
}

static void draw_figure_value(Artist *artist, Canvas *canvas, Value value)
{
    for (size_t i = 0; i < COUNT_OF(built_in_figures); i++)
        if (is_built_in(value, built_in_figures[i].name)) {
            built_in_figures[i].draw(artist, canvas, value.figure->arguments);
            return;
        }
    if (!artist->host || !artist->host->draw(artist->host->context, artist->engine, value, canvas))
        engine_fail(artist->engine, STATUS_BAD_INPUT, "the figure `%s` cannot be drawn here",
                    value.figure->name);
}

void draw_value(Artist *artist, Canvas *canvas, Value value)
{
    if (!engine_enter(artist->engine))
        return;
    if (value.kind == VALUE_FIGURE)
        draw_figure_value(artist, canvas, value);
    else if (value.kind == VALUE_POSITION)
        draw_position(artist, canvas, *value.position);
    else if (value.kind == VALUE_LIST)
        draw_row(artist, canvas, (Values){&value, 1});
    else if (value.kind == VALUE_LOOPY)
        draw_gamegraph(artist, canvas, (Values){&value, 1});
    else if (value_is_quantity(value))
        draw_gametree(artist, canvas, (Values){&value, 1});
    else
        value_expected(artist->engine, "a position, a game or a figure such as gametree(g)", value);
    engine_leave(artist->engine);
    artist_pay(artist, canvas);
}

/* The position in play(p), or NULL. */
static const Position *position_to_play(Engine *engine, Value value)
{
    if (value.kind != VALUE_FIGURE || !is_built_in(value, "play"))
        return NULL;
    return value_to_position(engine, value.figure->arguments.items[0]);
}

bool figure_fits_in_a_line(Value value)
{
    return value.kind == VALUE_FIGURE && is_built_in(value, "diagram");
}

static bool paint(Artist artist, Value value, Canvas *canvas)
{
    Engine *engine = artist.engine;
    const Position *playable = position_to_play(engine, value);
    if (playable)
        draw_board(&artist, canvas, *playable);
    else
        draw_value(&artist, canvas, value);
    if (!engine_failed(engine) && !figure_fits_in_a_line(value))
        draw_legend_and_notes(&artist, canvas);
    return artist_pay(&artist, canvas);
}

bool figure_paint(Engine *engine, Value value, const FigureHost *host, Canvas *canvas)
{
    return paint((Artist){engine, host}, value, canvas);
}

/* A figure that is far too wide for a phone would be as costly to draw again as it is useless. */
static void draw_narrow(Engine *engine, Value value, const FigureHost *host, int width, Buffer *svg)
{
    if (width <= NARROW_FIGURE_WIDTH + NARROW_SLACK || width > FIGURE_WIDTH + NARROW_SLACK)
        return;
    Canvas canvas = {0};
    if (paint((Artist){engine, host, .is_narrow = true}, value, &canvas) &&
        box_width(canvas.bounds) < width - NARROW_SLACK)
        canvas_write(&canvas, svg);
    canvas_free(&canvas);
}

bool figure_draw(Engine *engine, Value value, const FigureHost *host, Figure *figure)
{
    Canvas canvas = {0};
    if (figure_paint(engine, value, host, &canvas)) {
        canvas_write(&canvas, &figure->svg);
        buffer_add_text(&figure->alternative, buffer_text(&canvas.alternative));
        draw_narrow(engine, value, host, box_width(canvas.bounds), &figure->narrow_svg);
    }
    canvas_free(&canvas);
    const Position *playable = position_to_play(engine, value);
    if (playable && !engine_failed(engine))
        play_table(engine, &figure->play, *playable);
    return !engine_failed(engine);
}

void figure_free(Figure *figure)
{
    buffer_free(&figure->svg);
    buffer_free(&figure->narrow_svg);
    buffer_free(&figure->alternative);
    buffer_free(&figure->play);
}
