/* What the check stage learns about one page. It depends on that page's bytes, surely.yaml and
 * rules/ alone, so the cache stores it whole.
 *
 * The Outline is small, and stays in memory for the link stage. The Body is packed between
 * stages, and unpacked when it is needed. */
#ifndef GEN_CHECK_FINDINGS_H
#define GEN_CHECK_FINDINGS_H

#include "gen/document/document.h"

typedef enum CheckKind {
    CHECK_VALUE,     /* a stated value, or one typeset in place */
    CHECK_STATEMENT, /* in a check block */
    CHECK_REFUTE,    /* refute all(...) */
    CHECK_FORMULA,   /* one link of a formula's chain */
    CHECK_FALSEHOOD, /* a formula marked .false, which holds if the formula is false */
} CheckKind;

typedef enum CheckResult { CHECK_HOLDS, CHECK_FAILS, CHECK_ERROR, CHECK_UNDECIDED } CheckResult;

/* How a check was decided. The last two make a claim bounded. */
typedef enum CheckMethod {
    METHOD_EXACT,
    METHOD_ENCLOSURE, /* by rigorous intervals */
    METHOD_IDENTITY,  /* proved for all values */
    METHOD_RANGE,     /* for each of the stated cases */
    METHOD_SAMPLED,   /* for some values that the checker chose */
} CheckMethod;

typedef struct Check {
    CheckKind kind;
    CheckResult result;
    CheckMethod method;
    uint32_t line;
    uint32_t claim;             /* the innermost claim around it, as an index plus one; or 0 */
    bool is_evidence;           /* it counts toward that claim's status */
    bool is_bounded;            /* it ranged over cases */
    const char *stated;         /* what the reader sees; "true" for a statement; NULL if nothing */
    const char *context;        /* stated words, with the prose on each side; or NULL */
    const char *expression;     /* in the expression language */
    const char *reading;        /* in words, if it rests on a likely reading; or NULL */
    const char *computed;       /* printed, clipped if long; NULL unless it was decided */
    uint64_t cases;             /* 1 unless bounded */
    const char *range;          /* "a in 0..15, b in 0..15", or NULL */
    const char *counterexample; /* "a = 2", or NULL */
    Strings lets;               /* the source of each `let` that it rests on */
    const char *certificate;    /* the path of an Attachment, or NULL */
    Span span;                  /* its node's, which tells the file that `line` counts in */
} Check;

/* What the check stage adds to a formula, a value or a check, figure or table block. */
typedef struct NodeResult {
    /* Safe markup: MathML for a formula (with holes: see gen/tex/tex.h) or for a value typeset in
     * place, and SVG for a figure. A formula that is a stated value has its own result. */
    const char *markup;
    const char *plain;                 /* a formula or value as text with the same meaning */
    const char *alternative;           /* a figure in words */
    const char *narrow_markup;         /* its SVG for a phone, or NULL */
    const char *play;                  /* a playable figure's Attachment path, or NULL */
    uint32_t first_check, check_count; /* in Body.checks */
    /* A table block: `cells` row by row. Each is safe markup: MathML, or escaped text. */
    Strings cells;
    uint32_t columns;
    bool has_header;
} NodeResult;

/* A file that is published with the page. Equal paths hold equal bytes, across all pages. */
typedef struct Attachment {
    const char *path; /* in the site: "certificates/versionb-3fa9c2d1.txt" */
    Text contents;
} Attachment;

/* A number or relation in the prose that nothing checked. */
typedef struct Gap {
    Span span;
    uint32_t line;
    const char *text, *reason;
    bool is_declared; /* marked .unchecked, so --strict accepts it */
    bool is_number;   /* a number alone, such as $0$, and no relation */
    bool is_doubt;    /* it is among the doubts too */
} Gap;

/* A relation that is false as it was read, where the reading may not be the author's. */
typedef struct Doubt {
    Span span;
    uint32_t line;
    const char *text, *reason;
} Doubt;

/* Each relation that is seen counts in one of the last three. */
typedef struct Coverage {
    uint32_t relations, checked, with_variables, unread;
} Coverage;

typedef struct Body {
    Source source;
    Node *root; /* Node.result is an index plus one: into `results`, or for a NODE_CLAIM into
                   Outline.claims. Every NODE_CLAIM has its Node.id set */
    VECTOR(NodeResult) results;
    VECTOR(Check) checks;
    VECTOR(Attachment) attachments;
} Body;

typedef struct Tally {
    uint32_t checks, bounded, failed;
    uint64_t cases;
} Tally;

typedef struct OutlineClaim {
    ClaimKeys keys; /* keys.id is always set: an anonymous claim gets one from its page */
    bool is_anonymous;
    uint32_t line;
    Tally evidence;
    bool has_counterexample;
    const char *typeset_title; /* see Outline.typeset_title */
} OutlineClaim;

typedef enum AnchorKind { ANCHOR_PLAIN, ANCHOR_CLAIM, ANCHOR_FIGURE, ANCHOR_EQUATION } AnchorKind;

/* An id in the page, in reading order. A .figure div always has one. */
typedef struct Anchor {
    AnchorKind kind;
    const char *id;
    const char *title; /* a heading's plain text, an equation's \tag, or NULL */
    Span span;
    const char *label; /* the number that its reader gave it; "" for none; NULL to count it */
    const char *typeset_title; /* see Outline.typeset_title */
    bool is_derived;           /* from a heading's text */
} Anchor;

typedef enum MentionKind {
    MENTION_LINK,
    MENTION_REFERENCE,
    MENTION_CITATION,
    MENTION_NAME
} MentionKind;

/* Something that the page points at, which the link stage must find. */
typedef struct Mention {
    MentionKind kind;
    const char *target;
    Span span;
    bool may_be_dead;
} Mention;

typedef struct OutlineCertificate {
    const char *path;     /* of an Attachment */
    const char *position; /* as source, clipped if long */
    uint32_t claim;       /* the first that has it, as an index */
} OutlineCertificate;

typedef struct Outline {
    FrontMatter front;
    const char *url;   /* as Document.url */
    bool is_unread;    /* its file could not be read, so its ids are not known */
    SourceParts parts; /* of the page's source */
    /* Escaped text and MathML, as in NodeResult.markup; NULL where there is no mathematics. */
    const char *typeset_title, *typeset_summary;
    Settings settings; /* in force for the page as a whole */
    VECTOR(OutlineClaim) claims;
    VECTOR(Anchor) anchors;
    VECTOR(Mention) mentions;
    VECTOR(Gap) gaps;
    VECTOR(Doubt) doubts;
    Coverage coverage;
    Strings functions; /* the built-in and authors' functions that its checks call */
    VECTOR(OutlineCertificate) certificates;
    Tally tally;
    Problems problems;
} Outline;

void tally_add(Tally *total, Tally more);
void coverage_add(Coverage *total, Coverage more);

/* "value", "statement", "refute", "formula", "falsehood" */
const char *check_kind_name(CheckKind kind);
/* "pass", "fail", "error", "undecided" */
const char *check_result_name(CheckResult result);
/* "exact", "enclosure", "identity", "range", "sampled" */
const char *check_method_name(CheckMethod method);

#endif
