/* Formulas check themselves: each closed link of each chain is run, and marked if it holds. */
#include "gen/check/checker.h"

#include "gen/check/ranges.h"

static const char hint_for_falsehood[] =
    "if the text quotes a falsehood on purpose, add {.false} after the formula; "
    "{.unchecked} skips it";

/* A formula, with what its attributes ask for. */
typedef struct Formula {
    Checker *checker;
    Node *node;
    TexFormula *tree;
    TexReading reading;
    Ranges ranges;    /* clauses is NULL without `for` */
    bool is_demanded; /* by .check or `for` */
} Formula;

static Span span_of(const Formula *formula, Span range)
{
    return checker_span(formula->checker, formula->node, range.offset, range.length);
}

static const char *tex_of(const Formula *formula, Span range, size_t bytes)
{
    Text tex = {formula->node->text + range.offset, range.length};
    return checker_brief(formula->checker, tex, bytes);
}

static Span whole(const Formula *formula)
{
    return (Span){0, (uint32_t)strlen(formula->node->text)};
}

static void add_gap(const Formula *formula, Span range, const char *reason, bool is_declared)
{
    Checker *checker = formula->checker;
    Span span = span_of(formula, range);
    Gap gap = {span, checker_line(checker, span), tex_of(formula, range, SHOWN_IN_MESSAGE),
               arena_string(checker->arena, reason), is_declared};
    VECTOR_PUSH_IN(checker->arena, &checker->outline.gaps, gap);
}

static TexNameKind name_kind(void *data, Text name)
{
    const Formula *formula = data;
    for (size_t i = 0; i < formula->ranges.variables.count; i++)
        if (text_equals(name, formula->ranges.variables.items[i]))
            return TEX_NAME_VALUE;
    NameKind kind = lang_lookup(formula->checker->engine, name, 0).kind;
    return kind == NAME_LET_VALUE      ? TEX_NAME_VALUE
           : kind == NAME_LET_FUNCTION ? TEX_NAME_FUNCTION
                                       : TEX_NAME_UNKNOWN;
}

static bool is_function(void *data, Text name)
{
    const Formula *formula = data;
    return lang_lookup(formula->checker->engine, name, LANG_HIDE_LETS).kind == NAME_FUNCTION;
}

TexContext checker_tex_context(Checker *checker, const Node *node)
{
    TexContext context = {.notation = &checker->setup->notation};
    const char *arithmetic = checker_settings(checker, node).arithmetic;
    if (arithmetic)
        tex_arithmetic_named(text_of(arithmetic), &context.arithmetic);
    return context;
}

static TexContext context_of(Formula *formula)
{
    TexContext context = checker_tex_context(formula->checker, formula->node);
    context.name_kind = formula->is_demanded ? name_kind : NULL;
    context.is_function = is_function;
    context.data = formula;
    return context;
}

static Status evaluate(const Formula *formula, const char *expression, LangReport *report)
{
    unsigned flags = LANG_BUILTINS_FIRST | (formula->is_demanded ? 0 : LANG_HIDE_LETS);
    return lang_evaluate(formula->checker->engine, text_of(expression), flags, report);
}

/* Runs a truth over the formula's ranges, and starts its record. */
static Status run(const Formula *formula, const char *truth, Span range, Check *check,
                  LangReport *report)
{
    Checker *checker = formula->checker;
    *check = (Check){CHECK_FORMULA, .line = checker_line(checker, span_of(formula, range)),
                     .is_evidence = formula->is_demanded,
                     .stated = tex_of(formula, range, SHOWN_IN_EVIDENCE)};
    const char *clauses = formula->ranges.clauses;
    check->expression = clauses ? arena_printf(checker->arena, "all(%s %s)", truth, clauses)
                                : arena_string(checker->arena, truth);
    Status status = evaluate(formula, check->expression, report);
    if (status != STATUS_OK)
        return status;
    bool holds = report->value.kind == VALUE_TRUTH && report->value.truth;
    check->computed = holds ? "true" : "false";
    return holds ? STATUS_OK : STATUS_FALSE;
}

static const char *side_value(const Formula *formula, const char *side)
{
    LangReport report;
    if (!side || evaluate(formula, side, &report) != STATUS_OK)
        return NULL;
    return value_brief(formula->checker->engine, report.value, SHOWN_IN_MESSAGE);
}

static void report_falsehood(const Formula *formula, const TexLink *link, const LangReport *report)
{
    bool has_ranges = formula->ranges.clauses != NULL;
    const char *left = has_ranges ? report->left : side_value(formula, link->left);
    const char *right = has_ranges ? report->right : side_value(formula, link->right);
    Buffer message = {0};
    buffer_printf(&message, "the page says %s, which is false",
                  tex_of(formula, link->range, SHOWN_IN_MESSAGE));
    if (has_ranges && report->counterexample)
        buffer_printf(&message, " for %s", report->counterexample);
    if (left && right)
        buffer_printf(&message, ": the engine computes %s on the left and %s on the right", left,
                      right);
    checker_problem(formula->checker, span_of(formula, link->range), STATUS_FALSE, "%s",
                    buffer_string(&message))
        ->hint = hint_for_falsehood;
    buffer_free(&message);
}

static void report_failure(const Formula *formula, Span range, const Check *check,
                           const Error *error)
{
    Checker *checker = formula->checker;
    const char *hint =
        arena_printf(checker->arena, "the formula was read as %s; {.unchecked} skips it",
                     checker_brief(checker, text_of(check->expression), SHOWN_IN_MESSAGE));
    checker_problem(checker, span_of(formula, range), error->status, "%s", error->message)->hint =
        hint;
}

static void check_link(const Formula *formula, TexLink *link)
{
    Check check;
    LangReport report;
    Status status = run(formula, link->expression, link->range, &check, &report);
    /* Nobody asked for this check, and the engine has no meaning for it, as with 1/0. */
    if (status == STATUS_BAD_INPUT && !formula->is_demanded) {
        add_gap(formula, link->range, report.error.message, false);
        return;
    }
    checker_add(formula->checker, formula->node, check, status, &report);
    if (status == STATUS_OK)
        link->mark = TEX_MARK_CHECKED;
    else if (status == STATUS_FALSE)
        report_falsehood(formula, link, &report);
    else
        report_failure(formula, link->range, &check, &report.error);
}

/* As in "the order $\le$", which names a relation and states nothing. */
static bool is_lone_symbol(const TexLink *link)
{
    return !span_end(link->left_range) && !span_end(link->right_range);
}

static void check_links(Formula *formula, const TexContext *context)
{
    for (size_t i = 0; i < formula->reading.count; i++) {
        TexLink *link = &formula->reading.links[i];
        if (link->obstacle == TEX_CLOSED)
            check_link(formula, link);
        else if (!link->has_variable && !is_lone_symbol(link))
            add_gap(formula, link->range, link->reason, false);
    }
    if (formula->reading.count)
        return;
    TexValue value = tex_read_value(formula->tree, context);
    if (value.obstacle == TEX_CLOSED && value.has_numeral)
        add_gap(formula, whole(formula), "a number in the prose", false);
}

/* The formula must be false as a whole. Only the links that make it so are marked. */
static void check_falsehood(Formula *formula)
{
    Check check;
    LangReport report;
    Status status = run(formula, formula->reading.statement, whole(formula), &check, &report);
    check.kind = CHECK_FALSEHOOD;
    check.is_evidence = false;
    Status verdict = status == STATUS_OK      ? STATUS_FALSE
                     : status == STATUS_FALSE ? STATUS_OK
                                              : status;
    checker_add(formula->checker, formula->node, check, verdict, &report);
    if (verdict == STATUS_FALSE)
        checker_problem(formula->checker, formula->node->span, verdict,
                        "the page marks %s as false, but the engine computes that it is true",
                        tex_of(formula, whole(formula), SHOWN_IN_MESSAGE));
    else if (verdict != STATUS_OK)
        report_failure(formula, whole(formula), &check, &report.error);
    for (size_t i = 0; verdict == STATUS_OK && i < formula->reading.count; i++) {
        TexLink *link = &formula->reading.links[i];
        if (formula->reading.count == 1 ||
            run(formula, link->expression, link->range, &check, &report) == STATUS_FALSE)
            link->mark = TEX_MARK_REFUTED;
    }
}

static bool is_required(const Node *node)
{
    return node_attribute(node, "for") || node_has_class(node, "check") ||
           node_has_class(node, "false");
}

static void read_and_check(Formula *formula)
{
    Checker *checker = formula->checker;
    const Node *node = formula->node;
    const char *ranges = node_attribute(node, "for");
    bool is_false = node_has_class(node, "false");
    formula->is_demanded = ranges || node_has_class(node, "check");
    Error error = {0};
    if (ranges && !ranges_read(checker->arena, ranges, &formula->ranges, &error)) {
        checker_problem(checker, node->attributes->span, error.status, "%s", error.message);
        return;
    }
    if (is_required(node) && node_has_class(node, "unchecked")) {
        checker_problem(checker, node->span, STATUS_BAD_INPUT,
                        "a formula cannot be both checked and .unchecked");
        return;
    }
    if (!is_required(node) && checker->scope.is_unchecked) {
        add_gap(formula, whole(formula), "marked as unchecked", true);
        return;
    }
    TexContext context = context_of(formula);
    formula->reading = tex_read(formula->tree, &context);
    if (is_required(node) && !formula->reading.statement)
        checker_problem(checker, node->span, STATUS_BAD_INPUT,
                        "this formula must be checked, but it cannot be: %s",
                        formula->reading.reason);
    else if (is_false)
        check_falsehood(formula);
    else
        check_links(formula, &context);
}

static void note_labels(Checker *checker, const Node *node, const TexFormula *tree)
{
    TexLabels labels = tex_labels(tree), references = tex_references(tree);
    for (const TexLabel *label = labels.items; labels.count--; label++) {
        size_t length = label->range.length;
        Span span = length ? checker_span(checker, node, label->range.offset, length) : node->span;
        checker_add_anchor(checker,
                           (Anchor){ANCHOR_EQUATION, arena_string(checker->arena, label->id),
                                    arena_string(checker->arena, label->tag), span});
    }
    for (const TexLabel *label = references.items; references.count--; label++) {
        Span span = checker_span(checker, node, label->range.offset, label->range.length);
        checker_add_mention(
            checker, (Mention){MENTION_REFERENCE, arena_string(checker->arena, label->id), span});
    }
}

static TexFormula *parse(Checker *checker, const Node *node, unsigned flags, Error *error)
{
    flags |= node->flags & NODE_DISPLAY ? TEX_DISPLAY : 0;
    return tex_parse(&checker->trees, text_of(node->text), flags, &checker->macros, error);
}

static void show_as_source(Checker *checker, Node *node)
{
    Buffer markup = {0};
    buffer_add(&markup, "<math><merror><mtext>");
    buffer_add_markup_escaped(&markup, text_of(node->text));
    buffer_add(&markup, "</mtext></merror></math>");
    checker_result(checker, node)->markup = buffer_finish(&markup, checker->arena);
}

TexFormula *checker_parse_formula(Checker *checker, Node *node)
{
    Error error = {0};
    TexFormula *tree = parse(checker, node, 0, &error);
    /* A paper is typeset elsewhere, so TeX that is beyond us is merely left unchecked. */
    bool is_paper = node->flags & NODE_IN_LATEX;
    if (!tree)
        checker_report(checker, node, 0, &error);
    bool is_forgiven = !tree && !is_required(node) &&
                       (is_paper || checker_settings(checker, node).lenient == SWITCH_ON);
    if (is_forgiven) {
        problems_forgive(&checker->outline.problems, checker->outline.problems.list.count - 1);
        tree = parse(checker, node, TEX_LENIENT, &(Error){0});
    }
    if (is_forgiven && !tree) {
        add_gap(&(Formula){checker, node}, (Span){0, (uint32_t)strlen(node->text)}, error.message,
                checker->scope.is_unchecked);
        show_as_source(checker, node);
    }
    if (tree && node->id)
        tex_add_label(tree, node->id);
    return tree;
}

void checker_typeset(Checker *checker, Node *node, TexFormula *formula, const TexReading *reading)
{
    note_labels(checker, node, formula);
    checker->markup.length = 0;
    if (reading)
        tex_mark(formula, reading);
    tex_write_mathml(formula, &checker->markup);
    checker_result(checker, node)->markup =
        arena_text(checker->arena, buffer_text(&checker->markup));
    checker_result(checker, node)->plain = checker_plain_text(checker, formula);
}

void check_formula(Checker *checker, Node *node)
{
    Formula formula = {checker, node, checker_parse_formula(checker, node)};
    if (!formula.tree)
        return;
    read_and_check(&formula);
    checker_typeset(checker, node, formula.tree, formula.reading.count ? &formula.reading : NULL);
}
