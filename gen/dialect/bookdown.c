/* bookdown, which reads all its files as one, so a macro holds on every page. */
#include "gen/dialect/project.h"

static bool is_not_r_markdown(const void *context, const char *name)
{
    return is_underscored(context, name) || !text_is_any_case(text_of(strrchr(name, '.')), ".rmd");
}

static void load(Project *project, const char *marker)
{
    (void)marker;
    const Field *settings = project_settings(project, "_bookdown.yml");
    const Field *front = project_settings(project, "index.Rmd"),
                *files = setting_at(settings, "rmd_files");
    const char *output = setting_text(settings, "output_dir");
    project_set_names(project, setting_text(front, "title"), setting_text(front, "lang"));
    project_set_bibliography(project, setting_at(front, "bibliography"));
    project_find_pages(project, "",
                       arena_printf(project->arena, "_book renv %s", output ? output : ""));
    project_list_yaml(project, setting_at(files, "html") ? setting_at(files, "html") : files, 0);
    if (files)
        project_keep_listed(project);
    else
        project_drop_pages(project, is_not_r_markdown, NULL);
    for (size_t i = 0; i < project->inputs->pages.count; i++)
        project_borrow_macros(project, project->inputs->pages.items[i].name);
}

/* "# (PART) Name {-}" divides the book, and is no heading of its page. */
static void drop_part_heading(Parser *parser, Node *heading)
{
    Node *words = heading->first_child;
    if (!words || words->kind != NODE_TEXT ||
        !text_is_listed((Text){words->text, strcspn(words->text, ")")}, "(PART (APPENDIX"))
        return;
    while (words && (words->kind != NODE_TEXT || !strchr(words->text, ')')))
        words = words->next;
    if (!words)
        return;
    size_t length = strcspn(words->text, ")") + 1;
    words->text += length;
    words->span = span_between(words->text_from += length, span_end(words->span));
    *heading = (Node){NODE_PARAGRAPH, .span = heading->span, .next = heading->next,
                      .first_child = node_new(parser->arena, NODE_STRONG, heading->span)};
    heading->first_child->first_child = words;
}

static const SyntaxRule rule_part_heading = {.kinds = NODES(NODE_HEADING),
                                             .reshape = drop_part_heading};

const Dialect dialect_bookdown = {
    "bookdown", "pandoc", (const Marker[]){{"_bookdown.yml"}, {"index.Rmd", "bookdown"}, {NULL}},
    load,
    (const SyntaxRule *const[]){&rule_part_heading, &rule_item_marks, &rule_dashes,
                                &rule_inline_cell, &rule_raw_command, NULL}};
