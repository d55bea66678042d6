#include "tests/support/examples.h"

#define JSON "--format json"
#define STATUS(id, kind, status)                                                                   \
    "\"id\": \"" id "\", \"kind\": \"" kind "\", \"page\": \"page.html\", \"status\": \"" status   \
    "\""
#define RANGED CHECK("all(n < 9 for n in 1..3)")
#define REFUTED CHECK("refute all(n < 2 for n in 1..3)")

TEST(status_is_derived_from_what_ran)
{
    EXAMPLES_WITH(
        JSON, {CLAIM(".theorem #t", CHECK("1 < 2")), 0, STATUS("t", "theorem", "computed")},
        {CLAIM(".theorem #t", "[2]`= 1 + 1`"), 0, STATUS("t", "theorem", "computed")},
        {CLAIM(".theorem #t", "$1 < 2${.check}"), 0, STATUS("t", "theorem", "computed")},
        {CLAIM(".theorem #t", RANGED CHECK("true")), 0, STATUS("t", "theorem", "bounded")},
        {CHECK("let ok = all(n < 9 for n in 1..3)") CLAIM(".lemma #t", CHECK("ok")), 0,
         STATUS("t", "lemma", "bounded")},
        {CLAIM(".conjecture #t", REFUTED), 0, STATUS("t", "conjecture", "refuted")},
        {CLAIM(".theorem #t", REFUTED), 0, STATUS("t", "theorem", "bounded")},
        {CLAIM(".theorem #t cites=\"Bouton (1901)\"", "So."), 0, STATUS("t", "theorem", "cited")},
        {"---\nkind: lemma\nid: t\n---\n" CHECK("true"), 0, STATUS("t", "lemma", "computed")});
}

TEST(nothing_that_asserts_nothing_counts_as_evidence)
{
#define UNCHECKED STATUS("t", "theorem", "unchecked")
    EXAMPLES_WITH(JSON, {CLAIM(".theorem #t", "$1 + 1 = 2$"), 0, UNCHECKED},
                  {CLAIM(".theorem #t", "`= 1 + 1`"), 0, UNCHECKED},
                  {CLAIM(".theorem #t", CHECK("let x = 1")), 0, UNCHECKED},
                  {CLAIM(".theorem #t", "$0 = 1${.false}"), 0, UNCHECKED},
                  {CLAIM(".theorem #t lean=T", "So."), 0, UNCHECKED},
                  {CLAIM(".theorem #t", CHECK("true\nfalse")), 1, UNCHECKED},
                  {CLAIM(".theorem #t", CHECK("true") "$0 = 1$"), 1, UNCHECKED},
                  {CLAIM(".theorem #t", "So.") CHECK("true"), 0, UNCHECKED});
}

TEST(a_claim_names_the_weak_claims_that_it_rests_on)
{
#define USER CLAIM(".theorem #t uses=m", CHECK("true"))
    EXAMPLES_WITH(JSON, {CLAIM(".lemma #m", "So.") USER, 0, "\"rests_on\": {\"unchecked\": \"m\"}"},
                  {CLAIM(".lemma #m", RANGED) USER, 0, "\"rests_on\": {\"bounded\": \"m\"}"},
                  {CLAIM(".conjecture #c", REFUTED) CLAIM(".remark #m uses=c", "So.") USER, 0,
                   "\"uses\": [\"m\"], \"rests_on\": {\"refuted\": \"c\"}"},
                  {CLAIM(".definition #m", "So.") USER, 0, "\"uses\": [\"m\"], \"rests_on\": {}"},
                  {CLAIM(".conjecture #c", REFUTED) CLAIM(".theorem #t refutes=c", CHECK("true")),
                   0, "\"rests_on\": {}, \"refutes\": [\"c\"]"});
}

TEST(broken_ids_and_cycles_are_errors)
{
    EXAMPLES({CLAIM(".lemma #a", "A") CLAIM(".lemma #a", "B"), 2,
              "page.md:5:1: error: duplicate id 'a': it is already used at page.md:1"},
             {CLAIM(".lemma #target", "A") "See @tagret.", 2, "did you mean 'target'?"},
             {CLAIM(".lemma #a uses=b", "A"), 2, "`uses` names 'b'"},
             {CLAIM(".lemma #a refutes=a", "A"), 2, "itself"},
             {CLAIM(".lemma #a uses=a", "A"), 2, "a → a"},
             {CLAIM(".lemma #a uses=b", "A") CLAIM(".lemma #b uses=c", "B")
                  CLAIM(".lemma #c uses=a", "C"),
              2, "a → b → c → a"},
             {"[@nobody, p. 5]", 2, "unknown citation"},
             {CLAIM(".lemma #a cites=@nobody", "A"), 2, "unknown citation"},
             {"$$1 = 1 \\label{e}$$\n\n$$x \\overset{\\eqref{f}}{=} y$$", 2, "'f'"});
}

TEST(a_misspelt_key_does_not_earn_a_citation)
{
    sandbox_write("references.bib", "@book{conway1976, author = {John Conway}, year = 1976}\n");
    EXAMPLES({CLAIM(".lemma #a cites=conway1976", "[@conway1976, p. 56]"), 0, "1 cited"},
             {CLAIM(".lemma #a cites=conway1967", "A"), 2, "did you mean 'conway1976'?"});
}

TEST(links_must_lead_to_a_published_file_and_anchor)
{
    sandbox_write("content/a/b c.md", "## Part\n\n" CLAIM(".remark #r", "R"));
    sandbox_write("content/a/README.md", "A");
    sandbox_write("content/a/data.csv", "1");
    sandbox_write("content/later.md", "---\ndraft: true\n---\n$0 = 1$");
    sandbox_write(
        "content/index.md",
        "[a](a/b%20c.md#part) [b](a/) [c](/a/README.md) [d](a/data.csv) [e](claims/r.html) "
        "[f](evidence.json) [g](https://example.org/none) [h](<a/b c>) @r");
    assert_exit(sandbox_run("surely build"), 0);
    assert_contains(sandbox_read("site/index.html"), "href=\"a/b%20c.html#part\"");
    assert_string_equal(sandbox_read("site/a/data.csv"), "1");
    assert_null(sandbox_read("site/later.html"));

    sandbox_write("content/index.md", "[a](none.md)\n[b](a/b%20c.md#prat)\n[c](later.md)\n"
                                      "[d](../surely.yaml)\n![e](none.png)\n");
    Run run = sandbox_run("surely build");
    assert_exit(run, 2);
    assert_contains(run.errors, "content/index.md:1:1: error: dead link: 'none.md'");
    assert_contains(run.errors, "did you mean '#part'?");
    assert_contains(run.errors, "is a draft");
    assert_contains(run.output, "5 problems");
}

TEST(chapters_follow_their_order_and_share_one_counter)
{
    sandbox_write("content/x.md", "---\norder: 1.10\n---\n" CLAIM(".remark #d", "D"));
    sandbox_write("content/y/index.md", "---\norder: 1.9\n---\n" CLAIM(".remark #a", "A"));
    sandbox_write("content/y/part10.md", CLAIM(".example #c", "C"));
    sandbox_write("content/y/part2.md", CLAIM(".definition #b", "B"));
    sandbox_write("content/a/deep/er.md", CLAIM(".remark #e", "E"));
    Run run =
        sandbox_run("surely check --format json | sed -n 's/^{\"id\": \"\\(.\\)\".*\"number\": "
                    "\"\\([0-9.]*\\)\".*/\\1=\\2/p' | xargs");
    assert_string_equal(run.output, "a=1.1 b=1.2 c=1.3 d=2.1 e=3.1\n");
}

TEST(two_files_cannot_share_an_address)
{
    sandbox_write("content/index.md", CLAIM(".remark #r", "R"));
    sandbox_write("content/README.md", "B");
    sandbox_write("content/claims/r.html", "C");
    sandbox_write("content/a.md", CLAIM(".remark #twice", "R"));
    sandbox_write("content/a.html", "D");
    sandbox_write("content/b.md", CLAIM(".remark #twice", "R") CLAIM(".remark #r", "R"));
    Run run = sandbox_run("surely build");
    assert_exit(run, 2);
    assert_contains(run.errors, "both be published as index.html");
    assert_contains(run.errors, "both be published as a.html");
    assert_contains(run.errors, "claims/r.html, would replace");
    assert_contains(run.errors, "already used at content/a.md:1");
}

TEST(old_addresses_redirect_to_pages_that_exist)
{
    sandbox_write("content/new.md", "---\naliases: [older/, new]\n---\nNew");
    sandbox_write("surely.yaml", "redirects:\n  old.md: new.md\n");
    assert_exit(sandbox_run("surely build"), 0);
    assert_contains(sandbox_read("site/old.html"), "new.html");
    assert_contains(sandbox_read("site/older/index.html"), "../new.html");
    sandbox_write("surely.yaml", "redirects:\n  a: none.md\n  index: new.md\n  ../up: new.md\n");
    Run run = sandbox_run("surely build");
    assert_exit(run, 2);
    assert_contains(run.output, "3 problems");
}

TEST(a_refutation_spreads_to_all_that_uses_the_claim)
{
#define OLD CLAIM(".conjecture #old cites=\"Fermat (1640)\"", "So.")
#define LATER CLAIM(".lemma #m uses=old", CHECK("true")) CLAIM(".theorem #u uses=m", CHECK("true"))
#define REFUTER(keys, body) CLAIM(".theorem #r refutes=old " keys, body)
#define RESTS(on) "\"uses\": [\"m\"], \"rests_on\": {" on "}"
    EXAMPLES_WITH(JSON, {OLD REFUTER("", CHECK("true")) LATER, 0, RESTS("\"refuted\": \"old\"")},
                  {OLD REFUTER("", CHECK("true")), 0, "\"refuted_by\": [\"r\"]"},
                  {OLD LATER, 0, RESTS("")}, {OLD LATER, 0, "\"rests_on_cited\": \"old\""},
                  /* A refutation is no better than its own evidence. */
                  {OLD REFUTER("", "So.") LATER, 0, RESTS("\"disputed\": \"old\"")},
                  {OLD REFUTER("uses=old", CHECK("true")) LATER, 0, RESTS("\"disputed\": \"old\"")},
                  {OLD REFUTER("", CHECK("true")) CLAIM(".theorem #s refutes=r", CHECK("true"))
                       LATER,
                   0, RESTS("\"disputed\": \"old\"")});
}

TEST(a_renamed_claim_is_redirected_to_its_page)
{
    sandbox_write("content/a.md", CLAIM(".lemma #other", "A") CLAIM(".lemma #new", "B"));
    sandbox_write("surely.yaml", "redirects:\n  claims/old.html: claims/new.html\n");
    assert_exit(sandbox_run("surely build"), 0);
    assert_contains(sandbox_read("site/claims/old.html"), "<a href=\"new.html\">Lemma 1.2</a>");
    sandbox_write("surely.yaml", "redirects:\n  claims/other.html: claims/new.html\n");
    assert_exit(sandbox_run("surely build"), 2);
}

TEST(ids_that_differ_in_case_get_addresses_that_no_disk_confuses)
{
    sandbox_write("content/a.md",
                  CLAIM(".lemma #Main", "A") CLAIM(".lemma #main", "B") CLAIM(".lemma #É", "C")
                      CLAIM(".lemma #é", "D") CLAIM(".lemma #Alone", "E"));
    Run run = sandbox_run("surely build");
    assert_exit(run, 0);
    assert_contains(run.errors, "warning: another id differs from 'Main' only in case");
    assert_string_equal(sandbox_run("cd site/claims && LC_ALL=C ls *.html | xargs").output,
                        "Alone.html index.html main.html ~4dain.html ~c3~89.html é.html\n");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        sandbox_test(status_is_derived_from_what_ran),
        sandbox_test(nothing_that_asserts_nothing_counts_as_evidence),
        sandbox_test(a_claim_names_the_weak_claims_that_it_rests_on),
        sandbox_test(broken_ids_and_cycles_are_errors),
        sandbox_test(a_misspelt_key_does_not_earn_a_citation),
        sandbox_test(links_must_lead_to_a_published_file_and_anchor),
        sandbox_test(chapters_follow_their_order_and_share_one_counter),
        sandbox_test(two_files_cannot_share_an_address),
        sandbox_test(old_addresses_redirect_to_pages_that_exist),
        sandbox_test(a_refutation_spreads_to_all_that_uses_the_claim),
        sandbox_test(a_renamed_claim_is_redirected_to_its_page),
        sandbox_test(ids_that_differ_in_case_get_addresses_that_no_disk_confuses),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
