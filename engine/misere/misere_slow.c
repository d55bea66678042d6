#include "engine/misere/misere_slow.h"

bool slow_sum_is_lost(SlowPool *pool, uint16_t a, uint16_t b, uint16_t c)
{
    uint64_t key = (uint64_t)a << 32 | (uint64_t)b << 16 | c, is_lost;
    if (word_map_get(&pool->is_lost, key, &is_lost))
        return is_lost;
    const SlowImpartial *games = pool->games.items;
    is_lost = games[a].count || games[b].count || games[c].count;
    for (size_t i = 0; i < games[a].count; i++)
        is_lost = is_lost && !slow_sum_is_lost(pool, games[a].options[i], b, c);
    for (size_t i = 0; i < games[b].count; i++)
        is_lost = is_lost && !slow_sum_is_lost(pool, a, games[b].options[i], c);
    for (size_t i = 0; i < games[c].count; i++)
        is_lost = is_lost && !slow_sum_is_lost(pool, a, b, games[c].options[i]);
    word_map_put(&pool->is_lost, key, is_lost);
    return is_lost;
}

void slow_pool_free(SlowPool *pool)
{
    VECTOR_FREE(&pool->games);
    word_map_free(&pool->is_lost);
}
