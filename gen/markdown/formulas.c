/* Where formulas start and end: Pandoc's rules for dollars, and the spellings of other tools. */
#include "gen/markdown/scan.h"

static bool starts(const char *text, const char *prefix)
{
    return strncmp(text, prefix, strlen(prefix)) == 0;
}

static size_t command_length(const char *text)
{
    size_t length = 1;
    while (ascii_is_letter(text[length]))
        length++;
    return length;
}

/* Past a character, or past a backslash and the character that it escapes. */
static size_t step_in_tex(Scanner *scanner, size_t at, Reach reach)
{
    const char *text = scanner->text;
    return scan_step(scanner, at + (text[at] == '\\' && text[at + 1]), reach);
}

static size_t group_end(Scanner *scanner, size_t at, Reach reach)
{
    size_t depth = 0;
    do {
        depth += (scanner->text[at] == '{') - (scanner->text[at] == '}');
        at = step_in_tex(scanner, at, reach);
    } while (at && depth);
    return at;
}

/* \text{…} and its kin may hold dollars and quotes of their own. */
static bool takes_text(const char *command)
{
    switch (command[1]) {
    case 't':
        return (starts(command, "\\text") && !starts(command, "\\textstyle")) ||
               starts(command, "\\tag");
    case 'm':
    case 'h':
        return starts(command + 2, "box");
    default:
        return command[1] == 'i' && starts(command, "\\intertext");
    }
}

static size_t step_over_text(Scanner *scanner, size_t at, Reach reach)
{
    const char *command = scanner->text + at;
    if (*command == '\\' && takes_text(command)) {
        size_t brace = at + command_length(command);
        size_t end = scanner->text[brace] == '{' ? group_end(scanner, brace, reach) : NOWHERE;
        if (end)
            return end;
    }
    return step_in_tex(scanner, at, reach);
}

size_t scan_formula_closer(Scanner *scanner, size_t at, const char *closer, Reach reach)
{
    size_t length = strlen(closer);
    for (const char *text = scanner->text; at; at = step_over_text(scanner, at, reach)) {
        size_t plain = strcspn(text + at, "$\\`<\n");
        *scanner->parser->effort_left -= (int64_t)plain + 2;
        at += plain;
        if (text[at] == *closer && strncmp(text + at, closer, length) == 0)
            return at;
        if (text[at] == '`' || (text[at] == '<' && starts(text + at, "<!--")))
            break;
    }
    return NOWHERE;
}

static bool found(Lift *lift, size_t from, size_t body_from, size_t body_to, size_t to)
{
    lift->kind = LIFT_FORMULA;
    lift->whole = range_of(from, to);
    lift->body = range_of(body_from, body_to);
    return true;
}

static bool unclosed(Lift *lift, size_t at, size_t length, const char *hint)
{
    *lift = (Lift){LIFT_FAULT, range_of(at, at + length), .fault = "unclosed formula block",
                   .hint = hint};
    return true;
}

static bool is_space_at(const char *text, size_t at)
{
    return ascii_is_space(text[at]) || starts(text + at, "\xC2\xA0");
}

static bool starts_its_line(const Scanner *scanner, size_t at)
{
    while (scanner->text[at - 1] == ' ' || scanner->text[at - 1] == '\t' ||
           (scanner->text[at - 1] == '>' && scanner->line.quotes))
        at--;
    return scanner->text[at - 1] == '\n';
}

static bool follows_space(const Scanner *scanner, size_t at)
{
    const char *text = scanner->text;
    bool is_space = ascii_is_space(text[at - 1]) && text[at - 2] != '\\';
    return is_space || starts(text + at - 2, "\xC2\xA0") || starts_its_line(scanner, at);
}

/* $`…`$ */
static bool scan_github_span(Scanner *scanner, size_t at, Lift *lift)
{
    size_t end = scan_code_end(scanner, at + 1), ticks = strspn(scanner->text + at + 1, "`");
    return end && scanner->text[end] == '$' &&
           found(lift, at, at + 1 + ticks, end - ticks, end + 1);
}

/* $…$, with no space inside either dollar and no digit after the second */
static bool scan_inline(Scanner *scanner, size_t at, Lift *lift)
{
    const char *text = scanner->text;
    if (text[at + 1] == '`')
        return scan_github_span(scanner, at, lift);
    if (is_space_at(text, at + 1))
        return false;
    size_t closer = scan_formula_closer(scanner, at + 1, "$", REACH_FORMULA);
    return closer && !follows_space(scanner, closer) && !ascii_is_digit(text[closer + 1]) &&
           found(lift, at, at + 1, closer, closer + 1);
}

static bool follows_blank_line(const char *text, size_t at)
{
    while (at && strchr(" \t>", text[at - 1]))
        at--;
    if (!at || text[--at] != '\n')
        return false;
    while (at && strchr(" \t>", text[at - 1]))
        at--;
    return !at || text[at - 1] == '\n';
}

/* Whether the $$ here could open a display that ends within its paragraph. */
static bool has_later_partner(Scanner *scanner, size_t at)
{
    size_t next = scan_formula_closer(scanner, at + 2, "$", REACH_DISPLAY);
    return next && scanner->text[next + 1] == '$' && rest_is_blank(scanner->text, next + 2);
}

/* Blank lines may stand in a display, if its closer cannot be the next display's opener. */
static size_t find_closer_past_blank_lines(Scanner *scanner, size_t at, const char *mark)
{
    const char *text = scanner->text;
    size_t closer = scan_formula_closer(scanner, at + 2, mark, REACH_ENVIRONMENT);
    if (!closer)
        return NOWHERE;
    if (*mark == '\\')
        return !rest_is_blank(text, at + 2) || memmem(text + at, closer - at, "\n\\[", 3) ? NOWHERE
                                                                                          : closer;
    size_t after = closer + 2 + strspn(text + closer + 2, " \t");
    bool ends_block = text[after] == '\n' ? !scan_step(scanner, after, REACH_DISPLAY)
                                          : !text[after] || starts_attributes(text + after, true) ||
                                                text[after] == '(';
    if (at == scanner->line.content && rest_is_blank(text, at + 2) &&
        starts_its_line(scanner, closer) && ends_block)
        return closer;
    bool holds_prose = scan_formula_closer(scanner, at + 2, "$", REACH_ENVIRONMENT) != closer;
    return !holds_prose &&
                   (ends_block || (text[after] == '\n' && !follows_blank_line(text, closer) &&
                                   !has_later_partner(scanner, closer)))
               ? closer
               : NOWHERE;
}

/* $$…$$ */
static bool scan_display(Scanner *scanner, size_t at, Lift *lift)
{
    const char *text = scanner->text;
    if (text[at + 2] == '$')
        return false;
    size_t closer = scan_formula_closer(scanner, at + 2, "$$", REACH_DISPLAY);
    if (!closer)
        closer = find_closer_past_blank_lines(scanner, at, "$$");
    lift->is_display = true;
    if (closer)
        return found(lift, at, at + 2, closer, closer + 2);
    char next = text[at + 2];
    bool is_meant = at == scanner->line.content || rest_is_blank(text, at + 2) || next == '\\' ||
                    ascii_is_letter(next) || ascii_is_digit(next);
    return is_meant && scanner->parser->mode != READ_TITLE &&
           unclosed(lift, at, 2, "Close it with $$, or write \\$ for a dollar sign.");
}

/* \[…\] on lines of its own */
static bool scan_bracket_display(Scanner *scanner, size_t at, Lift *lift)
{
    const char *text = scanner->text;
    if (at != scanner->line.content)
        return false;
    size_t closer = scan_formula_closer(scanner, at + 2, "\\]", REACH_DISPLAY);
    if (!closer)
        closer = find_closer_past_blank_lines(scanner, at, "\\]");
    if (!closer)
        return rest_is_blank(text, at + 2) && unclosed(lift, at, 2, "Close it with \\].");
    size_t after = closer + 2 + strspn(text + closer + 2, " \t.,;");
    lift->is_display = true;
    return (rest_is_blank(text, after) || text[after] == '{' || text[after] == '`' ||
            closer > scanner->line.end) &&
           found(lift, at, at + 2, closer, closer + 2);
}

static bool is_inner_environment(Text name)
{
    return text_is(name, "aligned") || text_is(name, "gathered") || text_is(name, "split") ||
           text_is(name, "cases") || text_is(name, "array") || text_ends_with(name, "matrix");
}

/* \begin{align}…\end{align} */
static bool scan_environment(Scanner *scanner, size_t at, Lift *lift)
{
    const char *brace = scanner->text + at + strlen("\\begin");
    Text name = {brace + 1, command_length(brace) - 1};
    name.length += name.data[name.length] == '*';
    if (name.data[name.length] != '}' || !(is_math_environment(name) || is_inner_environment(name)))
        return false;
    const char *mark = arena_printf(scanner->parser->scratch, "\\end{%.*s}", TEXT_ARGS(name));
    size_t length = strlen(mark),
           closer = scan_formula_closer(scanner, at + 1, mark, REACH_ENVIRONMENT);
    lift->is_display = true;
    if (closer)
        return found(lift, at, at, closer + length, closer + length);
    return at == scanner->line.content &&
           unclosed(lift, at, length + 2,
                    arena_printf(scanner->parser->scratch, "Close it with %s.", mark));
}

/* \newcommand{…}{…} among the text, as Pandoc allows */
static bool scan_definition(Scanner *scanner, size_t at, Lift *lift)
{
    const char *text = scanner->text;
    Text command = {text + at, command_length(text + at)};
    if (!text_is(command, "\\newcommand") && !text_is(command, "\\renewcommand") &&
        !text_is(command, "\\providecommand") && !text_is(command, "\\DeclareMathOperator"))
        return false;
    size_t end = at + command.length;
    end += text[end] == '*';
    if (text[end] == '\\')
        end += command_length(text + end);
    else
        end = text[end] == '{' ? group_end(scanner, end, REACH_DISPLAY) : NOWHERE;
    while (end && text[end] == '[')
        if ((end = scan_find(scanner, end, "]", REACH_DISPLAY)))
            end++;
    end = end && text[end] == '{' ? group_end(scanner, end, REACH_DISPLAY) : NOWHERE;
    return end && found(lift, at, at, end, end);
}

bool scan_formula(Scanner *scanner, size_t at, Lift *lift)
{
    const char *text = scanner->text + at;
    *lift = (Lift){0};
    if (text[0] == '$')
        return text[1] == '$' ? scan_display(scanner, at, lift) : scan_inline(scanner, at, lift);
    if (text[0] != '\\')
        return false;
    if (text[1] == '[')
        return scan_bracket_display(scanner, at, lift);
    if (text[1] == '(') {
        size_t closer = scan_formula_closer(scanner, at + 2, "\\)", REACH_FORMULA);
        return closer && found(lift, at, at + 2, closer, closer + 2);
    }
    if (starts(text, "\\begin{"))
        return scan_environment(scanner, at, lift);
    return scan_definition(scanner, at, lift);
}
