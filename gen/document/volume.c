#include "gen/document/volume.h"

#include "gen/util/files.h"

bool volume_is_lenient(const Volume *volume, const FrontMatter *front)
{
    return settings_within(settings_within(volume->site, front->settings), volume->forced)
               .lenient == SWITCH_ON;
}

/* NULL, with the error set, unless the name leads to something that a page may read. */
static const char *find(Volume *volume, const char *name, Error *error)
{
    const char *root = volume->folder ? volume->folder : volume->inputs->root;
    const char *tidy = name[0] == '/' ? NULL : path_tidy(volume->arena, name);
    if (tidy) {
        const char *path = path_join(volume->arena, root, tidy);
        VECTOR_PUSH_IN(volume->arena, &volume->files, (InputFile){path, tidy, file_stamp(path)});
    }
    return path_within(volume->arena, root, name, error);
}

bool volume_has(Volume *volume, const char *name)
{
    const char *path = find(volume, name, &(Error){0});
    return path && !path_is_folder(path);
}

bool volume_load(Volume *volume, const char *name, const char *encoding, Source *source,
                 Error *error)
{
    const char *path = find(volume, name, error);
    if (!path || !source_load_as(volume->arena, path, encoding, source, volume->problems))
        return false;
    VECTOR_PUSH_IN(volume->arena, &volume->sources, *source);
    return true;
}

bool volume_add_asset(Volume *volume, const char *name, const char *url, Error *error)
{
    const char *path = find(volume, name, error);
    if (path && path_is_folder(path))
        return error_set(error, STATUS_BAD_INPUT, "'%s' is a folder", name);
    if (path)
        VECTOR_PUSH_IN(volume->arena, &volume->assets, (InputFile){path, url, file_stamp(path)});
    return path;
}
