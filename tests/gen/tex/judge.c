#include "tests/gen/tex/judge.h"

#include "tests/support/test.h"

void judge_open(Judge *judge)
{
    *judge = (Judge){.engine = engine_new(NULL)};
    judge->context = (TexContext){judge->engine, .notation = &judge->notation};
}

void judge_close(Judge *judge)
{
    engine_free(judge->engine);
    tex_macros_free(&judge->macros);
    tex_notation_free(&judge->notation);
    arena_free(&judge->arena);
}

void judge_let(Judge *judge, const char *statement)
{
    LangReport report;
    assert_int_equal(lang_check(judge->engine, text_of(statement), &report), STATUS_OK);
    judge->context.is_demanded = true;
}

static char verdict_on(Judge *judge, TexLink *link)
{
    if (link->obstacle) {
        assert_non_null(link->reason);
        return "?vnahc"[link->obstacle];
    }
    LangReport report;
    ArenaMark mark = arena_mark(&judge->engine->scratch);
    engine_refill(judge->engine);
    char verdict = 'E';
    if (lang_evaluate_tree(judge->engine, link->claim, LANG_BUILTINS_FIRST, &report) == STATUS_OK) {
        assert_int_equal(report.value.kind, VALUE_TRUTH);
        verdict = (report.value.truth ? "Ttt" : "Fdp")[link->certainty];
        link->mark = report.value.truth ? TEX_MARK_CHECKED : TEX_MARK_REFUTED;
    }
    arena_rewind(&judge->engine->scratch, mark);
    return verdict;
}

const char *judge_formula(Judge *judge, const char *tex)
{
    Error error = {0};
    arena_reset(&judge->arena);
    judge->formula = tex_parse(&judge->arena, text_of(tex), judge->flags, &judge->macros, &error);
    if (!judge->formula)
        fail_msg("%s: %s", tex, error.message);
    judge->reading = tex_read(judge->formula, &judge->context);
    char *verdicts = ARENA_ARRAY(&judge->arena, char, judge->reading.count + 1);
    for (size_t i = 0; i < judge->reading.count; i++)
        verdicts[i] = verdict_on(judge, &judge->reading.links[i]);
    return verdicts;
}

const char *judge_markup(Judge *judge)
{
    Buffer buffer = {0};
    tex_mark(judge->formula, &judge->reading);
    tex_write_mathml(judge->formula, &buffer);
    char *markup = buffer_finish(&buffer, &judge->arena);
    *strstr(markup, "<annotation") = 0;
    return strstr(markup, "<semantics>") + strlen("<semantics>");
}
