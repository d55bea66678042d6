/* What the built-in figures share while one figure is drawn. Private to figures/.
 *
 * Each draw_ function draws on an empty canvas, describes what it drew in the canvas's alternative,
 * and fails through the engine. Its working memory is engine->scratch. */
#ifndef FIGURES_ARTIST_H
#define FIGURES_ARTIST_H

#include "figures/figure.h"
#include "figures/parts.h"

/* The width of a column of text, which figures keep to where they can; and the same on a phone,
 * where a figure may shrink a little. */
enum { FIGURE_WIDTH = 640, NARROW_FIGURE_WIDTH = 370 };

/* What the legend can explain. */
typedef enum Key {
    KEY_BLUE_EDGE,
    KEY_RED_EDGE,
    KEY_GREEN_EDGE,
    KEY_LEFT_MOVE,
    KEY_RIGHT_MOVE,
    KEY_LEFT_WALL,
    KEY_RIGHT_WALL,
    KEY_LEFT_PIECE,
    KEY_RIGHT_PIECE,
    KEY_COUNT
} Key;

typedef struct Artist {
    Engine *engine;
    const FigureHost *host;
    bool is_narrow;        /* for a phone */
    bool is_small;         /* boards are drawn at about half size, as parts of something larger */
    size_t bytes;          /* of all the parts so far, which may be many copies of a few values */
    const Position *start; /* of a game that is being played, whose layout its boards keep */
    /* These go once under the whole figure, however many parts asked for them. */
    bool keys[KEY_COUNT];
    VECTOR(const char *) notes;
} Artist;

static inline int artist_width(const Artist *artist)
{
    return artist->is_narrow ? NARROW_FIGURE_WIDTH : FIGURE_WIDTH;
}

/* Anything that figure_draw accepts, without the legend and notes. */
void draw_value(Artist *artist, Canvas *canvas, Value value);
/* A board with no value under it, or its source if the ruleset has no picture. */
void draw_board(Artist *artist, Canvas *canvas, Position position);
void draw_small_board(Artist *artist, Canvas *canvas, Position position);
void draw_position(Artist *artist, Canvas *canvas, Position position);
void draw_piles(Artist *artist, Canvas *canvas, const Picture *picture);
void draw_grid(Artist *artist, Canvas *canvas, const Picture *picture);
void draw_stalk(Artist *artist, Canvas *canvas, const Picture *picture);
void draw_hackenbush(Artist *artist, Canvas *canvas, const Picture *picture);
void draw_graph(Artist *artist, Canvas *canvas, const Picture *picture);

/* These take the arguments of the function of the same name. */
void draw_gametree(Artist *artist, Canvas *canvas, Values arguments);
void draw_gamegraph(Artist *artist, Canvas *canvas, Values arguments);
void draw_movechart(Artist *artist, Canvas *canvas, Values arguments);
void draw_thermograph(Artist *artist, Canvas *canvas, Values arguments);
void draw_birthdaytree(Artist *artist, Canvas *canvas, Values arguments);
void draw_numberline(Artist *artist, Canvas *canvas, Values arguments);
void draw_ledger(Artist *artist, Canvas *canvas, Values arguments);
void draw_heatmap(Artist *artist, Canvas *canvas, Values arguments);
void draw_barchart(Artist *artist, Canvas *canvas, Values arguments);
void draw_plot(Artist *artist, Canvas *canvas, Values arguments);
void draw_row(Artist *artist, Canvas *canvas, Values arguments);

/* Whether the engine is sound and `count` things, such as "piles", are at most `most`. */
bool artist_can_draw(Artist *artist, uint64_t count, uint64_t most, const char *things);
/* Pays for a finished part. */
bool artist_pay(Artist *artist, const Canvas *part);

/* Left's lines are solid blue, Right's dashed red, and either player's dotted green. */
Pen colour_pen(Colour colour, int width);
const char *colour_name(Colour colour);
/* The pen for a line of that kind, which the legend will then explain. */
Pen keyed_pen(Artist *artist, Key key, int width);
/* Left's pieces are blue discs, and Right's are red squares. */
void draw_piece(Artist *artist, Canvas *canvas, Point centre, int radius, Player player);
/* Adds a sentence under the figure, unless it is there already. */
void artist_note(Artist *artist, const char *format, ...) PRINTF_LIKE(2, 3);
void draw_legend_and_notes(Artist *artist, Canvas *canvas);

#endif
