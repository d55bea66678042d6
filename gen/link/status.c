/* Derives each claim's status from what ran, and what weakens it from what it uses. */
#include "gen/link/linker.h"

enum { LONGEST_CYCLE_SHOWN = 12 };

static ClaimStatus own_status(const Claim *claim)
{
    const OutlineClaim *outline = claim->outline;
    if (outline->evidence.failed)
        return CLAIM_UNCHECKED;
    if (outline->keys.kind == CLAIM_CONJECTURE && outline->has_counterexample)
        return CLAIM_REFUTED;
    if (claim->lean.verdict == LEAN_ACCEPTED)
        return CLAIM_PROVED;
    if (outline->evidence.checks)
        return outline->evidence.bounded ? CLAIM_BOUNDED : CLAIM_COMPUTED;
    return claim->citations.count ? CLAIM_CITED : CLAIM_UNCHECKED;
}

/* The first three are the statuses of those names. */
typedef enum Weakness {
    WEAK_REFUTED = CLAIM_REFUTED,
    WEAK_BOUNDED = CLAIM_BOUNDED,
    WEAK_CITED,
    WEAK_DISPUTED
} Weakness;

static bool has_weakness(const Claim *claim, Weakness weakness)
{
    if (weakness == WEAK_DISPUTED)
        return claim->refutation == REFUTATION_DISPUTED && claim->status != CLAIM_REFUTED;
    /* A definition that is taken from a publication is as much on trust as a theorem. */
    if (weakness == WEAK_CITED)
        return claim->status == CLAIM_CITED;
    if (weakness == WEAK_REFUTED && claim->refutation == REFUTATION_BACKED)
        return true;
    return claim->status == (ClaimStatus)weakness && claim_needs_evidence(claim);
}

static Claim **nearest_with(Claim *claim, Weakness weakness)
{
    return weakness == WEAK_DISPUTED ? &claim->rests_on_disputed
           : weakness == WEAK_CITED  ? &claim->rests_on_cited
                                     : &claim->rests_on[weakness];
}

/* A breadth-first walk up from every claim with this weakness finds the nearest for each user. */
static void spread(const Claims *claims, Weakness weakness)
{
    typedef struct {
        const Claim *claim;
        Claim *origin;
    } Step;
    VECTOR(Step) queue = {0};
    for (size_t i = 0; i < claims->count; i++) {
        *nearest_with(claims->items[i], weakness) = NULL;
        if (has_weakness(claims->items[i], weakness))
            VECTOR_PUSH(&queue, (Step){claims->items[i], claims->items[i]});
    }
    for (size_t next = 0; next < queue.count; next++) {
        Step step = queue.items[next];
        for (size_t i = 0; i < step.claim->used_by.count; i++) {
            Claim *user = step.claim->used_by.items[i];
            if (*nearest_with(user, weakness))
                continue;
            *nearest_with(user, weakness) = step.origin;
            VECTOR_PUSH(&queue, (Step){user, step.origin});
        }
    }
    VECTOR_FREE(&queue);
}

/* Each refutation starts as a dispute, so that one which rests on a disputed claim is not backed.
 */
static void settle_refutations(const Claims *claims)
{
    for (size_t i = 0; i < claims->count; i++)
        for (size_t j = 0; claim_is_backed(claims->items[i]) && j < claims->items[i]->refutes.count;
             j++)
            claims->items[i]->refutes.items[j]->refutation = REFUTATION_BACKED;
    spread(claims, WEAK_REFUTED);
    spread(claims, WEAK_DISPUTED);
}

typedef struct Visit {
    const Claim *claim;
    size_t next_use;
} Visit;

static void report_cycle(Linker *linker, const Visit *cycle, size_t length)
{
    Buffer ids = {0};
    for (size_t i = 0; i < length && i <= LONGEST_CYCLE_SHOWN; i++)
        buffer_printf(&ids, "%s → ", i < LONGEST_CYCLE_SHOWN ? cycle[i].claim->id : "…");
    Problem *problem = claim_problem(linker, cycle->claim, "a cycle of `uses`: %s%s",
                                     buffer_string(&ids), cycle->claim->id);
    /* `surely check paper.tex` asks about its mathematics, and publishes no graph. */
    if (linker->site->is_loose && page_is_in_paper(cycle->claim->page))
        problem->status = STATUS_OK;
    buffer_free(&ids);
}

/* Depth first, on a stack of our own, since a chain of claims may be very long. */
static void find_cycles(Linker *linker)
{
    const Claims *claims = &linker->site->claims;
    const size_t finished = SIZE_MAX;
    size_t *depth_of = memory_zeroed(claims->count, sizeof *depth_of);
    VECTOR(Visit) path = {0};
    for (size_t i = 0; i < claims->count; i++) {
        for (const Claim *next = claims->items[i]; next;) {
            size_t depth = depth_of[next->index];
            if (!depth) {
                VECTOR_PUSH(&path, (Visit){next});
                depth_of[next->index] = path.count;
            } else if (depth <= path.count) {
                report_cycle(linker, &path.items[depth - 1], path.count - depth + 1);
            }
            for (next = NULL; path.count && !next;) {
                Visit *top = &path.items[path.count - 1];
                if (top->next_use < top->claim->uses.count) {
                    next = top->claim->uses.items[top->next_use++];
                } else {
                    depth_of[top->claim->index] = finished;
                    path.count--;
                }
            }
        }
    }
    VECTOR_FREE(&path);
    free(depth_of);
}

void link_statuses(Linker *linker)
{
    const Claims *claims = &linker->site->claims;
    for (size_t i = 0; i < claims->count; i++) {
        Claim *claim = claims->items[i];
        claim->status = own_status(claim);
        claim->refutation = claim->refuted_by.count ? REFUTATION_DISPUTED : REFUTATION_NONE;
    }
    find_cycles(linker);
    for (Weakness weakness = WEAK_REFUTED; weakness <= WEAK_DISPUTED; weakness++)
        spread(claims, weakness);
    settle_refutations(claims);
}
