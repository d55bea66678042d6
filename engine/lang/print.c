/* Values as source that reads back, as TeX, and cut short for messages. */
#include "engine/lang/kind.h"

/* What a brief print may spend: enough for any value that people would read. */
enum { BRIEF_STEPS = 2000000, BRIEF_STEPS_PER_BYTE = 100 };

void kind_print(Engine *engine, Buffer *out, Value value, size_t limit)
{
    value_kind(value)->print(engine, out, value, limit);
}

void value_print(Engine *engine, Buffer *out, Value value)
{
    kind_print(engine, out, value, SIZE_MAX);
}

void kind_typeset_text(Engine *engine, Buffer *out, const char *command, Text text)
{
    if (!engine_spend(engine, text.length) || !engine_has_room(engine, out->length + text.length))
        return;
    buffer_printf(out, "\\%s{", command);
    for (size_t i = 0; i < text.length; i++) {
        char c = text.data[i];
        if (c == '\\')
            buffer_add(out, "\\textbackslash{}");
        else if (c == '^')
            buffer_add(out, "\\textasciicircum{}");
        else if (c == '~')
            buffer_add(out, "\\textasciitilde{}");
        else if (c && strchr("{}$&#%_", c))
            buffer_add_bytes(out, (char[]){'\\', c}, 2);
        else
            buffer_add_char(out, c);
    }
    buffer_add_char(out, '}');
}

void kind_typeset_source(Engine *engine, Buffer *out, Value value)
{
    Buffer source = {0};
    value_print(engine, &source, value);
    kind_typeset_text(engine, out, "texttt", buffer_text(&source));
    buffer_free(&source);
}

void value_print_tex(Engine *engine, Buffer *out, Value value)
{
    const Kind *kind = value_kind(value);
    (kind->print_tex ? kind->print_tex : kind_typeset_source)(engine, out, value);
}

/* A message must be written even when the engine has failed or has no steps left, so the engine is
 * lent a small budget, and afterwards repays what it can and gets back its own error. */
typedef struct Loan {
    int64_t steps_left, lent;
    Error error;
} Loan;

static void lend_steps(Engine *engine, Loan *loan, size_t steps)
{
    loan->steps_left = engine->budget.steps_left;
    loan->error.status = STATUS_OK;
    if (engine_failed(engine))
        loan->error = engine->budget.error;
    engine->budget.error.status = STATUS_OK;
    engine->budget.steps_left = loan->lent = (int64_t)steps;
}

/* Whether the work done on the loan succeeded. */
static bool end_loan(Engine *engine, const Loan *loan)
{
    bool has_succeeded = !engine_failed(engine);
    int64_t spent = loan->lent - engine->budget.steps_left;
    engine->budget.steps_left = spent < loan->steps_left ? loan->steps_left - spent : 0;
    engine->budget.error.status = STATUS_OK;
    if (loan->error.status)
        engine->budget.error = loan->error;
    return has_succeeded;
}

const char *value_brief(Engine *engine, Value value, size_t bytes)
{
    Buffer out = {0};
    Loan loan;
    buffer_reserve(&out, 0);
    lend_steps(engine, &loan, BRIEF_STEPS + BRIEF_STEPS_PER_BYTE * bytes);
    kind_print(engine, &out, value, bytes);
    if (!end_loan(engine, &loan) || out.length > bytes) {
        out.length = text_clip(buffer_text(&out), bytes).length;
        buffer_add(&out, "…");
    }
    return buffer_finish(&out, &engine->scratch);
}

const char *value_brief_resolved(Engine *engine, Value value, size_t bytes)
{
    Loan loan;
    lend_steps(engine, &loan, BRIEF_STEPS);
    Value resolved = value_resolve(engine, value);
    return value_brief(engine, end_loan(engine, &loan) ? resolved : value, bytes);
}
