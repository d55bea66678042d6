/* The syntax of attribute lists. Typographic quotes count as quotes. */
#include "gen/markdown/attributes.h"

#include "gen/markdown/scan.h"

static const char *const SYNTAX_HINT = "Write {.class #id key=\"value\"}.";

/* The quote that closes the one that starts here, which is as long; or NULL. */
static const char *closing_quote(const char *text)
{
    static const char *const pairs[][2] = {{"\"", "\""}, {"'", "'"}, {"“", "”"},
                                           {"”", "”"},   {"„", "“"}, {"‘", "’"}};
    for (size_t i = 0; i < COUNT_OF(pairs); i++)
        if (strncmp(text, pairs[i][0], strlen(pairs[i][0])) == 0)
            return pairs[i][1];
    return NULL;
}

static size_t key_length(const char *text)
{
    size_t length = 0;
    while (ascii_is_letter(text[length]) ||
           (length && (ascii_is_digit(text[length]) || text[length] == '-' || text[length] == '_')))
        length++;
    return length;
}

bool starts_attributes(const char *text, bool may_be_key)
{
    if (*text != '{')
        return false;
    text += 1 + strspn(text + 1, " ");
    if (*text == '.' || *text == '#')
        return *text == '#' ? id_length(text + 1) : ascii_is_letter(text[1]);
    size_t length = key_length(text);
    return may_be_key && length > 1 && text[length + strspn(text + length, " ")] == '=';
}

static size_t after_quoted(Scanner *scanner, size_t at, const char *quote)
{
    const char *text = scanner->text;
    size_t length = strlen(quote);
    for (at += length; at && strncmp(text + at, quote, length) != 0;)
        at = scan_step(scanner, at + (text[at] == '\\' && text[at + 1]), REACH_FORMULA);
    return at ? at + length : NOWHERE;
}

size_t scan_attributes_end(Scanner *scanner, size_t at)
{
    const char *text = scanner->text;
    bool follows_equals = false;
    for (at++; at && text[at] != '{' && text[at] != '$' && text[at] != '`';) {
        if (text[at] == '}')
            return at + 1;
        const char *quote = follows_equals ? closing_quote(text + at) : NULL;
        follows_equals = text[at] == '=' || (follows_equals && text[at] == ' ');
        at = quote ? after_quoted(scanner, at, quote) : scan_step(scanner, at, REACH_FORMULA);
    }
    return NOWHERE;
}

typedef struct AttributeReader {
    Parser *parser;
    Node origin; /* maps the text back to the source */
    const char *at;
    Field map;
} AttributeReader;

/* Places are asked for in order, so each is found from the last. */
static Span span_in_source(AttributeReader *reader, const char *from, const char *to)
{
    const Source *source = reader->parser->source;
    Span span = node_span_of(&reader->origin, source, (size_t)(from - reader->origin.text),
                             (size_t)(to - from));
    if (from > reader->origin.text && from[-1] != '\n') {
        reader->origin.text = from;
        reader->origin.text_from = span.offset;
    }
    return span;
}

static bool refuse(AttributeReader *reader, const char *cause)
{
    parser_fault(reader->parser, span_in_source(reader, reader->at, reader->at + !!*reader->at),
                 SYNTAX_HINT, "%s", cause);
    return false;
}

static void skip_spaces(AttributeReader *reader)
{
    reader->at += strspn(reader->at, " \t\n");
}

static Text take_word(AttributeReader *reader)
{
    Text word = {reader->at, strcspn(reader->at, " \t\n{}")};
    reader->at += word.length;
    return word;
}

static void add_field(AttributeReader *reader, const char *key, const char *start, Text value)
{
    Field field = {FIELD_TEXT, key, arena_text(reader->parser->arena, value),
                   span_in_source(reader, start, reader->at)};
    field.span = span_in_source(reader, value.data, value.data + value.length);
    VECTOR_PUSH_IN(reader->parser->scratch, &reader->map.children, field);
}

/* Only an escaped quote loses its backslash, so that TeX needs no doubling. */
static void tidy_quoted(char *value, const char *quote)
{
    char *end = value;
    for (const char *at = value; *at; at++) {
        if (*at == '\\' && strncmp(at + 1, quote, strlen(quote)) == 0)
            at++;
        *end++ = *at == '\n' ? ' ' : *at;
    }
    *end = '\0';
}

/* pair := key "=" (quoted | word) */
static bool read_pair(AttributeReader *reader)
{
    const char *start = reader->at;
    Text key = {start, key_length(start)};
    const char *sign = start + key.length + strspn(start + key.length, " ");
    if (!key.length || *sign != '=')
        return refuse(reader, key.length ? arena_printf(reader->parser->scratch,
                                                        "a class needs a dot, as in .%.*s, and a "
                                                        "value with spaces needs quotes",
                                                        TEXT_ARGS(key))
                                         : "this is not an attribute");
    const char *name = arena_text(reader->parser->arena, key);
    reader->at = sign + 1 + strspn(sign + 1, " ");
    const char *quote = closing_quote(reader->at);
    if (!quote) {
        add_field(reader, name, start, take_word(reader));
        return true;
    }
    const char *from = reader->at + strlen(quote), *to = from;
    while (*to && strncmp(to, quote, strlen(quote)) != 0)
        to += 1 + (*to == '\\' && to[1]);
    if (!*to)
        return refuse(reader, "this quote is never closed");
    reader->at = to + strlen(quote);
    add_field(reader, name, start, (Text){from, (size_t)(to - from)});
    tidy_quoted((char *)reader->map.children.items[reader->map.children.count - 1].text, quote);
    return true;
}

/* attribute := "." word | "#" word | "-" | pair */
static bool read_attribute(AttributeReader *reader)
{
    const char *start = reader->at;
    if (*start != '.' && *start != '#' && *start != '-')
        return read_pair(reader);
    reader->at++;
    add_field(reader, *start == '#' ? "id" : "class", start, take_word(reader));
    if (*start == '-')
        reader->map.children.items[reader->map.children.count - 1].text = "unnumbered";
    return true;
}

/* list := "{" attribute* "}" */
static bool read_list(AttributeReader *reader)
{
    for (reader->at += 1 + (reader->at[1] == ':');;) {
        reader->at += strspn(reader->at, " \t\n,");
        if (!*reader->at)
            return refuse(reader, "these attributes are never closed");
        if (*reader->at == '}')
            break;
        if (!read_attribute(reader))
            return false;
    }
    reader->at++;
    return true;
}

Field attributes_read(Parser *parser, Range range, unsigned quotes)
{
    const char *text = lifted_text(parser, range, quotes);
    Span span = parser_span(parser, range);
    AttributeReader reader = {parser,
                              {.text = text, .text_from = span.offset, .span = span},
                              text,
                              {FIELD_MAP, .span = span}};
    skip_spaces(&reader);
    const char *start = reader.at;
    reader.at += *start == '.';
    Text word = take_word(&reader);
    while (text_ends_with(word, ":"))
        word.length--;
    if (word.length)
        add_field(&reader, "class", start, word);
    skip_spaces(&reader);
    if (*reader.at == '{' && !read_list(&reader))
        return reader.map;
    reader.at += strspn(reader.at, " \t:");
    if (*reader.at)
        refuse(&reader, "only a name and attributes may stand here");
    return reader.map;
}

void attributes_give(Parser *parser, Node *node, const Field *attributes)
{
    const Field *title = attributes_apply(&parser->metadata, node, attributes);
    if (title)
        node_set_title(parser->arena, node, parse_title(parser, title->text, title->span));
}

void attributes_set(Parser *parser, Node *node, Range range, unsigned quotes)
{
    size_t problems_before = parser->problems->list.count;
    Field attributes = attributes_read(parser, range, quotes);
    attributes_give(parser, node, &attributes);
    if (parser->problems->list.count > problems_before &&
        (node->kind == NODE_FORMULA || may_concern_formulas(parser_slice(parser, range))))
        node->flags |= NODE_IS_IN_DOUBT;
}
