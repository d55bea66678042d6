/* Quarto: books and websites. */
#include "gen/dialect/project.h"

static void borrow_included(Project *project, const Field *format)
{
    Strings files = {0};
    setting_add_texts(project->arena, setting_at(format, "include-in-header"), &files);
    setting_add_texts(project->arena, setting_at(format, "include-before-body"), &files);
    for (size_t i = 0; i < files.count; i++)
        project_borrow_macros(project, files.items[i]);
}

static void load(Project *project, const char *marker)
{
    const Field *settings = project_settings(project, marker), *book = setting_at(settings, "book");
    project_set_names(project, setting_text(book ? book : setting_at(settings, "website"), "title"),
                      setting_text(settings, "lang"));
    project_set_bibliography(project, setting_at(settings, "bibliography"));
    project_find_pages(project, "", "_book _site _freeze _extensions renv");
    project_drop_pages(project, is_underscored, NULL);
    project_list_yaml(project, setting_at(book, "chapters"), 0);
    project_list_yaml(project, setting_at(book, "appendices"), 0);
    project_keep_listed(project);
    project_list_yaml(project, setting_at(settings, "website.sidebar.contents"), 0);
    borrow_included(project, settings);
    borrow_included(project, setting_at(settings, "format.html"));
}

const Dialect dialect_quarto = {
    "quarto", "pandoc", (const Marker[]){{"_quarto.yml"}, {"_quarto.yaml"}, {NULL}}, load,
    (const SyntaxRule *const[]){&rule_item_marks, &rule_dashes, &rule_inline_cell,
                                &rule_raw_command, NULL}};
