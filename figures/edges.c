#include "figures/edges.h"

#include <math.h>

enum { SAMPLES = 24, MOST_BENDS = 12 };

uint8_t *graph_distances(Arena *arena, const Picture *picture)
{
    size_t count = picture->graph.vertex_count;
    uint8_t *distances = memset(arena_bytes(arena, count * count), UINT8_MAX, count * count);
    for (size_t i = 0; i < picture->graph.edge_count; i++) {
        PictureEdge edge = picture->graph.edges[i];
        distances[edge.from * count + edge.to] = distances[edge.to * count + edge.from] = 1;
    }
    for (size_t v = 0; v < count; v++)
        distances[v * count + v] = 0;
    for (size_t via = 0; via < count; via++)
        for (size_t from = 0; from < count; from++)
            for (size_t to = 0; to < count; to++) {
                int length = distances[from * count + via] + distances[via * count + to];
                if (length < distances[from * count + to])
                    distances[from * count + to] = (uint8_t)length;
            }
    return distances;
}

uint64_t graph_drawing_steps(const Picture *picture)
{
    uint64_t vertices = picture->graph.vertex_count, edges = picture->graph.edge_count;
    return vertices * vertices * vertices / 2 + SAMPLES * edges * (vertices + edges);
}

typedef struct Curve {
    Point points[4];
} Curve;

/* Both controls stand `bend` pixels to one side of the straight line. */
static Curve bent(Point from, Point to, int bend)
{
    int x = to.x - from.x, y = to.y - from.y;
    double length = fmax(1, sqrt((double)x * x + (double)y * y));
    Point aside = {(int)lround(bend * y / length), (int)lround(-bend * x / length)};
    return (Curve){{from,
                    {from.x + x / 5 + aside.x, from.y + y / 5 + aside.y},
                    {to.x - x / 5 + aside.x, to.y - y / 5 + aside.y},
                    to}};
}

static Point point_along(const Curve *curve, double t)
{
    double s = 1 - t, weights[] = {s * s * s, 3 * s * s * t, 3 * s * t * t, t * t * t}, x = 0,
           y = 0;
    for (size_t i = 0; i < COUNT_OF(weights); i++) {
        x += weights[i] * curve->points[i].x;
        y += weights[i] * curve->points[i].y;
    }
    return (Point){(int)lround(x), (int)lround(y)};
}

static bool is_obstructed(const PlacedGraph *graph, PictureEdge edge, const Curve *curve)
{
    for (int sample = 1; sample < SAMPLES; sample++) {
        Point point = point_along(curve, (double)sample / SAMPLES);
        for (size_t v = 0; v < graph->vertex_count; v++)
            if (abs(graph->places[v].x - point.x) < graph->clearance &&
                abs(graph->places[v].y - point.y) < graph->clearance && v != edge.from &&
                v != edge.to)
                return true;
    }
    return false;
}

static bool are_parallel(PictureEdge a, PictureEdge b)
{
    return (a.from == b.from && a.to == b.to) || (a.from == b.to && a.to == b.from);
}

/* The loops at one vertex fan out above it. */
static Curve petal(Point at, int rank, int count, int size)
{
    double width = fmin(1.5, 3.0 / count), middle = (rank - (count - 1) / 2.0) * width;
    Curve curve = {{at, at, at, at}};
    for (int i = 1; i <= 2; i++) {
        double angle = middle + (i == 1 ? -0.45 : 0.45) * width;
        curve.points[i].x += (int)lround(size * sin(angle));
        curve.points[i].y -= (int)lround(size * cos(angle));
    }
    return curve;
}

static Curve route(const PlacedGraph *graph, size_t index, bool *is_straight)
{
    PictureEdge edge = graph->edges[index];
    int rank = 0, count = 0, step = graph->clearance;
    for (size_t i = 0; i < graph->edge_count; i++) {
        count += are_parallel(graph->edges[i], edge);
        rank += are_parallel(graph->edges[i], edge) && i < index;
    }
    Point from = graph->places[edge.from], to = graph->places[edge.to];
    if (edge.from == edge.to)
        return petal(from, rank, count, 3 * step + 14);
    if (from.x > to.x || (from.x == to.x && from.y > to.y)) {
        from = to;
        to = graph->places[edge.from];
    }
    int bend = (2 * rank - count + 1) * step;
    Curve curve = bent(from, to, bend);
    for (int tries = 0; tries < MOST_BENDS && is_obstructed(graph, edge, &curve); tries++) {
        bend += 2 * count * step;
        curve = bent(from, to, bend);
    }
    *is_straight = !bend;
    return curve;
}

void draw_edge(Canvas *canvas, const PlacedGraph *graph, size_t index, Pen pen,
               const BoardPart *part)
{
    bool is_straight = false;
    Curve curve = route(graph, index, &is_straight);
    if (is_straight)
        canvas_line(canvas, curve.points[0], curve.points[3], pen);
    else
        canvas_curve(canvas, curve.points, 4, pen);
    if (part)
        canvas_note_stroke(canvas, curve.points, *part);
}
