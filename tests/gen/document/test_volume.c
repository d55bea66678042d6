/* What a reader of many files and many pages relies on. */
#include "gen/check/check.h"
#include "gen/check/record.h"
#include "gen/document/tree.h"
#include "tests/support/sandbox.h"

static const char first_file[] = "\\newcommand{\\two}{2}\nlet n = 5\n";

static Span span_of(const Source *source, const char *text)
{
    const char *found = strstr(source->text.data, text);
    assert_non_null(found);
    return (Span){(uint32_t)(found - source->text.data), (uint32_t)strlen(text)};
}

static void add_page(Volume *volume, const Source *source, const char *url, const NodeKind kinds[2],
                     const char *const texts[2])
{
    Branch root = {node_new(volume->arena, NODE_DOCUMENT, span_of(source, texts[0]))};
    for (size_t i = 0; i < 2; i++) {
        branch_add(&root, node_new(volume->arena, kinds[i], span_of(source, texts[i])));
        root.last->text = texts[i];
    }
    Document document = {.root = root.node, .source = source, .url = url};
    document_narrow_source(volume->arena, &document);
    VECTOR_PUSH_IN(volume->arena, &volume->documents, document);
}

TEST(macros_and_lets_carry_across_pages_and_each_problem_names_its_own_file)
{
    Arena *arena = sandbox_arena();
    sandbox_write("content/index.md", "");
    sandbox_write("a.txt", first_file);
    sandbox_write("b.txt", "one\ntwo\nn + 1 = 6\n\\two + 2 = 5");
    Problems problems = {arena};
    Inputs inputs = load_site(arena, sandbox_path(""), &problems);
    CheckSetup setup = check_setup(arena, &inputs, &problems);
    Volume volume = {arena, &problems, &inputs, &inputs.pages.items[0]};
    SourceJoint joint = {0};
    for (const char *const *name = (const char *[]){"a.txt", "b.txt", NULL}; *name; name++) {
        Source part;
        assert_true(volume_load(&volume, *name, NULL, &part, &(Error){0}));
        source_append(&joint, &part, span_between(0, part.text.length));
    }
    Source whole = source_join(arena, "book", &joint);
    add_page(&volume, &whole, "one.html", (NodeKind[]){NODE_DEFINITIONS, NODE_CHECK_BLOCK},
             (const char *[]){"\\newcommand{\\two}{2}", "let n = 5"});
    add_page(&volume, &whole, "two.html", (NodeKind[]){NODE_CHECK_BLOCK, NODE_FORMULA},
             (const char *[]){"n + 1 = 6", "\\two + 2 = 5"});

    Findings *findings = check_volume(&setup, &volume);
    Buffer packed = {0};
    for (size_t i = 0; i < 2; i++)
        record_pack(&findings[i].outline, &findings[i].body, &packed);
    PageRecord *first = record_new(buffer_text(&packed), (Shelf){-1}), *second = first->next;
    assert_int_equal(first->outline.problems.list.count, 0);
    assert_string_equal(second->outline.url, "two.html");
    assert_int_equal(second->outline.tally.checks, 2);
    assert_int_equal(second->outline.problems.list.count, 1);
    const Problem *problem = second->outline.problems.list.items;
    assert_int_equal(problem->status, STATUS_FALSE);
    assert_true(text_ends_with(text_of(problem->path), "b.txt"));
    assert_int_equal(problem->place.line, 4);
    assert_string_equal(record_body(second, arena).source.text.data, "n + 1 = 6\n\\two + 2 = 5\n");
    assert_null(second->next);
    record_release(first);
    buffer_free(&packed);
    check_setup_free(&setup);
}

TEST(a_volume_opens_nothing_hidden_or_outside_and_decodes_as_declared)
{
    Arena *arena = sandbox_arena();
    sandbox_write("outside.txt", "no");
    sandbox_write("site/.secret", "no");
    sandbox_write("site/old.txt", "caf\xE9");
    Problems problems = {arena};
    Volume volume = {arena, &problems, &(Inputs){sandbox_path("site")}};
    Source source;
    for (const char *const *name = (const char *[]){"../outside.txt", ".secret", "absent", NULL};
         *name; name++) {
        assert_false(volume_has(&volume, *name));
        assert_false(volume_load(&volume, *name, NULL, &source, &(Error){0}));
        assert_false(volume_add_asset(&volume, *name, "copy", &(Error){0}));
    }
    assert_true(volume_load(&volume, "old.txt", "ISO-8859-1", &source, &(Error){0}));
    assert_string_equal(source.text.data, "café");
}

TEST(every_kind_of_node_has_a_row)
{
    for (NodeKind kind = 0; kind < NODE_KIND_COUNT; kind++)
        assert_non_null(node_kind_name(kind));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        sandbox_test(macros_and_lets_carry_across_pages_and_each_problem_names_its_own_file),
        sandbox_test(a_volume_opens_nothing_hidden_or_outside_and_decodes_as_declared),
        cmocka_unit_test(every_kind_of_node_has_a_row),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
