#include "base/text.h"

#define XXH_INLINE_ALL
#include <xxhash.h>

/* For looking at eight bytes at once. EACH_BYTE * c is a word full of c. */
#define EACH_BYTE UINT64_C(0x0101010101010101)

static uint64_t eight_bytes_at(const char *bytes)
{
    uint64_t word;
    memcpy(&word, bytes, sizeof word);
    return word;
}

static bool is_continuation_byte(char c)
{
    return ((unsigned char)c & 0xC0) == 0x80;
}

Text text_trim(Text text)
{
    while (text.length && ascii_is_space(text.data[0]))
        text = text_slice(text, 1, text.length);
    while (text.length && ascii_is_space(text.data[text.length - 1]))
        text.length--;
    return text;
}

bool text_is_any_case(Text text, const char *string)
{
    if (text.length != strlen(string))
        return false;
    for (size_t i = 0; i < text.length; i++)
        if (ascii_lower(text.data[i]) != ascii_lower(string[i]))
            return false;
    return true;
}

static bool is_listed(Text word, const char *list, bool folds_case)
{
    if (!word.length || !*word.data)
        return false;
    char initial = folds_case ? ascii_lower(*word.data) : *word.data;
    for (const char *at = list; (at = strchr(at, initial)); at++) {
        if (at != list && at[-1] != ' ')
            continue;
        size_t same = 0;
        while (same < word.length && at[same] && at[same] != ' ' &&
               at[same] == (folds_case ? ascii_lower(word.data[same]) : word.data[same]))
            same++;
        if (same == word.length && (!at[same] || at[same] == ' '))
            return true;
    }
    return false;
}

bool text_is_listed(Text word, const char *list)
{
    return is_listed(word, list, false);
}

bool text_is_listed_any_case(Text word, const char *list)
{
    return is_listed(word, list, true);
}

size_t text_characters(Text text)
{
    size_t count = 0, i = 0;
    for (; i + sizeof(uint64_t) <= text.length; i += sizeof(uint64_t)) {
        uint64_t word = eight_bytes_at(text.data + i);
        uint64_t starts = (~word >> 7 | word >> 6) & EACH_BYTE;
        count += starts * EACH_BYTE >> 56;
    }
    for (; i < text.length; i++)
        count += !is_continuation_byte(text.data[i]);
    return count;
}

Text text_clip(Text text, size_t bytes)
{
    if (text.length <= bytes)
        return text;
    while (bytes && is_continuation_byte(text.data[bytes]))
        bytes--;
    return text_slice(text, 0, bytes);
}

uint64_t text_hash(Text text)
{
    return XXH3_64bits(text.data, text.length);
}
