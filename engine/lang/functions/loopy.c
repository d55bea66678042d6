/* Functions of loopy games. A short game is a stopper, and is its own onside and offside. */
#include "engine/lang/function.h"
#include "engine/lang/functions/games.h"

static const Player left = PLAYER_LEFT, right = PLAYER_RIGHT;

static Loopy loopy_argument(Engine *engine, const Call *call, size_t index)
{
    return value_to_loopy(engine, call->arguments[index]);
}

static uint32_t numbered_vertex(LoopyGraph *graph, size_t number)
{
    return loopy_graph_vertex(graph, (Text){(const char *)&number, sizeof number});
}

/* The first `count` vertices are the positions. An option that is a game gets a new one. */
static uint32_t vertex_of_option(Engine *engine, LoopyGraph *graph, Value option, size_t count)
{
    if (option.kind != VALUE_LIST) {
        uint32_t leaf = numbered_vertex(graph, graph->vertices.count);
        loopy_graph_set_leaf(graph, leaf, value_to_loopy(engine, option));
        return leaf;
    }
    Values move = value_to_list(engine, option);
    if (move.count == 1 && move.items[0].kind == VALUE_INTEGER && move.items[0].integer >= 1 &&
        (uint64_t)move.items[0].integer <= count)
        return (uint32_t)move.items[0].integer - 1;
    value_expected(engine, "a move such as [1], to one of the positions", option);
    return 0;
}

static Loopy loopy_of_positions(Engine *engine, Value list)
{
    LoopyGraph graph = {engine};
    Values positions = value_to_list(engine, list);
    if (!positions.count)
        value_expected(engine, "at least one position", list);
    for (size_t i = 0; i < positions.count && !engine_failed(engine); i++)
        numbered_vertex(&graph, i);
    for (uint32_t i = 0; i < positions.count && !engine_failed(engine); i++) {
        Values sides = value_to_list(engine, positions.items[i]);
        if (sides.count != 2)
            value_expected(engine, "a list of Left's options and one of Right's",
                           positions.items[i]);
        for (Player player = 0; player < 2 && !engine_failed(engine); player++) {
            Values options = value_to_list(engine, sides.items[player]);
            for (size_t k = 0; k < options.count && !engine_failed(engine); k++)
                loopy_graph_add_move(
                    &graph, i, player,
                    vertex_of_option(engine, &graph, options.items[k], positions.count));
        }
    }
    return loopy_graph_finish(&graph);
}

static Value call_loopy(Engine *engine, const Call *call)
{
    if (call->arguments[0].kind == VALUE_LIST)
        return value_loopy(engine, loopy_of_positions(engine, call->arguments[0]));
    return value_loopy(engine, loopy_of_text(engine, value_to_text(engine, call->arguments[0])));
}

/* A position in which some players may pass, and one may have another move. */
typedef struct NamedLoop {
    bool passes[2];
    bool has_exit[2];
    uint64_t exit; /* a nimber */
} NamedLoop;

static Value call_named(Engine *engine, const Call *call)
{
    const NamedLoop *named = call->function->context;
    Loopy exit = loopy_of_game(engine, game_nimber(engine, named->exit));
    LoopyList options[] = {{&exit, named->has_exit[0]}, {&exit, named->has_exit[1]}};
    return value_loopy(engine, loopy_with_passes(engine, options, named->passes));
}

static Value call_side(Engine *engine, const Call *call)
{
    Loopy g = loopy_argument(engine, call, 0);
    if (call->count == 2)
        g = loopy_add(engine, g, loopy_argument(engine, call, 1));
    return value_loopy(engine, loopy_side(engine, g, *(const Player *)call->function->context));
}

static Value call_sided(Engine *engine, const Call *call)
{
    Loopy on = loopy_argument(engine, call, 0);
    return value_loopy(engine, loopy_from_sides(engine, on, loopy_argument(engine, call, 1)));
}

static Value call_isstopper(Engine *engine, const Call *call)
{
    Loopy g = loopy_argument(engine, call, 0);
    Decision is_stopper = loopy_is_stopper(engine, g);
    if (is_stopper == UNDECIDED)
        loopy_side(engine, g, PLAYER_LEFT); /* fails, and says why */
    return value_truth(is_stopper == DECIDED_YES);
}

static Value call_degree(Engine *engine, const Call *call)
{
    return value_loopy(engine, loopy_degree(engine, loopy_argument(engine, call, 0)));
}

static Value call_variety(Engine *engine, const Call *call)
{
    return value_loopy(engine, loopy_variety(engine, loopy_argument(engine, call, 0)));
}

Value value_of_loopy_games(Engine *engine, LoopyList games)
{
    Value *items, list = value_new_list(engine, games.count, &items);
    for (size_t i = 0; items && i < games.count; i++)
        items[i] = value_loopy(engine, games.items[i]);
    return list;
}

static Value call_followers(Engine *engine, const Call *call)
{
    return value_of_loopy_games(engine, loopy_followers(engine, loopy_argument(engine, call, 0)));
}

const Function loopy_functions[] = {
    {"loopy", 1, 1, "loopy(text)",
     "The game in the string, where `pass` is a move to the same position, `a:` labels a position, "
     "and `a` is a move to it. Or the first of a list of positions, each a list of Left's options "
     "and one of Right's, where `[k]` is a move to position k.",
     "loopy(\"{0|pass}\") = loopy(\"a:{0|{0|a}}\") = loopy([[[0], [[1]]]]) = over", call_loopy},
    {"on", 0, 0, "on", "The game in which Left may pass for ever, and Right has no move.",
     "on = loopy(\"{pass|}\") and on > 1000", call_named, &(const NamedLoop){{true, false}}},
    {"off", 0, 0, "off", "The negative of `on`.", "off = -on", call_named,
     &(const NamedLoop){{false, true}}},
    {"over", 0, 0, "over",
     "The game `{0|over}`, which is less than every positive number and more than every short "
     "infinitesimal.",
     "up(100) < over < 1/100", call_named, &(const NamedLoop){{false, true}, {true, false}}},
    {"under", 0, 0, "under", "The negative of `over`.", "under = {under|0}", call_named,
     &(const NamedLoop){{true, false}, {false, true}}},
    {"upon", 0, 0, "upon", "The game `{upon|*}`: the sum of all the powers of up.", "^ < upon < ^^",
     call_named, &(const NamedLoop){{true, false}, {false, true}, 1}},
    {"dud", 0, 0, "dud", "The deathless universal draw, in which both players may pass for ever.",
     "on + off = dud", call_named, &(const NamedLoop){{true, true}}},
    {"onside", 1, 1, "onside(g)",
     "The stopper that equals `g` when endless play is a win for Left.", "onside(dud) = on",
     call_side, &left},
    {"offside", 1, 1, "offside(g)",
     "The stopper that equals `g` when endless play is a win for Right.", "offside(dud) = off",
     call_side, &right},
    {"sided", 2, 2, "sided(s, t)",
     "The game that the books write as `s & t`, with the onside of `s` and the offside of `t`.",
     "sided(over, under) = over + under", call_sided},
    {"isstopper", 1, 1, "isstopper(g)",
     "Whether `g` equals a stopper: a game that must end if the players move in turn.",
     "isstopper(on) and not isstopper(dud)", call_isstopper},
    {"upsum", 2, 2, "upsum(g, h)", "The onside of `g + h`.", "upsum(over, under) = over", call_side,
     &left},
    {"downsum", 2, 2, "downsum(g, h)", "The offside of `g + h`.", "downsum(over, under) = under",
     call_side, &right},
    {"loopiness", 1, 1, "loopiness(g)", "The degree of loopiness of a stopper: `upsum(g, -g)`.",
     "loopiness(5 + under) = over", call_degree},
    {"variety", 1, 1, "variety(g)",
     "The variety of a stopper `g` whose degree `d` is idempotent. It is "
     "`upsum(g, downsum(-g, -d))`, which must equal `downsum(g, upsum(-g, d))`.",
     "variety(5 + under) = under", call_variety},
    {"followers", 1, 1, "followers(g)",
     "The positions in the canonical form of a stopper or a short game, starting with `g`.",
     "followers(over) = [over, 0]", call_followers},
    {0},
};
