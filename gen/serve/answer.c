#include "gen/serve/answer.h"

#include "gen/report/terminal.h"
#include "gen/util/embedded.h"
#include "gen/util/files.h"

#include <inttypes.h>
#include <microhttpd.h>

static const char html[] = "text/html; charset=utf-8", plain[] = "text/plain; charset=utf-8";

static const char *type_of(const char *url)
{
    /* clang-format off */
    static const char *const types[][2] = {
        {".html", html}, {".htm", html}, {".txt", plain}, {".md", plain}, {".markdown", plain},
        {".tex", plain}, {".bib", plain}, {".lean", plain}, {".lua", plain}, {".csv", plain},
        {".css", "text/css; charset=utf-8"}, {".js", "text/javascript; charset=utf-8"},
        {".json", "application/json"}, {".xml", "application/xml"}, {".pdf", "application/pdf"},
        {".svg", "image/svg+xml"}, {".png", "image/png"}, {".jpg", "image/jpeg"},
        {".jpeg", "image/jpeg"}, {".gif", "image/gif"}, {".webp", "image/webp"},
        {".ico", "image/x-icon"}, {".woff2", "font/woff2"}, {".mp4", "video/mp4"},
    };
    /* clang-format on */
    const char *extension = strrchr(url, '.');
    for (size_t i = 0; extension && i < COUNT_OF(types); i++)
        if (text_is_any_case(text_of(extension), types[i][0]))
            return types[i][1];
    return "application/octet-stream";
}

/* A page elsewhere can point its own name at 127.0.0.1, and must not get to read the site. */
static bool is_local(const char *host)
{
    Text name = {host, host ? strcspn(host, ":") : 0};
    return !host || text_is(name, "127.0.0.1") || text_is_any_case(name, "localhost") ||
           text_ends_with(name, ".localhost");
}

static Answer short_answer(unsigned code, const char *text)
{
    Answer answer = {code, plain};
    buffer_add(&answer.body, text);
    return answer;
}

static void add_problems(Buffer *page, Problems *problems, bool has_page)
{
    Buffer text = {0};
    problems_sort(problems);
    terminal_add_problems(&text, problems, false);
    buffer_printf(page,
                  "<details id=\"surely-problems\" role=\"alert\" open>"
                  "<summary>The build failed.%s</summary><pre tabindex=\"0\">",
                  has_page ? " Behind this is the last good page." : "");
    buffer_add_markup_escaped(page, buffer_text(&text));
    buffer_add(page, "</pre></details>");
    buffer_free(&text);
}

/* The script that reloads the page, and the problems of the latest build over it. A browser puts
 * whatever follows a document at the end of its body. */
static void add_overlay(Buffer *page, Preview *preview, bool has_page)
{
    buffer_add(page, "<link rel=\"stylesheet\" href=\"/~surely/overlay.css\">");
    if (preview->latest && problems_status(&preview->latest->problems) != STATUS_OK)
        add_problems(page, &preview->latest->problems, has_page);
    buffer_printf(page, "<script src=\"/~surely/reload.js\" data-version=\"%" PRIx64 "\"></script>",
                  preview->version);
}

static Answer answer_own(const Preview *preview, const char *name, Arena *arena)
{
    Answer answer = {MHD_HTTP_OK, plain};
    if (strcmp(name, "version") == 0) {
        buffer_printf(&answer.body, "%" PRIx64 "%s", preview->version,
                      preview->rebuild ? " working" : "");
        return answer;
    }
    const char *path = path_join(arena, "gen/serve/browser", name);
    for (const EmbeddedFile *file = embedded_files; file->path; file++) {
        if (strcmp(file->path, path) == 0) {
            answer.type = type_of(name);
            buffer_add_text(&answer.body, file->contents);
            return answer;
        }
    }
    return short_answer(MHD_HTTP_NOT_FOUND, "Not found.\n");
}

static Answer redirect_to_folder(const char *url)
{
    Answer answer = short_answer(MHD_HTTP_FOUND, "/");
    buffer_add_percent_encoded(&answer.body, text_of(url), PLAIN_IN_PATH);
    buffer_add_char(&answer.body, '/');
    return answer;
}

/* A site that has never built has no pages, but its problems must show. */
static Answer answer_missing(Preview *preview, bool is_page)
{
    Answer answer = {preview->good || !is_page ? MHD_HTTP_NOT_FOUND : MHD_HTTP_OK, html};
    if (!is_page || !preview_read(preview, standard_urls[STANDARD_NOT_FOUND], &answer.body))
        buffer_add(&answer.body, "<!doctype html><html lang=\"en\"><meta charset=\"utf-8\">"
                                 "<title>Not found</title><body><p>There is no page here yet. "
                                 "<a href=\"/\">Go to the front page.</a></p></body></html>\n");
    return answer;
}

/* Only what the site itself would hold can be named: no path here reaches the disk. */
static Answer answer_site(Preview *preview, const char *path, Arena *arena)
{
    const char *url = path_tidy(arena, path);
    if (!url)
        return short_answer(MHD_HTTP_NOT_FOUND, "Not found.\n");
    const char *index = path_join(arena, url, "index.html");
    if (!*url || text_ends_with(text_of(path), "/"))
        url = index;
    else if (preview->good && table_find(&preview->good->site->pages_by_url, text_of(index)))
        return redirect_to_folder(url);
    Answer answer = {MHD_HTTP_OK, type_of(url)};
    bool has_page = preview_read(preview, url, &answer.body);
    if (!has_page)
        answer = answer_missing(preview, answer.type == html || !strchr(path_name(url), '.'));
    if (answer.type == html)
        add_overlay(&answer.body, preview, has_page);
    return answer;
}

Answer answer_request(Preview *preview, const char *method, const char *host, const char *path)
{
    if (!is_local(host))
        return short_answer(MHD_HTTP_FORBIDDEN, "The preview answers to localhost only.\n");
    if (strcmp(method, "GET") != 0 && strcmp(method, "HEAD") != 0)
        return short_answer(MHD_HTTP_METHOD_NOT_ALLOWED, "Only GET and HEAD are served.\n");
    static const char own[] = "/~surely/";
    Arena arena = {0};
    Answer answer = text_starts_with(text_of(path), own)
                        ? answer_own(preview, path + strlen(own), &arena)
                        : answer_site(preview, path, &arena);
    arena_free(&arena);
    return answer;
}
