/* For the files in kinds/, each of which fills in a Kind: what they share. */
#ifndef ENGINE_LANG_KIND_H
#define ENGINE_LANG_KIND_H

#include "engine/lang/value.h"

#define DECLARE_KIND(constant, row) extern const Kind row;
VALUE_KINDS(DECLARE_KIND)
#undef DECLARE_KIND

/* The kind in which two values meet: that of one of them, which admits the other. If neither does
 * as it stands, both are resolved in place and tried again. NULL if there is none. */
const Kind *kind_in_common(Engine *engine, Value *a, Value *b);

/* Fails with "cannot add A and B: ADVICE", and returns the placeholder. The advice may be NULL. */
Value kind_refuse(Engine *engine, Operation operation, Value a, Value b, const char *advice);
/* Fails with "cannot compare A with B: WHY", and returns false. `why` may be NULL. */
bool kind_cannot_compare(Engine *engine, Value a, Value b, const char *why);

/* As value_equals and value_order, but what is unknown is an answer and not a failure. */
Decision kind_equals(Engine *engine, Value a, Value b);
ValueOrder kind_order(Engine *engine, Value a, Value b);

static inline ValueOrder order_of_sign(int sign)
{
    return sign < 0 ? VALUES_LESS : sign > 0 ? VALUES_GREATER : VALUES_EQUAL;
}

static inline ValueOrder order_of_games(GameOrder order)
{
    return order == GAME_CONFUSED ? VALUES_CONFUSED
                                  : order_of_sign((order == GAME_GREATER) - (order == GAME_LESS));
}

static inline ValueOrder order_reversed(ValueOrder order)
{
    return order == VALUES_LESS ? VALUES_GREATER : order == VALUES_GREATER ? VALUES_LESS : order;
}

/* For `keep`. Pays for a copy of that many bytes, and says whether it may be made. */
bool kind_may_keep(Engine *engine, const Arena *arena, uint64_t bytes);
/* A deep copy of an array, or NULL on failure. */
const Value *kind_keep_items(Engine *engine, Arena *arena, Values values);

/* For `identify`. */
void key_add_word(Buffer *key, uint64_t word);
void key_add_bytes(Engine *engine, Buffer *key, const void *bytes, size_t length);

/* For `print`. As value_print, but long lists may stop once `out` is longer than `limit`. */
void kind_print(Engine *engine, Buffer *out, Value value, size_t limit);
/* For `print_tex`: \text{...} or \texttt{...}, with the text escaped. */
void kind_typeset_text(Engine *engine, Buffer *out, const char *command, Text text);
/* The value's source, in typewriter type. */
void kind_typeset_source(Engine *engine, Buffer *out, Value value);

#endif
