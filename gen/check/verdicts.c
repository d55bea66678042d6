/* Running a formula's claims, and recording what came of them. */
#include "gen/check/formula.h"

static const Expr *with_ranges(const Formula *formula, const Expr *claim)
{
    Arena *arena = &formula->checker->trees;
    return formula->clauses.count
               ? EXPR_BUILTIN(arena, claim->span, "all",
                              expr_generator(arena, claim->span, formula->clauses.items,
                                             formula->clauses.count, claim))
               : claim;
}

const Expr *formula_quantify(const Formula *formula, const char *function, const Expr *claim)
{
    Arena *arena = &formula->checker->trees;
    ExprNames names =
        claim->has_free ? expr_free_names(arena, with_ranges(formula, claim)) : (ExprNames){0};
    return names.count
               ? EXPR_BUILTIN(arena, claim->span, function,
                              expr_lambda(arena, claim->span, names.items, names.count, claim))
               : claim;
}

Attempt formula_run(const Formula *formula, const Expr *claim)
{
    Attempt attempt = {with_ranges(formula, formula_quantify(formula, "identity", claim))};
    attempt.status = lang_evaluate_tree(formula->checker->engine, attempt.claim,
                                        tex_language_flags(&formula->context), &attempt.report);
    if (attempt.status == STATUS_OK &&
        !(attempt.report.value.kind == VALUE_TRUTH && attempt.report.value.truth))
        attempt.status = STATUS_FALSE;
    return attempt;
}

Attempt formula_try(const Formula *formula, const Expr *claim)
{
    UnaskedWork work = checker_begin_unasked(formula->checker);
    Attempt attempt = formula_run(formula, claim);
    checker_end_unasked(formula->checker, work);
    return attempt;
}

typedef struct TextRules {
    Checker *checker;
    VECTOR(const ExprDefinition *) seen;
    Strings lets;
} TextRules;

/* The functions that the text defined, as the `let`s that would define them. */
static void add_rules(TextRules *rules, const Expr *tree)
{
    enum { MOST_RULES = 32 };
    for (size_t i = 0; i < tree->count; i++)
        add_rules(rules, tree->parts[i]);
    const ExprDefinition *rule = tree->kind == EXPR_CALL ? tree->definition : NULL;
    for (size_t i = 0; rule && i < rules->seen.count; i++)
        if (text_equals(rules->seen.items[i]->name, rule->name))
            return;
    if (!rule || rules->seen.count == MOST_RULES)
        return;
    Arena *trees = &rules->checker->trees, *arena = rules->checker->arena;
    VECTOR_PUSH_IN(trees, &rules->seen, rule);
    add_rules(rules, rule->lambda);
    const ExprBinder *binder = rule->lambda->binder;
    const Expr **names = ARENA_ARRAY(trees, const Expr *, binder->count);
    for (size_t i = 0; i < binder->count; i++)
        names[i] = expr_leaf(trees, tree->span, EXPR_FREE, binder->variables[i].name);
    const Expr *head = expr_call(trees, tree->span, rule->name, names, binder->count);
    VECTOR_PUSH_IN(
        arena, &rules->lets,
        arena_printf(arena, "let %s = %s", expr_text(trees, head),
                     expr_text(trees, expr_apply(trees, tree->span, rule->lambda, names))));
}

static Check check_of(const Formula *formula, Span range, const Attempt *attempt,
                      const char *reading)
{
    Checker *checker = formula->checker;
    checker->markup.length = 0;
    expr_print(&checker->markup, attempt->claim);
    TextRules rules = {checker};
    if (reading && !expr_is_too_large(attempt->claim))
        add_rules(&rules, attempt->claim);
    return (Check){CHECK_FORMULA,
                   .lets = rules.lets,
                   .line = checker_line(checker, formula_span(formula, range)),
                   .is_evidence = formula->context.is_demanded,
                   .stated = formula_tex(formula, range, SHOWN_IN_EVIDENCE),
                   .expression = arena_text(checker->arena, buffer_text(&checker->markup)),
                   .reading = arena_string(checker->arena, reading),
                   .computed = attempt->status == STATUS_OK      ? "true"
                               : attempt->status == STATUS_FALSE ? "false"
                                                                 : NULL};
}

void formula_record(const Formula *formula, TexLink *link, const Attempt *attempt,
                    const char *reading)
{
    checker_add(formula->checker, formula->node, check_of(formula, link->range, attempt, reading),
                attempt->status, &attempt->report);
    link->is_judged = attempt->status <= STATUS_FALSE;
    link->mark = attempt->status == STATUS_OK ? TEX_MARK_CHECKED : TEX_MARK_NONE;
}

bool formula_holds_rounded(const Formula *formula, TexLink *link)
{
    if (formula->settings.rounded != SWITCH_ON || !link->if_rounded)
        return false;
    Attempt attempt = formula_run(formula, link->if_rounded);
    if (attempt.status == STATUS_OK)
        formula_record(formula, link, &attempt,
                       arena_printf(&formula->checker->trees, "%s%sthe decimal is rounded",
                                    link->reading ? link->reading : "", link->reading ? "; " : ""));
    return attempt.status == STATUS_OK;
}

void formula_doubt(const Formula *formula, const TexLink *link, const char *falsehood,
                   const char *why)
{
    Checker *checker = formula->checker;
    if (!link->has_variable) {
        formula_add_gap(formula, link->range, why);
        checker->outline.gaps.items[checker->outline.gaps.count - 1].is_doubt = true;
    }
    const char *remedy = falsehood_remedy(formula, link);
    Problem *problem =
        checker_add_doubt(checker, formula->settings, formula_span(formula, link->range),
                          formula_tex(formula, link->range, SHOWN_IN_MESSAGE),
                          arena_printf(checker->arena, "%s (%s)", falsehood, why));
    problem->hint = remedy ? remedy : problem->hint;
}

static void report_failure(const Formula *formula, Span range, const Attempt *attempt)
{
    Checker *checker = formula->checker;
    const char *read = checker_brief(checker, text_of(expr_text(&checker->trees, attempt->claim)),
                                     SHOWN_IN_MESSAGE);
    Span span = formula_span(formula, range);
    const char *hint = arena_printf(checker->arena, "the formula was read as %s; %s skips it", read,
                                    checker_mark(checker, span, "unchecked"));
    checker_problem(checker, span, attempt->status, "%s", attempt->report.error.message)->hint =
        hint;
}

static void report_falsehood(const Formula *formula, TexLink *link, const Attempt *attempt)
{
    Checker *checker = formula->checker;
    const char *message = falsehood_message(formula, link, attempt);
    const char *excuse = formula->settings.lenient == SWITCH_ON && !formula->context.is_demanded
                             ? falsehood_excuse(formula, link)
                             : NULL;
    if (excuse) {
        formula_doubt(formula, link, message, excuse);
        return;
    }
    formula_record(formula, link, attempt, link->reading);
    Span span = formula_span(formula, link->range);
    const char *hint = falsehood_remedy(formula, link);
    if (!hint)
        hint = arena_printf(
            checker->arena,
            "if the text quotes a falsehood on purpose, add %s after the formula; %s skips it",
            checker_mark(checker, span, "false"), checker_mark(checker, span, "unchecked"));
    checker_problem(checker, span, STATUS_FALSE, "%s", message)->hint = hint;
}

void check_sure_link(const Formula *formula, TexLink *link)
{
    Attempt attempt = formula_run(formula, link->claim);
    /* Nobody asked for this check, and the engine has no meaning or no method for it, as with 1/0.
     */
    bool is_beyond = attempt.status == STATUS_BAD_INPUT || attempt.report.error.lacks_proof ||
                     (attempt.status == STATUS_LIMIT && formula->settings.lenient == SWITCH_ON);
    if (is_beyond && !formula->context.is_demanded) {
        formula_add_gap(formula, link->range, attempt.report.error.message);
    } else if (attempt.status != STATUS_FALSE) {
        formula_record(formula, link, &attempt, link->reading);
        if (attempt.status != STATUS_OK)
            report_failure(formula, link->range, &attempt);
    } else if (!formula_holds_rounded(formula, link)) {
        report_falsehood(formula, link, &attempt);
    }
}

/* Only the links that make it false are marked. */
void check_falsehood(Formula *formula)
{
    Span whole = {0, (uint32_t)strlen(formula->node->text)};
    Attempt attempt = formula_run(formula, formula->reading.statement);
    Check check = check_of(formula, whole, &attempt, formula->reading.links[0].reading);
    check.kind = CHECK_FALSEHOOD;
    check.is_evidence = false;
    Status verdict = attempt.status == STATUS_OK      ? STATUS_FALSE
                     : attempt.status == STATUS_FALSE ? STATUS_OK
                                                      : attempt.status;
    checker_add(formula->checker, formula->node, check, verdict, &attempt.report);
    if (verdict == STATUS_FALSE)
        checker_problem(formula->checker, formula->node->span, verdict,
                        "the page marks %s as false, but the engine computes that it is true",
                        formula_tex(formula, whole, SHOWN_IN_MESSAGE));
    else if (verdict != STATUS_OK)
        report_failure(formula, whole, &attempt);
    for (size_t i = 0; i < formula->reading.count; i++) {
        TexLink *link = &formula->reading.links[i];
        link->is_judged = verdict <= STATUS_FALSE;
        if (verdict == STATUS_OK && (formula->reading.count == 1 ||
                                     formula_run(formula, link->claim).status == STATUS_FALSE))
            link->mark = TEX_MARK_REFUTED;
    }
}
