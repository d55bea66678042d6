#include "gen/check/backing.h"

#include "gen/lean/lean.h"
#include "gen/manuscript/typeset.h"

#include <jansson.h>

typedef struct BackedClaim {
    const PageRecord *record;
    const OutlineClaim *outline;
    Backing backing;
    size_t name_count; /* of its Lean declarations */
} BackedClaim;

typedef struct Backer {
    Arena *arena;
    const Inputs *inputs;
    const BackingOptions *options;
    Problems *problems;
    VECTOR(BackedClaim) claims;
    /* The source last needed for a message. */
    const PageRecord *quoted_record;
    Source quoted;
    Arena quoted_arena;
} Backer;

static const Source *source_of(Backer *backer, const BackedClaim *claim)
{
    if (backer->quoted_record != claim->record) {
        arena_reset(&backer->quoted_arena);
        backer->quoted = record_body(claim->record, &backer->quoted_arena).source;
        backer->quoted_record = claim->record;
    }
    return &backer->quoted;
}

#define backing_problem(backer, claim, ...)                                                        \
    problem_at((backer)->problems, source_of(backer, claim), (claim)->outline->keys.span,          \
               STATUS_BAD_INPUT, __VA_ARGS__)

static void recall_passages(Manuscripts *manuscripts, const Strings *evidence_files)
{
    for (size_t i = 0; i < evidence_files->count; i++) {
        json_t *evidence = json_load_file(evidence_files->items[i], 0, NULL);
        const json_t *claims = json_object_get(evidence, "claims");
        for (size_t j = 0; j < json_array_size(claims); j++) {
            const json_t *source = json_object_get(json_array_get(claims, j), "source");
            const char *passage = json_string_value(json_object_get(source, "text"));
            if (passage)
                manuscripts_remember(manuscripts, text_of(passage));
        }
        json_decref(evidence);
    }
}

static void pin_manuscripts(Backer *backer)
{
    Manuscripts manuscripts = {backer->arena, backer->inputs->root, backer->options->cache_folder};
    bool has_recalled = false;
    for (size_t i = 0; i < backer->claims.count; i++) {
        BackedClaim *claim = &backer->claims.items[i];
        if (!claim->outline->keys.source.file)
            continue;
        Passage passage = manuscript_pin(&manuscripts, &claim->outline->keys);
        /* Earlier evidence can be large, so it is read only when a diff is wanted. */
        if (passage.problem && !has_recalled) {
            recall_passages(&manuscripts, &backer->options->earlier_evidence);
            has_recalled = true;
            passage = manuscript_pin(&manuscripts, &claim->outline->keys);
        }
        if (passage.problem)
            backing_problem(backer, claim, "%s", passage.problem)->hint = passage.hint;
        else
            claim->backing =
                (Backing){passage.text, manuscript_typeset(&manuscripts, &claim->outline->keys)};
    }
    manuscripts_free(&manuscripts);
}

/* A proof may be unfinished while a site is being written, so only --strict fails on one. */
static void report_rejection(Backer *backer, const BackedClaim *claim)
{
    Problem *problem = backing_problem(backer, claim, "Lean does not prove %s: %s",
                                       claim->outline->keys.lean, claim->backing.lean.reason);
    if (!backer->options->strict)
        problem->status = STATUS_OK;
}

static void run_lean(Backer *backer, Backings *backings)
{
    VECTOR(BackedClaim *) claims = {0};
    Strings names = {0};
    for (size_t i = 0; i < backer->claims.count; i++) {
        BackedClaim *claim = &backer->claims.items[i];
        if (!claim->outline->keys.lean)
            continue;
        Strings own = lean_names(backer->arena, claim->outline->keys.lean);
        claim->name_count = own.count;
        VECTOR_PUSH_IN(backer->arena, &claims, claim);
        for (size_t j = 0; j < own.count; j++)
            VECTOR_PUSH_IN(backer->arena, &names, own.items[j]);
    }
    if (!claims.count)
        return;
    LeanReport *reports = ARENA_ARRAY(backer->arena, LeanReport, names.count);
    Error error = {0};
    backings->lean_ran =
        lean_check(backer->arena,
                   &(LeanProject){backer->inputs->root, &backer->inputs->config,
                                  backer->options->cache_folder},
                   names.items, names.count, reports, &backings->lean_version, &error);
    if (!backings->lean_ran)
        backing_problem(backer, claims.items[0], "%s", error.message)->status = error.status;
    else if (!lean_is_recent(backings->lean_version))
        backing_problem(backer, claims.items[0], LEAN_TOO_OLD, backings->lean_version)->status =
            STATUS_OK;
    for (size_t i = 0, first = 0; i < claims.count; first += claims.items[i++]->name_count) {
        BackedClaim *claim = claims.items[i];
        claim->backing.lean = lean_combine(
            backer->arena, names.items + first, reports + first, claim->name_count,
            claim->outline->keys.kind == CLAIM_DEFINITION || claim->outline->keys.explains);
        if (claim->backing.lean.verdict == LEAN_REJECTED)
            report_rejection(backer, claim);
    }
}

static void gather_claims(Backer *backer, const PageRecord *record)
{
    for (size_t i = 0; i < record->outline.claims.count; i++) {
        const OutlineClaim *claim = &record->outline.claims.items[i];
        if (claim->keys.source.file || claim->keys.lean)
            VECTOR_PUSH_IN(backer->arena, &backer->claims, (BackedClaim){record, claim});
    }
}

static Text key_of(const OutlineClaim *const *claim)
{
    return (Text){(const char *)claim, sizeof(void *)};
}

Backings check_backings(Arena *arena, const Inputs *inputs, PageRecord *const *records,
                        const BackingOptions *options, Problems *problems)
{
    Backer backer = {arena, inputs, options, problems};
    Backings backings = {0};
    for (size_t i = 0; i < inputs->pages.count; i++)
        for (const PageRecord *record = records[i]; record; record = record->next)
            gather_claims(&backer, record);
    pin_manuscripts(&backer);
    if (options->lean)
        run_lean(&backer, &backings);
    for (size_t i = 0; i < backer.claims.count; i++) {
        BackedClaim *claim = &backer.claims.items[i];
        table_add(&backings.by_claim, key_of(&claim->outline), NULL)->pointer = &claim->backing;
    }
    arena_free(&backer.quoted_arena);
    return backings;
}

Backing backing_of(const Backings *backings, const OutlineClaim *claim)
{
    const Backing *backing = table_pointer(&backings->by_claim, key_of(&claim));
    return backing ? *backing : (Backing){0};
}

void backings_free(Backings *backings)
{
    table_free(&backings->by_claim);
}
