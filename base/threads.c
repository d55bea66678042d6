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

/* The threads that are taking jobs or about to, and whether this is one. */
static atomic_uint working_count;
static _Thread_local bool is_working;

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
    is_working = true;
    take_jobs(worker->loop, worker->number);
    atomic_fetch_sub(&working_count, 1);
    return NULL;
}

/* Settles for a smaller stack where address space is rationed. The worker is already counted. */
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
    atomic_fetch_sub(&working_count, 1);
    return false;
}

void threads_run(unsigned workers, size_t stack_bytes, size_t count, ThreadJob *job, void *context)
{
    ParallelLoop loop = {0, count, job, context};
    LoopWorker *team = memory_zeroed(workers, sizeof *team);
    size_t whole_stacks = (stack_bytes / ORDINARY_STACK + 1) * ORDINARY_STACK;
    unsigned started = 0;
    atomic_fetch_sub(&working_count, is_working);
    for (; started < workers && started < count; started++) {
        team[started] = (LoopWorker){.loop = &loop, .number = started, .stack_bytes = whole_stacks};
        atomic_fetch_add(&working_count, 1);
        if (!start_worker(&team[started]))
            break;
    }
    for (unsigned i = 0; i < started; i++)
        pthread_join(team[i].thread, NULL);
    atomic_fetch_add(&working_count, is_working);
    if (!started)
        take_jobs(&loop, 0);
    free(team);
}

/* Counts one more thread as working, if that leaves no more than `workers` with the caller. */
static bool claim_idle_place(unsigned workers)
{
    for (unsigned count = atomic_load(&working_count); count + !is_working < workers;)
        if (atomic_compare_exchange_weak(&working_count, &count, count + 1))
            return true;
    return false;
}

void threads_share(unsigned workers, size_t count, ThreadJob *job, void *context)
{
    ParallelLoop loop = {0, count, job, context};
    LoopWorker *team = memory_zeroed(workers, sizeof *team);
    unsigned joined = 1;
    for (; joined < workers && joined < count && claim_idle_place(workers); joined++) {
        team[joined] = (LoopWorker){.loop = &loop, .number = joined, .stack_bytes = ORDINARY_STACK};
        if (!start_worker(&team[joined]))
            break;
    }
    take_jobs(&loop, 0);
    for (unsigned i = 1; i < joined; i++)
        pthread_join(team[i].thread, NULL);
    free(team);
}
