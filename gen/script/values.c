#include "gen/script/values.h"

#include "engine/number/rational.h"

#include <utf8proc.h>

enum { STEPS_PER_EXACT = 50, BYTES_PER_STEP = 4, BYTES_PER_SLOT = 16 };

/* Their addresses are keys in Lua's registry. */
static const char metatable_key, exacts_key;

/* A fraction's limbs and a position's board follow it, so that Lua's collector frees them. */
typedef struct Exact {
    Value value;
    union {
        mpq_t rational;
        Position position;
    };
    mp_limb_t rest[];
} Exact;

void values_open(lua_State *lua)
{
    lua_newtable(lua);
    lua_newtable(lua);
    lua_pushliteral(lua, "v");
    lua_setfield(lua, -2, "__mode");
    lua_setmetatable(lua, -2);
    lua_rawsetp(lua, LUA_REGISTRYINDEX, &exacts_key);
    lua_newtable(lua);
    lua_pushvalue(lua, -1);
    lua_rawsetp(lua, LUA_REGISTRYINDEX, &metatable_key);
}

/* No other userdata ever reaches the author's code. */
const Value *values_exact(lua_State *lua, int index)
{
    return lua_type(lua, index) == LUA_TUSERDATA ? lua_touserdata(lua, index) : NULL;
}

static mp_limb_t *copy_limbs(mpz_ptr copy, mpz_srcptr integer, mp_limb_t *room)
{
    size_t size = mpz_size(integer);
    memcpy(room, mpz_limbs_read(integer), size * sizeof *room);
    mpz_roinit_n(copy, room, (mp_size_t)size * mpz_sgn(integer));
    return room + size;
}

static void push_new_exact(lua_State *lua, Value value)
{
    size_t rest = value.kind == VALUE_RATIONAL   ? rational_size(value.rational) * sizeof(mp_limb_t)
                  : value.kind == VALUE_POSITION ? value.position->board.length
                                                 : 0;
    Exact *exact = lua_newuserdatauv(lua, sizeof *exact + rest, 0);
    exact->value = value;
    if (value.kind == VALUE_RATIONAL) {
        mp_limb_t *room =
            copy_limbs(mpq_numref(exact->rational), mpq_numref(value.rational), exact->rest);
        copy_limbs(mpq_denref(exact->rational), mpq_denref(value.rational), room);
        exact->value.rational = exact->rational;
    } else if (value.kind == VALUE_POSITION) {
        exact->position = (Position){value.position->ruleset, {(char *)exact->rest, rest}};
        if (rest)
            memcpy(exact->rest, value.position->board.data, rest);
        exact->value.position = &exact->position;
    } else {
        exact->value = value_keep(script_engine(lua), &script_engine(lua)->lasting, value);
    }
    lua_rawgetp(lua, LUA_REGISTRYINDEX, &metatable_key);
    lua_setmetatable(lua, -2);
}

/* The key of the value among the exacts. */
static void push_identity(lua_State *lua, Value value)
{
    Engine *engine = script_engine(lua);
    Buffer identity = {0};
    value_identity(engine, &identity, value);
    size_t length = identity.length;
    const char *bytes = buffer_finish(&identity, &engine->scratch);
    sandbox_spend(lua, STEPS_PER_EXACT + length / BYTES_PER_STEP);
    sandbox_push_hidden(lua, (Text){bytes, length});
}

static void push_exact(lua_State *lua, Value value)
{
    lua_rawgetp(lua, LUA_REGISTRYINDEX, &exacts_key);
    push_identity(lua, value);
    lua_pushvalue(lua, -1);
    if (lua_rawget(lua, -3) == LUA_TNIL) {
        lua_pop(lua, 1);
        push_new_exact(lua, value);
        lua_pushvalue(lua, -2);
        lua_pushvalue(lua, -2);
        lua_rawset(lua, -5);
    }
    lua_replace(lua, -3);
    lua_pop(lua, 1);
}

static void push_value(lua_State *lua, Value value, int depth);

static void push_list(lua_State *lua, Value value, int depth)
{
    Engine *engine = script_engine(lua);
    if (depth > LUA_NESTING_LIMIT)
        engine_fail(engine, STATUS_BAD_INPUT, "the list passes Lua's limit of %d nested lists",
                    LUA_NESTING_LIMIT);
    Values list = value_to_list(engine, value);
    engine_has_room(engine, list.count * BYTES_PER_SLOT);
    sandbox_spend(lua, LUA_STEPS_PER_ITEM * list.count);
    luaL_checkstack(lua, 8, NULL);
    lua_createtable(lua, (int)list.count, 0);
    for (size_t i = 0; i < list.count; i++) {
        push_value(lua, list.items[i], depth + 1);
        lua_rawseti(lua, -2, (lua_Integer)i + 1);
    }
}

static void push_value(lua_State *lua, Value value, int depth)
{
    if (value.kind == VALUE_INTEGER)
        lua_pushinteger(lua, value.integer);
    else if (value.kind == VALUE_TRUTH)
        lua_pushboolean(lua, value.truth);
    else if (value.kind == VALUE_STRING)
        lua_pushlstring(lua, value.string, value.length);
    else if (value.kind == VALUE_LIST)
        push_list(lua, value, depth);
    else
        push_exact(lua, value);
}

void values_push(lua_State *lua, Value value)
{
    sandbox_spend(lua, 1);
    luaL_checkstack(lua, 8, "too many values");
    push_value(lua, value, 1);
}

int values_return(lua_State *lua, Value result, ArenaMark mark)
{
    values_push(lua, result);
    arena_rewind(&script_engine(lua)->scratch, mark);
    return 1;
}

static Value refuse(lua_State *lua, const char *cause)
{
    engine_fail(script_engine(lua), STATUS_BAD_INPUT, "%s", cause);
    return value_integer(0);
}

static Value read_string(lua_State *lua, int index)
{
    Text text;
    text.data = lua_tolstring(lua, index, &text.length);
    if (!engine_spend(script_engine(lua), text.length))
        return value_integer(0);
    for (size_t at = 0; at < text.length;) {
        utf8proc_int32_t character;
        utf8proc_ssize_t length =
            utf8proc_iterate((const utf8proc_uint8_t *)text.data + at,
                             (utf8proc_ssize_t)(text.length - at), &character);
        if (length < 0 || (character < ' ' && character != '\n' && character != '\t'))
            return refuse(lua, "a string must be UTF-8 text, with no control characters");
        at += (size_t)length;
    }
    return value_string(script_engine(lua), text);
}

static Value read_value(lua_State *lua, int index, int depth);

static Value read_list(lua_State *lua, int index, int depth)
{
    Engine *engine = script_engine(lua);
    if (depth > LUA_NESTING_LIMIT || !lua_checkstack(lua, 4))
        return refuse(lua, "a table holds itself, or passes the limit of 100 nested lists");
    size_t count = 0;
    for (lua_pushnil(lua); lua_next(lua, index); lua_pop(lua, 1))
        count++;
    Value *items, list = value_new_list(engine, count, &items);
    engine_spend(engine, LUA_STEPS_PER_ITEM * count);
    for (size_t i = 0; i < count && !engine_failed(engine); i++) {
        if (lua_rawgeti(lua, index, (lua_Integer)i + 1) == LUA_TNIL)
            refuse(lua, "a table must be a list, with the keys 1, 2, 3... and no others");
        else
            items[i] = read_value(lua, lua_gettop(lua), depth + 1);
        lua_pop(lua, 1);
    }
    return list;
}

static Value read_value(lua_State *lua, int index, int depth)
{
    switch (lua_type(lua, index)) {
    case LUA_TNUMBER:
        if (lua_isinteger(lua, index))
            return value_integer(lua_tointeger(lua, index));
        return refuse(lua, "a float, such as math.sqrt gives, is not exact, so it is not a value");
    case LUA_TBOOLEAN:
        return value_truth(lua_toboolean(lua, index));
    case LUA_TSTRING:
        return read_string(lua, index);
    case LUA_TTABLE:
        return read_list(lua, index, depth);
    case LUA_TUSERDATA:
        return *values_exact(lua, index);
    case LUA_TFUNCTION:
        return refuse(lua, "expected a value, not a function");
    default:
        return refuse(lua, "expected a value, not nil");
    }
}

Value values_read(lua_State *lua, int index)
{
    return read_value(lua, lua_absindex(lua, index), 1);
}
