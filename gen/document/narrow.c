/* Cuts a source down to the lines that one tree came from, and moves the tree's spans to match. */
#include "gen/document/volume.h"

/* Unused lines between two used ones are kept if they are few, so that parts stay few as well. */
enum { BRIDGED_BYTES = 2000 };

/* Whole lines of the old source, and where they stand in the new one. */
typedef struct SourceStretch {
    uint32_t from, to, moved_to;
} SourceStretch;
typedef VECTOR(SourceStretch) Stretches;

static void cover(Stretches *stretches, const Source *source, size_t from, size_t to)
{
    const SourceStretch *last = stretches->count ? &stretches->items[stretches->count - 1] : NULL;
    if (last && last->from <= from && to <= last->to)
        return;
    VECTOR_PUSH(stretches, (SourceStretch){source_line_around(source, from).offset,
                                           span_end(source_line_around(source, to))});
}

/* A container's span may run across other pages' files, so only its start counts. */
static void collect(Stretches *stretches, const Source *source, const Node *node)
{
    cover(stretches, source, node->span.offset,
          node_is_block(node) && !node->text ? node->span.offset : span_end(node->span));
    if (node->attributes)
        cover(stretches, source, node->attributes->span.offset, node->attributes->span.offset);
    if (node->claim)
        cover(stretches, source, node->claim->span.offset, node->claim->span.offset);
    for (const Node *child = node->first_child; child; child = child->next)
        collect(stretches, source, child);
}

static int compare_stretches(const void *left, const void *right)
{
    const SourceStretch *a = left, *b = right;
    return a->from != b->from ? (a->from < b->from ? -1 : 1) : (a->to > b->to) - (a->to < b->to);
}

static void merge(Stretches *stretches)
{
    VECTOR_SORT(stretches, compare_stretches);
    SourceStretch *kept = stretches->items;
    for (const SourceStretch *next = kept + 1; next < stretches->items + stretches->count; next++) {
        if (next->from > kept->to + BRIDGED_BYTES)
            *++kept = *next;
        else if (next->to > kept->to)
            kept->to = next->to;
    }
    stretches->count = (size_t)(kept + 1 - stretches->items);
}

static Span moved(const Stretches *stretches, Span span)
{
    size_t low = 0, high = stretches->count;
    while (high - low > 1) {
        size_t middle = (low + high) / 2;
        if (stretches->items[middle].from <= span.offset)
            low = middle;
        else
            high = middle;
    }
    const SourceStretch *stretch = &stretches->items[low];
    if (span.offset < stretch->from || span.offset > stretch->to)
        return (Span){stretch->moved_to, 0};
    Span kept =
        span_between(span.offset, span_end(span) < stretch->to ? span_end(span) : stretch->to);
    return (Span){stretch->moved_to + (kept.offset - stretch->from), kept.length};
}

static void move(const Stretches *stretches, Node *node)
{
    node->span = moved(stretches, node->span);
    node->text_from = moved(stretches, (Span){node->text_from, 0}).offset;
    if (node->attributes)
        node->attributes->span = moved(stretches, node->attributes->span);
    if (node->claim)
        node->claim->span = moved(stretches, node->claim->span);
    for (Node *child = node->first_child; child; child = child->next)
        move(stretches, child);
}

void document_narrow_source(Arena *arena, Document *document)
{
    const Source *whole = document->source;
    Stretches stretches = {0};
    collect(&stretches, whole, document->root);
    merge(&stretches);
    SourceJoint joint = {0};
    for (SourceStretch *next = stretches.items; next < stretches.items + stretches.count; next++)
        next->moved_to = source_append(&joint, whole, span_between(next->from, next->to));
    move(&stretches, document->root);
    Source narrow = source_join(arena, whole->path, &joint);
    document->source = arena_copy(arena, &narrow, sizeof narrow);
    VECTOR_FREE(&stretches);
}
