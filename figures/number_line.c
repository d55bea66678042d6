/* Numbers at their places on a line, and hot games as bars between their stops. A value that has
 * no place of its own at any scale is named in a note, and never put at a false one. */
#include "engine/number/rational.h"
#include "figures/artist.h"
#include "figures/label.h"
#include "figures/layout.h"

enum { MOST_VALUES = 256, MOST_TICKS = 20, OVERHANG = 24, LABEL_HEIGHT = 44 };

/* A number has low = high. */
typedef struct Mark {
    Value low, high;
    const char *label;
} Mark;

typedef struct NumberLine {
    Artist *artist;
    Engine *engine;
    VECTOR(Mark) points, bars; /* the points are distinct, and in rising order */
    Scale scale;
} NumberLine;

static void add_point(NumberLine *line, Mark mark)
{
    size_t at = line->points.count;
    while (at && value_order(line->engine, mark.low, line->points.items[at - 1].low) == VALUES_LESS)
        at--;
    if (at && value_order(line->engine, mark.low, line->points.items[at - 1].low) == VALUES_EQUAL)
        return;
    VECTOR_PUSH_IN(&line->engine->scratch, &line->points, mark);
    Mark *place = &line->points.items[at];
    memmove(place + 1, place, (line->points.count - 1 - at) * sizeof mark);
    *place = mark;
}

static void add_game(NumberLine *line, Game g, const char *label)
{
    Engine *engine = line->engine;
    Game low = game_stop(engine, g, PLAYER_RIGHT), high = game_stop(engine, g, PLAYER_LEFT);
    if (low == high) {
        artist_note(line->artist,
                    "%s is not drawn: it is not a number, but infinitely close to %s.", label,
                    label_of_game(engine, low));
        return;
    }
    Mark bar = {value_game(engine, low), value_game(engine, high), label};
    VECTOR_PUSH_IN(&engine->scratch, &line->bars, bar);
    artist_note(line->artist,
                "A bar is a game that is confused with each number between its ends.");
}

static void add_surreal(NumberLine *line, const Surreal *x, const char *label)
{
    int size = surreal_sign(x->terms[0].exponent);
    Value nearest = size ? value_integer(0) : value_mpq(line->engine, x->terms[0].coefficient);
    if (size > 0)
        artist_note(line->artist, "%s is not drawn: it is beyond every integer, so off the line.",
                    label);
    else
        artist_note(line->artist, "%s is not drawn: it is too close to %s to show at any scale.",
                    label, label_of(line->engine, nearest));
}

static void add_value(NumberLine *line, Value value)
{
    const char *label = label_of(line->engine, value);
    if (value_is_rational(value))
        add_point(line, (Mark){value, value, label});
    else if (value.kind == VALUE_GAME)
        add_game(line, value.game, label);
    else if (value.kind == VALUE_SURREAL)
        add_surreal(line, value.surreal, label);
    else
        value_expected(line->engine, "a number or a game", value);
}

static int room_for(const Mark *point)
{
    return box_width(stacked_box((Point){0}, point->label, PLAIN_FONT)) + 6;
}

static void choose_scale(NumberLine *line)
{
    Engine *engine = line->engine;
    Mark first = line->points.count ? line->points.items[0]
                 : line->bars.count ? line->bars.items[0]
                                    : (Mark){0};
    Scale scale = {first.low, first.high};
    int crowd = 0;
    for (size_t i = 0; i < line->points.count; i++) {
        scale_include(engine, &scale, line->points.items[i].low);
        crowd += room_for(&line->points.items[i]) * 2 / 3;
    }
    for (size_t i = 0; i < line->bars.count; i++) {
        scale_include(engine, &scale, line->bars.items[i].low);
        scale_include(engine, &scale, line->bars.items[i].high);
    }
    if (value_order(engine, scale.low, scale.high) == VALUES_EQUAL)
        scale = (Scale){value_subtract(engine, scale.low, value_integer(1)),
                        value_add(engine, scale.high, value_integer(1))};
    scale.pixels = larger(artist_width(line->artist) - 3 * OVERHANG, crowd);
    line->scale = scale;
}

/* The integers are named only if no label hangs below the line. */
static void draw_axis(const NumberLine *line, Canvas *canvas)
{
    Engine *engine = line->engine;
    bool has_room = canvas->bounds.bottom <= 0;
    Point left = {-OVERHANG, 0}, right = {line->scale.pixels + OVERHANG, 0};
    canvas_line(canvas, left, right, (Pen){INK_TEXT});
    canvas_arrowhead(canvas, left, right, INK_TEXT);
    Value span = value_subtract(engine, line->scale.high, line->scale.low);
    if (value_order(engine, span, value_integer(MOST_TICKS)) == VALUES_GREATER)
        return;
    Value to_integer =
        value_modulo(engine, value_negate(engine, line->scale.low), value_integer(1));
    for (Value tick = value_add(engine, line->scale.low, to_integer);
         value_order(engine, tick, line->scale.high) != VALUES_GREATER && !engine_failed(engine);
         tick = value_add(engine, tick, value_integer(1))) {
        int x = scale_at(engine, line->scale, tick);
        canvas_line(canvas, (Point){x, 0}, (Point){x, 7}, (Pen){INK_MUTED});
        if (has_room)
            label_draw_if_clear(canvas, (Point){x, 18}, label_of(engine, tick), MUTED_FONT);
    }
}

/* Slots for the labels of every `stride`th point from `first` on. Returns the farthest that any had
 * to move. */
static int make_slots(const NumberLine *line, Slot *slots, size_t first, size_t stride)
{
    size_t count = 0;
    for (size_t i = first; i < line->points.count; i += stride) {
        const Mark *point = &line->points.items[i];
        slots[count++] = (Slot){scale_at(line->engine, line->scale, point->low), room_for(point)};
    }
    spread_slots(slots, count);
    int farthest = 0;
    for (size_t i = 0; i < count; i++)
        farthest = larger(farthest, abs(slots[i].given - slots[i].wanted));
    return farthest;
}

/* Labels stand above the line; if they are crowded, every other one hangs below it. */
static void label_points(const NumberLine *line, Canvas *canvas)
{
    Slot *slots = ARENA_ARRAY(&line->engine->scratch, Slot, line->points.count);
    size_t sides = make_slots(line, slots, 0, 1) > LABEL_HEIGHT ? 2 : 1;
    for (size_t side = 0; side < sides; side++) {
        int height = LABEL_HEIGHT + make_slots(line, slots, side, sides) / 3, down = side ? 1 : -1;
        for (size_t i = side; i < line->points.count; i += sides) {
            Slot slot = slots[i / sides];
            canvas_line(canvas, (Point){slot.wanted, 7 * down},
                        (Point){slot.given, (height - 20) * down}, (Pen){INK_MUTED});
            stacked_draw(canvas, (Point){slot.given, height * down}, line->points.items[i].label,
                         PLAIN_FONT);
        }
    }
}

static void draw_points(const NumberLine *line, Canvas *canvas)
{
    for (int i = 0, previous = -1; i < (int)line->points.count; i++) {
        const Mark *point = &line->points.items[i];
        bool is_dyadic =
            point->low.kind == VALUE_INTEGER || rational_is_dyadic(point->low.rational);
        int x = scale_at(line->engine, line->scale, point->low);
        canvas_circle(canvas, (Point){x, 0}, is_dyadic ? 3 : 4,
                      is_dyadic ? (Pen){INK_LEFT, INK_LEFT} : (Pen){INK_ACCENT, INK_PAPER, 2});
        if (!is_dyadic)
            artist_note(
                line->artist,
                "%s is hollow: its denominator is not a power of 2, so it has no finite birthday.",
                point->label);
        if (x == previous)
            artist_note(line->artist,
                        "Some of these numbers are too close to tell apart at this scale.");
        previous = x;
        DESCRIBE(canvas, "%s %s", i ? "," : ", marked at", point->label);
    }
    DESCRIBE(canvas, ".");
}

static void draw_bar(const NumberLine *line, Canvas *canvas, const Mark *bar)
{
    int left = scale_at(line->engine, line->scale, bar->low), top = canvas->bounds.bottom + 8;
    int right = larger(left + 1, scale_at(line->engine, line->scale, bar->high));
    canvas_box(canvas, (Box){left, top, right, top + 8}, 2,
               (Pen){INK_ACCENT, INK_ACCENT, .opacity = 35});
    label_draw(canvas, (Point){(left + right) / 2, top + 21}, bar->label, PLAIN_FONT);
    DESCRIBE(canvas, " %s spans %s to %s.", bar->label, label_of(line->engine, bar->low),
             label_of(line->engine, bar->high));
}

void draw_numberline(Artist *artist, Canvas *canvas, Values arguments)
{
    NumberLine line = {artist, artist->engine};
    Values values = value_to_list(line.engine, arguments.items[0]);
    if (!artist_can_draw(artist, values.count, MOST_VALUES, "values"))
        return;
    for (size_t i = 0; i < values.count; i++)
        add_value(&line, value_resolve(line.engine, values.items[i]));
    choose_scale(&line);
    DESCRIBE(canvas, "A number line");
    label_points(&line, canvas);
    draw_axis(&line, canvas);
    draw_points(&line, canvas);
    for (size_t i = 0; i < line.bars.count; i++)
        draw_bar(&line, canvas, &line.bars.items[i]);
}
