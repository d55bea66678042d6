#include "gen/serve/watch.h"

#include "gen/util/files.h"

#ifdef __linux__

#include <poll.h>
#include <sys/inotify.h>
#include <unistd.h>

enum { QUIET_MILLISECONDS = 4, MOST_WAITS = 100 };

int watch_open(void)
{
    return inotify_init1(IN_NONBLOCK | IN_CLOEXEC);
}

static void watch_folder(int watch, const char *folder)
{
    inotify_add_watch(watch, *folder ? folder : ".",
                      IN_CLOSE_WRITE | IN_MOVE | IN_CREATE | IN_DELETE | IN_ONLYDIR);
}

static void watch_files(int watch, const InputFiles *files, Arena *arena)
{
    Text last = {0};
    for (size_t i = 0; i < files->count; i++) {
        const char *path = files->items[i].path;
        Text folder = {path, (size_t)(path_name(path) - path)};
        if (!text_equals(folder, last))
            watch_folder(watch, arena_text(arena, folder));
        last = folder;
    }
}

void watch_inputs(int watch, const Inputs *inputs)
{
    Arena arena = {0};
    watch_folder(watch, inputs->root);
    watch_folder(watch, path_join(&arena, inputs->root, "content"));
    watch_files(watch, &inputs->pages, &arena);
    watch_files(watch, &inputs->assets, &arena);
    watch_files(watch, &inputs->included, &arena);
    watch_files(watch, &inputs->rules, &arena);
    watch_files(watch, &inputs->templates, &arena);
    arena_free(&arena);
}

void watch_settle(int watch)
{
    char notices[1 << 14];
    for (int waits = 0; waits < MOST_WAITS && read(watch, notices, sizeof notices) > 0; waits++)
        poll(&(struct pollfd){watch, POLLIN}, 1, QUIET_MILLISECONDS);
}

#else

int watch_open(void)
{
    return -1;
}

void watch_inputs(int watch, const Inputs *inputs)
{
    (void)watch;
    (void)inputs;
}

void watch_settle(int watch)
{
    (void)watch;
}

#endif
