/* What the parts of `surely eval` share. */
#ifndef GEN_CLI_EVAL_SESSION_H
#define GEN_CLI_EVAL_SESSION_H

#include "engine/lang/function.h"
#include "engine/lang/lang.h"

#include <signal.h>

typedef struct EvalSession {
    Engine *engine;
    bool draws;    /* it prints each value as a figure */
    Status status; /* of all the statements so far */
    volatile sig_atomic_t is_interrupted;
} EvalSession;

/* eval.c: runs the statements in the text and prints their values. Messages name `path`. */
void eval_text(EvalSession *session, const char *path, Text text);

/* eval_terminal.c: reads and runs lines until the end of input. */
void eval_interactively(EvalSession *session);

/* eval_help.c */

/* Whether the statement is `help`, `help()` or `help(name)`. If so, sets the name, or empties it.
 */
bool eval_is_help(Text statement, Text *name);
/* Prints the help for a name, or the overview for none. An unknown name sets the error. */
bool eval_print_help(Engine *engine, Text name, Error *error);

typedef VECTOR(const char *) EvalNames;
/* Every function's and `let`'s name, in engine->scratch. */
EvalNames eval_names(Engine *engine);

#endif
