/* A formula's tree to MathML. */
#ifndef GEN_TEX_MATHML_MATHML_H
#define GEN_TEX_MATHML_MATHML_H

#include "gen/tex/tex.h"

/* Appends one <math> element, with the TeX as its annotation. Marked atoms, and nothing else, are
 * inside elements of class "checked" or "refuted". It has holes for tex_fill_holes. */
void tex_write_mathml(const TexFormula *formula, Buffer *buffer);

#endif
