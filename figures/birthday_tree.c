/* The tree of numbers, day by day, and the path down it toward each value that is marked. */
#include "engine/number/rational.h"
#include "figures/artist.h"
#include "figures/label.h"
#include "figures/layout.h"

enum { LAST_DAY = 7, MOST_MARKS = 40, DAY_HEIGHT = 62, LABEL_REACH = 19, TAIL = 22 };

/* The children of node i are nodes 2i and 2i + 1, and the root is node 1. */
typedef struct Birth {
    Value number;
    const char *label;
    Point at;
    bool is_on_path, is_marked;
} Birth;

typedef struct Nursery {
    Artist *artist;
    Engine *engine;
    Birth *births;
    size_t end; /* one past the last node */
    int days;
} Nursery;

/* A child lies midway to the nearest older number on its side, or one away if there is none. */
static Value child_number(Engine *engine, Value parent, const Value *older, int direction)
{
    return older ? value_divide(engine, value_add(engine, parent, *older), value_integer(2))
                 : value_add(engine, parent, value_integer(direction));
}

static void give_birth(Nursery *nursery, size_t node, const Value *below, const Value *above)
{
    Birth *births = nursery->births, *birth = &births[node];
    birth->label = label_of(nursery->engine, birth->number);
    if (2 * node >= nursery->end)
        return;
    births[2 * node].number = child_number(nursery->engine, birth->number, below, -1);
    births[2 * node + 1].number = child_number(nursery->engine, birth->number, above, 1);
    give_birth(nursery, 2 * node, below, &birth->number);
    give_birth(nursery, 2 * node + 1, &birth->number, above);
}

static void place_births(Nursery *nursery, int width)
{
    Birth *births = nursery->births;
    size_t leaves = nursery->end / 2;
    int spacing = smaller(72, (width - 64) / (int)leaves);
    for (size_t node = leaves; node < nursery->end; node++)
        spacing =
            larger(spacing, box_width(stacked_box((Point){0}, births[node].label, PLAIN_FONT)) + 6);
    for (size_t node = nursery->end; --node;)
        births[node].at = node >= leaves
                              ? (Point){(int)(node - leaves) * spacing, nursery->days * DAY_HEIGHT}
                              : (Point){(births[2 * node].at.x + births[2 * node + 1].at.x) / 2,
                                        births[2 * node].at.y - DAY_HEIGHT};
}

static void explain_absence(const Nursery *nursery, Value value)
{
    Engine *engine = nursery->engine;
    const char *label = label_of(engine, value);
    if (value.kind == VALUE_GAME) {
        artist_note(nursery->artist, "%s is not a number, so it is nowhere in this tree.", label);
    } else if (value.kind == VALUE_SURREAL) {
        int size = surreal_sign(value.surreal->terms[0].exponent);
        artist_note(nursery->artist, "%s is not drawn: it %s, so it has no finite birthday.", label,
                    size > 0   ? "is beyond every integer"
                    : size < 0 ? "is nearer to 0 than every nonzero fraction"
                               : "has an infinitesimal part");
    } else if (value.kind == VALUE_RATIONAL && !rational_is_dyadic(value.rational)) {
        artist_note(nursery->artist,
                    "%s is not drawn: its denominator is not a power of 2, so it has no finite "
                    "birthday.",
                    label);
    } else {
        mpz_t day;
        mpz_init(day);
        game_birthday(engine, day, value_to_game(engine, value));
        artist_note(nursery->artist, "%s is not drawn: it is born later, on day %s.", label,
                    label_of(engine, value_mpz(engine, day)));
        mpz_clear(day);
    }
}

/* Marks the path toward the value. Returns the node at which it leaves the tree, or else 0. */
static size_t follow(Nursery *nursery, Value value)
{
    size_t node = 1;
    while (node < nursery->end && value.kind != VALUE_GAME) {
        Birth *birth = &nursery->births[node];
        ValueOrder order = value_order(nursery->engine, value, birth->number);
        birth->is_on_path = true;
        if (order == VALUES_EQUAL) {
            birth->is_marked = true;
            return 0;
        }
        node = 2 * node + (order == VALUES_GREATER);
    }
    explain_absence(nursery, value);
    return value.kind == VALUE_GAME ? 0 : node;
}

static void draw_tail(const Nursery *nursery, Canvas *canvas, size_t exit, Value value)
{
    Point leaf = nursery->births[exit / 2].at;
    int lean = exit % 2 ? 4 : -4;
    Point end = {leaf.x + 3 * lean, leaf.y + LABEL_REACH + TAIL};
    canvas_line(canvas, (Point){leaf.x + lean, leaf.y + LABEL_REACH + 2}, end,
                (Pen){INK_ACCENT, .width = 3, .dash = DASH_DOTTED});
    const char *label =
        arena_printf(&nursery->engine->scratch, "to %s", label_of(nursery->engine, value));
    Point at = {end.x, end.y + 12};
    Font font = {INK_ACCENT, FONT_SIZE_SMALL};
    while (!canvas_is_clear(canvas, box_grown(canvas_text_box(at, text_of(label), font), 1)))
        at.y += FONT_SIZE_SMALL + 2;
    label_draw(canvas, at, label, font);
}

static void draw_branches(const Nursery *nursery, Canvas *canvas, bool is_on_path)
{
    for (size_t node = 2; node < nursery->end; node++) {
        const Birth *parent = &nursery->births[node / 2], *child = &nursery->births[node];
        int lean = node % 2 ? 4 : -4;
        if (child->is_on_path == is_on_path)
            canvas_line(canvas, (Point){parent->at.x + lean, parent->at.y + LABEL_REACH},
                        (Point){child->at.x, child->at.y - LABEL_REACH},
                        is_on_path ? (Pen){INK_ACCENT, .width = 3} : (Pen){INK_MUTED});
    }
}

static void draw_days(const Nursery *nursery, Canvas *canvas)
{
    for (int day = 0; day <= nursery->days; day++) {
        DESCRIBE(canvas, " Day %d:", day);
        for (size_t first = (size_t)1 << day, node = first; node < 2 * first; node++) {
            const Birth *birth = &nursery->births[node];
            if (birth->is_marked)
                canvas_box(canvas, box_grown(stacked_box(birth->at, birth->label, PLAIN_FONT), 3),
                           6, (Pen){INK_ACCENT, INK_ACCENT, 2, .opacity = 12});
            stacked_draw(canvas, birth->at, birth->label, PLAIN_FONT);
            DESCRIBE(canvas, " %s%s%s", birth->label, birth->is_marked ? " (marked)" : "",
                     node + 1 < 2 * first ? "," : ".");
        }
    }
    int margin = canvas->bounds.left - 14;
    for (int day = 0; day <= nursery->days; day++)
        label_draw(canvas, (Point){margin, day * DAY_HEIGHT},
                   arena_printf(&nursery->engine->scratch, "day %d", day),
                   font_aligned(MUTED_FONT, ALIGN_END));
}

void draw_birthdaytree(Artist *artist, Canvas *canvas, Values arguments)
{
    Engine *engine = artist->engine;
    int64_t days = value_to_bounded(engine, arguments.items[0], 0, INT64_MAX);
    Values marks = arguments.count > 1 ? value_to_list(engine, arguments.items[1]) : (Values){0};
    if (!artist_can_draw(artist, (uint64_t)days, LAST_DAY, "days") ||
        !artist_can_draw(artist, marks.count, MOST_MARKS, "marked values"))
        return;
    size_t end = (size_t)2 << days, exits[MOST_MARKS];
    Nursery nursery = {artist, engine, ARENA_ARRAY(&engine->scratch, Birth, end), end, (int)days};
    give_birth(&nursery, 1, NULL, NULL);
    place_births(&nursery, artist_width(artist));
    for (size_t i = 0; i < marks.count; i++)
        exits[i] = follow(&nursery, value_resolve(engine, marks.items[i]));
    DESCRIBE(canvas, "The tree of the numbers born by day %d.", nursery.days);
    draw_branches(&nursery, canvas, false);
    draw_branches(&nursery, canvas, true);
    draw_days(&nursery, canvas);
    for (size_t i = 0; i < marks.count; i++)
        if (exits[i])
            draw_tail(&nursery, canvas, exits[i], marks.items[i]);
}
