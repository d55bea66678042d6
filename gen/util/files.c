#include "gen/util/files.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

static bool system_error(Error *error, const char *action)
{
    return error_set(error, STATUS_BAD_INPUT, "cannot %s: %s", action, strerror(errno));
}

/* Does not wait on a pipe. */
static int open_regular(const char *path, size_t *size, Error *error)
{
    struct stat facts;
    int descriptor = open(path, O_RDONLY | O_CLOEXEC | O_NONBLOCK);
    if (descriptor < 0 || fstat(descriptor, &facts) != 0) {
        system_error(error, "read it");
    } else if (!S_ISREG(facts.st_mode)) {
        error_set(error, STATUS_BAD_INPUT, "cannot read it: not a regular file");
    } else {
        *size = (size_t)facts.st_size;
        return descriptor;
    }
    if (descriptor >= 0)
        close(descriptor);
    return -1;
}

/* Fewer than `size` only at the end of the file; negative on failure. */
static ssize_t read_fully(int descriptor, char *bytes, size_t size)
{
    size_t done = 0;
    while (done < size) {
        ssize_t count = read(descriptor, bytes + done, size - done);
        if (count == 0)
            break;
        if (count < 0 && errno != EINTR)
            return -1;
        done += count > 0 ? (size_t)count : 0;
    }
    return (ssize_t)done;
}

bool file_read(Arena *arena, const char *path, size_t limit, Text *contents, Error *error)
{
    size_t size = 0;
    int descriptor = open_regular(path, &size, error);
    if (descriptor < 0)
        return false;
    ssize_t length = -1;
    if (size > limit) {
        error_set(error, STATUS_BAD_INPUT, "the file has %zu bytes, over the limit of %zu", size,
                  limit);
    } else {
        char *bytes = arena_bytes(arena, size + 1);
        length = read_fully(descriptor, bytes, size);
        if (length < 0) {
            system_error(error, "read it");
        } else {
            bytes[length] = '\0';
            *contents = (Text){bytes, (size_t)length};
        }
    }
    close(descriptor);
    return length >= 0;
}

bool file_write_all(int descriptor, Text contents)
{
    while (contents.length) {
        ssize_t count = write(descriptor, contents.data, contents.length);
        if (count < 0 && errno != EINTR)
            return false;
        contents = text_slice(contents, count > 0 ? (size_t)count : 0, contents.length);
    }
    return true;
}

static bool make_parent(const char *path, Error *error)
{
    Arena arena = {0};
    bool made = folder_make(path_folder(&arena, path), error);
    arena_free(&arena);
    return made;
}

bool folder_make(const char *path, Error *error)
{
    if (!*path || mkdir(path, 0777) == 0 || errno == EEXIST)
        return true;
    if (errno == ENOENT && make_parent(path, error) && (mkdir(path, 0777) == 0 || errno == EEXIST))
        return true;
    return system_error(error, "make its folder");
}

static int create(const char *path, int mode, Error *error)
{
    const int flags = O_WRONLY | O_CREAT | O_CLOEXEC | mode;
    int descriptor = open(path, flags, 0666);
    if (descriptor < 0 && errno == ENOENT && make_parent(path, error))
        descriptor = open(path, flags, 0666);
    if (descriptor < 0)
        system_error(error, "write it");
    return descriptor;
}

static bool finish_writing(int descriptor, bool written, Error *error)
{
    if (!written)
        system_error(error, "write it");
    return (close(descriptor) == 0 || system_error(error, "write it")) && written;
}

static bool put(const char *path, int mode, Text contents, Error *error)
{
    int descriptor = create(path, mode, error);
    return descriptor >= 0 &&
           finish_writing(descriptor, file_write_all(descriptor, contents), error);
}

bool file_write(const char *path, Text contents, Error *error)
{
    return put(path, O_TRUNC, contents, error);
}

bool file_append(const char *path, Text contents, Error *error)
{
    return put(path, O_APPEND, contents, error);
}

bool file_copy(const char *from, const char *to, Error *error)
{
    size_t size;
    int input = open_regular(from, &size, error);
    if (input < 0)
        return false;
    int output = create(to, O_TRUNC, error);
    bool copied = output >= 0;
    if (copied) {
        char chunk[1 << 16];
        ssize_t length;
        do {
            length = read_fully(input, chunk, sizeof chunk);
        } while (length > 0 && file_write_all(output, (Text){chunk, (size_t)length}));
        copied = finish_writing(output, length == 0, error);
    }
    close(input);
    return copied;
}

bool path_exists(const char *path)
{
    struct stat facts;
    return lstat(path, &facts) == 0;
}

bool path_is_folder(const char *path)
{
    struct stat facts;
    return stat(path, &facts) == 0 && S_ISDIR(facts.st_mode);
}

static bool remove_at(int parent, const char *name)
{
    if (unlinkat(parent, name, 0) == 0 || errno == ENOENT)
        return true;
    int descriptor = openat(parent, name, O_RDONLY | O_DIRECTORY | O_NOFOLLOW | O_CLOEXEC);
    DIR *folder = descriptor < 0 ? NULL : fdopendir(descriptor);
    if (!folder)
        return false;
    for (const struct dirent *entry; (entry = readdir(folder));)
        if (strcmp(entry->d_name, ".") != 0 && strcmp(entry->d_name, "..") != 0)
            remove_at(descriptor, entry->d_name);
    closedir(folder);
    return unlinkat(parent, name, AT_REMOVEDIR) == 0;
}

bool path_remove(const char *path)
{
    return remove_at(AT_FDCWD, path);
}

const char *path_join(Arena *arena, const char *folder, const char *name)
{
    size_t length = strlen(folder);
    if (!length || strcmp(folder, ".") == 0)
        return arena_text(arena, text_of(name));
    return arena_printf(arena, "%s%s%s", folder, folder[length - 1] == '/' ? "" : "/", name);
}

const char *path_name(const char *path)
{
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

const char *path_folder(Arena *arena, const char *path)
{
    size_t length = (size_t)(path_name(path) - path);
    return arena_text(arena, (Text){path, length > 1 ? length - 1 : length});
}

const char *path_tidy(Arena *arena, const char *path)
{
    char *tidy = arena_bytes(arena, strlen(path) + 1);
    size_t length = 0;
    while (*path) {
        Text part = {path, strcspn(path, "/")};
        path += part.length + (path[part.length] == '/');
        if (text_is(part, "..")) {
            if (!length)
                return NULL;
            while (length && tidy[--length] != '/') {
            }
        } else if (part.length && !text_is(part, ".")) {
            if (length)
                tidy[length++] = '/';
            memcpy(tidy + length, part.data, part.length);
            length += part.length;
        }
    }
    tidy[length] = '\0';
    return tidy;
}

bool path_stays_inside(const char *folder, const char *path)
{
    char outer[PATH_MAX], inner[PATH_MAX];
    if (!realpath(*folder ? folder : ".", outer) || !realpath(path, inner))
        return false;
    size_t length = strlen(outer);
    return strncmp(outer, inner, length) == 0 &&
           (length == 1 || inner[length] == '/' || inner[length] == '\0');
}

const char *path_parent(Arena *arena, const char *folder)
{
    const char *name = path_name(folder);
    if (!*folder || !strcmp(name, ".") || !strcmp(name, ".."))
        return path_join(arena, folder, "..");
    if (strcmp(folder, "/") == 0)
        return folder;
    return *name ? path_folder(arena, folder) : path_parent(arena, path_folder(arena, folder));
}

const char *path_below(Arena *arena, const char *folder, const char *path)
{
    char outer[PATH_MAX], inner[PATH_MAX];
    if (!realpath(*folder ? folder : ".", outer) || !realpath(*path ? path : ".", inner))
        return NULL;
    size_t length = outer[1] ? strlen(outer) : 0;
    if (strncmp(outer, inner, length) != 0 || (inner[length] && inner[length] != '/'))
        return NULL;
    return arena_string(arena, inner + length + (inner[length] == '/'));
}
