/* Tables of pages, each beside the tree or the problem that it should give. */
#ifndef TESTS_GEN_MARKDOWN_EXAMPLES_H
#define TESTS_GEN_MARKDOWN_EXAMPLES_H

#include "tests/gen/markdown/sketch.h"
#include "tests/support/test.h"

typedef struct Example {
    const char *page, *expected;
} Example;

/* Each page has no problem, and exactly that tree. */
#define assert_trees(...) check_trees((const Example[]){__VA_ARGS__, {NULL}})
/* Each page is bad input, and its problems hold that text. */
#define assert_faults(...) check_faults((const Example[]){__VA_ARGS__, {NULL}})

void check_trees(const Example *examples);
void check_faults(const Example *examples);

#endif
