/* Values. Each node of the walk is one independent part in normal form, and its children are the
 * parts of all its options. Impartial games keep Grundy values, and need no canonical forms. */
#include "engine/rules/cycles.h"
#include "engine/rules/parts.h"
#include "engine/rules/solver.h"
#include "engine/rules/state.h"
#include "engine/rules/walk.h"

typedef struct Valuing {
    Engine *engine;
    const Ruleset *ruleset;
    Boards options, spare;
    /* For each node under way: how many parts each option has, then how many options Left and
     * Right have. */
    VECTOR(uint32_t) shape;
} Valuing;

void position_normal_form(Engine *engine, Position position, Boards *out)
{
    if (position.ruleset->normal_form)
        position.ruleset->normal_form(engine, position, out);
    else
        boards_add(out, position.board);
}

void position_parts(Engine *engine, Position position, Boards *spare, Boards *out)
{
    const Ruleset *ruleset = position.ruleset;
    if (!ruleset->split) {
        position_normal_form(engine, position, out);
        return;
    }
    ArenaMark mark = arena_mark(&engine->scratch);
    boards_truncate(spare, 0);
    ruleset->split(engine, position, spare);
    for (size_t i = 0; i < boards_count(spare) && !engine_failed(engine); i++)
        position_normal_form(engine, (Position){ruleset, boards_get(spare, i)}, out);
    arena_rewind(&engine->scratch, mark);
}

/* Returns the number of options. */
static uint32_t add_option_parts(Valuing *valuing, Position position, Player player, Boards *out)
{
    Engine *engine = valuing->engine;
    boards_truncate(&valuing->options, 0);
    position.ruleset->options(engine, position, player, &valuing->options);
    uint32_t count = 0;
    for (; count < boards_count(&valuing->options) && !engine_failed(engine); count++) {
        size_t before = boards_count(out);
        Position option = {position.ruleset, boards_get(&valuing->options, count)};
        position_parts(engine, option, &valuing->spare, out);
        VECTOR_PUSH(&valuing->shape, (uint32_t)(boards_count(out) - before));
    }
    return count;
}

static bool expand(void *context, Text node, Player mover, Boards *children, uint32_t *result)
{
    (void)mover;
    Valuing *valuing = context;
    const Ruleset *ruleset = valuing->ruleset;
    Position position = {ruleset, node};
    if (!ruleset->impartial && ruleset->value && ruleset->value(valuing->engine, position, result))
        return true;
    uint32_t left = add_option_parts(valuing, position, PLAYER_LEFT, children), right = 0;
    if (!ruleset->impartial)
        right = add_option_parts(valuing, position, PLAYER_RIGHT, children);
    VECTOR_PUSH(&valuing->shape, left);
    VECTOR_PUSH(&valuing->shape, right);
    return false;
}

static uint32_t sum_of(const Valuing *valuing, const uint32_t *values, size_t from, size_t to)
{
    uint32_t sum = from < to ? values[from] : 0;
    for (size_t i = from + 1; i < to; i++)
        sum = valuing->ruleset->impartial ? sum ^ values[i]
                                          : game_add(valuing->engine, sum, values[i]);
    return sum;
}

static uint32_t combine(void *context, const uint32_t *results, size_t count)
{
    (void)count;
    Valuing *valuing = context;
    size_t right = valuing->shape.items[--valuing->shape.count];
    size_t left = valuing->shape.items[--valuing->shape.count];
    valuing->shape.count -= left + right;
    /* Each option's count of parts gives way to its value. */
    uint32_t *options = valuing->shape.items + valuing->shape.count;
    for (size_t i = 0, from = 0; i < left + right; i++) {
        size_t to = from + options[i];
        options[i] = sum_of(valuing, results, from, to);
        from = to;
    }
    if (valuing->ruleset->impartial)
        return least_missing(valuing->engine, options, left);
    return game_from_options(valuing->engine, (GameList){options, left},
                             (GameList){options + left, right});
}

static void describe(void *context, Text node, Buffer *out)
{
    const Valuing *valuing = context;
    position_print(valuing->engine, out, (Position){valuing->ruleset, node});
}

static Table *values_of(Engine *engine, const Ruleset *ruleset)
{
    return rules_table(engine, &ruleset->value);
}

static uint32_t walk_followers(Engine *engine, Position part)
{
    Valuing valuing = {engine, part.ruleset, {engine}, {engine}};
    Walk walk = {engine, values_of(engine, part.ruleset), &valuing, expand, combine, describe};
    uint32_t result = walk_all(&walk, part.board);
    boards_free(&valuing.options);
    boards_free(&valuing.spare);
    VECTOR_FREE(&valuing.shape);
    return result;
}

uint32_t part_grundy_by_mex(Engine *engine, Position part)
{
    return walk_followers(engine, part);
}

Game part_value(Engine *engine, Position part)
{
    return part.ruleset->impartial ? game_nimber(engine, part_grundy(engine, part))
                                   : walk_followers(engine, part);
}

bool part_value_recall(Engine *engine, Position part, Game *value)
{
    return walk_recall(engine, values_of(engine, part.ruleset), part.board, value);
}

Game position_value(Engine *engine, Position position)
{
    const Ruleset *ruleset = position.ruleset;
    Game sum = GAME_ZERO;
    if (ruleset->may_cycle) {
        if (!loopy_is_short(engine, position_loopy_value(engine, position), &sum))
            engine_fail(engine, STATUS_BAD_INPUT,
                        "expected a short game, but this %s position is loopy", ruleset->name);
        return engine_failed(engine) ? GAME_ZERO : sum;
    }
    if (ruleset->value && ruleset->value(engine, position, &sum))
        return engine_failed(engine) ? GAME_ZERO : sum;
    Boards parts = {engine}, spare = {engine};
    position_parts(engine, position, &spare, &parts);
    sum = GAME_ZERO;
    for (size_t i = 0; i < boards_count(&parts) && !engine_failed(engine); i++)
        sum = game_add(engine, sum, part_value(engine, (Position){ruleset, boards_get(&parts, i)}));
    boards_free(&parts);
    boards_free(&spare);
    return engine_failed(engine) ? GAME_ZERO : sum;
}

bool position_grundy(Engine *engine, mpz_ptr grundy, Position position)
{
    Game value = position_value(engine, position);
    if (!game_is_nimber(engine, value))
        return engine_fail(engine, STATUS_BAD_INPUT,
                           "this %s position has no Grundy value, since it equals no Nim heap",
                           position.ruleset->name);
    return game_parts(engine, value, NULL, NULL, grundy) && !engine_failed(engine);
}
