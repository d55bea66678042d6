#include "base/buffer.h"

#include <stdio.h>
#include <stdlib.h>

void buffer_reserve(Buffer *buffer, size_t extra)
{
    if (buffer->capacity - buffer->length > extra)
        return;
    size_t needed = buffer->length + extra + 1;
    size_t doubled = buffer->capacity ? 2 * buffer->capacity : 256;
    buffer->capacity = needed > doubled ? needed : doubled;
    buffer->data = memory_resize(buffer->data, buffer->capacity, 1);
}

void buffer_add_integer(Buffer *buffer, int64_t value)
{
    char digits[20];
    size_t start = sizeof digits;
    uint64_t rest = value < 0 ? 0 - (uint64_t)value : (uint64_t)value;
    do {
        digits[--start] = (char)('0' + rest % 10);
        rest /= 10;
    } while (rest);
    if (value < 0)
        digits[--start] = '-';
    buffer_add_bytes(buffer, digits + start, sizeof digits - start);
}

void buffer_add_codepoint(Buffer *buffer, uint32_t codepoint)
{
    static const unsigned char lead[] = {0x00, 0xC0, 0xE0, 0xF0};
    int following = (codepoint >= 0x80) + (codepoint >= 0x800) + (codepoint >= 0x10000);
    buffer_add_char(buffer, (char)(lead[following] | codepoint >> 6 * following));
    while (following--)
        buffer_add_char(buffer, (char)(0x80 | (codepoint >> 6 * following & 0x3F)));
}

void buffer_printf(Buffer *buffer, const char *format, ...)
{
    for (size_t needed = 64;;) {
        buffer_reserve(buffer, needed);
        size_t room = buffer->capacity - buffer->length;
        va_list arguments;
        va_start(arguments, format);
        needed = (size_t)vsnprintf(buffer->data + buffer->length, room, format, arguments);
        va_end(arguments);
        if (needed < room) {
            buffer->length += needed;
            return;
        }
    }
}

/* Besides control characters, the bytes that each format must escape. */
typedef bool Specials[256];
static const Specials in_markup = {['"'] = 1, ['<'] = 1, ['>'] = 1, ['&'] = 1, ['\''] = 1},
                      in_json = {['"'] = 1, ['<'] = 1, ['\\'] = 1};

/* Adds the bytes that come before the first special one, and returns the rest. */
static Text add_plain(Buffer *buffer, Text text, const Specials specials)
{
    const unsigned char *bytes = (const unsigned char *)text.data;
    size_t length = 0;
    while (length < text.length && bytes[length] >= ' ' && !specials[bytes[length]])
        length++;
    buffer_add_bytes(buffer, bytes, length);
    return text_slice(text, length, text.length);
}

static const char *markup_escape(char c)
{
    switch (c) {
    case '&':
        return "&amp;";
    case '<':
        return "&lt;";
    case '>':
        return "&gt;";
    case '"':
        return "&quot;";
    case '\'':
        return "&#39;";
    case '\n':
        return "\n";
    case '\t':
        return "\t";
    default:
        return "\xEF\xBF\xBD";
    }
}

void buffer_add_markup_escaped(Buffer *buffer, Text text)
{
    while (text.length && (text = add_plain(buffer, text, in_markup)).length) {
        buffer_add(buffer, markup_escape(*text.data));
        text = text_slice(text, 1, text.length);
    }
}

/* The first byte of `rest`, which is special. */
static void add_json_escape(Buffer *buffer, Text rest)
{
    char c = rest.data[0], next = rest.length > 1 ? rest.data[1] : ' ';
    if (c == '<' && !ascii_is_letter(next) && next != '/' && next != '!')
        buffer_add_char(buffer, c);
    else if (c == '"' || c == '\\' || c == '\n')
        buffer_add_bytes(buffer, (char[]){'\\', c == '\n' ? 'n' : c}, 2);
    else
        buffer_printf(buffer, "\\u%04x", c);
}

void buffer_add_json_string(Buffer *buffer, Text text)
{
    buffer_add_char(buffer, '"');
    while (text.length && (text = add_plain(buffer, text, in_json)).length) {
        add_json_escape(buffer, text);
        text = text_slice(text, 1, text.length);
    }
    buffer_add_char(buffer, '"');
}

void buffer_add_percent_encoded(Buffer *buffer, Text text, const char *plain)
{
    size_t start = 0;
    for (size_t i = 0; i < text.length; i++) {
        unsigned char c = (unsigned char)text.data[i];
        if (ascii_is_letter(c) || ascii_is_digit(c) || (c && strchr(plain, c)))
            continue;
        buffer_add_text(buffer, text_slice(text, start, i));
        buffer_printf(buffer, "%%%02X", c);
        start = i + 1;
    }
    buffer_add_text(buffer, text_slice(text, start, text.length));
}

void buffer_add_grouped(Buffer *buffer, uint64_t number)
{
    if (number < 1000) {
        buffer_add_integer(buffer, (int64_t)number);
        return;
    }
    buffer_add_grouped(buffer, number / 1000);
    buffer_printf(buffer, ",%03u", (unsigned)(number % 1000));
}

void buffer_add_count(Buffer *buffer, uint64_t count, const char *noun)
{
    buffer_add_grouped(buffer, count);
    buffer_add_char(buffer, ' ');
    buffer_add(buffer, noun);
    buffer_add(buffer, count == 1 ? "" : "s");
}

const char *buffer_string(Buffer *buffer)
{
    buffer_reserve(buffer, 0);
    buffer->data[buffer->length] = '\0';
    return buffer->data;
}

char *buffer_finish(Buffer *buffer, Arena *arena)
{
    char *string = arena_text(arena, buffer_text(buffer));
    buffer_free(buffer);
    return string;
}

void buffer_free(Buffer *buffer)
{
    free(buffer->data);
    *buffer = (Buffer){0};
}
