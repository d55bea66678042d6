/* What an id may be, and the ids that headings get from their text. */
#include "gen/document/tree.h"

#include "base/table.h"

#include <utf8proc.h>

/* The length of the letter, digit or underscore that starts here, or 0. */
static size_t word_character_length(const char *text)
{
    if ((unsigned char)*text < 0x80)
        return ascii_is_letter(*text) || ascii_is_digit(*text) || *text == '_';
    int32_t character;
    ssize_t length = utf8proc_iterate((const uint8_t *)text, -1, &character);
    if (length < 0)
        return 0;
    utf8proc_category_t category = utf8proc_category(character);
    return category >= UTF8PROC_CATEGORY_LU && category <= UTF8PROC_CATEGORY_NO ? length : 0;
}

size_t id_length(const char *text)
{
    size_t length = 0;
    for (;;) {
        size_t joint = length && text[length] && strchr("-.:", text[length]);
        size_t next = word_character_length(text + length + joint);
        if (!next)
            return length;
        length += joint + next;
    }
}

typedef struct TakenIds {
    VECTOR(Node *) unnamed;
    Table taken; /* each id, with the last suffix that was tried on it */
} TakenIds;

static void collect(TakenIds *ids, Node *node)
{
    if (node->id)
        table_add(&ids->taken, text_of(node->id), NULL);
    else if (node->kind == NODE_HEADING)
        VECTOR_PUSH(&ids->unnamed, node);
    for (Node *child = node->first_child; child; child = child->next)
        collect(ids, child);
}

static void add_slug(Buffer *slug, Text text)
{
    for (size_t at = 0; at < text.length;) {
        int32_t c;
        ssize_t length = utf8proc_iterate((const uint8_t *)text.data + at, -1, &c);
        at += length > 0 ? (size_t)length : 1;
        utf8proc_category_t category = utf8proc_category(c);
        if (c == '-' || category == UTF8PROC_CATEGORY_ZS)
            buffer_add_char(slug, '-');
        else if (c == '_' || (category >= UTF8PROC_CATEGORY_LU && category <= UTF8PROC_CATEGORY_NO))
            buffer_add_codepoint(slug, (uint32_t)utf8proc_tolower(c));
    }
    if (!slug->length)
        buffer_add(slug, "section");
}

static void make_unique(TakenIds *ids, Buffer *slug)
{
    size_t length = slug->length;
    for (bool added; table_add(&ids->taken, buffer_text(slug), &added), !added;) {
        slug->length = length;
        uint64_t suffix = ++table_find(&ids->taken, buffer_text(slug))->number;
        buffer_add_char(slug, '-');
        buffer_add_integer(slug, (int64_t)suffix);
    }
}

const char *heading_slug(Arena *arena, Text title)
{
    Buffer slug = {0};
    add_slug(&slug, text_trim(title));
    return buffer_finish(&slug, arena);
}

const char *id_made_valid(Arena *arena, Text text)
{
    text = text_clip(text_trim(text), ID_BYTES_LIMIT);
    const char *id = arena_text(arena, text);
    return *id && !id[id_length(id)] ? id : heading_slug(arena, text);
}

const char *id_of_label(Arena *arena, const char *label)
{
    Buffer spelt = {0};
    for (const char *c = label; *c; c++)
        buffer_add_text(&spelt, *c == '\''  ? text_of("-prime")
                                : *c == '*' ? text_of("-star")
                                            : (Text){c, 1});
    return id_made_valid(arena, text_of(buffer_finish(&spelt, arena)));
}

void assign_heading_ids(Arena *arena, Node *root)
{
    TakenIds ids = {0};
    Buffer text = {0}, slug = {0};
    collect(&ids, root);
    for (size_t i = 0; i < ids.unnamed.count; i++) {
        text.length = slug.length = 0;
        node_add_plain_text(ids.unnamed.items[i], &text);
        add_slug(&slug, text_trim(text_of(buffer_string(&text))));
        make_unique(&ids, &slug);
        ids.unnamed.items[i]->flags |= NODE_ID_DERIVED;
        ids.unnamed.items[i]->id = arena_text(arena, buffer_text(&slug));
    }
    buffer_free(&text);
    buffer_free(&slug);
    VECTOR_FREE(&ids.unnamed);
    table_free(&ids.taken);
}
