/* Runs another program, with no shell, and waits for it. */
#ifndef GEN_UTIL_PROGRAM_H
#define GEN_UTIL_PROGRAM_H

#include "base/arena.h"
#include "base/error.h"

typedef struct ProgramRun {
    bool succeeded;
    Text output; /* standard output and error together, clipped if very long; ends in NUL */
} ProgramRun;

typedef struct Program {
    const char *folder;
    const char *const *arguments;   /* ends with NULL; the first is looked for on PATH */
    const char *const *environment; /* ends with NULL */
    unsigned seconds;               /* after which it is killed, with all that it started */
} Program;

/* Our own variables but for those that start with one of `dropped`, then `added`. Both end with
 * NULL. */
NEVER_NULL const char *const *program_environment(Arena *arena, const char *const *dropped,
                                                  const char *const *added);
/* The program gets no input. False if it cannot start, or with STATUS_LIMIT if its time ran out. */
bool program_run(Arena *arena, const Program *program, ProgramRun *run, Error *error);

#endif
