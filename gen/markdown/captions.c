/* Pandoc's and Quarto's ways to caption a table or an image, each of which becomes a .figure div:
 *
 *     : Caption {#tbl-id}               in the paragraph below a table
 *     ![Caption](a.png){#fig-id}        as a paragraph by itself */
#include "gen/markdown/markdown.h"

size_t caption_mark_length(const Node *paragraph)
{
    const Node *first = paragraph->first_child;
    if (paragraph->kind != NODE_PARAGRAPH || !first || first->kind != NODE_TEXT)
        return 0;
    Text text = text_of(first->text);
    return text_starts_with(text, ": ") ? 2 : text_starts_with(text, "Table: ") ? 7 : 0;
}

bool caption_table(Parser *parser, Node *previous, Node *paragraph)
{
    size_t mark = caption_mark_length(paragraph);
    if (!mark || !previous || previous->kind != NODE_TABLE)
        return false;
    Node *first = paragraph->first_child;
    first->text += mark;
    first->text_from += mark;
    first->span = (Span){first->span.offset + mark, first->span.length - mark};
    node_make_figure(parser->arena, previous, paragraph, paragraph->id);
    paragraph->id = NULL;
    return true;
}

void caption_image(Parser *parser, Node *paragraph)
{
    Node *image = paragraph->first_child;
    if (!image || image->kind != NODE_IMAGE || image->next || !image->id ||
        !text_starts_with(text_of(image->id), "fig-"))
        return;
    Node caption = {NODE_PARAGRAPH, .span = image->span, .first_child = image->first_child};
    Node description = {NODE_TEXT, .span = image->span,
                        .text = node_plain_text(parser->arena, image)};
    image->first_child = arena_copy(parser->arena, &description, sizeof description);
    node_make_figure(parser->arena, paragraph, arena_copy(parser->arena, &caption, sizeof caption),
                     image->id);
    image->id = NULL;
}
