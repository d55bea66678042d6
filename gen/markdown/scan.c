/* Copies a line for cmark, with a placeholder for each construct that is lifted out. Each lift_
 * function returns where the search goes on. */
#include "gen/markdown/scan.h"

#include "gen/load/load.h"
#include "gen/markdown/tags.h"

static void copy_up_to(Scanner *scanner, size_t at)
{
    buffer_add_bytes(scanner->output, scanner->text + scanner->copied, at - scanner->copied);
    scanner->copied = at;
}

static void record(Scanner *scanner, Lift *lift)
{
    lift->quotes = scanner->line.quotes;
    VECTOR_PUSH_IN(scanner->parser->scratch, &scanner->parser->lifts, *lift);
}

static bool is_plain_punctuation(char c)
{
    return c && c != '*' && c != '\\' && strchr(markdown_escapable, c);
}

/* Whether an odd number of ** stand before `at`, in the last stretch of its line. */
static bool is_in_bold(const char *text, size_t at)
{
    enum { LONGEST_BOLD = 500 };
    bool is_bold = false;
    for (size_t i = at; i >= 2 && text[i - 1] != '\n' && at - i < LONGEST_BOLD; i--)
        if (text[i - 1] == '*' && text[i - 2] == '*') {
            is_bold = !is_bold;
            i--;
        }
    return is_bold;
}

/* cmark takes a placeholder for a word, and ** between a word and punctuation makes nothing bold.
 * So a byte that is dropped later goes between the punctuation and the stars. */
static void guard_bold_before(Scanner *scanner, size_t at)
{
    Buffer *output = scanner->output;
    if (output->length < 3 || !text_ends_with(buffer_text(output), "**") ||
        !is_plain_punctuation(output->data[output->length - 3]) || is_in_bold(scanner->text, at))
        return;
    output->data[output->length - 2] = CONTINUATION;
    buffer_add_char(output, '*');
}

static size_t guard_bold_after(Scanner *scanner, size_t at)
{
    const char *next = scanner->text + at;
    if (next[0] != '*' || next[1] != '*' || !is_plain_punctuation(next[2]) ||
        is_in_bold(scanner->text, at))
        return at;
    buffer_printf(scanner->output, "**%c", CONTINUATION);
    return at + strlen("**");
}

static size_t emit(Scanner *scanner, Lift *lift)
{
    copy_up_to(scanner, lift->whole.from);
    guard_bold_before(scanner, lift->whole.from);
    if (lift->is_block)
        buffer_add(scanner->output, "# ");
    if (lift->is_item)
        buffer_printf(scanner->output, "%-*s", (int)(lift->whole.to - lift->whole.from), "-");
    buffer_add_char(scanner->output, PLACEHOLDER_OPEN);
    buffer_add_integer(scanner->output, (int64_t)scanner->parser->lifts.count);
    buffer_add_char(scanner->output, PLACEHOLDER_CLOSE);
    record(scanner, lift);
    return scanner->copied = guard_bold_after(scanner, lift->whole.to);
}

void scan_add_closer(Scanner *scanner, Range whole)
{
    emit(scanner, &(Lift){LIFT_DIV_FENCE, whole, .is_block = true});
}

static size_t emit_plain(Scanner *scanner, LiftKind kind, size_t from, size_t to)
{
    return emit(scanner, &(Lift){kind, range_of(from, to), range_of(from, to)});
}

static size_t emit_value_of_formula(Scanner *scanner, Lift *value, Lift *formula)
{
    formula->is_placed = true;
    record(scanner, formula);
    value->stated = STATED_FORMULA;
    return emit(scanner, value);
}

static size_t emit_unclosed_attributes(Scanner *scanner, size_t at)
{
    return emit(scanner, &(Lift){LIFT_FAULT, range_of(at, at + 1),
                                 .fault = "these attributes are never closed",
                                 .hint = "Write {.class #id key=\"value\"}."});
}

/* {check} is a slip for {.check}, which the attribute reader will explain. */
static bool starts_dotless_mark(const char *text)
{
    return strncmp(text, "{check}", 7) == 0 || strncmp(text, "{false}", 7) == 0 ||
           strncmp(text, "{unchecked}", 11) == 0;
}

static size_t lift_formula(Scanner *scanner, Lift *formula)
{
    const char *text = scanner->text;
    if (formula->kind == LIFT_FAULT)
        return emit(scanner, formula);
    size_t brace = formula->whole.to;
    if (formula->is_display && !scanner->line.stands_alone)
        brace += strspn(text + brace, " \t");
    if (text[brace] == '{' &&
        (starts_attributes(text + brace, true) || starts_dotless_mark(text + brace))) {
        size_t end = scan_attributes_end(scanner, brace);
        if (!end)
            return emit(scanner, formula);
        formula->attributes = range_of(brace, end);
        formula->whole.to = (uint32_t)end;
    }
    Lift value;
    if (!scan_value_span(scanner, formula->whole.to, true, &value) || value.kind != LIFT_VALUE)
        return emit(scanner, formula);
    value.whole.from = formula->whole.from;
    return emit_value_of_formula(scanner, &value, formula);
}

static size_t lift_at_dollar(Scanner *scanner, size_t at)
{
    Lift lift;
    if (scan_formula(scanner, at, &lift))
        return lift_formula(scanner, &lift);
    return at + strspn(scanner->text + at, "$");
}

static size_t lift_at_backslash(Scanner *scanner, size_t at)
{
    Lift lift;
    if (scan_formula(scanner, at, &lift))
        return lift_formula(scanner, &lift);
    if (scan_reference(scanner, at, &lift))
        return emit(scanner, &lift);
    return at + 1 + (at + 1 < scanner->line.end);
}

/* Code that could upset a table or a later search is lifted. The rest stays, as it may be part of
 * a link's label. Only cmark can tell whether code runs over lines, so that is searched as prose.
 */
static size_t lift_at_backtick(Scanner *scanner, size_t at)
{
    const char *text = scanner->text;
    size_t ticks = strspn(text + at, "`");
    if ((at && at == scanner->code_closer) ||
        (at == scanner->line.content && is_code_fence(text + at)))
        return at + ticks;
    Lift lift;
    if (scan_value_span(scanner, at, at && ascii_is_digit(text[at - 1]), &lift)) {
        if (lift.kind == LIFT_VALUE)
            scan_bare_numeral(scanner, &lift);
        return emit(scanner, &lift);
    }
    size_t end = scan_code_end(scanner, at);
    if ((!end || end > scanner->line.end) && ticks >= 3 && at == scanner->line.content)
        return emit_plain(scanner, LIFT_LITERAL, at, at + ticks); /* or it could become a fence */
    if (end > scanner->line.end && scanner->code_closer < at + 1)
        scanner->code_closer = end - ticks;
    if (!end || end > scanner->line.end)
        return at + ticks;
    if (ticks == 1 && at + 1 + strcspn(text + at + 1, "`\n|$&<[]\\") == end - 1)
        return end;
    return emit(scanner, &(Lift){LIFT_CODE, range_of(at, end), range_of(at + ticks, end - ticks)});
}

static size_t lift_at_bracket(Scanner *scanner, size_t at)
{
    const char *text = scanner->text;
    Lift lift, formula;
    if (scan_bracketed_value(scanner, at, &lift, &formula))
        return lift.stated == STATED_FORMULA ? emit_value_of_formula(scanner, &lift, &formula)
                                             : emit(scanner, &lift);
    if (scan_citations(scanner, at, &lift))
        return emit(scanner, &lift);
    *scanner->parser->effort_left -= (int64_t)(++scanner->openers / 4);
    if (scanner->parser->mode == READ_TITLE || text[at + 1] == '&' ||
        strncmp(text + at + 1, "\\^", 2) == 0 ||
        (text[at + 1] == '^' && !footnote_label_length(text + at))) {
        /* cmark takes any [^…] for a footnote, and loses what is inside it. */
        return emit_plain(scanner, LIFT_COMMENT, at + 1, at + 1);
    }
    return at + 1;
}

static size_t lift_at_brace(Scanner *scanner, size_t at)
{
    const char *text = scanner->text;
    bool touches =
        at && (at == scanner->copied || strchr("])`", text[at - 1])) && at != scanner->line.content;
    bool is_mark = strncmp(text + at, "{for=", 5) == 0 ||
                   strncmp(text + at, "{arithmetic=", 12) == 0 ||
                   strncmp(text + at, "{decimals=", 10) == 0;
    bool is_unnumbered = scanner->line.stands_alone && strncmp(text + at, "{-}", 3) == 0 &&
                         rest_is_blank(text, at + 3);
    bool is_sure = is_unnumbered || starts_attributes(text + at, touches || is_mark);
    bool may_end_heading =
        heading_mark_length(text + scanner->line.content) && starts_attributes(text + at, true);
    if (!is_sure && !may_end_heading)
        return at + 1;
    size_t end = scan_attributes_end(scanner, at);
    if (!is_sure && !(end && rest_is_blank(text, end)))
        return at + 1;
    if (end)
        return emit_plain(scanner, LIFT_ATTRIBUTES, at, end);
    return touches ? emit_unclosed_attributes(scanner, at) : at + 1;
}

/* A comment that starts a line and fills it, or outruns it, is a block for cmark to read. */
static size_t lift_comment(Scanner *scanner, size_t at)
{
    bool starts_line = at == scanner->line.content && scanner->parser->mode == READ_PAGE;
    size_t end = scan_find(scanner, at + 2, "-->", starts_line ? REACH_CODE : REACH_ENVIRONMENT);
    if (starts_line && (!end || end > scanner->line.end))
        return at + 1;
    if (!end || scanner->parser->mode == READ_TITLE)
        return emit_plain(scanner, LIFT_LITERAL, at, at + 1);
    if (starts_line && rest_is_blank(scanner->text, end + 3))
        return end + 3;
    return emit_plain(scanner, LIFT_COMMENT, at, end + 3);
}

/* The length of <scheme:address> or <name@host>, or 0. */
static size_t autolink_length(const char *text)
{
    size_t length = 1 + strcspn(text + 1, " \t\n<>`|");
    size_t name = 1 + strcspn(text + 1, ":@ \t\n<>$\\&");
    bool has_name = ascii_is_letter(text[1]) || ascii_is_digit(text[1]);
    bool is_address = text[name] == ':' ? name > 2 && ascii_is_letter(text[1]) : text[name] == '@';
    bool is_plain = strncmp(text, "<http", 5) == 0 || !memchr(text, '$', length);
    bool has_entity = memmem(text, length, "&#", 2);
    return has_name && is_address && is_plain && !has_entity && text[length] == '>' ? length + 1
                                                                                    : 0;
}

static size_t lift_tag(Scanner *scanner, size_t at, Tag tag)
{
    Line *line = &scanner->line;
    Text rest = text_slice(scanner->parser->text, at, line->end);
    bool is_block = tag.is_block && at == line->content && at + tag.length <= line->end &&
                    scanner->parser->mode == READ_PAGE &&
                    (tag.is_closing || text_ends_with(text_trim(rest), ">"));
    line->stands_alone |= is_block;
    if (tag.is_block && !tag.is_void)
        scanner->open_tags += tag.is_closing ? -(scanner->open_tags > 0) : 1;
    return emit(scanner, &(Lift){LIFT_TAG, range_of(at, at + tag.length), .is_block = is_block});
}

/* cmark sees no HTML but comments, so Markdown and checks go on working between tags. */
static size_t lift_at_angle(Scanner *scanner, size_t at)
{
    const char *text = scanner->text;
    if (strncmp(text + at, "<!--", 4) == 0)
        return lift_comment(scanner, at);
    bool is_title = scanner->parser->mode == READ_TITLE;
    Tag tag = is_title ? (Tag){0} : scan_tag(scanner, at);
    if (tag.length)
        return lift_tag(scanner, at, tag);
    size_t length = is_title ? 0 : autolink_length(text + at);
    if (length)
        return at + length;
    Text before = text_slice(scanner->parser->text, scanner->copied, at);
    if (text_ends_with(before, "](") || text_ends_with(before, "]: ") ||
        (at == scanner->line.content && ascii_is_letter(text[at + 1]) &&
         follows_link_label(text, at)))
        return at + 1;
    return emit_plain(scanner, LIFT_LITERAL, at, at + 1);
}

/* cmark would decode &#1; and so let an author forge a placeholder. */
static size_t lift_at_ampersand(Scanner *scanner, size_t at)
{
    const char *text = scanner->text + at;
    if (text[1] != '#')
        return at + 1;
    bool is_hex = ascii_lower(text[2]) == 'x';
    const char *digits = text + 2 + is_hex;
    size_t count = strspn(digits, is_hex ? "0123456789abcdefABCDEF" : "0123456789");
    if (!count || digits[count] != ';')
        return at + 1;
    unsigned long character = strtoul(digits, NULL, is_hex ? 16 : 10);
    if (character != '\n' && !is_forbidden_character((uint32_t)character))
        return at + 1;
    return emit_plain(scanner, LIFT_LITERAL, at, at + (size_t)(digits - text) + count + 1);
}

/* A web address may hold dollars and at signs. */
static size_t skip_at_colon(const Scanner *scanner, size_t at)
{
    const char *text = scanner->text;
    Text before = text_slice(scanner->parser->text, 0, at);
    if (strncmp(text + at, "://", 3) != 0 ||
        !(text_ends_with(before, "http") || text_ends_with(before, "https")))
        return at + 1;
    do
        at += 1 + strcspn(text + at + 1, " \t\n<>()[]{`|\\\"&");
    while (text[at] == '&' && text[at + 1] != '#');
    return at;
}

static size_t lift_at(Scanner *scanner, size_t at)
{
    Lift lift;
    if (scan_by_rules(scanner, at, false, &lift))
        return lift.kind == LIFT_FORMULA ? lift_formula(scanner, &lift) : emit(scanner, &lift);
    switch (scanner->text[at]) {
    case '$':
        return lift_at_dollar(scanner, at);
    case '\\':
        return lift_at_backslash(scanner, at);
    case '`':
        return lift_at_backtick(scanner, at);
    case '[':
        return lift_at_bracket(scanner, at);
    case '{':
        return lift_at_brace(scanner, at);
    case '<':
        return lift_at_angle(scanner, at);
    case '&':
        return lift_at_ampersand(scanner, at);
    case ':':
        return skip_at_colon(scanner, at);
    case '@':
        return scan_reference(scanner, at, &lift) ? emit(scanner, &lift) : at + 1;
    default:
        return at + 1;
    }
}

/* fence := ":::" ":"* (word? attributes? ":"*)? */
static size_t lift_div_fence(Scanner *scanner, size_t at)
{
    const char *text = scanner->text;
    size_t body = at + strspn(text + at, ":"), brace = body + strcspn(text + body, "{\n");
    size_t end = text[brace] == '{' ? scan_attributes_end(scanner, brace) : NOWHERE;
    end = end ? end + strcspn(text + end, "\n") : scanner->line.end;
    return emit(scanner,
                &(Lift){LIFT_DIV_FENCE, range_of(at, end), range_of(body, end), .is_block = true});
}

size_t scan_line(Scanner *scanner, size_t at)
{
    const size_t end = scanner->line.end;
    Lift lift;
    bool starts_line = at == scanner->line.content && scanner->parser->mode == READ_PAGE;
    if (starts_line && scan_by_rules(scanner, at, true, &lift))
        at = emit(scanner, &lift);
    else if (starts_line && strncmp(scanner->text + at, ":::", 3) == 0)
        at = lift_div_fence(scanner, at);
    while (at < end && *scanner->parser->effort_left >= 0) {
        at += strcspn(scanner->text + at, scanner->parser->grammar->stops);
        if (at < end)
            at = lift_at(scanner, at);
    }
    if (at > end)
        return at;
    copy_up_to(scanner, end);
    return end;
}
