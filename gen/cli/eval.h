/* `surely eval`, and the reference of functions. Each returns the exit code. */
#ifndef GEN_CLI_EVAL_H
#define GEN_CLI_EVAL_H

#include "engine/engine.h"

/* Prints the expression's value. With NULL, runs the statements on standard input, as a calculator
 * if that is a terminal. The Lua files in `site_root`/rules are loaded, if there are any. It
 * starts its own deep stack. */
int command_eval(const char *expression_or_null, const Limits *limits, const char *site_root);

/* The same, printing the value as an SVG file. */
int command_figure(const char *expression, const Limits *limits, const char *site_root);

/* Prints docs/functions.md. */
int command_reference(void);

#endif
