/* How other tools' syntax is added to the Markdown reader, which itself knows none of it.
 *
 * A rule may lift text out before cmark sees it, reshape the finished tree, or both. */
#ifndef GEN_MARKDOWN_SYNTAX_H
#define GEN_MARKDOWN_SYNTAX_H

#include "gen/document/volume.h"
#include "gen/markdown/scan.h"

#define NODES(kind) (UINT64_C(1) << (kind))

struct SyntaxRule {
    /* Tried before the reader's own syntax, where the text has one of these characters. It must
     * report nothing, since the line may yet prove to be code. */
    const char *marks;
    bool (*scan)(Scanner *scanner, size_t at, Lift *lift);
    bool starts_line; /* only where a line's content starts */

    /* Called on each node of these kinds, after its children. It may overwrite the node. */
    uint64_t kinds;
    void (*reshape)(Parser *parser, Node *node);

    /* Called once the page has its title and ids. */
    void (*finish)(Parser *parser, Document *document);
};

/* Gives the rules that a page's front matter asks for by its `dialect`, or with NULL the site's.
 * The list ends in NULL. NULL if there is no such dialect. */
typedef const SyntaxRule *const *RuleChooser(Arena *arena, const Config *config, const char *name);

/* Reads a source as one page of the volume. */
Document markdown_read_page(Volume *volume, const Source *source, RuleChooser *choose);

/* For rules. */

/* A lift that `build` turns into a node, or into NULL for nothing. */
bool lift_as(Lift *lift, Range whole, LiftBuilder *build);
/* Whole lines that open a div, or with no `build` close one. */
bool lift_fence(Lift *lift, Range whole, LiftBuilder *build, Holding holding);
/* Parses text of the page as inline Markdown, into the children of `parent`. */
void parse_range(Parser *parser, Range range, unsigned quotes, Node *parent);
/* A warning, which is reported once for all that have its message. The hint may be NULL. */
void parser_warn(Parser *parser, Span span, const char *hint, const char *format, ...)
    PRINTF_LIKE(4, 5);

#endif
