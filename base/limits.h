/* How much work and memory one page, or one line of a calculator, may use. */
#ifndef BASE_LIMITS_H
#define BASE_LIMITS_H

#include "base/error.h"
#include "base/text.h"

typedef struct Limits {
    uint64_t steps;  /* units of work, each at most about ten nanoseconds */
    uint64_t memory; /* bytes in arenas and tables */
    uint64_t depth;  /* nested calls of recursive algorithms */
    uint64_t bits;   /* the size of one number */
} Limits;

Limits limits_default(void);
/* Sets a limit by name from digits with an optional K, M or G, such as "4G". */
bool limits_set(Limits *limits, Text name, Text amount, Error *error);
/* The stack that a thread needs to reach the depth limit: pass it to threads_run. */
size_t limits_stack_bytes(const Limits *limits);

#endif
