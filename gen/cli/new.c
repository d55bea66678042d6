#include "gen/cli/new.h"

#include "gen/util/embedded.h"
#include "gen/util/files.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <unistd.h>

/* Where an embedded file goes, or NULL if it is not the starter's. A hidden file is stored as
 * dot-NAME, so that it has no effect on Surely's own repository. */
static const char *destination(Arena *arena, const char *folder, const EmbeddedFile *file)
{
    if (!text_starts_with(text_of(file->path), "starter/"))
        return NULL;
    const char *name = file->path + strlen("starter/");
    if (text_starts_with(text_of(name), "dot-"))
        name = arena_printf(arena, ".%s", name + strlen("dot-"));
    return path_join(arena, folder, name);
}

static Text filled_in(Arena *arena, Text contents, const char *blank, const char *value)
{
    const char *at = memmem(contents.data, contents.length, blank, strlen(blank));
    if (!at)
        return contents;
    Text rest = text_slice(contents, (size_t)(at - contents.data) + strlen(blank), contents.length);
    return text_of(arena_printf(arena, "%.*s%s%.*s", (int)(at - contents.data), contents.data,
                                value, TEXT_ARGS(rest)));
}

static Text contents_of(Arena *arena, const EmbeddedFile *file)
{
    return filled_in(arena, filled_in(arena, file->contents, "@ORIGIN@", source_origin),
                     "@REVISION@", source_revision);
}

static bool is_clear(Arena *arena, const char *folder)
{
    bool clear = true;
    for (const EmbeddedFile *file = embedded_files; file->path; file++) {
        const char *path = destination(arena, folder, file);
        if (path && path_exists(path)) {
            fprintf(stderr, "%s: error: this file exists, and `surely new` never overwrites\n",
                    path);
            clear = false;
        }
    }
    return clear;
}

/* Unlike file_write, this fails if the file has appeared since it was looked for. */
static bool create_file(Arena *arena, const char *path, Text contents, Error *error)
{
    if (!folder_make(path_folder(arena, path), error))
        return false;
    int descriptor = open(path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
    bool is_written = descriptor >= 0 && file_write_all(descriptor, contents);
    if (descriptor >= 0)
        is_written &= close(descriptor) == 0;
    if (is_written)
        return true;
    error_set(error, STATUS_BAD_INPUT, "cannot write it: %s", strerror(errno));
    if (descriptor >= 0)
        unlink(path);
    return false;
}

/* After a failure it takes back what it wrote, so that the command can be run again. */
static bool create_all(Arena *arena, const char *folder)
{
    for (const EmbeddedFile *file = embedded_files; file->path; file++) {
        const char *path = destination(arena, folder, file);
        Error error = {0};
        if (!path || create_file(arena, path, contents_of(arena, file), &error))
            continue;
        fprintf(stderr, "%s: error: %s\n", path, error.message);
        for (const EmbeddedFile *made = embedded_files; made != file; made++)
            if ((path = destination(arena, folder, made)))
                unlink(path);
        return false;
    }
    return true;
}

Status command_new(const char *folder)
{
    Arena arena = {0};
    bool is_made = is_clear(&arena, folder) && create_all(&arena, folder);
    if (is_made)
        printf("Made a site in %s. Its first page is %s.\n"
               "  surely build %s    checks it, and writes site/\n"
               "  surely serve %s    shows it in a browser as you edit\n",
               folder, path_join(&arena, folder, "content/index.md"), folder, folder);
    if (is_made && !*source_origin)
        printf("This program was not built from a public git address. To use the GitHub workflow, "
               "set\n"
               "the repository variable SURELY_REPOSITORY to one that holds Surely.\n");
    arena_free(&arena);
    return is_made ? STATUS_OK : STATUS_BAD_INPUT;
}
