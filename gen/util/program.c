#include "gen/util/program.h"

#include "base/buffer.h"
#include "base/vector.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <spawn.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

enum { OUTPUT_LIMIT = 64 << 20 };

extern char **environ; /* NOLINT(readability-redundant-declaration): POSIX has it in no header */

const char *const *program_environment(Arena *arena, const char *const *dropped,
                                       const char *const *added)
{
    VECTOR(const char *) kept = {0};
    for (char **variable = environ; *variable; variable++) {
        const char *const *prefix = dropped;
        while (*prefix && !text_starts_with(text_of(*variable), *prefix))
            prefix++;
        if (!*prefix)
            VECTOR_PUSH_IN(arena, &kept, *variable);
    }
    do
        VECTOR_PUSH_IN(arena, &kept, *added);
    while (*added++);
    return kept.items;
}

/* It leads a process group, so that its own children can be stopped with it. */
static int start(const Program *program, int output, pid_t *child)
{
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, output, STDOUT_FILENO);
    posix_spawn_file_actions_adddup2(&actions, output, STDERR_FILENO);
    posix_spawn_file_actions_addopen(&actions, STDIN_FILENO, "/dev/null", O_RDONLY, 0);
    posix_spawn_file_actions_addchdir_np(&actions, program->folder);
    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP);
    int failure =
        posix_spawnp(child, program->arguments[0], &actions, &attributes,
                     (char *const *)program->arguments, (char *const *)program->environment);
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&actions);
    return failure;
}

static time_t now(void)
{
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return time.tv_sec;
}

/* False if the deadline came before the end of both the output and the program. */
static bool wait_for(pid_t child, int descriptor, time_t deadline, Buffer *output, int *status)
{
    struct pollfd pipe_end = {descriptor, POLLIN};
    while (now() <= deadline) {
        if (pipe_end.fd < 0 && waitpid(child, status, WNOHANG) != 0)
            return true;
        if (poll(&pipe_end, 1, pipe_end.fd < 0 ? 1 : 1000) <= 0)
            continue;
        char chunk[4096];
        ssize_t length = read(descriptor, chunk, sizeof chunk);
        if (length == 0 || (length < 0 && errno != EINTR))
            pipe_end.fd = -1;
        else if (length > 0 && output->length < OUTPUT_LIMIT)
            buffer_add_bytes(output, chunk, (size_t)length);
    }
    kill(-child, SIGKILL);
    waitpid(child, status, 0);
    return false;
}

bool program_run(Arena *arena, const Program *program, ProgramRun *run, Error *error)
{
    int ends[2], status = -1;
    if (pipe(ends) != 0)
        return error_set(error, STATUS_BAD_INPUT, "cannot make a pipe: %s", strerror(errno));
    fcntl(ends[0], F_SETFD, FD_CLOEXEC);
    fcntl(ends[1], F_SETFD, FD_CLOEXEC);
    pid_t child;
    int failure = start(program, ends[1], &child);
    close(ends[1]);
    Buffer output = {0};
    bool has_ended =
        failure || wait_for(child, ends[0], now() + program->seconds, &output, &status);
    close(ends[0]);
    *run = (ProgramRun){status == 0, text_of(buffer_finish(&output, arena))};
    if (failure)
        return error_set(error, STATUS_BAD_INPUT, "cannot run %s: %s", program->arguments[0],
                         strerror(failure));
    return has_ended ||
           error_set(error, STATUS_LIMIT, "%s was stopped at its time limit of %u seconds",
                     program->arguments[0], program->seconds);
}
