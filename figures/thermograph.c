/* Thermographs as the books draw them: value grows to the left, and temperature upward. Both axes
 * have one scale, so a wall is either upright or at 45 degrees. */
#include "engine/game/thermograph.h"
#include "figures/artist.h"
#include "figures/label.h"
#include "figures/layout.h"

enum { PLOT_HEIGHT = 200, MAST_HEIGHT = 56, OVERHANG = 24, TICK = 5, MOST_CORNERS = 100 };
enum { MOST_GAMES = 8, WIDEST_PLOT = 420, NAME_STEP = 20 };

typedef struct Plot {
    Artist *artist;
    Engine *engine;
    size_t count, corner_count;
    Game games[MOST_GAMES];
    const Thermograph *graphs[MOST_GAMES];
    Game leftmost, rightmost, base, hottest;
    Scale scale; /* of distances from those two */
} Plot;

static int pixels_between(const Plot *plot, Game low, Game high)
{
    Engine *engine = plot->engine;
    return scale_at(engine, plot->scale, value_game(engine, game_subtract(engine, high, low)));
}

static Point point_of(const Plot *plot, Corner corner)
{
    return (Point){pixels_between(plot, corner.value, plot->leftmost),
                   -pixels_between(plot, plot->base, corner.temperature)};
}

static Game greater_of(Engine *engine, Game x, Game y)
{
    return game_at_most(engine, x, y) ? y : x;
}

static void take_in(Plot *plot, const Thermograph *graph, bool is_first)
{
    Engine *engine = plot->engine;
    Corner left = graph->walls[PLAYER_LEFT].corners[0],
           right = graph->walls[PLAYER_RIGHT].corners[0];
    plot->base = left.temperature;
    plot->leftmost = is_first ? left.value : greater_of(engine, plot->leftmost, left.value);
    if (is_first || game_at_most(engine, right.value, plot->rightmost))
        plot->rightmost = right.value;
    plot->hottest = greater_of(engine, is_first ? plot->base : plot->hottest, graph->temperature);
    plot->corner_count += graph->walls[PLAYER_LEFT].count + graph->walls[PLAYER_RIGHT].count;
}

/* Requires from one to MOST_GAMES games. */
static Plot plot_of(Artist *artist, Values games)
{
    Engine *engine = artist->engine;
    Plot plot = {artist, engine, games.count};
    bool is_hot = false;
    for (size_t i = 0; i < games.count; i++) {
        Game g = plot.games[i] = value_to_game(engine, games.items[i]);
        is_hot |= game_stop(engine, g, PLAYER_LEFT) != game_stop(engine, g, PLAYER_RIGHT);
    }
    for (size_t i = 0; i < games.count; i++) {
        plot.graphs[i] =
            game_thermograph(engine, plot.games[i], is_hot ? FROM_ZERO : FROM_MINUS_ONE);
        take_in(&plot, plot.graphs[i], i == 0);
    }
    Value height = is_hot ? value_game(engine, plot.hottest) : value_integer(1);
    Value width = value_game(engine, game_subtract(engine, plot.leftmost, plot.rightmost));
    plot.scale = (Scale){value_integer(0), height, PLOT_HEIGHT};
    /* One game's walls are at most twice as far apart as its mast is high. */
    if (value_order(engine, width, value_add(engine, height, height)) == VALUES_GREATER)
        plot.scale = (Scale){value_integer(0), width, WIDEST_PLOT};
    plot.scale.pixels /= artist->is_small || !is_hot ? 2 : 1;
    if (artist->is_narrow && !artist->is_small && is_hot)
        plot.scale.pixels = plot.scale.pixels * NARROW_FIGURE_WIDTH / FIGURE_WIDTH;
    return plot;
}

/* The distinct values, or temperatures, of all the corners, in rising order. */
static GameList corner_coordinates(const Plot *plot, bool wants_temperatures)
{
    Game *all = ARENA_ARRAY(&plot->engine->scratch, Game, plot->corner_count);
    size_t count = 0, distinct = 0;
    for (size_t side = 0; side < 2 * plot->count; side++) {
        Wall wall = plot->graphs[side / 2]->walls[side % 2];
        for (size_t i = 0; i < wall.count; i++)
            all[count++] = wants_temperatures ? wall.corners[i].temperature : wall.corners[i].value;
    }
    game_sort(plot->engine, all, count);
    for (size_t i = 0; i < count; i++)
        if (!distinct || all[i] != all[distinct - 1])
            all[distinct++] = all[i];
    return (GameList){all, distinct};
}

/* Both axes run against the page, so their labels are laid out from the largest number. */
static void draw_ticks(const Plot *plot, Canvas *canvas, bool is_upright)
{
    GameList numbers = corner_coordinates(plot, is_upright);
    Slot *slots = ARENA_ARRAY(&plot->engine->scratch, Slot, numbers.count);
    const char **labels = ARENA_ARRAY(&plot->engine->scratch, const char *, numbers.count);
    for (size_t i = 0; i < numbers.count; i++) {
        Game x = numbers.items[numbers.count - 1 - i];
        labels[i] = label_of_game(plot->engine, x);
        slots[i] = is_upright ? (Slot){-pixels_between(plot, plot->base, x), FONT_SIZE_SMALL}
                              : (Slot){pixels_between(plot, x, plot->leftmost),
                                       label_width(labels[i], SMALL_FONT) + TICK};
    }
    spread_slots(slots, numbers.count);
    for (size_t i = 0; i < numbers.count; i++) {
        Slot slot = slots[i];
        Point from = is_upright ? (Point){-OVERHANG, slot.wanted} : (Point){slot.wanted, 0};
        Point to = is_upright ? (Point){-OVERHANG - TICK, slot.given} : (Point){slot.given, TICK};
        canvas_line(canvas, from, to, (Pen){INK_MUTED});
    }
    /* The temperatures go under no value's label: they stop short of the first one. */
    int edge = smaller(-OVERHANG - TICK, canvas->bounds.left) - 3;
    for (size_t i = 0; i < numbers.count; i++)
        label_draw(canvas, is_upright ? (Point){edge, slots[i].given} : (Point){slots[i].given, 17},
                   labels[i], font_aligned(SMALL_FONT, is_upright ? ALIGN_END : ALIGN_MIDDLE));
}

static void draw_guides(const Plot *plot, Canvas *canvas, const Thermograph *graph)
{
    Pen guide = {INK_MUTED, .dash = DASH_DOTTED};
    for (Player player = 0; player < 2; player++)
        for (size_t i = 1; i < graph->walls[player].count; i++) {
            Point corner = point_of(plot, graph->walls[player].corners[i]);
            canvas_line(canvas, (Point){-OVERHANG, corner.y}, corner, guide);
            canvas_line(canvas, (Point){corner.x, 0}, corner, guide);
        }
}

static void draw_wall(const Plot *plot, Canvas *canvas, Wall wall, Player player, Point summit)
{
    Point *points = ARENA_ARRAY(&plot->engine->scratch, Point, wall.count + 1);
    DESCRIBE(canvas, " %s’s wall", player_name(player));
    for (size_t i = 0; i < wall.count; i++) {
        points[i] = point_of(plot, wall.corners[i]);
        DESCRIBE(canvas, "%s %s at temperature %s", i ? ", then" : " is at",
                 label_of_game(plot->engine, wall.corners[i].value),
                 label_of_game(plot->engine, wall.corners[i].temperature));
    }
    DESCRIBE(canvas, ".");
    points[wall.count] = summit;
    canvas_polyline(canvas, points, wall.count + 1,
                    keyed_pen(plot->artist, KEY_LEFT_WALL + player, 2));
}

static void draw_mast(Canvas *canvas, Point summit, Point top)
{
    canvas_line(canvas, summit, (Point){top.x, top.y + TICK}, (Pen){INK_TEXT, .width = 2});
    canvas_arrowhead(canvas, summit, top, INK_TEXT);
    canvas_circle(canvas, summit, 3, (Pen){.fill = INK_TEXT});
}

/* A lone game has room for them beside its mast. */
static void state_facts(const Plot *plot, Canvas *canvas, const Thermograph *graph, Point top)
{
    Engine *engine = plot->engine;
    const char *facts[] = {
        arena_printf(&engine->scratch, "mean %s", label_of_game(engine, graph->mean)),
        arena_printf(&engine->scratch, "temperature %s",
                     label_of_game(engine, graph->temperature))};
    for (int i = 0; i < 2 && plot->count == 1; i++)
        label_draw(canvas, (Point){top.x + 12, top.y + 16 + 18 * i}, facts[i],
                   font_aligned(SMALL_FONT, ALIGN_START));
    DESCRIBE(canvas, ", which has %s and %s.", facts[0], facts[1]);
}

static void draw_axes(const Plot *plot, Canvas *canvas)
{
    Point far = point_of(plot, (Corner){plot->hottest, plot->rightmost});
    Point axes[] = {{-OVERHANG, far.y - MAST_HEIGHT / 2}, {-OVERHANG, 0}, {far.x + OVERHANG, 0}};
    canvas_polyline(canvas, axes, COUNT_OF(axes), (Pen){INK_MUTED});
    draw_ticks(plot, canvas, false);
    draw_ticks(plot, canvas, true);
    label_draw(canvas, (Point){-OVERHANG, axes[0].y - 10}, "tax", MUTED_FONT);
    label_draw(canvas, (Point){far.x / 2, canvas->bounds.bottom + 11}, "← value", MUTED_FONT);
}

/* The masts all reach one height, and a name that would touch another is raised. */
static void draw_one(const Plot *plot, Canvas *canvas, size_t index)
{
    const Thermograph *graph = plot->graphs[index];
    Game temperature = greater_of(plot->engine, graph->temperature, plot->base);
    Point summit = point_of(plot, (Corner){temperature, graph->mean});
    Point top = {summit.x, -pixels_between(plot, plot->base, plot->hottest) - MAST_HEIGHT};
    const char *name = label_of_game(plot->engine, plot->games[index]);
    DESCRIBE(canvas, "%sThe thermograph of %s", index ? " " : "", name);
    draw_mast(canvas, summit, top);
    state_facts(plot, canvas, graph, top);
    for (Player player = 0; player < 2; player++)
        draw_wall(plot, canvas, graph->walls[player], player, summit);
    Point at = {top.x, top.y - 16};
    while (!canvas_is_clear(canvas, canvas_text_box(at, text_of(name), PLAIN_FONT)))
        at.y -= NAME_STEP;
    label_draw(canvas, at, name, PLAIN_FONT);
}

void draw_thermograph(Artist *artist, Canvas *canvas, Values arguments)
{
    Values games = arguments;
    if (arguments.items[0].kind == VALUE_LIST)
        games = value_to_list(artist->engine, arguments.items[0]);
    if (!games.count)
        value_expected(artist->engine, "a game, or a list of games", arguments.items[0]);
    if (!artist_can_draw(artist, games.count, MOST_GAMES, "games"))
        return;
    Plot plot = plot_of(artist, games);
    if (!artist_can_draw(artist, plot.corner_count, MOST_CORNERS, "corners"))
        return;
    for (size_t i = 0; i < plot.count; i++)
        draw_guides(&plot, canvas, plot.graphs[i]);
    draw_axes(&plot, canvas);
    for (size_t i = 0; i < plot.count; i++)
        draw_one(&plot, canvas, i);
}
