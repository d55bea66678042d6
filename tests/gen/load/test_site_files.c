#include "gen/load/bibliography.h"
#include "gen/load/load.h"
#include "tests/gen/markdown/sketch.h"
#include "tests/support/sandbox.h"

static const char *problems_text;

static Inputs loaded(void)
{
    Problems problems = {sandbox_arena()};
    Inputs inputs = load_site(sandbox_arena(), sandbox_path("s"), &problems);
    Bibliography bibliography =
        bibliography_load(sandbox_arena(), inputs.root, &inputs.config, &(Pairs){0}, &problems);
    bibliography_free(&bibliography);
    problems_text = sketch_problems(sandbox_arena(), &problems);
    return inputs;
}

static const char *names_of(InputFiles files)
{
    const char *names = "";
    for (size_t i = 0; i < files.count; i++)
        names = arena_printf(sandbox_arena(), "%s<%s>", names, files.items[i].name);
    return names;
}

static const char *problems_of_config(const char *yaml)
{
    sandbox_write("s/content/index.md", "");
    sandbox_write("s/surely.yaml", yaml);
    loaded();
    return problems_text;
}

TEST(files_are_sorted_without_hidden_ones_or_backups)
{
    const char *names[] = {"b c.MD",
                           "a/ゲーム.markdown",
                           "e\u0301.md",
                           "x.png",
                           ".x.md",
                           ".git/y.md",
                           "b.md~",
                           "#b.md#",
                           "b.md.bak",
                           "Thumbs.db",
                           "../rules/r.lua",
                           "../rules/notes.md",
                           "../rules/notes.txt",
                           "../templates/a.css"};
    for (size_t i = 0; i < COUNT_OF(names); i++)
        sandbox_write(arena_printf(sandbox_arena(), "s/content/%s", names[i]), "");
    Inputs inputs = loaded();
    assert_string_equal(problems_text, "");
    assert_string_equal(names_of(inputs.pages), "<a/ゲーム.markdown><b c.MD><é.md>");
    assert_string_equal(names_of(inputs.assets), "<x.png>");
    assert_string_equal(names_of(inputs.rules), "<r.lua>");
    assert_string_equal(names_of(inputs.templates), "<a.css>");
    sandbox_write("s/content/x.png", "new");
    assert_int_not_equal(loaded().assets.items[0].stamp, inputs.assets.items[0].stamp);
}

TEST(links_are_followed_only_within_the_site)
{
    sandbox_write("s/notes/a.md", "");
    sandbox_write("private.md", "");
    assert_exit(
        sandbox_run(
            "mkdir s/content && cd s/content && ln -s ../notes in && ln -s . loop && "
            "ln -s ../../private.md out.md && ln -s self self && ln -s none gone && "
            "mkfifo pipe.md && touch \"$(printf 'a\\tb')\" && ln -s ../private.md ../surely.yaml"),
        0);
    assert_string_equal(names_of(loaded().pages), "<in/a.md>");
    const char *causes[] = {"inside itself",
                            "leads outside the site",
                            "part of a loop",
                            "leads nowhere",
                            "not a regular file",
                            "control byte",
                            "'surely.yaml' leads outside"};
    for (size_t i = 0; i < COUNT_OF(causes); i++)
        assert_contains(problems_text, causes[i]);
}

TEST(links_cannot_multiply_a_folder)
{
    assert_exit(
        sandbox_run("mkdir -p s/content && cd s && ln -s ../d1 content/a && for i in $(seq 30); do "
                    "mkdir d$i; ln -s ../d$((i+1)) d$i/a; ln -s a d$i/b; done; mkdir d31"),
        0);
    loaded();
    assert_contains(problems_text, "more links to folders than the limit");
}

TEST(a_site_needs_a_content_folder)
{
    loaded();
    assert_contains(problems_text, "a site keeps its pages in content/");
}

TEST(settings_are_read_from_either_name)
{
    sandbox_write("s/content/index.md", "");
    sandbox_write("s/surely.yml",
                  "---\ntitle: No\r\nlang: pt_BR\nbase_url: https://a.org/b\nlean: proofs\n"
                  "arithmetic: nimber\nlimits: {steps: 2K}\nnotation:\n  \\G: grundy\n");
    Config config = loaded().config;
    assert_string_equal(problems_text, "");
    assert_string_equal(config.title, "No");
    assert_string_equal(config.lang, "pt-BR");
    assert_string_equal(config.base_url, "https://a.org/b");
    assert_string_equal(config.lean, "proofs");
    assert_string_equal(config.settings.arithmetic, "nimber");
    assert_string_equal(config.notation.items[0].key, "\\G");
    assert_int_equal(config.limits.steps, 2000);
    assert_int_equal(config.limits.bits, limits_default().bits);
    assert_contains(problems_of_config(""), "keep one of the two");
}

TEST(a_bad_setting_names_its_line_and_cause)
{
    const char *cases[][2] = {
        {"title: a\nbaseURL: x", "2:1 unknown key 'baseURL'; did you mean 'base_url'?"},
        {"theme: dark", "the keys are title, base_url"},
        {"base_url: javascript://a", "must be an http:// or https:// address"},
        {"source_url: a.org", "must be an http:// or https:// address"},
        {"lang: '\"><b>'", "language tag"},
        {"limits:\n  steps: many", "2:3 the steps limit must be"},
        {"limits:\n  time: 3", "unknown limit 'time'"},
        {"lean: ../proofs", "leads outside the site"},
        {"title: a\n---\ntitle: b", "second document"},
        {"- a", "key: value"},
        {"title: “a: b”", "typographic quote"},
        {"title: a\nbibliography: [none.bib]",
         "2:1 cannot read the bibliography: there is no file"},
        {"bibliography: ../a.bib", "leads outside"},
        {"bibliography: /a.bib", "leads outside"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        assert_contains(problems_of_config(cases[i][0]), cases[i][1]);
}

TEST(references_bib_is_read_by_default)
{
    sandbox_write("s/references.bib", "\n@book{a,");
    assert_contains(problems_of_config("# nothing"), "2:1 this BibTeX entry is never closed");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        sandbox_test(files_are_sorted_without_hidden_ones_or_backups),
        sandbox_test(links_are_followed_only_within_the_site),
        sandbox_test(links_cannot_multiply_a_folder),
        sandbox_test(a_site_needs_a_content_folder),
        sandbox_test(settings_are_read_from_either_name),
        sandbox_test(a_bad_setting_names_its_line_and_cause),
        sandbox_test(references_bib_is_read_by_default),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
