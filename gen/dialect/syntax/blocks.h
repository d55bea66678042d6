/* What the rules share: boxes known by a word, and fenced blocks with options. */
#ifndef GEN_DIALECT_SYNTAX_BLOCKS_H
#define GEN_DIALECT_SYNTAX_BLOCKS_H

#include "gen/dialect/syntax/rules.h"

enum {
    NODE_IS_LABEL = NODE_FIRST_RULE_FLAG,           /* an anchor that names the next block */
    NODE_IS_LIST_TABLE = NODE_FIRST_RULE_FLAG << 1, /* a div whose list of lists is a table */
    NODE_IS_ITEM_MARK = NODE_FIRST_RULE_FLAG << 2,
};

/* boxes.c */

/* Whether a word such as "theorem", "hint" or "dropdown" names a box. */
bool is_box_name(Text name);
/* A claim or a div. An unknown word makes a note with that title. */
NEVER_NULL Node *box_new(Parser *parser, Text name, Range whole);
void box_set_title(Parser *parser, Node *box, Range title);
/* Does nothing with an empty range. */
void box_set_id(Parser *parser, Node *box, Range id);
NEVER_NULL Node *placeholder_new(Parser *parser, Range whole, const char *what, bool is_block);
/* A block that holds one inline. */
NEVER_NULL Node *paragraph_around(Parser *parser, Node *child);
/* A link or an image; a placeholder if the address could run script. */
NEVER_NULL Node *link_new(Parser *parser, NodeKind kind, Range whole, Text address);
bool is_image_name(Text name);

/* fences.c */

/* Letters, digits, and any of `also`. */
Range word_from(const char *text, size_t at, const char *also);
Range range_trimmed(const char *text, Range range);
/* Trimmed, and without the quotes around it. */
Range range_unquoted(const char *text, Range range);
/* Past three or more of one of the marks, and any spaces; or NOWHERE. */
size_t after_fence(const char *text, size_t at, const char *marks);
/* Sets the lift's `attributes` to the option lines below the scanner's line, and gives where they
 * end. They are `:key: value`, `#| key: value`, or YAML between lines of dashes. */
size_t scan_options(Scanner *scanner, Lift *lift);
/* Lifts from the fence at `at` to its closer, with the options and the body between them. */
bool scan_literal_block(Scanner *scanner, size_t at, Lift *lift, LiftBuilder *build);
/* The value of the first option with one of these keys; empty if there is none. */
Range option_of(const Parser *parser, const Lift *lift, const char *keys);
/* The same among the `key=value` pairs of the lift's argument. */
Range argument_of(const Parser *parser, const Lift *lift, const char *keys);
/* The lift's body as a code block. */
NEVER_NULL Node *code_block_from(Parser *parser, const Lift *lift, Text language);

#endif
