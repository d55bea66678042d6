/* Arranges the pages as a book: each folder's index page is the parent of what is in it. */
#include "gen/link/linker.h"

#include "gen/document/tree.h"
#include "gen/util/files.h"

static const char index_name[] = "index.html";

static Text without_extension(const char *name)
{
    const char *dot = strrchr(name, '.');
    return (Text){name, dot ? (size_t)(dot - name) : strlen(name)};
}

const char *url_of_markdown(Arena *arena, const char *name)
{
    Text folder = {name, (size_t)(path_name(name) - name)};
    Text stem = without_extension(path_name(name));
    if (text_is_any_case(stem, "index") || text_is_any_case(stem, "readme") ||
        text_is(stem, "_index"))
        stem = text_of("index");
    char *url = arena_bytes(arena, folder.length + stem.length + sizeof ".html");
    memcpy(url, folder.data, folder.length);
    memcpy(url + folder.length, stem.data, stem.length);
    memcpy(url + folder.length + stem.length, ".html", sizeof ".html");
    return url;
}

static bool is_index(const Page *page)
{
    return strcmp(path_name(page->url), index_name) == 0;
}

/* A page is known by its file's name, and an index page by its folder's. */
static Text short_name(const Page *page)
{
    const char *name = path_name(page->url);
    if (!is_index(page))
        return without_extension(name);
    if (name == page->url)
        return text_of("");
    const char *start = name - 1;
    while (start > page->url && start[-1] != '/')
        start--;
    return (Text){start, (size_t)(name - 1 - start)};
}

static const char *title_of(Linker *linker, const Page *page)
{
    if (page->outline->front.title && *page->outline->front.title)
        return page->outline->front.title;
    Text name = short_name(page);
    if (!name.length)
        return linker->site->inputs->config.title ? linker->site->inputs->config.title : "Contents";
    char *title = arena_text(linker->arena, name);
    for (char *c = strchr(title, ' ') ? "" : title; *c; c++)
        if (*c == '-' || *c == '_')
            *c = ' ';
    if (*title >= 'a' && *title <= 'z')
        *title -= 'a' - 'A';
    return title;
}

static Page *new_page(Linker *linker, const char *url, const InputFile *file,
                      const PageRecord *record)
{
    static const Outline no_outline;
    Page *page = ARENA_NEW(linker->arena, Page);
    *page = (Page){file, url, .outline = record ? &record->outline : &no_outline, .record = record};
    page->title = title_of(linker, page);
    return page;
}

static void adopt(Linker *linker, Page *page);

/* A folder with no index page gets an empty one. */
static Page *index_page(Linker *linker, const char *folder)
{
    const char *url = path_join(linker->arena, folder, index_name);
    TableEntry *entry = table_add(&linker->site->pages_by_url, text_of(url), NULL);
    if (entry->pointer)
        return entry->pointer;
    Page *page = entry->pointer = new_page(linker, url, NULL, NULL);
    adopt(linker, page);
    return page;
}

static void adopt(Linker *linker, Page *page)
{
    if (page->parent || strcmp(page->url, index_name) == 0)
        return;
    const char *folder = path_folder(linker->arena, page->url);
    page->parent = index_page(linker, is_index(page) ? path_folder(linker->arena, folder) : folder);
    VECTOR_PUSH_IN(linker->arena, &page->parent->children, page);
}

static Text take_digits(Text *text)
{
    while (text->length > 1 && text->data[0] == '0' && ascii_is_digit(text->data[1]))
        *text = text_slice(*text, 1, text->length);
    Text digits = {text->data, 0};
    while (digits.length < text->length && ascii_is_digit(text->data[digits.length]))
        digits.length++;
    *text = text_slice(*text, digits.length, text->length);
    return digits;
}

/* Runs of digits compare as numbers, so 1.9 comes before 1.10 and part2 before part10. */
static int compare_naturally(Text a, Text b)
{
    while (a.length && b.length) {
        int order;
        if (ascii_is_digit(*a.data) && ascii_is_digit(*b.data)) {
            Text x = take_digits(&a), y = take_digits(&b);
            order = x.length == y.length ? memcmp(x.data, y.data, x.length)
                                         : (x.length < y.length ? -1 : 1);
        } else {
            order = (unsigned char)ascii_lower(*a.data) - (unsigned char)ascii_lower(*b.data);
            a = text_slice(a, 1, a.length);
            b = text_slice(b, 1, b.length);
        }
        if (order)
            return order;
    }
    return (a.length > 0) - (b.length > 0);
}

/* Pages that give an order come first. */
static int compare_orders(const char *a, const char *b)
{
    if (!a || !b)
        return !a - !b;
    if ((*a == '-') != (*b == '-'))
        return *a == '-' ? -1 : 1;
    int order = compare_naturally(text_of(a), text_of(b));
    return *a == '-' ? -order : order;
}

static int compare_siblings(const void *left, const void *right)
{
    const Page *a = *(Page *const *)left, *b = *(Page *const *)right;
    if (a->rank != b->rank)
        return a->rank - 1 < b->rank - 1 ? -1 : 1;
    int order = compare_orders(a->outline->front.order, b->outline->front.order);
    if (!order)
        order = compare_naturally(short_name(a), short_name(b));
    return order ? order : strcmp(a->url, b->url);
}

static void list_in_reading_order(Linker *linker, Page *page)
{
    Pages *pages = &linker->site->pages;
    page->index = pages->count;
    if (pages->count) {
        page->previous = pages->items[pages->count - 1];
        page->previous->next = page;
    }
    VECTOR_PUSH_IN(linker->arena, pages, page);
    VECTOR_SORT(&page->children, compare_siblings);
    for (size_t i = 0, counted = 0; i < page->children.count; i++) {
        Page *child = page->children.items[i];
        const char *label = child->outline->front.label;
        child->sibling_index = i;
        if (label)
            child->number = *label ? label : NULL;
        else if (page->number)
            child->number = arena_printf(linker->arena, "%s.%zu", page->number, ++counted);
        else
            child->number = arena_printf(linker->arena, "%zu", ++counted);
        list_in_reading_order(linker, child);
    }
}

static void report_clash(Linker *linker, const InputFile *file, const Page *page)
{
    problem_in_file(linker->problems, file->path, 0, STATUS_BAD_INPUT,
                    "this file and %s would both be published as %s",
                    page->file ? page->file->path : "its folder's list of contents", page->url);
}

/* Of files with one name, a wikilink means the one nearest the top. */
static void add_name(Linker *linker, const char *name, const char *url)
{
    TableEntry *entry =
        table_add(&linker->site->urls_by_name, text_of(name_key(linker->arena, name)), NULL);
    if (!entry->pointer || strlen(url) < strlen(entry->pointer))
        entry->pointer = (void *)url;
}

static void add_page(Linker *linker, const InputFile *file, const PageRecord *record)
{
    Site *site = linker->site;
    const char *url = record->outline.url;
    Page *page =
        new_page(linker, url ? url : url_of_markdown(linker->arena, file->name), file, record);
    if (record->outline.front.draft && !linker->options->drafts) {
        VECTOR_PUSH_IN(linker->arena, &site->drafts, page);
        return;
    }
    TableEntry *entry = table_add(&site->pages_by_url, text_of(page->url), NULL);
    if (entry->pointer) {
        report_clash(linker, file, entry->pointer);
        problems_add_all(linker->problems, &record->outline.problems);
    } else {
        entry->pointer = page;
        add_name(linker, file->name, page->url);
    }
}

static void add_assets(Linker *linker)
{
    Site *site = linker->site;
    for (size_t i = 0; i < site->inputs->assets.count; i++) {
        InputFile *asset = &site->inputs->assets.items[i];
        table_add(&site->assets_by_url, text_of(asset->name), NULL)->pointer = asset;
        add_name(linker, asset->name, asset->name);
        const Page *page = table_pointer(&site->pages_by_url, text_of(asset->name));
        if (page && !site->is_loose)
            report_clash(linker, asset, page);
    }
}

/* NULL for an entry that shows nothing. A part with no page gets an empty one. */
static Page *listed_page(Linker *linker, size_t index)
{
    Site *site = linker->site;
    const ContentsEntry *entry = &site->inputs->contents.items[index];
    if (entry->name)
        return table_pointer(&site->pages_by_url,
                             text_of(url_of_markdown(linker->arena, entry->name)));
    if (index + 1 == site->inputs->contents.count || entry[1].depth <= entry->depth)
        return NULL;
    const char *slug =
        heading_slug(linker->arena, text_clip(text_of(entry->title), ID_BYTES_LIMIT));
    const char *url = arena_printf(linker->arena, "part-%s.html", slug);
    if (table_find(&site->pages_by_url, text_of(url)))
        url = arena_printf(linker->arena, "part-%s~%zu.html", slug, index);
    return table_add(&site->pages_by_url, text_of(url), NULL)->pointer =
               new_page(linker, url, NULL, NULL);
}

static void follow_contents(Linker *linker)
{
    const Inputs *inputs = linker->site->inputs;
    Page *front = inputs->contents.count ? index_page(linker, "") : NULL, *last = front;
    for (size_t i = 0; i < inputs->contents.count; i++) {
        const ContentsEntry *entry = &inputs->contents.items[i];
        while (last != front && inputs->contents.items[last->rank - 1].depth >= entry->depth)
            last = last->parent;
        Page *page = listed_page(linker, i);
        if (!page || page == front || page->parent)
            continue;
        if (entry->title && !page->outline->front.title)
            page->title = entry->title;
        page->rank = i + 1;
        page->parent = last;
        VECTOR_PUSH_IN(linker->arena, &last->children, page);
        last = page;
    }
}

void link_pages(Linker *linker, PageRecord *const *records)
{
    Site *site = linker->site;
    for (size_t i = 0; i < site->inputs->pages.count; i++)
        for (const PageRecord *record = records[i]; record; record = record->next)
            add_page(linker, &site->inputs->pages.items[i], record);
    follow_contents(linker);
    for (size_t i = 0, written = site->pages_by_url.entries.count; i < written; i++)
        adopt(linker, site->pages_by_url.entries.items[i].pointer);
    list_in_reading_order(linker, index_page(linker, ""));
    add_assets(linker);
}
