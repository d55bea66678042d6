/* The strongly connected blocks of a draft, by Tarjan's search on a stack of its own. */
#include "engine/loopy/node.h"

enum { VISIT_STEPS = 10, BYTES_PER_STATE = 32 };

/* A state is a vertex; or, where moves alternate, twice a vertex plus the player to move. */
typedef struct Blocks {
    const Draft *draft;
    bool alternates;
    size_t state_count, count;
    uint32_t *block_of;
    uint32_t *members; /* the states, block by block: no move leads to a later block */
} Blocks;

/* Sets where the state's move of that number leads. False if it has no such move. */
static bool nth_move(const Blocks *blocks, uint32_t state, size_t number, Side *target)
{
    const Sides *options = blocks->draft->vertices.items[state >> blocks->alternates].options;
    Player player = blocks->alternates ? state & 1 : number >= options[PLAYER_LEFT].count;
    if (!blocks->alternates && player == PLAYER_RIGHT)
        number -= options[PLAYER_LEFT].count;
    if (number >= options[player].count)
        return false;
    *target = options[player].items[number];
    if (blocks->alternates && *target >= DRAFTED)
        *target = DRAFTED + 2 * (*target - DRAFTED) + player_opponent(player);
    return true;
}

typedef struct ComponentVisit {
    uint32_t state, next_move, arrival;
} ComponentVisit;

/* `lowest` is 0 for a state not yet seen, and UINT32_MAX once its block is complete. */
typedef struct BlockSearch {
    Blocks *blocks;
    uint32_t *lowest, *open;
    ComponentVisit *path;
    size_t depth, open_count, arrivals, closed;
} BlockSearch;

static void arrive(BlockSearch *search, uint32_t state)
{
    search->lowest[state] = (uint32_t)++search->arrivals;
    search->open[search->open_count++] = state;
    search->path[search->depth++] = (ComponentVisit){state, 0, search->lowest[state]};
}

static void lower(BlockSearch *search, uint32_t state, uint32_t by)
{
    if (search->lowest[by] < search->lowest[state])
        search->lowest[state] = search->lowest[by];
}

static void depart(BlockSearch *search)
{
    ComponentVisit visit = search->path[--search->depth];
    Blocks *blocks = search->blocks;
    if (search->lowest[visit.state] < visit.arrival) {
        lower(search, search->path[search->depth - 1].state, visit.state);
        return;
    }
    for (uint32_t member = UINT32_MAX; member != visit.state;) {
        member = search->open[--search->open_count];
        search->lowest[member] = UINT32_MAX;
        blocks->block_of[member] = (uint32_t)blocks->count;
        blocks->members[search->closed++] = member;
    }
    blocks->count++;
}

static Blocks find_blocks(Engine *engine, const Draft *draft, bool alternates)
{
    size_t count = draft->vertices.count << alternates;
    if (!engine_spend(engine, count * VISIT_STEPS) ||
        !engine_has_room(engine, count * BYTES_PER_STATE))
        return (Blocks){0};
    Arena *scratch = &engine->scratch;
    Blocks blocks = {draft, alternates, count};
    blocks.block_of = ARENA_ARRAY(scratch, uint32_t, count);
    blocks.members = ARENA_ARRAY(scratch, uint32_t, count);
    ArenaMark mark = arena_mark(scratch);
    BlockSearch search = {&blocks};
    search.lowest = ARENA_ARRAY(scratch, uint32_t, count);
    search.open = ARENA_ARRAY(scratch, uint32_t, count);
    search.path = ARENA_ARRAY(scratch, ComponentVisit, count);
    for (uint32_t root = 0; root < count; root++) {
        if (!search.lowest[root])
            arrive(&search, root);
        while (search.depth) {
            ComponentVisit *visit = &search.path[search.depth - 1];
            Side target;
            if (!nth_move(&blocks, visit->state, visit->next_move++, &target))
                depart(&search);
            else if (target >= DRAFTED && search.lowest[target - DRAFTED])
                lower(&search, visit->state, target - DRAFTED);
            else if (target >= DRAFTED)
                arrive(&search, target - DRAFTED);
        }
    }
    arena_rewind(scratch, mark);
    return blocks;
}

const uint32_t *draft_alternating_blocks(Engine *engine, const Draft *draft)
{
    Blocks blocks = find_blocks(engine, draft, true);
    return blocks.count < blocks.state_count ? blocks.block_of : NULL;
}

/* Until its block is solved, a member's side is its place in that block. */
static void solve_block(Engine *engine, const Draft *draft, const uint32_t *members, size_t count,
                        BlockSolver *solve, Side *sides)
{
    Draft block = {0};
    for (size_t i = 0; i < count; i++)
        sides[members[i]] = DRAFTED + draft_add_vertex(engine, &block);
    for (size_t i = 0; i < count; i++)
        for (Player player = 0; player < 2; player++) {
            SideList options = side_options(engine, draft, DRAFTED + members[i], player);
            for (size_t j = 0; j < options.count; j++)
                draft_add_move(engine, &block, i, player, side_found(sides, options.items[j]));
        }
    Side *found = ARENA_ARRAY(&engine->scratch, Side, count);
    if (!engine_failed(engine))
        solve(engine, &block, found);
    draft_forget(engine, &block);
    for (size_t i = 0; i < count; i++)
        sides[members[i]] = engine_failed(engine) ? 0 : found[i];
}

void draft_solve_blocks(Engine *engine, const Draft *draft, BlockSolver *solve, Side *sides)
{
    ArenaMark start = arena_mark(&engine->scratch);
    Blocks blocks = find_blocks(engine, draft, false);
    ArenaMark mark = arena_mark(&engine->scratch);
    for (size_t first = 0, end = 0; first < blocks.state_count && !engine_failed(engine);
         first = end) {
        while (end < blocks.state_count &&
               blocks.block_of[blocks.members[end]] == blocks.block_of[blocks.members[first]])
            end++;
        solve_block(engine, draft, blocks.members + first, end - first, solve, sides);
        arena_rewind(&engine->scratch, mark);
    }
    arena_rewind(&engine->scratch, start);
}
