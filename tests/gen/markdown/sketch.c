#include "tests/gen/markdown/sketch.h"

#include "gen/markdown/page.h"

static const char *short_name(NodeKind kind)
{
    static const char *const names[NODE_KIND_COUNT] = {
        [NODE_PARAGRAPH] = "p",        [NODE_HEADING] = "h",
        [NODE_CODE_BLOCK] = "pre",     [NODE_FOOTNOTE] = "note",
        [NODE_SOFT_BREAK] = " ",       [NODE_LINE_BREAK] = "br",
        [NODE_EMPHASIS] = "em",        [NODE_FOOTNOTE_MARK] = "mark",
        [NODE_REFERENCE] = "ref",      [NODE_CITATIONS] = "cites",
        [NODE_CITATION] = "cite",      [NODE_FORMULA] = "math",
        [NODE_CHECK_BLOCK] = "check",  [NODE_FIGURE_BLOCK] = "figure",
        [NODE_TABLE_BLOCK] = "tabular"};
    return names[kind] ? names[kind] : node_kind_name(kind);
}

static void add_attributes(Buffer *buffer, const Node *node)
{
    if (node->id)
        buffer_printf(buffer, "#%s", node->id);
    if (node->claim)
        buffer_printf(buffer, ".%s", claim_kind_name(node->claim->kind));
    for (size_t i = 0; node->attributes && i < node->attributes->classes.count; i++)
        buffer_printf(buffer, ".%s", node->attributes->classes.items[i]);
    for (size_t i = 0; node->attributes && i < node->attributes->pairs.count; i++)
        buffer_printf(buffer, "[%s=%s]", node->attributes->pairs.items[i].key,
                      node->attributes->pairs.items[i].value);
}

static void add_children(Buffer *buffer, const Node *parent)
{
    for (const Node *node = parent->first_child; node; node = node->next) {
        if (node->kind == NODE_TEXT) {
            buffer_add(buffer, node->text);
            continue;
        }
        buffer_add(buffer, node->flags & NODE_DISPLAY ? "display" : short_name(node->kind));
        if (node->number && node->kind != NODE_HTML)
            buffer_printf(buffer, node->kind == NODE_CELL ? "-%c" : "%d", (int)node->number);
        add_attributes(buffer, node);
        if (node->text)
            buffer_printf(buffer, "<%s%s%s>", node->text, node->detail ? "|" : "",
                          node->detail ? node->detail : "");
        if (node->first_child) {
            buffer_add_char(buffer, '(');
            add_children(buffer, node);
            buffer_add_char(buffer, ')');
        }
    }
}

const char *sketch_tree(Arena *arena, const Node *root)
{
    Buffer buffer = {0};
    add_children(&buffer, root);
    return buffer_finish(&buffer, arena);
}

const char *sketch_problems(Arena *arena, Problems *problems)
{
    Buffer buffer = {0};
    problems_sort(problems);
    for (size_t i = 0; i < problems->list.count; i++) {
        const Problem *problem = &problems->list.items[i];
        buffer_printf(&buffer, "%u:%u %s\n", problem->place.line, problem->place.column,
                      problem->message);
    }
    return buffer_finish(&buffer, arena);
}

Sketch sketch_page(Arena *arena, Text page)
{
    Sketch sketch = {0};
    Problems problems = {arena};
    source_decode(arena, "page.md", page, &sketch.source, &problems);
    sketch.document = parse_page(arena, &sketch.source, &problems);
    sketch.tree = sketch_tree(arena, sketch.document.root);
    sketch.problems = sketch_problems(arena, &problems);
    sketch.status = problems_status(&problems);
    return sketch;
}
