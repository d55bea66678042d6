#include "gen/write/manifest.h"

#include "base/buffer.h"
#include "gen/util/files.h"

#include <dirent.h>
#include <sys/stat.h>

const char manifest_name[] = ".surely-site";
static const char heading[] = "Surely wrote these files, and replaces them on each build.\n";

static int compare_strings(const void *a, const void *b)
{
    return strcmp(*(const char *const *)a, *(const char *const *)b);
}

bool manifest_write(const char *folder, const Table *urls, Error *error)
{
    VECTOR(const char *) sorted = {0};
    for (size_t i = 0; i < urls->entries.count; i++)
        VECTOR_PUSH(&sorted, urls->entries.items[i].key.data);
    VECTOR_SORT(&sorted, compare_strings);
    Buffer text = {0};
    buffer_add(&text, heading);
    for (size_t i = 0; i < sorted.count; i++) {
        buffer_add(&text, sorted.items[i]);
        buffer_add_char(&text, '\n');
    }
    Arena arena = {0};
    bool written = file_write(path_join(&arena, folder, manifest_name), buffer_text(&text), error);
    arena_free(&arena);
    buffer_free(&text);
    VECTOR_FREE(&sorted);
    return written;
}

static Table read_manifest(Arena *arena, const char *folder)
{
    Table ours = {0};
    Text text;
    if (!file_read(arena, path_join(arena, folder, manifest_name), SIZE_MAX / 2, &text,
                   &(Error){0}) ||
        !text_starts_with(text, heading))
        return ours;
    table_add(&ours, text_of(manifest_name), NULL);
    for (const char *line = text.data + strlen(heading), *end; (end = strchr(line, '\n'));
         line = end + 1)
        table_add(&ours, (Text){line, (size_t)(end - line)}, NULL);
    return ours;
}

bool manifest_ignores(const char *name)
{
    static const char *const names[] = {".",          "..",          ".DS_Store",  "Thumbs.db",
                                        "lost+found", ".surely-new", ".surely-old"};
    for (size_t i = 0; i < COUNT_OF(names); i++)
        if (strcmp(name, names[i]) == 0)
            return true;
    return false;
}

static bool is_real_folder(const char *path, const struct dirent *entry)
{
    struct stat facts;
    if (entry->d_type != DT_UNKNOWN)
        return entry->d_type == DT_DIR;
    return lstat(path, &facts) == 0 && S_ISDIR(facts.st_mode);
}

static const char *find_stranger(Arena *arena, const char *top, const char *below,
                                 const Table *ours)
{
    DIR *folder = opendir(path_join(arena, top, below));
    if (!folder)
        return *below ? below : ".";
    const char *stranger = NULL;
    for (const struct dirent *entry; !stranger && (entry = readdir(folder));) {
        if (manifest_ignores(entry->d_name))
            continue;
        const char *name = path_join(arena, below, entry->d_name);
        if (entry->d_type != DT_REG && is_real_folder(path_join(arena, top, name), entry))
            stranger = find_stranger(arena, top, name, ours);
        else if (!table_find(ours, text_of(name)))
            stranger = name;
    }
    closedir(folder);
    return stranger;
}

const char *manifest_find_stranger(Arena *arena, const char *folder)
{
    Table ours = read_manifest(arena, folder);
    const char *stranger = find_stranger(arena, folder, "", &ours);
    table_free(&ours);
    return stranger;
}
