/* Where the boxes and lines of a dependency graph go. No box overlaps another, and no line passes
 * behind a box. */
#ifndef FIGURES_DEPENDENCY_LAYOUT_H
#define FIGURES_DEPENDENCY_LAYOUT_H

#include "figures/canvas.h"
#include "figures/dependency_graph.h"

enum { GRAPH_NODE_WIDTH = 188 };

/* An edge leaves the bottom of its upper node and curves to `start`, runs straight down to `end`,
 * and curves to the top of its lower node. Between neighbouring rows it is one curve instead. */
typedef struct GraphRoute {
    size_t upper, lower; /* the upper is the edge's `to`, unless that would close a cycle */
    bool is_long;
    Point start, end;
} GraphRoute;

typedef struct GraphLayout {
    Box *boxes;         /* for each node */
    GraphRoute *routes; /* for each edge; one from a node to itself has upper == lower */
    int width, height;
} GraphLayout;

/* Each box is at least as tall as its node's entry in `heights`. */
GraphLayout dependency_layout(Arena *arena, const DependencyGraph *graph, const int *heights);

#endif
