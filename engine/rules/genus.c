/* The genus of an impartial game (Winning Ways, chapter 13).
 *
 * Write g(n) for the misère Grundy value of the game beside n heaps of two. A heap of two moves to
 * nothing or to a heap of one, which flips the last bit. So g(n) is the mex of g(n - 1), of
 * g(n - 1) xor 1, and of the options' own g(n). Once all the options alternate between two values
 * and g has repeated, the same inputs recur for ever: the end of the sequence is proved, not
 * guessed. */
#include "engine/rules/state.h"
#include "engine/rules/sum.h"
#include "engine/rules/walk.h"

enum { INTERN_STEPS = 30 };

typedef struct Genera {
    /* Each genus is interned as words: the normal Grundy value, then at least two terms. */
    Table interned;
    Table by_node;
} Genera;

typedef struct Reckoning {
    Engine *engine;
    Sums *sums;
    Genera *genera;
    bool check_sides; /* the rules are partizan, though this position may not be */
} Reckoning;

static void release_genera(void *state)
{
    Genera *genera = state;
    table_free(&genera->interned);
    table_free(&genera->by_node);
}

static size_t word_count(const Genera *genera, uint32_t genus)
{
    return genera->interned.entries.items[genus].key.length / sizeof(uint32_t);
}

/* Past the end, the last two words repeat. */
static uint32_t word_of(const Genera *genera, uint32_t genus, size_t index)
{
    size_t count = word_count(genera, genus);
    if (index >= count)
        index = count - 2 + (index - count) % 2;
    uint32_t word;
    memcpy(&word, genera->interned.entries.items[genus].key.data + index * sizeof word,
           sizeof word);
    return word;
}

static bool expand(void *context, Text node, Player mover, Boards *children, uint32_t *result)
{
    (void)mover, (void)result;
    const Reckoning *reckoning = context;
    sum_add_impartial_options(reckoning->sums, node, reckoning->check_sides, children);
    return false;
}

static uint32_t combine(void *context, const uint32_t *options, size_t count)
{
    const Reckoning *reckoning = context;
    Engine *engine = reckoning->engine;
    Genera *genera = reckoning->genera;
    size_t longest = 3;
    for (size_t i = 0; i < count; i++)
        if (word_count(genera, options[i]) > longest)
            longest = word_count(genera, options[i]);

    uint32_t *excluded = ARENA_ARRAY(&engine->scratch, uint32_t, count + 2);
    VECTOR(uint32_t) words = {0};
    for (size_t n = 0; n <= longest || words.items[n - 1] != words.items[n - 3]; n++) {
        if (!engine_spend(engine, count + 2))
            return 0;
        for (size_t i = 0; i < count; i++)
            excluded[i] = word_of(genera, options[i], n);
        if (n >= 2) {
            excluded[count] = words.items[n - 1];
            excluded[count + 1] = words.items[n - 1] ^ 1;
        }
        uint32_t word =
            n == 1 && !count ? 1 : least_missing(engine, excluded, n >= 2 ? count + 2 : count);
        VECTOR_PUSH_IN(&engine->scratch, &words, word);
    }
    while (words.count > 3 && words.items[words.count - 1] == words.items[words.count - 3])
        words.count--;

    engine_spend(engine, INTERN_STEPS);
    Text key = {(const char *)words.items, words.count * sizeof(uint32_t)};
    const TableEntry *entry = engine_table_add(engine, &genera->interned, key, NULL);
    return entry ? (uint32_t)(entry - genera->interned.entries.items) : 0;
}

static void describe(void *context, Text node, Buffer *out)
{
    sum_describe(((const Reckoning *)context)->sums, node, out);
}

bool misere_genus(Engine *engine, Buffer *out, ComponentList sum)
{
    static const char owner = 0;
    Genera *genera = rules_state(engine, &owner, sizeof *genera, release_genera);
    Reckoning reckoning = {engine, sums_of(engine, SUM_SIMPLIFIED), genera,
                           !sum_has_impartial_rules(sum)};
    Walk walk = {engine, &genera->by_node, &reckoning, expand, combine, describe};
    uint32_t genus = walk_all(&walk, sum_node(reckoning.sums, sum));
    if (engine_failed(engine))
        return false;
    buffer_add_integer(out, word_of(genera, genus, 0));
    buffer_add_char(out, '^');
    for (size_t i = 1; i < word_count(genera, genus); i++) {
        uint32_t term = word_of(genera, genus, i);
        buffer_printf(out, term > 9 ? "(%u)" : "%u", term);
    }
    return true;
}
