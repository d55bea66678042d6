/* A value in, a picture of it out. */
#ifndef FIGURES_FIGURE_H
#define FIGURES_FIGURE_H

#include "engine/lang/value.h"
#include "figures/canvas.h"

/* A zeroed one is empty; end it with figure_free. */
typedef struct Figure {
    Buffer svg;         /* safe markup */
    Buffer narrow_svg;  /* laid out again for a phone; empty unless that made it much narrower */
    Buffer alternative; /* plain text */
    Buffer play;        /* see figures/play.h; empty unless the reader can play the position */
} Figure;

/* Draws the figure values whose names are not built in: those of an author's own functions. It
 * appends to canvas->alternative too, and fails through the engine. */
typedef struct FigureHost {
    bool (*draw)(void *context, Engine *engine, Value figure, Canvas *canvas);
    void *context;
} FigureHost;

/* Draws a position, a figure value, a game as its tree, or a list as a row. Fails through the
 * engine: as bad input if the value has no picture, and as a limit if it is too large to draw.
 * `host` may be NULL. */
bool figure_draw(Engine *engine, Value value, const FigureHost *host, Figure *figure);
void figure_free(Figure *figure);
/* Whether it is a small board, which has no legend and may stand in a sentence. */
bool figure_fits_in_a_line(Value value);

/* The same drawing, on an empty canvas that the caller writes or places. */
bool figure_paint(Engine *engine, Value value, const FigureHost *host, Canvas *canvas);

#endif
