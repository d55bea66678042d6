/* Text that was read, and where each of its bytes came from.
 *
 * A source is one file, or lines from several files joined end to end. Spans count bytes of the
 * joined text, so a span alone tells which file and line it stands in. */
#ifndef GEN_UTIL_SOURCE_H
#define GEN_UTIL_SOURCE_H

#include "base/buffer.h"
#include "base/span.h"
#include "base/vector.h"

/* Consecutive lines of one file. */
typedef struct SourcePart {
    const char *path;
    uint32_t offset;     /* where they start in the joined text */
    uint32_t first_line; /* in the file */
} SourcePart;
typedef VECTOR(SourcePart) SourceParts;

/* After normalisation: valid UTF-8 with LF line ends, followed by a NUL. */
typedef struct Source {
    const char *path; /* as messages show it: "content/nim.md". Of several files, the main one */
    Text text;
    const uint32_t *line_starts;
    size_t line_count;
    SourceParts parts; /* none if the text is the file at `path`, whole */
} Source;

/* Borrows the path and the text. */
Source source_make(Arena *arena, const char *path, Text text);
/* The file that a byte came from, and its line there, counting from 1. */
NEVER_NULL const char *source_path_at(const Source *source, size_t offset);
uint32_t source_line_of(const Source *source, size_t offset);
/* The line that holds a byte, without its line end. */
Span source_line_around(const Source *source, size_t offset);
/* A line of a source that is one file, without its line end. */
Text source_line(const Source *source, uint32_t line);

/* A source that is being joined. A zeroed one is empty. */
typedef struct SourceJoint {
    Buffer text;
    SourceParts parts;
} SourceJoint;

/* Appends bytes of another source, then a line end if they lack one. Gives the offset at which
 * they now stand. */
uint32_t source_append(SourceJoint *joint, const Source *from, Span span);
/* The same for lines of one file, with the margin before each. */
void source_append_indented(SourceJoint *joint, const Source *from, Span span, Text margin);
/* Moves the joint's contents to the arena. */
Source source_join(Arena *arena, const char *path, SourceJoint *joint);

#endif
