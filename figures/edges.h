/* The edges of a graph whose vertices have their places. Private to figures/. */
#ifndef FIGURES_EDGES_H
#define FIGURES_EDGES_H

#include "figures/parts.h"

enum { MOST_VERTICES = 150, MOST_EDGES = 400 };

typedef struct PlacedGraph {
    const Point *places;
    size_t vertex_count;
    const PictureEdge *edges;
    size_t edge_count;
    int clearance; /* how near an edge may pass to a vertex that is not its own */
} PlacedGraph;

/* Straight where it can be. It bends round vertices and away from parallel edges, and a loop is a
 * petal. `part` is NULL unless the edge can be pressed. */
void draw_edge(Canvas *canvas, const PlacedGraph *graph, size_t index, Pen pen,
               const BoardPart *part);

/* The number of edges on a shortest path between each two vertices, row by row, in the arena.
 * UINT8_MAX where there is no path. Requires at most MOST_VERTICES. */
uint8_t *graph_distances(Arena *arena, const Picture *picture);
/* What it costs to lay the graph out and to route its edges. */
uint64_t graph_drawing_steps(const Picture *picture);

#endif
