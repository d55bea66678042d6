/* The table of functions, which feeds the evaluator, help and the manual's reference.
 *
 *     static Value call_nimsqrt(Engine *engine, const Call *call) { ... call->arguments[0] ... }
 *
 *     const Function nimber_functions[] = {
 *         {"nimsqrt", 1, 1, "nimsqrt(a)", "The nimber whose nim square is `a`.",
 *          "nimsqrt(2) = 3", call_nimsqrt},
 *         {0},
 *     };
 *
 * A row that takes no arguments is a constant, and is written with no brackets.
 *
 * The evaluator checks the number of arguments. A function that fails returns any Value, and the
 * evaluator points at the call and puts the function's name before the message. */
#ifndef ENGINE_LANG_FUNCTION_H
#define ENGINE_LANG_FUNCTION_H

#include "engine/lang/value.h"

typedef struct Function Function;

typedef struct Call {
    const Function *function;
    const Value *arguments; /* the array lasts only for the call */
    size_t count;
} Call;

enum { ANY_NUMBER = 255 };

struct Function {
    const char *name;
    uint8_t least, most;   /* arguments; `most` may be ANY_NUMBER */
    const char *signature; /* "nimmul(a, b, ...)" */
    const char *help;      /* whole sentences of Markdown, on one line */
    const char *example;   /* an expression that is true; a test runs it. For a figure, a figure */
    Value (*call)(Engine *engine, const Call *call);
    const void *context; /* for `call` to read, so that rows can share it */
};

/* One file in functions/ for each area. Each array ends with {0}. */
extern const Function arithmetic_functions[], list_functions[], nimber_functions[],
    ordinal_functions[], birthday_functions[], game_functions[], compound_functions[],
    loopy_functions[], misere_functions[], form_functions[], position_functions[], heap_functions[],
    figure_functions[], elementary_functions[], number_theory_functions[], counting_functions[],
    matrix_functions[], calculus_functions[];

typedef struct FunctionArea {
    const char *title;
    const Function *rows;
} FunctionArea;

/* In the manual's order, ending with {0}. */
extern const FunctionArea function_areas[];

static inline Values call_arguments(const Call *call)
{
    return (Values){call->arguments, call->count};
}

/* For f(a, b, ...) or f([a, b, ...]): the items of a lone list, or else the arguments. */
Values call_items(Engine *engine, const Call *call);

/* The built-in of that name, or NULL. */
const Function *function_builtin(Text name);
/* Calls the built-in of that name, which must take that many arguments. */
Value function_apply(Engine *engine, const char *name, const Value *arguments, size_t count);
/* Whether neither a `let` nor a host may take the name: a keyword, or a function of the core
 * language. Every other built-in gives way, so that adding one never breaks a page. */
bool function_name_is_reserved(Text name);
/* The host's function or the built-in, or NULL. It may call the loader, and so may fail. */
const Function *function_find(Engine *engine, Text name);

/* Adds a host's function, copying the row and its strings, of which only the name is required.
 * Fails if the name is reserved, taken by another host function, or not a name. */
bool function_register(Engine *engine, const Function *row);

/* The loader is called at most once, when a name that is not reserved is first looked up as a
 * function. It registers the host's functions; if it fails the engine, the lookup fails. */
typedef void FunctionLoader(Engine *engine, void *context);
void function_set_loader(Engine *engine, FunctionLoader *loader, void *context);
/* The host's functions in the order of registration, and then NULL. Calls the loader. */
const Function *function_hosted(Engine *engine, size_t index);

/* For functions that decide who wins a position, so that a certificate can be published. It is
 * recorded in the running statement's report, unless a generator is running. */
void function_note_outcome(Engine *engine, Value position);

/* How a result was decided, where that was more than exact arithmetic. */
enum {
    LANG_BY_ENCLOSURE = 1,   /* rigorous intervals */
    LANG_BY_IDENTITY = 2,    /* a proof for all values */
    LANG_BY_SAMPLING = 4,    /* a trial at some values, which proves nothing */
    LANG_BY_INNER_RANGE = 8, /* cases, inside a function value */
};

/* For a function that is about to give false: where, and the two sides there. The names must
 * outlast the statement. */
void function_note_counterexample(Engine *engine, const Text *names, Values point, Value left,
                                  Value right);
/* Records how many samples a function tried before it gave its answer. */
void function_note_samples(Engine *engine, uint64_t count);
/* Records one of those in the running statement's report. */
void function_note_method(Engine *engine, unsigned method);
/* To put back what was recorded before some trials on which the result does not rest. */
unsigned function_methods(Engine *engine);
void function_set_methods(Engine *engine, unsigned methods);

#endif
