/* The author's own rulesets, functions and figures: the Lua files in rules/. */
#ifndef GEN_SCRIPT_SCRIPT_H
#define GEN_SCRIPT_SCRIPT_H

#include "figures/figure.h"
#include "gen/load/load.h"

/* One name that the rules add to the language. */
typedef struct ScriptName {
    const char *name;
    const char *kind;  /* "ruleset", "function" or "figure" */
    const char *usage; /* "chomp(rows)" */
    const char *help;  /* "" if the author gave none */
    const char *path;  /* as messages show it */
    uint32_t line;
} ScriptName;
typedef VECTOR(ScriptName) ScriptNames;
typedef VECTOR(Source) ScriptFiles;

/* Never changes once loaded, so all threads may share it. */
typedef struct Scripts Scripts;

/* Reads the files and runs them once, to learn their names. Syntax and definition errors become
 * problems. The arena owns the result. With no files, it and every call below cost nothing. */
NEVER_NULL const Scripts *scripts_load(Arena *arena, const InputFiles *files, const Limits *limits,
                                       Problems *problems);

/* Every file's name and text, for the cache's key. */
Text scripts_bytes(const Scripts *scripts);
/* As the author wrote them, in the order that they run. */
NEVER_NULL const ScriptFiles *scripts_files(const Scripts *scripts);
/* In order of definition. */
NEVER_NULL const ScriptNames *scripts_names(const Scripts *scripts);

/* Makes the names known to a new engine, which the scripts must outlive. The engine gets a Lua
 * state of its own when one of them is first called, and engine_free closes it. It takes
 * PART_HOST. NULL scripts add nothing. */
void scripts_attach(const Scripts *scripts, Engine *engine);

/* Draws the figures that the rules define: pass it to figure_draw, with any engine. */
extern const FigureHost scripts_figure_host;

#endif
