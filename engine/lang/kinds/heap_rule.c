/* The rules of heap games, such as octal("0.77"). */
#include "engine/lang/kind.h"

static void identify(Engine *engine, Buffer *key, Value value)
{
    (void)engine;
    key_add_word(key, heap_rule_id(value.heap_rule));
}

static void print(Engine *engine, Buffer *out, Value value, size_t limit)
{
    (void)engine, (void)limit;
    buffer_add_text(out, heap_rule_source(value.heap_rule));
}

static Decision equals(Engine *engine, Value a, Value b)
{
    (void)engine;
    return decision_of(text_equals(heap_rule_source(a.heap_rule), heap_rule_source(b.heap_rule)));
}

const Kind heap_rule_kind = {
    .noun = "heap rule",
    .identify = identify,
    .print = print,
    .equals = equals,
};
