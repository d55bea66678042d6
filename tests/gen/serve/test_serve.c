#include "base/buffer.h"
#include "tests/support/examples.h"

#include <arpa/inet.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

static pid_t server;
static FILE *server_output;
static unsigned port;

/* `subject` may be NULL. */
static void start_server(const char *subject)
{
    const char *program = arena_printf(sandbox_arena(), "%s/surely", getenv("PROGRAMS"));
    const char *folder = sandbox_path("");
    int ends[2];
    assert_int_equal(pipe(ends), 0);
    server = fork();
    if (!server) {
        /* It stops by itself if a failed test leaves it behind. */
        alarm(120);
        if (chdir(folder) == 0 && dup2(ends[1], STDOUT_FILENO) >= 0 &&
            freopen("../log", "w", stderr))
            execl(program, "surely", "serve", "--port", "0", subject, (char *)NULL);
        _exit(127);
    }
    close(ends[1]);
    server_output = fdopen(ends[0], "r");
    static const char start[] = "Serving http://127.0.0.1:";
    char line[512] = "";
    while (!text_starts_with(text_of(line), start))
        assert_non_null(fgets(line, sizeof line, server_output));
    port = (unsigned)strtoul(line + strlen(start), NULL, 10);
}

static void stop_server(void)
{
    int status;
    kill(server, SIGINT);
    waitpid(server, &status, 0);
    fclose(server_output);
    assert_int_equal(status, 0);
}

static const char *request(const char *method, const char *host, const char *path)
{
    int connection = socket(AF_INET, SOCK_STREAM, 0);
    struct sockaddr_in address = {.sin_family = AF_INET,
                                  .sin_port = htons((uint16_t)port),
                                  .sin_addr = {htonl(INADDR_LOOPBACK)}};
    assert_int_equal(connect(connection, (struct sockaddr *)&address, sizeof address), 0);
    dprintf(connection, "%s %s HTTP/1.1\r\nHost: %s\r\nConnection: close\r\n\r\n", method, path,
            host);
    Buffer response = {0};
    char chunk[4096];
    for (ssize_t length; (length = read(connection, chunk, sizeof chunk)) > 0;)
        buffer_add_bytes(&response, chunk, (size_t)length);
    close(connection);
    return buffer_finish(&response, sandbox_arena());
}

static const char *get(const char *path)
{
    return request("GET", "localhost", path);
}

static const char *get_once_it_has(const char *path, const char *part)
{
    const char *response = get(path);
    for (unsigned tries = 0; tries < 1000 && !strstr(response, part); tries++) {
        usleep(20000);
        response = get(path);
    }
    assert_contains(response, part);
    return response;
}

TEST(a_false_claim_shows_over_the_last_good_page_until_it_is_mended)
{
    sandbox_write("content/index.md", "First words");
    sandbox_write("content/other.md", CLAIM(".remark #r", "R"));
    start_server(NULL);
    assert_contains(get("/"), "reload.js");
    const char *version = strstr(get("/~surely/version"), "\r\n\r\n");

    sandbox_write("content/index.md", "Second <x> [3]`= 1 + 1`");
    const char *page = get_once_it_has("/", "the page says 3, the engine computes 2");
    assert_contains(page, "First words");
    assert_contains(page, "1 | Second &lt;x&gt; [3]");
    assert_string_not_equal(strstr(get("/~surely/version"), "\r\n\r\n"), version);

    sandbox_write("content/index.md", "Third [2]`= 1 + 1`");
    assert_lacks(get_once_it_has("/", "Third"), "surely-problems");
    assert_contains(get("/evidence.json"), "\"stated\": \"2\"");
    assert_contains(get("/claims/r.html"), "200 OK");

    sandbox_write("content/new/page.md", "---\ntitle: Newcomer\n---\n");
    get_once_it_has("/contents.html", "Newcomer");
    sandbox_write("surely.yaml", "title: Renamed\n");
    get_once_it_has("/other.html", "Renamed");
    sandbox_write("templates/page.lua", "this is not Lua");
    get_once_it_has("/", "templates/page.lua");
    stop_server();
}

TEST(only_the_site_is_served_and_only_to_this_machine)
{
    sandbox_write("content/a b/index.md", "A");
    sandbox_write("content/data.txt", "public");
    sandbox_write("secret.txt", "hush");
    start_server(NULL);
    assert_contains(get("/data.txt"), "public");
    assert_contains(get("/a%20b"), "Location: /a%20b/");
    assert_contains(get("/~surely/reload.js"), "text/javascript");
    static const char *const outside[] = {"/../secret.txt", "/%2e%2e/secret.txt", "/secret.txt",
                                          "/~surely/../../secret.txt", "/.surely-cache/pages"};
    for (size_t i = 0; i < COUNT_OF(outside); i++)
        assert_contains(get(outside[i]), "404 Not Found");
    assert_contains(request("GET", "example.org", "/"), "403");
    assert_contains(request("POST", "localhost", "/"), "405");
    Run second = sandbox_run("surely serve --port %u", port);
    assert_exit(second, 2);
    assert_contains(second.errors, "cannot listen");
    stop_server();
}

TEST(a_site_that_has_never_built_shows_its_problems)
{
    sandbox_write("content/index.md", "$0 = 1$");
    start_server(NULL);
    assert_lacks(get_once_it_has("/", "content/index.md:1:2: error"), "last good page");
    sandbox_write("content/index.md", "Mended");
    get_once_it_has("/", "Mended");
    stop_server();
}

TEST(a_long_check_blocks_nothing_and_a_newer_save_drops_it)
{
    sandbox_write("surely.yaml", "limits: {steps: 1000000G}\n");
    sandbox_write("content/index.md", "Before");
    start_server(NULL);
    get_once_it_has("/", "Before");
    /* Left to itself, it would outlast the server's alarm. */
    sandbox_write("content/index.md", CHECK("all(a + b > 0 for a in 1..10^6 for b in 1..10^6)"));
    get_once_it_has("/~surely/version", " working");
    assert_contains(get("/"), "Before");
    assert_contains(get("/~surely/version"), " working");
    sandbox_write("content/index.md", "After");
    assert_lacks(get_once_it_has("/", "After"), "surely-problems");
    assert_lacks(get("/~surely/version"), " working");
    sandbox_write("content/index.md", CHECK("all(a + b > 1 for a in 1..10^6 for b in 1..10^6)"));
    get_once_it_has("/~surely/version", " working");
    stop_server();
}

TEST(a_missing_page_gets_the_sites_own_answer)
{
    sandbox_write("content/index.md", "Front");
    start_server(NULL);
    const char *missing = get_once_it_has("/no/such.html", "Page not found");
    assert_contains(missing, "404 Not Found");
    assert_contains(missing, "reload.js");
    stop_server();
}

TEST(an_edit_to_one_file_of_a_paper_shows_and_the_other_pages_are_reused)
{
    sandbox_write("book/parts/two.tex", "\\chapter{Two}First words");
    sandbox_write("book/main.tex", "\\documentclass{book}\\begin{document}\n\\chapter{One}$1<2$\n"
                                   "\\input{parts/two}\\end{document}");
    start_server("book/main.tex");
    assert_contains(get("/two.html"), "First words");
    sandbox_write("book/parts/two.tex", "\\chapter{Two}Second words");
    get_once_it_has("/two.html", "Second words");
    char summary[512] = "";
    while (!strstr(summary, "3 pages"))
        assert_non_null(fgets(summary, sizeof summary, server_output));
    assert_contains(summary, "(1 from the cache)");
    sandbox_write("book/parts/two.tex", "\\chapter{Two}\n$2<1$");
    assert_contains(get_once_it_has("/two.html", "parts/two.tex:2:"), "Second words");
    stop_server();
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        sandbox_test(a_false_claim_shows_over_the_last_good_page_until_it_is_mended),
        sandbox_test(only_the_site_is_served_and_only_to_this_machine),
        sandbox_test(a_site_that_has_never_built_shows_its_problems),
        sandbox_test(a_long_check_blocks_nothing_and_a_newer_save_drops_it),
        sandbox_test(a_missing_page_gets_the_sites_own_answer),
        sandbox_test(an_edit_to_one_file_of_a_paper_shows_and_the_other_pages_are_reused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
