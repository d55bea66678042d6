/* The order in which options are shown, which depends on values alone and never on ids.
 *
 * Short games come first, in their own order. The others are ranked by their trees: at first all
 * alike, and then by their options' ranks, again and again until no more are told apart. */
#include "engine/loopy/node.h"

enum { SIGNATURE_STEPS = 40 };

/* The options of one vertex, as words that sort it. */
typedef struct Signature {
    uint32_t vertex;
    Sides words;
} Signature;

static int compare_words(const void *a, const void *b)
{
    uint64_t first = *(const uint64_t *)a, second = *(const uint64_t *)b;
    return (first > second) - (first < second);
}

static int compare_signatures(const void *a, const void *b)
{
    const Sides *first = &((const Signature *)a)->words, *second = &((const Signature *)b)->words;
    for (size_t i = 0; i < first->count && i < second->count; i++)
        if (first->items[i] != second->items[i])
            return first->items[i] < second->items[i] ? -1 : 1;
    return (first->count > second->count) - (first->count < second->count);
}

typedef struct Ranking {
    Engine *engine;
    Draft *draft;
    WordMap short_ranks; /* by Game */
    uint32_t *ranks;
} Ranking;

static uint64_t rank_of(const Ranking *ranking, Side side)
{
    uint64_t rank = 0;
    if (side >= DRAFTED)
        return DRAFTED + ranking->ranks[side - DRAFTED];
    word_map_get(&ranking->short_ranks, side_node(ranking->engine, side)->game, &rank);
    return rank;
}

/* Sorts the vertex's options by their present ranks, as it lists those. */
static Signature signature_of(const Ranking *ranking, uint32_t vertex)
{
    Arena *scratch = &ranking->engine->scratch;
    Signature signature = {vertex};
    VECTOR_PUSH_IN(scratch, &signature.words, ranking->ranks[vertex]);
    for (Player player = 0; player < 2; player++) {
        Sides *options = &ranking->draft->vertices.items[vertex].options[player];
        uint64_t *ranked = ARENA_ARRAY(scratch, uint64_t, options->count + 1);
        engine_spend(ranking->engine, SIGNATURE_STEPS * (1 + options->count));
        for (size_t i = 0; i < options->count; i++)
            ranked[i] = rank_of(ranking, options->items[i]) << 32 | options->items[i];
        qsort(ranked, options->count, sizeof *ranked, compare_words);
        VECTOR_PUSH_IN(scratch, &signature.words, (uint32_t)options->count);
        for (size_t i = 0; i < options->count; i++) {
            options->items[i] = (Side)ranked[i];
            VECTOR_PUSH_IN(scratch, &signature.words, (uint32_t)(ranked[i] >> 32));
        }
    }
    return signature;
}

/* Returns the number of ranks. */
static size_t refine(const Ranking *ranking)
{
    Arena *scratch = &ranking->engine->scratch;
    ArenaMark mark = arena_mark(scratch);
    size_t count = ranking->draft->vertices.count;
    Signature *signatures = ARENA_ARRAY(scratch, Signature, count);
    for (uint32_t vertex = 0; vertex < count; vertex++)
        signatures[vertex] = signature_of(ranking, vertex);
    qsort(signatures, count, sizeof *signatures, compare_signatures);
    uint32_t rank = 0;
    for (size_t i = 0; i < count; i++) {
        rank += i && compare_signatures(&signatures[i - 1], &signatures[i]);
        ranking->ranks[signatures[i].vertex] = rank;
    }
    arena_rewind(scratch, mark);
    return rank + 1;
}

static void sort_options(Engine *engine, Draft *draft, Game *shorts, size_t short_count)
{
    Ranking ranking = {engine, draft};
    ranking.ranks = ARENA_ARRAY(&engine->scratch, uint32_t, draft->vertices.count);
    game_sort(engine, shorts, short_count);
    for (size_t i = 0; i < short_count; i++)
        engine_word_map_put(engine, &ranking.short_ranks, shorts[i], i);
    for (size_t before = 0, ranks = 1; ranks > before && !engine_failed(engine);) {
        before = ranks;
        ranks = refine(&ranking);
    }
    engine_word_map_free(engine, &ranking.short_ranks);
}

Listing side_listing(Engine *engine, Side root)
{
    Listing listing = {0};
    if (side_kind(engine, root) == SIDE_SHORT)
        return listing;
    VECTOR(Game) shorts = {0};
    WordMap made = {0};
    bool is_new;
    draft_vertex_for(engine, &listing.draft, &made, root, &is_new);
    VECTOR_PUSH_IN(&engine->scratch, &listing.sides, root);
    for (size_t from = 0; from < listing.sides.count && !engine_failed(engine); from++)
        for (Player player = 0; player < 2; player++) {
            SideList options = side_options(engine, NULL, listing.sides.items[from], player);
            for (size_t i = 0; i < options.count; i++) {
                Side to = options.items[i];
                is_new = false;
                if (side_kind(engine, to) == SIDE_SHORT)
                    VECTOR_PUSH_IN(&engine->scratch, &shorts, side_node(engine, to)->game);
                else
                    to = DRAFTED + draft_vertex_for(engine, &listing.draft, &made, to, &is_new);
                if (is_new)
                    VECTOR_PUSH_IN(&engine->scratch, &listing.sides, options.items[i]);
                draft_add_move(engine, &listing.draft, from, player, to);
            }
        }
    engine_word_map_free(engine, &made);
    sort_options(engine, &listing.draft, shorts.items, shorts.count);
    return listing;
}

LoopyList loopy_options(Engine *engine, Loopy g, Player player)
{
    Side stopper = loopy_to_stopper(engine, g);
    Listing listing = side_listing(engine, stopper);
    SideList options =
        side_options(engine, &listing.draft, listing.sides.count ? DRAFTED : stopper, player);
    Loopy *games = ARENA_ARRAY(&engine->scratch, Loopy, options.count);
    for (size_t i = 0; i < options.count; i++)
        games[i] = loopy_of_stopper(engine, side_found(listing.sides.items, options.items[i]));
    return (LoopyList){games, engine_failed(engine) ? 0 : options.count};
}

LoopyList loopy_followers(Engine *engine, Loopy g)
{
    Side stopper = loopy_to_stopper(engine, g);
    Listing listing = side_listing(engine, stopper);
    Sides found = {0};
    WordMap seen = {0};
    VECTOR_PUSH_IN(&engine->scratch, &found, listing.sides.count ? DRAFTED : stopper);
    engine_word_map_put(engine, &seen, found.items[0], 0);
    for (size_t from = 0; from < found.count && engine_spend(engine, SIGNATURE_STEPS); from++)
        for (Player player = 0; player < 2; player++) {
            SideList options = side_options(engine, &listing.draft, found.items[from], player);
            for (size_t i = 0; i < options.count && engine_spend(engine, 4); i++)
                if (!word_map_get(&seen, options.items[i], &(uint64_t){0}) &&
                    engine_word_map_put(engine, &seen, options.items[i], 0))
                    VECTOR_PUSH_IN(&engine->scratch, &found, options.items[i]);
        }
    engine_word_map_free(engine, &seen);
    Loopy *games = ARENA_ARRAY(&engine->scratch, Loopy, found.count);
    for (size_t i = 0; i < found.count; i++)
        games[i] = loopy_of_stopper(engine, side_found(listing.sides.items, found.items[i]));
    return (LoopyList){games, engine_failed(engine) ? 0 : found.count};
}
