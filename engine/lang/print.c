/* Values as source that reads back. */
#include "engine/lang/list.h"

/* What a brief print may spend: enough for any value that people would read. */
enum { BRIEF_STEPS = 2000000, BRIEF_STEPS_PER_BYTE = 100, ITEM_STEPS = 4 };

typedef struct Printer {
    Engine *engine;
    Buffer *out;
    size_t limit; /* lists stop once the text is this long */
} Printer;

static void print(const Printer *printer, Value value);

static void print_string(const Printer *printer, Text text)
{
    if (!engine_spend(printer->engine, text.length / 2) ||
        !engine_has_room(printer->engine, printer->out->length + 2 * text.length))
        return;
    buffer_add_char(printer->out, '"');
    for (size_t i = 0; i < text.length; i++) {
        char c = text.data[i];
        if (c == '"' || c == '\\' || c == '\n')
            buffer_add_char(printer->out, '\\');
        buffer_add_char(printer->out, c == '\n' ? 'n' : c);
    }
    buffer_add_char(printer->out, '"');
}

static void print_items(const Printer *printer, const ListValue *list, const char brackets[2])
{
    Engine *engine = printer->engine;
    bool is_whole = printer->limit == SIZE_MAX;
    if ((is_whole && !engine_spend(engine, list->count)) || !engine_enter(engine))
        return;
    buffer_add_char(printer->out, brackets[0]);
    ListCursor cursor = list_cursor(engine, list);
    ArenaMark mark = arena_mark(&engine->scratch);
    for (Value item; printer->out->length <= printer->limit && engine_spend(engine, ITEM_STEPS) &&
                     engine_has_room(engine, printer->out->capacity) &&
                     list_next(engine, &cursor, &item);) {
        if (cursor.taken > 1)
            buffer_add(printer->out, ", ");
        print(printer, item);
        scratch_rewind(engine, mark);
    }
    if (!engine_failed(engine))
        buffer_add_char(printer->out, brackets[1]);
    engine_leave(engine);
}

static void print(const Printer *printer, Value value)
{
    Engine *engine = printer->engine;
    Buffer *out = printer->out;
    switch (value.kind) {
    case VALUE_INTEGER:
        buffer_add_integer(out, value.integer);
        break;
    case VALUE_RATIONAL:
        rational_print(engine, out, value.rational);
        break;
    case VALUE_SURREAL:
        surreal_print(engine, out, value.surreal);
        break;
    case VALUE_GAME:
        if (printer->limit == SIZE_MAX)
            game_print(engine, out, value.game, GAME_AS_TEXT);
        else
            game_print_brief(engine, out, value.game, GAME_AS_TEXT, printer->limit);
        break;
    case VALUE_FORM:
        buffer_add(out, "form(\"");
        if (form_print(engine, out, value.form, GAME_AS_TEXT))
            buffer_add(out, "\")");
        break;
    case VALUE_POSITION:
        position_print(engine, out, *value.position);
        break;
    case VALUE_TRUTH:
        buffer_add(out, value.truth ? "true" : "false");
        break;
    case VALUE_STRING:
        print_string(printer, value_to_text(engine, value));
        break;
    case VALUE_LIST:
        print_items(printer, value.list, "[]");
        break;
    case VALUE_HEAP_RULE:
        buffer_add_text(out, heap_rule_source(value.heap_rule));
        break;
    case VALUE_FIGURE:
        buffer_add(out, value.figure->name);
        print_items(printer,
                    &(ListValue){value.figure->arguments.items, value.figure->arguments.count},
                    "()");
        break;
    }
}

void value_print(Engine *engine, Buffer *out, Value value)
{
    print(&(Printer){engine, out, SIZE_MAX}, value);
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
    print(&(Printer){engine, &out, bytes}, value);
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
