/* Threads with deep stacks, and a loop shared among them. */
#ifndef BASE_THREADS_H
#define BASE_THREADS_H

#include <stdbool.h>
#include <stddef.h>

/* The processors that this process may use. */
unsigned threads_available(void);

/* Calls job(context, worker, index) once for each index below `count`, in rising order of start,
 * on up to `workers` new threads, and waits. `worker` is below `workers`. Each thread has a stack
 * of `stack_bytes` (0 for an ordinary one), which costs nothing until it is used. */
typedef void ThreadJob(void *context, unsigned worker, size_t index);
void threads_run(unsigned workers, size_t stack_bytes, size_t count, ThreadJob *job, void *context);

/* The same loop, for work inside a job. The caller takes part, as worker 0. It is joined by new
 * threads only while fewer than `workers` are at work in the whole process. */
void threads_share(unsigned workers, size_t count, ThreadJob *job, void *context);

/* Whether the calling thread should stop recursing. On a thread that threads_run did not start,
 * only a little stack is assumed. */
bool stack_is_low(void);

#endif
