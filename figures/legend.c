/* The visual conventions, and the legend and notes that explain them under a figure. Every colour
 * comes with a dash or a shape of its own, so that nothing rests on colour alone. */
#include "figures/artist.h"
#include "figures/label.h"
#include "figures/layout.h"

enum { SAMPLE_WIDTH = 19, SAMPLE_GAP = 7, KEY_GAP = 16, LINE_HEIGHT = 19 };

static const struct {
    const char *meaning;
    Colour colour;
    int width; /* of the sample line, or 0 for a piece */
} keys[KEY_COUNT] = {
    [KEY_BLUE_EDGE] = {"Left cuts", COLOUR_BLUE, 4},
    [KEY_RED_EDGE] = {"Right cuts", COLOUR_RED, 4},
    [KEY_GREEN_EDGE] = {"either cuts", COLOUR_GREEN, 4},
    [KEY_LEFT_MOVE] = {"Left moves", COLOUR_BLUE, 2},
    [KEY_RIGHT_MOVE] = {"Right moves", COLOUR_RED, 2},
    [KEY_LEFT_WALL] = {"Left starts", COLOUR_BLUE, 2},
    [KEY_RIGHT_WALL] = {"Right starts", COLOUR_RED, 2},
    [KEY_LEFT_PIECE] = {"Left’s", COLOUR_BLUE},
    [KEY_RIGHT_PIECE] = {"Right’s", COLOUR_RED},
};

static const struct {
    const char *name;
    Ink ink;
    Dash dash;
} colours[] = {
    [COLOUR_NONE] = {"plain", INK_TEXT, DASH_SOLID},
    [COLOUR_BLUE] = {"blue", INK_LEFT, DASH_SOLID},
    [COLOUR_RED] = {"red", INK_RIGHT, DASH_DASHED},
    [COLOUR_GREEN] = {"green", INK_EITHER, DASH_DOTTED},
};

Pen colour_pen(Colour colour, int width)
{
    return (Pen){.stroke = colours[colour].ink, .width = width, .dash = colours[colour].dash};
}

const char *colour_name(Colour colour)
{
    return colours[colour].name;
}

Pen keyed_pen(Artist *artist, Key key, int width)
{
    artist->keys[key] = true;
    return colour_pen(keys[key].colour, width);
}

void draw_piece(Artist *artist, Canvas *canvas, Point centre, int radius, Player player)
{
    artist->keys[KEY_LEFT_PIECE + player] = true;
    Box square = box_grown((Box){centre.x, centre.y, centre.x, centre.y}, radius - 1);
    if (player == PLAYER_LEFT)
        canvas_circle(canvas, centre, radius, (Pen){.fill = INK_LEFT});
    else
        canvas_box(canvas, square, radius / 4, (Pen){.fill = INK_RIGHT});
}

void artist_note(Artist *artist, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    const char *note = arena_vprintf(&artist->engine->scratch, format, arguments);
    va_end(arguments);
    engine_spend(artist->engine, artist->notes.count);
    for (size_t i = 0; i < artist->notes.count; i++)
        if (strcmp(artist->notes.items[i], note) == 0)
            return;
    VECTOR_PUSH_IN(&artist->engine->scratch, &artist->notes, note);
}

static void draw_sample(Artist *artist, Canvas *canvas, Key key, Point at)
{
    if (keys[key].width)
        canvas_line(canvas, at, (Point){at.x + SAMPLE_WIDTH, at.y},
                    keyed_pen(artist, key, keys[key].width));
    else
        draw_piece(artist, canvas, (Point){at.x + SAMPLE_WIDTH - 6, at.y}, 6,
                   (Player)(key - KEY_LEFT_PIECE));
}

static void draw_legend(Artist *artist, Canvas *canvas)
{
    int starts[KEY_COUNT], width = -KEY_GAP;
    for (Key key = 0; key < KEY_COUNT; key++) {
        starts[key] = width + KEY_GAP;
        if (artist->keys[key])
            width = starts[key] + SAMPLE_WIDTH + SAMPLE_GAP +
                    label_width(keys[key].meaning, MUTED_FONT);
    }
    Point centre = point_below(canvas, LINE_HEIGHT);
    int left = centre.x - width / 2;
    for (Key key = 0; key < KEY_COUNT; key++)
        if (artist->keys[key])
            draw_sample(artist, canvas, key, (Point){left + starts[key], centre.y});
    for (Key key = 0; key < KEY_COUNT; key++)
        if (artist->keys[key])
            label_draw(canvas, (Point){left + starts[key] + SAMPLE_WIDTH + SAMPLE_GAP, centre.y},
                       keys[key].meaning, font_aligned(MUTED_FONT, ALIGN_START));
}

/* As many whole words as fit in a line, and at least one. */
static Text first_line(const char *text, int width)
{
    size_t length = strcspn(text, " ");
    while (text[length]) {
        size_t longer = length + 1 + strcspn(text + length + 1, " ");
        if (canvas_text_width((Text){text, longer}, SMALL_FONT) > width)
            break;
        length = longer;
    }
    return (Text){text, length};
}

void draw_legend_and_notes(Artist *artist, Canvas *canvas)
{
    draw_legend(artist, canvas);
    Point at = point_below(canvas, LINE_HEIGHT);
    for (size_t i = 0; i < artist->notes.count; i++) {
        const char *note = artist->notes.items[i];
        DESCRIBE(canvas, " %s", note);
        for (; *note; at.y += LINE_HEIGHT) {
            Text line = first_line(note, artist_width(artist));
            canvas_text(canvas, at, line, SMALL_FONT);
            note += line.length + (note[line.length] == ' ');
        }
    }
}
