#include "gen/util/source.h"

Source source_make(Arena *arena, const char *path, Text text)
{
    VECTOR(uint32_t) starts = {0};
    VECTOR_PUSH_IN(arena, &starts, 0);
    for (size_t at = 0; at < text.length;) {
        const char *end = memchr(text.data + at, '\n', text.length - at);
        if (!end)
            break;
        at = (size_t)(end - text.data) + 1;
        VECTOR_PUSH_IN(arena, &starts, (uint32_t)at);
    }
    return (Source){path, text, starts.items, starts.count};
}

static size_t line_index(const Source *source, size_t offset)
{
    size_t low = 0, high = source->line_count;
    while (high - low > 1) {
        size_t middle = (low + high) / 2;
        if (source->line_starts[middle] <= offset)
            low = middle;
        else
            high = middle;
    }
    return low;
}

static size_t part_index(const Source *source, size_t offset)
{
    size_t low = 0, high = source->parts.count;
    while (high - low > 1) {
        size_t middle = (low + high) / 2;
        if (source->parts.items[middle].offset <= offset)
            low = middle;
        else
            high = middle;
    }
    return low;
}

const char *source_path_at(const Source *source, size_t offset)
{
    return source->parts.count ? source->parts.items[part_index(source, offset)].path
                               : source->path;
}

uint32_t source_line_of(const Source *source, size_t offset)
{
    size_t index = line_index(source, offset);
    if (!source->parts.count)
        return (uint32_t)index + 1;
    const SourcePart *part = &source->parts.items[part_index(source, offset)];
    return part->first_line + (uint32_t)(index - line_index(source, part->offset));
}

static Span line_at_index(const Source *source, size_t index)
{
    bool is_last = index + 1 >= source->line_count;
    return span_between(source->line_starts[index],
                        is_last ? source->text.length : source->line_starts[index + 1] - 1);
}

Span source_line_around(const Source *source, size_t offset)
{
    return line_at_index(source, line_index(source, offset));
}

Text source_line(const Source *source, uint32_t line)
{
    return text_in(source->text, line_at_index(source, line - 1));
}

uint32_t source_append(SourceJoint *joint, const Source *from, Span span)
{
    uint32_t base = (uint32_t)joint->text.length;
    VECTOR_PUSH(&joint->parts, (SourcePart){source_path_at(from, span.offset), base,
                                            source_line_of(from, span.offset)});
    for (size_t i = part_index(from, span.offset) + 1;
         i < from->parts.count && from->parts.items[i].offset < span_end(span); i++) {
        SourcePart part = from->parts.items[i];
        part.offset = base + (part.offset - span.offset);
        VECTOR_PUSH(&joint->parts, part);
    }
    Text text = text_in(from->text, span);
    buffer_add_text(&joint->text, text);
    if (!text_ends_with(text, "\n"))
        buffer_add_char(&joint->text, '\n');
    return base;
}

void source_append_indented(SourceJoint *joint, const Source *from, Span span, Text margin)
{
    VECTOR_PUSH(&joint->parts, (SourcePart){from->path, (uint32_t)joint->text.length,
                                            source_line_of(from, span.offset)});
    for (size_t at = span.offset, end; at < span_end(span); at = end + 1) {
        end = at + strcspn(from->text.data + at, "\n");
        end = end < span_end(span) ? end : span_end(span);
        buffer_add_text(&joint->text, margin);
        buffer_add_text(&joint->text, text_slice(from->text, at, end));
        buffer_add_char(&joint->text, '\n');
    }
}

Source source_join(Arena *arena, const char *path, SourceJoint *joint)
{
    size_t length = joint->text.length;
    Source source = source_make(arena, path, (Text){buffer_finish(&joint->text, arena), length});
    for (size_t i = 0; i < joint->parts.count; i++)
        VECTOR_PUSH_IN(arena, &source.parts, joint->parts.items[i]);
    VECTOR_FREE(&joint->parts);
    return source;
}
