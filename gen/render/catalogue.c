#include "gen/render/catalogue.h"

#include "gen/render/address.h"

enum { ROWS_PER_PART = 200, GRAPH_NODES_PER_PART = 600 };

static const char *const standard_templates[STANDARD_PAGE_COUNT] = {
    "claims", "evidence", "trust", "graph", "bibliography", "functions", "contents", "not_found",
};

size_t claim_group(const Claim *claim)
{
    bool has_status = claim_needs_evidence(claim) || claim->status != CLAIM_UNCHECKED;
    return has_status ? (size_t)claim->status : GROUP_DEFINITIONS;
}

const char *group_name(size_t group)
{
    return group == GROUP_DEFINITIONS ? "definitions" : claim_status_name((ClaimStatus)group);
}

static bool is_trusted(const Claim *claim)
{
    if (claim->status == CLAIM_REFUTED)
        return false;
    if (claim_group(claim) == GROUP_DEFINITIONS)
        return claim->refutation != REFUTATION_NONE;
    return !claim_is_backed(claim) || claim->status < CLAIM_COMPUTED ||
           claim->rests_on[CLAIM_BOUNDED] || claim->rests_on_cited;
}

static void gather_claims(Catalogue *catalogue)
{
    const Claims *claims = &catalogue->site->claims;
    for (size_t i = 0; i < claims->count; i++) {
        Claims *group = &catalogue->groups[claim_group(claims->items[i])];
        VECTOR_PUSH_IN(&catalogue->arena, group, claims->items[i]);
        if (is_trusted(claims->items[i]))
            VECTOR_PUSH_IN(&catalogue->arena, &catalogue->trusted, claims->items[i]);
    }
}

static void gather_page(Catalogue *catalogue, Page *page, Table *certificates)
{
    Arena *arena = &catalogue->arena;
    const Outline *outline = page->outline;
    if (outline->tally.checks)
        VECTOR_PUSH_IN(arena, &catalogue->checked_pages, page);
    coverage_add(&catalogue->coverage, outline->coverage);
    for (size_t i = 0; i < outline->doubts.count; i++)
        VECTOR_PUSH_IN(arena, &catalogue->doubts, (PageDoubt){page, &outline->doubts.items[i]});
    for (size_t i = 0; i < outline->certificates.count; i++) {
        bool is_new;
        table_add(certificates, text_of(outline->certificates.items[i].path), &is_new);
        if (is_new)
            VECTOR_PUSH_IN(arena, &catalogue->certificates,
                           (Certificate){page, &outline->certificates.items[i]});
    }
}

static void gather_gaps(Catalogue *catalogue, bool are_numbers)
{
    const Pages *pages = &catalogue->site->pages;
    for (size_t i = 0; i < pages->count; i++) {
        const Outline *outline = pages->items[i]->outline;
        for (size_t j = 0; j < outline->gaps.count; j++) {
            if (outline->gaps.items[j].is_number != are_numbers)
                continue;
            VECTOR_PUSH_IN(&catalogue->arena, &catalogue->gaps,
                           (PageGap){pages->items[i], &outline->gaps.items[j]});
            catalogue->number_gap_count += are_numbers;
        }
    }
}

static size_t larger(size_t a, size_t b)
{
    return a > b ? a : b;
}

/* The length of the longest list that an overview shows. */
static size_t length_of(const Catalogue *catalogue, OverviewKind kind)
{
    switch (kind) {
    case OVERVIEW_CLAIMS:
    case OVERVIEW_GRAPH:
        return catalogue->site->claims.count;
    case OVERVIEW_EVIDENCE:
        return larger(catalogue->checked_pages.count,
                      larger(catalogue->gaps.count, catalogue->certificates.count));
    case OVERVIEW_TRUST:
        return larger(catalogue->trusted.count,
                      larger(catalogue->gaps.count, catalogue->doubts.count));
    case OVERVIEW_BIBLIOGRAPHY:
        return catalogue->site->cited.count;
    case OVERVIEW_CONTENTS:
        return catalogue->site->pages.count;
    case OVERVIEW_FUNCTIONS:
    case OVERVIEW_NOT_FOUND:
        return 0;
    default:
        return catalogue->groups[kind].count;
    }
}

static Overview plan_overview(Catalogue *catalogue, OverviewKind kind)
{
    Arena *arena = &catalogue->arena;
    size_t standard = larger(kind, OVERVIEW_CLAIMS) - OVERVIEW_CLAIMS;
    Overview overview = {standard_urls[standard], standard_templates[standard],
                         kind == OVERVIEW_GRAPH ? GRAPH_NODES_PER_PART : ROWS_PER_PART};
    overview.part_count =
        (length_of(catalogue, kind) + overview.part_length - 1) / overview.part_length;
    if (kind < OVERVIEW_CLAIMS)
        overview.url = arena_printf(arena, "claims/status/%s.html", group_name(kind));
    else
        overview.part_count = larger(overview.part_count, 1);
    overview.url = url_giving_way(catalogue->site, overview.url, arena);
    return overview;
}

void catalogue_make(Catalogue *catalogue, const Site *site)
{
    *catalogue = (Catalogue){site};
    gather_claims(catalogue);
    const Pairs *macros = &site->inputs->config.macros;
    for (const Pair *macro = macros->items; macros->count && macro < macros->items + macros->count;
         macro++)
        table_add(&catalogue->macros, text_of(macro->key + (*macro->key == '\\')), NULL)->pointer =
            (void *)macro->value;
    Table certificates = {0};
    for (size_t i = 0; i < site->pages.count; i++)
        gather_page(catalogue, site->pages.items[i], &certificates);
    table_free(&certificates);
    gather_gaps(catalogue, false);
    gather_gaps(catalogue, true);
    catalogue->cited_index =
        ARENA_ARRAY(&catalogue->arena, size_t, site->bibliography.entries.count);
    for (size_t i = 0; i < site->cited.count; i++)
        catalogue->cited_index[site->cited.items[i] - site->bibliography.entries.items] = i;
    for (OverviewKind kind = 0; kind < OVERVIEW_COUNT; kind++)
        catalogue->overviews[kind] = plan_overview(catalogue, kind);
}

void catalogue_free(Catalogue *catalogue)
{
    table_free(&catalogue->macros);
    arena_free(&catalogue->arena);
}

const char *catalogue_part_url(const Catalogue *catalogue, OverviewKind kind, size_t part,
                               Arena *arena)
{
    const char *first = catalogue->overviews[kind].url;
    if (!part)
        return first;
    int stem = (int)(strlen(first) - strlen(".html"));
    return url_giving_way(catalogue->site,
                          arena_printf(arena, "%.*s/%zu.html", stem, first, part + 1), arena);
}

const char *catalogue_item_url(const Catalogue *catalogue, OverviewKind kind, size_t item,
                               Arena *arena)
{
    return catalogue_part_url(catalogue, kind, item / catalogue->overviews[kind].part_length,
                              arena);
}
