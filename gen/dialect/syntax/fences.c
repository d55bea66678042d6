/* Fenced blocks that have a name, an argument and options. */
#include "gen/dialect/syntax/blocks.h"

Range word_from(const char *text, size_t at, const char *also)
{
    size_t end = at;
    while (ascii_is_letter(text[end]) || ascii_is_digit(text[end]) ||
           (text[end] && strchr(also, text[end])))
        end++;
    return range_of(at, end);
}

Range range_trimmed(const char *text, Range range)
{
    while (range.from < range.to && ascii_is_space(text[range.from]))
        range.from++;
    while (range.from < range.to && ascii_is_space(text[range.to - 1]))
        range.to--;
    return range;
}

Range range_unquoted(const char *text, Range range)
{
    range = range_trimmed(text, range);
    bool is_quoted = range.to - range.from >= 2 && strchr("\"'", text[range.from]) &&
                     text[range.to - 1] == text[range.from];
    return is_quoted ? range_of(range.from + 1, range.to - 1) : range;
}

size_t after_fence(const char *text, size_t at, const char *marks)
{
    const char mark[] = {text[at], '\0'};
    size_t length = strspn(text + at, mark);
    return length >= 3 && strchr(marks, *mark) ? at + length + strspn(text + at + length, " ")
                                               : NOWHERE;
}

/* Moves to the line after `line`. False at the end of the text, or of the quote. */
static bool next_line(Scanner *scanner, Line *line)
{
    Parser *parser = scanner->parser;
    if (line->end >= parser->text.length || *parser->effort_left < 0)
        return false;
    *line = line_at(parser->text, line->end + 1);
    *parser->effort_left -= (int64_t)(line->end - line->start) + 1;
    size_t margin = after_quote_marks(scanner->text, line->start, scanner->line.quotes);
    line->content = margin + strspn(scanner->text + margin, " \t");
    return line->quotes >= scanner->line.quotes;
}

static bool is_option(const char *content)
{
    if (*content != ':')
        return strncmp(content, "#|", 2) == 0;
    size_t end = word_from(content, 1, "-_").to;
    return end > 1 && content[end] == ':' &&
           (!content[end + 1] || ascii_is_space(content[end + 1]));
}

size_t scan_options(Scanner *scanner, Lift *lift)
{
    const char *text = scanner->text;
    Line line = scanner->line;
    size_t end = line.end;
    bool has_line = next_line(scanner, &line);
    if (has_line && is_closing_fence(text + line.content, "---")) {
        while ((has_line = next_line(scanner, &line)) &&
               !is_closing_fence(text + line.content, "---") &&
               !is_closing_fence(text + line.content, text + scanner->line.content)) {
        }
        end = has_line && text[line.content] == '-' ? line.end : end;
    } else {
        for (; has_line && is_option(text + line.content); has_line = next_line(scanner, &line))
            end = line.end;
    }
    lift->attributes = range_of(scanner->line.end, end);
    return end;
}

bool scan_literal_block(Scanner *scanner, size_t at, Lift *lift, LiftBuilder *build)
{
    Line line = {.end = scan_options(scanner, lift)};
    size_t body = line.end + 1;
    while (next_line(scanner, &line)) {
        if (!is_closing_fence(scanner->text + line.content, scanner->text + at))
            continue;
        lift->body = range_of(body, line.start);
        lift->is_block = true;
        return lift_as(lift, range_of(at, line.end), build);
    }
    return false;
}

Range option_of(const Parser *parser, const Lift *lift, const char *keys)
{
    const char *text = parser->text.data;
    for (size_t at = lift->attributes.from, end; at < lift->attributes.to; at = end) {
        at += 1 + strspn(text + at + 1, " \t>#|:");
        end = at + strcspn(text + at, "\n");
        Range key = word_from(text, at, "-_.");
        if (text[key.to] == ':' && text_is_listed(parser_slice(parser, key), keys))
            return range_unquoted(text, range_of(key.to + 1, end));
    }
    return (Range){0};
}

/* A quoted value ends at its quote, and a bare one at a comma or a space. */
static Range value_from(const char *text, size_t at, size_t limit)
{
    bool is_quoted = text[at] == '"' || text[at] == '\'';
    size_t end = at + is_quoted;
    while (end < limit && (is_quoted ? text[end] != text[at] : !strchr(", \n", text[end])))
        end += 1 + (text[end] == '\\' && end + 1 < limit);
    return range_of(at + is_quoted, end);
}

Range argument_of(const Parser *parser, const Lift *lift, const char *keys)
{
    const char *text = parser->text.data;
    for (size_t at = lift->argument.from; at < lift->argument.to; at++) {
        Range key = word_from(text, at, "-_.");
        at = key.to + strspn(text + key.to, " ");
        if (text[at] != '=' || at + 1 >= lift->argument.to) {
            at = key.to;
            continue;
        }
        Range value = value_from(text, at + 1 + strspn(text + at + 1, " "), lift->argument.to);
        if (text_is_listed(parser_slice(parser, key), keys))
            return value;
        at = value.to;
    }
    return (Range){0};
}

Node *code_block_from(Parser *parser, const Lift *lift, Text language)
{
    const char *text = parser->text.data;
    size_t start = lift->whole.from;
    while (start && text[start - 1] != '\n')
        start--;
    size_t indent = line_at(parser->text, start).indent;
    Node *block = parser_node(parser, NODE_CODE_BLOCK, lift->whole);
    Buffer code = {0};
    for (size_t at = lift->body.from, end; at < lift->body.to; at = end + 1) {
        end = at + strcspn(text + at, "\n");
        end = end < lift->body.to ? end : lift->body.to;
        at = after_quote_marks(text, at, lift->quotes);
        size_t spaces = strspn(text + at, " ");
        at += spaces < indent ? spaces : indent;
        if (at < end)
            buffer_add_text(&code, text_slice(parser->text, at, end));
        buffer_add(&code, code.length ? "\n" : "");
    }
    block->text = buffer_finish(&code, parser->arena);
    block->detail = language.length ? arena_text(parser->arena, language) : NULL;
    block->flags = NODE_REWRITTEN;
    return block;
}
