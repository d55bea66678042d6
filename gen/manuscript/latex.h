/* LaTeX's lexical rules: commands, groups, comments, and what is never typeset. Each function
 * takes a place in a Source's text, and returns a later one. */
#ifndef GEN_MANUSCRIPT_LATEX_H
#define GEN_MANUSCRIPT_LATEX_H

#include "base/text.h"

/* The command that starts here, with its backslash. */
Text latex_command(const char *at);
/* Past spaces and comments. */
const char *latex_skip_space(const char *at);
/* Past one character, command or comment. */
const char *latex_step(const char *at);
/* Reads {…} after any spaces and options in brackets, and returns what follows it. If there is
 * none, the contents are empty. */
const char *latex_argument(const char *at, Text *contents);
/* Past verbatim text, an address, \iffalse…\fi or the definition of an environment, if one starts
 * here; otherwise NULL. What is never closed runs to the end of the file. */
const char *latex_skip_untypeset(const char *at);

#endif
