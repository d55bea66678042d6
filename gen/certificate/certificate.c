#include "gen/certificate/certificate.h"

#include "engine/lang/lang.h"
#include "engine/rules/heaps.h"
#include "gen/certificate/subject.h"

#include <stdio.h>

/* The checker's work, in moves. A page's certificate stays under a few megabytes. */
static const double PUBLISHED_EFFORT = 1e8, REQUESTED_EFFORT = 5e9;

const char *certificate_game(Engine *engine, Value position)
{
    (void)engine;
    return subject_game(position);
}

/* A heap game's ruleset belongs to the engine that made it. */
static Value move_to_engine(Engine *engine, Value value)
{
    Position position = *value.position;
    const HeapRule *rule = heaps_rule(position);
    if (rule)
        position.ruleset =
            heaps_ruleset(engine, heap_rule_from_source(engine, heap_rule_source(rule)));
    return value_position(engine, position.ruleset, position.board);
}

bool certificate_write(Engine *engine, Value position, Buffer *out)
{
    if (!certificate_game(engine, position))
        return false;
    size_t start = out->length;
    Engine *own = engine_new(NULL);
    CertificateSubject subject = subject_of(own, move_to_engine(own, position));
    bool written = subject.game && certificate_write_table(own, &subject, PUBLISHED_EFFORT, out);
    engine_free(own);
    if (!written)
        out->length = start;
    return written;
}

/* The position that the expression is, or is about. */
static Value find_position(Engine *engine, const char *expression)
{
    LangReport report;
    if (lang_evaluate(engine, text_of(expression), 0, &report) != STATUS_OK)
        engine_fail(engine, report.error.status, "%s", report.error.message);
    else if (report.value.kind == VALUE_POSITION)
        return report.value;
    else if (report.value.kind == VALUE_TRUTH && !report.value.truth)
        engine_fail(engine, STATUS_FALSE, "the claim is false, so it has no certificate");
    else if (report.decided.count == 1)
        return report.decided.items[0];
    engine_fail(engine, STATUS_BAD_INPUT,
                "expected a position, or a claim about who wins one position, such as "
                "losing(nim([1, 2, 3]))");
    return value_integer(0);
}

Status command_certify(const char *expression, bool lean, const Limits *limits)
{
    Engine *engine = engine_new(limits);
    Buffer out = {0};
    CertificateSubject subject = subject_of(engine, find_position(engine, expression));
    if (!subject.game)
        engine_fail(engine, STATUS_BAD_INPUT,
                    "certificates cover Nim, Version B, octal games and subtraction games only");
    else if (lean)
        certificate_write_lean(engine, &subject, &out);
    else
        certificate_write_table(engine, &subject, REQUESTED_EFFORT, &out);
    if (!engine_failed(engine) && (fputs(buffer_string(&out), stdout) < 0 || fflush(stdout)))
        engine_fail(engine, STATUS_BAD_INPUT, "the certificate could not be written");
    Status status = engine->budget.error.status;
    if (status != STATUS_OK)
        fprintf(stderr, "surely certify: error: %s\n", engine->budget.error.message);
    buffer_free(&out);
    engine_free(engine);
    return status;
}
