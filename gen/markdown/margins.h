/* Blocks whose extent cmark does not know: divs that end by indentation or by a line of marks, and
 * indented HTML. Their margins are taken off each line before cmark sees it, and a closing fence is
 * made up where they end. */
#ifndef GEN_MARKDOWN_MARGINS_H
#define GEN_MARKDOWN_MARGINS_H

#include "gen/markdown/scan.h"

typedef struct Holder {
    Holding holding;
    Line line; /* that opened it */
} Holder;

typedef struct Margins {
    VECTOR(Holder) open;
    size_t tag_indent; /* of the text around the open HTML, after the margins */
    size_t row_indent; /* of the table in hand */
    bool follows_tag;
    bool has_gap; /* a blank line or a list has stood in that HTML */
} Margins;

/* If the line at `start` ends the innermost holder by its indentation, or the text ends there,
 * closes the holder and writes a line for cmark that says so. */
bool margins_close_before(Margins *margins, Scanner *scanner, size_t start);
/* Writes the start of the scanner's line without the margins. Gives how many bytes were dropped. */
size_t margins_strip(Margins *margins, Scanner *scanner, bool in_code, bool in_table);
/* If the scanner's line is the marks that end the innermost holder, closes it and writes them. */
bool margins_close_at(Margins *margins, Scanner *scanner);
/* Follows a block or item lift that started the line, and that cmark did not take for code. */
void margins_follow(Margins *margins, Scanner *scanner, const Lift *lift);

#endif
