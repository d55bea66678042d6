/* One page as a tree, with true source positions. It knows no syntax: every reader makes this.
 *
 * Every string is plain text that still needs escaping, unless its comment says otherwise. */
#ifndef GEN_DOCUMENT_DOCUMENT_H
#define GEN_DOCUMENT_DOCUMENT_H

#include "gen/load/config.h"
#include "gen/util/pack.h"

enum { NESTING_LIMIT = 100 }; /* quotes, lists, divs and emphasis inside one another */

typedef enum NodeKind {
    NODE_DOCUMENT,
    NODE_TITLE, /* first child of a document, claim or div that has a title, or an item's label */
    NODE_PARAGRAPH,
    NODE_HEADING, /* number: level. id: always set, and unique in the page. label. detail: as a
                     page's `division` */
    NODE_QUOTE,
    NODE_LIST, /* NODE_ORDERED, NODE_TIGHT, NODE_TERMS. number: the first item's. detail: how items
                  are counted, as "a", "A", "i" or "I", or NULL */
    NODE_ITEM, /* NODE_TO_DO, NODE_DONE. Its title stands in place of its bullet or number */
    NODE_RULE,
    NODE_TABLE,
    NODE_ROW,        /* NODE_HEADER */
    NODE_CELL,       /* number: 'l', 'c', 'r' or 0. attributes: colspan, rowspan. NODE_HEADER */
    NODE_CODE_BLOCK, /* text. detail: the language, or NULL */
    NODE_FOOTNOTE,   /* number. Footnotes come last in the document */
    NODE_DIV,        /* attributes: .proof, .figure, .note, arithmetic... label. NODE_FOLDED */
    NODE_CLAIM,      /* claim. label */

    NODE_TEXT, /* text */
    NODE_SOFT_BREAK,
    NODE_LINE_BREAK,
    NODE_CODE, /* text */
    NODE_EMPHASIS,
    NODE_STRONG,
    NODE_STRIKE,
    NODE_SUBSCRIPT,
    NODE_SUPERSCRIPT,
    NODE_SPAN,          /* [text]{.class} */
    NODE_HTML,          /* text: one harmless tag, rebuilt from the allow-list, safe as it is */
    NODE_LINK,          /* text: the address as written, of a safe scheme. detail: the title */
    NODE_IMAGE,         /* the same; the children are its alternative text */
    NODE_FOOTNOTE_MARK, /* number */
    NODE_ANCHOR,        /* id: an invisible place to refer to, among blocks or inlines. label */
    NODE_PLACEHOLDER,   /* what cannot be shown. detail: "a TikZ picture". text: its source, or
                           NULL. With NODE_DISPLAY it stands among blocks */
    NODE_REFERENCE,     /* text: an id. NODE_NUMBER_ALONE. Children, if any, are the link's text */
    NODE_CITATIONS,     /* [@a, p. 5; @b]: children are NODE_CITATION */
    NODE_CITATION,      /* text: the key, or a claim's id. detail: what follows it, or NULL.
                           NODE_NUMBER_ALONE */

    /* What the check stage evaluates. `text` is exactly what the author wrote, less quote marks
     * and indentation; node_span_of maps its bytes back to the source. */
    NODE_FORMULA,      /* text: TeX. NODE_DISPLAY. attributes: .check, for=... */
    NODE_VALUE,        /* text: the expression after "= ". Children: the stated value, as NODE_TEXT
                          or one NODE_FORMULA; none if nothing is stated */
    NODE_CHECK_BLOCK,  /* text */
    NODE_FIGURE_BLOCK, /* text */
    NODE_TABLE_BLOCK,  /* text */
    NODE_DEFINITIONS,  /* text: TeX that defines macros from here on. It is not shown */

    NODE_KIND_COUNT,
} NodeKind;

enum {
    NODE_ORDERED = 1,
    NODE_TIGHT = 2,
    NODE_HEADER = 4,
    NODE_DISPLAY = 8,
    /* A NODE_TITLE after the document's blocks, and never its first child, that holds the summary
     * so that it is checked. It is not shown: FrontMatter.summary is. */
    NODE_SUMMARY = 16,
    NODE_TERMS = 1 << 5, /* a description list: each item's title is its term */
    NODE_TO_DO = 1 << 6,
    NODE_DONE = 1 << 7,
    NODE_FOLDED = 1 << 8,        /* only its title shows until the reader opens it */
    NODE_UNNUMBERED = 1 << 9,    /* a claim or figure that takes no number */
    NODE_NUMBER_ALONE = 1 << 10, /* "1.2" and not "Theorem 1.2", as LaTeX's \ref gives */
    NODE_REWRITTEN = 1 << 11,    /* `text` is not the source's own bytes, so all of it has `span` */
    NODE_ID_DERIVED = 1 << 12,   /* a heading whose id was made from its text */
    NODE_BY_NAME = 1 << 13,      /* a link that names a page or file, in whichever folder it is */
    NODE_MAY_BE_DEAD = 1 << 14,  /* a link that is only warned of if it leads nowhere */
    NODE_NAMES_A_CASE = 1 << 15, /* a cell that the check stage took as an input of its table */
    NODE_SAME_LINES = 1 << 16,   /* rewritten, but `text` has the source's line ends */
    NODE_IN_LATEX = 1 << 17,     /* a formula that LaTeX accepts, even where Surely cannot set it */
    NODE_FIRST_READER_FLAG = 1 << 18, /* this and those above are each reader's own */
};

/* {.class key="value"}, already checked against the allow-list. */
typedef struct Attributes {
    Strings classes;
    Pairs pairs;
    Span span;
} Attributes;

typedef enum ClaimKind {
    CLAIM_DEFINITION,
    CLAIM_THEOREM,
    CLAIM_LEMMA,
    CLAIM_PROPOSITION,
    CLAIM_COROLLARY,
    CLAIM_CONJECTURE,
    CLAIM_EXAMPLE,
    CLAIM_REMARK,
    CLAIM_EXERCISE, /* no class or `kind` names this one, since .exercise is a plain div */
} ClaimKind;

/* A claim as its author declared it, on a div or in front matter. */
typedef struct ClaimKeys {
    ClaimKind kind;
    const char *name;  /* the author's own word for the kind, such as "Observation", or NULL */
    const char *id;    /* NULL if the author gave none */
    const char *title; /* plain text, or NULL */
    bool is_whole_page;
    const char *explains; /* it is no claim itself, but adds to the one with this id; or NULL */
    Strings uses, refutes;
    Strings cites;         /* each "@key", "@key, p. 5", a bare key or plain text */
    const char *lean;      /* names of declarations, with commas between */
    const char *lean_docs; /* the address of their doc-gen4 pages, or NULL */
    bool says_statement_is_formal, says_proof_is_formal; /* \leanok: the author's word alone */
    struct {
        const char *file; /* NULL if there is no `source` */
        uint32_t first_line, last_line;
        const char *sha256; /* NULL if not pinned yet */
    } source;
    Span span; /* the opening fence, or the front matter's `kind` */
} ClaimKeys;

typedef struct Node Node;
struct Node {
    NodeKind kind;
    uint32_t flags;
    uint32_t number;
    Span span;          /* the whole construct */
    uint32_t text_from; /* where `text` starts in the source */
    const char *text, *detail;
    const char *id;
    const char *label;      /* the number that its reader gave it, such as "A.2", or NULL */
    Attributes *attributes; /* may be NULL */
    ClaimKeys *claim;
    Node *first_child, *next;
    uint32_t result; /* set by the check stage: see findings.h */
};

/* Front matter that Surely does not know, kept for templates. */
typedef struct Datum Datum;
struct Datum {
    enum { DATUM_TEXT, DATUM_LIST, DATUM_MAP } kind;
    const char *key; /* in a map */
    const char *text;
    Span span;
    VECTOR(Datum) children;
};

typedef struct FrontMatter {
    const char *title; /* plain text. If absent, an opening level-1 heading becomes the title */
    const char *summary;
    const char *order;    /* as written: numbers separated by dots */
    const char *label;    /* the number that its reader gave it; "" for none; NULL to count it */
    const char *division; /* "Part" or "Appendix"; NULL for a chapter or a section */
    Settings settings;
    bool draft;
    Pairs macros;
    Strings aliases;      /* earlier addresses of this page */
    Pairs bibliographies; /* BibTeX files of its own: a path, and its encoding or NULL */
    Datum *extra;         /* a map, or NULL */
} FrontMatter;

/* Its depth is bounded (see node_limit_depth), so walks may recurse. */
typedef struct Document {
    FrontMatter front;
    Node *root;           /* a page that is one claim has a NODE_CLAIM around all its blocks */
    const Source *source; /* what its spans count in, which may join several files */
    const char *url;      /* from the top of the site; NULL if its file's name decides */
} Document;

/* Whether it stands among blocks, and so ends any run of text. */
bool node_is_block(const Node *node);
/* Whether its children are blocks. */
bool node_holds_blocks(const Node *node);
/* Whether it only styles or links its children, so that the text runs on through it. */
bool node_is_transparent(const Node *node);
/* "paragraph" */
const char *node_kind_name(NodeKind kind);

/* Where bytes of a node's text stand in the source. */
Span node_span_of(const Node *node, const Source *source, size_t offset, size_t length);
bool node_has_class(const Node *node, const char *name);
/* NULL if absent. */
const char *node_attribute(const Node *node, const char *key);
/* Appends what the node's descendants say, with formulas as TeX. */
void node_add_plain_text(const Node *node, Buffer *buffer);
/* Whether a LaTeX environment of this name is a formula by itself, as "align*" is. */
bool is_math_environment(Text name);
/* "theorem" */
const char *claim_kind_name(ClaimKind kind);

void pack_front_matter(Packer *packer, FrontMatter *front);
void pack_claim_keys(Packer *packer, ClaimKeys *keys);
void pack_tree(Packer *packer, Node **root);

#endif
