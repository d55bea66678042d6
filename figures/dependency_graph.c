/* The drawing of a dependency graph. It writes its own SVG rather than use a Canvas, because each
 * claim is one group with its edges, which a style sheet can pick out on hover, and because a graph
 * may outgrow a Canvas. Text is measured and coloured as on a Canvas. */
#include "figures/dependency_graph.h"

#include "figures/dependency_layout.h"

enum {
    MARGIN = 4,
    PADDING = 7,
    LINE_HEIGHT = 17,
    LEGEND_HEIGHT = 36,
    LEGEND_WIDTH = 230,
    ARROW_LENGTH = 7,
    PORT_SHIFT = 16, /* sets dashed and upturned edges apart from the rest */
    TITLE_LINES = 2,
    STATUS_LINES = 4,
    LONGEST_LINE = 160, /* in bytes, which bounds the work on text with no width */
};

static const Font plain = {.size = FONT_SIZE_SMALL},
                  bold = {.size = FONT_SIZE_SMALL, .is_bold = true};

typedef struct LabelLines {
    Text items[STATUS_LINES];
    size_t count;
    bool is_cut;
} LabelLines;

typedef struct Caption {
    LabelLines label, title, status;
} Caption;

typedef VECTOR(size_t) EdgeNumbers;

/* The longest start of the text that fits in the width, and at least one character. */
static Text fitting(Text text, Font font, int width)
{
    size_t low = 0, high = text.length < LONGEST_LINE ? text.length : LONGEST_LINE;
    if (canvas_text_width(text_clip(text, high), font) <= width)
        return text_clip(text, high);
    while (high - low > 1) {
        size_t middle = (low + high) / 2;
        *(canvas_text_width(text_clip(text, middle), font) <= width ? &low : &high) = middle;
    }
    return text_clip(text, low < 4 ? 4 : low);
}

static LabelLines wrap(const char *string, Font font, size_t most)
{
    LabelLines lines = {0};
    Text rest = text_trim(text_of(string ? string : ""));
    while (rest.length && lines.count < most) {
        Text line = fitting(rest, font, GRAPH_NODE_WIDTH - 2 * PADDING);
        if (line.length < rest.length && lines.count + 1 == most)
            line = fitting(rest, font, GRAPH_NODE_WIDTH - 2 * PADDING - font.size);
        size_t end = line.length;
        while (end && end < rest.length && !ascii_is_space(rest.data[end]))
            end--;
        line.length = end ? end : line.length;
        lines.items[lines.count++] = text_trim(line);
        rest = text_trim(text_slice(rest, line.length, rest.length));
    }
    lines.is_cut = rest.length > 0;
    return lines;
}

static int caption_height(const Caption *caption)
{
    return LINE_HEIGHT * (int)(caption->label.count + caption->title.count + caption->status.count);
}

/* Appends each piece of `pattern`, with a number in place of each '#'. */
static void add_numbers(Buffer *out, const char *pattern, const int *numbers, size_t count)
{
    for (const char *hash; count-- && (hash = strchr(pattern, '#')); pattern = hash + 1) {
        buffer_add_bytes(out, pattern, (size_t)(hash - pattern));
        buffer_add_integer(out, *numbers++);
    }
    buffer_add(out, pattern);
}

#define ADD_NUMBERS(out, pattern, ...)                                                             \
    add_numbers(out, pattern, (const int[]){__VA_ARGS__}, COUNT_OF(((int[]){__VA_ARGS__})))

static void add_escaped(Buffer *out, const char *before, const char *string)
{
    if (string) {
        buffer_add(out, before);
        buffer_add_markup_escaped(out, text_of(string));
    }
}

static void add_ink(Buffer *out, const char *before, Ink ink)
{
    buffer_add(out, before);
    buffer_add(out, ink_css(ink));
}

static void draw_lines(Buffer *out, const LabelLines *lines, Point *at, const char *style, Ink ink)
{
    for (size_t i = 0; i < lines->count; i++, at->y += LINE_HEIGHT) {
        ADD_NUMBERS(out, "<text x=\"#\" y=\"#\"", at->x, at->y);
        buffer_add(out, style);
        if (ink != INK_TEXT)
            add_ink(out, " style=\"fill:", ink);
        buffer_add(out, ink != INK_TEXT ? "\">" : ">");
        buffer_add_markup_escaped(out, lines->items[i]);
        buffer_add(out, lines->is_cut && i + 1 == lines->count ? "…</text>" : "</text>");
    }
}

static void draw_node(Buffer *out, const GraphNode *node, const Caption *caption, Box box)
{
    Ink ink = INK_MUTED;
    bool has_status = node->status && ink_named(text_of(node->status), &ink);
    add_escaped(out, node->href ? "<a class=\"status-" : "<g class=\"status-",
                node->status ? node->status : "none");
    add_escaped(out, "\" href=\"", node->href);
    add_escaped(out, "\" id=\"", node->id);
    buffer_add(out, node->is_current ? "\" stroke-width=\"3" : "");
    add_escaped(out, "\"><title>", node->label ? node->label : "");
    add_escaped(out, ": ", node->title);
    add_escaped(out, " — ", node->words);
    ADD_NUMBERS(out, "</title><rect x=\"#\" y=\"#\" width=\"#\" height=\"#\" rx=\"#\"", box.left,
                box.top, box.right - box.left, box.bottom - box.top, has_status ? 9 : 0);
    add_ink(out, " fill-opacity=\".07\" style=\"fill:", ink);
    add_ink(out, ";stroke:", ink);
    buffer_add(out, "\"/>");
    Point at = {(box.left + box.right) / 2,
                (box.top + box.bottom - caption_height(caption)) / 2 + FONT_SIZE_SMALL};
    draw_lines(out, &caption->label, &at, " font-weight=\"bold\"", INK_TEXT);
    draw_lines(out, &caption->title, &at, "", INK_TEXT);
    draw_lines(out, &caption->status, &at, "", ink);
    buffer_add(out, node->href ? "</a>" : "</g>");
}

static void add_bend(Buffer *out, Point from, Point to)
{
    int middle = (from.y + to.y) / 2;
    ADD_NUMBERS(out, "C# # # # # #", from.x, middle, to.x, middle, to.x, to.y);
}

/* The arrow points at the claim that is used or refuted. */
static void draw_edge(Buffer *out, const GraphLayout *layout, GraphEdge edge, GraphRoute route)
{
    bool points_up = route.upper == edge.to;
    int shift = GRAPH_NODE_WIDTH / 2 + PORT_SHIFT * (edge.refutes - 2 * !points_up);
    Box upper = layout->boxes[route.upper], lower = layout->boxes[route.lower];
    Point top = {upper.left + shift, upper.bottom}, bottom = {lower.left + shift, lower.top};
    Point from = {top.x, top.y + ARROW_LENGTH};
    Point to = {bottom.x, bottom.y - (points_up ? 0 : ARROW_LENGTH)};
    ADD_NUMBERS(out, "<path d=\"M# #V#", top.x, top.y, from.y);
    if (route.is_long) {
        add_bend(out, from, route.start);
        ADD_NUMBERS(out, "V#", route.end.y);
    }
    add_bend(out, route.is_long ? route.end : from, to);
    if (!points_up)
        ADD_NUMBERS(out, "V#", bottom.y);
    buffer_add(out, edge.refutes ? "\" stroke-dasharray=\"5 4\"/><path d=\"" : "");
    if (points_up)
        ADD_NUMBERS(out, "M# #l4-7 4 7\"/>", top.x - 4, from.y);
    else
        ADD_NUMBERS(out, "M# #l4 7 4-7\"/>", bottom.x - 4, to.y);
}

static void open_lines(Buffer *out)
{
    add_ink(out, "<g class=\"edges\" fill=\"none\" style=\"stroke:", INK_MUTED);
    buffer_add(out, "\">");
}

static void draw_edges(Buffer *out, const DependencyGraph *graph, const GraphLayout *layout,
                       EdgeNumbers numbers)
{
    if (!numbers.count)
        return;
    open_lines(out);
    for (size_t i = 0; i < numbers.count; i++) {
        GraphEdge edge = graph->edges[numbers.items[i]];
        ADD_NUMBERS(out, "<g data-to=\"#\">", (int)edge.to);
        draw_edge(out, layout, edge, layout->routes[numbers.items[i]]);
        buffer_add(out, "</g>");
    }
    buffer_add(out, "</g>");
}

static void draw_legend(Buffer *out)
{
    open_lines(out);
    buffer_add(out, "<path d=\"M0-25h36m-7-4l7 4-7 4M139-29l7 4-7 4\"/>"
                    "<path d=\"M110-25h36\" stroke-dasharray=\"5 4\"/></g>"
                    "<g text-anchor=\"start\"><text x=\"44\" y=\"-21\">uses</text>"
                    "<text x=\"154\" y=\"-21\">refutes</text></g>\n");
}

static void open_drawing(Buffer *out, const DependencyGraph *graph, const GraphLayout *layout)
{
    int top = MARGIN + (graph->edge_count ? LEGEND_HEIGHT : 0);
    int width = 2 * MARGIN + (layout->width > LEGEND_WIDTH ? layout->width : LEGEND_WIDTH);
    int height = top + layout->height + MARGIN;
    ADD_NUMBERS(
        out,
        "<svg xmlns=\"http://www.w3.org/2000/svg\" class=\"dependency-graph\" role=\"group\" "
        "width=\"#\" height=\"#\" viewBox=\"# # # #\" font-size=\"#\" text-anchor=\"middle\"",
        width, height, -MARGIN, -top, width, height, FONT_SIZE_SMALL);
    ADD_NUMBERS(out, " style=\"min-width:#px", canvas_least_width(width, FONT_SIZE_SMALL));
    add_ink(out, ";font-family:" CANVAS_FONT_FAMILY ";fill:", INK_TEXT);
    buffer_printf(out, "\"><title>The dependencies among %zu claim%s</title>\n", graph->node_count,
                  graph->node_count == 1 ? "" : "s");
    if (graph->edge_count)
        draw_legend(out);
}

void dependency_graph_draw(Buffer *out, const DependencyGraph *graph)
{
    Arena arena = {0};
    Caption *captions = ARENA_ARRAY(&arena, Caption, graph->node_count + 1);
    int *heights = ARENA_ARRAY(&arena, int, graph->node_count + 1);
    EdgeNumbers *edges_from = ARENA_ARRAY(&arena, EdgeNumbers, graph->node_count + 1);
    for (size_t i = 0; i < graph->node_count; i++) {
        const GraphNode *node = &graph->nodes[i];
        captions[i] =
            (Caption){wrap(node->label, bold, TITLE_LINES), wrap(node->title, plain, TITLE_LINES),
                      wrap(node->words, plain, STATUS_LINES)};
        heights[i] = caption_height(&captions[i]) + 2 * PADDING;
    }
    for (size_t i = 0; i < graph->edge_count; i++)
        if (graph->edges[i].from != graph->edges[i].to)
            VECTOR_PUSH_IN(&arena, &edges_from[graph->edges[i].from], i);

    GraphLayout layout = dependency_layout(&arena, graph, heights);
    open_drawing(out, graph, &layout);
    for (size_t i = 0; i < graph->node_count; i++) {
        ADD_NUMBERS(out, "<g class=\"node\" data-node=\"#\">", (int)i);
        draw_edges(out, graph, &layout, edges_from[i]);
        draw_node(out, &graph->nodes[i], &captions[i], layout.boxes[i]);
        buffer_add(out, "</g>\n");
    }
    buffer_add(out, "</svg>");
    arena_free(&arena);
}
