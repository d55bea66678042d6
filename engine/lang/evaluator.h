/* Walking the syntax tree, and gathering the evidence that a report needs. Private to this folder.
 */
#ifndef ENGINE_LANG_EVALUATOR_H
#define ENGINE_LANG_EVALUATOR_H

#include "engine/lang/syntax.h"

/* What a value ranged over. With no ranges, it is a single exact computation. */
typedef struct Grounds {
    const Ranges *ranges;
    uint64_t cases;
    unsigned methods; /* LANG_BY_ flags */
} Grounds;

typedef struct CaseBinding {
    Text name; /* empty for a place in a plain list */
    Value value;
    const struct CaseBinding *next;
} CaseBinding;

/* Why the latest falsehood was false. A relation sets it, and each node that is false because a
 * part is false takes it over, so it explains the root exactly when `node` is the root. */
typedef struct Blame {
    const Syntax *node;
    Span span;
    bool has_sides;
    ExprRelation relation; /* the one that failed between them */
    Value left, right;
    const CaseBinding *bindings; /* the counterexample, outermost first */
} Blame;

/* What a `let` rests on, however deep, so that no statement has to walk a long chain of them. */
typedef struct Lineage {
    Lets latest; /* at most LANG_MOST_LETS, in the page's order */
    bool has_earlier;
    VECTOR(const Function *) functions;
} Lineage;

struct Let {
    const char *name;
    Text source;
    size_t index; /* in Language.lets */
    Uses uses;
    const Error *failure; /* NULL if it has a meaning */
    Lineage lineage;
    uint64_t visit; /* the last walk that reached it */

    bool is_function, is_recursive;
    uint32_t parameters, slots;
    const Syntax *body;
    const Expr *lambda;        /* as it was written */
    ExprDefinition definition; /* its lambda is closed, and NULL until closure.c needs it */
    size_t remembered_calls;

    /* If it is no function, what its evaluation found. */
    Value value;
    Grounds grounds;
    Values decided;
    Blame blame;
};

enum { MOST_DECIDED = 16 };

struct Evaluator {
    Engine *engine;
    Value *frame;
    Blame blame;
    Blame witness; /* from the function that is running; its node is NULL */
    uint64_t samples;
    Grounds grounds;
    bool is_inside_range; /* of the present call, so that what runs now adds no coverage */
    size_t generators;    /* running, in all calls */
    size_t calls;         /* of `let` functions, running */
    bool is_located, names_case, names_call; /* what has been done for the engine's error */
    size_t decided_count;
    Value decided[MOST_DECIDED]; /* in engine->lasting */
};

/* Runs a whole statement's tree, with an evaluator that needs no setting up. */
Value evaluator_run(Evaluator *evaluator, Engine *engine, const Statement *statement);

typedef Value Evaluation(Evaluator *evaluator, const Syntax *node);
extern Evaluation *const syntax_evaluations[SYNTAX_KIND_COUNT];

static inline Value evaluate(Evaluator *evaluator, const Syntax *node)
{
    if (node->kind == SYNTAX_VARIABLE)
        return evaluator->frame[node->slot];
    if (node->kind == SYNTAX_CONSTANT)
        return node->constant;
    return syntax_evaluations[node->kind](evaluator, node);
}

/* Points the engine's error at the node, unless a part of it has been blamed already. */
void evaluator_locate(Evaluator *evaluator, const Syntax *node);
/* Adds " (NOTE)" to the message of bad input. */
void evaluator_annotate(Evaluator *evaluator, const char *note);

static inline Value located(Evaluator *evaluator, const Syntax *node, Value value)
{
    if (engine_failed(evaluator->engine))
        evaluator_locate(evaluator, node);
    return value;
}

static inline bool evaluate_truth(Evaluator *evaluator, const Syntax *node)
{
    Value value = evaluate(evaluator, node);
    if (value.kind == VALUE_TRUTH)
        return value.truth;
    value_to_truth(evaluator->engine, value);
    evaluator_locate(evaluator, node);
    return false;
}

/* The node has the value of its part, so if that is false, it is for the same reason. */
static inline Value passed_on(Evaluator *evaluator, const Syntax *node, const Syntax *part,
                              Value value)
{
    evaluator->blame.node = evaluator->blame.node == part ? node : NULL;
    return value;
}

/* generator.c */
Value evaluate_generator(Evaluator *evaluator, const Syntax *node);
/* "a = 2, b = 3", in engine->scratch. */
const char *bindings_text(Engine *engine, const CaseBinding *bindings);
/* Adds to the evaluator's coverage. Cases that are recalled, and not run again, count only once. */
void evaluator_cover(Evaluator *evaluator, Grounds grounds, bool is_recalled);

/* let.c */
Value evaluate_let(Evaluator *evaluator, const Syntax *node);
Value evaluate_let_call(Evaluator *evaluator, const Syntax *node);
/* The latest `let` of that name that the flags allow, or NULL. */
Let *let_find(Engine *engine, Text name, unsigned flags);
/* Evaluates the statement's `let` if it is no function, and adds it to the page's names. If the
 * engine has failed, the failure becomes the meaning of the name. */
void let_define(Evaluator *evaluator, Engine *engine, const Statement *statement);

/* closure.c */
Value evaluate_lambda(Evaluator *evaluator, const Syntax *node);
Value evaluate_apply(Evaluator *evaluator, const Syntax *node);

/* report.c */
/* Fills the lets and the functions, and the lineage of the `let` that it defines. */
void report_uses(Engine *engine, const Statement *statement, LangReport *report);
/* Fills the range, the decided positions and the counterexample. */
void report_evidence(const Evaluator *evaluator, const Statement *statement, LangReport *report);
/* Makes the report's error say why the statement is false. */
void report_falsehood(const Evaluator *evaluator, const Statement *statement, LangReport *report);

#endif
