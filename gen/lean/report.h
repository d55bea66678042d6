/* What Lean said of one declaration. */
#ifndef GEN_LEAN_REPORT_H
#define GEN_LEAN_REPORT_H

#include "gen/load/config.h"

typedef enum LeanVerdict {
    LEAN_NOT_RUN,  /* the build had no --lean, or the claim has no `lean` key */
    LEAN_ACCEPTED, /* a theorem, compiled afresh, on the standard axioms alone */
    LEAN_REJECTED,
    LEAN_DEFINED, /* a definition that names only definitions, so nothing is proved */
} LeanVerdict;

/* Any string may be NULL. */
typedef struct LeanReport {
    LeanVerdict verdict;
    const char *statement;   /* as Lean prints it */
    const char *definitions; /* the author's own, which the statement reaches */
    const char *source;      /* the declaration as it is written */
    const char *file;        /* relative to the site */
    uint32_t line;
    Strings axioms;
    bool is_definition; /* it would be accepted, if it were a theorem */
    const char *reason; /* why it was rejected */
} LeanReport;

#endif
