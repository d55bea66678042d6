/* Files and paths. An Error from here gives the cause alone; the caller names the file. */
#ifndef GEN_UTIL_FILES_H
#define GEN_UTIL_FILES_H

#include "base/arena.h"
#include "base/error.h"

/* Reads a regular file of at most `limit` bytes, and puts a NUL after it. */
bool file_read(Arena *arena, const char *path, size_t limit, Text *contents, Error *error);
/* Makes missing folders on the way. */
bool file_write(const char *path, Text contents, Error *error);
bool file_append(const char *path, Text contents, Error *error);
bool file_copy(const char *from, const char *to, Error *error);
bool file_write_all(int descriptor, Text contents);

bool path_exists(const char *path);
bool path_is_folder(const char *path);
bool folder_make(const char *path, Error *error);
/* Removes a file or a whole folder, and follows no link. A missing one counts as removed. */
bool path_remove(const char *path);

/* A folder of "" or "." adds nothing. */
NEVER_NULL const char *path_join(Arena *arena, const char *folder, const char *name);
/* "" for a bare name. */
NEVER_NULL const char *path_folder(Arena *arena, const char *path);
/* The folder above, spelt as the user spelt this one, so that messages show paths that they know.
 */
NEVER_NULL const char *path_parent(Arena *arena, const char *folder);
NEVER_NULL const char *path_name(const char *path);
/* Removes "." and ".." by spelling alone. NULL if the path climbs above where it starts. */
const char *path_tidy(Arena *arena, const char *path);
/* Whether the path exists and, with every link followed, lies in the folder. */
bool path_stays_inside(const char *folder, const char *path);
/* The rest of such a path after the folder, "" for the folder itself; otherwise NULL. */
const char *path_below(Arena *arena, const char *folder, const char *path);

#endif
