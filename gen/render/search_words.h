/* Text as the words that search compares: lower case, without accents, split at anything that is
 * not a letter or a digit. A symbol such as ⊕ is a word, 3.4 is one word, and 1,474 is 1474.
 * templates/search.js folds queries by the same rules. */
#ifndef GEN_RENDER_SEARCH_WORDS_H
#define GEN_RENDER_SEARCH_WORDS_H

#include "base/buffer.h"

/* Longer words are told apart by this many characters. */
enum { SEARCH_WORD_CHARACTERS = 32 };

typedef struct SearchWord {
    Text text;
    uint64_t packed; /* the bytes of a word that has fewer than eight, and otherwise 0 */
} SearchWord;

/* Fills the buffer with the text in folded form, and returns a cursor for search_next_word. */
NEVER_NULL const char *search_fold(Buffer *folded, Text text);
/* The word at the cursor, which it passes, at any length. */
Text search_take_word(const char **cursor);

/* False at the end. Most words are short, and one test of eight bytes finds where they stop. */
static inline bool search_next_word(const char **cursor, SearchWord *word)
{
    const char *start = *cursor;
    while (*start == ' ')
        start++;
    if (!*start)
        return false;
    uint64_t bytes = 0;
    memcpy(&bytes, start, sizeof bytes);
#if __BYTE_ORDER__ == __ORDER_BIG_ENDIAN__
    bytes = __builtin_bswap64(bytes);
#endif
    /* The lowest bit of `spaces` is the top bit of the first byte that is a space or less. */
    uint64_t spaces = (bytes - 0x2121212121212121U) & ~bytes & 0x8080808080808080U;
    if (spaces) {
        size_t length = (size_t)__builtin_ctzll(spaces) / 8;
        *word = (SearchWord){{start, length}, bytes & (((uint64_t)1 << 8 * length) - 1)};
        *cursor = start + length + 1;
    } else {
        *word = (SearchWord){search_take_word(&start), 0};
        *cursor = start;
    }
    return true;
}

#endif
