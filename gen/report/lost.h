/* A check that has vanished lost its evidence if the page still says what it checked. */
#ifndef GEN_REPORT_LOST_H
#define GEN_REPORT_LOST_H

#include "gen/report/survey.h"

/* A check or a gap of the earlier evidence. The strings may be empty. */
typedef struct Saying {
    const char *file, *text;
    const char *context; /* a stated value, with the words on each side of it */
    uint32_t line;
    bool is_formula;
    bool is_likely; /* it rested on a guess, which the author never relied on */
} Saying;
typedef VECTOR(Saying) Sayings;

void report_lost_evidence(const Survey *survey, Sayings vanished, Sayings earlier_gaps,
                          Problems *problems);

#endif
