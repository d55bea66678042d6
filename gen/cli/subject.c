#include "gen/cli/subject.h"

#include "gen/dialect/dialect.h"
#include "gen/latex/latex.h"
#include "gen/util/files.h"

#include <errno.h>
#include <limits.h>

static const char *real_path(Arena *arena, const char *path)
{
    char real[PATH_MAX];
    return arena_string(arena, realpath(*path ? path : ".", real));
}

static bool holds(Arena *arena, const char *folder, const char *name)
{
    return path_exists(path_join(arena, folder, name));
}

const char *site_around(Arena *arena, const char *folder)
{
    const char *start = real_path(arena, folder);
    for (const char *real; start && (real = real_path(arena, folder));
         folder = path_parent(arena, folder)) {
        if (holds(arena, folder, "surely.yaml") || holds(arena, folder, "surely.yml") ||
            path_below(arena, path_join(arena, folder, "content"), start))
            return *folder ? folder : ".";
        if (strcmp(real, "/") == 0)
            break;
    }
    return NULL;
}

bool subject_identify(Arena *arena, const char *path, Subject *subject, Error *error)
{
    if (!real_path(arena, path))
        return error_set(error, STATUS_BAD_INPUT, "cannot read it: %s", strerror(errno));
    bool is_folder = path_is_folder(path);
    if (is_folder &&
        (path_is_folder(path_join(arena, path, "content")) || dialect_site_is_at(arena, path))) {
        *subject = (Subject){SUBJECT_SITE, path, path};
        return true;
    }
    if (!is_folder && !is_markdown_name(path) && !is_latex_name(path))
        return error_set(error, STATUS_BAD_INPUT,
                         "this is not a folder, a Markdown page (.md) or a LaTeX paper (.tex)");
    const char *folder = is_folder ? path : path_folder(arena, path);
    if (!is_latex_name(path) && dialect_site_holds(arena, path)) {
        *subject = (Subject){SUBJECT_PART, path, *folder ? folder : "."};
        return true;
    }
    const char *root = site_around(arena, folder);
    *subject = (Subject){!is_folder && is_latex_name(path) ? SUBJECT_PAPER : SUBJECT_LOOSE, path,
                         root      ? root
                         : *folder ? folder
                                   : "."};
    const char *part = root ? path_below(arena, path_join(arena, root, "content"), folder) : NULL;
    if (part && subject->kind == SUBJECT_LOOSE) {
        subject->kind = SUBJECT_PART;
        subject->part = is_folder ? part : path_join(arena, part, path_name(path));
    }
    return true;
}
