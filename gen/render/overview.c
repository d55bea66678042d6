#include "gen/render/overview.h"

#include "gen/render/describe.h"
#include "gen/util/files.h"

typedef struct Slice {
    size_t from, count;
} Slice;

/* What this part shows of a list of some length. */
static Slice slice_of(const Renderer *renderer, const OverviewPart *part, size_t length)
{
    size_t most = renderer->catalogue->overviews[part->kind].part_length;
    size_t from = part->index * most;
    return from < length ? (Slice){from, length - from < most ? length - from : most} : (Slice){0};
}

static Data slice_of_pointers(Renderer *renderer, const OverviewPart *part, Describer *describe,
                              const void *pointers, size_t length)
{
    Slice slice = slice_of(renderer, part, length);
    if (!slice.count)
        return data_list(renderer, 0);
    return data_list_of_pointers(renderer, describe,
                                 (const char *)pointers + slice.from * sizeof(void *), slice.count);
}

static Data slice_of_structs(Renderer *renderer, const OverviewPart *part, Describer *describe,
                             const void *structs, size_t size, size_t length)
{
    Slice slice = slice_of(renderer, part, length);
    if (!slice.count)
        return data_list(renderer, 0);
    return data_list_of(renderer, describe, (const char *)structs + slice.from * size, size,
                        slice.count);
}

static Data slice_of_claims(Renderer *renderer, const OverviewPart *part, const Claims *claims)
{
    return slice_of_pointers(renderer, part, describe_claim, claims->items, claims->count);
}

static Data slice_of_pages(Renderer *renderer, const OverviewPart *part, const Pages *pages)
{
    return slice_of_pointers(renderer, part, describe_page, pages->items, pages->count);
}

static Data describe_gap(Renderer *renderer, const void *subject)
{
    const PageGap *place = subject;
    const Gap *gap = place->gap;
    return RECORD(renderer, {"page", data_lazy(describe_page, place->page)},
                  {"line", data_number(gap->line)}, {"text", data_text(gap->text)},
                  {"reason", data_text(gap->reason)}, {"is_number", data_flag(gap->is_number)},
                  {"is_declared", data_flag(gap->is_declared)});
}

static Data describe_doubt(Renderer *renderer, const void *subject)
{
    const PageDoubt *place = subject;
    return RECORD(renderer, {"page", data_lazy(describe_page, place->page)},
                  {"line", data_number(place->doubt->line)},
                  {"reason", data_text(place->doubt->reason)});
}

static Data slice_of_gaps(Renderer *renderer, const OverviewPart *part)
{
    const Catalogue *catalogue = renderer->catalogue;
    return slice_of_structs(renderer, part, describe_gap, catalogue->gaps.items, sizeof(PageGap),
                            catalogue->gaps.count);
}

static Data describe_certificate(Renderer *renderer, const void *subject)
{
    const Certificate *certificate = subject;
    return RECORD(
        renderer, {"name", data_text(path_name(certificate->outline->path))},
        {"url", data_text(certificate->outline->path)},
        {"href", data_href(renderer, certificate->outline->path)},
        {"position", data_text(certificate->outline->position)},
        {"claim",
         data_lazy(describe_claim, certificate->page->claims.items[certificate->outline->claim])},
        {"page", data_lazy(describe_page, certificate->page)});
}

static Data part_href(Renderer *renderer, OverviewKind kind, size_t index)
{
    if (index >= renderer->catalogue->overviews[kind].part_count)
        return data_nil();
    return data_href(renderer,
                     catalogue_part_url(renderer->catalogue, kind, index, &renderer->arena));
}

static Data describe_parts(Renderer *renderer, const void *subject)
{
    const OverviewPart *part = subject;
    size_t count = renderer->catalogue->overviews[part->kind].part_count;
    if (count == 1)
        return data_nil();
    return RECORD(renderer, {"number", data_number(part->index + 1)}, {"count", data_number(count)},
                  {"first", part_href(renderer, part->kind, 0)},
                  {"previous", part_href(renderer, part->kind, part->index - 1)},
                  {"next", part_href(renderer, part->kind, part->index + 1)},
                  {"last", part_href(renderer, part->kind, count - 1)});
}

static Data describe_graph(Renderer *renderer, const void *part)
{
    const Claims *claims = &renderer->site->claims;
    Slice slice = slice_of(renderer, part, claims->count);
    return slice.count ? data_graph(renderer, claims->items + slice.from, slice.count) : data_nil();
}

static Data describe_folded_graph(Renderer *renderer, const void *part)
{
    const Claims *claims = &renderer->site->claims;
    Slice slice = slice_of(renderer, part, claims->count);
    return slice.count ? data_folded_graph(renderer, claims->items + slice.from, slice.count)
                       : data_nil();
}

static Data describe_overview(Renderer *renderer, const void *subject)
{
    const OverviewPart *part = subject;
    const Site *site = renderer->site;
    const Catalogue *catalogue = renderer->catalogue;
    DataField parts = {"parts", data_lazy(describe_parts, part)};
    switch (part->kind) {
    case OVERVIEW_EVIDENCE:
        return RECORD(
            renderer, parts, {"gaps", slice_of_gaps(renderer, part)},
            {"pages", slice_of_pages(renderer, part, &catalogue->checked_pages)},
            {"certificates",
             slice_of_structs(renderer, part, describe_certificate, catalogue->certificates.items,
                              sizeof(Certificate), catalogue->certificates.count)});
    case OVERVIEW_TRUST:
        return RECORD(
            renderer, parts, {"gaps", slice_of_gaps(renderer, part)},
            {"doubts", slice_of_structs(renderer, part, describe_doubt, catalogue->doubts.items,
                                        sizeof(PageDoubt), catalogue->doubts.count)},
            {"claims", slice_of_claims(renderer, part, &catalogue->trusted)});
    case OVERVIEW_GRAPH:
        return RECORD(renderer, parts, {"svg", data_lazy(describe_graph, part)},
                      {"folded", data_lazy(describe_folded_graph, part)});
    case OVERVIEW_BIBLIOGRAPHY:
        return RECORD(renderer, parts,
                      {"entries", slice_of_pointers(renderer, part, describe_bib_entry,
                                                    site->cited.items, site->cited.count)});
    case OVERVIEW_FUNCTIONS:
        return RECORD(renderer, parts, {"areas", data_function_areas(renderer)});
    case OVERVIEW_CONTENTS:
        return RECORD(renderer, parts, {"pages", slice_of_pages(renderer, part, &site->pages)});
    case OVERVIEW_NOT_FOUND:
        return RECORD(renderer, parts, {"url", data_href(renderer, renderer->url)});
    case OVERVIEW_CLAIMS:
        return RECORD(renderer, parts, {"group", data_nil()},
                      {"claims", slice_of_claims(renderer, part, &site->claims)});
    default:
        return RECORD(renderer, parts, {"group", data_text(group_name(part->kind))},
                      {"claims", slice_of_claims(renderer, part, &catalogue->groups[part->kind])});
    }
}

void render_overview(Renderer *renderer, OverviewPart part)
{
    const Catalogue *catalogue = renderer->catalogue;
    Sheet sheet = {catalogue_part_url(catalogue, part.kind, part.index, &renderer->arena),
                   catalogue->overviews[part.kind].template, data_lazy(describe_overview, &part)};
    renderer_make_sheet(renderer, &sheet);
}

static Data describe_redirect(Renderer *renderer, const void *subject)
{
    const Redirect *redirect = subject;
    const char *url = redirect->claim ? redirect->claim->url : redirect->to->url;
    return RECORD(
        renderer, {"page", data_lazy(describe_page, redirect->to)},
        {"claim", data_lazy(describe_claim, redirect->claim)}, {"href", data_href(renderer, url)},
        {"canonical", data_text(address_canonical(renderer->site, url, &renderer->arena))});
}

void render_redirect(Renderer *renderer, const Redirect *redirect)
{
    renderer_make(renderer, redirect->from, "redirect", data_lazy(describe_redirect, redirect));
}
