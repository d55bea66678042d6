/* What the files of the Markdown reader share.
 *
 * Markdown would mangle TeX, so each line is first searched for the constructs that Surely adds,
 * and each is lifted out, leaving a placeholder. cmark reads the rest. Its tree is then converted
 * to ours, with each placeholder put back as a node, or as its source where cmark found code. A
 * check whose placeholder does not come back is an error. */
#ifndef GEN_MARKDOWN_PARSER_H
#define GEN_MARKDOWN_PARSER_H

#include "base/table.h"
#include "gen/document/tree.h"
#include "gen/load/metadata.h"

/* A placeholder is a lift's index between these bytes, which no Source holds. */
enum { PLACEHOLDER_OPEN = '\x01', PLACEHOLDER_CLOSE = '\x02' };
/* Starts a line that carries on where a lift of several lines ended. */
enum { CONTINUATION = '\x03' };

/* Bytes of Parser.text. */
typedef struct Range {
    uint32_t from, to;
} Range;

typedef enum LiftKind {
    LIFT_FORMULA,
    LIFT_VALUE,
    LIFT_CODE,
    LIFT_LITERAL, /* text that cmark must not interpret */
    LIFT_COMMENT,
    LIFT_TAG,
    LIFT_ATTRIBUTES,
    LIFT_REFERENCE,
    LIFT_CITATIONS,
    LIFT_DIV_FENCE,
    LIFT_BUILT,       /* by a rule: see syntax.h */
    LIFT_FAULT,       /* an error, unless it turns out to be in code */
    LIFT_FENCED_CODE, /* has no placeholder; listed so that its loss is noticed */
} LiftKind;

/* What ends the div that a fence opens. */
typedef enum Holding {
    HOLDS_TO_CLOSER,   /* a closing fence, such as ::: */
    HOLDS_TO_MARKS,    /* a line of the marks that it starts with, as a code block does */
    HOLDS_INDENTED,    /* a line that is not indented four columns more */
    HOLDS_ITS_SIBLINGS /* the end of the quote or item around it */
} Holding;

typedef struct Parser Parser;
typedef struct Lift Lift;
typedef struct SyntaxRule SyntaxRule;
typedef Node *LiftBuilder(Parser *parser, const Lift *lift);

struct Lift {
    LiftKind kind;
    Range whole, body;
    Range attributes; /* with their braces; empty if there are none */
    unsigned quotes;  /* the quote marks that start its later lines */
    bool is_display;
    bool is_block; /* cmark was shown "# " before it, so that it ends a paragraph */
    bool is_placed;
    /* A value. A stated formula is the lift before this one, and has no placeholder. */
    enum { STATED_NOTHING, STATED_NUMERAL, STATED_TEXT, STATED_FORMULA } stated;
    Range stated_text;
    const char *fault, *hint;
    /* A rule's. */
    LiftBuilder *build;
    Holding holding;
    bool is_item; /* cmark was shown a bullet as wide before it, so that it starts an item */
    Range name, argument;
};

/* The rules in force on a page. */
typedef struct Grammar {
    const SyntaxRule *const *rules;
    char stops[128];    /* where the search of a line pauses */
    bool marks[2][256]; /* where a rule may start: within a line, and at its start */
    uint64_t kinds;     /* that a rule reshapes */
    bool is_lenient;
    bool has_tags;  /* whether the page has any HTML */
    Table warnings; /* each message given so far, with its problem's index plus one */
} Grammar;

/* Flags that only this stage reads. */
enum {
    NODE_IS_BARE = NODE_FIRST_READER_FLAG,          /* a value without brackets */
    NODE_IS_CLOSING = NODE_FIRST_READER_FLAG << 1,  /* a tag */
    NODE_IS_IN_DOUBT = NODE_FIRST_READER_FLAG << 2, /* a fault hides how its formulas were meant */
    NODE_NEEDS_NO_CLOSER = NODE_FIRST_READER_FLAG << 3, /* a div that HOLDS_ITS_SIBLINGS */
    NODE_HOLDS_BLOCKS = NODE_FIRST_READER_FLAG << 4,    /* a cell */
    NODE_FIRST_RULE_FLAG = NODE_FIRST_READER_FLAG << 5,
};

/* Reads a page, or one line of it that is parsed apart, such as a title. */
struct Parser {
    union {
        Metadata metadata;
        struct {
            Arena *arena; /* for the tree */
            const Source *source;
            Problems *problems;
        };
    };
    Arena *scratch; /* until the page is parsed */
    Text text;      /* followed by a NUL */
    uint32_t base;  /* where the text stands in the source */
    enum { READ_PAGE, READ_LINE, READ_TITLE } mode;
    VECTOR(Lift) lifts;
    VECTOR(uint32_t) lines; /* where each line that cmark read starts, by its number */
    int64_t *effort_left;   /* bounds the searches that could take quadratic time */
    Grammar *grammar;
};

static inline Range range_of(size_t from, size_t to)
{
    return (Range){(uint32_t)from, (uint32_t)to};
}

static inline Text parser_slice(const Parser *parser, Range range)
{
    return text_slice(parser->text, range.from, range.to);
}

/* parser.c */

Span parser_span(const Parser *parser, Range range);
/* Reports bad input. The hint may be NULL. */
#define parser_fault(parser, ...) metadata_fault(&(parser)->metadata, __VA_ARGS__)
void parser_refuse_nesting(Parser *parser, Span span);
NEVER_NULL Node *parser_node(Parser *parser, NodeKind kind, Range range);
NEVER_NULL Node *parser_text_node(Parser *parser, Text text, Range range);
/* A copy without the quote marks of its later lines, and with no-break spaces made plain. */
NEVER_NULL char *lifted_text(const Parser *parser, Range range, unsigned quotes);
/* What a backslash makes literal. */
extern const char markdown_escapable[];
/* Drops the backslash before each of the given characters, in place. */
NEVER_NULL char *drop_escapes(char *text, const char *escapable);

typedef enum Restoring {
    RESTORING_CODE,    /* every lift in it is placed */
    RESTORING_TITLE,   /* none is */
    RESTORING_ADDRESS, /* only \(…\) is, which here is a pair of escaped parentheses */
} Restoring;

/* A copy with each placeholder replaced by its source. */
NEVER_NULL char *restored_text(Parser *parser, Text text, Restoring restoring);
/* Reads the placeholder at *at, and moves past it. */
NEVER_NULL Lift *take_placeholder(Parser *parser, const char **at);

/* page.c */

/* Parses a line that stands at `span` in the source, into the children of `parent`. */
void parse_line(Parser *outer, int mode, const char *line, Span span, Node *parent);
NEVER_NULL Node *parse_title(Parser *parser, const char *title, Span span);

/* syntax.c */

/* The list ends in NULL. */
void grammar_set_rules(Grammar *grammar, const SyntaxRule *const *rules);
void reshape_by_rules(Parser *parser, Node *node);

/* lifted.c */

/* NULL for a lift that shows nothing. */
Node *node_from_lift(Parser *parser, Lift *lift, bool in_cell);
NEVER_NULL Node *formula_from_lift(Parser *parser, const Lift *lift);
void report_lost_lifts(Parser *parser);

/* doubt.c */

/* Whether faulty front matter or attributes may have been meant to change how formulas are read. */
bool may_concern_formulas(Text faulty);
/* Marks each formula in or below a node that is in doubt as .unchecked. */
void withhold_doubtful_formulas(Parser *parser, Node *node, bool is_in_doubt);

/* front_matter.c */

typedef struct Preamble {
    FrontMatter front;
    Node *title, *summary, *claim; /* each may be NULL */
} Preamble;

/* Gives a map, which is empty if there is no front matter. */
Field find_front_matter(Parser *parser, size_t *end);
Preamble read_front_matter(Parser *parser, const Field *map);

#endif
