/* Finds what each link, reference, citation and redirect points at. */
#include "gen/link/linker.h"

#include "base/suggest.h"
#include "gen/util/files.h"

static const char *hint_for_anchor(Linker *linker, const Page *page, const char *id)
{
    if (linker->problems->list.count > MOST_SUGGESTIONS)
        return NULL;
    Suggestion guess = suggestion_for(text_of(id));
    for (size_t i = 0; i < page->outline->anchors.count; i++)
        suggestion_consider(&guess, page->outline->anchors.items[i].id);
    return guess.best ? arena_printf(linker->problems->arena, "did you mean '#%s'?", guess.best)
                      : NULL;
}

static bool names_a_draft(const Site *site, const char *address)
{
    Text name = text_of(path_name(address));
    name.length = strcspn(name.data, "#?");
    for (size_t i = 0; i < site->drafts.count; i++)
        if (text_is(name, path_name(site->drafts.items[i]->file->name)))
            return true;
    return false;
}

static Problem *report_dead(Problem *problem, const Mention *link)
{
    problem->status = link->may_be_dead ? STATUS_OK : problem->status;
    problem->cause = link->kind == MENTION_NAME ? "dead wikilink" : "dead link";
    return problem;
}

static void follow_link(Linker *linker, const Page *page, const Mention *link, Arena *scratch)
{
    Site *site = linker->site;
    Destination destination =
        (link->kind == MENTION_NAME ? site_destination_named
                                    : site_destination)(site, page, link->target, scratch);
    if (destination.is_external)
        return;
    if (!destination.url) {
        report_dead(page_fault(linker, page, link->span, "dead link: '%s' %s", link->target,
                               names_a_draft(site, link->target)
                                   ? "is a draft, which is not published"
                                   : "is no page or file of this site"),
                    link);
        return;
    }
    if (site->inputs->is_foreign)
        table_add(&site->linked_urls, text_of(destination.url), NULL);
    const Page *target = table_pointer(&site->pages_by_url, text_of(destination.url));
    if (target && destination.fragment && !target->outline->is_unread &&
        !page_target(target, destination.fragment))
        report_dead(page_fault(linker, page, link->span, "dead link: %s has no anchor '#%s'",
                               target->file ? target->file->path : target->url,
                               destination.fragment),
                    link)
            ->hint = hint_for_anchor(linker, target, destination.fragment);
}

static void follow_reference(Linker *linker, const Page *page, const Mention *mention)
{
    const char *id = mention->target;
    if (site_target(linker->site, page, id) || linker_cite(linker, text_of(id)))
        return;
    const char *hint = linker_hint_for_id(linker, id);
    const char *cause = mention->kind == MENTION_CITATION
                            ? "unknown citation: the bibliography has no key"
                            : "broken reference: no claim, figure or equation has the id";
    Problem *problem = page_fault(linker, page, mention->span, "%s '%s'", cause, id);
    problem->cause = cause;
    problem->hint = hint;
    if (linker->has_unread_page) {
        problem->status = STATUS_OK;
        problem->hint = "It may be on a page that could not be read.";
    }
}

void link_mentions(Linker *linker)
{
    Arena scratch = {0};
    for (size_t i = 0; i < linker->site->pages.count; i++)
        linker->has_unread_page |=
            linker->site->pages.items[i]->outline->is_unread &&
            problems_status(&linker->site->pages.items[i]->outline->problems);
    for (size_t i = 0; i < linker->site->pages.count; i++) {
        const Page *page = linker->site->pages.items[i];
        for (size_t j = 0; j < page->outline->mentions.count; j++) {
            const Mention *mention = &page->outline->mentions.items[j];
            if (mention->kind == MENTION_LINK || mention->kind == MENTION_NAME)
                follow_link(linker, page, mention, &scratch);
            else
                follow_reference(linker, page, mention);
            arena_reset(&scratch);
        }
    }
    arena_free(&scratch);
}

/* The file that stands at an old address, however it was written. NULL if it leaves the site. */
static const char *old_url(Arena *arena, const char *address)
{
    const char *path = path_tidy(arena, address);
    if (!path || text_ends_with(text_of(path), ".html") || text_ends_with(text_of(path), ".htm"))
        return path;
    if (is_markdown_name(path))
        return url_of_markdown(arena, path);
    return text_ends_with(text_of(address), "/") ? path_join(arena, path, "index.html")
                                                 : arena_printf(arena, "%s.html", path);
}

static void add_redirect(Linker *linker, const char *address, Redirect redirect, const char *path,
                         uint32_t line)
{
    Site *site = linker->site;
    const char *url = old_url(linker->arena, address);
    /* Obsidian lists a page's own name among its aliases. */
    if (url && !redirect.claim && strcmp(url, redirect.to->url) == 0)
        return;
    if (!url || site_url_of(site, url, linker->arena)) {
        problem_in_file(linker->problems, path, line,
                        settings_fault_status(&redirect.to->outline->settings),
                        "cannot redirect from '%s': %s", address,
                        url ? "that address is in use" : "it is outside the site");
        return;
    }
    table_add(&site->other_urls, text_of(url), NULL)->pointer = redirect.to;
    redirect.from = url;
    VECTOR_PUSH_IN(linker->arena, &site->redirects, redirect);
}

/* To a page, or to a claim's own page. `to` is NULL if the url is neither. */
static Redirect redirect_to(const Site *site, const char *url)
{
    Page *holder = table_pointer(&site->other_urls, text_of(url));
    for (size_t i = 0; holder && i < holder->claims.count; i++)
        if (strcmp(holder->claims.items[i]->url, url) == 0)
            return (Redirect){NULL, holder, holder->claims.items[i]};
    return (Redirect){NULL, table_pointer(&site->pages_by_url, text_of(url))};
}

void link_redirects(Linker *linker)
{
    Site *site = linker->site;
    const Config *config = &site->inputs->config;
    if (site->is_loose)
        return;
    for (size_t i = 0; i < config->redirects.count; i++) {
        const Pair *pair = &config->redirects.items[i];
        const char *path = path_tidy(linker->arena, pair->value);
        const char *url = path ? site_url_of(site, path, linker->arena) : NULL;
        Redirect redirect = url ? redirect_to(site, url) : (Redirect){0};
        if (redirect.to)
            add_redirect(linker, pair->key, redirect, config->path, pair->line);
        else
            problem_in_file(linker->problems, config->path, pair->line, STATUS_BAD_INPUT,
                            "cannot redirect to '%s': there is no such page", pair->value);
    }
    for (size_t i = 0; i < site->pages.count; i++) {
        Page *page = site->pages.items[i];
        const Strings *aliases = &page->outline->front.aliases;
        for (size_t j = 0; j < aliases->count; j++)
            add_redirect(linker, aliases->items[j], (Redirect){NULL, page}, page->file->path, 1);
    }
}
