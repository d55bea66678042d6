/* Asks Lean whether declarations are theorems on its standard axioms alone.
 *
 * The site's Lean files are copied to a temporary folder and compiled there, so nothing built
 * earlier is trusted. A separate program then reads the compiled declarations as data. */
#ifndef GEN_LEAN_LEAN_H
#define GEN_LEAN_LEAN_H

#include "gen/lean/report.h"

#define LEAN_OLDEST "4.33"
#define LEAN_TOO_OLD "this toolchain is Lean %.20s, and Surely needs " LEAN_OLDEST " or later"
enum { LEAN_SECONDS = 3600 }; /* unless surely.yaml says otherwise */

typedef struct LeanProject {
    const char *root;
    const Config *config;
    const char *cache_folder; /* where verdicts are kept, or NULL */
} LeanProject;

/* Fills reports[i] for names[i], and sets *version to text such as "4.33.0". The arena owns every
 * string. A name that is malformed or unknown, or whose file does not compile, is LEAN_REJECTED
 * with a reason. Returns false only if Lean could not be run, leaving each report LEAN_NOT_RUN.
 * With no names it runs nothing, and *version is NULL.
 *
 * The toolchain is the program that SURELY_LEAN names, or else `lean` on PATH. */
bool lean_check(Arena *arena, const LeanProject *project, const char *const *names, size_t count,
                LeanReport *reports, const char **version, Error *error);

bool lean_is_recent(const char *version);

/* The names in a claim's `lean` key. */
Strings lean_names(Arena *arena, const char *key);
/* One report for a claim's several declarations. All must be sound, and one must be a theorem
 * unless the claim `defines` something. */
LeanReport lean_combine(Arena *arena, const char *const *names, const LeanReport *reports,
                        size_t count, bool defines);

#endif
