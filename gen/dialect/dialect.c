#include "gen/dialect/dialect.h"

#include "base/suggest.h"
#include "gen/dialect/project.h"
#include "gen/util/files.h"

#include <dirent.h>

/* The first whose marker is there is taken: a Jupyter Book has Jekyll's too. */
static const Dialect *const dialects[] = {&dialect_quarto, &dialect_bookdown, &dialect_myst,
                                          &dialect_mkdocs, &dialect_mdbook,   &dialect_hugo,
                                          &dialect_jekyll, &dialect_obsidian};

/* These mean one thing everywhere, so every site has them. */
static const SyntaxRule *const common_rules[] = {&rule_cell,
                                                 &rule_directive,
                                                 &rule_data_table,
                                                 &rule_unknown_directive,
                                                 &rule_named_fence,
                                                 &rule_admonition,
                                                 &rule_callout,
                                                 &rule_label,
                                                 &rule_role,
                                                 &rule_template_tag,
                                                 &rule_wikilink,
                                                 &rule_bare_address,
                                                 &rule_bookdown_reference,
                                                 &rule_escaped_formula,
                                                 &rule_doubled_braces,
                                                 &rule_bare_macro_name,
                                                 &rule_padded_warning,
                                                 &rule_task_list,
                                                 &rule_div_heading,
                                                 NULL};

/* Every dialect has these, and a plain site does not. */
static const SyntaxRule *const foreign_rules[] = {
    &rule_raw_element, &rule_code_with_equals, &rule_indented_formula, &rule_first_heading, NULL};

enum { MOST_FOLDERS_UP = 8, MARKER_BYTES_LIMIT = 1 << 20 };

static bool is_called(const Dialect *dialect, const char *name)
{
    return strcmp(dialect->name, name) == 0 ||
           (dialect->family && strcmp(dialect->family, name) == 0);
}

static const Dialect *dialect_named(const char *name)
{
    for (size_t i = 0; name && i < COUNT_OF(dialects); i++)
        if (is_called(dialects[i], name))
            return dialects[i];
    return NULL;
}

static bool has_marker(Arena *arena, const char *folder, const Marker *marker)
{
    const char *path = path_join(arena, folder, marker->name);
    Text text;
    if (!marker->words)
        return path_exists(path);
    if (!path_stays_inside(folder, path) ||
        !file_read(arena, path, MARKER_BYTES_LIMIT, &text, &(Error){0}))
        return false;
    for (const char *word = marker->words; *word; word += strcspn(word, " "), word += *word == ' ')
        if (memmem(text.data, text.length, word, strcspn(word, " ")))
            return true;
    return false;
}

typedef struct Finding {
    const char *root;
    const Dialect *dialect; /* NULL if no tool's settings are there */
    const char *marker;
} Finding;

/* Among the dialects of that name, or with NULL among all. */
static Finding find_at(Arena *arena, const char *folder, const char *name)
{
    for (size_t i = 0; i < COUNT_OF(dialects); i++)
        for (const Marker *marker = dialects[i]->markers; marker->name; marker++)
            if ((!name || is_called(dialects[i], name)) && has_marker(arena, folder, marker))
                return (Finding){folder, dialects[i], marker->name};
    return (Finding){folder};
}

static bool holds(Arena *arena, const char *folder, const char *name)
{
    return path_exists(path_join(arena, folder, name));
}

static bool has_own_settings(Arena *arena, const char *folder)
{
    return holds(arena, folder, "surely.yaml") || holds(arena, folder, "surely.yml");
}

static bool is_root(Arena *arena, const char *folder)
{
    return has_own_settings(arena, folder) || holds(arena, folder, "content") ||
           find_at(arena, folder, NULL).dialect;
}

/* The one subfolder that is another tool's site, or NULL. */
static const char *site_below(Arena *arena, const char *folder)
{
    DIR *entries = opendir(*folder ? folder : ".");
    const char *found = NULL;
    size_t count = 0;
    for (const struct dirent *entry; entries && (entry = readdir(entries));) {
        const char *path = path_join(arena, folder, entry->d_name);
        if (entry->d_name[0] != '.' && path_is_folder(path) && path_stays_inside(folder, path) &&
            find_at(arena, path, NULL).dialect) {
            found = path;
            count++;
        }
    }
    if (entries)
        closedir(entries);
    return count == 1 ? found : NULL;
}

/* Gives a plain site with a SUMMARY.md the order that it lists, if the page is nothing else. */
static void follow_summary(Project *project)
{
    Inputs *inputs = project->inputs;
    const InputFile *page = files_find(&inputs->pages, "SUMMARY.md");
    Source source;
    if (!page || !project_read(project, "content/SUMMARY.md", &source) ||
        strpbrk(source.text.data, "$`\\"))
        return;
    project_list_page(project, page->name);
    bool lists_pages = false;
    for (size_t i = 0; i < inputs->contents.count; i++)
        lists_pages |= inputs->contents.items[i].name != NULL;
    if (!lists_pages)
        return;
    project_drop_pages(project, is_named, page->name);
    VECTOR_PUSH_IN(project->arena, &inputs->config.redirects, (Pair){"SUMMARY.html", "index.html"});
}

static void report_unknown_dialect(const Config *config, Problems *problems)
{
    Suggestion guess = suggestion_for(text_of(config->dialect));
    for (size_t i = 0; i < COUNT_OF(dialects); i++)
        suggestion_consider(&guess, dialects[i]->name);
    problem_in_file(problems, config->path, config->dialect_line, STATUS_BAD_INPUT,
                    "unknown dialect '%s'; the dialects are pandoc, myst, mkdocs, mdbook, hugo, "
                    "jekyll and obsidian",
                    config->dialect)
        ->hint =
        guess.best ? arena_printf(problems->arena, "did you mean '%s'?", guess.best) : NULL;
}

/* What was read goes into the settings' text, so that a change to it is noticed. */
static void keep_what_was_read(Project *project)
{
    Config *config = &project->inputs->config;
    for (size_t i = 0; i < config->borrowed.count; i++) {
        const Pair *macro = &config->borrowed.items[i].macro;
        buffer_printf(&project->read, "%s %s\n", macro->key ? macro->key : "", macro->value);
    }
    buffer_add(&project->read, config->dialect ? config->dialect : "");
    buffer_add_text(&project->read, config->text);
    config->text = text_of(buffer_finish(&project->read, project->arena));
}

static Inputs load_at(Arena *arena, const char *root, const char *start, bool is_lenient,
                      Problems *problems)
{
    Inputs inputs = {root, config_load(arena, root, problems), .content = "content"};
    Project project = {arena, &inputs, problems, *start ? start : "."};
    const char *name = inputs.config.dialect;
    bool is_own = has_own_settings(arena, root), has_content = holds(arena, root, "content");
    if (name && !dialect_named(name))
        report_unknown_dialect(&inputs.config, problems);
    Finding finding = name || !is_own || !has_content ? find_at(arena, root, name) : (Finding){0};
    if (finding.dialect) {
        inputs.config.dialect = finding.dialect->name;
        finding.dialect->load(&project, finding.marker);
    } else if (!has_content &&
               (name || is_lenient || inputs.config.settings.lenient == SWITCH_ON) &&
               path_is_folder(*root ? root : ".")) {
        project_find_pages(&project, "", "");
    } else {
        load_content(arena, &inputs, problems);
        follow_summary(&project);
    }
    /* Other tools have folders of these names too. */
    if (is_own || !inputs.is_foreign)
        load_rules_and_templates(arena, &inputs, problems);
    load_host_files(arena, &inputs);
    keep_what_was_read(&project);
    return inputs;
}

/* The root of another tool's site, some of whose pages are at the path; or NULL. */
static const char *site_above(Arena *arena, const char *path)
{
    const char *start = path_is_folder(path) ? path : path_folder(arena, path), *root = start;
    for (int i = 0; i < MOST_FOLDERS_UP && !is_root(arena, root) && !holds(arena, root, ".git");
         i++)
        root = path_parent(arena, root);
    if (!is_root(arena, root) || !dialect_site_is_at(arena, root))
        return NULL;
    Inputs inputs = load_at(arena, root, start, false, &(Problems){arena});
    for (size_t i = 0; inputs.is_foreign && i < inputs.pages.count; i++)
        if (path_stays_inside(path, inputs.pages.items[i].path))
            return *root ? root : ".";
    return NULL;
}

bool dialect_site_is_at(Arena *arena, const char *folder)
{
    if (!is_root(arena, folder))
        return site_below(arena, folder);
    if (!has_own_settings(arena, folder))
        return find_at(arena, folder, NULL).dialect;
    return config_load(arena, folder, &(Problems){arena}).dialect ||
           (!holds(arena, folder, "content") && find_at(arena, folder, NULL).dialect);
}

bool dialect_site_holds(Arena *arena, const char *path)
{
    return site_above(arena, path);
}

Inputs dialect_load_site(Arena *arena, const char *folder, bool is_lenient, Problems *problems)
{
    const char *root =
        is_root(arena, folder) || !path_is_folder(folder) ? folder : site_above(arena, folder);
    if (!root && (root = site_below(arena, folder)))
        problem_in_file(problems, root, 0, STATUS_OK,
                        "the site is in this folder, so nothing outside it is read");
    return load_at(arena, root ? root : folder, folder, is_lenient, problems);
}

static const SyntaxRule *const *choose_rules(Arena *arena, const Config *config, const char *name)
{
    const Dialect *dialect = dialect_named(name ? name : config->dialect);
    if (!dialect)
        return name ? NULL : common_rules;
    VECTOR(const SyntaxRule *) rules = {0};
    const SyntaxRule *const *lists[] = {dialect->rules, foreign_rules, common_rules};
    for (size_t i = 0; i < COUNT_OF(lists); i++)
        for (const SyntaxRule *const *rule = lists[i]; *rule; rule++)
            VECTOR_PUSH_IN(arena, &rules, *rule);
    VECTOR_PUSH_IN(arena, &rules, NULL);
    return rules.items;
}

void dialect_read_volume(Volume *volume, const Source *source)
{
    Document document = markdown_read_page(volume, expand_includes(volume, source), choose_rules);
    VECTOR_PUSH_IN(volume->arena, &volume->documents, document);
}
