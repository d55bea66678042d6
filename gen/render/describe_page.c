/* The site, its pages, and the menu that leads among them. */
#include "gen/render/describe.h"

#include "gen/render/prose.h"
#include "gen/render/rerun.h"
#include "gen/util/embedded.h"
#include "gen/util/files.h"

/* A list of pages shows whole up to the first length. In the menu, a longer one shows a window. */
enum { WHOLE_MENU = 24, MENU_WINDOW = 11, LISTED_CHILDREN = 100 };

static Data overview_href(Renderer *renderer, OverviewKind kind)
{
    const Overview *overview = &renderer->catalogue->overviews[kind];
    return data_href(renderer, overview->part_count ? overview->url : NULL);
}

static Data describe_groups(Renderer *renderer, const void *subject)
{
    const Catalogue *catalogue = subject;
    static const size_t order[GROUP_COUNT] = {CLAIM_PROVED,     CLAIM_COMPUTED,  CLAIM_BOUNDED,
                                              CLAIM_CITED,      CLAIM_UNCHECKED, CLAIM_REFUTED,
                                              GROUP_DEFINITIONS};
    Data groups = data_list(renderer, GROUP_COUNT);
    for (size_t i = 0; i < GROUP_COUNT; i++)
        groups.items[i] = RECORD(renderer, {"name", data_text(group_name(order[i]))},
                                 {"count", data_number(catalogue->groups[order[i]].count)},
                                 {"href", overview_href(renderer, (OverviewKind)order[i])});
    return groups;
}

static Data describe_counts(Renderer *renderer, const void *subject)
{
    const Site *site = subject;
    const Coverage *coverage = &renderer->catalogue->coverage;
    return RECORD(renderer, {"pages", data_number(site->pages.count)},
                  {"claims", data_number(site->claims.count)},
                  {"trusted_claims", data_number(renderer->catalogue->trusted.count)},
                  {"checks", data_number(site->tally.checks)},
                  {"bounded_checks", data_number(site->tally.bounded)},
                  {"cases", data_number(site->tally.cases)}, {"gaps", data_number(site->gap_count)},
                  {"number_gaps", data_number(renderer->catalogue->number_gap_count)},
                  {"doubts", data_number(renderer->catalogue->doubts.count)},
                  {"relations", data_number(coverage->relations)},
                  {"checked_relations", data_number(coverage->checked)},
                  {"relations_with_variables", data_number(coverage->with_variables)},
                  {"unread_relations", data_number(coverage->unread)},
                  {"declared_gaps", data_number(site->declared_gap_count)},
                  {"certificates", data_number(renderer->catalogue->certificates.count)},
                  {"references", data_number(site->cited.count)});
}

static Data describe_links(Renderer *renderer, const void *subject)
{
    const Site *site = subject;
    return RECORD(renderer, {"home", data_href(renderer, site->pages.items[0]->url)},
                  {"claims", overview_href(renderer, OVERVIEW_CLAIMS)},
                  {"evidence", overview_href(renderer, OVERVIEW_EVIDENCE)},
                  {"trust", overview_href(renderer, OVERVIEW_TRUST)},
                  {"graph", overview_href(renderer, OVERVIEW_GRAPH)},
                  {"bibliography", overview_href(renderer, OVERVIEW_BIBLIOGRAPHY)},
                  {"functions", overview_href(renderer, OVERVIEW_FUNCTIONS)},
                  {"contents", overview_href(renderer, OVERVIEW_CONTENTS)});
}

Data describe_site(Renderer *renderer, const void *subject)
{
    const Site *site = subject;
    const char *root = href_to(renderer, "", NULL);
    return RECORD(
        renderer, {"title", data_text(site->title)}, {"links", data_lazy(describe_links, site)},
        {"root", data_text(root)},
        {"assets", data_text(address_under(root, renderer->theme->folder, &renderer->arena))},
        {"lang", data_text(site->lang)}, {"base_url", data_text(site->base_url)},
        {"program_url", data_text(is_web_address(source_origin) ? source_origin : NULL)},
        {"flags", data_text(site->flags)},
        {"source_url",
         data_text(site->inputs->config.source_url
                       ? address_tidied(site->inputs->config.source_url, &renderer->arena)
                       : NULL)},
        {"version", data_text(SURELY_VERSION)}, {"lean_ran", data_flag(site->lean_ran)},
        {"lean_version", data_text(site->lean_version)},
        {"counts", data_lazy(describe_counts, site)},
        {"groups", data_lazy(describe_groups, renderer->catalogue)},
        {"front_page", data_lazy(describe_page, site->pages.items[0])});
}

static Data describe_datum(Renderer *renderer, const void *subject)
{
    const Datum *datum = subject;
    const Datum *children = datum->children.items;
    size_t count = datum->children.count;
    if (datum->kind == DATUM_TEXT)
        return data_text(datum->text);
    if (datum->kind == DATUM_LIST)
        return data_list_of(renderer, describe_datum, children, sizeof *children, count);
    Data map = {DATA_MAP, (uint32_t)count,
                .fields = ARENA_ARRAY(&renderer->arena, DataField, count)};
    for (size_t i = 0; i < count; i++)
        map.fields[i] = (DataField){children[i].key, data_lazy(describe_datum, &children[i])};
    return map;
}

static Data describe_children(Renderer *renderer, const void *subject)
{
    const Pages *children = subject;
    size_t count = children->count < LISTED_CHILDREN ? children->count : LISTED_CHILDREN;
    return data_list_of_pointers(renderer, describe_page, children->items, count);
}

/* Stands for `count` pages that a list leaves out, and leads to them in the contents. */
static Data pages_left_out(Renderer *renderer, const Page *first, size_t count)
{
    const char *url =
        catalogue_item_url(renderer->catalogue, OVERVIEW_CONTENTS, first->index, &renderer->arena);
    return RECORD(renderer, {"left_out", data_number(count)}, {"href", data_href(renderer, url)});
}

static Data describe_more_children(Renderer *renderer, const void *subject)
{
    const Pages *children = subject;
    if (children->count <= LISTED_CHILDREN)
        return data_nil();
    return pages_left_out(renderer, children->items[LISTED_CHILDREN],
                          children->count - LISTED_CHILDREN);
}

const char *page_source_url(const Site *site, const Page *page, Arena *arena)
{
    if (!page->file || site->inputs->config.source_url)
        return NULL;
    if (is_notebook_name(page->file->name))
        return url_giving_way(site, arena_printf(arena, "%s.md", page->file->name), arena);
    if (!page->outline->url || !text_ends_with(text_of(page->file->name), ".tex"))
        return url_giving_way(site, page->file->name, arena);
    /* Each page of a paper publishes the lines that it came from. */
    int stem = (int)(strlen(page->url) - strlen(".html"));
    return url_giving_way(site, arena_printf(arena, "%.*s.tex", stem, page->url), arena);
}

static Data describe_source(Renderer *renderer, const void *subject)
{
    const Page *page = subject;
    Arena *arena = &renderer->arena;
    const char *name = page_source_name(renderer->site, page);
    const char *url = page_source_url(renderer->site, page, arena);
    const char *base = renderer->site->inputs->config.source_url;
    return RECORD(
        renderer, {"file", data_text(name)},
        {"href", url ? data_href(renderer, url)
                     : data_text(address_under(address_tidied(base, arena), name, arena))});
}

static size_t depth_of(const Page *page)
{
    size_t depth = 0;
    for (; page->parent; page = page->parent)
        depth++;
    return depth;
}

static Data describe_ancestors(Renderer *renderer, const void *subject)
{
    const Page *page = subject;
    Data ancestors = data_list(renderer, page->parent ? depth_of(page) - 1 : 0);
    size_t unfilled = ancestors.count;
    for (page = page->parent; page && unfilled; page = page->parent)
        ancestors.items[--unfilled] = data_lazy(describe_page, page);
    return ancestors;
}

Data describe_page(Renderer *renderer, const void *subject)
{
    static const Datum no_keys = {DATUM_MAP};
    const Page *page = subject;
    const Outline *outline = page->outline;
    return RECORD(
        renderer, {"title", data_text(page->title)}, {"href", data_href(renderer, page->url)},
        {"number", data_text(page->number)},
        {"typeset_title", data_typeset(outline->typeset_title, page->title)},
        {"typeset_summary", data_typeset(outline->typeset_summary, outline->front.summary)},
        {"summary", data_text(outline->front.summary)}, {"url", data_text(page->url)},
        {"depth", data_number(depth_of(page))}, {"is_front", data_flag(!page->parent)},
        {"division", data_text(outline->front.division)},
        {"ancestors", data_lazy(describe_ancestors, page)},
        {"previous", data_lazy(describe_page, page->previous)},
        {"next", data_lazy(describe_page, page->next)},
        {"children", data_lazy(describe_children, &page->children)},
        {"more_children", data_lazy(describe_more_children, &page->children)},
        {"claims", data_lazy(describe_claims, &page->claims)},
        {"claim_count", data_number(page->claims.count)},
        {"check_count", data_number(outline->tally.checks)},
        {"cases", data_number(outline->tally.cases)},
        {"doubt_count", data_number(outline->doubts.count)},
        {"gap_count", data_number(outline->gaps.count)},
        {"source", data_lazy(describe_source, page->file ? page : NULL)},
        {"meta",
         data_lazy(describe_datum, outline->front.extra ? outline->front.extra : &no_keys)});
}

/* The child of `parent` that is or holds the page, or NULL. */
static const Page *child_toward(const Page *parent, const Page *page)
{
    while (page && page->parent != parent)
        page = page->parent;
    return page;
}

static Data menu_under(Renderer *renderer, const Page *parent, const Page *current);

static Data menu_entry(Renderer *renderer, const Page *page, const Page *open, const Page *current)
{
    return RECORD(renderer, {"left_out", data_nil()}, {"href", data_href(renderer, page->url)},
                  {"number", data_text(page->number)}, {"title", data_text(page->title)},
                  {"typeset_title", data_typeset(page->outline->typeset_title, page->title)},
                  {"is_current", data_flag(page == current && page->url == renderer->url)},
                  {"entries", page == open ? menu_under(renderer, page, current) : data_nil()});
}

static Data menu_under(Renderer *renderer, const Page *parent, const Page *current)
{
    const Pages *children = &parent->children;
    const Page *open = child_toward(parent, current);
    size_t from = 0, to = children->count;
    if (children->count > WHOLE_MENU) {
        size_t middle = open ? open->sibling_index : 0;
        from = middle > MENU_WINDOW / 2 ? middle - MENU_WINDOW / 2 : 0;
        to = from + MENU_WINDOW < children->count ? from + MENU_WINDOW : children->count;
        from = to - MENU_WINDOW;
    }
    Data menu = data_list(renderer, to - from + (from > 0) + (to < children->count));
    Data *entry = menu.items;
    if (from > 0)
        *entry++ = pages_left_out(renderer, children->items[0], from);
    for (size_t i = from; i < to; i++)
        *entry++ = menu_entry(renderer, children->items[i], open, current);
    if (to < children->count)
        *entry = pages_left_out(renderer, children->items[to], children->count - to);
    return menu;
}

static Data describe_menu(Renderer *renderer, const void *page)
{
    return menu_under(renderer, renderer->site->pages.items[0], page);
}

static Data describe_canonical(Renderer *renderer, const void *url)
{
    if (url == renderer->catalogue->overviews[OVERVIEW_NOT_FOUND].url)
        return data_nil();
    return data_text(address_canonical(renderer->site, url, &renderer->arena));
}

/* True once the content has been written, if it held a playable figure. */
static Data describe_has_play(Renderer *renderer, const void *subject)
{
    (void)subject;
    return data_flag(renderer->has_play);
}

Data describe_sheet(Renderer *renderer, const void *subject)
{
    const Sheet *sheet = subject;
    const Page *page = sheet->page;
    return RECORD(renderer, {"kind", data_text(sheet->template)},
                  {"page", data_lazy(describe_page, sheet->claim ? NULL : page)},
                  {"claim", data_lazy(describe_claim, sheet->claim)},
                  {"content", template_markup(renderer, sheet->template, sheet->data)},
                  {"data", sheet->data},
                  {"menu", data_lazy(describe_menu, page ? page : renderer->site->pages.items[0])},
                  {"canonical", data_lazy(describe_canonical, sheet->url)},
                  {"has_play", data_lazy(describe_has_play, sheet)});
}

static Data describe_heading(Renderer *renderer, const void *subject)
{
    const Node *heading = subject;
    return RECORD(renderer, {"href", data_text(href_to(renderer, renderer->url, heading->id))},
                  {"level", data_number(heading->number)},
                  {"title", data_markup(write_copy_of_children, heading)});
}

static void gather_headings(Renderer *renderer, const Node *parent, Nodes *headings)
{
    for (const Node *node = parent->first_child; node; node = node->next) {
        if (node->kind == NODE_HEADING && node->number <= 3 && !node_has_class(node, "unlisted"))
            VECTOR_PUSH_IN(&renderer->arena, headings, node);
        else if (node->kind == NODE_DIV || node->kind == NODE_CLAIM)
            gather_headings(renderer, node, headings);
    }
}

static Data describe_outline(Renderer *renderer, const void *root)
{
    Nodes headings = {0};
    gather_headings(renderer, root, &headings);
    return data_list_of_pointers(renderer, describe_heading, headings.items, headings.count);
}

static int compare_entries(const void *left, const void *right)
{
    const BibEntry *a = *(const BibEntry *const *)left, *b = *(const BibEntry *const *)right;
    return (a > b) - (a < b);
}

/* The publications that the page or its claims cite, in the bibliography's order. */
static Data describe_references(Renderer *renderer, const void *subject)
{
    const Page *page = subject;
    VECTOR(const BibEntry *) entries = {0};
    for (size_t i = 0; renderer->site->cited.count && i < page->outline->mentions.count; i++) {
        const Mention *mention = &page->outline->mentions.items[i];
        if (mention->kind != MENTION_LINK && !site_target(renderer->site, page, mention->target))
            VECTOR_PUSH_IN(
                &renderer->arena, &entries,
                bibliography_find(&renderer->site->bibliography, text_of(mention->target)));
    }
    for (size_t i = 0; i < page->claims.count; i++)
        for (size_t j = 0; j < page->claims.items[i]->citations.count; j++)
            VECTOR_PUSH_IN(&renderer->arena, &entries,
                           page->claims.items[i]->citations.items[j].entry);
    size_t count = 0;
    for (size_t i = 0; i < entries.count; i++)
        if (entries.items[i])
            entries.items[count++] = entries.items[i];
    entries.count = count;
    VECTOR_SORT(&entries, compare_entries);
    count = 0;
    for (size_t i = 0; i < entries.count; i++)
        if (!count || entries.items[i] != entries.items[count - 1])
            entries.items[count++] = entries.items[i];
    return data_list_of_pointers(renderer, describe_bib_entry, entries.items, count);
}

Data describe_article(Renderer *renderer, const void *page)
{
    const Node *root = renderer->body.root, *title = root ? node_title(root) : NULL;
    return RECORD(
        renderer, {"page", data_lazy(describe_page, page)},
        {"title", title ? data_markup(write_children, title) : data_text(renderer->page->title)},
        {"title_id", data_text(title ? title->id : NULL)},
        {"references", data_lazy(describe_references, page)},
        {"rerun_files", data_lazy(describe_rerun_files, root)},
        {"outline", data_lazy(describe_outline, root)},
        {"content", data_markup(write_children, root)});
}
