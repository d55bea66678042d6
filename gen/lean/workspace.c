#include "gen/lean/workspace.h"

#include "base/buffer.h"
#include "gen/util/files.h"

#include <dirent.h>
#include <errno.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

/* This also ends a loop of links. */
enum { FOLDER_DEPTH_LIMIT = 32 };

typedef struct Copy {
    Arena *arena;
    const char *root, *from, *to;
    const Workspace *workspace;
    Buffer modules; /* a TOML list's items */
    Error *error;
} Copy;

/* Of .lake, only the sources of the packages are kept, with the .git by which Lake knows them. */
static bool is_left_out(const char *folder, const char *name)
{
    static const char *const products[] = {
        ".olean", ".olean.server", ".olean.private", ".ilean", ".ir",
    };
    if (strcmp(name, ".") == 0 || strcmp(name, "..") == 0)
        return true;
    if (strcmp(path_name(folder), ".lake") == 0)
        return strcmp(name, "packages") != 0;
    for (size_t i = 0; i < COUNT_OF(products); i++)
        if (text_ends_with(text_of(name), products[i]))
            return true;
    return name[0] == '.' && strcmp(name, ".lake") != 0 && !strstr(folder, ".lake/packages/");
}

/* "A/b c.lean" is the module «A».«b c». */
static void list_module(Copy *copy, const char *path)
{
    Text name = text_of(path);
    if (!text_ends_with(name, ".lean") || path[0] == '.')
        return;
    Buffer module = {0};
    buffer_add(&module, "«");
    for (size_t i = 0; i < name.length - strlen(".lean"); i++)
        buffer_add_text(&module, path[i] == '/' ? text_of("».«") : text_slice(name, i, i + 1));
    buffer_add(&module, "»");
    buffer_add_json_string(&copy->modules, buffer_text(&module));
    buffer_add(&copy->modules, ", ");
    buffer_free(&module);
}

void workspace_hash(struct sha256_ctx *hash, Text text)
{
    sha256_update(hash, sizeof text.length, (const uint8_t *)&text.length);
    sha256_update(hash, text.length, (const uint8_t *)text.data);
}

static void hash_file(const Copy *copy, const char *path, const char *from)
{
    ArenaMark mark = arena_mark(copy->arena);
    Text contents = text_of("");
    file_read(copy->arena, from, SIZE_MAX / 2, &contents, &(Error){0});
    workspace_hash(copy->workspace->contents, text_of(path));
    workspace_hash(copy->workspace->contents, contents);
    arena_rewind(copy->arena, mark);
}

static bool link_packages(const Copy *copy, const char *path, const char *from)
{
    char *real = realpath(from, NULL);
    bool is_linked = real && symlink(real, path_join(copy->arena, copy->to, path)) == 0;
    free(real);
    return is_linked ||
           error_set(copy->error, STATUS_BAD_INPUT, "cannot link to %s: %s", from, strerror(errno));
}

static bool copy_folder(Copy *copy, const char *folder, int depth);

static bool copy_entry(Copy *copy, const char *path, int depth)
{
    const char *from = path_join(copy->arena, copy->from, path);
    struct stat status;
    if (stat(from, &status) != 0)
        return true;
    if (!path_stays_inside(copy->root, from))
        return error_set(copy->error, STATUS_BAD_INPUT, "%s leads out of the site", from);
    if (copy->workspace->reuses_packages && strcmp(path, ".lake/packages") == 0)
        return link_packages(copy, path, from);
    if (S_ISDIR(status.st_mode) && path_exists(path_join(copy->arena, from, ".surely-site")))
        return true;
    if (S_ISDIR(status.st_mode))
        return copy_folder(copy, path, depth + 1);
    if (!S_ISREG(status.st_mode))
        return true;
    list_module(copy, path);
    hash_file(copy, path, from);
    Error cause = {0};
    return file_copy(from, path_join(copy->arena, copy->to, path), &cause) ||
           error_set(copy->error, cause.status, "cannot copy %s: %s", from, cause.message);
}

static bool copy_folder(Copy *copy, const char *folder, int depth)
{
    const char *from = path_join(copy->arena, copy->from, folder);
    if (depth > FOLDER_DEPTH_LIMIT)
        return error_set(copy->error, STATUS_BAD_INPUT,
                         "%s passes the limit of %d nested folders; is there a loop of links?",
                         copy->from, FOLDER_DEPTH_LIMIT);
    struct dirent **entries;
    int count = scandir(from, &entries, NULL, alphasort);
    if (count < 0)
        return error_set(copy->error, STATUS_BAD_INPUT, "cannot list %s: %s", from,
                         strerror(errno));
    bool copied = folder_make(path_join(copy->arena, copy->to, folder), copy->error);
    for (int i = 0; i < count; i++) {
        if (copied && !is_left_out(folder, entries[i]->d_name))
            copied = copy_entry(copy, path_join(copy->arena, folder, entries[i]->d_name), depth);
        free(entries[i]);
    }
    free(entries);
    return copied;
}

bool workspace_make(Arena *arena, const Workspace *workspace, Error *error)
{
    const char *from = workspace->from, *to = workspace->to;
    Copy copy = {arena, workspace->root, from, to, workspace, .error = error};
    bool made = !path_is_folder(from) || copy_entry(&copy, "", 0);
    const char *modules = buffer_finish(&copy.modules, arena);
    const char *lakefile = path_join(arena, to, "lakefile.toml");
    if (!made || path_exists(lakefile) || path_exists(path_join(arena, to, "lakefile.lean")))
        return made;
    const char *settings = arena_printf(arena,
                                        "name = \"site\"\ndefaultTargets = [\"Site\"]\n\n"
                                        "[[lean_lib]]\nname = \"Site\"\nroots = [%s]\n",
                                        modules);
    return file_write(lakefile, text_of(settings), error);
}
