/* Jekyll, with kramdown. */
#include "gen/dialect/project.h"

#include "gen/util/files.h"

static bool is_excluded(const void *excluded, const char *name)
{
    const Strings *names = excluded;
    for (size_t i = 0; i < names->count; i++) {
        Text start = text_of(names->items[i]);
        start.length -= text_ends_with(start, "/");
        if (strncmp(name, start.data, start.length) == 0 &&
            (!name[start.length] || name[start.length] == '/'))
            return true;
    }
    return false;
}

static void load(Project *project, const char *marker)
{
    const Field *settings = project_settings(project, marker);
    const char *folder = setting_text(settings, "source");
    bool has_content =
        path_is_folder(path_join(project->arena, project->inputs->root, "content")) &&
        !path_exists(path_join(project->arena, project->inputs->root, "_layouts")) &&
        !path_exists(path_join(project->arena, project->inputs->root, "index.md"));
    project_set_names(project, setting_text(settings, "title"), setting_text(settings, "lang"));
    project_find_pages(project,
                       folder        ? folder
                       : has_content ? "content"
                                     : "",
                       "_site _includes _layouts _drafts _sass _data vendor");
    Strings excluded = {0};
    setting_add_texts(project->arena, setting_at(settings, "exclude"), &excluded);
    project_drop_pages(project, is_excluded, &excluded);
    project_borrow_macros(project, "_includes");
    project_borrow_macros(project, "_layouts");
}

/* A page keeps its file's address, and its `permalink` redirects there. */
static void read_page_keys(Parser *parser, Document *document)
{
    FrontMatter *front = &document->front;
    for (size_t i = 0; front->extra && i < front->extra->children.count; i++) {
        const Datum *datum = &front->extra->children.items[i];
        if (datum->text && strcmp(datum->key, "permalink") == 0)
            VECTOR_PUSH_IN(parser->arena, &front->aliases, datum->text);
        if (datum->text && !front->order && strcmp(datum->key, "nav_order") == 0)
            front->order = datum->text;
    }
}

static const SyntaxRule rule_page_keys = {.finish = read_page_keys};

const Dialect dialect_jekyll = {
    "jekyll", NULL, (const Marker[]){{"_config.yml"}, {"_config.yaml"}, {NULL}}, load,
    (const SyntaxRule *const[]){&rule_inline_double_dollar, &rule_padded_formula,
                                &rule_template_tag, &rule_template_variable, &rule_colon_attributes,
                                &rule_plain_at_sign, &rule_dashes, &rule_page_keys, NULL}};
