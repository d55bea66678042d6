#include "base/threads.h"

#include "base/memory.h"

#include <pthread.h>
#include <sched.h>
#include <stdatomic.h>
#include <stdint.h>
#include <stdlib.h>
#include <unistd.h>

enum { ORDINARY_STACK = 8 << 20, ASSUMED_STACK = 2 << 20, STACK_MARGIN = 1 << 20 };

static _Thread_local uintptr_t stack_floor;

typedef struct ParallelLoop {
    atomic_size_t next;
    size_t count;
    ThreadJob *job;
    void *context;
} ParallelLoop;

typedef struct LoopWorker {
    ParallelLoop *loop;
    unsigned number;
    size_t stack_bytes;
    pthread_t thread;
} LoopWorker;

unsigned threads_available(void)
{
#ifdef __linux__
    cpu_set_t allowed;
    if (sched_getaffinity(0, sizeof allowed, &allowed) == 0)
        return (unsigned)CPU_COUNT(&allowed);
#endif
    long online = sysconf(_SC_NPROCESSORS_ONLN);
    return online > 0 ? (unsigned)online : 1;
}

bool stack_is_low(void)
{
    uintptr_t here = (uintptr_t)__builtin_frame_address(0);
    if (!stack_floor)
        stack_floor = here - ASSUMED_STACK;
    return here < stack_floor;
}

static void take_jobs(ParallelLoop *loop, unsigned worker)
{
    for (size_t index; (index = atomic_fetch_add(&loop->next, 1)) < loop->count;)
        loop->job(loop->context, worker, index);
}

static void *worker_main(void *argument)
{
    LoopWorker *worker = argument;
    stack_floor = (uintptr_t)__builtin_frame_address(0) - worker->stack_bytes + STACK_MARGIN;
    take_jobs(worker->loop, worker->number);
    return NULL;
}

/* Settles for a smaller stack where address space is rationed. */
static bool start_worker(LoopWorker *worker)
{
    for (; worker->stack_bytes >= ORDINARY_STACK; worker->stack_bytes /= 2) {
        pthread_attr_t attributes;
        pthread_attr_init(&attributes);
        bool started = pthread_attr_setstacksize(&attributes, worker->stack_bytes) == 0 &&
                       pthread_create(&worker->thread, &attributes, worker_main, worker) == 0;
        pthread_attr_destroy(&attributes);
        if (started)
            return true;
    }
    return false;
}

void threads_run(unsigned workers, size_t stack_bytes, size_t count, ThreadJob *job, void *context)
{
    ParallelLoop loop = {0, count, job, context};
    LoopWorker *team = memory_zeroed(workers, sizeof *team);
    size_t whole_stacks = (stack_bytes / ORDINARY_STACK + 1) * ORDINARY_STACK;
    unsigned started = 0;
    for (; started < workers && started < count; started++) {
        team[started] = (LoopWorker){.loop = &loop, .number = started, .stack_bytes = whole_stacks};
        if (!start_worker(&team[started]))
            break;
    }
    if (!started)
        take_jobs(&loop, 0);
    for (unsigned i = 0; i < started; i++)
        pthread_join(team[i].thread, NULL);
    free(team);
}
