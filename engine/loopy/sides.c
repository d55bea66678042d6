/* From a graph to the canonical stoppers that equal its onsides.
 *
 * An alternating cycle is unravelled: a copy of the graph counts alternate moves round such cycles,
 * and gives way to `on` once there have been too many. That copy is a stopper, and is at least the
 * onside. If the onside equals a stopper S, then in the difference with S a run of alternate moves
 * in the graph goes with one in S, which is bounded. So a long enough count gives the onside
 * exactly. Longer counts are tried until a comparison proves it. */
#include "engine/loopy/node.h"

/* The work grows as the square of the count times the block's size. A block that leads to a rough
 * side is nearly always rough itself, so less is tried. */
enum { COUNT_ABOVE_ROUGH = 2, USUAL_COUNT = 16, MOST_LAPS = 256 };

static bool is_as_good(Engine *engine, Draft *block, Player player, Side g, Side h)
{
    return player == PLAYER_LEFT ? stopper_at_most(engine, block, h, g)
                                 : stopper_at_most(engine, block, g, h);
}

static bool is_dominated(Engine *engine, Draft *block, const Sides *options, Player player,
                         size_t index)
{
    for (size_t i = 0; i < options->count && !engine_failed(engine); i++)
        if (i != index &&
            is_as_good(engine, block, player, options->items[i], options->items[index]))
            return true;
    return false;
}

static bool drop_dominated(Engine *engine, Draft *block, uint32_t vertex, Player player)
{
    Sides *options = &block->vertices.items[vertex].options[player];
    size_t before = options->count;
    for (size_t i = before; i--;)
        if (is_dominated(engine, block, options, player, i))
            options->items[i] = options->items[--options->count];
    return options->count < before;
}

/* Replaces one reversible option, if there is one, with the options that it reverses to. */
static bool bypass_reversible(Engine *engine, Draft *block, uint32_t vertex, Player player)
{
    Sides *options = &block->vertices.items[vertex].options[player];
    Player opponent = player_opponent(player);
    for (size_t i = 0; i < options->count; i++) {
        SideList replies = side_options(engine, block, options->items[i], opponent);
        for (size_t j = 0; j < replies.count && !engine_failed(engine); j++) {
            if (!is_as_good(engine, block, opponent, replies.items[j], DRAFTED + vertex))
                continue;
            SideList beyond = side_options(engine, block, replies.items[j], player);
            options->items[i] = options->items[--options->count];
            for (size_t k = 0; k < beyond.count; k++)
                draft_add_move(engine, block, vertex, player, beyond.items[k]);
            return true;
        }
    }
    return false;
}

static bool has_only_short_options(Engine *engine, const DraftVertex *vertex)
{
    for (Player player = 0; player < 2; player++)
        for (size_t i = 0; i < vertex->options[player].count; i++) {
            Side option = vertex->options[player].items[i];
            if (option >= DRAFTED || side_kind(engine, option) != SIDE_SHORT)
                return false;
        }
    return true;
}

/* For a block of stoppers. No step changes a value, so what has been compared stays true. */
static void simplify_block(Engine *engine, Draft *block, Side *sides)
{
    if (has_only_short_options(engine, block->vertices.items)) {
        intern_block(engine, block, sides);
        return;
    }
    for (bool has_changed = true; has_changed && !engine_failed(engine);) {
        has_changed = false;
        for (uint32_t vertex = 0; vertex < block->vertices.count; vertex++)
            for (Player player = 0; player < 2; player++)
                while (drop_dominated(engine, block, vertex, player) ||
                       bypass_reversible(engine, block, vertex, player))
                    has_changed = true;
    }
    draft_solve_blocks(engine, block, intern_block, sides);
}

/* A vertex, reached by `run` alternate moves round cycles, of which `last` made the latest. */
typedef struct Lap {
    uint32_t vertex, run;
    Player last;
} Lap;

typedef struct Unravelling {
    Engine *engine;
    Draft draft;
    WordMap made;
    VECTOR(Lap) laps;
} Unravelling;

static Side vertex_for_lap(Unravelling *unravelling, Lap lap)
{
    bool is_new;
    uint32_t vertex = draft_vertex_for(unravelling->engine, &unravelling->draft, &unravelling->made,
                                       side_pair(lap.vertex, 2 * lap.run + lap.last), &is_new);
    if (is_new)
        VECTOR_PUSH_IN(&unravelling->engine->scratch, &unravelling->laps, lap);
    return DRAFTED + vertex;
}

/* Its first vertices are those of the block, with no moves counted yet. */
static Draft unravel(Engine *engine, const Draft *block, const uint32_t *cycles, uint32_t longest)
{
    Side on = loopy_with_passes(engine, (LoopyList[2]){{0}}, (bool[]){true, false}).onsides[0];
    Unravelling unravelling = {engine};
    for (uint32_t vertex = 0; vertex < block->vertices.count; vertex++)
        vertex_for_lap(&unravelling, (Lap){vertex});
    for (size_t from = 0; from < unravelling.laps.count && !engine_failed(engine); from++)
        for (Player player = 0; player < 2; player++) {
            Lap lap = unravelling.laps.items[from];
            SideList options = side_options(engine, block, DRAFTED + lap.vertex, player);
            for (size_t i = 0; i < options.count; i++) {
                Side to = options.items[i];
                if (to >= DRAFTED) {
                    Lap next = {to - DRAFTED};
                    if (cycles[2 * lap.vertex + player] ==
                        cycles[2 * next.vertex + player_opponent(player)])
                        next = (Lap){next.vertex, lap.last == player ? 1 : lap.run + 1, player};
                    to = next.run > longest ? on : vertex_for_lap(&unravelling, next);
                }
                draft_add_move(engine, &unravelling.draft, from, player, to);
            }
        }
    engine_word_map_free(engine, &unravelling.made);
    return unravelling.draft;
}

/* Sets the sides that this count proves, and says whether none of the first `wanted` is left. */
static bool try_count(Engine *engine, Draft *block, const uint32_t *cycles, uint32_t longest,
                      Side *sides, size_t wanted)
{
    ArenaMark mark = arena_mark(&engine->scratch);
    Draft unravelled = unravel(engine, block, cycles, longest);
    Side *bounds = ARENA_ARRAY(&engine->scratch, Side, unravelled.vertices.count);
    draft_solve_blocks(engine, &unravelled, simplify_block, bounds);
    bool is_done = true;
    for (uint32_t vertex = 0; vertex < wanted && !engine_failed(engine); vertex++) {
        if (sides[vertex] == DRAFTED &&
            stopper_at_most(engine, block, bounds[vertex], DRAFTED + vertex))
            sides[vertex] = bounds[vertex];
        is_done &= sides[vertex] != DRAFTED;
    }
    arena_rewind(&engine->scratch, mark);
    return is_done;
}

/* A copy of the block, followed by a vertex for each rough side that can be reached from it. */
static Draft with_rough_followers(Engine *engine, const Draft *block)
{
    Draft whole = {0};
    Sides originals = {0};
    WordMap made = {0};
    while (whole.vertices.count < block->vertices.count)
        VECTOR_PUSH_IN(&engine->scratch, &originals, DRAFTED + draft_add_vertex(engine, &whole));
    for (size_t from = 0; from < originals.count && !engine_failed(engine); from++)
        for (Player player = 0; player < 2; player++) {
            SideList options = side_options(engine, block, originals.items[from], player);
            for (size_t i = 0; i < options.count; i++) {
                Side to = options.items[i];
                bool is_new = false;
                if (to < DRAFTED && side_kind(engine, to) == SIDE_ROUGH)
                    to = DRAFTED + draft_vertex_for(engine, &whole, &made, to, &is_new);
                if (is_new)
                    VECTOR_PUSH_IN(&engine->scratch, &originals, options.items[i]);
                draft_add_move(engine, &whole, from, player, to);
            }
        }
    engine_word_map_free(engine, &made);
    return whole;
}

static void find_onsides(Engine *engine, Draft *block, Side *sides)
{
    size_t count = block->vertices.count;
    Draft whole = with_rough_followers(engine, block);
    const uint32_t *cycles = draft_alternating_blocks(engine, &whole);
    if (engine_failed(engine))
        return;
    if (!cycles && whole.vertices.count == count) {
        simplify_block(engine, block, sides);
        return;
    }
    if (!cycles) {
        Side *all = ARENA_ARRAY(&engine->scratch, Side, whole.vertices.count);
        draft_solve_blocks(engine, &whole, simplify_block, all);
        memcpy(sides, all, count * sizeof *sides);
        return;
    }
    for (size_t vertex = 0; vertex < count; vertex++)
        sides[vertex] = DRAFTED;
    size_t most = MOST_LAPS / count > USUAL_COUNT ? MOST_LAPS / count : USUAL_COUNT;
    most = whole.vertices.count > count ? COUNT_ABOVE_ROUGH : most;
    bool is_done = false;
    for (uint32_t longest = 1; longest <= most && !is_done; longest *= 2)
        is_done = try_count(engine, &whole, cycles, longest, sides, count);
    draft_forget(engine, &whole);
    if (!is_done)
        intern_rough(engine, block, sides);
}

const Side *draft_onsides(Engine *engine, const Draft *draft)
{
    Side *sides = ARENA_ARRAY(&engine->scratch, Side, draft->vertices.count);
    draft_solve_blocks(engine, draft, find_onsides, sides);
    return sides;
}

bool loopy_is_short(Engine *engine, Loopy g, Game *game)
{
    const SideNode *on = side_node(engine, g.onsides[0]), *other = side_node(engine, g.onsides[1]);
    *game = on->game;
    return on->kind == SIDE_SHORT && other->kind == SIDE_SHORT &&
           game_negate(engine, other->game) == on->game;
}

Decision loopy_is_stopper(Engine *engine, Loopy g)
{
    for (Player player = 0; player < 2; player++) {
        Side side = g.onsides[player], other = g.onsides[player_opponent(player)];
        if (side_kind(engine, side) == SIDE_ROUGH)
            continue;
        Side negative = side_negate(engine, side);
        return decision_of(side_at_most(engine, negative, other) &&
                           side_at_most(engine, other, negative));
    }
    return UNDECIDED;
}

Loopy loopy_side(Engine *engine, Loopy g, Player favoured)
{
    if (side_kind(engine, g.onsides[favoured]) == SIDE_ROUGH) {
        engine_fail(engine, STATUS_LIMIT,
                    "undecided: no stopper was found for this game's %s, within the fixed limit on "
                    "unravelling its cycles; some games have none",
                    favoured == PLAYER_LEFT ? "onside" : "offside");
        return (Loopy){0};
    }
    Loopy side = loopy_of_stopper(engine, g.onsides[favoured]);
    return favoured == PLAYER_LEFT ? side : loopy_negate(side);
}

Side loopy_to_stopper(Engine *engine, Loopy g)
{
    if (loopy_is_stopper(engine, g) == DECIDED_NO)
        engine_fail(engine, STATUS_BAD_INPUT,
                    "expected a stopper, but this game's onside and offside differ");
    return engine_failed(engine) ? 0 : loopy_side(engine, g, PLAYER_LEFT).onsides[PLAYER_LEFT];
}

Loopy loopy_from_sides(Engine *engine, Loopy on, Loopy off)
{
    Loopy g = {{on.onsides[PLAYER_LEFT], off.onsides[PLAYER_RIGHT]}};
    if (!stopper_at_most(engine, NULL, 0, side_add(engine, g.onsides[0], g.onsides[1])))
        engine_fail(engine, STATUS_BAD_INPUT, "a game's onside must be at least its offside");
    return engine_failed(engine) ? (Loopy){0} : g;
}
