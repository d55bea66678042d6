/* BibTeX's syntax. Text between entries is comment, and a fault costs only its own entry. */
#include "gen/load/bibtex.h"

#include "base/buffer.h"
#include "gen/load/metadata.h"

#include <utf8proc.h>

/* Bytes that @string names may stand for in all, since each can double the last. */
enum { BIBTEX_EXPANSION_LIMIT = 64 << 20 };

typedef struct BibReader {
    BibDatabase *database;
    const Source *source;
    const char *at;
    const char *entry; /* its @ */
    bool gave_up;
} BibReader;

static Span span_at(const BibReader *reader, const char *at)
{
    return (Span){(uint32_t)(at - reader->source->text.data), 1};
}

static bool refuse(BibReader *reader, const char *at, const char *cause)
{
    Metadata metadata = {reader->database->arena, reader->source, reader->database->problems};
    field_problem(&metadata, &(Field){.span = span_at(reader, *at ? at : reader->entry)}, "%s",
                  *at ? cause : "this BibTeX entry is never closed");
    return false;
}

/* The bytes of the space that starts here, or 0. Entries pasted from the web have many kinds. */
static size_t space_length(const char *at)
{
    if (!(*at & 0x80))
        return ascii_is_space(*at);
    int32_t code;
    utf8proc_ssize_t length = utf8proc_iterate((const uint8_t *)at, -1, &code);
    bool is_space = length > 0 && (utf8proc_category(code) == UTF8PROC_CATEGORY_ZS ||
                                   utf8proc_category(code) == UTF8PROC_CATEGORY_CF);
    return is_space ? (size_t)length : 0;
}

static void skip_space(BibReader *reader)
{
    while (*reader->at == '%' || space_length(reader->at))
        reader->at += *reader->at == '%' ? strcspn(reader->at, "\n") : space_length(reader->at);
}

static bool take(BibReader *reader, char c)
{
    skip_space(reader);
    bool is_there = *reader->at == c;
    reader->at += is_there;
    return is_there;
}

/* Up to white space or one of the stops. */
static size_t length_until(const char *at, const char *stops)
{
    size_t length = 0;
    while (!strchr(stops, at[length]) && !space_length(at + length))
        length++;
    return length;
}

/* In lower case; empty if there is none. */
static const char *take_name(BibReader *reader)
{
    skip_space(reader);
    Text written = {reader->at, length_until(reader->at, "\"#%'(),={}@")};
    char *name = arena_text(reader->database->arena, written);
    for (char *c = name; *c; c++)
        *c = ascii_lower(*c);
    reader->at += written.length;
    return name;
}

/* delimited := "{" balanced "}" | '"' balanced '"' */
static bool read_delimited(BibReader *reader, Buffer *value)
{
    const char *opener = reader->at++;
    char closer = *opener == '{' ? '}' : *opener == '(' ? ')' : '"';
    for (size_t depth = 0; *reader->at; reader->at++) {
        char c = *reader->at;
        if (!depth && c == closer && !(c == '"' && reader->at[-1] == '\\')) {
            buffer_add_bytes(value, opener + 1, (size_t)(reader->at++ - opener - 1));
            return true;
        }
        if (c == '}' && !depth)
            break;
        depth += (c == '{') - (c == '}');
    }
    return refuse(reader, opener, "this brace or quote is never closed");
}

static const char *month_named(const char *name)
{
    static const char *const months[] = {"January",   "February", "March",    "April",
                                         "May",       "June",     "July",     "August",
                                         "September", "October",  "November", "December"};
    for (size_t i = 0; i < COUNT_OF(months); i++)
        if (strlen(name) >= 3 &&
            text_is_any_case(text_clip(text_of(months[i]), strlen(name)), name))
            return months[i];
    return NULL;
}

static bool read_bare(BibReader *reader, Buffer *value)
{
    BibDatabase *database = reader->database;
    const char *start = reader->at, *name = take_name(reader);
    if (!*name)
        return refuse(reader, start, "expected a value in braces or quotes");
    const char *meaning =
        ascii_is_digit(*name) ? name : table_pointer(&database->strings, text_of(name));
    if (!meaning && !(meaning = month_named(name))) {
        problem_at(database->problems, reader->source, span_at(reader, start), STATUS_OK,
                   "no @string defines '%s'; put braces around plain text", name)
            ->cause = "an unknown @string";
        meaning = arena_text(database->arena, (Text){start, strlen(name)});
    }
    database->expanded += strlen(meaning);
    if (database->expanded > BIBTEX_EXPANSION_LIMIT) {
        problem_at(database->problems, reader->source, span_at(reader, start), STATUS_LIMIT,
                   "@string names expand to more than the limit of %d bytes",
                   BIBTEX_EXPANSION_LIMIT);
        reader->gave_up = true;
        return false;
    }
    buffer_add(value, meaning);
    return true;
}

/* value := piece ("#" piece)* */
static const char *read_value(BibReader *reader)
{
    Buffer value = {0};
    bool is_read;
    do {
        skip_space(reader);
        is_read = *reader->at == '{' || *reader->at == '"' ? read_delimited(reader, &value)
                                                           : read_bare(reader, &value);
    } while (is_read && take(reader, '#'));
    const char *text = buffer_finish(&value, reader->database->arena);
    return is_read ? text : NULL;
}

/* fields := (name "=" value ","?)* closer */
static bool read_fields(BibReader *reader, char closer, Pairs *fields)
{
    while (!take(reader, closer)) {
        const char *start = reader->at;
        if (*start == '@')
            return refuse(reader, reader->entry, "this BibTeX entry is never closed");
        Pair field = {take_name(reader)};
        if (!*field.key || !take(reader, '='))
            return refuse(reader, start, "expected a field such as title = {…}");
        if (!(field.value = read_value(reader)))
            return false;
        VECTOR_PUSH_IN(reader->database->arena, fields, field);
        if (!take(reader, ',') && *reader->at != closer && *reader->at != '@')
            return refuse(reader, reader->at, "expected a comma before this");
    }
    return true;
}

static void add_record(BibReader *reader, BibRecord record)
{
    BibDatabase *database = reader->database;
    bool added;
    TableEntry *entry = table_add(&database->by_key, text_of(record.key), &added);
    if (!added && database->may_repeat_keys)
        return;
    if (!added) {
        const BibRecord *first = &database->records.items[entry->number];
        refuse(reader, reader->entry,
               arena_printf(database->arena, "duplicate key '%s': it is also at %s:%u", record.key,
                            first->path, first->line));
        return;
    }
    entry->number = database->records.count;
    VECTOR_PUSH_IN(database->arena, &database->records, record);
}

/* record := key "," fields */
static void read_record(BibReader *reader, const char *type, char closer)
{
    skip_space(reader);
    Text key = {reader->at, length_until(reader->at, closer == ')' ? ",=)" : ",=}")};
    reader->at += key.length;
    BibRecord record = {
        type, arena_text(reader->database->arena, key), .path = reader->source->path,
        .line = source_line_of(reader->source, span_at(reader, reader->entry).offset)};
    if (!key.length || (!take(reader, ',') && *reader->at != closer))
        refuse(reader, key.data, "an entry starts with its key and a comma");
    else if (read_fields(reader, closer, &record.fields))
        add_record(reader, record);
}

static void read_strings(BibReader *reader, char closer)
{
    Pairs strings = {0};
    read_fields(reader, closer, &strings);
    for (size_t i = 0; i < strings.count; i++)
        table_add(&reader->database->strings, text_of(strings.items[i].key), NULL)->pointer =
            (void *)strings.items[i].value;
}

/* entry := "@" type ("{" body "}" | "(" body ")") */
static void read_entry(BibReader *reader)
{
    reader->entry = reader->at++;
    bool starts_line = reader->entry == reader->source->text.data || reader->entry[-1] == '\n';
    const char *type = take_name(reader);
    bool is_comment = strcmp(type, "comment") == 0;
    skip_space(reader);
    if (*reader->at != '{' && *reader->at != '(') {
        if (starts_line && !is_comment)
            refuse(reader, reader->entry, "expected { after the entry's type");
        return;
    }
    if (is_comment || strcmp(type, "preamble") == 0) {
        Buffer ignored = {0};
        read_delimited(reader, &ignored);
        buffer_free(&ignored);
        return;
    }
    char closer = *reader->at++ == '{' ? '}' : ')';
    if (strcmp(type, "string") == 0)
        read_strings(reader, closer);
    else
        read_record(reader, type, closer);
}

void bibtex_read(BibDatabase *database, const Source *source)
{
    BibReader reader = {database, source, source->text.data};
    while (!reader.gave_up && *(reader.at += strcspn(reader.at, "@%"))) {
        if (*reader.at == '@')
            read_entry(&reader);
        else
            skip_space(&reader);
    }
}
