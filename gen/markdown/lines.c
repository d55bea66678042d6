/* Just enough of Markdown's block structure to tell how far an inline construct may reach. */
#include "gen/markdown/scan.h"

static size_t after_blanks(const char *text, size_t at)
{
    while (text[at] == ' ' || text[at] == '\t')
        at++;
    return at;
}

static bool ends_word(char c)
{
    return !c || ascii_is_space(c);
}

bool rest_is_blank(const char *text, size_t at)
{
    return ends_word(text[after_blanks(text, at)]);
}

bool follows_link_label(const char *text, size_t at)
{
    for (size_t gap = 0; at && ascii_is_space(text[at - 1]) && gap < NESTING_LIMIT; gap++)
        at--;
    return at >= 2 && strncmp(text + at - 2, "]:", 2) == 0;
}

static size_t list_mark_length(const char *text)
{
    size_t length = 0;
    while (length < 9 && ascii_is_digit(text[length]))
        length++;
    char c = text[length];
    bool is_mark = length ? c == '.' || c == ')' : c == '-' || c == '+' || c == '*';
    return is_mark && ends_word(text[length + 1]) ? length + 1 : 0;
}

size_t footnote_label_length(const char *text)
{
    if (text[0] != '[' || text[1] != '^')
        return 0;
    size_t length = 2 + strcspn(text + 2, " \t\n[]$`\\<{@&*|");
    return length > 2 && text[length] == ']' ? length + 1 : 0;
}

static size_t container_mark_length(const char *text)
{
    if (*text == '>')
        return 1;
    size_t label = footnote_label_length(text);
    return label && text[label] == ':' ? label + 1 : list_mark_length(text);
}

size_t heading_mark_length(const char *content)
{
    size_t length = *content == '#' ? strspn(content, "#") : 0;
    return length <= 6 && ends_word(content[length]) ? length : 0;
}

Line line_at(Text text, size_t start)
{
    const char *end = memchr(text.data + start, '\n', text.length - start);
    Line line = {start, after_blanks(text.data, start),
                 end ? (size_t)(end - text.data) : text.length};
    size_t margin = start;
    for (size_t length; (length = container_mark_length(text.data + line.content)); line.marks++) {
        if (text.data[line.content] == '>') {
            line.quotes++;
            margin = line.content + 1 + (text.data[line.content + 1] == ' ');
        }
        line.content = after_blanks(text.data, line.content + length);
    }
    line.indent = line.content - margin;
    line.stands_alone = heading_mark_length(text.data + line.content);
    return line;
}

size_t after_quote_marks(const char *text, size_t at, unsigned quotes)
{
    for (; quotes && text[after_blanks(text, at)] == '>'; quotes--) {
        at = after_blanks(text, at) + 1;
        at += text[at] == ' ';
    }
    return at;
}

bool is_code_fence(const char *content)
{
    if (strncmp(content, "```", 3) != 0)
        return strncmp(content, "~~~", 3) == 0;
    const char *info = content + strspn(content, "`");
    return info[strcspn(info, "`\n")] != '`';
}

bool is_closing_fence(const char *content, const char *opener)
{
    const char mark[] = {*opener, '\0'};
    size_t length = strspn(content, mark);
    return length && length >= strspn(opener, mark) && rest_is_blank(content, length);
}

bool is_table_rule(const char *content)
{
    size_t length = strspn(content, "|-: \t");
    return ends_word(content[length]) && memchr(content, '|', length) &&
           memchr(content, '-', length);
}

static bool is_underline_or_rule(const char *content)
{
    const char marks[] = {*content, ' ', '\t', '\0'};
    return strchr("-=*_", *content) && ends_word(content[strspn(content, marks)]);
}

static bool interrupts(const Line *line, const char *content, size_t indent, Reach reach)
{
    /* In a display, tildes are spaces. */
    bool is_spacing = *content == '~' && reach >= REACH_DISPLAY &&
                      (reach == REACH_DISPLAY || content[strcspn(content, "\\\n")] == '\\');
    if ((is_code_fence(content) && !is_spacing) || strncmp(content, ":::", 3) == 0)
        return true;
    if (*content == '\n' || !*content)
        return reach != REACH_ENVIRONMENT;
    if (reach >= REACH_DISPLAY)
        return false;
    size_t mark = list_mark_length(content), label = footnote_label_length(content);
    if (heading_mark_length(content) || is_table_rule(content) ||
        (label && content[label] == ':') || (mark && indent < line->indent) ||
        strncmp(content, "<!--", 4) == 0)
        return true;
    return reach == REACH_CODE && (*content == '>' || is_underline_or_rule(content) || mark == 1 ||
                                   (mark == 2 && *content == '1'));
}

size_t scan_step(Scanner *scanner, size_t at, Reach reach)
{
    const char *text = scanner->text;
    if (!text[at] || --*scanner->parser->effort_left < 0)
        return NOWHERE;
    if (text[at] != '\n')
        return at + 1;
    if (scanner->line.stands_alone)
        return NOWHERE;
    size_t start = after_quote_marks(text, at + 1, scanner->line.quotes);
    size_t content = after_blanks(text, start);
    *scanner->parser->effort_left -= (int64_t)(content - at + strcspn(text + content, "\n"));
    return interrupts(&scanner->line, text + content, content - start, reach) ? NOWHERE : content;
}

size_t scan_find(Scanner *scanner, size_t at, const char *wanted, Reach reach)
{
    size_t length = strlen(wanted);
    while (at && (scanner->text[at] != *wanted || strncmp(scanner->text + at, wanted, length) != 0))
        at = scan_step(scanner, at, reach);
    return at;
}
