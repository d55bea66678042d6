/* The pages that a report is about, which may come from several sites. */
#ifndef GEN_REPORT_SURVEY_H
#define GEN_REPORT_SURVEY_H

#include "gen/link/site.h"

typedef struct SurveyedPage {
    const Site *site;
    const Page *page; /* it has a file */
} SurveyedPage;
typedef VECTOR(SurveyedPage) Survey;

Survey survey_of_site(Arena *arena, const Site *site);
Coverage survey_coverage(const Survey *survey);

/* Takes a report piece by piece, so that a large one is never held whole. */
typedef struct Sink {
    void (*take)(void *context, Text piece);
    void *context;
} Sink;

/* Hands over the buffer's contents, and empties it. */
void sink_drain(Sink sink, Buffer *buffer);

#endif
