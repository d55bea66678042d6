/* One engine's Lua state, and what the author's files have defined in it. */
#ifndef GEN_SCRIPT_HOST_H
#define GEN_SCRIPT_HOST_H

#include "engine/lang/function.h"
#include "gen/script/board.h"
#include "gen/script/script.h"
#include "gen/script/values.h"

/* The functions that a definition's table may hold. */
typedef enum Hook {
    HOOK_CALL,
    HOOK_DRAW,
    HOOK_OPTIONS,
    HOOK_LEFT,
    HOOK_RIGHT,
    HOOK_CHECK,
    HOOK_NORMAL_FORM,
    HOOK_SPLIT,
    HOOK_NEGATIVE,
    HOOK_PICTURE,
    HOOK_COUNT
} Hook;
extern const char *const hook_names[HOOK_COUNT];

typedef struct Host Host;

/* It lasts as long as the engine. */
typedef struct LuaDefinition {
    Host *host;
    ScriptName about;
    Function function; /* its context is this definition */
    Ruleset ruleset;   /* so is this one's */
    struct {
        int reference; /* in Lua's registry; 0 if the author gave no such function */
        uint32_t line;
    } hooks[HOOK_COUNT];
} LuaDefinition;

/* One call of an author's function. */
typedef struct Invocation {
    const LuaDefinition *definition;
    Hook hook;
    Values arguments;
    Canvas *canvas; /* if set, a way to draw on it comes before the arguments */
    Boards *boards; /* if set, a function that adds to them comes after */
    bool wants_result;
    bool has_lost_digits; /* two floats have all but cancelled, so none can be trusted */
    Value result;         /* in engine->scratch */
    lua_Integer serial;   /* tells its canvas and function from those of other calls */
} Invocation;

struct Host {
    Engine *engine;
    const Scripts *scripts;
    Sandbox *sandbox;    /* NULL until a name is first called */
    const char *loading; /* the path of the file that is being run, or NULL */
    Table definitions;   /* by name */
    BoardCodec codec;
    Invocation *running;
    lua_Integer invocations;
};

static inline Host *host_of(lua_State *lua)
{
    return script_engine(lua)->parts[PART_HOST].state;
}

/* api.c: sets the global `surely`. */
void api_open(lua_State *lua);
/* Makes surely.NAME look the name up again, since a rule has replaced the built-in. */
void api_forget(lua_State *lua, const char *name);
/* definition.c: surely.ruleset, surely.define and surely.figure. */
extern const luaL_Reg definers[];

/* invoke.c. A failure names the Lua file and line. */
bool invoke(Invocation *invocation);
/* For a C function whose first upvalue is a serial: its invocation, which must still be running. */
NEVER_NULL Invocation *invocation_of(lua_State *lua);

/* ruleset.c */
void ruleset_prepare(LuaDefinition *definition);
void ruleset_push_adder(lua_State *lua, const Invocation *invocation);
/* surely.board */
int ruleset_board(lua_State *lua);

/* drawing.c */
void drawing_push_canvas(lua_State *lua, const Invocation *invocation);
/* Runs the hook on the canvas. The `subject` names the picture if the author does not. */
bool drawing_run(const LuaDefinition *definition, Hook hook, Values arguments, Value subject,
                 Canvas *canvas);

#endif
