/* The harmless HTML tags and addresses that a page may use. */
#ifndef GEN_MARKDOWN_TAGS_H
#define GEN_MARKDOWN_TAGS_H

#include "gen/markdown/parser.h"

typedef struct Tag {
    size_t length; /* 0 unless the text starts with a harmless tag */
    unsigned row;
    bool is_block, is_closing, is_open; /* is_open: <details open> */
} Tag;

Tag tag_read(const char *text);
NEVER_NULL Node *tag_node_new(Parser *parser, Range range);
bool is_block_tag(const Node *node);
/* Whether the reader sees a gap there, so that the digits on each side are not one number. */
bool is_separating_tag(const Node *node);
/* Turns each tag that would leave the page invalid into text. */
void balance_tags(Parser *parser, Node *node);

/* Whether an address is relative, or has a scheme that cannot run script. */
bool has_safe_scheme(const char *address);

#endif
