/* The slow twin: impartial games as they are written, and plain misère play of their sums. */
#ifndef ENGINE_MISERE_MISERE_SLOW_H
#define ENGINE_MISERE_MISERE_SLOW_H

#include "base/table.h"

enum { SLOW_MOST_OPTIONS = 6 };

/* Its options are earlier games of the same pool. */
typedef struct SlowImpartial {
    uint16_t count, options[SLOW_MOST_OPTIONS];
} SlowImpartial;

/* A zeroed one is empty. */
typedef struct SlowPool {
    VECTOR(SlowImpartial) games;
    WordMap is_lost;
} SlowPool;

/* Whether the player to move loses the sum of three games of the pool. */
bool slow_sum_is_lost(SlowPool *pool, uint16_t a, uint16_t b, uint16_t c);
void slow_pool_free(SlowPool *pool);

#endif
