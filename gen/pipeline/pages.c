/* Takes each page from its file to its record. Pages are independent, so workers share them out. */
#include "gen/pipeline/build.h"

#include "base/threads.h"
#include "gen/cache/page_key.h"
#include "gen/check/check.h"
#include "gen/pipeline/progress.h"
#include "gen/pipeline/readers.h"
#include "gen/util/files.h"

/* A smaller site keeps its pages in memory. */
enum { FEWEST_SHELVED = 256 };

static const Shelf no_shelf = {-1, 0};

typedef struct CheckWorker {
    Arena arena; /* one page at a time */
    Buffer packed;
    size_t reused_count;
    Arena names;    /* of the files in Pass.inclusions */
    char apart[64]; /* keeps workers off each other's cache lines */
} CheckWorker;

/* The other files of one volume. */
typedef struct Inclusion {
    InputFiles files, assets;
} Inclusion;

typedef struct Pass {
    Build *build;
    const Build *earlier;
    bool has_earlier_setup;
    bool shelves;
    PageKey site_key;
    CheckWorker *workers;
    Progress *progress;
    Inclusion *inclusions; /* parallel to the pages */
} Pass;

static int compare_names(const void *a, const void *b)
{
    return strcmp(((const InputFile *)a)->name, ((const InputFile *)b)->name);
}

/* The same page's record from the earlier build, or NULL. */
static PageRecord *earlier_record(const Pass *pass, size_t index, bool *is_untouched)
{
    const InputFiles *pages = pass->earlier ? &pass->earlier->inputs.pages : NULL;
    const InputFile *file = &pass->build->inputs.pages.items[index];
    if (!pages || !pages->count)
        return NULL;
    const InputFile *before = &pages->items[index < pages->count ? index : 0];
    if (compare_names(file, before) != 0)
        before = bsearch(file, pages->items, pages->count, sizeof *file, compare_names);
    if (!before || strcmp(before->path, file->path) != 0)
        return NULL;
    size_t position = (size_t)(before - pages->items);
    *is_untouched = pass->has_earlier_setup && before->stamp == file->stamp &&
                    !pass->earlier->reads_more[position];
    return pass->earlier->records[position];
}

static PageRecord *keep(const Pass *pass, const PageKey *key, Text packed)
{
    Build *build = pass->build;
    Shelf shelf = no_shelf;
    if (pass->shelves || (key && !pass->earlier && !build->options.no_cache))
        shelf = cache_store(build->cache, key, packed);
    PageRecord *record = record_new(packed, pass->shelves ? shelf : no_shelf);
    if (key)
        record->key = *key;
    return record;
}

/* The record that has this key, from the earlier build or the cache; or NULL. */
static PageRecord *reuse(const Pass *pass, CheckWorker *worker, PageRecord *earlier,
                         const PageKey *key)
{
    if (earlier && memcmp(&earlier->key, key, sizeof *key) == 0)
        return record_share(earlier);
    if (cache_find(pass->build->cache, key, &worker->packed))
        return keep(pass, key, buffer_text(&worker->packed));
    return NULL;
}

static void copy_files(Arena *arena, const InputFiles *from, InputFiles *to)
{
    for (size_t i = 0; i < from->count; i++) {
        const InputFile *file = &from->items[i];
        VECTOR_PUSH_IN(arena, to,
                       (InputFile){arena_string(arena, file->path), arena_string(arena, file->name),
                                   file->stamp});
    }
}

static PageRecord *check_afresh(const Pass *pass, CheckWorker *worker, const Volume *volume,
                                const PageKey *key, bool covers_rules)
{
    const CheckSetup *setup = &pass->build->setup;
    Findings *findings = check_volume(setup, volume);
    worker->packed.length = 0;
    for (size_t i = 0; i < volume->documents.count; i++) {
        record_pack(&findings[i].outline, &findings[i].body, &worker->packed);
        if (!page_key_suffices(setup, &findings[i].outline, covers_rules) ||
            (setup->is_dropped && *setup->is_dropped))
            key = NULL;
    }
    return keep(pass, key, buffer_text(&worker->packed));
}

static bool defines_names(const Node *node)
{
    for (const Node *child = node->first_child; child; child = child->next)
        if (defines_names(child))
            return true;
    return node->kind == NODE_DEFINITIONS ||
           (node->kind == NODE_CHECK_BLOCK && strstr(node->text, "let"));
}

/* The pages that are checked with this one. A `let` or macro holds for all that follow it. */
static Volume run_from(const Volume *volume, size_t first)
{
    Volume run = *volume;
    run.documents.items += first;
    bool binds =
        run.documents.items->front.macros.count || defines_names(run.documents.items->root);
    run.documents.count = binds ? volume->documents.count - first : 1;
    if (first)
        run.problems = arena_copy(volume->arena, &(Problems){volume->arena}, sizeof(Problems));
    return run;
}

static Text bytes_of_key(const PageKey *key)
{
    return (Text){(const char *)key->bytes, sizeof key->bytes};
}

/* Packs the run's findings: those of the earlier build or the cache, if either has them. */
static void pack_run(const Pass *pass, CheckWorker *worker, const Volume *run, const PageKey *key,
                     const PageRecord *earlier, Buffer *packed)
{
    packed->length = 0;
    for (size_t i = 0; earlier && i < run->documents.count; i++, earlier = earlier->next)
        buffer_add_text(packed, earlier->packed);
    if (packed->length || cache_find(pass->build->cache, key, packed)) {
        worker->reused_count += run->documents.count;
        return;
    }
    Findings *findings = check_volume(&pass->build->setup, run);
    packed->length = 0;
    for (size_t i = 0; i < run->documents.count; i++)
        record_pack(&findings[i].outline, &findings[i].body, packed);
}

/* Each run of a book's pages has a key of its own, so that an edit rechecks little. The first has
 * the problems of reading the whole, and so the whole is in its key. */
static PageRecord *check_in_runs(const Pass *pass, CheckWorker *worker, const Volume *volume,
                                 const PageKey *whole, PageRecord *earlier)
{
    Build *build = pass->build;
    Table earlier_runs = {0};
    for (; earlier && earlier->packed.data; earlier = earlier->next)
        table_add(&earlier_runs, bytes_of_key(&earlier->key), NULL)->pointer = earlier;
    PageKey *keys = ARENA_ARRAY(volume->arena, PageKey, volume->documents.count);
    Buffer packed = {0};
    worker->packed.length = 0;
    for (size_t i = 0; i < volume->documents.count;) {
        Volume run = run_from(volume, i);
        keys[i] = documents_key(&build->setup, i ? &pass->site_key : whole, &run);
        pack_run(pass, worker, &run, &keys[i], table_pointer(&earlier_runs, bytes_of_key(&keys[i])),
                 &packed);
        bool is_dropped = build->setup.is_dropped && *build->setup.is_dropped;
        if (!pass->earlier && !build->options.no_cache && !is_dropped)
            cache_store(build->cache, &keys[i], buffer_text(&packed));
        buffer_add_text(&worker->packed, buffer_text(&packed));
        i += run.documents.count;
    }
    buffer_free(&packed);
    table_free(&earlier_runs);
    PageRecord *first = keep(pass, NULL, buffer_text(&worker->packed));
    for (PageRecord *record = first; record; record = record->next)
        record->key = *keys++;
    return first;
}

/* A volume that reads other files is always parsed, since only that tells which they are. */
static PageRecord *take_volume(const Pass *pass, CheckWorker *worker, size_t index, bool *is_fresh)
{
    const CheckSetup *setup = &pass->build->setup;
    const InputFile *file = &pass->build->inputs.pages.items[index];
    bool is_untouched = false;
    PageRecord *earlier = earlier_record(pass, index, &is_untouched), *record;
    if (is_untouched)
        return record_share(earlier);
    Problems problems = {&worker->arena};
    Volume volume = {&worker->arena,          &problems,    &pass->build->inputs, file,
                     setup->config->settings, setup->forced};
    if (pass->build->options.tikz)
        volume.drawings =
            arena_printf(&worker->arena, "%s/tikz",
                         path_join(&worker->arena, volume.inputs->root, cache_folder_name));
    Source source;
    const ReaderRow *reader = reader_of_file(file->name);
    bool is_read = reader->load(&worker->arena, file->path, &source, &problems);
    if (!is_read && source.text.length && volume_is_lenient(&volume, &(FrontMatter){0})) {
        problems_forgive(&problems, 0);
        is_read = true;
    }
    if (!is_read) {
        *is_fresh = true;
        worker->packed.length = 0;
        record_pack(&(Outline){.is_unread = true, .problems = problems}, &(Body){0},
                    &worker->packed);
        return keep(pass, NULL, buffer_text(&worker->packed));
    }
    bool covers_rules;
    PageKey key = page_key(setup, &pass->site_key, file->name, &source, &covers_rules);
    if ((record = reuse(pass, worker, earlier, &key)))
        return record;
    reader->read(&volume, &source);
    if (volume.files.count) {
        copy_files(&worker->names, &volume.files, &pass->inclusions[index].files);
        copy_files(&worker->names, &volume.assets, &pass->inclusions[index].assets);
        key = volume_key(setup, &key, &volume);
        covers_rules = true;
        if ((record = reuse(pass, worker, earlier, &key)))
            return record;
    }
    *is_fresh = true;
    if (volume.documents.count > 1)
        return check_in_runs(pass, worker, &volume, &key, earlier);
    return check_afresh(pass, worker, &volume, &key, covers_rules);
}

static void page_job(void *context, unsigned number, size_t index)
{
    const Pass *pass = context;
    CheckWorker *worker = &pass->workers[number];
    progress_begin(pass->progress, number, pass->build->inputs.pages.items[index].path);
    bool is_fresh = false;
    const PageRecord *record = pass->build->records[index] =
        take_volume(pass, worker, index, &is_fresh);
    for (; record && !is_fresh; record = record->next)
        worker->reused_count++;
    progress_end(pass->progress, number);
    arena_reset(&worker->arena);
}

static bool have_same_setup(const Build *a, const Build *b)
{
    return text_equals(a->inputs.config.text, b->inputs.config.text) &&
           text_equals(scripts_bytes(a->setup.scripts), scripts_bytes(b->setup.scripts));
}

/* Two volumes may publish one picture. */
static void add_inclusions(Build *build, const Inclusion *inclusions)
{
    Inputs *inputs = &build->inputs;
    InputFiles assets = {0};
    for (size_t i = 0; i < inputs->pages.count; i++) {
        build->reads_more[i] = inclusions[i].files.count;
        copy_files(&build->arena, &inclusions[i].files, &inputs->included);
        copy_files(&build->arena, &inclusions[i].assets, &assets);
    }
    Table paths_by_url = {0};
    for (size_t i = 0; assets.count && i < inputs->assets.count; i++)
        table_add(&paths_by_url, text_of(inputs->assets.items[i].name), NULL)->pointer =
            (void *)inputs->assets.items[i].path;
    for (size_t i = 0; i < assets.count; i++) {
        TableEntry *entry = table_add(&paths_by_url, text_of(assets.items[i].name), NULL);
        if (!entry->pointer || strcmp(entry->pointer, assets.items[i].path) != 0)
            VECTOR_PUSH_IN(&build->arena, &inputs->assets, assets.items[i]);
        entry->pointer = (void *)assets.items[i].path;
    }
    table_free(&paths_by_url);
}

void build_check(Build *build, const Build *earlier)
{
    const BuildOptions *options = &build->options;
    size_t count = build->inputs.pages.count;
    build->records = ARENA_ARRAY(&build->arena, PageRecord *, count);
    build->reads_more = ARENA_ARRAY(&build->arena, bool, count);
    build->cache = cache_open(options->no_cache || earlier || !count ? NULL : build->inputs.root);
    build->identity = earlier ? earlier->identity : cache_identity(build->cache);
    Pass pass = {build,
                 earlier,
                 earlier && have_same_setup(build, earlier),
                 count >= FEWEST_SHELVED && !options->stays_in_memory,
                 site_key(&build->setup, build->identity),
                 ARENA_ARRAY(&build->arena, CheckWorker, options->jobs),
                 progress_start(options->shows_progress, "checking", count),
                 memory_zeroed(count + 1, sizeof(Inclusion))};
    threads_run(options->jobs, limits_stack_bytes(&build->inputs.config.limits), count, page_job,
                &pass);
    progress_stop(pass.progress);
    add_inclusions(build, pass.inclusions);
    free(pass.inclusions);
    for (CheckWorker *worker = pass.workers; worker < pass.workers + options->jobs; worker++) {
        build->reused_count += worker->reused_count;
        arena_free(&worker->arena);
        arena_free(&worker->names);
        buffer_free(&worker->packed);
    }
    if (!pass.shelves) {
        cache_close(build->cache);
        build->cache = NULL;
    }
}
