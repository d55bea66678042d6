/* Reports for CI systems. */
#ifndef GEN_REPORT_CI_H
#define GEN_REPORT_CI_H

#include "gen/report/evidence.h"

/* JUnit XML: one case for each check that holds, and one for each problem. */
void junit_write(const Survey *survey, const Conclusion *conclusion, Sink sink);
/* GitHub Actions' workflow commands, which annotate a pull request's lines. */
void github_write(const Conclusion *conclusion, Sink sink);
/* The same as a step summary, which unlike annotations is not cut off at ten. */
void github_add_summary(Buffer *out, const Survey *survey, const Conclusion *conclusion);

#endif
