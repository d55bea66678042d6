/* The formulas of a plain LaTeX paper, for `surely check paper.tex`. */
#ifndef GEN_MANUSCRIPT_PAPER_H
#define GEN_MANUSCRIPT_PAPER_H

#include "gen/document/document.h"
#include "gen/tex/tex.h"

/* Takes a NODE_FORMULA, to be parsed with TEX_LENIENT. Comments such as `% surely: false` have
 * become its attributes: .check, .false, .unchecked, for= and arithmetic=. The source and the node
 * last as long as the arena, and all formulas of one file have the same `source` pointer. */
typedef void PaperVisitor(void *data, const Source *source, Node *formula);

/* Visits each formula in reading order, following \input and \include within the paper's folder.
 * The paper's definitions are added to `macros` as they are met, so parse each formula during its
 * visit. */
void paper_read(Arena *arena, const char *path, TexMacros *macros, PaperVisitor *visit, void *data,
                Problems *problems);

#endif
