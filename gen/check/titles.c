#include "gen/check/titles.h"

static const NodeResult *typeset_result(const Body *body, const Node *node)
{
    bool is_math = node->kind == NODE_FORMULA || (node->kind == NODE_VALUE && !node->first_child);
    const NodeResult *result =
        is_math && node->result ? &body->results.items[node->result - 1] : NULL;
    return result && result->plain ? result : NULL;
}

static const char *words_of(const Node *leaf)
{
    if (leaf->kind == NODE_SOFT_BREAK || leaf->kind == NODE_LINE_BREAK)
        return " ";
    bool is_shown = leaf->kind != NODE_HTML && leaf->kind != NODE_LINK && leaf->kind != NODE_IMAGE;
    return is_shown && leaf->text ? leaf->text : "";
}

/* Returns whether there was any mathematics. */
static bool add_children(Buffer *out, const Body *body, const Node *parent, bool as_markup)
{
    bool has_math = false;
    for (const Node *node = parent->first_child; node; node = node->next) {
        const NodeResult *math = typeset_result(body, node);
        has_math |= math != NULL;
        if (math) {
            buffer_add(out, as_markup ? math->markup : math->plain);
            buffer_add(out, as_markup && node_has_class(node, "false") ? " (false)" : "");
        } else if (node->first_child) {
            has_math |= add_children(out, body, node, as_markup);
        } else {
            (as_markup ? buffer_add_markup_escaped : buffer_add_text)(out, text_of(words_of(node)));
        }
    }
    return has_math;
}

void titles_add_plain(Buffer *out, const Body *body, const Node *parent)
{
    add_children(out, body, parent, false);
}

static void reread(Arena *arena, const Body *body, const Node *title, const char **plain,
                   const char **typeset)
{
    Buffer text = {0}, markup = {0};
    if (add_children(&text, body, title, false)) {
        add_children(&markup, body, title, true);
        *typeset = buffer_finish(&markup, arena);
    }
    *plain = buffer_finish(&text, arena);
}

static void name_whole_page_claim(Outline *outline)
{
    for (size_t i = 0; i < outline->claims.count; i++) {
        OutlineClaim *claim = &outline->claims.items[i];
        if (claim->keys.is_whole_page) {
            claim->keys.title = outline->front.title;
            claim->typeset_title = outline->typeset_title;
        }
    }
}

void titles_reread(Arena *arena, const Body *body, const Node *node, size_t anchor,
                   Outline *outline)
{
    const Node *title = node->first_child;
    bool has_title = title && title->kind == NODE_TITLE && !(title->flags & NODE_SUMMARY);
    if ((node->kind == NODE_HEADING || node->kind == NODE_TITLE) && node->id) {
        Anchor *heading = &outline->anchors.items[anchor];
        reread(arena, body, node, &heading->title, &heading->typeset_title);
    } else if (node->kind == NODE_TITLE && node->flags & NODE_SUMMARY) {
        reread(arena, body, node, &outline->front.summary, &outline->typeset_summary);
    } else if (has_title && node->kind == NODE_CLAIM) {
        OutlineClaim *claim = &outline->claims.items[node->result - 1];
        reread(arena, body, title, &claim->keys.title, &claim->typeset_title);
    } else if (has_title && node->kind == NODE_DOCUMENT) {
        reread(arena, body, title, &outline->front.title, &outline->typeset_title);
        name_whole_page_claim(outline);
    }
}
