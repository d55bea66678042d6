/* The stage's dealings with cmark. */
#ifndef GEN_MARKDOWN_MARKDOWN_H
#define GEN_MARKDOWN_MARKDOWN_H

#include "gen/markdown/parser.h"

#define CMARK_NO_SHORT_NAMES
#include <cmark-gfm.h>

/* markdown.c */

/* Appends the blocks of the parser's text, from `start`. False, with a problem reported, if a
 * limit was reached. */
bool markdown_read(Parser *parser, size_t start, Branch *branch);
/* Where a line that cmark read starts in the parser's text. */
size_t markdown_line_start(const Parser *parser, int line);

/* blocks.c */
void convert_blocks(Parser *parser, cmark_node *container, Branch *branch);

/* code_blocks.c */
NEVER_NULL Node *convert_code_block(Parser *parser, cmark_node *block);
/* Whether the line opens a block that would be evaluated, or is a near miss of one. */
bool opens_evaluated_block(Parser *parser, Range line);
/* Reports inline code, starting at `at`, that was meant as such a block. */
void report_code_meant_as_block(Parser *parser, size_t at);

/* captions.c */

/* The length of the ": " that starts a caption, or 0. */
size_t caption_mark_length(const Node *paragraph);
/* Whether the paragraph was taken as the caption of the block before it. */
bool caption_table(Parser *parser, Node *previous, Node *paragraph);
void caption_image(Parser *parser, Node *paragraph);

/* inlines.c */

/* Appends the block's inlines to the parent, which has none yet. cmark's own positions are not
 * reliable, so the source is followed from *at, which ends past them. */
void convert_inlines(Parser *parser, cmark_node *block, Node *parent, size_t *at);

#endif
