/* The misère canonical form of an impartial position or literal form. Each part is solved alone,
 * and the parts are added. */
#include "engine/rules/state.h"
#include "engine/rules/sum.h"
#include "engine/rules/walk.h"

typedef struct MisereReduction {
    Engine *engine;
    Sums *sums;
    bool check_sides;
    VECTOR(bool) is_sum; /* for each node under way */
} MisereReduction;

static bool expand(void *context, Text node, Player mover, Boards *children, uint32_t *result)
{
    (void)mover, (void)result;
    MisereReduction *reduction = context;
    VECTOR_PUSH(&reduction->is_sum, sum_add_components(node, children));
    if (!reduction->is_sum.items[reduction->is_sum.count - 1])
        sum_add_impartial_options(reduction->sums, node, reduction->check_sides, children);
    return false;
}

static uint32_t combine(void *context, const uint32_t *results, size_t count)
{
    MisereReduction *reduction = context;
    if (!reduction->is_sum.items[--reduction->is_sum.count])
        return misere_from_options(reduction->engine, (MisereList){results, count});
    Misere sum = 0;
    for (size_t i = 0; i < count; i++)
        sum = misere_add(reduction->engine, sum, results[i]);
    return sum;
}

static void describe(void *context, Text node, Buffer *out)
{
    sum_describe(((const MisereReduction *)context)->sums, node, out);
}

Misere misere_form(Engine *engine, ComponentList sum)
{
    static const char owner = 0;
    MisereReduction reduction = {engine, sums_of(engine, SUM_SIMPLIFIED),
                                 !sum_has_impartial_rules(sum)};
    Walk walk = {engine, rules_table(engine, &owner), &reduction, expand, combine, describe};
    Misere form = walk_all(&walk, sum_node(reduction.sums, sum));
    VECTOR_FREE(&reduction.is_sum);
    return form;
}
