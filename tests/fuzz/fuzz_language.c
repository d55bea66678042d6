/* Runs any bytes as a check block, under low limits. Every error must lie in its statement, and
 * every value must read back as itself. */
#include "engine/lang/lang.h"
#include "tests/fuzz/fuzz.h"

static void require_reading_back(Engine *engine, Value value)
{
    Buffer text = {0}, tex = {0}, before = {0}, after = {0};
    LangReport again;
    value_print(engine, &text, value);
    value_print_tex(engine, &tex, value);
    value_identity(engine, &before, value);
    if (!engine_failed(engine)) {
        Status status = lang_evaluate(engine, buffer_text(&text), LANG_HIDE_LETS, &again);
        value_identity(engine, &after, again.value);
        bool is_decided = status != STATUS_LIMIT && !engine_failed(engine);
        if (is_decided && (status || !text_equals(buffer_text(&before), buffer_text(&after))))
            abort();
    }
    if (engine_failed(engine))
        engine_recover(engine);
    buffer_free(&text);
    buffer_free(&tex);
    buffer_free(&before);
    buffer_free(&after);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static const Limits low = {.steps = 200000, .memory = 16 << 20, .depth = 200, .bits = 1 << 14};
    Engine *engine = engine_new(&low);
    Text block = {(const char *)data, size}, statement;
    for (size_t cursor = 0; lang_next_statement(block, &cursor, &statement);) {
        LangReport report;
        Status status = (cursor % 4 ? lang_run : lang_check)(engine, statement, &report);
        if (engine->budget.depth || report.error.offset + report.error.length > statement.length)
            abort();
        if (status == STATUS_OK)
            require_reading_back(engine, report.value);
        arena_reset(&engine->scratch);
    }
    engine_free(engine);
    return 0;
}
