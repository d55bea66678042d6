/* The slow twin: loopy games as plain graphs, played out with no canonical form or side. */
#ifndef ENGINE_LOOPY_LOOPY_SLOW_H
#define ENGINE_LOOPY_LOOPY_SLOW_H

#include "engine/loopy/loopy.h"

enum { SLOW_VERTICES = 64 };

/* Play starts at vertex 0. Bit w of moves[p][v] says that player p can move from v to w. */
typedef struct SlowGraph {
    unsigned count;
    uint64_t moves[2][SLOW_VERTICES];
} SlowGraph;

/* Requires that the product of the counts fits. */
SlowGraph slow_graph_sum(const SlowGraph *g, const SlowGraph *h);
Fate slow_graph_fate(const SlowGraph *g, Player first);
/* Whether Left survives h - g moving second, both when endless play in one game is hers and when it
 * is Right's. */
bool slow_graph_at_most(const SlowGraph *g, const SlowGraph *h);

#endif
