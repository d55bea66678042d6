/* From the engine into an author's function, and back. */
#include "gen/script/host.h"

enum { STEPS_PER_INVOCATION = 40 };

const char *const hook_names[HOOK_COUNT] = {
    "call",  "draw",        "options", "left",     "right",
    "check", "normal_form", "split",   "negative", "picture",
};

Invocation *invocation_of(lua_State *lua)
{
    Invocation *running = host_of(lua)->running;
    if (running && running->serial == lua_tointeger(lua, lua_upvalueindex(1)))
        return running;
    luaL_error(lua, "this was given to another call, and works only there");
    __builtin_unreachable();
}

static void take_result(lua_State *lua, Invocation *invocation)
{
    Engine *engine = script_engine(lua);
    const char *hook = hook_names[invocation->hook];
    bool is_nil = lua_isnil(lua, -1);
    if (invocation->wants_result && is_nil)
        engine_fail(engine, STATUS_BAD_INPUT, "`%s` returned nothing", hook);
    else if (invocation->wants_result)
        invocation->result = value_keep(engine, &engine->scratch, values_read(lua, -1));
    else if (invocation->boards && !is_nil)
        engine_fail(engine, STATUS_BAD_INPUT,
                    "`%s` must return nothing: pass each position to its second argument, as in "
                    "function(position, add) add(...) end",
                    hook);
    else if (invocation->hook == HOOK_CHECK && !is_nil && !lua_toboolean(lua, -1))
        engine_fail(engine, STATUS_BAD_INPUT, "%s is not a legal position",
                    value_brief(engine, invocation->arguments.items[0], 80));
}

/* Runs inside the sandbox, since pushing a value can raise an error. */
static int push_and_call(lua_State *lua)
{
    Invocation *invocation = host_of(lua)->running;
    sandbox_spend(lua, STEPS_PER_INVOCATION);
    lua_rawgeti(lua, LUA_REGISTRYINDEX, invocation->definition->hooks[invocation->hook].reference);
    if (invocation->canvas)
        drawing_push_canvas(lua, invocation);
    for (size_t i = 0; i < invocation->arguments.count; i++)
        values_push(lua, invocation->arguments.items[i]);
    if (invocation->boards)
        ruleset_push_adder(lua, invocation);
    lua_call(lua, lua_gettop(lua) - 1, 1);
    take_result(lua, invocation);
    return 0;
}

bool invoke(Invocation *invocation)
{
    const LuaDefinition *definition = invocation->definition;
    Host *host = definition->host;
    lua_State *lua = sandbox_state(host->sandbox);
    if (!engine_enter(host->engine))
        return false;
    Invocation *outer = host->running;
    host->running = invocation;
    invocation->serial = ++host->invocations;
    lua_pushcfunction(lua, push_and_call);
    bool succeeded = sandbox_call(host->sandbox, 0, 0);
    if (!succeeded)
        sandbox_blame(host->sandbox, definition->about.path,
                      definition->hooks[invocation->hook].line);
    host->running = outer;
    engine_leave(host->engine);
    return succeeded;
}
