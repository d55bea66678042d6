/* Positions, from the plain description that their ruleset gives; and piles and grids. */
#include "engine/rules/solver.h"
#include "figures/artist.h"
#include "figures/label.h"
#include "figures/layout.h"

#include <inttypes.h>

enum { MOST_PILES = 200, MOST_TOKENS_SHOWN = 20, MOST_CELLS = 10000, SOURCE_BYTES = 60 };

static void draw_custom(Artist *artist, Canvas *canvas, const Picture *picture)
{
    if (canvas->parts)
        canvas->parts->takes_shapes = true;
    picture->custom.draw(artist->engine, picture->custom.context, picture->custom.board, canvas);
}

static void draw_picture(Artist *artist, Canvas *canvas, const Picture *picture)
{
    if (picture->kind == PICTURE_PILES)
        draw_piles(artist, canvas, picture);
    else if (picture->kind == PICTURE_GRID)
        draw_grid(artist, canvas, picture);
    else if (picture->kind == PICTURE_STALK)
        draw_stalk(artist, canvas, picture);
    else if (picture->kind == PICTURE_GRAPH)
        (picture->graph.grounded ? draw_hackenbush : draw_graph)(artist, canvas, picture);
    else if (picture->kind == PICTURE_CUSTOM)
        draw_custom(artist, canvas, picture);
}

static const char *source_of(Engine *engine, Position position)
{
    return value_brief(engine, value_position(engine, position.ruleset, position.board),
                       SOURCE_BYTES);
}

void draw_board(Artist *artist, Canvas *canvas, Position position)
{
    Picture picture = {0};
    if (!position.ruleset->picture)
        label_draw(canvas, (Point){0}, source_of(artist->engine, position), SMALL_FONT);
    else if (position_picture(artist->engine, position, &picture))
        draw_picture(artist, canvas, &picture);
    if (!canvas->alternative.length)
        DESCRIBE(canvas, "The position %s.", source_of(artist->engine, position));
    artist_pay(artist, canvas);
}

void draw_small_board(Artist *artist, Canvas *canvas, Position position)
{
    bool was_small = artist->is_small;
    artist->is_small = true;
    draw_board(artist, canvas, position);
    artist->is_small = was_small;
}

/* A stalk's value can be read straight off it, so it costs nothing to show. */
void draw_position(Artist *artist, Canvas *canvas, Position position)
{
    Engine *engine = artist->engine;
    Picture picture = {0};
    if (!position_picture(engine, position, &picture))
        return;
    draw_picture(artist, canvas, &picture);
    if (!canvas->alternative.length)
        DESCRIBE(canvas, "The position %s.", source_of(engine, position));
    if (picture.kind == PICTURE_STALK) {
        const char *value = label_of_game(engine, position_value(engine, position));
        caption_below(canvas, value, PLAIN_FONT);
        DESCRIBE(canvas, " It is worth %s.", value);
    }
}

/* Piles */

/* A pile that is too tall to count has a gap in it. */
static void draw_pile(Canvas *canvas, int middle, uint64_t size, Point token)
{
    enum { GAP_START = MOST_TOKENS_SHOWN / 2 - 1, GAP_END = GAP_START + 2 };
    bool is_cut = size > MOST_TOKENS_SHOWN;
    int shown = is_cut ? MOST_TOKENS_SHOWN + 1 : (int)size;
    for (int i = 0; i < shown; i++) {
        Box box = {middle - token.x / 2, -(i + 1) * token.y + 2, middle + token.x / 2,
                   -i * token.y};
        if (is_cut && i >= GAP_START && i <= GAP_END)
            canvas_circle(canvas, (Point){middle, box.top + token.y / 2}, 1, (Pen){INK_TEXT});
        else
            canvas_box(canvas, box, token.y / 2, (Pen){INK_ACCENT, INK_ACCENT, .opacity = 35});
    }
}

void draw_piles(Artist *artist, Canvas *canvas, const Picture *picture)
{
    size_t count = picture->piles.count;
    if (!artist_can_draw(artist, count, MOST_PILES, "piles"))
        return;
    Point token = artist->is_small ? (Point){14, 7} : (Point){28, 13};
    Font font = artist->is_small ? SMALL_FONT : PLAIN_FONT;
    int gap = token.x / 3;
    if (!count)
        label_draw(canvas, (Point){0}, "no piles", MUTED_FONT);
    DESCRIBE(canvas, count == 0 ? "No piles" : count == 1 ? "A pile of" : "Piles of");
    for (size_t i = 0; i < count; i++) {
        uint64_t size = picture->piles.sizes[i];
        const char *label = arena_printf(&artist->engine->scratch, "%s%" PRIu64,
                                         size == UINT64_MAX ? "≥ " : "", size);
        int half = larger(token.x, label_width(label, font)) / 2;
        int middle = canvas->bounds.right + gap + half;
        draw_pile(canvas, middle, size, token);
        label_draw(canvas, (Point){middle, token.y + 3}, label, font);
        DESCRIBE(canvas, "%s %s", i == 0 ? "" : i + 1 < count ? "," : " and", label);
    }
    DESCRIBE(canvas, ".");
}

/* Grids */

/* Emblems are polygons in twelfths of a piece's radius. */
static const Point facing_right[] = {{-4, -6}, {7, 0}, {-4, 6}};
static const Point facing_left[] = {{4, -6}, {-7, 0}, {4, 6}};
static const Point crown[] = {{-6, 5}, {-8, -4}, {-3, 0}, {0, -7}, {3, 0}, {8, -4}, {6, 5}};

static const struct {
    const char *name;
    Player owner;
    const Point *emblem;
    size_t corners;
} contents[] = {
    [CELL_EMPTY] = {"empty"},
    [CELL_BLOCKED] = {"blocked"},
    [CELL_BLUE_STONE] = {"Left’s stone", PLAYER_LEFT},
    [CELL_RED_STONE] = {"Right’s stone", PLAYER_RIGHT},
    [CELL_TOAD] = {"toad", PLAYER_LEFT, facing_right, COUNT_OF(facing_right)},
    [CELL_FROG] = {"frog", PLAYER_RIGHT, facing_left, COUNT_OF(facing_left)},
    [CELL_BLUE_QUEEN] = {"Left’s amazon", PLAYER_LEFT, crown, COUNT_OF(crown)},
    [CELL_RED_QUEEN] = {"Right’s amazon", PLAYER_RIGHT, crown, COUNT_OF(crown)},
};

static void note_cell(Canvas *canvas, Cell cell, Box box)
{
    uint32_t row = (uint32_t)(box.top / box_height(box)),
             column = (uint32_t)(box.left / box_width(box));
    Colour owner = contents[cell].owner == PLAYER_LEFT ? COLOUR_BLUE : COLOUR_RED;
    canvas_note_box(
        canvas, box,
        (BoardPart){BOARD_CELL, .place = (uint64_t)row << 32 | column, .look = cell,
                    .colour = cell == CELL_EMPTY || cell == CELL_BLOCKED ? COLOUR_NONE : owner,
                    .is_covered = cell == CELL_BLOCKED, .numbers = {row + 1, column + 1}});
}

static void draw_cell(Artist *artist, Canvas *canvas, Cell cell, Box box)
{
    note_cell(canvas, cell, box);
    if (cell == CELL_BLOCKED)
        canvas_box(canvas, box, 0, (Pen){.fill = INK_MUTED, .opacity = 70});
    if (cell == CELL_EMPTY || cell == CELL_BLOCKED)
        return;
    Point centre = {(box.left + box.right) / 2, (box.top + box.bottom) / 2},
          emblem[COUNT_OF(crown)];
    int radius = box_width(box) * 3 / 8;
    draw_piece(artist, canvas, centre, radius, contents[cell].owner);
    for (size_t i = 0; i < contents[cell].corners; i++)
        emblem[i] = (Point){centre.x + contents[cell].emblem[i].x * radius / 12,
                            centre.y + contents[cell].emblem[i].y * radius / 12};
    canvas_polygon(canvas, emblem, contents[cell].corners, (Pen){.fill = INK_PAPER});
}

static void describe_row(Canvas *canvas, const Cell *cells, size_t count)
{
    for (size_t start = 0, end = 0; start < count; start = end) {
        while (end < count && cells[end] == cells[start])
            end++;
        DESCRIBE(canvas, "%s %s", start ? "," : "", contents[cells[start]].name);
        if (end - start > 1)
            DESCRIBE(canvas, " × %zu", end - start);
    }
    DESCRIBE(canvas, ".");
}

void draw_grid(Artist *artist, Canvas *canvas, const Picture *picture)
{
    size_t rows = picture->grid.rows, columns = picture->grid.columns;
    if (!artist_can_draw(artist, rows * columns, MOST_CELLS, "cells"))
        return;
    if (!rows || !columns) {
        label_draw(canvas, (Point){0}, "no cells", MUTED_FONT);
        DESCRIBE(canvas, "A board with no cells.");
        return;
    }
    int side = artist->is_small || columns > 20 ? 16 : 32;
    Box board = {0, 0, (int)columns * side, (int)rows * side};
    canvas_box(canvas, board, 0, (Pen){.fill = INK_TINT});
    DESCRIBE(canvas, "A board of %zu row%s and %zu column%s.", rows, plural(rows), columns,
             plural(columns));
    for (int row = 0; row < (int)rows; row++) {
        const Cell *cells = picture->grid.cells + row * columns;
        for (int x = 0; x < board.right; x += side)
            draw_cell(artist, canvas, cells[x / side],
                      (Box){x, row * side, x + side, (row + 1) * side});
        DESCRIBE(canvas, " Row %d:", row + 1);
        describe_row(canvas, cells, columns);
    }
    for (int x = side; x < board.right; x += side)
        canvas_line(canvas, (Point){x, 0}, (Point){x, board.bottom}, (Pen){INK_MUTED});
    for (int y = side; y < board.bottom; y += side)
        canvas_line(canvas, (Point){0, y}, (Point){board.right, y}, (Pen){INK_MUTED});
    canvas_box(canvas, board, 0, (Pen){INK_TEXT, .width = artist->is_small ? 1 : 2});
}
