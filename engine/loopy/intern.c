/* Storing canonical stoppers, each once.
 *
 * Equal stoppers with no dominated or reversible option unfold to the same tree (Siegel, Coping
 * with cycles, 2009). So a position that is on no cycle is found by its options. One that is on a
 * cycle is found by a hash of the top of its tree, and then by comparison. */
#include "engine/loopy/node.h"

enum { NODE_STEPS = 60, NODE_BYTES = 4 * sizeof(TableEntry) };

static int compare_ids(const void *a, const void *b)
{
    Side first = *(const Side *)a, second = *(const Side *)b;
    return (first > second) - (first < second);
}

/* The count of Left's options, and then both players' by rising id. */
static Sides key_of(Engine *engine, const DraftVertex *vertex, const Side *sides)
{
    Sides key = {0};
    VECTOR_PUSH_IN(&engine->scratch, &key, (Side)vertex->options[PLAYER_LEFT].count);
    for (Player player = 0; player < 2; player++) {
        const Sides *options = &vertex->options[player];
        for (size_t i = 0; i < options->count; i++)
            VECTOR_PUSH_IN(&engine->scratch, &key, side_found(sides, options->items[i]));
        qsort(key.items + key.count - options->count, options->count, sizeof(Side), compare_ids);
    }
    return key;
}

static Text bytes_of(Sides key)
{
    return (Text){(const char *)key.items, key.count * sizeof(Side)};
}

/* Pays ahead, so that the nodes of one cycle are stored all or none. */
static bool may_store(Engine *engine, const Draft *draft)
{
    size_t count = draft->vertices.count, moves = 0;
    for (size_t i = 0; i < count; i++)
        moves +=
            draft->vertices.items[i].options[0].count + draft->vertices.items[i].options[1].count;
    if (side_store(engine)->nodes.count + count >= DRAFTED)
        return engine_fail(engine, STATUS_LIMIT, "undecided: an engine holds at most 2^31 sides");
    return engine_spend(engine, count * NODE_STEPS + moves) &&
           engine_hold(engine, count * NODE_BYTES + moves * sizeof(Side));
}

static SideNode *add_node(Engine *engine, SideKind kind, Sides key)
{
    const Side *options = arena_copy(&engine->lasting, key.items, key.count * sizeof(Side));
    size_t left = key.items[0];
    SideNode *node = ARENA_NEW(&engine->lasting, SideNode);
    *node =
        (SideNode){kind, .has_options = true,
                   .options = {{options + 1, left}, {options + 1 + left, key.count - 1 - left}}};
    VECTOR_PUSH(&side_store(engine)->nodes, node);
    return node;
}

typedef struct Hashes {
    uint64_t at[HASH_DEPTH];
} Hashes;

static const Hashes *hashes_of(Engine *engine, const Draft *block)
{
    Hashes *hashes = ARENA_ARRAY(&engine->scratch, Hashes, block->vertices.count);
    for (size_t depth = 1; depth < HASH_DEPTH; depth++)
        for (size_t vertex = 0; vertex < block->vertices.count; vertex++)
            for (Player player = 0; player < 2; player++) {
                const Sides *options = &block->vertices.items[vertex].options[player];
                for (size_t i = 0; i < options->count; i++) {
                    Side to = options->items[i];
                    const uint64_t *below =
                        to >= DRAFTED ? hashes[to - DRAFTED].at : side_node(engine, to)->hashes;
                    hashes[vertex].at[depth] += word_hash(2 * below[depth - 1] + player + 1) >> 8;
                }
            }
    return hashes;
}

static void add_stopper(Engine *engine, Sides key, const Hashes *hashes, bool is_on_cycle)
{
    SideStore *store = side_store(engine);
    uint64_t side = store->nodes.count, alike;
    SideNode *node = add_node(engine, SIDE_STOPPER, key);
    memcpy(node->hashes, hashes->at, sizeof node->hashes);
    table_add(&store->by_options, bytes_of(key), NULL)->number = side;
    if (!is_on_cycle)
        return;
    uint64_t hash = hashes->at[HASH_DEPTH - 1] >> 1;
    node->next_alike = word_map_get(&store->by_hash, hash, &alike) ? (Side)alike : 0;
    word_map_put(&store->by_hash, hash, side);
}

static Side intern_lone_vertex(Engine *engine, const Draft *block)
{
    Sides key = key_of(engine, block->vertices.items, NULL);
    Game *games = ARENA_ARRAY(&engine->scratch, Game, key.count);
    size_t shorts = 0, left = key.items[0];
    for (size_t i = 1; i < key.count; i++)
        if (side_kind(engine, key.items[i]) == SIDE_SHORT)
            games[shorts++] = side_node(engine, key.items[i])->game;
    if (shorts == key.count - 1)
        return side_of_game(engine, game_from_options(engine, (GameList){games, left},
                                                      (GameList){games + left, shorts - left}));
    const TableEntry *known = table_find(&side_store(engine)->by_options, bytes_of(key));
    if (known || !may_store(engine, block))
        return known ? (Side)known->number : 0;
    add_stopper(engine, key, hashes_of(engine, block), false);
    return (Side)side_store(engine)->nodes.count - 1;
}

static bool are_equal(Engine *engine, Draft *block, Side a, Side b)
{
    return stopper_at_most(engine, block, a, b) && stopper_at_most(engine, block, b, a);
}

/* The stored stopper that equals the vertex, or 0. */
static Side find_on_cycle(Engine *engine, Draft *block, const Hashes *hashes, uint32_t vertex)
{
    uint64_t first;
    if (!word_map_get(&side_store(engine)->by_hash, hashes[vertex].at[HASH_DEPTH - 1] >> 1, &first))
        return 0;
    Side side = (Side)first;
    while (side && !are_equal(engine, block, DRAFTED + vertex, side))
        side = side_node(engine, side)->next_alike;
    return side;
}

/* Equal vertices are fused into one node. */
static void add_cycle(Engine *engine, Draft *block, const Hashes *hashes, Side *sides)
{
    Sides kept = {0};
    for (uint32_t vertex = 0; vertex < block->vertices.count; vertex++) {
        size_t i = 0;
        engine_spend(engine, kept.count / 4);
        while (i < kept.count && !engine_failed(engine) &&
               (hashes[kept.items[i]].at[HASH_DEPTH - 1] != hashes[vertex].at[HASH_DEPTH - 1] ||
                !are_equal(engine, block, DRAFTED + vertex, DRAFTED + kept.items[i])))
            i++;
        if (i == kept.count)
            VECTOR_PUSH_IN(&engine->scratch, &kept, vertex);
        sides[vertex] = (Side)i;
    }
    if (!may_store(engine, block))
        return;
    for (size_t vertex = 0; vertex < block->vertices.count; vertex++)
        sides[vertex] += (Side)side_store(engine)->nodes.count;
    for (size_t i = 0; i < kept.count; i++)
        add_stopper(engine, key_of(engine, &block->vertices.items[kept.items[i]], sides),
                    &hashes[kept.items[i]], true);
}

static bool has_cycle(const Draft *block)
{
    for (Player player = 0; player < 2; player++)
        for (size_t i = 0; i < block->vertices.items[0].options[player].count; i++)
            if (block->vertices.items[0].options[player].items[i] >= DRAFTED)
                return true;
    return false;
}

void intern_block(Engine *engine, Draft *block, Side *sides)
{
    if (!has_cycle(block)) {
        sides[0] = intern_lone_vertex(engine, block);
        return;
    }
    const Hashes *hashes = hashes_of(engine, block);
    if (!find_on_cycle(engine, block, hashes, 0)) {
        add_cycle(engine, block, hashes, sides);
        return;
    }
    for (uint32_t vertex = 0; vertex < block->vertices.count; vertex++)
        sides[vertex] = find_on_cycle(engine, block, hashes, vertex);
}

void intern_rough(Engine *engine, const Draft *draft, Side *sides)
{
    if (!may_store(engine, draft))
        return;
    Side first = (Side)side_store(engine)->nodes.count, next = first;
    for (size_t vertex = 0; vertex < draft->vertices.count; vertex++)
        if (sides[vertex] == DRAFTED)
            sides[vertex] = next++;
    for (size_t vertex = 0; vertex < draft->vertices.count; vertex++)
        if (sides[vertex] >= first)
            add_node(engine, SIDE_ROUGH, key_of(engine, &draft->vertices.items[vertex], sides));
}
