/* mdBook, with MathJax or mdbook-katex. */
#include "gen/dialect/project.h"

static void load(Project *project, const char *marker)
{
    const Field *settings = project_settings(project, marker);
    const char *folder = setting_text(settings, "book.src");
    project_set_names(project, setting_text(settings, "book.title"),
                      setting_text(settings, "book.language"));
    project_find_pages(project, folder ? folder : "src", "");
    project_list_page(project, "SUMMARY.md");
    project_drop_pages(project, is_named, "SUMMARY.md");
    project_keep_listed(project);
    project_borrow_macros(project, setting_text(settings, "preprocessor.katex.macros"));
    project_borrow_macros(project, "theme");
}

const Dialect dialect_mdbook = {
    "mdbook", NULL, (const Marker[]){{"book.toml"}, {NULL}}, load,
    (const SyntaxRule *const[]){&rule_padded_formula, &rule_plain_at_sign, NULL}};
