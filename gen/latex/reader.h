/* What the parts of the LaTeX reader share.
 *
 *     files → input.c → macros.c, conditions.c → reader.c → flow.c → pages.c
 *             tokens    expansion                dispatch   nodes    documents
 *
 * Each command has a Meaning. The primitives are C functions, listed at the end of each file, and
 * kernel.sty defines the rest of LaTeX from them. A command with text for an argument does not
 * recurse: it opens a group, directs the flow of text to a node, and returns. */
#ifndef GEN_LATEX_READER_H
#define GEN_LATEX_READER_H

#include "gen/document/tree.h"
#include "gen/latex/latex.h"
#include "gen/tex/lexer.h"

/* A fuzzer makes runaway macros all the time, and must not wait for each. */
#ifdef FUZZING_BUILD_MODE_UNSAFE_FOR_PRODUCTION
enum { LATEX_BURST_BITS = 15 };
#else
enum { LATEX_BURST_BITS = 21 };
#endif

enum {
    LATEX_FILE_DEPTH_LIMIT = 64,
    LATEX_BYTES_LIMIT = 64 << 20, /* each reading of a file counts, as at least a kilobyte */
    LATEX_GROUP_LIMIT = 255,
    LATEX_RECURSION_LIMIT = 100, /* expansions that wait for one another */
    LATEX_BURST_LIMIT =
        1 << LATEX_BURST_BITS, /* tokens that macros may produce from one token of a file */
    LATEX_EXPANSION_LIMIT =
        4 * LATEX_BURST_LIMIT, /* and in all: this many, and more for each byte read */
    LATEX_EXPANSION_PER_BYTE = 32,
};

typedef struct Latex Latex;

/* `items` is NULL for an optional argument that is absent. */
typedef struct TokenList {
    const Token *items;
    size_t count;
} TokenList;

enum {
    EXPANDS = 1,    /* it only rewrites the input */
    ASSIGNS = 2,    /* it makes no text, so it also runs in a formula and in the preamble */
    IS_TEST = 4,    /* a \fi closes it */
    IS_KERNEL = 8,  /* it is the reader's own, and not the author's */
    IS_LOCKED = 16, /* a package cannot redefine it: that would be for print, which is not made */
    IS_FIRM = 32,   /* nor can the paper */
    IS_ROBUST = 64, /* \edef leaves it alone */
    IS_PROSE = 128, /* in a formula, it is set apart as prose */
    IS_MACRO = 256,
};

typedef struct Meaning {
    const char *name;          /* as it was first defined, whatever \let calls it since */
    void (*run)(Latex *latex); /* NULL for a name that the reader does not know */
    unsigned flags;
    int value;
    void *data;
} Meaning;

/* The command that is running, and where it stands. */
typedef struct LatexCall {
    const Meaning *meaning;
    Span span;
} LatexCall;

typedef struct LatexFile {
    Source source;
    uint32_t base; /* where it starts in the joined source, in which all spans count */
    bool is_open;
} LatexFile;

typedef struct OpenFile {
    LatexFile *file;
    TexLexer lexer;
    size_t floor;       /* pending tokens below this come after the file */
    size_t conditions;  /* how many were open before it */
    const char *folder; /* set by \import, and searched first */
    bool is_package, had_at_letter;
} OpenFile;

typedef struct Counter Counter;
struct Counter {
    const char *name;
    int64_t value; /* of a length: thousandths of a point */
    bool is_length;
    VECTOR(Counter *) within; /* those that start again when this one steps */
};

/* What a \label here would name. */
typedef struct Referent {
    Node *node;         /* it takes the label as its id; if NULL, an anchor does */
    const char *number; /* may be NULL */
    const char *kind;   /* "Theorem"; may be NULL */
} Referent;

enum {
    SET_ITALIC = 1,
    SET_BOLD = 2,
    SET_CODE = 4,
    SET_SMALL_CAPS = 8,
    SET_UNDERLINED = 16,
    SET_STRUCK = 32,
    SET_RAISED = 64,
    SET_LOWERED = 128,
    SET_UNCHECKED = 256,
};

/* What the end of a group restores. */
typedef struct Local {
    unsigned setting; /* SET_ flags */
    bool is_math;
    bool is_in_formula; /* which it still is inside \text */
    bool is_picture;    /* only its formulas are kept */
    bool is_proof;
    Referent referent;
    Node *claim; /* the one that \uses and \lean speak of */
    Node *figure;
    const char *environment;
    unsigned list_depth;
} Local;

typedef struct Group {
    const char *environment; /* NULL unless \begin opened it */
    bool is_cell;
    Span span;
    Local outer;
    size_t saved; /* how many meanings were saved before it */
} Group;

typedef struct SavedMeaning {
    size_t index;
    const Meaning *meaning;
} SavedMeaning;

typedef enum FlowKind { FLOW_BLOCKS, FLOW_LINE, FLOW_LIST, FLOW_TABLE } FlowKind;

/* A node that takes what is read, until the group that owns it ends. */
typedef struct Flow Flow;
struct Flow {
    FlowKind kind;
    size_t owner; /* the depth of that group */
    Branch children;
    Branch line; /* the open paragraph; its node is NULL if there is none */
    Branch run;  /* the innermost node around text that has `run_setting` */
    unsigned run_setting;
    char gap; /* a space or line end that waits for more text; or 0 */
    void (*finish)(Latex *latex, Flow *flow);
    void *data;
};

typedef VECTOR(Node *) NodeList;

/* What `% surely:` comments ask of a formula. A zeroed one asks nothing. */
typedef struct Directive {
    const char *mark;  /* "check", "false" or "unchecked" */
    const char *range; /* what follows `for` */
    Pairs settings;
    Span span;
} Directive;

typedef struct Label {
    const char *id, *number, *kind;
    Node *claim; /* the one that it stands in, or NULL */
} Label;

typedef enum ReferenceForm {
    REFER_NUMBER,
    REFER_PARENTHESISED,
    REFER_NAMED,
    REFER_TITLE,
    REFER_OWN_TEXT,
    REFER_IN_FORMULA,
    REFER_CITATION,
    REFER_USES,
} ReferenceForm;

/* Labels may come later, so references are resolved at the end. */
typedef struct Reference {
    ReferenceForm form;
    Node *node;
    const char *name;
    Span span;
    Node *claim; /* for a citation in a claim's title */
} Reference;

struct Latex {
    Volume *volume;
    Arena *arena;
    Arena scratch; /* lasts while the paper is read */
    LatexCall call;

    /* input.c, files.c */
    SourceJoint joint;
    VECTOR(LatexFile *) files;
    Table files_by_name;
    VECTOR(OpenFile) open;
    Tokens pending, collected;
    Span taken; /* the last token */
    size_t bytes_read, produced, burst;
    unsigned recursion;
    bool at_is_letter, has_stopped, has_shorthands;
    bool has_measured; /* in this burst, a macro asked for the size of a box */
    const char *encoding;
    Strings search_path, picture_path;
    Table warned;

    /* groups.c, conditions.c, numbers.c */
    Table meanings, counters;
    VECTOR(SavedMeaning) saved;
    VECTOR(Group) groups;
    Local local;
    VECTOR(uint8_t) conditions;
    bool is_global;
    unsigned kernel_flags; /* for what kernel.sty is defining; 0 after it */

    /* flow.c */
    VECTOR(Flow) flows;
    Buffer text;
    Span text_span;
    bool is_preamble, has_text;
    bool lacks_body; /* it has no \begin{document}, so nothing is preamble */
    NodeList footnotes;

    /* directives.c */
    Directive next_directive, standing;
    NodeList line_formulas; /* those that end on the line where the last one did */
    Settings settings;
    bool is_off;

    /* The structure of the paper */
    Span preamble;        /* in the main file */
    size_t preamble_read; /* how much of the joined source had been read by its end */
    Node *title, *last_claim;
    Table labels, ids, cited_keys;
    VECTOR(Reference) references;
    Pairs bibliographies;
    const char *lean_docs;
};

/* Each ends with an empty row. */
extern const Meaning latex_file_primitives[], latex_group_primitives[], latex_macro_primitives[],
    latex_definition_primitives[], latex_condition_primitives[], latex_number_primitives[],
    latex_text_primitives[], latex_formula_primitives[], latex_section_primitives[],
    latex_list_primitives[], latex_table_primitives[], latex_claim_primitives[],
    latex_reference_primitives[], latex_float_primitives[], latex_verbatim_primitives[];

/* reader.c */

/* Sets tokens until fewer than `depth` groups are open, or the paper ends. */
void latex_read(Latex *latex, size_t depth);
void latex_run(Latex *latex, const Meaning *meaning, Span span);
/* The problem lasts until the next is added. */
NEVER_NULL Problem *latex_problem(Latex *latex, Span span, Status status, const char *format, ...)
    PRINTF_LIKE(4, 5);
/* Warnings with one cause are shown once, with their count. */
void latex_warn(Latex *latex, Span span, const char *cause, const char *format, ...)
    PRINTF_LIKE(4, 5);

/* files.c */

NEVER_NULL const LatexFile *latex_file_at(const Latex *latex, uint32_t offset);
void latex_open(Latex *latex, const Source *source, bool is_package);
/* False if that was the last file. */
bool latex_close_file(Latex *latex);
bool latex_in_package(const Latex *latex);
/* The name, with one of the extensions, in one of the folders; or NULL. */
const char *latex_find(Latex *latex, const char *name, const char *extensions,
                       const Strings *folders);

/* input.c. A TOKEN_END ends a file or a list that is being expanded: put it back. */

Token latex_next(Latex *latex);
void latex_unread(Latex *latex, Token token);
Token latex_peek(Latex *latex);
/* Charges for work, and is false past a limit. */
bool latex_spend(Latex *latex, size_t tokens);
void latex_push(Latex *latex, TokenList tokens);
/* These two give their tokens the place of the running command. The text must last. */
void latex_push_tex(Latex *latex, const char *tex);
void latex_push_command(Latex *latex, const char *name);
void latex_skip_spaces(Latex *latex);
bool latex_take_character(Latex *latex, uint32_t code);
/* Appends an argument, without its braces, to `collected`. */
void latex_collect_argument(Latex *latex);
/* Appends up to a delimiter outside braces, and takes that too. */
void latex_collect_until(Latex *latex, TokenList delimiter);
/* Moves what was collected from `from` on to a list that lasts. */
TokenList latex_keep(Latex *latex, size_t from);
TokenList latex_argument(Latex *latex);
TokenList latex_option(Latex *latex);
/* As TeX, trimmed. */
NEVER_NULL const char *latex_spelling(Latex *latex, TokenList tokens);
/* The value of `key` in a list such as `name=Lemma, within=section`; absent if it is not there. */
TokenList latex_key(Latex *latex, TokenList list, const char *key);
/* The trimmed pieces between commas. */
Strings latex_split(Latex *latex, const char *list);
bool tokens_match(const Token *a, const Token *b);

/* groups.c */

/* NULL if it has none. */
const Meaning *latex_meaning(const Latex *latex, Text name);
const Meaning *latex_meaning_of(const Latex *latex, const Token *token);
bool latex_is_defined(const Latex *latex, Text name);
/* Until the group ends, unless \global came before. The meaning is borrowed. */
void latex_bind(Latex *latex, Text name, const Meaning *meaning);
/* A new meaning of the author's or the kernel's, bound to its name. */
NEVER_NULL Meaning *latex_define(Latex *latex, Meaning meaning);
void latex_open_group(Latex *latex, const char *environment, Span span);
void latex_close_group(Latex *latex);
/* For a closing brace or \endgroup. */
void latex_end_group(Latex *latex);
/* Opens a group around the next argument, or around the tokens, and goes on reading inside it. */
void latex_enter_argument(Latex *latex);
void latex_enter_tokens(Latex *latex, TokenList tokens);
void latex_begin_environment(Latex *latex, const char *name);
/* Pushes the environment's closing code, and then a TOKEN_MARK for latex_end_environment. */
void latex_push_environment_end(Latex *latex, const char *name);
void latex_end_environment(Latex *latex, const Token *mark);

/* macros.c */

typedef enum ParameterKind {
    PARAMETER_ARGUMENT,
    PARAMETER_DELIMITED, /* up to `tokens` */
    PARAMETER_OPTIONAL,  /* between `opener` and `closer`, or else `tokens` */
    PARAMETER_FLAG,      /* whether `opener` comes next */
    PARAMETER_BODY,      /* up to the environment's \end */
} ParameterKind;

typedef struct Parameter {
    ParameterKind kind;
    TokenList tokens;
    Token opener, closer;
    bool nests;       /* as in xparse, each opener inside it needs a closer of its own */
    bool is_adjacent; /* xparse's !: after a space it is absent */
} Parameter;

typedef struct Definition {
    TokenList prefix; /* what must follow the name */
    VECTOR(Parameter) parameters;
    TokenList body;
} Definition;

/* The `run` of every macro, whose `data` is its Definition. */
void latex_expand_macro(Latex *latex);
/* The next token that does not expand. */
Token latex_next_expanded(Latex *latex);
/* As \edef does. */
TokenList latex_expanded(Latex *latex, TokenList tokens);
/* The characters that the tokens expand to, trimmed. Absent tokens give NULL. */
const char *latex_string(Latex *latex, TokenList tokens);
NEVER_NULL const char *latex_string_argument(Latex *latex);
/* The same for what is shown, such as a number: with its ligatures, and without a formula's signs.
 */
const char *latex_printed(Latex *latex, TokenList tokens);
/* What a command with no argument prints; "" if it is not defined. */
NEVER_NULL const char *latex_string_of(Latex *latex, const char *command);

/* definitions.c */

/* Defines a macro with no parameters, for good. The text must last. */
void latex_define_text(Latex *latex, const char *name, const char *tex);

/* conditions.c */

/* The `run` of a test that is always its `value`. */
void latex_test_constant(Latex *latex);
/* For an \if… that is not known: both of its branches are read. */
void latex_open_unknown_test(Latex *latex);
bool looks_like_test(Latex *latex, const Token *token);

/* numbers.c */

int64_t latex_scan_number(Latex *latex);
/* In thousandths of a point. Any stretch is dropped. */
int64_t latex_scan_length(Latex *latex);
int64_t latex_number_of(Latex *latex, TokenList tokens);
int64_t latex_length_of(Latex *latex, TokenList tokens);
/* It is made if it is new. */
NEVER_NULL Counter *latex_counter(Latex *latex, const char *name);
/* The counter starts again with the other, and its number follows the other's. */
void latex_number_within(Latex *latex, const char *name, const char *outer);
/* Steps the counter, and gives its \the. */
NEVER_NULL const char *latex_step(Latex *latex, const char *name);

/* flow.c */

/* It lasts until the next flow is pushed. */
NEVER_NULL Flow *latex_flow(Latex *latex);
NEVER_NULL Flow *latex_push_flow(Latex *latex, FlowKind kind, Node *node);
void latex_pop_flow(Latex *latex);
/* A node at the running command. */
NEVER_NULL Node *latex_node(Latex *latex, NodeKind kind);
void latex_add_text(Latex *latex, Text text, Span span);
void latex_add_character(Latex *latex, uint32_t code, Span span);
void latex_add_gap(Latex *latex, char gap);
void latex_add_inline(Latex *latex, Node *node);
void latex_add_block(Latex *latex, Node *node);
/* Adds a block, and directs the flow into it. */
NEVER_NULL Flow *latex_enter_block(Latex *latex, FlowKind kind, Node *node);
/* The tokens become the title of the node that the flow has just entered. */
void latex_enter_title(Latex *latex, TokenList tokens);
void latex_end_paragraph(Latex *latex);
void latex_flush_text(Latex *latex);
NEVER_NULL Node *latex_add_placeholder(Latex *latex, const char *what);

/* text.c */

void latex_set_character(Latex *latex, Token token);
/* A command that has no meaning: a symbol, an accent, or else a placeholder. */
void latex_set_unknown(Latex *latex, const Token *token, Text name);

/* formulas.c */

/* After a dollar. */
void latex_read_dollar(Latex *latex, Span span);
/* The rest of a cell, in a column of formulas. */
void latex_read_math_cell(Latex *latex);

/* directives.c */

bool is_directive(Text comment);
/* `open` is for the formula that the comment stands in, or NULL. */
void latex_read_directive(Latex *latex, const Token *comment, Directive *open);
void latex_direct_formula(Latex *latex, Node *formula, const Directive *inner);

/* lists.c, tables.c */

/* Text in a list belongs to an item, even before the first \item. */
void latex_open_item(Latex *latex);
/* Each is false unless a table's cell is what it would end. */
bool latex_next_cell(Latex *latex);
bool latex_next_row(Latex *latex);
/* An array's position and columns, given back with l, c, r and | alone. */
NEVER_NULL const char *latex_take_columns(Latex *latex);

/* claims.c */

/* A title that repeats its claim's name and number loses them. */
void latex_trim_claim_title(const Node *claim, Node *title);

/* references.c */

/* Names the current referent. */
void latex_add_label(Latex *latex, const char *name);
/* The same for a row of a formula, which has one id: `id`, or if that is NULL the one given back.
 */
const char *latex_label_equation(Latex *latex, const char *name, const char *id);
NEVER_NULL const char *latex_id(Latex *latex, const char *name);
void latex_add_reference(Latex *latex, Reference reference);
void latex_resolve_references(Latex *latex, Node *root);

/* tikz.c */

/* Has the author's TeX draw the picture that the span holds. Gives its url in the site, or NULL
 * with the error set. */
const char *latex_draw(Latex *latex, Span span, Error *error);

/* pages.c */

/* Where in the site the paper's pages go; "" for its top. */
NEVER_NULL const char *latex_site_folder(const Latex *latex);
void latex_make_pages(Latex *latex, Node *root, const Source *whole);

#endif
