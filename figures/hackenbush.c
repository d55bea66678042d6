/* Hackenbush stalks and graphs.
 *
 * A graph is drawn as a tidy tree of shortest paths from the ground, with its other edges laid over
 * that. The ground is a line, so each edge that touches it gets a foot of its own. */
#include "figures/artist.h"
#include "figures/edges.h"
#include "figures/label.h"
#include "figures/layout.h"

enum { MOST_STALK_EDGES = 200 };

typedef struct Sizes {
    int edge, stroke, joint;
} Sizes;

static Sizes sizes_for(const Artist *artist)
{
    return artist->is_small ? (Sizes){23, 3, 5} : (Sizes){32, 4, 7};
}

static Pen edge_pen(Artist *artist, Colour colour)
{
    int stroke = sizes_for(artist).stroke;
    return colour == COLOUR_NONE
               ? colour_pen(colour, stroke)
               : keyed_pen(artist, KEY_BLUE_EDGE + (colour - COLOUR_BLUE), stroke);
}

static void draw_ground(Canvas *canvas, int left, int right)
{
    canvas_line(canvas, (Point){left, 0}, (Point){right, 0}, (Pen){INK_MUTED, .width = 2});
}

/* A line of no length, since its round cap is the shortest way to write a dot. */
static void draw_joint(const Artist *artist, Canvas *canvas, Point at)
{
    canvas_line(canvas, at, at, (Pen){INK_TEXT, .width = sizes_for(artist).joint});
}

static BoardPart part_of_edge(PictureEdge edge)
{
    return (BoardPart){BOARD_EDGE, .place = ((uint64_t)edge.from << 32 | edge.to) * 4 + edge.colour,
                       .colour = edge.colour, .numbers = {edge.from, edge.to}};
}

void draw_stalk(Artist *artist, Canvas *canvas, const Picture *picture)
{
    if (!artist_can_draw(artist, picture->stalk.count, MOST_STALK_EDGES, "edges"))
        return;
    int count = (int)picture->stalk.count, edge = sizes_for(artist).edge;
    draw_ground(canvas, -edge * 2 / 3, edge * 2 / 3);
    for (Colour colour = COLOUR_NONE; colour <= COLOUR_GREEN; colour++)
        for (int i = 0; i < count; i++)
            if (picture->stalk.edges[i] == colour)
                canvas_line(canvas, (Point){0, -i * edge}, (Point){0, -(i + 1) * edge},
                            edge_pen(artist, colour));
    for (int i = 0; i <= count && count; i++)
        draw_joint(artist, canvas, (Point){0, -i * edge});
    for (int i = 0; i < count; i++) {
        Point low = {0, -i * edge}, high = {0, -(i + 1) * edge};
        PictureEdge joined = {(uint32_t)i, (uint32_t)i + 1, picture->stalk.edges[i]};
        canvas_note_stroke(canvas, (Point[]){low, low, high, high}, part_of_edge(joined));
    }
    Buffer *words = &canvas->alternative;
    buffer_add(words, count ? "A Hackenbush stalk, from the ground up: " : "Bare ground");
    for (int i = 0; i < count; i++) {
        buffer_add(words, i ? ", " : "");
        buffer_add(words, colour_name(picture->stalk.edges[i]));
    }
    buffer_add_char(words, '.');
}

/* The graph's own vertices, followed by the feet. */
typedef struct Bush {
    const Picture *picture;
    const uint8_t *depths;
    uint32_t *parents;
    Point *places;
    size_t place_count;
    int spacing, next_column;
} Bush;

static bool is_standing(const Bush *bush, size_t v)
{
    return v > 0 && bush->depths[v] != UINT8_MAX;
}

/* The end of the edge that is one level below v, or v if there is none. */
static uint32_t end_below(const Bush *bush, PictureEdge edge, uint32_t v)
{
    uint32_t other = edge.from == v ? edge.to : edge.to == v ? edge.from : v;
    return bush->depths[other] < bush->depths[v] ? other : v;
}

static int count_edges_between(const Bush *bush, uint32_t a, uint32_t b)
{
    int count = 0;
    for (size_t i = 0; i < bush->picture->graph.edge_count; i++) {
        PictureEdge edge = bush->picture->graph.edges[i];
        count += (edge.from == a && edge.to == b) || (edge.from == b && edge.to == a);
    }
    return count;
}

/* Leaves take the next column, and a parent stands midway between its children. */
static void place_subtree(Bush *bush, uint32_t v)
{
    int feet = v ? count_edges_between(bush, v, 0) : 0;
    int margin = larger(feet - 1, 0) * bush->spacing / 2;
    int first = bush->next_column += margin, last = first;
    bool is_leaf = true;
    for (uint32_t child = 1; child < bush->picture->graph.vertex_count; child++)
        if (is_standing(bush, child) && bush->parents[child] == v) {
            place_subtree(bush, child);
            last = bush->places[child].x;
            first = is_leaf ? last : first;
            is_leaf = false;
        }
    bush->next_column += margin + (is_leaf && v ? bush->spacing : 0);
    bush->places[v] = (Point){(first + last) / 2, -bush->depths[v] * bush->spacing};
}

static void shift_subtree(Bush *bush, uint32_t v, int shift)
{
    bush->places[v].x += shift;
    for (uint32_t child = 1; child < bush->picture->graph.vertex_count; child++)
        if (is_standing(bush, child) && bush->parents[child] == v)
            shift_subtree(bush, child, shift);
}

static bool is_crowded(const Bush *bush)
{
    for (size_t v = 1; v < bush->picture->graph.vertex_count; v++)
        for (size_t w = 1; w < v; w++)
            if (is_standing(bush, v) && bush->depths[v] == bush->depths[w] &&
                abs(bush->places[v].x - bush->places[w].x) < bush->spacing)
                return true;
    return false;
}

/* A vertex that rests on several others moves over their middle, if there is room. */
static void centre_on_supports(Bush *bush, uint32_t v)
{
    int total = 0, supports = 0;
    for (size_t i = 0; i < bush->picture->graph.edge_count; i++) {
        uint32_t below = end_below(bush, bush->picture->graph.edges[i], v);
        total += below == v ? 0 : bush->places[below].x - bush->places[bush->parents[v]].x;
        supports += below != v;
    }
    if (!total)
        return;
    shift_subtree(bush, v, total / supports);
    if (is_crowded(bush))
        shift_subtree(bush, v, -(total / supports));
}

static void place_vertices(Bush *bush)
{
    size_t count = bush->picture->graph.vertex_count;
    for (uint32_t v = 1; v < count; v++)
        for (size_t i = bush->picture->graph.edge_count; i--;)
            if (end_below(bush, bush->picture->graph.edges[i], v) != v)
                bush->parents[v] = end_below(bush, bush->picture->graph.edges[i], v);
    place_subtree(bush, 0);
    for (size_t depth = 2; depth < count; depth++)
        for (uint32_t v = 1; v < count; v++)
            if (bush->depths[v] == depth)
                centre_on_supports(bush, v);
    /* The ground and fallen vertices are not drawn, so nothing should bend to avoid them. */
    for (size_t v = 0; v < count; v++)
        if (!is_standing(bush, v))
            bush->places[v] = (Point){0, CANVAS_COORDINATE_LIMIT};
}

/* The edge, with a new foot in place of the ground. `feet` counts those under each vertex. */
static PictureEdge with_foot(Bush *bush, PictureEdge edge, int *feet)
{
    if (edge.from && edge.to)
        return edge;
    uint32_t top = edge.from + edge.to, foot = (uint32_t)bush->place_count++;
    int rank = feet[top]++;
    int x = top ? bush->places[top].x +
                      (2 * rank + 1 - count_edges_between(bush, top, 0)) * bush->spacing / 2
                : bush->next_column + rank * bush->spacing;
    bush->places[foot] = (Point){x, 0};
    return (PictureEdge){foot, top ? top : foot, edge.colour};
}

static void describe_bush(Canvas *canvas, const Picture *picture)
{
    size_t count = picture->graph.edge_count;
    DESCRIBE(canvas, "A Hackenbush drawing of %zu edge%s, with the ground as vertex 0", count,
             plural(count));
    for (size_t i = 0; i < count; i++) {
        PictureEdge edge = picture->graph.edges[i];
        DESCRIBE(canvas, "%s %s from %u to %u", i ? "," : ":", colour_name(edge.colour), edge.from,
                 edge.to);
    }
    DESCRIBE(canvas, ".");
}

/* Which of the whole bush's edges are still in the picture. */
static const bool *find_uncut(Arena *arena, const Picture *whole, const Picture *picture)
{
    bool *is_uncut = ARENA_ARRAY(arena, bool, whole->graph.edge_count);
    for (size_t i = 0, j = 0; i < whole->graph.edge_count && j < picture->graph.edge_count; i++) {
        is_uncut[i] = part_of_edge(whole->graph.edges[i]).place ==
                      part_of_edge(picture->graph.edges[j]).place;
        j += is_uncut[i];
    }
    return is_uncut;
}

/* In play, what is left stays where it stood at the start. */
void draw_hackenbush(Artist *artist, Canvas *canvas, const Picture *picture)
{
    Picture whole = *picture;
    if (artist->start && !position_picture(artist->engine, *artist->start, &whole))
        return;
    size_t count = whole.graph.vertex_count, edge_count = whole.graph.edge_count;
    if (!artist_can_draw(artist, count, MOST_VERTICES, "vertices") ||
        !artist_can_draw(artist, edge_count, MOST_EDGES, "edges") ||
        !engine_spend(artist->engine, graph_drawing_steps(&whole)))
        return;
    Arena *arena = &artist->engine->scratch;
    Bush bush = {&whole,
                 graph_distances(arena, &whole),
                 ARENA_ARRAY(arena, uint32_t, count),
                 ARENA_ARRAY(arena, Point, count + edge_count),
                 count,
                 sizes_for(artist).edge * 3 / 2};
    if (count)
        place_vertices(&bush);
    PictureEdge *edges = ARENA_ARRAY(arena, PictureEdge, edge_count);
    int *feet = ARENA_ARRAY(arena, int, count + 1);
    for (size_t i = 0; i < edge_count; i++)
        edges[i] = with_foot(&bush, whole.graph.edges[i], feet);
    int right = larger(0, bush.next_column + (feet[0] - 1) * bush.spacing);
    draw_ground(canvas, -bush.spacing / 2, right + bush.spacing / 2);
    PlacedGraph graph = {bush.places, bush.place_count, edges, edge_count, bush.spacing / 4};
    const bool *is_uncut = find_uncut(arena, &whole, picture);
    bool *is_joint = ARENA_ARRAY(arena, bool, bush.place_count);
    for (size_t i = 0; i < edge_count; i++) {
        if (!is_uncut[i])
            continue;
        BoardPart part = part_of_edge(whole.graph.edges[i]);
        draw_edge(canvas, &graph, i, edge_pen(artist, edges[i].colour), &part);
        is_joint[edges[i].from] = is_joint[edges[i].to] = true;
    }
    for (size_t v = 0; v < bush.place_count; v++)
        if (is_joint[v])
            draw_joint(artist, canvas, bush.places[v]);
    describe_bush(canvas, picture);
}
