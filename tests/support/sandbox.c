#include "tests/support/sandbox.h"

#include "base/buffer.h"

#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

static Arena arena;
static char *folder;

int sandbox_open(void **state)
{
    unsetenv("GITHUB_STEP_SUMMARY"); /* or tests would write into the summary of the job that runs
                                        them */
    (void)state;
    char root[PATH_MAX], programs[PATH_MAX];
    if (!getcwd(root, sizeof root) || !realpath(BUILD_FOLDER, programs))
        return -1;
    setenv("ROOT", root, 1);
    setenv("PROGRAMS", programs, 1);
    const char *temporary = getenv("TMPDIR");
    folder = arena_printf(&arena, "%s/surely-test-XXXXXX", temporary ? temporary : "/tmp");
    if (!mkdtemp(folder))
        return -1;
    setenv("SANDBOX", folder, 1);
    return mkdir(sandbox_path(""), 0777);
}

int sandbox_close(void **state)
{
    (void)state;
    int status = system("chmod -R u+rwx \"$SANDBOX\" && rm -rf \"$SANDBOX\"");
    arena_free(&arena);
    return status;
}

Arena *sandbox_arena(void)
{
    return &arena;
}

const char *sandbox_path(const char *path)
{
    return arena_printf(&arena, "%s/work/%s", folder, path);
}

void sandbox_write(const char *path, const char *contents)
{
    char *whole = arena_string(&arena, sandbox_path(path));
    for (char *slash = whole + strlen(folder); (slash = strchr(slash + 1, '/'));) {
        *slash = '\0';
        mkdir(whole, 0777);
        *slash = '/';
    }
    FILE *file = fopen(whole, "wb");
    assert_non_null(file);
    fputs(contents, file);
    assert_int_equal(fclose(file), 0);
}

const char *sandbox_read(const char *path)
{
    FILE *file = fopen(sandbox_path(path), "rb");
    if (!file)
        return NULL;
    Buffer contents = {0};
    char chunk[1 << 14];
    for (size_t length; (length = fread(chunk, 1, sizeof chunk, file));)
        buffer_add_bytes(&contents, chunk, length);
    fclose(file);
    return buffer_finish(&contents, &arena);
}

Run sandbox_run(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    const char *command = arena_vprintf(&arena, format, arguments);
    va_end(arguments);
    int status = system(arena_printf(&arena,
                                     "cd \"$SANDBOX/work\" && PATH=\"$PROGRAMS:$PATH\" && "
                                     "(%s\n) </dev/null >../output 2>../errors",
                                     command));
    return (Run){WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status),
                 sandbox_read("../output"), sandbox_read("../errors")};
}

Run sandbox_check(const char *page)
{
    sandbox_write("page.md", page);
    return sandbox_run("surely check page.md");
}
