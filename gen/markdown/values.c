/* Code spans, and the value spans among them with what they state. */
#include "gen/markdown/scan.h"

size_t scan_code_end(Scanner *scanner, size_t at)
{
    size_t ticks = strspn(scanner->text + at, "`");
    for (at += ticks; (at = scan_find(scanner, at, "`", REACH_CODE));) {
        size_t run = strspn(scanner->text + at, "`");
        at += run;
        *scanner->parser->effort_left -= (int64_t)run;
        if (run == ticks)
            return at;
    }
    return NOWHERE;
}

static size_t after_spaces(const char *text, size_t at)
{
    while (text[at] == ' ' || text[at] == '\t' || (text[at] == '\xC2' && text[at + 1] == '\xA0'))
        at += 1 + (text[at] == '\xC2');
    return at;
}

/* `=`, `==` and `=>` are code about operators. Beside a stated value, no spacing makes code. */
bool scan_value_span(Scanner *scanner, size_t at, bool follows_statement, Lift *lift)
{
    const char *text = scanner->text;
    if (text[at] != '`')
        return false;
    size_t sign = follows_statement ? after_spaces(text, at + 1) : at + 1;
    if (text[sign] != '=' || (!follows_statement && strchr("=<>~:!", text[sign + 1])))
        return false;
    size_t body = after_spaces(text, sign + 1);
    if (text[body] == '`' && !follows_statement)
        return false;
    /* An expression may wrap before a minus sign, which is then no list. */
    size_t end = scan_find(scanner, body, "`", REACH_FORMULA);
    if (end && text[end + 1] != '`')
        *lift = (Lift){LIFT_VALUE, range_of(at, end + 1), range_of(body, end)};
    else if (follows_statement || body > sign + 1)
        *lift = (Lift){LIFT_FAULT, range_of(at, sign + 1), .fault = "unclosed value span",
                       .hint = "End the expression with one backtick."};
    else
        return false;
    return true;
}

static size_t closing_bracket(Scanner *scanner, size_t at)
{
    const char *text = scanner->text;
    size_t depth = 0;
    do {
        depth += (text[at] == '[') - (text[at] == ']');
        if (!depth)
            return at;
        at = scan_step(scanner, at + (text[at] == '\\' && text[at + 1]), REACH_FORMULA);
    } while (at && text[at] != '`');
    return NOWHERE;
}

bool scan_bracketed_value(Scanner *scanner, size_t at, Lift *lift, Lift *formula)
{
    size_t closer = closing_bracket(scanner, at);
    if (!closer || !scan_value_span(scanner, closer + 1, true, lift) || lift->kind != LIFT_VALUE)
        return false;
    Text stated = text_trim(text_slice(scanner->parser->text, at + 1, closer));
    size_t from = (size_t)(stated.data - scanner->text);
    lift->whole.from = (uint32_t)at;
    lift->stated_text = range_of(from, from + stated.length);
    bool is_formula = scan_formula(scanner, from, formula) && formula->kind == LIFT_FORMULA &&
                      formula->whole.to == lift->stated_text.to;
    lift->stated = is_formula ? STATED_FORMULA : STATED_TEXT;
    return true;
}

static size_t ending_length(Text text, const char *const *endings)
{
    for (; *endings; endings++)
        if (text_ends_with(text, *endings))
            return strlen(*endings);
    return 0;
}

static bool ends_in_digit(Text text)
{
    return text.length && ascii_is_digit(text.data[text.length - 1]);
}

static bool ends_in_word(Text text)
{
    return ends_in_digit(text) || (text.length && ascii_is_letter(text.data[text.length - 1]));
}

/* numeral := sign? "."? digits (separator digits)*
 * A dash that follows another number makes a range, and is no sign. */
void scan_bare_numeral(const Scanner *scanner, Lift *lift)
{
    static const char *const separators[] = {",", ".",      "/",      "⁄",      "'",
                                             "’", "\u00A0", "\u2009", "\u202F", NULL};
    static const char *const signs[] = {"+-", "-", "+", "−", "–", "±", NULL};
    Text before = text_slice(scanner->parser->text, scanner->copied, lift->whole.from);
    if (!ends_in_digit(before))
        return;
    for (;;) {
        while (ends_in_digit(before))
            before.length--;
        Text further = {before.data, before.length - ending_length(before, separators)};
        if (!ends_in_digit(further))
            break;
        before = further;
    }
    if (text_ends_with(before, ".") && !ends_in_word((Text){before.data, before.length - 1}))
        before.length--;
    Text unsigned_part = {before.data, before.length - ending_length(before, signs)};
    bool follows_number = ends_in_digit(unsigned_part) ||
                          (!unsigned_part.length && scanner->copied > scanner->line.content);
    if (!follows_number || !text_ends_with(before, "–"))
        before = unsigned_part;
    lift->stated = STATED_NUMERAL;
    lift->stated_text = range_of(scanner->copied + before.length, lift->whole.from);
    lift->whole.from = lift->stated_text.from;
}
