/* A table with each cell shaded by its size. Cells carry their own labels while those fit on a
 * page; a larger table has a key to its shades instead. */
#include "figures/artist.h"
#include "figures/chart.h"
#include "figures/label.h"
#include "figures/layout.h"

enum {
    MOST_SIDE = 128,
    SHADES = 16,
    NARROW_CELL = 20,
    LABELLED_WIDTH = 2 * FIGURE_WIDTH,
    MOST_DESCRIBED = 400,
    LEAST_CELL = 26,
};

typedef struct Tile {
    Point place; /* its column and row */
    const char *label;
    Value size;
    int shade;
} Tile;

typedef struct HeatMap {
    Engine *engine;
    VECTOR(Tile) tiles;
    Point extent, cell;
    Scale scale;
    bool is_labelled;
} HeatMap;

static void read_tiles(Artist *artist, HeatMap *map, Value table)
{
    Values rows = value_to_list(map->engine, table);
    for (size_t y = 0; y < rows.count && artist_can_draw(artist, rows.count, MOST_SIDE, "rows");
         y++) {
        Values row = value_to_list(map->engine, rows.items[y]);
        if (!artist_can_draw(artist, row.count, MOST_SIDE, "columns"))
            return;
        for (size_t x = 0; x < row.count; x++) {
            Tile tile = {{(int)x, (int)y}, label_of(map->engine, row.items[x]), row.items[x]};
            VECTOR_PUSH_IN(&map->engine->scratch, &map->tiles, tile);
        }
        map->extent = (Point){larger(map->extent.x, (int)row.count), (int)y + 1};
    }
    if (!map->tiles.count)
        engine_fail(map->engine, STATUS_BAD_INPUT, "a heat map needs at least one cell");
}

/* Values that have no size, such as outcomes, are ranked by where each first appears. */
static void rank_tiles(HeatMap *map)
{
    Table ranks = {0};
    for (size_t i = 0; i < map->tiles.count; i++) {
        Tile *tile = &map->tiles.items[i];
        const TableEntry *entry = table_add(&ranks, text_of(tile->label), NULL);
        tile->size = value_integer(entry - ranks.entries.items);
    }
    table_free(&ranks);
}

/* Says whether the shades stand for sizes. */
static bool shade_tiles(HeatMap *map)
{
    Tile *tiles = map->tiles.items;
    bool have_sizes = true;
    for (size_t i = 0; i < map->tiles.count && have_sizes; i++)
        have_sizes = chart_size(map->engine, tiles[i].size, &tiles[i].size);
    if (!have_sizes)
        rank_tiles(map);
    map->scale = (Scale){tiles[0].size, tiles[0].size, SHADES - 1};
    for (size_t i = 0; i < map->tiles.count; i++)
        scale_include(map->engine, &map->scale, tiles[i].size);
    for (size_t i = 0; i < map->tiles.count; i++)
        tiles[i].shade = scale_at(map->engine, map->scale, tiles[i].size);
    return have_sizes;
}

static void choose_cell(HeatMap *map, bool needs_labels, bool is_narrow)
{
    int width = is_narrow ? NARROW_CELL : LEAST_CELL;
    for (size_t i = 0; i < map->tiles.count; i++)
        width = larger(width,
                       label_width(map->tiles.items[i].label, SMALL_FONT) + (is_narrow ? 5 : 10));
    map->is_labelled = needs_labels || width * map->extent.x <= LABELLED_WIDTH;
    int side = smaller(LEAST_CELL, FIGURE_WIDTH / map->extent.x);
    map->cell = map->is_labelled ? (Point){width, LEAST_CELL} : (Point){side, side};
}

/* Under labels the shades stay light enough to read through. */
static Pen shade_pen(const HeatMap *map, int shade)
{
    return (Pen){.fill = INK_LEFT, .opacity = 4 + shade * (map->is_labelled ? 3 : 6)};
}

static Point centre_of(const HeatMap *map, Point place)
{
    return (Point){place.x * map->cell.x + map->cell.x / 2,
                   place.y * map->cell.y + map->cell.y / 2};
}

static void draw_tiles(const HeatMap *map, Canvas *canvas)
{
    const Tile *tiles = map->tiles.items;
    int gap = map->is_labelled;
    for (int shade = 0; shade < SHADES; shade++)
        for (size_t i = 0; i < map->tiles.count; i++) {
            int x = tiles[i].place.x * map->cell.x, y = tiles[i].place.y * map->cell.y;
            if (tiles[i].shade == shade)
                canvas_box(canvas, (Box){x, y, x + map->cell.x - gap, y + map->cell.y - gap}, 0,
                           shade_pen(map, shade));
        }
    for (size_t i = 0; i < map->tiles.count && map->is_labelled; i++)
        label_draw(canvas, centre_of(map, tiles[i].place), tiles[i].label, SMALL_FONT);
}

static void draw_headers(const HeatMap *map, Canvas *canvas, Value row_labels, Value column_labels)
{
    Engine *engine = map->engine;
    ChartAxis rows = chart_axis(engine, row_labels, (size_t)map->extent.y);
    ChartAxis columns = chart_axis(engine, column_labels, (size_t)map->extent.x);
    int widest = chart_index_width(engine, columns, (size_t)map->extent.x);
    for (int x = 0; x < map->extent.x; x += chart_stride(map->cell.x, widest))
        label_draw(canvas, (Point){centre_of(map, (Point){x, 0}).x, -12},
                   chart_index(engine, columns, (size_t)x), MUTED_FONT);
    for (int y = 0; y < map->extent.y; y += chart_stride(map->cell.y, FONT_SIZE))
        label_draw(canvas, (Point){-8, centre_of(map, (Point){0, y}).y},
                   chart_index(engine, rows, (size_t)y), font_aligned(MUTED_FONT, ALIGN_END));
}

static void draw_key(const HeatMap *map, Canvas *canvas)
{
    enum { SWATCH = 10 };
    Point at = point_below(canvas, 18);
    int left = at.x - SHADES * SWATCH / 2;
    for (int shade = 0; shade < SHADES; shade++)
        canvas_box(canvas,
                   (Box){left + shade * SWATCH, at.y - 6, left + (shade + 1) * SWATCH, at.y + 6}, 0,
                   shade_pen(map, shade));
    label_draw(canvas, (Point){left - 8, at.y}, label_of(map->engine, map->scale.low),
               font_aligned(SMALL_FONT, ALIGN_END));
    label_draw(canvas, (Point){left + SHADES * SWATCH + 8, at.y},
               label_of(map->engine, map->scale.high), font_aligned(SMALL_FONT, ALIGN_START));
}

static void describe_map(const HeatMap *map, Canvas *canvas, bool has_sizes)
{
    DESCRIBE(canvas, "A heat map of %d row%s and %d column%s", map->extent.y, plural(map->extent.y),
             map->extent.x, plural(map->extent.x));
    if (has_sizes)
        DESCRIBE(canvas, ", shaded from %s to %s", label_of(map->engine, map->scale.low),
                 label_of(map->engine, map->scale.high));
    for (size_t i = 0; i < map->tiles.count && map->tiles.count <= MOST_DESCRIBED; i++) {
        const Tile *tile = &map->tiles.items[i];
        DESCRIBE(canvas, "%s %s", !i ? ". By rows:" : tile->place.x ? "," : ";", tile->label);
    }
    DESCRIBE(canvas, ".");
}

void draw_heatmap(Artist *artist, Canvas *canvas, Values arguments)
{
    HeatMap map = {artist->engine};
    read_tiles(artist, &map, arguments.items[0]);
    if (!map.tiles.count || engine_failed(map.engine))
        return;
    bool has_sizes = shade_tiles(&map);
    choose_cell(&map, !has_sizes, artist->is_narrow);
    draw_tiles(&map, canvas);
    if (arguments.count > 1)
        draw_headers(&map, canvas, arguments.items[1], arguments.items[arguments.count - 1]);
    if (!map.is_labelled)
        draw_key(&map, canvas);
    describe_map(&map, canvas, has_sizes);
}
