/* Sets a pinned passage as the paper does, with the paper's own macros and numbers. */
#ifndef GEN_MANUSCRIPT_TYPESET_H
#define GEN_MANUSCRIPT_TYPESET_H

#include "gen/manuscript/pin.h"

/* Safe markup, with holes as in gen/tex/tex.h. NULL if the manuscript is not LaTeX or the passage
 * cannot be set whole, so that its source must be shown. The pin must hold. */
const char *manuscript_typeset(Manuscripts *manuscripts, const ClaimKeys *keys);

#endif
