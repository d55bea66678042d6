/* Reads a LaTeX paper into documents.
 *
 * It expands macros as TeX does, but runs no TeX and sets no type: commands such as \section and
 * \item build the tree. What it cannot set is a warning and a placeholder. */
#ifndef GEN_LATEX_LATEX_H
#define GEN_LATEX_LATEX_H

#include "gen/document/volume.h"

bool is_latex_name(const char *name);
/* As source_load, in the encoding that the file declares to inputenc. */
bool latex_load(Arena *arena, const char *path, Source *source, Problems *problems);
/* A VolumeReader. The pages go in the folder of volume->file->name, and the paper can read nothing
 * outside the folder of its path. */
void latex_read_volume(Volume *volume, const Source *source);

#endif
