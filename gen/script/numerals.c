/* The ways into exact numbers: literals, tonumber, and the math library's rounding. */
#include "engine/number/rational.h"
#include "gen/script/arithmetic.h"
#include "gen/script/host.h"

#include <math.h>

/* A float nearer than this to an integer, in proportion, might belong on either side of it. */
static const double ROUNDING_MARGIN = 1e-9;
/* A sum this much smaller than its terms may have errors as large as that margin. */
static const double CANCELLATION = 1e-5;

static int digit_value(char c)
{
    return ascii_is_digit(c) ? c - '0' : ascii_is_letter(c) ? ascii_lower(c) - 'a' + 10 : 36;
}

static bool take(Text *text, char c)
{
    bool found = text->length && ascii_lower(text->data[0]) == c;
    *text = text_slice(*text, found, text->length);
    return found;
}

static bool take_sign(Text *text)
{
    return !take(text, '+') && take(text, '-');
}

/* Takes the digits, and appends them to `number`. Returns how many there were. */
static int64_t take_digits(Engine *engine, Text *text, int base, Value *number)
{
    size_t count = 0;
    while (count < text->length && digit_value(text->data[count]) < base)
        count++;
    mpz_t digits;
    mpz_init(digits);
    if (count && engine_allows_bits(engine, 6 * count) &&
        engine_spend(engine, product_steps(count / 8 + 1, count / 8 + 1)))
        mpz_set_str(digits, arena_text(&engine->scratch, text_slice(*text, 0, count)), base);
    Value scale = value_power(engine, value_integer(base), value_word(engine, count));
    *number = value_add(engine, value_multiply(engine, *number, scale), value_mpz(engine, digits));
    mpz_clear(digits);
    *text = text_slice(*text, count, text->length);
    return (int64_t)count;
}

/* Reads a numeral of Lua's if `base` is 0, or else an integer in that base. */
static bool read_numeral(Engine *engine, Text text, int base, Value *number)
{
    bool is_negative = take_sign(&text), is_free = !base;
    if (is_free) {
        base = text_starts_with(text, "0x") || text_starts_with(text, "0X") ? 16 : 10;
        text = text_slice(text, base == 16 ? 2 : 0, text.length);
    }
    int64_t whole = take_digits(engine, &text, base, number);
    int64_t places = is_free && take(&text, '.') ? take_digits(engine, &text, base, number) : 0;
    Value scale = value_power(engine, value_integer(base), value_integer(-places));
    *number = value_multiply(engine, is_negative ? value_negate(engine, *number) : *number, scale);
    if (is_free && take(&text, base == 16 ? 'p' : 'e')) {
        Value exponent = value_integer(0);
        bool shrinks = take_sign(&text);
        if (!take_digits(engine, &text, 10, &exponent) || text.length || !(whole + places))
            return false;
        scale = value_power(engine, value_integer(base == 16 ? 2 : 10), exponent);
        *number = (shrinks ? value_divide : value_multiply)(engine, *number, scale);
    }
    return whole + places && !text.length;
}

int exact_number(lua_State *lua)
{
    enum { STEPS_PER_NUMERAL = 100 };
    luaL_checkany(lua, 1);
    lua_Integer base = luaL_optinteger(lua, 2, 0);
    luaL_argcheck(lua, lua_isnoneornil(lua, 2) || (base >= 2 && base <= 36), 2,
                  "base out of range");
    lua_settop(lua, 1);
    const Value *exact = values_exact(lua, 1);
    if (!base && (lua_type(lua, 1) == LUA_TNUMBER || (exact && value_is_rational(*exact))))
        return 1;
    Engine *engine = script_engine(lua);
    ArenaMark mark = arena_mark(&engine->scratch);
    Text text = {"", 0};
    if (base || lua_type(lua, 1) == LUA_TSTRING)
        text.data = luaL_checklstring(lua, 1, &text.length);
    sandbox_spend(lua, STEPS_PER_NUMERAL + text.length);
    Value number = value_integer(0);
    bool is_numeral = read_numeral(engine, text_trim(text), (int)base, &number);
    values_return(lua, number, mark);
    if (!is_numeral)
        lua_pushnil(lua);
    return 1;
}

/* Drawing is exempt: its points often cancel, and it decides no claim. */
void numerals_note_sum(lua_State *lua, double term, double sum)
{
    Invocation *running = host_of(lua)->running;
    if (running && !running->canvas && fabs(sum) < CANCELLATION * fabs(term))
        running->has_lost_digits = true;
}

static int round_float(lua_State *lua, double (*direction)(double))
{
    const Invocation *running = host_of(lua)->running;
    if (running && running->has_lost_digits)
        return luaL_error(lua, "a float cannot be rounded with certainty once two floats have all "
                               "but cancelled; use exact numbers, with surely.isqrt for roots");
    double number = lua_tonumber(lua, 1);
    if (!(fabs(number - round(number)) > ROUNDING_MARGIN * fmax(fabs(number), 1)))
        return luaL_error(lua,
                          "the float %f is too near an integer to round with certainty; use exact "
                          "numbers, or give the float straight to the canvas",
                          number);
    lua_pushinteger(lua, (lua_Integer)direction(number));
    return 1;
}

static Value floor_of(Engine *engine, Value number)
{
    return value_subtract(engine, number, value_modulo(engine, number, value_integer(1)));
}

static Value ceiling_of(Engine *engine, Value number)
{
    return value_negate(engine, floor_of(engine, value_negate(engine, number)));
}

static Value magnitude_of(Engine *engine, Value number)
{
    bool is_negative = value_order(engine, number, value_integer(0)) == VALUES_LESS;
    return is_negative ? value_negate(engine, number) : number;
}

static bool is_exact_number(lua_State *lua, int index)
{
    const Value *exact = values_exact(lua, index);
    luaL_argexpected(lua, exact ? value_is_rational(*exact) : lua_type(lua, index) == LUA_TNUMBER,
                     index, "number");
    return exact || lua_isinteger(lua, index);
}

static int apply(lua_State *lua, Value (*function)(Engine *engine, Value number))
{
    Engine *engine = script_engine(lua);
    ArenaMark mark = arena_mark(&engine->scratch);
    return values_return(lua, function(engine, values_read(lua, 1)), mark);
}

static int math_floor(lua_State *lua)
{
    return is_exact_number(lua, 1) ? apply(lua, floor_of) : round_float(lua, floor);
}

static int math_ceil(lua_State *lua)
{
    return is_exact_number(lua, 1) ? apply(lua, ceiling_of) : round_float(lua, ceil);
}

static int math_abs(lua_State *lua)
{
    if (is_exact_number(lua, 1))
        return apply(lua, magnitude_of);
    lua_pushnumber(lua, fabs(lua_tonumber(lua, 1)));
    return 1;
}

/* Exact for the square of a fraction, so that rounding it is safe. */
static int math_sqrt(lua_State *lua)
{
    if (is_exact_number(lua, 1)) {
        Engine *engine = script_engine(lua);
        ArenaMark mark = arena_mark(&engine->scratch);
        SmallRational room;
        Value number = values_read(lua, 1);
        mpq_srcptr square =
            number.kind == VALUE_RATIONAL ? number.rational : rational_view(&room, number.integer);
        sandbox_spend(lua, product_steps(rational_size(square), rational_size(square)));
        if (mpz_perfect_square_p(mpq_numref(square)) && mpz_perfect_square_p(mpq_denref(square))) {
            Value half = value_divide(engine, value_integer(1), value_integer(2));
            return values_return(lua, value_power(engine, number, half), mark);
        }
    }
    lua_pushnumber(lua, sqrt(arithmetic_float(lua, 1)));
    return 1;
}

/* Calls the function in its upvalue on floats. */
static int approximately(lua_State *lua)
{
    for (int i = 1; i <= lua_gettop(lua); i++) {
        lua_pushnumber(lua, arithmetic_float(lua, i));
        lua_replace(lua, i);
    }
    return lua_tocfunction(lua, lua_upvalueindex(1))(lua);
}

void numerals_open(lua_State *lua)
{
    static const luaL_Reg exact[] = {
        {"floor", math_floor}, {"ceil", math_ceil}, {"abs", math_abs}, {"sqrt", math_sqrt}, {0},
    };
    static const char *const inexact[] = {"acos", "asin", "atan", "cos", "deg",
                                          "exp",  "log",  "rad",  "sin", "tan"};
    /* These speak of machine numbers, or would turn a float into an integer unchecked. */
    static const char *const removed[] = {"fmod", "frexp",     "ldexp", "modf",
                                          "pow",  "tointeger", "type",  "ult"};
    lua_register(lua, "tonumber", exact_number);
    lua_getglobal(lua, "math");
    luaL_setfuncs(lua, exact, 0);
    for (size_t i = 0; i < COUNT_OF(inexact); i++) {
        lua_getfield(lua, -1, inexact[i]);
        lua_pushcclosure(lua, approximately, 1);
        lua_setfield(lua, -2, inexact[i]);
    }
    for (size_t i = 0; i < COUNT_OF(removed); i++) {
        lua_pushnil(lua);
        lua_setfield(lua, -2, removed[i]);
    }
    /* Strings keep their methods, but no longer turn into machine numbers. */
    lua_pushliteral(lua, "");
    lua_newtable(lua);
    lua_getglobal(lua, "string");
    lua_setfield(lua, -2, "__index");
    lua_setmetatable(lua, -2);
    lua_pop(lua, 2);
}
