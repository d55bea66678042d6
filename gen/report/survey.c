#include "gen/report/survey.h"

Survey survey_of_site(Arena *arena, const Site *site)
{
    Survey survey = {0};
    for (size_t i = 0; i < site->pages.count; i++)
        if (site->pages.items[i]->file)
            VECTOR_PUSH_IN(arena, &survey, (SurveyedPage){site, site->pages.items[i]});
    return survey;
}

Coverage survey_coverage(const Survey *survey)
{
    Coverage total = {0};
    for (size_t i = 0; i < survey->count; i++)
        coverage_add(&total, survey->items[i].page->outline->coverage);
    return total;
}

void sink_drain(Sink sink, Buffer *buffer)
{
    if (buffer->length)
        sink.take(sink.context, buffer_text(buffer));
    buffer->length = 0;
}
