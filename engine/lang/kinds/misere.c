/* Impartial games in misère canonical form, and the misère quotients of heap games. Neither mixes
 * with numbers or with the games of normal play, where *2 + *2 is 0. */
#include "engine/lang/kind.h"

static void identify(Engine *engine, Buffer *key, Value g)
{
    (void)engine;
    key_add_word(key, g.misere);
}

static void print(Engine *engine, Buffer *out, Value g, size_t limit)
{
    buffer_add(out, "misere(\"");
    misere_print(engine, out, g.misere, GAME_AS_TEXT, limit);
    buffer_add(out, "\")");
}

static void print_tex(Engine *engine, Buffer *out, Value g)
{
    bool is_heap = misere_is_heap(engine, g.misere);
    buffer_add(out, is_heap ? "{\\ast}[" : "{\\ast}");
    misere_print(engine, out, g.misere, GAME_AS_TEX, SIZE_MAX);
    buffer_add(out, is_heap ? "]" : "");
}

static Decision equals(Engine *engine, Value a, Value b)
{
    if (a.kind != b.kind)
        return decision_of(kind_cannot_compare(
            engine, a, b, "a value says nothing of misère play; write a heap as misere(\"2\")"));
    return decision_of(a.misere == b.misere);
}

static bool admits(Value other)
{
    return other.kind == VALUE_GAME || value_is_integer(other);
}

static Value multiple(Engine *engine, Value times, Misere g)
{
    Misere sum = 0;
    for (int64_t count = value_to_bounded(engine, times, 0, INT64_MAX); count; count /= 2) {
        sum = count % 2 ? misere_add(engine, sum, g) : sum;
        g = count > 1 ? misere_add(engine, g, g) : g;
    }
    return value_misere(sum);
}

static Value operate(Engine *engine, Operation operation, Value a, Value b)
{
    Misere difference;
    if (operation == OPERATION_MULTIPLY && (value_is_integer(a) || value_is_integer(b)))
        return value_is_integer(a) ? multiple(engine, a, b.misere) : multiple(engine, b, a.misere);
    if (a.kind != b.kind || (operation != OPERATION_ADD && operation != OPERATION_SUBTRACT))
        return kind_refuse(engine, operation, a, b,
                           "misère games add to each other; write a heap as misere(\"2\")");
    if (operation == OPERATION_ADD)
        return value_misere(misere_add(engine, a.misere, b.misere));
    return misere_subtract(engine, a.misere, b.misere, &difference)
               ? value_misere(difference)
               : kind_refuse(engine, operation, a, b,
                             "no game added to the second makes the first");
}

static Value negate(Engine *engine, Value g)
{
    return value_subtract(engine, value_misere(0), g);
}

const Kind misere_kind = {
    .noun = "misère game",
    .traits = KIND_QUANTITY | KIND_CANONICAL,
    .identify = identify,
    .print = print,
    .print_tex = print_tex,
    .admits = admits,
    .equals = equals,
    .operate = operate,
    .negate = negate,
};

static void identify_quotient(Engine *engine, Buffer *key, Value value)
{
    (void)engine;
    key_add_word(key, value.quotient->id);
}

static void print_quotient(Engine *engine, Buffer *out, Value value, size_t limit)
{
    (void)limit;
    buffer_add(out, "misere_quotient(");
    buffer_add_text(out, heap_rule_source(value.quotient->rule));
    if (value.quotient->last_heap != EVERY_HEAP) {
        buffer_add(out, ", ");
        value_print(engine, out, value_word(engine, value.quotient->last_heap));
    }
    buffer_add_char(out, ')');
}

/* The presentation, which stands in a line of text. */
static void typeset_quotient(Engine *engine, Buffer *out, Value value)
{
    const Quotient *quotient = value.quotient;
    Presentation presentation = quotient_presentation(engine, quotient);
    buffer_add(out, "\\langle ");
    for (size_t i = 0; i < presentation.generators.count; i++) {
        buffer_add(out, i ? ", " : "");
        quotient_print_word(quotient, &presentation, out,
                            quotient->origins[presentation.generators.items[i]], true);
    }
    for (size_t i = 0; i < presentation.relations.count; i++) {
        LeastWord word = presentation.relations.items[i];
        buffer_add(out, i ? ",\\ " : " \\mid ");
        quotient_print_word(quotient, &presentation, out, word, true);
        buffer_add(out, " = ");
        quotient_print_word(quotient, &presentation, out,
                            quotient->origins[quotient_element(quotient, word)], true);
    }
    buffer_add(out, " \\rangle");
}

/* Two that are not the same could still be isomorphic. */
static Decision quotients_are_equal(Engine *engine, Value a, Value b)
{
    const Quotient *p = a.quotient, *q = b.quotient;
    if (p->order != q->order)
        return DECIDED_NO;
    engine_spend(engine, p->order * p->order / 32);
    return memcmp(p->products, q->products, p->order * p->order * sizeof(MisereClass)) == 0 &&
                   memcmp(p->is_p, q->is_p, p->order * sizeof(bool)) == 0
               ? DECIDED_YES
               : UNDECIDED;
}

const Kind quotient_kind = {
    .noun = "misère quotient",
    .identify = identify_quotient,
    .print = print_quotient,
    .print_tex = typeset_quotient,
    .equals = quotients_are_equal,
};
