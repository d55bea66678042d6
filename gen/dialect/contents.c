/* Other tools' tables of contents. */
#include "gen/dialect/project.h"

#include "gen/markdown/page.h"
#include "gen/util/files.h"

/* MyST leaves out the extension. A notebook becomes a page by being listed. */
static const InputFile *page_named(Project *project, const char *name)
{
    static const char *const extensions[] = {"", ".md", ".ipynb"};
    Inputs *inputs = project->inputs;
    const char *tidy = path_tidy(project->arena, name);
    for (size_t i = 0; tidy && i < COUNT_OF(extensions); i++) {
        const char *whole = arena_printf(project->arena, "%s%s", tidy, extensions[i]);
        const InputFile *file = files_find(&inputs->pages, whole);
        if (file)
            return file;
        if (inputs->is_foreign && is_notebook_name(whole) &&
            (file = files_find(&inputs->assets, whole)))
            return files_insert(project->arena, &inputs->pages, *file);
    }
    return NULL;
}

static void add_entry(Project *project, const char *name, const char *title, unsigned depth)
{
    Inputs *inputs = project->inputs;
    if (name &&
        (!*name || strstr(name, "://") || strchr(name, '*') || text_ends_with(text_of(name), "/")))
        name = NULL;
    const InputFile *page = name ? page_named(project, name) : NULL;
    if (name && !page) {
        problem_in_file(project->problems, path_join(project->arena, inputs->root, name), 0,
                        STATUS_OK,
                        "the table of contents lists this, but it is no Markdown page or notebook, "
                        "so it is not read");
    }
    if (page || title)
        VECTOR_PUSH_IN(project->arena, &inputs->contents,
                       (ContentsEntry){page ? page->name : NULL, title, depth});
}

static const Field *first_of(const Field *map, const char *keys)
{
    for (size_t i = 0; map->kind == FIELD_MAP && i < map->children.count; i++)
        if (text_is_listed(text_of(map->children.items[i].key), keys))
            return &map->children.items[i];
    return NULL;
}

/* entry := file | {file: …, title: …, chapters: […]} | {TITLE: file} | {TITLE: […]} */
static void list_entry(Project *project, const Field *entry, unsigned depth)
{
    const char *name = entry->kind == FIELD_TEXT
                           ? entry->text
                           : setting_text(first_of(entry, "file href root"), "");
    const char *title = setting_text(first_of(entry, "title text caption part section"), "");
    const Field *children =
        first_of(entry, "parts chapters sections contents children entries subtrees");
    if (entry->kind == FIELD_MAP && !name && !children && entry->children.count == 1) {
        children = entry->children.items;
        title = children->key;
        name = setting_text(children, "");
    }
    if (!name && title && is_markdown_name(title)) {
        name = title;
        title = NULL;
    }
    size_t count = project->inputs->contents.count;
    add_entry(project, name, title, depth);
    if (children && children->kind == FIELD_LIST)
        project_list_yaml(project, children, depth + (project->inputs->contents.count > count));
}

void project_list_yaml(Project *project, const Field *list, unsigned depth)
{
    if (list &&
        (list->kind == FIELD_MAP || (list->kind == FIELD_TEXT && strcmp(list->text, "auto") != 0)))
        list_entry(project, list, depth);
    for (size_t i = 0; list && list->kind == FIELD_LIST && i < list->children.count; i++)
        list_entry(project, &list->children.items[i], depth);
}

static const Node *first_link(const Node *node)
{
    const Node *link = node->kind == NODE_LINK ? node : NULL;
    for (const Node *child = node->first_child; child && !link; child = child->next)
        link = child->kind == NODE_LIST ? NULL : first_link(child);
    return link;
}

static void list_link(Project *project, const Node *link, unsigned depth)
{
    char *name = arena_text(project->arena, (Text){link->text, strcspn(link->text, "#")});
    for (char *space = name; (space = strstr(space, "%20"));) {
        *space++ = ' ';
        memmove(space, space + 2, strlen(space + 2) + 1);
    }
    add_entry(project, name, node_plain_text(project->arena, link), depth);
}

/* A heading starts a part, which lasts to the next heading or rule. */
static void list_blocks(Project *project, const Node *first, unsigned depth)
{
    unsigned in_part = 0;
    for (const Node *block = first; block; block = block->next) {
        if (block->kind == NODE_HEADING || block->kind == NODE_RULE)
            in_part = block->kind == NODE_HEADING;
        if (block->kind == NODE_HEADING)
            add_entry(project, NULL, node_plain_text(project->arena, block), depth);
        for (const Node *child = block->first_child; child; child = child->next) {
            if (block->kind == NODE_PARAGRAPH && child->kind == NODE_LINK)
                list_link(project, child, depth);
            if (block->kind != NODE_LIST || !child->first_child)
                continue;
            if (first_link(child->first_child))
                list_link(project, first_link(child->first_child), depth + in_part);
            else
                add_entry(project, NULL, node_plain_text(project->arena, child->first_child),
                          depth + in_part);
            list_blocks(project, child->first_child->next, depth + in_part + 1);
        }
    }
}

bool project_list_page(Project *project, const char *name)
{
    Source source;
    if (!project_read(project, path_join(project->arena, project->inputs->content, name), &source))
        return false;
    list_blocks(project,
                parse_page(project->arena, &source, &(Problems){project->arena}).root->first_child,
                0);
    return true;
}

static bool is_unlisted(const void *listed, const char *name)
{
    return !table_find(listed, text_of(name));
}

void project_keep_listed(Project *project)
{
    Inputs *inputs = project->inputs;
    Table listed = {0};
    for (size_t i = 0; i < inputs->contents.count; i++)
        if (inputs->contents.items[i].name)
            table_add(&listed, text_of(inputs->contents.items[i].name), NULL);
    for (size_t i = 0; listed.entries.count && i < inputs->pages.count; i++)
        if (is_unlisted(&listed, inputs->pages.items[i].name))
            VECTOR_PUSH_IN(project->arena, &inputs->unlisted, inputs->pages.items[i]);
    if (listed.entries.count)
        project_drop_pages(project, is_unlisted, &listed);
    table_free(&listed);
}
