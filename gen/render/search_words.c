#include "gen/render/search_words.h"

#include <utf8proc.h>

/* No character has a longer compatibility decomposition. */
enum { LONGEST_DECOMPOSITION = 18 };

/* Letters that Unicode does not decompose, but that people type as plainer ones. */
static const struct {
    int32_t letter;
    const char *plain;
} respellings[] = {
    {U'ß', "ss"}, {U'æ', "ae"}, {U'œ', "oe"}, {U'ø', "o"},
    {U'ł', "l"},  {U'đ', "d"},  {U'ı', "i"},  {U'ς', "σ"},
};

/* Chinese and Japanese put no spaces between words, so each character counts as one. */
static bool stands_alone(int32_t letter)
{
    return (letter >= 0x3040 && letter <= 0x9FFF) || letter >= 0x20000;
}

static void add_letter(Buffer *folded, int32_t letter)
{
    for (size_t i = 0; i < COUNT_OF(respellings); i++)
        if (respellings[i].letter == letter) {
            buffer_add(folded, respellings[i].plain);
            return;
        }
    const char *gap = stands_alone(letter) ? " " : "";
    buffer_add(folded, gap);
    buffer_add_codepoint(folded, (uint32_t)letter);
    buffer_add(folded, gap);
}

static void fold_character(Buffer *folded, int32_t character)
{
    utf8proc_category_t kind = utf8proc_category(character);
    if (kind == UTF8PROC_CATEGORY_SM || kind == UTF8PROC_CATEGORY_SO) {
        buffer_add_char(folded, ' ');
        buffer_add_codepoint(folded, (uint32_t)character);
        buffer_add_char(folded, ' ');
        return;
    }
    /* 2³ is not 23. */
    buffer_add(folded, kind == UTF8PROC_CATEGORY_NO ? " " : "");
    int32_t parts[LONGEST_DECOMPOSITION];
    utf8proc_ssize_t count = utf8proc_decompose_char(character, parts, LONGEST_DECOMPOSITION,
                                                     UTF8PROC_DECOMPOSE | UTF8PROC_COMPAT, NULL);
    for (utf8proc_ssize_t i = 0; i < count && i < LONGEST_DECOMPOSITION; i++) {
        char category = utf8proc_category_string(parts[i])[0];
        if (category == 'L' || category == 'N')
            add_letter(folded, utf8proc_tolower(parts[i]));
        else if (category != 'M')
            buffer_add_char(folded, ' ');
    }
    buffer_add(folded, kind == UTF8PROC_CATEGORY_NO ? " " : "");
}

/* The digits that follow the point or comma at this place, if a digit comes before it. */
static size_t digits_after(Text text, size_t at)
{
    size_t count = 0;
    while (at && ascii_is_digit(text.data[at - 1]) && at + 1 + count < text.length &&
           ascii_is_digit(text.data[at + 1 + count]))
        count++;
    return count;
}

/* Folds the run of ASCII that the text starts with, and gives its length. */
static size_t fold_ascii_run(Buffer *folded, Text text)
{
    buffer_reserve(folded, text.length);
    char *out = folded->data + folded->length;
    size_t length = 0;
    for (char c; length < text.length && !((c = text.data[length]) & 0x80); length++) {
        if ((c >= 'a' && c <= 'z') || c == ' ')
            *out++ = c;
        else if (ascii_is_letter(c) || ascii_is_digit(c) ||
                 (c == '.' && digits_after(text, length)))
            *out++ = ascii_lower(c);
        else if (c != ',' || digits_after(text, length) != 3)
            *out++ = ' ';
    }
    folded->length = (size_t)(out - folded->data);
    return length;
}

const char *search_fold(Buffer *folded, Text text)
{
    folded->length = 0;
    size_t at = fold_ascii_run(folded, text);
    while (at < text.length) {
        int32_t character = 0;
        utf8proc_ssize_t length = utf8proc_iterate(
            (const uint8_t *)text.data + at, (utf8proc_ssize_t)(text.length - at), &character);
        fold_character(folded, length > 0 ? character : ' ');
        at += length > 0 ? (size_t)length : 1;
        at += fold_ascii_run(folded, text_slice(text, at, text.length));
    }
    /* A space ends the last word, and the zeros after it may be read eight at a time. */
    static const char ending[1 + sizeof(uint64_t)] = " ";
    buffer_add_bytes(folded, ending, sizeof ending);
    return folded->data;
}

static Text clip_word(Text word)
{
    size_t length = 0;
    for (size_t characters = 0; length < word.length; length++)
        if ((word.data[length] & 0xC0) != 0x80 && characters++ == SEARCH_WORD_CHARACTERS)
            break;
    return text_slice(word, 0, length);
}

Text search_take_word(const char **cursor)
{
    Text word = {*cursor, (size_t)(strchr(*cursor, ' ') - *cursor)};
    *cursor += word.length + 1;
    return word.length > SEARCH_WORD_CHARACTERS ? clip_word(word) : word;
}
