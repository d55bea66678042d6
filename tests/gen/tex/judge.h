/* Formulas through the reader and the engine, as the check stage takes them. */
#ifndef TESTS_GEN_TEX_JUDGE_H
#define TESTS_GEN_TEX_JUDGE_H

#include "engine/lang/lang.h"
#include "gen/tex/mathml/mathml.h"
#include "gen/tex/meaning/meaning.h"
#include "gen/tex/parse/parse.h"

typedef struct Judge {
    Arena arena;
    Engine *engine;
    TexMacros macros;
    TexNotation notation;
    TexContext context;
    unsigned flags;
    TexFormula *formula; /* the last one judged, with its reading and marks */
    TexReading reading;
} Judge;

void judge_open(Judge *judge);
void judge_close(Judge *judge);
/* Runs a `let`, and makes the page's names visible, as under .check. */
void judge_let(Judge *judge, const char *statement);

/* A letter for each link: T true, F false; on a guess, t true, d false though likely, p false and
 * only possible; E the engine gave no answer; or for the obstacle, v variable, n notation, a
 * ambiguous, h hidden, c not asserted. It lasts until the next call. */
const char *judge_formula(Judge *judge, const char *tex);
/* The last formula's MathML, less <math>, <semantics> and the annotation. */
const char *judge_markup(Judge *judge);

#endif
