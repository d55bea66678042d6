/* Any bytes give a page of Markdown, or a problem. */
#include "gen/dialect/notebook.h"
#include "gen/load/load.h"
#include "tests/fuzz/fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    Arena arena = {0};
    Problems problems = {&arena};
    Source notebook, page;
    if (source_decode(&arena, "a.ipynb", (Text){(const char *)data, size}, &notebook, &problems) &&
        notebook_to_markdown(&arena, &notebook, &page, &problems) == (problems.list.count > 0))
        abort();
    arena_free(&arena);
    return 0;
}
