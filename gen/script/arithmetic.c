/* Lua's operators, with the language's meaning.
 *
 * Small integers take a short cut. A table keeps its own metamethods. A float, which only
 * math.sqrt and its like can make, turns the result into a float, so it can never pass as exact. */
#include "gen/script/arithmetic.h"

#include "engine/number/rational.h"
#include "gen/script/values.h"

#include <math.h>

enum { STEPS_PER_OPERATION = 20, STEPS_PER_JOIN = 30 };

typedef Value LuaOperation(Engine *engine, Value a, Value b);

static bool is_float(lua_State *lua, int index)
{
    return lua_type(lua, index) == LUA_TNUMBER && !lua_isinteger(lua, index);
}

static bool read_integers(lua_State *lua, lua_Integer *a, lua_Integer *b)
{
    if (!lua_isinteger(lua, 1) || !lua_isinteger(lua, 2))
        return false;
    *a = lua_tointeger(lua, 1);
    *b = lua_tointeger(lua, 2);
    return true;
}

static int return_integer(lua_State *lua, lua_Integer integer)
{
    lua_pushinteger(lua, integer);
    return 1;
}

static int return_truth(lua_State *lua, bool truth)
{
    sandbox_spend(lua, 0);
    lua_pushboolean(lua, truth);
    return 1;
}

static Value operand(lua_State *lua, int index)
{
    const Value *exact = values_exact(lua, index);
    if (!exact && !lua_isinteger(lua, index))
        luaL_error(lua, "expected a number or a game, not a %s value",
                   is_float(lua, index) ? "float" : luaL_typename(lua, index));
    return exact ? *exact : value_integer(lua_tointeger(lua, index));
}

double arithmetic_float(lua_State *lua, int index)
{
    if (lua_type(lua, index) == LUA_TNUMBER)
        return lua_tonumber(lua, index);
    Value value = operand(lua, index);
    if (value.kind != VALUE_RATIONAL) {
        value_expected(script_engine(lua), "a number", value);
        sandbox_spend(lua, 0);
        return 0;
    }
    sandbox_spend(lua, rational_size(value.rational));
    return mpq_get_d(value.rational);
}

static int apply_to_floats(lua_State *lua, int lua_operator)
{
    double a = arithmetic_float(lua, 1), b = arithmetic_float(lua, 2);
    lua_pushnumber(lua, a);
    lua_pushnumber(lua, b);
    lua_arith(lua, lua_operator);
    if (lua_isinteger(lua, -1))
        luaL_error(lua, "a float has no bits to work on");
    if (lua_operator == LUA_OPADD || lua_operator == LUA_OPSUB)
        numerals_note_sum(lua, a, lua_tonumber(lua, -1));
    return 1;
}

static int apply(lua_State *lua, int lua_operator, const char *event, LuaOperation *operation)
{
    lua_settop(lua, 2);
    for (int side = 1; side <= 2; side++) {
        if (lua_istable(lua, side) && luaL_getmetafield(lua, side, event) != LUA_TNIL) {
            lua_insert(lua, 1);
            lua_call(lua, 2, 1);
            return 1;
        }
    }
    if (is_float(lua, 1) || is_float(lua, 2))
        return apply_to_floats(lua, lua_operator);
    Engine *engine = script_engine(lua);
    ArenaMark mark = arena_mark(&engine->scratch);
    Value a = operand(lua, 1), b = operand(lua, 2);
    sandbox_spend(lua, STEPS_PER_OPERATION);
    return values_return(lua, operation(engine, a, b), mark);
}

static int add(lua_State *lua)
{
    lua_Integer a, b, sum;
    if (read_integers(lua, &a, &b) && !__builtin_add_overflow(a, b, &sum))
        return return_integer(lua, sum);
    return apply(lua, LUA_OPADD, "__add", value_add);
}

static int subtract(lua_State *lua)
{
    lua_Integer a, b, difference;
    if (read_integers(lua, &a, &b) && !__builtin_sub_overflow(a, b, &difference))
        return return_integer(lua, difference);
    return apply(lua, LUA_OPSUB, "__sub", value_subtract);
}

static int multiply(lua_State *lua)
{
    lua_Integer a, b, product;
    if (read_integers(lua, &a, &b) && !__builtin_mul_overflow(a, b, &product))
        return return_integer(lua, product);
    return apply(lua, LUA_OPMUL, "__mul", value_multiply);
}

static int divide(lua_State *lua)
{
    return apply(lua, LUA_OPDIV, "__div", value_divide);
}

static int power(lua_State *lua)
{
    return apply(lua, LUA_OPPOW, "__pow", value_power);
}

static int modulo(lua_State *lua)
{
    return apply(lua, LUA_OPMOD, "__mod", value_modulo);
}

static Value floored_quotient(Engine *engine, Value a, Value b)
{
    return value_divide(engine, value_subtract(engine, a, value_modulo(engine, a, b)), b);
}

static int floor_divide(lua_State *lua)
{
    lua_Integer a, b;
    if (read_integers(lua, &a, &b) && b > 0)
        return return_integer(lua, a / b - (a % b < 0));
    return apply(lua, LUA_OPIDIV, "__idiv", floored_quotient);
}

static Value negation(Engine *engine, Value a, Value again)
{
    (void)again;
    return value_negate(engine, a);
}

/* Lua hands a unary metamethod its operand twice. */
static void repeat_operand(lua_State *lua)
{
    lua_settop(lua, 1);
    lua_pushvalue(lua, 1);
}

static int negate(lua_State *lua)
{
    if (lua_isinteger(lua, 1) && lua_tointeger(lua, 1) != LUA_MININTEGER)
        return return_integer(lua, -lua_tointeger(lua, 1));
    repeat_operand(lua);
    return apply(lua, LUA_OPUNM, "__unm", negation);
}

/* Bits, in two's complement with no end to the width. */

static Value on_integers(Engine *engine, Value a, Value b,
                         void (*operation)(mpz_ptr, mpz_srcptr, mpz_srcptr))
{
    mpz_t x, y;
    mpz_inits(x, y, NULL);
    if (value_to_mpz(engine, a, x) && value_to_mpz(engine, b, y) &&
        engine_spend(engine, mpz_size(x) + mpz_size(y)))
        operation(x, x, y);
    Value result = value_mpz(engine, x);
    mpz_clears(x, y, NULL);
    return result;
}

static Value common_bits(Engine *engine, Value a, Value b)
{
    return on_integers(engine, a, b, mpz_and);
}

static Value all_bits(Engine *engine, Value a, Value b)
{
    return on_integers(engine, a, b, mpz_ior);
}

static Value differing_bits(Engine *engine, Value a, Value b)
{
    return on_integers(engine, a, b, mpz_xor);
}

static Value flipped_bits(Engine *engine, Value a, Value again)
{
    (void)again;
    return differing_bits(engine, a, value_integer(-1));
}

static Value shifted_up(Engine *engine, Value a, Value places)
{
    Value integer = all_bits(engine, a, a), whole_places = all_bits(engine, places, places);
    Value scale = value_power(engine, value_integer(2), whole_places);
    return floored_quotient(engine, value_multiply(engine, integer, scale), value_integer(1));
}

static Value shifted_down(Engine *engine, Value a, Value places)
{
    return shifted_up(engine, a, value_negate(engine, places));
}

static int shift_up(lua_State *lua)
{
    lua_Integer a, places, shifted;
    if (read_integers(lua, &a, &places) && places >= 0 && places < 63 &&
        !__builtin_mul_overflow(a, (lua_Integer)1 << places, &shifted))
        return return_integer(lua, shifted);
    return apply(lua, LUA_OPSHL, "__shl", shifted_up);
}

static int shift_down(lua_State *lua)
{
    lua_Integer a, places;
    if (read_integers(lua, &a, &places) && a >= 0 && places >= 0)
        return return_integer(lua, places < 63 ? a >> places : 0);
    return apply(lua, LUA_OPSHR, "__shr", shifted_down);
}

static int bit_and(lua_State *lua)
{
    return apply(lua, LUA_OPBAND, "__band", common_bits);
}

static int bit_or(lua_State *lua)
{
    return apply(lua, LUA_OPBOR, "__bor", all_bits);
}

static int bit_xor(lua_State *lua)
{
    return apply(lua, LUA_OPBXOR, "__bxor", differing_bits);
}

static int bit_not(lua_State *lua)
{
    return apply(lua, LUA_OPBNOT, "__bnot", flipped_bits);
}

/* Comparison. Games and positions compare by value. */

static ValueOrder order(lua_State *lua)
{
    if (is_float(lua, 1) || is_float(lua, 2)) {
        double a = arithmetic_float(lua, 1), b = arithmetic_float(lua, 2);
        /* A number too large for a float is still less than math.huge. */
        if (isinf(a) && a == b)
            return is_float(lua, 2) == (b > 0) ? VALUES_LESS : VALUES_GREATER;
        return a < b    ? VALUES_LESS
               : a > b  ? VALUES_GREATER
               : a == b ? VALUES_EQUAL
                        : VALUES_CONFUSED;
    }
    Engine *engine = script_engine(lua);
    ArenaMark mark = arena_mark(&engine->scratch);
    Value a = operand(lua, 1), b = operand(lua, 2);
    sandbox_spend(lua, STEPS_PER_OPERATION);
    ValueOrder found = value_order(engine, a, b);
    arena_rewind(&engine->scratch, mark);
    return found;
}

static int is_less(lua_State *lua)
{
    return return_truth(lua, order(lua) == VALUES_LESS);
}

static int is_at_most(lua_State *lua)
{
    ValueOrder found = order(lua);
    return return_truth(lua, found == VALUES_LESS || found == VALUES_EQUAL);
}

static bool is_quantity(lua_State *lua, int index)
{
    const Value *exact = values_exact(lua, index);
    return exact ? value_is_quantity(*exact) : lua_type(lua, index) == LUA_TNUMBER;
}

static bool are_equal(lua_State *lua)
{
    lua_settop(lua, 2);
    if (lua_rawequal(lua, 1, 2))
        return true;
    if (!lua_isuserdata(lua, 1) && !lua_isuserdata(lua, 2))
        return lua_compare(lua, 1, 2, LUA_OPEQ);
    if (!is_quantity(lua, 1) || !is_quantity(lua, 2))
        return false;
    if (is_float(lua, 1) || is_float(lua, 2))
        return order(lua) == VALUES_EQUAL;
    Engine *engine = script_engine(lua);
    ArenaMark mark = arena_mark(&engine->scratch);
    sandbox_spend(lua, STEPS_PER_OPERATION);
    bool is_equal = value_equals(engine, operand(lua, 1), operand(lua, 2));
    arena_rewind(&engine->scratch, mark);
    return is_equal;
}

static int equals(lua_State *lua)
{
    return return_truth(lua, are_equal(lua));
}

static int differs(lua_State *lua)
{
    return return_truth(lua, !are_equal(lua));
}

static int to_string(lua_State *lua)
{
    Engine *engine = script_engine(lua);
    ArenaMark mark = arena_mark(&engine->scratch);
    Buffer text = {0};
    value_print(engine, &text, operand(lua, 1));
    Value string = value_string(engine, buffer_text(&text));
    buffer_free(&text);
    return values_return(lua, string, mark);
}

static int concatenate(lua_State *lua)
{
    for (int side = 1; side <= 2; side++) {
        if (!lua_isstring(lua, side) && !values_exact(lua, side))
            return luaL_error(lua, "attempt to concatenate a %s value", luaL_typename(lua, side));
        luaL_tolstring(lua, side, NULL);
    }
    lua_concat(lua, 2);
    return 1;
}

/* Joining is exact already, but makes a string, which costs far more than one instruction. */
static int join(lua_State *lua)
{
    sandbox_spend(lua, STEPS_PER_JOIN);
    lua_settop(lua, 2);
    lua_concat(lua, 2);
    return 1;
}

/* One instruction copies all of `...`, however long it is. */
static int spread(lua_State *lua)
{
    sandbox_spend(lua, (uint64_t)lua_gettop(lua));
    return lua_gettop(lua);
}

const luaL_Reg exact_operators[] = {
    {"join", join},
    {"add", add},
    {"subtract", subtract},
    {"multiply", multiply},
    {"divide", divide},
    {"floor_divide", floor_divide},
    {"power", power},
    {"negate", negate},
    {"shift_up", shift_up},
    {"shift_down", shift_down},
    {"equals", equals},
    {"differs", differs},
    {"number", exact_number},
    {"spread", spread},
    {0},
};

int arithmetic_push_operators(lua_State *lua)
{
    int count = 0;
    for (; exact_operators[count].name; count++)
        lua_pushcfunction(lua, exact_operators[count].func);
    return count;
}

void arithmetic_open(lua_State *lua)
{
    /* The operators that are not rewritten. */
    static const luaL_Reg methods[] = {
        {"__mod", modulo},         {"__band", bit_and},
        {"__bor", bit_or},         {"__bxor", bit_xor},
        {"__bnot", bit_not},       {"__lt", is_less},
        {"__le", is_at_most},      {"__concat", concatenate},
        {"__tostring", to_string}, {0},
    };
    luaL_setfuncs(lua, methods, 0);
    lua_pushliteral(lua, "exact value");
    lua_setfield(lua, -2, "__name");
    lua_pushliteral(lua, "exact");
    lua_setfield(lua, -2, "__metatable");
    lua_pop(lua, 1);
}
