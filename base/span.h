/* A run of bytes in a source, by position. */
#ifndef BASE_SPAN_H
#define BASE_SPAN_H

#include "base/text.h"

typedef struct Span {
    uint32_t offset, length;
} Span;

/* From `from` up to, and not including, `to`. Empty if `to` comes first. */
static inline Span span_between(size_t from, size_t to)
{
    return (Span){(uint32_t)from, to > from ? (uint32_t)(to - from) : 0};
}

static inline uint32_t span_end(Span span)
{
    return span.offset + span.length;
}

/* From the start of `first` to the end of `last`. */
static inline Span span_through(Span first, Span last)
{
    return span_between(first.offset, span_end(last));
}

/* The span, made longer if `other` ends later. */
static inline Span span_stretched(Span span, Span other)
{
    return span_end(other) > span_end(span) ? span_through(span, other) : span;
}

static inline Text text_in(Text text, Span span)
{
    return (Text){text.data + span.offset, span.length};
}

#endif
