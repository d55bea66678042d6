/* A growing string. A zeroed Buffer is empty. */
#ifndef BASE_BUFFER_H
#define BASE_BUFFER_H

#include "base/arena.h"
#include "base/text.h"

typedef struct Buffer {
    char *data;
    size_t length, capacity;
} Buffer;

/* Makes room for `extra` more bytes and a NUL. */
void buffer_reserve(Buffer *buffer, size_t extra);

static inline void buffer_add_bytes(Buffer *buffer, const void *bytes, size_t length)
{
    if (buffer->capacity - buffer->length <= length)
        buffer_reserve(buffer, length);
    if (length)
        memcpy(buffer->data + buffer->length, bytes, length);
    buffer->length += length;
}

static inline void buffer_add_text(Buffer *buffer, Text text)
{
    buffer_add_bytes(buffer, text.data, text.length);
}

static inline void buffer_add(Buffer *buffer, const char *string)
{
    buffer_add_bytes(buffer, string, strlen(string));
}

static inline void buffer_add_char(Buffer *buffer, char c)
{
    buffer_add_bytes(buffer, &c, 1);
}

void buffer_add_integer(Buffer *buffer, int64_t value);
/* "18,564"; "18,564 cases". */
void buffer_add_grouped(Buffer *buffer, uint64_t number);
void buffer_add_count(Buffer *buffer, uint64_t count, const char *noun);
void buffer_add_codepoint(Buffer *buffer, uint32_t codepoint);
void buffer_printf(Buffer *buffer, const char *format, ...) PRINTF_LIKE(2, 3);

/* Escaped for HTML, SVG or XML, as content or as a quoted attribute. Control characters, which
 * XML forbids, become U+FFFD. */
void buffer_add_markup_escaped(Buffer *buffer, Text text);
/* A quoted JSON string that is also safe inside a <script> element. */
void buffer_add_json_string(Buffer *buffer, Text text);
/* For addresses: every byte becomes %XX but ASCII letters, digits and those in `plain`. */
void buffer_add_percent_encoded(Buffer *buffer, Text text, const char *plain);
#define PLAIN_IN_PATH "/-._~"
#define PLAIN_IN_ADDRESS PLAIN_IN_PATH "!#$%&'()*+,:;=?@[]"

/* Both views last until the buffer next changes. */
static inline Text buffer_text(const Buffer *buffer)
{
    return (Text){buffer->data ? buffer->data : "", buffer->length};
}
NEVER_NULL const char *buffer_string(Buffer *buffer);

/* Moves the contents to an arena, and frees the buffer. */
NEVER_NULL char *buffer_finish(Buffer *buffer, Arena *arena);
void buffer_free(Buffer *buffer);

#endif
