/* Truth with three values, for questions that an algorithm may be unable to settle. */
#ifndef ENGINE_DECISION_H
#define ENGINE_DECISION_H

#include <stdbool.h>

typedef enum Decision { DECIDED_NO, DECIDED_YES, UNDECIDED } Decision;

static inline Decision decision_of(bool truth)
{
    return truth ? DECIDED_YES : DECIDED_NO;
}

/* One no settles it, whatever else is unknown. */
static inline Decision decision_and(Decision a, Decision b)
{
    return a == DECIDED_NO || b == DECIDED_YES ? a : b;
}

#endif
