/* Shares the site's files among the workers. */
#include "gen/render/render.h"

#include "base/threads.h"
#include "gen/render/describe.h"
#include "gen/render/overview.h"
#include "gen/render/rerun.h"
#include "gen/render/search_text.h"

#include <pthread.h>
#include <stdatomic.h>

typedef struct RenderWorker {
    Renderer renderer;
    Arena problems;
    size_t failed_job;
} RenderWorker;

/* The jobs are the pages, then the overviews' parts, then the redirects, then the rest. */
typedef struct Rendering {
    const Site *site;
    Catalogue catalogue;
    Theme theme;
    VECTOR(OverviewPart) parts;
    SearchIndex *search; /* NULL when one page is rendered alone */
    RenderWorker *workers;
    unsigned worker_count;
    atomic_size_t first_failed_job;
    pthread_mutex_t lock; /* guards the attachments */
    Table attachments;    /* the paths already published */
} Rendering;

static void publish_attachments(Rendering *rendering, Renderer *renderer)
{
    for (size_t i = 0; i < renderer->body.attachments.count; i++) {
        const Attachment *attachment = &renderer->body.attachments.items[i];
        bool is_new;
        pthread_mutex_lock(&rendering->lock);
        table_add(&rendering->attachments, text_of(attachment->path), &is_new);
        pthread_mutex_unlock(&rendering->lock);
        if (is_new)
            renderer_publish(renderer, attachment->path, attachment->contents);
    }
}

static void make_claim_pages(Renderer *renderer, const Node *parent)
{
    for (const Node *node = parent->first_child; node; node = node->next) {
        if (node->kind == NODE_CLAIM && !node->claim->explains) {
            const Claim *claim = renderer->page->claims.items[node->result - 1];
            ArenaMark mark = arena_mark(&renderer->arena);
            renderer_make_sheet(renderer, &(Sheet){claim->url, "claim_page",
                                                   data_lazy(describe_claim_article, node),
                                                   claim->page, claim});
            arena_rewind(&renderer->arena, mark);
        }
        make_claim_pages(renderer, node);
    }
}

static void make_page(Rendering *rendering, unsigned worker, const Page *page)
{
    Renderer *renderer = &rendering->workers[worker].renderer;
    renderer->page = page;
    renderer->body = page_body(page, &renderer->arena);
    rerun_prepare(renderer);
    renderer_make_sheet(renderer,
                        &(Sheet){page->url, "page", data_lazy(describe_article, page), page});
    if (page->claims.count)
        make_claim_pages(renderer, renderer->body.root);
    const char *source_url = page_source_url(rendering->site, page, &renderer->arena);
    if (source_url)
        renderer_publish(renderer, source_url, renderer->body.source.text);
    publish_attachments(rendering, renderer);
    if (rendering->search)
        search_add_page(renderer, rendering->search, worker);
}

static void make_job(Rendering *rendering, unsigned worker, size_t job)
{
    const Site *site = rendering->site;
    Renderer *renderer = &rendering->workers[worker].renderer;
    size_t parts_from = site->pages.count, redirects_from = parts_from + rendering->parts.count;
    if (job < parts_from) {
        make_page(rendering, worker, site->pages.items[job]);
    } else if (job < redirects_from) {
        render_overview(renderer, rendering->parts.items[job - parts_from]);
    } else if (job < redirects_from + site->redirects.count) {
        render_redirect(renderer, &site->redirects.items[job - redirects_from]);
    } else {
        render_sitemap(renderer);
        renderer->has_failed |= !theme_publish(&rendering->theme, renderer->output);
    }
}

/* Jobs after a failed one are skipped and jobs before it are not, so the failure that is reported
 * does not depend on the workers. */
static void run_job(void *context, unsigned worker, size_t job)
{
    Rendering *rendering = context;
    RenderWorker *own = &rendering->workers[worker];
    size_t failed = atomic_load(&rendering->first_failed_job);
    if (job > failed)
        return;
    make_job(rendering, worker, job);
    own->renderer.page = NULL;
    arena_reset(&own->renderer.arena);
    if (!own->renderer.has_failed)
        return;
    own->failed_job = job;
    while (job < failed &&
           !atomic_compare_exchange_weak(&rendering->first_failed_job, &failed, job))
        continue;
}

static bool begin(Rendering *rendering, const Site *site, unsigned workers, Output *output,
                  Problems *problems)
{
    *rendering = (Rendering){site, .worker_count = workers, .first_failed_job = SIZE_MAX};
    if (!theme_load(&rendering->theme, site, problems)) {
        theme_free(&rendering->theme);
        return false;
    }
    catalogue_make(&rendering->catalogue, site);
    pthread_mutex_init(&rendering->lock, NULL);
    rendering->workers = memory_zeroed(workers, sizeof(RenderWorker));
    for (RenderWorker *worker = rendering->workers; worker < rendering->workers + workers; worker++)
        worker->renderer = (Renderer){site, &rendering->catalogue, &rendering->theme, output,
                                      .problems = {&worker->problems}};
    return true;
}

static void finish(Rendering *rendering, Problems *problems)
{
    for (unsigned i = 0; i < rendering->worker_count; i++) {
        RenderWorker *worker = &rendering->workers[i];
        if (worker->failed_job == rendering->first_failed_job)
            problems_add_all(problems, &worker->renderer.problems);
        templates_close(&worker->renderer.templates);
        buffer_free(&worker->renderer.out);
        arena_free(&worker->renderer.arena);
        arena_free(&worker->problems);
    }
    free(rendering->workers);
    VECTOR_FREE(&rendering->parts);
    table_free(&rendering->attachments);
    pthread_mutex_destroy(&rendering->lock);
    catalogue_free(&rendering->catalogue);
    theme_free(&rendering->theme);
}

void render_site(const Site *site, unsigned workers, Output *output, Problems *problems)
{
    Rendering rendering;
    if (!begin(&rendering, site, workers, output, problems))
        return;
    for (OverviewKind kind = 0; kind < OVERVIEW_COUNT; kind++)
        for (size_t i = 0; i < rendering.catalogue.overviews[kind].part_count; i++)
            VECTOR_PUSH(&rendering.parts, (OverviewPart){kind, i});
    rendering.search = search_index_new(site->pages.count, workers, output);
    size_t jobs = site->pages.count + rendering.parts.count + site->redirects.count + 1;
    threads_run(workers, 0, jobs, run_job, &rendering);
    search_index_finish(rendering.search);
    finish(&rendering, problems);
}

void render_page(const Site *site, const Page *page, Output *output, Problems *problems)
{
    Rendering rendering;
    if (!begin(&rendering, site, 1, output, problems))
        return;
    run_job(&rendering, 0, page->index);
    finish(&rendering, problems);
}
