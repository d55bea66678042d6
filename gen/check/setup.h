/* What every page of a site is checked with. It does not change once made, so workers share it. */
#ifndef GEN_CHECK_SETUP_H
#define GEN_CHECK_SETUP_H

#include "gen/load/load.h"
#include "gen/script/script.h"
#include "gen/tex/meaning/meaning.h"

typedef struct CheckSetup {
    const Config *config;
    TexMacros macros;
    TexNotation notation;
    Settings forced; /* by flags, over those of the site and its pages */
    const Scripts *scripts;
    bool drafts; /* check them too */
    /* These two change how long a page takes, and never what is found. */
    bool portable;
    unsigned workers;
    const atomic_bool *is_dropped; /* as in Budget; may be NULL */
} CheckSetup;

/* Reads the site's macros, notation and rules. */
CheckSetup check_setup(Arena *arena, const Inputs *inputs, Problems *problems);
void check_setup_free(CheckSetup *setup);

/* Reports each faulty definition at its line of `path`. */
void define_macros(TexMacros *macros, const Pairs *pairs, const char *path, Problems *problems);

#endif
