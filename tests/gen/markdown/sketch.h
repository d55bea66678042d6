/* A page's tree and problems as short strings, for tests to compare. */
#ifndef TESTS_GEN_MARKDOWN_SKETCH_H
#define TESTS_GEN_MARKDOWN_SKETCH_H

#include "gen/document/document.h"

typedef struct Sketch {
    Source source;
    Document document;
    const char *tree;     /* p(Some em(text) and math<x^2>) */
    const char *problems; /* "3:7 message\n" for each */
    Status status;
} Sketch;

Sketch sketch_page(Arena *arena, Text page);
const char *sketch_tree(Arena *arena, const Node *root);
const char *sketch_problems(Arena *arena, Problems *problems);

#endif
