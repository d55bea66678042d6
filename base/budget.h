/* A meter for work and memory, and the first failure of whatever it meters.
 *
 * Failure is sticky: the first error is kept, and every request is refused until the owner takes
 * it with budget_recover. Limits count work and never time, so a result does not depend on the
 * machine, the number of workers or the instruction set. A budget belongs to one thread. */
#ifndef BASE_BUDGET_H
#define BASE_BUDGET_H

#include "base/arena.h"
#include "base/error.h"
#include "base/limits.h"
#include "base/span.h"

#include <stdatomic.h>

typedef struct Budget {
    int64_t steps_left;
    uint64_t depth;
    Error error;
    Limits limits;
    const Arena *arenas[2]; /* counted as they grow */
    size_t held;            /* bytes outside those arenas */
    size_t memory_ceiling;
    unsigned limits_reached;
    /* Another thread sets this when nobody wants the result, and no more steps are granted. */
    const atomic_bool *is_dropped;
    unsigned trials;
} Budget;

/* A whole budget, which counts no arena yet. NULL limits are the defaults. */
Budget budget_of(const Limits *limits);

static inline bool budget_failed(const Budget *budget)
{
    return budget->error.status != STATUS_OK;
}

/* Records the first failure, and returns false. */
bool budget_fail(Budget *budget, Status status, const char *format, ...) PRINTF_LIKE(3, 4);
/* Fails as bad input at these bytes of a source, and returns false. */
bool budget_fail_at(Budget *budget, Span span, const char *format, ...) PRINTF_LIKE(3, 4);
/* Fails with a message that names the limit and how to raise it. */
bool budget_fail_limit(Budget *budget, const char *name, uint64_t amount);

/* Fails as undecided for want of a method. The message goes on from "undecided: ". */
bool budget_fail_unproved(Budget *budget, const char *format, ...) PRINTF_LIKE(2, 3);
/* Takes the failure, and lets work go on. After a limit, a small further allowance is granted,
 * so that the cheap claims later on a page are still decided. */
Error budget_recover(Budget *budget);
/* Restores all the steps, as between the lines of a calculator. */
void budget_refill(Budget *budget);

/* Work that may come to nothing, on a share of the steps. The budget must not have failed. */
typedef struct BudgetShare {
    int64_t withheld;
} BudgetShare;

BudgetShare budget_begin_trial(Budget *budget, uint64_t steps);
/* Takes the trial's failure and returns its status. If it was the whole budget that ran out, and
 * not the share, the failure stays. */
Status budget_end_trial(Budget *budget, BudgetShare trial);

static inline size_t budget_memory_used(const Budget *budget)
{
    return budget->arenas[0]->used + budget->arenas[1]->used + budget->held;
}

/* Each of these returns false if the budget has failed, now or before. */

/* Pays for work, before doing it. */
static inline bool budget_spend(Budget *budget, uint64_t steps)
{
    if (steps <= (uint64_t)budget->steps_left &&
        !atomic_load_explicit(budget->is_dropped, memory_order_relaxed)) {
        budget->steps_left -= (int64_t)steps;
        return !budget_failed(budget);
    }
    return budget_fail_limit(budget, "steps", budget->limits.steps);
}

/* Whether `bytes` more would fit. Ask before a large allocation, and as arenas grow. */
static inline bool budget_has_room(Budget *budget, size_t bytes)
{
    size_t used = budget_memory_used(budget);
    if (used > budget->memory_ceiling || bytes > budget->memory_ceiling - used)
        return budget_fail_limit(budget, "memory", budget->limits.memory);
    return !budget_failed(budget);
}

/* Counts memory outside the arenas. Nothing is counted when it returns false. */
bool budget_hold(Budget *budget, size_t bytes);

/* Brackets one level of recursion, which may use 1 KB of stack. Leave only if entered. */
bool budget_enter(Budget *budget);

static inline void budget_leave(Budget *budget)
{
    budget->depth--;
}

#endif
