#include "gen/load/toml.h"

/* Finding a key takes time in proportion to its table. */
enum { TOML_KEY_LIMIT = 5000 };

typedef struct TomlReader {
    const Metadata *metadata;
    const char *at, *end;
    unsigned keys;
    bool failed;
} TomlReader;

static Span span_from(const TomlReader *reader, const char *start)
{
    const char *text = reader->metadata->source->text.data;
    return span_between((size_t)(start - text), (size_t)(reader->at - text));
}

static void fail(TomlReader *reader, const char *cause)
{
    if (!reader->failed)
        metadata_fault(reader->metadata, span_from(reader, reader->at), NULL, "broken TOML: %s",
                       cause);
    reader->failed = true;
    reader->at = reader->end;
}

static char peek(const TomlReader *reader)
{
    return reader->at < reader->end ? *reader->at : '\0';
}

static bool take(TomlReader *reader, const char *mark)
{
    bool is_there = text_starts_with((Text){reader->at, (size_t)(reader->end - reader->at)}, mark);
    reader->at += is_there ? strlen(mark) : 0;
    return is_there;
}

static void skip_spaces(TomlReader *reader)
{
    for (bool in_comment = false; peek(reader); reader->at++) {
        in_comment = peek(reader) == '#' || (in_comment && peek(reader) != '\n');
        if (!in_comment && !ascii_is_space(peek(reader)))
            break;
    }
}

/* Other escapes keep their backslash, so that TeX survives and no control character is made. */
static void add_escape(TomlReader *reader, Buffer *text)
{
    if (take(reader, "\\") || take(reader, "\""))
        buffer_add_char(text, reader->at[-1]);
    else if (!take(reader, "\n"))
        buffer_add_char(text, '\\');
}

/* A string in any of the four kinds of quote, or a bare word that ends at one of `ends`. */
static Field read_text(TomlReader *reader, const char *ends)
{
    static const char *const quotes[] = {"\"\"\"", "'''", "\"", "'"};
    const char *quote = NULL;
    for (size_t i = 0; i < COUNT_OF(quotes) && !quote; i++)
        quote = take(reader, quotes[i]) ? quotes[i] : NULL;
    if (quote && quote[1])
        take(reader, "\n");
    const char *start = reader->at;
    Buffer text = {0};
    while (quote ? !take(reader, quote) : !strchr(ends, peek(reader))) {
        if (!peek(reader)) {
            fail(reader, "a quote is never closed");
            break;
        }
        if (quote && *quote == '"' && take(reader, "\\"))
            add_escape(reader, &text);
        else
            buffer_add_char(&text, *reader->at++);
    }
    Field field = {FIELD_TEXT, .span = span_from(reader, start),
                   .text = arena_text(reader->metadata->arena, text_trim(buffer_text(&text)))};
    buffer_free(&text);
    if (!quote && !*field.text)
        fail(reader, "expected `key = value`");
    return field;
}

static Field *add_child(TomlReader *reader, Field *parent, Field child)
{
    VECTOR_PUSH_IN(reader->metadata->arena, &parent->children, child);
    return &parent->children.items[parent->children.count - 1];
}

/* path := key ("." key)*. Gives the field that it names, which is made if it is new. */
static Field *follow_path(TomlReader *reader, Field *field, unsigned *depth)
{
    do {
        skip_spaces(reader);
        Field key = read_text(reader, ".=]\n");
        while (take(reader, " ")) {
        }
        if (++*depth > YAML_DEPTH_LIMIT || ++reader->keys > TOML_KEY_LIMIT)
            fail(reader, "it is past the limit of 5000 keys, or of 64 inside one another");
        if (field->kind == FIELD_LIST && field->children.count)
            field = &field->children.items[field->children.count - 1];
        Field *child = (Field *)field_named(field, key.text);
        field = child
                    ? child
                    : add_child(reader, field, (Field){FIELD_MAP, key.text, .key_span = key.span});
    } while (take(reader, "."));
    return field;
}

static void read_pair(TomlReader *reader, Field *map, unsigned depth);

static Field read_value(TomlReader *reader, unsigned depth)
{
    const char *start = reader->at;
    if (!take(reader, "[") && !take(reader, "{"))
        return read_text(reader, ",]}#\n");
    Field value = {*start == '[' ? FIELD_LIST : FIELD_MAP, .span = span_from(reader, start)};
    for (skip_spaces(reader); !take(reader, *start == '[' ? "]" : "}") && !reader->failed;) {
        if (depth > YAML_DEPTH_LIMIT)
            fail(reader, "it is nested deeper than the limit of 64");
        else if (value.kind == FIELD_LIST)
            add_child(reader, &value, read_value(reader, depth + 1));
        else
            read_pair(reader, &value, depth);
        skip_spaces(reader);
        take(reader, ",");
        skip_spaces(reader);
    }
    return value;
}

static void read_pair(TomlReader *reader, Field *map, unsigned depth)
{
    Field *field = follow_path(reader, map, &depth);
    if (!take(reader, "="))
        fail(reader, "expected `key = value`");
    if (field->kind != FIELD_MAP || field->children.count)
        fail(reader, "this key is set twice");
    skip_spaces(reader);
    Field value = read_value(reader, depth);
    value.key = field->key;
    value.key_span = field->key_span;
    *field = value;
}

Field toml_read(const Metadata *metadata, Span span)
{
    Text text = text_in(metadata->source->text, span);
    TomlReader reader = {metadata, text.data, text.data + text.length};
    Field top = {FIELD_MAP}, *table = &top;
    unsigned depth = 0;
    for (skip_spaces(&reader); peek(&reader); skip_spaces(&reader)) {
        if (!take(&reader, "[")) {
            read_pair(&reader, table, depth);
            continue;
        }
        bool is_item = take(&reader, "[");
        depth = 0;
        table = follow_path(&reader, &top, &depth);
        if (!take(&reader, is_item ? "]]" : "]"))
            fail(&reader, "a table's name is never closed");
        if (is_item) {
            table->kind = FIELD_LIST;
            table = add_child(&reader, table, (Field){FIELD_MAP});
        }
    }
    return top;
}
