/* Follows docs/tutorial.md as a reader would. A `markdown` block is added to the file that the
 * paragraph above it names. In a `console` block, each command must print the lines below it, and
 * fail exactly when they hold an error. */
#include "gen/markdown/page.h"
#include "tests/support/sandbox.h"

typedef struct Reader {
    const char *folder, *file;
    unsigned commands, failures;
} Reader;

static const char *take_line(const char **at)
{
    Text line = {*at, strcspn(*at, "\n")};
    *at += line.length + 1;
    return arena_text(sandbox_arena(), line);
}

static void run_commands(Reader *reader, const char *at)
{
    for (; *at; reader->commands++) {
        const char *command = take_line(&at) + strlen("$ ");
        Run run = sandbox_run("cd %s && %s 2>&1", reader->folder, command);
        if (text_starts_with(text_of(command), "cd "))
            reader->folder = command + strlen("cd ");
        bool should_fail = false;
        while (*at && *at != '$') {
            const char *line = take_line(&at);
            assert_contains(run.output, line);
            should_fail |= strstr(line, "error:") != NULL;
        }
        if (should_fail != (run.status != 0))
            fail_msg("%s gave exit %d:\n%s", command, run.status, run.output);
        reader->failures += should_fail;
    }
}

static void add_to_file(const Reader *reader, const char *text)
{
    const char *path = arena_printf(sandbox_arena(), "%s/%s", reader->folder, reader->file);
    const char *before = sandbox_read(path);
    sandbox_write(path, before ? arena_printf(sandbox_arena(), "%s\n%s", before, text) : text);
}

TEST(the_tutorial_does_what_it_says)
{
    Problems problems = {sandbox_arena()};
    Source source;
    assert_true(source_load(sandbox_arena(), "docs/tutorial.md", &source, &problems));
    Reader reader = {"."};
    const Node *block = parse_page(sandbox_arena(), &source, &problems).root->first_child;
    for (; block; block = block->next) {
        for (const Node *node = block->first_child; node; node = node->next)
            if (node->kind == NODE_CODE && text_starts_with(text_of(node->text), "content/"))
                reader.file = node->text;
        if (block->kind == NODE_CODE_BLOCK && strcmp(block->detail, "console") == 0)
            run_commands(&reader, block->text);
        else if (block->kind == NODE_CODE_BLOCK)
            add_to_file(&reader, block->text);
    }
    assert_true(reader.commands > 10);
    assert_int_equal(reader.failures, 2);
    assert_contains(sandbox_read("notes/site/claims/two-halves.html"), "computed");
}

int main(void)
{
    const struct CMUnitTest tests[] = {sandbox_test(the_tutorial_does_what_it_says)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
