/* Each way of deciding a check, and a doubt, as the pages show them. The methods are set by hand,
 * so that one page has them all. */
#include "gen/pipeline/build.h"
#include "tests/support/sandbox.h"

static void build_with(const char *page, void (*amend)(Outline *, Body *, Arena *))
{
    sandbox_write("content/index.md", page);
    Build *build = build_new(&(BuildOptions){.jobs = 1, .no_cache = true});
    build_load(build, sandbox_path(""));
    build_check(build, NULL);
    PageRecord *record = build->records[0];
    Body body = record_body(record, &build->arena);
    amend(&record->outline, &body, &build->arena);
    Buffer packed = {0};
    record_pack(&record->outline, &body, &packed);
    build->records[0] = record_new(buffer_text(&packed), (Shelf){-1, 0});
    record_release(record);
    buffer_free(&packed);
    build_link(build);
    build_write(build);
    assert_int_equal(problems_status(&build->problems), STATUS_OK);
    build_free(build);
}

static void use_each_method(Outline *outline, Body *body, Arena *arena)
{
    (void)outline, (void)arena;
    for (CheckMethod method = METHOD_EXACT; method <= METHOD_SAMPLED; method++)
        body->checks.items[method].method = method;
    body->checks.items[METHOD_ENCLOSURE].reading = "e is <Euler's> number";
}

TEST(each_method_has_a_mark_of_its_own_and_a_reading_is_given)
{
    build_with("$1 = 1$ $2 = 2$ $3 = 3$ $4 = 4$ $5 = 5$", use_each_method);
    const char *html = sandbox_read("site/index.html");
    assert_contains(html, "data-method=\"exact\" aria-label=\"Evidence\"");
    assert_contains(html, "data-method=\"identity\" aria-label=\"Evidence: Holds for all values\"");
    assert_contains(html, "data-method=\"range\" aria-label=\"Evidence: Holds on a range\"");
    assert_contains(html, "data-method=\"sampled\" aria-label=\"Evidence: Holds on samples\"");
    assert_contains(html, "Read as: e is &lt;Euler&#39;s&gt; number");
}

TEST(a_doubt_is_marked_where_it_stands_and_heads_the_trust_page)
{
    sandbox_write("content/index.md", "First $x$, and then $\\sum_{k=1}^n k = n(n-1)/2$.");
    assert_exit(sandbox_run("surely build"), 0);
    const char *html = sandbox_read("site/index.html"),
               *mark = strstr(html, "data-method=\"doubt\"");
    assert_true(mark > strstr(html, "and then"));
    assert_contains(mark, "which is false for n = ");
    assert_lacks(html, "aria-label=\"Evidence");
    assert_contains(html, "1 doubt</a>");
    assert_contains(strstr(sandbox_read("site/trust.html"), "id=\"~doubts\""), "n(n-1)/2");
}

TEST(numbers_that_stand_alone_do_not_push_a_relation_off_the_list)
{
    assert_exit(
        sandbox_run("mkdir content && seq 300 | sed 's/.*/There are & here./' > content/a.md && "
                    "echo 'And [2 + 2 = 5]{.unchecked}.' > content/b.md && surely build"),
        0);
    const char *html = sandbox_read("site/trust.html");
    assert_contains(html, "1 relation and 300 numbers");
    assert_contains(html, "<td><code>2 + 2 = 5</code></td>");
    assert_contains(strstr(html, "<details class=\"numbers\">"), "<code>17</code>");
}

TEST(a_doubt_about_a_cell_is_marked_in_that_cell)
{
    sandbox_write("content/index.md",
                  "| $n$ | 1 | 2 | 3 | 4 |\n|-|-|-|-|-|\n| $n^2$ | 1 | 4 | 10 | 16 |\n");
    assert_exit(sandbox_run("surely build"), 0);
    const char *html = sandbox_read("site/index.html"),
               *mark = strstr(html, "data-method=\"doubt\"");
    assert_true(mark > strstr(html, "<td>10") && mark < strstr(html, ">16<"));
    assert_contains(mark, "the table says 10");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        sandbox_test(each_method_has_a_mark_of_its_own_and_a_reading_is_given),
        sandbox_test(a_doubt_is_marked_where_it_stands_and_heads_the_trust_page),
        sandbox_test(numbers_that_stand_alone_do_not_push_a_relation_off_the_list),
        sandbox_test(a_doubt_about_a_cell_is_marked_in_that_cell),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
