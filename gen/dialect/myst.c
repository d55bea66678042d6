/* MyST: Jupyter Book, mystmd, and Sphinx with the MyST parser. */
#include "gen/dialect/project.h"

static void load_jupyter_book(Project *project)
{
    const Field *settings = project_settings(project, "_config.yml"),
                *toc = project_settings(project, "_toc.yml");
    const Field *sphinx = setting_at(settings, "sphinx.config");
    project_set_names(project, setting_text(settings, "title"), setting_text(sphinx, "language"));
    project_set_bibliography(project, setting_at(settings, "bibtex_bibfiles"));
    project_borrow_macro_map(project, "_config.yml",
                             setting_at(sphinx, "mathjax3_config.tex.macros"));
    project_borrow_macro_map(project, "_config.yml",
                             setting_at(sphinx, "mathjax_config.TeX.Macros"));
    project_list_yaml(project, setting_at(toc, "root"), 0);
    static const char *const lists[] = {"parts", "chapters", "sections", "entries", "subtrees"};
    for (size_t i = 0; i < COUNT_OF(lists); i++)
        project_list_yaml(project, setting_at(toc, lists[i]), 0);
    const char *is_strict = setting_text(settings, "only_build_toc_files");
    if (is_strict && text_is_any_case(text_of(is_strict), "true"))
        project_keep_listed(project);
}

static void load_mystmd(Project *project)
{
    const Field *settings = setting_at(project_settings(project, "myst.yml"), "project");
    project_set_names(project, setting_text(settings, "title"), NULL);
    project_set_bibliography(project, setting_at(settings, "bibliography"));
    project_borrow_macro_map(project, "myst.yml", setting_at(settings, "math"));
    project_list_yaml(project, setting_at(settings, "toc"), 0);
    project_keep_listed(project);
}

static void load(Project *project, const char *marker)
{
    project_find_pages(project, "", "_build");
    if (strcmp(marker, "_toc.yml") == 0)
        load_jupyter_book(project);
    else if (strcmp(marker, "myst.yml") == 0)
        load_mystmd(project);
    else
        project_borrow_macros(project, marker);
}

const Dialect dialect_myst = {
    "myst", NULL,
    (const Marker[]){{"_toc.yml"}, {"myst.yml"}, {"conf.py", "myst_parser myst_nb"}, {NULL}}, load,
    (const SyntaxRule *const[]){&rule_cell, &rule_directive, &rule_any_directive, &rule_any_role,
                                &rule_link_to_label, &rule_labelled_display, &rule_padded_formula,
                                &rule_plain_at_sign, &rule_line_comment, &rule_item_marks,
                                &rule_dashes, NULL}};
