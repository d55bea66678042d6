/* MkDocs, with Material and its usual extensions. */
#include "gen/dialect/project.h"

#include "gen/util/files.h"

static void list_literate_nav(Project *project, const Field *plugins)
{
    for (size_t i = 0; plugins && i < plugins->children.count; i++) {
        const Field *plugin = &plugins->children.items[i];
        const char *name = setting_text(plugin, plugin->key ? "nav_file" : "literate-nav.nav_file");
        if (name)
            project_list_page(project, name);
    }
}

static void load(Project *project, const char *marker)
{
    const Field *settings = project_settings(project, marker);
    const char *folder = setting_text(settings, "docs_dir");
    project_set_names(project, setting_text(settings, "site_name"),
                      setting_text(settings, "theme.language"));
    project_find_pages(project, folder ? folder : "docs", "");
    project_list_yaml(project, setting_at(settings, "nav"), 0);
    list_literate_nav(project, setting_at(settings, "plugins"));
    if (!project->inputs->contents.count)
        project_list_page(project, "SUMMARY.md");
    Strings scripts = {0};
    setting_add_texts(project->arena, setting_at(settings, "extra_javascript"), &scripts);
    for (size_t i = 0; i < scripts.count; i++)
        project_borrow_macros(
            project, path_join(project->arena, project->inputs->content, scripts.items[i]));
    project_borrow_macros(project, setting_text(settings, "theme.custom_dir"));
}

const Dialect dialect_mkdocs = {
    "mkdocs", NULL, (const Marker[]){{"mkdocs.yml"}, {"mkdocs.yaml"}, {NULL}}, load,
    (const SyntaxRule *const[]){&rule_padded_formula, &rule_plain_at_sign, &rule_colon_attributes,
                                &rule_item_marks, &rule_highlight, NULL}};
