/* The global `surely`: a few helpers, and through it every function of the language. */
#include "base/suggest.h"
#include "gen/script/host.h"

enum { STEPS_PER_CALL = 30, STEPS_PER_COPIED_ITEM = 4 };

/* Its address is the key of `surely` in Lua's registry. */
static const char api_key;

static void check_argument_count(lua_State *lua, const Function *function)
{
    int count = lua_gettop(lua);
    if (count < function->least || (function->most != ANY_NUMBER && count > function->most))
        luaL_error(lua, "wrong number of arguments for %s", function->signature);
}

static int call_language(lua_State *lua)
{
    const Function *function = lua_touserdata(lua, lua_upvalueindex(1));
    Engine *engine = script_engine(lua);
    check_argument_count(lua, function);
    ArenaMark mark = arena_mark(&engine->scratch);
    size_t count = (size_t)lua_gettop(lua);
    Value *arguments = ARENA_ARRAY(&engine->scratch, Value, count);
    for (size_t i = 0; i < count; i++)
        arguments[i] = values_read(lua, (int)i + 1);
    sandbox_spend(lua, STEPS_PER_CALL + count);
    return values_return(lua, function->call(engine, &(Call){function, arguments, count}), mark);
}

static int fail_unknown(lua_State *lua, Text name)
{
    Suggestion guess = suggestion_for(name);
    for (const FunctionArea *area = function_areas; area->rows; area++)
        for (const Function *row = area->rows; row->name; row++)
            suggestion_consider(&guess, row->name);
    for (const luaL_Reg *row = definers; row->name; row++)
        suggestion_consider(&guess, row->name);
    sandbox_spend(lua, 5000);
    if (guess.best)
        return luaL_error(lua, "there is no surely.%s; did you mean '%s'?", name.data, guess.best);
    return luaL_error(lua, "there is no surely.%s", name.data);
}

/* The __index of `surely`, which remembers what it finds. */
static int find_function(lua_State *lua)
{
    Text name;
    name.data = luaL_checklstring(lua, 2, &name.length);
    const LuaDefinition *definition = table_pointer(&host_of(lua)->definitions, name);
    const Function *function = definition ? &definition->function : function_builtin(name);
    if (!function || !function->call)
        return fail_unknown(lua, name);
    lua_pushlightuserdata(lua, (void *)function);
    lua_pushcclosure(lua, call_language, 1);
    lua_pushvalue(lua, 2);
    lua_pushvalue(lua, -2);
    lua_rawset(lua, 1);
    return 1;
}

/* Replaces the value on top by a copy that shares no table with it. */
static void copy_top(lua_State *lua, int depth)
{
    if (!lua_istable(lua, -1))
        return;
    if (depth > LUA_NESTING_LIMIT)
        luaL_error(lua, "a table holds itself, or passes the limit of %d nested lists",
                   LUA_NESTING_LIMIT);
    luaL_checkstack(lua, 4, NULL);
    lua_Unsigned length = lua_rawlen(lua, -1);
    lua_createtable(lua, length < 1024 ? (int)length : 1024, 0);
    uint64_t count = 0;
    for (lua_pushnil(lua); lua_next(lua, -3); count++) {
        copy_top(lua, depth + 1);
        lua_pushvalue(lua, -2);
        lua_insert(lua, -2);
        lua_rawset(lua, -4);
    }
    lua_replace(lua, -2);
    sandbox_spend(lua, STEPS_PER_COPIED_ITEM * (count + 1));
}

static int copy(lua_State *lua)
{
    luaL_checkany(lua, 1);
    lua_settop(lua, 1);
    copy_top(lua, 1);
    return 1;
}

static int with(lua_State *lua)
{
    luaL_checktype(lua, 1, LUA_TTABLE);
    luaL_checkany(lua, 3);
    lua_settop(lua, 3);
    lua_pushvalue(lua, 1);
    copy_top(lua, 1);
    lua_insert(lua, 2);
    lua_rawset(lua, 2);
    return 1;
}

static int game(lua_State *lua)
{
    Engine *engine = script_engine(lua);
    luaL_checktype(lua, 1, LUA_TTABLE);
    luaL_checktype(lua, 2, LUA_TTABLE);
    ArenaMark mark = arena_mark(&engine->scratch);
    Values left = value_to_list(engine, values_read(lua, 1));
    Values right = value_to_list(engine, values_read(lua, 2));
    return values_return(lua, value_from_options(engine, left, right), mark);
}

static const luaL_Reg helpers[] = {
    {"board", ruleset_board}, {"copy", copy}, {"game", game}, {"with", with}, {0},
};

void api_open(lua_State *lua)
{
    lua_newtable(lua);
    luaL_setfuncs(lua, definers, 0);
    luaL_setfuncs(lua, helpers, 0);
    lua_newtable(lua);
    lua_pushcfunction(lua, find_function);
    lua_setfield(lua, -2, "__index");
    lua_pushboolean(lua, false);
    lua_setfield(lua, -2, "__metatable");
    lua_setmetatable(lua, -2);
    lua_pushvalue(lua, -1);
    lua_rawsetp(lua, LUA_REGISTRYINDEX, &api_key);
    lua_setglobal(lua, "surely");
}

void api_forget(lua_State *lua, const char *name)
{
    lua_rawgetp(lua, LUA_REGISTRYINDEX, &api_key);
    lua_pushstring(lua, name);
    bool is_remembered =
        lua_rawget(lua, -2) == LUA_TFUNCTION && lua_tocfunction(lua, -1) == call_language;
    lua_pop(lua, 1);
    if (is_remembered) {
        lua_pushstring(lua, name);
        lua_pushnil(lua);
        lua_rawset(lua, -3);
    }
    lua_pop(lua, 1);
}
