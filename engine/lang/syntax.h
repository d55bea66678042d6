/* What the evaluator runs: an Expr with every name looked up. Private to this folder. */
#ifndef ENGINE_LANG_SYNTAX_H
#define ENGINE_LANG_SYNTAX_H

#include "engine/lang/fold.h"
#include "engine/lang/lang.h"
#include "engine/lang/parser.h"
#include "engine/lang/state.h"

typedef enum SyntaxKind {
    SYNTAX_CONSTANT,
    SYNTAX_VARIABLE,
    SYNTAX_LET,
    SYNTAX_CALL,
    SYNTAX_LET_CALL,
    SYNTAX_UNARY,
    SYNTAX_BINARY,
    SYNTAX_RELATION, /* a chain of them */
    SYNTAX_NOT,
    SYNTAX_AND,
    SYNTAX_OR,
    SYNTAX_IMPLIES,
    SYNTAX_IFF,
    SYNTAX_IF,
    SYNTAX_LIST,
    SYNTAX_GAME,
    SYNTAX_GENERATOR,
    SYNTAX_LAMBDA,
    SYNTAX_APPLY, /* a call of a `let` whose value is a function */
    SYNTAX_GUARD, /* checks the depth of the stack, so that no other node has to */
    SYNTAX_KIND_COUNT
} SyntaxKind;

typedef struct Syntax Syntax;

/* for names in source if filter */
typedef struct Clause {
    const Syntax *source, *filter; /* the filter may be NULL */
    const ExprVariable *names;
    uint32_t name_count, slot; /* the names take consecutive slots */
    bool unpacks;              /* for [a, b] in ... */
    uint64_t steps;            /* the price of one turn of this loop */
    const Expr *written;       /* the EXPR_CLAUSE; or the list, if it is a plain one */
} Clause;

/* A list of generators that ran, latest first. */
typedef struct Ranges {
    const struct Generator *generator;
    const struct Ranges *earlier;
} Ranges;

typedef struct Generator {
    FoldKind fold;
    Clause *clauses;
    size_t count;
    const Syntax *body;
    bool is_plain_list; /* all(xs), read as all(x for x in xs) */
    Text source;        /* what the spans count in, or empty */
    Ranges alone;       /* the list that holds just this one */
} Generator;

typedef Value UnaryOperation(Engine *engine, Value a);
typedef Value BinaryOperation(Engine *engine, Value a, Value b);

struct Syntax {
    uint8_t kind;
    uint8_t height; /* above the nearest guards */
    uint32_t size;  /* the nodes that one evaluation visits, outside loops and calls */
    Span span;
    union {
        Value constant;
        uint32_t slot;
        Let *let;
        const Function *function;
        UnaryOperation *unary;
        BinaryOperation *binary;
        const ExprRelation *relations;
        const struct Closure *closure;
        size_t left_count; /* Left's options come first among a game's parts */
        Generator *generator;
    };
    size_t count;
    const Syntax *parts[];
};

typedef VECTOR(Let *) Lets;

/* What a statement names, each once. */
typedef struct Uses {
    Lets lets;
    VECTOR(const Function *) functions;
} Uses;

/* A variable from outside a lambda, and where its value is. */
typedef struct Captured {
    const ExprVariable *variable;
    uint32_t slot;
} Captured;

/* A lambda, with all that it names from outside. */
typedef struct Closure {
    const Expr *lambda;
    VECTOR(Captured) variables;
    Lets lets;
} Closure;

typedef struct Statement {
    StatementKind kind;
    const Syntax *root;
    uint32_t slots; /* the size of its frame of variables */
    Uses uses;
    Let *let; /* the one that it defines, if its name could be read */
} Statement;

/* Both leave any failure in the engine. The tree refers to the source, and lives in
 * engine->scratch; a `let` copies its source, and lives in engine->lasting. */
Statement syntax_of_statement(Engine *engine, Text source);
Statement syntax_of_expression(Engine *engine, Text source, unsigned flags);
/* The same for a tree, which must outlast the result. */
Statement syntax_of_tree(Engine *engine, const Expr *expr, unsigned flags);

#endif
