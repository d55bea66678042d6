/* An expression as a tree, before any name is looked up. The language's parser and the TeX reader
 * both make one; lang.h runs it; printed, it is the evidence.
 *
 * A letter is one of three things, and no rewriting turns one into another by accident:
 *
 *     EXPR_NAME   a `let` of the page, or a built-in constant
 *     EXPR_FREE   a variable that nothing binds yet, known by its name
 *     EXPR_BOUND  a variable of a lambda or a clause, known by its address
 *
 * expr_lambda, expr_clause and expr_generator bind the free variables of their names, so a tree is
 * built from the inside out. Nodes are immutable and may be shared. They live in the arena that
 * they were made in, and borrow each Text. No constructor fails. */
#ifndef ENGINE_LANG_EXPR_H
#define ENGINE_LANG_EXPR_H

#include "base/buffer.h"
#include "base/error.h"
#include "base/span.h"
#include "base/vector.h"

typedef enum ExprKind {
    EXPR_NUMBER, /* text: digits, perhaps with a decimal point, and no sign */
    EXPR_STRING, /* text: its contents */
    EXPR_TRUE,
    EXPR_FALSE,
    EXPR_OMEGA,
    EXPR_ARROWS, /* ^^*3: `ups`, which is negative for downs, and perhaps the star's numeral */
    EXPR_VALUE,  /* a `value` that is computed already; text: how it is written */
    EXPR_NAME,
    EXPR_FREE,
    EXPR_BOUND,

    /* One part. */
    EXPR_NEGATE,
    EXPR_PLUS,
    EXPR_PLUS_MINUS, /* of a game, or of a list of options */
    EXPR_STAR,
    EXPR_NOT,

    /* Two parts. */
    EXPR_ADD,
    EXPR_SUBTRACT,
    EXPR_MULTIPLY,
    EXPR_DIVIDE,
    EXPR_MODULO,
    EXPR_POWER,
    EXPR_RANGE,
    EXPR_INDEX,
    EXPR_AND,
    EXPR_OR,
    EXPR_IMPLIES,
    EXPR_IFF,

    EXPR_IF,        /* the condition and the two branches */
    EXPR_CHAIN,     /* sides, with one of `relations` between each and the next */
    EXPR_CALL,      /* text: the function's name; the parts are its arguments */
    EXPR_LIST,      /* its items */
    EXPR_GAME,      /* `left_count` options for Left, and then Right's */
    EXPR_LAMBDA,    /* (x, y) -> body: a `binder`, and the body */
    EXPR_CLAUSE,    /* for x in source if filter: a `binder`, the source, and perhaps the filter.
                     * text: "x in source" as it was written, or empty */
    EXPR_GENERATOR, /* a list, as its clauses and then its body; sum(...) is a call with one */
    EXPR_TOO_LARGE, /* what rewriting gives past its limits. To run it is to reach a limit */
} ExprKind;

typedef enum ExprRelation {
    EXPR_EQUAL,
    EXPR_UNEQUAL,
    EXPR_LESS,
    EXPR_AT_MOST,
    EXPR_GREATER,
    EXPR_AT_LEAST,
    EXPR_CONFUSED,
    EXPR_LESS_OR_CONFUSED,
    EXPR_GREATER_OR_CONFUSED,
    EXPR_IN,
    EXPR_NOT_IN,
} ExprRelation;

typedef struct Expr Expr;
typedef VECTOR(const Expr *) Exprs;
typedef VECTOR(Text) ExprNames;

typedef struct ExprVariable {
    Text name; /* only for printing, which changes it if it would mislead */
} ExprVariable;

typedef struct ExprBinder {
    const ExprVariable *variables;
    size_t count;
    bool unpacks;     /* for [a, b] in ... */
    Text filter_text; /* "if odd(a)", where the clause has its own text */
} ExprBinder;

/* A function that is no `let` of the page, such as one that the text defines. Make it, then build
 * its lambda, which may call it, and which must have no free variable. */
typedef struct ExprDefinition {
    Text name;
    const Expr *lambda;
    struct Let *let; /* NULL, unless the language made it to stand for a `let` */
} ExprDefinition;

struct Expr {
    ExprKind kind;
    bool is_builtin;       /* a call or a name that no `let` or Lua rule replaces */
    bool has_free;         /* whether an EXPR_FREE is in it */
    uint32_t height, size; /* in nodes, counting a shared one each time; they stop at UINT32_MAX */
    Span span;
    Text text;
    union {
        int64_t ups;
        const struct Value *value;
        const ExprVariable *variable;
        const ExprRelation *relations;
        const ExprDefinition *definition; /* of a call; NULL if it goes by name */
        size_t left_count;
        const ExprBinder *binder;
    };
    size_t count;
    const Expr *parts[];
};

/* Making trees. Each copies the arrays that it is given. */

/* Any kind, for the caller to finish: EXPR_TRUE, EXPR_IF, EXPR_LIST, EXPR_GAME... */
NEVER_NULL Expr *expr_new(Arena *arena, Span span, ExprKind kind, const Expr *const *parts,
                          size_t count);
/* EXPR_NUMBER, EXPR_STRING, EXPR_NAME or EXPR_FREE. */
NEVER_NULL Expr *expr_leaf(Arena *arena, Span span, ExprKind kind, Text text);
/* A numeral, under EXPR_NEGATE if it is negative. */
NEVER_NULL Expr *expr_integer(Arena *arena, Span span, int64_t integer);
/* `star` is a numeral or NULL. */
NEVER_NULL Expr *expr_arrows(Arena *arena, Span span, int64_t ups, const Expr *star);
NEVER_NULL Expr *expr_unary(Arena *arena, Span span, ExprKind kind, const Expr *a);
NEVER_NULL Expr *expr_binary(Arena *arena, Span span, ExprKind kind, const Expr *a, const Expr *b);
NEVER_NULL Expr *expr_relation(Arena *arena, Span span, const Expr *a, ExprRelation relation,
                               const Expr *b);
NEVER_NULL Expr *expr_chain(Arena *arena, Span span, const Expr *const *sides,
                            const ExprRelation *relations, size_t side_count);

/* A call as the language reads it: of a `let`, or else a Lua rule, or else a built-in. */
NEVER_NULL Expr *expr_call(Arena *arena, Span span, Text name, const Expr *const *arguments,
                           size_t count);
/* A call of the built-in itself, as \gcd is. */
NEVER_NULL Expr *expr_builtin(Arena *arena, Span span, const char *name,
                              const Expr *const *arguments, size_t count);
#define EXPR_BUILTIN(arena, span, name, ...)                                                       \
    expr_builtin(arena, span, name, (const Expr *[]){__VA_ARGS__},                                 \
                 sizeof((const Expr *[]){__VA_ARGS__}) / sizeof(const Expr *))
/* A built-in that takes no arguments, such as `pi`. */
NEVER_NULL Expr *expr_constant(Arena *arena, Span span, const char *name);
NEVER_NULL Expr *expr_defined_call(Arena *arena, Span span, const ExprDefinition *definition,
                                   const Expr *const *arguments, size_t count);

/* Binding. Each of these binds the free variables that have the given names. */

NEVER_NULL Expr *expr_lambda(Arena *arena, Span span, const Text *names, size_t count,
                             const Expr *body);
/* The name is bound in the filter, which may be NULL, and not in the source. */
NEVER_NULL Expr *expr_clause(Arena *arena, Span span, Text name, const Expr *source,
                             const Expr *filter);
/* Each clause binds its names in the later clauses and in the body. */
NEVER_NULL Expr *expr_generator(Arena *arena, Span span, const Expr *const *clauses, size_t count,
                                const Expr *body);

/* Rewriting. No binder in the tree captures a variable of what is put in. */

enum { EXPR_HEIGHT_LIMIT = 4000, EXPR_SIZE_LIMIT = 1 << 20 };

static inline bool expr_is_too_large(const Expr *expr)
{
    return expr->height > EXPR_HEIGHT_LIMIT || expr->size > EXPR_SIZE_LIMIT;
}

/* The lambda's body, with one argument for each of its variables. Its own nodes take `span`. */
NEVER_NULL const Expr *expr_apply(Arena *arena, Span span, const Expr *lambda,
                                  const Expr *const *arguments);
/* Puts a tree in the place of each free variable of that name. */
NEVER_NULL const Expr *expr_substitute(Arena *arena, const Expr *expr, Text name,
                                       const Expr *replacement);
/* Asks about each node from the root down: the function gives what to put in its place, or NULL to
 * keep it and go on to its parts. What does not change is shared. */
typedef const Expr *ExprRewriter(void *data, const Expr *node);
NEVER_NULL const Expr *expr_rewrite(Arena *arena, const Expr *expr, ExprRewriter *rewriter,
                                    void *data);
/* A copy that shares and borrows nothing but values and definitions. */
NEVER_NULL const Expr *expr_keep(Arena *arena, const Expr *expr);
/* The same node with other parts, as many as it had. */
NEVER_NULL Expr *expr_with_parts(Arena *arena, const Expr *expr, const Expr *const *parts);

/* Asking. A tree that is too large has no names, and equals only itself. */

/* Each once, in the order in which they first stand. */
ExprNames expr_free_names(Arena *arena, const Expr *expr);
/* Whether they differ only in spans and in the names of bound variables. */
bool expr_equals(const Expr *a, const Expr *b);

static inline bool expr_is_call(const Expr *expr, const char *name)
{
    return expr->kind == EXPR_CALL && !expr->definition && text_is(expr->text, name);
}

/* Printing, as source that reads back as the same tree. A free variable reads back as a name. A
 * tree of megabytes is cut short with "…". */

void expr_print(Buffer *out, const Expr *expr);
/* As TeX. What has no common notation is set as a call. */
void expr_print_tex(Buffer *out, const Expr *expr);
NEVER_NULL const char *expr_text(Arena *arena, const Expr *expr);

/* Parsing. The tree borrows the source, and its spans are bytes of it. On failure these give NULL,
 * or no clauses, and set the error. */

const Expr *expr_parse(Arena *arena, Text source, Error *error);
/* An expression in which #1 to #9 stand for arguments, as a lambda of as many variables as the
 * highest of them. The `names`, if any, are other names for the first arguments. */
const Expr *expr_parse_template(Arena *arena, Text source, const Text *names, size_t name_count,
                                Error *error);
/* "a in 0..15, b, c in 0..a if b > c", as clauses for expr_generator. */
Exprs expr_parse_clauses(Arena *arena, Text source, Error *error);

#endif
