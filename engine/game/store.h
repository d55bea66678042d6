/* How games are stored. Private to engine/game.
 *
 * An even id is a small number, and holds its own value (see dyadic.h). An odd id names a Node.
 * Each value has exactly one representation, the first of these that fits: a small number, a big
 * number, a simple game (number + ups·↑ + *star), or a compound of canonical options. */
#ifndef ENGINE_GAME_STORE_H
#define ENGINE_GAME_STORE_H

#include "engine/game/game.h"

typedef enum GameKind { KIND_NUMBER, KIND_SIMPLE, KIND_COMPOUND } GameKind;

/* Indexed by Player. Together these settle how the game compares with every number. */
typedef struct Stops {
    Game of[2];
    bool is_bound[2]; /* whether the game is at most its left stop, or at least its right one */
} Stops;

/* A node never moves. */
typedef struct GameNode {
    uint8_t kind;
    bool is_all_small;
    Game far_star; /* an integer beyond every m for which some x + *m is a position of the game */
    Stops stops;
    Game ups, star; /* of a simple game, as integers; its number is its stop */
    uint32_t counts[2];
    const Game *options[2]; /* a compound's are sorted by id; a simple game's are made on demand */
    union {
        mpq_srcptr number;
        uint64_t verdicts; /* see canonical.c */
    };
    Game negative; /* GAME_ZERO until it is known */
} GameNode;

typedef enum Memo {
    MEMO_AT_MOST,
    MEMO_SUM,
    MEMO_ORDINAL_SUM,
    MEMO_BIRTHDAY,
    MEMO_ATOMIC_WEIGHT,
    MEMO_SORTED_OPTIONS,
    MEMO_THERMOGRAPH,
    MEMO_BORN_BY,
    MEMO_COMPANION,
    MEMO_COUNT
} Memo;

typedef struct GameStore {
    VECTOR(GameNode *) nodes;
    WordMap ids; /* from a hash of the contents */
    WordMap memos[MEMO_COUNT];
    Table forms;
    uint64_t candidates; /* how many forms have been made canonical */
} GameStore;

/* Steps for looking at one option, for a probe of a table, and for adding to one. */
enum { STEPS_OPTION = 2, STEPS_PROBE = 5, STEPS_INSERT = 20 };

/* A table that has outgrown the processor's cache is several times slower. */
static inline uint64_t steps_to_probe(const WordMap *map)
{
    enum { CACHED_SLOTS = 1 << 17 };
    return map->slot_count <= CACHED_SLOTS ? STEPS_PROBE : 4 * STEPS_PROBE;
}

void game_store_release(void *store);

static inline GameStore *game_store(Engine *engine)
{
    return engine_part(engine, PART_GAMES, sizeof(GameStore), game_store_release);
}

static inline bool is_small_number(Game g)
{
    return !(g & 1);
}

/* Requires that g is not a small number. */
static inline GameNode *node_of(const Engine *engine, Game g)
{
    return ((const GameStore *)engine->parts[PART_GAMES].state)->nodes.items[g >> 1];
}

static inline GameKind kind_of(const Engine *engine, Game g)
{
    return is_small_number(g) ? KIND_NUMBER : (GameKind)node_of(engine, g)->kind;
}

static inline Stops stops_of(const Engine *engine, Game g)
{
    return is_small_number(g) ? (Stops){{g, g}, {true, true}} : node_of(engine, g)->stops;
}

/* An integer m for which *m is remote from g. */
Game far_star_of(const Engine *engine, Game g);

/* Each takes a value that has no earlier representation. */
Game intern_big_number(Engine *engine, mpq_srcptr value);
Game intern_simple(Engine *engine, Game number, Game ups, Game star);
/* A list being built in engine->scratch. */
typedef VECTOR(Game) Games;
/* The options must be canonical. It reorders them. */
Game intern_compound(Engine *engine, Games sides[2], Stops stops);

static inline GameList list_of(const Games *games)
{
    return (GameList){games->items, games->count};
}

/* Empty, with room for `capacity` games: paid for, and none if the engine has failed. */
Games games_with_room(Engine *engine, size_t capacity);

static inline void games_add(Engine *engine, Games *games, Game g)
{
    VECTOR_PUSH_IN(&engine->scratch, games, g);
}

/* The canonical options, in no fixed order. Only a number's are in engine->scratch. */
GameList options_made_on_demand(Engine *engine, Game g, Player player);

static inline GameList options_of(Engine *engine, Game g, Player player)
{
    const GameNode *node = is_small_number(g) ? NULL : node_of(engine, g);
    if (node && node->options[player])
        return (GameList){node->options[player], node->counts[player]};
    return options_made_on_demand(engine, g, player);
}

static inline uint64_t pair_key(uint32_t first, uint32_t second)
{
    return (uint64_t)first << 32 | second;
}

static inline bool memo_get(Engine *engine, Memo memo, uint64_t key, uint64_t *value)
{
    const WordMap *map = &game_store(engine)->memos[memo];
    engine_spend(engine, steps_to_probe(map));
    return word_map_get(map, key, value);
}

/* Gives back the value, or zero if the engine has failed. */
static inline uint64_t memo_put(Engine *engine, Memo memo, uint64_t key, uint64_t value)
{
    engine_spend(engine, STEPS_INSERT);
    return engine_word_map_put(engine, &game_store(engine)->memos[memo], key, value) ? value : 0;
}

/* For memos of records in engine->lasting. */
const void *memo_get_record(Engine *engine, Memo memo, uint64_t key);
void memo_put_record(Engine *engine, Memo memo, uint64_t key, const void *record);

#endif
