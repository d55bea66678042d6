/* Builds fields from libyaml's events. Its own tree accepts duplicate keys and has no limits. */
#include "gen/load/metadata.h"

#include "base/buffer.h"
#include "base/table.h"
#include "gen/load/load.h"

#include <utf8proc.h>
#include <yaml.h>

typedef struct Anchored {
    Field field;
    size_t weight;
    unsigned height;
} Anchored;

typedef struct YamlReader {
    const Metadata *metadata;
    yaml_parser_t parser;
    yaml_event_t event;
    size_t first_line, end;
    yaml_mark_t mark; /* the last one resolved, and where it stands in the source */
    size_t offset;
    Table anchors;
    size_t weight, repeated;
    unsigned deepest;
    bool failed;
} YamlReader;

static bool fail(YamlReader *reader, Span span, Status status, const char *cause, const char *hint)
{
    if (!reader->failed)
        problem_at(reader->metadata->problems, reader->metadata->source, span, status, "%s", cause)
            ->hint = hint;
    reader->failed = true;
    return false;
}

/* Marks count characters. They mostly advance, so each is found from the last. */
static uint32_t offset_of(YamlReader *reader, yaml_mark_t mark)
{
    const Source *source = reader->metadata->source;
    if (reader->first_line + mark.line >= source->line_count)
        return (uint32_t)reader->end;
    if (mark.line != reader->mark.line || mark.column < reader->mark.column) {
        reader->mark = (yaml_mark_t){.line = mark.line};
        reader->offset = source->line_starts[reader->first_line + mark.line];
    }
    for (; reader->mark.column < mark.column && reader->offset < reader->end; reader->mark.column++)
        while ((source->text.data[++reader->offset] & 0xC0) == 0x80) {
        }
    return (uint32_t)(reader->offset < reader->end ? reader->offset : reader->end);
}

static Span event_span(YamlReader *reader)
{
    uint32_t from = offset_of(reader, reader->event.start_mark);
    uint32_t to = offset_of(reader, reader->event.end_mark);
    return (Span){from, to > from ? to - from : 0};
}

static bool report_syntax(YamlReader *reader)
{
    const yaml_parser_t *parser = &reader->parser;
    const Source *source = reader->metadata->source;
    uint32_t at = offset_of(reader, parser->problem_mark);
    bool ran_on = parser->context && (at >= reader->end || strstr(parser->context, "simple key") ||
                                      strstr(parser->context, "flow"));
    if (ran_on)
        at = offset_of(reader, parser->context_mark);
    const char *cause =
        arena_printf(reader->metadata->problems->arena, "broken YAML: %s%s%s",
                     parser->problem ? parser->problem : "it cannot be read",
                     parser->context ? " " : "", parser->context ? parser->context : "");
    Text line = source_line(source, source_line_of(source, at));
    bool has_curly_quote = memmem(line.data, line.length, "“", strlen("“")) ||
                           memmem(line.data, line.length, "‘", strlen("‘"));
    return fail(reader, (Span){at, 1}, STATUS_BAD_INPUT, cause,
                has_curly_quote
                    ? "Typographic quotes do not quote in YAML. Use straight ones."
                    : "Write each line as `key: value`, and put 'single quotes' around a value "
                      "that holds a colon, a bracket or TeX.");
}

static bool advance(YamlReader *reader)
{
    yaml_event_delete(&reader->event);
    return !reader->failed &&
           (yaml_parser_parse(&reader->parser, &reader->event) || report_syntax(reader));
}

/* In double quotes, YAML reads the start of \frac, \times or \beta as a control character. */
static bool has_swallowed_command(Text text)
{
    bool has_formula = memchr(text.data, '$', text.length);
    for (size_t at = 0; at < text.length;) {
        int32_t character;
        ssize_t length = utf8proc_iterate((const uint8_t *)text.data + at,
                                          (ssize_t)(text.length - at), &character);
        if (length < 0 || is_forbidden_character((uint32_t)character))
            return true;
        at += (size_t)length;
        if ((character == '\t' || (character == '\n' && has_formula)) && at < text.length &&
            ascii_is_letter(text.data[at]))
            return true;
    }
    return false;
}

/* An editor may have curled the quotes around a value. */
static Text without_curly_quotes(YamlReader *reader, Text text, Span *span)
{
    static const char *const pairs[][2] = {{"“", "”"}, {"‘", "’"}};
    const size_t width = strlen("“");
    for (size_t i = 0; i < COUNT_OF(pairs); i++) {
        if (!text_starts_with(text, pairs[i][0]))
            continue;
        Text rest = text_slice(text, width, text.length);
        if (!memmem(rest.data, rest.length, pairs[i][1], width))
            fail(reader, *span, STATUS_BAD_INPUT, "this typographic quote is never closed",
                 "Typographic quotes do not quote in YAML. Use straight ones.");
        if (text_ends_with(rest, pairs[i][1]) &&
            !memmem(rest.data, rest.length, pairs[i][0], width)) {
            *span = (Span){span->offset + width, span->length - 2 * width};
            return text_slice(rest, 0, rest.length - width);
        }
    }
    return text;
}

static void refuse_numbered_comment(YamlReader *reader, Span span)
{
    const char *text = reader->metadata->source->text.data;
    size_t at = span.offset + span.length;
    at += strspn(text + at, " \t");
    if (text[at] == '#' && ascii_is_digit(text[at + 1]))
        fail(reader, (Span){at, 2}, STATUS_BAD_INPUT,
             "YAML reads this # as the start of a comment, and would drop the rest of the value",
             "Put 'single quotes' around the value, or a space after the #.");
}

static void read_scalar(YamlReader *reader, Field *field)
{
    Text text = {(const char *)reader->event.data.scalar.value, reader->event.data.scalar.length};
    yaml_scalar_style_t style = reader->event.data.scalar.style;
    field->kind = FIELD_TEXT;
    if (style == YAML_PLAIN_SCALAR_STYLE) {
        refuse_numbered_comment(reader, field->span);
        if (!text.length || text_is(text, "~") || text_is(text, "null"))
            field->kind = FIELD_EMPTY;
        text = without_curly_quotes(reader, text, &field->span);
    } else if (style <= YAML_DOUBLE_QUOTED_SCALAR_STYLE && field->span.length >= 2) {
        field->span = (Span){field->span.offset + 1, field->span.length - 2};
    }
    if (style == YAML_DOUBLE_QUOTED_SCALAR_STYLE && has_swallowed_command(text))
        fail(reader, field->span, STATUS_BAD_INPUT,
             "in double quotes, YAML reads a backslash here as a control character",
             "Put 'single quotes' around TeX.");
    field->text = arena_text(reader->metadata->arena, text);
    reader->weight += text.length;
}

static bool check_depth(YamlReader *reader, Span span, unsigned depth)
{
    reader->deepest = depth > reader->deepest ? depth : reader->deepest;
    return depth <= YAML_DEPTH_LIMIT ||
           fail(reader, span, STATUS_LIMIT,
                arena_printf(reader->metadata->arena, "YAML is nested deeper than the limit of %d",
                             YAML_DEPTH_LIMIT),
                NULL);
}

static void read_alias(YamlReader *reader, Field *field, unsigned depth)
{
    const Anchored *anchored =
        table_pointer(&reader->anchors, text_of((const char *)reader->event.data.alias.anchor));
    if (!anchored) {
        fail(reader, field->span, STATUS_BAD_INPUT, "broken YAML: this alias names no anchor",
             "Put 'single quotes' around a value that starts with a star.");
        return;
    }
    reader->weight += anchored->weight;
    reader->repeated += anchored->weight;
    if (reader->repeated > YAML_ALIAS_LIMIT)
        fail(reader, field->span, STATUS_LIMIT,
             arena_printf(reader->metadata->arena,
                          "YAML aliases repeat more than the limit of %d bytes", YAML_ALIAS_LIMIT),
             NULL);
    if (check_depth(reader, field->span, depth + anchored->height))
        *field = anchored->field;
}

static Field read_field(YamlReader *reader, unsigned depth);

static void read_list(YamlReader *reader, Field *list, unsigned depth)
{
    list->kind = FIELD_LIST;
    while (advance(reader) && reader->event.type != YAML_SEQUENCE_END_EVENT) {
        Field item = read_field(reader, depth + 1);
        VECTOR_PUSH_IN(reader->metadata->arena, &list->children, item);
    }
}

static bool is_new_key(const Metadata *metadata, Table *lines, const Field *key)
{
    bool added;
    TableEntry *entry = table_add(lines, text_of(key->text), &added);
    uint32_t line = source_line_of(metadata->source, key->span.offset);
    if (added)
        entry->number = line;
    else
        field_problem(metadata, key, "duplicate key '%s': it is set on line %u and on line %u",
                      key->text, (unsigned)entry->number, line);
    return added;
}

static void read_map(YamlReader *reader, Field *map, unsigned depth)
{
    Table lines = {0};
    map->kind = FIELD_MAP;
    while (advance(reader) && reader->event.type != YAML_MAPPING_END_EVENT) {
        Field key = read_field(reader, depth + 1);
        if (!key.text) {
            fail(reader, key.span, STATUS_BAD_INPUT, "broken YAML: a key must be text",
                 "Put 'single quotes' around a value that starts with a brace.");
            break;
        }
        if (!advance(reader))
            break;
        Field value = read_field(reader, depth + 1);
        value.key = key.text;
        value.key_span = key.span;
        if (is_new_key(reader->metadata, &lines, &key))
            VECTOR_PUSH_IN(reader->metadata->arena, &map->children, value);
    }
    table_free(&lines);
}

static const char *anchor_of(const yaml_event_t *event)
{
    switch (event->type) {
    case YAML_SCALAR_EVENT:
        return (const char *)event->data.scalar.anchor;
    case YAML_SEQUENCE_START_EVENT:
        return (const char *)event->data.sequence_start.anchor;
    case YAML_MAPPING_START_EVENT:
        return (const char *)event->data.mapping_start.anchor;
    default:
        return NULL;
    }
}

static Field read_field(YamlReader *reader, unsigned depth)
{
    Arena *arena = reader->metadata->arena;
    Field field = {.span = event_span(reader)};
    const char *anchor = arena_string(arena, anchor_of(&reader->event));
    size_t weight_before = reader->weight++;
    unsigned deepest_before = reader->deepest;
    reader->deepest = 0;
    if (!check_depth(reader, field.span, depth))
        return field;
    if (reader->event.type == YAML_SCALAR_EVENT)
        read_scalar(reader, &field);
    else if (reader->event.type == YAML_ALIAS_EVENT)
        read_alias(reader, &field, depth);
    else if (reader->event.type == YAML_SEQUENCE_START_EVENT)
        read_list(reader, &field, depth);
    else
        read_map(reader, &field, depth);
    if (anchor) {
        Anchored anchored = {field, reader->weight - weight_before, reader->deepest - depth};
        table_add(&reader->anchors, text_of(anchor), NULL)->pointer =
            arena_copy(arena, &anchored, sizeof anchored);
    }
    reader->deepest = deepest_before > reader->deepest ? deepest_before : reader->deepest;
    return field;
}

/* stream := document*, of which all but one must be empty */
static Field read_stream(YamlReader *reader)
{
    Field top = {FIELD_EMPTY};
    while (advance(reader) && reader->event.type != YAML_STREAM_END_EVENT) {
        if (reader->event.type != YAML_DOCUMENT_START_EVENT || !advance(reader))
            continue;
        Field document = read_field(reader, 0);
        if (document.kind == FIELD_EMPTY)
            continue;
        if (top.kind != FIELD_EMPTY)
            fail(reader, document.span, STATUS_BAD_INPUT,
                 "broken YAML: a second document starts here", "Remove the --- above it.");
        if (document.kind != FIELD_MAP)
            fail(reader, document.span, STATUS_BAD_INPUT,
                 "broken YAML: expected lines of the form `key: value`",
                 "A space must follow the colon.");
        top = document;
    }
    return top;
}

/* Tabs in the indentation, and no-break spaces beside syntax, become spaces. One character stands
 * for one, so columns hold. */
static void add_with_plain_spaces(Buffer *buffer, Text text)
{
    char before = '\n';
    bool in_indentation = true;
    for (size_t at = 0; at < text.length; at++) {
        char c = text.data[at];
        if (c == '\xC2' && text.data[at + 1] == '\xA0' &&
            (strchr("\n :,-[{", before) || strchr("\n #:\xC2", text.data[at + 2]))) {
            c = ' ';
            at++;
        }
        in_indentation = c == '\n' || (in_indentation && strchr(" \t-", c));
        before = c == '\t' && in_indentation ? ' ' : c;
        buffer_add_char(buffer, before);
    }
}

Field metadata_read(const Metadata *metadata, Span span)
{
    YamlReader reader = {metadata, .first_line = source_line_of(metadata->source, span.offset) - 1,
                         .end = span.offset + span.length, .offset = span.offset};
    Buffer input = {0};
    add_with_plain_spaces(&input, text_slice(metadata->source->text, span.offset, reader.end));
    if (!yaml_parser_initialize(&reader.parser))
        memory_exhausted();
    yaml_parser_set_input_string(&reader.parser, (const unsigned char *)buffer_string(&input),
                                 input.length);
    Field top = read_stream(&reader);
    yaml_event_delete(&reader.event);
    yaml_parser_delete(&reader.parser);
    table_free(&reader.anchors);
    buffer_free(&input);
    return reader.failed || top.kind != FIELD_MAP ? (Field){FIELD_MAP} : top;
}
