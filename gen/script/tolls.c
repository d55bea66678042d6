/* Lua's count hook does not fire inside a C function. So each library function that can work for
 * long pays first, for the most that its arguments could make it do. */
#include "gen/script/library.h"
#include "gen/script/sandbox.h"

#include <math.h>

enum { STEPS_PER_CALL = 8, STEPS_PER_ITEM = 3, BYTES_PER_STEP = 2 };

/* Estimates are doubles so that they cannot wrap round. */
typedef double Toll(lua_State *lua);

static void pay(lua_State *lua, double steps)
{
    sandbox_spend(lua, steps >= 0x1p62 ? UINT64_MAX : steps > 0 ? (uint64_t)steps : 0);
}

static Text text_at(lua_State *lua, int index)
{
    Text text;
    text.data = luaL_checklstring(lua, index, &text.length);
    return text;
}

static double string_length(lua_State *lua, int index)
{
    return lua_type(lua, index) == LUA_TSTRING ? (double)lua_rawlen(lua, index) : 0;
}

static double by_results(lua_State *lua)
{
    (void)lua;
    return 0;
}

static double by_strings(lua_State *lua)
{
    double bytes = 0;
    for (int i = lua_gettop(lua); i; i--)
        bytes += string_length(lua, i);
    return bytes / BYTES_PER_STEP;
}

static double by_conversions(lua_State *lua)
{
    enum { STEPS_PER_CONVERSION = 30 };
    return by_strings(lua) + STEPS_PER_CONVERSION * lua_gettop(lua);
}

static double by_repeats(lua_State *lua)
{
    double count = fmax((double)luaL_checkinteger(lua, 2), 0);
    double bytes = count * ((double)text_at(lua, 1).length + string_length(lua, 3));
    budget_has_room(sandbox_budget(lua), (size_t)fmin(bytes, 0x1p62));
    return count;
}

/* The offset after the character, class or set at `at`. */
static size_t skip_item(Text pattern, size_t at)
{
    if (pattern.data[at] != '[')
        return at + (pattern.data[at] == '%' ? 2 : 1);
    at += pattern.data[at + 1] == '^' ? 2 : 1;
    do {
        at += at < pattern.length && pattern.data[at] == '%' ? 2 : 1;
    } while (at < pattern.length && pattern.data[at] != ']');
    return at + 1;
}

/* A match can fail after each way of sharing n characters among k repetitions, of which there are
 * C(n + k, k). A free start is one more repetition, and one at the very end never backtracks. */
static double matching_toll(lua_State *lua, bool can_anchor)
{
    double length = (double)text_at(lua, 1).length, ways = 1, repetitions = 0;
    Text pattern = text_at(lua, 2);
    size_t at = can_anchor && pattern.data[0] == '^', end = pattern.length;
    if (!at)
        ways *= length + ++repetitions;
    while (end && pattern.data[end - 1] == ')' && (end < 2 || pattern.data[end - 2] != '%'))
        end--;
    while (at < end) {
        char escaped = pattern.data[at] == '%' ? pattern.data[at + 1] : 0;
        if (escaped == 'b' || ascii_is_digit(escaped))
            ways *= length + 1;
        at = escaped == 'b' ? at + 4 : skip_item(pattern, at);
        if (at + 1 >= end || !pattern.data[at] || !strchr("*+-?", pattern.data[at]))
            continue;
        if (pattern.data[at++] == '?')
            ways *= 2;
        else
            repetitions++, ways *= (length + repetitions) / repetitions;
    }
    return (ways + length) * (double)(pattern.length + 1) / BYTES_PER_STEP;
}

static double by_matching(lua_State *lua)
{
    return matching_toll(lua, true);
}

static double by_finding(lua_State *lua)
{
    if (!lua_toboolean(lua, 4))
        return by_matching(lua);
    return (double)text_at(lua, 1).length * (1 + (double)text_at(lua, 2).length / 16) / 8;
}

static double by_replacing(lua_State *lua)
{
    return by_matching(lua) + (double)(text_at(lua, 1).length + 1) * (4 + string_length(lua, 3));
}

/* A __len could answer us with one length and the library with another. */
static double list_length(lua_State *lua)
{
    luaL_checktype(lua, 1, LUA_TTABLE);
    luaL_argcheck(lua, luaL_getmetafield(lua, 1, "__len") == LUA_TNIL, 1, "it may not have __len");
    return (double)lua_rawlen(lua, 1);
}

static double number_or(lua_State *lua, int index, double otherwise)
{
    return lua_isnoneornil(lua, index) ? otherwise : (double)luaL_checkinteger(lua, index);
}

static double by_inserting(lua_State *lua)
{
    double length = list_length(lua);
    return lua_gettop(lua) == 3 ? STEPS_PER_ITEM * (length - number_or(lua, 2, length)) : 0;
}

static double by_removing(lua_State *lua)
{
    double length = list_length(lua);
    return STEPS_PER_ITEM * (length - number_or(lua, 2, length));
}

static double by_moving(lua_State *lua)
{
    return STEPS_PER_ITEM * (number_or(lua, 3, 0) - number_or(lua, 2, 0));
}

static double by_joining(lua_State *lua)
{
    enum { STEPS_PER_PIECE = 12 };
    return STEPS_PER_PIECE * (number_or(lua, 4, list_length(lua)) - number_or(lua, 3, 1) + 1);
}

static const struct {
    const char *library, *name;
    Toll *toll;
} tolls[] = {
    {"_G", "tonumber", by_strings},    {"_G", "tostring", by_conversions},
    {"string", "byte", by_results},    {"string", "char", by_results},
    {"string", "find", by_finding},    {"string", "format", by_conversions},
    {"string", "gsub", by_replacing},  {"string", "lower", by_strings},
    {"string", "match", by_matching},  {"string", "rep", by_repeats},
    {"string", "reverse", by_strings}, {"string", "sub", by_results},
    {"string", "upper", by_strings},   {"table", "concat", by_joining},
    {"table", "insert", by_inserting}, {"table", "move", by_moving},
    {"table", "pack", by_results},     {"table", "remove", by_removing},
    {"table", "unpack", by_results},   {"utf8", "char", by_conversions},
    {"utf8", "codepoint", by_strings}, {"utf8", "len", by_strings},
    {"utf8", "offset", by_strings},
};

/* Its upvalues are the original's own first upvalue, the original, and its row above. Calling it in
 * this frame keeps the name and line in its error messages. */
static int pay_and_call(lua_State *lua)
{
    Toll *toll = tolls[lua_tointeger(lua, lua_upvalueindex(3))].toll;
    pay(lua, STEPS_PER_CALL + STEPS_PER_ITEM * lua_gettop(lua) + fmax(toll(lua), 0));
    int results = lua_tocfunction(lua, lua_upvalueindex(2))(lua);
    sandbox_spend(lua, STEPS_PER_ITEM * (uint64_t)results);
    return results;
}

/* One toll covers a whole scan, but a call that finds nothing can be repeated. */
static int next_match(lua_State *lua)
{
    lua_settop(lua, 0);
    lua_pushvalue(lua, lua_upvalueindex(1));
    lua_call(lua, 0, LUA_MULTRET);
    pay(lua, lua_gettop(lua) ? STEPS_PER_CALL : lua_tonumber(lua, lua_upvalueindex(2)));
    return lua_gettop(lua);
}

static int all_matches(lua_State *lua)
{
    double toll = matching_toll(lua, false);
    pay(lua, toll);
    lua_tocfunction(lua, lua_upvalueindex(1))(lua);
    lua_pushnumber(lua, toll);
    lua_pushcclosure(lua, next_match, 2);
    return 1;
}

void library_add_tolls(lua_State *lua)
{
    for (size_t row = 0; row < COUNT_OF(tolls); row++) {
        lua_getglobal(lua, tolls[row].library);
        lua_getfield(lua, -1, tolls[row].name);
        if (!lua_getupvalue(lua, -1, 1))
            lua_pushnil(lua);
        lua_insert(lua, -2);
        lua_pushinteger(lua, (lua_Integer)row);
        lua_pushcclosure(lua, pay_and_call, 3);
        lua_setfield(lua, -2, tolls[row].name);
        lua_pop(lua, 1);
    }
    lua_getglobal(lua, "string");
    lua_getfield(lua, -1, "gmatch");
    lua_pushcclosure(lua, all_matches, 1);
    lua_setfield(lua, -2, "gmatch");
    lua_pop(lua, 1);
}
