/* Which reader turns a file into documents. */
#ifndef GEN_PIPELINE_READERS_H
#define GEN_PIPELINE_READERS_H

#include "gen/document/volume.h"

typedef struct ReaderRow {
    bool (*knows)(const char *name);
    /* As source_load, for the volume's own file. */
    bool (*load)(Arena *arena, const char *path, Source *source, Problems *problems);
    VolumeReader *read;
} ReaderRow;

/* Markdown's, if no other knows the name. */
NEVER_NULL const ReaderRow *reader_of_file(const char *name);

#endif
