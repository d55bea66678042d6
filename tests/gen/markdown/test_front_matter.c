#include "tests/gen/markdown/examples.h"

static Arena arena;

static Document parsed(const char *page)
{
    Sketch sketch = sketch_page(&arena, text_of(page));
    assert_string_equal(sketch.problems, "");
    return sketch.document;
}

static const ClaimKeys *claim_in(const char *page)
{
    const Node *node = parsed(page).root->first_child;
    return (node->kind == NODE_TITLE ? node->next : node)->claim;
}

static const char *joined(Strings strings)
{
    const char *all = "";
    for (size_t i = 0; i < strings.count; i++)
        all = arena_printf(&arena, "%s<%s>", all, strings.items[i]);
    return all;
}

TEST(scalars_stay_as_written)
{
    FrontMatter front = parsed("---\ntitle: No\norder: 1.10\ndraft: Yes\nsummary: >\n  a\n  b\n"
                               "aliases: old.html\nmacros:\n\t\\R: \\mathbb{R}\n...\n")
                            .front;
    assert_string_equal(front.title, "No");
    assert_string_equal(front.order, "1.10");
    assert_string_equal(front.summary, "a b");
    assert_true(front.draft);
    assert_string_equal(joined(front.aliases), "<old.html>");
    assert_string_equal(front.macros.items[0].value, "\\mathbb{R}");
    assert_int_equal(front.macros.items[0].line, 10);
}

TEST(an_editors_quotes_and_spaces_read_like_plain_ones)
{
    FrontMatter front = parsed("---\ntitle:\u00A0“Nim”\narithmetic: ‘nimber’\u00A0\n---\n").front;
    assert_string_equal(front.title, "Nim");
    assert_string_equal(front.settings.arithmetic, "nimber");
    assert_string_equal(parsed("---\ntitle: “A” or “B”\n---").front.title, "“A” or “B”");
}

TEST(other_keys_reach_templates)
{
    FrontMatter front = parsed("---\nweight: 20\ndescription: D\nkind: page\ntags: &t [a, b]\n"
                               "also: {x: *t}\n---")
                            .front;
    assert_string_equal(front.order, "20");
    assert_string_equal(front.summary, "D");
    assert_int_equal(front.extra->children.count, 5);
    const Datum *list = &front.extra->children.items[4].children.items[0];
    assert_int_equal(list->kind, DATUM_LIST);
    assert_string_equal(list->children.items[1].text, "b");
}

TEST(front_matter_may_be_empty_or_absent)
{
    assert_trees({"---\n---\na", "p(a)"}, {"---\n\n---\na", "p(a)"}, {"---\n# b\n---\na", "p(a)"},
                 {"---\n\na\n\n---\nb", "rulep(a)rulep(b)"}, {"---\na", "rulep(a)"}, {"", ""});
}

TEST(broken_front_matter_names_its_line_and_cause)
{
    assert_faults(
        {"---\ntitle: a\n\nb", "1:1 unclosed front matter"},
        {"+++\ntitle 'a'\n+++", "2:10 broken TOML"}, {"----\ntitle: a\n----", "three hyphens"},
        {"—\ntitle: a\n—", "three hyphens"},
        {"---\na: b\ntitle: Nim: a game\n---", "3:11 broken YAML"},
        {"---\ntitle: [a\nb: c\n---", "2:8 broken YAML"},
        {"---\ntitle: 'a\n---", "2:8 broken YAML"}, {"---\n$1 = 2$\n---", "key: value"},
        {"---\ntitle: \"$\\frac12$\"\n---", "control character"},
        {"---\ntitle: \"$2 \\times 3$\"\n---", "control character"},
        {"---\ntitle: Problem #1\n---", "2:16 YAML reads this #"},
        {"---\ntitle: “a # b”\n---", "never closed"}, {"---\ntitle: *a\n---", "no anchor"},
        {"---\n[a]: b\n---", "a key must be text"}, {"---\ntitle: [a]\n---", "must be text"},
        {"---\nTitle: a\n---", "did you mean 'title'"}, {"---\norder: first\n---", "a number"},
        {"---\ndraft: maybe\n---", "true or false"}, {"---\nmacros: a\n---", "name: value"},
        {"---\nmacros:\n  a:\n---", "3:3 'a' has no value"},
        {"---\né: é\nk: {é: 1, é: 2}\n---", "3:11 duplicate key"});
}

TEST(a_page_may_be_one_claim)
{
    const char *page =
        "---\nkind: lemma\nid: l\ntitle: L\nuses: [a, b c]\nrefutes: '@d'\nlean: N.l\n"
        "source: {file: p.tex, lines: [3, 5], sha256: 0e1}\n---\na[^n]\n\n[^n]: b";
    assert_trees({page, "title(L)claim#l.lemma(p(amark1))note1(p(b))"});
    const ClaimKeys *keys = claim_in(page);
    assert_true(keys->is_whole_page);
    assert_string_equal(keys->title, "L");
    assert_string_equal(joined(keys->uses), "<a><b><c>");
    assert_string_equal(joined(keys->refutes), "<d>");
    assert_string_equal(keys->lean, "N.l");
    assert_string_equal(keys->source.sha256, "0e1");
    assert_int_equal(keys->source.last_line, 5);
    assert_faults({"---\nkind: lemma\n---", "needs an 'id'"},
                  {"---\nkind: lemme\nid: a\n---", "did you mean 'lemma'"},
                  {"---\nuses: a\n---", "belongs to a claim"},
                  {"---\nkind: lemma\nid: a\nstatus: proved\n---", "4:1 'status' is reserved"},
                  {"---\nkind: lemma\nid: a\nsource: {line: 3}\n---", "unknown key 'line'"});
}

TEST(cites_holds_keys_or_plain_text)
{
    assert_string_equal(joined(claim_in("::: {.lemma cites='@a; @b;@c'}\n:::")->cites),
                        "<@a><@b><@c>");
    assert_string_equal(joined(claim_in("::: {.lemma cites='@a, @b'}\n:::")->cites), "<@a><@b>");
    assert_string_equal(joined(claim_in("::: {.lemma cites='[@a, p. 5; @b]'}\n:::")->cites),
                        "<@a, p. 5><@b>");
    assert_string_equal(joined(claim_in("::: {.lemma cites='Guy; 1956'}\n:::")->cites),
                        "<Guy; 1956>");
}

TEST(a_source_is_three_keys_or_one_string)
{
    const char *hash = "0123456789abcdef0123456789abcdef0123456789abcdef0123456789abcdef";
    const char *forms[] = {"source='a b.tex' lines=10–14 sha256=", "source='a b.tex:10-14@",
                           "source='a b.tex#L10-L14 "};
    for (size_t i = 0; i < COUNT_OF(forms); i++) {
        const ClaimKeys *keys = claim_in(
            arena_printf(&arena, "::: {.lemma %s%s%s}\n:::", forms[i], hash, i ? "'" : ""));
        assert_string_equal(keys->source.file, "a b.tex");
        assert_int_equal(keys->source.first_line, 10);
        assert_int_equal(keys->source.last_line, 14);
        assert_string_equal(keys->source.sha256, hash);
    }
    assert_faults({"::: {.lemma source=a.tex}\n:::", "has no lines"},
                  {"::: {.lemma lines=3}\n:::", "has no file"},
                  {"::: {.lemma source=a.tex lines=5-3}\n:::", "rising range"});
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(scalars_stay_as_written),
        cmocka_unit_test(an_editors_quotes_and_spaces_read_like_plain_ones),
        cmocka_unit_test(other_keys_reach_templates),
        cmocka_unit_test(front_matter_may_be_empty_or_absent),
        cmocka_unit_test(broken_front_matter_names_its_line_and_cause),
        cmocka_unit_test(a_page_may_be_one_claim),
        cmocka_unit_test(cites_holds_keys_or_plain_text),
        cmocka_unit_test(a_source_is_three_keys_or_one_string),
    };
    int failures = cmocka_run_group_tests(tests, NULL, NULL);
    arena_free(&arena);
    return failures;
}
