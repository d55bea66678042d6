/* A layered layout after Sugiyama, on a grid as narrow as a page.
 *
 * Each connected part is laid out alone. Its nodes fill rows in depth-first order, so that a claim
 * comes soon after what it uses, and each row is arranged by its neighbours' mean column. A long
 * edge takes no room in the rows that it passes: it runs down a lane between two columns, which it
 * shares with the other edges from the same node. That keeps the work linear. */
#include "figures/dependency_layout.h"

#include <assert.h>

enum {
    COLUMNS = 5,
    LOOK_BACK = 8, /* the rows that a node may rise or sink through to find its place */
    SWEEPS = 10,
    NEAR_PULL = 4, /* of a neighbour in the next row, against one further off */
    PAGE_WIDTH = 1080,
    GUTTER = 14,
    LANE = 7,
    ROW_GAP = 40,
    GAP_PER_EDGE = 2,
    MOST_ROW_GAP = 96,
    PART_GAP = 28,
};

typedef enum LayoutSide { ABOVE = 1, BELOW = 2, BOTH_SIDES = ABOVE | BELOW } LayoutSide;
typedef struct LayoutNode LayoutNode;

typedef struct Lane {
    size_t gutter, number; /* gutter g lies just left of column g */
    struct Lane *next;     /* among those that end in one row, or are free in one gutter */
} Lane;

typedef struct Edge {
    LayoutNode *upper, *lower;
    bool is_plain; /* neither dashed nor turned round, so it may share a lane */
    Lane *lane;    /* NULL if it is short, or the way straight down is clear */
} Edge;

typedef VECTOR(Edge *) Edges;
typedef VECTOR(LayoutNode *) LayoutNodes;

struct LayoutNode {
    Edges up, down;
    LayoutNode *leader; /* on the way to the first node of its part */
    LayoutNodes part;   /* of a first node: every member, each after those above it */
    enum { UNSEEN, OPEN, DONE } state;
    size_t next_edge, row, column;
    double wish, pull; /* the column that its neighbours draw it to, and how hard */
    int height;
};

typedef struct Row {
    LayoutNode *cells[COLUMNS];
    size_t count;
    Lane *ending; /* the lanes whose last edge arrives in this row */
    int top, bottom;
} Row;

typedef struct LayoutGrid {
    VECTOR(Row) rows;
    size_t most_columns, columns, lanes[COLUMNS + 1];
    int gutter_left[COLUMNS + 1], column_left[COLUMNS];
    int width, height;
} LayoutGrid;

static LayoutNode *first_of_part(LayoutNode *node)
{
    while (node->leader != node)
        node = node->leader = node->leader->leader;
    return node;
}

static void attach(Arena *arena, Edge *edge)
{
    VECTOR_PUSH_IN(arena, &edge->lower->up, edge);
    VECTOR_PUSH_IN(arena, &edge->upper->down, edge);
}

/* Adds a node to its part, after all that it uses. An edge that closes a cycle is turned round. */
static void add_in_order(Arena *arena, LayoutNodes *path, LayoutNode *start)
{
    start->state = OPEN;
    VECTOR_PUSH_IN(arena, path, start);
    while (path->count) {
        LayoutNode *node = path->items[path->count - 1];
        if (node->next_edge == node->up.count) {
            LayoutNodes *part = &first_of_part(node)->part;
            VECTOR_PUSH_IN(arena, part, node);
            node->state = DONE;
            path->count--;
            continue;
        }
        Edge *edge = node->up.items[node->next_edge++];
        LayoutNode *used = edge->upper;
        if (used->state == OPEN) {
            *edge = (Edge){.upper = node, .lower = used};
        } else if (used->state == UNSEEN) {
            used->state = OPEN;
            VECTOR_PUSH_IN(arena, path, used);
        }
    }
}

static void find_parts(Arena *arena, LayoutNode *nodes, size_t count, Edge *edges,
                       size_t edge_count)
{
    for (Edge *edge = edges; edge < edges + edge_count; edge++) {
        LayoutNode *a = first_of_part(edge->upper), *b = first_of_part(edge->lower);
        (a < b ? b : a)->leader = a < b ? a : b;
        attach(arena, edge);
    }
    /* Start from the claims that nothing uses. Only a cycle is left after them. */
    LayoutNodes path = {0};
    for (int pass = 0; pass < 2; pass++)
        for (LayoutNode *node = nodes; node < nodes + count; node++)
            if (node->state == UNSEEN && (pass || !node->down.count))
                add_in_order(arena, &path, node);
    for (LayoutNode *node = nodes; node < nodes + count; node++)
        node->up.count = node->down.count = 0;
    for (Edge *edge = edges; edge < edges + edge_count; edge++)
        if (edge->upper != edge->lower)
            attach(arena, edge);
}

static void choose_row(Arena *arena, LayoutGrid *grid, LayoutNode *node)
{
    size_t row = grid->rows.count > LOOK_BACK ? grid->rows.count - LOOK_BACK : 0;
    for (size_t i = 0; i < node->up.count; i++)
        if (row <= node->up.items[i]->upper->row)
            row = node->up.items[i]->upper->row + 1;
    while (row < grid->rows.count && grid->rows.items[row].count == grid->most_columns)
        row++;
    while (row >= grid->rows.count)
        VECTOR_PUSH_IN(arena, &grid->rows, (Row){0});
    grid->rows.items[node->row = row].count++;
}

/* Moves a node down to its users, if that shortens more edges than it stretches. */
static void sink(LayoutGrid *grid, LayoutNode *node)
{
    Row *rows = grid->rows.items;
    if (node->down.count <= node->up.count || rows[node->row].count == 1)
        return;
    size_t row = node->row + LOOK_BACK;
    for (size_t i = 0; i < node->down.count; i++)
        if (row >= node->down.items[i]->lower->row)
            row = node->down.items[i]->lower->row - 1;
    while (row > node->row && rows[row].count == grid->most_columns)
        row--;
    rows[node->row].count--;
    rows[node->row = row].count++;
}

static void fill_rows(Arena *arena, LayoutGrid *grid, LayoutNodes part)
{
    for (size_t i = 0; i < part.count; i++)
        choose_row(arena, grid, part.items[i]);
    for (size_t i = part.count; i--;)
        sink(grid, part.items[i]);
    for (size_t i = 0; i < part.count; i++) {
        LayoutNode *node = part.items[i];
        Row *row = &grid->rows.items[node->row];
        while (row->cells[node->column])
            node->column++;
        row->cells[node->column] = node;
        grid->columns = row->count > grid->columns ? row->count : grid->columns;
    }
}

static void make_wish(LayoutNode *node, LayoutSide side)
{
    /* A slight pull keeps a node with no neighbours on this side where it is. */
    double pull = 1.0 / 64, sum = pull * (double)node->column;
    for (LayoutSide each = ABOVE; each <= BELOW; each++) {
        const Edges *edges = each == ABOVE ? &node->up : &node->down;
        for (size_t i = 0; side & each && i < edges->count; i++) {
            const Edge *edge = edges->items[i];
            size_t weight = edge->lower->row - edge->upper->row == 1 ? NEAR_PULL : 1;
            sum += (double)(weight * (each == ABOVE ? edge->upper : edge->lower)->column);
            pull += (double)weight;
        }
    }
    node->wish = sum / pull;
    node->pull = pull;
}

/* Puts the nodes, in order, in the columns whose bits are set, and says how much that hurts. */
static double seat(LayoutNode **nodes, unsigned columns)
{
    double cost = 0;
    for (; columns; columns &= columns - 1, nodes++) {
        (*nodes)->column = (size_t)__builtin_ctz(columns);
        double miss = (double)(*nodes)->column - (*nodes)->wish;
        cost += (*nodes)->pull * miss * miss;
    }
    return cost;
}

static void arrange_row(const LayoutGrid *grid, Row *row, LayoutSide side)
{
    LayoutNode *sorted[COLUMNS];
    size_t count = 0;
    for (size_t column = 0; column < COLUMNS; column++) {
        LayoutNode *node = row->cells[column];
        if (!node)
            continue;
        make_wish(node, side);
        size_t at = count++;
        for (; at && sorted[at - 1]->wish > node->wish; at--)
            sorted[at] = sorted[at - 1];
        sorted[at] = node;
        row->cells[column] = NULL;
    }
    unsigned best = 0;
    for (unsigned columns = 1; columns < 1U << grid->columns; columns++)
        if ((size_t)__builtin_popcount(columns) == count &&
            (!best || seat(sorted, columns) < seat(sorted, best)))
            best = columns;
    seat(sorted, best);
    for (size_t i = 0; i < count; i++)
        row->cells[sorted[i]->column] = sorted[i];
}

static void arrange_rows(LayoutGrid *grid)
{
    for (int sweep = 0; sweep < SWEEPS; sweep++) {
        LayoutSide side = sweep >= SWEEPS - 4 ? BOTH_SIDES : sweep % 2 ? BELOW : ABOVE;
        for (size_t i = 0; i < grid->rows.count; i++)
            arrange_row(grid, &grid->rows.items[sweep % 2 ? grid->rows.count - 1 - i : i], side);
    }
}

static bool needs_lane(const LayoutGrid *grid, const Edge *edge)
{
    for (size_t row = edge->upper->row + 1; row < edge->lower->row; row++)
        if (grid->rows.items[row].cells[edge->upper->column] || row > edge->upper->row + LOOK_BACK)
            return true;
    return false;
}

/* A lane beside the edge's upper node, until its lower one. */
static Lane *take_lane(Arena *arena, LayoutGrid *grid, Lane **free_lanes, const Edge *edge)
{
    size_t left = edge->upper->column, right = left + 1, target = edge->lower->column;
    bool goes_right = target == left ? grid->lanes[right] <= grid->lanes[left] : target > left;
    size_t gutter = goes_right ? right : left;
    Lane *lane = free_lanes[gutter];
    if (lane) {
        free_lanes[gutter] = lane->next;
    } else {
        lane = ARENA_NEW(arena, Lane);
        *lane = (Lane){gutter, grid->lanes[gutter]++};
    }
    Row *last = &grid->rows.items[edge->lower->row];
    lane->next = last->ending;
    return last->ending = lane;
}

static void route_from(Arena *arena, LayoutGrid *grid, Lane **free_lanes, const LayoutNode *node)
{
    const Edge *longest = NULL;
    for (size_t i = 0; i < node->down.count; i++) {
        const Edge *edge = node->down.items[i];
        if (edge->is_plain && (!longest || edge->lower->row > longest->lower->row))
            longest = edge;
    }
    Lane *shared =
        longest && needs_lane(grid, longest) ? take_lane(arena, grid, free_lanes, longest) : NULL;
    for (size_t i = 0; i < node->down.count; i++) {
        Edge *edge = node->down.items[i];
        if (edge->is_plain)
            edge->lane = shared;
        else if (edge->lower->row > node->row + 1)
            edge->lane = take_lane(arena, grid, free_lanes, edge);
    }
}

static void assign_lanes(Arena *arena, LayoutGrid *grid)
{
    Lane *free_lanes[COLUMNS + 1] = {0};
    for (Row *row = grid->rows.items; row < grid->rows.items + grid->rows.count; row++) {
        while (row->ending) {
            Lane *lane = row->ending;
            row->ending = lane->next;
            lane->next = free_lanes[lane->gutter];
            free_lanes[lane->gutter] = lane;
        }
        for (size_t column = 0; column < COLUMNS; column++)
            if (row->cells[column])
                route_from(arena, grid, free_lanes, row->cells[column]);
    }
}

static void measure(LayoutGrid *grid)
{
    for (size_t gutter = 0; gutter <= grid->columns; gutter++) {
        bool is_outer = gutter == 0 || gutter == grid->columns;
        grid->gutter_left[gutter] = grid->width;
        grid->width +=
            LANE * (int)grid->lanes[gutter] + (grid->lanes[gutter] || !is_outer) * GUTTER;
        if (gutter < grid->columns) {
            grid->column_left[gutter] = grid->width;
            grid->width += GRAPH_NODE_WIDTH;
        }
    }
    for (Row *row = grid->rows.items; row < grid->rows.items + grid->rows.count; row++) {
        size_t gap = ROW_GAP;
        int height = 0;
        for (LayoutNode **cell = row->cells; cell < row->cells + COLUMNS; cell++) {
            gap += *cell ? GAP_PER_EDGE * (*cell)->up.count : 0;
            height = *cell && (*cell)->height > height ? (*cell)->height : height;
        }
        row->top = grid->height ? grid->height + (int)(gap < MOST_ROW_GAP ? gap : MOST_ROW_GAP) : 0;
        grid->height = row->bottom = row->top + height;
    }
}

static GraphRoute route_of(const LayoutGrid *grid, const Edge *edge, Point corner)
{
    const Row *rows = grid->rows.items;
    const Lane *lane = edge->lane;
    int x = corner.x +
            (lane ? grid->gutter_left[lane->gutter] + (GUTTER + LANE) / 2 + LANE * (int)lane->number
                  : grid->column_left[edge->upper->column] + GRAPH_NODE_WIDTH / 2);
    return (GraphRoute){.is_long = edge->lower->row - edge->upper->row > 1,
                        .start = {x, corner.y + rows[edge->upper->row + 1].top},
                        .end = {x, corner.y + rows[edge->lower->row - 1].bottom}};
}

/* The whole drawing, filled shelf by shelf. */
typedef struct LayoutSheet {
    GraphLayout layout;
    const LayoutNode *nodes;
    const Edge *edges;
    Point next;
} LayoutSheet;

static void place(LayoutSheet *sheet, const LayoutGrid *grid, LayoutNodes part, int gap)
{
    GraphLayout *layout = &sheet->layout;
    if (sheet->next.x && sheet->next.x + grid->width > PAGE_WIDTH)
        sheet->next = (Point){0, layout->height + gap};
    Point corner = sheet->next;
    assert(grid->rows.count);
    for (size_t i = 0; i < part.count; i++) {
        const LayoutNode *node = part.items[i];
        const Row *row = &grid->rows.items[node->row];
        int left = corner.x + grid->column_left[node->column];
        layout->boxes[node - sheet->nodes] =
            (Box){left, corner.y + row->top, left + GRAPH_NODE_WIDTH, corner.y + row->bottom};
        for (size_t j = 0; j < node->up.count; j++)
            layout->routes[node->up.items[j] - sheet->edges] =
                route_of(grid, node->up.items[j], corner);
    }
    if (layout->width < corner.x + grid->width)
        layout->width = corner.x + grid->width;
    if (layout->height < corner.y + grid->height)
        layout->height = corner.y + grid->height;
    sheet->next.x += grid->width + gap;
}

static void lay_out_part(Arena *arena, LayoutSheet *sheet, LayoutNodes part, size_t most_columns)
{
    LayoutGrid grid = {.most_columns = most_columns};
    ArenaMark mark = arena_mark(arena);
    fill_rows(arena, &grid, part);
    if (grid.columns > 1)
        arrange_rows(&grid);
    assign_lanes(arena, &grid);
    measure(&grid);
    place(sheet, &grid, part, part.count > 1 ? PART_GAP : GUTTER);
    arena_rewind(arena, mark);
}

GraphLayout dependency_layout(Arena *arena, const DependencyGraph *graph, const int *heights)
{
    LayoutNode *nodes = ARENA_ARRAY(arena, LayoutNode, graph->node_count + 1);
    Edge *edges = ARENA_ARRAY(arena, Edge, graph->edge_count + 1);
    for (size_t i = 0; i < graph->node_count; i++)
        nodes[i] = (LayoutNode){.leader = &nodes[i], .height = heights[i]};
    for (size_t i = 0; i < graph->edge_count; i++) {
        GraphEdge edge = graph->edges[i];
        edges[i] = (Edge){&nodes[edge.to], &nodes[edge.from], !edge.refutes};
    }
    find_parts(arena, nodes, graph->node_count, edges, graph->edge_count);

    size_t columns =
        graph->columns > 0 && graph->columns < COLUMNS ? (size_t)graph->columns : COLUMNS;
    LayoutSheet sheet = {{ARENA_ARRAY(arena, Box, graph->node_count + 1),
                          ARENA_ARRAY(arena, GraphRoute, graph->edge_count + 1)},
                         nodes,
                         edges};
    for (size_t i = 0; i < graph->node_count; i++)
        if (nodes[i].part.count > 1)
            lay_out_part(arena, &sheet, nodes[i].part, columns);
    /* Claims with no edges come last. */
    sheet.next = (Point){0, sheet.layout.height ? sheet.layout.height + PART_GAP : 0};
    for (size_t i = 0; i < graph->node_count; i++)
        if (nodes[i].part.count == 1)
            lay_out_part(arena, &sheet, nodes[i].part, columns);
    for (size_t i = 0; i < graph->edge_count; i++) {
        sheet.layout.routes[i].upper = (size_t)(edges[i].upper - nodes);
        sheet.layout.routes[i].lower = (size_t)(edges[i].lower - nodes);
    }
    return sheet.layout;
}
