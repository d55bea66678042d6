/* The check stage: runs everything that a page states, on an engine of the page's own. */
#ifndef GEN_CHECK_CHECK_H
#define GEN_CHECK_CHECK_H

#include "gen/check/findings.h"
#include "gen/check/setup.h"
#include "gen/document/volume.h"

typedef struct Findings {
    Outline outline;
    Body body;
} Findings;

/* Gives the findings of each document, in the volume's arena. The first takes over the volume's
 * problems. Call on a stack of limits_stack_bytes. */
NEVER_NULL Findings *check_volume(const CheckSetup *setup, const Volume *volume);

#endif
