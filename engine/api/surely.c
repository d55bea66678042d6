/* The public interface: a thin session around the language, run on a deep stack. */
#include "engine/surely.h"

#include "base/threads.h"
#include "engine/lang/lang.h"

#include <inttypes.h>

struct Surely {
    Engine *engine;
    LangReport report; /* its strings are in engine->scratch, until the next run */
    bool has_result;
    Buffer result, tex;

    /* The present run. */
    Text source;
    Status (*run)(Engine *engine, Text statement, LangReport *report);
};

const char *surely_version(void)
{
    return SURELY_VERSION;
}

Surely *surely_new(void)
{
    Surely *surely = memory_zeroed(1, sizeof *surely);
    surely->engine = engine_new(NULL);
    return surely;
}

void surely_free(Surely *surely)
{
    if (!surely)
        return;
    engine_free(surely->engine);
    buffer_free(&surely->result);
    buffer_free(&surely->tex);
    free(surely);
}

SurelyStatus surely_set_limit(Surely *surely, const char *name, uint64_t amount)
{
    Engine *engine = surely->engine;
    const char *digits = arena_printf(&engine->scratch, "%" PRIu64, amount);
    surely->report.error = (Error){0};
    if (limits_set(&engine->budget.limits, text_of(name), text_of(digits), &surely->report.error))
        engine->budget.memory_ceiling = engine->budget.limits.memory;
    return (SurelyStatus)surely->report.error.status;
}

void surely_set_workers(Surely *surely, unsigned workers)
{
    surely->engine->workers = workers ? workers : threads_available();
}

static void on_deep_stack(Surely *surely, ThreadJob *job)
{
    threads_run(1, limits_stack_bytes(&surely->engine->budget.limits), 1, job, surely);
}

static void print_result(Surely *surely, Text statement)
{
    Engine *engine = surely->engine;
    LangReport *report = &surely->report;
    report->value = value_resolve_position(engine, report->value);
    value_print(engine, &surely->result, report->value);
    buffer_string(&surely->result);
    surely->has_result = !engine_failed(engine);
    if (!surely->has_result) {
        report->error = engine_recover(engine);
        report->error.offset = 0;
        report->error.length = statement.length;
    }
}

static void run_source(void *context, unsigned worker, size_t index)
{
    (void)worker, (void)index;
    Surely *surely = context;
    LangReport *report = &surely->report;
    Text statement = text_slice(surely->source, 0, 0);
    *report = (LangReport){0};
    for (size_t cursor = 0;
         !report->error.status && lang_next_statement(surely->source, &cursor, &statement);) {
        arena_reset(&surely->engine->scratch);
        engine_refill(surely->engine);
        surely->run(surely->engine, statement, report);
    }
    if (!statement.length)
        error_set(&report->error, STATUS_BAD_INPUT, "there is no statement to run");
    if (!report->error.status && report->kind != STATEMENT_LET)
        print_result(surely, statement);
    if (report->error.status)
        report->error.offset += (size_t)(statement.data - surely->source.data);
}

/* The source may be one of the session's own strings, so it is copied before they are released. */
static SurelyStatus run(Surely *surely, const char *source)
{
    Buffer copy = {0};
    buffer_add(&copy, source);
    surely->source = buffer_text(&copy);
    surely->has_result = false;
    surely->result.length = surely->tex.length = 0;
    on_deep_stack(surely, run_source);
    buffer_free(&copy);
    return (SurelyStatus)surely->report.error.status;
}

SurelyStatus surely_eval(Surely *surely, const char *source)
{
    surely->run = lang_run;
    return run(surely, source);
}

SurelyStatus surely_check(Surely *surely, const char *source)
{
    surely->run = lang_check;
    return run(surely, source);
}

const char *surely_result(const Surely *surely)
{
    return surely->has_result ? surely->result.data : "";
}

static void print_tex(void *context, unsigned worker, size_t index)
{
    (void)worker, (void)index;
    Surely *surely = context;
    engine_refill(surely->engine);
    value_print_tex(surely->engine, &surely->tex, surely->report.value);
    if (engine_failed(surely->engine)) {
        surely->report.error = engine_recover(surely->engine);
        surely->tex.length = 0;
    }
}

const char *surely_result_tex(Surely *surely)
{
    if (surely->has_result && !surely->tex.length)
        on_deep_stack(surely, print_tex);
    return buffer_string(&surely->tex);
}

bool surely_result_integer(const Surely *surely, int64_t *integer)
{
    bool is_integer = surely->has_result && surely->report.value.kind == VALUE_INTEGER;
    if (is_integer)
        *integer = surely->report.value.integer;
    return is_integer;
}

bool surely_result_truth(const Surely *surely, bool *truth)
{
    bool is_truth = surely->has_result && surely->report.value.kind == VALUE_TRUTH;
    if (is_truth)
        *truth = surely->report.value.truth;
    return is_truth;
}

uint64_t surely_cases(const Surely *surely)
{
    return surely->report.cases;
}

const char *surely_range(const Surely *surely)
{
    return surely->report.range ? surely->report.range : "";
}

const char *surely_counterexample(const Surely *surely)
{
    return surely->report.counterexample ? surely->report.counterexample : "";
}

const char *surely_error(const Surely *surely)
{
    return surely->report.error.status ? surely->report.error.message : "";
}

size_t surely_error_offset(const Surely *surely)
{
    return surely->report.error.offset;
}

size_t surely_error_length(const Surely *surely)
{
    return surely->report.error.length;
}
