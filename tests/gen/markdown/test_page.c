/* Positions, packing, threads and limits. */
#include "base/threads.h"
#include "tests/gen/markdown/examples.h"

static Arena arena;

static const char PAGE[] =
    "---\ntitle: T $t$\nmacros: {a: b}\ntags: [x]\n---\n"
    "[r]: a.md\nAfter *one **two*** [link](u3 \"t\") 3 `c` ~~s~~ \\* &amp; é\n"
    "      indented [4]{.unchecked} $a\nb$ tail[^n]\n\n"
    "lead\n| h | *i* |\n|---|---|\n| j | k 5 |\n\n"
    "::: {.lemma #l uses=\"a\" source=\"p.tex:1\"}\n"
    "> 1. quoted\n>    more\n>    $$\n>    x\u00A0+ \\oops\n>    $$ end\n>\n"
    ">    ```check\n>    let a = 1\n>      a > wrong\n>    ```\n:::\n\n[^n]: note\n";

static const Node *find(const Node *node, NodeKind kind, const char *part)
{
    if (node->kind == kind && strstr(node->text, part))
        return node;
    const Node *found = NULL;
    for (node = node->first_child; node && !found; node = node->next)
        found = find(node, kind, part);
    return found;
}

static size_t count_true_texts(const Node *node, const Source *source)
{
    size_t count = 0;
    if (node->kind == NODE_TEXT) {
        Text written =
            text_slice(source->text, node->span.offset, node->span.offset + node->span.length);
        if (!text_is(written, "\\*") && !text_is(written, "&amp;"))
            assert_string_equal(arena_text(&arena, written), node->text);
        count++;
    }
    for (node = node->first_child; node; node = node->next)
        count += count_true_texts(node, source);
    return count;
}

TEST(each_text_stands_where_its_span_says)
{
    Sketch sketch = sketch_page(&arena, text_of(PAGE));
    assert_string_equal(sketch.problems, "");
    assert_true(count_true_texts(sketch.document.root, &sketch.source) > 25);
}

static void assert_place(const Sketch *sketch, NodeKind kind, const char *part)
{
    const Node *node = find(sketch->document.root, kind, part);
    Span span =
        node_span_of(node, &sketch->source, strstr(node->text, part) - node->text, strlen(part));
    assert_int_equal(span.offset, strstr(PAGE, part) - PAGE);
    assert_int_equal(span.length, strlen(part));
}

TEST(a_byte_of_quoted_code_maps_back_to_the_source)
{
    Sketch sketch = sketch_page(&arena, text_of(PAGE));
    assert_place(&sketch, NODE_FORMULA, "\\oops");
    assert_place(&sketch, NODE_CHECK_BLOCK, "let a");
    assert_place(&sketch, NODE_CHECK_BLOCK, "wrong");
}

TEST(a_packed_page_unpacks_to_the_same)
{
    Sketch sketch = sketch_page(&arena, text_of(PAGE));
    Buffer bytes = {0};
    pack_tree(&(Packer){&bytes}, &sketch.document.root);
    pack_front_matter(&(Packer){&bytes}, &sketch.document.front);
    Document copy = {0};
    Packer unpacker = {NULL, bytes.data, &arena};
    pack_tree(&unpacker, &copy.root);
    pack_front_matter(&unpacker, &copy.front);
    assert_ptr_equal(unpacker.input, bytes.data + bytes.length);
    assert_string_equal(sketch_tree(&arena, copy.root), sketch.tree);
    assert_string_equal(copy.front.macros.items[0].value, "b");
    assert_string_equal(copy.front.extra->children.items[0].children.items[0].text, "x");
    assert_true(count_true_texts(copy.root, &sketch.source) > 25);
    buffer_free(&bytes);
}

static void parse_again(void *context, unsigned worker, size_t index)
{
    (void)worker;
    const char **trees = context;
    Arena own = {0};
    if (strcmp(sketch_page(&own, text_of(PAGE)).tree, trees[index]) == 0)
        trees[index] = NULL;
    arena_free(&own);
}

TEST(threads_do_not_disturb_one_another)
{
    const char *trees[400], *tree = sketch_page(&arena, text_of(PAGE)).tree;
    for (size_t i = 0; i < COUNT_OF(trees); i++)
        trees[i] = tree;
    threads_run(4, 0, COUNT_OF(trees), parse_again, trees);
    for (size_t i = 0; i < COUNT_OF(trees); i++)
        assert_null(trees[i]);
}

static Sketch nested(const char *start, const char *opener, const char *closer, size_t count)
{
    Buffer page = {0};
    buffer_add(&page, start);
    for (size_t i = 0; i < 2 * count; i++)
        buffer_add(&page, i == count  ? arena_printf(&arena, "a%s", closer)
                          : i < count ? opener
                                      : closer);
    buffer_add(&page, "\n---\n");
    Sketch sketch = sketch_page(&arena, buffer_text(&page));
    buffer_free(&page);
    return sketch;
}

TEST(deep_nesting_is_refused_by_name)
{
    const char *kinds[][3] = {
        {"", "> ", ""},           {"", "- ", ""},        {"", "::: proof\n", "\n:::"},
        {"", "*a _a ", " a_ a*"}, {"", "[", "]{.mark}"}, {"", "![", "](a)"},
        {"---\na: ", "[", "]"}};
    for (size_t i = 0; i < COUNT_OF(kinds); i++) {
        assert_int_equal(nested(kinds[i][0], kinds[i][1], kinds[i][2], 40).status, STATUS_OK);
        Sketch sketch = nested(kinds[i][0], kinds[i][1], kinds[i][2], 3000);
        assert_int_equal(sketch.status, STATUS_LIMIT);
        assert_contains(sketch.problems, "deeper than the limit");
    }
}

TEST(a_search_that_would_be_quadratic_is_refused)
{
    Sketch sketch = nested("", "- ", "", 100000);
    assert_int_equal(sketch.status, STATUS_LIMIT);
    assert_contains(sketch.problems, "limit of effort");
}

TEST(yaml_aliases_cannot_multiply)
{
    const char *page = "---\na0: &a0 [x, x]\n";
    for (int i = 1; i < 40; i++)
        page = arena_printf(&arena, "%sa%d: &a%d [*a%d, *a%d]\n", page, i, i, i - 1, i - 1);
    Sketch sketch = sketch_page(&arena, text_of(arena_printf(&arena, "%s---", page)));
    assert_int_equal(sketch.status, STATUS_LIMIT);
    assert_contains(sketch.problems, "aliases repeat");
}

TEST(a_flood_of_problems_is_cut_short)
{
    assert_contains(nested("", "{.a} ", "", 2000).problems, "the rest are not listed");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_text_stands_where_its_span_says),
        cmocka_unit_test(a_byte_of_quoted_code_maps_back_to_the_source),
        cmocka_unit_test(a_packed_page_unpacks_to_the_same),
        cmocka_unit_test(threads_do_not_disturb_one_another),
        cmocka_unit_test(deep_nesting_is_refused_by_name),
        cmocka_unit_test(a_search_that_would_be_quadratic_is_refused),
        cmocka_unit_test(yaml_aliases_cannot_multiply),
        cmocka_unit_test(a_flood_of_problems_is_cut_short),
    };
    int failures = cmocka_run_group_tests(tests, NULL, NULL);
    arena_free(&arena);
    return failures;
}
