/* Changes each stated value of the project's own chapters, one at a time. */
#include "gen/markdown/page.h"
#include "tests/support/sandbox.h"

/* Each change checks a whole chapter again, which takes seconds under the sanitizers. There a
 * sample runs the same code. */
#ifdef __SANITIZE_ADDRESS__
enum { STRIDE = 16 };
#else
enum { STRIDE = 1 };
#endif

static const char *replacement_for(const Node *stated, Text written)
{
    static const char *const opposites[][2] = {{"losing", "winning"},    {"winning", "losing"},
                                               {"positive", "negative"}, {"negative", "fuzzy"},
                                               {"fuzzy", "positive"},    {"true", "false"},
                                               {"false", "true"}};
    for (size_t i = 0; i < COUNT_OF(opposites); i++)
        if (text_is_any_case(written, opposites[i][0]))
            return opposites[i][1];
    /* The smallest change to a plain number is its last digit. */
    char *changed = arena_text(sandbox_arena(), written), *last = changed + written.length - 1;
    bool is_plain = stated->kind == NODE_TEXT ? !strpbrk(changed, "{|") : !strpbrk(changed, "{|_");
    if (!is_plain || !ascii_is_digit(*last))
        return "987654";
    *last += *last == '9' ? -1 : 1;
    return changed;
}

/* `holder` is a stated value, or a cell under a bound heading. */
static void change_one(const Source *source, const Node *holder)
{
    const Node *stated = holder->first_child, *last = stated;
    while (last->next)
        last = last->next;
    Span span = {stated->span.offset, last->span.offset + last->span.length - stated->span.offset};
    if (stated->kind == NODE_FORMULA)
        span = node_span_of(stated, source, 0, strlen(stated->text));
    const char *text = source->text.data;
    const char *changed =
        replacement_for(stated, text_trim((Text){text + span.offset, span.length}));
    sandbox_write(source->path, arena_printf(sandbox_arena(), "%.*s%s%s", (int)span.offset, text,
                                             changed, text + span.offset + span.length));
    Run run = sandbox_run("surely build");
    assert_exit(run, 1);
    assert_contains(run.errors, arena_printf(sandbox_arena(), "%s:%u:", source->path,
                                             source_line_of(source, stated->span.offset)));
    bool is_cell = holder->kind == NODE_CELL;
    assert_contains(run.errors, is_cell ? "the table says " : "the page says ");
    assert_contains(run.errors, is_cell ? ", but " : ", the engine computes ");
    if (!strchr(changed, '\n'))
        assert_contains(run.errors, arena_printf(sandbox_arena(), "says %s,", changed));
}

static void change_in_turn(const Source *source, const Node *holder, size_t *count)
{
    if (++*count % STRIDE != 0)
        return;
    ArenaMark mark = arena_mark(sandbox_arena());
    change_one(source, holder);
    arena_rewind(sandbox_arena(), mark);
}

/* Words bound to an expression at the start of a row state no value. The cells after them do. */
static bool has_bound_heading(const Node *row)
{
    const Node *first = row->kind == NODE_ROW ? row->first_child->first_child : NULL;
    return first && first->kind == NODE_VALUE && first->first_child &&
           first->first_child->kind == NODE_TEXT && ascii_is_letter(first->first_child->text[0]);
}

static void change_each(const Source *source, const Node *node, size_t *count)
{
    if (has_bound_heading(node)) {
        for (const Node *cell = node->first_child->next; cell; cell = cell->next)
            change_in_turn(source, cell, count);
        return;
    }
    if (node->kind == NODE_VALUE && node->first_child)
        change_in_turn(source, node, count);
    for (const Node *child = node->first_child; child; child = child->next)
        change_each(source, child, count);
}

TEST(changing_any_stated_value_stops_the_build_and_keeps_the_site)
{
    assert_exit(sandbox_run("for part in surely.yaml references.bib content rules paper; do "
                            "if [ -e \"$ROOT/$part\" ]; then cp -R \"$ROOT/$part\" .; fi; done; "
                            "surely build --strict && cp -R site good"),
                0);
    Arena arena = {0};
    Problems problems = {&arena};
    Inputs inputs = load_site(&arena, ".", &problems);
    size_t count = 0;
    for (size_t i = 0; i < inputs.pages.count; i++) {
        Source source;
        assert_true(source_load(&arena, inputs.pages.items[i].path, &source, &problems));
        change_each(&source, parse_page(&arena, &source, &problems).root, &count);
        sandbox_write(source.path, source.text.data);
    }
    assert_exit(sandbox_run("diff -r site good"), 0);
    print_message("changed %zu of %zu stated values\n", count / STRIDE, count);
    assert_true(count >= 100);
    arena_free(&arena);
}

TEST(the_manual_and_the_readme_hold)
{
    assert_exit(sandbox_run("cd \"$ROOT\" && surely check docs README.md"), 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        sandbox_test(changing_any_stated_value_stops_the_build_and_keeps_the_site),
        sandbox_test(the_manual_and_the_readme_hold),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
