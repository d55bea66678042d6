#include "gen/write/publish.h"

#include "base/threads.h"
#include "gen/util/files.h"
#include "gen/write/manifest.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <pthread.h>
#include <stdio.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

struct Publisher {
    Output output; /* first, so that an Output is its Publisher */
    Arena arena;
    const char *shown; /* the folder as the user named it */
    const char *site, *staging, *retired;
    bool is_in_place;      /* the folder cannot be renamed, so its contents are replaced instead */
    int locks[2];          /* on its parent, and on itself */
    pthread_mutex_t mutex; /* guards the rest */
    Table urls;
    Error error;
    const char *failed_path;
};

static bool fail(Publisher *publisher, const char *path, const Error *error)
{
    pthread_mutex_lock(&publisher->mutex);
    if (!publisher->failed_path) {
        publisher->failed_path = arena_string(&publisher->arena, path);
        publisher->error = *error;
    }
    pthread_mutex_unlock(&publisher->mutex);
    return false;
}

static bool fail_writing(Publisher *publisher, const char *url, const Error *error)
{
    char shown[PATH_MAX];
    snprintf(shown, sizeof shown, "%s/%s", publisher->shown, url);
    return fail(publisher, shown, error);
}

static bool staged_path(const Publisher *publisher, const char *url, char *path, Error *error)
{
    return snprintf(path, PATH_MAX, "%s/%s", publisher->staging, url) < PATH_MAX ||
           error_set(error, STATUS_BAD_INPUT, "cannot write it: the name is too long");
}

static bool claim_url(Publisher *publisher, const char *url, Error *error)
{
    bool is_new;
    pthread_mutex_lock(&publisher->mutex);
    table_add(&publisher->urls, text_of(url), &is_new);
    if (publisher->failed_path)
        *error = publisher->error;
    pthread_mutex_unlock(&publisher->mutex);
    if (!is_new)
        error_set(error, STATUS_BAD_INPUT, "two files would have this address; rename your own");
    if (strchr(url, '\n'))
        error_set(error, STATUS_BAD_INPUT, "a file's name cannot hold a line break");
    return error->status == STATUS_OK;
}

static bool write_file(Output *output, const char *url, Text contents)
{
    Publisher *publisher = (Publisher *)output;
    Error error = {0};
    char path[PATH_MAX];
    return (claim_url(publisher, url, &error) && staged_path(publisher, url, path, &error) &&
            file_write(path, contents, &error)) ||
           fail_writing(publisher, url, &error);
}

bool publisher_copy(Publisher *publisher, const char *url, const char *from)
{
    Error error = {0};
    char path[PATH_MAX];
    return (claim_url(publisher, url, &error) && staged_path(publisher, url, path, &error) &&
            file_copy(from, path, &error)) ||
           fail(publisher, from, &error);
}

bool publisher_append(Publisher *publisher, const char *url, Text contents)
{
    Error error = {0};
    char path[PATH_MAX];
    return (staged_path(publisher, url, path, &error) && file_append(path, contents, &error)) ||
           fail_writing(publisher, url, &error);
}

Output *publisher_output(Publisher *publisher)
{
    return &publisher->output;
}

/* The kernel drops this lock when a build is killed, which a lock file cannot offer. */
static int lock_folder(const char *path)
{
    int lock = open(path, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (lock >= 0)
        flock(lock, LOCK_EX);
    return lock;
}

/* A link is followed, so that the swap replaces the folder and keeps the link. */
static bool locate(Publisher *publisher, Error *error)
{
    Arena *arena = &publisher->arena;
    char real[PATH_MAX];
    if (realpath(publisher->shown, real)) {
        publisher->site = arena_string(arena, real);
    } else {
        const char *parent = path_folder(arena, publisher->shown);
        if (!folder_make(parent, error) || !realpath(*parent ? parent : ".", real))
            return error_set(error, STATUS_BAD_INPUT, "cannot reach it: %s", strerror(errno));
        publisher->site = path_join(arena, real, path_name(publisher->shown));
    }
    const char *parent = path_folder(arena, publisher->site), *name = path_name(publisher->site);
    publisher->staging = arena_printf(arena, "%s/.%s.surely-new", parent, name);
    publisher->retired = arena_printf(arena, "%s/.%s.surely-old", parent, name);
    publisher->locks[0] = lock_folder(parent);
    publisher->locks[1] = lock_folder(publisher->site);
    return true;
}

static bool may_replace(Publisher *publisher, Error *error)
{
    if (!path_exists(publisher->site))
        return true;
    if (!path_is_folder(publisher->site))
        return error_set(error, STATUS_BAD_INPUT, "this is not a folder, so it is left alone");
    const char *stranger = manifest_find_stranger(&publisher->arena, publisher->site);
    if (stranger)
        return error_set(error, STATUS_BAD_INPUT,
                         "refusing to replace this folder: it holds '%s', which Surely did not "
                         "write; move that into content/, or choose another --out",
                         stranger);
    return access(publisher->site, W_OK) == 0 ||
           error_set(error, STATUS_BAD_INPUT, "cannot replace it: %s", strerror(errno));
}

/* A bind mount shares its parent's device. Linux refuses a rename across mounts before it looks
 * for the file, so renaming nothing tells. */
static bool is_mount_point(Publisher *publisher)
{
    Arena *arena = &publisher->arena;
    struct stat own, parent;
    if (stat(publisher->site, &own) == 0 &&
        stat(path_join(arena, publisher->site, ".."), &parent) == 0 && own.st_dev != parent.st_dev)
        return true;
    return rename(path_join(arena, publisher->site, ".surely-absent"), publisher->retired) != 0 &&
           errno == EXDEV;
}

static bool make_staging(const Publisher *publisher)
{
    return path_remove(publisher->retired) && path_remove(publisher->staging) &&
           mkdir(publisher->staging, 0777) == 0;
}

static bool prepare(Publisher *publisher, Error *error)
{
    /* A build was killed between the two renames of the fallback swap. */
    if (!path_exists(publisher->site))
        rename(publisher->retired, publisher->site);
    if (!may_replace(publisher, error))
        return false;
    bool exists = path_exists(publisher->site);
    if ((!exists || !is_mount_point(publisher)) && make_staging(publisher))
        return true;
    if (!exists)
        return error_set(error, STATUS_BAD_INPUT, "cannot write beside it: %s", strerror(errno));
    publisher->is_in_place = true;
    publisher->staging = path_join(&publisher->arena, publisher->site, ".surely-new");
    publisher->retired = path_join(&publisher->arena, publisher->site, ".surely-old");
    return make_staging(publisher) ||
           error_set(error, STATUS_BAD_INPUT, "cannot replace it: %s", strerror(errno));
}

static void publisher_free(Publisher *publisher)
{
    for (size_t i = 0; i < COUNT_OF(publisher->locks); i++)
        if (publisher->locks[i] >= 0)
            close(publisher->locks[i]);
    pthread_mutex_destroy(&publisher->mutex);
    table_free(&publisher->urls);
    arena_free(&publisher->arena);
    free(publisher);
}

Publisher *publisher_open(const char *folder, Problems *problems)
{
    Publisher *publisher = memory_zeroed(1, sizeof *publisher);
    publisher->output.write = write_file;
    publisher->locks[0] = publisher->locks[1] = -1;
    pthread_mutex_init(&publisher->mutex, NULL);
    Text name = text_of(folder);
    while (name.length > 1 && text_ends_with(name, "/"))
        name.length--;
    publisher->shown = arena_text(&publisher->arena, name);
    Error error = {0};
    if (locate(publisher, &error) && prepare(publisher, &error))
        return publisher;
    problem_in_file(problems, folder, 0, error.status, "%s", error.message);
    publisher_free(publisher);
    return NULL;
}

static bool exchange(const char *a, const char *b)
{
#if defined(RENAME_EXCHANGE)
    return renameat2(AT_FDCWD, a, AT_FDCWD, b, RENAME_EXCHANGE) == 0;
#elif defined(RENAME_SWAP)
    return renamex_np(a, b, RENAME_SWAP) == 0;
#else
    return false;
#endif
}

static bool move_entry(Arena *arena, const char *from, const char *to, const char *name)
{
    return rename(path_join(arena, from, name), path_join(arena, to, name)) == 0 || errno == ENOENT;
}

static bool move_all_but_manifest(Arena *arena, const char *from, const char *to)
{
    struct dirent **entries;
    int count = scandir(from, &entries, NULL, NULL);
    bool moved = count >= 0;
    for (int i = 0; i < count; i++) {
        const char *name = entries[i]->d_name;
        if (!manifest_ignores(name) && strcmp(name, manifest_name) != 0)
            moved = moved && move_entry(arena, from, to, name);
        free(entries[i]);
    }
    if (count >= 0)
        free(entries);
    return moved;
}

/* At every moment the manifest lists all that is in the folder, so a killed build can be rerun. */
static bool refill(Publisher *publisher, Error *error)
{
    Arena *arena = &publisher->arena;
    bool is_emptied = mkdir(publisher->retired, 0777) == 0 &&
                      move_all_but_manifest(arena, publisher->site, publisher->retired);
    if (!is_emptied || !move_entry(arena, publisher->staging, publisher->site, manifest_name) ||
        !move_all_but_manifest(arena, publisher->staging, publisher->site))
        error_set(error, STATUS_BAD_INPUT, "cannot replace it: %s", strerror(errno));
    if (!is_emptied)
        move_all_but_manifest(arena, publisher->retired, publisher->site);
    path_remove(publisher->retired);
    return !error->status;
}

static bool swap_in(Publisher *publisher, Error *error)
{
    if (publisher->is_in_place)
        return refill(publisher, error);
    struct stat old;
    if (stat(publisher->site, &old) == 0)
        chmod(publisher->staging, old.st_mode & 07777);
    if (rename(publisher->staging, publisher->site) == 0 ||
        exchange(publisher->staging, publisher->site))
        return true;
    if (rename(publisher->site, publisher->retired) == 0 &&
        rename(publisher->staging, publisher->site) == 0) {
        path_remove(publisher->retired);
        return true;
    }
    error_set(error, STATUS_BAD_INPUT, "cannot replace it: %s", strerror(errno));
    rename(publisher->retired, publisher->site);
    return false;
}

static void remove_one(void *paths, unsigned worker, size_t index)
{
    (void)worker;
    path_remove(((const char **)paths)[index]);
}

/* Removing a large site takes about as long as writing one, so the workers share it. */
static void remove_staging(Publisher *publisher, unsigned workers)
{
    DIR *folder = opendir(publisher->staging);
    if (!folder)
        return;
    VECTOR(const char *) paths = {0};
    for (const struct dirent *entry; (entry = readdir(folder));)
        if (entry->d_name[0] != '.')
            VECTOR_PUSH_IN(&publisher->arena, &paths,
                           path_join(&publisher->arena, publisher->staging, entry->d_name));
    closedir(folder);
    threads_run(workers, 0, paths.count, remove_one, paths.items);
    path_remove(publisher->staging);
}

void publisher_close(Publisher *publisher, unsigned workers, Problems *problems)
{
    Error error = {0};
    if (publisher->failed_path)
        problem_in_file(problems, publisher->failed_path, 0, publisher->error.status, "%s",
                        publisher->error.message);
    else if (problems_status(problems) == STATUS_OK &&
             !(manifest_write(publisher->staging, &publisher->urls, &error) &&
               swap_in(publisher, &error)))
        problem_in_file(problems, publisher->shown, 0, error.status, "%s", error.message);
    remove_staging(publisher, workers);
    publisher_free(publisher);
}
