#include "gen/render/address.h"

#include "gen/util/files.h"

bool url_is_taken(const Site *site, const char *url)
{
    Text key = text_of(url);
    return table_find(&site->pages_by_url, key) || table_find(&site->assets_by_url, key) ||
           table_find(&site->other_urls, key);
}

const char *url_giving_way(const Site *site, const char *url, Arena *arena)
{
    while (url_is_taken(site, url)) {
        const char *name = path_name(url);
        url = arena_printf(arena, "%.*ssurely-%s", (int)(name - url), url, name);
    }
    return url;
}

const char *address_between(const char *from, const char *to, const char *fragment, Arena *arena)
{
    size_t shared = 0, i = 0;
    for (; from[i] && from[i] == to[i]; i++)
        if (from[i] == '/')
            shared = i + 1;
    if (fragment && from[i] == to[i])
        shared = i;
    from += shared;
    to += shared;
    Buffer address = {0};
    for (; *from; from++)
        if (*from == '/')
            buffer_add(&address, "../");
    buffer_add_percent_encoded(&address, text_of(to), PLAIN_IN_PATH);
    if (fragment) {
        buffer_add_char(&address, '#');
        buffer_add_percent_encoded(&address, text_of(fragment), PLAIN_IN_PATH ":");
    }
    return buffer_finish(&address, arena);
}

const char *address_under(const char *base, const char *path, Arena *arena)
{
    Buffer address = {0};
    buffer_add(&address, base);
    if (*base && !text_ends_with(text_of(base), "/"))
        buffer_add_char(&address, '/');
    buffer_add_percent_encoded(&address, text_of(path), PLAIN_IN_PATH);
    return buffer_finish(&address, arena);
}

const char *address_canonical(const Site *site, const char *url, Arena *arena)
{
    if (!site->base_url)
        return NULL;
    const char *name = path_name(url);
    if (strcmp(name, "index.html") == 0)
        url = arena_text(arena, (Text){url, (size_t)(name - url)});
    return address_under(address_tidied(site->base_url, arena), url, arena);
}

const char *address_tidied(const char *address, Arena *arena)
{
    Buffer tidied = {0};
    buffer_add_percent_encoded(&tidied, text_of(address), PLAIN_IN_ADDRESS);
    return buffer_finish(&tidied, arena);
}
