/* The store of sides, and drafts. */
#include "engine/loopy/node.h"

enum { VERTEX_STEPS = 20, MOVE_STEPS = 4, PROBE_STEPS = 5 };

static void release_store(void *state)
{
    SideStore *store = state;
    VECTOR_FREE(&store->nodes);
    word_map_free(&store->by_game);
    word_map_free(&store->by_hash);
    word_map_free(&store->sums);
    word_map_free(&store->survivals.known[0]);
    word_map_free(&store->survivals.known[1]);
    table_free(&store->by_options);
}

static void add_short_node(Engine *engine, SideStore *store, Game g)
{
    SideNode *node = ARENA_NEW(&engine->lasting, SideNode);
    node->game = g;
    for (size_t depth = 0; depth < HASH_DEPTH; depth++)
        node->hashes[depth] = word_hash(store->nodes.count + 1);
    VECTOR_PUSH(&store->nodes, node);
}

SideStore *side_store(Engine *engine)
{
    SideStore *store = engine_part(engine, PART_LOOPY, sizeof *store, release_store);
    if (!store->nodes.count)
        add_short_node(engine, store, GAME_ZERO);
    return store;
}

Side side_of_game(Engine *engine, Game g)
{
    SideStore *store = side_store(engine);
    uint64_t side;
    if (g == GAME_ZERO || !engine_spend(engine, PROBE_STEPS))
        return 0;
    if (word_map_get(&store->by_game, g, &side))
        return (Side)side;
    side = store->nodes.count;
    if (!engine_spend(engine, VERTEX_STEPS) ||
        !engine_word_map_put(engine, &store->by_game, g, side))
        return 0;
    add_short_node(engine, store, g);
    return (Side)side;
}

bool side_is_number(Engine *engine, Side side)
{
    const SideNode *node = side_node(engine, side);
    return node->kind == SIDE_SHORT && game_is_number(engine, node->game);
}

static void open_short_node(Engine *engine, SideNode *node)
{
    ArenaMark mark = arena_mark(&engine->scratch);
    for (Player player = 0; player < 2; player++) {
        GameList options = game_options(engine, node->game, player);
        Side *sides = ARENA_ARRAY(&engine->lasting, Side, options.count);
        for (size_t i = 0; i < options.count; i++)
            sides[i] = side_of_game(engine, options.items[i]);
        node->options[player] = (SideList){sides, options.count};
    }
    arena_rewind(&engine->scratch, mark);
    node->has_options = !engine_failed(engine);
}

SideList side_options(Engine *engine, const Draft *draft, Side side, Player player)
{
    if (side >= DRAFTED) {
        /* NOLINTNEXTLINE(clang-analyzer-core.NullDereference): a drafted side has its draft. */
        const Sides *options = &draft->vertices.items[side - DRAFTED].options[player];
        return (SideList){options->items, options->count};
    }
    SideNode *node = side_node(engine, side);
    if (!node->has_options)
        open_short_node(engine, node);
    return node->has_options ? node->options[player] : (SideList){0};
}

uint32_t draft_add_vertex(Engine *engine, Draft *draft)
{
    engine_spend(engine, VERTEX_STEPS);
    engine_has_room(engine, draft->vertices.count == draft->vertices.capacity
                                ? 2 * draft->vertices.count * sizeof(DraftVertex)
                                : 0);
    VECTOR_PUSH_IN(&engine->scratch, &draft->vertices, (DraftVertex){0});
    return (uint32_t)draft->vertices.count - 1;
}

void draft_add_move(Engine *engine, Draft *draft, size_t from, Player player, Side to)
{
    if (engine_spend(engine, MOVE_STEPS))
        VECTOR_PUSH_IN(&engine->scratch, &draft->vertices.items[from].options[player], to);
}

uint32_t draft_vertex_for(Engine *engine, Draft *draft, WordMap *made, uint64_t key, bool *is_new)
{
    uint64_t vertex;
    engine_spend(engine, PROBE_STEPS);
    *is_new = !word_map_get(made, key, &vertex);
    if (*is_new) {
        vertex = draft_add_vertex(engine, draft);
        engine_word_map_put(engine, made, key, vertex);
    }
    return (uint32_t)vertex;
}

void draft_forget(Engine *engine, Draft *draft)
{
    engine_word_map_free(engine, &draft->survivals.known[0]);
    engine_word_map_free(engine, &draft->survivals.known[1]);
}

static bool has_known_negative(Engine *engine, Side side)
{
    return side_kind(engine, side) == SIDE_SHORT || side_node(engine, side)->negative;
}

/* The mirror image of a canonical form is canonical, so it needs only to be interned. */
static void negate_followers(Engine *engine, Side root)
{
    Draft draft = {0};
    Sides originals = {0};
    WordMap made = {0};
    engine_word_map_put(engine, &made, root, draft_add_vertex(engine, &draft));
    VECTOR_PUSH_IN(&engine->scratch, &originals, root);
    for (size_t vertex = 0; vertex < originals.count && !engine_failed(engine); vertex++)
        for (Player player = 0; player < 2; player++) {
            SideList options = side_options(engine, NULL, originals.items[vertex], player);
            for (size_t i = 0; i < options.count; i++) {
                Side option = options.items[i];
                bool is_new = false;
                Side mirrored =
                    has_known_negative(engine, option)
                        ? side_negate(engine, option)
                        : DRAFTED + draft_vertex_for(engine, &draft, &made, option, &is_new);
                if (is_new)
                    VECTOR_PUSH_IN(&engine->scratch, &originals, option);
                draft_add_move(engine, &draft, vertex, player_opponent(player), mirrored);
            }
        }
    engine_word_map_free(engine, &made);
    Side *negatives = ARENA_ARRAY(&engine->scratch, Side, originals.count);
    draft_solve_blocks(engine, &draft, intern_block, negatives);
    for (size_t i = 0; i < originals.count && !engine_failed(engine); i++) {
        side_node(engine, originals.items[i])->negative = negatives[i];
        side_node(engine, negatives[i])->negative = originals.items[i];
    }
}

Side side_negate(Engine *engine, Side side)
{
    const SideNode *node = side_node(engine, side);
    if (node->kind == SIDE_SHORT)
        return side_of_game(engine, game_negate(engine, node->game));
    ArenaMark mark = arena_mark(&engine->scratch);
    if (!node->negative)
        negate_followers(engine, side);
    arena_rewind(&engine->scratch, mark);
    return node->negative;
}

Loopy loopy_of_stopper(Engine *engine, Side stopper)
{
    return (Loopy){{stopper, side_negate(engine, stopper)}};
}

Loopy loopy_of_game(Engine *engine, Game g)
{
    return loopy_of_stopper(engine, side_of_game(engine, g));
}
