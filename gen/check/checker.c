#include "gen/check/checker.h"

#include "engine/lang/numbers.h"

enum { UNASKED_STEPS = 20000000, SPARE_PLACES = 3, MOST_PLACES = 60, LONGEST_EXACT = 40 };

Checker checker_open(const CheckSetup *setup, const char *name, const Source *source,
                     Problems problems)
{
    Engine *engine = engine_new(&setup->config->limits);
    engine->portable = setup->portable;
    engine->workers = setup->workers;
    if (setup->is_dropped)
        engine->budget.is_dropped = setup->is_dropped;
    scripts_attach(setup->scripts, engine);
    return (Checker){.arena = problems.arena,
                     .setup = setup,
                     .name = name,
                     .engine = engine,
                     .macros = {.parent = &setup->macros},
                     .scope = {settings_within(setup->config->settings, setup->forced)},
                     .outline = {.problems = problems},
                     .body = {.source = *source}};
}

Findings checker_close(Checker *checker)
{
    engine_free(checker->engine);
    tex_macros_free(&checker->macros);
    narrative_free(&checker->narrative);
    glossary_free(&checker->glossary);
    table_free(&checker->certified);
    arena_free(&checker->trees);
    buffer_free(&checker->markup);
    return (Findings){checker->outline, checker->body};
}

Settings checker_settings(const Checker *checker, const Node *node)
{
    Settings settings = checker->scope.settings;
    for (size_t i = 0; node->attributes && i < node->attributes->pairs.count; i++) {
        const Pair *pair = &node->attributes->pairs.items[i];
        if (is_setting_key(pair->key))
            settings_set(&settings, pair->key, pair->value, &(Error){0});
    }
    return settings_within(settings, checker->setup->forced);
}

void checker_finish_node(Checker *checker)
{
    arena_reset(&checker->engine->scratch);
    arena_reset(&checker->trees);
    checker->bookmark.node = NULL;
}

NodeResult *checker_result(Checker *checker, Node *node)
{
    if (!node->result) {
        VECTOR_PUSH_IN(checker->arena, &checker->body.results, (NodeResult){0});
        node->result = (uint32_t)checker->body.results.count;
    }
    return &checker->body.results.items[node->result - 1];
}

void checker_note_functions(Checker *checker, const LangReport *report)
{
    Strings *known = &checker->outline.functions;
    for (size_t i = 0; i < report->functions.count; i++) {
        size_t j = 0;
        while (j < known->count && strcmp(known->items[j], report->functions.items[i]) != 0)
            j++;
        if (j == known->count)
            VECTOR_PUSH_IN(checker->arena, known,
                           arena_string(checker->arena, report->functions.items[i]));
    }
}

static void complete(Checker *checker, Check *check, const LangReport *report)
{
    Arena *arena = checker->arena;
    check->claim = checker->scope.claim;
    check->is_bounded = report->is_bounded;
    check->cases = report->is_bounded ? report->cases : 1;
    check->method = report->methods & LANG_BY_SAMPLING    ? METHOD_SAMPLED
                    : check->is_bounded                   ? METHOD_RANGE
                    : report->methods & LANG_BY_IDENTITY  ? METHOD_IDENTITY
                    : report->methods & LANG_BY_ENCLOSURE ? METHOD_ENCLOSURE
                                                          : METHOD_EXACT;
    check->range = arena_string(arena, report->range);
    check->counterexample = arena_string(arena, report->counterexample);
    if (report->has_earlier_lets)
        VECTOR_PUSH_IN(arena, &check->lets, "# earlier lets, then:");
    for (size_t i = 0; i < report->lets.count; i++)
        VECTOR_PUSH_IN(arena, &check->lets, arena_string(arena, report->lets.items[i]));
    if (check->result == CHECK_HOLDS)
        check->certificate = checker_attach_certificate(checker, report->decided);
}

void checker_add(Checker *checker, Node *node, Check check, Status status, const LangReport *report)
{
    static const CheckResult results[] = {[STATUS_OK] = CHECK_HOLDS,
                                          [STATUS_FALSE] = CHECK_FAILS,
                                          [STATUS_BAD_INPUT] = CHECK_ERROR,
                                          [STATUS_LIMIT] = CHECK_UNDECIDED};
    check.result = results[status];
    check.span = node->span;
    complete(checker, &check, report);
    checker_note_functions(checker, report);

    NodeResult *result = checker_result(checker, node);
    if (!result->check_count++)
        result->first_check = (uint32_t)checker->body.checks.count;
    VECTOR_PUSH_IN(checker->arena, &checker->body.checks, check);

    Tally one = {1, check.is_bounded, status != STATUS_OK, check.cases};
    tally_add(&checker->outline.tally, one);
    if (!check.claim)
        return;
    OutlineClaim *claim = &checker->outline.claims.items[check.claim - 1];
    if (check.is_evidence || status != STATUS_OK)
        tally_add(&claim->evidence, one);
    claim->has_counterexample |= check.kind == CHECK_REFUTE && status == STATUS_OK;
}

Problem *checker_add_doubt(Checker *checker, Settings settings, Span span, const char *text,
                           const char *reason)
{
    VECTOR_PUSH_IN(checker->arena, &checker->outline.doubts,
                   (Doubt){span, checker_line(checker, span), text, reason});
    const char *hint =
        arena_printf(checker->arena, "correct it; or if it means something else, mark it %s",
                     checker_mark(checker, span, "unchecked"));
    Problem *problem =
        checker_problem(checker, span, settings.doubts_fail == SWITCH_ON ? STATUS_FALSE : STATUS_OK,
                        "doubt: %s", reason);
    problem->hint = hint;
    problem->is_firm = true;
    return problem;
}

UnaskedWork checker_begin_unasked(Checker *checker)
{
    Budget *budget = &checker->engine->budget;
    UnaskedWork work = {.steps_left = budget->steps_left};
    budget_refill(budget);
    work.share = budget_begin_trial(budget, UNASKED_STEPS);
    return work;
}

void checker_end_unasked(Checker *checker, UnaskedWork work)
{
    Budget *budget = &checker->engine->budget;
    budget_recover(budget);
    budget_end_trial(budget, work.share);
    budget->steps_left = work.steps_left;
}

/* Cut short, with dots if there is more. NULL if it cannot be found. */
static const char *decimal_of(Checker *checker, Value value, uint32_t places)
{
    Engine *engine = checker->engine;
    UnaskedWork work = checker_begin_unasked(checker);
    bool is_negative = value_order(engine, value, value_integer(0)) == VALUES_LESS;
    Value scaled = value_multiply(engine, is_negative ? value_negate(engine, value) : value,
                                  value_power(engine, value_integer(10), value_integer(places)));
    Buffer digits = {0};
    value_print(engine, &digits,
                value_add(engine, value_floor(engine, scaled),
                          value_power(engine, value_integer(10), value_integer(MOST_PLACES + 1))));
    Text all = text_of(buffer_finish(&digits, &checker->trees));
    bool is_found = !engine_failed(engine) && all.length == MOST_PLACES + 2 && all.data[0] == '1';
    checker_end_unasked(checker, work);
    if (!is_found)
        return NULL;
    size_t point = all.length - places, start = 1, end = all.length;
    while (start + 1 < point && all.data[start] == '0')
        start++;
    while (value_is_integer(scaled) && end > point && all.data[end - 1] == '0')
        end--;
    return arena_printf(checker->arena, "%s%.*s%s%.*s%s", is_negative ? "-" : "",
                        TEXT_ARGS(text_slice(all, start, point)), end > point ? "." : "",
                        TEXT_ARGS(text_slice(all, point, end)),
                        value_is_integer(scaled) ? "" : "…");
}

/* The first digits of a number too long to read, and its power of ten; otherwise NULL. */
static const char *scientific_of(Checker *checker, Value value, uint32_t places)
{
    enum { LONGEST_WHOLE_PART = 20 };
    Engine *engine = checker->engine;
    UnaskedWork work = checker_begin_unasked(checker);
    bool is_negative = value_order(engine, value, value_integer(0)) == VALUES_LESS;
    Buffer whole = {0};
    value_print(engine, &whole,
                value_floor(engine, is_negative ? value_negate(engine, value) : value));
    const char *digits = buffer_finish(&whole, &checker->trees);
    size_t length = engine_failed(engine) ? 0 : strlen(digits);
    checker_end_unasked(checker, work);
    if (length <= LONGEST_WHOLE_PART || length <= places + SPARE_PLACES)
        return NULL;
    const char *rest = digits + 1 + places + SPARE_PLACES;
    bool is_exact = value_is_integer(value) && !rest[strspn(rest, "0")];
    return arena_printf(checker->arena, "%s%c.%.*s%s × 10^%zu", is_negative ? "-" : "", *digits,
                        (int)(places + SPARE_PLACES), digits + 1, is_exact ? "" : "…", length - 1);
}

/* A small number needs more places to show its digits. */
static bool shows_too_little(const char *decimal)
{
    enum { MANY_ZEROS = 8 };
    size_t zeros = strspn(decimal, "-0."), digits = strspn(decimal + zeros, "0123456789.");
    return strstr(decimal, "…") && digits < (zeros > MANY_ZEROS ? 2 * SPARE_PLACES : 2);
}

const char *checker_show(Checker *checker, Value value, uint32_t places)
{
    bool is_real = value.kind == VALUE_REAL && value.real->is_real;
    const char *scientific = places && (is_real || value.kind == VALUE_RATIONAL)
                                 ? scientific_of(checker, value, places)
                                 : NULL;
    if (scientific)
        return scientific;
    const char *decimal =
        (is_real || (places && value.kind == VALUE_RATIONAL)) && places + SPARE_PLACES < MOST_PLACES
            ? decimal_of(checker, value, (places ? places : 2) + SPARE_PLACES)
            : NULL;
    for (uint32_t more = places + 2 * SPARE_PLACES;
         decimal && shows_too_little(decimal) && more < MOST_PLACES; more += SPARE_PLACES)
        decimal = decimal_of(checker, value, more);
    const char *exact =
        decimal && places ? "" : value_brief(checker->engine, value, SHOWN_IN_MESSAGE);
    if (!decimal || places || strlen(exact) > LONGEST_EXACT)
        return decimal ? decimal : arena_string(checker->arena, exact);
    return arena_printf(checker->arena, "%s = %s", exact, decimal);
}

const char *checker_mark(Checker *checker, Span span, const char *mark)
{
    bool is_latex =
        text_ends_with(text_of(source_path_at(&checker->body.source, span.offset)), ".tex");
    return arena_printf(checker->arena, is_latex ? "`%% surely: %s`" : "{.%s}", mark);
}

void checker_add_anchor(Checker *checker, Anchor anchor)
{
    VECTOR_PUSH_IN(checker->arena, &checker->outline.anchors, anchor);
}

void checker_add_mention(Checker *checker, Mention mention)
{
    VECTOR_PUSH_IN(checker->arena, &checker->outline.mentions, mention);
}

const char *checker_plain_text(Checker *checker, const TexFormula *formula)
{
    checker->markup.length = 0;
    tex_write_plain(formula, &checker->markup);
    return arena_text(checker->arena, buffer_text(&checker->markup));
}

const char *checker_brief(Checker *checker, Text text, size_t bytes)
{
    text = text_trim(text);
    Text kept = text_clip(text, bytes);
    char *brief = arena_bytes(checker->arena, kept.length + sizeof "…"), *end = brief;
    for (size_t i = 0; i < kept.length; i++) {
        if (!ascii_is_space(kept.data[i]))
            *end++ = kept.data[i];
        else if (end > brief && end[-1] != ' ')
            *end++ = ' ';
    }
    const char *ending = kept.length < text.length ? "…" : "";
    memcpy(end, ending, strlen(ending) + 1);
    return brief;
}

Span checker_span(Checker *checker, const Node *node, size_t offset, size_t length)
{
    Node rest = *node;
    size_t skipped = 0;
    if (checker->bookmark.node == node && checker->bookmark.in_text <= offset) {
        skipped = checker->bookmark.in_text;
        rest.text += skipped;
        rest.text_from = checker->bookmark.in_source;
    }
    Span span = node_span_of(&rest, &checker->body.source, offset - skipped, length);
    checker->bookmark.node = node;
    checker->bookmark.in_text = offset;
    checker->bookmark.in_source = span.offset;
    return span;
}

uint32_t checker_line(const Checker *checker, Span span)
{
    return source_line_of(&checker->body.source, span.offset);
}

Problem *checker_report(Checker *checker, const Node *node, size_t base, const Error *error)
{
    return checker_problem(checker,
                           checker_span(checker, node, base + error->offset, error->length),
                           error->status, "%s", error->message);
}

Status checker_take_failure(Checker *checker, Span span)
{
    if (!engine_failed(checker->engine))
        return STATUS_OK;
    Error error = engine_recover(checker->engine);
    checker_problem(checker, span, error.status, "%s", error.message);
    return error.status;
}
