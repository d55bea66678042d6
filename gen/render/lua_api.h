/* What templates see in Lua: html, raw, include, require and site; and how data crosses over.
 *
 * Text, numbers, flags, lists and maps become Lua's own values. A record or a piece of markup is a
 * light userdata that points at its Data, so passing one allocates nothing. */
#ifndef GEN_RENDER_LUA_API_H
#define GEN_RENDER_LUA_API_H

#include "gen/render/pattern.h"

#include <lua.h>

void lua_api_open(lua_State *lua, Renderer *renderer);
void lua_api_push(lua_State *lua, Data *data);
/* Copies a Lua value. For one that is no data, such as a function, the templates fail. */
Data lua_api_read(lua_State *lua, int index, Origin origin);
/* Whether `html` made this value, and if so its pattern. */
bool lua_api_pattern(lua_State *lua, int index, const PatternPiece **pattern);

#endif
