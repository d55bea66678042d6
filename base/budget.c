#include "base/budget.h"

#include "base/threads.h"

#include <inttypes.h>
#include <stdio.h>

/* The first allowance after a limit is this fraction of it, and each later one is half the last,
 * so that a page full of runaway claims still ends soon. */
enum { ALLOWANCE_SHIFT = 4, LEAST_STEPS = 20000, LEAST_BYTES = 1 << 16 };

Budget budget_of(const Limits *limits)
{
    static const Arena empty;
    static const atomic_bool never;
    Budget budget = {.limits = limits ? *limits : limits_default(),
                     .arenas = {&empty, &empty},
                     .is_dropped = &never};
    budget.memory_ceiling = budget.limits.memory;
    budget_refill(&budget);
    return budget;
}

bool budget_fail(Budget *budget, Status status, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    error_set_list(&budget->error, status, format, arguments);
    va_end(arguments);
    return false;
}

bool budget_fail_at(Budget *budget, Span span, const char *format, ...)
{
    if (budget_failed(budget))
        return false;
    va_list arguments;
    va_start(arguments, format);
    error_set_list(&budget->error, STATUS_BAD_INPUT, format, arguments);
    va_end(arguments);
    budget->error.offset = span.offset;
    budget->error.length = span.length;
    return false;
}

bool budget_fail_limit(Budget *budget, const char *name, uint64_t amount)
{
    return budget_fail(budget, STATUS_LIMIT,
                       "undecided: the %s limit of %" PRIu64 " was reached; raise it with "
                       "`limits: {%s: N}` in surely.yaml, or with --limit %s=N",
                       name, amount, name, name);
}

bool budget_fail_unproved(Budget *budget, const char *format, ...)
{
    if (budget_failed(budget))
        return false;
    char reason[sizeof budget->error.message];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(reason, sizeof reason, format, arguments);
    va_end(arguments);
    budget_fail(budget, STATUS_LIMIT, "undecided: %s", reason);
    budget->error.lacks_proof = true;
    return false;
}

BudgetShare budget_begin_trial(Budget *budget, uint64_t steps)
{
    BudgetShare trial = {steps < (uint64_t)budget->steps_left ? budget->steps_left - (int64_t)steps
                                                              : 0};
    budget->steps_left -= trial.withheld;
    budget->trials++;
    return trial;
}

Status budget_end_trial(Budget *budget, BudgetShare trial)
{
    Status status = budget->error.status;
    if (status != STATUS_LIMIT || budget->error.lacks_proof || trial.withheld)
        budget_recover(budget);
    budget->steps_left += trial.withheld;
    budget->trials--;
    return status;
}

static uint64_t allowance(const Budget *budget, uint64_t limit, uint64_t least)
{
    unsigned shift = ALLOWANCE_SHIFT + budget->limits_reached;
    uint64_t share = shift < 64 ? limit >> shift : 0;
    least = least < limit ? least : limit;
    return share > least ? share : least;
}

Error budget_recover(Budget *budget)
{
    Error error = budget->error;
    budget->error.status = STATUS_OK;
    budget->error.lacks_proof = false;
    if (error.status != STATUS_LIMIT || error.lacks_proof || budget->trials)
        return error;
    int64_t steps = (int64_t)allowance(budget, budget->limits.steps, LEAST_STEPS);
    if (budget->steps_left < steps)
        budget->steps_left = steps;
    size_t ceiling =
        budget_memory_used(budget) + allowance(budget, budget->limits.memory, LEAST_BYTES);
    if (budget->memory_ceiling < ceiling)
        budget->memory_ceiling = ceiling;
    budget->limits_reached++;
    return error;
}

void budget_refill(Budget *budget)
{
    budget->steps_left = (int64_t)budget->limits.steps;
}

bool budget_hold(Budget *budget, size_t bytes)
{
    if (!budget_has_room(budget, bytes))
        return false;
    budget->held += bytes;
    return true;
}

bool budget_enter(Budget *budget)
{
    if (budget->depth >= budget->limits.depth || stack_is_low())
        return budget_fail_limit(budget, "depth", budget->limits.depth);
    if (budget_failed(budget))
        return false;
    budget->depth++;
    return true;
}
