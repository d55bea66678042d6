/* The rules are listed for authors in docs/pages.md. */
#include "gen/check/coverage_prose.h"

#include "base/memory.h"

#include <stdlib.h>

static const char LABELS[] =
    " algorithm appendix arxiv article axiom book case ch chap chapter claim column condition "
    "conjecture corollary day def definition doi ed edition eq eqn equation ex example exercise "
    "fig figure footnote isbn issn issue item lean lemma line listing lua note p page paragraph "
    "part player pp problem prop property proposition question remark round row rule sec section "
    "stage step table theorem thm version vol volume corollaries appendices properties ";
static const char DETERMINERS[] = " a an any each either every one that the this which per ";
static const char MONTHS[] = " january february march april may june july august september "
                             "october november december jan feb apr aug sept oct nov dec ";
static const char BEFORE_A_YEAR[] =
    " in since until from by during before after around his her the ";
static const char BEFORE_A_COUNT[] =
    " is are was were be equals exactly has have worth gives only least most than period value ";
static const char NOT_PLURAL[] = " is was has as this his its thus shows proves gives states ";
/* Twelve and below are everyday words. */
static const char NUMBER_WORDS[] =
    " thirteen fourteen fifteen sixteen seventeen eighteen nineteen twenty thirty forty fifty "
    "sixty seventy eighty ninety hundred thousand million billion trillion ";
static const char SMALL_NUMBER_WORDS[] =
    " one two three four five six seven eight nine ten eleven twelve ";

static size_t prefix_length(const char *text, const char *const *prefixes)
{
    for (; *prefixes; prefixes++)
        if (*text == **prefixes && strncmp(text, *prefixes, strlen(*prefixes)) == 0)
            return strlen(*prefixes);
    return 0;
}

static size_t suffix_length(const char *text, size_t end, const char *const *suffixes)
{
    for (; *suffixes; suffixes++)
        if (text_ends_with((Text){text, end}, *suffixes))
            return strlen(*suffixes);
    return 0;
}

static const char *const SPACES[] = {" ", "\t", "\u00A0", "\u2009", "\u202F", NULL};

static size_t after_spaces(const char *text, size_t at)
{
    for (size_t length; (length = prefix_length(text + at, SPACES));)
        at += length;
    return at;
}

static size_t before_spaces(const char *text, size_t at)
{
    for (size_t length; (length = suffix_length(text, at, SPACES));)
        at -= length;
    return at;
}

static Text word_at(const char *text)
{
    Text word = {text, 0};
    while (ascii_is_letter(text[word.length]))
        word.length++;
    return word;
}

static Text word_before(const char *text, size_t at)
{
    size_t end = before_spaces(text, at), start = end;
    while (start && ascii_is_letter(text[start - 1]))
        start--;
    return (Text){text + start, end - start};
}

/* A digit, or a fraction that is one character. */
static size_t digit_length(const char *text)
{
    const unsigned char *bytes = (const unsigned char *)text;
    if (bytes[0] == 0xC2)
        return bytes[1] >= 0xBC && bytes[1] <= 0xBE ? 2 : 0;
    if (bytes[0] == 0xE2)
        return bytes[1] == 0x85 && bytes[2] >= 0x90 && bytes[2] <= 0x9E ? 3 : 0;
    if (bytes[0] == 0xEF)
        return bytes[1] == 0xBC && bytes[2] >= 0x90 && bytes[2] <= 0x99 ? 3 : 0;
    return ascii_is_digit(*text);
}

static size_t numeral_end(const char *text, size_t at)
{
    static const char *const separators[] = {",", ".", "/", "\u00A0", "\u2009", "\u202F", NULL};
    for (;;) {
        size_t separator = prefix_length(text + at, separators);
        size_t digit = digit_length(text + at + separator);
        if (!digit)
            return at;
        at += separator + digit;
    }
}

/* Numerals joined by operators. Its end is the last numeral's. */
static Quantity read_sum(const char *text, size_t from)
{
    static const char *const relations[] = {"=", "<", ">", "≤", "≥", "≠", "≈", "≡", NULL};
    static const char *const operators[] = {"+", "-", "−", "*", "×",  "·", "/", "÷",    "^", "⊕",
                                            "⊗", "(", ")", "!", "x ", "²", "³", "mod ", NULL};
    Quantity sum = {from, numeral_end(text, from)};
    for (bool has_relation = false;;) {
        size_t at = after_spaces(text, sum.to), start = at;
        for (size_t length = 1; length; at = after_spaces(text, at + length)) {
            length = prefix_length(text + at, relations);
            has_relation |= length;
            length = length ? length : prefix_length(text + at, operators);
        }
        if (at == start || !digit_length(text + at))
            return sum;
        sum.to = numeral_end(text, at);
        sum.is_relation = has_relation;
    }
}

static size_t count_of(Text text, char c)
{
    size_t count = 0;
    for (size_t i = 0; i < text.length; i++)
        count += text.data[i] == c;
    return count;
}

/* 2nd, 1970s, SHA-256, 0.1.0, 2401.01234 */
static bool is_name(const char *text, size_t from, size_t to)
{
    Text numeral = {text + from, to - from};
    bool follows_capital = from > 2 && text[from - 1] == '-' && text[from - 2] >= 'A' &&
                           text[from - 2] <= 'Z' && ascii_is_letter(text[from - 3]);
    bool is_arxiv_id =
        (numeral.length == 9 || numeral.length == 10) && numeral.data[4] == '.' &&
        (numeral.data[2] == '0' || (numeral.data[2] == '1' && numeral.data[3] <= '2'));
    return follows_capital || is_arxiv_id ||
           text_is_listed_any_case(word_at(text + to), " st nd rd th s d ") ||
           (count_of(numeral, '.') > 1 && !count_of(numeral, ','));
}

static bool is_capitalised_month(Text word)
{
    return text_is_listed_any_case(word, MONTHS) && word.data[0] <= 'Z';
}

/* Four digits are a year unless the words around them count something. */
static bool is_date(const char *text, size_t from, size_t to)
{
    Text before = word_before(text, from), after = word_at(text + after_spaces(text, to));
    if (to - from <= 2)
        return is_capitalised_month(before) || is_capitalised_month(after);
    long year = to - from == 4 ? strtol(text + from, NULL, 10) : 0;
    bool stands_alone = !from && !text[to];
    bool counts = after.length && after.data[0] >= 'a' && text_ends_with(after, "s") &&
                  !text_is_listed_any_case(after, NOT_PLURAL);
    return year >= 1500 && year < 2100 && (!stands_alone || year < 2040) &&
           (text_is_listed_any_case(before, BEFORE_A_YEAR) ||
            (!counts && !text_is_listed_any_case(before, BEFORE_A_COUNT)));
}

/* "Chapter 4", "pp. 5", "equation (2)" and "§3", but not "in this case 32". */
static bool follows_label(Prose *prose, size_t from)
{
    static const char *const signs[] = {"§", "#", "№", "No.", "no.", NULL};
    const char *text = prose->text;
    size_t end = before_spaces(text, from - (from && strchr("(-:", text[from - 1])));
    prose->label_is_plural = false;
    if (suffix_length(text, end, signs))
        return true;
    bool is_abbreviated = end && text[end - 1] == '.';
    Text word = word_before(text, end - is_abbreviated), singular = word;
    singular.length -= text_ends_with(word, "s") && !text_is_listed_any_case(word, LABELS);
    if (!text_is_listed_any_case(singular, LABELS) ||
        (is_abbreviated && !text_is_listed_any_case(
                               singular, " p pp ch chap def ed eq eqn ex fig prop sec thm vol ")))
        return false;
    prose->label_is_plural = text_ends_with(word, "s") || text_is(word, "pp");
    return word.data[0] <= 'Z' || text[from - 1] == '-' ||
           !text_is_listed_any_case(word_before(text, (size_t)(word.data - text)), DETERMINERS);
}

/* "10–14" and "2026-01-31", or "2, 3 and 5" after a plural. */
static bool extends_label(const Prose *prose, size_t from)
{
    if (!prose->label_end)
        return false;
    Text between = {prose->text + prose->label_end, from - prose->label_end};
    if (text_is(between, "-") || text_is(between, "–") || text_is(between, "--"))
        return true;
    return prose->label_is_plural &&
           (text_is(between, ", ") || text_is(between, ", and ") || text_is(between, ") and (") ||
            text_is(between, " and ") || text_is(between, " to ") || text_is(between, " or ") ||
            text_is(between, " through "));
}

/* "1.2 Sums" as a heading, and "(1)" or "1)" at the start of a clause. */
static bool is_enumeration(const Prose *prose, size_t from, size_t to)
{
    const char *text = prose->text;
    if (prose->is_heading && !from) {
        char next = text[to + strspn(text + to, ".): ")];
        return to <= 5 && !count_of((Text){text, to}, '/') && next >= 'A' && next <= 'Z';
    }
    size_t start = before_spaces(text, from - (from && text[from - 1] == '('));
    return text[to] == ')' && to - from <= 2 && (!start || strchr(".:;", text[start - 1]));
}

static size_t with_sign(const char *text, size_t from)
{
    static const char *const signs[] = {"-", "−", "+", "±", ".", NULL};
    size_t start = from - suffix_length(text, from, signs);
    return !start || text[start - 1] == ' ' || text[start - 1] == '(' ? start : from;
}

static bool read_numeral(Prose *prose, Quantity *quantity)
{
    const char *text = prose->text;
    size_t from = prose->at, to = prose->at = numeral_end(text, from);
    if (from >= prose->sum_end) {
        *quantity = read_sum(text, from);
        prose->sum_end = quantity->to;
        if (quantity->is_relation) {
            quantity->from = with_sign(text, from);
            prose->at = quantity->to;
            return true;
        }
    }
    if (extends_label(prose, from) || follows_label(prose, from) || is_name(text, from, to) ||
        is_date(text, from, to) || is_enumeration(prose, from, to)) {
        prose->label_end = to;
        return false;
    }
    *quantity = (Quantity){with_sign(text, from), to};
    return true;
}

/* Every word of the prose is asked, and few end in -een, -ty, -lion or -d. */
static bool ends_as_a_number(Text word)
{
    if (word.length < 5)
        return false;
    const char *end = word.data + word.length;
    char last = ascii_lower(end[-1]);
    return last == 'n' ? ascii_lower(end[-3]) == 'e' || ascii_lower(end[-4]) == 'l'
                       : last == 'd' || (last == 'y' && ascii_lower(end[-2]) == 't');
}

/* "thirty-one" and "six thousand" count; "twenty-first" does not. */
static bool read_number_words(Prose *prose, Text word, Quantity *quantity)
{
    const char *text = prose->text;
    size_t from = (size_t)(word.data - text);
    if (!ends_as_a_number(word) || !text_is_listed_any_case(word, NUMBER_WORDS))
        return false;
    while (text[prose->at] == '-' || text[prose->at] == ' ') {
        Text next = word_at(text + prose->at + 1);
        if (text[prose->at] == '-' && (text_ends_with(next, "th") || text_ends_with(next, "TH") ||
                                       text_is_listed_any_case(next, " first second third ")))
            return false;
        if (!text_is_listed_any_case(next, NUMBER_WORDS) &&
            !text_is_listed_any_case(next, SMALL_NUMBER_WORDS))
            break;
        prose->at += 1 + next.length;
    }
    Text before = word_before(text, from);
    *quantity = (Quantity){
        text_is_listed_any_case(before, SMALL_NUMBER_WORDS) ? (size_t)(before.data - text) : from,
        prose->at};
    return !follows_label(prose, from);
}

/* A name such as x86 or a_1.txt, or an address. */
static void skip_rest_of_name(Prose *prose, Text word)
{
    const char *text = prose->text;
    const char *next = text + prose->at;
    if ((*next == ':' && (next[1] == '/' || text_is_listed_any_case(word, " doi arxiv "))) ||
        *next == '@' || (*next == '.' && text_is(word, "www")))
        prose->at += strcspn(next, " ");
    else if (*next == '_' || ascii_is_digit(*next))
        prose->at = numeral_end(text, prose->at + (*next == '_'));
}

bool prose_next_quantity(Prose *prose, Quantity *quantity)
{
    for (const char *text = prose->text; text[prose->at];) {
        if (ascii_is_letter(text[prose->at])) {
            Text word = word_at(text + prose->at);
            prose->at += word.length;
            if (read_number_words(prose, word, quantity))
                return true;
            if (text[prose->at] != ' ')
                skip_rest_of_name(prose, word);
        } else if (!digit_length(text + prose->at)) {
            prose->at++;
        } else if (read_numeral(prose, quantity)) {
            return true;
        }
    }
    return false;
}
