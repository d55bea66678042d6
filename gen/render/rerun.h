/* Shell scripts that run checks again, with nothing but the installed program.
 *
 * A script writes a small site into recheck/, and checks it. That site has one page, which states
 * the checks as their author did, after the `let`s that they rest on; and the rules, macros,
 * notation and limits that it needs. templates/rerun.js makes the same script for a single check.
 */
#ifndef GEN_RENDER_RERUN_H
#define GEN_RENDER_RERUN_H

#include "gen/render/renderer.h"

typedef VECTOR(const Check *) Checks;

/* Finds where each check of the page at hand stands. Call it before anything below. */
void rerun_prepare(Renderer *renderer);

/* Markdown that states one Check again; nil if that would take more of its page than is kept. */
Describer describe_rerun_text;
/* The commands that write what any check of the page at hand may need. The subject is not used. */
Describer describe_rerun_files;
/* A record: the whole `script` for these checks, its `files` as above, and how many checks it
 * `leaves_out`. Nil if it would have none. */
Data data_rerun(Renderer *renderer, Checks checks);

#endif
