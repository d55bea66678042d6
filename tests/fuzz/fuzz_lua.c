/* Whatever Lua compiles, it still compiles once rewritten, on the same number of lines; and
 * running it in the sandbox ends, with no crash or leak. */
#include "gen/script/arithmetic.h"
#include "gen/script/host.h"
#include "gen/script/rewrite.h"
#include "gen/script/values.h"
#include "tests/fuzz/fuzz.h"

#include <stdlib.h>

static size_t count_lines(Text text)
{
    size_t count = 0;
    for (size_t i = 0; i < text.length; i++)
        count += text.data[i] == '\n';
    return count;
}

static void run(Text code)
{
    Limits limits = limits_default();
    limits.steps = 200000;
    limits.memory = 8 << 20;
    Engine *engine = engine_new(&limits);
    engine_part(engine, PART_HOST, sizeof(Host), NULL);
    Sandbox *sandbox = sandbox_new(&engine->budget, SANDBOX_GUARDED, engine);
    lua_State *lua = sandbox_state(sandbox);
    values_open(lua);
    arithmetic_open(lua);
    numerals_open(lua);
    if (sandbox_load(sandbox, "rules/a.lua", code) &&
        sandbox_call(sandbox, arithmetic_push_operators(lua), 1))
        values_read(lua, -1);
    sandbox_free(sandbox);
    engine_free(engine);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    Arena arena = {0};
    Text source = {arena_text(&arena, (Text){(const char *)data, size}), size};
    lua_State *lua = luaL_newstate();
    if (luaL_loadbufferx(lua, source.data, size, "=", "t") == LUA_OK) {
        Text code = rewrite_exactly(&arena, source, exact_operators);
        /* Calls nest deeper than operators, so Lua may run out of levels or registers. */
        bool compiles = luaL_loadbufferx(lua, code.data, code.length, "=", "t") == LUA_OK ||
                        strstr(lua_tostring(lua, -1), "overflow") ||
                        strstr(lua_tostring(lua, -1), "too many");
        if (!compiles || count_lines(code) != count_lines(source))
            abort();
        run(code);
    }
    lua_close(lua);
    arena_free(&arena);
    return 0;
}
