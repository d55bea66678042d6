/* Reads a paper in the sandbox, as p/paper.tex. */
#ifndef TESTS_GEN_LATEX_PAPER_H
#define TESTS_GEN_LATEX_PAPER_H

#include "gen/latex/latex.h"
#include "tests/gen/markdown/sketch.h"
#include "tests/support/sandbox.h"

Volume paper_volume(const char *tex);
/* The sketch of each page, then the problems. */
const char *paper_sketch(const char *tex);
/* The sketch of each formula, then the problems. */
const char *paper_formulas(const char *tex);

#endif
