/* The graph of which claims rest on which, laid out in layers: each claim stands below those that
 * it uses. Unconnected parts are packed side by side, and the drawing keeps to a page's width. */
#ifndef FIGURES_DEPENDENCY_GRAPH_H
#define FIGURES_DEPENDENCY_GRAPH_H

#include "base/buffer.h"

/* All plain text, which is escaped here. */
typedef struct GraphNode {
    const char *label;  /* "Theorem 1.2" */
    const char *title;  /* shortened to fit, and whole in the tooltip; may be NULL */
    const char *href;   /* relative and percent-encoded; may be NULL */
    const char *status; /* "proved", "computed"...: the colour, and the class status-STATUS */
    const char *words;  /* the status as the reader sees it: "computed, rests on bounded" */
    const char *id;     /* its anchor; may be NULL */
    bool is_current;    /* the claim that the graph is about */
} GraphNode;

/* Node `from` uses or refutes node `to`. */
typedef struct GraphEdge {
    size_t from, to;
    bool refutes; /* drawn dashed */
} GraphEdge;

typedef struct DependencyGraph {
    const GraphNode *nodes;
    size_t node_count;
    const GraphEdge *edges;
    size_t edge_count;
    int columns; /* the most boxes in a row; 0 for as many as a wide page takes */
} DependencyGraph;

/* Appends one <svg class="dependency-graph">, which also stands alone as a file. Cycles are
 * allowed. Each node is a group with its number in `data-node`, which holds the edges from it; each
 * edge has its other end in `data-to`. Time and size grow about in proportion to the nodes and
 * edges. */
void dependency_graph_draw(Buffer *out, const DependencyGraph *graph);

#endif
