#include "gen/markdown/margins.h"

#include "gen/markdown/tags.h"

enum { INDENT = 4 };

static size_t quote_marks_in(const char *text, size_t from, size_t to)
{
    size_t count = 0;
    for (; from < to; from++)
        count += text[from] == '>';
    return count;
}

static size_t columns_between(const char *text, size_t from, size_t to)
{
    size_t columns = 0;
    for (; from < to; from++)
        columns += text[from] == '\t' ? INDENT - columns % INDENT : 1;
    return columns;
}

/* Tab stops count from the start of the line. */
static size_t width_of(const char *text, size_t start, size_t from, size_t to)
{
    return columns_between(text, start, to) - columns_between(text, start, from);
}

static bool is_inside(const Holder *holder, const char *text, size_t start)
{
    const Line *opener = &holder->line;
    size_t at = after_quote_marks(text, start, opener->quotes);
    if (!text[start] || quote_marks_in(text, start, at) < opener->quotes)
        return false;
    return rest_is_blank(text, at) ||
           width_of(text, start, at, at + strspn(text + at, " \t")) >=
               width_of(text, opener->start, opener->content - opener->indent, opener->content) +
                   INDENT;
}

/* Writes the line up to its last margin, and gives where the rest starts. */
static size_t add_without_margins(const Margins *margins, Scanner *scanner, size_t start)
{
    const char *text = scanner->text;
    size_t at = start, column = 0, spare = 0; /* what is left of a tab that a margin ended in */
    unsigned quotes = 0;
    *scanner->parser->effort_left -= (int64_t)margins->open.count;
    for (size_t i = 0; i < margins->open.count; i++) {
        const Holder *holder = &margins->open.items[i];
        if (holder->holding != HOLDS_INDENTED || holder->line.quotes < quotes)
            continue;
        size_t from = after_quote_marks(text, at, holder->line.quotes - quotes);
        if (from > at) {
            buffer_printf(scanner->output, "%*s%.*s", (int)spare, "", (int)(from - at), text + at);
            spare = 0;
            column = columns_between(text, start, from);
        }
        quotes = holder->line.quotes;
        for (at = from; spare < INDENT && (text[at] == ' ' || text[at] == '\t'); at++) {
            size_t width = text[at] == '\t' ? INDENT - column % INDENT : 1;
            column += width;
            spare += width;
        }
        spare -= spare < INDENT ? spare : INDENT;
    }
    while (spare--)
        buffer_add_char(scanner->output, ' ');
    return at;
}

bool margins_close_before(Margins *margins, Scanner *scanner, size_t start)
{
    const char *text = scanner->text;
    size_t count = margins->open.count;
    while (count && margins->open.items[count - 1].holding != HOLDS_INDENTED)
        count--;
    if (!count || is_inside(&margins->open.items[count - 1], text, start))
        return false;
    const Line opener = margins->open.items[count - 1].line;
    margins->open.count = count - 1;
    for (size_t at = add_without_margins(margins, scanner, opener.start); at < opener.content; at++)
        buffer_add_char(scanner->output, strchr(">\t", text[at]) ? text[at] : ' ');
    scanner->copied = start;
    scan_add_closer(scanner, range_of(start, start));
    return true;
}

/* People indent HTML as they please, and four columns would make it code. */
static size_t html_margin(Margins *margins, Scanner *scanner, size_t at)
{
    const Line *line = &scanner->line;
    const char *text = scanner->text;
    bool follows_tag = margins->follows_tag;
    margins->follows_tag = false;
    size_t indent = line->quotes ? line->indent : line->content - at;
    if (!scanner->open_tags) {
        margins->tag_indent = indent;
        margins->has_gap = false;
        return 0;
    }
    margins->has_gap |= line->content == line->end;
    /* A list item would end at such a line, and part the tags. */
    if (!margins->has_gap && !line->marks && indent < margins->tag_indent &&
        text[line->content] == '<')
        buffer_printf(scanner->output, "%*s", (int)(margins->tag_indent - indent), "");
    if (line->marks != line->quotes ||
        (margins->has_gap && line->content < line->end && indent < margins->tag_indent)) {
        margins->tag_indent = indent;
        margins->has_gap = true;
    }
    if (line->marks != line->quotes || line->content == line->end ||
        indent <= margins->tag_indent || line->content - at < indent - margins->tag_indent)
        return 0;
    size_t extra = indent - margins->tag_indent;
    bool is_deep = columns_between(text, line->content - extra, line->content) >= INDENT;
    margins->follows_tag =
        is_deep &&
        (follows_tag || (text[line->content] == '<' && scan_tag(scanner, line->content).length));
    return margins->follows_tag ? extra : 0;
}

/* Numbers are often aligned to the right, and a row that starts with one is not code. */
static size_t row_margin(Margins *margins, const Scanner *scanner, size_t at, bool in_table)
{
    const Line *line = &scanner->line;
    size_t indent = line->content - at;
    if (!in_table)
        margins->row_indent = indent;
    bool is_row = in_table && !line->marks && memchr(scanner->text + at, '|', line->end - at);
    return is_row && indent >= margins->row_indent + INDENT ? indent - margins->row_indent : 0;
}

size_t margins_strip(Margins *margins, Scanner *scanner, bool in_code, bool in_table)
{
    const Line *line = &scanner->line;
    size_t at = add_without_margins(margins, scanner, line->start);
    size_t extra = in_code ? 0 : html_margin(margins, scanner, at);
    extra = extra ? extra : row_margin(margins, scanner, at, in_table);
    if (extra) {
        buffer_add_bytes(scanner->output, scanner->text + at, line->content - extra - at);
        at = line->content;
    }
    scanner->copied = at;
    size_t read = at - line->start;
    return read > scanner->output->length ? read - scanner->output->length : 0;
}

bool margins_close_at(Margins *margins, Scanner *scanner)
{
    const Holder *holder =
        margins->open.count ? &margins->open.items[margins->open.count - 1] : NULL;
    const Line *line = &scanner->line;
    if (!holder || holder->holding != HOLDS_TO_MARKS || line->marks != line->quotes ||
        !is_closing_fence(scanner->text + line->content, scanner->text + holder->line.content))
        return false;
    margins->open.count--;
    scan_add_closer(scanner, range_of(line->content, line->end));
    return true;
}

void margins_follow(Margins *margins, Scanner *scanner, const Lift *lift)
{
    if (lift->is_item) {
        margins->tag_indent = scanner->line.indent + lift->whole.to - lift->whole.from;
        margins->has_gap = true;
    }
    margins->follows_tag |= lift->kind == LIFT_TAG;
    if (lift->holding == HOLDS_TO_MARKS || lift->holding == HOLDS_INDENTED)
        VECTOR_PUSH_IN(scanner->parser->scratch, &margins->open,
                       (Holder){lift->holding, scanner->line});
}
