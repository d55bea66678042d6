/* A Lua 5.4 state that cannot reach outside itself, always stops, and runs the same way each time.
 *
 * It has the string, table, math and utf8 libraries and the harmless basic functions. It has no
 * io, os, debug, package, coroutine, load, print, collectgarbage or math.random, and no finalisers
 * or weak tables. `pairs` and `next` go in sorted order, table.sort is stable, and no address is
 * ever shown.
 *
 * Its steps and memory are paid to a budget, and its failures are that budget's sticky failure,
 * which pcall cannot swallow. */
#ifndef GEN_SCRIPT_SANDBOX_H
#define GEN_SCRIPT_SANDBOX_H

#include "base/budget.h"
#include "gen/util/problem.h"

#include <lauxlib.h>
#include <lua.h>

typedef enum SandboxTrust {
    SANDBOX_GUARDED,  /* a stranger's code: work inside library functions is paid for too */
    SANDBOX_TRUSTED,  /* the site owner's: instructions and memory are counted */
    SANDBOX_BUILT_IN, /* only our own code: memory alone is counted, so Lua runs at full speed */
} SandboxTrust;

typedef struct Sandbox Sandbox;

/* The budget must outlive the sandbox. `owner` is for sandbox_owner to give back. */
NEVER_NULL Sandbox *sandbox_new(Budget *budget, SandboxTrust trust, void *owner);
void sandbox_free(Sandbox *sandbox);

/* Memory is refused only during sandbox_load and sandbox_call, so C code may push values and set
 * globals outside them with no protection. */
NEVER_NULL lua_State *sandbox_state(const Sandbox *sandbox);

/* Compiles source text, never bytecode, and pushes the chunk. `path` is as messages show it. */
bool sandbox_load(Sandbox *sandbox, const char *path, Text source);

/* As lua_pcall, and it may nest. On failure both return false and push nothing, and the budget has
 * failed with a message that starts "path:line: ". */
bool sandbox_call(Sandbox *sandbox, int arguments, int results);

/* After a failure: gives it this place, if no line of Lua was running. The path must last. */
void sandbox_blame(Sandbox *sandbox, const char *path, uint32_t line);

/* Takes the failure from the budget, and adds it as a problem in the Lua file, at its line. */
void sandbox_report(Sandbox *sandbox, Problems *problems);

/* For C functions that Lua calls. */

NEVER_NULL Budget *sandbox_budget(lua_State *lua);
void *sandbox_owner(lua_State *lua);
/* Pays for work. If the budget has failed, now or before, it raises a Lua error instead. */
void sandbox_spend(lua_State *lua, uint64_t steps);
/* Pushes a string that Lua code will never see, so that its length does not raise any price. */
void sandbox_push_hidden(lua_State *lua, Text bytes);
/* Pushes a list of the keys of the table at `index`, in the order of `pairs`; returns how many. */
size_t sandbox_push_keys(lua_State *lua, int index);

#endif
