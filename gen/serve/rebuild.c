#include "gen/serve/rebuild.h"

#include <errno.h>
#include <pthread.h>
#include <unistd.h>

struct Rebuild {
    Build *build;
    const Build *earlier;
    int bell;
    pthread_t thread;
    atomic_bool is_dropped;
};

static void *run(void *context)
{
    Rebuild *rebuild = context;
    build_check(rebuild->build, rebuild->earlier);
    if (!rebuild->is_dropped)
        build_link(rebuild->build);
    while (write(rebuild->bell, "", 1) < 0 && errno == EINTR)
        continue;
    return NULL;
}

Rebuild *rebuild_start(Build *build, const Build *earlier, int bell)
{
    Rebuild *rebuild = memory_zeroed(1, sizeof *rebuild);
    *rebuild = (Rebuild){build, earlier, bell};
    build->setup.is_dropped = &rebuild->is_dropped;
    if (pthread_create(&rebuild->thread, NULL, run, rebuild) != 0)
        memory_exhausted();
    return rebuild;
}

void rebuild_drop(Rebuild *rebuild)
{
    rebuild->is_dropped = true;
}

Build *rebuild_finish(Rebuild *rebuild)
{
    pthread_join(rebuild->thread, NULL);
    Build *build = rebuild->build;
    build->setup.is_dropped = NULL;
    if (rebuild->is_dropped) {
        build_free(build);
        build = NULL;
    }
    free(rebuild);
    return build;
}
