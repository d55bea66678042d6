#include "gen/serve/preview.h"

#include "gen/render/render.h"
#include "gen/report/evidence.h"
#include "gen/serve/watch.h"
#include "gen/util/files.h"

#include <pthread.h>

enum { LARGEST_ASSET = 1 << 30 };

static uint64_t mix(uint64_t hash, uint64_t more)
{
    return word_hash(hash + 1) ^ word_hash(word_hash(more));
}

static uint64_t files_version(uint64_t hash, const InputFiles *files)
{
    for (size_t i = 0; i < files->count; i++)
        hash = mix(mix(hash, text_hash(text_of(files->items[i].path))), files->items[i].stamp);
    return mix(hash, files->count);
}

static uint64_t file_version(uint64_t hash, Build *build, const char *name)
{
    Arena arena = {0};
    Text text = {0};
    file_read(&arena, path_join(&arena, build->inputs.root, name), SOURCE_BYTES_LIMIT, &text,
              &(Error){0});
    hash = mix(hash, text_hash(text));
    arena_free(&arena);
    return hash;
}

/* Manuscripts and included files are known only from a build that has been checked. */
static uint64_t manuscripts_version(uint64_t hash, Build *build, const Site *site)
{
    for (size_t i = 0; site && i < site->inputs->included.count; i++) {
        const InputFile *file = &site->inputs->included.items[i];
        hash = mix(hash, site->inputs == &build->inputs ? file->stamp : file_stamp(file->path));
    }
    Table seen = {0};
    for (size_t i = 0; site && i < site->claims.count; i++) {
        const char *file = site->claims.items[i]->outline->keys.source.file;
        bool is_new = false;
        if (file)
            table_add(&seen, text_of(file), &is_new);
        if (is_new)
            hash = file_version(hash, build, file);
    }
    table_free(&seen);
    return hash;
}

static uint64_t inputs_version(Build *build)
{
    const Inputs *inputs = &build->inputs;
    uint64_t hash = mix(text_hash(inputs->config.text), build->problems.list.count);
    const InputFiles *lists[] = {&inputs->pages, &inputs->assets, &inputs->rules,
                                 &inputs->templates};
    for (size_t i = 0; i < COUNT_OF(lists); i++)
        hash = files_version(hash, lists[i]);
    hash = file_version(hash, build, "references.bib");
    for (size_t i = 0; i < inputs->config.bibliography.count; i++)
        hash = file_version(hash, build, inputs->config.bibliography.items[i]);
    return hash;
}

/* The page whose rendering writes this url, or NULL. */
static const Page *owner_of(const Site *site, const char *url)
{
    const Page *page = table_pointer(&site->pages_by_url, text_of(url));
    if (page || !text_starts_with(text_of(url), "claims/"))
        return page;
    page = table_pointer(&site->other_urls, text_of(url));
    for (size_t i = 0; page && i < page->claims.count; i++)
        if (strcmp(page->claims.items[i]->url, url) == 0)
            return page;
    return NULL;
}

typedef struct PreviewCollector {
    Output output; /* first, so that an Output is its Collector */
    const Site *site;
    Table files;
    Arena arena;
    pthread_mutex_t mutex;
} PreviewCollector;

static bool collect_shared(Output *output, const char *url, Text contents)
{
    PreviewCollector *collector = (PreviewCollector *)output;
    if (owner_of(collector->site, url))
        return true;
    pthread_mutex_lock(&collector->mutex);
    Text copy = {arena_text(&collector->arena, contents), contents.length};
    table_add(&collector->files, text_of(url), NULL)->pointer =
        arena_copy(&collector->arena, &copy, sizeof copy);
    pthread_mutex_unlock(&collector->mutex);
    return true;
}

static uint64_t theme_version(const Build *build)
{
    return files_version(0, &build->inputs.templates);
}

/* Renders the whole site, which also finds every fault in its templates. */
static void render_shared(Preview *preview, Build *build)
{
    PreviewCollector collector = {
        {collect_shared}, build->site, .mutex = PTHREAD_MUTEX_INITIALIZER};
    render_site(build->site, build->options.jobs, &collector.output, &build->problems);
    if (build == preview->good || problems_status(&build->problems) == STATUS_OK) {
        PreviewCollector old = {.files = preview->shared, .arena = preview->shared_arena};
        preview->shared = collector.files;
        preview->shared_arena = collector.arena;
        preview->shared_theme = theme_version(build);
        preview->is_shared_current = true;
        collector.files = old.files;
        collector.arena = old.arena;
    }
    table_free(&collector.files);
    arena_free(&collector.arena);
}

static void adopt(Preview *preview, Build *build)
{
    if (preview->latest != preview->good)
        build_free(preview->latest);
    preview->latest = build;
    if (problems_status(&build->problems) != STATUS_OK)
        return;
    if (!preview->good || preview->shared_theme != theme_version(build))
        render_shared(preview, build);
    else
        preview->is_shared_current = false;
    if (problems_status(&build->problems) != STATUS_OK)
        return;
    build_free(preview->good);
    preview->good = build;
}

bool preview_look(Preview *preview)
{
    Build *build = build_new(&preview->options);
    build_load(build, preview->root);
    uint64_t loaded = inputs_version(build);
    uint64_t wanted =
        manuscripts_version(loaded, build, preview->latest ? preview->latest->site : NULL);
    if (preview->rebuild && wanted != preview->wanted_version)
        rebuild_drop(preview->rebuild);
    if (preview->rebuild || (preview->latest && wanted == preview->version)) {
        build_free(build);
        return false;
    }
    preview->loaded_version = loaded;
    preview->wanted_version = wanted;
    watch_inputs(preview->watch, &build->inputs);
    preview->rebuild = rebuild_start(build, preview->latest, preview->bell);
    return true;
}

bool preview_take(Preview *preview)
{
    Build *build = rebuild_finish(preview->rebuild);
    preview->rebuild = NULL;
    if (!build)
        return false;
    preview->version = manuscripts_version(preview->loaded_version, build, build->site);
    watch_inputs(preview->watch, &build->inputs);
    adopt(preview, build);
    return true;
}

typedef struct Picker {
    Output output; /* first, so that an Output is its Picker */
    const char *url;
    Buffer *contents;
    bool is_found;
} Picker;

static bool pick(Output *output, const char *url, Text contents)
{
    Picker *picker = (Picker *)output;
    if (strcmp(url, picker->url) == 0) {
        buffer_add_text(picker->contents, contents);
        picker->is_found = true;
    }
    return true;
}

static bool read_asset(const Build *build, const InputFile *asset, Buffer *contents)
{
    Arena arena = {0};
    Text bytes;
    bool is_read = path_stays_inside(build->inputs.root, asset->path) &&
                   file_read(&arena, asset->path, LARGEST_ASSET, &bytes, &(Error){0});
    if (is_read)
        buffer_add_text(contents, bytes);
    arena_free(&arena);
    return is_read;
}

static void add_piece(void *contents, Text piece)
{
    buffer_add_text(contents, piece);
}

/* Every page loads these, and they change only with the templates. */
static bool is_theme_file(const char *url)
{
    return text_starts_with(text_of(url), "assets/") && !strchr(url + strlen("assets/"), '/');
}

static bool read_shared(Preview *preview, const char *url, Buffer *contents)
{
    /* Browsers ask for an icon unbidden. */
    if (!preview->is_shared_current && !is_theme_file(url) && strcmp(url, "favicon.ico") != 0)
        render_shared(preview, preview->good);
    const Text *file = table_pointer(&preview->shared, text_of(url));
    if (file)
        buffer_add_text(contents, *file);
    return file != NULL;
}

bool preview_read(Preview *preview, const char *url, Buffer *contents)
{
    Build *build = preview->good;
    if (!build)
        return false;
    const InputFile *asset = table_pointer(&build->site->assets_by_url, text_of(url));
    if (asset && site_publishes(build->site, asset))
        return read_asset(build, asset, contents);
    if (strcmp(url, evidence_url) == 0) {
        Arena arena = {0};
        Survey survey = survey_of_site(&arena, build->site);
        evidence_write(&survey, NULL, build->options.jobs, (Sink){add_piece, contents});
        arena_free(&arena);
        return true;
    }
    const Page *page = owner_of(build->site, url);
    if (!page)
        return read_shared(preview, url, contents);
    Picker picker = {{pick}, url, contents};
    size_t known = build->problems.list.count;
    render_page(build->site, page, &picker.output, &build->problems);
    /* One fault in a template is enough to show. */
    if (problems_status(&(Problems){NULL, {build->problems.list.items, known}}) != STATUS_OK)
        build->problems.list.count = known;
    return picker.is_found;
}

void preview_free(Preview *preview)
{
    if (preview->rebuild) {
        rebuild_drop(preview->rebuild);
        rebuild_finish(preview->rebuild);
    }
    if (preview->latest != preview->good)
        build_free(preview->latest);
    build_free(preview->good);
    table_free(&preview->shared);
    arena_free(&preview->shared_arena);
}
