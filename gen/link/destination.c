/* Where a link leads. It is first read as a path from the page's file. Failing that, it is read as
 * other tools would read it. */
#include "gen/link/linker.h"

#include "gen/util/files.h"

#include <utf8proc.h>

static bool is_external(const char *address)
{
    size_t scheme = 0;
    while (ascii_is_letter(address[scheme]) ||
           (scheme && address[scheme] && strchr("0123456789+-.", address[scheme])))
        scheme++;
    return (scheme && address[scheme] == ':') || strncmp(address, "//", 2) == 0;
}

static int hex_digit(char c)
{
    const char *digits = "0123456789abcdef", *found = c ? strchr(digits, ascii_lower(c)) : NULL;
    return found ? (int)(found - digits) : -1;
}

/* In composed form, as the files' names are. */
static const char *percent_decoded(Arena *arena, Text text)
{
    char *decoded = arena_text(arena, text), *end = decoded;
    for (const char *c = decoded; *c; c++) {
        bool is_escape = *c == '%' && hex_digit(c[1]) > 0 && hex_digit(c[2]) >= 0;
        *end++ = is_escape ? (char)(16 * hex_digit(c[1]) + hex_digit(c[2])) : *c;
        c += is_escape ? 2 : 0;
    }
    *end = '\0';
    bool had_escapes = (size_t)(end - decoded) < text.length;
    char *composed = had_escapes ? (char *)utf8proc_NFC((const uint8_t *)decoded) : NULL;
    const char *result = composed ? arena_string(arena, composed) : decoded;
    free(composed);
    return result;
}

enum { MOST_ANCHORS_COMPARED = 2000 };

static const char *url_in(const Site *site, const char *folder, const char *path, Arena *arena)
{
    const char *tidy = path_tidy(arena, path_join(arena, folder, path));
    return tidy ? site_url_of(site, tidy, arena) : NULL;
}

const char *name_key(Arena *arena, const char *path)
{
    Text name = text_of(path_name(path));
    if (is_markdown_name(path) || is_notebook_name(path))
        name.length = (size_t)(strrchr(name.data, '.') - name.data);
    return case_folded(arena, arena_text(arena, name));
}

static const char *url_named(const Site *site, const Page *page, const char *name, Arena *arena)
{
    const char *url = url_in(site, path_folder(arena, page->url), name, arena);
    url = url ? url : url_in(site, "", name, arena);
    const char *found = table_pointer(&site->urls_by_name, text_of(name_key(arena, name)));
    /* A note called Graph is not Surely's own page of that name. */
    return url && (!found || table_find(&site->pages_by_url, text_of(url))) ? url : found;
}

static const char *url_of_path(const Site *site, const Page *page, const char *path, Arena *arena)
{
    const char *url = url_in(site, *path == '/' ? "" : path_folder(arena, page->url), path, arena);
    if (url)
        return url;
    /* Hugo and Jekyll serve a.md as the folder a/. */
    if ((text_starts_with(text_of(path), "../") && !is_markdown_name(path)) ||
        site->inputs->config.dialect)
        url =
            url_in(site, arena_text(arena, (Text){page->url, strlen(page->url) - strlen(".html")}),
                   path, arena);
    if (url || !site->inputs->config.dialect)
        return url;
    /* bookdown counts from the root, and a path from the top may start with the site's own folder.
     */
    const char *rest = *path == '/' ? strchr(path + 1, '/') : NULL;
    url = url_in(site, "", path, arena);
    return url || !rest || !rest[1] ? url : url_in(site, "", rest, arena);
}

/* Tools differ in how they make an id of a heading, but keep its letters in order. */
static bool have_same_letters(const char *a, const char *b)
{
    for (;; a++, b++) {
        while (*a && !(*a & 0x80) && !ascii_is_letter(*a) && !ascii_is_digit(*a))
            a++;
        while (*b && !(*b & 0x80) && !ascii_is_letter(*b) && !ascii_is_digit(*b))
            b++;
        if (!*a || ascii_lower(*a) != ascii_lower(*b))
            return !*a && !*b;
    }
}

static const char *id_like(const Page *page, const char *fragment)
{
    for (size_t i = 0; i < page->outline->anchors.count && i < MOST_ANCHORS_COMPARED; i++) {
        const Anchor *anchor = &page->outline->anchors.items[i];
        if (have_same_letters(anchor->id, fragment) ||
            (anchor->title && have_same_letters(anchor->title, fragment)))
            return anchor->id;
    }
    return NULL;
}

static Destination destination_of(const Target *target)
{
    return (Destination){.url = target->page->url, .fragment = target->anchor->id};
}

static Destination with_fragment(const Site *site, Destination destination, bool is_loosely_spelt)
{
    const Page *page =
        destination.url ? table_pointer(&site->pages_by_url, text_of(destination.url)) : NULL;
    if (page && destination.fragment && is_loosely_spelt &&
        !page_target(page, destination.fragment)) {
        const char *id = id_like(page, destination.fragment);
        destination.fragment = id ? id : destination.fragment;
    }
    return destination;
}

Destination site_destination(const Site *site, const Page *page, const char *address, Arena *arena)
{
    if (is_external(address))
        return (Destination){.is_external = true};
    const char *hash = strchr(address, '#');
    const char *fragment = hash && hash[1] ? percent_decoded(arena, text_of(hash + 1)) : NULL;
    const char *path = percent_decoded(arena, (Text){address, strcspn(address, "#?")});
    Destination destination = {.url = *path ? url_of_path(site, page, path, arena) : page->url,
                               .fragment = fragment};
    /* [words](#id) and [words](id) may name an id on any page. */
    const char *id = !*path ? fragment : !destination.url && !fragment ? path : NULL;
    const Target *target =
        id && !(!*path && page_target(page, id)) ? site_target(site, page, id) : NULL;
    if (target)
        return destination_of(target);
    if (!destination.url && site->is_loose)
        destination.is_external =
            path_exists(path_join(arena, path_folder(arena, page->file->path), path));
    return with_fragment(site, destination, site->inputs->config.dialect);
}

Destination site_destination_named(const Site *site, const Page *page, const char *address,
                                   Arena *arena)
{
    const char *hash = strrchr(address, '#');
    const char *name = arena_text(arena, text_trim((Text){address, strcspn(address, "#")}));
    Destination destination = {.url = *name ? url_named(site, page, name, arena) : page->url,
                               .fragment = hash && hash[1] ? hash + 1 : NULL};
    return with_fragment(site, destination, true);
}
