/* An Obsidian vault. */
#include "gen/dialect/project.h"

#include "gen/util/files.h"

static void load(Project *project, const char *marker)
{
    (void)marker;
    bool has_content = path_is_folder(path_join(project->arena, project->inputs->root, "content"));
    const char *root = project->inputs->root;
    const char *vault = path_below(project->arena, path_parent(project->arena, root), root);
    project_set_names(project, vault && *vault ? vault : NULL, NULL);
    project_find_pages(project, has_content ? "content" : "", "");
    project_borrow_macros(project, "preamble.sty");
}

/* Its `aliases` are other names of a note, and were never addresses. */
static void forget_aliases(Parser *parser, Document *document)
{
    (void)parser;
    document->front.aliases.count = 0;
}

static const SyntaxRule rule_aliases = {.finish = forget_aliases};

const Dialect dialect_obsidian = {
    "obsidian", NULL, (const Marker[]){{".obsidian"}, {NULL}}, load,
    (const SyntaxRule *const[]){&rule_percent_comment, &rule_block_id, &rule_highlight,
                                &rule_padded_formula, &rule_plain_at_sign, &rule_aliases, NULL}};
