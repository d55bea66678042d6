/* Stated values in prose, and the ranges of `for` attributes. */
#include "gen/check/stated.h"
#include "tests/fuzz/fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    Arena arena = {0};
    const char *text = arena_text(&arena, (Text){(const char *)data, size});
    stated_read(&arena, text_of(text), size % 8 == 0, &(Error){0});
    expr_parse_clauses(&arena, text_of(text), &(Error){0});
    arena_free(&arena);
    return 0;
}
