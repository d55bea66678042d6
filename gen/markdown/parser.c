#include "gen/markdown/parser.h"

#include "gen/markdown/scan.h"

Span parser_span(const Parser *parser, Range range)
{
    size_t size = parser->source->text.length;
    size_t from = parser->base + range.from, to = parser->base + range.to;
    from = from < size ? from : size;
    to = to < size ? to : size;
    return (Span){(uint32_t)from, (uint32_t)(to > from ? to - from : 0)};
}

void parser_refuse_nesting(Parser *parser, Span span)
{
    const Problems *problems = parser->problems;
    if (!problems->list.count ||
        problems->list.items[problems->list.count - 1].status != STATUS_LIMIT)
        problem_at(parser->problems, parser->source, span, STATUS_LIMIT,
                   "Markdown is nested deeper than the limit of %d", NESTING_LIMIT);
}

Node *parser_node(Parser *parser, NodeKind kind, Range range)
{
    return node_new(parser->arena, kind, parser_span(parser, range));
}

Node *parser_text_node(Parser *parser, Text text, Range range)
{
    return node_new_text(parser->arena, text, parser_span(parser, range));
}

char *lifted_text(const Parser *parser, Range range, unsigned quotes)
{
    const char *text = parser->text.data;
    char *copy = arena_bytes(parser->arena, range.to - range.from + 1), *end = copy;
    for (size_t at = range.from; at < range.to;) {
        char c = text[at++];
        if (c == '\xC2' && text[at] == '\xA0') {
            c = ' ';
            at++;
        } else if (c == '\n') {
            at = after_quote_marks(text, at, quotes);
        }
        *end++ = c;
    }
    *end = '\0';
    return copy;
}

Lift *take_placeholder(Parser *parser, const char **at)
{
    size_t index = 0;
    for (++*at; ascii_is_digit(**at); ++*at)
        index = index * 10 + (size_t)(**at - '0');
    *at += **at == PLACEHOLDER_CLOSE;
    return &parser->lifts.items[index];
}

const char markdown_escapable[] = "!\"#$%&'()*+,-./:;<=>?@[\\]^_`{|}~";

char *drop_escapes(char *text, const char *escapable)
{
    char *end = text;
    for (const char *at = text; *at; at++) {
        if (*at == '\\' && at[1] && strchr(escapable, at[1]))
            at++;
        *end++ = *at;
    }
    *end = '\0';
    return text;
}

char *restored_text(Parser *parser, Text text, Restoring restoring)
{
    Buffer restored = {0};
    for (const char *at = text.data, *end = at + text.length; at < end;) {
        if (*at != PLACEHOLDER_OPEN) {
            if (*at != CONTINUATION)
                buffer_add_char(&restored, *at);
            else if (text_ends_with(buffer_text(&restored), " "))
                restored.length--; /* the line end that was made up */
            at++;
            continue;
        }
        Lift *lift = take_placeholder(parser, &at);
        if (lift->is_block && text_ends_with(buffer_text(&restored), "# "))
            restored.length -= strlen("# ");
        Text source = parser_slice(parser, lift->whole);
        if (lift->is_item && restored.length >= source.length)
            restored.length -= source.length;
        bool is_escaped = restoring == RESTORING_ADDRESS && lift->kind == LIFT_FORMULA &&
                          text_starts_with(source, "\\(");
        if (is_escaped)
            source = text_of(drop_escapes(arena_text(parser->arena, source), markdown_escapable));
        buffer_add_text(&restored, source);
        lift->is_placed |= is_escaped || restoring == RESTORING_CODE;
    }
    return buffer_finish(&restored, parser->arena);
}
