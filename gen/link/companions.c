/* A page that `explains` a claim adds its evidence and its keys to that claim. */
#include "gen/link/linker.h"

#include "gen/lean/lean.h"

static Strings joined(Arena *arena, Strings first, Strings second)
{
    Strings both = {0};
    for (size_t i = 0; i < first.count + second.count; i++)
        VECTOR_PUSH_IN(arena, &both,
                       i < first.count ? first.items[i] : second.items[i - first.count]);
    return both;
}

static void merge(Arena *arena, Claim *claim, const Claim *companion)
{
    OutlineClaim *outline = arena_copy(arena, claim->outline, sizeof *outline);
    ClaimKeys *keys = &outline->keys;
    const ClaimKeys *more = &companion->outline->keys;
    tally_add(&outline->evidence, companion->outline->evidence);
    outline->has_counterexample |= companion->outline->has_counterexample;
    keys->uses = joined(arena, keys->uses, more->uses);
    keys->refutes = joined(arena, keys->refutes, more->refutes);
    keys->cites = joined(arena, keys->cites, more->cites);
    if (keys->lean && more->lean) {
        claim->lean = lean_combine(arena, (const char *[]){keys->lean, more->lean},
                                   (LeanReport[]){claim->lean, companion->lean}, 2, true);
        keys->lean = arena_printf(arena, "%s, %s", keys->lean, more->lean);
    } else if (more->lean) {
        claim->lean = companion->lean;
        keys->lean = more->lean;
    }
    claim->outline = outline;
    claim->companion = companion->page;
}

static void link_companion(Linker *linker, Page *page)
{
    const Claim *companion = page->claims.items[0];
    const char *id = companion->outline->keys.explains;
    const Target *target = table_pointer(&linker->site->targets, text_of(id));
    if (target && target->claim && !target->claim->companion) {
        merge(linker->arena, target->claim, companion);
        page->claims.items[0] = target->claim;
    } else if (target && target->claim) {
        claim_problem(linker, companion, "'%s' is already explained by %s", id,
                      target->claim->companion->file->path);
    } else if (!linker->site->is_loose) {
        const char *hint = linker_hint_for_id(linker, id);
        claim_problem(linker, companion,
                      "broken reference: `explains` names '%s', which is no claim's label", id)
            ->hint = hint;
    }
}

void link_companions(Linker *linker)
{
    for (size_t i = 0; i < linker->site->pages.count; i++) {
        Page *page = linker->site->pages.items[i];
        if (page->claims.count && page->outline->claims.items[0].keys.explains)
            link_companion(linker, page);
    }
}
