/* Sites that were written for another tool. Its settings file tells which pages there are and how
 * they are spelt, and no file has to move. */
#ifndef GEN_DIALECT_DIALECT_H
#define GEN_DIALECT_DIALECT_H

#include "gen/document/volume.h"

/* As load_site, for any site. Another tool's may have its root in the one subfolder that holds
 * such settings, or above a folder of its pages. Any folder of pages will do if `is_lenient`. */
Inputs dialect_load_site(Arena *arena, const char *folder, bool is_lenient, Problems *problems);
/* Whether dialect_load_site would find another tool's site there, or just below. */
bool dialect_site_is_at(Arena *arena, const char *folder);
/* Whether a file or folder holds pages of another tool's site. */
bool dialect_site_holds(Arena *arena, const char *path);

/* Reads Markdown in the site's dialect, or the page's own. */
VolumeReader dialect_read_volume;

#endif
