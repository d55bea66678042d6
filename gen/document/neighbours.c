/* A value is checked only as far as it was read. Text that touches it could change what the reader
 * sees, as the minus of -[3] would, and a space could detach what was meant to be checked. Both
 * are errors. The walk follows what is visible, so neither comments nor emphasis hide a neighbour.
 */
#include "gen/document/neighbours.h"

#include <utf8proc.h>

enum { LINE_START = '\n', OBJECT = 0xFFFC };

typedef struct NeighbourWalk {
    const Metadata *metadata;
    const ValueSyntax *syntax;
    int32_t last, before_last; /* visible characters; a formula or value is an OBJECT */
    int32_t last_mark;         /* the last that is not a space */
    const Node *object;        /* the formula or value that last_mark stands for, or NULL */
    Node *value;               /* a value that the next characters would touch, or NULL */
    bool after_separator;      /* a point, comma or slash has followed that value */
    Text last_text;            /* that `last` came from; empty after anything else */
} NeighbourWalk;

static bool is_space(int32_t c)
{
    return ascii_is_space(c) || (c >= 0x80 && utf8proc_category(c) == UTF8PROC_CATEGORY_ZS);
}

static bool is_digit(int32_t c)
{
    return ascii_is_digit(c) || (c >= 0x80 && utf8proc_category(c) >= UTF8PROC_CATEGORY_ND &&
                                 utf8proc_category(c) <= UTF8PROC_CATEGORY_NO);
}

static bool is_one_of(int32_t c, const char *characters)
{
    uint8_t encoded[5] = {0};
    utf8proc_encode_char(c, encoded);
    return c && strstr(characters, (const char *)encoded);
}

static bool is_separator(int32_t c)
{
    return is_one_of(c, ".,/⁄\u2009\u202F");
}

static bool is_opening(int32_t c)
{
    return is_space(c) || is_one_of(c, "([{\"'“‘„«‹—（「『，。、：；");
}

static bool is_stated_in_words(const Node *value)
{
    const Node *stated = value->first_child;
    return stated && stated->kind == NODE_TEXT && ascii_is_letter(stated->text[0]);
}

static int32_t last_of_formula(const Node *formula)
{
    Text tex = text_trim(text_of(formula->text));
    return tex.length ? (unsigned char)tex.data[tex.length - 1] : ' ';
}

/* As in "twenty-[one]" or "non-[losing]". "day-[two]" leaves the value as it is. */
static bool ends_in_prefix(Text text)
{
    if (!text.data || !text_ends_with(text, "-"))
        return false;
    size_t start = --text.length;
    while (start && ascii_is_letter(text.data[start - 1]))
        start--;
    return text_is_listed_any_case(text_slice(text, start, text.length),
                                   "non not un anti minus negative half twenty thirty forty fifty "
                                   "sixty seventy eighty ninety");
}

/* As in "[two]-thirds". "[twelve]-pile" leaves the value as it is. */
static bool starts_with_suffix(const char *text)
{
    Text word = {text + 1, 0};
    while (*text == '-' && ascii_is_letter(word.data[word.length]))
        word.length++;
    word.length -= word.length && text_ends_with(word, "s");
    return text_is_listed_any_case(
        word,
        "half halve third quarter fourth fifth sixth seventh eighth ninth tenth twelfth sixteenth "
        "hundredth "
        "thousandth one two three four five six seven eight nine hundred thousand million billion");
}

/* Whether what precedes would be read as part of the same number. */
static bool joins_from_the_left(const NeighbourWalk *walk, const Node *value)
{
    if (walk->last == OBJECT)
        return walk->object && (walk->object->kind == NODE_VALUE ||
                                is_one_of(last_of_formula(walk->object), "0123456789-."));
    bool is_sign = is_one_of(walk->last, "-+−–±∓*∗↑↓^.‐‑") && is_opening(walk->before_last);
    is_sign |= walk->last == '*' && is_one_of(walk->before_last, "*-+");
    return is_sign || is_one_of(walk->last, "−√∛∜") || ends_in_prefix(walk->last_text) ||
           is_digit(walk->last) || (is_separator(walk->last) && is_digit(walk->before_last)) ||
           (is_stated_in_words(value) && ascii_is_letter(walk->last));
}

/* Without brackets, all that touches the span must have been read. Scripts that are written
 * without spaces may touch it, and so may the dash of a range. */
static bool may_precede_bare_value(const NeighbourWalk *walk)
{
    return is_opening(walk->last) || (walk->last == 0x2013 && !is_opening(walk->before_last)) ||
           utf8proc_category(walk->last) == UTF8PROC_CATEGORY_LO;
}

static bool could_be_stated(const Node *formula)
{
    static const char *const signs[] = {"=",    "<",    ">",        "\\le",    "\\ge",    "\\to",
                                        "\\ne", "\\in", "\\approx", "\\equiv", "\\mapsto"};
    for (size_t i = 0; i < COUNT_OF(signs); i++) {
        const char *sign = strstr(formula->text, signs[i]);
        if (sign && (*sign != '\\' || !text_starts_with(text_of(sign), "\\left")))
            return false;
    }
    return !(formula->flags & NODE_DISPLAY) && !is_one_of(last_of_formula(formula), "+-:,");
}

static bool is_detached(const NeighbourWalk *walk, const Node *value)
{
    if (value->first_child || !is_space(walk->last))
        return false;
    if (walk->object)
        return walk->object->kind == NODE_FORMULA && could_be_stated(walk->object);
    return walk->last_mark == ']' || is_digit(walk->last_mark);
}

/* What was read is not what the author stated, so it is not compared. */
static void report_touching(NeighbourWalk *walk, Node *value)
{
    value->first_child = NULL;
    metadata_fault(walk->metadata, value->span, walk->syntax->hint,
                   "text touches this value but would not be checked with it");
}

static void see(NeighbourWalk *walk, int32_t c)
{
    if (c >= 0x80 && utf8proc_category(c) == UTF8PROC_CATEGORY_CF)
        return;
    if (walk->value) {
        bool extends_word = ascii_is_letter(c) && is_stated_in_words(walk->value);
        if (is_digit(c) || ((extends_word || is_one_of(c, "*∗↑↓⇑⇓^%‰")) && !walk->after_separator))
            report_touching(walk, walk->value);
        walk->after_separator = !walk->after_separator && is_separator(c);
        if (!walk->after_separator)
            walk->value = NULL;
    }
    if (c == OBJECT)
        walk->last_text = (Text){0};
    walk->before_last = walk->last;
    walk->last = c;
    if (!is_space(c)) {
        walk->last_mark = c;
        walk->object = NULL;
    }
}

static void see_boundary(NeighbourWalk *walk)
{
    *walk = (NeighbourWalk){walk->metadata, walk->syntax, LINE_START, LINE_START, LINE_START};
}

static void see_characters(NeighbourWalk *walk, Text text)
{
    for (size_t at = 0; at < text.length;) {
        int32_t c;
        ssize_t length = utf8proc_iterate((const uint8_t *)text.data + at, -1, &c);
        see(walk, length > 0 ? c : '?');
        at += length > 0 ? (size_t)length : 1;
    }
}

static bool is_plain(Text text)
{
    for (size_t i = 0; i < text.length; i++)
        if (text.data[i] & 0x80)
            return false;
    return true;
}

/* Only the two characters at each end of a text, and the last before any spaces, are anyone's
 * neighbours. Outside ASCII those take more bytes, and some are invisible. */
static void see_text(NeighbourWalk *walk, Text text)
{
    enum { PLAIN_EDGE = 2, WIDE_EDGE = 24 };
    if (walk->value && !walk->after_separator && starts_with_suffix(text.data)) {
        report_touching(walk, walk->value);
        walk->value = NULL;
    }
    walk->last_text = text.length ? text : walk->last_text;
    size_t head = walk->value ? text_clip(text, WIDE_EDGE).length : 0;
    size_t tail = text_trim(text).length ? text.length : 0;
    while (tail > head && text.data[tail - 1] == ' ')
        tail--;
    size_t edge = tail >= PLAIN_EDGE && is_plain(text_slice(text, tail - PLAIN_EDGE, tail))
                      ? PLAIN_EDGE
                      : WIDE_EDGE;
    tail = tail > head + edge ? text_clip(text, tail - edge).length : head;
    see_characters(walk, text_slice(text, 0, head));
    see_characters(walk, text_slice(text, tail, text.length));
}

/* 50`= 1/2`% states 50%. */
static void take_percent_sign(Arena *arena, Node *value)
{
    Node *stated = value->first_child, *next = value->next;
    if (!stated || stated->kind != NODE_TEXT || !next || next->kind != NODE_TEXT ||
        *next->text != '%' || is_stated_in_words(value))
        return;
    stated->text = arena_printf(arena, "%s%%", stated->text);
    next->text++;
    next->span = span_between(++next->text_from, span_end(next->span));
}

static void see_value(NeighbourWalk *walk, Node *value)
{
    take_percent_sign(walk->metadata->arena, value);
    if (walk->syntax->bare_flag && is_detached(walk, value))
        metadata_fault(walk->metadata, value->span,
                       "If it is not the stated value, put a word or a comma between them.",
                       "remove the space before this span: a stated value must touch it");
    else if (joins_from_the_left(walk, value) ||
             (value->flags & walk->syntax->bare_flag && !may_precede_bare_value(walk)))
        report_touching(walk, value);
    value->flags &= ~walk->syntax->bare_flag;
    walk->value = NULL;
    see(walk, OBJECT);
    walk->object = walk->value = value;
    walk->after_separator = false;
}

/* [31]'= 2^5 - 1' and [31]`2^5 - 1` would show as text and code. */
static void report_misspelt_span(NeighbourWalk *walk, const Node *node)
{
    static const char *const openings[] = {"'=", "‘=", "’=", "´=", "\"=", "(= ", "{= "};
    bool is_misspelt = node->kind == NODE_CODE && node->text[strspn(node->text, " ")] != '=';
    for (size_t i = 0; i < COUNT_OF(openings) && node->kind == NODE_TEXT; i++)
        is_misspelt |= strncmp(node->text, openings[i], strlen(openings[i])) == 0;
    if (is_misspelt)
        metadata_fault(walk->metadata, node->span,
                       "If it is not one, put a space after the bracket.",
                       "this looks like a stated value, which is written [31]`= expression`");
}

static void visit(NeighbourWalk *walk, Node *node)
{
    if (walk->last == ']' && walk->syntax->bare_flag)
        report_misspelt_span(walk, node);
    bool is_transparent = node_is_transparent(node);
    if (node->kind == NODE_TEXT || node->kind == NODE_CODE) {
        see_text(walk, text_of(node->text));
        walk->last_mark = node->kind == NODE_CODE ? '`' : walk->last_mark;
    } else if (node->kind == NODE_SOFT_BREAK) {
        see_text(walk, text_of(" "));
    } else if (node->kind == NODE_VALUE) {
        see_value(walk, node);
    } else if (node->kind == NODE_FORMULA) {
        if (walk->value && (ascii_is_digit(node->text[0]) || node->text[0] == '^'))
            report_touching(walk, walk->value);
        see(walk, OBJECT);
        walk->object = node;
    } else if (node->kind != NODE_HTML || walk->syntax->separates(node)) {
        if (!is_transparent)
            see_boundary(walk);
        for (Node *child = node->first_child; child; child = child->next)
            visit(walk, child);
        if (!is_transparent)
            see_boundary(walk);
    }
}

void check_neighbours(const Metadata *metadata, const ValueSyntax *syntax, Node *root)
{
    visit(&(NeighbourWalk){metadata, syntax}, root);
}
