#include "gen/manuscript/directive.h"

#include "gen/load/metadata.h"

/* What follows `% surely:`; its data is NULL if the line has no such comment. */
static Text instructions_in(Text line)
{
    const size_t width = strlen("surely");
    for (size_t at = 0; at < line.length; at += 1 + (line.data[at] == '\\')) {
        if (line.data[at] != '%')
            continue;
        at += strspn(line.data + at, "% \t") - 1;
        if (line.length - at <= width + 1 ||
            !text_is_any_case((Text){line.data + at + 1, width}, "surely"))
            continue;
        size_t colon = at + 1 + width + strspn(line.data + at + 1 + width, " \t");
        if (line.data[colon] == ':')
            return text_trim(text_slice(line, colon + 1, line.length));
    }
    return (Text){0};
}

static const char *take_word(Arena *arena, const char **at)
{
    *at += strspn(*at, " \t,;=:.");
    Text word = {*at, strcspn(*at, " \t,;=:.")};
    *at += word.length;
    return arena_text(arena, word);
}

/* instruction := mark | "off" | "on" | "arithmetic" name | "for" range */
static bool read_instruction(const Metadata *metadata, Directive *directive, const char **at)
{
    const char *word = take_word(metadata->arena, at);
    Text name = text_of(word);
    if (text_is(name, "check") || text_is(name, "false") || text_is(name, "unchecked")) {
        directive->mark = word;
    } else if (text_is(name, "off") || text_is(name, "on")) {
        directive->turns_on = text_is(name, "on");
        directive->turns_off = !directive->turns_on;
    } else if (text_is(name, "arithmetic")) {
        Settings settings = {0};
        Field field = {FIELD_TEXT, word, take_word(metadata->arena, at), .span = directive->span};
        field_set_setting(metadata, &field, &settings);
        directive->arithmetic = settings.arithmetic;
    } else if (text_is(name, "for") && **at) {
        Text range = text_trim(text_of(*at + strspn(*at, " =")));
        bool is_quoted = range.length > 1 && range.data[0] == '"' && text_ends_with(range, "\"");
        directive->range =
            arena_text(metadata->arena, text_slice(range, is_quoted, range.length - is_quoted));
        *at += strlen(*at);
    } else {
        field_problem(metadata, &(Field){.span = directive->span}, "unknown instruction '%s'", word)
            ->hint = "After `% surely:` write check, false, unchecked, for n in 0..9, arithmetic "
                     "nimber, off or on. A remark may follow another %.";
        return false;
    }
    return true;
}

Directive directive_read(Arena *arena, const Source *source, uint32_t line, Problems *problems)
{
    Text text = instructions_in(source_line(source, line));
    Directive directive = {.is_read = true};
    if (!text.data)
        return directive;
    directive.span = (Span){(uint32_t)(text.data - source->text.data), (uint32_t)text.length};
    Metadata metadata = {arena, source, problems};
    const char *at =
        arena_text(arena, (Text){text.data, text.length ? strcspn(text.data, "%\n") : 0});
    while (read_instruction(&metadata, &directive, &at) && at[strspn(at, " \t,;.")]) {
    }
    return directive;
}

void directive_merge(Directive *directive, const Directive *more)
{
    if (more->mark || more->range)
        directive->span = more->span;
    if (more->mark)
        directive->mark = more->mark;
    if (more->range)
        directive->range = more->range;
    if (more->arithmetic)
        directive->arithmetic = more->arithmetic;
}

Attributes *directive_attributes(Arena *arena, const Directive *directive, const Source *source)
{
    if (!directive->mark && !directive->range && !directive->arithmetic)
        return NULL;
    Attributes *attributes = ARENA_NEW(arena, Attributes);
    attributes->span = directive->span;
    uint32_t line = source_line_of(source, directive->span.offset);
    if (directive->mark)
        VECTOR_PUSH_IN(arena, &attributes->classes, directive->mark);
    if (directive->range)
        VECTOR_PUSH_IN(arena, &attributes->pairs, (Pair){"for", directive->range, line});
    if (directive->arithmetic)
        VECTOR_PUSH_IN(arena, &attributes->pairs,
                       (Pair){"arithmetic", directive->arithmetic, line});
    return attributes;
}
