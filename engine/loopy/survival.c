/* Whether Left can go on moving for ever, or until Right cannot, in the difference of two games.
 * Between stoppers, low <= high just when she can do so in high - low, moving second.
 *
 * Every state of the difference is presumed survived until that is disproved. One where Right moves
 * is lost with any successor. One where Left moves relies on one successor at a time, and is lost
 * when they run out. So only the states that matter are opened, each once (Liu and Smolka, Simple
 * linear-time algorithms for minimal fixed points, 1998). */
#include "engine/loopy/node.h"

enum { STATE_STEPS = 40, MOVE_STEPS = 12 };

/* A memo holds one of these, or else the search's serial number above the index of its state. */
enum { KNOWN_LOST, KNOWN_SURVIVED };

typedef struct Contest {
    Side low, high;
    bool left_moves;
} Contest;

typedef struct ContestState {
    Contest contest;
    bool is_lost;
    uint32_t next_move;
    uint32_t first_reliance; /* from 1; 0 if no state relies on this one */
} ContestState;

typedef struct Reliance {
    uint32_t state, next;
} Reliance;

/* Its arrays are in engine->scratch. */
typedef struct SurvivalSearch {
    Engine *engine;
    Draft *draft;
    uint64_t serial;
    VECTOR(ContestState) states;
    VECTOR(Reliance) reliances;
    VECTOR(uint32_t) to_advance, newly_lost;
} SurvivalSearch;

static WordMap *memo_of(Engine *engine, Draft *draft, Contest contest)
{
    bool is_drafted = contest.low >= DRAFTED || contest.high >= DRAFTED;
    return &(is_drafted ? &draft->survivals : &side_store(engine)->survivals)
                ->known[contest.left_moves];
}

static bool has_kind(Engine *engine, Side side, SideKind kind)
{
    return side < DRAFTED && side_kind(engine, side) == kind;
}

/* What is known without a search, or the memo's entry for a state that a search has opened. */
static bool look_up(Engine *engine, Draft *draft, Contest contest, uint64_t *known)
{
    engine_spend(engine, MOVE_STEPS);
    if (has_kind(engine, contest.low, SIDE_SHORT) && has_kind(engine, contest.high, SIDE_SHORT)) {
        Game low = side_node(engine, contest.low)->game;
        Game high = side_node(engine, contest.high)->game;
        *known =
            contest.left_moves ? !game_at_most(engine, high, low) : game_at_most(engine, low, high);
        return true;
    }
    *known = KNOWN_SURVIVED;
    return (contest.low == contest.high && !contest.left_moves) ||
           word_map_get(memo_of(engine, draft, contest), side_pair(contest.low, contest.high),
                        known);
}

/* Beside a stopper that equals no number, nobody need move in a number. */
static SideList moves_in(const SurvivalSearch *search, Side side, Player player, Side beside)
{
    Engine *engine = search->engine;
    if (has_kind(engine, beside, SIDE_STOPPER) && side < DRAFTED && side_is_number(engine, side))
        return (SideList){0};
    return side_options(engine, search->draft, side, player);
}

static bool next_move(SurvivalSearch *search, uint32_t index, Contest *next)
{
    ContestState *state = &search->states.items[index];
    Contest now = state->contest;
    Player mover = now.left_moves ? PLAYER_LEFT : PLAYER_RIGHT;
    SideList in_high = moves_in(search, now.high, mover, now.low);
    SideList in_low = moves_in(search, now.low, player_opponent(mover), now.high);
    size_t number = state->next_move++;
    *next = (Contest){now.low, now.high, !now.left_moves};
    if (number < in_high.count)
        next->high = in_high.items[number];
    else if (number - in_high.count < in_low.count)
        next->low = in_low.items[number - in_high.count];
    return number < in_high.count + in_low.count;
}

static uint32_t open_state(SurvivalSearch *search, Contest contest)
{
    Engine *engine = search->engine;
    uint32_t index = (uint32_t)search->states.count;
    engine_spend(engine, STATE_STEPS);
    engine_word_map_put(engine, memo_of(engine, search->draft, contest),
                        side_pair(contest.low, contest.high), search->serial << 32 | index);
    VECTOR_PUSH_IN(&engine->scratch, &search->states, (ContestState){contest});
    VECTOR_PUSH_IN(&engine->scratch, &search->to_advance, index);
    return index;
}

static void lose(SurvivalSearch *search, uint32_t index)
{
    Arena *scratch = &search->engine->scratch;
    search->states.items[index].is_lost = true;
    VECTOR_PUSH_IN(scratch, &search->newly_lost, index);
    while (search->newly_lost.count) {
        uint32_t lost = search->newly_lost.items[--search->newly_lost.count];
        for (uint32_t link = search->states.items[lost].first_reliance; link;) {
            Reliance reliance = search->reliances.items[link - 1];
            ContestState *state = &search->states.items[reliance.state];
            if (state->contest.left_moves) {
                VECTOR_PUSH_IN(scratch, &search->to_advance, reliance.state);
            } else if (!state->is_lost) {
                state->is_lost = true;
                VECTOR_PUSH_IN(scratch, &search->newly_lost, reliance.state);
            }
            link = reliance.next;
        }
    }
}

/* Tries the next move from the state on top of the stack. */
static void advance(SurvivalSearch *search)
{
    uint32_t index = search->to_advance.items[search->to_advance.count - 1];
    bool left_moves = search->states.items[index].contest.left_moves;
    Contest next;
    if (search->states.items[index].is_lost || !next_move(search, index, &next)) {
        search->to_advance.count--;
        if (left_moves)
            lose(search, index);
        return;
    }
    uint64_t known;
    bool is_found = look_up(search->engine, search->draft, next, &known);
    bool is_open = is_found && known >> 32 == search->serial;
    if (is_open ? search->states.items[(uint32_t)known].is_lost : is_found && known == KNOWN_LOST) {
        if (!left_moves)
            lose(search, index);
        return;
    }
    search->to_advance.count -= left_moves;
    if (is_found && known == KNOWN_SURVIVED)
        return;
    uint32_t successor = is_open ? (uint32_t)known : open_state(search, next);
    VECTOR_PUSH_IN(&search->engine->scratch, &search->reliances,
                   (Reliance){index, search->states.items[successor].first_reliance});
    search->states.items[successor].first_reliance = (uint32_t)search->reliances.count;
}

bool left_survives(Engine *engine, Draft *draft, Side low, Side high, bool moves_first)
{
    Contest root = {low, high, moves_first};
    uint64_t known;
    if (look_up(engine, draft, root, &known) && known <= KNOWN_SURVIVED)
        return known == KNOWN_SURVIVED && !engine_failed(engine);
    ArenaMark mark = arena_mark(&engine->scratch);
    SurvivalSearch search = {engine, draft, ++side_store(engine)->searches};
    open_state(&search, root);
    while (search.to_advance.count && engine_has_room(engine, 0))
        advance(&search);
    for (size_t i = 0; i < search.states.count && !engine_failed(engine); i++) {
        const ContestState *state = &search.states.items[i];
        word_map_slot(memo_of(engine, draft, state->contest),
                      side_pair(state->contest.low, state->contest.high))
            ->value = state->is_lost ? KNOWN_LOST : KNOWN_SURVIVED;
    }
    bool survives = !engine_failed(engine) && !search.states.items[0].is_lost;
    arena_rewind(&engine->scratch, mark);
    return survives;
}
