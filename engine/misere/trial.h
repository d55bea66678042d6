/* A guess at a misère quotient, and the ways to test and mend one. Private to engine/misere. */
#ifndef ENGINE_MISERE_TRIAL_H
#define ENGINE_MISERE_TRIAL_H

#include "engine/misere/quotient.h"

/* Its arrays are in its own arena, which is counted as held. */
typedef struct Trial {
    Engine *engine;
    const HeapRule *rule;
    Arena arena;
    size_t held;
    size_t order;
    MisereClass *products;
    bool *is_p;
    LeastWord *origins;
    VECTOR(MisereClass) pretences; /* of the heaps from 0 to the newest */
} Trial;

/* For the heap of 0 alone. */
Trial trial_new(Engine *engine, const HeapRule *rule);
void trial_free(Trial *trial);

static inline const MisereClass *trial_row(const Trial *trial, MisereClass x)
{
    return trial->products + x * trial->order;
}

/* A position is the number of heaps of each size, from 0 to the newest. */
typedef uint32_t *TrialTally;

/* verify.c. Each of these requires that the trial is right about all positions without the newest
 * heap, and uses engine->scratch. */

/* Adds a heap if the trial is right with some element for it. */
bool trial_extend(Trial *trial);
/* The least position whose outcome the trial has wrong, or NULL. */
TrialTally trial_least_failure(const Trial *trial);

/* mend.c */

/* Adds a heap that is told apart from all else. */
void trial_add_free_heap(Trial *trial);
/* Makes it right about its least failure, and about every lesser position. */
void trial_mend(Trial *trial, const uint32_t *failure);

#endif
