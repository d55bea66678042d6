/* Running the expression language: statements and expressions in, a report out.
 *
 * The `let`s belong to the engine, and hold until it is freed. Call these on a threads_run stack of
 * limits_stack_bytes, or deep recursion meets the depth limit early. Each call takes its own
 * failure with engine_recover, so the engine is ready for the next. */
#ifndef ENGINE_LANG_LANG_H
#define ENGINE_LANG_LANG_H

#include "engine/lang/expr.h"
#include "engine/lang/function.h"

typedef enum StatementKind {
    STATEMENT_EXPRESSION,
    STATEMENT_LET,
    STATEMENT_REFUTE,
} StatementKind;

typedef struct LangStrings {
    const char *const *items;
    size_t count;
} LangStrings;

enum { LANG_MOST_LETS = 50 };

/* What a run found. All of it lives in engine->scratch, which the caller may rewind afterwards. */
typedef struct LangReport {
    StatementKind kind;
    /* Its status is what the run returned. The offset and length are bytes of the text that was
     * run. With STATUS_FALSE the message is whole: "this is false for a = 2: the left side is 3
     * and the right side is 2". */
    Error error;
    Value value; /* unless the status is STATUS_BAD_INPUT or STATUS_LIMIT; true for a refutation */

    /* When the value is false, or was refuted. Printed, cut short if long; NULL where none. */
    const char *left, *right;   /* the two sides of the relation that failed */
    Value sides[2];             /* and their values */
    const char *counterexample; /* "a = 2, b = 3" */

    bool is_bounded;   /* it ranged over cases, perhaps inside a `let` */
    uint64_t cases;    /* 1 unless bounded */
    const char *range; /* "a in 0..15, b in 0..a"; NULL unless bounded */

    uint64_t samples; /* points at which an identity held before it was settled */
    unsigned methods; /* LANG_BY_ flags */

    LangStrings lets; /* the source of the latest `let`s that it rests on, in the page's order */
    bool has_earlier_lets; /* than those */
    LangStrings functions; /* the built-in and host functions that it or those `let`s name */
    Values decided;        /* the positions whose outcome it decided outside any generator */
} LangReport;

enum {
    LANG_HIDE_LETS = 1,      /* the page's `let` names are unknown */
    LANG_BUILTINS_FIRST = 2, /* no `let` replaces a built-in: for expressions made from TeX */
};

/* The next statement of a check block, from *cursor (0 at first) on; false at the end. It is a
 * slice of `block`, so its offset is statement->data - block.data. Comments and blank lines
 * between statements are skipped. */
bool lang_next_statement(Text block, size_t *cursor, Text *statement);
/* Whether a bracket is still open at the end, so that the statement goes on to the next line. */
bool lang_is_unfinished(Text source);

/* Runs a check block's statement: a `let`, a truth or `refute all(...)`. STATUS_FALSE means a
 * falsehood, or no counterexample; a value that is not a truth is STATUS_BAD_INPUT. */
Status lang_check(Engine *engine, Text source, LangReport *report);
/* Evaluates one expression, to a value of any kind. It never gives STATUS_FALSE. */
Status lang_evaluate(Engine *engine, Text source, unsigned flags, LangReport *report);
/* The same for a tree, which must outlast the report. Offsets are those of its spans. */
Status lang_evaluate_tree(Engine *engine, const Expr *expr, unsigned flags, LangReport *report);
/* As a calculator does: a `let`, a `refute`, or an expression of any kind. */
Status lang_run(Engine *engine, Text source, LangReport *report);

typedef enum NameKind {
    NAME_UNKNOWN,
    NAME_KEYWORD, /* `in`, `true`, `omega`... but not `v`, which a variable may take */
    NAME_LET_VALUE,
    NAME_LET_FUNCTION,
    NAME_FUNCTION, /* built in, or the host's */
} NameKind;

typedef struct NameInfo {
    NameKind kind;
    unsigned least, most; /* a function's arguments */
} NameInfo;

NameInfo lang_lookup(Engine *engine, Text name, unsigned flags);
/* The names of the `let`s in order, and then NULL. */
const char *lang_let_name(Engine *engine, size_t index);
/* The statement that defines the name, or NULL. */
const char *lang_let_source(Engine *engine, Text name);

/* Compares as `=` does: STATUS_OK, STATUS_FALSE, or a failure, which is put in *error. */
Status lang_compare(Engine *engine, Value a, Value b, Error *error);

#endif
