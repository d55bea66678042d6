/* The language's values as Lua sees them.
 *
 * An integer of 64 bits, a truth, a string and a list are plain Lua data. Any other value is an
 * "exact": a userdata, of which there is only one for each value, so that it can be a table's key.
 */
#ifndef GEN_SCRIPT_VALUES_H
#define GEN_SCRIPT_VALUES_H

#include "engine/lang/value.h"
#include "gen/script/sandbox.h"

/* The engine of the page whose rules are running. */
static inline Engine *script_engine(lua_State *lua)
{
    return sandbox_owner(lua);
}

/* Lists may nest this deep, which also catches a table that holds itself. */
enum { LUA_NESTING_LIMIT = 100 };
/* For each item of a list that passes into Lua or out of it. */
enum { LUA_STEPS_PER_ITEM = 4 };

/* Prepares a new state, and pushes the exacts' empty metatable. */
void values_open(lua_State *lua);

/* Pushes a copy, and raises a Lua error if the engine has failed. */
void values_push(lua_State *lua, Value value);
/* Never raises an error, but fails the engine on a float, nil, function or record. The result
 * borrows from engine->scratch and from the Lua value. */
Value values_read(lua_State *lua, int index);
/* NULL unless it is an exact. */
const Value *values_exact(lua_State *lua, int index);

/* For a C function's `return`: pushes the result, and then rewinds engine->scratch. */
int values_return(lua_State *lua, Value result, ArenaMark mark);

#endif
