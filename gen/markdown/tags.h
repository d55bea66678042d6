/* The harmless HTML tags and addresses that a page may use. */
#ifndef GEN_MARKDOWN_TAGS_H
#define GEN_MARKDOWN_TAGS_H

#include "gen/markdown/scan.h"

/* What an element becomes. */
typedef enum TagRole {
    TAG_KEPT_BLOCK, /* the same tag, with no attribute */
    TAG_KEPT_INLINE,
    TAG_IMAGE,
    TAG_LINK,
    TAG_SPAN,
    TAG_REFUSED, /* text, with a warning */
    TAG_DIV,
    TAG_QUOTE,
    TAG_HEADING,
    TAG_LIST,
    TAG_ITEM,
    TAG_TABLE,
    TAG_ROW,
    TAG_CELL,
    TAG_GROUP, /* nothing: its contents take its place */
} TagRole;

typedef struct Tag {
    size_t length; /* 0 unless the text starts with a tag of HTML */
    unsigned row;
    bool is_block, is_closing, is_void;
} Tag;

Tag scan_tag(Scanner *scanner, size_t at);
/* NULL for a tag that shows nothing. Until the tags are balanced, a NODE_HTML has its row as
 * `number`, what the author wrote as `detail`, and the attributes that may be kept. */
Node *tag_node_new(Parser *parser, Range range);
TagRole tag_role(const Node *tag);
const char *tag_name(const Node *tag);
bool is_block_tag(const Node *node);
/* Whether the reader sees a gap there, so that the digits on each side are not one number. */
bool is_separating_tag(const Node *node);
/* Turns pairs of tags into nodes, and each tag that would leave the page invalid into text. */
void balance_tags(Parser *parser, Node *node);

/* elements.c: the part of that which makes links, divs, lists and tables of one node's children. */
void build_elements(Parser *parser, Node *parent);

/* Whether an address is relative, or has a scheme that cannot run script. */
bool has_safe_scheme(const char *address);

#endif
