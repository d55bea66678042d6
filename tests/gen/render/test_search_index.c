#include "base/table.h"
#include "base/threads.h"
#include "gen/render/search_index.h"
#include "gen/render/search_words.h"
#include "tests/support/sandbox.h"

#include <pthread.h>

typedef struct Folder {
    Output output;
    pthread_mutex_t lock;
    Table files;
    Arena arena;
    SearchIndex *index;
} Folder;

static bool keep_file(Output *output, const char *url, Text contents)
{
    Folder *folder = (Folder *)output;
    bool is_new = false;
    pthread_mutex_lock(&folder->lock);
    table_add(&folder->files, text_of(url), &is_new)->pointer =
        arena_text(&folder->arena, contents);
    pthread_mutex_unlock(&folder->lock);
    return is_new;
}

static void free_folder(Folder *folder)
{
    table_free(&folder->files);
    arena_free(&folder->arena);
}

static const char *const documents[][4] = {
    {"nim.html", "Nim", "", "A heap of tokens. The sum of heaps is a nim sum, as Bouton knew."},
    {"erdos.html#a", "Erdős and Gödel", "",
     "Straße, ΛΌΓΟΣ, ﬁeld, Łukasiewicz, 游戏, 𝐱yz, e\u0301te\u0301."},
    {"claims/lower.html", "Play ends", "play-ends VersionB.moveLowersTokens", "Each move helps."},
    {"evil.html", "</script><img src=x>", "", "\"quoted\" \\ </script> \xff\x01 payload"},
    {"long.html", "Sums", "",
     "A sum, and then a nim. One two three four five six seven eight nine ten eleven twelve, "
     "and a needle among them, and then twelve eleven ten nine eight seven six five four three two "
     "one "
     "and twelve eleven ten nine eight seven six five four three two one again."},
};

enum { PAGES = 3000, SKIPPED_PAGE = 77 };

/* The first page holds the documents above. The rest hold random words, and one of their own. */
static void add_page(void *context, unsigned worker, size_t page)
{
    SearchDocument added[COUNT_OF(documents)];
    Arena arena = {0};
    uint64_t seed = page;
    for (size_t i = 0; i < COUNT_OF(documents); i++) {
        Buffer text = {0};
        buffer_printf(&text, "Common only%zuhere%zu", page, i);
        for (int word = 0; word < 12; word++)
            buffer_printf(&text, " w%u", (unsigned)random_below(&seed, 5000));
        const char *filler[] = {arena_printf(&arena, "%zu.html#%zu", page, i), "Filler", "",
                                buffer_finish(&text, &arena)};
        const char *const *fields = page ? filler : documents[i];
        added[i] = (SearchDocument){text_of(fields[0]), text_of(fields[1]), text_of("Kind"),
                                    text_of(fields[2]), text_of(fields[3])};
    }
    if (page != SKIPPED_PAGE)
        search_index_add(((Folder *)context)->index, worker, page, added,
                         page % 9 == 8 ? 0 : COUNT_OF(added));
    arena_free(&arena);
}

static void build(Folder *folder, unsigned workers, size_t pages)
{
    *folder = (Folder){.output = {keep_file}, .lock = PTHREAD_MUTEX_INITIALIZER};
    folder->index = search_index_new(pages, workers, &folder->output);
    threads_run(workers, 0, pages, add_page, folder);
    assert_true(search_index_finish(folder->index));
}

TEST(the_index_is_the_same_for_any_number_of_workers)
{
    Folder one, many;
    build(&one, 1, PAGES);
    build(&many, 8, PAGES);
    assert_int_equal(one.files.entries.count, many.files.entries.count);
    for (size_t i = 0; i < one.files.entries.count; i++) {
        TableEntry file = one.files.entries.items[i];
        assert_string_equal(file.pointer, table_pointer(&many.files, file.key));
        assert_lacks((char *)file.pointer, "</script");
        assert_true(strlen(file.pointer) < 50000);
    }
    free_folder(&one);
    free_folder(&many);
}

static bool refuse(Output *output, const char *url, Text contents)
{
    (void)output, (void)url, (void)contents;
    return false;
}

TEST(a_failed_write_is_reported)
{
    Output output = {refuse};
    assert_false(search_index_finish(search_index_new(0, 1, &output)));
}

TEST(words_lose_their_case_and_accents)
{
    Buffer folded = {0}, words = {0};
    const char *texts[] = {documents[1][3], "It's 2\xffx 0123456789012345678901234567890éé"};
    for (size_t i = 0; i < COUNT_OF(texts); i++) {
        const char *rest = search_fold(&folded, text_of(texts[i]));
        for (SearchWord word; search_next_word(&rest, &word);)
            buffer_printf(&words, "%.*s|", TEXT_ARGS(word.text));
    }
    assert_string_equal(buffer_string(&words),
                        "strasse|λογοσ|field|lukasiewicz|游|戏|xyz|ete|it|s|2|x|"
                        "0123456789012345678901234567890e|");
    buffer_free(&folded);
    buffer_free(&words);
}

static const char *query(const char *text)
{
    Run run = sandbox_run(
        "node \"$ROOT/tests/gen/render/query.js\" \"$ROOT/templates/search.js\" '%s'", text);
    assert_exit(run, 0);
    return run.output;
}

static void publish(size_t pages)
{
    if (sandbox_run("command -v node").status)
        skip();
    Folder folder;
    build(&folder, 2, pages);
    for (size_t i = 0; i < folder.files.entries.count; i++)
        sandbox_write(folder.files.entries.items[i].key.data,
                      folder.files.entries.items[i].pointer);
    free_folder(&folder);
}

TEST(queries_match_prefixes_and_rank_titles_first)
{
    static const char *const cases[][2] = {
        {"nim",
         "1 nim.html A heap of tokens. The sum of heaps is a [nim] sum, as Bouton knew.\n2 long"},
        {"BOUT heap",
         "1 nim.html A [heap] of tokens. The sum of [heaps] is a nim sum, as [Bouton] knew.\n"},
        {"godel ERDŐS", "1 erdos.html#a"},
        {"strasse λόγος field luka 游戏 xyz été",
         "[Straße], [ΛΌΓΟΣ], [ﬁeld], [Łukasiewicz], [游][戏], [𝐱yz], [e\u0301te\u0301]."},
        {"lowers", "1 claims/lower.html play-ends VersionB.moveLowersTokens"},
        {"VersionB.moveLow", "[VersionB].[moveLowersTokens]"},
        {"payload", "1 evil.html \"quoted\" \\ </script>"},
        {"needle", "1 long.html … seven eight nine ten eleven twelve, and a [needle] among"},
    };
    publish(20);
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const char *found = query(cases[i][0]);
        assert_contains(found, cases[i][1]);
    }
    const char *found = query("nim zebra");
    assert_lacks(found, ".html");
    assert_string_equal(query(" ?! "), "");
    assert_exit(sandbox_run("rm search/pages-0.js"), 0);
    found = query("nim");
    assert_contains(found, "could not be loaded");
}

TEST(a_query_on_a_large_site_loads_three_files)
{
    publish(PAGES);
    const char *found = query("only2998here4");
    assert_contains(found, "1 2998.html#4 Common [only2998here4]");
    size_t loads = 0;
    for (const char *at = found; (at = strstr(at, "load ")); at++)
        loads++;
    assert_int_equal(loads, 3);
    found = query("common");
    assert_contains(found, "\n12 ");
    assert_lacks(found, "\n13 ");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_index_is_the_same_for_any_number_of_workers),
        cmocka_unit_test(a_failed_write_is_reported),
        cmocka_unit_test(words_lose_their_case_and_accents),
        sandbox_test(queries_match_prefixes_and_rank_titles_first),
        sandbox_test(a_query_on_a_large_site_loads_three_files),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
