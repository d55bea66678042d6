/* Each function is named for its grammar rule. One that fails leaves the position where it was. */
#include "gen/check/number_words.h"

enum { MOST_WORDS = 48 };

typedef struct NumberWords {
    Text items[MOST_WORDS];
    size_t count, next;
    bool ended_in_ordinal;
} NumberWords;

typedef struct NumberWord {
    const char *cardinal, *ordinal;
    int64_t value;
} NumberWord;

/* clang-format off */
static const NumberWord number_words[] = {
    {"zero", "zeroth", 0}, {"one", "first", 1}, {"two", "second", 2}, {"three", "third", 3},
    {"four", "fourth", 4}, {"five", "fifth", 5}, {"six", "sixth", 6}, {"seven", "seventh", 7},
    {"eight", "eighth", 8}, {"nine", "ninth", 9}, {"ten", "tenth", 10},
    {"eleven", "eleventh", 11}, {"twelve", "twelfth", 12}, {"thirteen", "thirteenth", 13},
    {"fourteen", "fourteenth", 14}, {"fifteen", "fifteenth", 15}, {"sixteen", "sixteenth", 16},
    {"seventeen", "seventeenth", 17}, {"eighteen", "eighteenth", 18},
    {"nineteen", "nineteenth", 19}, {"twenty", "twentieth", 20}, {"thirty", "thirtieth", 30},
    {"forty", "fortieth", 40}, {"fifty", "fiftieth", 50}, {"sixty", "sixtieth", 60},
    {"seventy", "seventieth", 70}, {"eighty", "eightieth", 80}, {"ninety", "ninetieth", 90},
    {"hundred", "hundredth", 100}, {"thousand", "thousandth", 1000},
    {"million", "millionth", 1000000}, {"billion", "billionth", 1000000000},
    {"trillion", "trillionth", 1000000000000},
};
/* clang-format on */

static bool split(Text text, NumberWords *words)
{
    for (size_t from = 0, to = 0; to <= text.length; to++) {
        if (to < text.length && ascii_is_letter(text.data[to]))
            continue;
        bool is_hyphen = to > from && to + 1 < text.length && text.data[to] == '-';
        if (to < text.length && text.data[to] != ' ' && !is_hyphen)
            return false;
        if (to > from && words->count == MOST_WORDS)
            return false;
        if (to > from)
            words->items[words->count++] = text_slice(text, from, to);
        from = to + 1;
    }
    return words->count > 0;
}

static bool take(NumberWords *words, const char *word)
{
    bool is_next = words->next < words->count && text_is_any_case(words->items[words->next], word);
    words->next += is_next;
    return is_next;
}

/* A word whose value is in the range, or -1. Only the last word may be an ordinal. */
static int64_t take_number(NumberWords *words, int64_t least, int64_t most)
{
    bool is_last = words->next + 1 == words->count;
    for (size_t i = 0; i < COUNT_OF(number_words); i++) {
        const NumberWord *word = &number_words[i];
        if (word->value < least || word->value > most)
            continue;
        if (take(words, word->cardinal))
            return word->value;
        if (is_last && take(words, word->ordinal)) {
            words->ended_in_ordinal = true;
            return word->value;
        }
    }
    return -1;
}

/* below_hundred = unit | teen | tens [unit] */
static int64_t below_hundred(NumberWords *words)
{
    int64_t value = take_number(words, 1, 90);
    int64_t unit = value >= 20 ? take_number(words, 1, 9) : -1;
    return unit > 0 ? value + unit : value;
}

/* rest = ["and"] below_hundred, or 0 */
static int64_t rest(NumberWords *words)
{
    size_t start = words->next;
    take(words, "and");
    int64_t value = below_hundred(words);
    if (value < 0)
        words->next = start;
    return value < 0 ? 0 : value;
}

/* group = ("a" | below_hundred) ["hundred" rest] */
static int64_t group(NumberWords *words)
{
    size_t start = words->next;
    bool is_article = start == 0 && take(words, "a");
    int64_t value = is_article ? 1 : below_hundred(words);
    if (value > 0 && take_number(words, 100, 100) > 0)
        return 100 * value + rest(words);
    return value;
}

/* whole = "zero" | {group scale} (group | rest), with falling scales */
static int64_t whole(NumberWords *words)
{
    if (take_number(words, 0, 0) == 0)
        return 0;
    int64_t total = 0;
    for (int64_t largest = INT64_MAX;;) {
        int64_t value = group(words);
        if (value < 0)
            return total ? total + rest(words) : -1;
        int64_t scale = take_number(words, 1000, largest);
        if (total && value * (scale < 0 ? 1 : scale) > largest)
            return -1;
        if (scale < 0)
            return total + value;
        total += value * scale;
        largest = scale - 1;
    }
}

static NumberWords part(const NumberWords *words, size_t from, size_t to)
{
    NumberWords some = {.count = to - from};
    memcpy(some.items, words->items + from, some.count * sizeof *some.items);
    return some;
}

/* All of the words as a whole number, or -1. */
static int64_t entire(NumberWords words, bool as_ordinal)
{
    int64_t value = whole(&words);
    return words.next == words.count && words.ended_in_ordinal == as_ordinal ? value : -1;
}

/* denominator = "half" | "quarter" | ordinal, in the plural unless the numerator is 1 */
static int64_t denominator(NumberWords words, bool is_plural)
{
    Text *last = &words.items[words.count - 1];
    if (words.count == 1 && text_is_any_case(*last, is_plural ? "halves" : "half"))
        return 2;
    if (is_plural && ascii_lower(last->data[--last->length]) != 's')
        return -1;
    if (words.count == 1 && text_is_any_case(*last, "quarter"))
        return 4;
    int64_t value = words.count == 1 ? take_number(&words, 3, INT64_MAX) : entire(words, true);
    return value > 2 && (words.count > 1 || words.ended_in_ordinal) ? value : -1;
}

/* fraction = whole denominator, if the words split that way in just one place */
static bool fraction(const NumberWords *words, int64_t *top, int64_t *bottom)
{
    size_t readings = 0;
    for (size_t cut = 1; cut < words->count; cut++) {
        bool is_article = cut == 1 && text_is_any_case(words->items[0], "an");
        int64_t above = is_article ? 1 : entire(part(words, 0, cut), false);
        int64_t below = above > 0 ? denominator(part(words, cut, words->count), above > 1) : -1;
        if (below > 0) {
            *top = above;
            *bottom = below;
            readings++;
        }
    }
    return readings == 1;
}

static int64_t lone_word(NumberWords words)
{
    if (words.count == 2 && take(&words, "a"))
        return take(&words, "dozen") ? 12 : -1;
    if (words.count > 1)
        return -1;
    if (take(&words, "no") || take(&words, "none") || take(&words, "nought"))
        return 0;
    return take(&words, "once") ? 1 : take(&words, "twice") || take(&words, "both") ? 2 : -1;
}

static const Expr *fraction_tree(Arena *arena, int64_t top, int64_t bottom)
{
    return expr_binary(arena, (Span){0}, EXPR_DIVIDE, expr_integer(arena, (Span){0}, top),
                       expr_integer(arena, (Span){0}, bottom));
}

/* number = fraction | whole ["and" fraction] | ordinal */
static const Expr *number(Arena *arena, const NumberWords *words)
{
    int64_t top = 1, bottom = 2;
    if ((words->count == 1 && text_is_any_case(words->items[0], "half")) ||
        fraction(words, &top, &bottom))
        return fraction_tree(arena, top, bottom);
    for (size_t cut = 1; cut + 2 < words->count; cut++) {
        NumberWords after = part(words, cut + 1, words->count);
        int64_t before = entire(part(words, 0, cut), false);
        if (before > 0 && text_is_any_case(words->items[cut], "and") &&
            fraction(&after, &top, &bottom))
            return expr_binary(arena, (Span){0}, EXPR_ADD, expr_integer(arena, (Span){0}, before),
                               fraction_tree(arena, top, bottom));
    }
    bool is_bare_article = words->count == 1 && text_is_any_case(words->items[0], "a");
    int64_t value = is_bare_article ? -1 : entire(*words, false);
    value = value < 0 ? entire(*words, true) : value;
    value = value < 0 ? lone_word(*words) : value;
    return value < 0 ? NULL : expr_integer(arena, (Span){0}, value);
}

const Expr *number_words_read(Arena *arena, Text text)
{
    NumberWords words = {0};
    if (!split(text, &words))
        return NULL;
    bool is_negative = take(&words, "minus") || take(&words, "negative");
    words = part(&words, words.next, words.count);
    const Expr *size = words.count ? number(arena, &words) : NULL;
    return size && is_negative ? expr_unary(arena, (Span){0}, EXPR_NEGATE, size) : size;
}
