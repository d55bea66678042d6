/* Each value is a number whose low bits give its kind, then any contents. So an integer below 64
 * takes one byte, and so does the head of a short list. */
#include "gen/script/board.h"

#include "gen/util/pack.h"

enum { TAG_NATURAL = 0, TAG_LIST = 1, TAG_STRING = 3, TAG_INTEGER = 5, TAG_RARE = 7, TAG_BITS = 3 };

/* Most positions are plain: a few short lists of natural numbers. The depth keeps within the stack
 * that Lua grants a C function. The price is that of values_read and pack_value together. */
enum {
    MOST_PLAIN_DEPTH = 4,
    MOST_PLAIN_ITEMS = 4096,
    STEPS_PER_PLAIN_ITEM = LUA_STEPS_PER_ITEM + 1
};

static uint64_t rare_index(Engine *engine, BoardCodec *codec, Value value)
{
    Buffer identity = {0};
    value_identity(engine, &identity, value);
    TableEntry *entry = table_find(&codec->rare, buffer_text(&identity));
    if (!entry) {
        Value kept = value_keep(engine, &engine->lasting, value);
        entry = engine_table_add(engine, &codec->rare, buffer_text(&identity), NULL);
        if (entry)
            entry->pointer = arena_copy(&engine->lasting, &kept, sizeof kept);
    }
    buffer_free(&identity);
    return entry ? (uint64_t)(entry - codec->rare.entries.items) : 0;
}

static void pack_value(Engine *engine, BoardCodec *codec, Value value, int depth)
{
    Packer packer = {.output = &codec->bytes};
    if (value.kind == VALUE_INTEGER && value.integer >= 0) {
        pack_word(&packer, (uint64_t)value.integer << 1 | TAG_NATURAL);
    } else if (value.kind == VALUE_INTEGER) {
        pack_word(&packer, TAG_INTEGER);
        pack_word(&packer, ~(uint64_t)value.integer);
    } else if (value.kind == VALUE_STRING) {
        pack_word(&packer, (uint64_t)value.length << TAG_BITS | TAG_STRING);
        if (engine_has_room(engine, codec->bytes.length + value.length))
            buffer_add_bytes(&codec->bytes, value.string, value.length);
    } else if (value.kind != VALUE_LIST) {
        pack_word(&packer, rare_index(engine, codec, value) << TAG_BITS | TAG_RARE);
    } else if (depth > LUA_NESTING_LIMIT) {
        engine_fail(engine, STATUS_BAD_INPUT, "the position passes the limit of %d nested lists",
                    LUA_NESTING_LIMIT);
    } else {
        Values list = value_to_list(engine, value);
        pack_word(&packer, (uint64_t)list.count << TAG_BITS | TAG_LIST);
        engine_has_room(engine, codec->bytes.length);
        for (size_t i = 0; i < list.count && engine_spend(engine, 1); i++)
            pack_value(engine, codec, list.items[i], depth + 1);
    }
}

Text board_pack(Engine *engine, BoardCodec *codec, Value data)
{
    codec->bytes.length = 0;
    if (!engine_failed(engine))
        pack_value(engine, codec, data, 1);
    return buffer_text(&codec->bytes);
}

static bool pack_plain_list(lua_State *lua, Packer *packer, int depth, uint64_t *items);

/* Packs the value on top of the stack, as pack_value would. */
static ALWAYS_INLINE bool pack_plain(lua_State *lua, Packer *packer, int depth, uint64_t *items)
{
    if (!lua_isinteger(lua, -1))
        return lua_istable(lua, -1) && pack_plain_list(lua, packer, depth, items);
    lua_Integer integer = lua_tointeger(lua, -1);
    pack_word(packer, (uint64_t)integer << 1 | TAG_NATURAL);
    return integer >= 0;
}

/* One pass reads the items and shows that there is no other key. */
static bool pack_plain_list(lua_State *lua, Packer *packer, int depth, uint64_t *items)
{
    lua_Unsigned count = lua_rawlen(lua, -1), seen = 0;
    if (depth > MOST_PLAIN_DEPTH || count >= MOST_PLAIN_ITEMS - *items)
        return false;
    *items += count;
    pack_word(packer, (uint64_t)count << TAG_BITS | TAG_LIST);
    for (lua_pushnil(lua); lua_next(lua, -2); lua_pop(lua, 1))
        if (seen == count || !lua_isinteger(lua, -2) ||
            (lua_Unsigned)lua_tointeger(lua, -2) != ++seen ||
            !pack_plain(lua, packer, depth + 1, items))
            return false;
    return seen == count;
}

Text board_pack_from_lua(lua_State *lua, BoardCodec *codec)
{
    Engine *engine = script_engine(lua);
    int top = lua_gettop(lua);
    uint64_t items = 0;
    codec->bytes.length = 0;
    bool is_plain = pack_plain(lua, &(Packer){.output = &codec->bytes}, 1, &items);
    lua_settop(lua, top);
    if (!is_plain)
        return board_pack(engine, codec, values_read(lua, top));
    engine_spend(engine, STEPS_PER_PLAIN_ITEM * items);
    return buffer_text(&codec->bytes);
}

static Value unpack_value(Engine *engine, const BoardCodec *codec, Packer *packer)
{
    uint64_t head = pack_word(packer, 0), number = head >> TAG_BITS;
    if (!(head & 1))
        return value_integer((int64_t)(head >> 1));
    switch (head & ((1 << TAG_BITS) - 1)) {
    case TAG_INTEGER:
        return value_integer((int64_t)~pack_word(packer, 0));
    case TAG_STRING:
        packer->input += number;
        return value_string(engine, (Text){packer->input - number, number});
    case TAG_RARE:
        return *(const Value *)codec->rare.entries.items[number].pointer;
    default: {
        Value *items, list = value_new_list(engine, number, &items);
        for (size_t i = 0; i < number && engine_spend(engine, 1); i++)
            items[i] = unpack_value(engine, codec, packer);
        return list;
    }
    }
}

Value board_unpack(Engine *engine, const BoardCodec *codec, Text board)
{
    if (engine_failed(engine))
        return value_integer(0);
    return unpack_value(engine, codec, &(Packer){.input = board.data});
}

void board_codec_free(BoardCodec *codec)
{
    buffer_free(&codec->bytes);
    table_free(&codec->rare);
}
