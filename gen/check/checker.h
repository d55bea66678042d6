/* The state of checking one page, and the parts of the check stage that share it. */
#ifndef GEN_CHECK_CHECKER_H
#define GEN_CHECK_CHECKER_H

#include "engine/lang/lang.h"
#include "gen/check/check.h"
#include "gen/check/glossary.h"
#include "gen/tex/mathml/mathml.h"
#include "gen/tex/mathml/plain.h"
#include "gen/tex/parse/parse.h"

/* How much of a value or an expression a message or the evidence shows, in bytes. */
enum { SHOWN_IN_MESSAGE = 200, SHOWN_IN_EVIDENCE = 2000 };

/* What a node inherits from the divs and spans around it. */
typedef struct Scope {
    Settings settings;
    uint32_t claim; /* an index plus one, or 0 */
    bool is_unchecked, names_a_case;
} Scope;

typedef struct Checker {
    Arena *arena;
    const CheckSetup *setup;
    const char *name;
    Engine *engine;
    TexMacros macros;
    Scope scope;
    Outline outline;
    Body body;
    Narrative narrative;
    Glossary glossary;
    size_t figure_count;
    Table certified; /* the certificate's path, or NULL, for each position tried */
    Arena trees;     /* the TeX of the node in hand */
    Buffer markup;   /* scratch */
    /* The last place looked up in a node's text, from which the next search goes on. */
    struct {
        const Node *node;
        size_t in_text;
        uint32_t in_source;
    } bookmark;
} Checker;

Checker checker_open(const CheckSetup *setup, const char *name, const Source *source,
                     Problems problems);
Findings checker_close(Checker *checker);

/* formula.c, value.c, blocks.c */
void check_formula(Checker *checker, Node *node);
/* The SVG of a `diagram`, in checker->arena. Empty if the engine has failed. */
Text checker_draw_small(Checker *checker, Value diagram);
void check_value(Checker *checker, Node *node);
void check_statements(Checker *checker, Node *node);
void check_figure(Checker *checker, Node *node);
void check_table(Checker *checker, Node *node);
/* tables.c: before its cells are walked. */
void check_headed_table(Checker *checker, Node *table);

/* formula.c: the tree lasts until checker_finish_node. NULL, with a problem, if the node's TeX is
 * faulty. */
TexFormula *checker_parse_formula(Checker *checker, Node *node);
void checker_typeset(Checker *checker, Node *node, TexFormula *formula, const TexReading *reading);
/* The same, but it reports nothing and defines nothing. */
TexFormula *checker_peek_at_formula(Checker *checker, const Node *node);
TexContext checker_tex_context(Checker *checker, const Node *node);
/* Lets the reader see the text's own words and definitions: if `is_firm`, only those made by "let".
 */
void checker_add_glossary(Checker *checker, TexContext *context, bool is_firm);

/* value.c: a computed value as MathML, and as text unless `plain` is NULL. NULL if the engine
 * failed. */
const char *checker_typeset_value(Checker *checker, Value value, const char **plain);

/* attachments.c: each gives the path in the site, or NULL if there is nothing to publish. */
const char *checker_attach_play(Checker *checker, Text table);
const char *checker_attach_certificate(Checker *checker, Values decided);

/* checker.c */

/* The settings at a node of the scope in hand. */
Settings checker_settings(const Checker *checker, const Node *node);
/* Releases the values and trees that checking one node made. */
void checker_finish_node(Checker *checker);
/* The node's result, which lasts until another node gets one. */
NEVER_NULL NodeResult *checker_result(Checker *checker, Node *node);
/* Completes a check from its run, and adds it to the node, the page and the claim around it. */
void checker_add(Checker *checker, Node *node, Check check, Status status,
                 const LangReport *report);
/* `reason` is the whole message. */
Problem *checker_add_doubt(Checker *checker, Settings settings, Span span, const char *text,
                           const char *reason);
void checker_note_functions(Checker *checker, const LangReport *report);
void checker_add_anchor(Checker *checker, Anchor anchor);
void checker_add_mention(Checker *checker, Mention mention);

NEVER_NULL const char *checker_plain_text(Checker *checker, const TexFormula *formula);
/* Work that nobody asked for has a small budget of its own, so that it can fail nothing else. */
typedef struct UnaskedWork {
    BudgetShare share;
    int64_t steps_left;
} UnaskedWork;

UnaskedWork checker_begin_unasked(Checker *checker);
void checker_end_unasked(Checker *checker, UnaskedWork work);

/* A value for a message: as a decimal, if the page shows that many places or it is irrational. */
NEVER_NULL const char *checker_show(Checker *checker, Value value, uint32_t places);
/* How the file at the span marks a formula: "{.false}" or "`% surely: false`". */
NEVER_NULL const char *checker_mark(Checker *checker, Span span, const char *mark);
/* On one line, with single spaces, and clipped. */
NEVER_NULL const char *checker_brief(Checker *checker, Text text, size_t bytes);
Span checker_span(Checker *checker, const Node *node, size_t offset, size_t length);
uint32_t checker_line(const Checker *checker, Span span);
/* Reports an error whose offset counts from byte `base` of the node's text. */
Problem *checker_report(Checker *checker, const Node *node, size_t base, const Error *error);
/* Takes the engine's failure, if it has one, and reports it at the span. */
Status checker_take_failure(Checker *checker, Span span);

#define checker_problem(checker, span, ...)                                                        \
    problem_at(&(checker)->outline.problems, &(checker)->body.source, span, __VA_ARGS__)

#endif
