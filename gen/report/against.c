/* Claims are matched by id. Checks are matched by what they say, never by line, in passes from
 * the closest likeness to the loosest, so that moving text changes nothing. */
#include "gen/report/against.h"

#include "gen/report/evidence.h"
#include "gen/report/lost.h"

#include <inttypes.h>
#include <jansson.h>

/* A check, then or now. */
typedef struct Fact Fact;
struct Fact {
    const char *file, *stated, *expression, *computed, *lets;
    uint32_t line;
    uint64_t cases;
    bool is_sure_formula;
    const json_t *json; /* of an earlier one */
    Fact *match;
    Fact *next_alike;
};
typedef VECTOR(Fact) Facts;

typedef struct Comparison {
    Arena *arena;
    const Survey *survey;
    bool is_partial;
    Table files; /* those of the survey */
    Changes changes;
    Problems *problems;
} Comparison;

static const char *string_at(const json_t *object, const char *key)
{
    const char *value = json_string_value(json_object_get(object, key));
    return value ? value : "";
}

static uint64_t number_at(const json_t *object, const char *key)
{
    return (uint64_t)json_integer_value(json_object_get(object, key));
}

static const char *or_empty(const char *string)
{
    return string ? string : "";
}

static bool is_out_of_view(const Comparison *comparison, const json_t *object)
{
    return comparison->is_partial &&
           !table_find(&comparison->files, text_of(string_at(object, "file")));
}

PRINTF_LIKE(3, 4)
static void note(Comparison *comparison, Change change, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    change.message = arena_vprintf(comparison->arena, format, arguments);
    va_end(arguments);
    change.file = arena_string(comparison->arena, change.file);
    change.claim = arena_string(comparison->arena, change.claim);
    VECTOR_PUSH_IN(comparison->arena, &comparison->changes, change);
}

/* Claims */

static bool lost_evidence(const Claim *claim, const json_t *old)
{
    const char *was = string_at(old, "status");
    if (claim->outline->evidence.failed || strcmp(was, "unchecked") == 0)
        return false;
    /* A run without Lean learns nothing about a proof. */
    if (strcmp(was, "proved") == 0)
        return claim->status != CLAIM_PROVED &&
               (!claim->outline->keys.lean || claim->lean.verdict != LEAN_NOT_RUN);
    return claim->status == CLAIM_UNCHECKED ||
           (claim->status == CLAIM_CITED && strcmp(was, "cited") != 0);
}

static bool is_weaker(const Claim *claim, const char *was)
{
    return claim->status == CLAIM_REFUTED || claim->status == CLAIM_UNCHECKED ||
           strcmp(was, "proved") == 0 ||
           (strcmp(was, "computed") == 0 && claim->status == CLAIM_BOUNDED);
}

static void compare_status(Comparison *comparison, Change at, const Claim *claim, const json_t *old)
{
    const char *was = string_at(old, "status"), *now = claim_status_name(claim->status);
    if (strcmp(was, now) == 0)
        return;
    bool is_lost = lost_evidence(claim, old);
    bool lean_was_skipped = strcmp(was, "proved") == 0 && !is_lost;
    at.verb = is_lost || is_weaker(claim, was) ? "weakened" : "changed";
    note(comparison, at, "%s was %s, and is now %s%s", claim->id, was, now,
         lean_was_skipped ? " (Lean was not run)" : "");
    if (is_lost)
        problem_in_file(comparison->problems, page_path_at(claim->page, claim->outline->keys.span),
                        at.line, STATUS_FALSE, "%s lost its evidence: it was %s, and is now %s",
                        claim->id, was, now);
}

static void compare_claim(Comparison *comparison, Change at, const Claim *claim, const json_t *old)
{
    const char *kind = claim_kind_name(claim->outline->keys.kind);
    if (!old) {
        at.verb = "appeared";
        note(comparison, at, "%s %s, %s", kind, claim->id, claim_status_name(claim->status));
        return;
    }
    compare_status(comparison, at, claim, old);
    at.verb = "changed";
    if (strcmp(kind, string_at(old, "kind")) != 0)
        note(comparison, at, "%s was a %s, and is now a %s", claim->id, string_at(old, "kind"),
             kind);
    at.verb = "weakened";
    const json_t *rested_on = json_object_get(old, "rests_on");
    for (ClaimStatus weakness = CLAIM_REFUTED; weakness <= CLAIM_BOUNDED; weakness++)
        if (claim->rests_on[weakness] && !json_object_get(rested_on, claim_status_name(weakness)))
            note(comparison, at, "%s now rests on %s, which is %s", claim->id,
                 claim->rests_on[weakness]->id, claim_status_name(weakness));
}

static void compare_claims(Comparison *comparison, const json_t *old_claims)
{
    Table unseen = {0};
    for (size_t i = 0; i < json_array_size(old_claims); i++) {
        json_t *old = json_array_get(old_claims, i);
        table_add(&unseen, text_of(string_at(old, "id")), NULL)->pointer = old;
    }
    for (size_t i = 0; i < comparison->survey->count; i++) {
        SurveyedPage at = comparison->survey->items[i];
        for (size_t j = page_first_claim(at.page); j < at.page->claims.count; j++) {
            const Claim *claim = at.page->claims.items[j];
            TableEntry *entry = table_add(&unseen, text_of(claim->id), NULL);
            Change place = {NULL, page_name_at(at.site, at.page, claim->outline->keys.span),
                            claim->outline->line, claim->id};
            compare_claim(comparison, place, claim, entry->pointer);
            entry->pointer = NULL;
        }
    }
    for (size_t i = 0; i < unseen.entries.count; i++) {
        const json_t *old = unseen.entries.items[i].pointer;
        if (old && !is_out_of_view(comparison, old))
            note(comparison,
                 (Change){"vanished", string_at(old, "file"), (uint32_t)number_at(old, "line"),
                          string_at(old, "id")},
                 "%s %s, which was %s", string_at(old, "kind"), string_at(old, "id"),
                 string_at(old, "status"));
    }
    table_free(&unseen);
}

/* Checks */

static Facts earlier_facts(const Comparison *comparison, const json_t *checks)
{
    Facts facts = {0};
    for (size_t i = 0; i < json_array_size(checks); i++) {
        const json_t *old = json_array_get(checks, i), *lets = json_object_get(old, "lets");
        if (is_out_of_view(comparison, old))
            continue;
        Buffer joined = {0};
        for (size_t j = 0; j < json_array_size(lets); j++)
            buffer_printf(&joined, "%s\n", or_empty(json_string_value(json_array_get(lets, j))));
        VECTOR_PUSH(&facts, (Fact){string_at(old, "file"), string_at(old, "stated"),
                                   string_at(old, "expression"), string_at(old, "computed"),
                                   buffer_finish(&joined, comparison->arena),
                                   (uint32_t)number_at(old, "line"), number_at(old, "cases"),
                                   strcmp(string_at(old, "kind"), "formula") == 0 &&
                                       !json_object_get(old, "reading"),
                                   old});
    }
    return facts;
}

static Facts present_facts(const Comparison *comparison)
{
    Facts facts = {0};
    for (size_t i = 0; i < comparison->survey->count; i++) {
        SurveyedPage at = comparison->survey->items[i];
        Body body = record_checks(at.page->record, comparison->arena);
        for (size_t j = 0; j < body.checks.count; j++) {
            const Check *check = &body.checks.items[j];
            Buffer joined = {0};
            for (size_t k = 0; k < check->lets.count; k++)
                buffer_printf(&joined, "%s\n", check->lets.items[k]);
            VECTOR_PUSH(&facts,
                        (Fact){page_name_at(at.site, at.page, check->span), or_empty(check->stated),
                               check->expression, or_empty(check->computed),
                               buffer_finish(&joined, comparison->arena), check->line, check->cases,
                               check->kind == CHECK_FORMULA && !check->reading &&
                                   check->method != METHOD_SAMPLED});
        }
    }
    return facts;
}

typedef enum Likeness {
    SAME,
    MOVED,
    SAME_EXPRESSION,
    SAME_FORMULA,
    SAME_BUT_NUMERALS,
    LIKENESS_COUNT
} Likeness;

static Text likeness_key(Buffer *key, const Fact *fact, Likeness likeness)
{
    key->length = 0;
    buffer_printf(key, "%s\n", likeness == MOVED ? "" : fact->file);
    bool is_by_tex = likeness == SAME_FORMULA && fact->is_sure_formula;
    for (const char *c = is_by_tex ? fact->stated : fact->expression; *c; c++)
        if (!ascii_is_space(*c) && !(likeness == SAME_BUT_NUMERALS && ascii_is_digit(*c)))
            buffer_add_char(key, *c);
    if (likeness <= MOVED)
        buffer_printf(key, "\n%s\n%s", fact->computed, fact->lets);
    return buffer_text(key);
}

static void match_facts(Facts *earlier, Facts *present, Likeness likeness)
{
    Table waiting = {0};
    Buffer key = {0};
    for (size_t i = earlier->count; i--;) {
        Fact *old = &earlier->items[i];
        if (old->match)
            continue;
        TableEntry *entry = table_add(&waiting, likeness_key(&key, old, likeness), NULL);
        old->next_alike = entry->pointer;
        entry->pointer = old;
    }
    for (size_t i = 0; i < present->count; i++) {
        Fact *now = &present->items[i];
        TableEntry *entry =
            now->match ? NULL : table_find(&waiting, likeness_key(&key, now, likeness));
        if (!entry || !entry->pointer)
            continue;
        now->match = entry->pointer;
        now->match->match = now;
        entry->pointer = now->match->next_alike;
    }
    buffer_free(&key);
    table_free(&waiting);
}

static const char *describe(const Comparison *comparison, const Fact *fact)
{
    if (strcmp(fact->computed, "true") == 0)
        return fact->expression;
    return arena_printf(comparison->arena, "%s is %s", fact->expression,
                        *fact->computed ? fact->computed : "undecided");
}

static bool differ_only_in_spaces(const char *a, const char *b)
{
    for (;; a++, b++) {
        a += strspn(a, " ");
        b += strspn(b, " ");
        if (!*a || *a != *b)
            return *a == *b;
    }
}

static void compare_fact(Comparison *comparison, const Fact *now)
{
    const Fact *old = now->match;
    Change at = {!old                      ? "appeared"
                 : now->cases < old->cases ? "weakened"
                                           : "changed",
                 now->file, now->line};
    if (!old)
        note(comparison, at, "%s", describe(comparison, now));
    else if (now->cases != old->cases)
        note(comparison, at, "%s: %" PRIu64 " cases, from %" PRIu64 " for %s",
             describe(comparison, now), now->cases, old->cases, describe(comparison, old));
    else if (strcmp(now->computed, old->computed) != 0 ||
             !differ_only_in_spaces(now->expression, old->expression))
        note(comparison, at, "%s; before, %s", describe(comparison, now),
             describe(comparison, old));
    else if (strcmp(now->lets, old->lets) != 0)
        note(comparison, at, "%s rests on a `let` that has changed", describe(comparison, now));
}

/* What was checked, and now stands in the same file as one more gap, lost its evidence. */
static Saying saying_of(const json_t *old)
{
    bool is_formula = text_is_listed(text_of(string_at(old, "kind")), "formula falsehood");
    return (Saying){string_at(old, "file"),
                    string_at(old, json_object_get(old, "text") ? "text" : "stated"),
                    string_at(old, "context"),
                    (uint32_t)number_at(old, "line"),
                    is_formula,
                    is_formula && json_object_get(old, "reading")};
}

static void report_vanished(Comparison *comparison, const Facts *earlier, const json_t *old_gaps)
{
    Sayings vanished = {0}, gaps = {0};
    for (size_t i = 0; i < earlier->count; i++) {
        const Fact *old = &earlier->items[i];
        if (old->match)
            continue;
        note(comparison, (Change){"vanished", old->file, old->line}, "%s",
             describe(comparison, old));
        if (*old->stated &&
            !text_is_listed(text_of(string_at(old->json, "kind")), "statement refute"))
            VECTOR_PUSH(&vanished, saying_of(old->json));
    }
    for (size_t i = 0; i < json_array_size(old_gaps); i++)
        VECTOR_PUSH(&gaps, saying_of(json_array_get(old_gaps, i)));
    report_lost_evidence(comparison->survey, vanished, gaps, comparison->problems);
    VECTOR_FREE(&vanished);
    VECTOR_FREE(&gaps);
}

static void compare_checks(Comparison *comparison, const json_t *evidence)
{
    Facts earlier = earlier_facts(comparison, json_object_get(evidence, "checks"));
    Facts present = present_facts(comparison);
    for (Likeness likeness = SAME; likeness < LIKENESS_COUNT; likeness++)
        match_facts(&earlier, &present, likeness);
    for (size_t i = 0; i < present.count; i++)
        compare_fact(comparison, &present.items[i]);
    report_vanished(comparison, &earlier, json_object_get(evidence, "unchecked"));
    VECTOR_FREE(&earlier);
    VECTOR_FREE(&present);
}

static json_t *read_evidence(const char *path, Problems *problems)
{
    json_error_t error;
    json_t *evidence = json_load_file(path, 0, &error);
    if (!evidence)
        problem_in_file(problems, path, error.line > 0 ? (uint32_t)error.line : 0, STATUS_BAD_INPUT,
                        "cannot read the earlier evidence: %s", error.text);
    else if (number_at(evidence, "format") != EVIDENCE_FORMAT ||
             !json_is_array(json_object_get(evidence, "claims")) ||
             !json_is_array(json_object_get(evidence, "checks")))
        problem_in_file(problems, path, 0, STATUS_BAD_INPUT,
                        "this is not an evidence.json of format %d", EVIDENCE_FORMAT);
    else
        return evidence;
    json_decref(evidence);
    return NULL;
}

Changes changes_since(const char *evidence_path, const Survey *survey, bool is_partial,
                      Problems *problems)
{
    Comparison comparison = {problems->arena, survey, is_partial, .problems = problems};
    json_t *evidence = read_evidence(evidence_path, problems);
    if (!evidence)
        return comparison.changes;
    for (size_t i = 0; i < survey->count; i++)
        table_add(&comparison.files,
                  text_of(page_source_name(survey->items[i].site, survey->items[i].page)), NULL);
    compare_claims(&comparison, json_object_get(evidence, "claims"));
    compare_checks(&comparison, evidence);
    table_free(&comparison.files);
    json_decref(evidence);
    return comparison.changes;
}
