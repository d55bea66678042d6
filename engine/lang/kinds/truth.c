/* True and false. */
#include "engine/lang/kind.h"

static void identify(Engine *engine, Buffer *key, Value value)
{
    (void)engine;
    key_add_word(key, value.truth);
}

static void print(Engine *engine, Buffer *out, Value value, size_t limit)
{
    (void)engine, (void)limit;
    buffer_add(out, value.truth ? "true" : "false");
}

static void print_tex(Engine *engine, Buffer *out, Value value)
{
    kind_typeset_text(engine, out, "text", text_of(value.truth ? "true" : "false"));
}

static Decision equals(Engine *engine, Value a, Value b)
{
    (void)engine;
    return decision_of(a.truth == b.truth);
}

const Kind truth_kind = {
    .noun = "truth value",
    .identify = identify,
    .print = print,
    .print_tex = print_tex,
    .equals = equals,
};
