/* Sums. The onside of a sum is the onside of the sum of the onsides, whose graph has a vertex for
 * each pair of positions. */
#include "engine/loopy/node.h"

typedef struct Product {
    Engine *engine;
    Draft draft;
    WordMap made;
    VECTOR(uint64_t) pairs;
} Product;

static Side sum_for(Product *product, Side g, Side h)
{
    Engine *engine = product->engine;
    const SideNode *first = side_node(engine, g), *second = side_node(engine, h);
    if (!g || !h)
        return g ? g : h;
    if (first->kind == SIDE_SHORT && second->kind == SIDE_SHORT)
        return side_of_game(engine, game_add(engine, first->game, second->game));
    uint64_t pair = g < h ? side_pair(g, h) : side_pair(h, g), known;
    if (word_map_get(&side_store(engine)->sums, pair, &known))
        return (Side)known;
    bool is_new;
    uint32_t vertex = draft_vertex_for(engine, &product->draft, &product->made, pair, &is_new);
    if (is_new)
        VECTOR_PUSH_IN(&engine->scratch, &product->pairs, pair);
    return DRAFTED + vertex;
}

/* By number translation, a move in a number beside a canonical stopper is never needed. */
static void add_moves_in(Product *product, size_t vertex, Side moved, Side beside)
{
    Engine *engine = product->engine;
    if (side_is_number(engine, moved) && side_kind(engine, beside) == SIDE_STOPPER)
        return;
    for (Player player = 0; player < 2; player++) {
        SideList options = side_options(engine, NULL, moved, player);
        for (size_t i = 0; i < options.count && !engine_failed(engine); i++)
            draft_add_move(engine, &product->draft, vertex, player,
                           sum_for(product, options.items[i], beside));
    }
}

Side side_add(Engine *engine, Side g, Side h)
{
    ArenaMark mark = arena_mark(&engine->scratch);
    Product product = {engine};
    Side sum = sum_for(&product, g, h);
    for (size_t vertex = 0; vertex < product.pairs.count && !engine_failed(engine); vertex++) {
        uint64_t pair = product.pairs.items[vertex];
        add_moves_in(&product, vertex, (Side)(pair >> 32), (Side)pair);
        add_moves_in(&product, vertex, (Side)pair, (Side)(pair >> 32));
    }
    engine_word_map_free(engine, &product.made);
    const Side *sums = draft_onsides(engine, &product.draft);
    for (size_t i = 0; i < product.pairs.count; i++)
        engine_word_map_put(engine, &side_store(engine)->sums, product.pairs.items[i], sums[i]);
    sum = engine_failed(engine) ? 0 : side_found(sums, sum);
    arena_rewind(&engine->scratch, mark);
    return sum;
}

Loopy loopy_add(Engine *engine, Loopy g, Loopy h)
{
    Loopy sum;
    for (Player hero = 0; hero < 2; hero++)
        sum.onsides[hero] = side_add(engine, g.onsides[hero], h.onsides[hero]);
    return engine_failed(engine) ? (Loopy){0} : sum;
}

Loopy loopy_multiple(Engine *engine, mpz_srcptr times, Loopy g)
{
    Loopy sum = {0};
    mpz_t count;
    mpz_roinit_n(count, mpz_limbs_read(times), (mp_size_t)mpz_size(times));
    g = mpz_sgn(times) < 0 ? loopy_negate(g) : g;
    for (size_t bit = mpz_sizeinbase(count, 2); bit-- && engine_spend(engine, 20);) {
        sum = loopy_add(engine, sum, sum);
        if (mpz_tstbit(count, bit))
            sum = loopy_add(engine, sum, g);
    }
    return sum;
}

/* The graph of h, with the base's options added at every position. */
static Side ordinal_sum(Engine *engine, const LoopyList base[2], Player hero, Side h)
{
    Draft draft = {0};
    Sides positions = {0};
    WordMap made = {0};
    bool is_new;
    draft_vertex_for(engine, &draft, &made, h, &is_new);
    VECTOR_PUSH_IN(&engine->scratch, &positions, h);
    for (size_t from = 0; from < positions.count && !engine_failed(engine); from++)
        for (Player player = 0; player < 2; player++) {
            LoopyList in_base = base[player ^ hero];
            for (size_t i = 0; i < in_base.count; i++)
                draft_add_move(engine, &draft, from, player, in_base.items[i].onsides[hero]);
            SideList in_h = side_options(engine, NULL, positions.items[from], player);
            for (size_t i = 0; i < in_h.count; i++) {
                uint32_t to = draft_vertex_for(engine, &draft, &made, in_h.items[i], &is_new);
                if (is_new)
                    VECTOR_PUSH_IN(&engine->scratch, &positions, in_h.items[i]);
                draft_add_move(engine, &draft, from, player, DRAFTED + to);
            }
        }
    engine_word_map_free(engine, &made);
    return draft_onsides(engine, &draft)[0];
}

Loopy loopy_ordinal_sum(Engine *engine, const LoopyList base[2], Loopy h)
{
    ArenaMark mark = arena_mark(&engine->scratch);
    Loopy sum;
    for (Player hero = 0; hero < 2; hero++)
        sum.onsides[hero] = ordinal_sum(engine, base, hero, h.onsides[hero]);
    arena_rewind(&engine->scratch, mark);
    return engine_failed(engine) ? (Loopy){0} : sum;
}
