/* One run of the pipeline:  load → parse → check → link → render → write.
 *
 * Each step goes on after a problem if it can, so that one run reports them all. */
#ifndef GEN_PIPELINE_BUILD_H
#define GEN_PIPELINE_BUILD_H

#include "gen/cache/cache.h"
#include "gen/check/setup.h"
#include "gen/link/site.h"

typedef struct BuildOptions {
    const char *out;      /* NULL for ROOT/site */
    const char *paper;    /* a LaTeX file that is the whole site, or NULL */
    const char *base_url; /* NULL for that of surely.yaml */
    const char *against;  /* an earlier evidence.json, or NULL */
    Strings limits;       /* each "name=amount", already known to be valid */
    Settings forced;      /* by --lenient and --doubts */
    unsigned jobs;
    bool no_cache, strict, lean, tikz, drafts;
    bool portable;
    bool shows_progress;
    bool stays_in_memory; /* its pages must outlast the cache */
} BuildOptions;

typedef struct Build {
    Arena arena;
    BuildOptions options;
    Problems problems;
    Inputs inputs;
    bool is_loose;         /* its pages are not a site's content */
    bool is_misconfigured; /* surely.yaml has an error, so no page is checked */
    CheckSetup setup;
    Cache *cache; /* open while it shelves the records */
    uint64_t identity;
    PageRecord **records; /* parallel to inputs.pages */
    bool *reads_more;     /* likewise: whether it looked for other files */
    size_t reused_count;  /* pages that were not computed again */
    Site *site;
} Build;

NEVER_NULL Build *build_new(const BuildOptions *options);
void build_free(Build *build);

/* Finds the files of the site in `root`. A paper takes only its settings, rules and templates. */
void build_load(Build *build, const char *root);
/* Finds a page, or a folder of pages, that is no site's content. `root` gives it surely.yaml and
 * rules/. With a NULL path there are no pages. */
void build_load_loose(Build *build, const char *root, const char *path);

/* Parses and checks each page, on all workers. What has not changed since `earlier`, which may be
 * NULL, is shared with it. */
void build_check(Build *build, const Build *earlier);

void build_link(Build *build);
/* Renders the site and publishes it, unless there is a problem. */
void build_write(Build *build);

NEVER_NULL const char *build_out_folder(Build *build);
/* Applies each "name=amount". */
bool limits_override(Limits *limits, const Strings *settings, Error *error);

#endif
