/* No container hides a false formula, and none lets a page do harm. */
#include "base/buffer.h"
#include "tests/support/sandbox.h"

/* What stands before, in the margin of, and after the contents. ~ is a run of backticks. */
typedef struct Container {
    const char *dialects; /* NULL for all */
    const char *before, *margin, *after;
    bool is_inline; /* it holds one line of text, and no block */
} Container;

static const Container containers[] = {
    {NULL, "!!! note \"Title\"\n\n", "    ", ""},
    {NULL, "!!! theorem\n", "\t", ""},
    {NULL, "???+ example\n", "    ", ""},
    {NULL, "=== \"Tab\"\n\n", "    ", ""},
    {NULL, "/// note | Title\n", "", "///\n"},
    {NULL, "~{note}\n", "", "~\n"},
    {NULL, "~{prf:theorem} Title\n:class: dropdown\n\n", "", "~\n"},
    {NULL, "~{admonition} Title\n---\nclass: tip\n---\n", "", "~\n"},
    {NULL, "~{exercise-start}\n~\n\n", "", "\n~{exercise-end}\n~\n"},
    {NULL, "~{figure} https://example.org/a.png\n\n", "", "~\n"},
    {NULL, ":::{margin}\n", "", ":::\n"},
    {NULL, "~{lemma, name=\"Title\"}\n", "", "~\n"},
    {NULL, "~admonish warning\n", "", "~\n"},
    {NULL, "~ad-note\n", "", "~\n"},
    {NULL, "> [!theorem]- Title\n", "> ", ""},
    {NULL, "> [!WHATEVER]\n", "> ", ""},
    {NULL, "::: {.callout-note}\n## Title\n\n", "", ":::\n"},
    {NULL, "::: {.algorithm macro=\"unknown\"}\n", "", ":::\n"},
    {NULL, "- [ ] Task\n\n", "  ", ""},
    {NULL, "1.  Item\n\n", "    ", ""},
    {NULL, "Quote:\n\n", "> ", ""},
    {NULL, "<details>\n<summary>Title</summary>\n\n", "", "\n</details>\n"},
    {NULL, "<table><tr><td>\n\n", "", "\n</td></tr></table>\n"},
    {NULL, "{{< notice tip >}}\n\n", "", "\n{{< /notice >}}\n"},
    {"myst", "~{unheard-of}\n", "", "~\n"},
    {"pandoc mkdocs myst", "Term\n\n:   Meaning\n\n", "    ", ""},
    {"pandoc mkdocs myst", "(a) First\n\n", "    ", ""},
    {NULL, "<center>\n    ", "", "\n</center>\n", true},
    {NULL, "<figure><figcaption>", "", "</figcaption></figure>\n", true},
    {NULL, "!!! note \"", "", "\"\n    Body\n", true},
    {NULL, "> [!note] ", "", "\n> Body\n", true},
    {NULL, "~{tip} ", "", "\nBody\n~\n", true},
    {NULL, "~{list-table}\n* - ", "", "\n~\n", true},
    {NULL, "~{r, fig.cap=\"", "", "\"}\nplot()\n~\n", true},
    {NULL, "~{python}\n#| fig-cap: ", "", "\nplot()\n~\n", true},
    {NULL, "{% include note.html note=\"", "", "\" %}\n", true},
    {NULL, "{{< aside ", "", " >}}\n", true},
    {NULL, "[[page|", "", "]]\n", true},
    {NULL, "{ref}`", "", " <label>`\n", true},
    {"obsidian mkdocs", "==", "", "==\n", true},
};

static const char *const dialects[] = {"",       "pandoc", "myst",   "mkdocs",
                                       "mdbook", "hugo",   "jekyll", "obsidian"};

static bool is_in(const Container *container, const char *dialect)
{
    return !container->dialects || text_is_listed(text_of(dialect), container->dialects);
}

static void add_fenced(Buffer *page, const char *text, size_t ticks)
{
    for (; *text; text++)
        for (size_t i = 0; i < (*text == '~' ? ticks : 1); i++)
            buffer_add_char(page, *text == '~' ? '`' : *text);
}

static const char *wrapped(const Container *container, const char *contents, size_t depth)
{
    Buffer page = {0};
    add_fenced(&page, container->before, 3 + depth);
    for (const char *line = contents; *line;) {
        size_t length = strcspn(line, "\n");
        buffer_printf(&page, container->is_inline ? "%s%.*s" : "%s%.*s\n", container->margin,
                      (int)length, line);
        line += length + !!line[length];
    }
    add_fenced(&page, container->after, 3 + depth);
    return buffer_finish(&page, sandbox_arena());
}

/* Each container holds the contents in one page alone, and in `rounds` more inside random others.
 */
static size_t write_pages(const char *dialect, const char *contents, size_t rounds, uint64_t *seed)
{
    Arena *arena = sandbox_arena();
    assert_exit(sandbox_run("rm -rf content site"), 0);
    sandbox_write("surely.yaml", *dialect ? arena_printf(arena, "dialect: %s\n", dialect) : "");
    size_t count = 0;
    for (size_t i = 0; i < COUNT_OF(containers) * (rounds + 1); i++) {
        const Container *inner = &containers[i % COUNT_OF(containers)];
        if (!is_in(inner, dialect))
            continue;
        const char *page = wrapped(inner, contents, 0);
        for (size_t depth = 1; i >= COUNT_OF(containers) && depth <= 2; depth++) {
            const Container *outer = &containers[random_below(seed, COUNT_OF(containers))];
            if (is_in(outer, dialect) && !outer->is_inline)
                page = wrapped(outer, page, depth);
        }
        sandbox_write(arena_printf(arena, "content/%zu.md", count++),
                      arena_printf(arena, "# Page\n\n%s\nThe end.\n", page));
    }
    return count;
}

static size_t line_of(const char *page, const char *part)
{
    size_t line = 1;
    for (const char *end = strstr(page, part); page < end; page++)
        line += *page == '\n';
    return line;
}

TEST(a_false_formula_is_found_at_its_line_in_every_container_of_every_dialect)
{
    Arena *arena = sandbox_arena();
    uint64_t seed = 13;
    for (size_t i = 0; i < COUNT_OF(dialects); i++) {
        unsigned a = 2 + (unsigned)random_below(&seed, 90),
                 b = 2 + (unsigned)random_below(&seed, 90);
        const char *formula = arena_printf(
            arena, strcmp(dialects[i], "jekyll") ? "$%u+%u=%u$" : "$$%u+%u=%u$$", a, b, a + b + 1);
        size_t count = write_pages(dialects[i], formula, 20, &seed);
        Run run = sandbox_run("surely check --lenient --no-cache --format github");
        assert_exit(run, 1);
        for (size_t n = 0; n < count; n++) {
            const char *page = sandbox_read(arena_printf(arena, "content/%zu.md", n));
            if (!strstr(run.output, arena_printf(arena, "::error file=content/%zu.md,line=%zu,", n,
                                                 line_of(page, formula))))
                fail_msg("dialect '%s' lets this pass:\n%s", dialects[i], page);
        }
    }
}

TEST(script_handlers_hidden_text_and_outside_files_are_harmless_in_every_container)
{
    static const char attack[] =
        "<script>EVIL()</script> <img src=a onerror=EVIL()> <a href='javascript:EVIL()'>a</a> <a "
        "href='java&#9;script:EVIL()'>a</a> "
        "<span style='display:none;EVIL'>b</span> <b hidden=EVIL>c</b> <style>EVIL{}</style> "
        "<iframe src=EVIL></iframe> <svg onload=EVIL()></svg> "
        "<a id='x&quot; onclick=EVIL'></a> <img src=a width='1;EVIL' alt='&quot;><EVIL'> [a]({{ "
        "'javascript:EVIL()' }}) {doc}`javascript:EVIL()`\n\n"
        "{{#include ../../secret.md}}\n\n{{< include /../secret.md >}}\n\n--8<-- "
        "\".hidden.md\"\n\n{% include_relative link.txt %}\n";
    uint64_t seed = 4;
    for (size_t i = 0; i < COUNT_OF(dialects); i++) {
        write_pages(dialects[i], attack, 0, &seed);
        assert_exit(sandbox_run("rm -rf in && mkdir in && mv content surely.yaml in && echo SECRET "
                                "| tee secret.md >in/.hidden.md && "
                                "ln -s ../secret.md in/link.txt && surely build --lenient "
                                "--no-cache --out site in"),
                    0);
        assert_exit(sandbox_run("grep -rl SECRET site"), 1);
        /* With the values of alt and the like gone, no tag may hold the word. */
        assert_exit(sandbox_run("cat site/*.html site/claims/*.html | sed -E 's/ "
                                "(alt|title|content|id|aria-label)=\"[^\"]*\"//g' | "
                                "grep -oE '<[^>]*EVIL|<(script|style)[^>]*>EVIL|<iframe'"),
                    1);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        sandbox_test(a_false_formula_is_found_at_its_line_in_every_container_of_every_dialect),
        sandbox_test(script_handlers_hidden_text_and_outside_files_are_harmless_in_every_container),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
