#include "gen/link/linker.h"

const Source *linker_source(Linker *linker, const Page *page)
{
    if (linker->quoted_page != page) {
        arena_reset(&linker->quoted_arena);
        linker->quoted = page_body(page, &linker->quoted_arena).source;
        linker->quoted_page = page;
    }
    return &linker->quoted;
}

const BibEntry *linker_cite(Linker *linker, Text key)
{
    const Bibliography *bibliography = &linker->site->bibliography;
    const BibEntry *entry = bibliography_find(bibliography, key);
    if (entry)
        linker->is_cited[entry - bibliography->entries.items] = true;
    return entry;
}

static void list_cited(Linker *linker)
{
    Site *site = linker->site;
    for (size_t i = 0; i < site->bibliography.entries.count; i++)
        if (linker->is_cited[i])
            VECTOR_PUSH_IN(linker->arena, &site->cited, &site->bibliography.entries.items[i]);
}

static void gather_findings(Linker *linker)
{
    Site *site = linker->site;
    for (size_t i = 0; i < site->pages.count; i++) {
        const Outline *outline = site->pages.items[i]->outline;
        problems_add_all(linker->problems, &outline->problems);
        tally_add(&site->tally, outline->tally);
        for (size_t j = 0; j < outline->gaps.count; j++)
            ++*(outline->gaps.items[j].is_declared ? &site->declared_gap_count : &site->gap_count);
    }
}

static void name_site(Linker *linker)
{
    Site *site = linker->site;
    const Config *config = &site->inputs->config;
    const char *base_url = linker->options->base_url ? linker->options->base_url : config->base_url;
    if (base_url && *base_url)
        site->base_url = arena_printf(linker->arena, "%s%s", base_url,
                                      text_ends_with(text_of(base_url), "/") ? "" : "/");
    site->lang = config->lang ? config->lang : "en";
    site->title = config->title ? config->title : site->pages.items[0]->title;
}

static Pairs own_bibliographies(Arena *arena, const Inputs *inputs, PageRecord *const *records)
{
    Pairs files = {0};
    for (size_t i = 0; i < inputs->pages.count; i++)
        for (size_t j = 0; records[i] && j < records[i]->outline.front.bibliographies.count; j++)
            VECTOR_PUSH_IN(arena, &files, records[i]->outline.front.bibliographies.items[j]);
    return files;
}

Site *link_site(Arena *arena, const Inputs *inputs, PageRecord *const *records,
                const LinkOptions *options, Problems *problems)
{
    Site *site = ARENA_NEW(arena, Site);
    site->inputs = inputs;
    site->scripts = options->scripts;
    site->flags = options->flags;
    site->lean_ran = options->backings->lean_ran;
    site->lean_version = options->backings->lean_version;
    site->is_loose = options->is_loose;
    Pairs own = own_bibliographies(arena, inputs, records);
    site->bibliography = bibliography_load(arena, inputs->root, &inputs->config, &own, problems);
    Linker linker = {arena, site, options, problems,
                     ARENA_ARRAY(arena, bool, site->bibliography.entries.count)};
    link_pages(&linker, records);
    name_site(&linker);
    gather_findings(&linker);
    link_targets(&linker);
    link_companions(&linker);
    link_redirects(&linker);
    link_mentions(&linker);
    link_claims(&linker);
    list_cited(&linker);
    link_statuses(&linker);
    if (options->strict)
        link_strictly(&linker);
    arena_free(&linker.quoted_arena);
    return site;
}

void site_free(Site *site)
{
    if (!site)
        return;
    bibliography_free(&site->bibliography);
    table_free(&site->pages_by_url);
    table_free(&site->assets_by_url);
    table_free(&site->targets);
    table_free(&site->paper_targets);
    table_free(&site->other_urls);
    table_free(&site->far_targets);
    table_free(&site->urls_by_name);
    table_free(&site->linked_urls);
}
