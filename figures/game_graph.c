/* A game as a graph, in which each position stands once, so that its cycles show.
 *
 * The positions stand round an ellipse in the order of a search by depth. So no move passes through
 * a position, and a cycle mostly joins neighbours. */
#include "figures/artist.h"
#include "figures/label.h"
#include "figures/layout.h"

#include <math.h>

enum { MOST_POSITIONS = 24, WIDEST_LABEL = 110, GAP = 46, MARGIN = 4, LOOP = 40, BEND = 9 };

typedef struct DrawnPosition {
    Canvas drawing;
    const char *name;  /* for the alternative */
    uint32_t moves[2]; /* a bit for each node */
    Point centre, outward;
    Box box;
} DrawnPosition;

typedef struct GameGraph {
    Artist *artist;
    Engine *engine;
    size_t count;
    DrawnPosition nodes[MOST_POSITIONS];
    Value values[MOST_POSITIONS];
} GameGraph;

static Values moves_of(Engine *engine, Value game, Player player)
{
    Game short_game;
    if (game.kind == VALUE_POSITION) {
        PositionList options = position_options(engine, *game.position, player);
        Value *items = ARENA_ARRAY(&engine->scratch, Value, options.count);
        for (size_t i = 0; i < options.count; i++)
            items[i] = value_position(engine, options.items[i].ruleset, options.items[i].board);
        return (Values){items, options.count};
    }
    Loopy g = value_to_loopy(engine, game);
    LoopyList options =
        loopy_is_short(engine, g, &short_game) ? (LoopyList){0} : loopy_options(engine, g, player);
    Value *items = ARENA_ARRAY(&engine->scratch, Value, options.count);
    for (size_t i = 0; i < options.count; i++)
        items[i] = value_loopy(engine, options.items[i]);
    return (Values){items, options.count};
}

static void draw_node(GameGraph *graph, DrawnPosition *node, Value value)
{
    Engine *engine = graph->engine;
    if (value.kind == VALUE_POSITION) {
        draw_small_board(graph->artist, &node->drawing, *value.position);
        node->name = value_brief(engine, value, 80);
        return;
    }
    node->name = label_of(engine, value);
    if (label_width(node->name, PLAIN_FONT) > WIDEST_LABEL)
        canvas_circle(&node->drawing, (Point){0}, 5, (Pen){.fill = INK_TEXT});
    else
        label_draw(&node->drawing, (Point){0}, node->name, PLAIN_FONT);
}

static size_t visit(GameGraph *graph, Value value)
{
    Engine *engine = graph->engine;
    for (size_t i = 0; i < graph->count; i++)
        if (value.kind == VALUE_POSITION
                ? position_equals(*value.position, *graph->values[i].position)
                : value_equals(engine, value, graph->values[i]))
            return i;
    if (!artist_can_draw(graph->artist, graph->count + 1, MOST_POSITIONS, "positions"))
        return 0;
    size_t index = graph->count++;
    graph->values[index] = value;
    draw_node(graph, &graph->nodes[index], value);
    for (Player player = 0; player < 2; player++) {
        Values moves = moves_of(engine, value, player);
        for (size_t i = 0; i < moves.count && !engine_failed(engine); i++)
            graph->nodes[index].moves[player] |= (uint32_t)1 << visit(graph, moves.items[i]);
    }
    return index;
}

/* The first node is at the top, or on the left if there are only two. */
static void place_nodes(GameGraph *graph)
{
    int width = 0, height = 0;
    for (size_t i = 0; i < graph->count; i++) {
        width = larger(width, box_width(graph->nodes[i].drawing.bounds));
        height = larger(height, box_height(graph->nodes[i].drawing.bounds));
    }
    double turn = 2 * M_PI / (double)graph->count;
    double spread = graph->count > 1 ? 0.62 / sin(turn / 2) : 0;
    for (size_t i = 0; i < graph->count; i++) {
        DrawnPosition *node = &graph->nodes[i];
        double angle = turn * (double)i + (graph->count == 2 ? M_PI / 2 : 0);
        double x = -sin(angle), y = -cos(angle);
        node->centre = (Point){(int)lround(x * spread * (width + GAP)),
                               (int)lround(y * spread * (height + GAP))};
        node->outward = (Point){(int)lround(x * LOOP), (int)lround(y * LOOP)};
        Box size = node->drawing.bounds;
        Point corner = {node->centre.x - box_width(size) / 2,
                        node->centre.y - box_height(size) / 2};
        node->box =
            (Box){corner.x, corner.y, corner.x + box_width(size), corner.y + box_height(size)};
    }
}

/* Where a line from the node's centre to the point leaves its box. */
static Point rim_toward(const DrawnPosition *node, Point target)
{
    Box box = box_grown(node->box, MARGIN);
    double x = target.x - node->centre.x, y = target.y - node->centre.y;
    double scale = 0.5 / fmax(fmax(fabs(x) / box_width(box), fabs(y) / box_height(box)), 1e-6);
    return (Point){node->centre.x + (int)lround(x * scale),
                   node->centre.y + (int)lround(y * scale)};
}

static Point rotated(Point vector, double angle)
{
    return (Point){(int)lround(vector.x * cos(angle) - vector.y * sin(angle)),
                   (int)lround(vector.x * sin(angle) + vector.y * cos(angle))};
}

static Point moved(Point from, Point by)
{
    return (Point){from.x + by.x, from.y + by.y};
}

static void draw_arrow(GameGraph *graph, Canvas *canvas, const Point curve[4], Player player)
{
    Pen pen = keyed_pen(graph->artist, KEY_LEFT_MOVE + player, 2);
    canvas_curve(canvas, curve, 4, pen);
    canvas_arrowhead(canvas, curve[2], curve[3], pen.stroke);
}

/* A pass is a petal that points out of the ellipse. Two of them lean apart. */
static void draw_pass(GameGraph *graph, Canvas *canvas, size_t index, Player player)
{
    const DrawnPosition *node = &graph->nodes[index];
    bool has_both = (node->moves[0] & node->moves[1]) >> index & 1;
    double lean = !has_both ? 0 : player == PLAYER_LEFT ? -0.9 : 0.9;
    Point out = rotated(node->outward, lean - 0.55), back = rotated(node->outward, lean + 0.55);
    Point start = rim_toward(node, moved(node->centre, out));
    Point end = rim_toward(node, moved(node->centre, back));
    draw_arrow(graph, canvas, (Point[]){start, moved(start, out), moved(end, back), end}, player);
}

/* Every move bends to its own right, and Right's bend more, so that no two share a path. */
static void draw_move(GameGraph *graph, Canvas *canvas, size_t from, size_t to, Player player)
{
    Point a = graph->nodes[from].centre, b = graph->nodes[to].centre;
    double bend = BEND * (1 + 2.0 * player) / hypot(b.x - a.x, b.y - a.y);
    Point middle = {(a.x + b.x) / 2 - (int)lround((b.y - a.y) * bend),
                    (a.y + b.y) / 2 + (int)lround((b.x - a.x) * bend)};
    Point start = rim_toward(&graph->nodes[from], middle),
          end = rim_toward(&graph->nodes[to], middle);
    Point curve[] = {start,
                     {(start.x + 2 * middle.x) / 3, (start.y + 2 * middle.y) / 3},
                     {(end.x + 2 * middle.x) / 3, (end.y + 2 * middle.y) / 3},
                     end};
    draw_arrow(graph, canvas, curve, player);
}

static void draw_moves(GameGraph *graph, Canvas *canvas, size_t from, Player player)
{
    const DrawnPosition *node = &graph->nodes[from];
    if (!node->moves[player])
        return;
    DESCRIBE(canvas, " From %s, %s can move to", node->name, player_name(player));
    for (size_t to = 0, named = 0; to < graph->count; to++) {
        if (!(node->moves[player] >> to & 1))
            continue;
        DESCRIBE(canvas, "%s %s", named++ ? " or" : "", graph->nodes[to].name);
        if (to == from)
            draw_pass(graph, canvas, from, player);
        else
            draw_move(graph, canvas, from, to, player);
    }
    DESCRIBE(canvas, ".");
}

static void draw_one_graph(Artist *artist, Canvas *canvas, Value root)
{
    GameGraph *graph = ARENA_NEW(&artist->engine->scratch, GameGraph);
    *graph = (GameGraph){artist, artist->engine};
    visit(graph, root);
    if (!engine_failed(artist->engine)) {
        place_nodes(graph);
        DESCRIBE(canvas, "The graph of %s.", graph->nodes[0].name);
        canvas_box(canvas, box_grown(graph->nodes[0].box, MARGIN - 1), 5, (Pen){INK_ACCENT});
    }
    for (size_t i = 0; i < graph->count; i++) {
        DrawnPosition *node = &graph->nodes[i];
        for (Player player = 0; player < 2 && !engine_failed(artist->engine); player++)
            draw_moves(graph, canvas, i, player);
        canvas_place(canvas, &node->drawing, (Point){node->box.left, node->box.top});
        canvas_free(&node->drawing);
    }
}

void draw_gamegraph(Artist *artist, Canvas *canvas, Values arguments)
{
    Engine *engine = artist->engine;
    Value game = arguments.items[0];
    if (game.kind != VALUE_POSITION)
        game = value_loopy(engine, value_to_loopy(engine, game));
    artist_note(artist, "Play starts in the frame.");
    if (game.kind != VALUE_LOOPY || loopy_is_stopper(engine, game.loopy) == DECIDED_YES) {
        draw_one_graph(artist, canvas, game);
        return;
    }
    Canvas sides[2] = {0};
    for (Player player = 0; player < 2; player++) {
        const char *name = player == PLAYER_LEFT ? "onside" : "offside";
        draw_one_graph(artist, &sides[player],
                       value_loopy(engine, loopy_side(engine, game.loopy, player)));
        caption_below(&sides[player], name, MUTED_FONT);
        DESCRIBE(canvas, "%sThe %s. %s", player ? " " : "", name,
                 buffer_string(&sides[player].alternative));
    }
    flow_below(canvas, sides, COUNT_OF(sides), GAP, artist_width(artist));
}
