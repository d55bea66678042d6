/* Finds what to lift from a line, and how far each construct reaches. Nothing is reported here,
 * because cmark may yet find that the line is code. */
#ifndef GEN_MARKDOWN_SCAN_H
#define GEN_MARKDOWN_SCAN_H

#include "gen/markdown/parser.h"

/* Every search moves forward, so 0 can mean that it failed. */
enum { NOWHERE = 0 };

typedef struct Line {
    size_t start, content, end; /* the content follows the marks of quotes, lists and footnotes */
    unsigned quotes, marks;
    size_t indent;     /* of the content, after the last quote mark */
    bool stands_alone; /* a heading or a table's row, which no construct may outrun */
} Line;

typedef struct Scanner {
    Parser *parser;
    const char *text;
    Line line;
    Buffer *output; /* the line for cmark */
    size_t copied;  /* the text before this is in the output */
    size_t openers; /* brackets in this paragraph, each of which cmark may compare with the rest */
    size_t code_closer; /* the backticks that should end a code span of several lines */
    bool in_paragraph;  /* the line above was a paragraph's */
    unsigned open_tags; /* of HTML blocks */
} Scanner;

/* How far a construct may run over lines. */
typedef enum Reach {
    REACH_CODE,        /* as far as CommonMark's paragraph */
    REACH_FORMULA,     /* past lines that merely look like a list, a quote or an underline */
    REACH_DISPLAY,     /* to a blank line or a fence */
    REACH_ENVIRONMENT, /* to a fence */
} Reach;

/* lines.c */

Line line_at(Text text, size_t start);
size_t after_quote_marks(const char *text, size_t at, unsigned quotes);
/* The length of an ATX heading's hashes, or 0. */
size_t heading_mark_length(const char *content);
bool is_code_fence(const char *content);
/* Whether the content is as many of the marks that the opener starts with, or more, alone. */
bool is_closing_fence(const char *content, const char *opener);
bool is_table_rule(const char *content);
/* The length of [^label], or 0. */
size_t footnote_label_length(const char *text);
/* Whether only spaces stand between `at` and the end of its line. */
bool rest_is_blank(const char *text, size_t at);
/* Whether "]:" stands before `at`, with only a little space between. */
bool follows_link_label(const char *text, size_t at);
/* The next place that a search may look at, or NOWHERE once it is out of reach or of effort. */
size_t scan_step(Scanner *scanner, size_t at, Reach reach);
/* Where `wanted` next starts, or NOWHERE. */
size_t scan_find(Scanner *scanner, size_t at, const char *wanted, Reach reach);

/* formulas.c */

/* Whether a formula, or a fault in one, starts here. Sets the lift's kind, whole and body. */
bool scan_formula(Scanner *scanner, size_t at, Lift *lift);
/* Where the closer, which starts with a dollar or a backslash, next stands; or NOWHERE. No formula
 * runs into code or a comment. */
size_t scan_formula_closer(Scanner *scanner, size_t at, const char *closer, Reach reach);

/* attributes.c */

/* Past the brace that closes the attribute list that opens here, or NOWHERE. */
size_t scan_attributes_end(Scanner *scanner, size_t at);
/* Whether the text starts with {.class}, {#id} or, if `may_be_key`, {key=. */
bool starts_attributes(const char *text, bool may_be_key);

/* values.c */

/* The end of the code span that opens here, or NOWHERE. */
size_t scan_code_end(Scanner *scanner, size_t at);
/* Whether a value span opens here. Sets the lift's kind, whole and body. */
bool scan_value_span(Scanner *scanner, size_t at, bool follows_statement, Lift *lift);
/* Whether [text]`= …` opens here. `formula` is set if the text is one. */
bool scan_bracketed_value(Scanner *scanner, size_t at, Lift *lift, Lift *formula);
/* Takes in a numeral that ends where the value's span starts. */
void scan_bare_numeral(const Scanner *scanner, Lift *lift);

/* references.c */

/* Whether @id, \ref{id} or \eqref{id} starts here. */
bool scan_reference(const Scanner *scanner, size_t at, Lift *lift);
bool scan_citations(Scanner *scanner, size_t at, Lift *lift);
NEVER_NULL Node *citations_from_lift(Parser *parser, const Lift *lift);
/* The id if the TeX is one \ref or \eqref; otherwise empty. */
Text lone_reference(Text tex);

/* syntax.c */

bool scan_by_rules(Scanner *scanner, size_t at, bool starts_line, Lift *lift);

/* scan.c */

/* Adds a fence that closes a div to the output. It stands for `whole`, which may be empty. */
void scan_add_closer(Scanner *scanner, Range whole);

/* Writes the line, from `at`, to the output. Returns where it stopped: at the line's end, or on a
 * later line if the last lift runs on. */
size_t scan_line(Scanner *scanner, size_t at);

#endif
