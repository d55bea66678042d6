/* Order that is the same in every run.
 *
 * Lua seeds its hashes with addresses and its sort's pivot with the clock. Here keys go in the
 * order false, true, numbers, strings by their bytes, then other values by their text; and sorting
 * is by merging, which is stable and makes the same comparisons each time. */
#include "gen/script/library.h"
#include "gen/script/sandbox.h"

#include <limits.h>

enum { STEPS_PER_KEY = 8, STEPS_PER_COMPARISON = 6, SMALL_SORT = 32, BYTES_PER_STEP = 64 };

typedef struct SortKey {
    int type; /* Lua numbers its types in the order that we want */
    bool is_integer;
    lua_Integer integer;
    lua_Number number;
    Text text;
    lua_Integer place; /* in the unsorted list */
} SortKey;

/* Pushes one value, which keeps the key's text alive. */
static SortKey read_key(lua_State *lua, int index)
{
    SortKey key = {.type = lua_type(lua, index), .is_integer = lua_isinteger(lua, index)};
    if (key.type == LUA_TBOOLEAN)
        key.number = lua_toboolean(lua, index);
    if (key.type == LUA_TNUMBER) {
        key.number = lua_tonumber(lua, index);
        key.integer = key.is_integer ? lua_tointeger(lua, index) : 0;
    }
    if (key.type <= LUA_TSTRING)
        lua_pushvalue(lua, index);
    else if (key.type != LUA_TUSERDATA || !luaL_callmeta(lua, index, "__tostring"))
        luaL_error(lua, "keys that are %ss have no order; keep them in a list, and use ipairs",
                   lua_typename(lua, key.type));
    if (key.type >= LUA_TSTRING)
        key.text.data = lua_tolstring(lua, -1, &key.text.length);
    sandbox_spend(lua, STEPS_PER_KEY + key.text.length / BYTES_PER_STEP);
    return key;
}

#define COMPARE(a, b) (((a) > (b)) - ((a) < (b)))

static int compare_keys(const void *first, const void *second)
{
    const SortKey *a = first, *b = second;
    if (a->type != b->type)
        return COMPARE(a->type, b->type);
    if (a->type >= LUA_TSTRING) {
        size_t shared = a->text.length < b->text.length ? a->text.length : b->text.length;
        int order = memcmp(a->text.data, b->text.data, shared);
        return order ? order : COMPARE(a->text.length, b->text.length);
    }
    if (a->number != b->number)
        return COMPARE(a->number, b->number);
    return a->is_integer == b->is_integer ? COMPARE(a->integer, b->integer)
                                          : COMPARE(b->is_integer, a->is_integer);
}

static size_t count_keys(lua_State *lua, int table)
{
    size_t count = 0;
    for (lua_pushnil(lua); lua_next(lua, table); lua_pop(lua, 1))
        count++;
    return count;
}

static uint64_t comparisons_to_sort(size_t count)
{
    return count < 2 ? 0 : count * (uint64_t)(64 - __builtin_clzll(count - 1));
}

size_t sandbox_push_keys(lua_State *lua, int index)
{
    int table = lua_absindex(lua, index);
    luaL_checkstack(lua, 8, NULL);
    size_t count = count_keys(lua, table), filled = 0;
    sandbox_spend(lua, 2 * comparisons_to_sort(count));
    lua_createtable(lua, (int)count, 0);
    int sorted = lua_gettop(lua);
    lua_createtable(lua, 2 * (int)count, 0);
    int found = lua_gettop(lua);
    SortKey few[SMALL_SORT];
    SortKey *keys = count <= SMALL_SORT ? few : lua_newuserdatauv(lua, count * sizeof *keys, 0);
    for (lua_pushnil(lua); filled < count && lua_next(lua, table); filled++) {
        lua_pop(lua, 1);
        keys[filled] = read_key(lua, lua_gettop(lua));
        keys[filled].place = 2 * (lua_Integer)filled + 1;
        lua_rawseti(lua, found, keys[filled].place + 1);
        lua_pushvalue(lua, -1);
        lua_rawseti(lua, found, keys[filled].place);
    }
    qsort(keys, filled, sizeof *keys, compare_keys);
    for (size_t i = 0; i < filled; i++) {
        lua_rawgeti(lua, found, keys[i].place);
        lua_rawseti(lua, sorted, (lua_Integer)i + 1);
    }
    lua_settop(lua, sorted);
    return filled;
}

/* Its upvalues are the table, its keys, and how many have been visited. */
static int next_listed(lua_State *lua)
{
    lua_Integer visited = lua_tointeger(lua, lua_upvalueindex(3));
    while (lua_rawgeti(lua, lua_upvalueindex(2), ++visited) != LUA_TNIL) {
        lua_pushinteger(lua, visited);
        lua_replace(lua, lua_upvalueindex(3));
        lua_pushvalue(lua, -1);
        if (lua_rawget(lua, lua_upvalueindex(1)) != LUA_TNIL)
            return 2;
        lua_pop(lua, 2);
    }
    return 1;
}

static int sorted_pairs(lua_State *lua)
{
    luaL_checkany(lua, 1);
    if (luaL_getmetafield(lua, 1, "__pairs") != LUA_TNIL) {
        lua_pushvalue(lua, 1);
        lua_call(lua, 1, 3);
        return 3;
    }
    luaL_checktype(lua, 1, LUA_TTABLE);
    lua_settop(lua, 1);
    sandbox_push_keys(lua, 1);
    lua_pushinteger(lua, 0);
    lua_pushcclosure(lua, next_listed, 3);
    return 1;
}

/* The least key above the given one. */
static int sorted_next(lua_State *lua)
{
    enum { TABLE = 1, GIVEN, GIVEN_TEXT, LEAST, LEAST_TEXT, CANDIDATE };
    luaL_checktype(lua, TABLE, LUA_TTABLE);
    lua_settop(lua, GIVEN);
    SortKey given = read_key(lua, GIVEN), least = {0};
    lua_settop(lua, CANDIDATE);
    for (; lua_next(lua, TABLE); lua_settop(lua, CANDIDATE)) {
        SortKey key = read_key(lua, CANDIDATE);
        if (compare_keys(&key, &given) > 0 && (!least.type || compare_keys(&key, &least) < 0)) {
            least = key;
            lua_replace(lua, LEAST_TEXT);
            lua_copy(lua, CANDIDATE, LEAST);
        }
    }
    lua_pushvalue(lua, LEAST);
    if (!least.type)
        return 1;
    lua_pushvalue(lua, LEAST);
    lua_rawget(lua, TABLE);
    return 2;
}

/* The stack while sorting. */
enum { LIST = 1, ORDER, ITEMS };

static bool item_precedes(lua_State *lua, int a, int b)
{
    bool has_order = !lua_isnil(lua, ORDER);
    if (has_order)
        lua_pushvalue(lua, ORDER);
    lua_rawgeti(lua, ITEMS, a);
    lua_rawgeti(lua, ITEMS, b);
    if (has_order) {
        lua_call(lua, 2, 1);
    } else if (lua_type(lua, -1) == LUA_TSTRING) {
        sandbox_spend(lua, lua_rawlen(lua, -1) / BYTES_PER_STEP);
    }
    bool precedes = has_order ? lua_toboolean(lua, -1) : lua_compare(lua, -2, -1, LUA_OPLT);
    lua_pop(lua, has_order ? 1 : 2);
    return precedes;
}

static void merge_sort(lua_State *lua, int *places, int *spare, int count)
{
    if (count < 2)
        return;
    int half = count / 2;
    merge_sort(lua, places, spare, half);
    merge_sort(lua, places + half, spare, count - half);
    if (!item_precedes(lua, places[half], places[half - 1]))
        return;
    memcpy(spare, places, (size_t)half * sizeof *places);
    for (int low = 0, high = half, next = 0; low < half; next++) {
        bool takes_high = high < count && item_precedes(lua, places[high], spare[low]);
        places[next] = takes_high ? places[high++] : spare[low++];
    }
}

static int stable_sort(lua_State *lua)
{
    luaL_checktype(lua, LIST, LUA_TTABLE);
    if (!lua_isnoneornil(lua, ORDER))
        luaL_checktype(lua, ORDER, LUA_TFUNCTION);
    lua_settop(lua, ORDER);
    lua_Integer length = luaL_len(lua, LIST);
    luaL_argcheck(lua, length >= 0 && length < INT_MAX, LIST, "array too big");
    int count = (int)length, few[2 * SMALL_SORT];
    sandbox_spend(lua, STEPS_PER_COMPARISON * comparisons_to_sort((size_t)count));
    lua_createtable(lua, count, 0);
    int *places = count <= SMALL_SORT ? few : lua_newuserdatauv(lua, 2 * sizeof(int) * count, 0);
    for (int i = 0; i < count; i++) {
        places[i] = i + 1;
        lua_geti(lua, LIST, i + 1);
        lua_rawseti(lua, ITEMS, i + 1);
    }
    merge_sort(lua, places, places + count, count);
    for (int i = 0; i < count; i++) {
        lua_rawgeti(lua, ITEMS, places[i]);
        lua_seti(lua, LIST, i + 1);
    }
    return 0;
}

void library_fix_order(lua_State *lua)
{
    lua_register(lua, "pairs", sorted_pairs);
    lua_register(lua, "next", sorted_next);
    lua_getglobal(lua, "table");
    lua_pushcfunction(lua, stable_sort);
    lua_setfield(lua, -2, "sort");
    lua_pop(lua, 1);
}
