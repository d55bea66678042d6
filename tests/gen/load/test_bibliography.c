#include "gen/load/bibliography.h"
#include "gen/util/files.h"
#include "tests/gen/markdown/sketch.h"
#include "tests/support/test.h"

static Arena arena;
static const char *problems_text;

/* The entry whose key is k, or an empty one. */
static BibEntry entry_in(const char *bibtex)
{
    Problems problems = {&arena};
    Source source = source_make(&arena, "a.bib", text_of(bibtex));
    Bibliography bibliography = bibliography_read(&arena, &source, 1, &problems);
    const BibEntry *entry = bibliography_find(&bibliography, text_of("k"));
    bibliography_free(&bibliography);
    problems_text = sketch_problems(&arena, &problems);
    return entry ? *entry : (BibEntry){0};
}

static BibEntry entry_with(const char *field, const char *value)
{
    return entry_in(arena_printf(&arena, "@misc{k, %s = {%s}}", field, value));
}

TEST(strings_join_and_comments_are_skipped)
{
    BibEntry entry =
        entry_in("By a@b.org\n% @book{x,\n@comment{ @book{y, } }\n@preamble{\"\\a\"}\n"
                 "@STRING{ann = \"Annals\"}\n@Article(k, Journal = Ann # { of } # \"M{\"}s\",\n"
                 " % year = 1,\n volume = 3, number = {1}, pages = {35--39}, year = 1901,\n"
                 " note = dec, publisher = {P},)");
    assert_string_equal(problems_text, "");
    assert_string_equal(entry.type, "article");
    assert_string_equal(entry.venue, "Annals of M\"s 3(1), 35–39");
    assert_string_equal(entry.year, "1901");
    assert_string_equal(entry.note, "December");
    assert_string_equal(entry.label, "k");
}

TEST(tex_becomes_plain_text)
{
    assert_string_equal(entry_with("title", "Mis{\\`e}re  \\emph{G}ames \\& {\\em Erd\\H{o}s},\n"
                                            "na\\\"{\\i}ve \\v Sm\\o{}r~$\\omega$---``\\log''")
                            .title,
                        "Misère Games & Erdős, naïve Šmør ω—“log”");
}

TEST(names_are_read_in_each_of_bibtexs_forms)
{
    const char *cases[][3] = {
        {"Conway, John H.", "John H. Conway", "Conway"},
        {"J.~H. Conway AND Guy, R. K.", "J. H. Conway and R. K. Guy", "Conway and Guy"},
        {"A B and C D and E F", "A B, C D and E F", "B et al."},
        {"A B and others", "A B et al.", "B et al."},
        {"John von Neumann", "John von Neumann", "von Neumann"},
        {"Lenstra, Jr., H. W.", "H. W. Lenstra Jr.", "Lenstra"},
        {"{Games and Co, Ltd}", "Games and Co, Ltd", "Games and Co, Ltd"},
        {"\\'Eric Pe\\~na", "Éric Peña", "Peña"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        assert_string_equal(entry_with("author", cases[i][0]).authors, cases[i][1]);
        assert_string_equal(entry_with("editor", cases[i][0]).label, cases[i][2]);
    }
}

TEST(an_address_is_http_or_absent)
{
    assert_string_equal(entry_with("url", "https://a.org/~b--c\\_d").url, "https://a.org/~b--c_d");
    assert_string_equal(entry_with("doi", "10.1/<a>").url, "https://doi.org/10.1/%3Ca%3E");
    assert_string_equal(entry_with("eprint", "math/0501315").url,
                        "https://arxiv.org/abs/math/0501315");
    assert_string_equal(entry_with("howpublished", "\\url{http://a.org}").url, "http://a.org");
    assert_null(entry_with("url", "javascript://a").url);
}

TEST(equal_labels_get_letters_and_a_crossref_lends_its_fields)
{
    BibEntry entry = entry_in("@incollection{k, author = {A B}, crossref = {j}}"
                              "@book{j, author = {C B}, date = {1996-05}, booktitle = {T}, edition "
                              "= {2nd}, publisher = {P}}");
    assert_string_equal(entry.label, "B 1996b");
    assert_string_equal(entry.venue, "T, 2nd edition, P");
}

TEST(a_fault_names_its_line_and_spares_the_next_entry)
{
    const char *cases[][2] = {
        {"@book{a,\n title = {b}\n year = 1}", "3:2 expected a comma"},
        {"@book{a, title = {b}\n", "1:1 this BibTeX entry is never closed"},
        {"@book{a, title}", "1:10 expected a field"},
        {"@book{a, title = ,}", "expected a value"},
        {"@book{title = {b}}", "starts with its key"},
        {"@book a", "expected {"},
        {"@book{k}", "2:1 duplicate key 'k': it is also at a.bib:1"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        assert_non_null(entry_in(arena_printf(&arena, "%s\n@book{k,}", cases[i][0])).key);
        assert_contains(problems_text, cases[i][1]);
    }
    entry_in("@book{a,\n title = {b");
    assert_contains(problems_text, "2:10 this brace or quote is never closed");
}

TEST(strings_cannot_multiply)
{
    const char *bibtex = "@string{s = {12345678}}";
    for (int i = 0; i < 40; i++)
        bibtex = arena_printf(&arena, "%s@string{s = s # s}", bibtex);
    entry_in(bibtex);
    assert_contains(problems_text, "more than the limit");
}

TEST(any_space_may_surround_a_fields_name)
{
    const char *spaces[] = {"\u00A0", "\u2009", "\u202F", "\u200B", "\u3000"};
    for (size_t i = 0; i < COUNT_OF(spaces); i++) {
        const char *space = spaces[i];
        BibEntry entry = entry_in(arena_printf(&arena, "@book%s{k%s,%stitle%s=%s{T},year=1999%s}",
                                               space, space, space, space, space, space));
        assert_string_equal(problems_text, "");
        assert_string_equal(entry.title, "T");
        assert_string_equal(entry.year, "1999");
    }
}

TEST(entries_read_as_reference_managers_export_them)
{
    Text text;
    assert_true(file_read(&arena, "tests/data/exports.bib", 1 << 20, &text, &(Error){0}));
    Problems problems = {&arena};
    Source source = source_make(&arena, "exports.bib", text);
    Bibliography all = bibliography_read(&arena, &source, 1, &problems);
    assert_int_equal(problems_status(&problems), STATUS_OK);
    assert_int_equal(problems.list.count, 1);
    assert_contains(problems.list.items[0].message, "no @string defines 'tcs'");
#define ENTRY(key) bibliography_find(&all, text_of(key))
    assert_contains(ENTRY("fractions")->title, "1/3");
    assert_contains(ENTRY("fractions")->typeset_title, "<mfrac>");
    assert_contains(ENTRY("fractions")->typeset_title, "<msqrt>");
    assert_string_equal(ENTRY("zotero")->title, "The game {0|1} and n < 2");
    assert_null(ENTRY("zotero")->typeset_title);
    assert_string_equal(ENTRY("letters")->authors, "C. Pilʹka, D. Đůk and E. Dąb");
    assert_contains(ENTRY("letters")->typeset_title, "Θ</mi>");
    assert_string_equal(ENTRY("names")->label, "van Voorbeeld 2012");
    assert_string_equal(ENTRY("names")->title, "Heaps: A survey");
    assert_string_equal(ENTRY("names")->venue, "PhD thesis, U");
    assert_string_equal(ENTRY("child")->year, "2001");
    assert_string_equal(ENTRY("child")->venue, "Proceedings");
    assert_string_equal(ENTRY("edition")->venue, "2nd edition");
    assert_string_equal(ENTRY("edition")->url, "https://doi.org/10.1000/a;2-%23");
    assert_string_equal(ENTRY("edition")->note, "https://example.org/~k/a--b");
    assert_string_equal(ENTRY("report")->venue, "Technical report TR-42, U");
    assert_string_equal(ENTRY("reply")->title, "A reply to Example 2006");
    assert_null(entry_with("eprint", "10.1000/b").url);
    bibliography_free(&all);
}

TEST(a_titles_words_stay_text_beside_its_formulas)
{
    const char *typeset = entry_with("title", "<b> $x$ <i>").typeset_title;
    typeset = typeset ? typeset : "";
    assert_contains(typeset, "&lt;b&gt; <math");
    assert_contains(typeset, "</math> &lt;i&gt;");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(strings_join_and_comments_are_skipped),
        cmocka_unit_test(tex_becomes_plain_text),
        cmocka_unit_test(names_are_read_in_each_of_bibtexs_forms),
        cmocka_unit_test(an_address_is_http_or_absent),
        cmocka_unit_test(equal_labels_get_letters_and_a_crossref_lends_its_fields),
        cmocka_unit_test(a_fault_names_its_line_and_spares_the_next_entry),
        cmocka_unit_test(any_space_may_surround_a_fields_name),
        cmocka_unit_test(entries_read_as_reference_managers_export_them),
        cmocka_unit_test(a_titles_words_stay_text_beside_its_formulas),
        cmocka_unit_test(strings_cannot_multiply),
    };
    int failures = cmocka_run_group_tests(tests, NULL, NULL);
    arena_free(&arena);
    return failures;
}
