/* A Lua ruleset's positions as bytes, equal just when the positions are. */
#ifndef GEN_SCRIPT_BOARD_H
#define GEN_SCRIPT_BOARD_H

#include "gen/script/values.h"

/* A zeroed one is ready. It belongs to one engine. */
typedef struct BoardCodec {
    Buffer bytes;
    Table rare; /* values other than plain data, which a board names by their index here */
} BoardCodec;

/* The bytes last until the next call. */
Text board_pack(Engine *engine, BoardCodec *codec, Value data);
/* The same for the value on top of Lua's stack. It may use engine->scratch. */
Text board_pack_from_lua(lua_State *lua, BoardCodec *codec);
Value board_unpack(Engine *engine, const BoardCodec *codec, Text board);
void board_codec_free(BoardCodec *codec);

#endif
