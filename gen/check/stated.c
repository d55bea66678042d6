#include "gen/check/stated.h"

#include "gen/check/number_words.h"

/* clang-format off */
static const struct {
    const char *typeset, *plain;
} spellings[] = {
    {"\u2212", "-"}, {"\u2013", "-"}, {"\u2010", "-"}, {"\u2011", "-"}, {"\u2044", "/"},
    {"\u00A0", " "}, {"\u2009", " "}, {"\u202F", " "}, {"\n", " "}, {"\t", " "},
    {"\u201C", "\""}, {"\u201D", "\""}, {"ω", "omega"},
    {"½", " 1/2"}, {"⅓", " 1/3"}, {"⅔", " 2/3"}, {"¼", " 1/4"}, {"¾", " 3/4"}, {"⅕", " 1/5"},
    {"⅖", " 2/5"}, {"⅗", " 3/5"}, {"⅘", " 4/5"}, {"⅙", " 1/6"}, {"⅚", " 5/6"}, {"⅛", " 1/8"},
    {"⅜", " 3/8"}, {"⅝", " 5/8"}, {"⅞", " 7/8"},
};
/* clang-format on */

static void add_plainly(Buffer *plain, Text text)
{
    while (text.length) {
        size_t row = ascii_is_digit(*text.data) ? COUNT_OF(spellings) : 0;
        while (row < COUNT_OF(spellings) && !text_starts_with(text, spellings[row].typeset))
            row++;
        bool is_known = row < COUNT_OF(spellings);
        Text piece = is_known ? text_of(spellings[row].plain) : text_slice(text, 0, 1);
        if (*piece.data == ' ' && plain->length && plain->data[plain->length - 1] == ' ')
            piece = text_slice(piece, 1, piece.length);
        buffer_add_text(plain, piece);
        text = text_slice(text, is_known ? strlen(spellings[row].typeset) : 1, text.length);
    }
}

static bool take(Text *text, const char *prefix)
{
    if (!text_starts_with(*text, prefix))
        return false;
    *text = text_slice(*text, strlen(prefix), text->length);
    return true;
}

static size_t count_digits(Text text, size_t from)
{
    size_t to = from;
    while (to < text.length && ascii_is_digit(text.data[to]))
        to++;
    return to - from;
}

static bool take_digits(Text *text, Buffer *source)
{
    size_t count = count_digits(*text, 0);
    buffer_add_text(source, text_slice(*text, 0, count));
    *text = text_slice(*text, count, text->length);
    return count > 0;
}

/* integer = digits | one to three digits {separator, three digits} */
static bool take_integer(Text *text, Buffer *source)
{
    bool may_group = count_digits(*text, 0) <= 3 && !text_starts_with(*text, "0");
    if (!take_digits(text, source))
        return false;
    char separator = text->length ? *text->data : '\0';
    may_group &= separator == ',' || separator == ' ' || separator == '\'';
    while (may_group && count_digits(*text, 1) == 3 && *text->data == separator &&
           !(separator == ' ' && text->length > 4 && text->data[4] == '/')) {
        *text = text_slice(*text, 1, text->length);
        take_digits(text, source);
    }
    return true;
}

/* numeral = [sign] integer ["." digits | "/" integer | " " integer "/" integer] [suffix] */
static const Expr *leaf_of(Arena *arena, Buffer *digits)
{
    return expr_leaf(arena, (Span){0}, EXPR_NUMBER, text_of(buffer_finish(digits, arena)));
}

/* NULL if the text does not go on with an integer. */
static const Expr *with_integer(Arena *arena, const Expr *before, ExprKind kind, Text *text)
{
    Buffer digits = {0};
    bool is_read = take_integer(text, &digits);
    const Expr *integer = leaf_of(arena, &digits);
    return !is_read ? NULL
           : before ? expr_binary(arena, (Span){0}, kind, before, integer)
                    : integer;
}

/* numeral = [sign] integer ["." digits | "/" integer | " " integer "/" integer] [suffix] */
static const Expr *read_numeral(Arena *arena, Text text)
{
    bool is_negative = take(&text, "-");
    if (!is_negative)
        take(&text, "+");
    text = text_trim(text);
    Buffer digits = {0};
    bool is_read = take_integer(&text, &digits), has_point = take(&text, ".");
    if (has_point) {
        buffer_add(&digits, is_read ? "." : "0.");
        is_read = take_digits(&text, &digits);
    }
    const Expr *number = leaf_of(arena, &digits);
    if (!is_read)
        return NULL;
    if (!has_point && count_digits(text, text.length > 0) && take(&text, " ")) {
        const Expr *above = with_integer(arena, NULL, 0, &text);
        const Expr *part = take(&text, "/") ? with_integer(arena, above, EXPR_DIVIDE, &text) : NULL;
        number = part ? expr_binary(arena, (Span){0}, EXPR_ADD, number, part) : NULL;
    } else if (!has_point &&
               (take(&text, "st") || take(&text, "nd") || take(&text, "rd") || take(&text, "th"))) {
        number = text.length ? NULL : number;
    } else if (take(&text, "/")) {
        number = with_integer(arena, number, EXPR_DIVIDE, &text);
    }
    if (number && (take(&text, "%") || take(&text, " %")))
        number =
            expr_binary(arena, (Span){0}, EXPR_DIVIDE, number, expr_integer(arena, (Span){0}, 100));
    if (!number || text.length)
        return NULL;
    return is_negative ? expr_unary(arena, (Span){0}, EXPR_NEGATE, number) : number;
}

static const Expr *read_number(Arena *arena, Text text)
{
    const Expr *numeral = read_numeral(arena, text);
    return numeral ? numeral : number_words_read(arena, text);
}

/* To a reader "3*2" may be three plus star two, and "1-2" a range. A comment hides what follows. */
static bool is_ambiguous(Text text)
{
    for (size_t i = 1; i + 1 < text.length; i++)
        if (strchr("*-", text.data[i]) && ascii_is_digit(text.data[i - 1]) &&
            ascii_is_digit(text.data[i + 1]))
            return true;
    return memchr(text.data, '#', text.length) != NULL;
}

static const Expr *read_item(Arena *arena, Text text, bool as_string, Error *error)
{
    text = text_trim(text);
    if (!text.length || (!as_string && is_ambiguous(text))) {
        error_set(error, STATUS_BAD_INPUT, "it is empty, or could mean two things");
        return NULL;
    }
    size_t quotes = text.length >= 2 && text_starts_with(text, "\"") && text_ends_with(text, "\"");
    if (as_string)
        return expr_leaf(arena, (Span){0}, EXPR_STRING,
                         text_slice(text, quotes, text.length - quotes));
    if (text_is_any_case(text, "true") || text_is_any_case(text, "false"))
        return expr_new(arena, (Span){0}, text.length == strlen("true") ? EXPR_TRUE : EXPR_FALSE,
                        NULL, 0);
    const Expr *number = read_number(arena, text);
    return number ? number : expr_parse(arena, text, error);
}

/* Where the first item ends, and where the next starts. Commas with no space after them part
 * items only in a text that has no other separator, so "6,005 and 18,564" is two numbers. */
static size_t end_of_item(Text text, bool at_bare_commas, size_t *next)
{
    static const char *const separators[] = {", and ", ", ", "; ", " and ", ","};
    long depth = 0;
    for (size_t i = 0; i < text.length; i++) {
        depth += (strchr("([{", text.data[i]) != NULL) - (strchr(")]}", text.data[i]) != NULL);
        for (size_t j = 0; depth == 0 && j < COUNT_OF(separators) - !at_bare_commas; j++) {
            *next = i + strlen(separators[j]);
            if (text_starts_with(text_slice(text, i, text.length), separators[j]))
                return i;
        }
    }
    return *next = text.length;
}

static Text plain_text(Arena *arena, Text text)
{
    Buffer plain = {0};
    add_plainly(&plain, text);
    return text_trim(text_of(buffer_finish(&plain, arena)));
}

const Expr *stated_read_number(Arena *arena, Text text)
{
    return read_numeral(arena, plain_text(arena, text));
}

const Expr *stated_read(Arena *arena, Text text, bool as_strings, Error *error)
{
    text = plain_text(arena, text);
    const Expr *number = as_strings ? NULL : read_number(arena, text);
    if (number)
        return number;
    size_t next;
    bool at_bare_commas = end_of_item(text, false, &next) == text.length;
    if (end_of_item(text, at_bare_commas, &next) == text.length)
        return read_item(arena, text, as_strings, error);
    for (Exprs items = {0};; text = text_slice(text, next, text.length)) {
        size_t end = end_of_item(text, at_bare_commas, &next);
        const Expr *item = read_item(arena, text_slice(text, 0, end), as_strings, error);
        if (!item)
            return NULL;
        VECTOR_PUSH_IN(arena, &items, item);
        if (end == text.length)
            return expr_new(arena, (Span){0}, EXPR_LIST, items.items, items.count);
    }
}
