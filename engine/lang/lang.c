/* The entry points: parse, evaluate, and report. */
#include "engine/lang/evaluator.h"

#include <inttypes.h>

static void judge_refutation(const Statement *statement, LangReport *report)
{
    if (report->value.truth)
        error_at(&report->error, STATUS_FALSE, statement->root->span.offset,
                 statement->root->span.length,
                 "nothing is refuted: there is no counterexample in %" PRIu64 " case%s",
                 report->cases, report->cases == 1 ? "" : "s");
    report->value = value_truth(!report->value.truth);
}

static void require_truth(Evaluator *evaluator, const Statement *statement, Value value)
{
    if (value.kind != VALUE_TRUTH)
        budget_fail_at(&evaluator->engine->budget, statement->root->span,
                       "a statement must be true or false, but this is %s",
                       value_describe(evaluator->engine, value));
}

static void take_failure(Engine *engine, Text source, Error *error)
{
    *error = engine_recover(engine);
    if (!error->length && !error->offset)
        error->length = source.length;
    engine->budget.error.offset = engine->budget.error.length = 0;
}

static Status run(Engine *engine, Text source, const Statement *statement, bool must_hold,
                  LangReport *report)
{
    Evaluator evaluator;
    memset(&evaluator, 0, offsetof(Evaluator, decided));
    evaluator.engine = engine;
    *report = (LangReport){statement->kind, .value = value_truth(true)};
    report_uses(engine, statement, report);
    if (statement->let)
        let_define(&evaluator, engine, statement);
    else
        report->value = evaluator_run(&evaluator, engine, statement);
    if (must_hold && !engine_failed(engine))
        require_truth(&evaluator, statement, report->value);
    if (engine_failed(engine)) {
        take_failure(engine, source, &report->error);
        report->value = value_integer(0);
    }

    report_evidence(&evaluator, statement, report);
    if (!report->error.status && statement->kind == STATEMENT_REFUTE)
        judge_refutation(statement, report);
    else if (!report->error.status && must_hold && !report->value.truth)
        report_falsehood(&evaluator, statement, report);
    /* The verdict stands even if putting it into words met a limit. */
    if (engine_failed(engine))
        engine_recover(engine);
    return report->error.status;
}

Status lang_check(Engine *engine, Text source, LangReport *report)
{
    Statement statement = syntax_of_statement(engine, source);
    return run(engine, source, &statement, true, report);
}

Status lang_run(Engine *engine, Text source, LangReport *report)
{
    Statement statement = syntax_of_statement(engine, source);
    return run(engine, source, &statement, false, report);
}

Status lang_evaluate(Engine *engine, Text source, unsigned flags, LangReport *report)
{
    Statement statement = syntax_of_expression(engine, source, flags);
    return run(engine, source, &statement, false, report);
}

Status lang_evaluate_tree(Engine *engine, const Expr *expr, unsigned flags, LangReport *report)
{
    Statement statement = syntax_of_tree(engine, expr, flags);
    return run(engine, (Text){0}, &statement, false, report);
}

NameInfo lang_lookup(Engine *engine, Text name, unsigned flags)
{
    if (lexer_keyword(name) != TOKEN_NAME)
        return (NameInfo){NAME_KEYWORD};
    const Let *let = let_find(engine, name, flags);
    if (let)
        return (NameInfo){let->is_function || let->value.kind == VALUE_FUNCTION ? NAME_LET_FUNCTION
                                                                                : NAME_LET_VALUE,
                          let->parameters, let->parameters};
    const Function *function = function_find(engine, name);
    if (engine_failed(engine))
        engine_recover(engine);
    return function ? (NameInfo){NAME_FUNCTION, function->least, function->most}
                    : (NameInfo){NAME_UNKNOWN};
}

const char *lang_let_name(Engine *engine, size_t index)
{
    const Table *names = &language_of(engine)->let_names;
    return index < names->entries.count ? names->entries.items[index].key.data : NULL;
}

const char *lang_let_source(Engine *engine, Text name)
{
    const Let *let = let_find(engine, name, 0);
    return let ? let->source.data : NULL;
}

Status lang_compare(Engine *engine, Value a, Value b, Error *error)
{
    bool are_equal = value_equals(engine, a, b);
    if (!engine_failed(engine))
        return are_equal ? STATUS_OK : STATUS_FALSE;
    *error = engine_recover(engine);
    return error->status;
}
