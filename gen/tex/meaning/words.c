#include "gen/tex/meaning/words.h"

/* Each list has a space on both sides of every word. */
static const char separators[] =
    " and so hence thus therefore but while whereas also since because i e ie ";
static const char restrictions[] = " for all each every any some where with ";
static const char reasons[] = " by since because using from see as ";
/* These change what the symbols mean, so they count even in a reason. */
static const char settings[] =
    " mod modulo base binary ternary octal hex hexadecimal nim nimber nimbers xor ";
static const char denials[] = " suppose supposing assume assuming were would false wrong ";
static const char conditions[] =
    " if iff then else when whenever unless otherwise or either neither nor not no never only "
    "implies"
    " suppose supposing assume assuming provided given let were would false wrong untrue incorrect"
    " contradiction contradicts absurd impossible fails in over under within to rounded rounding"
    " nearest approx approximately about roughly remainder rem r ";

static bool next_word(Text text, size_t *at, Text *word)
{
    while (*at < text.length && !ascii_is_letter(text.data[*at]))
        ++*at;
    size_t from = *at;
    while (*at < text.length && ascii_is_letter(text.data[*at]))
        ++*at;
    *word = text_slice(text, from, *at);
    return word->length;
}

bool words_change_meaning(Text text)
{
    size_t at = 0;
    for (Text word; next_word(text, &at, &word);)
        if (text_is_listed_any_case(word, settings) || text_is_listed_any_case(word, denials))
            return true;
    return false;
}

WordRole word_role(Text text, bool sees_names)
{
    Text word;
    size_t at = 0, count = 0;
    bool is_reason = false, is_separator = true;
    for (; next_word(text, &at, &word); count++) {
        bool is_restriction = text_is_listed_any_case(word, restrictions);
        is_reason |= !count && text_is_listed_any_case(word, reasons);
        if (text_is_listed_any_case(word, settings) ||
            (!is_reason &&
             (text_is_listed_any_case(word, conditions) || (is_restriction && sees_names))))
            return WORD_QUALIFIER;
        is_separator &= is_restriction || text_is_listed_any_case(word, separators);
    }
    for (size_t i = 0; i < text.length; i++)
        is_separator &= !ascii_is_digit(text.data[i]);
    bool is_punctuation = text_is(text, ",") || text_is(text, ".") || text_is(text, ";");
    if (is_separator && (count > 1 || (count == 1 && text.length > 1) || is_punctuation))
        return WORD_SEPARATOR;
    return is_reason ? WORD_REMARK : WORD_PLAIN;
}
