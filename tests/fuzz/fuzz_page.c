/* In each dialect, any bytes give a tree whose spans lie in the source and whose text holds no
 * placeholder. */
#include "gen/check/coverage.h"
#include "gen/dialect/dialect.h"
#include "tests/fuzz/fuzz.h"

static void check_node(const Node *node, const Source *source)
{
    if (node->span.offset + node->span.length > source->text.length ||
        (node->text && strpbrk(node->text, "\x01\x02\x03")) ||
        (node->detail && strpbrk(node->detail, "\x01\x02\x03")) ||
        (node->kind == NODE_HEADING && !node->id) || (node->kind == NODE_CLAIM && !node->claim))
        abort();
    Span span = node_span_of(node, source, 0, SIZE_MAX);
    if (span.offset + span.length > source->text.length)
        abort();
    for (const Node *child = node->first_child; child; child = child->next)
        check_node(child, source);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    Arena arena = {0};
    Problems problems = {&arena};
    Body body = {0};
    if (source_decode(&arena, "page.md", (Text){(const char *)data, size}, &body.source,
                      &problems)) {
        static const char *const dialects[] = {NULL,     "bookdown", "myst",   "mkdocs",
                                               "mdbook", "hugo",     "jekyll", "obsidian"};
        Inputs inputs = {"/dev/null", {.dialect = dialects[size % COUNT_OF(dialects)]}};
        Volume volume = {&arena, &problems, &inputs};
        dialect_read_volume(&volume, &body.source);
        body.root = volume.documents.items[0].root;
        check_node(body.root, &body.source);
        coverage_scan_prose(&arena, &body, &(Outline){0});
    }
    arena_free(&arena);
    return 0;
}
