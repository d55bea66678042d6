#include "engine/rules/grid.h"

#include "engine/rules/rulesets.h"

enum { HEADER_BYTES = sizeof(uint32_t), MIRROR_IMAGES = 2, REFLECTIONS = 4, SYMMETRIES = 8 };

const GridStep grid_steps[8] = {{-1, 0},  {0, -1}, {0, 1},  {1, 0},
                                {-1, -1}, {-1, 1}, {1, -1}, {1, 1}};

bool cells_are_in_alphabet(Engine *engine, Text cells, const char *alphabet)
{
    size_t at = 0;
    while (at < cells.length && cells.data[at] && strchr(alphabet, cells.data[at]))
        at++;
    if (at == cells.length)
        return engine_spend(engine, cells.length / 2);
    size_t end = at + 1;
    while (end < cells.length && (cells.data[end] & 0xC0) == 0x80)
        end++;
    Buffer allowed = {0};
    for (const char *c = alphabet; *c; c++)
        buffer_printf(&allowed, "%s'%c'", c == alphabet ? "" : c[1] ? ", " : " and ", *c);
    engine_fail(engine, STATUS_BAD_INPUT, "this board is written with %s, not '%.*s'",
                buffer_string(&allowed), TEXT_ARGS(text_slice(cells, at, end)));
    buffer_free(&allowed);
    return false;
}

Grid grid_read(Engine *engine, Text rows, const char *alphabet)
{
    const Grid empty = {0, 0, ""};
    if (!rows.length || !engine_has_room(engine, rows.length))
        return empty;
    char *cells = arena_bytes(&engine->scratch, rows.length);
    Grid grid = {0, 0, cells};
    for (size_t start = 0, end = 0; start <= rows.length; start = ++end) {
        while (end < rows.length && rows.data[end] != '|')
            end++;
        Text row = text_slice(rows, start, end);
        if (!cells_are_in_alphabet(engine, row, alphabet))
            return empty;
        if (grid.rows && row.length != grid.columns) {
            engine_fail(engine, STATUS_BAD_INPUT,
                        "the rows must be equally long, but row 1 has length %zu and row %zu has "
                        "length %zu",
                        grid.columns, grid.rows + 1, row.length);
            return empty;
        }
        grid.columns = row.length;
        memcpy(cells + grid.rows++ * grid.columns, row.data, row.length);
    }
    return grid.columns ? grid : empty;
}

/* Returns where the cells go. */
static char *write_header(char *board, size_t columns)
{
    uint32_t header = (uint32_t)columns;
    memcpy(board, &header, sizeof header);
    return board + HEADER_BYTES;
}

Position grid_position(Engine *engine, const Ruleset *ruleset, Grid grid)
{
    size_t count;
    if (__builtin_mul_overflow(grid.rows, grid.columns, &count) || count > UINT32_MAX)
        count = SIZE_MAX;
    if (!engine_has_room(engine, count) || !engine_spend(engine, count / 16))
        count = 0;
    char *board = arena_bytes(&engine->scratch, HEADER_BYTES + count);
    char *cells = write_header(board, count ? grid.columns : 0);
    if (grid.cells)
        memcpy(cells, grid.cells, count);
    else
        memset(cells, GRID_EMPTY, count);
    return (Position){ruleset, {board, HEADER_BYTES + count}};
}

Position grid_rectangle(Engine *engine, const Ruleset *ruleset, uint64_t rows, uint64_t columns)
{
    return grid_position(engine, ruleset, (Grid){rows, columns, NULL});
}

Grid grid_of(Text board)
{
    uint32_t columns;
    memcpy(&columns, board.data, sizeof columns);
    size_t rows = columns ? (board.length - HEADER_BYTES) / columns : 0;
    return (Grid){rows, columns, board.data + HEADER_BYTES};
}

typedef struct Rectangle {
    size_t top, left, rows, columns;
} Rectangle;

static Rectangle around_empty_cells(Grid grid)
{
    size_t top = SIZE_MAX, left = SIZE_MAX, bottom = 0, right = 0;
    for (size_t row = 0; row < grid.rows; row++)
        for (size_t column = 0; column < grid.columns; column++) {
            if (grid.cells[row * grid.columns + column] != GRID_EMPTY)
                continue;
            top = row < top ? row : top;
            bottom = row;
            left = column < left ? column : left;
            right = column > right ? column : right;
        }
    return top == SIZE_MAX ? (Rectangle){0}
                           : (Rectangle){top, left, bottom - top + 1, right - left + 1};
}

Grid grid_around_empty_cells(Engine *engine, Grid grid)
{
    engine_spend(engine, 4 + grid.rows * grid.columns / 2);
    Rectangle used = around_empty_cells(grid);
    if (used.rows == grid.rows && used.columns == grid.columns)
        return grid;
    char *cells = arena_bytes(&engine->scratch, used.rows * used.columns);
    for (size_t row = 0; row < used.rows; row++)
        memcpy(cells + row * used.columns, grid.cells + (used.top + row) * grid.columns + used.left,
               used.columns);
    return (Grid){used.rows, used.columns, cells};
}

char *grid_add(Boards *out, Text board)
{
    char *copy = boards_add(out, board);
    return copy ? copy + HEADER_BYTES : NULL;
}

typedef struct Spot {
    uint32_t row, column;
} Spot;

/* Lists the region of spots[0], marking its cells as seen, and returns its size. */
static size_t flood(Grid grid, unsigned directions, bool *unseen, Spot *spots)
{
    size_t count = 1;
    unseen[spots[0].row * grid.columns + spots[0].column] = false;
    for (size_t i = 0; i < count; i++)
        for (unsigned direction = 0; direction < directions; direction++) {
            Spot next = {spots[i].row + (uint32_t)grid_steps[direction].down,
                         spots[i].column + (uint32_t)grid_steps[direction].across};
            if (next.row >= grid.rows || next.column >= grid.columns ||
                !unseen[next.row * grid.columns + next.column])
                continue;
            unseen[next.row * grid.columns + next.column] = false;
            spots[count++] = next;
        }
    return count;
}

static void add_region(Grid grid, const Regions *regions, const Spot *spots, size_t count,
                       Boards *out)
{
    size_t left = 0, right = 0;
    Spot low = spots[0], high = spots[0];
    for (size_t i = 0; i < count; i++) {
        char cell = grid.cells[spots[i].row * grid.columns + spots[i].column];
        left += cell == GRID_LEFT;
        right += cell == GRID_RIGHT;
        high.row = spots[i].row > high.row ? spots[i].row : high.row;
        low.column = spots[i].column < low.column ? spots[i].column : low.column;
        high.column = spots[i].column > high.column ? spots[i].column : high.column;
    }
    if (!regions->is_alive(count, left, right))
        return;
    size_t rows = high.row - low.row + 1, columns = high.column - low.column + 1;
    char *board = boards_add_blank(out, HEADER_BYTES + rows * columns);
    if (!board)
        return;
    char *cells = memset(write_header(board, columns), regions->filler, rows * columns);
    for (size_t i = 0; i < count; i++)
        cells[(spots[i].row - low.row) * columns + spots[i].column - low.column] =
            grid.cells[spots[i].row * grid.columns + spots[i].column];
}

void grid_split(Engine *engine, Text board, const Regions *regions, Boards *out)
{
    Grid grid = grid_of(board);
    size_t count = grid.rows * grid.columns;
    if (!engine_spend(engine, 4 + count * regions->directions / 3) ||
        !engine_has_room(engine, count * (sizeof(Spot) + sizeof(bool))))
        return;
    bool *unseen = ARENA_ARRAY(&engine->scratch, bool, count);
    Spot *spots = arena_bytes(&engine->scratch, count * sizeof *spots);
    for (const char *member = regions->members; *member; member++)
        for (size_t cell = 0; cell < count; cell++)
            unseen[cell] |= grid.cells[cell] == *member;
    for (size_t cell = 0; cell < count; cell++) {
        if (!unseen[cell])
            continue;
        spots[0] = (Spot){(uint32_t)(cell / grid.columns), (uint32_t)(cell % grid.columns)};
        add_region(grid, regions, spots, flood(grid, regions->directions, unseen, spots), out);
    }
}

/* A grid seen through a symmetry: its cell (row, column) is origin[row * down + column * across].
 */
typedef struct View {
    size_t rows, columns;
    const char *origin;
    ptrdiff_t down, across;
} View;

static View view_of(Grid grid, unsigned symmetry)
{
    View view = {grid.rows, grid.columns, grid.cells, (ptrdiff_t)grid.columns, 1};
    if (symmetry & 1) {
        view.origin += grid.columns - 1;
        view.across = -view.across;
    }
    if (symmetry & 2) {
        view.origin += (grid.rows - 1) * grid.columns;
        view.down = -view.down;
    }
    return symmetry & 4 ? (View){view.columns, view.rows, view.origin, view.across, view.down}
                        : view;
}

static char view_cell(View view, size_t row, size_t column)
{
    return view.origin[(ptrdiff_t)row * view.down + (ptrdiff_t)column * view.across];
}

static bool view_is_less(View a, View b)
{
    if (a.rows != b.rows)
        return a.rows < b.rows;
    for (size_t row = 0; row < a.rows; row++)
        for (size_t column = 0; column < a.columns; column++)
            if (view_cell(a, row, column) != view_cell(b, row, column))
                return view_cell(a, row, column) < view_cell(b, row, column);
    return false;
}

static void add_least_view(Engine *engine, Text board, unsigned symmetries, Boards *out)
{
    Grid grid = grid_of(board);
    engine_spend(engine, symmetries + board.length / 2);
    char *copy = boards_add(out, board);
    if (!copy || !grid.rows)
        return;
    View least = view_of(grid, 0);
    for (unsigned symmetry = 1; symmetry < symmetries; symmetry++)
        if (view_is_less(view_of(grid, symmetry), least))
            least = view_of(grid, symmetry);
    char *cells = write_header(copy, least.columns);
    for (size_t row = 0; row < least.rows; row++)
        for (size_t column = 0; column < least.columns; column++)
            *cells++ = view_cell(least, row, column);
}

void grid_least_mirror_image(Engine *engine, Position position, Boards *out)
{
    add_least_view(engine, position.board, MIRROR_IMAGES, out);
}

void grid_least_reflection(Engine *engine, Position position, Boards *out)
{
    add_least_view(engine, position.board, REFLECTIONS, out);
}

void grid_least_symmetry(Engine *engine, Position position, Boards *out)
{
    add_least_view(engine, position.board, SYMMETRIES, out);
}

void grid_swap_pieces(Engine *engine, Position position, Boards *out)
{
    Grid grid = grid_of(position.board);
    char *cells =
        engine_spend(engine, position.board.length / 4) ? grid_add(out, position.board) : NULL;
    for (size_t i = 0; cells && i < grid.rows * grid.columns; i++)
        if (cells[i] == GRID_LEFT || cells[i] == GRID_RIGHT)
            cells[i] ^= GRID_LEFT ^ GRID_RIGHT;
}

void grid_print(Engine *engine, Position position, Buffer *out)
{
    (void)engine;
    Grid grid = grid_of(position.board);
    buffer_add(out, position.ruleset->name);
    buffer_add(out, "(\"");
    for (size_t row = 0; row < grid.rows; row++) {
        buffer_add(out, row ? "|" : "");
        buffer_add_bytes(out, grid.cells + row * grid.columns, grid.columns);
    }
    buffer_add(out, "\")");
}

static void draw_cells(Engine *engine, Grid grid, const char *pieces, Cell left, Cell right,
                       Picture *out)
{
    size_t count = grid.rows * grid.columns;
    if (!engine_has_room(engine, count * sizeof(Cell)))
        return;
    Cell *cells = ARENA_ARRAY(&engine->scratch, Cell, count);
    for (size_t i = 0; i < count; i++)
        cells[i] = grid.cells[i] == GRID_EMPTY     ? CELL_EMPTY
                   : grid.cells[i] == GRID_BLOCKED ? CELL_BLOCKED
                   : grid.cells[i] == pieces[0]    ? left
                                                   : right;
    *out = (Picture){PICTURE_GRID, .grid = {grid.rows, grid.columns, cells}};
}

void grid_picture(Engine *engine, Grid grid, Cell left, Cell right, Picture *out)
{
    draw_cells(engine, grid, (char[]){GRID_LEFT, GRID_RIGHT}, left, right, out);
}

void grid_picture_of_stones(Engine *engine, Position position, Picture *out)
{
    grid_picture(engine, grid_of(position.board), CELL_BLUE_STONE, CELL_RED_STONE, out);
}

void strip_print(Engine *engine, Position position, Buffer *out)
{
    (void)engine;
    buffer_printf(out, "%s(\"%.*s\")", position.ruleset->name, TEXT_ARGS(position.board));
}

void strip_picture(Engine *engine, Text strip, const char *pieces, Cell left, Cell right,
                   Picture *out)
{
    draw_cells(engine, (Grid){strip.length > 0, strip.length, strip.data}, pieces, left, right,
               out);
}
