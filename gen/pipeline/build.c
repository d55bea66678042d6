#include "gen/pipeline/build.h"

#include "gen/dialect/dialect.h"
#include "gen/link/link.h"
#include "gen/pipeline/progress.h"
#include "gen/pipeline/unknown_commands.h"
#include "gen/render/render.h"
#include "gen/report/evidence.h"
#include "gen/util/files.h"
#include "gen/write/publish.h"

Build *build_new(const BuildOptions *options)
{
    Build *build = memory_zeroed(1, sizeof *build);
    build->options = *options;
    build->problems.arena = &build->arena;
    return build;
}

void build_free(Build *build)
{
    if (!build)
        return;
    site_free(build->site);
    for (size_t i = 0; build->records && i < build->inputs.pages.count; i++)
        record_release(build->records[i]);
    cache_close(build->cache);
    check_setup_free(&build->setup);
    arena_free(&build->arena);
    free(build);
}

bool limits_override(Limits *limits, const Strings *settings, Error *error)
{
    for (size_t i = 0; i < settings->count; i++) {
        const char *setting = settings->items[i], *equals = strchr(setting, '=');
        if (!equals)
            return error_set(error, STATUS_BAD_INPUT,
                             "write a limit as NAME=AMOUNT, such as steps=4G, not '%s'", setting);
        if (!limits_set(limits, (Text){setting, (size_t)(equals - setting)}, text_of(equals + 1),
                        error))
            return false;
    }
    return true;
}

static void finish_loading(Build *build)
{
    limits_override(&build->inputs.config.limits, &build->options.limits, &(Error){0});
    build->setup = check_setup(&build->arena, &build->inputs, &build->problems);
    /* With faulty settings, a true page could be called false. */
    for (size_t i = 0; i < build->problems.list.count; i++) {
        const Problem *problem = &build->problems.list.items[i];
        const char *config = build->inputs.config.path;
        if (problem->status != STATUS_OK && config && strcmp(problem->path, config) == 0)
            build->is_misconfigured = true;
    }
    if (build->is_misconfigured)
        build->inputs.pages.count = build->inputs.config.redirects.count = 0;
    build->setup.forced = build->options.forced;
    build->setup.drafts = build->options.drafts;
    build->setup.portable = build->options.portable;
    build->setup.workers = build->options.jobs;
}

static bool is_lenient(const Build *build)
{
    return settings_within(build->inputs.config.settings, build->options.forced).lenient ==
           SWITCH_ON;
}

static void load_paper(Build *build, const char *root, const char *path)
{
    Inputs *inputs = &build->inputs;
    *inputs = (Inputs){root, config_load(&build->arena, root, &build->problems), .content = ""};
    load_rules_and_templates(&build->arena, inputs, &build->problems);
    inputs->config.redirects.count = 0;
    VECTOR_PUSH_IN(&build->arena, &inputs->pages,
                   (InputFile){path, path_name(path), file_stamp(path)});
    finish_loading(build);
}

void build_load(Build *build, const char *root)
{
    Inputs *inputs = &build->inputs;
    if (build->options.paper) {
        load_paper(build, root, build->options.paper);
        return;
    }
    *inputs = dialect_load_site(&build->arena, root, build->options.forced.lenient == SWITCH_ON,
                                &build->problems);
    for (size_t i = 0; i < build->problems.list.count; i++)
        build->problems.list.items[i].is_firm |=
            strcmp(build->problems.list.items[i].path, inputs->config.path) == 0;
    if (is_lenient(build))
        problems_forgive(&build->problems, 0);
    load_papers(&build->arena, inputs, &build->problems);
    if (!inputs->pages.count && problems_status(&build->problems) == STATUS_OK)
        problem_in_file(
            &build->problems,
            path_join(&build->arena, inputs->root, *inputs->content ? inputs->content : "."), 0,
            STATUS_BAD_INPUT, "there is no page here")
            ->hint = "A page is a Markdown file, such as index.md.";
    finish_loading(build);
}

static void load_loose_rules(Build *build)
{
    Inputs *inputs = &build->inputs;
    InputFiles files = {0};
    if (path_is_folder(path_join(&build->arena, inputs->root, "rules")))
        load_folder(&build->arena, inputs->root, "rules", &(InputFiles){0}, &files,
                    &build->problems);
    for (size_t i = 0; i < files.count; i++)
        if (text_ends_with(text_of(files.items[i].name), ".lua"))
            VECTOR_PUSH_IN(&build->arena, &inputs->rules, files.items[i]);
}

void build_load_loose(Build *build, const char *root, const char *path)
{
    Inputs *inputs = &build->inputs;
    build->is_loose = build->options.no_cache = true;
    *inputs = (Inputs){root, config_load(&build->arena, root, &build->problems)};
    load_loose_rules(build);
    if (path && path_is_folder(path)) {
        load_folder(&build->arena, path, "", &inputs->pages, &inputs->assets, &build->problems);
        if (!inputs->pages.count)
            problem_in_file(&build->problems, path, 0, STATUS_BAD_INPUT,
                            "there is no content/ folder and no Markdown page here");
    } else if (path) {
        VECTOR_PUSH_IN(&build->arena, &inputs->pages, (InputFile){path, path_name(path)});
    }
    finish_loading(build);
}

const char *build_out_folder(Build *build)
{
    const char *paper = build->options.paper;
    const char *beside = paper ? path_folder(&build->arena, paper) : build->inputs.root;
    return build->options.out ? build->options.out : path_join(&build->arena, beside, "site");
}

static Backings check_outside_evidence(Build *build)
{
    Arena *arena = &build->arena;
    const BuildOptions *options = &build->options;
    BackingOptions backing = {options->lean, options->strict};
    if (!options->no_cache)
        backing.cache_folder = path_join(arena, build->inputs.root, cache_folder_name);
    VECTOR_PUSH_IN(arena, &backing.earlier_evidence,
                   path_join(arena, build_out_folder(build), evidence_url));
    if (options->against)
        VECTOR_PUSH_IN(arena, &backing.earlier_evidence, options->against);
    Progress *progress =
        progress_start(options->shows_progress && options->lean, "running Lean", 0);
    Backings backings =
        check_backings(arena, &build->inputs, build->records, &backing, &build->problems);
    progress_stop(progress);
    return backings;
}

static void warn_of_unlisted_pages(Build *build)
{
    const Inputs *inputs = &build->inputs;
    Table included = {0};
    for (size_t i = 0; inputs->unlisted.count && i < inputs->included.count; i++)
        table_add(&included, text_of(inputs->included.items[i].path), NULL);
    for (size_t i = 0; i < inputs->unlisted.count; i++)
        if (!table_find(&included, text_of(inputs->unlisted.items[i].path)))
            problem_in_file(&build->problems, inputs->unlisted.items[i].path, 0, STATUS_OK,
                            "this page is not in the table of contents, so it is left out");
    table_free(&included);
}

static void forgive_bibliography(Build *build)
{
    for (size_t i = 0; is_lenient(build) && i < build->problems.list.count; i++) {
        Problem *problem = &build->problems.list.items[i];
        if (text_ends_with(text_of(problem->path), ".bib"))
            problems_forgive(&(Problems){&build->arena, {problem, 1, 1}}, 0);
    }
}

static const char *flags_of(Build *build)
{
    const BuildOptions *options = &build->options;
    Buffer flags = {0};
    buffer_add(&flags, options->strict ? " --strict" : "");
    buffer_add(&flags, options->lean ? " --lean" : "");
    buffer_add(&flags, options->drafts ? " --drafts" : "");
    buffer_add(&flags, options->forced.lenient == SWITCH_ON ? " --lenient" : "");
    if (options->forced.doubts_fail)
        buffer_add(&flags,
                   options->forced.doubts_fail == SWITCH_ON ? " --doubts fail" : " --doubts warn");
    for (size_t i = 0; i < options->limits.count; i++)
        buffer_printf(&flags, " --limit %s", options->limits.items[i]);
    return buffer_finish(&flags, &build->arena);
}

void build_link(Build *build)
{
    const BuildOptions *options = &build->options;
    Backings backings = check_outside_evidence(build);
    LinkOptions link = {options->base_url, options->strict,      options->drafts, build->is_loose,
                        &backings,         build->setup.scripts, flags_of(build)};
    build->site = link_site(&build->arena, &build->inputs, build->records, &link, &build->problems);
    warn_of_unlisted_pages(build);
    forgive_bibliography(build);
    explain_unknown_commands(&build->inputs, &build->problems);
    backings_free(&backings);
}

/* The site would be read back as content by the next build. */
static bool lands_in_sources(Build *build, const char *out)
{
    while (*out && !path_exists(out))
        out = path_folder(&build->arena, out);
    static const char *const sources[] = {"content", "rules", "templates"};
    for (size_t i = 0; i < COUNT_OF(sources); i++)
        if (path_stays_inside(path_join(&build->arena, build->inputs.root, sources[i]),
                              *out ? out : "."))
            return true;
    return false;
}

static void append_evidence(void *publisher, Text more)
{
    publisher_append(publisher, evidence_url, more);
}

static void write_evidence(Build *build, Publisher *publisher)
{
    Survey survey = survey_of_site(&build->arena, build->site);
    Output *output = publisher_output(publisher);
    if (output->write(output, evidence_url, text_of("")))
        evidence_write(&survey, NULL, build->options.jobs, (Sink){append_evidence, publisher});
}

static void write_files(Build *build, Publisher *publisher)
{
    const InputFiles *assets = &build->inputs.assets;
    for (size_t i = 0; i < assets->count; i++)
        if (site_publishes(build->site, &assets->items[i]))
            publisher_copy(publisher, assets->items[i].name, assets->items[i].path);
    const InputFiles *host_files = &build->inputs.host_files;
    for (size_t i = 0; i < host_files->count; i++)
        publisher_copy(publisher, host_files->items[i].name, host_files->items[i].path);
    render_site(build->site, build->options.jobs, publisher_output(publisher), &build->problems);
    write_evidence(build, publisher);
}

void build_write(Build *build)
{
    const char *out = build_out_folder(build);
    if (!build->inputs.is_foreign && lands_in_sources(build, out))
        problem_in_file(&build->problems, out, 0, STATUS_BAD_INPUT,
                        "the site cannot be written among its own sources");
    if (problems_status(&build->problems) != STATUS_OK)
        return;
    Progress *progress = progress_start(build->options.shows_progress, "writing the site", 0);
    Publisher *publisher = publisher_open(out, &build->problems);
    if (publisher) {
        write_files(build, publisher);
        publisher_close(publisher, build->options.jobs, &build->problems);
    }
    progress_stop(progress);
}
