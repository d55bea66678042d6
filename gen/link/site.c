/* Questions that later stages ask of a linked site. */
#include "gen/link/linker.h"

#include "gen/latex/latex.h"
#include "gen/util/files.h"

const char *const standard_urls[STANDARD_PAGE_COUNT] = {
    "claims/index.html", "evidence.html",  "trust.html",    "graph.html",
    "bibliography.html", "functions.html", "contents.html", "404.html",
};

Body page_body(const Page *page, Arena *arena)
{
    return page->record ? record_body(page->record, arena) : (Body){0};
}

const char *page_path_at(const Page *page, Span span)
{
    return source_path_at(&(Source){page->file->path, .parts = page->outline->parts}, span.offset);
}

static const char *name_from_root(const Site *site, const char *path)
{
    const char *root = site->inputs->root;
    size_t length = strlen(root);
    while (length && root[length - 1] == '/')
        length--;
    if (site->is_loose || !length || strncmp(path, root, length) != 0 || path[length] != '/')
        return path;
    return path + length + strspn(path + length, "/");
}

const char *page_name_at(const Site *site, const Page *page, Span span)
{
    return name_from_root(site, page_path_at(page, span));
}

const char *page_source_name(const Site *site, const Page *page)
{
    return name_from_root(site, page->file->path);
}

static int compare_id(const void *id, const void *target)
{
    return strcmp(id, (*(Target *const *)target)->anchor->id);
}

const Target *page_target(const Page *page, const char *id)
{
    Target **found = bsearch(id, page->targets_by_id, page->outline->anchors.count,
                             sizeof *page->targets_by_id, compare_id);
    return found ? *found : NULL;
}

bool page_is_in_paper(const Page *page)
{
    return page->file && is_latex_name(page->file->name);
}

Text paper_target_key(Buffer *key, const Page *page, const char *id)
{
    key->length = 0;
    buffer_printf(key, "%s\n%s", page->file->path, id);
    return buffer_text(key);
}

const Target *site_target(const Site *site, const Page *page, const char *id)
{
    Buffer key = {0};
    const Target *own = page_is_in_paper(page)
                            ? table_pointer(&site->paper_targets, paper_target_key(&key, page, id))
                            : NULL;
    buffer_free(&key);
    if (own)
        return own;
    const Target *numbered = table_pointer(&site->targets, text_of(id));
    if (numbered && numbered->page == page)
        return numbered;
    /* In a lenient site, another page may have an equation with the same label. */
    const Target *near = page_target(page, id);
    if (numbered && (!near || near->anchor->kind == ANCHOR_PLAIN))
        return numbered;
    return near ? near : table_pointer(&site->far_targets, text_of(id));
}

static bool is_published(const Site *site, const char *url)
{
    for (StandardPage page = 0; page < STANDARD_PAGE_COUNT; page++)
        if (strcmp(standard_urls[page], url) == 0)
            return true;
    Text key = text_of(url);
    return table_find(&site->pages_by_url, key) || table_find(&site->assets_by_url, key) ||
           table_find(&site->other_urls, key) || strcmp(url, "evidence.json") == 0;
}

const char *site_url_of(const Site *site, const char *path, Arena *arena)
{
    const char *notebook = is_notebook_name(path) ? url_of_markdown(arena, path) : NULL;
    if (notebook && table_find(&site->pages_by_url, text_of(notebook)))
        return notebook;
    const char *spellings[] = {
        is_markdown_name(path) ? url_of_markdown(arena, path) : path,
        path_join(arena, path, "index.html"),
        arena_printf(arena, "%s.html", path),
    };
    for (size_t i = 0; i < COUNT_OF(spellings); i++)
        if (is_published(site, spellings[i]))
            return spellings[i];
    return NULL;
}

bool site_publishes(const Site *site, const InputFile *asset)
{
    return !site->inputs->is_foreign ||
           (table_find(&site->linked_urls, text_of(asset->name)) &&
            table_pointer(&site->assets_by_url, text_of(asset->name)) == asset);
}

const char *claim_status_name(ClaimStatus status)
{
    static const char *const names[] = {"refuted", "unchecked", "bounded",
                                        "cited",   "computed",  "proved"};
    return names[status];
}

bool claim_needs_evidence(const Claim *claim)
{
    ClaimKind kind = claim->outline->keys.kind;
    return kind != CLAIM_DEFINITION && kind != CLAIM_REMARK && kind != CLAIM_EXERCISE;
}

bool claim_is_backed(const Claim *claim)
{
    return claim->status > CLAIM_UNCHECKED && !claim->refuted_by.count &&
           !claim->rests_on[CLAIM_REFUTED] && !claim->rests_on[CLAIM_UNCHECKED] &&
           !claim->rests_on_disputed;
}
