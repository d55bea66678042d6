/* Gathers each block's visible text into one run, so that emphasis and line breaks hide nothing,
 * and maps what prose_next_quantity finds there back to the source. */
#include "gen/check/coverage.h"

#include "gen/check/coverage_prose.h"

/* Where one text node starts in the run. */
typedef struct Piece {
    size_t start;
    const Node *node;
    bool is_declared;
} Piece;

typedef struct Scan {
    Arena *arena;
    const Source *source;
    Outline *outline;
    Buffer run;
    VECTOR(Piece) pieces;
    bool in_heading;
} Scan;

static uint32_t source_offset(const Piece *piece, size_t at)
{
    size_t within = at - piece->start;
    return piece->node->span.offset +
           (uint32_t)(within < piece->node->span.length ? within : piece->node->span.length);
}

static void add_gap(Scan *scan, Quantity quantity, size_t *piece)
{
    const Piece *pieces = scan->pieces.items;
    while (*piece + 1 < scan->pieces.count && pieces[*piece + 1].start <= quantity.from)
        ++*piece;
    size_t last = *piece;
    bool is_declared = pieces[last].is_declared;
    while (last + 1 < scan->pieces.count && pieces[last + 1].start < quantity.to)
        is_declared &= pieces[++last].is_declared;
    uint32_t from = source_offset(&pieces[*piece], quantity.from);
    uint32_t to = source_offset(&pieces[last], quantity.to);
    Gap gap = {
        {from, to > from ? to - from : 1},
        source_line_of(scan->source, from),
        arena_text(scan->arena, text_slice(buffer_text(&scan->run), quantity.from, quantity.to)),
        is_declared            ? "marked .unchecked"
        : quantity.is_relation ? "a relation in plain text, outside any formula"
                               : "a number that no expression backs",
        is_declared,
        .is_number = !quantity.is_relation};
    coverage_add(&scan->outline->coverage,
                 (Coverage){quantity.is_relation, .unread = quantity.is_relation});
    VECTOR_PUSH_IN(scan->arena, &scan->outline->gaps, gap);
}

static void end_run(Scan *scan)
{
    Prose prose = {buffer_string(&scan->run), .is_heading = scan->in_heading};
    size_t piece = 0;
    for (Quantity quantity; scan->pieces.count && prose_next_quantity(&prose, &quantity);)
        add_gap(scan, quantity, &piece);
    scan->run.length = scan->pieces.count = 0;
}

static void visit(Scan *scan, const Node *node, bool is_declared)
{
    bool is_block = node_is_block(node);
    /* The years and pages in a list of publications, or under a paper's title, claim nothing. */
    if (node_has_class(node, "credits") || node->flags & NODE_NAMES_A_CASE)
        return;
    switch (node->kind) {
    case NODE_TEXT:
        VECTOR_PUSH(&scan->pieces, (Piece){scan->run.length, node, is_declared});
        buffer_add(&scan->run, node->text);
        return;
    case NODE_SOFT_BREAK:
    case NODE_LINE_BREAK:
    case NODE_HTML:
    case NODE_FOOTNOTE_MARK:
        buffer_add_char(&scan->run, ' ');
        return;
    default:
        if (node_is_transparent(node))
            break;
        if (!is_block) {
            buffer_add_char(&scan->run, PROSE_OBJECT);
            return;
        }
        end_run(scan);
        scan->in_heading = node->kind == NODE_HEADING ||
                           (node->kind == NODE_TITLE && !(node->flags & NODE_SUMMARY));
    }
    is_declared |= node_has_class(node, "unchecked");
    for (const Node *child = node->first_child; child; child = child->next)
        visit(scan, child, is_declared);
    if (is_block) {
        end_run(scan);
        scan->in_heading = false;
    }
}

void coverage_scan_prose(Arena *arena, const Body *body, Outline *outline)
{
    Scan scan = {arena, &body->source, outline};
    visit(&scan, body->root, false);
    buffer_free(&scan.run);
    VECTOR_FREE(&scan.pieces);
}
