/* The SVG that shapes and text share. Private to the canvas. */
#ifndef FIGURES_MARKUP_H
#define FIGURES_MARKUP_H

#include "figures/canvas.h"

/* Appends ` name="value"`. */
void markup_attribute(Buffer *out, const char *name, int value);
/* Appends the attributes that paint an element. */
void markup_paint(Buffer *out, Ink stroke, Ink fill);
/* Ends the element that like shapes or texts were sharing. */
void markup_close(Canvas *canvas);
/* Widens the bounds, and says whether there is still room to draw. */
bool markup_claim(Canvas *canvas, Box box);
void markup_note_text(Canvas *canvas, int size);

#endif
