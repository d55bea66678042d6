/* Cuts the paper into pages: one for each chapter, and one for each section of what is long. */
#include "gen/latex/reader.h"

#include "gen/document/neighbours.h"
#include "gen/util/files.h"

enum { LONG_TEXT = 50000, SLUG_BYTES = 60 };
enum { CHAPTER_HEADING = 1, SECTION_HEADING = 2 };

typedef struct Binder {
    Latex *latex;
    const Source *whole;
    Table urls;
} Binder;

const char *latex_site_folder(const Latex *latex)
{
    return path_folder(latex->arena, latex->volume->file->name);
}

static size_t bytes_of(const Node *first)
{
    size_t bytes = 0;
    for (const Node *node = first; node; node = node->next)
        bytes += (node->text ? strlen(node->text) : 0) + bytes_of(node->first_child);
    return bytes;
}

static bool starts_page(const Node *node, uint32_t level)
{
    return node->kind == NODE_HEADING && node->number <= level;
}

static bool has_heading(const Node *first, uint32_t level)
{
    while (first && !(first->kind == NODE_HEADING && first->number == level))
        first = first->next;
    return first;
}

/* Cuts the list before the next heading that starts a page, and gives that heading. */
static Node *cut(Node **first, uint32_t level)
{
    while (*first && !starts_page(*first, level))
        first = &(*first)->next;
    Node *rest = *first;
    *first = NULL;
    return rest;
}

static void limit_depth(Latex *latex, Node *root)
{
    const Node *cut_off = node_limit_depth(root);
    if (cut_off)
        latex_problem(latex, cut_off->span, STATUS_LIMIT,
                      "this is nested past the limit of %d levels", NESTING_LIMIT)
            ->is_firm = true;
}

/* Notes are counted on each page. One that stands in another comes after it. */
static void gather_footnotes(Latex *latex, Node *node, Branch *page, uint32_t *count)
{
    if (node->kind == NODE_FOOTNOTE_MARK) {
        Node *note = latex->footnotes.items[node->number];
        node->number = note->number = ++*count;
        limit_depth(latex, note);
        branch_add(page, note);
    }
    for (Node *child = node->first_child; child; child = child->next)
        gather_footnotes(latex, child, page, count);
}

/* An id made from a heading's text would hide a label of the same name on another page. */
static void keep_clear_of_labels(Latex *latex, Node *heading)
{
    const char *slug = heading_slug(latex->arena, text_of(node_plain_text(latex->arena, heading)));
    if (!heading->id && table_find(&latex->ids, text_of(slug)))
        heading->id = latex_id(
            latex, arena_printf(latex->arena, "%s section %zu", slug, latex->ids.entries.count));
}

/* Pictures that stood in one formula come one after another, and one placeholder does for them. */
static void merge_placeholders(Latex *latex, Node *node)
{
    size_t count = 1;
    for (Node *next;
         (next = node->next) && node->kind == NODE_PLACEHOLDER && next->kind == NODE_PLACEHOLDER &&
         !node->text && !next->text && !node->first_child && !next->first_child &&
         !strcmp(node->detail, next->detail);
         count++)
        node->next = next->next;
    if (count > 1)
        node->detail = arena_printf(latex->arena, "%s, %zu times", node->detail, count);
    for (Node *child = node->first_child; child; child = child->next)
        merge_placeholders(latex, child);
}

static void shift_headings(Latex *latex, Node *node, uint32_t level)
{
    if (node->kind == NODE_HEADING) {
        node->number = node->number > level + 1 ? node->number - level + 1 : 2;
        keep_clear_of_labels(latex, node);
    }
    for (Node *child = node->first_child; child; child = child->next)
        shift_headings(latex, child, level);
}

/* A title page that is set by hand has no \title. Its first bold line is taken for one. */
static const char *first_bold_line(Arena *arena, const Node *node)
{
    for (; node && node->kind != NODE_HEADING && node->kind != NODE_CLAIM; node = node->next) {
        const Node *first = node->first_child;
        if (node->kind == NODE_PARAGRAPH && first && first->kind == NODE_STRONG &&
            (!first->next || first->next->kind == NODE_LINE_BREAK))
            return node_plain_text(arena, first);
        const char *inside = node->kind == NODE_DIV ? first_bold_line(arena, first) : NULL;
        if (inside)
            return inside;
    }
    return NULL;
}

/* `level` is that of the page's own heading. */
static void add_page(Binder *binder, Node *title, Node *blocks, uint32_t level, const char *url)
{
    Latex *latex = binder->latex;
    Span start = title    ? title->span
                 : blocks ? blocks->span
                          : (Span){binder->whole->parts.items[1].offset};
    Document page = {.root = node_new(latex->arena, NODE_DOCUMENT, start), binder->whole, url};
    page.front.settings = latex->settings;
    page.root->first_child = title ? title : blocks;
    if (title) {
        title->next = blocks;
        if (title->kind == NODE_HEADING) {
            page.front.label = title->label ? title->label : "";
            page.front.division = title->detail;
            page.front.order = arena_printf(latex->arena, "%zu", latex->volume->documents.count);
        }
        title->kind = NODE_TITLE;
        title->number = 0;
    }
    if (!latex->volume->documents.count)
        page.front.bibliographies = latex->bibliographies;
    Branch end = branch_of(page.root);
    uint32_t notes = 0;
    gather_footnotes(latex, page.root, &end, &notes);
    static const ValueSyntax syntax = {"Put all of the stated value in the first argument of "
                                       "\\surely, or put a space between it and the other text."};
    size_t first = latex->volume->problems->list.count;
    check_neighbours(&(Metadata){latex->arena, binder->whole, latex->volume->problems}, &syntax,
                     page.root);
    while (first < latex->volume->problems->list.count)
        latex->volume->problems->list.items[first++].is_firm = true;
    page.front.title =
        title ? node_plain_text(latex->arena, title) : first_bold_line(latex->arena, blocks);
    merge_placeholders(latex, page.root);
    shift_headings(latex, page.root, level);
    assign_heading_ids(latex->arena, page.root);
    document_narrow_source(latex->arena, &page);
    VECTOR_PUSH_IN(latex->arena, &latex->volume->documents, page);
}

/* It avoids the site's own pages, and those before it. */
static const char *stem_for(Binder *binder, const char *folder, const Node *heading)
{
    static const char own[] =
        "index claims evidence trust graph bibliography functions contents 404 "
        "images search assets play certificates sources checks";
    Arena *arena = binder->latex->arena;
    const char *slug =
        heading_slug(arena, text_clip(text_of(node_plain_text(arena, heading)), SLUG_BYTES));
    const char *stem = path_join(arena, folder, slug);
    bool is_new;
    TableEntry *taken = table_add(&binder->urls, text_of(stem), &is_new);
    if (is_new && !text_is_listed(text_of(slug), own))
        return stem;
    return arena_printf(arena, "%s~%llu", stem, (unsigned long long)++taken->number + 1);
}

/* Such as \chapter*{Contents}, before a list that LaTeX would have filled in. */
static bool is_made_by_the_site(const Node *heading)
{
    return heading->number == CHAPTER_HEADING && !heading->next && !heading->label &&
           !heading->id &&
           (!heading->first_child ||
            (heading->first_child->kind == NODE_TEXT && !heading->first_child->next &&
             text_is_listed(text_of(heading->first_child->text), "Contents Index")));
}

/* The page at `stem`, then a page for each heading of the next level if it is to be divided. */
static void add_pages(Binder *binder, Node *title, Node *blocks, uint32_t level, const char *stem)
{
    Arena *arena = binder->latex->arena;
    bool is_divided = level < SECTION_HEADING && has_heading(blocks, level + 1) &&
                      (level < CHAPTER_HEADING || bytes_of(blocks) > LONG_TEXT);
    bool is_first = !binder->latex->volume->documents.count;
    Node *next = is_divided ? cut(&blocks, level + 1) : NULL;
    add_page(binder, title, blocks, level,
             is_divided || is_first ? path_join(arena, stem, "index.html")
                                    : arena_printf(arena, "%s.html", stem));
    while (next) {
        Node *heading = next;
        next = cut(&heading->next, level + 1);
        if (!is_made_by_the_site(heading))
            add_pages(binder, heading, heading->next, level + 1, stem_for(binder, stem, heading));
    }
}

/* The AMS classes take the abstract before \maketitle, and print it after. */
static void put_authors_first(Node *root)
{
    Node *first = root->first_child, *second = first ? first->next : NULL;
    if (!second || !node_has_class(first, "abstract") || !node_has_class(second, "credits"))
        return;
    first->next = second->next;
    second->next = first;
    root->first_child = second;
}

void latex_make_pages(Latex *latex, Node *root, const Source *whole)
{
    Binder binder = {latex, whole};
    limit_depth(latex, root);
    put_authors_first(root);
    if (latex->title && !latex->title->first_child)
        latex->title = NULL;
    if (latex->title)
        limit_depth(latex, latex->title);
    add_pages(&binder, latex->title, root->first_child,
              has_heading(root->first_child, CHAPTER_HEADING) ? 0 : CHAPTER_HEADING,
              latex_site_folder(latex));
    table_free(&binder.urls);
}
