/* Graphs whose vertices are coloured, as in Col and Snort.
 *
 * The layout makes distances on the page as near as it can to distances in the graph, by stress
 * majorization (Gansner, Koren and North, 2004). So cycles come out round and grids square. */
#include "figures/artist.h"
#include "figures/edges.h"
#include "figures/label.h"

#include <math.h>

enum { ROUNDS = 150 };

typedef struct VertexSpot {
    double x, y;
} VertexSpot;

typedef struct VertexLayout {
    size_t count;
    const uint8_t *distances;
    VertexSpot *spots;
} VertexLayout;

/* Separate components keep about as far apart as a square of all the vertices is wide. */
static double ideal_distance(const VertexLayout *layout, size_t v, size_t w)
{
    uint8_t distance = layout->distances[v * layout->count + w];
    return distance == UINT8_MAX ? sqrt((double)layout->count) : distance;
}

static double distance_between(VertexSpot a, VertexSpot b)
{
    return sqrt((a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y));
}

/* The vertex that is farthest from the nearer of two. */
static size_t farthest_from(const VertexLayout *layout, size_t a, size_t b)
{
    size_t farthest = 0;
    double best = -1;
    for (size_t v = 0; v < layout->count; v++) {
        double to_a = ideal_distance(layout, v, a), to_b = ideal_distance(layout, v, b);
        double remoteness = fmin(to_a, to_b) * MOST_VERTICES + to_a + to_b;
        farthest = remoteness > best ? v : farthest;
        best = fmax(best, remoteness);
    }
    return farthest;
}

/* Starts from the distances to two pairs of opposite vertices, nudged so that none coincide. */
static void place_roughly(VertexLayout *layout)
{
    size_t east = farthest_from(layout, 0, 0), west = farthest_from(layout, east, east);
    size_t south = farthest_from(layout, east, west), north = farthest_from(layout, south, south);
    for (size_t v = 0; v < layout->count; v++) {
        double x = ideal_distance(layout, v, west) - ideal_distance(layout, v, east);
        double y = ideal_distance(layout, v, north) - ideal_distance(layout, v, south);
        layout->spots[v] = (VertexSpot){x / 2 + cos((double)v) / 8, y / 2 + sin((double)v) / 8};
    }
}

/* Moves v past the weighted mean of where each other vertex would have it, which settles far
 * sooner than stopping at the mean would. */
static void relax(VertexLayout *layout, size_t v)
{
    static const double overshoot = 1.8;
    VertexSpot *spot = &layout->spots[v], pull = {0};
    double weights = 0;
    for (size_t w = 0; w < layout->count; w++) {
        double ideal = ideal_distance(layout, v, w),
               actual = distance_between(*spot, layout->spots[w]);
        if (actual == 0)
            continue;
        double weight = 1 / (ideal * ideal), slack = weight * (ideal / actual - 1);
        pull.x += slack * (spot->x - layout->spots[w].x);
        pull.y += slack * (spot->y - layout->spots[w].y);
        weights += weight;
    }
    if (weights > 0)
        *spot = (VertexSpot){spot->x + overshoot * pull.x / weights,
                             spot->y + overshoot * pull.y / weights};
}

/* Turns the first two vertices level, and scales so that the nearest two are `spacing` apart. */
static void round_to_pixels(const VertexLayout *layout, Point *places, int spacing)
{
    const VertexSpot *spots = layout->spots;
    double nearest = 1;
    for (size_t v = 0; v < layout->count; v++)
        for (size_t w = 0; w < v; w++)
            nearest = fmin(nearest, distance_between(spots[v], spots[w]));
    double scale = spacing / fmax(nearest, 0.02) / fmax(distance_between(spots[0], spots[1]), 0.02);
    VertexSpot turn = {(spots[1].x - spots[0].x) * scale, (spots[1].y - spots[0].y) * scale};
    int lean = 0;
    for (size_t v = 0; v < layout->count; v++) {
        double x = spots[v].x - spots[0].x, y = spots[v].y - spots[0].y;
        places[v] =
            (Point){(int)lround(x * turn.x + y * turn.y), (int)lround(y * turn.x - x * turn.y)};
        lean += places[v].y;
    }
    for (size_t v = 0; v < layout->count && lean < 0; v++)
        places[v].y = -places[v].y;
}

static int nearest_multiple(int x, int step)
{
    return (int)lround((double)x / step) * step;
}

/* Majorization leaves a grid a little bowed, so a layout that is nearly on a lattice is put on it.
 */
static void snap_to_lattice(Point *places, size_t count, int spacing)
{
    for (size_t v = 0; v < count; v++)
        if (abs(places[v].x - nearest_multiple(places[v].x, spacing)) > spacing / 4 ||
            abs(places[v].y - nearest_multiple(places[v].y, spacing)) > spacing / 4)
            return;
    for (size_t v = 0; v < count; v++)
        places[v] =
            (Point){nearest_multiple(places[v].x, spacing), nearest_multiple(places[v].y, spacing)};
}

/* A path needs no search, and would be the slowest to straighten. */
static bool lay_out_path(const VertexLayout *layout, Point *places, int spacing)
{
    size_t east = farthest_from(layout, 0, 0), west = farthest_from(layout, east, east);
    const uint8_t *from_west = layout->distances + west * layout->count;
    for (size_t v = 0; v < layout->count; v++)
        places[v] = (Point){from_west[v] * spacing, 0};
    return from_west[east] == layout->count - 1;
}

static Point *lay_out(Arena *arena, const Picture *picture, int spacing)
{
    size_t count = picture->graph.vertex_count;
    VertexLayout layout = {count, graph_distances(arena, picture),
                           ARENA_ARRAY(arena, VertexSpot, count)};
    Point *places = ARENA_ARRAY(arena, Point, count);
    if (count < 2 || lay_out_path(&layout, places, spacing))
        return places;
    place_roughly(&layout);
    for (int round = 0; round < ROUNDS; round++)
        for (size_t v = 0; v < count; v++)
            relax(&layout, v);
    round_to_pixels(&layout, places, spacing);
    snap_to_lattice(places, count, spacing);
    return places;
}

static void draw_vertex(Artist *artist, Canvas *canvas, Point at, size_t v, Colour colour)
{
    int radius = artist->is_small ? 6 : 14;
    bool is_owned = colour == COLOUR_BLUE || colour == COLOUR_RED;
    canvas_note_box(
        canvas, box_grown((Box){at.x, at.y, at.x, at.y}, radius + 2),
        (BoardPart){BOARD_VERTEX, .place = v, .look = colour, .numbers = {(uint32_t)v + 1}});
    if (is_owned)
        draw_piece(artist, canvas, at, radius, colour == COLOUR_BLUE ? PLAYER_LEFT : PLAYER_RIGHT);
    else
        canvas_circle(canvas, at, radius - 1, (Pen){INK_TEXT, INK_PAPER});
    if (!artist->is_small)
        label_draw(canvas, at, label_of(artist->engine, value_integer((int64_t)v + 1)),
                   (Font){is_owned ? INK_PAPER : INK_TEXT, FONT_SIZE_SMALL});
    if (is_owned)
        DESCRIBE(canvas, " Vertex %zu is %s.", v + 1, colour_name(colour));
}

void draw_graph(Artist *artist, Canvas *canvas, const Picture *picture)
{
    size_t count = picture->graph.vertex_count, edge_count = picture->graph.edge_count;
    if (!artist_can_draw(artist, count, MOST_VERTICES, "vertices") ||
        !artist_can_draw(artist, edge_count, MOST_EDGES, "edges") ||
        !engine_spend(artist->engine, graph_drawing_steps(picture) + 2 * ROUNDS * count * count))
        return;
    int spacing = artist->is_small ? 22 : 54;
    PlacedGraph graph = {lay_out(&artist->engine->scratch, picture, spacing), count,
                         picture->graph.edges, edge_count, spacing / 4 + 1};
    DESCRIBE(canvas, "A graph on %zu %s, with %s", count, count == 1 ? "vertex" : "vertices",
             edge_count ? "edges" : "no edges");
    for (size_t i = 0; i < edge_count; i++) {
        draw_edge(canvas, &graph, i, (Pen){INK_MUTED, .width = artist->is_small ? 1 : 2}, NULL);
        DESCRIBE(canvas, "%s %u–%u", i ? "," : "", graph.edges[i].from + 1, graph.edges[i].to + 1);
    }
    DESCRIBE(canvas, ".");
    for (size_t v = 0; v < count; v++)
        draw_vertex(artist, canvas, graph.places[v], v,
                    picture->graph.vertices ? picture->graph.vertices[v] : COLOUR_NONE);
}
