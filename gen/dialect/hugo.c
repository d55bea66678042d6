/* Hugo. Of several languages, one is read: the one that the user pointed into, or the default. */
#include "gen/dialect/project.h"

#include "gen/util/files.h"

static const Field *chosen_language(Project *project, const Field *settings)
{
    const Field *languages = setting_at(settings, "languages");
    const char *usual = setting_text(settings, "defaultContentLanguage");
    const Field *chosen = field_named(languages, usual ? usual : "en");
    for (size_t i = 0; languages && languages->kind == FIELD_MAP && i < languages->children.count;
         i++) {
        const char *folder = setting_text(&languages->children.items[i], "contentDir");
        if (folder && path_stays_inside(path_join(project->arena, project->inputs->root, folder),
                                        project->start))
            return &languages->children.items[i];
    }
    if (languages && setting_text(chosen, "contentDir") && languages->children.count > 1)
        problem_in_file(
            project->problems,
            path_join(project->arena, project->inputs->root, setting_text(chosen, "contentDir")), 0,
            STATUS_OK, "only this language is read; for another, name its folder");
    return chosen;
}

static const char *either(const Field *language, const Field *settings, const char *key)
{
    return setting_text(language, key) ? setting_text(language, key) : setting_text(settings, key);
}

static void load(Project *project, const char *marker)
{
    const Field *settings = project_settings(project, marker),
                *language = chosen_language(project, settings);
    const char *folder = either(language, settings, "contentDir");
    project_set_names(project, either(language, settings, "title"),
                      either(language, settings, "languageCode"));
    project_find_pages(project, folder ? folder : "content", "");
    project_find_assets(project, "static");
    project_borrow_macros(project, "layouts");
    Strings themes = {0};
    setting_add_texts(project->arena, setting_at(settings, "theme"), &themes);
    for (size_t i = 0; i < themes.count; i++)
        project_borrow_macros(project,
                              arena_printf(project->arena, "themes/%s/layouts", themes.items[i]));
}

static const char words[] = "baseURL baseurl theme languageCode";

const Dialect dialect_hugo = {"hugo", NULL,
                              (const Marker[]){{"hugo.toml"},
                                               {"hugo.yaml"},
                                               {"hugo.yml"},
                                               {"config.toml", words},
                                               {"config.yaml", words},
                                               {"config.yml", words},
                                               {"config/_default/hugo.toml"},
                                               {"config/_default/hugo.yaml"},
                                               {"config/_default/config.toml"},
                                               {NULL}},
                              load,
                              (const SyntaxRule *const[]){&rule_padded_formula,
                                                          &rule_markdown_escapes,
                                                          &rule_plain_at_sign, &rule_dashes, NULL}};
