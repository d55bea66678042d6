/* Random pages, read by plain cmark as well. Its formulas hold nothing that Markdown would mangle,
 * so cmark alone can say which of them are prose and which are code.
 *
 * The two can still differ where an odd backtick stands above a lazy continuation line that looks
 * like an underline. Then the backticks pair differently, and what shows as code is not checked. */
#include "tests/gen/markdown/sketch.h"
#include "tests/support/test.h"

#define CMARK_NO_SHORT_NAMES
#include <cmark-gfm-core-extensions.h>

enum { PAGES = 20000, PIECES = 14 };

/* Returns the number of formulas, which are $x0$, $x1$ and so on. */
static unsigned write_page(Buffer *page, uint64_t *seed)
{
    static const char *const pieces[] = {
        "\n",   "\n",      "\n\n",    "\n> ",     "\n- ",    "\n1. ", "\n  ", "\n    ",      "\n\t",
        "\n# ", "\n===\n", "\n```\n", "\n~~~\n",  "`",       "``",    "\\",   "*",           "[",
        "](",   ")",       "\n[a]: ", "\n<!--\n", "\n-->\n", "a",     " ",    "\na|b\n-|-\n"};
    unsigned count = 0;
    buffer_add(page, "a");
    for (size_t i = 0; i < PIECES; i++) {
        if (random_below(seed, 4))
            buffer_add(page, pieces[random_below(seed, COUNT_OF(pieces))]);
        else
            buffer_printf(page, " $x%u$ ", count++);
    }
    return count;
}

static void add_prose(Buffer *prose, cmark_node *node)
{
    if (cmark_node_get_type(node) == CMARK_NODE_TEXT)
        buffer_add(prose, cmark_node_get_literal(node));
    for (node = cmark_node_first_child(node); node; node = cmark_node_next(node))
        add_prose(prose, node);
}

static const char *prose_by_cmark(Arena *arena, Text page)
{
    cmark_parser *parser = cmark_parser_new(CMARK_OPT_DEFAULT);
    cmark_parser_attach_syntax_extension(parser, cmark_find_syntax_extension("table"));
    cmark_parser_feed(parser, page.data, page.length);
    cmark_node *root = cmark_parser_finish(parser);
    Buffer prose = {0};
    add_prose(&prose, root);
    cmark_node_free(root);
    cmark_parser_free(parser);
    return buffer_finish(&prose, arena);
}

TEST(a_formula_is_lifted_exactly_when_cmark_finds_it_in_prose)
{
    uint64_t seed = 1;
    unsigned compared[2] = {0}, failures = 0;
    for (size_t i = 0; i < PAGES; i++) {
        Arena arena = {0};
        Buffer page = {0};
        unsigned count = write_page(&page, &seed);
        Sketch sketch = sketch_page(&arena, buffer_text(&page));
        const char *prose = prose_by_cmark(&arena, buffer_text(&page));
        for (unsigned n = 0; n < count && !sketch.status; n++) {
            bool is_prose = strstr(prose, arena_printf(&arena, "$x%u$", n));
            compared[is_prose]++;
            if (is_prose != !!strstr(sketch.tree, arena_printf(&arena, "math<x%u>", n)) &&
                failures++ < 10)
                print_error("x%u in:\n%s\nreads as: %s\n\n", n, buffer_string(&page), sketch.tree);
        }
        buffer_free(&page);
        arena_free(&arena);
    }
    assert_int_equal(failures, 0);
    assert_true(compared[false] > PAGES / 10 && compared[true] > PAGES);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_formula_is_lifted_exactly_when_cmark_finds_it_in_prose),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
