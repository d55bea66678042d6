/* Strings, which `+` joins. */
#include "engine/lang/kind.h"

static Text contents_of(Value string)
{
    return (Text){string.string, string.length};
}

static Value keep(Engine *engine, Arena *arena, Value value)
{
    if (kind_may_keep(engine, arena, value.length))
        value.string = arena_text(arena, contents_of(value));
    return value;
}

static void identify(Engine *engine, Buffer *key, Value value)
{
    key_add_bytes(engine, key, value.string, value.length);
}

static void print(Engine *engine, Buffer *out, Value value, size_t limit)
{
    (void)limit;
    Text text = contents_of(value);
    if (!engine_spend(engine, text.length / 2) ||
        !engine_has_room(engine, out->length + 2 * text.length))
        return;
    buffer_add_char(out, '"');
    for (size_t i = 0; i < text.length; i++) {
        char c = text.data[i];
        if (c == '"' || c == '\\' || c == '\n')
            buffer_add_char(out, '\\');
        buffer_add_char(out, c == '\n' ? 'n' : c);
    }
    buffer_add_char(out, '"');
}

static void print_tex(Engine *engine, Buffer *out, Value value)
{
    kind_typeset_text(engine, out, "text", contents_of(value));
}

static Decision equals(Engine *engine, Value a, Value b)
{
    return decision_of(engine_spend(engine, b.length / 64) &&
                       text_equals(contents_of(a), contents_of(b)));
}

static Value operate(Engine *engine, Operation operation, Value a, Value b)
{
    if (operation != OPERATION_ADD)
        return kind_refuse(engine, operation, a, b, NULL);
    if (!engine_has_room(engine, 2 * ((size_t)a.length + b.length)))
        return value_integer(0);
    Buffer both = {0};
    buffer_add_bytes(&both, a.string, a.length);
    buffer_add_bytes(&both, b.string, b.length);
    Value joined = value_string(engine, buffer_text(&both));
    buffer_free(&both);
    return joined;
}

const Kind string_kind = {
    .noun = "string",
    .keep = keep,
    .identify = identify,
    .print = print,
    .print_tex = print_tex,
    .equals = equals,
    .operate = operate,
};
