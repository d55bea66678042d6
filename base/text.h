/* A borrowed run of bytes. It need not end in NUL. */
#ifndef BASE_TEXT_H
#define BASE_TEXT_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

typedef struct Text {
    const char *data;
    size_t length;
} Text;

/* For printf: printf("%.*s", TEXT_ARGS(text)). */
#define TEXT_ARGS(text) (int)(text).length, (text).data

static inline Text text_of(const char *string)
{
    return (Text){string, strlen(string)};
}

/* Bytes `from` up to, and not including, `to`. */
static inline Text text_slice(Text text, size_t from, size_t to)
{
    return (Text){text.data + from, to - from};
}

static inline bool text_equals(Text a, Text b)
{
    return a.length == b.length && (a.length == 0 || memcmp(a.data, b.data, a.length) == 0);
}

static inline bool text_is(Text text, const char *string)
{
    return text_equals(text, text_of(string));
}

/* Most prefixes that are tried fail on their first byte, so that is compared before the rest. */
static inline bool text_starts_with(Text text, const char *prefix)
{
    if (*prefix && (!text.length || *text.data != *prefix))
        return false;
    return text.length >= strlen(prefix) && text_is(text_slice(text, 0, strlen(prefix)), prefix);
}

static inline bool text_ends_with(Text text, const char *suffix)
{
    size_t length = strlen(suffix);
    return text.length >= length &&
           text_is(text_slice(text, text.length - length, text.length), suffix);
}

/* Unlike <ctype.h>, these ignore the locale and accept any int. */
static inline bool ascii_is_digit(int c)
{
    return c >= '0' && c <= '9';
}

static inline bool ascii_is_letter(int c)
{
    return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z');
}

static inline bool ascii_is_space(int c)
{
    return c == ' ' || (c >= '\t' && c <= '\r');
}

static inline char ascii_lower(char c)
{
    return (char)(c >= 'A' && c <= 'Z' ? c + ('a' - 'A') : c);
}

Text text_trim(Text text);
bool text_is_any_case(Text text, const char *string);

/* Whether the word is in a list of words that spaces separate. An empty word is in none. */
bool text_is_listed(Text word, const char *list);
/* The same for a word in any case, and a list in lower case. */
bool text_is_listed_any_case(Text word, const char *list);

/* The number of UTF-8 characters. */
size_t text_characters(Text text);

/* The longest prefix of at most `bytes` bytes that does not split a UTF-8 character. */
Text text_clip(Text text, size_t bytes);

/* A fast hash for tables. It is the same in every run. */
uint64_t text_hash(Text text);

#endif
