/* Gives fields the types that their keys call for. */
#include "gen/load/metadata.h"

enum { PROBLEM_LIMIT = 1000 };

Problem *field_problem(const Metadata *metadata, const Field *field, const char *format, ...)
{
    /* Placing a problem takes time in proportion to its line, so past the limit only one is added.
     */
    Problems *problems = metadata->problems;
    if (problems->list.count == PROBLEM_LIMIT)
        problem_in_file(problems, metadata->source->path, 0, STATUS_BAD_INPUT,
                        "there are more problems than the limit of %d; the rest are not listed",
                        PROBLEM_LIMIT);
    if (problems->list.count > PROBLEM_LIMIT)
        return ARENA_NEW(metadata->arena, Problem);
    va_list arguments;
    va_start(arguments, format);
    const char *message = arena_vprintf(metadata->arena, format, arguments);
    va_end(arguments);
    return problem_at(metadata->problems, metadata->source,
                      field->key ? field->key_span : field->span, STATUS_BAD_INPUT, "%s", message);
}

void metadata_fault(const Metadata *metadata, Span span, const char *hint, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    const char *message = arena_vprintf(metadata->arena, format, arguments);
    va_end(arguments);
    field_problem(metadata, &(Field){.span = span}, "%s", message)->hint =
        arena_string(metadata->problems->arena, hint);
}

const Field *field_named(const Field *map, const char *key)
{
    for (size_t i = 0; map && map->kind == FIELD_MAP && i < map->children.count; i++)
        if (strcmp(map->children.items[i].key, key) == 0)
            return &map->children.items[i];
    return NULL;
}

const char *field_text(const Metadata *metadata, const Field *field)
{
    if (field->kind == FIELD_TEXT)
        return arena_text(metadata->arena, text_trim(text_of(field->text)));
    if (field->kind != FIELD_EMPTY)
        field_problem(metadata, field, "'%s' must be text, not a %s",
                      field->key ? field->key : "an item",
                      field->kind == FIELD_MAP ? "map" : "list")
            ->hint = "Put 'single quotes' around text that starts with a bracket or holds a colon.";
    return NULL;
}

bool field_truth(const Metadata *metadata, const Field *field)
{
    static const char *const words[] = {"false", "true", "no", "yes", "off", "on", "0", "1"};
    const char *text = field_text(metadata, field);
    if (!text)
        return false;
    for (size_t i = 0; i < COUNT_OF(words); i++)
        if (text_is_any_case(text_of(text), words[i]))
            return i % 2;
    field_problem(metadata, field, "'%s' must be true or false, not '%s'", field->key, text);
    return false;
}

void field_add_strings(const Metadata *metadata, const Field *field, Strings *strings)
{
    bool is_list = field->kind == FIELD_LIST;
    for (size_t i = 0; i < (is_list ? field->children.count : 1); i++) {
        const char *text = field_text(metadata, is_list ? &field->children.items[i] : field);
        if (text && *text)
            VECTOR_PUSH_IN(metadata->arena, strings, text);
    }
}

bool field_is_map(const Metadata *metadata, const Field *field)
{
    if (field->kind == FIELD_TEXT || field->kind == FIELD_LIST)
        field_problem(metadata, field, "'%s' must hold indented lines of the form `name: value`",
                      field->key);
    return field->kind == FIELD_MAP;
}

void field_add_pairs(const Metadata *metadata, const Field *field, Pairs *pairs)
{
    if (!field_is_map(metadata, field))
        return;
    for (size_t i = 0; i < field->children.count; i++) {
        const Field *entry = &field->children.items[i];
        Pair pair = {entry->key, field_text(metadata, entry),
                     source_line_of(metadata->source, entry->key_span.offset)};
        if (pair.value)
            VECTOR_PUSH_IN(metadata->arena, pairs, pair);
        else if (entry->kind == FIELD_EMPTY)
            field_problem(metadata, entry, "'%s' has no value", entry->key);
    }
}

bool field_set_setting(const Metadata *metadata, const Field *field, Settings *settings)
{
    const char *value = field_text(metadata, field);
    Error error = {0};
    if (value && !settings_set(settings, field->key, value, &error))
        problem_at(metadata->problems, metadata->source, field->span, error.status, "%s",
                   error.message);
    return value && !error.status;
}
