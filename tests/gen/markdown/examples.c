#include "tests/gen/markdown/examples.h"

static void check_all(const Example *examples, bool are_faults)
{
    unsigned failures = 0;
    for (; examples->page; examples++) {
        Arena arena = {0};
        Sketch sketch = sketch_page(&arena, text_of(examples->page));
        bool is_right = are_faults ? sketch.status == STATUS_BAD_INPUT &&
                                         strstr(sketch.problems, examples->expected)
                                   : !sketch.status && strcmp(sketch.tree, examples->expected) == 0;
        if (!is_right)
            print_error("page: %s\nwanted: %s\n  tree: %s\n%s\n", examples->page,
                        examples->expected, sketch.tree, sketch.problems);
        failures += !is_right;
        arena_free(&arena);
    }
    assert_int_equal(failures, 0);
}

void check_trees(const Example *examples)
{
    check_all(examples, false);
}

void check_faults(const Example *examples)
{
    check_all(examples, true);
}
